"""The wording of a figure, in its reader's language."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from tutor.language import Language, say

# XML cannot hold most of these, and a line break would spoil a description's indentation.
_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]+")


def one_line(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text).strip()


@cache
def _fixed(key: str, language: Language) -> str:
    return say(f"figures.{key}", language)


@dataclass(frozen=True, slots=True)
class FigureWords:
    """Plain strings from the `figures` catalogue."""

    language: Language
    name_of: Callable[[str], str] = str

    def say(self, key: str, /, **values: object) -> str:
        return say(f"figures.{key}", self.language, **values) if values else _fixed(key, self.language)

    def name(self, name: str) -> str:
        return one_line(self.name_of(name)) if name else ""

    def listed(self, items: Iterable[str]) -> str:
        return self.say("separator").join(items)
