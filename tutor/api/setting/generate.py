"""This operation sets an assignment, or amends one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

from tutor.course.assignment import (
    PLACES,
    Assignment,
    SheetFormat,
    SheetPlace,
    read_assignment,
    sheet_formats,
    with_class,
)
from tutor.course.course import read_course
from tutor.course.folder import ASSIGNMENT, GRADED, assignment_folders, course_folder, is_course
from tutor.course.generate import issue, plans
from tutor.course.model import Student
from tutor.course.resits import original_of
from tutor.course.settings import zone_named
from tutor.errors import ArgumentsError, InputError
from tutor.language import LANGUAGES, Language, current_language, say, speaking
from tutor.workers import QUIETLY, Workers

_USUAL_FOLDER = "assignment"


@dataclass(frozen=True)
class GenerateRequest:
    """This says what to set, and for whom."""

    out: Path | None = None
    problems: Sequence[str] = ()  # ids, or one assignment file
    topic: str | None = None
    roster: Path | Mapping[str, str] | None = None  # a file, or each student's name by id
    copies: int = 0
    versions: int = 0
    seed: int | None = None
    formats: Sequence[str] = ()
    banks: Sequence[Path] = ()
    language: Language | None = None
    time_zone: str | None = None
    reword: bool = False
    answer_page: bool = False
    no_solutions: bool = False
    no_files: bool = False  # for work that is only served, whose pages are made as they are opened
    id_column: str | None = None  # these three say how to read a roster's file
    name_column: str | None = None
    encoding: str | None = None
    plan: plans.AssignmentPlan | None = None  # in place of `problems` and `topic`


def generate(
    request: GenerateRequest,
    workers: Workers = QUIETLY,
    on_language: Callable[[Language], object] | None = None,
) -> issue.Issued:
    """Carry out the request. `on_language` is told the assignment's language as soon as that is known."""
    files = [Path(name) for name in request.problems if plans.is_assignment_file(name)]
    _check(request, has_file=bool(files))
    formats, plan = sheet_formats(request.formats), _plan(request, files)
    out = request.out or (Path(files[0].stem) if files else None)
    before = read_assignment(out, ASSIGNMENT) if out else None
    home = course_folder(out or Path(_USUAL_FOLDER))
    course, roster = read_course(home) if is_course(home) and home != out else (None, {})
    usual = before.language if before else course.language if course else current_language()
    language = plan.settings.get("language") or usual
    if on_language:
        on_language(language)
    with speaking(language):
        if request.reword and before and not plan.problems:
            plan = replace(plan, problems=plans.problems_now(before, request.banks), chosen=before.chosen)
        plan = _with_original(replace(plan, course=course, rewords=request.reword), out, home)
        if course:
            students, notices, summary = _course_students(request, before, roster, home), list[str](), ""
        else:
            students, notices, summary = _own_students(request)
        folder, versions = out or issue.new_folder(_USUAL_FOLDER), request.versions
        if before and before.id_cells and request.roster is not None:
            versions = versions or len(before.sheets)  # a new roster for the same lettered papers
        places = () if request.no_files else PLACES[:1] if request.no_solutions else PLACES
        issued = set_work(folder, plan, students, versions, formats, workers, places)
    return replace(issued, notices=notices + issued.notices, roster_summary=summary)


def set_work(
    folder: Path,
    plan: plans.AssignmentPlan,
    students: Sequence[Student],
    versions: int = 0,
    formats: Sequence[SheetFormat] = (),
    workers: Workers = QUIETLY,
    places: Sequence[SheetPlace] = (),
) -> issue.Issued:
    """Set or amend an assignment. If it has been marked, bring its marks and feedback up to date."""
    issued = issue.generate(folder, plan, students, versions, formats, workers, places)
    if (folder / GRADED).is_dir():
        from tutor.course.marks.write_graded import is_outdated, write_graded

        if is_outdated(issued.assignment):
            graded = write_graded(issued.assignment, workers, tells_changes=False)
            return replace(issued, notices=issued.notices + graded.notices)
    return issued


def students_for(assignment: Assignment) -> list[Student]:
    """Return those of its course who are to have a sheet, under the ids by which it knows them."""
    students = {} if assignment.lettered else with_class(assignment).students
    return [student._replace(id=id) for id, student in students.items()]


def _course_students(
    request: GenerateRequest, before: Assignment | None, roster: Mapping[str, Student], home: Path
) -> list[Student]:
    if request.roster is not None or request.copies:
        raise InputError(say("course.one-roster", folder=home))
    if request.versions:
        return []
    present = [student for student in roster.values() if not student.has_left]
    if not (present or before):
        raise InputError(say("course.no-students", folder=home))
    return students_for(before) if before else present


def _own_students(request: GenerateRequest) -> tuple[list[Student], list[str], str]:
    """Return the students of a lone assignment, notices on their roster, and a sentence on what was read."""
    if isinstance(request.roster, Path):
        from tutor.course.rosters.reader import read_roster

        return read_roster(request.roster, request.id_column, request.name_column, request.encoding)
    if request.roster:
        return [Student(str(id), name) for id, name in request.roster.items()], [], ""
    return issue.numbered_students(request.copies), [], ""


def _with_original(plan: plans.AssignmentPlan, out: Path | None, home: Path) -> plans.AssignmentPlan:
    """Check that a resit replaces another assignment of its course. That may be named by its path."""
    if not (written := plan.settings.get("replaces")):
        return plan
    name, replaces = (out or Path(_USUAL_FOLDER)).resolve().name, PureWindowsPath(written).name
    if not plan.course:
        raise InputError(say("course.resit.no-course", name=name, replaces=replaces))
    others = (read_assignment(folder, ASSIGNMENT) for folder in assignment_folders(home))
    original_of(name, {one.name: one.settings.replaces for one in others if one} | {name: replaces})
    return replace(plan, settings={**plan.settings, "replaces": replaces})


def _check(request: GenerateRequest, *, has_file: bool) -> None:
    if (request.problems and request.topic) or (has_file and len(request.problems) > 1):
        raise ArgumentsError(say("classroom.generate.one-source"))
    if request.copies and (request.roster is not None or request.versions):
        raise ArgumentsError(say("classroom.generate.one-class"))
    if request.language not in (None, *LANGUAGES):
        raise ArgumentsError(say("classroom.generate.no-such-language", "en", language=request.language))
    if request.roster == {} or min(request.copies, request.versions) < 0:
        raise ArgumentsError(say("classroom.generate.nobody"))
    issue.check_size(request.copies, request.versions)


def check_zone(name: str | None) -> None:
    try:
        zone_named(name or "UTC")
    except ValueError as error:
        raise InputError(error.args[0]) from None


def _plan(request: GenerateRequest, files: Sequence[Path]) -> plans.AssignmentPlan:
    """Return what the file or the ids set. The request's own language, zone and seed win over a file's."""
    if request.plan:
        plan = request.plan
    elif files:
        plan = plans.plan_file(files[0], request.banks)
    else:
        plan = plans.plan_problems(request.problems, request.topic, request.banks)
    check_zone(request.time_zone)
    given = {
        name: value for name in ("language", "time_zone", "answer_page") if (value := getattr(request, name))
    }
    seed = plan.seed if request.seed is None else request.seed
    return replace(plan, settings={**plan.settings, **given}, seed=seed)
