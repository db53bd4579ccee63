"""This module decides which of a student's answers count: for each part, the latest that was in time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from tutor.course.model import Submission
from tutor.tables.dates import Readings


@dataclass(frozen=True, slots=True)
class Deadline:
    """A deadline holds the due time, and the periods in which the teacher had closed the assignment."""

    due: datetime | None
    closures: Sequence[tuple[float, float]] = ()

    def has_passed(self, time: float) -> bool:
        """Return whether a time is after the whole of the due minute."""
        return self.due is not None and time // 60 > self.due.timestamp() // 60

    def is_late(self, submission: Submission, reading: int) -> bool:
        """Return whether the student did this work too late, by one reading of its time."""
        if submission.after_close:
            return True
        if submission.route not in ("student", "unknown"):
            return False
        if not submission.times:
            return self.has_passed(submission.received)
        time = submission.times[reading]
        was_closed = any(start < min(time, submission.received) < end for start, end in self.closures)
        return was_closed or self.has_passed(time)

    def may_be_late(self, submission: Submission) -> bool:
        return any(self.is_late(submission, reading) for reading in _readings_of([submission]))

    def questions(self, submission: Submission) -> bool:
        """Return whether the time of this work could be a reason not to count it."""
        return self.may_be_late(submission) or submission.has_doubtful_time

    def is_refused(self, submission: Submission) -> bool:
        """Return whether a refusal stands. It lapses if the due time is moved past the work."""
        return submission.ruling == "refused" and self.questions(submission)

    def is_surely_late(self, submission: Submission) -> bool:
        return all(self.is_late(submission, reading) for reading in _readings_of([submission]))


@dataclass(slots=True)
class CountedAnswers:
    """This holds the answers that count for one student, and those that wait for the teacher."""

    submitted: bool = False
    answers: dict[str, str] = field(default_factory=dict)
    flagged: dict[str, str] = field(default_factory=dict)  # a part, and why it needs a person
    version: str = ""
    is_version_confirmed: bool = False
    waiting: list[Submission] = field(default_factory=list)  # late, or with a doubtful time
    late: dict[str, str] = field(default_factory=dict)  # the answers that would count if those were accepted
    is_time_doubtful: bool = False
    refused: dict[str, str] = field(default_factory=dict)  # the answers that the teacher set aside

    def shown(self, part: str) -> str:
        """Return the answer that the teacher sees: the one that counts, or else a late one."""
        typed = self.answers.get(part, "")
        return typed if typed.strip() else self.late.get(part, typed)


def _readings_of(submissions: Iterable[Submission]) -> Sequence[int]:
    return range(len(Readings._fields)) if any(one.has_doubtful_time for one in submissions) else [0]


def in_order(submissions: Iterable[Submission], reading: int = -1) -> list[Submission]:
    """Sort submissions by when the work was done, and then by arrival."""

    def when(one: Submission) -> tuple[float, float, int]:
        if not one.times:
            return one.received, one.received, one.number
        time = max(one.times) if one.ruling == "accepted" else one.times[reading]
        return min(time, one.received), time, one.number  # no work is done after it has been taken in

    return sorted(submissions, key=when)


def counted_answers(submissions: Sequence[Submission], deadline: Deadline) -> CountedAnswers:
    """Work out what counts among the submissions of one student."""
    standing = [one for one in submissions if not deadline.is_refused(one)]
    waiting = [one for one in standing if not one.ruling and deadline.may_be_late(one)]
    in_time = [one for one in standing if one not in waiting]
    if len({tuple(_laid_over(in_time, reading).items()) for reading in _readings_of(in_time)}) > 1:
        # Which answer is the latest depends on how the times are read.
        waiting += [one for one in in_time if not one.ruling and one.has_doubtful_time]
        in_time = [one for one in standing if one not in waiting]
    counted = CountedAnswers(bool(submissions), _laid_over(in_time))
    for one in in_order(in_time):
        kept = {part: why for part, why in counted.flagged.items() if part not in one.answers}
        counted.flagged = kept | dict(one.flagged)
    for one in in_order(in_time or submissions):
        if one.route == "decision" or one.version not in ("", counted.version):
            counted.version, counted.is_version_confirmed = one.version, one.route == "decision"
    if waiting:
        for reading in _readings_of(standing):
            counted.late |= _differing(_laid_over(standing, reading), counted.answers)
        counted.waiting = in_order(waiting) if counted.late else []
        counted.is_time_doubtful = not all(map(deadline.is_surely_late, waiting))
    if len(standing) < len(submissions):
        counted.refused = _differing(_laid_over(submissions), _laid_over(standing))
    return counted


def _laid_over(submissions: Iterable[Submission], reading: int = -1) -> dict[str, str]:
    latest = {part: typed for one in in_order(submissions, reading) for part, typed in one.answers.items()}
    return dict(sorted(latest.items()))


def _differing(answers: dict[str, str], others: dict[str, str]) -> dict[str, str]:
    return {part: typed for part, typed in answers.items() if typed.strip() != others.get(part, "").strip()}
