"""This module reads a typed answer: a number or a calculation, perhaps at the end of a labelled chain."""

import re
from typing import Literal, NamedTuple, TypeAlias

from tutor.answers.spelling import INVISIBLE, LONGEST
from tutor.answers.vocabulary import answer_tokens
from tutor.maths.expression import Apply, Expression, Number
from tutor.maths.floats import approximate
from tutor.maths.grammar import GrammarError, parse

LogBase: TypeAlias = Literal["2", "e", "10"]

_PLAIN_DECIMAL = re.compile(r"(?:0|[1-9][0-9]{0,8})(?:\.[0-9]{1,15})?")
_NOTHING = re.compile(rf"[\s{INVISIBLE}]*")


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
    from tutor.answers.chains import read_chain  # its patterns are slow to compile

    return read_chain(text, log_base)


def read_calculation(calculation: str, log_base: LogBase) -> Reading | None:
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
