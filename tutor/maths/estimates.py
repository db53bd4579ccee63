"""This module estimates an exact value in floats, with a bound on the error."""

import math
from collections.abc import Callable
from functools import lru_cache, partial, reduce
from itertools import product
from typing import TypeAlias

from tutor.maths.floats import FLOATS
from tutor.maths.forms import ONE, AnyForm, Atom, Form

Estimate: TypeAlias = tuple[float, float]  # a float, and a bound on its error

FLOAT_BITS = 900
_UNKNOWN: Estimate = (0.0, math.inf)
_ROUNDING = 1e-15  # more than the relative error of a few operations on floats
_SMALLEST_FLOAT = 1e-290


def estimate(value: AnyForm) -> Estimate:
    if isinstance(value, Form):
        if not value.estimate:
            value.estimate = _sum_estimate(value)
        return value.estimate
    top, bottom = value.as_integer_ratio()
    if bottom == 1 and abs(top) < 2**53:
        return float(top), 0.0
    if top.bit_length() - bottom.bit_length() > FLOAT_BITS:
        return _UNKNOWN
    return top / bottom, _ROUNDING * abs(top / bottom) + _SMALLEST_FLOAT


def _sum_estimate(form: Form) -> Estimate:
    try:
        terms, error = [], 0.0
        for atom, count in form.terms.items():
            share, (value, atom_error) = count / form.denominator, _atom_estimate(atom)
            terms.append(share * value)
            error += (abs(share) + _SMALLEST_FLOAT) * atom_error
        return math.fsum(terms), error + _SMALLEST_FLOAT
    except (ArithmeticError, ValueError):
        return _UNKNOWN


@lru_cache(maxsize=65536)
def _atom_estimate(atom: Atom) -> Estimate:
    if atom == ONE:
        return 1.0, _ROUNDING
    apply, operands = partial(_applied, FLOATS.operations[atom[0]]), map(estimate, atom[1:])
    return reduce(apply, operands) if atom[0] == "*" else apply(*operands)


def _applied(operation: Callable[..., float], *operands: Estimate) -> Estimate:
    """Return the estimate of a result. Away from zero, each operation is largest and least at a corner."""
    if not all(error < abs(value) for value, error in operands):
        raise FloatingPointError("an operand may be zero")
    result = operation(*[value for value, _ in operands])
    corners = product(*[{value - error, value + error} for value, error in operands])
    error = max([abs(operation(*corner) - result) for corner in corners])
    return result, error + _ROUNDING * abs(result) + _SMALLEST_FLOAT
