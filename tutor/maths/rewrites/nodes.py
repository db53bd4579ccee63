"""This module builds the nodes of a tree of numbers, and looks inside them."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

from tutor.maths.floats import OPERATIONS

LEAVES = WHOLE, DECIMAL = "whole", "decimal"  # the operators of a number, which has digits
RESULT = "result"  # an operator that changes nothing, and marks a value that has a line of its own
CONSTANT = "constant"  # an operator whose operands are the ways in which a constant is remembered


@dataclass(slots=True, eq=False)
class Node:
    """Equal trees mostly share one node. It is hashed by address, so a cache need not walk the tree."""

    operator: str  # one of those above, or as in an expression
    operands: tuple["Node", ...]
    digits: str = ""

    __hash__ = object.__hash__

    def __eq__(self, other: Any) -> bool:
        is_alike: bool = self.operator == other.operator and self.digits == other.digits
        return is_alike and self.operands == other.operands


shared = lru_cache(maxsize=65536)(Node)  # forgetting a node costs only some work done again


def number(digits: str) -> Node:
    return shared(WHOLE if float(digits).is_integer() else DECIMAL, (), digits)


ONE, TWO, TEN = number("1"), number("2"), number("10")

Rewrite: TypeAlias = Callable[[Node], Node | None]
_Function = TypeVar("_Function", bound=Callable[..., Node | None])

APPLIES_AT: dict[Callable[..., Node | None], Collection[str]] = {}


def at(*operators: str) -> Callable[[_Function], _Function]:
    """Name the operators of the nodes that a rewrite can change. It is tried on no others."""

    def note(rewrite: _Function) -> _Function:
        APPLIES_AT[rewrite] = operators
        return rewrite

    return note


def node(operator: str, *operands: Node) -> Node:
    return operands[0] if len(operands) == 1 and operator in ("+", "*") else shared(operator, operands)


def as_result(tree: Node) -> Node:
    """Mark a value as one that is written on a line of its own."""
    return tree if tree.operator in (WHOLE, DECIMAL, RESULT) else shared(RESULT, (tree,))


def operands_of(tree: Node, operator: str) -> Sequence[Node]:
    """Return the operands if the tree is this operation, even in an earlier step, and otherwise none."""
    if tree.operator == operator:
        return tree.operands
    return operands_of(tree.operands[0], operator) if tree.operator == RESULT else ()


@lru_cache(maxsize=16384)
def operators_in(tree: Node) -> frozenset[str]:
    return frozenset([tree.operator]).union(*map(operators_in, tree.operands))


def factors_of(tree: Node) -> Sequence[Node]:
    return operands_of(tree, "*") or [tree]


def ratio(top: Node, bottom: Node) -> Node:
    return as_result(node("/", top, bottom))


@lru_cache(maxsize=4096)
def whole_value(tree: Node) -> int | None:
    """Return the value of a whole number, or of a sum, difference or product of them."""
    if tree.operator == WHOLE:
        return int(float(tree.digits))
    if tree.operator not in ("+", "-", "*", "^", RESULT):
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
def exact_value(tree: Node) -> float:
    """Return the value with nothing rounded, or NaN."""
    if tree.digits:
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
def remembered(constant: float, *, or_inverse: bool = False) -> Node:
    """Return a constant in the forms that students use. `or_inverse` adds dividing by its inverse."""
    values = _shortened(constant)
    if or_inverse:
        values += [1 / value for value in _shortened(1 / constant) if value]
    return node(CONSTANT, *(number(str(value)) for value in dict.fromkeys(values)))


def _shortened(constant: float) -> list[float]:
    rounded = [round(constant, places) for places in (3, 4, 5)]
    return rounded + [math.trunc(constant * scale) / scale for scale in (1000, 10_000)]
