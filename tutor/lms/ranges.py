"""This module turns bands into the decimals that a course site compares an answer with."""

from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from typing import NamedTuple

from tutor.marking.bands import Band

_SMALLEST_UNIT = 1e-290  # a band with a smaller one holds zero alone


class Range(NamedTuple):
    """This is a range that includes both of its ends."""

    low: Decimal
    high: Decimal

    def meets(self, other: "Range") -> bool:
        return self.low <= other.high and other.low <= self.high

    def within(self, other: "Range") -> "Range":
        return Range(max(self.low, other.low), min(self.high, other.high))

    def scaled(self, power: int) -> "Range":
        return Range(self.low.scaleb(power), self.high.scaleb(power)) if power else self

    def widened_to(self, places: int) -> "Range":
        """Return the least range around this one whose ends have no more decimal places."""
        low = self.low.scaleb(places).to_integral_value(ROUND_FLOOR)
        high = self.high.scaleb(places).to_integral_value(ROUND_CEILING)
        return Range(low.scaleb(-places), high.scaleb(-places))


def meant(value: float) -> Decimal:
    """Return the decimal that a float stands for: 0.1255, not 0.12549999999999999."""
    return Decimal(f"{value:.13g}")


def places_of(band: Band) -> int:
    """Return the number of decimal places that are asked for."""
    return -meant(band.unit).adjusted() if band.unit > _SMALLEST_UNIT else 0


def range_of(band: Band) -> Range:
    ends = Range(meant(band.low), meant(band.high))
    return ends.widened_to(places_of(band) + 3) if band.unit > _SMALLEST_UNIT else Range(Decimal(), Decimal())


def imprecise_values(band: Band) -> list[Decimal]:
    ends = {meant(value) for value in band.short if band.is_short(value) and not band.holds(value)}
    return sorted(ends)


def written(value: Decimal) -> str:
    """Return the value with no exponent, no trailing zeros and no sign on a zero."""
    return f"{value.normalize():f}" if value else "0"
