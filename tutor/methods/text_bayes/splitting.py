"""This module cuts texts into words, in languages that are written with spaces and in Chinese."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypeAlias

from tutor.language.text import HAN, normal_width

Split: TypeAlias = Literal["words", "characters"]

_PUNCTUATION = r"!-/:-@\[-^`{-~¡«»¿·\u2000-\u206f\u3001-\u3004\u3008-\u3020⟨⟩"
_HAN_RUN = re.compile(f"[{HAN}]+")
_SPACED_HAN = re.compile(rf"[{HAN}]\s+[{HAN}]")
_LONGEST_MEAN_WORD = 4  # longer runs between spaces are clauses


def _words_of(letter: str) -> str:
    """Return the pattern of a word. An apostrophe, a hyphen or a decimal point inside it belongs to it."""
    return rf"{letter}+(?:(?:['-]|(?<=\d)\.(?=\d)){letter}+)*"


_PATTERNS = {
    "words": re.compile(_words_of(rf"[^\s{_PUNCTUATION}]")),
    "characters": re.compile(f"[{HAN}]|" + _words_of(rf"[^\s{_PUNCTUATION}{HAN}]")),
}


def has_chinese(text: str) -> bool:
    return _HAN_RUN.search(text) is not None


def likely_split(corpus: str) -> Split:
    """Return how to split: Chinese by characters, unless someone has put spaces between its words."""
    runs = _HAN_RUN.findall(corpus)
    is_spaced = _SPACED_HAN.search(corpus) and sum(map(len, runs)) <= _LONGEST_MEAN_WORD * len(runs)
    return "words" if is_spaced or not runs else "characters"


class Splitter:
    """This cuts up texts. Each word is spelt as the training texts first spell it, whatever its capitals."""

    def __init__(self, texts: Iterable[str], split: Split) -> None:
        self._pattern, self._spellings = _PATTERNS[split], dict[str, str]()
        spelling = self._spellings.setdefault
        self.training = [[spelling(word.casefold(), word) for word in self._cut(text)] for text in texts]
        self._longest = min(max(map(len, self._spellings), default=1), 12)

    def words(self, text: str) -> tuple[str, ...]:
        """Return the words of a text to classify."""
        known = self._spellings
        pieces = (piece for word in self._cut(text) for piece in self._pieces(word))
        return tuple([known.get(piece.casefold(), piece) for piece in pieces])

    def _cut(self, text: str) -> list[str]:
        return self._pattern.findall(normal_width(text).replace("’", "'"))

    def _pieces(self, word: str) -> Iterable[str]:
        if word.isascii() or word.casefold() in self._spellings or not has_chinese(word):
            return [word]
        return self._longest_first(_PATTERNS["characters"].findall(word))

    def _longest_first(self, signs: Sequence[str]) -> Iterator[str]:
        """Yield the longest known words, from the left. What lies between them is one unseen word."""
        at, unknown = 0, ""
        while at < len(signs):
            ends = range(min(at + self._longest, len(signs)), at, -1)
            if end := next((end for end in ends if "".join(signs[at:end]).casefold() in self._spellings), 0):
                yield from filter(None, (unknown, "".join(signs[at:end])))
                at, unknown = end, ""
            else:
                at, unknown = at + 1, unknown + signs[at]
        if unknown:
            yield unknown
