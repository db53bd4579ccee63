"""This module finds every value that a student can reach by rounding or cutting after each operation."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import product, starmap
from math import ceil, floor
from typing import TypeAlias

from tutor.maths.expression import Arithmetic, UndefinedError, conditional_operations
from tutor.maths.floats import FLOATS, side_of
from tutor.maths.rounding import magnitude

Interval: TypeAlias = tuple[float, float]
Spread: TypeAlias = Callable[[float, float], Interval]

_FLOAT_SLACK = 1e-7  # in units of the last place: 0.8 must not be cut to 0.799
TWICE_ROUNDED = 0.55 + _FLOAT_SLACK  # added before cutting: 0.79245 is 0.7925, and then 0.793
_MOST_REORDERED = 6  # factors of a tiny product, which students multiply in whatever order they like


def hull(*intervals: Interval) -> Interval:
    lows, highs = zip(*intervals, strict=True)
    return min(lows), max(highs)


def spread_figures(low: float, high: float) -> Interval:
    return spread_decimals(low, high, _figures_scale(low), _figures_scale(high))


def spread_finest(low: float, high: float) -> Interval:
    """Widen by the finer of decimals and figures, since nobody rounds 0.0002 to 0 and goes on."""
    return spread_decimals(low, high, max(1000.0, _figures_scale(low)), max(1000.0, _figures_scale(high)))


def _figures_scale(value: float) -> float:
    return 10.0 ** (2 - magnitude(value)) if value else 1.0


def spread_decimals(low: float, high: float, low_scale: float = 1e3, high_scale: float = 1e3) -> Interval:
    """Widen by rounding or cutting to three places, or to the places that the scales give for each end."""
    # Cutting moves towards zero by up to a unit, and rounding moves away from it by about a half.
    lowest = -_rounded_up(-low, low_scale) if low < 0 else floor(low * low_scale + _FLOAT_SLACK) / low_scale
    highest = (
        ceil(high * high_scale - _FLOAT_SLACK) / high_scale if high < 0 else _rounded_up(high, high_scale)
    )
    return lowest if lowest < low else low, highest if highest > high else high


def _rounded_up(size: float, scale: float) -> float:
    """Return the most that rounding makes of a size. Where three places lower it, four or five may not."""
    most = floor(size * scale + TWICE_ROUNDED) / scale
    if most < size:
        most = floor(size * scale * 10 + TWICE_ROUNDED) / (scale * 10)
        if most < size:
            most = floor(size * scale * 100 + TWICE_ROUNDED) / (scale * 100)
    return most


def _side(leaning: int, left: Interval, right: Interval) -> int:
    """Return the sign of the difference. Where it could be several, take the nearest to `leaning`."""
    return min(max(leaning, side_of(left[0], right[1])), side_of(left[1], right[0]))


@cache
def interval_arithmetic(spread: Spread, leaning: int = 0) -> Arithmetic[Interval]:
    """A comparison that could go either way goes the way of `leaning`: -1, 0 or 1."""

    def add(*terms: Interval) -> Interval:
        low, high = terms[0]
        for other_low, other_high in terms[1:]:
            low, high = spread(low + other_low, high + other_high)
        return low, high

    def multiply(*factors: Interval) -> Interval:
        low, high = factors[0]
        for other_low, other_high in factors[1:]:
            if low > 0 and other_low > 0:
                low, high = spread(low * other_low, high * other_high)
            else:
                corners = low * other_low, low * other_high, high * other_low, high * other_high
                low, high = spread(min(corners), max(corners))
        return low, high

    def multiply_in_any_order(*factors: Interval) -> Interval:
        if not 2 < len(factors) <= _MOST_REORDERED:
            return multiply(*factors)
        # Each set of factors, as a bit mask, is reached by taking any one of them last.
        bits = [1 << place for place in range(len(factors))]
        reach = dict(zip(bits, factors, strict=True))
        for taken in range(3, 1 << len(factors)):
            if taken not in reach:
                orders = [multiply(reach[taken ^ bit], reach[bit]) for bit in bits if taken & bit]
                reach[taken] = hull(*orders)
        return reach[taken]

    def divide(top: Interval, bottom: Interval) -> Interval:
        if bottom[0] <= 0 <= bottom[1]:
            raise UndefinedError("the divisor may be zero")
        if top[0] > 0 and bottom[0] > 0:
            return spread(top[0] / bottom[1], top[1] / bottom[0])
        corners = top[0] / bottom[0], top[0] / bottom[1], top[1] / bottom[0], top[1] / bottom[1]
        return spread(min(corners), max(corners))

    @lru_cache(maxsize=4096)
    def by_corners(operation: Callable[..., float], *operands: Interval) -> Interval:
        # These functions turn only where an operand is zero.
        ends = [(low, 0.0, high) if low < 0 < high else (low, high) for low, high in operands]
        values = list(starmap(operation, product(*ends)))
        return spread(min(values), max(values))

    operations: dict[str, Callable[..., Interval]] = {
        **{name: partial(by_corners, operation) for name, operation in FLOATS.operations.items()},
        "+": add,
        "-": lambda left, right: spread(left[0] - right[1], left[1] - right[0]),
        "*": multiply_in_any_order if spread is spread_figures else multiply,
        "/": divide,
        "neg": lambda value: (-value[1], -value[0]),
        **conditional_operations(partial(_side, leaning), lambda whole: (whole, whole)),
    }
    return Arithmetic(lambda digits: (float(digits), float(digits)), operations)
