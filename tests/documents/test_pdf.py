import io
import re
import struct
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pypdf import PdfReader
from pypdfium2 import PdfDocument

from tests.documents.samples import (
    AWKWARD,
    LONG_FORMULAS,
    NAME,
    PROMPTS,
    SVG,
    document,
    everything,
    overhang,
    pdf_pages,
    table,
)
from tutor.documents.document import Drawing, Equation, Heading, Items, Panel, Paragraph, Section, Table
from tutor.documents.pdf import MissingGlyphError, svg_to_png, typeset
from tutor.documents.print_file import join
from tutor.errors import InputError
from tutor.language import Math


def squeezed(text):
    return "".join(text.split())


def lines(count):
    return [Paragraph((f"Line {number}",)) for number in range(count)]


def test_every_page_says_whose_it_is():
    pages = pdf_pages(typeset(everything()))
    assert len(pages) > 1
    for number, text in enumerate(pages, 1):
        for words in ("Machine Learning", "Homework 1", NAME, "00417", f"Page {number} of {len(pages)}"):
            assert squeezed(words) in squeezed(text)


def test_text_stays_text_in_tables_and_formulas():
    text = squeezed("".join(pdf_pages(typeset(everything()))))
    for typed in AWKWARD:
        assert text.count(squeezed(typed)) == 2


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", ["欧阳喆", "王玥堃䶮𠮷", "Nguyễn Thảo", "Erdoğan Erdős"])
def test_rare_characters_print_without_system_fonts(name, language):
    assert squeezed(name) in squeezed(pdf_pages(typeset(document(student_name=name, language=language)))[0])


def test_a_lettered_paper_has_blanks_on_every_page():
    for text in pdf_pages(typeset(document(*lines(60), version="B"))):
        assert all(words in text for words in ("Paper B", "Name", "Student ID"))


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper(paper, size):
    box = PdfReader(io.BytesIO(typeset(document(paper=paper)))).pages[0].mediabox
    assert (round(box.width), round(box.height)) == size


def test_parts_show_their_marks_and_a_box():
    text = "".join(pdf_pages(typeset(document(*PROMPTS))))
    assert text.count("Answer") == len(PROMPTS)
    assert all(words in text for words in ("2 marks", "1 mark", "1.5 marks", "spam, normal", "Claim E"))


@pytest.mark.parametrize(
    "block",
    [
        *LONG_FORMULAS,
        Panel("note", (), LONG_FORMULAS),
        Equation("x", (("=", rf"\text{{{'unbreakable ' * 15}}}"),)),
        Paragraph((Math(rf"\frac{{1}}{{\text{{{'unbreakable ' * 15}}}}}"),)),
        Paragraph(("1234567890" * 30,)),
        table([[f"Column{n}" for n in range(25)], ["0.123456"] * 25]),
        table([("a", "b"), ("many words " * 30, "很长的句子" * 30)]),
        Drawing(SVG.replace('width="240" height="100"', 'width="2400" height="1000"'), "Wide"),
    ],
)
def test_nothing_leaves_the_margins(block):
    assert overhang(typeset(document(block))) < 3


@pytest.mark.parametrize("words", [4, 9, 40])
def test_a_wide_caption_does_not_push_a_figure_off_the_page(words):
    data = table([("a", "b"), ("1", "2")], caption=("caption " * words,))
    assert overhang(typeset(document(data, Drawing(SVG, "A box")))) < 3


def test_a_long_title_and_name_stay_inside_the_margins():
    assert overhang(typeset(document(course="Machine Learning " * 8, student_name="Wolfeschlegel " * 6))) < 3


def test_a_tall_drawing_fits_the_page():
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 3000" width="400" height="3000">'
    content = typeset(
        document(Drawing(f'{svg}<text x="9" y="2990" font-size="40">foot</text></svg>', "Tall"))
    )
    assert (
        min(item.get_bounds()[1] for page in PdfDocument(content) for item in page.get_objects(max_depth=1))
        > 0
    )


@pytest.mark.parametrize("filler", range(33, 40))
def test_a_heading_stays_with_its_question_and_a_header_with_its_rows(filler):
    rows = table([("Header",), *((f"Row{n}.",) for n in range(60))])
    question = Section(("Title",), (Heading(("Step",)), Paragraph(("Question",)), rows))
    for text in pdf_pages(typeset(document(*lines(filler), question))):
        assert ("Title" in text) == ("Step" in text) == ("Question" in text)
        assert ("Header" in text) == ("Row" in text)


@pytest.mark.parametrize(
    ("tex", "printed"),
    [
        (r"\log_2 8 + \frac{1,000}{2;000}", "log28+1,0002;000"),
        (r"f(x)/2 \# \$ \& \_ \% a' [0,1) * \{x\}", "f(x)/2#$&_%a′[0,1)∗{x}"),
        (r"\mathrm{Ent}(D) \operatorname{Gain}(D) \text{垃圾}", "Ent(D)Gain(D)垃圾"),
        (r"\left.\frac{a}{b}\right|_0 \left\|w\right\| \sqrt[3]{8}", "ab|0‖w‖3√8"),
        (r"\begin{cases}1 & x>0\\0 & x\le 0\end{cases}", "{1x>00x≤0"),
        (r"\begin{aligned}a&=b\\&=c\end{aligned}\begin{pmatrix}1&2\end{pmatrix}", "a=b=c(12)"),
        (
            r"\max_k \overline{AB} \underbrace{a}_{b} \boxed{c} \phantom{d} \binom{5}{2} {}^2 \textbf{e}",
            "maxkABa⏟bc(52)2e",
        ),
    ],
)
def test_a_formula_keeps_its_symbols(tex, printed):
    text = squeezed(pdf_pages(typeset(document(Equation(tex))))[0])
    assert sorted(text.split("Homework1")[2].removesuffix("Page1of1")) == sorted(printed)


@pytest.mark.parametrize("text", ["word " * 2000, "line\n" * 100])
def test_a_long_answer_runs_on_to_the_next_page(text):
    for block in (Paragraph((text,)), Items((("A", (text,)),)), Panel("waiting", (), (Paragraph((text,)),))):
        assert len(pdf_pages(typeset(document(block)))) > 1


def test_empty_blocks_print():
    blocks = (
        Paragraph(()),
        Items(()),
        Table((), ()),
        Table((("a",),), ()),
        Panel("plain", (), ()),
        Section((), ()),
    )
    assert len(pdf_pages(typeset(document(*blocks, Equation(""), Paragraph((Math(""),)))))) == 1


@pytest.mark.parametrize(
    "sheet",
    [
        document(student_id="s07", student_name="Kim 😀"),
        document(Paragraph((Math(r"P(\text{😀})"),)), student_id="s07"),
        document(Drawing(SVG.replace("spam", "😀"), "A box"), student_id="s07"),
    ],
)
def test_a_character_that_no_font_has_is_named_or_given_a_stand_in(sheet):
    with pytest.raises(MissingGlyphError, match=r"s07.*U\+1F600.*fonts") as raised:
        typeset(sheet)
    assert re.findall(r"U\+\w+", str(raised.value)) == ["U+1F600"]
    assert "[U+1F600]" in squeezed(pdf_pages(typeset(sheet, stand_ins=True))[0])


def test_an_instructors_fonts_are_used(tmp_path):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((300, 600))
    pen.lineTo((500, 0))
    pen.closePath()
    font, glyph = FontBuilder(1000), pen.glyph()
    font.setupGlyphOrder([".notdef", "smile"])
    font.setupCharacterMap({ord("😀"): "smile"})
    font.setupGlyf({".notdef": glyph, "smile": glyph})
    font.setupHorizontalMetrics({".notdef": (600, 100), "smile": (600, 100)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Sample", "styleName": "Regular", "psName": "Sample"})
    font.setupOS2(fsType=0)
    font.setupPost()
    (tmp_path / "fonts").mkdir()
    font.save(tmp_path / "fonts" / "sample.ttf")
    assert "😀" in pdf_pages(typeset(document(student_name="Kim 😀"), tmp_path))[0]


def test_control_characters_are_shown():
    assert "a[U+0007]b" in pdf_pages(typeset(document(Paragraph(("a\x07b",)))))[0]


def test_threads_make_the_same_bytes():
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: join([typeset(everything())]), range(6)))) == 1


def test_each_student_starts_on_a_new_sheet_of_paper():
    sheets = (typeset(document(*lines(count), student_id=f"s{count}")) for count in (1, 60, 2))
    pages = [squeezed(text) for text in pdf_pages(join(sheets))]
    assert [text[-8:] for text in pages] == ["Page1of1", "", "Page1of2", "Page2of2", "Page1of1", ""]
    assert "s60" in pages[2]
    assert len(pdf_pages(join([typeset(document())] * 3, double_sided=False))) == 3


def test_a_drawing_becomes_a_png_half_as_large_again():
    png = svg_to_png(SVG)
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == (360, 150)


def test_the_remedy_is_given_where_typst_is_not_installed(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(InputError, match="html"):
        typeset(document())
