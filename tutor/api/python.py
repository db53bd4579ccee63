"""This is the Python interface for a class. Each function does what the command of its name does."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from tutor.api import generate as generating
from tutor.api import hand_in, marks
from tutor.api.exercises import Place, as_paths
from tutor.course.assignment import SheetFormat, load_assignment
from tutor.course.generate.keys import key_records
from tutor.course.marks.overrides import NewMark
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
    time_zone: str | None = None,
) -> list[str]:
    """Set an assignment, and return the notices.

    `problems` are ids or an assignment file. `roster` is a file, or each student's name by id.
    """
    ids = [str(problems)] if isinstance(problems, str | PathLike) else list(map(str, problems))
    students = Path(roster) if isinstance(roster, str | PathLike) else roster
    chosen = (ids, topic, students, copies, versions, seed, formats, as_paths(banks), language, time_zone)
    return generating.generate(generating.GenerateRequest(Path(out), *chosen)).notices


def key(folder: Place, student: str | None = None) -> dict[str, Any]:
    """Return the keys, as `tutor key --json` gives them."""
    return {"students": list(key_records(load_assignment(folder), student))}


def grade(
    folder: Place,
    *files: Place,
    id_column: str | None = None,
    encoding: str | None = None,
    formats: Sequence[SheetFormat] = (),
    **rulings: Any,
) -> dict[str, Any]:
    """Take in these files, mark everyone, and return what `tutor grade --json` prints.

    `rulings` are the command's other options, such as `accept_late=True` or `matches={"2O417": "20417"}`.
    """
    assignment, decided = load_assignment(folder), marks.rulings_from(**rulings)
    return marks.grade(assignment, as_paths(files), decided, id_column, encoding, formats).as_json()


def override(folder: Place, student: str, part: str, mark: float | None, comment: str | None = None) -> None:
    """Set a mark by hand. A mark of None goes back to the automatic one."""
    assignment = load_assignment(folder)
    marks.override(assignment, NewMark(student, part, mark, comment))
    marks.write_graded(assignment)


def drop(folder: Place, *parts: str, undo: bool = False) -> None:
    assignment = load_assignment(folder)
    marks.set_dropped(assignment, parts, not undo)
    marks.write_graded(assignment)


def close(folder: Place, *, reopen: bool = False) -> None:
    hand_in.set_closed(load_assignment(folder), not reopen)


def report(folder: Place, out: Place | None = None) -> Path:
    return marks.write_report(load_assignment(folder), None if out is None else Path(out))
