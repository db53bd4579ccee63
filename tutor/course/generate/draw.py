"""This module draws each newcomer's numbers, unlike anyone else's, and has their files written."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.bank.drawing import draw, draw_each
from tutor.bank.variant import Variant
from tutor.course.assignment import Assignment, Sheet
from tutor.course.documents import DrawnSheet, sheet_document
from tutor.course.generate.render_files import renderer
from tutor.course.generate.write_files import Handout, Outdated, write_handouts
from tutor.workers import PDF_EFFORT, each, processes_for


def draw_sheets(
    assignment: Assignment, outdated: Outdated, kept: Mapping[str, Handout], parallel: bool
) -> Iterator[Handout]:
    """Yield the sheets that are not `kept`. They go by id, so a clash always falls to the same student."""
    sheets = [sheet for id, sheet in assignment.sheets.items() if id not in kept]
    earlier = (variant for sheet in sheets if sheet.variants for variant in assignment.variants(sheet))
    effort = PDF_EFFORT if "pdf" in assignment.formats else 1
    if parallel and effort > 1 and processes_for(len(sheets) * effort) > 1 and not sheets[0].variants:
        # One trial sheet loads the code once, for every process. It is not typeset, as that starts a thread.
        trial = sheet_document(assignment, sheets[0], drawn_for(assignment, sheets[0].id))
        renderer(assignment, trial, "pdf", [])
    with TemporaryDirectory(prefix="tutor-", ignore_cleanup_errors=True) as scratch:
        issued = _IssuedVariants(Path(scratch, "signatures"))
        issued.add(variant.signature for variant in earlier)
        issued.add(signature for handout in kept.values() for signature in handout.signatures)
        make_sheets = partial(_make_sheets, assignment.for_worker(), issued, outdated)
        for sheet, handout in zip(sheets, each(make_sheets, sheets, parallel, effort), strict=True):
            # A batch is drawn without seeing its own members, or the batches that other processes hold.
            if not sheet.variants and not issued.taken().keys().isdisjoint(handout.signatures):
                (handout,) = make_sheets([sheet])
            issued.add(handout.signatures)
            yield handout


@dataclass
class _IssuedVariants:
    """This keeps the signatures of the variants issued so far, in a file that every process can follow."""

    path: Path
    _read: int = 0
    _signatures: dict[str, None] = field(default_factory=dict)

    def add(self, signatures: Iterable[str]) -> None:
        with self.path.open("ab") as file:
            file.write("".join(f"{signature}\n" for signature in signatures).encode())

    def taken(self) -> dict[str, None]:
        with self.path.open("rb") as file:
            file.seek(self._read)
            *lines, unfinished = file.read().split(b"\n")
            self._read = file.tell() - len(unfinished)
        self._signatures.update(dict.fromkeys(map(bytes.decode, lines)))
        return self._signatures


def _seed(assignment: Assignment, student: str, position: int) -> str:
    return json.dumps([assignment.seed, student, position])


def drawn_for(assignment: Assignment, student: str) -> list[Variant]:
    """Return the questions that a newcomer with this id would get, unless a classmate already has one."""
    own: list[Variant] = []
    for position, problem in enumerate(assignment.problems, 1):
        own.append(draw(problem, _seed(assignment, student, position), sheet=own))
    return own


def _make_sheets(
    assignment: Assignment, issued: _IssuedVariants, outdated: Outdated, sheets: Sequence[Sheet]
) -> list[Handout]:
    new: dict[str, list[Variant]] = {sheet.id: [] for sheet in sheets if not sheet.variants}
    taken = issued.taken()
    for position, problem in enumerate(assignment.problems, 1):
        so_far = {_seed(assignment, student, position): own for student, own in new.items()}
        for own, variant in zip(new.values(), draw_each(problem, so_far, taken), strict=True):
            own.append(variant)
    drawn = [DrawnSheet(sheet, new.get(sheet.id) or assignment.variants(sheet)) for sheet in sheets]
    return write_handouts(assignment, drawn, outdated)
