"""This module prints expressions as LaTeX, with the numbers left as they were put in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from tutor.maths.expression import Apply, Expression, Name, Number, Slot

_GREEK = {"alpha", "beta", "gamma", "delta", "epsilon", "eta", "theta", "lambda", "mu", "rho", "sigma", "tau"}
_FUNCTIONS = {"ln": r"\ln", "log2": r"\log_2", "lg": r"\lg"}
_COMPARISONS = {"<": "<", "<=": r"\le", ">": ">", ">=": r"\ge", "==": "=", "!=": r"\ne"}
_RELATIONS = _COMPARISONS | {"and": r"\land", "or": r"\lor"}
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "==", "in": "notin"}


class Hold(IntEnum):
    """This says how well a piece holds together without brackets."""

    SUM = 0
    SIGNED = 1
    PRODUCT = 2
    FUNCTION = 3
    FRACTION = 4
    POWER = 5
    ATOM = 6


class Piece(NamedTuple):
    tex: str
    hold: Hold

    def at_least(self, hold: Hold) -> str:
        if self.hold >= hold:
            return self.tex
        tall = r"\frac" in self.tex or r"\sum" in self.tex or r"\prod" in self.tex
        return rf"\left({self.tex}\right)" if tall else f"({self.tex})"


def default_symbol(name: str) -> str:
    """Return the LaTeX for a name: `n_c` has a subscript, `sigma` is Greek, and `TP` is upright."""
    head, _, tail = name.partition("_")
    if tail and len(head) > 1 and head not in _GREEK and len(tail) > 1:
        return rf"\text{{{name.replace('_', ' ')}}}"
    if tail:
        return f"{default_symbol(head)}_{{{default_symbol(tail)}}}"
    if len(name) > 1 and name[0].isalpha() and name[1:].isdigit():
        return f"{name[0]}_{{{name[1:]}}}"
    if name in _GREEK:
        return f"\\{name} "
    if name.isascii() and (len(name) <= 1 or name.isdigit()):
        return name
    return rf"\mathrm{{{name}}}" if name.isascii() else rf"\text{{{name}}}"


@dataclass
class Printer:
    slots: Sequence[Piece] = ()
    symbols: Mapping[str, str] = field(default_factory=dict)
    index: str = ""  # what sums and products run over

    def piece(self, expression: Expression) -> Piece:
        if isinstance(expression, Slot):
            return self.slots[expression.position]
        if isinstance(expression, Number):
            return number_piece(expression.digits)
        if isinstance(expression, Name):
            return Piece(self.symbols.get(expression.name) or default_symbol(expression.name), Hold.ATOM)
        if expression.operator == "if":
            return self.piece(_with_indicators(*expression.operands))
        return self._applied(expression.operator, list(map(self.piece, expression.operands)))

    def _applied(self, operator: str, parts: list[Piece]) -> Piece:
        match operator, parts:
            case "+", [first, *rest]:
                # Brackets keep a negative term from giving `+ -`.
                later = [term.at_least(Hold.ATOM) if term.tex.startswith("-") else term.tex for term in rest]
                return Piece(" + ".join([first.tex, *later]), Hold.SUM)
            case "-", [left, right]:
                return Piece(f"{left.tex} - {right.at_least(Hold.PRODUCT)}", Hold.SUM)
            case "neg", [only]:
                return Piece(f"-{only.at_least(Hold.PRODUCT)}", Hold.SIGNED)
            case "*", _:
                return _product(parts)
            case "/", [top, bottom]:
                return Piece(rf"\frac{{{top.tex}}}{{{bottom.tex}}}", Hold.FRACTION)
            case "^", [base, exponent]:
                return Piece(f"{{{base.at_least(Hold.ATOM)}}}^{{{exponent.tex}}}", Hold.POWER)
            case "sqrt", [only]:
                return Piece(rf"\sqrt{{{only.tex}}}", Hold.POWER)
            case "root", [only, degree]:
                return Piece(rf"\sqrt[{degree.tex}]{{{only.tex}}}", Hold.POWER)
            case "abs", [only]:
                return Piece(rf"\left|{only.tex}\right|", Hold.ATOM)
            case "percent", [only]:
                return Piece(rf"{only.at_least(Hold.ATOM)}\%", Hold.POWER)
            case "log", [only, base]:
                return Piece(rf"\log_{{{base.tex}}} {only.at_least(Hold.FRACTION)}", Hold.FUNCTION)
            case "ln" | "log2" | "lg", [only]:
                return Piece(f"{_FUNCTIONS[operator]} {only.at_least(Hold.FRACTION)}", Hold.FUNCTION)
            case "sum" | "prod", [body]:
                under = f"_{{{self.index}}}" if self.index else ""
                return Piece(rf"\{operator}{under} {body.at_least(Hold.PRODUCT)}", Hold.PRODUCT)
            case "count", _ if "count" in self.symbols:
                return Piece(self.symbols["count"], Hold.ATOM)
            case "in" | "notin", [only]:
                return Piece(rf"i \{operator} {only.tex}", Hold.SUM)
            case "pi" | "e", []:
                return Piece(r"\pi " if operator == "pi" else "e", Hold.ATOM)
        if operator in _RELATIONS:
            return Piece(f" {_RELATIONS[operator]} ".join(part.tex for part in parts), Hold.SUM)
        arguments = Piece(", ".join(part.tex for part in parts), Hold.SUM).at_least(Hold.ATOM)
        return Piece(rf"\operatorname{{{operator}}}{arguments}", Hold.POWER)


def _with_indicators(test: Expression, then: Expression, otherwise: Expression) -> Expression:
    """Return an `if` as textbooks write it, where I(x > 0) is 1 if x > 0 and otherwise 0."""
    if not isinstance(test, Apply):  # the name of a set, which holds this item or does not
        test = Apply("in", (test,))
    opposite = _OPPOSITES.get(test.operator)
    cases = (test, then), (Apply(opposite, test.operands) if opposite else Apply("not", (test,)), otherwise)
    terms = [
        Apply("I", (case,)) if value == Number("1") else Apply("*", (Apply("I", (case,)), value))
        for case, value in cases
        if value != Number("0")
    ]
    return Apply("+", tuple(terms)) if len(terms) > 1 else terms[0] if terms else then


def _product(factors: list[Piece]) -> Piece:
    first = factors[0]
    if first.hold == Hold.SIGNED and first.tex[1].isdigit():
        first = Piece(first.at_least(Hold.ATOM), Hold.ATOM)  # 3 + (-2) × 4, not 3 + (-2 × 4)
    tex = first.at_least(Hold.SIGNED)
    for before, factor in pairwise(factors):
        shown = factor.at_least(Hold.PRODUCT)
        # Side by side only where that cannot be misread: 2√2, p log p, 2π.
        adjoining = shown.startswith((r"\sqrt{", r"\log", r"\ln", r"\pi", r"\sum", r"\prod", r"\sigma"))
        numeric = shown.lstrip("({").removeprefix(r"\left(").removeprefix(r"\frac{").lstrip("-")[:1].isdigit()
        tex += " " if adjoining and before.hold != Hold.FUNCTION else r" \times " if numeric else r" \cdot "
        tex += shown
    return Piece(tex, Hold.SIGNED if first.hold == Hold.SIGNED else Hold.PRODUCT)


def number_piece(digits: str) -> Piece:
    mantissa, _, exponent = digits.lower().partition("e")
    if exponent:
        return Piece(rf"{mantissa} \times 10^{{{int(exponent)}}}", Hold.PRODUCT)
    return Piece(digits, Hold.ATOM)


def latex(expression: Expression) -> str:
    return Printer().piece(expression).tex
