"""This module works a recorded solution again in intervals: rounded, followed through or mistaken."""

from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice, product
from typing import NamedTuple

from tutor.maths.formula import Expansion, Formula
from tutor.maths.fraction import Fraction
from tutor.maths.intervals import Interval, Spread, hull, spread_decimals, spread_figures, spread_finest
from tutor.steps.record import Operand, Step

_MOST_COMBINATIONS = 32


def honest_reach(operand: Operand) -> Interval:
    """Return the range of values that rounding or cutting can give, by any valid route."""
    if type(operand) is int:
        return operand, operand
    if type(operand) is Step:
        return operand.reach or _worked_reach(operand)
    if type(operand) is Fraction:
        top, bottom = operand.as_integer_ratio()
        return spread_decimals(top / bottom, top / bottom) if 10**6 % bottom else (top / bottom, top / bottom)
    return spread_decimals(value := float(operand), value)


def _worked_reach(step: Step) -> Interval:
    low = high = float(step)
    for route in step.routes() if step.rule.routes else (step.route,):
        way, given = step.bound_to(route)
        for least, most in _reaches(step, way, given, tuple(map(honest_reach, given))):
            low, high = least if least < low else low, most if most > high else high
    step.reach = low, high
    return step.reach


def _reaches(
    step: Step,
    way: Expansion,
    given: Sequence[Operand],
    ranges: tuple[Interval, ...],
    spread: Spread = spread_decimals,
) -> list[Interval]:
    """Return the step's range, if it has one. Each way in which a close comparison can go has its own."""
    inside = last = spread
    if step.rule.precision.significant:
        inside = last = spread_figures
    else:
        for operand in given:
            if type(operand) is Step and operand.rule.precision.significant:
                inside = spread_finest
    return _spread_reaches(way, ranges, inside, last)


@lru_cache(maxsize=16384)  # a class repeats the same small sums
def _spread_reaches(
    way: Expansion, ranges: tuple[Interval, ...], inside: Spread, last: Spread
) -> list[Interval]:
    reaches = []
    for leaning in (0, -1, 1) if way.has_conditions else (0,):
        try:
            reaches.append(last(*way.reach(inside, leaning)(ranges)))
        except (ArithmeticError, ValueError):
            continue
    return sorted(set(reaches)) if len(reaches) > 1 else reaches


def all_mistakes(operand: Operand) -> frozenset[str]:
    """Return the mistakes that can be made in this step or in any that it is worked from."""
    if not isinstance(operand, Step):
        return frozenset()
    if operand.all_mistakes is None:
        earlier = [all_mistakes(step) for step in operand.operands if type(step) is Step]
        operand.all_mistakes = frozenset(operand.wrong_formulas()).union(*earlier)
    return operand.all_mistakes


def own_mistakes(step: Step, asked: Container[str]) -> dict[str, Step]:
    """Return the mistakes that no earlier `asked` step would show, and the step where each is made."""
    found = dict.fromkeys(step.wrong_formulas(), step)
    for operand in step.operands:
        if type(operand) is Step and operand.id not in asked and not all_mistakes(operand) <= found.keys():
            found = own_mistakes(operand, asked) | found
    return found


class RouteReach(NamedTuple):
    route: Formula
    reach: Interval


class Replay:
    """A replay works steps again from a student's `answers`, with a `mistake`, or with both.

    `answers` holds what the student's earlier answers stand for, by step id. A step in `skipped` was asked
    and not answered: the student may have gone on with the key's value or with their own. One in `coarse`
    was typed a place short, so it stands for a wide range.
    """

    def __init__(
        self,
        answers: Mapping[str, Interval] | None = None,
        mistake: str | None = None,
        skipped: Container[str] = (),
        coarse: Container[str] = (),
        spread: Spread = spread_decimals,
    ) -> None:
        self.answers, self.mistake, self.skipped = answers or {}, mistake, skipped
        self.coarse, self.spread = coarse, spread
        self._ranges: dict[Step, tuple[Interval, ...]] = {}

    def outcomes(self, step: Step) -> Iterator[RouteReach]:
        """Yield what the step can come to by each route."""
        for route in self._routes(step):
            for reach in self._by_route(step, route):
                yield RouteReach(route, reach)

    def reaches(self, step: Step) -> list[Interval]:
        """Return the ranges of the `outcomes`."""
        if self.answers or self.skipped or self.coarse or self.spread is not spread_decimals:
            return self._by_every_route(step)
        known = step.mistaken_reaches = step.mistaken_reaches or {}  # these are the same for any student
        if self.mistake not in known:
            known[self.mistake] = self._by_every_route(step)
        return known[self.mistake]

    def _by_every_route(self, step: Step) -> list[Interval]:
        return [reach for route in self._routes(step) for reach in self._by_route(step, route)]

    def _routes(self, step: Step) -> Sequence[Formula]:
        return step.routes_with(self.mistake) if self.mistake else step.routes()

    def _by_route(self, step: Step, route: Formula) -> list[Interval]:
        (way, given), found = step.bound_to(route), []
        for ranges in islice(product(*map(self.ranges, given)), _MOST_COMBINATIONS):
            reaches = _reaches(step, way, given, ranges, self.spread)
            is_coarse = reaches and self.coarse and not way.has_conditions
            found += [self._narrowed(step, way, given, ranges)] if is_coarse else reaches
        if not found and self.answers and self.spread is spread_decimals:
            # Three places can make 0 of a tiny divisor, and a student then keeps more.
            finer = Replay(self.answers, self.mistake, self.skipped, self.coarse, spread_finest)
            return finer._by_route(step, route)
        return found

    def _narrowed(
        self, step: Step, way: Expansion, given: Sequence[Operand], ranges: tuple[Interval, ...]
    ) -> Interval:
        """Return the range when each coarse operand has one value throughout, as P has in 2PR/(P + R)."""
        ends = [
            _ends(whole) if isinstance(operand, Step) and operand.id in self.coarse else (whole,)
            for operand, whole in zip(given, ranges, strict=True)
        ]
        corners = (_reaches(step, way, given, corner, self.spread) for corner in product(*ends))
        return hull(*chain.from_iterable(corners))

    def ranges(self, operand: Operand) -> tuple[Interval, ...]:
        """Return the ranges that an operand can lie in when it is used."""
        if not isinstance(operand, Step):
            return (honest_reach(operand),)
        if operand.id in self.answers:
            return (self.answers[operand.id],)
        if not self.answers and not (self.mistake and self.mistake in all_mistakes(operand)):
            return (honest_reach(operand),)
        if operand not in self._ranges:
            reaches = self.reaches(operand)
            if operand.id in self.skipped:
                reaches = [*reaches, honest_reach(operand)]
            self._ranges[operand] = _merged(reaches)
        return self._ranges[operand]


def _ends(interval: Interval) -> tuple[Interval, Interval]:
    """Return the interval's two ends as short ranges, since a round end point would escape rounding."""
    low, high = interval
    stretch = (high - low) / 10
    return (low, low + stretch), (high - stretch, high)


def _merged(intervals: list[Interval]) -> tuple[Interval, ...]:
    merged: list[Interval] = []
    for interval in sorted(intervals):
        if merged and interval[0] <= merged[-1][1]:
            merged[-1] = hull(merged[-1], interval)
        else:
            merged.append(interval)
    return tuple(merged)
