"""These operations keep a student's drafts and hand-ins, and open, close and release an assignment."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from tutor.course.assignment import Assignment
from tutor.course.marks.counted_answers import in_order
from tutor.course.marks.deadlines import Deadline, Deadlines, WhyWaiting
from tutor.course.model import LONGEST_ANSWER, Route, Submission
from tutor.course.storage.store import Store, reading, writing
from tutor.errors import InputError
from tutor.language import say


@dataclass(frozen=True, slots=True)
class Status:
    """This says how an assignment stands now, for the class or for one student."""

    closed: bool  # by the teacher
    overdue: bool
    released: bool  # the marks and the solutions may be seen
    has_opened: bool
    deadline: Deadline
    extended: Sequence[str]  # the students who may still hand in, even if it is closed or released
    lateness: int | WhyWaiting  # by how many days work would be late now, or else why it would wait
    is_excused: bool

    @property
    def is_open(self) -> bool:
        return self.has_opened and not (self.closed or self.overdue)

    @property
    def penalty(self) -> float:
        """Return the share of its marks that work would lose if it were handed in now."""
        return self.deadline.penalty(self.lateness) if isinstance(self.lateness, int) else 0

    @property
    def is_extended(self) -> bool:
        return self.deadline.extension is not None and self.deadline.due in (None, self.deadline.extension)

    @property
    def stage(self) -> str:
        if self.released or self.closed:
            return "released" if self.released else "closed"
        return "overdue" if self.overdue else "open" if self.has_opened else "unopened"


@dataclass(frozen=True, slots=True)
class Receipt:
    """A receipt says what has become of one of a student's submissions."""

    time: datetime  # in the assignment's zone
    late: bool  # it is kept, but waits for the teacher
    refused: bool = False  # it came late, and the teacher has decided not to count it
    days_late: int = 0  # for which it is penalised
    penalty: float = 0  # the share of its marks that this costs
    is_replaced: bool = False  # by later work that lost no more
    is_accepted: bool = False  # it had to wait, and the teacher has decided to count it in full
    checked: str = ""  # the part, if it was one try at a part
    is_other_route: bool = False  # it should have come by a try at each part
    answers: Mapping[str, str] = field(default_factory=dict, compare=False)


@dataclass(frozen=True, slots=True)
class SavedAnswers:
    """These are the answers that a student's form shows."""

    answers: dict[str, str]  # the draft, laid over what has been handed in, even if late
    is_draft: bool
    receipts: Sequence[Receipt]  # the oldest first

    @property
    def receipt(self) -> Receipt | None:
        return self.receipts[-1] if self.receipts else None


class NewerAnswersError(InputError):
    """A page that is out of date tried to hand in over answers that were typed elsewhere since."""

    def __init__(self, newer: Mapping[str, str]) -> None:
        super().__init__(say("classroom.intake.newer-answers", parts=", ".join(newer)))
        self.newer = newer


def status(assignment: Assignment, student: str = "") -> Status:
    with reading(assignment.folder) as store:
        deadlines, excused, now = Deadlines(assignment, store), store.excused(), time.time()
    own = deadlines.of(student)
    extended = [id for id in deadlines.extended(now) if id in assignment.students and id not in excused]
    switches = (own.is_closed(now), own.has_passed(now), own.is_released(now))
    route: Route = "check" if assignment.is_marked_at_once else "student"
    lateness = own.lateness(Submission(student, {}, "", now, route, after_close=own.is_closed(now)))
    return Status(*switches, has_opened(assignment), own, extended, lateness, student in excused)


def has_opened(assignment: Assignment) -> bool:
    return assignment.opens is None or assignment.opens.timestamp() <= time.time()


def check_opened(assignment: Assignment) -> None:
    """Refuse typed answers before the opening time, and always for an exam."""
    if assignment.is_exam:
        raise InputError(say("scans.on-paper"))
    if assignment.opens and not has_opened(assignment):
        raise InputError(say("course.not-open", time=assignment.time_text(assignment.opens)))


def set_closed(assignment: Assignment, closed: bool) -> None:
    """Close or reopen. Reopening withdraws a release, since nobody may hand in with the key in view."""
    with writing(assignment.folder) as store:
        store.set_switch("closures", closed)
        if not closed:
            store.set_switch("releases", False)


def set_released(assignment: Assignment, released: bool) -> None:
    """Show or hide the marks and the solutions. Releasing also closes."""
    with writing(assignment.folder) as store:
        if released:
            store.set_switch("closures", True)
        store.set_switch("releases", released)


def work_of(assignment: Assignment, student: str) -> SavedAnswers:
    with reading(assignment.folder) as store:
        own, deadline = submissions_of(store, student), Deadlines(assignment, store).of(student)
        answers = _handed_in(assignment, own) | store.draft(student)
    receipts = [
        receipt_for(assignment, one, deadline, own[at + 1 :])
        for at, one in enumerate(own)
        if one.answers and not one.is_a_ruling
    ]
    return SavedAnswers(answers, answers != _handed_in(assignment, own), receipts)


def save_draft(
    assignment: Assignment, student: str, typed: Mapping[str, str], shown: Mapping[str, str] | None = None
) -> dict[str, str]:
    """Save the parts that differ from what the page had `shown`, and return all the current answers.

    A part that was also changed elsewhere keeps that answer, so that the page can ask about it.
    """
    changes = checked_changes(assignment, student, typed, shown)
    with writing(assignment.folder) as store:
        handed_in = _handed_in(assignment, submissions_of(store, student))
        saved = handed_in | store.draft(student)
        answers = saved | changes | newer_answers(changes, shown, saved)
        draft = {part: text for part, text in answers.items() if text != handed_in.get(part)}
        store.set_draft(student, draft)
    return answers


def hand_in(
    assignment: Assignment,
    student: str,
    typed: Mapping[str, str],
    source: str = "serve",
    shown: Mapping[str, str] | None = None,
) -> Receipt:
    """Hand in the whole sheet, and return once it is on disk.

    A part that is still as the page had `shown` it keeps its newest answer. Without `shown`, a part that is
    left out is handed in blank.
    """
    sheet = assignment.sheet(student)
    changes = checked_changes(assignment, sheet.id, dict.fromkeys(assignment.parts, "") | dict(typed), shown)
    with writing(assignment.folder) as store:
        own, deadline = submissions_of(store, sheet.id), Deadlines(assignment, store).of(sheet.id)
        saved = _handed_in(assignment, own) | store.draft(sheet.id)
        if newer := newer_answers(changes, shown, saved):
            raise NewerAnswersError(newer)
        answers = {part: changes.get(part, saved[part]) for part in assignment.parts}
        if not any(map(str.strip, answers.values())):
            raise InputError(say("classroom.intake.nothing"))
        is_closed = store.is_on("closures")
        new = Submission(sheet.id, answers, source, time.time(), version=sheet.version, after_close=is_closed)
        store.set_draft(sheet.id, {})
        if own and _is_repeat(new, own[-1], deadline):
            return receipt_for(assignment, own[-1], deadline)
        store.save([new])
    return receipt_for(assignment, new, deadline)


def newer_answers(
    typed: Mapping[str, str], shown: Mapping[str, str] | None, saved: Mapping[str, str]
) -> dict[str, str]:
    """Return the `saved` answers of the parts that were changed both on a page and elsewhere."""
    if shown is None:
        return {}
    before = {part: shown.get(part, "") for part in typed if typed[part] != shown.get(part, "")}
    return {part: saved[part] for part in before if saved[part] not in (before[part], typed[part], "")}


def checked_changes(
    assignment: Assignment, student: str, typed: Mapping[str, str], shown: Mapping[str, str] | None
) -> dict[str, str]:
    """Return the answers that differ from those `shown`, once it is known that they can be taken."""
    check_opened(assignment)
    sent = (part for part in assignment.parts if part in typed)
    changes = {part: typed[part] for part in sent if shown is None or typed[part] != shown.get(part, "")}
    for part, text in changes.items():
        if len(text) > LONGEST_ANSWER:
            raise InputError(say("classroom.intake.too-long", place=student, part=part, limit=LONGEST_ANSWER))
    return changes


def submissions_of(store: Store, student: str) -> list[Submission]:
    return in_order(one for one in store.submissions(student) if one.student == student)


def _handed_in(assignment: Assignment, submissions: Sequence[Submission]) -> dict[str, str]:
    latest = {part: typed for one in submissions for part, typed in one.answers.items()}
    return {part: latest.get(part, "") for part in assignment.parts}


def _is_repeat(new: Submission, latest: Submission, deadline: Deadline) -> bool:
    """Return whether this is a double click. It is not, if the first has to wait and this one need not."""
    is_better = deadline.settled_days(latest) is None and deadline.settled_days(new) is not None
    return latest.answers == new.answers and not latest.flagged and not is_better


def receipt_for(
    assignment: Assignment, submission: Submission, deadline: Deadline, later: Sequence[Submission] = ()
) -> Receipt:
    when = datetime.fromtimestamp(submission.times[-1] if submission.times else submission.received, UTC)
    days, is_refused = deadline.settled_days(submission), deadline.is_refused(submission)
    standing = (one for one in later if not deadline.is_refused(one))
    no_worse = (one for one in standing if deadline.settled_days(one) in range((days or 0) + 1))
    is_replaced = submission.answers.keys() <= {part for one in no_worse for part in one.answers}
    return Receipt(
        when.astimezone(assignment.zone),
        late=days is None and not is_refused,
        refused=is_refused,
        days_late=days or 0,
        penalty=deadline.penalty(days or 0),
        is_replaced=is_replaced,
        is_accepted=submission.ruling == "accepted" and deadline.questions(submission),
        checked="".join(submission.answers) if submission.route == "check" else "",
        is_other_route=deadline.why_waiting(submission) == "other-route",
        answers=submission.answers,
    )
