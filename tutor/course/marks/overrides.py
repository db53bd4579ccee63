"""This module checks and stores the marks that the teacher sets by hand."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tutor.course.assignment import Assignment
from tutor.course.marks.mark_student import VERDICTS, results_in
from tutor.course.marks.results import PartResult, Result, figure
from tutor.course.marks.review import state_of
from tutor.course.marks.snapshot import snapshot
from tutor.course.model import Override
from tutor.course.store import Store
from tutor.errors import InputError
from tutor.language import say
from tutor.tables.cells import excerpt
from tutor.tables.numbers import read_number

LONGEST_COMMENT = 5000


class NewMark(NamedTuple):
    """This is a mark as the teacher gave it."""

    student: str
    part: str
    mark: str | float | None  # None goes back to the automatic mark
    comment: str | None = None  # None keeps the last one
    seen: str | None = None  # `state_of` the part when the teacher looked at it


def read_mark(written: str, place: str) -> float:
    number = read_number(written.replace(",", ".")) if "%" not in written else None
    if number is None:
        raise InputError(say("classroom.override.not-a-mark", place=place, mark=excerpt(written)))
    return float(number)


def checked_override(
    result: Result, part: PartResult, mark: float, comment: str | None, place: str
) -> Override:
    """Return an override of the present answer, or raise an error that says why there cannot be one."""
    about = {"place": place, "part": part.part}
    if part.dropped:
        raise InputError(say("classroom.override.dropped", **about))
    # Full marks may be typed as they are printed: 0.67 for two thirds.
    if not (math.isfinite(mark) and 0 <= mark <= max(part.out_of, float(figure(part.out_of)))):
        raise InputError(
            say("classroom.override.range", mark=f"{mark:g}", out_of=figure(part.out_of), **about)
        )
    if comment is None:
        comment = part.override.comment if part.override else ""
    if len(comment) > LONGEST_COMMENT:
        raise InputError(say("classroom.override.long-comment", limit=LONGEST_COMMENT, **about))
    return Override(result.id, part.part, mark, comment.encode(errors="replace").decode(), part.typed)


def set_mark(assignment: Assignment, store: Store, new: NewMark) -> Override | None:
    """Store one mark or remove it, unless the answer or its mark has changed since the teacher saw it."""
    held = snapshot(assignment, store, new.student)
    (result,), _ = results_in(assignment, held, store.cached(VERDICTS, next(iter(held.students))))
    number = assignment.part(new.part).number
    part = next(part for part in result.parts if part.part == number)
    override = None
    if new.mark is not None:
        mark = read_mark(new.mark, result.id) if isinstance(new.mark, str) else new.mark
        override = checked_override(result, part, mark, new.comment, result.id)
    is_repeat = override == result.record.overrides.get(number)  # as after a double click
    if new.seen is not None and new.seen != state_of(result, part) and not is_repeat:
        raise InputError(say("classroom.override.changed", id=result.id, part=number))
    if override:
        store.set_overrides([override])
    elif not store.remove_override(result.id, number) and new.seen is None:
        raise InputError(say("classroom.override.none", folder=assignment.folder, id=result.id, part=number))
    return override


def zeros_for_unreadable(results: Sequence[Result]) -> list[Override]:
    """Return an override of 0 for each answer that waits because it cannot be read."""
    return [
        Override(result.id, part.part, 0, "", part.typed)
        for result in results
        for part in result.parts
        if part.concern == "unreadable"
    ]
