import math
import random
import re

import pytest

from tests.documents.samples import AWKWARD
from tutor.documents.console import SPELL_OUT
from tutor.documents.formulas.breaking import pieces
from tutor.documents.formulas.unicode import as_unicode
from tutor.errors import ProblemError
from tutor.language.markup import as_tex


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\frac{2\mathrm{TP}}{2\mathrm{TP}+\mathrm{FP}}", "(2TP)/(2TP + FP)"),
        (r"-\frac{9}{14}\log_2\frac{9}{14}", "−(9/14) log₂(9/14)"),
        (r"\log_2 8", "log₂ 8"),
        (r"\frac{1}{\sqrt{2\pi}\sigma}", "1/(√(2π)·σ)"),
        (r"e^{-\frac{(x-\mu)^2}{2\sigma^2}}", "e^(−(x−μ)²/(2σ²))"),
        (r"\frac{P(A\mid B)P(B)}{P(A)}", "(P(A | B)P(B))/P(A)"),
        (r"\frac{1}{n(n-1)}", "1/(n(n − 1))"),
        (r"\frac{\frac{1}{2}}{\frac{3}{4}}", "(1/2)/(3/4)"),
        (r"\frac{|D^v|}{|D|}", "|Dᵛ|/|D|"),
        (r"\frac{2}{\|\mathbf{w}\|}", "2/‖w‖"),
        (r"\left(\frac{1}{2}\right)^2", "(1/2)²"),
        (r"2-(-2)", "2 − (−2)"),
        (r"4.32\times 10^{-5}", "4.32 × 10⁻⁵"),
        (r"\sum_{i=1}^{n}\alpha_i y_i", "∑ᵢ₌₁ⁿ αᵢyᵢ"),
        (r"\sqrt[3]{x+1}", "(x + 1)^(1/3)"),
        (r"\binom{5}{2}", "(5 choose 2)"),
        (r"x_{\text{max}} y", "x_max y"),
        (r"\left|-5\right| - |x|^2 - \frac{1}{d(A)}", "|−5| − |x|² − 1/d(A)"),
        (r"P(c)\prod_j x_{\min}", "P(c) ∏ⱼ x_min"),
        (r"77.4\%", "77.4%"),
        (r"\hat{y}", "y\u0302"),
        (r"\begin{cases}1 & x>0\\0 & \text{otherwise}\end{cases}", "{1, x > 0; 0, otherwise"),
    ],
)
def test_spelling(tex, text):
    assert as_unicode(tex) == text


@pytest.mark.parametrize("word", [*AWKWARD, "“是” ‘a’ ˆ˜", "a--b''", "a  ,b ( c )"])
def test_a_users_word_comes_out_as_typed(word):
    assert as_unicode(as_tex((word,))) == " ".join(word.split())


def test_bad_latex_is_the_authors_error():
    with pytest.raises(ProblemError, match="fraq"):
        as_unicode(r"\fraq{1}{2}")


def random_formula(rng, depth):
    """LaTeX with the value that a reader of its typeset form would find."""
    if depth == 0:
        number = rng.randint(2, 30)
        return str(number), number
    (a, x), (b, y) = random_formula(rng, depth - 1), random_formula(rng, rng.randrange(depth))
    return rng.choice(
        [
            (f"{a}+{b}", x + y),
            (rf"\frac{{{a}}}{{{b}}}", x / y),
            (rf"\sqrt{{{a}}}", math.sqrt(x)),
            (rf"\left({a}\right)^{{2}}", x**2),
            (rf"\left({a}\right)\times\frac{{{b}}}{{7}}", x * y / 7),
            (rf"5\div\frac{{{a}}}{{{b}}}", 5 / (x / y)),
            (rf"\frac{{{a}}}{{3}}\log_2\frac{{{b}+4}}{{2}}", x / 3 * math.log2((y + 4) / 2)),
            (rf"\sqrt{{{a}}}\sqrt{{{b}}}", math.sqrt(x * y)),
            (rf"({a})\times 10^{{-2}}", x / 100),
        ]
    )


def value_of(text):
    """Read by the usual rules of precedence, from the spelling for an ASCII console."""
    text = text.encode("ascii", SPELL_OUT).decode().replace("^", "**").replace("log_2", "log2")
    text = text.replace("[", "(").replace("]", ")")
    return eval(re.sub(r"\) *(?=[(a-z])", ")*", text), {"sqrt": math.sqrt, "log2": math.log2})


@pytest.mark.parametrize("seed", range(4))
def test_a_formula_keeps_its_value_when_spelled_and_when_broken(seed):
    rng = random.Random(seed)
    for _ in range(40):
        tex, value = random_formula(rng, rng.randint(1, 6))
        assert value_of(as_unicode(tex)) == pytest.approx(value), tex
        assert value_of(as_unicode("".join(pieces(tex)))) == pytest.approx(value), tex
