"""This module writes a step as a line that adds up as printed: formula, numbers, exact result, decimal."""

from functools import lru_cache
from typing import NamedTuple

from tutor.documents.document import Equation
from tutor.explain.words import Words, numeral_text
from tutor.language import Math, Rich
from tutor.language.markup import as_tex
from tutor.maths.exact import Exact, Irrational, as_expression
from tutor.maths.expression import Name
from tutor.maths.formula import Expansion, Formula
from tutor.maths.latex import Piece, Printer
from tutor.maths.rounding import DECIMALS, Numeral, approximation, closed_form, exact_decimal
from tutor.maths.symbolic import sympy_text
from tutor.steps.record import Operand, Step, value_of

MOST_OPERANDS = 60  # a longer sum is shown by its formula alone
_MOST_GUARD_DIGITS = 9


class Link(NamedTuple):
    sign: str
    tex: str


def equation(step: Step, words: Words) -> Equation:
    links = [link for link in (formula_link(step, words), *number_links(step)) if link]
    if step.value is None:
        links.append(Link("=", as_tex(words.say("working.undefined"))))
    return Equation(words.symbol(step), tuple(links))


def sum_in_cell(step: Step, whole: bool = False) -> Math | None:
    """Return the numbers put in and the exact result, for a row of a table whose next cell is the decimal."""
    links = number_links(step)[: None if whole or step.value is None else -1]
    signs = {"=": " = ", "≈": r" \approx "}
    return Math(links[0].tex + "".join(signs[sign] + tex for sign, tex in links[1:])) if links else None


def formula_link(step: Step, words: Words) -> Link | None:
    """Return the formula in symbols, or None for a value that is only counted or read off."""
    if isinstance(step.route.tree, Name):
        return None
    symbols = step.rule.symbols
    filled = [(name, words.tex(symbols[name], step.about)) for name in step.route.names if name in symbols]
    return Link("=", _in_symbols(step.route, tuple(filled), step.rule.index))


@lru_cache(maxsize=4096)
def _in_symbols(route: Formula, symbols: tuple[tuple[str, str], ...], index: str) -> str:
    return Printer(symbols=dict(symbols), index=index).piece(route.tree).tex


def number_links(step: Step) -> list[Link]:
    """Return the numbers put in, the exact result and the decimal, leaving out repeats."""
    put_in = numbers_link(step)
    only_rounded = put_in and put_in.sign == "≈" and isinstance(step.route.tree, Name)
    links = [put_in] if put_in and not only_rounded else []
    if step.value is None:
        return links
    decimal = approximation(step.value, step.rule.precision)
    stays_exact = not put_in or put_in.sign == "="
    # 16 ln 0.005 is no clearer as -(48 ln 2 + 32 ln 5).
    is_plain_log = put_in and isinstance(step.value, Irrational) and step.rule.log_base == "e"
    exact = _exact_form(step, 12) if stays_exact and not is_plain_log else None
    for numeral in filter(None, (exact, decimal)):
        if not links or numeral.piece.tex != links[-1].tex:
            links.append(Link("=" if stays_exact and numeral.value == step.value else "≈", numeral.piece.tex))
    return links


def numbers_link(step: Step) -> Link | None:
    if len(step.operands) > MOST_OPERANDS or any(value_of(operand) is None for operand in step.operands):
        return None
    forms = [_operand_form(operand) for operand in step.operands]
    exact = [form for form in forms if form]
    if len(exact) == len(forms):
        return Link("=", _put_in(step.expansion, tuple([form.piece for form in exact])))
    for guard_digits in range(_MOST_GUARD_DIGITS):
        pairs = zip(forms, step.operands, strict=True)
        shown = [form or _rounded(operand, guard_digits) for form, operand in pairs]
        if _adds_up(step, tuple([numeral.value for numeral in shown])):
            return Link("≈", _put_in(step.expansion, tuple([numeral.piece for numeral in shown])))
    return None


@lru_cache(maxsize=20_000)
def _put_in(expansion: Expansion, pieces: tuple[Piece, ...]) -> str:
    return Printer(pieces).piece(expansion.tree).tex


def _rounded(operand: Operand, guard_digits: int) -> Numeral:
    if isinstance(operand, Step):
        return approximation(operand.defined, operand.rule.precision, guard_digits)
    return approximation(operand, DECIMALS, guard_digits)


def _adds_up(step: Step, shown: tuple[Exact, ...]) -> bool:
    try:
        as_printed = approximation(step.expansion.exact(shown), step.rule.precision)
    except ArithmeticError:
        return step.value is None
    return step.value is not None and as_printed.value == approximation(step.value, step.rule.precision).value


def _operand_form(operand: Operand) -> Numeral | None:
    """Return the exact form where a teacher would keep it: a short decimal, a fraction, or a simple root."""
    value = value_of(operand)
    if isinstance(value, Irrational) and not _is_root(value):
        return None
    return _exact_form(operand, 7 if isinstance(operand, Step) else 12)


def _is_root(value: Irrational) -> bool:
    return [atom[0] for atom in value.terms] == ["sqrt"]


def _exact_form(operand: Operand, most_digits: int) -> Numeral | None:
    value = value_of(operand)
    if value is None:
        return None
    decimal = exact_decimal(value)
    if decimal and (not isinstance(operand, Step) or _is_decimal_work(operand, decimal)):
        return decimal
    # 3√5 is worth printing, but nobody writes a cosine as 12√826/413.
    is_clumsy = isinstance(value, Irrational) and _is_root(value) and value.denominator > 1
    return None if is_clumsy else closed_form(value, most_digits)


def _is_decimal_work(step: Step, decimal: Numeral) -> bool:
    """Return whether the step is worked in decimals. 0.55 × 0.05 is 0.0275, but 5 out of 16 is 5/16."""
    if approximation(decimal.value, step.rule.precision).value == decimal.value:
        return True
    if len(decimal.text) > 10 or len(step.operands) > MOST_OPERANDS:
        return False
    forms = [_operand_form(operand) for operand in step.operands]
    return all(form and form.text for form in forms) and any(form and "." in form.text for form in forms)


def result_text(step: Step) -> Rich:
    """Return the exact result and the decimal: 24/31 ≈ 0.774."""
    decimal, exact = approximation(step.defined, step.rule.precision), _operand_form(step)
    if exact is None or decimal.value == step.value:
        return numeral_text(decimal)
    return (Math(rf"{exact.piece.tex} \approx {decimal.piece.tex}"),)


def exact_text(value: Exact) -> str:
    """Return the value as text that SymPy reads."""
    return sympy_text(as_expression(value))
