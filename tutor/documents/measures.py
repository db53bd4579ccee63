"""This module estimates how much room things take on paper. Typst is three times slower if it measures."""

import re
from functools import lru_cache
from typing import NamedTuple

from tutor.documents.document import Drawing, Items, Panel, Paragraph, Table
from tutor.documents.formulas.breaking import text_width, width
from tutor.language import Math, Rich, plain

_FEW_LINES = 12
_BYTES_IN_LINE = 80  # at the least, in UTF-8 and in either language
_SURELY_UNWRAPPED = 10  # ems: up to here, the padding covers the error of an estimate
_TALLEST = 52  # ems: most of a page
_PADDING, _TIGHT_PADDING = 1.4, 0.8
_UNBROKEN = re.compile(r"[!-\u2e7f]{1,40}|\S{1,4}")  # a word, or a few Chinese characters
# Tall formulas, line breaks, and scripts whose widths we do not know.
_IRREGULAR = re.compile(
    r"frac|sum|prod|begin|binom|[^ -~\xa0-\u017f\u2010-\u2027\u2200-\u2265\u3000-\u9fef\uff01-\uff5e]"
)


class TableLayout(NamedTuple):
    squeeze: float  # the size of type, up to 1, at which the table fits
    columns: list[float]  # widths in ems; none where cells must wrap
    single_lines: list[bool]  # for each row, the header included

    @property
    def width(self) -> float:
        return sum(self.columns) or float("inf")


def table_layout(table: Table, room: float) -> TableLayout:
    rows = [row for row in (table.header, *table.rows) if row]
    columns = list(zip(*rows, strict=False))
    widths = [round(1.05 * max(map(_cell_width, column)) + _PADDING, 1) for column in columns]
    if sum(widths) <= room:
        return TableLayout(1, widths, [all(map(_is_regular, row)) for row in rows])
    needed = sum(max(map(_unbroken_width, column)) + _TIGHT_PADDING for column in columns)
    return TableLayout(round(min(room / needed, 0.95), 3), [], [False] * len(rows))


@lru_cache(maxsize=8192)
def _is_regular(cell: Rich) -> bool:
    return _cell_width(cell) < _SURELY_UNWRAPPED and not _IRREGULAR.search(plain(cell))


@lru_cache(maxsize=8192)
def _cell_width(cell: Rich) -> float:
    return sum(
        text_width(piece)
        if isinstance(piece, str)
        else (width(piece.tex) if isinstance(piece, Math) else 1.05 * _cell_width(piece.content))
        for piece in cell
    )


def _unbroken_width(cell: Rich) -> float:
    words = (
        word for piece in cell for word in (_UNBROKEN.findall(piece) if isinstance(piece, str) else [piece])
    )
    return 1.1 * max((_cell_width((word,)) for word in words), default=0)


def drawing_width(drawing: Drawing, room: float) -> float:
    """Return the width in ems of 11 points, where a CSS pixel is three quarters of a point."""
    sides = [re.search(rf'<svg[^>]*? {side}="([0-9.]+)', drawing.svg) for side in ("width", "height")]
    wide, tall = (0.75 * max(float(side[1]), 1) / 11 if side else room for side in sides)
    return round(wide * min(1, room / wide, _TALLEST / tall), 2)


def is_brief(panel: Panel) -> bool:
    """Return whether it is surely short enough to be kept on one page."""
    texts: list[Rich] = []
    for block in panel.blocks:
        if not isinstance(block, Paragraph | Items):
            return False
        texts += [block.text] if isinstance(block, Paragraph) else [text for _marker, text in block.items]
    return sum(map(_lines, texts)) <= _FEW_LINES


@lru_cache(maxsize=4096)
def is_long(text: Rich) -> bool:
    """Return whether a paragraph has lines enough to be worth breaking across pages."""
    return _lines(text) > _FEW_LINES // 2


def _lines(text: Rich) -> int:
    written = plain(text)
    return 1 + len(written.encode()) // _BYTES_IN_LINE + written.count("\n")
