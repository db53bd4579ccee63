"""This module uses the units of a question, and the size of its numbers, to read an answer to it.

Nothing here knows the key, so showing how an answer is read gives nothing away.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from tutor.answers.reader import LogBase, Reading, read_answer
from tutor.language.text import HAN, folded

_SHORT_FOR = {
    "second": "s sec secs 秒钟",
    "minute": "min mins 分",
    "hour": "h hr hrs",
    "year": "y yr yrs 年 周岁",
    "岁": "年 周岁",
    "day": "d",
    "gram": "g",
    "kilogram": "kg 公斤",
    "degree": "° °c 度",
    "°c": "° degree degrees 度 摄氏度",
    "元": "¥ rmb yuan 块 块钱",
    "dollar": "$ usd",
    "pound": "£ gbp",
    "euro": "€ eur",
}
_TRAILING_UNIT = re.compile(rf"(?<=[\d)]) ?\(?(?P<unit>[a-z°¥$£€{HAN}][a-z {HAN}]*?)(?:\^?2)?\)?[.。]?$")
_CURRENCY_IN_FRONT = re.compile(r"[¥$£€] ?(?=\d[\d,.]*$)")
_SQUARED = re.compile(r"^(?:square |平方)| (?:squared|old)$")
_IN_PERCENT = re.compile(r"per ?cent|%|百分")
_PERCENT_SIGN = re.compile(r"(?<=\d) ?(?:%|per ?cent)(?:\^?2)?")
_THOUSANDS_OR_DECIMAL = re.compile(r"(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![\d.,]| ?%)")
_FLAT_EXPONENT = re.compile(r"(?<![\d.])([1-9](?:[.,]\d+)? ?[×x*·] ?10) ?[-−–] ?(\d\d?)$")
_LARGE_DATA = 100  # among smaller numbers, no answer but a count runs into thousands
_SMALL_RANGE = 10  # a probability or an entropy stays below this


class NumberContext(NamedTuple):
    """This is what a student can see of the number that a part asks for."""

    text: Callable[[], str]  # the question's wording, in both languages
    scale: Callable[[], float]  # the size of the largest number that the step is worked from
    most: Callable[[], float]  # the greatest value that is possible
    is_count: bool
    in_figures: bool
    log_base: LogBase


def read_in_context(typed: str, context: NumberContext) -> Reading | None:
    """Return the one reading that fits the question, or None if there is none or there are two."""
    reading, text = read_answer(typed, context.log_base), folded(typed).strip()
    if reading is None and (bare := _without_unit(text, context)) != text:
        reading, text = read_answer(bare, context.log_base), bare
    if reading is None:
        return None
    if _FLAT_EXPONENT.search(text) and (context.in_figures or context.most() < _SMALL_RANGE):
        return read_answer(_FLAT_EXPONENT.sub(r"\1^(-\2)", text), context.log_base)
    if _PERCENT_SIGN.search(text) and _data_are_percentages(context):
        return read_answer(_PERCENT_SIGN.sub("", text), context.log_base)
    if "," in text and not context.is_count:
        decimal = read_answer(_THOUSANDS_OR_DECIMAL.sub(r"\1.\2", text), context.log_base)
        if decimal and decimal.value != reading.value:
            return _by_size(reading, decimal, context)
    return reading


def _without_unit(text: str, context: NumberContext) -> str:
    """Return the text without a unit that the question itself uses."""
    if found := _CURRENCY_IN_FRONT.search(text):
        return text.replace(found[0], "") if _is_own_unit(found[0].strip(), context) else text
    found = _TRAILING_UNIT.search(text)
    is_own = found is not None and _is_own_unit(_SQUARED.sub("", found["unit"].strip()), context)
    return text[: found.start()] if found and is_own else text


def _is_own_unit(unit: str, context: NumberContext) -> bool:
    from tutor.answers.prose import changes_value, hedges  # slow to import, and few answers have a unit

    if not unit or hedges(unit) or changes_value(re.sub("thousand|million", "", unit)):
        return False
    question = folded(context.text())
    if any(name in question and unit in short.split() for name, short in _SHORT_FOR.items()):
        return True
    if not unit.isascii():
        return unit in question
    # One or two letters could be a symbol, as the k of "3k" is.
    words = [re.escape(word.removesuffix("s")) for word in unit.split()]
    return len(unit) > 2 and re.search(rf"\b{'s? '.join(words)}s?\b", question) is not None


def _data_are_percentages(context: NumberContext) -> bool:
    """Return whether 78% means 78 here, because the number is measured in the per cent of the data."""
    if context.in_figures or context.is_count or context.most() < _SMALL_RANGE:
        return False
    return context.scale() > _SMALL_RANGE and _IN_PERCENT.search(folded(context.text())) is not None


def _by_size(thousands: Reading, decimal: Reading, context: NumberContext) -> Reading | None:
    """Return the reading of "2,236" that fits the question's numbers: 2236, 2.236 or None if both do."""
    scale, most = context.scale(), context.most()
    if scale < _LARGE_DATA or abs(thousands.value) > min(most, scale**2):
        return decimal
    return thousands if abs(decimal.value) < scale / 500 else None
