"""This module writes HTML for a course site, with formulas for MathJax and figures as files."""

import re
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from html import escape
from typing import NamedTuple

from tutor.documents import html
from tutor.documents.characters import visible
from tutor.documents.document import Block, Drawing
from tutor.documents.formulas.mathml import WORDS
from tutor.language import Language, Rich

_CLASS = re.compile(r'(<\w+(?: scope="\w+")?) class="[^"]*"')  # a course site does not have our stylesheet
_WIDTH = re.compile(r'\swidth="([0-9]+)')
# Inside \text, MathJax prints these commands as they are written.
_SIGNS = {sign: sign for sign in (r"\%", r"\_", r"\&", r"\#")} | {
    r"\textbackslash{}": r"\backslash",
    r"\textasciitilde{}": r"{\sim}",
    r"\textasciicircum{}": r"\hat{\ }",
}
_SIGN = re.compile("|".join(map(re.escape, _SIGNS)))


class Passage(NamedTuple):
    html: str
    figures: dict[str, str]  # SVG, by file name


class SiteMarkup(NamedTuple):
    """This says how one course site writes what is not plain text."""

    display: str  # a displayed formula, with %s for its LaTeX
    folder: str  # where a figure's file is found
    suffix: str

    def passage(self, blocks: Iterable[Block], language: Language) -> Passage:
        figures: dict[str, str] = {}
        spelling = html.Spelling(self._maths, lambda drawing: self._image(drawing, figures))
        markup = str(html.fragment(blocks, language, spelling=spelling)).strip()
        return Passage(_CLASS.sub(r"\1", markup), figures)

    def inline(self, text: Rich) -> str:
        return str(html.inline(text, html.Spelling(self._maths, str)))

    def _maths(self, tex: str, displayed: bool) -> str:
        if displayed:
            return f'<div style="overflow-x:auto;overflow-y:hidden">{self.display % _for_mathjax(tex)}</div>'
        return rf"\({_for_mathjax(tex)}\)"

    def _image(self, drawing: Drawing, figures: dict[str, str]) -> str:
        """Return the tag of a figure. Its file is named by a hash, so that the name gives no answer away."""
        name = sha256(drawing.svg.encode()).hexdigest()[:20] + self.suffix
        figures[name] = drawing.svg
        width = _WIDTH.findall(drawing.svg, endpos=500)[0]
        alt = escape(" ".join(visible(drawing.description).split()))
        return f'<img src="{self.folder}/{name}" alt="{alt}" width="{width}" style="max-width:100%">'


@lru_cache(maxsize=4096)
def _for_mathjax(tex: str) -> str:
    return escape(WORDS.sub(_signs_outside, visible(tex)) if _SIGN.search(tex) else tex, quote=False)


def _signs_outside(words: re.Match[str]) -> str:
    return "{" + _SIGN.sub(lambda sign: "}" + _SIGNS[sign[0]] + r"\text{", words[0]) + "}"
