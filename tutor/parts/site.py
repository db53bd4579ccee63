"""This module holds the forms of a part that a course site can ask: a number, options, or an essay.

A site cannot follow a student's tie-break, so it accepts the result of each.
"""

import math
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from functools import lru_cache
from itertools import repeat
from typing import Literal, NamedTuple

from tutor.explain.words import Words
from tutor.language import Math, Rich
from tutor.marking.bands import Band, accepted_band, reached_band
from tutor.marking.routes import reached_beyond
from tutor.maths.rounding import magnitude, rounded
from tutor.parts.part import Part
from tutor.steps.record import Step
from tutor.steps.replay import Replay, own_mistakes

_SMALLEST_UNIT = 1e-290  # a band with a smaller one holds zero alone


class SiteLimits(NamedTuple):
    most_places: int  # a number that needs more is rescaled
    asks_alone: bool  # each part stands alone, so it also diagnoses the mistakes of earlier parts


class Range(NamedTuple):
    """This is a range that includes both of its ends."""

    low: Decimal
    high: Decimal

    def meets(self, other: "Range") -> bool:
        return self.low <= other.high and other.low <= self.high

    def covers(self, other: "Range") -> bool:
        return self.low <= other.low and other.high <= self.high

    def within(self, other: "Range") -> "Range":
        return Range(max(self.low, other.low), min(self.high, other.high))

    def scaled(self, power: int) -> "Range":
        return Range(self.low.scaleb(power), self.high.scaleb(power)) if power else self

    def widened_to(self, places: int) -> "Range":
        """Return the least range around this one whose ends have no more decimal places."""
        low = self.low.scaleb(places).to_integral_value(ROUND_FLOOR)
        high = self.high.scaleb(places).to_integral_value(ROUND_CEILING)
        return Range(low.scaleb(-places), high.scaleb(-places))


@lru_cache(maxsize=4096)
def meant(value: float) -> Decimal:
    """Return the decimal that a float stands for: 0.1255, not 0.12549999999999999."""
    return Decimal(f"{value:.13g}")


def places_of(band: Band) -> int:
    """Return the number of decimal places that are asked for."""
    return -magnitude(band.unit) if band.unit > _SMALLEST_UNIT else 0


def range_of(band: Band) -> Range:
    return _range(band.low, band.high, band.unit)


def imprecise_range(band: Band) -> Range:
    return _range(*band.near, band.unit)


@lru_cache(maxsize=4096)
def _range(low: float, high: float, unit: float) -> Range:
    ends = Range(meant(low), meant(high))
    return ends.widened_to(3 - magnitude(unit)) if unit > _SMALLEST_UNIT else Range(Decimal(), Decimal())


def written(value: Decimal) -> str:
    """Return the value with no exponent, no trailing zeros and no sign on a zero."""
    return f"{value.normalize():f}" if value else "0"


class NumberKey(NamedTuple):
    shown: Decimal  # to the precision asked
    accepted: Range
    reached: Sequence[Range]  # right too, though outside the accepted range
    imprecise: Range | None
    is_zero: bool


class MistakenValue(NamedTuple):
    """This is the value that a named mistake gives."""

    reached: Range
    feedback: Rich
    places: int  # to which it would be typed

    @property
    def shown(self) -> Decimal:
        return rounded(float(sum(self.reached)) / 2, self.places)


class PickOption(NamedTuple):
    text: Rich
    is_right: bool
    feedback: Rich = ()


@dataclass
class SitePart:
    letter: str
    marks: float
    prompt: Rich
    how: Rich


class SiteEssay(SitePart):
    """This is a part that the teacher marks by hand."""


@dataclass
class SiteNumber(SitePart):
    keys: Sequence[NumberKey]  # several where the value depends on how a tie is broken
    mistakes: Sequence[MistakenValue]
    is_rescaled: bool


@dataclass
class SitePicks(SitePart):
    options: Sequence[PickOption]
    form: Literal["choice", "root", "set", "tied-set", "statements"]  # names its wording under `lms`

    @property
    def is_single(self) -> bool:
        return self.form in ("choice", "root")

    @property
    def has_statements(self) -> bool:
        """Return whether each option is a lettered statement, which is true or false by itself."""
        return self.form == "statements"

    @property
    def is_changed(self) -> bool:
        """Return whether the site asks or marks it otherwise than a sheet does."""
        return self.form in ("root", "set", "tied-set")


def diagnosis(mistakes: Sequence[Rich], words: Words) -> Rich:
    """Return the feedback that names every mistake which gives one answer."""
    lead = words.say("feedback.mistakes" if len(mistakes) > 1 else "feedback.mistake")
    return words.joined(lead, *mistakes) if mistakes else ()


def site_number(part: Part, words: Words, limits: SiteLimits) -> SiteNumber:
    steps = [step for step in part.right_results(words.variant) if step.value is not None]
    bands = [accepted_band(step) for step in steps]
    # In thousands, so that the factor says little about the answer.
    power = 3 * math.ceil(max(0, max(map(places_of, bands)) - limits.most_places) / 3)
    keys = {key.accepted: key for key in map(_key, steps, bands, repeat(power))}
    earlier = () if limits.asks_alone else words.variant.asked(part.letter)
    mistakes = list(_mistaken_values(steps[0], earlier, power, words))
    text, how = part.question(words), _how(steps[0], power, words)
    return SiteNumber(part.letter, part.marks, text, how, list(keys.values()), mistakes, power > 0)


def _key(step: Step, band: Band, power: int) -> NumberKey:
    is_zero = step.value == 0
    if step.rule.is_count:
        count = meant(band.low)
        return NumberKey(count, Range(count, count), (), None, is_zero)
    shown = rounded(step.defined, places_of(band)).scaleb(power)
    reached = [run.scaled(power) for run in _runs(reached_beyond(step), band.unit)]
    accepted, near = range_of(band).scaled(power), imprecise_range(band).scaled(power)
    return NumberKey(shown, accepted, reached, None if accepted.covers(near) else near, is_zero)


def _runs(rising: Sequence[float], unit: float) -> list[Range]:
    """Join the values that are neighbours in the last place asked for."""
    runs: list[Range] = []
    for value in map(meant, rising):
        follows = runs and value - runs[-1].high <= meant(unit)
        runs.append(Range(runs.pop().low if follows else value, value))
    return runs


def _mistaken_values(
    step: Step, earlier: Container[str], power: int, words: Words
) -> Iterator[MistakenValue]:
    """Yield what each mistake gives, unless it is the right value, as with ln in a gain ratio."""
    key = float(step.defined)
    for mistake, made_at in own_mistakes(step, earlier).items():
        feedback = words.mistake(mistake, made_at)
        for reach in Replay(mistake=mistake).reaches(step):
            if math.isfinite(sum(reach)) and not (band := reached_band(step, reach)).holds(key):
                yield MistakenValue(range_of(band).scaled(power), feedback, places_of(band) - power)


def _how(step: Step, power: int, words: Words) -> Rich:
    how = words.say(f"lms.how.{step.rule.answer_form}")
    if not power:
        return how
    factor = "1000" if power == 3 else Math(f"10^{{{power}}}")
    return words.joined(words.say("lms.how.rescaled", factor=factor), how)
