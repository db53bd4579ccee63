"""This is the Python interface for a class. Each function does what the command of its name does."""

from collections.abc import Mapping, Sequence
from datetime import date
from os import PathLike
from pathlib import Path
from typing import Any, SupportsFloat

from tutor.api import course as courses
from tutor.api import marks, scans
from tutor.api.exercises import Place, as_paths
from tutor.api.links import link_for
from tutor.api.setting import generate as generating
from tutor.api.student import hand_in
from tutor.course.actor import because
from tutor.course.assignment import SheetFormat, load_assignment
from tutor.course.course import load_course, load_folder
from tutor.course.generate.keys import key_records
from tutor.course.marks.overrides import NewMark
from tutor.course.model import Student
from tutor.course.scans.readings import NewReading
from tutor.errors import ArgumentsError
from tutor.language import Language, say


def update_course(
    folder: Place,
    roster: Place | Sequence[Place] | Mapping[str, str] = (),
    *,
    title: str | None = None,
    language: Language | None = None,
    time_zone: str | None = None,
    yes: bool = False,
    **reading: str | None,
) -> list[str]:
    """Start a course or bring it up to date, and return the notices.

    `roster` is a file, several files, or each student's name by id. `reading` may give the files'
    `id_column`, `name_column` and `encoding`.
    """
    rosters: Sequence[Path | Sequence[Student]]
    if isinstance(roster, Mapping):
        rosters = [[Student(str(id), name) for id, name in roster.items()]]
    else:
        rosters = as_paths(roster)
    request = courses.CourseRequest(rosters, title, language, time_zone, yes, keeps_others=False, **reading)
    return courses.update_course(Path(folder), request).notices


def extend(folder: Place, student: str, due: str | date | None = None, *, undo: bool = False) -> list[str]:
    """Give one student their own due time, or take it back, and return the notices."""
    if undo == (due is not None):
        raise ArgumentsError(say("course.extend.time-or-undo"))
    return courses.extend(load_assignment(folder), student, due)[1]


def excuse(folder: Place, student: str, *, undo: bool = False) -> None:
    """Leave an assignment out of one student's total for the term."""
    courses.excuse(load_assignment(folder), student, undo=undo)


def link(folder: Place, student: str | None = None, *, replace: bool = False) -> str:
    """Return a student's link, or else the teacher's. `replace` withdraws it, and returns a new one."""
    course = load_course(folder)
    return link_for(course, None if student is None else course.student(student), replace=replace)[0]


def generate(
    out: Place,
    problems: Sequence[str] | Place = (),
    *,
    topic: str | None = None,
    roster: Place | Mapping[str, str] | None = None,
    copies: int = 0,
    versions: int = 0,
    seed: int | None = None,
    formats: Sequence[SheetFormat] = (),
    banks: Place | Sequence[Place] = (),
    language: Language | None = None,
    time_zone: str | None = None,
    reword: bool = False,
    answer_page: bool = False,
    no_solutions: bool = False,
    no_files: bool = False,
) -> list[str]:
    """Set or amend an assignment, and return the notices.

    `problems` are ids or an assignment file. `roster` is a file, or each student's name by id.
    """
    ids = [str(problems)] if isinstance(problems, str | PathLike) else list(map(str, problems))
    students = Path(roster) if isinstance(roster, str | PathLike) else roster
    chosen = (ids, topic, students, copies, versions, seed, formats, as_paths(banks), language, time_zone)
    request = generating.GenerateRequest(Path(out), *chosen, reword, answer_page, no_solutions, no_files)
    return generating.generate(request).notices


def key(folder: Place, student: str | None = None) -> dict[str, Any]:
    """Return the keys, as `tutor key --json` gives them."""
    return {"students": list(key_records(load_assignment(folder), student))}


def grade(
    folder: Place,
    *files: Place | Sequence[Place],
    id_column: str | None = None,
    encoding: str | None = None,
    formats: Sequence[SheetFormat] = (),
    afresh: bool = False,
    **rulings: Any,
) -> dict[str, Any]:
    """Take in these files, mark everyone, and return what `tutor grade --json` prints.

    `rulings` are the command's other options, such as `accept_late=True` or `matches={"2O417": "20417"}`.
    """
    assignment, decided = load_assignment(folder), marks.rulings_from(**rulings)
    paths = [path for given in files for path in as_paths(given)]
    return marks.grade(assignment, paths, decided, id_column, encoding, formats, afresh=afresh).as_json()


def override(
    folder: Place, student: str, part: str, mark: float | None, comment: str | None = None, *, why: str = ""
) -> None:
    """Set a mark by hand. A mark of None goes back to the automatic one. `why` is kept in the history."""
    assignment = load_assignment(folder)
    given = float(mark) if isinstance(mark, SupportsFloat) else mark
    with because(why):
        marks.override(assignment, NewMark(student, part, given, comment))
    marks.write_graded(assignment)


def readings(folder: Place, student: str | None = None) -> dict[str, Any]:
    """Return the scanned answers that wait, or all of one student's, as `tutor readings --json` does."""
    return scans.readings(load_assignment(folder), student)


def settle_reading(
    folder: Place, student: str, part: str, text: str | None = None, *, undo: bool = False
) -> None:
    """Say what is written in a scanned box. With no `text`, confirm the reading that is proposed."""
    assignment = load_assignment(folder)
    scans.settle_reading(assignment, NewReading(student, part, text, undo=undo))
    marks.write_graded(assignment)


def drop(folder: Place, *parts: str | Sequence[str], undo: bool = False) -> None:
    """Leave parts out of everyone's marks. They may be given one by one, or as a list."""
    assignment = load_assignment(folder)
    marks.set_dropped(assignment, [part for given in parts for part in marks.as_names(given)], not undo)
    marks.write_graded(assignment)


def close(folder: Place, *, reopen: bool = False) -> None:
    hand_in.set_closed(load_assignment(folder), not reopen)


def release(folder: Place, *, undo: bool = False) -> None:
    """Show students their marks and the solutions on their links. This also closes the assignment."""
    hand_in.set_released(load_assignment(folder), not undo)


def report(folder: Place, out: Place | None = None, *, section: str | None = None) -> Path:
    """Write the report on an assignment, or on a course's term, and return its path."""
    from tutor.api.reports import write_report

    return write_report(load_folder(folder), None if out is None else Path(out), section=section)
