"""This module chooses the digits that each line prints, so that it adds up and none comes from nowhere."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.explain.terms import Sums, added, negated, sums_in
from tutor.maths.exact import Exact, Irrational, multiply
from tutor.maths.expression import Apply, Name, Slot
from tutor.maths.formula import Expansion
from tutor.maths.latex import Hold, Piece, Printer
from tutor.maths.rounding import DECIMALS, Numeral, Precision, approximation, closed_form, exact_decimal
from tutor.steps.record import Operand, Step, value_of

MOST_OPERANDS = 60  # a longer sum is shown by its formula alone
_MOST_GUARD_DIGITS = 9
_LONGEST_DECIMAL = 10  # characters
# The most digits in a fraction that is worth printing: 52/135 from a sum, 311/323 from a count, any datum.
_WORKED_DIGITS, _QUOTIENT_DIGITS, _GIVEN_DIGITS = 5, 6, 12


class Link(NamedTuple):
    sign: str
    tex: str


class Calculations:
    """This holds the numbers of lines that are read together, such as those of one solution.

    A step is carried into later lines as it was printed. If they need more digits of it than its key has,
    its own line prints those too, and adds up to them. The `tabled` steps have no line, only a decimal.
    """

    def __init__(self, lines: Iterable[Step], tabled: Collection[Step] = ()) -> None:
        self._tabled = tabled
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
        return 0 if step in self else self._guard_digits[step]

    def exact_result(self, step: Step) -> Numeral | None:
        """Return the exact form that the step's line reaches, if it reaches one."""
        return self._exact_results[step] if step in self else exact_form(step)

    def numbers_put_in(self, step: Step) -> Link | None:
        shown = self._operands(step)
        if shown is None:
            return None
        tex = _put_in(step.expansion, tuple([numeral.piece for numeral in shown]))
        return Link("=" if self._is_exact(step) else "≈", tex)

    def links(self, step: Step) -> list[Link]:
        """Return the numbers put in, the terms, the exact result and the decimal, leaving out repeats."""
        put_in, shown = self.numbers_put_in(step), self._operands(step)
        only_rounded = put_in and put_in.sign == "≈" and isinstance(step.route.tree, Name)
        links = [put_in] if put_in and not only_rounded else []
        if step.value is None:
            return links
        numerals = self._terms(step, shown) if shown else []
        counted = _as_counted(step) if shown and not numerals else None
        exact = self._exact_results[step]
        carried = self._rounded(step) if self._guard_digits[step] else None
        for numeral in filter(None, (*numerals, counted, exact, carried, _key(step))):
            if not links or numeral.piece.tex != links[-1].tex:
                is_equal = (not links or links[-1].sign == "=") and numeral.value == step.value
                links.append(Link("=" if is_equal else "≈", numeral.piece.tex))
        return links

    def _find_exact_forms(self, step: Step) -> None:
        if len(step.operands) > MOST_OPERANDS or any(value_of(operand) is None for operand in step.operands):
            self._exact_operands[step], self._exact_results[step] = None, exact_form(step)
            return
        forms = list(map(self._exact_form, step.operands))
        if not all(forms) and _operator(step) in ("+", "-", "sum"):  # nobody adds 1/3 to 0.447
            pairs = zip(forms, step.operands, strict=True)
            forms = [None if form and not form.text and type(one) is Step else form for form, one in pairs]
        elif _operator(step) == "*" and any(form and not form.text for form in forms):  # 5/9 × 3/5, not × 0.6
            pairs = zip(forms, step.operands, strict=True)
            forms = [(type(one) is Step and one in self and _as_counted(one)) or form for form, one in pairs]
        self._exact_operands[step] = forms
        shown = [form for form in forms if form]
        sums = sums_in(step.expansion, len(forms))
        stays_exact = len(shown) == len(forms) and step.value is not None
        stays_exact = stays_exact and (not sums or _exact_terms(step, sums, shown) is not None)
        self._exact_results[step] = exact_form(step) if stays_exact else None

    def _exact_form(self, operand: Operand) -> Numeral | None:
        if type(operand) is not Step or not (operand in self or operand in self._tabled):
            return exact_form(operand)
        key = _key(operand)
        return key if key.value == operand.value else self._exact_results.get(operand)

    def _is_exact(self, step: Step) -> bool:
        shown = self._operands(step) or ()
        return all(one.value == value_of(operand) for one, operand in zip(shown, step.operands, strict=False))

    def _operands(self, step: Step) -> list[Numeral] | None:
        forms = self._exact_operands[step]
        if forms is None:
            return None
        return [form or self._rounded(operand) for form, operand in zip(forms, step.operands, strict=True)]

    def _rounded(self, operand: Operand, at_least: int = 0) -> Numeral:
        guard_digits = max(self._guard_digits[operand], at_least)
        if isinstance(operand, Step):
            return approximation(operand.defined, operand.rule.precision, guard_digits)
        return approximation(operand, DECIMALS, guard_digits)

    def _lengthen_operands(self, step: Step) -> bool:
        """Give the rounded operands digits until the line adds up. Return whether any gained a digit."""
        forms = self._exact_operands[step]
        if forms is None:
            return False
        pairs = list(zip(forms, step.operands, strict=True))
        for digits in range(_MOST_GUARD_DIGITS):
            longer = [one for form, one in pairs if not form and self._guard_digits[one] < digits]
            if not all(_rounds_to_key(self._rounded(one, digits), one) for one in longer):
                continue
            shown = tuple([(form or self._rounded(one, digits)).value for form, one in pairs])
            if self._adds_up(step, step.expansion, shown):
                for operand in longer:
                    self._guard_digits[operand] = digits
                return bool(longer)
        self._exact_operands[step] = None
        return False

    def _adds_up(self, step: Step, calculation: Expansion, shown: tuple[Exact, ...]) -> bool:
        try:
            value = calculation.exact(shown)
        except ArithmeticError:
            return step.value is None
        if step.value is None:
            return False
        as_printed = approximation(value, step.rule.precision, self._guard_digits[step])
        return as_printed.value == self._rounded(step).value

    def _terms(self, step: Step, shown: Sequence[Numeral]) -> list[Numeral]:
        """Return the calculation with its terms worked out, and then with its sums added."""
        sums = sums_in(step.expansion, len(shown))
        if sums is None:
            return []
        terms = _exact_terms(step, sums, shown) if self._is_exact(step) else None
        totals = list(map(added, terms)) if terms else self._rounded_sums(step, sums, shown)
        if totals is None:
            return []
        written = [sums.written(shown, totals)]
        short = [form for total in totals if (form := _short_form(total.value, _WORKED_DIGITS))]
        if len(short) == len(totals) and not isinstance(sums.frame.tree, Slot):
            written.append(sums.written(shown, short))
        return written

    def _rounded_sums(self, step: Step, sums: Sums, shown: Sequence[Numeral]) -> list[Numeral] | None:
        values = tuple([numeral.value for numeral in shown])
        try:
            found = _term_values(sums, shown)
        except ArithmeticError:
            return None
        for digits in range(self._guard_digits[step], _MOST_GUARD_DIGITS):
            totals = [added([_to_digits(term, step.rule.precision, digits) for term in row]) for row in found]
            if self._adds_up(step, sums.frame, (*values, *[total.value for total in totals])):
                return totals
        return None


@lru_cache(maxsize=20_000)
def _put_in(expansion: Expansion, pieces: tuple[Piece, ...]) -> str:
    return Printer(pieces).piece(expansion.tree).tex


def _key(step: Step) -> Numeral:
    return approximation(step.defined, step.rule.precision)


def _as_counted(step: Step) -> Numeral | None:
    """Return a quotient of whole numbers as it is before any cancelling: 354/400."""
    sides = _sides(step.expansion)
    if sides is None or step.value is None or not all(type(one) is int for one in step.operands):
        return None
    top, bottom = (side.exact(tuple([one for one in step.operands if type(one) is int])) for side in sides)
    if type(top) is not int or type(bottom) is not int or top < 0 or bottom <= 0:
        return None
    return Numeral(Piece(rf"\frac{{{top}}}{{{bottom}}}", Hold.FRACTION), step.value)


@lru_cache(maxsize=4096)
def _sides(expansion: Expansion) -> list[Expansion] | None:
    tree = expansion.tree
    return list(map(Expansion, tree.operands)) if isinstance(tree, Apply) and tree.operator == "/" else None


def _rounds_to_key(longer: Numeral, operand: Operand) -> bool:
    """Return whether the longer decimal visibly rounds to the key, as 0.1345 does not to 0.134."""
    if not isinstance(operand, Step):
        return True
    return approximation(longer.value, operand.rule.precision).value == _key(operand).value


def _term_values(sums: Sums, shown: Sequence[Numeral]) -> list[list[Numeral | Exact]]:
    """Return the value of each term. One that is a lone operand stays as it was printed."""
    values = tuple([numeral.value for numeral in shown])
    found: list[list[Numeral | Exact]] = [[] for _ in sums.sums]
    for terms, row in zip(sums.sums, found, strict=True):
        for term in terms:
            if isinstance(slot := term.calculation.tree, Slot):
                row.append(shown[slot.position] if term.sign > 0 else negated(shown[slot.position]))
            else:
                row.append(term.value(values))
    return found


def _to_digits(term: Numeral | Exact, precision: Precision, guard_digits: int) -> Numeral:
    return term if isinstance(term, Numeral) else approximation(term, precision, guard_digits)


def _exact_terms(step: Step, sums: Sums, shown: Sequence[Numeral]) -> list[list[Numeral]] | None:
    """Return the terms unrounded if they are short decimals, or short fractions of a short result."""
    try:
        found = _term_values(sums, shown)
    except ArithmeticError:
        return None
    most_digits = _WORKED_DIGITS if exact_form(step) else 0
    rows = []
    for row in found:
        forms = [term if isinstance(term, Numeral) else _short_form(term, most_digits) for term in row]
        if not all(forms):
            return None
        rows.append([form for form in forms if form])
    return rows


def _short_form(value: Exact, most_digits: int) -> Numeral | None:
    if isinstance(value, Irrational):
        return None
    decimal = exact_decimal(value)
    return decimal if decimal and len(decimal.text) <= _LONGEST_DECIMAL else closed_form(value, most_digits)


def exact_form(operand: Operand) -> Numeral | None:
    """Return the exact form where a teacher would keep it: a short decimal, a fraction, or a square root."""
    value = value_of(operand)
    if value is None:
        return None
    if isinstance(value, Irrational):
        return _square_root(value, is_taken=_operator(operand) == "sqrt")
    decimal = exact_decimal(value)
    if not isinstance(operand, Step):
        return decimal or closed_form(value, _GIVEN_DIGITS)
    if decimal and _is_decimal_work(operand, decimal):
        return decimal
    is_quotient = _operator(operand) == "/" and not any(type(one) is Step for one in operand.operands)
    return closed_form(value, _QUOTIENT_DIGITS if is_quotient else _WORKED_DIGITS)


def _operator(operand: Operand) -> str:
    tree = operand.route.tree if isinstance(operand, Step) else None
    return tree.operator if isinstance(tree, Apply) else ""


@lru_cache(maxsize=4096)
def _square_root(value: Irrational, is_taken: bool) -> Numeral | None:
    """Return √50, which a student would not turn into 5√2. Only a root that `is_taken` may hold a decimal."""
    if [atom[0] for atom in value.terms] != ["sqrt"] or value < 0:
        return None
    square = multiply(value, value)
    under = exact_decimal(square)
    if under is None or len(under.text) > _LONGEST_DECIMAL or not (is_taken or square.denominator == 1):
        return None
    return Numeral(Piece(rf"\sqrt{{{under.piece.tex}}}", Hold.POWER), value)


def _is_decimal_work(step: Step, decimal: Numeral) -> bool:
    """Return whether the step is worked in decimals. 0.55 × 0.05 is 0.0275, but 5 out of 16 is 5/16."""
    if _key(step).value == decimal.value:
        return True
    if len(decimal.text) > _LONGEST_DECIMAL or len(step.operands) > MOST_OPERANDS:
        return False
    forms = [exact_form(operand) for operand in step.operands]
    return all(form and form.text for form in forms) and any(form and "." in form.text for form in forms)
