"""This module fills in wording that has `$maths$`, `**emphasis**` and `<placeholders>`.

Markup is read before values are put in, so a user's text can never become markup.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap
from typing import NamedTuple, TypeAlias


@dataclass(slots=True)
class Math:
    tex: str

    def __hash__(self) -> int:
        return hash(self.tex)  # it is never changed, but a frozen class takes twice as long to make


@dataclass(frozen=True, slots=True)
class Strong:
    content: "Rich"


Rich: TypeAlias = tuple[str | Math | Strong, ...]


class _Span(NamedTuple):
    is_maths: bool
    pieces: tuple["_Piece", ...]


_Piece: TypeAlias = str | Math | _Span | None  # None is a placeholder

_PLACEHOLDER = r"<(?P<name>[^\W\d][\w.-]*)(?::(?P<style>\w+))?>"
_IN_MATHS = re.compile(_PLACEHOLDER)
# Maths may not start or end with a space, which keeps "$5 and $10" as text.
_IN_TEXT = re.compile(rf"\$(?!\s)(?P<maths>[^$]+)(?<!\s)\$|\*\*(?P<strong>.+?)\*\*|{_PLACEHOLDER}")
_NUMERAL = re.compile(r"[-−]?[0-9]+(\.[0-9]+)?")
_SENTENCE_END = re.compile(r"。|\.(?= +([A-Z“]|$))")
_TEX_ESCAPES = str.maketrans(
    {sign: "\\" + sign for sign in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
    | dict.fromkeys(map(chr, range(32)), " ")
)


@lru_cache(maxsize=8192)
def _parse(template: str, pattern: re.Pattern[str] = _IN_TEXT) -> tuple[_Piece, ...]:
    pieces: list[_Piece] = []
    position = 0
    for match in pattern.finditer(template):
        pieces.append(template[position : match.start()])
        position = match.end()
        if match["name"]:
            pieces.append(None)
        elif tex := match["maths"]:
            pieces.append(_Span(True, _parse(tex, _IN_MATHS)) if _IN_MATHS.search(tex) else Math(tex))
        else:
            pieces.append(_Span(False, _parse(match["strong"])))
    return tuple(piece for piece in (*pieces, template[position:]) if piece != "")


def fill(template: str, value_of: Callable[[str, str], Rich]) -> Rich:
    """Return the template with its placeholders filled by `value_of(name, style)`."""
    return filled(template, *starmap(value_of, placeholders(template)))


@lru_cache(maxsize=8192)
def placeholders(template: str) -> list[tuple[str, str]]:
    """Return the name and the style of each placeholder, such as ("recall", "percent")."""
    return _IN_MATHS.findall(template)


@lru_cache(maxsize=8192)  # classmates share most of their sentences
def filled(template: str, *values: Rich) -> Rich:
    """Return the template with a value in each of its `placeholders`."""
    return _fill(_parse(template), iter(values))


def _fill(pieces: tuple[_Piece, ...], values: Iterator[Rich]) -> Rich:
    text: list[str | Math | Strong] = []
    for piece in pieces:
        if piece is None:
            text += next(values)
        elif not isinstance(piece, _Span):
            text.append(piece)
        elif piece.is_maths:
            tex = [as_tex(next(values)) if bit is None else str(bit) for bit in piece.pieces]
            text.append(Math("".join(tex)))
        else:
            text.append(Strong(_fill(piece.pieces, values)))
    return tuple(text)


def paragraphs(text: str) -> list[Rich]:
    """Split a teacher's text into paragraphs. It may hold `$maths$` and `**emphasis**`."""
    written = filter(None, map(str.strip, re.split(r"\n\s*\n", text)))
    return [fill(each, _as_written) for each in written]


def _as_written(name: str, style: str) -> Rich:
    return (f"<{name}:{style}>" if style else f"<{name}>",)


def first_sentence(text: Rich) -> Rich:
    for at, piece in enumerate(text):
        if isinstance(piece, str) and (end := _SENTENCE_END.search(piece)):
            return (*text[:at], piece[: end.end()])
    return text


@lru_cache(maxsize=8192)
def as_tex(text: Rich) -> str:
    """Return text as it stands inside a formula: numerals bare, words upright and escaped."""
    return plain(text, words=_word_as_tex)


def _word_as_tex(word: str) -> str:
    if _NUMERAL.fullmatch(word):
        return word.replace("−", "-")
    return rf"\text{{{word.translate(_TEX_ESCAPES)}}}"


def plain(text: Rich, maths: Callable[[str], str] = str, words: Callable[[str], str] = str) -> str:
    """Return text without its markup. `maths` spells out each formula, and `words` everything else."""
    written = []
    for piece in text:
        if isinstance(piece, str):
            written.append(words(piece))
        elif isinstance(piece, Math):
            written.append(maths(piece.tex))
        else:
            written.append(plain(piece.content, maths, words))
    return "".join(written)
