"""This module works out the term's total: the weighted mean of a student's shares of the marks."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, get_args

from tutor.course.assignment import Assignment
from tutor.course.course import Course
from tutor.course.marks.deadlines import Deadline, Deadlines
from tutor.course.marks.mark_student import class_marks, marks_basis
from tutor.course.marks.results import Result
from tutor.course.model import Student
from tutor.course.resits import originals
from tutor.course.storage.store import reading
from tutor.errors import InputError
from tutor.language import say
from tutor.tables.grid import listed

# "open": it does not count yet. "absent": nothing was handed in, which counts as 0. The others wait: for the
# review list, for a ruling on someone who joined after it was due, for anyone's work to come in, and for a
# roster to say whether someone was absent.
Waiting: TypeAlias = Literal["pending", "joined-late", "no-work-yet", "no-roster"]
Stage: TypeAlias = Literal["open", "excused", "marked", "absent"] | Waiting

WAITING: tuple[Waiting, ...] = get_args(Waiting)


@dataclass(slots=True)
class TermCell:
    """This is where one student stands in one assignment."""

    stage: Stage
    result: Result | None  # None if they have no sheet yet, or may not see their marks
    marks: float | None = field(init=False)  # None if there is no work, it is excused, or something waits
    share: float = field(init=False)  # of the marks
    pending: int = field(init=False)  # how many things hold back the term's total

    def __post_init__(self) -> None:
        pending, out_of = (self.result.pending, self.result.out_of) if self.result else (0, 0)
        self.marks = self.result.total if self.result and not pending and self.stage != "excused" else None
        self.share = (self.marks or 0) / out_of if out_of else 0
        self.pending = max(1, pending) if self.stage in WAITING else 0


@dataclass(frozen=True, slots=True)
class TermRow:
    """This is one student's term."""

    student: Student
    cells: dict[str, TermCell]  # by assignment
    total: float | None  # a percentage; None while anything waits, or if nothing counts yet
    pending: int

    def as_json(self) -> dict[str, Any]:
        about = {"id": self.student.id, "name": self.student.name, "section": self.student.section}
        marks = {name: cell.marks for name, cell in self.cells.items()}
        return about | {"assignments": marks, "total": self.total, "pending": self.pending}


def term_rows(course: Course) -> list[TermRow]:
    """Return the term of everyone in the class, as the teacher sees it."""
    _check_whole(course)
    cells = {name: class_cells(assignment) for name, assignment in course.assignments.items()}
    students = course.students or {id: Student(id) for own in cells.values() for id in own}
    resits = originals(course.assignments)
    for name, assignment in () if course.students else course.assignments.items():
        if name not in resits and _is_over_for_class(assignment):  # they may have sat it under another id
            cells[name] = dict.fromkeys(students, TermCell("no-roster", None)) | cells[name]
    return [
        _row(course, resits, student, {name: own[id] for name, own in cells.items() if id in own})
        for id, student in students.items()
    ]


def _is_over_for_class(assignment: Assignment) -> bool:
    with reading(assignment.folder) as store:
        return _is_over(Deadlines(assignment, store).of_class, time.time())


def _check_whole(course: Course) -> None:
    """Refuse to give totals that would leave out an assignment."""
    if course.damaged:
        raise InputError(next(iter(course.damaged.values())))


def released_row(course: Course, student: Student, withheld: Collection[str] = ()) -> TermRow:
    """Return a student's term as they see it: from released work only, and not from what is `withheld`."""
    cells = {}
    for name, assignment in course.assignments.items():
        id, now = assignment.id_of(student), time.time()
        with reading(assignment.folder) as store:
            is_released = Deadlines(assignment, store).of(id).is_released(now) and name not in withheld
            hidden = TermCell("excused" if id in store.excused() else "open", None)
        has_opened = assignment.opens is None or assignment.opens.timestamp() <= now
        cells[name] = dict(term_cells(assignment, id))[student.id] if is_released and has_opened else hidden
    try:
        _check_whole(course)
        return _row(course, originals(course.assignments), student, cells)
    except InputError:  # an assignment is damaged or has been moved, which only the teacher can put right
        return TermRow(student, cells, None, 1)


def cells_basis(assignment: Assignment) -> object:
    """Return something that changes whenever a cell of this assignment may, as when a deadline passes."""
    with reading(assignment.folder) as store:
        deadlines, now = Deadlines(assignment, store), time.time()
    return marks_basis(assignment), _is_over(deadlines.of_class, now), deadlines.extended(now)


def class_cells(assignment: Assignment) -> dict[str, TermCell]:
    """Return everyone's cell. They are kept in memory and shared, so they must not be changed."""
    whole = assignment.whole
    cells = whole.memory.get("cells", cells_basis(whole), lambda: dict(term_cells(whole)))
    if not assignment.sections:
        return cells
    return {one.id: cells[one.id] for one in assignment.students.values()}


def term_cells(assignment: Assignment, only: str | None = None) -> Iterator[tuple[str, TermCell]]:
    """Yield each student's cell, by their id in the course."""
    has_sheet = only is None or assignment.lettered or only in assignment.sheets
    held, marked = class_marks(assignment, only if has_sheet else None)
    with reading(assignment.folder) as store:
        joiners, has_work = store.joiners(), store.has_work()
    results, now = {result.id: result for result in marked}, time.time()
    # A row that has no known owner could be that of anyone who seems to be absent.
    has_lost_work = any(one.may_be_anyones for one in held.unmatched)
    for id in [only] if only else assignment.students or results:
        result, deadline = results.get(id), held.deadlines.of(id)
        stage: Stage
        if result and result.record.is_excused:
            stage = "excused"
        elif not _is_over(deadline, now):
            stage = "open"
        elif result and (result.pending or result.total is not None):
            stage = "pending" if result.pending else "marked"
        elif has_lost_work:
            stage = "pending"
        elif assignment.settings.replaces:
            stage = "absent"
        elif result is None or _is_over(deadline, joiners.get(id, 0)):
            stage = "joined-late"
        else:
            stage = "absent" if has_work else "no-work-yet"
        yield assignment.students.get(id, Student(id)).id, TermCell(stage, result)


def _is_over(deadline: Deadline, time: float) -> bool:
    return deadline.is_closed(time) or deadline.has_passed(time)


def _row(course: Course, resits: Mapping[str, str], student: Student, cells: dict[str, TermCell]) -> TermRow:
    """Add up a student's cells. `resits` gives the original of each resit."""
    counted = {name: cell for name, cell in cells.items() if cell.stage not in ("open", "excused")}
    has_marks = {
        name for name, cell in counted.items() if cell.share or not cell.result or cell.result.out_of
    }
    shares = {name: cell.share for name, cell in counted.items() if name not in resits and name in has_marks}
    pending = sum(counted[name].pending for name in shares)
    for name, original in resits.items():
        if name in counted and original in shares:
            cap = course.assignments[name].settings.cap
            shares[original] = max(shares[original], min(counted[name].share, 1 if cap is None else cap))
            pending += counted[name].pending
    weights = {name: course.assignments[name].settings.weight for name in shares}
    if pending or not sum(weights.values()):
        return TermRow(student, cells, None, pending)
    total = 100 * sum(shares[name] * weights[name] for name in shares) / sum(weights.values())
    return TermRow(student, cells, round(total, 6), 0)


def total_so_far(course: Course, resits: Mapping[str, str], row: TermRow) -> float | None:
    """Return a student's total without the assignments that wait."""
    settled = {name: cell for name, cell in row.cells.items() if cell.stage not in WAITING}
    return _row(course, resits, row.student, settled).total


def waiting_notices(course: Course, rows: Sequence[TermRow]) -> list[str]:
    """Say what holds back whose totals, and which marks are in no total because their work is still open."""
    held = defaultdict(list)
    for row in rows:
        for name, cell in row.cells.items():
            if (row.pending and cell.pending) or (cell.stage == "open" and cell.marks is not None):
                held[name, cell.stage].append(row.student.id)
    return [
        say(f"gradebook.waits.{stage}", name=course.labels[name], students=listed(ids))
        for (name, stage), ids in held.items()
    ]
