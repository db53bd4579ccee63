"""This module typesets PDF with Typst and our own fonts, so that every machine makes the same bytes."""

import re
import threading
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, cast

from tutor.documents.characters import code_point, stand_in
from tutor.documents.document import Document
from tutor.documents.environment import broken_template
from tutor.documents.formulas.typst import literal
from tutor.documents.text import line
from tutor.documents.typst_labels import labels_apart
from tutor.documents.typst_source import BASICS, typst_sources
from tutor.errors import InputError
from tutor.files import packaged
from tutor.language import say

if TYPE_CHECKING:
    from typst import Compiler, TypstError

# Noto Sans CJK and Libertinus have all of these, so only other characters are ever tried.
_UNCERTAIN = re.compile("[^\x00-\u017f\u3400-\u4db5\u4e00-\u9fef]")
_TYPST = threading.Lock()  # it cannot serve two threads at once


class MissingGlyphError(InputError):
    """No font has these characters. `typeset(..., stand_ins=True)` prints the document all the same."""


def typeset(document: Document, templates: Path | None = None, *, stand_ins: bool = False) -> bytes:
    """Return the PDF. With `stand_ins`, a character that no font has prints as `[U+1F600]`."""
    return typesetter(document, templates)(stand_ins=stand_ins)


def typesetter(document: Document, templates: Path | None) -> "partial[bytes]":
    """Write the document as Typst source, and return what typesets that."""
    owner = f"{document.student_id} {document.student_name}".strip() or document.title
    return partial(typeset_sources, typst_sources(document, templates), owner, templates)


def typeset_sources(
    sources: Mapping[str, str], owner: str, templates: Path | None, *, stand_ins: bool = False
) -> bytes:
    """Return the PDF of Typst files, of which one is `main.typ`. `owner` names the PDF in an error."""
    failure = _typst().TypstError
    try:
        return _as_pdf(sources, templates)
    except failure as error:
        uncertain = dict.fromkeys(_UNCERTAIN.findall("".join(sources.values())))
        missing = [sign for sign in uncertain if not _has_glyph(sign, templates)]
        if not missing:
            raise _located_error(error, sources, templates) from None
    if not stand_ins:
        raise _missing_glyphs(owner, missing)
    swaps = {ord(sign): stand_in(sign) for sign in missing}
    try:
        return _as_pdf({name: source.translate(swaps) for name, source in sources.items()}, templates)
    except failure as error:
        raise _located_error(error, sources, templates) from None


as_file = typeset


def _missing_glyphs(owner: str, missing: Sequence[str]) -> MissingGlyphError:
    named = ", ".join(f"{sign} ({code_point(sign)})" for sign in missing[:5])
    named += " …" if len(missing) > 5 else ""
    return MissingGlyphError(say("page.pdf.no-glyph", document=line((owner,)), characters=named))


@lru_cache(maxsize=4096)
def _has_glyph(character: str, templates: Path | None) -> bool:
    try:
        _as_pdf({"main.typ": f"#{literal('a' + character)}"}, templates)
    except _typst().TypstError:
        return False
    return True


def _located_error(error: "TypstError", sources: Mapping[str, str], templates: Path | None) -> Exception:
    """Return the error to raise. Typst names a line, which is looked for in the instructor's templates."""
    files = sorted(templates.glob("typst/*.typ")) if templates else []
    place = re.search(r"(\w+\.typ):(\d+):", error.diagnostic)
    lines = sources[place[1]].split("\n") if place and place[1] in sources else []
    failed = lines[int(place[2]) - 1].strip() if place and lines else ""
    for file in files:
        for number, written in enumerate(file.read_text("utf-8-sig", "replace").split("\n"), 1):
            fixed = re.split(r"\{[{%].*?[%}]\}", written.strip())
            if any(fixed) and re.fullmatch(".*".join(map(re.escape, fixed)), failed):
                return broken_template(file, number, error.message)
    if not files:
        return error
    return broken_template(files[0] if len(files) == 1 else files[0].parent, None, error.message)


def svg_to_png(svg: str) -> bytes:
    """Return a picture of a drawing on white, at one and a half times its own size."""
    figure = labels_apart(svg)
    source = (
        f"{BASICS}#set page(width: auto, height: auto, margin: 0pt)\n"
        '#set text(font: ("Libertinus Serif", "Noto Sans CJK SC"))\n'
        f'#let picture = image(bytes({literal(figure.svg)}), format: "svg")\n'
        f"#context labelled(measure(picture).width, {figure.across}, ({figure.labels}), picture)"
    )
    return _compile({"main.typ": source}, format="png", ppi=144.0)


def blank_pdf() -> bytes:
    """Return one empty page, with no date in the file."""
    return _compile({"main.typ": ""}, pdf_tags=False)


def _as_pdf(sources: Mapping[str, str], templates: Path | None) -> bytes:
    # Only under PDF/A does Typst report a missing glyph; otherwise it prints a box.
    return _compile(sources, templates, pdf_standards=["a-2b"], pdf_tags=False)


def _compile(sources: Mapping[str, str], templates: Path | None = None, **options: Any) -> bytes:
    files: Any = {name: source.encode() for name, source in sources.items()}
    with _TYPST:
        return cast(bytes, _compiler(templates).compile(files, timestamp=0, **options))


@lru_cache(maxsize=8)
def _compiler(templates: Path | None) -> "Compiler":
    """Return the one compiler, which remembers its layouts. It can read only our Typst templates."""
    from noto_cjk_sans_otc import FONT_PATH

    folders = [Path(FONT_PATH).parent, *([templates / "fonts"] if templates else [])]
    fonts = _typst().Fonts(False, True, [str(folder) for folder in folders])
    return cast("Compiler", _typst().Compiler(root=str(packaged("templates") / "typst"), font_paths=fonts))


def _typst() -> ModuleType:
    try:
        import typst
    except ImportError as error:
        raise InputError(say("page.pdf.no-typst")) from error
    return typst
