"""This module works an expression as students do who round throughout, or who cut throughout.

A habit says which values are written down, to how many places, and how. Every habit is worked at once.
"""

import math
import operator
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache, reduce
from itertools import zip_longest
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from tutor.maths.expression import BUILT_IN
from tutor.maths.floats import OPERATIONS
from tutor.maths.intervals import TWICE_ROUNDED, Interval
from tutor.maths.rewrites.logarithms import LOGARITHMS
from tutor.maths.rewrites.nodes import CONSTANT, LEAVES, RESULT, WHOLE, Node, or_nan
from tutor.maths.rewrites.together import Numbers

# One float until rounding touches it. Then a column for each habit, a row for each variant, and a layer for
# each form of a constant.
_Values: TypeAlias = Any

_CUT, _ROUNDED = 1e-7, 0.5 + 1e-7  # added to the last place before the rest is dropped
_ALL_DIGITS = 2.0**400  # a scale at which cutting changes nothing
_ADDING = ("+", "-", "neg", RESULT)
_REMEMBERED = 16384  # values of one variant


class Habit(NamedTuple):
    writes: str  # some of: (s)hares of given numbers, (f)unctions, (p)roducts, (t)erms of sums, (r)esults
    places: int
    added: float

    def shortened(self, value: float, unit: float) -> float:
        return math.copysign((abs(value) / unit + self.added) // 1 * unit, value)


_COMMON = ("sfptr", "fptr", "tr", "fr", "f", "r")
_RARER = ("sftr", "ftr", "sptr", "ptr", "str", "sfr", "sr", "")
HABITS = (
    *(Habit(writes, 3, added) for writes in _COMMON + _RARER for added in (_ROUNDED, _CUT)),
    *(Habit(writes, 3, TWICE_ROUNDED) for writes in _COMMON[:2]),
    *(Habit(writes, places, added) for writes in _COMMON for places in (4, 5) for added in (_ROUNDED, _CUT)),
)
_ENDINGS = [habit._replace(writes="") for habit in HABITS]  # all that matters once the working is done
_ENDING_OF = np.array([_ENDINGS.index(ending) for ending in _ENDINGS])  # the first place of each
_ON_ARRAYS: dict[str, Callable[..., _Values]] = BUILT_IN | {
    "+": lambda first, *rest: sum(rest, first),
    "*": operator.mul,
    "^": np.power,
    "abs": np.abs,
    "sqrt": np.sqrt,
    "root": lambda x, n: np.where(n % 2 == 1, np.sign(x) * abs(x) ** np.divide(1, n), x ** np.divide(1, n)),
    "exp": np.exp,
    "log": lambda x, base: np.log(x) / np.log(base),
    "ln": np.log,
    "log2": np.log2,
    "lg": np.log10,
    "min": lambda *values: reduce(np.minimum, values),
    "max": lambda *values: reduce(np.maximum, values),
}


def last_values(
    routes: Collection[tuple[Node, bool]], wanted: Sequence[Iterable[Interval]]
) -> list[set[tuple[Habit, float]]]:
    """Return each habit whose calculator ends in a `wanted` range, with the value that it shows.

    A route is a tree, and whether its student keeps as many figures of a small value as places of a large.
    There are ranges, and a result, for each variant that the trees stand for.
    """
    blank = np.zeros((len(wanted), len(HABITS)))
    working = _ALONE if len(wanted) == 1 else _Working(3 * _REMEMBERED // len(wanted))
    with np.errstate(all="ignore"):
        ends = [working.last(*route) for route in routes]
    if working is not _ALONE:
        working.worked.cache_clear()
    rows = [end + blank if type(end) is float or end.shape[-2:] != blank.shape else end for end in ends]
    return _ending_within(np.concatenate(rows, None).reshape(-1, *blank.shape), wanted)


def _ending_within(values: _Values, wanted: Sequence[Iterable[Interval]]) -> list[set[tuple[Habit, float]]]:
    ranges = np.array(list(zip_longest(*wanted, fillvalue=(math.inf, 0))))
    masks = [(ends[:, :1] <= values) & (values <= ends[:, 1:]) for ends in ranges]
    places = np.flatnonzero(reduce(operator.or_, masks))
    variants, habits = np.divmod(places % values[0].size, len(HABITS))
    found: list[set[tuple[Habit, float]]] = [set() for _ in wanted]
    hits = zip(variants.tolist(), _ENDING_OF[habits].tolist(), values.take(places).tolist(), strict=True)
    for variant, ending, value in set(hits):
        found[variant].add((_ENDINGS[ending], value))
    return found


class _Working:
    def __init__(self, remembered: int) -> None:
        self.worked = lru_cache(remembered)(self._worked)  # routes share most of their working

    def last(self, tree: Node, keeps_figures: bool) -> _Values:
        if tree.operator == RESULT:
            return self.worked(tree.operands[0], keeps_figures, "")
        return self._unrounded(tree, keeps_figures)[0]

    def _worked(self, tree: Node, keeps_figures: bool, role: str) -> _Values:
        """Return the value as it is used. Its `role` is "t" if it is a term of a sum."""
        values, kinds = self._unrounded(tree, keeps_figures)
        return _written(values, kinds + role, keeps_figures) if kinds or role else values

    def _unrounded(self, tree: Node, keeps_figures: bool) -> tuple[_Values, str]:
        """Return the value of the last operation, and the letters of `Habit.writes` that it falls under."""
        name, parts, worked = tree.operator, tree.operands, self.worked
        if name in LEAVES:
            if isinstance(tree, Numbers):
                return np.array([[float(one.digits)] for one in tree.each]), ""
            return float(tree.digits), ""
        if name == RESULT:
            values, kinds = self._unrounded(parts[0], keeps_figures)
            return values, kinds + "r"
        role = "t" if name == "+" or name == "-" else ""
        if len(parts) == 2:  # as most are, and a loop is slower
            operands = [worked(parts[0], keeps_figures, role), worked(parts[1], keeps_figures, role)]
        else:
            operands = [worked(operand, keeps_figures, role) for operand in parts]
        if role:
            return _applied(name, operands), ""
        if name == CONSTANT:
            return np.outer(operands, np.ones(len(HABITS)))[:, None], ""
        if name == "*":
            while len(operands) > 2:
                operands[:2] = [_written(_applied(name, operands[:2]), "p", keeps_figures)]
            return _applied(name, operands), "p"
        values = _applied(name, operands)
        if name == "/":
            return values, "s" if _is_given(parts[0]) and _is_given(parts[1]) else "p"
        if name == "^" and _is_whole(parts[1]):
            return values, "p"
        return values, "" if name in ("neg", "abs", "min", "max") else "f"


_ALONE = _Working(_REMEMBERED)


@lru_cache(maxsize=4096)
def _is_whole(tree: Node) -> bool:
    """Return whether the tree is of whole numbers alone, with nothing divided."""
    return tree.operator in (WHOLE, "*", "^", *_ADDING) and all(map(_is_whole, tree.operands))


@lru_cache(maxsize=4096)
def _is_given(tree: Node) -> bool:
    """Return whether the tree is a count, or given numbers that are at most added up."""
    return all(map(_is_given, tree.operands)) if tree.operator in (*LEAVES, *_ADDING) else _is_whole(tree)


def _applied(name: str, operands: list[_Values]) -> _Values:
    if np.ndarray in map(type, operands):
        return _ON_ARRAYS[name](*operands)
    if name in LOGARITHMS and operands == [0]:  # as on arrays, so that a power of 0 is 0 by any route
        return -math.inf
    return or_nan(OPERATIONS[name], *operands)


def _written(values: _Values, kinds: str, keeps_figures: bool) -> _Values:
    """Return the values as written down, by the habits that write any of these kinds of value."""
    if type(values) is float and _is_short(values, keeps_figures):
        return values
    scales, added = _shortening(kinds, () if type(values) is float else values.shape[:-1])
    if keeps_figures:
        zeros = -1 - np.floor(np.log10(np.abs(values) + 1e-180))
        scales = scales * 10 ** np.maximum(zeros, 0)
    units = values * scales
    units += np.copysign(added, units)
    return np.trunc(units) / scales


@lru_cache(maxsize=256)
def _shortening(kinds: str, shape: tuple[int, ...]) -> tuple[_Values, _Values]:
    """Return each habit's scale and what it adds. NumPy is twice as fast on arrays of one shape."""
    scales = [10.0**one.places if {*kinds} & {*one.writes} else _ALL_DIGITS for one in HABITS]
    ones = np.ones((*(shape or (1,)), 1))
    return ones * scales, ones * [one.added for one in HABITS]


def _is_short(value: float, keeps_figures: bool) -> bool:
    """Return whether every habit writes the value in full."""
    return value == (float(f"{value:.3g}") if keeps_figures and abs(value) < 0.1 else round(value, 3))
