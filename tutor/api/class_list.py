"""These operations tell how far each student is with an assignment, and note who has opened it."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from tutor.course.assignment import Assignment
from tutor.course.course import Course
from tutor.course.folder import natural_order
from tutor.course.marks.mark_student import class_marks
from tutor.course.marks.results import Result
from tutor.course.marks.term import TermRow, term_rows
from tutor.course.model import Student
from tutor.course.storage.database import is_writable
from tutor.course.storage.store import reading, writing
from tutor.language.text import folded

# "never": they have not opened their link at all. "unopened": they have, but not this sheet.
# "absent": nothing came in of work that is not answered on a link. "changed": there is a later draft.
# "unusable": all that came is a file that waits for the teacher. "refused": none of their work counts.
Progress: TypeAlias = Literal[
    "never",
    "unopened",
    "opened",
    "draft",
    "absent",
    "unusable",
    "refused",
    "late",
    "changed",
    "handed-in",
    "excused",
]
PROGRESS: tuple[Progress, ...] = get_args(Progress)


class ClassRow(NamedTuple):
    student: Student
    result: Result
    progress: Progress
    last: float | None  # when they last handed in
    late_by: float  # seconds, for late work that counts with a penalty or waits


class Listing(NamedTuple):
    """This says which students a table is to show, and in what order."""

    search: str = ""  # in ids and names
    section: str = ""
    sort: str = "id"  # a column; with a minus sign in front, from the highest down

    def shows(self, student: Student) -> bool:
        text = folded(f"{student.id} {student.name}")
        return self.section in ("", student.section) and all(w in text for w in folded(self.search).split())

    def applied_to(self, rows: Sequence[Any], columns: dict[str, Callable[[Any], Any]]) -> list[Any]:
        """Return the rows that it shows, in its order. Those with nothing in that column come last."""
        value = (_STUDENT_COLUMNS | columns).get(self.sort.removeprefix("-"), _STUDENT_COLUMNS["id"])
        shown = [row for row in rows if self.shows(row.student)]
        filled = sorted((r for r in shown if value(r) is not None), key=value, reverse=self.sort[:1] == "-")
        return filled + [row for row in shown if value(row) is None]


_STUDENT_COLUMNS: dict[str, Callable[[Any], Any]] = {
    "id": lambda row: natural_order(row.student.id),
    "name": lambda row: folded(row.student.name) or None,
    "section": lambda row: natural_order(row.student.section) if row.student.section else None,
}
_CLASS_COLUMNS: dict[str, Callable[[ClassRow], Any]] = {
    "progress": lambda row: PROGRESS.index(row.progress),
    "last": lambda row: row.last,
    "total": lambda row: row.result.total,
    "waiting": lambda row: row.result.pending,
}


def note_visit(course: Course, student: Student, assignment: Assignment | None = None) -> None:
    """Note that a student has opened their link, and perhaps an assignment. Only the first time is kept."""
    places = {course.folder: student.id}
    if assignment:
        places[assignment.folder] = assignment.id_of(student)
    elif course.is_lone:  # its store's visits are those to the sheet
        return
    for folder, id in places.items():
        with reading(folder) as store:
            is_known = bool(store.visitors(id))
        if not is_known and is_writable(folder):
            with writing(folder) as store:
                store.add_visitor(id)


def class_list(
    course: Course, assignment: Assignment, listing: Listing | None = None, only: str | None = None
) -> list[ClassRow]:
    """Return a row for each student whom the listing shows, or for `only` one."""
    held, results = class_marks(assignment)
    with reading(course.folder) as store:
        came = store.visitors()
    with reading(assignment.folder) as store:
        opened, drafters = store.visitors(), store.drafters()
    rows = []
    for result in (one for one in results if only in (None, one.id)):
        id, student = result.id, assignment.students.get(result.id, Student(result.id))
        work = [one for one in held.submissions.get(id, ()) if not one.is_a_ruling]
        progress: Progress
        if result.record.is_excused:
            progress = "excused"
        elif result.counted.waiting or result.counted.days_late:
            progress = "late"
        elif result.counted.refused and not result.counted.answers:
            progress = "refused"
        elif result.submitted and result.total is None:
            progress = "unusable"
        elif result.total is not None:
            progress = "changed" if id in drafters else "handed-in"
        elif assignment.is_exam:
            progress = "absent"
        elif id in opened:
            progress = "draft" if id in drafters else "opened"
        else:
            progress = "unopened" if student.id in came else "never"
        last = max(work, key=lambda one: one.shown_time, default=None)
        late_by = result.record.deadline.late_by(last) if last and progress == "late" else 0
        rows.append(ClassRow(student, result, progress, last.shown_time if last else None, late_by))
    return (listing or Listing()).applied_to(rows, _CLASS_COLUMNS)


def term_list(course: Course, listing: Listing) -> list[TermRow]:
    """Return the term's marks. An assignment's column is called `work` and its name."""

    def marks_in(name: str) -> Callable[[TermRow], float | None]:
        return lambda row: row.cells[name].marks if name in row.cells else None

    columns = {f"work {name}": marks_in(name) for name in course.assignments}
    return listing.applied_to(term_rows(course), columns | {"total": lambda row: row.total})


def marks_available(course: Course) -> dict[str, float]:
    """Return what each assignment is out of, without its dropped parts."""
    found = {}
    for name, assignment in course.assignments.items():
        dropped = class_marks(assignment)[0].dropped
        found[name] = sum(part.marks for part in assignment.parts.values() if part.number not in dropped)
    return found
