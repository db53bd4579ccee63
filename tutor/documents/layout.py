"""This module makes the choices of layout that all formats share, from how long the text is."""

from functools import lru_cache

from tutor.documents.document import Items, Table
from tutor.language import Rich, plain
from tutor.language.text import columns

_PHRASE = 22  # columns: longer than a name or a number


def wordy_columns(table: Table) -> tuple[bool, ...]:
    """Return whether each column holds phrases or working, which read best from the left."""
    wordy = [max(map(_length, column)) > _PHRASE for column in zip(*table.rows, strict=False)]
    return tuple(wordy) or (False,) * len(table.header)


def is_compact(listed: Items) -> bool:
    """Return whether the list holds short answers, which can stand several to a line."""
    return len(listed.items) > 2 and all(marker and _length(text) <= _PHRASE for marker, text in listed.items)


@lru_cache(maxsize=8192)
def _length(cell: Rich) -> int:
    if len(cell) == 1 and isinstance(cell[0], str):
        return columns(cell[0])
    # LaTeX is longer than what it prints, and a formula is a phrase only if it is a line of working.
    return columns(plain(cell, lambda tex: tex if "=" in tex else "xxxx"))
