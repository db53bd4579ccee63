"""This module makes an assignment, or completes and extends the one that a folder holds."""

import hashlib
import json
import secrets
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from string import ascii_uppercase

from tutor.bank.library import CORE_PROBLEMS, Bank
from tutor.course import folder as layout
from tutor.course.assignment import Assignment, Sheet, SheetFormat, check_store, read_assignment
from tutor.course.generate import write_files
from tutor.course.generate.draw import draw_sheets
from tutor.course.generate.plans import AssignmentPlan
from tutor.course.generate.render_files import path_of
from tutor.course.settings import Settings
from tutor.course.store import create_store, reading, writing
from tutor.course.student_ids import IdIndex
from tutor.errors import InputError
from tutor.files import numbered_names
from tutor.language import current_language, say
from tutor.tables.grid import listed
from tutor.workers import QUIETLY, Workers

MOST_STUDENTS = 50_000
MOST_VERSIONS = len(ascii_uppercase)

_CLASS_FILES = (layout.CLASS_PAGE, layout.KEY_PAGE, *write_files.PRINT_FILES)


@dataclass(frozen=True, slots=True)
class Issued:
    assignment: Assignment
    added: list[str]  # the ids of the new sheets
    notices: list[str]
    roster_summary: str = ""  # a sentence saying what was read


def numbered_students(copies: int) -> list[tuple[str, str]]:
    """Return s01, s02 and so on. No spreadsheet takes these for numbers, and more copies rename none."""
    return [(f"s{number:02}", "") for number in range(1, copies + 1)]


def new_folder(name: str) -> Path:
    """Make the folder `name`, or else `name-2`, `name-3` and so on."""
    for folder in numbered_names(Path(name)):
        with suppress(FileExistsError):
            folder.mkdir()
            break
    return folder


def check_size(students: int, versions: int) -> None:
    if students > MOST_STUDENTS or versions > MOST_VERSIONS:
        raise InputError(say("classroom.generate.too-many", students=MOST_STUDENTS, versions=MOST_VERSIONS))


def generate(
    folder: Path,
    plan: AssignmentPlan,
    students: Sequence[tuple[str, str]] = (),
    emails: Mapping[str, str] | None = None,
    versions: int = 0,
    formats: Sequence[SheetFormat] = (),
    workers: Workers = QUIETLY,
) -> Issued:
    """Make the assignment or add to it. With no `students` and no `versions`, a new one has one sheet."""
    check_size(len(students), versions)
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
            _open_store(issued)
        base = resumed or issued or _fresh(folder, plan, lettered=any(sheet.version for sheet in wanted))
        settings = base.settings.model_copy(update=plan.settings)
        assignment = replace(
            base,
            sheets=_intended_sheets(wanted or base.sheets.values(), issued.sheets if issued else {}),
            # A folder of format 1 takes this computer's zone only when its settings are given again.
            settings=settings if issued and not plan.settings else settings.with_zone(),
            formats=tuple(sorted({*(issued.formats if issued else ()), *(formats or base.formats)})),
            emails=base.emails | {respelt.get(id, id): email for id, email in (emails or {}).items()},
        )
        if unfinished:
            _discard(unfinished, issued)
        elif assignment == issued and write_files.is_complete(assignment):
            return Issued(assignment, [], _changes(issued, wanted, respelt))
        done = _issue(assignment, issued, workers)
    return replace(done, notices=_changes(issued, wanted, respelt) + done.notices)


def _open_store(issued: Assignment) -> None:
    """Check the store. A missing one is started again only if no work can have been lost with it."""
    traces = (layout.RECORDS, layout.GRADED, layout.LINKS)
    if not any((issued.folder / name).exists() for name in traces):
        create_store(issued.folder, issued.identity)
    check_store(issued)


def _issued_in(folder: Path, plan: AssignmentPlan, wanted: Sequence[Sheet]) -> Assignment | None:
    """Return the folder's assignment, provided that it is the one asked for."""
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


def _difference(assignment: Assignment, plan: AssignmentPlan, wanted: Sequence[Sheet]) -> str | None:
    if wanted and bool(wanted[0].version) != assignment.lettered:
        return "papers" if assignment.lettered else "students"
    return plan.difference_from(assignment)


def _respelt(wanted: Sequence[Sheet], issued: Assignment) -> dict[str, str]:
    """Return the known student for each id that a spreadsheet has changed, such as 417 for 00417."""
    unlisted = IdIndex(issued.sheets.keys() - {sheet.id for sheet in wanted})
    known = ((sheet, unlisted.only(sheet.id)) for sheet in wanted if sheet.id not in issued.sheets)
    return {sheet.id: id for sheet, id in known if id and sheet.name == issued.sheets[id].name}


def _intended_sheets(asked: Collection[Sheet], issued: Mapping[str, Sheet]) -> dict[str, Sheet]:
    """Return the sheets as they are to be, except for the newcomers' numbers."""
    sheets, stems = dict(issued), {layout.folded(sheet.stem) for sheet in issued.values()}
    asked = asked or [Sheet(id=id) for id, _ in numbered_students(1)]
    for sheet in sorted(asked, key=lambda sheet: layout.natural_order(sheet.id)):
        if sheet.id not in sheets:
            sheets[sheet.id] = sheet.model_copy(update={"stem": layout.file_stem(sheet.id, stems)})
            stems.add(layout.folded(sheets[sheet.id].stem))
        elif sheet.name:
            sheets[sheet.id] = sheets[sheet.id].model_copy(update={"name": sheet.name})
    return {id: sheets[id] for id in sorted(sheets, key=layout.natural_order)}


def _fresh(folder: Path, plan: AssignmentPlan, *, lettered: bool) -> Assignment:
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
    kept = write_files.class_files(issued) if issued else []
    for name in set(write_files.class_files(unfinished)) - set(kept):
        (unfinished.folder / name).unlink(missing_ok=True)


def _changes(issued: Assignment | None, wanted: Sequence[Sheet], respelt: Mapping[str, str]) -> list[str]:
    """Return notices on how this class list differs from the last."""
    if issued is None:
        return []
    asked, before = {sheet.id: sheet.name for sheet in wanted}, issued.sheets
    students = {
        "respelt": [f"{typed} → {id}" for typed, id in respelt.items()],
        "left": [id for id in before if asked and id not in asked],
        "renamed": [id for id in before if asked.get(id) and asked[id] != before[id].name],
    }
    return [say(f"classroom.generate.{key}", students=listed(ids)) for key, ids in students.items() if ids]


def _outdated(assignment: Assignment, issued: Assignment | None) -> write_files.Outdated:
    if issued is None:
        return write_files.Outdated()
    before = issued.settings.model_copy(update={"time_zone": assignment.settings.time_zone})
    is_new_zone = issued.settings.time_zone not in ("", before.time_zone)
    renamed = {id for id, sheet in issued.sheets.items() if sheet.name != assignment.sheets[id].name}
    students = set(issued.sheets) if before != assignment.settings or is_new_zone else renamed
    with reading(assignment.folder) as store:
        return write_files.Outdated(students, store.known_files("written") if students else ())


def _issue(assignment: Assignment, issued: Assignment | None, workers: Workers) -> Issued:
    folder = assignment.folder
    assignment.save(layout.UNFINISHED)
    if issued is None:
        create_store(folder, assignment.identity)
    for place in write_files.PLACES:
        (folder / place).mkdir(exist_ok=True)
    added = [sheet.id for sheet in assignment.sheets.values() if not sheet.variants]
    drawn = draw_sheets(assignment, _outdated(assignment, issued), workers.parallel)
    handouts = list(workers.progress(drawn, len(assignment.sheets), say("classroom.generate.working")))
    done = replace(assignment, sheets={handout.sheet.id: handout.sheet for handout in handouts})
    notices = list(_repeats(done, [handout.signatures for handout in handouts]))
    notices += [notice for handout in handouts for notice in dict.fromkeys(handout.notices)]
    if kept := [name for handout in handouts for name in handout.kept]:
        notices.append(say("classroom.generate.edited-kept", files=listed(kept)))
    notices += write_files.write_class_files(done, handouts)
    with writing(folder) as store:
        store.add_known_files("written", (digest for handout in handouts for digest in handout.digests))
    done.save()
    (folder / layout.UNFINISHED).unlink()
    return Issued(done, added, notices)


def _repeats(assignment: Assignment, signatures: Sequence[Sequence[str]]) -> Iterator[str]:
    uses = Counter(sign for sheet in signatures for sign in sheet)
    for at, problem in enumerate(assignment.problems):
        if sharing := sum(uses[sheet[at]] > 1 for sheet in signatures):
            yield say("classroom.generate.ran-out", number=at + 1, id=problem.id, sheets=sharing)
