"""This module knows the plain ways to write a number by hand, and which of them are easily confused."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest
from string import digits

_WHOLE = r"(?:0|[1-9]\d*)"
_DECIMAL = rf"(?:{_WHOLE}(?:\.\d*)?|\.\d+)"
_PLAIN = re.compile(rf"(?P<top>-?{_DECIMAL})(?P<percent>%)?|(?P<over>-?{_WHOLE})/(?P<under>[1-9]\d*)")
_SIGNS = ".-/%"


@lru_cache(maxsize=4096)
def plain_value(text: str) -> float | None:
    """Return the value of a decimal, a percentage or a fraction, or None for any other text.

    This only sorts readings quickly. The marker reads for itself whichever of them is marked.
    """
    if (found := _PLAIN.fullmatch(text)) is None:
        return None
    if found["under"]:
        return int(found["over"]) / int(found["under"])
    return float(found["top"]) / (100 if found["percent"] else 1)


def figures(text: str) -> int:
    """Return how many digits had to be chosen. The zero in front of a point is not one of them."""
    return sum(map(str.isdigit, text.lstrip("-0"))) or 1


def one_edit_from(text: str, may_lack_digit: bool) -> Iterator[str]:
    """Yield the texts with one character changed, left out or added."""
    for place in range(len(text) + 1):
        before, rest = text[:place], text[place:]
        yield from (before + character + rest[1:] for character in ("", *digits, *_SIGNS))
        yield from (before + character + rest for character in _SIGNS + digits * may_lack_digit)


def is_one_digit_from(text: str, other: str) -> bool:
    if "." in text and "." in other:
        other = other.ljust(len(text), "0")
    if len(text) != len(other):
        return False
    changes = [text[place] + other[place] for place in differing_places(text, other)]
    return len(changes) == 1 and changes[0].isdigit()


@lru_cache(maxsize=4096)
def differing_places(text: str, other: str) -> frozenset[int]:
    """Return the places at which two texts differ. A difference of length counts as the one place -1."""
    if len(text) != len(other):
        return frozenset([-1])
    return frozenset(place for place, character in enumerate(text) if character != other[place])


def edits_between(text: str, other: str) -> int:
    """Return about how many characters differ, with the texts laid together at either end."""
    forwards, backwards = zip_longest(text, other), zip_longest(text[::-1], other[::-1])
    return min(sum(one != two for one, two in pairs) for pairs in (forwards, backwards))
