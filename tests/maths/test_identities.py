"""Signs, zeros, ties and halves are right however a value is written. SymPy's own parser is the oracle."""

import random
import subprocess
import sys

import pytest
import sympy

from tutor.errors import TutorError
from tutor.maths.exact import EXACT, add, compare, divide, simplest
from tutor.maths.expression import evaluator
from tutor.maths.floats import FLOATS
from tutor.maths.formula import formula
from tutor.maths.fraction import Fraction
from tutor.maths.grammar import parse_formula
from tutor.maths.intervals import interval_arithmetic, spread_decimals, spread_figures, spread_finest
from tutor.maths.rounding import DECIMALS, FIGURES, approximation, magnitude, rounded
from tutor.maths.symbolic import sympy_arithmetic

ROUNDINGS = [interval_arithmetic(spread) for spread in (spread_decimals, spread_figures, spread_finest)]

IDENTITIES = [
    ("1 / (1 + exp(-A)) + 1 / (1 + exp(A))", "1"),
    ("exp(A) * exp(B)", "exp(A + B)"),
    ("exp(2 * ln(A) - ln(B) / 2)", "A^2 / sqrt(B)"),
    ("exp(ln(A) / 3 + B)", "A^(1/3) * exp(B)"),
    ("ln(exp(A) * B)", "A + ln(B)"),
    ("1 / (sqrt(A + 1) + sqrt(A))", "sqrt(A + 1) - sqrt(A)"),
    ("(A + ln(B + 1))^2", "A^2 + 2 * A * ln(B + 1) + ln(B + 1)^2"),
    ("A / (A + exp(B))", "1 - exp(B) / (A + exp(B))"),
    ("sqrt(A + B + 2 * sqrt(A * B))", "sqrt(A) + sqrt(B)"),
    ("2^log2(A)", "A"),
    ("lg(A + 1) / lg(B + 1)", "log2(A + 1) / log2(B + 1)"),
    ("root(-A^3, 3)", "-A"),
    ("ln(1009 * 1013 * A)", "ln(1009) + ln(1013 * A)"),
    ("sqrt(100003^2 * 1013 * A)", "100003 * sqrt(1013 * A)"),
]


def value(text, arithmetic=EXACT):
    return evaluator(parse_formula(text), arithmetic)(())


def by_sympy(text):
    names = {"log2": lambda x: sympy.log(x, 2), "lg": lambda x: sympy.log(x, 10), "root": sympy.real_root}
    return sympy.sympify(text, names, rational=True)


def instances(identity, count=4):
    rng = random.Random(identity[0])
    for _ in range(count):
        a, b = (f"({rng.randint(1, 40)}/{rng.choice([1, 1, 7, 10])})" for _ in "AB")
        yield [side.replace("A", a).replace("B", b) for side in identity]


@pytest.mark.parametrize("identity", IDENTITIES, ids=lambda identity: identity[0])
def test_the_two_sides_of_an_identity_are_one_value(identity):
    for left, right in instances(identity):
        expected, zero = by_sympy(left).evalf(50), f"({left} - ({right}))"
        assert abs(expected - by_sympy(right).evalf(50)) <= abs(expected) / 10**40
        assert float(value(left)) == pytest.approx(float(expected), rel=1e-12)
        assert float(value(left, sympy_arithmetic())) == pytest.approx(float(expected), rel=1e-12)
        assert value(left) == value(right)
        assert not value(left) < value(right)
        assert compare(value(zero), 0) == float(value(zero)) == simplest(value(zero)) == 0
        assert approximation(value(zero), FIGURES).text == "0"
        assert value(f"{zero} * ln({zero}) + sqrt({zero}) + {zero}^(1/3) + abs({zero})") == 0
        for undefined in (f"1 / {zero}", f"0 / {zero}", f"{zero}^(-1)", f"ln({zero})"):
            for arithmetic in (EXACT, sympy_arithmetic()):
                with pytest.raises(ArithmeticError):
                    value(undefined, arithmetic)


@pytest.mark.parametrize("identity", IDENTITIES, ids=lambda identity: identity[0])
def test_a_hidden_half_rounds_away_from_zero_and_its_neighbours_do_not(identity):
    nudge = Fraction(1, 10**70)
    for left, right in instances(identity, 2):
        zero = value(f"{left} - ({right})")
        assert [compare(add(zero, by), 0) for by in (-nudge, nudge)] == [-1, 1]
        halves = [sign * (Fraction(1, 16) + by) for sign in (1, -1) for by in (-nudge, 0, nudge)]
        printed = [str(rounded(add(zero, half), 3)) for half in halves]
        assert printed == ["0.062", "0.063", "0.063", "-0.062", "-0.063", "-0.063"]
        assert approximation(add(zero, nudge), DECIMALS).text == "1.00e-70"


@pytest.mark.parametrize(
    ("smaller", "larger"),
    [
        ("1 / (1 + exp(-150))", "1 / (1 + exp(-160))"),
        ("1 / (1 + exp(-15000))", "1 / (1 + exp(-16000))"),
        ("0", "ln(1 + exp(-200))"),
        ("0", "ln(1 + exp(-20000))"),
        ("1", "exp(exp(-2000))"),
        ("exp(pi * sqrt(163))", "262537412640768744"),
        ("sqrt(2)", "10^300 * 10^300"),
    ],
)
def test_close_values_are_told_apart(smaller, larger):
    assert value(smaller) < value(larger) != value(smaller)


def test_what_cannot_be_decided_is_refused_and_not_called_a_tie():
    with pytest.raises(TutorError, match="1200"):
        compare(value("exp(exp(-50000))"), 1)


@pytest.mark.parametrize(
    ("text", "fraction"),
    [
        ("1 / (1 + exp(-ln(5/11)))", Fraction(5, 16)),
        ("1 / (1 + e^(-ln(5/11)))", Fraction(5, 16)),
        (
            "1/27 * exp(ln(19/8) / 2) / (8/27 * exp(ln(19/8) / 2) + 19/27 * exp(-ln(19/8) / 2))",
            Fraction(1, 16),
        ),
        ("ln(exp(2)) - 2", 0),
    ],
)
def test_exp_and_ln_undo_each_other(text, fraction):
    assert isinstance(value(text), int | Fraction)
    assert value(text) == fraction


def test_digits_that_floats_lose_are_printed_rightly():
    assert str(rounded(value("10^20 * sqrt(2)"), 3)) == "141421356237309504880.169"
    assert approximation(value("ln(1 + exp(-40))"), FIGURES).text == "4.25e-18"
    assert approximation(value("10^30 * (1 / (1 + exp(-69)) - 1)"), DECIMALS).text == "-1.081"
    assert [magnitude(x) for x in (0.001, Fraction(999, 10), value("exp(-1000)"), 0)] == [-3, 1, -435, 0]


@pytest.mark.parametrize(
    ("text", "expected"), [("root(-8, 3)", -2), ("root(-8, -3)", -0.5), ("root(0, 3)", 0)]
)
def test_an_odd_root_is_the_same_in_every_arithmetic(text, expected):
    for arithmetic in (EXACT, FLOATS, sympy_arithmetic()):
        assert float(value(text, arithmetic)) == pytest.approx(expected)
    for arithmetic in ROUNDINGS:
        assert value(text, arithmetic) == pytest.approx((expected, expected), abs=0.01)


@pytest.mark.parametrize("text", ["root(-8, 2)", "(-8)^(1/3)", "root(8, 0)", "0^(-sqrt(2))", "log(3, 1)"])
def test_what_has_no_real_value_has_none_in_any_arithmetic(text):
    for arithmetic in (EXACT, FLOATS, sympy_arithmetic(), *ROUNDINGS):
        with pytest.raises(ArithmeticError):
            value(text, arithmetic)


def test_a_long_product_has_a_value_and_a_deep_one_is_refused():
    long = formula("prod(1 + sqrt(y))").value({"y": list(range(9000, 9200))})
    expected = sympy.prod((1 + sympy.sqrt(y)).evalf(30) for y in range(9000, 9200))
    assert magnitude(long) == int(sympy.log(expected, 10))
    deep = value("sqrt(2)")
    with pytest.raises(TutorError, match="too long"):
        for _ in range(300):
            deep = divide(1, add(1, deep))


def test_setting_and_marking_the_bank_does_not_load_sympy():
    program = """
import sys, tutor
for problem in tutor.list_problems():
    exercise = tutor.draw(problem.id, 1)
    str(exercise.solution), str(exercise.mark({letter: key.answer for letter, key in exercise.keys.items()}))
print("sympy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
