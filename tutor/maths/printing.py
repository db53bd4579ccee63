"""This module prints numbers exactly where that is short, and otherwise rounded."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tutor.maths.exact import Exact, Irrational, as_expression
from tutor.maths.expression import Apply, Expression, Number, walk
from tutor.maths.latex import Piece, Printer
from tutor.maths.rounding import Precision, magnitude, rounded, terminating_places

_PLAIN_MAGNITUDES = range(-4, 12)  # beyond these, powers of ten are easier to read than zeros


class Numeral(NamedTuple):
    piece: Piece
    value: Exact  # of what is printed
    text: str = ""  # as it could be typed; empty unless it is a decimal


def _decimal(number: Decimal) -> Numeral:
    size = number.copy_abs()
    digits = f"{size:f}" if not size or size.adjusted() in _PLAIN_MAGNITUDES else f"{size:e}"
    expression: Expression = Apply("neg", (Number(digits),)) if number < 0 else Number(digits)
    return Numeral(Printer().piece(expression), Fraction(number), f"-{digits}" if number < 0 else digits)


@lru_cache(maxsize=20_000)
def exact_decimal(value: Exact) -> Numeral | None:
    places = None if isinstance(value, Irrational) else terminating_places(value)
    return None if places is None else _decimal(rounded(value, places))


@lru_cache(maxsize=20_000)
def approximation(value: Exact, precision: Precision, guard_digits: int = 0) -> Numeral:
    """Return the rounded value. One that ends sooner is not padded: 4/5 is 0.8, but 0.8002 is 0.800."""
    places = precision.places(value) + guard_digits
    if not precision.significant and magnitude(value) < -precision.digits:
        places += -magnitude(value) - 1  # a value that is not zero never prints as zero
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
    return Numeral(Printer().piece(expression), value) if digits <= most_digits else None
