"""This module cuts a typed point or vector into its components: `(1.5, -2)`, `[3/2; -2]`, `x=1.5 y=-2`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from tutor.answers.spelling import LONGEST, same_width

_OPENING, _CLOSING = "([{<⟨【", ")]}>⟩】"
_PUNCTUATION = str.maketrans("，、；（）［］｛｝＝：\n\t", ",,;()[]{}==;;")
_DECORATION = re.compile(r"\\left|\\right|\$|(?<=[)\]]) ?(?:\^\{?\\?(?:T|top)\}?|[Tᵀ'′])(?!\w)|[.。]$")
_MATRIX = re.compile(r"\\begin\{[pb]matrix\}(.*)\\end\{[pb]matrix\}")
_AND = re.compile(r",? \band\b |(?<=\d) ?和 ?")
_BETWEEN_VALUES = re.compile(r"(?<=[\d%)]) +(?=-?[\d.]|[^\W\d]\S* ?=)")
_LEFT_OUT = ("", "?", "？", "_", "-")


def split_vector(typed: str, names: Sequence[Sequence[str]]) -> list[str] | None:
    """Return a text for each component, in order, or None if they cannot be told apart.

    `names` holds the labels that each component may be given. One that was left out is "".
    """
    if len(typed) > LONGEST * len(names):
        return None
    text = _MATRIX.sub(lambda found: "(" + found[1].replace("\\\\", ";").replace("&", ",") + ")", typed)
    text = _DECORATION.sub("", _AND.sub(", ", " ".join(text.strip().translate(_PUNCTUATION).split())))
    # A comma may be a decimal point, so the marks that cannot be one are tried first.
    for mark in (";", ", ", ",", " "):
        pieces = list(_pieces(text, mark))
        if len(pieces) == len(names):
            has_more = any(len(_outermost(piece, ", ")) > 1 for piece in pieces)
            return None if has_more else _in_order(pieces, names)
        if len(pieces) > len(names):
            break
    return None


def _pieces(text: str, mark: str) -> Iterator[str]:
    """Yield the components. Those of `w = (1, 2), b = 3` are three."""
    for piece in _outermost(text, mark):
        last = _outermost(piece.replace("≈", "="), "=")[-1]
        inner = last[1:-1].strip()
        is_bracketed = (
            last[:1] in (*_OPENING,) and last[-1:] in (*_CLOSING,) and min(_depths(inner), default=0) >= 0
        )
        if is_bracketed and len(_outermost(last[1:-1], mark)) > 1:
            yield from _pieces(last[1:-1], mark)
        else:
            yield "" if piece in _LEFT_OUT else piece


def _depths(text: str) -> Iterator[int]:
    depth = 0
    for character in text:
        depth += (character in _OPENING) - (character in _CLOSING)
        yield depth


def _outermost(text: str, mark: str) -> list[str]:
    """Cut the text at each mark that is in no bracket. A space parts only two values."""
    marks = _BETWEEN_VALUES.finditer(text) if mark == " " else re.finditer(mark, text)
    depths = list(_depths(text))
    cuts = [found.span() for found in marks if depths[found.start()] == 0]
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)]
    return [text[start:end].strip() for start, end in zip(starts, ends, strict=True)]


def _folded(label: str) -> str:
    return re.sub(r"[\W_]|(?<=\\)(?:text|mathrm|bar|hat)|<item>", "", same_width(label).lower())


def _in_order(pieces: list[str], names: Sequence[Sequence[str]]) -> list[str] | None:
    """Put labelled components in the order asked for. Labels that half agree with it leave a doubt."""
    spellings = [set(map(_folded, own)) - {""} for own in names]
    counts = Counter(name for own in spellings for name in own)
    places = {name: place for place, own in enumerate(spellings) for name in own if counts[name] == 1}
    labels = [piece.partition("=")[0] if "=" in piece else "" for piece in pieces]
    meant = [places.get(_folded(label)) if any(map(str.isalpha, label)) else None for label in labels]
    values = [
        piece if place is None else piece.partition("=")[2].strip()
        for piece, place in zip(pieces, meant, strict=True)
    ]
    if set(meant) == set(range(len(pieces))):
        return [values[meant.index(place)] for place in range(len(pieces))]
    return values if all(place in (None, own) for own, place in enumerate(meant)) else None
