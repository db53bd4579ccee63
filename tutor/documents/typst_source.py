"""This module writes a document as Typst source, which `pdf` compiles.

It estimates how much room things take on paper, since Typst is three times slower if it measures.
"""

import re
from functools import lru_cache, partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from tutor.documents.document import Document, Drawing, Equation, Items, Panel, Paragraph, Table
from tutor.documents.environment import Dialect, fill_template
from tutor.documents.formulas.breaking import arranged, is_short, pieces, text_width, width
from tutor.documents.formulas.typst import as_typst, literal
from tutor.documents.typst_labels import Figure, labels_apart
from tutor.language import Math, Rich, Strong, plain

BASICS = '#import "basics.typ": joined, labelled, shifted\n'
_FEW_LINES = 12
_BYTES_IN_LINE = 80  # at the least, in UTF-8 and in either language
_SURELY_UNWRAPPED = 10  # ems: up to here, the padding covers the error of an estimate
_TALLEST = 52  # ems: most of a page
_PADDING, _TIGHT_PADDING = 1.4, 0.8
_SMALL_PRINT = 0.9
_UNBROKEN = re.compile(r"[!-\u2e7f]{1,40}|\S{1,4}")  # a word, or a few Chinese characters
# Tall formulas, line breaks, and scripts whose widths we do not know.
_IRREGULAR = re.compile(
    r"frac|sum|prod|begin|binom|[^ -~\xa0-\u017f\u2010-\u2027\u2200-\u2265\u3000-\u9fef\uff01-\uff5e]"
)
# Measuring in Typst lays a thing out twice, so it is kept for what our estimate says may not fit.
_SURELY_FITS = 0.95
_LINES_KEPT_TOGETHER = 5
_WIDEST_INLINE = 32  # ems
_ENDLESS_WORD = re.compile(r"[!-\u2e7f]{41,}")


class TableLayout(NamedTuple):
    squeeze: float  # the size of type, up to 1, at which the table fits
    columns: list[float]  # widths in ems; none where cells must wrap
    single_lines: list[bool]  # for each row, the header included
    width: float = float("inf")  # with the caption


def _table_layout(table: Table, room: float) -> TableLayout:
    rows = [row for row in (table.header, *table.rows) if row]
    columns = list(zip(*rows, strict=False))
    widths = [round(1.05 * max(map(_cell_width, column)) + _PADDING, 1) for column in columns]
    if sum(widths) <= room:
        across = max(sum(widths), _SMALL_PRINT * _cell_width(table.caption))
        return TableLayout(1, widths, [all(map(_is_regular, row)) for row in rows], across)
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
    split = (_UNBROKEN.findall(piece) if isinstance(piece, str) else [piece] for piece in cell)
    return 1.1 * max((_cell_width((word,)) for words in split for word in words), default=0)


def _drawing_width(drawing: Drawing, room: float) -> float:
    """Return the width in ems of 11 points, where a CSS pixel is three quarters of a point."""
    sides = [re.search(rf'<svg[^>]*? {side}="([0-9.]+)', drawing.svg) for side in ("width", "height")]
    wide, tall = (0.75 * max(float(side[1]), 1) / 11 if side else room for side in sides)
    return round(wide * min(1, room / wide, _TALLEST / tall), 2)


def _is_brief(panel: Panel) -> bool:
    """Return whether a panel is surely short enough to be kept on one page."""
    texts: list[Rich] = []
    for block in panel.blocks:
        if not isinstance(block, Paragraph | Items):
            return False
        texts += [block.text] if isinstance(block, Paragraph) else [text for _marker, text in block.items]
    return sum(map(_lines, texts)) <= _FEW_LINES


@lru_cache(maxsize=4096)
def _is_long(text: Rich) -> bool:
    """Return whether a paragraph has lines enough to be worth breaking across pages."""
    return _lines(text) > _FEW_LINES // 2


def _lines(text: Rich) -> int:
    written = plain(text)
    return 1 + len(written.encode()) // _BYTES_IN_LINE + written.count("\n")


def typst_sources(document: Document, templates: Path | None = None) -> dict[str, str]:
    """Return the files of a Typst project, by name. Typst reads our own style.typ itself, and only once."""
    dialect = _RESTYLED if templates and (templates / "typst").is_dir() else TYPST
    filled = partial(fill_template, dialect, language=document.language)
    sources = {
        "main.typ": BASICS + filled("typst/page.typ", templates, document=document),
        "language.typ": filled("typst/language.typ", templates),
    }
    if templates and (templates / "typst/style.typ").is_file():
        sources["style.typ"] = filled("typst/style.typ", templates)
    return sources


@lru_cache(maxsize=4096)
def _breakable(text: str) -> str:
    """Return a string in which a word longer than any real one may break, and so stay on the page."""
    return literal(_ENDLESS_WORD.sub(lambda word: "\u200b".join(re.findall(".{1,10}", word[0])), text))


@lru_cache(maxsize=16384)
def _rich(text: Rich) -> str:
    """Return rich text as an expression."""
    groups = groupby(text, lambda piece: isinstance(piece, str))
    runs = (["".join(map(str, run))] if is_words else [*run] for is_words, run in groups)
    parts = [_piece(piece) for run in runs for piece in run]
    return f"joined({', '.join(parts)})" if len(parts) > 1 else "".join(parts) or '""'


def _piece(piece: str | Math | Strong) -> str:
    if isinstance(piece, str):
        return _breakable(piece)
    return _inline_maths(piece.tex) if isinstance(piece, Math) else f"bold({_rich(piece.content)})"


@lru_cache(maxsize=16384)
def _inline_maths(tex: str) -> str:
    """Return a formula in a sentence with its widest groups opened, so that Typst can break it."""
    formula = f"maths({literal(as_typst(''.join(pieces(tex))))})"
    too_wide = not is_short(tex) and max(map(width, pieces(tex)), default=0) > _WIDEST_INLINE
    return f"box(fit({formula}))" if too_wide else formula


def _equation(equation: Equation, room: float) -> Markup:
    left, lines = arranged(equation, room, width)
    starts = ['& quad "" ' if line.indented else "& " if len(lines) > 1 else "" for line in lines]
    rows = (" ".join([as_typst(piece, True) for piece in line.pieces]) for line in lines)
    body = " \\ ".join(start + row for start, row in zip(starts, rows, strict=True))
    formula = f"equation({literal(f'{as_typst(left, True)} {body}')})"
    widest = width(left) + max(line.width for line in lines)
    if len(lines) > _LINES_KEPT_TOGETHER and widest <= room:
        return Markup(f"tall({formula})")
    return Markup(formula if widest <= _SURELY_FITS * room else f"fit({formula})")


TYPST = Dialect(
    quote=lambda text: f"#{_breakable(text)};",
    filters={
        "rich": lambda text: Markup(_rich(text)),
        "each": lambda cells: Markup(", ".join([*map(_rich, cells), ""])),
        "literal": lambda text: Markup(literal(text)),
        "equation": _equation,
        "svg": lambda drawing: Markup(literal(drawing.svg)),
        "labels_apart": labels_apart,
        "table_layout": _table_layout,
        "drawing_width": _drawing_width,
        "is_brief": _is_brief,
        "is_long": _is_long,
    },
)
# An instructor's templates may move or resize a picture, so its labels stay inside it.
_RESTYLED = Dialect({**TYPST.filters, "labels_apart": Figure}, TYPST.quote)
