"""A rewrite keeps a calculation's value, and each habit rounds it as a student would."""

import math

import pytest

from tutor.maths.expression import Number
from tutor.maths.floats import approximate
from tutor.maths.grammar import parse_formula
from tutor.maths.habits import last_values
from tutor.maths.rewrites.nodes import CONSTANT, exact_value, node, number
from tutor.maths.rewrites.styles import rewritten

CALCULATIONS = [
    "-(3/7 * log2(3/7) + 4/7 * log2(4/7))",
    "3/8 * (-(1/3 * log2(1/3) + 2/3 * log2(2/3))) + 5/8 * 0.971",
    "(log2(7) - 3/7 * log2(3)) / log2(5)",
    "12 * ln(2/9) + ln(0.3 * 0.7) + log(5^2, 3)",
    "0.8 * 0.03 / (0.8 * 0.03 + 0.1 * 0.97)",
    "((1 - 2.5)^2 + (4 - 2.5)^2 + (7 - 2.5)^2) / (3 - 1)",
    "2 * 3 / (3^2 + 1^2)",
    "3 / sqrt(50) + sqrt(2 * pi / 3)",
    "root(35, 3) + 7^1.5 + 5^(2/3)",
    "exp(-0.5 * 3) / (2 * 0.7) + e^0.4",
    "2/9 * 3/7 * (5/11)^4",
    "(0.25 + 2/3 - 1/7) * 3",
    "42 / 53",
    "0.3 * 5 + 0.4 * 2",
    "(9 * ln(0.007) + 4 * ln(0.2)) + ln(0.45)",
]


def as_tree(expression):
    if isinstance(expression, Number):
        return number(expression.digits)
    return node(expression.operator, *map(as_tree, expression.operands))


def with_longest_constants(tree):
    if tree.digits:
        return tree
    if tree.operator == CONSTANT:
        return max(tree.operands[:3], key=lambda form: len(form.digits))  # inverses come after these
    return node(tree.operator, *map(with_longest_constants, tree.operands))


@pytest.mark.parametrize("text", CALCULATIONS)
def test_every_route_has_the_same_value(text):
    tree = as_tree(parse_formula(text))
    routes = set(rewritten(tree)) - {tree}
    values = [exact_value(with_longest_constants(route)) for route in routes]
    # A product with a negative factor has no logarithm.
    real = [value for value in values if not math.isnan(value)]
    assert real and real == pytest.approx([approximate(parse_formula(text))] * len(real), rel=3e-5)


@pytest.mark.parametrize(
    ("text", "keeps_figures", "ends"),
    [
        ("2/3 * 7", False, [7 * share for share in (2 / 3, 0.667, 0.666, 0.6667, 0.6666, 0.66667, 0.66666)]),
        ("-2/3 * 7", False, [-7 * one for one in (2 / 3, 0.667, 0.666, 0.6667, 0.6666, 0.66667, 0.66666)]),
        ("1/80 * 4", False, [0.05, 0.052, 0.048]),
        ("1/80 * 4", True, [0.05]),
        ("ln(1/3000) * 0", False, [0]),  # a share that is written as 0 has no logarithm
    ],
)
def test_the_habits_end_where_rounding_and_cutting_lead(text, keeps_figures, ends):
    (found,) = last_values([(as_tree(parse_formula(text)), keeps_figures)], [[(-100, 100)]])
    assert {round(value, 9) for _, value in found} == {round(value, 9) for value in ends}
