"""The keys and answers that a program may pass to `check_answer`."""

import math
from decimal import Decimal
from fractions import Fraction

import pytest
import sympy

from tutor.errors import InputError
from tutor.marking.numbers import check_answer


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        *[("log(3)", "1.099"), ("log(3, 2)", "1.585"), ("log2(3)", "1.585"), ("E**2", "7.389")],
        *[(Fraction(24, 31), "0.774"), (24 / 31, "0.774"), (sympy.log(3), "1.099")],
        *[
            ("24/31", 0.774),
            ("8", 8),
            ("2/3", Fraction(2, 3)),
            ("1/2", Decimal("0.5")),
            ("ln(3)", sympy.log(3)),
        ],
    ],
)
def test_keys_and_answers_may_be_text_or_numbers(key, typed):
    assert check_answer(key, typed).verdict == "correct"


def test_a_number_may_be_imprecise():
    assert check_answer("24/31", 0.77).verdict == "imprecise"


@pytest.mark.parametrize("typed", [None, math.nan])
def test_an_empty_cell_is_blank(typed):
    assert check_answer("0", typed).verdict == "blank"


@pytest.mark.parametrize("key", ["x", "", "1/0", "1 < 2", None, math.nan, math.inf, 10**400, sympy.I])
def test_a_key_with_no_real_value_is_refused(key):
    with pytest.raises(InputError, match="is not a number"):
        check_answer(key, "1")


@pytest.mark.parametrize("figures", [0, -1, 2.5, 400, "3"])
def test_impossible_figures_are_refused(figures):
    with pytest.raises(InputError, match="whole number from 1 to 12"):
        check_answer("1/189", "0.00529", figures)


@pytest.mark.parametrize(
    ("key", "typed", "verdict"),
    [
        ("-7e-5", "7e-5", "incorrect"),
        ("-7e-5", "0", "incorrect"),
        (7e-5, "0.000", "incorrect"),
        ("7e-5", "0.0001", "incorrect"),
        ("-7e-5", "-0.00007", "correct"),
        ("1/14000", "7.14e-5", "correct"),
        ("1/14000", "7.1e-5", "imprecise"),
        ("1/189", "0.005", "correct"),
        ("1/189", "0.01", "imprecise"),
        ("1/189", "0", "incorrect"),
        ("-0.001", "0", "incorrect"),
        ("0.1 + 0.2 - 0.3", "0", "correct"),
        ("1/(1 + sqrt(2)) - (sqrt(2) - 1)", "0", "correct"),
        (1 / (1 + sympy.sqrt(2)) - (sympy.sqrt(2) - 1), "0", "correct"),
    ],
)
def test_a_small_key_is_never_taken_for_zero(key, typed, verdict):
    assert check_answer(key, typed).verdict == verdict


@pytest.mark.parametrize(
    ("key", "typed", "verdict"),
    [
        *[("24/31", typed, "imprecise") for typed in ("0.77", "0.775", "0.779", "10/13")],
        *[("24/31", typed, "incorrect") for typed in ("0.78", "0.769")],
        ("0.7781", "0.786", "imprecise"),  # no further than 0.77
        ("0.7781", "0.787", "incorrect"),
        ("42/53", "0.793", "correct"),  # by way of 0.7925
        ("-42/53", "-0.793", "correct"),
        ("0.003", "0", "incorrect"),
        ("0.003", "-0.001", "incorrect"),
        ("0.009", "0.016", "incorrect"),  # 0.00 earns nothing, so it sets no distance
        ("6.83e-5", "6.87e-5", "imprecise"),
    ],
)
def test_a_near_answer_is_imprecise(key, typed, verdict):
    assert check_answer(key, typed).verdict == verdict


@pytest.mark.parametrize("key", [Fraction(n, 53) for n in range(-52, 160, 7)])
def test_a_closer_answer_never_earns_less(key):
    values = sorted((round(float(key) + n / 10_000, 4) for n in range(-150, 151)), key=lambda v: abs(v - key))
    ranks = [["correct", "imprecise", "incorrect"].index(check_answer(key, v).verdict) for v in values]
    assert ranks == sorted(ranks)


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [("0.24/0.31 = 0.744", "method"), ("24/31 = 7/31", "incorrect"), ("7/31 = 0.744", "incorrect")],
)
def test_the_right_calculation_with_a_wrong_result_earns_the_method_mark(typed, verdict):
    assert check_answer("24/31", typed).verdict == verdict
