"""A student's marks: the marker's, with lateness and the teacher's decisions laid over them."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from tutor.course.assignment import Item, Sheet
from tutor.course.marks.counted_answers import Standing
from tutor.course.records import Override
from tutor.maths.rounding import short_text

Concern: TypeAlias = Literal["late", "changed", "flagged", "written", "unreadable"]


class Entry(NamedTuple):
    """All that a student's marks follow from."""

    sheet: Sheet  # under the student's id, even where it is a lettered paper
    standing: Standing
    overrides: Mapping[str, Override]

    @property
    def is_absent(self) -> bool:
        return not (self.standing.submitted or self.overrides)


class Judgement(NamedTuple):
    """The marker's, on one part. It is plain data, kept so that one decision need not mark everyone."""

    verdict: str
    mark: float | None
    mistakes: list[str]
    value: float | None = None  # a wrong number, and the key, both to the precision asked
    key_value: float | None = None
    question: str = ""  # these three only where a person may have to look at the answer
    key: str = ""  # or the model answer
    rubric: Sequence[str] = ()


@dataclass(slots=True)
class PartResult:
    part: str
    typed: str
    verdict: str
    mark: float | None  # None while it waits, and for a student who handed in nothing
    out_of: float
    judgement: Judgement
    concern: Concern | None = None  # why a person should look at it
    detail: str = ""  # the late answer, the answer that was overridden, or why the cell was flagged
    override: Override | None = None  # if one applies
    dropped: bool = False

    @property
    def mistakes(self) -> list[str]:
        return self.judgement.mistakes

    @property
    def waits(self) -> bool:
        return self.concern not in (None, "unreadable")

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
    id: str
    name: str
    version: str
    submitted: bool
    parts: list[PartResult]

    @property
    def total(self) -> float | None:
        """None for an absent student, unless the teacher has marked work that came some other way."""
        if self.submitted or any(part.override for part in self.parts):
            return _sum(part.mark or 0 for part in self.parts)
        return None

    @property
    def out_of(self) -> float:
        return _sum(part.out_of for part in self.parts)

    @property
    def pending(self) -> int:
        return sum(part.waits for part in self.parts)

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "name": self.name,
            "version": self.version or None,
            "submitted": self.submitted,
            "total": self.total,
            "out_of": self.out_of,
            "pending": self.pending,
            "parts": [part.as_json() for part in self.parts],
        }


def _sum(marks: Iterable[float]) -> float:
    return round(math.fsum(marks), 6)


def figure(mark: float | None) -> str:
    """A mark as it is printed."""
    return "–" if mark is None else short_text(mark)


def result_of(
    entry: Entry, items: Iterable[Item], judgements: Iterable[Judgement], dropped: Collection[str]
) -> Result:
    parts = [_as_marked(entry.standing, *pair) for pair in zip(items, judgements, strict=True)]
    for part in parts:
        if part.part in dropped:
            part.dropped, part.concern, part.out_of = True, None, 0
            part.mark = 0 if entry.standing.submitted else None
        elif part.part in entry.overrides:
            _decide(part, entry.overrides[part.part])
    return Result(entry.sheet.id, entry.sheet.name, entry.sheet.version, entry.standing.submitted, parts)


def _as_marked(standing: Standing, item: Item, judged: Judgement) -> PartResult:
    number = item.number
    mark = judged.mark if standing.submitted else None
    part = PartResult(number, standing.shown(number), judged.verdict, mark, item.marks, judged)
    if number in standing.flagged:
        part.verdict, part.mark = "pending", None
        part.concern, part.detail = "flagged", standing.flagged[number]
    elif judged.verdict in ("pending", "unreadable"):
        part.concern = "written" if judged.verdict == "pending" else "unreadable"
    if number in standing.late:
        part.concern, part.detail = "late", standing.late[number]
        if part.typed == part.detail:
            part.verdict, part.mark = "pending", None
    return part


def _decide(part: PartResult, override: Override) -> None:
    late_as_well = part.concern == "late" and part.detail != part.typed
    if override.typed != part.typed:
        if part.concern != "late":
            part.concern, part.detail = "changed", override.typed
        return
    part.mark, part.override = override.mark, override
    if not late_as_well:
        part.concern, part.detail = None, ""
    if part.verdict == "pending":
        part.verdict = "correct" if override.mark >= part.out_of else "incorrect"
