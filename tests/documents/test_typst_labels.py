"""A figure's labels stand in a PDF where its SVG puts them. PDFium says where they are."""

import random
from ctypes import c_double
from xml.etree import ElementTree

import pytest
from pypdfium2 import PdfDocument
from pypdfium2.raw import FPDF_PAGEOBJ_PATH, FPDFText_GetCharOrigin

from tests.documents.figures.random_pictures import MAKERS
from tests.documents.samples import AWKWARD, document, table
from tutor.documents.document import Panel
from tutor.documents.figures import Bar, bars, draw
from tutor.documents.pdf import typeset
from tutor.files import packaged
from tutor.language import LANGUAGES

ROWS = [Bar(f"{name} 1", 1, "x₁ × 10⁻⁷ m") for name in (*AWKWARD, "&amp; &#60;", "年收入（万元）")]
SHARE_BEFORE = {"start": 0, "middle": 0.5, "end": 1}


def labels_of(root):
    """Yield each label's x, its anchor, and its characters with their baselines."""
    for group in root.findall("{*}g[@font-size]"):
        for text in group:
            y = float(text.get("y"))
            runs = [(text.text, y)]
            for span in text:
                runs += [(span.text, y - float(span.get("baseline-shift"))), (span.tail, y)]
            signs = [(sign, level) for run, level in runs for sign in run or "" if sign != " "]
            if signs:
                yield float(text.get("x")), group.get("text-anchor"), signs


def printed(page, view):
    """Return each character with its left, right and baseline, in the units of the figure."""
    left, top, width, height = view
    shapes = (one.get_bounds() for one in page.get_objects([FPDF_PAGEOBJ_PATH]))
    alike = (box for box in shapes if abs((box[3] - box[1]) - (box[2] - box[0]) * height / width) < 0.01)
    ground = max(alike, key=lambda box: box[2] - box[0])  # the figure's white background
    unit, text, found = (ground[2] - ground[0]) / width, page.get_textpage(), []
    for at in range(text.count_chars()):
        x, y = c_double(), c_double()
        FPDFText_GetCharOrigin(text, at, x, y)
        sign, right = text.get_text_range(at, 1), text.get_charbox(at, loose=True)[2]
        if sign == "）":  # half of it is blank, which Typst trims at the end of a line
            right = (x.value + right) / 2
        sides = [left + (side - ground[0]) / unit for side in (x.value, right)]
        found.append((sign, *sides, top + (ground[3] - y.value) / unit))
    return [one for one in found if one[0].strip()]


def misplaced(drawing, pdf):
    root = ElementTree.fromstring(drawing.svg)
    found = printed([*PdfDocument(pdf)][-1], [float(number) for number in root.get("viewBox").split()])

    def fits(run, x, anchor, signs):
        pairs = zip(run, signs, strict=True)
        is_level = all(one[0] == sign and abs(one[3] - level) < 0.1 for one, (sign, level) in pairs)
        return is_level and abs(run[0][1] + SHARE_BEFORE[anchor] * (run[-1][2] - run[0][1]) - x) < 1

    return [
        (x, anchor, signs)
        for x, anchor, signs in labels_of(root)
        if not any(
            fits(found[at : at + len(signs)], x, anchor, signs) for at in range(len(found) - len(signs) + 1)
        )
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("maker", MAKERS)
def test_every_kind_of_figure_has_its_labels_in_place(maker, language):
    for seed in range(2):
        drawing = draw(maker(random.Random(seed), language), language)
        assert not misplaced(drawing, typeset(document(drawing, language=language)))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("columns", [0, 1, 5])  # five leave less room than the figure would like
def test_labels_follow_a_figure_into_a_panel_and_beside_a_table(columns, language):
    drawing = bars(ROWS, language)
    panel = Panel("note", ("Title",), (table([["cell"] * columns] if columns else [[]]), drawing))
    assert not misplaced(drawing, typeset(document(panel, language=language, paper="letter")))


@pytest.mark.parametrize(
    ("name", "ours", "theirs"),
    [
        ("style.typ", "width: width, alt", "width: width / 2, alt"),
        ("blocks.typ", "svg }}, {{ width }} * 11pt", "svg }}, {{ width }} * 7pt"),
        ("page.typ", "#heads.update", "#show image: pad.with(top: 1cm)\n#heads.update"),
    ],
)
def test_labels_follow_a_picture_that_an_instructor_moves(tmp_path, name, ours, theirs):
    source = (packaged("templates") / "typst" / name).read_text("utf-8")
    assert ours in source
    (tmp_path / "typst").mkdir()
    (tmp_path / "typst" / name).write_text(source.replace(ours, theirs), "utf-8")
    drawing = bars(ROWS, "en")
    assert not misplaced(drawing, typeset(document(drawing), tmp_path))
