"""This module finds the values that count as right for a key, and those that are one place short."""

import math
from typing import NamedTuple

from tutor.maths.intervals import Interval
from tutor.maths.rounding import Precision, is_tiny, magnitude
from tutor.steps.record import Step
from tutor.steps.replay import honest_reach

_FLOAT_SLACK = 1e-7  # of the last place: the ends of a band are included, whatever floats make of them


class Band(NamedTuple):
    low: float
    high: float
    short: Interval  # the least and greatest imprecise values; reversed where there are none
    unit: float  # the last place asked for

    def holds(self, value: float) -> bool:
        slack = self.unit * _FLOAT_SLACK
        return self.low - slack <= value <= self.high + slack

    def is_short(self, value: float) -> bool:
        slack = self.unit * _FLOAT_SLACK
        within = self.short[0] - slack <= value <= self.short[1] + slack
        return within and abs(math.remainder(value, 10 * self.unit)) <= slack

    def earns(self, value: float) -> bool:
        return self.holds(value) or self.is_short(value)

    def touches(self, other: "Band") -> bool:
        """Return whether some value in `other` would earn a mark here."""
        return other.holds(self.low) or self.holds(other.low) or any(map(other.holds, self.short))


def cut(value: float, unit: float) -> float:
    return math.copysign(math.floor(abs(value) / unit + _FLOAT_SLACK) * unit, value)


def _round(value: float, unit: float) -> float:
    return cut(value + math.copysign(unit / 2, value), unit)


def unit_of(value: float, precision: Precision) -> float:
    if not precision.significant:
        return 10.0**-precision.digits
    # Zero has no significant figures to round: only zero will do.
    return 10.0 ** (magnitude(value) + 1 - precision.digits) if value else 1e-300


def band_around(values: Interval, precision: Precision, reach: Interval | None = None) -> Band:
    """Return the band of a key somewhere in `values`, which honest rounding can take as far as `reach`."""
    low, high = values
    unit = unit_of(max(abs(low), abs(high)), precision)
    least, most = reach or values
    bottom, top = min(low - unit / 2, cut(low, unit), least), max(high + unit / 2, cut(high, unit), most)
    coarse = 10 * unit
    short = min(cut(low, coarse), _round(low, coarse)), max(cut(high, coarse), _round(high, coarse))
    return Band(bottom, top, short, unit)


def reached_band(step: Step, reach: Interval) -> Band:
    """Return the band of a step that is worked from other numbers, or by a mistaken formula."""
    if step.rule.is_count:
        return Band(*reach, (1, 0), 1e-3)
    centre = (reach[0] + reach[1]) / 2
    around = band_around((centre, centre), step.rule.precision, reach)
    return around._replace(short=band_around(reach, step.rule.precision).short)


def accepted_band(step: Step) -> Band:
    key = float(step.defined)
    if step.rule.is_count:
        return reached_band(step, (key, key))
    return key_band(key, step.rule.precision, honest_reach(step))


def key_band(key: float, precision: Precision, reach: Interval | None = None) -> Band:
    """Return the band of a key. If the key is not zero, zero and the wrong sign earn nothing."""
    band = band_around((key, key), precision, reach)
    if key == 0 or (all(band.short) and (band.low > band.unit or band.high < -band.unit)):
        return band
    # Whoever is asked for three decimals of 0.0002, on the way to an answer, rightly writes 0.000.
    least = 0 if is_tiny(key) and not precision.significant else band.unit / 2
    short = [value for value in band.short if value] or [1, 0]
    band = band._replace(short=(short[0], short[-1]))
    return band._replace(low=max(band.low, least)) if key > 0 else band._replace(high=min(band.high, -least))


def is_too_wide(step: Step, band: Band) -> bool:
    """Return whether the band would accept a value that no teacher would."""
    key = float(step.defined)
    limit = 0.05 * abs(key) if step.rule.precision.significant else max(0.01, 0.01 * abs(key))
    return max(key - band.low, band.high - key) >= limit * (1 - _FLOAT_SLACK) > 0
