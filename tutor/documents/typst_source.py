"""This module writes a document as Typst source, which `pdf` compiles."""

import re
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from markupsafe import Markup

from tutor.documents.document import Document, Drawing, Equation
from tutor.documents.environment import Dialect, fill_template
from tutor.documents.formulas.breaking import arranged, is_short, pieces, width
from tutor.documents.formulas.typst import as_typst, literal
from tutor.documents.measures import drawing_width, is_brief, is_long, table_layout
from tutor.language import Math, Rich, Strong

# Measuring in Typst lays a thing out twice, so it is kept for what our estimate says may not fit.
_SURELY_FITS = 0.95
_LINES_KEPT_TOGETHER = 5
_WIDEST_INLINE = 32  # ems
_ENDLESS_WORD = re.compile(r"[!-\u2e7f]{41,}")
_LATIN_LABEL = re.compile(r"<text (?=[^>]*>[ -;=-~\xa0-\u017f−]*<)(?![^>]*font-family)")


def typst_sources(document: Document, templates: Path | None = None) -> dict[str, str]:
    """Return the files of a Typst project, by name."""
    language = document.language
    return {
        "main.typ": fill_template(_TYPST, "typst/page.typ", templates, document=document, language=language),
        "style.typ": fill_template(_TYPST, "typst/style.typ", templates, language=language),
    }


@lru_cache(maxsize=4096)
def _breakable(text: str) -> str:
    """Return a string in which a word longer than any real one may break, and so stay on the page."""
    return literal(_ENDLESS_WORD.sub(lambda word: "\u200b".join(re.findall(".{1,10}", word[0])), text))


@lru_cache(maxsize=16384)
def _rich(text: Rich) -> str:
    """Return rich text as an expression."""
    runs = ([*run] if is_markup else ["".join(map(str, run))] for is_markup, run in groupby(text, _is_markup))
    parts = [_piece(piece) for run in runs for piece in run]
    return f"({', '.join(parts)}).join()" if len(parts) > 1 else "".join(parts) or '""'


def _is_markup(piece: object) -> bool:
    return not isinstance(piece, str)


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


def _svg(drawing: Drawing) -> Markup:
    """Return the drawing with its labels in the page's own font, since Typst reads any other font afresh."""
    return Markup(literal(_LATIN_LABEL.sub('<text font-family="Libertinus Serif" ', drawing.svg)))


_TYPST = Dialect(
    quote=lambda text: f"#{_breakable(text)};",
    filters={
        "rich": lambda text: Markup(_rich(text)),
        "each": lambda cells: Markup("".join([f"{_rich(cell)}, " for cell in cells])),
        "literal": lambda text: Markup(literal(text)),
        "equation": _equation,
        "svg": _svg,
        "table_layout": table_layout,
        "drawing_width": drawing_width,
        "is_brief": is_brief,
        "is_long": is_long,
    },
)
