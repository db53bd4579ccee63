"""This module finds the few values outside a band that an honest student reaches by a rewritten route."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, product
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from tutor.marking.bands import GUESSES, accepted_band, limit_of, unit_of
from tutor.marking.route_trees import RouteTree, logarithms_in, trees_of
from tutor.maths.intervals import Interval
from tutor.maths.rewrites.logarithms import LOGARITHMS
from tutor.maths.rewrites.nodes import exact_value, operators_in
from tutor.maths.rewrites.styles import rewritten
from tutor.maths.rewrites.together import UnlikeError, together
from tutor.steps.record import Step
from tutor.steps.rule import Rule

if TYPE_CHECKING:
    from tutor.maths.habits import Habit

_THIRD_PLACE = 0.001
_LARGE = 200  # three places of a larger value are far more figures than the logarithms behind it have
_LEEWAY = 0.004
_FEWEST_TOGETHER = 5
_NO_NUMBERS: Mapping[str, float] = {}

_Ending: TypeAlias = tuple["Habit", float]


class Wanted:
    """This asks which values in some ranges `is_reached` accepts, to the digits asked for."""

    def __init__(self, step: Step, ranges: Iterable[Interval]) -> None:
        key = float(step.defined)
        limit = limit_of(key, step.rule.precision)
        self.step = step
        self.ranges = [
            (low, high) for low, high in ranges if low <= high and low < key + limit and high > key - limit
        ]
        self.reached: list[float] | None = None


class _Search(NamedTuple):
    trees: tuple[RouteTree, ...]
    wanted: tuple[Interval, ...]  # the last values that are of interest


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
    for tree, has_figures in trees_of(step, numbers):
        if not has_limit or _is_within_limit(step, value, exact_value(tree)):
            for habit, last in _searched_alone(_Search(((tree, has_figures),), (wanted,))):
                forms = *_forms(step, habit, last), habit.shortened(last, unit / 10)
                if abs(last - value) < unit / 100 or any(
                    math.isclose(value, form, abs_tol=leeway * 1.001) for form in forms
                ):
                    return True
    return False


def reached_beyond(step: Step) -> list[float]:
    """Return the values outside the key's band that `is_reached` accepts."""
    if step.reached_beyond is None:
        search_beyond([step])
    return step.reached_beyond or []


def search_beyond(steps: Iterable[Step]) -> None:
    """Find `reached_beyond` for the steps of several variants, which is far quicker than one by one."""
    wanted = [Wanted(step, _beyond_band(step)) for step in steps if step.reached_beyond is None]
    search_for(wanted)
    for one in wanted:
        one.step.reached_beyond = one.reached


def _beyond_band(step: Step) -> list[Interval]:
    key, band = float(step), accepted_band(step)
    limit, clear = limit_of(key, step.rule.precision), band.unit / 500
    return [(key - limit, band.low - clear), (band.high + clear, key + limit)]


def search_for(wanted: Iterable[Wanted]) -> None:
    """Find what each has `reached`, unless that is known."""
    searches = {one: _search_of(one.step, one.ranges) for one in wanted if one.reached is None}
    by_rule = defaultdict[Rule, dict[_Search, None]](dict)
    for one, search in searches.items():
        if search.trees:
            by_rule[one.step.rule][search] = None
    found = dict(chain.from_iterable(_searched_together(list(alike)) for alike in by_rule.values()))
    # The rest keep their order, since a variant's steps share most of their trees.
    for one, search in searches.items():
        endings = found[search] if search in found else _searched_alone(search) if search.trees else ()
        one.reached = _as_asked(one.step, one.ranges, endings)


def _search_of(step: Step, ranges: list[Interval]) -> _Search:
    leeway, unit = _leeway(step, float(step)), unit_of(float(step), step.rule.precision)
    wanted = tuple([_written_from(low - leeway, high + leeway, unit) for low, high in ranges])
    return _Search(tuple(trees_of(step, _NO_NUMBERS) if ranges else ()), wanted)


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
    return _LEEWAY if abs(value) > _LARGE and logarithms_in(step.rule.main) else 0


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


def _searched_together(searches: Sequence[_Search]) -> Iterator[tuple[_Search, set[_Ending]]]:
    """Yield what is found by the searches whose trees differ from several others only in their numbers."""
    # Logarithms are mostly of small counts, which recur, so their many routes are better remembered.
    if len(searches) < _FEWEST_TOGETHER or operators_in(searches[0].trees[0][0]) & LOGARITHMS:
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
            yield from _searched_together(group)


@lru_cache(maxsize=2048)  # many students have the same counts in a table
def _searched_alone(search: _Search) -> set[_Ending]:
    return _last_values(search.trees, [search.wanted])[0]


def _last_values(trees: Iterable[RouteTree], wanted: Sequence[Iterable[Interval]]) -> list[set[_Ending]]:
    """Return the values in the `wanted` ranges that a habit ends with, by any rewrite of the trees."""
    from tutor.maths.habits import last_values  # it loads NumPy, which most commands do not need

    routes = (product(rewritten(tree), {False, has_figures}) for tree, has_figures in trees)
    return last_values(set().union(*routes), wanted)
