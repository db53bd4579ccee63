"""These operations start a course and keep its roster, and give one student an extension or an excusal."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from tutor.api.marks import refresh_graded
from tutor.api.setting.generate import check_zone, set_work, students_for
from tutor.course import folder as layout
from tutor.course.assignment import Assignment, load_assignment, one_named, own_class
from tutor.course.course import Course, load_course, read_course
from tutor.course.generate.issue import check_size
from tutor.course.generate.plans import AssignmentPlan
from tutor.course.marks.deadlines import Deadline, Deadlines
from tutor.course.marks.snapshot import student_named
from tutor.course.model import CourseSettings, Student
from tutor.course.notices import MOST_REPEATED, notices_naming
from tutor.course.rosters.changes import merged, roster_change
from tutor.course.settings import LONGEST_TITLE, default_zone, placed, read_time
from tutor.course.storage.store import create_course_store, reading, writing
from tutor.errors import ArgumentsError, InputError
from tutor.language import LANGUAGES, Language, current_language, say, speaking
from tutor.workers import QUIETLY, Workers


@dataclass(frozen=True)
class CourseRequest:
    """This says what is to change in a course. Whatever it leaves out stays as it is."""

    rosters: Sequence[Path | Sequence[Student]] = ()  # together they are the whole class
    title: str | None = None
    language: Language | None = None
    time_zone: str | None = None
    is_confirmed: bool = False  # even if many students would leave
    id_column: str | None = None  # these three say how to read a roster's file
    name_column: str | None = None
    encoding: str | None = None
    keeps_others: bool = False  # the rosters only add to the class


@dataclass(frozen=True, slots=True)
class UpdatedCourse:
    course: Course
    is_new: bool
    roster_summaries: list[str]  # a sentence for each file, saying what was read
    notices: list[str]  # on what has changed


def update_course(folder: Path, request: CourseRequest, workers: Workers = QUIETLY) -> UpdatedCourse:
    """Start a course, or bring it and its assignments up to date. This also finishes an interrupted run."""
    check_request(folder, request)
    is_new = not layout.is_course(folder)
    before, roster = (None, {}) if is_new else read_course(folder)
    with speaking(request.language or (before.language if before else None)):
        given, summaries, notices = _read_rosters(request)
        assignments = list(map(load_assignment, layout.assignment_folders(folder)))
        if not (given or roster):  # assignments that were moved in bring their students
            given = _students_of(assignments)
        if given and not (request.is_confirmed or request.keeps_others):
            roster_change(
                roster or {one.id: one for one in _students_of(assignments)}, given
            ).check_few_leave()
        folder.mkdir(parents=True, exist_ok=True)
        with layout.sole_writer(folder):
            if not layout.is_course(folder):
                create_course_store(folder, _first_settings(request, assignments))
            settings, changes = _store_changes(folder, request, given)
            notices += changes
            labels = load_course(folder, unchanged=assignments).labels
            for at, assignment in enumerate(assignments):
                assignments[at], own = _bring_in(assignment, labels[assignment.name], settings, workers)
                notices += own
    return UpdatedCourse(load_course(folder, unchanged=assignments), is_new, summaries, notices)


def check_request(folder: Path, request: CourseRequest) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(say("classroom.generate.not-a-folder", folder=folder))
    if any((folder / name).exists() for name in (layout.ASSIGNMENT, layout.UNFINISHED, layout.RECORDS)):
        raise InputError(say("course.is-an-assignment", folder=folder))
    if (outer := layout.course_folder(folder)) != folder:
        raise InputError(say("course.inside-a-course", folder=folder, course=outer))
    if request.language not in (None, *LANGUAGES):
        raise ArgumentsError(say("classroom.generate.no-such-language", "en", language=request.language))
    if len(request.title or "") > LONGEST_TITLE:
        raise InputError(say("course.long-title", limit=LONGEST_TITLE))
    check_zone(request.time_zone)


def _read_rosters(request: CourseRequest) -> tuple[list[Student], list[str], list[str]]:
    """Return the students, a sentence on each file that was read, and notices."""
    lists, summaries, notices = [], [], []
    for roster in request.rosters:
        if isinstance(roster, Path):
            from tutor.course.rosters.reader import read_roster

            read = read_roster(roster, request.id_column, request.name_column, request.encoding)
            roster = read.students
            summaries.append(read.summary)
            notices += read.notices
        if not roster:
            raise ArgumentsError(say("classroom.generate.nobody"))
        lists.append(roster)
    students = merged(lists)
    check_size(len(students), 0)
    return students, summaries, notices


def _students_of(assignments: Sequence[Assignment]) -> list[Student]:
    """Return the students whom these assignments were set for, with the details that they keep."""
    found: dict[str, Student] = {}
    for assignment in assignments:
        found |= own_class(assignment)
    return list(found.values())


def _first_settings(request: CourseRequest, assignments: Sequence[Assignment]) -> CourseSettings:
    """Return a new course's settings. Those that are not given come from an assignment that was moved in."""
    first = assignments[0].settings if assignments else None
    title, language = (first.course, first.language) if first else ("", current_language())
    zone = (first and first.time_zone) or default_zone(first.due if first else None)
    return CourseSettings(
        secrets.token_hex(8), title, request.language or language, request.time_zone or zone
    )


def _store_changes(
    folder: Path, request: CourseRequest, given: Sequence[Student]
) -> tuple[CourseSettings, list[str]]:
    with writing(folder) as store:
        before, notices = store.course(), []
        assert before
        title = before.title if request.title is None else request.title.strip()
        language, zone = request.language or before.language, request.time_zone or before.time_zone
        if (settings := CourseSettings(before.identity, title, language, zone)) != before:
            store.set_course(settings)
        if zone != before.time_zone:
            notices.append(say("course.new-zone", zone=zone, old=before.time_zone))
        change = roster_change(store.students(), given)
        if request.keeps_others:
            change = roster_change(change.before, [*given, *change.leaving])
        if given and change.after != change.before:
            store.set_students(change.after.values())
    return settings, notices + (change.notices() if given else [])


def _bring_in(
    assignment: Assignment, label: str, settings: CourseSettings, workers: Workers
) -> tuple[Assignment, list[str]]:
    """Return an assignment once it has the course's students and settings, and notices."""
    plan, students = AssignmentPlan(course=settings), students_for(assignment)
    issued = set_work(assignment.folder, plan, students, workers=workers)
    notices = [say("course.in-assignment", name=label, notice=one) for one in issued.notices]
    if assignment.is_in(settings):
        return issued.assignment, notices
    notices.append(say("course.moved-in", name=assignment.name))
    strangers = [sheet.id for sheet in issued.assignment.sheets.values() if sheet.has_left]
    return issued.assignment, notices + notices_naming("not-on-roster", strangers, MOST_REPEATED)


def extend(
    assignment: Assignment, student: str, due: str | date | None, *, writes_files: bool = True
) -> tuple[Deadline, list[str]]:
    """Give a student their own due time, or with None take it back. Return their deadline, and notices."""
    id = _present(assignment, student)
    try:
        time = read_time(due.isoformat(" ", "seconds") if isinstance(due, datetime) else str(due or ""))
    except ValueError as error:
        raise InputError(say("course.extend.bad-time", time=due, advice=error.args[0])) from None
    if due is not None and time is None:
        raise InputError(say("classroom.file.due"))
    with writing(assignment.folder) as store:
        before = Deadlines(assignment, store).of(id)
        if before.extension != (time and placed(time, assignment.zone)):
            store.add_extension(id, time)
            until = time and assignment.time_text(placed(time, assignment.zone))
            store.note_change(id, "", say(f"staff.history.{'extended' if time else 'unextended'}", due=until))
        deadline = Deadlines(assignment, store).of(id)
    if writes_files:  # a server does so in the background
        refresh_graded(assignment)
    notices = []
    if deadline.extension and assignment.due and deadline.extension <= assignment.due:
        notices.append(say("course.extend.too-early", due=assignment.time_text(assignment.due)))
    if deadline.extension and deadline.saw_solution < deadline.extension.timestamp():
        notices.append(say("course.extend.saw-solution", id=id))
    return deadline, notices


def excuse(assignment: Assignment, student: str, *, undo: bool = False, writes_files: bool = True) -> str:
    """Leave an assignment out of a student's total, or count it again. Return the student's id."""
    id = _present(assignment, student)
    with writing(assignment.folder) as store:
        if (id in store.excused()) == undo:
            store.set_excused(id, not undo)
            store.note_change(id, "", say(f"staff.history.{'unexcused' if undo else 'excused'}"))
    if writes_files:  # a server does so in the background
        refresh_graded(assignment)
    return id


def _present(assignment: Assignment, typed: str) -> str:
    if not assignment.has_roster:
        with reading(assignment.folder) as store:
            return student_named(assignment, store.sitters(), typed)
    return one_named(typed, assignment.students, assignment.folder, "student")
