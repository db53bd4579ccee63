"""A random calculation, printed in each style, is read back with its value."""

import math
import operator
import random

import pytest

from tutor.answers.reader import read_answer

OPERATIONS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "sqrt": math.sqrt,
    "log2": math.log2,
    "square": lambda x: x * x,
}
# The forms of the operations above, in order, and then the brackets.
STYLES = {
    "plain": "A+B A-B A*B A/B sqrt(A) log2(A) A^2 (A)",
    "spreadsheet": "A+B A-B A*B A/B SQRT(A) LOG((A),2) POWER((A),2) (A)",
    "unicode": "A＋B A−B A×B A÷B √（A） log₂（A） A² 【A】",
    "latex": r"A+B A-B A\cdot~B \frac{A}{B} \sqrt{A} \log_2{A} A^{2} \left(A\right)",
    "chinese": "A加B A减去B A乘以B A除以B 根号(A) log以2为底(A) A的平方 (A)",
    "english": "A~plus~B A~minus~B A~times~B A~over~B root(A) log~base~2~of~(A) A~squared (A)",
}
BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "square": 3, "sqrt": 4, "log2": 4}


def calculation(draw, forms, depth):
    """Its text with as few brackets as precedence allows, its value, and how tightly it binds."""
    if depth == 0 or draw.random() < 0.2:
        digits = draw.choice([str(draw.randint(1, 99)), f"{draw.uniform(0.01, 9):.3f}"])
        return digits, float(digits), 4
    name = draw.choice(list(OPERATIONS))
    binding = BINDING[name]
    needs = {"square": [4], "sqrt": [0], "log2": [0]}.get(name, [binding, binding + 1])
    operands = [calculation(draw, forms, depth - 1) for _ in needs]
    texts = [
        text if binds >= need else forms["()"].replace("A", text)
        for (text, _, binds), need in zip(operands, needs, strict=True)
    ]
    text = forms[name].translate(dict(zip(b"AB", texts, strict=False)))
    return text, OPERATIONS[name](*(value for _, value, _ in operands)), binding


@pytest.mark.parametrize("style", STYLES)
def test_a_printed_calculation_is_read_back(style):
    draw, checked = random.Random(style), 0
    forms = dict(zip([*OPERATIONS, "()"], (f.replace("~", " ") for f in STYLES[style].split()), strict=True))
    while checked < 300:
        try:
            text, value, _ = calculation(draw, forms, 4)
        except (ValueError, ZeroDivisionError):
            continue
        reading = read_answer(draw.choice(["", "= ", "P(S|W) = ", "答案："]) + text)
        assert reading and reading.value == pytest.approx(value), text
        checked += 1
