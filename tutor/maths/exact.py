"""This module holds exact numbers: fractions, and sums of roots, logarithms and other terms.

The form of a value is a fast path. Equal forms prove that two values are equal, and floats with a bound on
their error prove that they differ. `tutor.maths.symbolic` decides whatever is left.
"""

import math
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache, partial, reduce, total_ordering
from itertools import product
from operator import eq, ge, gt, le, lt, ne
from typing import Any, TypeAlias

from tutor.language import say
from tutor.maths import floats
from tutor.maths.expression import (
    Apply,
    Arithmetic,
    Expression,
    LimitError,
    LogOfZeroError,
    Number,
    UndefinedError,
)
from tutor.maths.symbolic import enclosures, sign_of

Rational: TypeAlias = int | Fraction
Atom: TypeAlias = tuple[Any, ...]  # an operator and its exact operands: ("sqrt", 13), ("log2", 3)
Estimate: TypeAlias = tuple[float, float]  # a float, and a bound on its error

_ONE: Atom = ("one",)
_UNKNOWN: Estimate = (0.0, math.inf)
_ROUNDING = 1e-15  # more than the relative error of a few operations on floats
_SMALLEST_FLOAT = 1e-290
_FLOAT_BITS = 900
_MOST_BITS = 100_000
_MOST_TERMS = 100_000
_TALLEST = 200  # whatever reads an expression recurses through its levels
_MOST_SUBTRACTIONS = 20  # each one nests an expression a level deeper
_RELATIONS = {"<": lt, "<=": le, ">": gt, ">=": ge, "==": eq, "!=": ne}
_SMALL_PRIMES = [n for n in range(2, 400) if all(n % factor for factor in range(2, math.isqrt(n) + 1))]


@total_ordering
class Irrational:
    """A value of this class is (Σ coefficient · atom) / denominator, in lowest terms.

    Its form may hide a fraction, as sqrt(3 + sqrt(8)) - sqrt(2) hides 1. Comparisons go by the value, but
    the hash goes by the form, so that caches stay fast: find ties with `==` or `compare`, never with a set.
    """

    __slots__ = ("_estimate", "_hash", "denominator", "terms")

    def __init__(self, terms: dict[Atom, int], denominator: int) -> None:
        self.terms, self.denominator = terms, denominator
        self._hash = hash((frozenset(terms.items()), denominator))
        self._estimate: Estimate | None = None

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Exact) and compare(self, other) == 0

    def __lt__(self, other: "Exact") -> bool:
        return compare(self, other) < 0

    def __bool__(self) -> bool:
        return compare(self, 0) != 0

    def __float__(self) -> float:
        value, error = self.estimate()
        return value if error < max(1e-6 * min(abs(value), 1), 1e-12 * abs(value)) else float(precise(self))

    def __repr__(self) -> str:
        return f"Irrational({self.estimate()[0]})"

    def estimate(self) -> Estimate:
        """Return the value in floats, and a bound on the error."""
        if self._estimate is None:
            try:
                terms, error = [], 0.0
                for atom, count in self.terms.items():
                    share, (value, atom_error) = count / self.denominator, _atom_estimate(atom)
                    terms.append(share * value)
                    error += (abs(share) + _SMALLEST_FLOAT) * atom_error
                self._estimate = math.fsum(terms), error + _SMALLEST_FLOAT
            except (ArithmeticError, ValueError):
                self._estimate = _UNKNOWN
        return self._estimate


Exact: TypeAlias = int | Fraction | Irrational


def _same_form(left: Exact, right: Exact) -> bool:
    return left.denominator == right.denominator and _terms(left) == _terms(right)


def _estimate(value: Exact) -> Estimate:
    if isinstance(value, Irrational):
        return value.estimate()
    if value.denominator == 1 and abs(value.numerator) < 2**53:
        return float(value), 0.0
    if abs(value.numerator).bit_length() - value.denominator.bit_length() > _FLOAT_BITS:
        return _UNKNOWN
    return float(value), _ROUNDING * abs(float(value)) + _SMALLEST_FLOAT


@lru_cache(maxsize=65536)
def _atom_estimate(atom: Atom) -> Estimate:
    if atom == _ONE:
        return 1.0, _ROUNDING
    apply, operands = partial(_applied, floats.FLOATS.operations[atom[0]]), map(_estimate, atom[1:])
    return reduce(apply, operands) if atom[0] == "*" else apply(*operands)


def _applied(operation: Callable[..., float], *operands: Estimate) -> Estimate:
    """Return the estimate of a result. Away from zero, each operation is largest and least at a corner."""
    if not all(error < abs(value) for value, error in operands):
        raise FloatingPointError("an operand may be zero")
    result = operation(*[value for value, _ in operands])
    corners = product(*[{value - error, value + error} for value, error in operands])
    error = max([abs(operation(*corner) - result) for corner in corners])
    return result, error + _ROUNDING * abs(result) + _SMALLEST_FLOAT


def precise(value: Irrational) -> Any:
    """Return the value to at least 20 digits, at any magnitude, as an mpmath interval of no width."""
    for interval in enclosures(as_expression(value)):
        if interval.delta < abs(interval).a / 10**20:
            return interval.mid
    if value == 0:
        return 0
    raise LimitError(say("marking.too-long"))


def compare(left: Exact, right: Exact) -> int:
    """Return -1, 0 or 1 as `left` is below, equal to or above `right`."""
    if not isinstance(left, Irrational) and not isinstance(right, Irrational):
        return (left > right) - (left < right)
    if _same_form(left, right):
        return 0
    (x, x_error), (y, y_error) = _estimate(left), _estimate(right)
    if abs(x - y) > x_error + y_error:
        return 1 if x > y else -1
    difference = subtract(left, right)
    estimate, error = _estimate(difference)
    if abs(estimate) > error or not isinstance(difference, Irrational):
        return compare(difference, 0)
    match [atom for atom in difference.terms if atom != _ONE]:
        case [("/", top, bottom) as atom]:
            # A posterior a/(a + b) may be 1 in floats, but a - (a + b) is plainly -b.
            times, constant = difference.terms[atom], difference.terms.get(_ONE, 0)
            cleared = add(_scaled(top, times), _scaled(bottom, constant))
            return compare(cleared, 0) * compare(bottom, 0)
    return sign_of(as_expression(difference))


def simplest(value: Exact) -> Exact:
    """Return the value as a fraction if its form hides one with a denominator up to 1,000."""
    if not isinstance(value, Irrational) or not math.isfinite(float(value)):
        return value
    guess = _ratio(Fraction(float(value)).limit_denominator(1000), 1)
    return guess if value == guess else value


@lru_cache(maxsize=4096)
def extent(value: Exact) -> tuple[int, int]:
    """Return the number of terms in the value when it is written out, and a bound on its levels."""
    if not isinstance(value, Irrational):
        return 1, 0
    inner = [extent(operand) for atom in value.terms for operand in atom[1:] if type(operand) is Irrational]
    levels = 3 + min(sum(count < 0 for count in value.terms.values()), _MOST_SUBTRACTIONS)
    return len(value.terms) + sum(n for n, _ in inner), levels + max([n for _, n in inner], default=0)


def _terms(value: Exact) -> dict[Atom, int]:
    return value.terms if isinstance(value, Irrational) else {_ONE: value.numerator}


def _ratio(numerator: Rational, denominator: Rational) -> Rational:
    value = Fraction(numerator, denominator)
    return value.numerator if value.denominator == 1 else value


def _lowest(terms: dict[Atom, int], denominator: int) -> Exact:
    common = math.gcd(denominator, *terms.values())
    terms = {atom: count // common for atom, count in terms.items() if count}
    if len(terms) == (_ONE in terms):
        return _ratio(terms.get(_ONE, 0), denominator // common)
    return Irrational(terms, denominator // common)


def _atom(*atom: Any) -> Irrational:
    value = Irrational({atom: 1}, 1)
    terms, levels = extent(value)
    if terms > _MOST_TERMS or levels > _TALLEST:
        raise LimitError(say("marking.too-long"))
    return value


def _lone_atom(value: Exact) -> Atom:
    """Return the atom that is the whole of the value, or ("one",) if there is none."""
    terms = _terms(value)
    return next(iter(terms)) if value.denominator == 1 and list(terms.values()) == [1] else _ONE


def _scaled(value: Exact, factor: Rational) -> Exact:
    if not isinstance(value, Irrational):
        return value * factor
    top = factor.numerator
    return _lowest({atom: n * top for atom, n in value.terms.items()}, value.denominator * factor.denominator)


def add(*values: Exact) -> Exact:
    denominator = math.lcm(*[value.denominator for value in values])
    total: dict[Atom, int] = {}
    for value in values:
        share = denominator // value.denominator
        for atom, count in _terms(value).items():
            total[atom] = total.get(atom, 0) + count * share
    return _lowest(total, denominator)


def subtract(left: Exact, right: Exact) -> Exact:
    if isinstance(left, Irrational) or isinstance(right, Irrational):
        return add(left, _scaled(right, -1))
    return left - right


def _radicands(value: Irrational) -> list[tuple[int, int]] | None:
    """Return the radicand and coefficient of each term, if the value is a short sum of square roots."""
    if len(value.terms) > 4 or any(atom[0] not in ("one", "sqrt") for atom in value.terms):
        return None
    return [(1 if atom == _ONE else atom[1], count) for atom, count in value.terms.items()]


def _content(value: Irrational) -> tuple[Rational, Irrational]:
    """Return a rational factor and what is left, so that a/b and 2a/2b take one form."""
    common = math.gcd(*value.terms.values())
    rest = Irrational({atom: count // common for atom, count in value.terms.items()}, 1)
    return _ratio(common, value.denominator), rest


def multiply(left: Exact, right: Exact) -> Exact:
    if not isinstance(left, Irrational):
        return _scaled(right, left)
    if not isinstance(right, Irrational):
        return _scaled(left, right)
    if (ours := _radicands(left)) and (theirs := _radicands(right)):
        roots = [_scaled(sqrt(r * s), m * n) for r, m in ours for s, n in theirs]
        return _scaled(add(*roots), Fraction(1, left.denominator * right.denominator))
    (m, first), (n, second) = _content(left), _content(right)
    # A long product is one flat atom, so that its length does not count as depth.
    factors = atom[1:] if (atom := _lone_atom(first))[0] == "*" else (first,)
    return _scaled(_atom("*", *factors, second), m * n)


def divide(top: Exact, bottom: Exact) -> Exact:
    if not isinstance(bottom, Irrational):
        return _scaled(top, Fraction(1, bottom)) if isinstance(top, Irrational) else _ratio(top, bottom)
    if bottom == 0:
        raise ZeroDivisionError
    if len(bottom.terms) == 1 and _radicands(bottom):
        return divide(multiply(top, bottom), multiply(bottom, bottom))
    if bottom.denominator.bit_length() > _FLOAT_BITS:  # cleared of it, neither side would fit a float
        return 1 if _same_form(top, bottom) else _atom("/", top, bottom) if top != 0 else 0
    m, first = _content(top) if isinstance(top, Irrational) else (top, 1)
    n, second = _content(bottom)
    return _ratio(m, n) if _same_form(first, second) else _scaled(_atom("/", first, second), _ratio(m, n))


@lru_cache(maxsize=65536)
def _factors(number: int) -> dict[int, int]:
    """Return the small prime factors and their powers. A large remainder stays whole."""
    powers: dict[int, int] = {}
    for prime in _SMALL_PRIMES:
        if prime * prime > number:
            break
        while number % prime == 0:
            powers[prime] = powers.get(prime, 0) + 1
            number //= prime
    if number > 1:
        side = math.isqrt(number)
        base, power = (side, 2) if side * side == number else (number, 1)
        powers[base] = powers.get(base, 0) + power
    return powers


def _has_unwieldy_root(value: Rational) -> bool:
    """Return whether the radicand, as a whole number, would be too large for a float."""
    radicand = value.numerator * value.denominator
    return radicand.bit_length() > _FLOAT_BITS and math.isqrt(radicand) ** 2 != radicand


def sqrt(value: Exact) -> Exact:
    if (sign := compare(value, 0)) < 0:
        raise UndefinedError("the root of a negative number")
    if sign == 0:
        return 0
    if isinstance(value, Irrational) or _has_unwieldy_root(value):
        return _atom("^", value, Fraction(1, 2))
    outside, inside = 1, 1
    for prime, power in _factors(value.numerator * value.denominator).items():
        outside *= prime ** (power // 2)
        inside *= prime ** (power % 2)
    return _lowest({_ONE if inside == 1 else ("sqrt", inside): outside}, value.denominator)


def power(base: Exact, exponent: Exact) -> Exact:
    if exponent == Fraction(1, 2):
        return sqrt(base)
    if isinstance(exponent, Irrational) or exponent.denominator != 1:
        return _fractional_power(base, exponent)
    whole = exponent.numerator
    if not isinstance(base, Irrational):
        if abs(whole) * (base.numerator.bit_length() + base.denominator.bit_length()) > _MOST_BITS:
            raise OverflowError("the power is too large")
        result: Rational = base**whole if whole >= 0 else Fraction(base) ** whole
        return result
    if 0 <= whole <= 4:
        factors: list[Exact] = [1, *[base] * whole]
        return reduce(multiply, factors)
    if abs(whole) > _MOST_BITS:
        raise OverflowError("the power is too large")
    return power(0, whole) if base == 0 else _atom("^", base, whole)


def _fractional_power(base: Exact, exponent: Exact) -> Exact:
    if (sign := compare(base, 0)) == 0:
        return power(0, compare(exponent, 0))
    if sign < 0:
        if exponent != (whole := round(float(exponent))):
            raise UndefinedError("the root of a negative number")
        return power(base, whole)
    if isinstance(exponent, Irrational):
        if _lone_atom(base) == ("e",) and any(atom[0] == "ln" for atom in exponent.terms):
            return exp(exponent)
    elif not isinstance(base, Irrational) and (degree := exponent.denominator) <= 100:
        guess = _ratio(*[round(math.exp(min(math.log(n) / degree, 700))) for n in base.as_integer_ratio()])
        if guess**degree == base:
            return power(guess, exponent.numerator)
    return _atom("^", base, exponent)


def root(value: Exact, degree: Exact) -> Exact:
    """Return the real root. An odd root of a negative number is negative."""
    if compare(value, 0) < 0 and (whole := round(float(degree))) % 2 and degree == whole:
        return _scaled(root(_scaled(value, -1), whole), -1)
    return power(value, divide(1, degree))


def exp(value: Exact) -> Exact:
    """Return e to this power. Each term k · ln(r) becomes a factor r^k, unless that would be very long."""
    if value == 0:
        return 1
    if abs(float(value)) > floats.LARGEST:
        raise OverflowError("the power is too large")
    terms = _written_order(value)
    logs = {atom: Fraction(n, value.denominator) for atom, n in terms if atom[0] == "ln"}
    if not logs or sum(abs(k * float(_atom(*atom))) for atom, k in logs.items()) > _FLOAT_BITS / 2:
        return _atom("exp", value)
    rest = _lowest({atom: n for atom, n in terms if atom not in logs}, value.denominator)
    powers = [
        sqrt(power(r, k.numerator)) if k.denominator == 2 else power(r, k) for (_, r), k in logs.items()
    ]
    return reduce(multiply, [*powers, exp(rest)])


@lru_cache(maxsize=65536)
def logarithm(name: str, value: Exact) -> Exact:
    """Return the logarithm of this name: `log2`, `ln` or `lg`."""
    if (sign := compare(value, 0)) <= 0:
        raise UndefinedError("the logarithm of a negative number") if sign else LogOfZeroError()
    if isinstance(value, Irrational):
        atom = _lone_atom(value)
        if name == "ln" and atom[0] in ("e", "exp"):
            exponent: Exact = atom[1] if atom[0] == "exp" else 1
            return exponent
        return 0 if value == 1 else _atom(name, value)
    if name == "lg":
        return divide(logarithm("ln", value), logarithm("ln", 10))
    powers = _factors(value.numerator) | {p: -n for p, n in _factors(value.denominator).items()}
    return _lowest({_ONE if (name, p) == ("log2", 2) else (name, p): n for p, n in powers.items()}, 1)


def number(digits: str) -> Rational:
    if not 1 / floats.LARGEST <= (abs(float(digits)) or 1) <= floats.LARGEST or len(digits) > 400:
        raise OverflowError(digits)
    return _ratio(Fraction(digits), 1) if float(digits) else 0


def _holds(relation: Callable[[int, int], bool], left: Any, right: Any) -> int:
    # A constraint may also ask whether two names, or two sets of names, are the same.
    numeric = isinstance(left, Exact) and isinstance(right, Exact)
    return int(relation(compare(left, right) if numeric else int(left != right), 0))


_OPERATIONS: dict[str, Callable[..., Exact]] = {
    "+": add,
    "-": subtract,
    "*": lambda *factors: reduce(multiply, factors),
    "/": divide,
    "^": power,
    "neg": lambda x: _scaled(x, -1),
    "percent": lambda x: divide(x, 100),
    "abs": lambda x: _scaled(x, compare(x, 0)),
    "sqrt": sqrt,
    "root": root,
    "exp": exp,
    "log": lambda x, base: divide(logarithm("log2", x), logarithm("log2", base)),
    **{name: partial(logarithm, name) for name in ("ln", "log2", "lg")},
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    **{name: partial(_atom, name) for name in ("pi", "e")},
    **{sign: partial(_holds, relation) for sign, relation in _RELATIONS.items()},
    "and": lambda *tests: int(all(tests)),
    "or": lambda *tests: int(any(tests)),
    "not": lambda test: int(not test),
}
EXACT = Arithmetic(number, _OPERATIONS)


def _written_order(value: Exact) -> list[tuple[Atom, int]]:
    """Return the terms in one order however they were reached, since equal forms share a place in a cache."""
    return sorted(_terms(value).items(), key=lambda term: (term[1] < 0, term[0] != _ONE, term[0]))


def as_expression(value: Exact) -> Expression:
    """Return the value written out, with its positive terms first: 3/2 - (3/4)·log2(3)."""
    written = [(n, _term(atom, abs(n), value.denominator)) for atom, n in _written_order(value)]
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
    if atom != _ONE:
        body = Apply(atom[0], tuple(map(as_expression, atom[1:])))
        top = body if size.numerator == 1 else Apply("*", (top, body))
    return top if size.denominator == 1 else Apply("/", (top, _whole(size.denominator)))


def _whole(number: int) -> Number:
    return Number(str(Decimal(number)))  # `str` alone refuses over 4,300 digits
