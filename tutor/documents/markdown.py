"""This module writes documents as editable text: CommonMark with pipe tables and `$…$` maths."""

import re
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from tutor.documents.characters import visible
from tutor.documents.document import Document, Drawing, Equation, Table
from tutor.documents.environment import Dialect, fill_template
from tutor.documents.formulas.breaking import arranged, continued, width
from tutor.documents.formulas.mathml import WORDS
from tutor.documents.layout import wordy_columns
from tutor.language import Math, Rich

_ROOM = 38.0  # ems in a line of a typical preview
# Signs are escaped only where they could act, so that <=30, R&D and no_of_words stay easy to edit.
_MARKUP = re.compile(
    r"[\\`*\[\]$|~^@]|(?<![^\W_])_|_(?![^\W_])|<(?![=0-9 ])|&(?=#?\w*(?:;|$))|#(?!\w)|(?<=-)-|(?<=\.)\.(?=\.)"
)
_BLOCK_START = re.compile(r"^ *(?:([0-9]+)(?=[.)](?: |$))|(?=[-+=:>#]))", re.MULTILINE)


def as_file(document: Document, templates: Path | None = None) -> bytes:
    language = document.language
    text = fill_template(_MARKDOWN, "markdown/page.md", templates, document=document, language=language)
    return (re.sub(r"\n{3,}", "\n\n", text).strip("\n") + "\n").encode()


def _words(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", visible(text))


def _inline(text: Rich) -> str:
    written = ""
    for piece in text:
        if isinstance(piece, str):
            written += _words(piece)
        elif isinstance(piece, Math):
            tex = _formula(piece.tex)
            # Two formulas that touch would read as $$.
            gap = " " if written.endswith("$") else ""
            written += f"{gap}${tex}$" if tex else ""
        else:
            written += _strong(_inline(piece.content), written)
    return written


def _formula(tex: str) -> str:
    """Return a formula on one line, with nothing that a reader without maths would take for a tag."""
    return re.sub(r"<(?=[A-Za-z/!?])", "<{}", " ".join(visible(tex).split()))


def _strong(content: str, before: str) -> str:
    """Return emphasised text. Asterisks do not work between punctuation and a letter, as in Chinese."""
    if content[:1].isalnum() and content[-1:].isalnum() and not before.endswith("*"):
        return f"**{content}**"
    return f"<strong>{content}</strong>" if content else ""


def _phrase(text: Rich) -> Markup:
    """Return text that stays on one line of the file."""
    return Markup("<br>".join(row.strip() for row in _inline(text).strip().split("\n")))


def _rich(text: Rich) -> Markup:
    """Return text that starts no list, heading or quotation of its own."""
    return Markup(_BLOCK_START.sub(lambda found: f"{found[0]}\\", _phrase(text)))


def _cell(text: Rich) -> str:
    """Return a table's cell. A bar would end the cell, even inside a formula."""
    return _phrase(tuple(_without_bars(piece) if isinstance(piece, Math) else piece for piece in text))


def _without_bars(maths: Math) -> Math:
    tex = WORDS.sub(lambda words: words[0].replace("|", r"\textbar{}"), maths.tex)
    return Math(tex.replace(r"\|", r"\Vert ").replace("|", r"\vert "))


def _table(table: Table) -> Markup:
    wordy = wordy_columns(table)
    header = [_cell(cell) for cell in table.header] or [""] * len(wordy)
    rows = [header, [":--" if left else ":-:" for left in wordy]]
    for index, row in enumerate(table.rows):
        cells = [_cell(cell) for cell in row]
        rows.append([_strong(cell, "") for cell in cells] if index in table.marked else cells)
    return Markup("\n".join(f"| {' | '.join(row)} |" for row in rows))


def _equation(equation: Equation) -> Markup:
    left, lines = arranged(equation, _ROOM, width)
    if len(lines) < 2:
        return Markup(_formula(equation.tex))
    rows = [r"&\quad " + continued(line.tex) if line.indented else f"& {line.tex}" for line in lines]
    body = " \\\\\n".join(_formula(row.replace("≈", r"\approx ")) for row in rows)
    return Markup(f"\\begin{{aligned}}\n{_formula(left)} {body}\n\\end{{aligned}}")


def _address(drawing: Drawing) -> Markup:
    """Return an address that holds the picture itself, so that the file needs no other."""
    return Markup(f"data:image/svg+xml,{quote(drawing.svg, safe='/:=,')}")


_MARKDOWN = Dialect(
    quote=lambda text: _words(text).replace("\n", " "),
    filters={
        "rich": _rich,
        "phrase": _phrase,
        "strong": lambda text: Markup(_strong(_phrase(text), "")),
        "table": _table,
        "equation": _equation,
        "address": _address,
        "quoted": lambda text: Markup("\n".join(f"> {row}".rstrip() for row in text.strip("\n").split("\n"))),
    },
)
