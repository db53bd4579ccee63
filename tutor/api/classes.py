"""Running a class. Each function does what the command of its name does, to an assignment's folder."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from tutor.api.exercises import Place, as_paths
from tutor.course.assignment import SheetFormat, load_assignment
from tutor.course.generate import issue, plans
from tutor.course.generate.keys import key_records
from tutor.course.marks import decisions, grading
from tutor.course.reports.gradebook_export import Exported, export_gradebook
from tutor.course.reports.report import write_report
from tutor.course.rosters.reader import read_roster
from tutor.course.submissions import hand_in
from tutor.language import Language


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
) -> list[str]:
    """Returns the notices. `problems` are ids or an assignment file; `roster` is a file or {id: name}."""
    ids = [str(problems)] if isinstance(problems, str | PathLike) else problems
    if len(ids) == 1 and plans.is_assignment_file(ids[0]):
        plan = plans.plan_file(Path(ids[0]), banks=as_paths(banks), language=language, seed=seed)
    else:
        plan = plans.plan_problems(ids, topic=topic, banks=as_paths(banks), language=language, seed=seed)
    students: Sequence[tuple[str, str]] = issue.numbered_students(copies)
    notices: Sequence[str] = ()
    if isinstance(roster, Mapping):
        students = [(str(id), name) for id, name in roster.items()]
    elif roster is not None:
        read = read_roster(Path(roster))
        students, notices = read.students, read.notices
    issued = issue.generate(Path(out), plan, students=students, versions=versions, formats=formats)
    return [*notices, *issued.notices]


def key(folder: Place, student: str | None = None) -> dict[str, Any]:
    """The keys, as `tutor key --json` gives them."""
    return {"students": list(key_records(load_assignment(Path(folder)), student))}


def grade(folder: Place, *files: Place) -> dict[str, Any]:
    """Take in these submissions and mark everyone. Returns what `tutor grade --json` prints."""
    return grading.grade(load_assignment(Path(folder)), as_paths(files)).as_json()


def override(folder: Place, student: str, part: str, mark: float, comment: str | None = None) -> None:
    assignment = load_assignment(Path(folder))
    decisions.override(assignment, student, part, mark, comment)
    grading.publish(assignment)


def drop(folder: Place, *parts: str, undo: bool = False) -> None:
    assignment = load_assignment(Path(folder))
    decisions.set_dropped(assignment, parts, not undo)
    grading.publish(assignment)


def close(folder: Place, *, reopen: bool = False) -> None:
    hand_in.set_closed(load_assignment(Path(folder)), not reopen)


def report(folder: Place, out: Place | None = None) -> Path:
    return write_report(load_assignment(Path(folder)), None if out is None else Path(out), None)


def gradebook(
    folder: Place, into: Place, out: Place, *, column: str | None = None, include_pending: bool = False
) -> Exported:
    """Returns the `path` written and the `notices`."""
    assignment = load_assignment(Path(folder))
    return export_gradebook(assignment, Path(into), Path(out), column=column, include_pending=include_pending)
