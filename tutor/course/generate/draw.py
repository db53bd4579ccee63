"""This module draws each newcomer's numbers, unlike anyone else's, and has their files written."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.bank.drawing import draw
from tutor.bank.variant import Variant
from tutor.course.assignment import Assignment, Sheet
from tutor.course.documents import DrawnSheet
from tutor.course.generate.write_files import Handout, Outdated, write_handouts
from tutor.workers import PDF_EFFORT, each


def draw_sheets(assignment: Assignment, outdated: Outdated, *, parallel: bool) -> Iterator[Handout]:
    """Yield every sheet in order of id, so that a clash always falls to the same student."""
    sheets = list(assignment.sheets.values())
    earlier = (variant for sheet in sheets if sheet.variants for variant in assignment.variants(sheet))
    effort = PDF_EFFORT if "pdf" in assignment.formats else 1
    with TemporaryDirectory(prefix="tutor-", ignore_cleanup_errors=True) as scratch:
        issued = _IssuedVariants(Path(scratch, "signatures"))
        issued.add(variant.signature for variant in earlier)
        make_sheets = _SheetMaker(assignment.for_worker(), issued, outdated)
        for sheet, handout in zip(
            sheets, each(make_sheets, sheets, parallel=parallel, effort=effort), strict=True
        ):
            # A batch is drawn without seeing its own members, or the batches that other processes hold.
            if not sheet.variants and not issued.taken().isdisjoint(handout.signatures):
                (handout,) = make_sheets([sheet])
            issued.add(handout.signatures)
            yield handout


@dataclass
class _IssuedVariants:
    """This keeps the signatures of the variants issued so far, in a file that every process can follow."""

    path: Path
    _read: int = 0
    _signatures: set[str] = field(default_factory=set)

    def add(self, signatures: Iterable[str]) -> None:
        with self.path.open("ab") as file:
            file.write("".join(f"{signature}\n" for signature in signatures).encode())

    def taken(self) -> set[str]:
        with self.path.open("rb") as file:
            file.seek(self._read)
            *lines, unfinished = file.read().split(b"\n")
            self._read = file.tell() - len(unfinished)
        self._signatures.update(map(bytes.decode, lines))
        return self._signatures


@dataclass
class _SheetMaker:
    assignment: Assignment
    issued: _IssuedVariants
    outdated: Outdated

    def __call__(self, sheets: Sequence[Sheet]) -> list[Handout]:
        drawn = self._draw([sheet.id for sheet in sheets if not sheet.variants])
        drawn_sheets = [
            DrawnSheet(sheet, drawn.get(sheet.id) or self.assignment.variants(sheet)) for sheet in sheets
        ]
        return write_handouts(self.assignment, drawn_sheets, self.outdated)

    def _draw(self, students: list[str]) -> dict[str, list[Variant]]:
        variants: dict[str, list[Variant]] = {student: [] for student in students}
        taken = self.issued.taken()
        for position, problem in enumerate(self.assignment.problems, 1):
            for student, own in variants.items():
                seed = json.dumps([self.assignment.seed, student, position])
                own.append(draw(problem, seed, _Either(taken, {variant.signature for variant in own})))
        return variants


@dataclass(frozen=True, slots=True)
class _Either:
    """This joins two sets without copying the class's for every question."""

    first: set[str]
    second: set[str]

    def __contains__(self, signature: object) -> bool:
        return signature in self.first or signature in self.second
