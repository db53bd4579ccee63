"""This module finds the sums behind a mean and a variance, exactly and quickly."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tutor.maths.exact import Rational
from tutor.maths.fraction import Fraction


class Moments(NamedTuple):
    size: int
    total: Fraction
    squares: Fraction  # of the distances from the mean

    @property
    def mean(self) -> Fraction:
        return self.total / self.size

    @property
    def population_variance(self) -> Fraction:
        return self.squares / self.size


def moments_of(values: Sequence[Rational]) -> Moments:
    unit, (whole,) = in_whole_numbers([values])
    size, total = len(whole), sum(whole)
    squares = size * sum([number * number for number in whole]) - total * total
    return Moments(size, Fraction(total, unit), Fraction(squares, max(size, 1) * unit * unit))


def in_whole_numbers(rows: Sequence[Sequence[Rational]]) -> tuple[int, list[list[int]]]:
    """Return a common denominator, and the rows times it. Whole numbers add far faster than fractions."""
    unit = math.lcm(*{x.denominator for row in rows for x in row})
    return unit, [[x.numerator * (unit // x.denominator) for x in row] for row in rows]
