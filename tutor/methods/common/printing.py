"""This module prints the numbers that a question gives, which must never be rounded on the sheet."""

from dataclasses import replace
from fractions import Fraction

from tutor.language import Math
from tutor.maths.exact import Exact
from tutor.maths.rounding import Precision, approximation, short_exact
from tutor.steps.record import Grid, Mention

_MOST_FIGURES = 40  # a longer decimal is written as a fraction


def is_printed_exactly(value: Exact) -> bool:
    """Return whether wording prints the value as it is. It rounds a long decimal or a long fraction."""
    return short_exact(value) is not None


def in_full(value: Mention) -> Mention:
    """Return a ratio with all its digits where wording would round it, and anything else as it is."""
    if not isinstance(value, Fraction) or is_printed_exactly(value):
        return value
    for figures in range(1, _MOST_FIGURES + 1):
        if (numeral := approximation(value, Precision(figures, significant=True))).value == value:
            return Math(numeral.piece.tex)
    return Math(rf"{'-' * (value < 0)}\frac{{{abs(value.numerator)}}}{{{value.denominator}}}")


def table_in_full(table: Grid) -> Grid:
    return replace(table, rows=[list(map(in_full, row)) for row in table.rows])
