"""This module chooses how a table is laid out on a phone, from an estimate of its least width."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from tutor.documents.document import Table
from tutor.documents.formulas.breaking import pieces, width
from tutor.language import Math, Rich
from tutor.language.text import columns

# In ems. A 360 px screen holds the first at the usual size of type, and the second at the smallest.
_ROOMY, _WIDEST = 19, 26.4
_PADDING = 0.5
_TURNED = 2.5  # two lines of a heading on end
_COLUMN, _BOLD_COLUMN = 0.63, 0.68  # a letter or a digit, in the widest of the common fonts
_MATHS = 1.15
_SHORT_SUM = 3  # a calculation this narrow, such as 2/7, stays beside its result


class PhoneFit(NamedTuple):
    """A `tight` table shrinks, a `stacked` one wraps its rows, and `sums` puts each under its result."""

    layout: Literal["", "tight", "stacked", "sums", "sums short"]
    ems: int = 0
    turned: Sequence[int] = ()  # the columns whose headings stand on end


def phone_fit(table: Table) -> PhoneFit:
    if table.rows and all(map(_is_sum, table.rows)):
        sums = [piece for row in table.rows for piece in row[1] if isinstance(piece, Math)]
        return PhoneFit("sums short" if all(width(one.tex) <= _SHORT_SUM for one in sums) else "sums")
    body = [max(map(_ems, column)) for column in zip(*table.rows, strict=False)]
    header = [_ems(cell, True) for cell in table.header] or body
    widths = [max(pair) + _PADDING for pair in zip(header, body, strict=False)]
    if sum(widths) <= _WIDEST:
        return PhoneFit("" if sum(widths) <= _ROOMY else "tight", math.ceil(sum(widths)))
    upright = [max(cell, _TURNED) + _PADDING for cell in body]
    turned = [column for column, (less, more) in enumerate(zip(upright, widths, strict=False)) if less < more]
    ems = sum(map(min, upright, widths))
    return PhoneFit("tight", math.ceil(ems), tuple(turned)) if ems <= _WIDEST else PhoneFit("stacked")


def _is_sum(row: Sequence[Rich]) -> bool:
    """Return whether a row has three cells, of which the first two are one formula each."""
    return len(row) == 3 and all(len(cell) == 1 and isinstance(cell[0], Math) for cell in row[:2])


@lru_cache(maxsize=8192)
def _ems(cell: Rich, is_heading: bool = False) -> float:
    """Return the width of the longest run that cannot be broken. A Chinese heading can break anywhere."""
    runs = [0.0]
    for piece in cell:
        if isinstance(piece, str):
            first, *later = [_word_ems(word, is_heading) for word in piece.split(" ")]
            runs[-1] += first
            runs += later
        elif isinstance(piece, Math):
            runs.append(_MATHS * max(map(width, pieces(piece.tex)), default=0))
        else:
            runs.append(_ems(piece.content, is_heading))
    return max(runs)


def _word_ems(word: str, is_heading: bool) -> float:
    wide = columns(word) - len(word)
    if is_heading:
        return 2 if wide > 0 else len(word) * _BOLD_COLUMN
    return wide + (len(word) - wide) * _COLUMN
