"""This module reads student ids as people type them and as spreadsheets leave them."""

import re
from collections import defaultdict
from collections.abc import Collection

from tutor.language.text import folded, normal_width
from tutor.tables.cells import Cell, cell_text

# ="0012" and '0012 are the usual ways of keeping a spreadsheet from reading a number.
_PROTECTED = re.compile(r'="(.*)"|[\'`](.+)')
_WHOLE_NUMBER = re.compile(r"([0-9]+)\.0+")
_ROUNDED = re.compile(r"[0-9](?:[.,][0-9]+)?[eE]\+[0-9]+")
ID_SHAPE = re.compile(r"(?=.*[0-9@])[A-Za-z0-9][A-Za-z0-9@._+/-]*")


def id_text(cell: Cell) -> str:
    text = normal_width(cell_text(cell))
    found = _PROTECTED.fullmatch(text) or _WHOLE_NUMBER.fullmatch(text)
    return found[found.lastindex or 0].strip() if found else text


def has_lost_digits(text: str) -> bool:
    """Return whether a spreadsheet has rounded the id, as in 2.026E+11."""
    return bool(_ROUNDED.fullmatch(text))


def _spelling(text: str) -> str:
    return "".join(folded(text).split())


class IdIndex:
    """This finds the known ids that a typed one could be."""

    def __init__(self, ids: Collection[str]) -> None:
        self.ids = frozenset(ids)
        self._spelt: dict[str, list[str]] = defaultdict(list)
        self._unpadded: dict[str, list[str]] = defaultdict(list)
        for known in sorted(self.ids):
            self._spelt[_spelling(known)].append(known)
            if known.isdecimal():
                self._unpadded[known.lstrip("0")].append(known)

    def fitting(self, typed: str) -> list[str]:
        if typed in self.ids:
            return [typed]
        return self._spelt.get(_spelling(typed)) or self.but_for_zeros(typed)

    def only(self, typed: str) -> str:
        """Return the one id that fits, or else an empty string."""
        fitting = self.fitting(typed)
        return fitting[0] if len(fitting) == 1 else ""

    def but_for_zeros(self, typed: str) -> list[str]:
        return self._unpadded.get(typed.lstrip("0"), []) if typed.isdecimal() else []
