"""This module writes a step out as one tree of numbers for each of its listed routes."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from typing import TypeAlias

from tutor.maths.expression import Apply, Arithmetic, Slot, evaluator, walk
from tutor.maths.floats import OPERATIONS
from tutor.maths.formula import Expansion, Formula
from tutor.maths.fraction import Fraction
from tutor.maths.rewrites.logarithms import BASES
from tutor.maths.rewrites.nodes import Node, as_result, exact_value, node, number, whole_value
from tutor.steps.record import Operand, Step

_MOST_NODES = 1500  # nobody works more by hand, and an author's steps can double in size at each link
_SMALL = 0.01  # three places leave one figure of a smaller value, so students keep more
_ZERO = number("0")

_Numbers: TypeAlias = tuple[tuple[str, float], ...]  # a student's own, by the ids of their steps
RouteTree: TypeAlias = tuple[Node, bool]  # a calculation, and whether any of it is kept to figures


def trees_of(step: Step, numbers: Mapping[str, float]) -> Iterator[RouteTree]:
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
    return [other for other in others if logarithms_in(other) <= logarithms_in(main)]


@lru_cache(maxsize=1024)
def logarithms_in(route: Formula) -> frozenset[str]:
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
