"""What a student does with an assignment, and the switches that govern it. Nothing here marks anything."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from tutor.course import records
from tutor.course.assignment import Assignment
from tutor.course.marks.counted_answers import in_order, is_late
from tutor.course.records import Submission
from tutor.course.submissions.read_files import within_limit
from tutor.errors import InputError
from tutor.language import say


@dataclass(frozen=True, slots=True)
class Status:
    closed: bool  # by the teacher
    overdue: bool
    released: bool  # students may see their marks and the solutions

    @property
    def is_open(self) -> bool:
        return not (self.closed or self.overdue)


@dataclass(frozen=True, slots=True)
class Receipt:
    time: datetime
    late: bool  # it is kept, but waits for the teacher


@dataclass(frozen=True, slots=True)
class Work:
    answers: dict[str, str]  # the draft if there is one, or else the latest handed in, even if late
    is_draft: bool
    receipt: Receipt | None  # for the latest submission


def status(assignment: Assignment) -> Status:
    due = assignment.settings.due
    with records.reading(assignment.folder) as held:
        return Status(held.flag("closed"), bool(due and time.time() > due.timestamp()), held.flag("released"))


def set_closed(assignment: Assignment, closed: bool) -> None:
    with records.writing(assignment.folder) as held:
        held.set_flag("closed", closed)
        if not closed:
            held.set_flag("released", False)


def set_released(assignment: Assignment, released: bool) -> None:
    """Releasing also closes, and reopening withdraws it: nobody may hand in with the key in view."""
    with records.writing(assignment.folder) as held:
        held.set_flag("released", released)
        if released:
            held.set_flag("closed", True)


def tokens(assignment: Assignment, names: Iterable[str]) -> dict[str, str]:
    """An unguessable token for each name, the same every time, and unrelated to the seed."""
    with records.writing(assignment.folder) as held:
        return {name: held.secret(name) for name in names}


def hand_in(
    assignment: Assignment, student: str, answers: Mapping[str, str], source: str = "serve"
) -> Receipt:
    """Returns once the answers are on disk. A part that is left out is handed in blank."""
    sheet = assignment.sheet(student)
    student, typed = sheet.id, _for_sheet(assignment, student, answers)
    if not any(map(str.strip, typed.values())):
        raise InputError(say("classroom.intake.nothing"))
    with records.writing(assignment.folder) as held:
        new = Submission(
            student, typed, source, time.time(), version=sheet.version, after_close=held.flag("closed")
        )
        latest = in_order(held.submissions(student).get(student, []))[-1:]
        held.set_draft(student, None)
        if latest and _is_repeat(new, latest[0], assignment):
            return _receipt(latest[0], assignment)
        held.add([new])
    return _receipt(new, assignment)


def _is_repeat(new: Submission, latest: Submission, assignment: Assignment) -> bool:
    """A double click, unless the first came late and this one is in time."""
    is_better = _receipt(latest, assignment).late and not _receipt(new, assignment).late
    return latest.answers == new.answers and not latest.flagged and not is_better


def _receipt(submission: Submission, assignment: Assignment) -> Receipt:
    late = is_late(submission, assignment.settings.due) and submission.ruling != "accepted"
    return Receipt(datetime.fromtimestamp(submission.time, UTC).astimezone(), late)


def save_draft(assignment: Assignment, student: str, answers: Mapping[str, str]) -> None:
    typed = _for_sheet(assignment, student, answers)
    with records.writing(assignment.folder) as held:
        held.set_draft(student, typed)


def work_of(assignment: Assignment, student: str) -> Work:
    """What to show in the student's form."""
    with records.reading(assignment.folder) as held:
        draft, submissions = held.draft(student), in_order(held.submissions(student).get(student, []))
    handed_in = {part: typed for one in submissions for part, typed in one.answers.items()}
    receipt = _receipt(submissions[-1], assignment) if submissions else None
    return Work(handed_in if draft is None else draft, draft not in (None, handed_in), receipt)


def _for_sheet(assignment: Assignment, student: str, answers: Mapping[str, str]) -> dict[str, str]:
    return within_limit(
        {part: answers.get(part, "") for part in assignment.items}, assignment.sheet(student).id
    )
