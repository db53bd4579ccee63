"""This module writes a step as a line that adds up as printed: formula, numbers, terms and result."""

from functools import lru_cache

from tutor.documents.document import Equation
from tutor.explain.calculations import Calculations, Link, exact_form
from tutor.explain.words import Words, numeral_text
from tutor.language import Math, Rich
from tutor.language.markup import as_tex
from tutor.maths.exact import Exact
from tutor.maths.expression import Name
from tutor.maths.forms import as_expression
from tutor.maths.formula import Formula
from tutor.maths.latex import Printer
from tutor.maths.rounding import approximation
from tutor.maths.symbolic import sympy_text
from tutor.steps.record import Step


def equation(step: Step, words: Words) -> Equation:
    links = [link for link in (formula_link(step, words), *number_links(step, words.calculations)) if link]
    if step.value is None:
        links.append(Link("=", as_tex(words.say("working.undefined"))))
    return Equation(words.symbol(step), tuple(links))


def sum_in_cell(step: Step, words: Words) -> Math | None:
    """Return the numbers put in and the exact result, for a row of a table whose next cell is the decimal."""
    links = number_links(step, words.calculations)
    if links and links[-1].tex == as_tex(words.mention(step)):
        links.pop()
    signs = {"=": " = ", "≈": r" \approx "}
    return Math(links[0].tex + "".join(signs[sign] + tex for sign, tex in links[1:])) if links else None


def formula_link(step: Step, words: Words) -> Link | None:
    """Return the formula in symbols, or None for a value that is only counted or read off."""
    if isinstance(step.route.tree, Name):
        return None
    symbols = step.rule.symbols
    names = (*step.route.names, "count")
    filled = [(name, words.tex(symbols[name], step.about)) for name in names if name in symbols]
    return Link("=", _in_symbols(step.route, tuple(filled), step.rule.index))


@lru_cache(maxsize=4096)
def _in_symbols(route: Formula, symbols: tuple[tuple[str, str], ...], index: str) -> str:
    return Printer(symbols=dict(symbols), index=index).piece(route.tree).tex


def number_links(step: Step, among: Calculations | None = None) -> list[Link]:
    """Return the links from the numbers put in to the decimal, with the digits of the lines it is `among`."""
    return (among if among and step in among else Calculations([step])).links(step)


def numbers_link(step: Step) -> Link | None:
    return Calculations([step]).numbers_put_in(step)


def result_text(step: Step, words: Words | None = None) -> Rich:
    """Return the exact result and the decimal: 24/31 ≈ 0.774."""
    decimal = approximation(step.defined, step.rule.precision)
    exact = words.calculations.exact_result(step) if words and words.calculations else exact_form(step)
    if exact is None or exact.text or decimal.value == step.value:  # two decimals would read as two answers
        return numeral_text(decimal)
    return (Math(rf"{exact.piece.tex} \approx {decimal.piece.tex}"),)


@lru_cache(maxsize=4096)
def exact_text(value: Exact) -> str:
    """Return the value as text that SymPy reads."""
    return sympy_text(as_expression(value))
