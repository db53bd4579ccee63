"""This module finds the values that count as right for a key, and those that are imprecise."""

import math
from functools import lru_cache
from typing import NamedTuple

from tutor.maths.intervals import TWICE_ROUNDED, Interval
from tutor.maths.rounding import Precision, is_tiny, magnitude
from tutor.steps.record import Step
from tutor.steps.replay import honest_reach

GUESSES = (0, 0.5, 1)

_FLOAT_SLACK = 1e-7  # of the last place: the ends of a band are included, whatever floats make of them
_ROUNDED = 0.5 + _FLOAT_SLACK
_NEAR_UNITS = 5
_NONE = (1, 0)  # an interval that holds nothing


class Band(NamedTuple):
    low: float
    high: float
    short: Interval  # the least and greatest values that are one place short; reversed where there are none
    unit: float  # the last place asked for
    near: Interval  # the values that are imprecise, unless the band holds them

    def holds(self, value: float) -> bool:
        slack = self.unit * _FLOAT_SLACK
        return self.low - slack <= value <= self.high + slack

    def is_short(self, value: float) -> bool:
        slack = self.unit * _FLOAT_SLACK
        within = self.short[0] - slack <= value <= self.short[1] + slack
        return within and abs(math.remainder(value, 10 * self.unit)) <= slack

    def is_near(self, value: float) -> bool:
        """Return whether the value is close enough to be imprecise. A stock guess must be one place short."""
        slack = self.unit * _FLOAT_SLACK
        if value in GUESSES:
            return self.is_short(value)
        return self.near[0] - slack <= value <= self.near[1] + slack

    def earns(self, value: float) -> bool:
        return self.holds(value) or self.is_near(value)

    def touches(self, other: "Band") -> bool:
        """Return whether some value in `other` would earn a mark here, typed in full or one place short."""
        ends = [other.low, other.high, *filter(other.is_short, other.short)]
        return other.holds(self.low) or any(map(self.earns, ends))


def cut(value: float, unit: float) -> float:
    return math.copysign(math.floor(abs(value) / unit + _FLOAT_SLACK) * unit, value)


def unit_of(value: float, precision: Precision) -> float:
    if not precision.significant:
        return 10.0**-precision.digits
    # Zero has no significant figures to round: only zero will do.
    return 10.0 ** (magnitude(value) + 1 - precision.digits) if value else 1e-300


def limit_of(key: float, precision: Precision) -> float:
    """Return the distance from the key at which a value is never correct."""
    limit = 0.05 * abs(key) if precision.significant else max(0.01, 0.01 * abs(key))
    return limit * (1 - 1e-4)  # well clear of the slack that a band's ends are given


def _written_ends(low: float, high: float, unit: float, added: float) -> Interval:
    """Return the least and greatest multiples of `unit` that cutting or rounding makes of these values."""
    least = int(low / unit + _FLOAT_SLACK if low >= 0 else low / unit - added)
    most = int(high / unit + added if high >= 0 else high / unit - _FLOAT_SLACK)
    return least * unit, most * unit


def band_around(values: Interval, precision: Precision, reach: Interval | None = None) -> Band:
    """Return the band of a key somewhere in `values`, which honest rounding can take as far as `reach`."""
    low, high = values
    unit = unit_of(max(-low, high), precision)
    least, most = reach or values
    bottom, top = _written_ends(low, high, unit, TWICE_ROUNDED)
    short = _written_ends(low, high, 10 * unit, _ROUNDED)
    radius = max(_NEAR_UNITS * unit, low - short[0], short[1] - high)
    near = low - radius, high + radius
    return Band(min(low - unit / 2, bottom, least), max(high + unit / 2, top, most), short, unit, near)


def reached_band(step: Step, reach: Interval) -> Band:
    """Return the band of a step that is worked from other numbers, or by a mistaken formula."""
    return (
        Band(*reach, _NONE, 1e-3, _NONE) if step.rule.is_count else _reached_band(reach, step.rule.precision)
    )


@lru_cache(maxsize=4096)
def _reached_band(reach: Interval, precision: Precision) -> Band:
    least, most = reach
    centre = (least + most) / 2
    low, high, _, unit, near = band_around((centre, centre), precision, reach)
    short = _written_ends(least, most, 10 * unit_of(max(-least, most), precision), _ROUNDED)
    near = min(near[0], short[0]), max(near[1], short[1])
    return Band(low, high, short, unit, _of_one_sign(near, centre, unit))


def accepted_band(step: Step) -> Band:
    assert step.value is not None, step.id
    key = float(step)
    if step.rule.is_count:
        return reached_band(step, (key, key))
    return key_band(key, step.rule.precision, honest_reach(step))


@lru_cache(maxsize=4096)
def key_band(key: float, precision: Precision, reach: Interval | None = None) -> Band:
    """Return the band of a key. If the key is not zero, zero and the wrong sign earn nothing.

    It stretches equally far on both sides, so that a closer answer never earns less.
    """
    low, high, short, unit, near = band_around((key, key), precision, reach)
    radius = max(key - low, high - key)
    if reach and key:
        radius = min(radius, limit_of(key, precision))
    low, high = key - radius, key + radius
    if key == 0 or near[0] > unit < low or near[1] < -unit > high:
        return Band(low, high, short, unit, near)
    # Whoever is asked for three decimals of 0.0002, on the way to an answer, rightly writes 0.000.
    least = 0 if is_tiny(key) and not precision.significant else unit / 2
    low, high = (max(low, least), high) if key > 0 else (low, min(high, -least))
    ends = [value for value in short if value] or _NONE
    radius = max([_NEAR_UNITS * unit, *(abs(value - key) for value in short if value)])
    return Band(low, high, (ends[0], ends[-1]), unit, _of_one_sign((key - radius, key + radius), key, unit))


def _of_one_sign(values: Interval, key: float, unit: float) -> Interval:
    """Return those of the values that have the key's sign."""
    low, high = values
    return (max(low, unit / 2) if key > 0 else low), (min(high, -unit / 2) if key < 0 else high)


def is_too_wide(step: Step) -> bool:
    """Return whether honest rounding could give a value that no teacher would accept."""
    key, (low, high) = float(step), honest_reach(step)
    return not step.rule.is_count and max(key - low, high - key) >= limit_of(key, step.rule.precision) > 0
