"""This module holds the form of an exact value as a sum of terms, and writes it out as an expression."""

from decimal import Decimal
from functools import lru_cache, reduce
from typing import Any, TypeAlias

from tutor.maths.expression import Apply, Expression, Number
from tutor.maths.fraction import Fraction

Atom: TypeAlias = tuple[Any, ...]  # an operator and its exact operands: ("sqrt", 13), ("log2", 3)
ONE: Atom = ("one",)
_MOST_SUBTRACTIONS = 20  # each one nests an expression a level deeper


class Form:
    """A form is (Σ coefficient · atom) / denominator, in lowest terms."""

    __slots__ = ("_hash", "denominator", "estimate", "terms")

    def __init__(self, terms: dict[Atom, int], denominator: int) -> None:
        self.terms, self.denominator = terms, denominator
        self._hash = hash((frozenset(terms.items()), denominator))
        self.estimate: tuple[float, float] | None = None  # kept by tutor.maths.estimates


AnyForm: TypeAlias = int | Fraction | Form


def same_form(left: AnyForm, right: AnyForm) -> bool:
    return left.denominator == right.denominator and terms_of(left) == terms_of(right)


@lru_cache(maxsize=4096)
def extent(value: AnyForm) -> tuple[int, int]:
    """Return the number of terms in the value when it is written out, and a bound on its levels."""
    if not isinstance(value, Form):
        return 1, 0
    inner = [extent(operand) for atom in value.terms for operand in atom[1:] if isinstance(operand, Form)]
    levels = 3 + min(sum(count < 0 for count in value.terms.values()), _MOST_SUBTRACTIONS)
    return len(value.terms) + sum(n for n, _ in inner), levels + max([n for _, n in inner], default=0)


def terms_of(value: AnyForm) -> dict[Atom, int]:
    return value.terms if isinstance(value, Form) else {ONE: value.numerator}


def written_order(value: AnyForm) -> list[tuple[Atom, int]]:
    """Return the terms in one order however they were reached, since equal forms share a place in a cache."""
    return sorted(terms_of(value).items(), key=lambda term: (term[1] < 0, term[0] != ONE, term[0]))


def as_expression(value: AnyForm) -> Expression:
    """Return the value written out, with its positive terms first: 3/2 - (3/4)·log2(3)."""
    written = [(n, _term(atom, abs(n), value.denominator)) for atom, n in written_order(value)]
    added, taken = [term for n, term in written if n >= 0], [term for n, term in written if n < 0]
    if not added:
        return Apply("neg", (_sum(taken),))
    if len(taken) > _MOST_SUBTRACTIONS:
        taken = [_sum(taken)]
    return reduce(lambda left, right: Apply("-", (left, right)), taken, _sum(added))


def _sum(terms: list[Expression]) -> Expression:
    return Apply("+", tuple(terms)) if len(terms) > 1 else terms[0]


@lru_cache(maxsize=65536)
def _term(atom: Atom, count: int, denominator: int) -> Expression:
    size = Fraction(count, denominator)
    top: Expression = _whole(size.numerator)
    if atom != ONE:
        body = Apply(atom[0], tuple(map(as_expression, atom[1:])))
        top = body if size.numerator == 1 else Apply("*", (top, body))
    return top if size.denominator == 1 else Apply("/", (top, _whole(size.denominator)))


def _whole(number: int) -> Number:
    return Number(str(Decimal(number)))  # `str` alone refuses over 4,300 digits
