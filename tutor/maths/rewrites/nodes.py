"""This module builds the nodes of a tree of numbers, and looks inside them."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial
from typing import TypeAlias, TypeVar

from tutor.maths.expression import Apply, Expression, Number
from tutor.maths.floats import OPERATIONS

RESULT = "result"  # an operator that changes nothing, and marks a value that has a line of its own
CONSTANT = "constant"  # an operator whose operands are the ways in which a constant is remembered
ONE, TWO, TEN = Number("1"), Number("2"), Number("10")


class _Shared(Apply):
    """This is a node that equal trees share. It is hashed by address, so a cache need not walk the tree."""

    __slots__ = ()
    __hash__ = object.__hash__


# Takes an operator and its operands as a pair. Forgetting a node costs only some work done again.
shared: Callable[[tuple[str, tuple[Expression, ...]]], Apply] = lru_cache(maxsize=65536)(
    partial(tuple.__new__, _Shared)
)


Rewrite: TypeAlias = Callable[[Expression], Expression | None]
_Function = TypeVar("_Function", bound=Callable[..., Expression | None])

APPLIES_AT: dict[Callable[..., Expression | None], Collection[str]] = {}


def at(*operators: str) -> Callable[[_Function], _Function]:
    """Name the operators of the nodes that a rewrite can change. It is tried on no others."""

    def note(rewrite: _Function) -> _Function:
        APPLIES_AT[rewrite] = operators
        return rewrite

    return note


def node(operator: str, *operands: Expression) -> Expression:
    return operands[0] if operator in ("+", "*") and len(operands) == 1 else shared((operator, operands))


def as_result(tree: Expression) -> Expression:
    """Mark a value as one that is written on a line of its own."""
    return tree if isinstance(tree, Number) or tree[0] == RESULT else shared((RESULT, (tree,)))


def operands_of(tree: Expression, operator: str) -> Sequence[Expression]:
    """Return the operands if the tree is this operation, even in an earlier step, and otherwise none."""
    if not isinstance(tree, Apply):
        return ()
    if tree.operator == operator:
        return tree.operands
    return operands_of(tree.operands[0], operator) if tree.operator == RESULT else ()


@lru_cache(maxsize=16384)
def operators_in(tree: Expression) -> frozenset[str]:
    if not isinstance(tree, Apply):
        return frozenset()
    return frozenset([tree.operator]).union(*map(operators_in, tree.operands))


def factors_of(tree: Expression) -> Sequence[Expression]:
    return operands_of(tree, "*") or [tree]


def ratio(top: Expression, bottom: Expression) -> Expression:
    return as_result(node("/", top, bottom))


@lru_cache(maxsize=4096)
def whole_value(tree: Expression) -> int | None:
    """Return the value of a whole number, or of a sum, difference or product of them."""
    if isinstance(tree, Number):
        return int(value) if (value := float(tree.digits)).is_integer() else None
    if not isinstance(tree, Apply) or tree.operator not in ("+", "-", "*", "^", RESULT):
        return None
    values = []
    for operand in tree.operands:
        if (whole := whole_value(operand)) is None:
            return None
        values.append(whole)
    if tree.operator == "^":
        return values[0] ** 2 if values[1] == 2 else None
    if tree.operator == "-":
        return values[0] - values[1]
    return math.prod(values) if tree.operator == "*" else sum(values)


@lru_cache(maxsize=4096)
def exact_value(tree: Expression) -> float:
    """Return the value with nothing rounded, or NaN."""
    if not isinstance(tree, Apply):
        assert isinstance(tree, Number), tree
        return float(tree.digits)
    operands = map(exact_value, tree.operands)
    if tree.operator in (RESULT, CONSTANT):
        return next(operands)
    return or_nan(OPERATIONS[tree.operator], *operands)


def or_nan(operation: Callable[..., float], *operands: float) -> float:
    try:
        return float(operation(*operands))
    except (ArithmeticError, ValueError):
        return math.nan


@lru_cache(maxsize=64)
def remembered(constant: float, *, or_inverse: bool = False) -> Expression:
    """Return a constant in the forms that students use. `or_inverse` adds dividing by its inverse."""
    values = _shortened(constant)
    if or_inverse:
        values += [1 / value for value in _shortened(1 / constant) if value]
    return node(CONSTANT, *(Number(str(value)) for value in dict.fromkeys(values)))


def _shortened(constant: float) -> list[float]:
    rounded = [round(constant, places) for places in (3, 4, 5)]
    return rounded + [math.trunc(constant * scale) / scale for scale in (1000, 10_000)]
