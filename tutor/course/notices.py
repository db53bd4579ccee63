"""What a teacher should be told about a class after marking it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from tutor.course.assignment import Assignment
from tutor.course.folder import UNFINISHED
from tutor.course.marks.counted_answers import counted
from tutor.course.marks.entries import Snapshot
from tutor.course.marks.results import Concern, Result, figure
from tutor.course.records import Submission
from tutor.language import say

MOST_NAMED = 100
MOST_REPEATED = 12  # of a list that the review page gives in full


def notice(key: str, students: Sequence[str], most: int = MOST_NAMED) -> Iterator[str]:
    if students:
        named, more = say("classroom.between").join(students[:most]), len(students) - most
        named = say("classroom.and-more", items=named, more=more) if more > 0 else named
        yield say(f"classroom.notices.{key}", count=len(students), students=named)


def with_detail(student: str, detail: str) -> str:
    return say("classroom.notices.detail", id=student, detail=detail)


def changed_marks(changes: Sequence[tuple[str, float | None, float | None]]) -> Iterator[str]:
    return notice("regraded", [with_detail(id, f"{figure(old)} → {figure(new)}") for id, old, new in changes])


def class_notices(assignment: Assignment, held: Snapshot, results: Sequence[Result]) -> Iterator[str]:
    if (assignment.folder / UNFINISHED).exists():
        yield say("classroom.notices.unfinished", folder=assignment.folder)
    in_time = {id: counted(held.submissions.get(id, ()), assignment.settings.due) for id in held.entries}
    repeated = [with_detail(id, own[-1].source) for id, own in in_time.items() if _overlap(own)]
    yield from notice("duplicates", repeated)
    for concern in get_args(Concern):
        parts = {r.id: [part.part for part in r.parts if part.concern == concern] for r in results}
        students = [
            id if concern == "late" else with_detail(id, " ".join(own)) for id, own in parts.items() if own
        ]
        yield from notice(concern, students, MOST_REPEATED)
    absent = [result.id for result in results if result.total is None]
    yield from notice("absent", absent, MOST_NAMED if len(absent) < len(results) else MOST_REPEATED)


def _overlap(submissions: Sequence[Submission]) -> bool:
    """Two tables for different parts are not duplicates."""
    return len(submissions) > 1 and max(Counter(p for one in submissions for p in one.answers).values()) > 1
