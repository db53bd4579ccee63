"""The numbers on a figure. They are floats by now, and there is no LaTeX to set them in."""

import math
from fractions import Fraction
from functools import lru_cache

from tutor.maths.rounding import short_text
from tutor.steps.pictures import Point

_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@lru_cache(maxsize=4096)
def numeral(value: float, figures: int = 4) -> str:
    """A short decimal, rounded half up: 0.3125, −2, 52000, 4.32 × 10⁻⁷."""
    digits, _, power = f"{float(value):.11e}".partition("e")  # 12 figures drop the noise of 1 − 0.9
    exponent = int(power)
    if not -6 <= exponent < 12:
        return f"{numeral(float(digits), figures)} × 10{str(exponent).translate(_SUPERSCRIPT)}"
    return short_text(float(f"{digits}e{power}"), max(0, figures - 1 - exponent)).replace("-", "−")


@lru_cache(maxsize=4096)
def proportion(value: float) -> str:
    """A probability or a rate, exactly where that is short: 0.25, 2/3."""
    fraction = Fraction(value).limit_denominator(100)
    if math.isclose(value, float(f"{float(value):.6g}"), rel_tol=1e-9):
        return numeral(value, 6)
    return str(fraction) if math.isclose(value, fraction, rel_tol=1e-9) else numeral(value)


def coordinates(point: Point, figures: int = 8) -> str:
    return f"({numeral(point[0], figures)}, {numeral(point[1], figures)})"
