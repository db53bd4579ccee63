"""This module reads the numbers in a table exactly, as people write them."""

import re
from collections.abc import Iterable
from typing import Literal, TypeAlias

from tutor.language.text import normal_width
from tutor.maths.fraction import Fraction

Number: TypeAlias = int | Fraction
DecimalMark: TypeAlias = Literal[".", ","]

_LONGEST = 100
_PLAIN = re.compile(r"([+-]?)(?=\.?[0-9])([0-9]*)\.?([0-9]*)(?:[eE]([+-]?0*[0-2]?[0-9]{1,2}))?( ?%)?")
_RATIO = re.compile(r"([+-]?[0-9]+) ?/ ?(0*[1-9][0-9]*)")
_EITHER_WAY = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}( ?%)?")
_TAIL = r"(?:[eE][+-]?[0-9]+)?(?: ?%)?"
_WRITTEN_WITH: dict[DecimalMark, re.Pattern[str]] = {
    ".": re.compile(rf"[+-]?(?:[1-9][0-9]{{0,2}}(?:[, '’][0-9]{{3}})+|[0-9]*)(?:\.[0-9]+)?{_TAIL}"),
    ",": re.compile(rf"[+-]?(?:[1-9][0-9]{{0,2}}(?:[. '’][0-9]{{3}})+|[0-9]*)(?:,[0-9]+)?{_TAIL}"),
}
_TO_PLAIN = {".": str.maketrans("", "", ", '’"), ",": str.maketrans(",", ".", ". '’")}
_MINUS_SIGNS = str.maketrans("−–", "--")
_SCRIPTS = re.compile("[²³¹\u2070-\u209f¼-¾\u2150-\u215f\u2460-\u24ff]")


def _narrowed(text: str) -> str:
    """Return the text with ASCII digits. Text such as 2² is left as it is, since it would become 22."""
    if text.isascii() or _SCRIPTS.search(text):
        return text.strip()
    return normal_width(text).translate(_MINUS_SIGNS).strip()


def read_number(text: str) -> Number | None:
    """Return the exact value of `0.75`, `-3`, `1e-3`, `3/4` or `75%`, and None for anything else."""
    if len(text) > _LONGEST:
        return None
    text = _narrowed(text)
    if plain := _PLAIN.fullmatch(text):
        sign, whole, decimals, exponent, percent = plain.groups()
        digits = int(sign + whole + decimals)
        places = len(decimals) - int(exponent or 0) + (2 if percent else 0)
        return _ratio(digits, 10**places) if places > 0 else digits * int(10**-places)
    ratio = _RATIO.fullmatch(text)
    return _ratio(int(ratio[1]), int(ratio[2])) if ratio else None


def _ratio(numerator: int, denominator: int) -> Number:
    return Fraction(numerator, denominator) if numerator % denominator else numerator // denominator


def is_ambiguous(text: str) -> bool:
    """Return whether the one mark in it could be a decimal point or divide thousands, as in 1,234."""
    return bool(_EITHER_WAY.fullmatch(_narrowed(text)))


def in_plain_form(text: str, mark: DecimalMark) -> str | None:
    """Return `1234.5` for `1.234,5`, or None if the text is not a number written with that decimal mark."""
    text = _narrowed(text)
    if len(text) > _LONGEST or not _WRITTEN_WITH[mark].fullmatch(text):
        return None
    plain = text.translate(_TO_PLAIN[mark])
    return plain if _PLAIN.fullmatch(plain) else None


def marks_shown(texts: Iterable[str]) -> set[DecimalMark]:
    """Return the decimal marks that these cells prove. `0,75` proves the comma; `1,234` proves nothing."""
    shown: set[DecimalMark] = set()
    for text in texts:
        if ("." in text or "," in text) and not is_ambiguous(text):
            shown.update(mark for mark in _WRITTEN_WITH if mark not in shown and in_plain_form(text, mark))
    return shown
