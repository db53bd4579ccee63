"""This module words a figure, and measures its text a little wider than Arial and Noto Sans set it."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup, escape

from tutor.language import Language, phrase, plain
from tutor.language.text import normal_width
from tutor.maths.fraction import Fraction
from tutor.maths.rounding import short_text
from tutor.steps.pictures import Point

NORMAL, SMALL = 12, 11
LEADING = 1.25

_EMS = (
    dict.fromkeys(" .,:;'|ijlI", 0.3)
    | dict.fromkeys("!()[]-/\\frt", 0.4)
    | dict.fromkeys("cksvxyz0123456789", 0.56)
    | dict.fromkeys("₀₁₂₃₄₅₆₇₈₉⁰¹²³⁴⁵⁶⁷⁸⁹", 0.45)
    | dict.fromkeys("−<=>+±#~^", 0.62)
    | dict.fromkeys("mwMW%@", 1.0)
)
_DROPS = dict.fromkeys("₀₁₂₃₄₅₆₇₈₉₊₋", 3) | dict.fromkeys("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", -4)
# A line may break after a space, a hyphen or an underscore, and between Chinese characters.
_WORD = re.compile(r"[^ \u2e80-\uffef][^ _\-\u2e80-\uffef]*[_-]? ?|.[，。、；：）]? ?")
# XML cannot hold most of these, and a line break would spoil a description's indentation.
_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]+")
_SHIFTED = Markup('<tspan font-size="9" baseline-shift="%d">%s</tspan>')
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class TextBlock(NamedTuple):
    lines: tuple[str, ...]
    size: int
    width: float
    height: float


@lru_cache(maxsize=8192)
def _ems(character: str) -> float:
    if character in _EMS:
        return _EMS[character]
    if unicodedata.combining(character):
        return 0
    if character < "\u0250" and (character.isascii() or character.isalpha()):
        return 0.79 if character.isupper() or character == "&" else 0.63
    return 1.0 if character <= "\uffff" else 1.3


def _width(line: str, size: int) -> float:
    return size * sum(map(_ems, line))


def _wrapped(text: str, limit: float, size: int) -> list[str]:
    lines = [""]
    for word in _WORD.findall(text):
        for piece in word if _width(word.rstrip(), size) > limit else (word,):
            if lines[-1] and _width(lines[-1] + piece.rstrip(), size) > limit:
                lines.append("")
            lines[-1] += piece
    return lines


def _shortened(line: str, limit: float, size: int) -> str:
    while line and _width(line + "…", size) > limit:
        line = line[:-1]
    return line.rstrip() + "…"


@lru_cache(maxsize=8192)
def typeset(text: str, limit: float = 600, size: int = NORMAL, most_lines: int = 3) -> TextBlock:
    """Return text in lines no wider than `limit`, cut with an ellipsis after `most_lines`."""
    lines = [text] if _width(text, size) <= limit else _wrapped(text[:1000], limit, size)
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [_shortened("".join(lines[most_lines - 1 :][:2]), limit, size)]
    trimmed = tuple(line.strip() for line in lines)
    return TextBlock(trimmed, size, max(_width(line, size) for line in trimmed), len(lines) * size * LEADING)


@lru_cache(maxsize=8192)
def as_svg(line: str) -> str:
    """Return a line of text, escaped. The font lacks ₁, so it is a small 1 below the baseline."""
    groups = groupby(line, lambda character: _DROPS.get(character, 0))
    runs = [("".join(characters), drop) for drop, characters in groups]
    return "".join(_SHIFTED % (-drop, normal_width(text)) if drop else escape(text) for text, drop in runs)


def small(text: str, limit: float = 600, most_lines: int = 3) -> TextBlock:
    return typeset(text, limit, SMALL, most_lines)


@lru_cache(maxsize=4096)
def one_line(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text).strip()


@lru_cache(maxsize=4096, typed=True)
def _worded(key: str, language: Language, /, **values: object) -> str:
    return plain(phrase(f"figures.{key}", language, **values))


class FigureWords(NamedTuple):
    """This gives plain strings from the `figures` catalogue."""

    language: Language
    name_of: Callable[[str], str] = str

    def say(self, key: str, /, **values: object) -> str:
        return _worded(key, self.language, **values)

    def name(self, name: str) -> str:
        return one_line(self.name_of(name)) if name else ""

    def listed(self, items: Iterable[str]) -> str:
        return self.say("separator").join(items)


@lru_cache(maxsize=4096)
def numeral(value: float, figures: int = 4) -> str:
    """Return a short decimal, rounded half up: 0.3125, −2, 52000, 4.32 × 10⁻⁷."""
    digits, _, power = f"{float(value):.11e}".partition("e")  # 12 figures drop the noise of 1 − 0.9
    exponent = int(power)
    if not -6 <= exponent < 12:
        return f"{numeral(float(digits), figures)} × 10{str(exponent).translate(_SUPERSCRIPT)}"
    return short_text(float(f"{digits}e{power}"), max(0, figures - 1 - exponent)).replace("-", "−")


@lru_cache(maxsize=4096)
def proportion(value: float) -> str:
    """Return a probability or a rate, exactly where that is short: 0.25, 2/3."""
    fraction = Fraction(value).limit_denominator(100)
    if math.isclose(value, float(f"{float(value):.6g}"), rel_tol=1e-9):
        return numeral(value, 6)
    return str(fraction) if math.isclose(value, fraction, rel_tol=1e-9) else numeral(value)


@lru_cache(maxsize=4096)
def coordinates(point: Point, figures: int = 8) -> str:
    return f"({numeral(point[0], figures)}, {numeral(point[1], figures)})"
