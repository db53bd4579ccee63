"""This module chooses the digits that each line prints, so that it adds up and none comes from nowhere."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.explain.terms import (
    LONGEST_DECIMAL,
    MOST_GUARD_DIGITS,
    WORKED_DIGITS,
    Goal,
    exact_terms,
    inputs_to,
    is_product_over_sum,
    rounded_terms,
    sums_in,
    with_exponent_worked,
)
from tutor.maths.exact import Irrational, multiply
from tutor.maths.expression import Name
from tutor.maths.formula import Expansion
from tutor.maths.fraction import Fraction
from tutor.maths.latex import Hold, Piece, Printer
from tutor.maths.rounding import DECIMALS, Numeral, approximation, closed_form, exact_decimal
from tutor.steps.record import Operand, Step, value_of

MOST_OPERANDS = 60  # a longer sum is shown by its formula alone
# The most digits in a fraction that is worth printing, if it is a ratio of counts or a datum.
_QUOTIENT_DIGITS, _GIVEN_DIGITS = 6, 12
_STEPS_AT_HAND = 2048  # a page uses a few steps often, and they are quicker to hash than their values
_Pairs = Sequence[tuple[Numeral | None, Operand]]  # each operand, after its exact form if it has one


class Link(NamedTuple):
    sign: str
    tex: str


class Calculations:
    """This holds the numbers of lines that are read together, such as those of one solution.

    A step is carried into later lines as it was printed. If they need more digits of it than its key has,
    its own line prints those too, and adds up to them. The `tabled` steps have no line, only a decimal.
    If some steps are `asked`, the others are not rounded again, and have the same digits everywhere.
    """

    def __init__(self, lines: Iterable[Step], tabled: Collection[Step] = (), asked: Collection[str] = ()):
        self._tabled, self._asked = tabled, asked
        self._guard_digits: Counter[Operand] = Counter()
        self._exact_operands: dict[Step, list[Numeral | None] | None] = {}
        self._exact_results: dict[Step, Numeral | None] = {}
        for step in lines:
            self._find_exact_forms(step)
        rounding = [step for step, forms in self._exact_operands.items() if forms and not all(forms)]
        # More digits in one operand can upset a line that added up by luck, so go round until none changes.
        while [step for step in reversed(rounding) if self._lengthen_operands(step)]:
            pass

    def __contains__(self, step: Step) -> bool:
        return step in self._exact_operands

    def extra_digits(self, step: Step) -> int:
        """Return how many more digits than usual a table or a sentence must show of a step."""
        digits = self._guard_digits.get(step, 0)
        return 0 if digits and step in self and self._has_key(step) else digits

    def has_long_decimals(self) -> bool:
        return max(self._guard_digits.values(), default=0) > 1

    def exact_result(self, step: Step) -> Numeral | None:
        """Return the exact form that the step's line reaches, if it reaches one."""
        return self._exact_results[step] if step in self else exact_form(step)

    def numbers_put_in(self, step: Step) -> Link | None:
        return self._first_link(step, self._operands(step))

    def _first_link(self, step: Step, shown: tuple[Numeral, ...] | None) -> Link | None:
        if shown is None:
            return None
        return Link("=" if self._is_exact(step) else "≈", _put_in(step.expansion, shown))

    def links(self, step: Step) -> list[Link]:
        """Return the numbers put in, the terms, the exact result and the decimal, leaving out repeats."""
        put_in = self._first_link(step, shown := self._operands(step))
        is_exact = put_in and put_in.sign == "="
        links = [put_in] if put_in and (is_exact or not isinstance(step.route.tree, Name)) else []
        if step.value is None:
            return links
        numerals: list[Numeral | None] = []
        if shown and sums_in(step.expansion, len(shown)):
            exact = self._exact_terms(step, shown) if is_exact else None
            numerals.append(with_exponent_worked(step.expansion, shown))
            numerals += exact or rounded_terms(step.expansion, shown, self._goal(step))
        elif shown:
            numerals.append(_as_counted(step))
        numerals.append(result := self._exact_results[step])
        if self._has_key(step):
            numerals += self._rounded(step), _key(step, 0)
        elif not (result and result.text):
            numerals.append(self._rounded(step))
        for numeral in filter(None, numerals):
            if not links or numeral.piece.tex != links[-1].tex:
                is_equal = (not links or links[-1].sign == "=") and numeral.value == step.value
                links.append(Link("=" if is_equal else "≈", numeral.piece.tex))
        return links

    def _has_key(self, step: Step) -> bool:
        return not self._asked or step.id in self._asked

    def _find_exact_forms(self, step: Step) -> None:
        if len(step.operands) > MOST_OPERANDS or _lacks_operand(step):
            self._exact_operands[step], self._exact_results[step] = None, exact_form(step)
            return
        forms = list(map(self._exact_form, step.operands))
        pairs = zip(forms, step.operands, strict=True)
        is_product = _operator(step) == "*"
        is_plain_sum = inputs_to("+", step.expansion) and not sums_in(step.expansion, len(forms))
        is_awkward = is_plain_sum and (not exact_form(step) or any(one and "." in one.text for one in forms))
        is_awkward = is_awkward or is_product_over_sum(step.expansion)
        if is_awkward or not (all(forms) or is_product):  # nobody adds 1/3 to 0.447, or 3/104 to 48/325
            forms = [None if form and not form.text and type(one) is Step else form for form, one in pairs]
        elif is_product and any(form and not form.text for form in forms):  # 5/9 × 3/5, not 5/9 × 0.6
            forms = [(type(one) is Step and one in self and _as_counted(one)) or form for form, one in pairs]
        self._exact_operands[step] = forms
        shown = tuple(filter(None, forms))
        result = self._exact_results[step] = exact_form(step) if len(shown) == len(forms) else None
        if result and not self._leads_to(step, shown, result):
            self._exact_results[step] = None

    def _leads_to(self, step: Step, shown: tuple[Numeral, ...], result: Numeral) -> bool:
        """Return whether a student would see the exact form: 0.24/0.31 is 24/31, but 0.15/0.246 stays."""
        if sums_in(step.expansion, len(shown)):
            return bool(self._exact_terms(step, shown))
        if _operator(step) != "/" or not isinstance(result.value, Fraction) or result.text:
            return True
        decimals = [one.text.replace(".", "").lstrip("0") for one in shown if "." in one.text]
        return not decimals or str(result.value.numerator) in decimals

    def _exact_terms(self, step: Step, shown: tuple[Numeral, ...]) -> Sequence[Numeral]:
        """Return the links with unrounded terms. Those may be fractions only if the result is a short one."""
        return exact_terms(step.expansion, shown, with_fractions=bool(self._exact_results[step]))

    def _goal(self, step: Step) -> Goal:
        return Goal(self._rounded(step), step.rule.precision, self._guard_digits.get(step, 0))

    def _exact_form(self, operand: Operand) -> Numeral | None:
        if type(operand) is not Step or not (operand in self or operand in self._tabled):
            return exact_form(operand)
        key = _key(operand, 0)
        return key if key.value == operand.value else self._exact_results.get(operand)

    def _is_exact(self, step: Step) -> bool:
        for form, operand in zip(self._exact_operands[step] or (), step.operands, strict=False):
            if not form and self._rounded(operand).value != value_of(operand):
                return False
        return True

    def _operands(self, step: Step) -> tuple[Numeral, ...] | None:
        forms = self._exact_operands[step]
        if forms is None:
            return None
        return tuple([form or self._rounded(one) for form, one in zip(forms, step.operands, strict=True)])

    def _rounded(self, operand: Operand, at_least: int = 0) -> Numeral:
        return _key(operand, max(self._guard_digits.get(operand, 0), at_least))

    def _lengthen_operands(self, step: Step) -> bool:
        """Give the rounded operands digits until the line adds up. Return whether any gained a digit."""
        forms = self._exact_operands[step]
        if forms is None:
            return False
        pairs = list(zip(forms, step.operands, strict=True))
        for digits in range(MOST_GUARD_DIGITS):
            longer = Counter({one: self._more_digits(one, digits) for form, one in pairs if not form})
            if self._adds_up_with(step, pairs, longer):
                if digits > 1:
                    self._shorten(step, pairs, longer)
                self._guard_digits |= longer
                return longer.total() > 0
        self._exact_operands[step] = None
        return False

    def _shorten(self, step: Step, pairs: _Pairs, longer: Counter[Operand]) -> None:
        """Take back the digits that the line can do without, since each makes earlier lines longer too."""
        for one, most in list(longer.items()):
            for digits in range(most):
                longer[one] = self._more_digits(one, digits)
                if longer[one] < most and self._adds_up_with(step, pairs, longer):
                    break
                longer[one] = most

    def _more_digits(self, operand: Operand, at_least: int) -> int:
        """Return guard digits that add something and round visibly to the key: not 0.1345 for 0.134."""
        longer = self._rounded(operand, at_least).value
        if longer == self._rounded(operand).value:
            return 0
        if not (isinstance(operand, Step) and self._has_key(operand)) or at_least == MOST_GUARD_DIGITS:
            return at_least
        is_clear = approximation(longer, operand.rule.precision).value == _key(operand, 0).value
        return at_least if is_clear else self._more_digits(operand, at_least + 1)

    def _adds_up_with(self, step: Step, pairs: _Pairs, longer: Counter[Operand]) -> bool:
        shown = [form or self._rounded(one, longer[one]) for form, one in pairs]
        try:
            value = step.expansion.exact(tuple([numeral.value for numeral in shown]))
        except ArithmeticError:
            return step.value is None
        return step.value is not None and self._goal(step).is_reached_by(value)


def _lacks_operand(step: Step) -> bool:
    return step.value is None and any(value_of(operand) is None for operand in step.operands)


@lru_cache(maxsize=20_000)
def _put_in(expansion: Expansion, shown: tuple[Numeral, ...]) -> str:
    return Printer([numeral.piece for numeral in shown]).piece(expansion.tree).tex


@lru_cache(maxsize=_STEPS_AT_HAND)
def _key(operand: Operand, guard_digits: int) -> Numeral:
    if isinstance(operand, Step):
        return approximation(operand.defined, operand.rule.precision, guard_digits)
    return approximation(operand, DECIMALS, guard_digits)


def _as_counted(step: Step) -> Numeral | None:
    """Return a quotient of whole numbers as it is before any cancelling: 354/400."""
    sides = inputs_to("/", step.expansion)
    if not sides or step.value is None:
        return None
    values = [value for value in map(value_of, step.operands) if isinstance(value, (int, Fraction))]
    counts = tuple([int(value) for value in values if value.denominator == 1])
    if len(counts) < len(step.operands):
        return None
    top, bottom = (side.exact(counts) for side in sides)
    if type(top) is not int or type(bottom) is not int or top < 0 or bottom <= 0:
        return None
    return Numeral(Piece(rf"\frac{{{top}}}{{{bottom}}}", Hold.FRACTION), step.value)


@lru_cache(maxsize=_STEPS_AT_HAND)
def exact_form(operand: Operand) -> Numeral | None:
    """Return the exact form where a teacher would keep it: a short decimal, a fraction, or a square root."""
    value = value_of(operand)
    if value is None:
        return None
    if isinstance(value, Irrational):
        is_quotient = _operator(operand) == "/"  # nobody turns 6/√2 into √18
        return None if is_quotient else _square_root(value, is_taken=_operator(operand) == "sqrt")
    decimal = exact_decimal(value)
    if not isinstance(operand, Step):
        return decimal or closed_form(value, _GIVEN_DIGITS)
    if decimal and _is_decimal_work(operand, decimal):
        return decimal
    is_quotient = _operator(operand) == "/" and not any(type(one) is Step for one in operand.operands)
    return closed_form(value, _QUOTIENT_DIGITS if is_quotient else WORKED_DIGITS)


def _operator(operand: Operand) -> str:
    return operand.route.operator if isinstance(operand, Step) else ""


@lru_cache(maxsize=4096)
def _square_root(value: Irrational, is_taken: bool) -> Numeral | None:
    """Return √50, which a student would not turn into 5√2. Only a root that `is_taken` may hold a decimal."""
    if [atom[0] for atom in value.terms] != ["sqrt"] or value < 0:
        return None
    square = multiply(value, value)
    under = exact_decimal(square)
    if under is None or len(under.text) > LONGEST_DECIMAL or not (is_taken or square.denominator == 1):
        return None
    return Numeral(Piece(rf"\sqrt{{{under.piece.tex}}}", Hold.POWER), value)


def _is_decimal_work(step: Step, decimal: Numeral) -> bool:
    """Return whether the step is worked in decimals. 0.55 × 0.05 is 0.0275, but 5 out of 16 is 5/16."""
    if _key(step, 0).value == decimal.value:
        return True
    if len(decimal.text) > LONGEST_DECIMAL or len(step.operands) > MOST_OPERANDS:
        return False
    forms = [exact_form(operand) for operand in step.operands]
    return all(form and form.text for form in forms) and any(form and "." in form.text for form in forms)
