"""Gathering from the records everything that marks follow from."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tutor.course import records
from tutor.course.assignment import Assignment, Sheet
from tutor.course.folder import file_stem, folded, natural_order
from tutor.course.marks.counted_answers import standing_of
from tutor.course.marks.results import Entry
from tutor.course.records import Submission
from tutor.course.student_ids import IdIndex
from tutor.errors import InputError
from tutor.language import say


class Snapshot(NamedTuple):
    entries: dict[str, Entry]  # in order of id
    dropped: frozenset[str]
    submissions: Mapping[str, Sequence[Submission]]


def snapshot(assignment: Assignment, student: str | None = None) -> Snapshot:
    """The whole class, or only `student`, as the records stand at one moment."""
    only = None if assignment.lettered else student
    with records.reading(assignment.folder) as held:
        submissions, overrides, dropped = held.submissions(only), held.overrides(only), held.dropped()
    sheets = dict(_papers_sat(assignment, submissions)) if assignment.lettered else assignment.sheets
    if student is not None and student not in sheets:
        raise no_such_student(assignment, student)
    entries = {
        id: Entry(
            sheets[id], standing_of(submissions.get(id, []), assignment.settings.due), overrides.get(id, {})
        )
        for id in (sorted(sheets, key=natural_order) if student is None else [student])
    }
    return Snapshot(entries, dropped, submissions)


def _papers_sat(
    assignment: Assignment, submissions: Mapping[str, Sequence[Submission]]
) -> Iterator[tuple[str, Sheet]]:
    """Each student's paper under their own id. They come in order of arrival, so no file's name changes."""
    stems: set[str] = set()
    for id, own in submissions.items():
        paper, stem = (
            assignment.sheets[standing_of(own, assignment.settings.due).version],
            file_stem(id, stems),
        )
        stems.add(folded(stem))
        yield id, paper.model_copy(update={"id": id, "stem": stem})


def students_of(assignment: Assignment) -> IdIndex:
    return IdIndex(snapshot(assignment).entries if assignment.lettered else assignment.sheets)


def student_named(assignment: Assignment, typed: str, students: IdIndex | None = None) -> str:
    """The id that the teacher means, whatever its case."""
    fitting = (students or students_of(assignment)).fitting(typed.strip())
    if len(fitting) != 1:
        raise no_such_student(assignment, typed)
    return fitting[0]


def no_such_student(assignment: Assignment, id: str) -> InputError:
    if assignment.lettered:
        return InputError(say("classroom.no-such.sitter", folder=assignment.folder, id=id))
    return assignment.no_such_sheet(id)
