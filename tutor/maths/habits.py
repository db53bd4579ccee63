"""This module works an expression as students do who round throughout, or who cut throughout.

A habit says which values are written down, to how many places, and how. Every habit is worked at once.
"""

import math
import operator
from collections.abc import Callable, Iterable
from functools import cache, reduce
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from tutor.maths.expression import BUILT_IN
from tutor.maths.floats import OPERATIONS
from tutor.maths.intervals import TWICE_ROUNDED, Interval
from tutor.maths.rewrites.nodes import CONSTANT, RESULT, Node, or_nan

# One float until rounding touches it. Then a column for each habit, and a row for each form of a constant.
_Values: TypeAlias = Any

_CUT, _ROUNDED = 1e-7, 0.5 + 1e-7  # added to the last place before the rest is dropped
_ALL_DIGITS = 2.0**400  # a scale at which cutting changes nothing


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
_ON_ARRAYS: dict[str, Callable[..., _Values]] = BUILT_IN | {
    "+": lambda first, *rest: sum(rest, first),
    "*": operator.mul,
    "^": np.power,
    "abs": np.abs,
    "sqrt": np.sqrt,
    "root": lambda x, n: np.where(n % 2 == 1, np.sign(x) * np.abs(x) ** (1 / n), np.power(x, 1 / n)),
    "exp": np.exp,
    "log": lambda x, base: np.log(x) / np.log(base),
    "ln": np.log,
    "log2": np.log2,
    "lg": np.log10,
    "min": lambda *values: reduce(np.minimum, values),
    "max": lambda *values: reduce(np.maximum, values),
}


def last_values(routes: Iterable[tuple[Node, bool]], wanted: Iterable[Interval]) -> set[tuple[Habit, float]]:
    """Return each habit whose calculator ends in one of the `wanted` ranges, with the value that it shows.

    A route is a tree, and whether its student keeps as many figures of a small value as places of a large.
    """
    with np.errstate(all="ignore"):
        ends = [_last(tree, keeps_figures) for tree, keeps_figures in routes]
    values = np.concatenate([np.full(len(HABITS), end) if type(end) is float else end for end in ends], None)
    (places,) = reduce(operator.or_, [(low <= values) & (values <= high) for low, high in wanted]).nonzero()
    habits = map(_ENDINGS.__getitem__, (places % len(HABITS)).tolist())
    return set(zip(habits, values[places].tolist(), strict=True))


def _last(tree: Node, keeps_figures: bool) -> _Values:
    if tree.operator == RESULT:
        return _worked(tree.operands[0], keeps_figures, "")
    return _unrounded(tree, keeps_figures)[0]


def _worked(tree: Node, keeps_figures: bool, role: str) -> _Values:
    """Return the value as it is used. Its `role` is "t" if it is a term of a sum."""
    known = tree.worked
    if known is None:
        known = tree.worked = [None] * 4
    place = 2 * keeps_figures + len(role)
    if (values := known[place]) is None:
        values, kinds = _unrounded(tree, keeps_figures)
        if kinds or role:
            values = _written(values, kinds + role, keeps_figures)
        known[place] = values
    return values


def _unrounded(tree: Node, keeps_figures: bool) -> tuple[_Values, str]:
    """Return the value of the last operation, and the letters of `Habit.writes` that it falls under."""
    if tree.digits:
        return float(tree.digits), ""
    name, parts = tree.operator, tree.operands
    if name == RESULT:
        values, kinds = _unrounded(parts[0], keeps_figures)
        return values, kinds + "r"
    role = "t" if name == "+" or name == "-" else ""
    if len(parts) == 2:  # as most are, and a loop is slower
        operands = [_worked(parts[0], keeps_figures, role), _worked(parts[1], keeps_figures, role)]
    else:
        operands = [_worked(operand, keeps_figures, role) for operand in parts]
    if role:
        return _applied(name, operands), ""
    if name == CONSTANT:
        return np.outer(operands, np.ones(len(HABITS))), ""
    if name == "*":
        while len(operands) > 2:
            operands[:2] = [_written(_applied(name, operands[:2]), "p", keeps_figures)]
        return _applied(name, operands), "p"
    values = _applied(name, operands)
    if name == "/":
        return values, "s" if type(values) is float else "p"
    if name == "^" and type(operands[1]) is float and operands[1].is_integer():
        return values, "p"
    return values, "" if name in ("neg", "abs", "min", "max") else "f"


def _applied(name: str, operands: list[_Values]) -> _Values:
    if np.ndarray in map(type, operands):
        return _ON_ARRAYS[name](*operands)
    return or_nan(OPERATIONS[name], *operands)


def _written(values: _Values, kinds: str, keeps_figures: bool) -> _Values:
    """Return the values as written down, by the habits that write any of these kinds of value."""
    if type(values) is float and _is_short(values, keeps_figures):
        return values
    scales, added = _scales(kinds, () if type(values) is float else values.shape)
    if keeps_figures:
        zeros = -1 - np.floor(np.log10(np.abs(values) + 1e-180))
        scales = scales * 10 ** np.maximum(zeros, 0)
    units = values * scales
    return np.trunc(units + np.copysign(added, units)) / scales


@cache
def _scales(kinds: str, shape: tuple[int, ...]) -> tuple[_Values, _Values]:
    """Return each habit's scale and what it adds, in the values' own shape, which NumPy is quickest with."""
    scales = [10.0**one.places if {*kinds} & {*one.writes} else _ALL_DIGITS for one in HABITS]
    return scales * np.ones(shape), [one.added for one in HABITS] * np.ones(shape)


def _is_short(value: float, keeps_figures: bool) -> bool:
    """Return whether every habit writes the value in full."""
    return value == (float(f"{value:.3g}") if keeps_figures and abs(value) < 0.1 else round(value, 3))
