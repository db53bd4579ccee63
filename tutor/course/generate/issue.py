"""This module makes an assignment, or completes, extends and amends the one that a folder holds."""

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
from tutor.course.assignment import (
    PLACES,
    Assignment,
    Sheet,
    SheetFormat,
    SheetPlace,
    check_store,
    read_assignment,
    with_class,
)
from tutor.course.documents import rules_of
from tutor.course.generate import write_files
from tutor.course.generate.amend import amended_problems, amended_settings
from tutor.course.generate.draw import draw_sheets
from tutor.course.generate.plans import AssignmentPlan
from tutor.course.generate.remembered import recall_handouts, remember_handouts
from tutor.course.generate.render_files import path_of
from tutor.course.model import Student
from tutor.course.rosters.changes import respellings, updated
from tutor.course.scans.printing import id_cells_for
from tutor.course.settings import Settings, pinned
from tutor.course.storage.store import create_store, reading, writing
from tutor.errors import InputError
from tutor.files import numbered_names
from tutor.language import current_language, say
from tutor.tables.grid import listed
from tutor.workers import QUIETLY, Workers

MOST_STUDENTS = 50_000
MOST_VERSIONS = len(ascii_uppercase)

_CLASS_FILES = (layout.CLASS_PAGE, layout.KEY_PAGE, layout.ANSWER_PAGES, *write_files.PRINT_FILES)


@dataclass(frozen=True, slots=True)
class Issued:
    assignment: Assignment
    added: list[str]  # the ids of the new sheets
    notices: list[str]
    roster_summary: str = ""  # a sentence saying what was read
    is_amended: bool = False  # its settings, marks or wording have changed


def numbered_students(copies: int) -> list[Student]:
    """Return s01, s02 and so on. No spreadsheet takes these for numbers, and more copies rename none."""
    return [Student(f"s{number:02}") for number in range(1, copies + 1)]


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
    students: Sequence[Student] = (),
    versions: int = 0,
    formats: Sequence[SheetFormat] = (),
    workers: Workers = QUIETLY,
    places: Collection[SheetPlace] = PLACES,
) -> Issued:
    """Make the assignment or amend it. With no `students` and no `versions`, a new one has one sheet.

    With both, the students are those who may sit the lettered papers. `formats` and `places` are added
    to those that it has.
    """
    check_size(len(students), versions)
    wanted = [Sheet(id=letter, version=letter) for letter in ascii_uppercase[:versions]]
    wanted = wanted or [Sheet(id=student.id, name=student.name) for student in students]
    if not (folder / layout.ASSIGNMENT).exists():
        _issued_in(folder, plan, wanted)  # refuse before a folder or its lock is made
    folder.mkdir(parents=True, exist_ok=True)
    with layout.sole_writer(folder):
        issued, unfinished = _issued_in(folder, plan, wanted), read_assignment(folder, layout.UNFINISHED)
        known = issued.sheets if issued else {}
        respelt = respellings({one.id: one.name for one in wanted}, {id: known[id].name for id in known})
        wanted = [sheet.model_copy(update={"id": respelt.get(sheet.id, sheet.id)}) for sheet in wanted]
        resumed = unfinished if unfinished and not _difference(unfinished, plan, wanted) else None
        if issued:
            _open_store(issued)
        base = resumed or issued or unissued(folder, plan, lettered=any(sheet.version for sheet in wanted))
        base, notices = amended_problems(base, plan)
        settings = amended_settings(base, plan)
        assignment = replace(
            base,
            sheets=_intended_sheets(wanted or base.sheets.values(), known, is_whole_class=bool(plan.course)),
            settings=settings,
            formats=_formats(formats or base.formats, issued, settings),
            course=plan.course,
            places=_places(places, issued, is_on_paper=base.lettered or settings.answer_page),
        )
        if assignment.lettered and settings.answer_page:
            assignment = replace(assignment, id_cells=_id_cells(assignment, students, is_new=not issued))
        if unfinished:
            _discard(unfinished, issued)
        done = _bring_up_to_date(assignment, issued, workers, is_interrupted=bool(unfinished))
        if not plan.course:  # a course keeps its own roster, and tells of changes to it
            roster = [one._replace(id=respelt.get(one.id, one.id)) for one in students]
            _keep_details(folder, [one for one in roster if versions or one.section or one.email])
            notices = _changes(issued, wanted, respelt) + notices
        current = with_class(done.assignment)
        if current.lettered:  # no new sheet shows that someone has joined
            with writing(folder) as store:
                store.note_class(current.students)
    is_amended = issued is not None and _terms(assignment) != _terms(issued)
    return Issued(current, done.added, notices + done.notices, is_amended=is_amended)


def _formats(
    asked: Sequence[SheetFormat], issued: Assignment | None, settings: Settings
) -> tuple[SheetFormat, ...]:
    formats: set[SheetFormat] = {*asked, *(issued.formats if issued and issued.places else ())}
    return tuple(sorted(formats | {"pdf"} if settings.answer_page else formats))


def _places(
    asked: Collection[SheetPlace], issued: Assignment | None, *, is_on_paper: bool
) -> tuple[SheetPlace, ...]:
    wanted = {*asked, *(issued.places if issued else ()), *([layout.SHEETS] if is_on_paper else [])}
    return tuple(place for place in PLACES if place in wanted)


def _id_cells(assignment: Assignment, students: Sequence[Student], *, is_new: bool) -> int:
    """Return cells enough for every id. They are never made fewer, so that printed pages stay the same."""
    if assignment.course:
        with reading(layout.course_folder(assignment.folder)) as store:
            students = list(store.students().values())
    if not students and not is_new and assignment.id_cells:
        return assignment.id_cells
    return max(assignment.id_cells, id_cells_for(student.id for student in students))


def _terms(assignment: Assignment) -> list[object]:
    return [assignment.settings, assignment.stored_problems]


def _bring_up_to_date(
    assignment: Assignment, issued: Assignment | None, workers: Workers, *, is_interrupted: bool
) -> Issued:
    """Write what has changed. If no file would show the change, only `assignment.json` is written."""
    if issued is None:
        return _issue(assignment, None, workers)
    _before_amending(assignment, issued)
    has_same_files = (assignment.sheets, assignment.formats) == (issued.sheets, issued.formats)
    is_current = has_same_files and _shown(assignment) == _shown(issued)
    if is_interrupted or not (is_current and write_files.is_complete(assignment)):
        return _issue(assignment, issued, workers)
    if assignment != issued:
        assignment.save()
    return Issued(assignment, [], [])


def _amended_rules(assignment: Assignment, issued: Assignment) -> list[str]:
    """Return which of the rules that marks follow from are about to change."""

    def rules(one: Assignment) -> dict[str, object]:
        settings, marks = one.settings, [part.marks for problem in one.problems for part in problem.parts]
        late = (one.due, one.until, settings.late and settings.late.penalty)
        total = (settings.weight, settings.replaces, settings.cap)
        marking = (settings.marking, settings.feedback)
        return {"marks": marks, "late": late, "marking": marking, "total": total}

    before = rules(issued)
    return [name for name, rule in rules(assignment).items() if rule != before[name]]


def _before_amending(assignment: Assignment, issued: Assignment) -> None:
    """Make what is stored independent of the marks and of the clock that are about to change."""
    if amended := _amended_rules(assignment, issued):
        with writing(issued.folder) as store:
            for rule in amended if store.has_work() else ():
                store.note_change("", "", say(f"staff.history.amended.{rule}"))
    is_joining = assignment.course and not issued.is_in(assignment.course)
    if assignment.stored_problems != issued.stored_problems or is_joining:
        with writing(issued.folder) as store:
            store.note_worth({number: part.marks for number, part in issued.parts.items()})
            last = {extension.student: extension.due for extension in store.extensions()}
            for student, due in last.items():
                if is_joining and due and not due.tzinfo:
                    store.add_extension(student, pinned(due, issued.zone))


def _keep_details(folder: Path, students: Sequence[Student]) -> None:
    """Keep what a lone assignment's sheets do not say of its students."""
    if students:
        with writing(folder) as store:
            known = store.students()
            respelt = respellings(
                {one.id: one.name for one in students}, {id: known[id].name for id in known}
            )
            students = [one._replace(id=respelt.get(one.id, one.id)) for one in students]
            details = (updated(known.get(student.id), student) for student in students)
            if changed := [student for student in details if student != known.get(student.id)]:
                store.set_students(changed)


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
    if layout.is_course(folder):
        raise InputError(say("course.not-an-assignment", folder=folder, example=folder / "hw1"))
    started = (folder / layout.UNFINISHED).exists()  # looked at first: it goes only after the other comes
    issued = read_assignment(folder, layout.ASSIGNMENT)
    if issued and (difference := _difference(issued, plan, wanted)):
        what = say(f"classroom.generate.differs.{difference}")
        raise InputError(say("classroom.generate.another", folder=folder, difference=what))
    if not issued and not started:
        ours = (*PLACES, layout.GRADED, layout.RECORDS, layout.RESPONSES, *_CLASS_FILES)
        found = next((name for name in ours if (folder / name).exists()), None)
        if found and not any((folder / name).exists() for name in (layout.UNFINISHED, layout.ASSIGNMENT)):
            raise InputError(say("classroom.generate.in-the-way", folder=folder, name=found))
    return issued


def _difference(assignment: Assignment, plan: AssignmentPlan, wanted: Sequence[Sheet]) -> str | None:
    if wanted and bool(wanted[0].version) != assignment.lettered:
        return "papers" if assignment.lettered else "students"
    return plan.difference_from(assignment)


def _intended_sheets(
    asked: Collection[Sheet], issued: Mapping[str, Sheet], *, is_whole_class: bool
) -> dict[str, Sheet]:
    """Return the sheets as they are to be, except for the newcomers' numbers."""
    sheets, stems = dict(issued), {layout.compared_stem(sheet.stem) for sheet in issued.values()}
    asked = asked or [Sheet(id=numbered_students(1)[0].id)]
    for sheet in sorted(asked, key=lambda sheet: layout.natural_order(sheet.id)):
        if sheet.id not in sheets:
            sheets[sheet.id] = sheet.model_copy(update={"stem": layout.file_stem(sheet.id, stems)})
            stems.add(layout.compared_stem(sheets[sheet.id].stem))
        elif sheet.name:
            sheets[sheet.id] = sheets[sheet.id].model_copy(update={"name": sheet.name})
    present = {sheet.id for sheet in asked}
    for id, sheet in sheets.items():
        has_left = is_whole_class and not sheet.version and id not in present
        if has_left != sheet.has_left:
            sheets[id] = sheet.model_copy(update={"has_left": has_left})
    return {id: sheets[id] for id in sorted(sheets, key=layout.natural_order)}


def unissued(folder: Path, plan: AssignmentPlan, *, lettered: bool) -> Assignment:
    """Return a new assignment that has no sheets yet."""
    problems = [problem.stored() for problem in plan.problems or map(Bank().problem, CORE_PROBLEMS)]
    seed = str(secrets.randbits(128) if plan.seed is None else plan.seed)
    language = plan.course.language if plan.course else current_language()
    settings = Settings(language=language).model_copy(update=plan.settings)
    place = [folder.name] if plan.course else []  # two of a course's assignments may be set alike
    described = json.dumps([seed, settings.course, settings.title, problems, *place], sort_keys=True)
    identity = hashlib.sha256(described.encode()).hexdigest()[:16]
    usual: SheetFormat = "pdf" if settings.answer_page else "html"
    return Assignment(folder, identity, seed, settings, (usual,), lettered, problems, {}, list(plan.chosen))


def _discard(unfinished: Assignment, issued: Assignment | None) -> None:
    """Remove what an interrupted run wrote for sheets that it never issued."""
    for sheet in unfinished.sheets.values():
        if not issued or sheet.id not in issued.sheets:
            for place, format in product(PLACES, unfinished.formats):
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


def _shown(assignment: Assignment) -> list[object]:
    """Return all that a sheet or a solution shows, apart from its student and their numbers."""
    settings = assignment.settings
    heading = [assignment.title, assignment.course_title, settings.paper, settings.templates]
    rules = list(rules_of(assignment, assignment.due, assignment.until))
    answer_page = [settings.answer_page, assignment.id_cells]
    marking = settings.marking.model_dump_json()
    return [heading, rules, settings.instructions, marking, assignment.stored_problems, answer_page]


def _outdated(assignment: Assignment, issued: Assignment | None) -> write_files.Outdated:
    if issued is None:
        return write_files.Outdated()
    renamed = {id for id, sheet in issued.sheets.items() if sheet.name != assignment.sheets[id].name}
    students = set(issued.sheets) if _shown(assignment) != _shown(issued) else renamed
    with reading(assignment.folder) as store:
        return write_files.Outdated(students, store.known_files("written") if students else ())


def _issue(assignment: Assignment, issued: Assignment | None, workers: Workers) -> Issued:
    folder = assignment.folder
    assignment.save(layout.UNFINISHED)
    if issued is None:
        create_store(folder, assignment.identity)
    for place in assignment.places:
        (folder / place).mkdir(exist_ok=True)
    added = [sheet.id for sheet in assignment.sheets.values() if not sheet.variants]
    outdated, shown = _outdated(assignment, issued), _shown(assignment)
    recalled = recall_handouts(assignment, shown, outdated)
    drawn = draw_sheets(assignment, outdated, recalled, workers.parallel)
    count, label = len(assignment.sheets) - len(recalled), say("classroom.generate.working")
    made = {handout.sheet.id: handout for handout in workers.progress(drawn, count, label)}
    handouts = [recalled.get(id) or made[id] for id in assignment.sheets]
    done = replace(assignment, sheets={handout.sheet.id: handout.sheet for handout in handouts})
    notices = list(_repeats(done, [handout.signatures for handout in handouts]))
    notices += [notice for handout in handouts for notice in dict.fromkeys(handout.notices)]
    if kept := [name for handout in handouts for name in handout.kept]:
        notices.append(say("classroom.generate.edited-kept", files=listed(kept)))
    notices += write_files.write_class_files(done, handouts)
    with writing(folder) as store:
        store.add_known_files("written", (digest for handout in handouts for digest in handout.digests))
        remember_handouts(store, assignment, shown, made.values())
        if issued and not assignment.lettered:
            back = [sheet.id for sheet in done.current_sheets if issued.sheets.get(sheet.id, sheet).has_left]
            store.add_joiners([*added, *back])
    done.save()
    (folder / layout.UNFINISHED).unlink()
    return Issued(done, added, notices)


def _repeats(assignment: Assignment, signatures: Sequence[Sequence[str]]) -> Iterator[str]:
    uses = Counter(sign for sheet in signatures for sign in sheet)
    for at, problem in enumerate(assignment.problems):
        if sharing := sum(uses[sheet[at]] > 1 for sheet in signatures):
            yield say("classroom.generate.ran-out", number=at + 1, id=problem.id, sheets=sharing)
