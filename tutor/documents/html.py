"""This module writes a document as a whole HTML page that needs nothing else, or as a fragment."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from html import escape
from itertools import repeat
from pathlib import Path

from markupsafe import Markup

from tutor.documents.characters import visible
from tutor.documents.document import Block, Document, Drawing, Equation, Prompt, Table
from tutor.documents.environment import Dialect, fill_template
from tutor.documents.formulas.breaking import PHONE, continued, is_short, pieces, width
from tutor.documents.formulas.mathml import mathml
from tutor.documents.phone import phone_fit
from tutor.files import packaged
from tutor.language import Language, Math, Rich

_STOPS = ".,;:?!)。，、；：？！）"
_RARE_RANGES = "U+391-3C9, U+211D, U+1D400-1D433, U+1D482-1D743"
_RARE_STARTS = (b"\xce", b"\xcf", "ℝ".encode(), b"\xf0\x9d")  # in UTF-8, which is far quicker to search


@dataclass(frozen=True, slots=True, eq=False)
class Spelling:
    """This says how to write formulas and drawings for a site without MathML or our stylesheet."""

    maths: Callable[[str, bool], str]  # HTML for LaTeX, given whether it is displayed
    drawing: Callable[[Drawing], str]  # HTML for a drawing


def page(
    document: Document,
    *,
    answers: Mapping[str, str] | None = None,
    templates: Path | None = None,
    template: str = "html/page.html",
    **context: object,
) -> str:
    """Return a whole page. With `answers` (the text of each part, by number), the prompts are form fields.

    `template` may be one that extends ours, and `context` is whatever else it uses.
    """
    values = {"document": document, "language": document.language, "answers": answers, "spelling": None}
    return fill_template(_HTML, template, templates, **(values | context))


def as_file(document: Document, templates: Path | None = None) -> bytes:
    return page(document, templates=templates).encode()


def fragment(
    blocks: Iterable[Block],
    language: Language,
    *,
    answers: Mapping[str, str] | None = None,
    spelling: Spelling | None = None,
    templates: Path | None = None,
) -> Markup:
    """Return the blocks alone, for the inside of a page."""
    values = {"blocks": tuple(blocks), "language": language, "answers": answers, "spelling": spelling}
    return Markup(fill_template(_HTML, "html/blocks.html", templates, "show", **values))


@lru_cache(maxsize=8192)
def inline(text: Rich, spelling: Spelling | None = None) -> Markup:
    """Return rich text, for the inside of an element."""
    return Markup(_inline(text, spelling))


def _inline(text: Rich, spelling: Spelling | None) -> str:
    written = stops = ""  # `stops` is punctuation that was written with the formula before it
    for at, piece in enumerate(text, 1):
        if isinstance(piece, str):
            written += _words(piece.removeprefix(stops))
            stops = ""
        elif isinstance(piece, Math) and spelling:
            written += spelling.maths(piece.tex, False)
        elif isinstance(piece, Math):
            after = text[at] if at < len(text) else ""
            stops = after.removesuffix(after.lstrip(_STOPS)) if isinstance(after, str) else ""
            written += _inline_maths(piece.tex, stops)
        else:
            written += f"<strong>{_inline(piece.content, spelling)}</strong>"
    return written


@lru_cache(maxsize=16384)
def _words(text: str) -> str:
    return escape(visible(text), quote=False).replace("\n", "<br>")


@lru_cache(maxsize=16384)
def _inline_maths(tex: str, stops: str) -> str:
    """Return a formula joined to the `stops` after it, since browsers may break a line there."""
    first, *others = pieces(tex) or ("",)
    *parts, last = first, *map(continued, others)
    return "<wbr>".join([*map(_unbroken, parts), _unbroken(last, stops)])


def _unbroken(tex: str, stops: str = "") -> str:
    # Only a formula in a box of its own can scroll.
    style = "long" if _is_long(tex) else "held" if stops else ""
    return f'<span class="{style}">{mathml(tex)}{stops}</span>' if style else mathml(tex)


def _is_long(tex: str) -> bool:
    return not is_short(tex) and width(tex) > PHONE


def _displayed(tex: str) -> str:
    """Return one piece of an equation. The stylesheet shrinks a long one by its width in ems."""
    markup = mathml(tex, True)
    return markup.replace("<math", f'<math style="--ems:{width(tex):.0f}"', 1) if _is_long(tex) else markup


@lru_cache(maxsize=16384)
def _side(sign: str, side: str) -> str:
    first, *others = pieces(side) or ("",)
    start = _displayed(continued(f"{sign} {first}") if sign else first)
    rest = "".join([_displayed(continued(piece)) for piece in others])
    return f'<span class="side">{start}{rest}</span>' if rest else start


def _equation(equation: Equation, spelling: Spelling | None) -> Markup:
    if spelling:
        return Markup(spelling.maths(equation.tex, True))
    links = "".join([_side(sign, side) for sign, side in equation.links])
    return Markup(f'{_side("", equation.left)}<span class="links">{links}</span>')


def _rows(table: Table, wordy: Sequence[bool], spelling: Spelling | None, labelled: bool = False) -> Markup:
    """Return a table's body. Cells are most of a page, and a template's loop would be slow."""
    tags = [('<td class="words">' if words else "<td>", "</td>") for words in wordy]
    tags = tags or [("<td>", "</td>")] * max(map(len, table.rows), default=0)
    if table.row_headers and tags:
        tags[0] = ('<th scope="row">', "</th>")
    if labelled:  # a phone wraps these rows, so each cell repeats its column's heading
        for at, heading in enumerate(table.header[: len(tags)]):
            start, end = tags[at]
            tags[at] = (f'{start}<span class="label">{_inline(heading, spelling)}</span>', end)
    marked = '<tr style="font-weight:bold">' if spelling else '<tr class="marked">'
    rows, spellings = [], repeat(spelling)
    for index, row in enumerate(table.rows):
        cells = "".join(map(_cell, tags, row, spellings))
        rows.append(f"{marked if index in table.marked else '<tr>'}{cells}</tr>\n")
    return Markup("".join(rows))


@lru_cache(maxsize=8192)
def _cell(tags: tuple[str, str], text: Rich, spelling: Spelling | None) -> str:
    return tags[0] + _inline(text, spelling) + tags[1]


def _with_neighbours(blocks: Iterable[Block]) -> Iterable[tuple[Block | None, ...]]:
    """Return each block between the one before it and the one after. Jinja's `loop` is far slower."""
    padded = (None, *blocks, None)
    return zip(padded, padded[1:], padded[2:], strict=False)


def _ticked(prompt: Prompt, typed: str) -> frozenset[str]:
    """Return the statements that the marker reads as ticked, which are none if it cannot read the answer."""
    from tutor.answers.names import read_letters  # slow to import, and most pages have no form

    return read_letters(typed, "".join(letter for letter, _statement in prompt.statements)) or frozenset()


def _css_string(text: str) -> Markup:
    escaped = re.sub(r"""[\\"'<>&\n]""", lambda found: f"\\{ord(found[0]):06x} ", visible(text))
    return Markup(f'"{escaped}"')


def _maths_fonts(body: str, every: bool) -> Markup:
    """Return the fonts that this page's formulas need. Without them a browser draws boxes for letters."""
    if not every and "<math" not in body:
        return Markup()
    has_rare = every or any(map(body.encode().__contains__, _RARE_STARTS))
    rare = _font_face("greek-and-bold", _RARE_RANGES) if has_rare else ""
    return Markup(_font_face("maths", "U+0-1D467") + rare)


@cache
def _font_face(name: str, characters: str) -> str:
    font = b64encode((packaged("templates") / "html" / "fonts" / f"{name}.woff2").read_bytes()).decode()
    source = f"url(data:font/woff2;base64,{font})"
    return f'@font-face {{ font-family: "Tutor Math"; src: {source}; unicode-range: {characters}; }}\n'


_HTML = Dialect(
    filters={
        "rich": inline,
        "text": lambda text: inline((text,)),
        "equation": _equation,
        "rows": _rows,
        "phone_fit": phone_fit,
        "with_neighbours": _with_neighbours,
        "ticked": _ticked,
        "css_string": _css_string,
        "maths_fonts": _maths_fonts,
    }
)
