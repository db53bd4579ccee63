"""This module works out each student's deadline, and whether work was in time, loses marks or must wait."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal, TypeAlias

from tutor.course.assignment import Assignment
from tutor.course.model import Extension, Submission
from tutor.course.settings import placed
from tutor.course.storage.store import Store
from tutor.tables.dates import Readings

WhyWaiting: TypeAlias = Literal["late", "no-time", "after-until", "saw-solution", "other-route"]
Periods: TypeAlias = Sequence[tuple[float, float]]


def _is_after(time: float, limit: datetime | None) -> bool:
    """Return whether a time is after the whole of the limit's minute."""
    return limit is not None and time // 60 > limit.timestamp() // 60


def readings_of(submissions: Iterable[Submission]) -> Sequence[int]:
    """Return the ways in which the times of these submissions can be read."""
    return range(len(Readings._fields)) if any(one.has_doubtful_time for one in submissions) else [0]


@dataclass(frozen=True, slots=True)
class Deadline:
    """A deadline holds all that decides whether one student's work is in time."""

    due: datetime | None  # like every time here, by the course's clock
    until: datetime | None = None
    daily_penalty: float | None = None  # None if late work waits for the teacher
    closures: Periods = ()
    releases: Periods = ()
    takes_only_checks: bool = False
    extension: datetime | None = None
    saw_solution: float = math.inf  # the first moment at which the student could have

    def has_passed(self, time: float) -> bool:
        return _is_after(time, self.due)

    def is_extended(self, time: float) -> bool:
        """Return whether the student's extension is running. Closing and releasing then pass them by."""
        return self.extension is not None and not _is_after(time, self.extension)

    def is_closed(self, time: float) -> bool:
        return any(start <= time < end for start, end in self.closures) and not self.is_extended(time)

    def is_released(self, time: float) -> bool:
        return any(start <= time < end for start, end in self.releases) and not self.is_extended(time)

    def days_late(self, time: float) -> int:
        """Return how many days have begun since the due minute. A day with a change of clocks is one day."""
        if self.due is None or not self.has_passed(time):
            return 0
        minute = datetime.fromtimestamp(time // 60 * 60, self.due.tzinfo)
        return max(1, math.ceil((minute - self.due.replace(second=0)) / timedelta(days=1)))

    def late_by(self, submission: Submission) -> float:
        """Return the seconds from the due time, or an earlier closing, to the work. 0 means not known."""
        if submission.has_doubtful_time or (submission.origin and not submission.times):
            return 0
        time = submission.times[0] if submission.times else submission.received
        ends = [start for start, end in self.closures if start <= time < end and not self.extension]
        ends += [self.due.timestamp() // 60 * 60] if self.due and self.has_passed(time) else []
        return time - min(ends, default=time)

    def penalty(self, days: int) -> float:
        """Return the share of the marks earned that is lost."""
        return min(1, round(days * (self.daily_penalty or 0), 9))

    def lateness(self, submission: Submission, reading: int = 0) -> int | WhyWaiting:
        """Return by how many days work is late, or else why it must wait, by one reading of its time."""
        if submission.route in ("decision", "scan"):
            return 0
        if self.takes_only_checks and submission.route != "check":
            return "other-route"
        if submission.route == "paper":
            return 0
        time = submission.times[reading] if submission.times else submission.received
        arrived = min(time, submission.received)
        has_trusted_time = bool(submission.times) or not submission.origin
        why: WhyWaiting = "late" if has_trusted_time else "no-time"
        if self.is_extended(time):
            return "saw-solution" if arrived > self.saw_solution else 0
        if submission.after_close or (submission.times and self.is_closed(arrived)):
            return why
        if arrived > self.saw_solution:
            return "saw-solution"
        if submission.route == "table" or not self.has_passed(time):
            return 0
        if self.daily_penalty is None or not has_trusted_time:
            return why
        return "after-until" if _is_after(time, self.until) else self.days_late(time)

    def _outcomes(self, submission: Submission) -> set[int | WhyWaiting]:
        return {self.lateness(submission, reading) for reading in readings_of([submission])}

    def settled_days(self, submission: Submission) -> int | None:
        """Return the days for which work is penalised, or None if it waits. Accepted work counts in full."""
        if submission.ruling == "accepted":
            return 0
        days, *others = self._outcomes(submission)
        return days if isinstance(days, int) and not others else None

    def why_waiting(self, submission: Submission) -> WhyWaiting | None:
        """Return why work must wait however its time is read, or None if that depends on the reading."""
        outcomes = self._outcomes(submission)
        reasons = sorted(outcome for outcome in outcomes if isinstance(outcome, str))
        return reasons[0] if len(reasons) == len(outcomes) else None

    def questions(self, submission: Submission) -> bool:
        """Return whether the time of this work could be a reason not to count it."""
        return self._outcomes(submission) != {0} or submission.has_doubtful_time

    def is_refused(self, submission: Submission) -> bool:
        """Return whether a refusal stands. It lapses if the due time is moved past the work."""
        return submission.ruling == "refused" and self.questions(submission)


class Deadlines:
    """This holds the class's deadline, and gives each student's. It follows the settings as they stand."""

    def __init__(self, assignment: Assignment, store: Store) -> None:
        late, releases = assignment.settings.late, store.periods("releases")
        self._zone = assignment.zone
        self.of_class = Deadline(
            assignment.due,
            assignment.until,
            late.penalty if late else None,
            store.periods("closures"),
            releases,
            assignment.is_marked_at_once,
            saw_solution=min((start for start, _ in releases), default=math.inf),
        )
        self._extensions: dict[str, list[Extension]] = defaultdict(list)
        for extension in store.extensions():
            self._extensions[extension.student].append(extension)

    def of(self, student: str) -> Deadline:
        """Return a student's deadline. It is the later of the class's and their extension."""
        if student not in self._extensions:
            return self.of_class
        history = self._extensions[student]
        deadline = replace(self.of_class, saw_solution=self._first_sight(history))
        if history[-1].due is None:
            return deadline
        extension, due, until = placed(history[-1].due, self._zone), deadline.due, deadline.until
        if due and extension > due:
            # A day alone ends at second 59, but a deadline counts in whole minutes.
            due, until = extension, until and until + (extension.replace(second=0) - due.replace(second=0))
        return replace(deadline, due=due, until=until, extension=extension)

    def extended(self, time: float) -> list[str]:
        """Return the students whose extensions are running."""
        return [student for student in self._extensions if self.of(student).is_extended(time)]

    def _first_sight(self, history: Sequence[Extension]) -> float:
        """Return the first moment at which the work was released and no extension was running."""
        starts, ends = [0.0], [*(extension.granted for extension in history), math.inf]
        for _, granted, due in history:
            starts.append(max(granted, placed(due, self._zone).timestamp() // 60 * 60 + 60 if due else 0))
        moments = [
            max(start, released)
            for start, end in zip(starts, ends, strict=True)
            for released, hidden in self.of_class.releases
            if max(start, released) < min(end, hidden)
        ]
        return min(moments, default=math.inf)
