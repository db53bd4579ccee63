"""This module defines the result of a part and of a student, from which every output is made."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from tutor.course.marks.counted_answers import CountedAnswers
from tutor.course.marks.snapshot import StudentRecord
from tutor.course.model import Override
from tutor.marking.verdicts import Mark
from tutor.maths.rounding import short_text

Concern: TypeAlias = Literal[
    "late", "time", "route", "paper", "changed", "flagged", "written", "unreadable", "doubtful"
]
# How a part of a scanned paper was read. "value-unsure": its mark is safe, but its digits are not.
# "dependent": its mark rests on a doubtful answer. "by-hand": it is a tree or prose.
ScanState: TypeAlias = Literal["", "sure", "value-unsure", "doubtful", "dependent", "missing", "by-hand"]

UNCOUNTED = ("late", "time", "route")  # the concerns of an answer that counts only if it is accepted


@dataclass(slots=True)
class PartResult:
    """A part's result is the marker's verdict, with lateness and the teacher's decisions laid over it."""

    part: str
    out_of: float
    verdict: str = "blank"
    mark: float | None = 0  # None while it waits, and for a student who handed in nothing
    mistakes: list[str] = field(default_factory=list)
    value: float | None = None  # a wrong number, and the key, both to the precision asked
    key_value: float | None = None
    judgements: Sequence[tuple[int, bool]] = ()  # see `Part.judgements`
    scan_state: ScanState = ""
    read_as: str = ""  # if it has a `scan_state`
    working: Mark | None = None  # for feedback; a result that was remembered has none
    typed: str = ""
    concern: Concern | None = None  # why it waits for the teacher
    detail: str = ""  # the late answer, the answer that was overridden, or why the cell was flagged
    override: Override | None = None  # if one applies
    automatic_mark: float | None = None
    dropped: bool = False

    def remembered(self) -> list[Any]:
        """Return the marker's verdict as plain data, in the order of the fields from `verdict` on."""
        scanned = [self.scan_state, self.read_as] if self.scan_state else []
        return [self.verdict, self.mark, self.mistakes, self.value, self.key_value, self.judgements, *scanned]

    def wait(self, concern: Concern, detail: str = "") -> None:
        self.verdict, self.mark, self.concern, self.detail = "pending", None, concern, detail

    def as_json(self) -> dict[str, Any]:
        return {
            "part": self.part,
            "typed": self.typed,
            "verdict": self.verdict,
            "mark": self.mark,
            "out_of": self.out_of,
            "mistakes": self.mistakes,
            "review": self.concern,
            "overridden": self.override is not None,
            "comment": self.override.comment if self.override else "",
            "dropped": self.dropped,
        }


@dataclass(slots=True)
class Result:
    """A student's result holds that of every part."""

    record: StudentRecord
    counted: CountedAnswers
    parts: list[PartResult]

    @property
    def id(self) -> str:
        return self.record.sheet.id

    @property
    def name(self) -> str:
        return self.record.sheet.name

    @property
    def version(self) -> str:
        return self.counted.version

    @property
    def submitted(self) -> bool:
        return self.counted.submitted or bool(self.record.doubts)

    @property
    def earned(self) -> float:
        """Return the sum of the parts' marks, before any penalty."""
        return _sum([part.mark or 0 for part in self.parts])

    @property
    def penalty_share(self) -> float:
        return self.record.deadline.penalty(self.counted.days_late)

    @property
    def penalty(self) -> float:
        """Return the marks that are taken off for lateness."""
        return round(self.earned * self.penalty_share, 6) if self.counted.days_late else 0

    @property
    def total(self) -> float | None:
        """Return None for an absent student, unless the teacher has marked work that came some other way."""
        if self.counted.submitted or any(part.override for part in self.parts):
            return round(self.earned - self.penalty, 6)
        return None

    @property
    def highest_total(self) -> float:
        """Return the total if every answer that waits for a mark were given full marks."""
        most = (part.out_of if part.concern else part.mark or 0 for part in self.parts)
        return round(_sum(most) * (1 - self.penalty_share), 6)

    @property
    def out_of(self) -> float:
        return _sum([part.out_of for part in self.parts])

    @property
    def pending(self) -> int:
        """Return how many things wait for the teacher. While any does, the total is not final."""
        return self.record.doubts + len([part for part in self.parts if part.concern is not None])

    def override_for(self, part: PartResult) -> Override | None:
        """Return the override of this answer, or else the last one of another answer to the part."""
        return _override_of(part, self.record) or self.record.last_override(part.part)

    def without(self, parts: Collection[str]) -> "Result":
        return Result(self.record, self.counted, [part for part in self.parts if part.part not in parts])

    def as_json(self) -> dict[str, Any]:
        names = ("id", "name", "version", "submitted", "total", "penalty", "out_of", "pending")
        about = {name: getattr(self, name) for name in names}
        about["excused"] = self.record.is_excused
        return about | {"version": self.version or None, "parts": [part.as_json() for part in self.parts]}


def _sum(marks: Iterable[float]) -> float:
    return round(math.fsum(marks), 6)


def figure(mark: float | None) -> str:
    """Return a mark as it is printed."""
    return "–" if mark is None else short_text(mark)


def result_of(
    record: StudentRecord,
    counted: CountedAnswers,
    parts: list[PartResult],
    dropped: Collection[str],
    likelier_paper: str = "",
) -> Result:
    """Lay lateness, doubts and the teacher's decisions over the marker's verdicts on some answers."""
    for part in parts:
        _add_concern(part, counted, likelier_paper)
        part.automatic_mark = part.mark
        if part.part in dropped:
            part.dropped, part.concern, part.out_of = True, None, 0
            part.mark = 0 if counted.submitted else None
        elif record.overrides and (override := _override_of(part, record)):
            _apply_override(part, override)
    return Result(record, counted, parts)


def better(results: Sequence[Result]) -> Result:
    """Return the one that counts of the result in time and the late ones.

    While another could still overtake it, the one with answers that wait is returned, so that the teacher
    is asked to mark those.
    """
    if len(results) == 1:
        return results[0]
    best, *others = sorted(results, key=lambda result: -(result.total or 0))
    other = max(others, key=lambda result: result.highest_total)
    is_open = any(part.concern for part in best.parts)
    return other if not is_open and other.highest_total > (best.total or 0) else best


def _override_of(part: PartResult, record: StudentRecord) -> Override | None:
    """Return this answer's override, or else the last one, unless that is of the student's other answer."""
    own = [one for one in record.overrides if one.part == part.part]
    if fitting := [one for one in own if one.typed == part.typed]:
        return fitting[0]
    is_of_other = own and any(own[-1].typed == counted.shown(part.part) for counted in record.choices)
    return own[-1] if own and not is_of_other else None


def _add_concern(part: PartResult, counted: CountedAnswers, likelier_paper: str) -> None:
    number = part.part
    part.typed = part.read_as if part.scan_state else counted.shown(number)
    if not counted.submitted:
        part.mark = None
    elif likelier_paper and (part.typed or part.scan_state):
        part.wait("paper", likelier_paper)
    elif number in counted.flagged:
        part.wait("flagged", counted.flagged[number])
    elif part.scan_state in ("doubtful", "dependent", "missing"):
        part.wait("doubtful")
    elif part.verdict in ("pending", "unreadable"):
        part.concern = "written" if part.verdict == "pending" else "unreadable"
    if number in counted.late:
        part.concern, part.detail = counted.why_waiting, counted.late[number]
        if part.typed == part.detail:
            part.wait(part.concern, part.detail)


def _apply_override(part: PartResult, override: Override) -> None:
    is_late = part.concern in UNCOUNTED
    if override.typed != part.typed:
        if not is_late:
            part.concern, part.detail = "changed", override.typed
        return
    part.mark, part.override = override.mark, override
    if not (is_late and part.detail != part.typed):
        part.concern, part.detail = None, ""
    if part.verdict == "pending":
        part.verdict = "correct" if override.mark >= part.out_of else "incorrect"
