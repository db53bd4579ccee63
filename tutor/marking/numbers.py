"""This module judges a typed number against a band."""

import math
from functools import lru_cache
from numbers import Number
from typing import NamedTuple, SupportsFloat

from tutor.answers.reader import Reading, is_blank, read_answer
from tutor.errors import InputError
from tutor.language import say
from tutor.marking.bands import Band, key_band
from tutor.marking.calculations import is_wrong_result
from tutor.marking.verdicts import Verdict
from tutor.maths.exact import EXACT
from tutor.maths.expression import Expression, evaluator
from tutor.maths.floats import LARGEST
from tutor.maths.grammar import parse_key
from tutor.maths.rounding import DECIMALS, FIGURES, Precision, is_tiny

_MOST_FIGURES = 12


def judge(reading: Reading, band: Band) -> Verdict:
    if band.holds(reading.value):
        return Verdict.CORRECT
    if not band.is_near(reading.value):
        return Verdict.INCORRECT
    # In `24/31 = 0.77` the last link is imprecise, so the one before it decides.
    if reading.before is not None and band.holds(reading.before):
        return Verdict.CORRECT
    return Verdict.IMPRECISE if reading.before is None or band.is_near(reading.before) else Verdict.INCORRECT


class Check(NamedTuple):
    verdict: Verdict
    value: float | None = None  # what the answer was read as


def _value_of(key: str | SupportsFloat) -> float:
    try:
        value = _calculated(parse_key(key)) if isinstance(key, str) else float(key)
    except (ValueError, ArithmeticError, KeyError, TypeError):
        value = math.nan
    if not abs(value) <= LARGEST or 0 < abs(value) < 1 / LARGEST:
        raise InputError(say("marking.bad-key", key=str(key)))
    # SymPy's float of a zero that it has not simplified is a tiny number.
    return 0.0 if is_tiny(value) and hasattr(key, "equals") and key.equals(0) else value


def _calculated(key: Expression) -> float:
    """Return a key's value. It is worked exactly, since in floats 0.1 + 0.2 - 0.3 would be a tiny key."""
    value = evaluator(key, EXACT)(())
    return float(value) or (math.nan if value else 0.0)


@lru_cache(maxsize=4096)
def _band_of(key: str | float, figures: int | None) -> Band:
    if figures is not None and figures not in range(1, _MOST_FIGURES + 1):
        raise InputError(say("marking.bad-figures", figures=repr(figures), most=_MOST_FIGURES))
    value = _value_of(key)
    usual = FIGURES if is_tiny(value) else DECIMALS
    return key_band(value, Precision(figures, significant=True) if figures else usual)


def _as_typed(answer: str | SupportsFloat | None) -> str:
    """Return the answer as text. A table's empty cell arrives as None or NaN."""
    if answer is None or answer != answer:
        return ""
    # SymPy would print a natural logarithm as `log`, which in an answer has base 2.
    return str(answer if isinstance(answer, str | Number) else float(answer))


def check_answer(
    key: str | SupportsFloat, typed: str | SupportsFloat | None, figures: int | None = None
) -> Check:
    """Mark one typed number against a key, to three decimals or to so many significant `figures`.

    A key below 0.001 in size is marked to three significant figures, unless `figures` says otherwise.
    The key is a number, or a formula in which a bare `log` is natural, as in SymPy: write `log2` for bits.

    >>> check_answer("24/31", "77.4%").verdict == "correct"
    True
    """
    band = _band_of(key if isinstance(key, str) else _value_of(key), figures)
    typed = _as_typed(typed)
    reading = read_answer(typed)
    if reading is None:
        return Check(Verdict.BLANK if is_blank(typed) else Verdict.UNREADABLE)
    verdict = judge(reading, band)
    if verdict == Verdict.INCORRECT and is_wrong_result(reading) and band.holds(reading.before or 0):
        verdict = Verdict.METHOD
    return Check(verdict, reading.value)
