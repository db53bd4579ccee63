"""This module decides which of a student's answers can count: for each part, the latest."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from tutor.course.marks.deadlines import Deadline, readings_of
from tutor.course.model import UNKNOWN_PAPER, Submission
from tutor.scans.seen import ScannedBox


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
    why_waiting: Literal["late", "time", "route"] = "late"
    days_late: int = 0  # for which these answers are penalised
    refused: dict[str, str] = field(default_factory=dict)  # the answers that the teacher set aside
    has_scans: bool = False  # so a part with no answer is on a page that is missing
    scans: dict[str, Submission] = field(default_factory=dict)  # the page of each part that was scanned

    def box(self, part: str) -> ScannedBox | None:
        """Return the box that a part's answer was written in, if it came in a scan."""
        page = self.scans[part].page if part in self.scans else None
        return page.boxes[part] if page else None

    def shown(self, part: str) -> str:
        """Return the answer that the teacher sees: the one that counts, or else a late one."""
        typed = self.answers.get(part, "")
        return typed if typed.strip() else self.late.get(part, typed)


def in_order(submissions: Iterable[Submission], reading: int = -1) -> list[Submission]:
    """Sort submissions by when the work was done, and then by arrival."""

    def when(one: Submission) -> tuple[float, float, int]:
        if not one.times:
            return one.received, one.received, one.number
        time = max(one.times) if one.ruling == "accepted" else one.times[reading]
        return min(time, one.received), time, one.number  # no work is done after it has been taken in

    return sorted(submissions, key=when)


def counted_answers(
    submissions: Sequence[Submission], deadline: Deadline, dropped: Collection[str]
) -> list[CountedAnswers]:
    """Return what can count among one student's submissions. The best total decides between them.

    These are the last answers in time, and then the last answers of all, if those are others and penalised.
    Between them are the answers of an earlier day, if only dropped parts were changed after it.
    """
    standing = [one for one in submissions if not deadline.is_refused(one)]
    days = {one.number: deadline.settled_days(one) for one in standing}
    usable = [one for one in standing if days[one.number] is not None]
    readings = readings_of(usable)
    if readings[1:] and len({tuple(_laid_over(usable, reading).items()) for reading in readings}) > 1:
        # Which answer is the latest depends on how the times are read.
        usable = [one for one in usable if one.ruling or not one.has_doubtful_time]
    in_time = [one for one in usable if not days[one.number]]
    choices = [_counted(in_time, submissions)]
    if len(in_time) < len(usable):
        penalised = _counted(usable, submissions)
        penalised.days_late = _days_needed(usable, deadline)
        if not in_time or _differing(penalised.answers, choices[0].answers):
            choices = [*choices, penalised] if in_time else [penalised]
            # The last answers stay a choice, since another part may follow through from a dropped one.
            if 0 < (needed := _days_needed(usable, deadline, dropped)) < penalised.days_late:
                earlier = _counted([one for one in usable if (days[one.number] or 0) <= needed], submissions)
                choices.insert(-1, replace(earlier, days_late=needed))
    waiting, late = [one for one in standing if one not in usable], dict[str, str]()
    for reading in readings_of(standing) if waiting else ():
        late |= _differing(_laid_over(standing, reading), choices[-1].answers)
    reasons = set(map(deadline.why_waiting, waiting))
    for counted in choices:
        counted.late, counted.waiting = late, in_order(waiting) if late else []
        counted.why_waiting = "route" if reasons == {"other-route"} else "time" if None in reasons else "late"
        if len(standing) < len(submissions):
            counted.refused = _differing(_laid_over(submissions), _laid_over(standing))
    return choices


def _counted(chosen: Sequence[Submission], every: Sequence[Submission]) -> CountedAnswers:
    counted = CountedAnswers(bool(every), _laid_over(chosen))
    for one in in_order(chosen):
        kept = {part: why for part, why in counted.flagged.items() if part not in one.answers}
        counted.flagged = kept | dict(one.flagged)
        counted.has_scans |= bool(one.page)
        if counted.has_scans:
            counted.scans = {part: page for part, page in counted.scans.items() if part not in one.answers}
            counted.scans |= dict.fromkeys(one.page.boxes if one.page else (), one)
    for one in in_order(chosen or every):
        if one.page and one.version == UNKNOWN_PAPER and counted.version:
            continue  # its codes were lost, but the student's other page has the letter
        if one.route == "decision" or one.version not in ("", counted.version):
            counted.version, counted.is_version_confirmed = one.version, one.route == "decision"
    return counted


def _days_needed(submissions: Sequence[Submission], deadline: Deadline, ignored: Collection[str] = ()) -> int:
    """Return how late the last answers were complete. Handing the same ones in again costs nothing more."""
    answers: dict[str, str] = {}
    days: dict[str, int] = {}
    for one in in_order(submissions):
        late = deadline.settled_days(one) or 0
        for part, typed in one.answers.items():
            is_same = typed.strip() == answers.get(part, "").strip()
            answers[part], days[part] = typed, min(late, days.get(part, 0)) if is_same else late
    return max((days[part] for part in days if part not in ignored), default=0)


def _laid_over(submissions: Iterable[Submission], reading: int = -1) -> dict[str, str]:
    latest = {part: typed for one in in_order(submissions, reading) for part, typed in one.answers.items()}
    return dict(sorted(latest.items()))


def _differing(answers: dict[str, str], others: dict[str, str]) -> dict[str, str]:
    return {part: typed for part, typed in answers.items() if typed.strip() != others.get(part, "").strip()}
