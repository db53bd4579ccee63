import pytest

from tests.documents.samples import PRODUCTS, SQUARES, TEN_TERMS
from tutor.documents.document import Equation
from tutor.documents.formulas.breaking import PHONE, arranged, pieces, width


def test_a_sum_breaks_between_its_terms():
    assert pieces(SQUARES)[:2] == ("(0.25-3.75)^2", "+(1.25-4.75)^2")
    assert len(pieces(TEN_TERMS)) == 10


def test_a_sign_is_not_parted_from_its_number():
    tex = r"1.2345\times -2.3456 + x^-1 + (-3.4567) + \text{a - b + c} = -4.5678"
    assert [piece.strip() for piece in pieces(tex)] == [
        r"1.2345\times -2.3456",
        "+ x^-1",
        "+ (-3.4567)",
        r"+ \text{a - b + c}",
        "= -4.5678",
    ]


@pytest.mark.parametrize(
    "tex",
    [
        rf"\sqrt{{{SQUARES}}}",
        rf"\sqrt[3]{{{SQUARES}}}",
        rf"\frac{{1}}{{{PRODUCTS}}}",
        rf"2\left({TEN_TERMS}\right)^2",
        rf"{{\left({TEN_TERMS}\right)}}^{{2}}",
        rf"\left|{TEN_TERMS}\right|",
        r"\times".join([r"\frac{123}{456}"] * 12),
        r"\{" + ", ".join(f"x_{{{n}}}" for n in range(30)) + r"\}",
    ],
)
def test_every_piece_of_a_long_formula_fits_a_phone(tex):
    assert max(map(width, pieces(tex))) <= PHONE


def laid_out(equation, room):
    left, lines = arranged(equation, room, len)
    return [left, *("  " * line.indented + line.tex for line in lines)]


def test_a_chain_breaks_before_a_link():
    chain = Equation("x", (("=", "1111"), ("=", "2222"), ("≈", "3")))
    assert laid_out(chain, 40) == ["x", "= 1111= 2222≈ 3"]
    assert laid_out(chain, 10) == ["x", "= 1111", "= 2222≈ 3"]


def test_a_long_left_side_takes_a_line_of_its_own():
    assert laid_out(Equation("abcdefgh", (("=", "1111"),)), 10) == ["", "abcdefgh", "  = 1111"]
