"""Which of a student's answers count: for each part, the latest that was in time or accepted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from tutor.course.records import Submission


@dataclass(slots=True)
class Standing:
    submitted: bool = False
    answers: dict[str, str] = field(default_factory=dict)
    flagged: dict[str, str] = field(default_factory=dict)  # part: what a spreadsheet did to its cell
    late: dict[str, str] = field(default_factory=dict)  # answers that would count if they were accepted
    version: str = ""

    def shown(self, part: str) -> str:
        """The answer that the teacher sees: the one that counts, or failing that a late one."""
        typed = self.answers.get(part, "")
        return typed if typed.strip() else self.late.get(part, typed)


def is_late(submission: Submission, due: datetime | None) -> bool:
    return submission.after_close or (due is not None and submission.time > due.timestamp())


def in_order(submissions: Iterable[Submission]) -> list[Submission]:
    """Earliest first; between equal times, the order of arrival."""
    return sorted(submissions, key=lambda submission: (submission.time, submission.number))


def counted(submissions: Iterable[Submission], due: datetime | None) -> list[Submission]:
    return [one for one in in_order(submissions) if one.ruling == "accepted" or not is_late(one, due)]


def standing_of(submissions: Sequence[Submission], due: datetime | None) -> Standing:
    """One student's."""
    ordered = in_order(submissions)
    possible = [one for one in ordered if one.ruling != "refused" or not is_late(one, due)]
    standing, if_accepted = _laid_over(counted(ordered, due)), _laid_over(possible)
    standing.submitted = bool(submissions)
    standing.version = standing.version or (ordered[-1].version if ordered else "")
    for part, typed in if_accepted.answers.items():
        if typed.strip() != standing.answers.get(part, "").strip():
            standing.late[part] = typed
    return standing


def _laid_over(submissions: Iterable[Submission]) -> Standing:
    standing = Standing()
    for submission in submissions:
        standing.answers.update(submission.answers)
        kept = {part: cause for part, cause in standing.flagged.items() if part not in submission.answers}
        standing.flagged = {**kept, **submission.flagged}
        standing.version = submission.version or standing.version
    return standing
