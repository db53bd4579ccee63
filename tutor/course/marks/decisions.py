"""The teacher's decisions. Each is on disk when it returns; `grading.publish` then updates `graded/`."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.course import records
from tutor.course.assignment import Assignment
from tutor.course.marks.counted_answers import is_late
from tutor.course.marks.entries import snapshot, student_named, students_of
from tutor.course.marks.results import figure
from tutor.course.notices import notice
from tutor.course.records import Override, Ruling
from tutor.errors import InputError
from tutor.language import say

LONGEST_COMMENT = 5000


def override(
    assignment: Assignment,
    student: str,
    part: str,
    mark: float,
    comment: str | None = None,
    typed: str | None = None,
) -> Override:
    """`typed` is the answer that the teacher saw, by default the present one. No `comment` keeps the last."""
    student, number = student_named(assignment, student), assignment.item(part).number
    held = snapshot(assignment, student)
    entry = held.entries[student]
    if typed is None:
        typed = entry.standing.shown(number)
    if comment is None:
        earlier = entry.overrides.get(number)
        comment = earlier.comment if earlier and earlier.typed == typed else ""
    decided = Override(student, number, mark, comment.encode(errors="replace").decode(), typed)
    check_override(assignment, decided, held.dropped, str(assignment.folder))
    store_overrides(assignment, [decided])
    return decided


def check_override(assignment: Assignment, decided: Override, dropped: frozenset[str], place: str) -> None:
    about, out_of = {"place": place, "part": decided.part}, assignment.items[decided.part].marks
    if decided.part in dropped:
        raise InputError(say("classroom.override.dropped", **about))
    # Full marks may be typed as they are printed: 0.67 for two thirds.
    if not (math.isfinite(decided.mark) and 0 <= decided.mark <= max(out_of, float(figure(out_of)))):
        raise InputError(
            say("classroom.override.range", mark=f"{decided.mark:g}", out_of=figure(out_of), **about)
        )
    if len(decided.comment) > LONGEST_COMMENT:
        raise InputError(say("classroom.override.long-comment", limit=LONGEST_COMMENT, **about))


def store_overrides(assignment: Assignment, overrides: Iterable[Override]) -> None:
    with records.writing(assignment.folder) as held:
        held.set_overrides(overrides)


def remove_override(assignment: Assignment, student: str, part: str) -> None:
    student, number = student_named(assignment, student), assignment.item(part).number
    with records.writing(assignment.folder) as held:
        if not held.remove_override(student, number):
            raise InputError(
                say("classroom.override.none", folder=assignment.folder, id=student, part=number)
            )


def set_dropped(assignment: Assignment, parts: Sequence[str], dropped: bool = True) -> list[str]:
    """The parts as they are numbered. Answers and overrides are kept, so this can be undone."""
    numbers = [assignment.item(part).number for part in parts]
    with records.writing(assignment.folder) as held:
        for number in numbers:
            held.set_dropped(number, dropped)
    return numbers


class LateRuling(NamedTuple):
    accept: Sequence[str] = ()  # students, even if they were ruled on before
    refuse: Sequence[str] = ()
    others: Ruling = ""  # for every other late submission that is waiting


def rule_on_late(assignment: Assignment, ruling: LateRuling) -> list[str]:
    """Returns notices of whom it touched."""
    if not any(ruling):
        return []
    known = students_of(assignment)
    named: dict[str, Ruling] = {student_named(assignment, id, known): "accepted" for id in ruling.accept}
    named |= {student_named(assignment, id, known): "refused" for id in ruling.refuse}
    touched: dict[Ruling, list[str]] = {"accepted": [], "refused": [], "": []}
    with records.writing(assignment.folder) as held:
        for student, own in held.submissions().items():
            late = [one for one in own if is_late(one, assignment.settings.due)]
            ruled = late if student in named else [one for one in late if not one.ruling]
            held.rule(ruled, decision := named.get(student, ruling.others))
            touched[decision] += [student] * bool(ruled)
    not_late = [id for id, decision in named.items() if id not in touched[decision]]
    return [
        *notice("accepted", touched["accepted"]),
        *notice("refused", touched["refused"]),
        *notice("not-late", not_late),
    ]
