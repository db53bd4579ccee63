"""Measuring and wrapping text without a font: widths are a little over those of Arial and Noto Sans."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from tutor.language.text import normal_width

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


Runs: TypeAlias = tuple[tuple[str, int], ...]  # (text, pixels below the baseline)


class Text(NamedTuple):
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
def typeset(text: str, limit: float = 600, size: int = NORMAL, most_lines: int = 3) -> Text:
    """Text in lines no wider than `limit`, ending in an ellipsis if it needs more than `most_lines`."""
    lines = [text] if _width(text, size) <= limit else _wrapped(text[:1000], limit, size)
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [_shortened("".join(lines[most_lines - 1 :][:2]), limit, size)]
    trimmed = tuple(line.strip() for line in lines)
    return Text(trimmed, size, max(_width(line, size) for line in trimmed), len(lines) * size * LEADING)


@lru_cache(maxsize=8192)
def runs(line: str) -> Runs:
    """The font lacks ₁ and ⁻⁷, so they are set as small ordinary signs."""
    groups = groupby(line, lambda character: _DROPS.get(character, 0))
    pieces = [("".join(characters), drop) for drop, characters in groups]
    return tuple((normal_width(text) if drop else text, drop) for text, drop in pieces)


def small(text: str, limit: float = 600, most_lines: int = 3) -> Text:
    return typeset(text, limit, SMALL, most_lines)
