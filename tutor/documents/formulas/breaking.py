"""This module finds where a long formula may break. Browsers and Typst do not break a displayed one."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise, product
from math import inf
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tutor.documents.document import Equation
from tutor.documents.formulas.mathml import APPLY, flattened, parsed, space_in_ems
from tutor.documents.formulas.unicode import RELATIONS
from tutor.language.text import columns

PHONE = 17.0  # ems in a line on a small phone
_UNFOLD = 30.0  # a fraction or root wider than this is rewritten along the line, where it can break
_INDENTED = 0.95  # the share of a line that is left after an indent
_SHORT = 44  # characters of LaTeX that are too few to be worth measuring

_SAME_DIGITS = str.maketrans("123456789", "0" * 9)  # all are equally wide, so students share measurements
_NARROW, _WIDE = re.compile("[ .,fijlrt]"), re.compile("[mwMW%@&—−≈≤≥×]")
_TOKEN = re.compile(r"\\(?:left|right)(?![a-zA-Z])\s*(?:\\[a-zA-Z]+|\\?.)|\\[a-zA-Z]+|\\.|[-+=<>,;{}()[\]^_]")
_RELATIONS = frozenset({"=", "<", ">", r"\approx", r"\le", r"\leq", r"\ge", r"\geq", r"\ne", r"\Rightarrow"})
_SUMS = _RELATIONS | {"+", "-", r"\pm", r"\quad", r"\qquad"}
_SIGNS = _SUMS | {r"\times", r"\cdot", r"\div", r"\mid", ",", ";"}
_NO_OPERAND = _SIGNS | {"(", "[", "^", "_", r"\{", r"\not"}
_SWITCH = re.compile(r"\\(?:color|bf|rm|it|\w+style|over|choose|middle)(?![a-zA-Z])")
_OPERAND_NEXT = re.compile(r"(?:^|[-+=(]|\\times|\\cdot)\s*$")
_GROUP_START = re.compile(r"\\left(?![a-zA-Z])|\\begin$|\{")
_GROUP_END = re.compile(r"\\right(?![a-zA-Z])|\\end$|\}")
_BRACKET_STEPS = {"(": 1, "[": 1, r"\{": 1, ")": -1, "]": -1, r"\}": -1}


class _Token(NamedTuple):
    text: str
    start: int
    end: int
    brackets: int  # the depth of plain brackets, which can be cut


@lru_cache(maxsize=16)
def _tokens(tex: str) -> list[_Token]:
    """Return the tokens outside groups, which cannot be cut. A group's own delimiters lie outside it."""
    tokens, depth, brackets = [], 0, 0
    for found in _TOKEN.finditer(tex):
        text = found[0]
        if _GROUP_END.match(text):
            depth -= 1
        if depth == 0:
            brackets += _BRACKET_STEPS.get(text, 0)
            tokens.append(_Token(text, *found.span(), brackets))
        if _GROUP_START.match(text):
            depth += 1
    return tokens


def _cut(tex: str, signs: frozenset[str], brackets: int) -> list[str]:
    return [tex[place] for place in _places(tex.translate(_SAME_DIGITS), signs, brackets)]


@lru_cache(maxsize=4096)
def _places(tex: str, signs: frozenset[str], brackets: int) -> list[slice]:
    """Cut before each sign that has an operand on its left, or after a comma."""
    cuts, bare_from = [0], 0
    for token in _tokens(tex):
        follows_operand = bare_from < 0 or tex[bare_from : token.start].strip()
        if token.text in signs and token.brackets <= brackets and follows_operand:
            cuts.append(token.end if token.text in ",;" else token.start)
        bare_from = token.end if token.text in _NO_OPERAND else -1
    return [slice(start, end) for start, end in pairwise([*cuts, len(tex)]) if tex[start:end].strip()]


@lru_cache(maxsize=16384)
def pieces(tex: str) -> tuple[str, ...]:
    """Split a formula into its terms, and a long term into its factors. Each piece is valid LaTeX."""
    if is_short(tex) or _SWITCH.search(tex):
        return (tex,)
    return tuple(piece for term in _cut(tex, _SUMS, 0) for piece in _term_pieces(term))


def is_short(tex: str) -> bool:
    return len(tex) <= (_SHORT if tex.isascii() else _SHORT // 2)


def _term_pieces(term: str) -> Iterator[str]:
    if is_short(term) or width(term) <= PHONE:
        yield term
        return
    # Cut inside as few brackets as will do, and between terms before factors.
    for brackets, signs in product(range(4), (_SUMS | {",", ";"}, _SIGNS)):
        if len(factors := _cut(term, signs, brackets)) > 1:
            yield from (piece for factor in factors for piece in _term_pieces(factor))
            return
    unfolded = _unfolded(term)
    yield from (term,) if unfolded == term else pieces(unfolded)


def _unfolded(term: str) -> str:
    """Return the term with its widest bracket, fraction or root rewritten along the line."""
    outer = _tokens(term)
    spans = [span for index in range(len(outer)) if (span := _rewritten(term, outer[index:]))]
    if not spans:
        return term
    start, end, rewritten = max(spans, key=lambda span: width(term[span[0] : span[1]]))
    if term.startswith((r"\left", "{"), start):
        return term[:start] + rewritten + term[end:]
    if width(term[start:end]) <= _UNFOLD:
        return term
    alone = term[:start].strip() in ("", "+", "-", "=") and not term[end:].strip()
    return term[:start] + (rewritten if alone else f"[{rewritten}]") + term[end:]


def _rewritten(term: str, tokens: list[_Token]) -> tuple[int, int, str] | None:
    """Return where the construct that opens these tokens starts and ends, and its form along the line."""
    start, names = tokens[0].start, [token.text for token in tokens[:5]]
    inside = [term[before.end : after.start].strip() for before, after in pairwise(tokens[:5])]
    match names, inside:
        case [r"\frac" | r"\dfrac", "{", "}", "{", "}"], ["", above, "", below]:
            return start, tokens[4].end, rf"({above}) \div ({below})"
        case [r"\sqrt", "{", "}", *_], ["", radicand, *_]:
            return start, tokens[2].end, f"({radicand})^{{1/2}}"
        case [r"\sqrt", "[", "]", "{", "}"], ["", degree, "", radicand] if degree.isalnum():
            return start, tokens[4].end, f"({radicand})^{{1/{degree}}}"
        case ["{", "}", "^", *_], [base, *_] if base.endswith(")") and _OPERAND_NEXT.search(term[:start]):
            return start, tokens[1].end, base
        case [opening, closing, *_], [content, *_] if re.match(r"\\left(?![a-zA-Z])", opening):
            return start, tokens[1].end, _fixed_size(opening, content, closing)
    return None


def _fixed_size(opening: str, content: str, closing: str) -> str:
    r"""Rewrite \left( … \right) with brackets that do not stretch, and so may stand on different lines."""
    size = r"\bigg" if "frac" in content else r"\big"
    signs = {"l": opening.removeprefix(r"\left"), "r": closing.removeprefix(r"\right")}
    left, right = ("" if sign.strip() == "." else size + side + sign for side, sign in signs.items())
    return f"{left} {content}{right} "


def continued(piece: str) -> str:
    """Return a piece that follows another. The empty group keeps the space round its first sign."""
    return "{}" + piece


def width(tex: str) -> float:
    """Estimate the width of the displayed formula in ems, a little on the wide side."""
    return _shape_width(tex if "em}" in tex else tex.translate(_SAME_DIGITS))


@lru_cache(maxsize=16384)
def _shape_width(tex: str) -> float:
    return _width(parsed(tex, True))


def _width(node: Element) -> float:
    tag = node.tag
    if tag == "mo":
        return _sign_width(node.text or "")
    if tag in ("mn", "mi", "mtext"):
        return text_width("".join(node.itertext())) + (0.08 if tag == "mi" else 0)
    if tag == "mspace":
        return space_in_ems(node)
    widths = [_width(child) for child in (flattened(node) if tag in ("math", "mrow") else node)]
    if tag in ("msub", "msup", "msubsup"):
        return widths[0] + 0.72 * max(widths[1:]) + 0.05
    if tag in ("mfrac", "munder", "mover", "munderover", "mtable"):
        return max(widths, default=0) + 0.25
    return sum(widths) + (1.0 if tag in ("msqrt", "mroot", "mtd") else 0)


def _sign_width(sign: str) -> float:
    if sign == APPLY:
        return 0.17
    if sign in RELATIONS or sign in "∑∏":
        return 0.85 if sign == "∣" else 1.4
    return 1.25 if sign in "+−×÷±" else 0.75 if sign in "⋅·" else 0.48


@lru_cache(maxsize=4096)
def text_width(text: str) -> float:
    """Estimate the width of text in ems."""
    narrow, wide = len(_NARROW.findall(text)), len(_WIDE.findall(text))
    return 0.51 * columns(text) + 0.2 * sum(map(str.isupper, text)) + 0.3 * wide - 0.18 * narrow


@dataclass(slots=True)
class Line:
    indented: bool
    width: float = 0
    pieces: list[str] = field(default_factory=list)

    @property
    def tex(self) -> str:
        return "".join(self.pieces)


def arranged(equation: Equation, room: float, measure: Callable[[str], float]) -> tuple[str, list[Line]]:
    """Return the left side and the lines beside it. A left side that is too long is the first line instead.

    Lines of `room` break before a link, and inside one only if it is too long for a line.
    """
    links = []
    for sign, side in equation.links:
        first, *others = pieces(side) or ("",)
        links.append([(piece, measure(piece)) for piece in (f"{sign} {first}", *others)])
    beside = room - measure(equation.left)
    longest_link = max((sum(size for _, size in link) for link in links), default=inf)
    longest_piece = max((size for link in links for _, size in link), default=inf)
    if beside >= longest_link or beside >= max(0.75 * room, longest_piece):
        return equation.left, _filled(links, beside)
    left = [(piece, measure(piece)) for piece in pieces(equation.left)]
    return "", [*_filled([left], room), *_filled(links, _INDENTED * room, indented=True)]


def _filled(links: list[list[tuple[str, float]]], room: float, *, indented: bool = False) -> list[Line]:
    lines: list[Line] = []
    for link in links:
        if not lines or lines[-1].width + sum(size for _, size in link) > room:
            lines.append(Line(indented))
        for piece, size in link:
            if lines[-1].pieces and lines[-1].width + size > room:
                lines.append(Line(True, (1 - _INDENTED) * room))
            lines[-1].pieces.append(piece)
            lines[-1].width += size
    return lines
