"""This module gathers from the store everything that marks follow from."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tutor.course.assignment import Assignment, Sheet
from tutor.course.folder import file_stem, folded, natural_order
from tutor.course.marks.counted_answers import CountedAnswers, Deadline, counted_answers, in_order
from tutor.course.model import Override, Submission
from tutor.course.store import Store
from tutor.course.student_ids import IdIndex
from tutor.errors import InputError
from tutor.language import say


class StudentRecord(NamedTuple):
    """A student's record holds all that their marks follow from."""

    sheet: Sheet  # under the student's id, even where it is a lettered paper
    counted: CountedAnswers
    overrides: Mapping[str, Override]
    doubts: int = 0  # submissions that may be theirs, and wait for the teacher

    @property
    def is_absent(self) -> bool:
        return not (self.counted.submitted or self.overrides)


class Snapshot(NamedTuple):
    """A snapshot is the class as the store has it at one moment."""

    students: dict[str, StudentRecord]  # in order of id
    dropped: frozenset[str]
    deadline: Deadline
    submissions: Mapping[str, Sequence[Submission]]  # by student; those of nobody are under ""
    unmatched: Sequence[Submission]  # those of nobody that wait for the teacher


def snapshot(assignment: Assignment, store: Store, student: str | None = None) -> Snapshot:
    """Read the whole class, or only the student whose id the teacher typed."""
    if student is not None and not assignment.lettered:
        student = assignment.sheet(student.strip()).id
    only = None if assignment.lettered else student
    deadline, overrides = Deadline(assignment.settings.due, store.closures()), store.overrides(only)
    submissions: dict[str, list[Submission]] = defaultdict(list)
    for one in store.submissions(only):
        submissions[one.student].append(one)
    unmatched = [one for one in submissions[""] if not one.ruling and not _is_overtaken(one, submissions)]
    ids = [id for id in submissions if id] if assignment.lettered else [only] if only else assignment.sheets
    students, stems = {}, set[str]()
    for id in ids:  # sitters come in order of arrival, so that no file's name changes
        counted = counted_answers(submissions[id], deadline)
        sheet = _paper_sat(assignment, id, counted, stems) if assignment.lettered else assignment.sheets[id]
        doubts = sum(id in one.suspects for one in unmatched)
        students[id] = StudentRecord(sheet, counted, overrides.get(id, {}), doubts)
    asked = students if student is None else [student_named(assignment, students, student)]
    order = sorted(asked, key=natural_order)
    return Snapshot({id: students[id] for id in order}, store.dropped(), deadline, submissions, unmatched)


def _is_overtaken(doubtful: Submission, submissions: Mapping[str, Sequence[Submission]]) -> bool:
    """Return whether its one possible owner has handed in again since, so that it can change no mark."""
    if not doubtful.likely_owner:
        return False
    own = in_order([doubtful, *submissions.get(doubtful.likely_owner, ())])
    earlier, later = own[: own.index(doubtful)], own[own.index(doubtful) + 1 :]
    later = [one for one in later if one.ruling != "refused" and (one.route == "student" or doubtful.answers)]
    # A correction of one cell does not stand in for a whole hand-in that could not be read.
    needed = set(doubtful.answers) or {part for one in earlier for part in one.answers}
    return bool(later) and needed <= {part for one in later for part in one.answers}


def _paper_sat(assignment: Assignment, student: str, counted: CountedAnswers, stems: set[str]) -> Sheet:
    """Return a lettered paper under its sitter's id. Until the paper is known, the first stands in for it."""
    paper = assignment.sheets.get(counted.version) or assignment.first_sheet
    stem = file_stem(student, stems)
    stems.add(folded(stem))
    return paper.model_copy(update={"id": student, "stem": stem})


def student_named(assignment: Assignment, students: Collection[str], typed: str) -> str:
    """Return the id that the teacher means, whatever its case and its leading zeros."""
    if not assignment.lettered:
        return assignment.sheet(typed.strip()).id
    if sitter := IdIndex(students).only(typed.strip()):
        return sitter
    raise InputError(say("classroom.no-such.sitter", folder=assignment.folder, id=typed))
