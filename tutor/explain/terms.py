"""This module finds the sums in a calculation, and writes out their terms: 0.434 + 0.482 + 0.431."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from tutor.maths.exact import Exact, Irrational, add, multiply
from tutor.maths.expression import Apply, Expression, Slot
from tutor.maths.formula import Expansion
from tutor.maths.fraction import Fraction
from tutor.maths.latex import Hold, Piece, Printer
from tutor.maths.rounding import Numeral, Precision, approximation, closed_form, exact_decimal

MOST_GUARD_DIGITS = 9
LONGEST_DECIMAL = 10  # characters
WORKED_DIGITS = 5  # the most in a fraction that is worth printing, such as 52/135


class Goal(NamedTuple):
    """This is the decimal that a line must come to."""

    decimal: Numeral
    precision: Precision
    guard_digits: int

    def is_reached_by(self, value: Exact) -> bool:
        return approximation(value, self.precision, self.guard_digits).value == self.decimal.value


class Term(NamedTuple):
    sign: int
    calculation: Expansion

    def worked(self, operands: Sequence[Numeral], values: tuple[Exact, ...]) -> Numeral | Exact:
        """Return the term's value. A lone operand stays as it was printed."""
        if isinstance(slot := self.calculation.tree, Slot):
            return operands[slot.position] if self.sign > 0 else _negated(operands[slot.position])
        value = self.calculation.exact(values)
        return value if self.sign > 0 else multiply(-1, value)


class Sums(NamedTuple):
    """This is a calculation taken apart. The slots of `frame` are its operands, and then its sums."""

    frame: Expansion
    sums: Sequence[Sequence[Term]]

    def worked(self, operands: Sequence[Numeral]) -> list[list[Numeral | Exact]]:
        """Return the terms of each sum, or nothing if one has no value, as in 0 × (1 + log 0)."""
        values = _values(operands)
        try:
            return [[term.worked(operands, values) for term in terms] for terms in self.sums]
        except ArithmeticError:
            return []

    def links(self, operands: Sequence[Numeral], terms: Sequence[Sequence[Numeral]]) -> list[Numeral]:
        """Return the calculation with these terms in it, and then, if more is left to do, with them added."""
        totals = list(map(_added, terms))
        slots = [*operands, *totals]
        value = self.frame.exact(_values(slots))
        links = [Numeral(_printed(self.frame.tree, slots), value)]
        if isinstance(self.frame.tree, Slot) or max(map(len, terms)) == 1:
            return links
        for operator in ("/", "exp"):  # all that is left is to press that key
            if inputs := _short_forms([one.exact(_values(slots)) for one in inputs_to(operator, self.frame)]):
                last = Apply(operator, tuple(map(Slot, range(len(inputs)))))
                return [*links, Numeral(_printed(last, inputs), value)]
        if short := _short_forms(_values(totals)):
            return [*links, Numeral(_printed(self.frame.tree, [*operands, *short]), value)]
        return links


@lru_cache(maxsize=20_000)
def exact_terms(expansion: Expansion, operands: tuple[Numeral, ...], with_fractions: bool) -> list[Numeral]:
    """Return the links that show the terms unrounded, or none if a term has no short form."""
    sums = sums_in(expansion, len(operands))
    assert sums
    terms = [_short_forms(row, with_fractions) for row in sums.worked(operands)]
    return sums.links(operands, terms) if terms and all(map(_add_at_sight, terms)) else []


def _add_at_sight(terms: Sequence[Numeral]) -> bool:
    """Return whether there are terms, and they need no common denominator, as 1/35 + 1/7 + 0.2 would."""
    parts = [term for term in terms if isinstance(term.value, Fraction) and term.value.denominator > 1]
    denominators = {term.value.denominator for term in parts if isinstance(term.value, Fraction)}
    return bool(terms) and (len(denominators) < 2 or all(term.text for term in parts))


@lru_cache(maxsize=20_000)
def rounded_terms(expansion: Expansion, operands: tuple[Numeral, ...], goal: Goal) -> list[Numeral]:
    """Return the links that show the terms with the fewest digits that still come to the goal."""
    sums = sums_in(expansion, len(operands))
    assert sums
    worked = sums.worked(operands)
    for digits in range(goal.guard_digits, MOST_GUARD_DIGITS if worked else 0):
        terms = [
            [
                term if isinstance(term, Numeral) else approximation(term, goal.precision, digits)
                for term in row
            ]
            for row in worked
        ]
        with suppress(ArithmeticError):  # rounding can leave a zero to divide by
            if goal.is_reached_by((links := sums.links(operands, terms))[0].value):
                return links
    return []


@lru_cache(maxsize=4096)
def inputs_to(operator: str, expansion: Expansion) -> list[Expansion]:
    """Return the operands of the calculation's last operation, or none unless that is this `operator`."""
    tree = expansion.tree
    return (
        list(map(Expansion, tree.operands)) if isinstance(tree, Apply) and tree.operator == operator else []
    )


def with_exponent_worked(expansion: Expansion, operands: Sequence[Numeral]) -> Numeral | None:
    """Return a Gaussian density with its exponent worked out, if that is a short number."""
    match expansion.tree:
        case Apply("/", (Apply("exp", (exponent,)), Apply("sqrt") as root)):
            if short := _short_forms([Expansion(exponent).exact(_values(operands))]):
                tree = Apply("/", (Apply("exp", (Slot(len(operands)),)), root))
                return Numeral(_printed(tree, [*operands, *short]), expansion.exact(_values(operands)))
    return None


@lru_cache(maxsize=4096)
def is_product_over_sum(expansion: Expansion) -> bool:
    """Return whether the calculation has the shape of F1, whose two sides are worked out in decimals."""
    match expansion.tree:
        case Apply("/", (Apply("*"), Apply("+", terms))):
            return all(isinstance(term, Slot) for term in terms)
    return False


@lru_cache(maxsize=4096)
def sums_in(expansion: Expansion, operands: int) -> Sums | None:
    """Return the outermost sums, or None unless one of them has a term that takes working out."""
    sums: list[list[Term]] = []

    def framed(tree: Expression) -> Expression:
        if not isinstance(tree, Apply):
            return tree
        if len(terms := list(_terms(tree, 1))) == 1:
            return Apply(tree.operator, tuple(map(framed, tree.operands)))
        sums.append([Term(sign, Expansion(term)) for sign, term in terms])
        return Slot(operands + len(sums) - 1)

    sides = inputs_to("/", expansion)
    operators = [side.tree.operator for side in sides if isinstance(side.tree, Apply)]
    if operators in (["exp", "sqrt"], ["*", "*"]) or is_product_over_sum(expansion):
        quotient = Apply("/", (Slot(operands), Slot(operands + 1)))  # each side takes a calculator
        rows = [[Term(sign, Expansion(term)) for sign, term in _terms(side.tree, 1)] for side in sides]
        return Sums(Expansion(quotient), rows)
    frame = framed(expansion.tree)
    has_work = any(isinstance(term.calculation.tree, Apply) for terms in sums for term in terms)
    match frame:
        case Apply("/", (Apply("*", factors) as top, bottom)) if set(factors) <= set(
            map(Slot, range(operands))
        ):
            frame = Apply("/", (Slot(operands + len(sums)), bottom))  # rounded as its twin in the sum below
            sums.append([Term(1, Expansion(top))])
    return Sums(Expansion(frame), sums) if has_work else None


def _terms(tree: Expression, sign: int) -> Iterator[tuple[int, Expression]]:
    match tree:
        case Apply("+", operands):
            for operand in operands:
                yield from _terms(operand, sign)
        case Apply("-", (left, right)):
            yield from _terms(left, sign)
            yield from _terms(right, -sign)
        case Apply("neg", (only,)):
            yield from _terms(only, -sign)
        case _:
            yield sign, tree


def _negated(numeral: Numeral) -> Numeral:
    tex = numeral.piece.tex
    if numeral.value == 0:
        return numeral
    return Numeral(Piece(tex[1:] if tex[0] == "-" else f"-{tex}", Hold.SIGNED), multiply(-1, numeral.value))


def _added(terms: Sequence[Numeral]) -> Numeral:
    """Return the terms as one sum, in which a negative term is subtracted."""
    first, *rest = [term.piece.tex for term in terms]
    tex = first + "".join([f" - {term[1:]}" if term[0] == "-" else f" + {term}" for term in rest])
    return Numeral(Piece(tex, Hold.SUM), add(*[term.value for term in terms]))


def _short_forms(values: Sequence[Numeral | Exact], with_fractions: bool = True) -> list[Numeral]:
    """Return each value exactly, or nothing unless all of them are short."""
    forms = []
    for value in values:
        if isinstance(value, Numeral):
            forms.append(value)
        elif isinstance(value, Irrational):
            return []
        elif (decimal := exact_decimal(value)) and len(decimal.text) <= LONGEST_DECIMAL:
            forms.append(decimal)
        elif with_fractions and (fraction := closed_form(value, WORKED_DIGITS)):
            forms.append(fraction)
        else:
            return []
    return forms


def _values(numerals: Sequence[Numeral]) -> tuple[Exact, ...]:
    return tuple([numeral.value for numeral in numerals])


def _printed(tree: Expression, slots: Sequence[Numeral]) -> Piece:
    return Printer([slot.piece for slot in slots]).piece(tree)
