"""This module reads an answer that is more than a plain decimal: a chain of links, perhaps among words."""

import math
import re

from tutor.answers.numerals import in_digits
from tutor.answers.prose import calculation_in, is_label, split_chain, without_remarks
from tutor.answers.reader import LogBase, Reading, read_calculation
from tutor.answers.spelling import LONGEST, tidy

_TWO_FORMS = re.compile(r"(.+?)(?:,? ?(?:\bor\b|或者?)|,(?=[ 约大])|;)(.+)|([^(].*)\(([^()]+)\)")
_BRACKETED_OR = re.compile(r"\((?:or |或者?)(?=[^()]*\)$)")
_MOST_QUOTED, _LONGEST_SEARCHED = 20, 200  # characters


def read_chain(text: str, log_base: LogBase) -> Reading | None:
    (*earlier, last), sign = split_chain(without_remarks(in_digits(tidy(text))))
    calculation = calculation_in(last)
    reading = _read_two_forms(calculation, log_base) or read_calculation(calculation, log_base)
    if reading is None or not earlier:
        return reading
    return _end_of_chain(earlier, sign, reading, log_base)


def unread_piece(text: str) -> str | None:
    """Return the text from where a calculation stops making sense, "" if it stops short, or else None."""
    (*_, last), _ = split_chain(without_remarks(in_digits(tidy(text.strip()[:LONGEST]))))
    calculation = calculation_in(last)
    if read_calculation(calculation, "2") or len(calculation) > _LONGEST_SEARCHED:
        return None
    for piece in reversed(list(re.finditer(r"[\d.]+|[^\W\d]+|\S", calculation))):
        start = calculation[: piece.end()]
        closing = ")" * (start.count("(") - start.count(")"))
        if any(read_calculation(start + ending + closing, "2") for ending in ("", "(2)")):
            return calculation[piece.end() :].strip()[:_MOST_QUOTED]
    return None


def _end_of_chain(earlier: list[str], sign: str, last: Reading, log_base: LogBase) -> Reading | None:
    for index, link in enumerate(earlier):
        if not is_label(link, first=index == 0) and not read_calculation(calculation_in(link), log_base):
            return None
    previous = next((calculation for link in earlier[::-1] if (calculation := calculation_in(link))), "")
    # In "e = 0.77" the letter is a label.
    before = None if previous.isalpha() else read_calculation(previous, log_base)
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
    first = (
        read_calculation(left, log_base)
        if not found[3] or left[-1:].isdigit() or left.endswith("%")
        else None
    )
    second = first and read_calculation(right, log_base)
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
