"""This module reads a typed answer: a number or a calculation, perhaps at the end of a labelled chain."""

import math
import re
from typing import Literal, NamedTuple, TypeAlias

from tutor.answers.numerals import in_digits
from tutor.answers.prose import calculation_in, is_label, split_chain, without_remarks
from tutor.answers.spelling import INVISIBLE, LONGEST, tidy
from tutor.answers.vocabulary import answer_tokens
from tutor.maths.expression import Apply, Expression, Number
from tutor.maths.floats import approximate
from tutor.maths.grammar import GrammarError, parse

LogBase: TypeAlias = Literal["2", "e", "10"]

_PLAIN_DECIMAL = re.compile(r"(?:0|[1-9][0-9]{0,8})(?:\.[0-9]{1,15})?")
_NOTHING = re.compile(rf"[\s{INVISIBLE}]*")
_TWO_FORMS = re.compile(r"(.+?)(?:,? ?(?:\bor\b|或者?)|,(?=[ 约大])|;)(.+)|([^(].*)\(([^()]+)\)")
_BRACKETED_OR = re.compile(r"\((?:or |或者?)(?=[^()]*\)$)")
_MOST_QUOTED, _LONGEST_SEARCHED = 20, 200  # characters


class Reading(NamedTuple):
    """This is how a typed number was read. Its value is that of the answer's last link."""

    expression: Expression
    value: float
    places: int | None  # of a plain decimal, percentage or scientific number; trailing zeros do not count
    before: float | None = None  # the value of the link before, if it has one
    before_expression: Expression | None = None
    written_places: int | None = None  # like `places`, but trailing zeros after the point count


def is_blank(text: str) -> bool:
    return _NOTHING.fullmatch(text) is not None


def read_answer(text: str, log_base: LogBase = "2") -> Reading | None:
    """Return the reading, or None if no single real value is there. A bare `log` has the base `log_base`."""
    text = text.strip()
    if len(text) > LONGEST:
        return None
    if _PLAIN_DECIMAL.fullmatch(text):  # most answers are, and they need no parser
        return _reading_of(Number(text))
    (*earlier, last), sign = split_chain(without_remarks(in_digits(tidy(text))))
    calculation = calculation_in(last)
    reading = _read_two_forms(calculation, log_base) or _read(calculation, log_base)
    if reading is None or not earlier:
        return reading
    return _end_of_chain(earlier, sign, reading, log_base)


def unread_piece(text: str) -> str | None:
    """Return the text from where a calculation stops making sense, "" if it stops short, or else None."""
    (*_, last), _ = split_chain(without_remarks(in_digits(tidy(text.strip()[:LONGEST]))))
    calculation = calculation_in(last)
    if _read(calculation, "2") or len(calculation) > _LONGEST_SEARCHED:
        return None
    for piece in reversed(list(re.finditer(r"[\d.]+|[^\W\d]+|\S", calculation))):
        start = calculation[: piece.end()]
        closing = ")" * (start.count("(") - start.count(")"))
        if any(_read(start + ending + closing, "2") for ending in ("", "(2)")):
            return calculation[piece.end() :].strip()[:_MOST_QUOTED]
    return None


def _end_of_chain(earlier: list[str], sign: str, last: Reading, log_base: LogBase) -> Reading | None:
    for index, link in enumerate(earlier):
        if not is_label(link, first=index == 0) and not _read(calculation_in(link), log_base):
            return None
    previous = next((calculation for link in earlier[::-1] if (calculation := calculation_in(link))), "")
    # In "e = 0.77" the letter is a label.
    before = None if previous.isalpha() else _read(previous, log_base)
    if before is None:
        return last
    if sign == ":" or (sign == "~" and not _agree(before, last)):
        return None  # it is a ratio or a range
    return last._replace(before=before.value, before_expression=before.expression)


def _read_two_forms(text: str, log_base: LogBase) -> Reading | None:
    """Read an answer that is given twice, as in `24/31 (0.774)`. The more exact form counts."""
    found = _TWO_FORMS.fullmatch(_BRACKETED_OR.sub(" (", text))
    if found is None:
        return None
    left, right = calculation_in(found[1] or found[3]), calculation_in(found[2] or found[4])
    first = _read(left, log_base) if not found[3] or left[-1:].isdigit() or left.endswith("%") else None
    second = first and _read(right, log_base)
    if not first or not second or not _agree(first, second):
        return None
    # With a bracket it may be a product after all: 0.8(0.8), or the half of 1/2(0.5).
    is_factor = left == right or (first.value in (0.5, 1) and " (" not in text) or left.endswith("log2")
    if found[3] and is_factor:
        return None
    return first if first.places is None else second


def _agree(first: Reading, second: Reading) -> bool:
    """Return whether they are equal, or one is the other rounded or cut to two places or more."""
    exact, short = (first, second) if first.places is None else (second, first)
    if math.isclose(exact.value, short.value, rel_tol=1e-12):
        return True
    if exact.places is not None or short.places is None or not 2 <= short.places <= 15:
        return False
    excess = (abs(exact.value) - abs(short.value)) * 10**short.places
    return -0.5 - 1e-9 <= excess < 1 - 1e-9 and exact.value * short.value > 0


def _read(calculation: str, log_base: LogBase) -> Reading | None:
    try:
        return _reading_of(parse(answer_tokens(calculation, log_base), "answer"))
    except (GrammarError, ArithmeticError):
        return None


def _reading_of(expression: Expression) -> Reading:
    value, last = approximate(expression) + 0.0, _last_place(expression)
    if last is None:
        return Reading(expression, value, None)
    written = _last_place(expression, counts_zeros=True) or 0
    return Reading(expression, value, max(last, 0), written_places=max(written, 0))


def _last_place(expression: Expression, *, counts_zeros: bool = False) -> int | None:
    """Return the place of the last figure: 2 in 0.77 and in 77%, and -1 in 1410."""
    match expression:
        case Number(digits):
            mantissa, _, exponent = digits.partition("e")
            whole, _, decimals = mantissa.partition(".")
            figures = whole + decimals if counts_zeros and decimals else (whole + decimals).rstrip("0")
            return len(figures) - len(whole) - int(exponent or 0) if figures else 0
        case Apply("neg", (operand,)):
            return _last_place(operand, counts_zeros=counts_zeros)
        case Apply("percent", (Number() as number,)):
            return _shifted(number, 2, counts_zeros)
        case Apply("*", (Number() | Apply("neg", (Number(),)) as number, Apply("^", (Number("10"), power)))):
            return _shifted(number, -approximate(power), counts_zeros)
    return None


def _shifted(number: Expression, shift: float, counts_zeros: bool) -> int | None:
    last = _last_place(number, counts_zeros=counts_zeros)
    return None if last is None or shift != int(shift) else last + int(shift)
