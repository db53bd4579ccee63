"""These operations give a student what they may see of their own term."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, TypeAlias

from tutor.api.student import hand_in
from tutor.course.assignment import Assignment, Sheet
from tutor.course.course import Course
from tutor.course.documents import DrawnSheet, solution_documents
from tutor.course.feedback import feedback_document
from tutor.course.marks.mark_student import MarkedWork, mark_student
from tutor.course.marks.results import better
from tutor.course.marks.shared_parts import shared_parts
from tutor.course.marks.term import WAITING, TermCell, released_row
from tutor.course.model import Query, Student
from tutor.course.storage.database import keeping_files_open
from tutor.course.storage.store import reading
from tutor.documents.document import Document, Panel, Paragraph
from tutor.language import phrase
from tutor.practice.held_back import without_parts

# "due": what is handed in now counts, perhaps with a penalty. "over": it would wait for the teacher.
Group: TypeAlias = Literal["due", "over", "released"]


@dataclass(frozen=True, slots=True)
class OwnAssignment:
    """This is how one assignment stands for one student."""

    assignment: Assignment
    status: hand_in.Status
    work: hand_in.SavedAnswers
    cell: TermCell  # it has no result before release
    is_partly_shown: bool = False  # some of its marks are held back, so its total is too
    queries: Sequence[Query] = ()

    @property
    def group(self) -> Group:
        if self.status.released:
            return "released"
        return "due" if isinstance(self.status.lateness, int) else "over"

    @property
    def due(self) -> datetime | None:
        return self.status.deadline.due or self.status.deadline.extension

    @property
    def checked(self) -> int:
        """Return how many parts have been tried, in homework that is marked at once."""
        return len({receipt.checked for receipt in self.work.receipts} - {""})

    @property
    def state(self) -> str:
        """Return what has become of the student's work, as a key under `web.term.states`."""
        receipt, is_draft = self.work.receipt, self.work.is_draft
        if self.status.is_excused:
            return "excused"
        if self.is_partly_shown:
            return "partly-shown"
        if self.cell.stage in WAITING or (receipt and receipt.late and not self.status.released):
            return "waits"
        if self.cell.marks is not None:
            return "marked"
        if receipt is None:
            return "missed" if self.group != "due" else "draft" if is_draft else "new"
        if receipt.refused or receipt.penalty:
            return "refused" if receipt.refused else "penalised"
        return "checked" if self.checked else "changed" if is_draft else "handed-in"


@dataclass(frozen=True, slots=True)
class OwnTerm:
    assignments: Sequence[OwnAssignment]  # by the student's own due times
    total: float | None  # a percentage, of released work only
    is_waiting: bool  # the total waits for the teacher


def is_shown(assignment: Assignment, student: str, status: hand_in.Status) -> bool:
    """Return whether a student's link shows anything of an assignment. An exam is sat on paper."""
    has_sheet = assignment.lettered or student in assignment.sheets
    return has_sheet and status.has_opened and (status.released or not assignment.is_exam)


@keeping_files_open()
def own_term(course: Course, student: Student) -> OwnTerm:
    """Return all that a student's home page shows."""
    ids = {name: one.id_of(student) for name, one in course.assignments.items()}
    statuses = {name: hand_in.status(one, ids[name]) for name, one in course.assignments.items()}
    shown = {
        name: one for name, one in course.assignments.items() if is_shown(one, ids[name], statuses[name])
    }
    # From a total, the marks that are held back could be worked out by subtraction.
    withheld = [name for name, one in shown.items() if hidden_parts(one, ids[name], statuses[name])]
    row = released_row(course, student, withheld)
    own = [
        OwnAssignment(
            one,
            statuses[name],
            hand_in.work_of(one, ids[name]),
            row.cells[name],
            name in withheld,
            _queries(one, ids[name], statuses[name]),
        )
        for name, one in shown.items()
    ]
    own.sort(key=lambda one: (one.due is None, one.due and one.due.timestamp()))
    return OwnTerm(own, row.total, bool(row.pending))


def _queries(assignment: Assignment, student: str, status: hand_in.Status) -> list[Query]:
    if not status.released:
        return []
    with reading(assignment.folder) as store:
        return store.queries(student)


def hidden_parts(assignment: Assignment, student: str, status: hand_in.Status) -> list[str]:
    """Return the parts of released work whose marks are held back, because a classmate may still hand in."""
    if not (status.released and status.extended):
        return []
    whole, waiting = assignment.whole, status.extended
    sheet = whole.first_sheet if whole.lettered else whole.sheets[student]
    return whole.memory.get(("hidden", sheet.id), waiting, lambda: shared_parts(whole, sheet, waiting))


def own_marks(assignment: Assignment, student: str, status: hand_in.Status) -> MarkedWork:
    """Return a student's marks, such that none that is held back can be worked out from the rest."""
    marked, hidden = mark_student(assignment, student), hidden_parts(assignment, student, status)
    if not hidden:
        return marked
    # Which of two hand-ins counts would tell which has the better answer to a hidden part.
    counted = better([one.without(hidden) for one in marked.choices]).counted
    result = next(one for one in marked.choices if one.counted is counted)
    questions = {assignment.parts[number].question for number in hidden}
    for part in result.parts:
        # The comment on a mark from a table may give the total of its whole question.
        if part.override and part.override.origin and assignment.parts[part.part].question in questions:
            part.override = replace(part.override, comment="")
    return replace(marked, result=result)


def own_feedback(marked: MarkedWork, status: hand_in.Status) -> Document:
    """Return released feedback, without whatever would help those who may still hand in."""
    hidden = hidden_parts(marked.assignment, marked.result.id, status)
    return feedback_document(marked.assignment, marked.result, marked.variants, hidden)


def own_solution(assignment: Assignment, sheet: Sheet, status: hand_in.Status) -> Document:
    """Return the released solution, without whatever would help those who may still hand in."""
    hidden = [assignment.parts[number] for number in shared_parts(assignment, sheet, status.extended)]
    variants = [
        without_parts(variant, (part.letter for part in hidden if part.question == at))
        for at, variant in enumerate(assignment.variants(sheet))
    ]
    (page,) = solution_documents(assignment, [DrawnSheet(sheet, variants)])
    if not hidden:
        return page
    note = phrase("classroom.feedback.shared", assignment.language, parts=", ".join(p.number for p in hidden))
    worked = (section for section, variant in zip(page.blocks, variants, strict=True) if variant.specs)
    return replace(page, blocks=(Panel("waiting", (), (Paragraph(note),)), *worked))
