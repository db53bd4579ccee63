"""Making an assignment, or completing and extending the one that a folder holds."""

import hashlib
import json
import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, product
from pathlib import Path
from string import ascii_uppercase

from tutor.bank.library import CORE_PROBLEMS, Bank
from tutor.course import folder as layout
from tutor.course import records
from tutor.course.assignment import Assignment, Sheet, SheetFormat, read_assignment
from tutor.course.generate import write_files
from tutor.course.generate.draw import deal
from tutor.course.generate.plans import Plan
from tutor.course.generate.render_files import path_of
from tutor.course.settings import Settings
from tutor.course.student_ids import IdIndex
from tutor.errors import InputError
from tutor.language import current_language, say
from tutor.tables.grid import listed
from tutor.workers import Progress, silently

MOST_STUDENTS = 50_000
MOST_VERSIONS = len(ascii_uppercase)

_CLASS_FILES = (layout.CLASS_PAGE, layout.KEY_PAGE, *write_files.PRINT_FILES)


@dataclass(frozen=True, slots=True)
class Issued:
    assignment: Assignment
    added: list[str]  # the ids of the new sheets
    notices: list[str]


def numbered_students(copies: int) -> list[tuple[str, str]]:
    """s01, s02, ...: no spreadsheet takes these for numbers, and more copies never rename the first."""
    return [(f"s{number:02}", "") for number in range(1, copies + 1)]


def new_folder(name: str) -> Path:
    """Make `name`, or else `name-2`, `name-3`, ..."""
    for number in count(1):
        folder = Path(name if number == 1 else f"{name}-{number}")
        with suppress(FileExistsError):
            folder.mkdir()
            break
    return folder


def generate(
    folder: Path,
    plan: Plan,
    *,
    students: Sequence[tuple[str, str]] = (),
    versions: int = 0,
    formats: Sequence[SheetFormat] = (),
    parallel: bool = False,
    progress: Progress = silently,
) -> Issued:
    """`students` are (id, name). With neither those nor `versions`, a new assignment has one sheet."""
    if students and versions:
        raise ValueError("give students or versions, not both")
    if len(students) > MOST_STUDENTS or versions > MOST_VERSIONS:
        raise InputError(say("classroom.generate.too-many", students=MOST_STUDENTS, versions=MOST_VERSIONS))
    wanted = [Sheet(id=letter, version=letter) for letter in ascii_uppercase[:versions]]
    wanted += [Sheet(id=id, name=name) for id, name in dict(students).items()]
    _issued_in(folder, plan, wanted)  # refuse before anything is touched
    folder.mkdir(parents=True, exist_ok=True)
    with layout.sole_writer(folder):
        issued, unfinished = _issued_in(folder, plan, wanted), read_assignment(folder, layout.UNFINISHED)
        respelt = _respelt(wanted, issued) if issued else {}
        wanted = [sheet.model_copy(update={"id": respelt.get(sheet.id, sheet.id)}) for sheet in wanted]
        resumed = unfinished if unfinished and not _difference(unfinished, plan, wanted) else None
        if issued:
            records.create(folder)  # before any sheet is added: this refuses records that are too new
        assignment = _intended(folder, plan, wanted, formats, issued, resumed)
        if unfinished:
            _discard(unfinished, issued)
        elif assignment == issued and write_files.is_complete(assignment):
            return Issued(assignment, [], _changes(issued, assignment, wanted, respelt))
        done = _issue(assignment, parallel, progress)
    return replace(done, notices=_changes(issued, assignment, wanted, respelt) + done.notices)


def _issued_in(folder: Path, plan: Plan, wanted: Sequence[Sheet]) -> Assignment | None:
    """The folder's assignment, provided that it is the one asked for."""
    if folder.exists() and not folder.is_dir():
        raise InputError(say("classroom.generate.not-a-folder", folder=folder))
    started = (folder / layout.UNFINISHED).exists()  # looked at first: it goes only after the other comes
    issued = read_assignment(folder, layout.ASSIGNMENT)
    if issued and (difference := _difference(issued, plan, wanted)):
        what = say(f"classroom.generate.differs.{difference}")
        raise InputError(say("classroom.generate.another", folder=folder, difference=what))
    if not issued and not started:
        ours = (*write_files.PLACES, layout.GRADED, layout.RECORDS, layout.RESPONSES, *_CLASS_FILES)
        found = next((name for name in ours if (folder / name).exists()), None)
        if found and not any((folder / name).exists() for name in (layout.UNFINISHED, layout.ASSIGNMENT)):
            raise InputError(say("classroom.generate.in-the-way", folder=folder, name=found))
    return issued


def _difference(assignment: Assignment, plan: Plan, wanted: Sequence[Sheet]) -> str | None:
    if wanted and bool(wanted[0].version) != assignment.lettered:
        return "papers" if assignment.lettered else "students"
    return plan.difference_from(assignment)


def _respelt(wanted: Sequence[Sheet], issued: Assignment) -> dict[str, str]:
    """A roster that has been through a spreadsheet has 417 for 00417, who must not get a second sheet."""
    unlisted = IdIndex(issued.sheets.keys() - {sheet.id for sheet in wanted})
    newcomers = (sheet for sheet in wanted if sheet.id not in issued.sheets)
    return {
        sheet.id: fitting[0]
        for sheet in newcomers
        if len(fitting := unlisted.fitting(sheet.id)) == 1 and sheet.name == issued.sheets[fitting[0]].name
    }


def _intended(
    folder: Path,
    plan: Plan,
    wanted: Sequence[Sheet],
    formats: Sequence[SheetFormat],
    issued: Assignment | None,
    resumed: Assignment | None,
) -> Assignment:
    """The assignment as it is to be, but for the newcomers' numbers."""
    base = resumed or issued or _fresh(folder, plan, lettered=any(sheet.version for sheet in wanted))
    sheets = dict(issued.sheets) if issued else {}
    stems = {layout.folded(sheet.stem) for sheet in sheets.values()}
    asked = wanted or base.sheets.values() or [Sheet(id=numbered_students(1)[0][0])]
    for sheet in asked:
        if sheet.name and sheet.id in sheets:
            sheets[sheet.id] = sheets[sheet.id].model_copy(update={"name": sheet.name})
    for sheet in _in_order(sheet for sheet in asked if sheet.id not in sheets):
        sheets[sheet.id] = sheet.model_copy(update={"stem": layout.file_stem(sheet.id, stems)})
        stems.add(layout.folded(sheets[sheet.id].stem))
    return replace(
        base,
        settings=base.settings.model_copy(update=plan.settings),
        formats=tuple(sorted({*(issued.formats if issued else ()), *(formats or base.formats)})),
        sheets={sheet.id: sheet for sheet in _in_order(sheets.values())},
    )


def _in_order(sheets: Iterable[Sheet]) -> list[Sheet]:
    return sorted(sheets, key=lambda sheet: layout.natural_order(sheet.id))


def _fresh(folder: Path, plan: Plan, *, lettered: bool) -> Assignment:
    problems = [problem.stored() for problem in plan.problems or map(Bank().problem, CORE_PROBLEMS)]
    seed = str(secrets.randbits(128) if plan.seed is None else plan.seed)
    settings = Settings(language=current_language()).model_copy(update=plan.settings)
    described = json.dumps([seed, settings.course, settings.title, problems], sort_keys=True)
    identity = hashlib.sha256(described.encode()).hexdigest()[:16]
    return Assignment(folder, identity, seed, settings, ("html",), lettered, problems, {})


def _discard(unfinished: Assignment, issued: Assignment | None) -> None:
    """Remove what an interrupted run wrote for sheets that it never issued."""
    for sheet in unfinished.sheets.values():
        if not issued or sheet.id not in issued.sheets:
            for place, format in product(write_files.PLACES, unfinished.formats):
                path_of(unfinished, place, sheet, format).unlink(missing_ok=True)
    for name in set(write_files.class_files(unfinished)) - set(
        write_files.class_files(issued) if issued else ()
    ):
        (unfinished.folder / name).unlink(missing_ok=True)


def _changes(
    issued: Assignment | None, assignment: Assignment, wanted: Sequence[Sheet], respelt: Mapping[str, str]
) -> list[str]:
    """Notices on how this run differs from the last."""
    if issued is None:
        return []
    asked, before = {sheet.id: sheet.name for sheet in wanted}, issued.sheets
    students = {
        "respelt": [f"{typed} → {id}" for typed, id in respelt.items()],
        "left": [id for id in before if asked and id not in asked],
        "renamed": [id for id in before if asked.get(id) and asked[id] != before[id].name],
    }
    notices = [say(f"classroom.generate.{key}", students=listed(ids)) for key, ids in students.items() if ids]
    if issued.settings != assignment.settings:
        notices.append(say("classroom.generate.settings-changed", folder=issued.folder))
    return notices


def _issue(assignment: Assignment, parallel: bool, progress: Progress) -> Issued:
    folder = assignment.folder
    assignment.save(layout.UNFINISHED)
    records.create(folder)
    for place in write_files.PLACES:
        (folder / place).mkdir(exist_ok=True)
    added = [sheet.id for sheet in assignment.sheets.values() if not sheet.variants]
    dealt = progress(
        deal(assignment, parallel=parallel), len(assignment.sheets), say("classroom.generate.working")
    )
    written = {handout.sheet.id: handout for handout in dealt}
    done = replace(assignment, sheets={id: handout.sheet for id, handout in written.items()})
    notices = [notice for handout in written.values() for notice in dict.fromkeys(handout.notices)]
    notices += write_files.write_class_files(done, written)
    done.save()
    (folder / layout.UNFINISHED).unlink()
    return Issued(
        done, added, [*_repeats(done, [handout.signatures for handout in written.values()]), *notices]
    )


def _repeats(assignment: Assignment, signatures: Sequence[Sequence[str]]) -> Iterator[str]:
    uses = Counter(sign for sheet in signatures for sign in sheet)
    for at, problem in enumerate(assignment.problems):
        if sharing := sum(uses[sheet[at]] > 1 for sheet in signatures):
            yield say("classroom.generate.ran-out", number=at + 1, id=problem.id, sheets=sharing)
