from tests.documents.samples import AWKWARD, LONG_FORMULAS, NAME, document, everything, table
from tutor.documents.document import Equation, Items, Paragraph, Table
from tutor.documents.text import as_text, line
from tutor.language import Math, Strong
from tutor.language.text import columns


def test_a_page_has_its_text_as_typed_and_no_latex():
    text = as_text(everything())
    for words in (NAME, "00417", *AWKWARD, "= 24/31 ≈ 0.774", "[2 marks]", "[1 mark]", "It says spam."):
        assert words in text
    assert "frac" not in text


def test_columns_line_up_with_chinese_in_them():
    shown = as_text([table([("姓名", "Total"), ("欧阳喆", "7.5"), ("Zoe\u0308", "12")])])
    assert shown.split("\n") == [
        "  姓名    Total",
        "  ------  -----",
        "  欧阳喆    7.5",
        "  Zoe\u0308        12",
    ]


def test_a_long_cell_wraps_when_that_makes_the_table_fit():
    shown = as_text([table([("id", "title"), ("a", "many words " * 12)])], width=50)
    assert max(map(columns, shown.split("\n"))) <= 50
    assert shown.count("many") == 12


def test_a_table_may_be_empty_or_have_no_header():
    assert as_text([Table((), ((("a",), ("b",)),))]) == "  a  b"
    assert as_text([Table((("a",),), ())]) == "  a\n  -"


def test_a_chain_breaks_before_its_links():
    chain = Equation("x", (("=", "1000000+2000000+3000000"), ("=", "6000000"), ("≈", "6")))
    assert as_text([chain], width=40) == "    x = 1000000 + 2000000 + 3000000\n      = 6000000 ≈ 6"


def test_nothing_is_wider_than_the_terminal():
    chinese = Paragraph(("已知先验概率，求后验概率（保留三位有效数字）。" * 9,))
    rows = as_text([*LONG_FORMULAS, chinese], width=60).split("\n")
    assert max(map(columns, rows)) <= 60
    assert not any(row.startswith(tuple("，。）")) or row.endswith("（") for row in rows)


def test_control_characters_cannot_act():
    typed = "\x1b[2J\x07\u202e\x9b"
    blocks = Paragraph((typed,)), table([(typed,), (typed,)]), Items(((typed, (Strong((typed,)),)),))
    text = as_text(document(*blocks, student_name=typed))
    assert text.replace("\n", "").isprintable()
    assert "[U+001B][2J" in text


def test_a_line_is_one_line():
    assert line(("a\nb ", Strong((Math("x^2"),)))) == "a b x²"
