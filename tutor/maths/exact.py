"""This module calculates with exact numbers: fractions, and sums of roots, logarithms and other terms.

The form of a value is a fast path. Equal forms prove that two values are equal, and floats with a bound on
their error prove that they differ. `tutor.maths.symbolic` decides whatever is left.
"""

import math
from collections.abc import Callable
from functools import lru_cache, partial, reduce, total_ordering
from typing import Any, TypeAlias

from tutor.language import say
from tutor.maths import floats
from tutor.maths.estimates import FLOAT_BITS, estimate
from tutor.maths.expression import (
    Arithmetic,
    LimitError,
    LogOfZeroError,
    UndefinedError,
    conditional_operations,
)
from tutor.maths.forms import ONE, Atom, Form, as_expression, extent, same_form, terms_of, written_order
from tutor.maths.fraction import Fraction
from tutor.maths.symbolic import enclosures, sign_of

Rational: TypeAlias = int | Fraction

_MOST_BITS = 100_000
_MOST_TERMS = 100_000
_TALLEST = 200  # whatever reads an expression recurses through its levels
_SMALL_PRIMES = [n for n in range(2, 400) if all(n % factor for factor in range(2, math.isqrt(n) + 1))]


@total_ordering
class Irrational(Form):
    """This is an exact value that has a root, a logarithm or another such term.

    Its form may hide a fraction, as sqrt(3 + sqrt(8)) - sqrt(2) hides 1. Comparisons go by the value, but
    the hash goes by the form, so that caches stay fast: find ties with `==` or `compare`, never with a set.
    """

    __slots__ = ()

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Exact) and compare(self, other) == 0

    def __lt__(self, other: "Exact") -> bool:
        return compare(self, other) < 0

    def __bool__(self) -> bool:
        value, error = estimate(self)
        return abs(value) > error or compare(self, 0) != 0

    def __float__(self) -> float:
        value, error = estimate(self)
        return value if error < max(1e-6 * min(abs(value), 1), 1e-12 * abs(value)) else float(precise(self))

    def __repr__(self) -> str:
        return f"Irrational({estimate(self)[0]})"


Exact: TypeAlias = int | Fraction | Irrational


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
    if left is right:
        return 0
    (x, x_error), (y, y_error) = estimate(left), estimate(right)
    if abs(x - y) > x_error + y_error:
        return 1 if x > y else -1
    if same_form(left, right):
        return 0
    difference = subtract(left, right)
    gap, error = estimate(difference)
    if abs(gap) > error or not isinstance(difference, Irrational):
        return compare(difference, 0)
    match [atom for atom in difference.terms if atom != ONE]:
        case [("/", top, bottom) as atom]:
            # A posterior a/(a + b) may be 1 in floats, but a - (a + b) is plainly -b.
            times, constant = difference.terms[atom], difference.terms.get(ONE, 0)
            cleared = add(_scaled(top, times), _scaled(bottom, constant))
            return compare(cleared, 0) * compare(bottom, 0)
    return sign_of(as_expression(difference))


def simplest(value: Exact) -> Exact:
    """Return the value as a fraction if its form hides one with a denominator up to 1,000."""
    if not isinstance(value, Irrational) or not math.isfinite(float(value)):
        return value
    guess = _ratio(Fraction(float(value)).limit_denominator(1000), 1)
    return guess if value == guess else value


def _ratio(numerator: Rational, denominator: Rational) -> Rational:
    if type(numerator) is int and type(denominator) is int and not numerator % denominator:
        return numerator // denominator
    value = Fraction(numerator, denominator)
    return value.numerator if value.denominator == 1 else value


def _lowest(terms: dict[Atom, int], denominator: int) -> Exact:
    common = math.gcd(denominator, *terms.values())
    terms = {atom: count // common for atom, count in terms.items() if count}
    if len(terms) == (ONE in terms):
        return _ratio(terms.get(ONE, 0), denominator // common)
    return Irrational(terms, denominator // common)


def _atom(*atom: Any) -> Irrational:
    value = Irrational({atom: 1}, 1)
    terms, levels = extent(value)
    if terms > _MOST_TERMS or levels > _TALLEST:
        raise LimitError(say("marking.too-long"))
    return value


def _lone_atom(value: Exact) -> Atom:
    """Return the atom that is the whole of the value, or ("one",) if there is none."""
    terms = terms_of(value)
    return next(iter(terms)) if value.denominator == 1 and list(terms.values()) == [1] else ONE


def _scaled(value: Exact, factor: Rational) -> Exact:
    if not isinstance(value, Irrational):
        return value * factor
    top = factor.numerator
    return _lowest({atom: n * top for atom, n in value.terms.items()}, value.denominator * factor.denominator)


def add(*values: Exact) -> Exact:
    denominator = math.lcm(*[value.denominator for value in values])
    if Irrational not in map(type, values):
        return _ratio(sum([terms_of(x)[ONE] * (denominator // x.denominator) for x in values]), denominator)
    total: dict[Atom, int] = {}
    for value in values:
        share = denominator // value.denominator
        for atom, count in terms_of(value).items():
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
    return [(1 if atom == ONE else atom[1], count) for atom, count in value.terms.items()]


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
    if bottom.denominator.bit_length() > FLOAT_BITS:  # cleared of it, neither side would fit a float
        return 1 if same_form(top, bottom) else _atom("/", top, bottom) if top != 0 else 0
    m, first = _content(top) if isinstance(top, Irrational) else (top, 1)
    n, second = _content(bottom)
    return _ratio(m, n) if same_form(first, second) else _scaled(_atom("/", first, second), _ratio(m, n))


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
    return radicand.bit_length() > FLOAT_BITS and math.isqrt(radicand) ** 2 != radicand


@lru_cache(maxsize=4096)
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
    return _lowest({ONE if inside == 1 else ("sqrt", inside): outside}, value.denominator)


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
    terms = written_order(value)
    logs = {atom: Fraction(n, value.denominator) for atom, n in terms if atom[0] == "ln"}
    if not logs or sum(abs(k * float(_atom(*atom))) for atom, k in logs.items()) > FLOAT_BITS / 2:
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
    return _lowest({ONE if (name, p) == ("log2", 2) else (name, p): n for p, n in powers.items()}, 1)


def number(digits: str) -> Rational:
    if not 1 / floats.LARGEST <= (abs(float(digits)) or 1) <= floats.LARGEST or len(digits) > 400:
        raise OverflowError(digits)
    return _ratio(Fraction(digits), 1) if float(digits) else 0


def _side(left: Any, right: Any) -> int:
    # A constraint may also ask whether two names, or two sets of names, are the same.
    numeric = isinstance(left, Exact) and isinstance(right, Exact)
    return compare(left, right) if numeric else int(left != right)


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
    **conditional_operations(_side, int),
}
EXACT = Arithmetic(number, _OPERATIONS)
