"""This module rounds as people do, with halves away from zero and no sign on a zero, and prints numbers."""

import math
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from tutor.language import say
from tutor.maths.estimates import estimate
from tutor.maths.exact import Exact, Irrational, Rational, compare, precise
from tutor.maths.expression import Apply, LimitError, Number, walk
from tutor.maths.forms import as_expression
from tutor.maths.fraction import Fraction
from tutor.maths.latex import Hold, Piece, Printer, number_piece
from tutor.maths.symbolic import enclosures


class Precision(NamedTuple):
    """This says how closely an answer is asked for."""

    digits: int
    significant: bool

    def places(self, value: Exact | float) -> int:
        """Return the decimal places that this precision keeps of `value`."""
        return self.digits - 1 - magnitude(value) if self.significant else self.digits


DECIMALS = Precision(3, significant=False)
FIGURES = Precision(3, significant=True)
_MOST_PLACES = 15
_MOST_DIGITS_IN_TEXT = 8
_MOST_FIGURES = 40  # a longer decimal is written as a fraction
_PRINTER = Printer()


def magnitude(value: Exact | float) -> int:
    """Return the power of ten of the first significant digit, or 0 for zero."""
    if not value:
        return 0
    if type(value) is float:
        log = math.log10(abs(value))
    elif not isinstance(value, Irrational):
        top, bottom = value.as_integer_ratio()
        log = math.log10(abs(top)) - math.log10(bottom)
    elif 1e-300 < abs(float(value)) < math.inf:
        log = math.log10(abs(float(value)))
    else:
        size = abs(precise(value))
        log = float(size.ctx.log10(size).mid)
    return math.floor(log + 1e-12)  # 0.1 + 0.2 + 0.7 must not count as less than 1


def is_tiny(value: Exact | float) -> bool:
    """Return whether the value is not zero, but has no digit in its first three decimal places."""
    return magnitude(value) < -DECIMALS.digits


def rounded(value: Exact | float, places: int) -> Decimal:
    if isinstance(value, Irrational):
        units = _irrational_units(value, places)
    else:
        # A float means the decimal that it prints as: 0.0275, not 0.027499….
        units = _units(Decimal(repr(value)) if type(value) is float else value, places)
    return Decimal(f"{Decimal(units)}e{-places}")


def _units(value: Rational | Decimal | float, places: int) -> int:
    """Return the nearest whole number of units of the last place."""
    top, bottom = value.as_integer_ratio()
    size, bottom = (abs(top) * 10**places, bottom) if places >= 0 else (abs(top), bottom * 10**-places)
    units: int = (2 * size + bottom) // (2 * bottom)
    return units if top > 0 else -units


def _irrational_units(value: Irrational, places: int) -> int:
    centre, error = estimate(value)
    low, high = centre - error, centre + error
    if math.isfinite(high - low) and places < 300 and (units := _units(low, places)) == _units(high, places):
        return units
    sign = compare(value, 0)
    for interval in enclosures(as_expression(value)):
        size = abs(interval) * interval.ctx.mpf(10) ** places + 0.5
        if size.delta < 0.5:
            below, above = int(size.a), int(size.b)
            if below == above:
                return sign * above
            half = sign * (above - Fraction(1, 2)) / Fraction(10) ** places
            return sign * (below if compare(value, half) == -sign else above)
    raise LimitError(say("marking.too-long"))


@lru_cache(maxsize=1024, typed=True)
def short_text(value: Exact | float, places: int = 2) -> str:
    """Return the rounded value without trailing zeros, as marks are written: 1.5, 2."""
    return f"{rounded(value, places).normalize():f}"


def terminating_places(value: Rational) -> int | None:
    """Return the number of places in the value's exact decimal, or None if that is endless or long."""
    bottom = value.denominator
    if 10**_MOST_PLACES % bottom:
        return None
    return next(places for places in range(_MOST_PLACES + 1) if 10**places % bottom == 0)


_PLAIN_MAGNITUDES = range(-4, 12)  # beyond these, powers of ten are easier to read than zeros


class Numeral(NamedTuple):
    piece: Piece
    value: Exact  # of what is printed
    text: str = ""  # as it could be typed; empty unless it is a decimal


def _decimal(number: Decimal) -> Numeral:
    size = number.copy_abs()
    digits = f"{size:f}" if not size or size.adjusted() in _PLAIN_MAGNITUDES else f"{size:e}"
    top, bottom = number.as_integer_ratio()
    if top < 0:
        return Numeral(_PRINTER.piece(Apply("neg", (Number(digits),))), Fraction(top, bottom), f"-{digits}")
    return Numeral(number_piece(digits), Fraction(top, bottom), digits)


@lru_cache(maxsize=20_000)
def exact_decimal(value: Exact) -> Numeral | None:
    places = None if isinstance(value, Irrational) else terminating_places(value)
    return None if places is None else _decimal(rounded(value, places))


def in_full(value: Rational) -> Numeral:
    """Return a ratio with all its digits: as a decimal if that ends, and otherwise as a fraction."""
    if decimal := exact_decimal(value):
        return decimal
    top, bottom = abs(value.numerator), value.denominator
    places = next((places for places in range(bottom.bit_length()) if not 10**places % bottom), None)
    if places and top * 10**places < bottom * 10**_MOST_FIGURES:
        return approximation(value, Precision(places, significant=False))
    return Numeral(Piece(rf"{'-' * (value < 0)}\frac{{{top}}}{{{bottom}}}", Hold.FRACTION), value)


def short_exact(value: Exact) -> Numeral | None:
    """Return the value as a sentence or a table prints it unrounded, or None if that would be too long."""
    return exact_decimal(value) or closed_form(value, _MOST_DIGITS_IN_TEXT)


@lru_cache(maxsize=20_000)
def approximation(value: Exact, precision: Precision, guard_digits: int = 0) -> Numeral:
    """Return the rounded value. One that ends sooner is not padded: 4/5 is 0.8, but 0.8002 is 0.800."""
    places = precision.places(value) + guard_digits
    if not precision.significant and (size := magnitude(value)) < -precision.digits:
        places += -size - 1  # a value that is not zero never prints as zero
    numeral = _decimal(rounded(value, places))
    return (numeral.value == value and exact_decimal(numeral.value)) or numeral


@lru_cache(maxsize=20_000)
def closed_form(value: Exact, most_digits: int) -> Numeral | None:
    """Return the value with its fractions, roots and logarithms, or None if that is long or tangled."""
    if isinstance(value, Irrational):
        if len(value.terms) > 3 or any(atom[0] in "*/" for atom in value.terms):
            return None
    elif max(abs(value.numerator), value.denominator) >= 10**most_digits:
        return None
    expression = as_expression(value)
    digits = sum(len(node.digits) for node in walk(expression) if isinstance(node, Number))
    return Numeral(_PRINTER.piece(expression), value) if digits <= most_digits else None
