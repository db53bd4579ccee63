"""This module words the notices that name a list of students."""

from collections.abc import Sequence

from tutor.language import say

MOST_NAMED = 100
MOST_REPEATED = 12  # of a list that the review page gives in full


def notices_naming(key: str, students: Sequence[str], most: int = MOST_NAMED) -> list[str]:
    """Return one notice about these students, or none if there are none."""
    if not students:
        return []
    named, more = say("classroom.between").join(students[:most]), len(students) - most
    if more > 0:
        named = say("classroom.and-more", items=named, more=more)
    return [say(f"classroom.notices.{key}", count=len(students), students=named)]


def with_detail(student: str, detail: str) -> str:
    return say("classroom.notices.detail", id=student, detail=detail)
