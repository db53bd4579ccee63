import random

import pytest

from tutor.maths.fraction import Fraction
from tutor.tables.numbers import read_number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("+1", 1),
        (" 2.0 ", 2),
        ("5.", 5),
        ("1E+03", 1000),
        ("-.5", Fraction(-1, 2)),
        ("−０．７５", Fraction(-3, 4)),
        ("77.4%", Fraction(774, 1000)),
        ("3/4", Fraction(3, 4)),
    ],
)
def test_numbers_are_exact(text, number):
    assert (read_number(text), type(read_number(text))) == (number, type(number))


@pytest.mark.parametrize(
    "text", ["", ".", "-", "e5", "1,234", "1_000", "1/0", "2²", "inf", "1e9999", "9" * 5000]
)
def test_other_texts_are_not_numbers(text):
    assert read_number(text) is None


def test_decimals_agree_with_the_standard_library():
    draw = random.Random(4)
    for _ in range(500):
        text = format(draw.uniform(-1, 1) * 10 ** draw.randint(-20, 20), draw.choice([".3f", ".6e", "g"]))
        assert read_number(text) == Fraction(text)
