"""This module compares the numbers in a typed calculation with those of the question."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from tutor.answers.reader import Reading
from tutor.maths.expression import Apply, Expression, Number, Slot, walk
from tutor.maths.floats import FLOATS, approximate
from tutor.maths.fraction import Fraction
from tutor.steps.record import Operand, Step

_CONSTANTS = (0, 1, 2, 10, 100, math.log10(2), math.log(2), math.log(10), math.pi)
_MOST_NUMBERS = 30  # different ones in a calculation that is searched for a miscopy


class Miscopy(NamedTuple):
    typed: str
    meant: float


def is_wrong_result(reading: Reading) -> bool:
    """Return whether an answer whose value is wrong is a calculation, and then a decimal as its result."""
    return reading.places is not None and _is_calculation(reading.before_expression)


def _is_calculation(tree: Expression | None) -> bool:
    match tree:
        case Apply("neg" | "percent", (inner,)):
            return _is_calculation(inner)
        case Apply("*", (Number() | Apply("neg", (Number(),)), Apply("^", (Number("10"), _)))):
            return False
    return isinstance(tree, Apply)


class KnownNumbers:
    """These are the numbers that a student meets on the way to a step, from the data or their own answers."""

    def __init__(self, steps: Sequence[Step], own_numbers: Mapping[str, float]) -> None:
        self.values: set[float] = set()
        for numbers in ({}, own_numbers) if own_numbers else ({},):
            self._worked: dict[Step, float] = {}
            self._numbers: Mapping[str, float] = numbers
            for step in steps:
                self._work(step)
        # A student may work in per cents or thousands, or in another base until the last line.
        scales = [1, 100, 1000, *((math.log10(2), math.log(2)) if steps[0].rule.log_base == "2" else ())]
        self._forms = self.values | {value * scale for value in self.values if value % 1 for scale in scales}

    def _work(self, step: Step) -> float:
        if step not in self._worked:
            self._worked[step] = float(step)
            for route in reversed(step.routes()):
                expansion, operands = route.bind(step.inputs)
                with suppress(ArithmeticError):
                    self._worked[step] = self._value(expansion.tree, list(map(self._operand, operands)))
            # A simple fraction, or one in tenths, could be a bare guess.
            if isinstance(step.value, Fraction) and str(step.value.denominator).rstrip("0")[1:]:
                self._note_terms(step.value)
        return self._worked[step]

    def _operand(self, operand: Operand) -> float:
        if isinstance(operand, Step):
            value = self._numbers.get(operand.id, self._work(operand))
        else:
            value = float(operand)
            if isinstance(operand, Fraction):
                self._note_terms(operand)
        self.values.add(abs(value))
        return value

    def _note_terms(self, fraction: Fraction) -> None:
        if max(abs(fraction.numerator), fraction.denominator) < 10**9:
            self.values |= {abs(fraction.numerator), fraction.denominator}

    def _value(self, tree: Expression, slots: list[float]) -> float:
        if isinstance(tree, Slot):
            return slots[tree.position]
        if not isinstance(tree, Apply):
            return approximate(tree)
        if tree.operator == "if":
            test, then, otherwise = tree.operands
            return self._value(then if self._value(test, slots) else otherwise, slots)
        operands = [self._value(operand, slots) for operand in tree.operands]
        value: float = FLOATS.operations[tree.operator](*operands)
        self.values.update(abs(operand) for operand in operands if abs(operand) != abs(value))
        return value

    def includes(self, digits: str) -> bool:
        return any(_is_written_as(value, digits) for value in self._forms)

    def are_used_in(self, calculation: Expression) -> bool:
        """Return whether most of its numbers are known, and it is not a bare number in disguise."""
        numbers = _numbers_in(calculation)
        unknown = [digits for digits in numbers if not self.includes(digits)]
        strange = [digits for digits in unknown if not any(_is_written_as(c, digits) for c in _CONSTANTS)]
        result = abs(approximate(calculation))
        # 0.774/1 and 774/1000 are bare numbers, but 6/10 may be six cases out of ten.
        is_bare = sum(_figures(float(digits)) not in (0, 1) for digits in numbers) <= 1
        for digits in numbers:
            if math.isclose(_figures(float(digits)), _figures(result), rel_tol=0.003):
                is_given = float(digits) in self.values and not _is_written_as(result, digits)
                if digits in strange or (is_bare and not is_given):
                    return False
        return len(numbers) - len(unknown) > len(strange)

    def miscopy_in(self, calculation: Expression, is_right: Callable[[float], bool]) -> Miscopy | None:
        """Return the one number that makes the calculation right when a known one takes its place."""
        numbers = _numbers_in(calculation)
        if not _is_calculation(calculation) or len(numbers) > _MOST_NUMBERS:
            return None
        strange = [digits for digits in numbers if not self.includes(digits)]
        alike = [
            (typed, meant) for typed in numbers for meant in sorted(self.values) if _is_like(typed, meant)
        ]
        tries = sorted(alike, key=lambda pair: pair[0] not in strange)
        if len(strange) == 1:
            tries += [(strange[0], meant) for meant in sorted(self.values)]
        for typed, meant in tries:
            for mended in _with_replaced(calculation, Number(typed), Number(repr(meant))):
                with suppress(ArithmeticError):
                    if is_right(approximate(mended)) and self.are_used_in(mended):
                        return Miscopy(typed, meant)
        return None


def _numbers_in(tree: Expression) -> list[str]:
    return list(dict.fromkeys(node.digits for node in walk(tree) if isinstance(node, Number)))


def _figures(value: float) -> float:
    """Return the value with its point after the first figure."""
    return float(f"{abs(value):e}".partition("e")[0])


def _is_written_as(value: float, digits: str) -> bool:
    """Return whether the digits are the value exactly, or to three places after some rounding."""
    typed = float(digits)
    if math.isclose(typed, value):
        return True
    is_rounded = len(digits.partition(".")[2]) >= 3 or "e" in digits
    return is_rounded and abs(typed - value) <= max(min(0.0015, 0.02 * value), 2e-4 * value)


def _is_like(typed: str, meant: float) -> bool:
    """Return whether the point is misplaced, or a digit is changed or swapped with another."""
    written = f"{meant:.{len(typed.partition('.')[2])}f}"
    if math.isclose(_figures(float(typed)), _figures(meant), rel_tol=0.003):
        return not _is_written_as(meant, typed)
    if len(written) != len(typed):
        return False
    changed = sum(one != other for one, other in zip(written, typed, strict=True))
    return changed == 1 or (changed == 2 and sorted(written) == sorted(typed))


def _with_replaced(tree: Expression, old: Number, new: Number) -> Iterator[Expression]:
    """Yield the tree with the number replaced everywhere, and then in each place alone."""

    def everywhere(node: Expression) -> Expression:
        if isinstance(node, Apply):
            return Apply(node.operator, tuple(map(everywhere, node.operands)))
        return new if node == old else node

    yield everywhere(tree)
    yield from with_one_change(tree, lambda node: [new] if node == old else [])


def with_one_change(
    tree: Expression, changes: Callable[[Expression], list[Expression]]
) -> Iterator[Expression]:
    """Yield each tree that comes from putting one of a node's `changes` in its place."""
    yield from changes(tree)
    if isinstance(tree, Apply):
        for place, operand in enumerate(tree.operands):
            for changed in with_one_change(operand, changes):
                yield Apply(tree.operator, (*tree.operands[:place], changed, *tree.operands[place + 1 :]))
