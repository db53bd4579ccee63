"""This module finds the few values outside a band that an honest student reaches by a rewritten route."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, partial
from itertools import product
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from tutor.marking.bands import GUESSES, accepted_band, limit_of, unit_of
from tutor.maths.expression import Apply, Arithmetic, Slot, evaluator, walk
from tutor.maths.floats import OPERATIONS
from tutor.maths.formula import Expansion, Formula
from tutor.maths.intervals import Interval
from tutor.maths.rewrites.logarithms import BASES, LOGARITHMS
from tutor.maths.rewrites.nodes import Node, as_result, exact_value, node, number, operators_in, whole_value
from tutor.maths.rewrites.styles import rewritten
from tutor.maths.rewrites.together import UnlikeError, together
from tutor.steps.record import Operand, Step

if TYPE_CHECKING:
    from tutor.maths.habits import Habit

_MOST_NODES = 1500  # nobody works more by hand, and an author's steps can double in size at each link
_THIRD_PLACE = 0.001
_SMALL = 0.01  # three places leave one figure of a smaller value, so students keep more
_LARGE = 200  # three places of a larger value are far more figures than the logarithms behind it have
_LEEWAY = 0.004
_FEWEST_TOGETHER = 5
_ZERO = number("0")
_NO_NUMBERS: Mapping[str, float] = {}

_Numbers: TypeAlias = tuple[tuple[str, float], ...]  # a student's own, by the ids of their steps
_Tree: TypeAlias = tuple[Node, bool]  # a calculation, and whether any of it is kept to figures
_Ending: TypeAlias = tuple["Habit", float]


class _Search(NamedTuple):
    trees: tuple[_Tree, ...]
    wanted: tuple[Interval, ...]  # the last values that are of interest


class _TooLongError(ArithmeticError):
    """The steps, written out as one calculation, are too long to rewrite."""


class _Calculation:
    """This is a step written out as one tree of numbers, taking `route` in every step that has it.

    A student who `sees_whole` values writes them down unworked, as with the entropy of an even split.
    """

    def __init__(self, step: Step, numbers: _Numbers, route: Formula | None, sees_whole: bool) -> None:
        self._numbers, self._route, self._sees_whole = numbers, route, sees_whole
        main, *others = *step.routes(), *step.rule.magnifying_formulas
        self.routes = dict.fromkeys(_in_same_bases(main, *others))
        self.has_figures = step.rule.precision.significant or 0 < abs(float(step)) < _SMALL
        self.has_worked_whole = False  # so it would be shorter for a student who `sees_whole`
        expansion, operands = (route if route in others else main).bind(step.inputs)
        self.nodes, uses, filled = _layout(expansion)
        self.tree = filled(tuple([self._operand(one, uses[at]) for at, one in enumerate(operands)]))

    def _operand(self, operand: Operand, uses: int) -> Node:
        if not uses:  # it is only counted
            return _ZERO
        if type(operand) is Fraction:
            return _quotient(*operand.as_integer_ratio())
        if not isinstance(operand, Step):
            return _number(float(operand))
        for id, own in self._numbers:
            if id == operand.id:
                return _number(own)
        tree = self._earlier(operand, uses)
        exact = exact_value(tree)
        if exact == 0 or whole_value(tree) is not None or (self._sees_whole and exact.is_integer()):
            return _number(exact)  # such as a count, or the entropy of a pure branch
        self.has_worked_whole |= exact.is_integer()
        is_share = tree.operator == "/" and None not in map(whole_value, tree.operands)
        return tree if is_share else as_result(tree)  # a share may well be kept as a fraction

    def _earlier(self, step: Step, uses: int) -> Node:
        earlier = _calculation(step, self._numbers, None, self._sees_whole)
        if self._route in earlier.routes:
            earlier = _calculation(step, self._numbers, self._route, self._sees_whole)
        self.routes |= earlier.routes
        self.has_figures |= earlier.has_figures
        self.has_worked_whole |= earlier.has_worked_whole
        self.nodes += uses * earlier.nodes
        if self.nodes > _MOST_NODES:
            raise _TooLongError
        return earlier.tree


_calculation = lru_cache(maxsize=256)(_Calculation)  # a question's parts share their earlier steps


@lru_cache(maxsize=1024)
def _in_same_bases(main: Formula, *others: Formula) -> list[Formula]:
    """Leave out a listed route in another base. It is in the band already, and would be converted twice."""
    return [other for other in others if _logarithms(other) <= _logarithms(main)]


@lru_cache(maxsize=1024)
def _logarithms(route: Formula) -> frozenset[str]:
    return frozenset(one.operator for one in walk(route.tree) if type(one) is Apply and one.operator in BASES)


@lru_cache(maxsize=1024)
def _layout(expansion: Expansion) -> tuple[int, Counter[int], Callable[[tuple[Node, ...]], Node]]:
    """Return a calculation's size, how often it uses each operand, and what puts their trees into it."""
    pieces = list(walk(expansion.tree))
    if len(pieces) > _MOST_NODES:
        raise _TooLongError
    uses = Counter(one.position for one in pieces if type(one) is Slot)
    return len(pieces), uses, lru_cache(256)(evaluator(expansion.tree, _TREES))


def _without_zeros(operator: str, *operands: Node) -> Node:
    """Return the operation without the terms that nobody writes down, such as 0 · log 0."""
    if operator == "*" and 0 in map(exact_value, operands):
        return _ZERO
    if operator == "+":
        operands = tuple([term for term in operands if term.digits != "0"])
        if len(operands) < 2:
            return operands[0] if operands else _ZERO
    return node(operator, *operands)


@lru_cache(maxsize=4096)
def _number(value: float) -> Node:
    return number(str(float(value)).removesuffix(".0"))


@lru_cache(maxsize=4096)
def _quotient(top: int, bottom: int) -> Node:
    """Return a fraction as a decimal if that is short."""
    return node("/", number(str(top)), number(str(bottom))) if 10**6 % bottom else _number(top / bottom)


_OPERATIONS: dict[str, Callable[..., Node]] = {
    **{name: partial(_without_zeros, name) for name in OPERATIONS},
    # Screening leaves no comparison that rounding could change.
    "if": lambda test, then, otherwise: then() if exact_value(test) else otherwise(),
    "sign": lambda value: _number(exact_value(node("sign", value))),
}
_TREES = Arithmetic(number, _OPERATIONS)


def is_reached(
    step: Step, value: float, numbers: Mapping[str, float] = _NO_NUMBERS, *, has_limit: bool = True
) -> bool:
    """Return whether a student who rounds throughout, or cuts throughout, can get `value` by some route.

    `numbers` holds the student's own values for earlier steps, by id. A value that is as far as the limit
    from what follows exactly is not reached, unless `has_limit` is false.
    """
    if not numbers and (step.value is None or not _is_within_limit(step, value, float(step.value))):
        return False
    unit = unit_of(value, step.rule.precision)
    nearby = max(unit, _THIRD_PLACE) if math.isclose(value, round(value, 3)) else unit
    leeway = _leeway(step, value)
    wanted = value - nearby - leeway, value + nearby + leeway
    for tree, has_figures in _trees(step, numbers):
        if not has_limit or _is_within_limit(step, value, exact_value(tree)):
            for habit, last in _searched_alone(_Search(((tree, has_figures),), (wanted,))):
                forms = *_forms(step, habit, last), habit.shortened(last, unit / 10)
                if abs(last - value) < unit / 100 or any(
                    math.isclose(value, form, abs_tol=leeway * 1.001) for form in forms
                ):
                    return True
    return False


def reached_between(step: Step, ranges: list[Interval]) -> list[float]:
    """Return the values in these ranges that `is_reached` accepts, to the digits asked for."""
    return _reached_between([step], [ranges])[0]


def reached_beyond(step: Step) -> list[float]:
    """Return the values outside the key's band that `is_reached` accepts."""
    if step.reached_beyond is None:
        search_beyond([step])
    return step.reached_beyond or []


def search_beyond(steps: Iterable[Step]) -> None:
    """Find `reached_beyond` for the same step of several variants, which is far quicker than one by one."""
    steps = [step for step in steps if step.reached_beyond is None]
    for step, values in zip(steps, _reached_between(steps, map(_beyond_band, steps)), strict=True):
        step.reached_beyond = values


def _beyond_band(step: Step) -> list[Interval]:
    key, band = float(step), accepted_band(step)
    limit, clear = limit_of(key, step.rule.precision), band.unit / 500
    return [(key - limit, band.low - clear), (band.high + clear, key + limit)]


def _reached_between(steps: Sequence[Step], ranges: Iterable[list[Interval]]) -> list[list[float]]:
    ranges = list(map(_near_key, steps, ranges))
    searches = list(map(_search_for, steps, ranges))
    found = dict(_searched(list(dict.fromkeys(search for search in searches if search.trees))))
    return list(map(_as_asked, steps, ranges, [found.get(search, ()) for search in searches]))


def _near_key(step: Step, ranges: list[Interval]) -> list[Interval]:
    key = float(step)
    limit = limit_of(key, step.rule.precision)
    return [(low, high) for low, high in ranges if low <= high and low < key + limit and high > key - limit]


def _search_for(step: Step, ranges: list[Interval]) -> _Search:
    leeway, unit = _leeway(step, float(step)), unit_of(float(step), step.rule.precision)
    wanted = tuple([_written_from(low - leeway, high + leeway, unit) for low, high in ranges])
    return _Search(tuple(_trees(step, _NO_NUMBERS) if ranges else ()), wanted)


def _as_asked(step: Step, ranges: list[Interval], found: Iterable[_Ending]) -> list[float]:
    key = float(step)
    slack = unit_of(key, step.rule.precision) / 1000
    values = {form for habit, last in found for form in _forms(step, habit, last)}
    if places := round(_leeway(step, key) / _THIRD_PLACE):
        values = {round(value + n * _THIRD_PLACE, 3) for value in values for n in range(-places, places + 1)}
    inside = (value for value in values if any(low - slack <= value <= high + slack for low, high in ranges))
    return sorted(value for value in inside if _is_within_limit(step, value, key))


def _leeway(step: Step, value: float) -> float:
    """Return how far apart two routes may end and count as one, such as when a sum is taken in two stages."""
    return _LEEWAY if abs(value) > _LARGE and _logarithms(step.rule.main) else 0


def _written_from(low: float, high: float, unit: float) -> Interval:
    """Return the last values that can be written down as a number in this range."""
    if unit != _THIRD_PLACE:
        place = max(unit, _THIRD_PLACE)
        return low - place, high + place
    first, last = math.ceil(low / unit - 1e-4), math.floor(high / unit + 1e-4)
    # Rounding moves away from zero by little over half a place, and cutting moves towards it by under one.
    return (first - (0.551 if low > 0 else 0.9999)) * unit, (last + (0.551 if high < 0 else 0.9999)) * unit


def _is_within_limit(step: Step, value: float, exact: float) -> bool:
    is_close = abs(value - exact) < limit_of(exact, step.rule.precision)
    return is_close and (value > 0) == (exact > 0) and value not in GUESSES


def _forms(step: Step, habit: "Habit", last: float) -> list[float]:
    """Return the last value written as asked. Whoever keeps three places throughout may end with three."""
    asked = habit.shortened(last, unit_of(last, step.rule.precision))
    return [asked, habit.shortened(last, _THIRD_PLACE)] if habit.places == 3 else [asked]


def _trees(step: Step, numbers: Mapping[str, float]) -> Iterator[_Tree]:
    """Yield the step's calculation by each listed route."""
    if step.rule.is_count:
        return
    with suppress(_TooLongError):
        own = tuple(numbers.items())
        main = _calculation(step, own, None, False)
        yield main.tree, main.has_figures
        if main.has_worked_whole:
            yield _calculation(step, own, None, True).tree, main.has_figures
        for route in main.routes:
            other = _calculation(step, own, route, False)
            yield other.tree, other.has_figures or main.has_figures


def _searched(searches: Sequence[_Search]) -> Iterator[tuple[_Search, set[_Ending]]]:
    """Yield what each search finds. Those whose trees differ only in their numbers are made together."""
    # Logarithms are mostly of small counts, which recur, so their many routes are better remembered.
    if len(searches) < _FEWEST_TOGETHER or operators_in(searches[0].trees[0][0]) & LOGARITHMS:
        yield from zip(searches, map(_searched_alone, searches), strict=True)
        return
    try:
        if len(set(kinds := [tuple([figures for _, figures in one.trees]) for one in searches])) > 1:
            raise UnlikeError(kinds)
        trees = map(together, zip(*([tree for tree, _ in one.trees] for one in searches), strict=True))
        found = _last_values(zip(trees, kinds[0], strict=True), [one.wanted for one in searches])
        yield from zip(searches, found, strict=True)
    except UnlikeError as error:
        groups = defaultdict(list)
        for search, kind in zip(searches, error.kinds, strict=True):
            groups[kind].append(search)
        for group in groups.values():
            yield from _searched(group)


@lru_cache(maxsize=2048)  # many students have the same counts in a table
def _searched_alone(search: _Search) -> set[_Ending]:
    return _last_values(search.trees, [search.wanted])[0]


def _last_values(trees: Iterable[_Tree], wanted: Sequence[Iterable[Interval]]) -> list[set[_Ending]]:
    """Return the values in the `wanted` ranges that a habit ends with, by any rewrite of the trees."""
    from tutor.maths.habits import last_values  # it loads NumPy, which most commands do not need

    routes = (product(rewritten(tree), {False, has_figures}) for tree, has_figures in trees)
    return last_values(set().union(*routes), wanted)
