import re
from html import unescape
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from tests.documents.samples import AWKWARD, NAME, SVG, document, everything, table
from tutor.documents.document import Heading, Paragraph
from tutor.documents.formats import render
from tutor.language import Math, Strong

READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKUP = (
    "# a #",
    "- a",
    "+ a",
    "1. a",
    "2) a",
    "> a",
    "---",
    "===",
    "    a",
    "_a_ __b__",
    "~~a~~",
    "&amp; &#35;",
)
MARKUP += ("[a](b) ![c](d)", "<http://a.b>", "<!-- a -->", "a\\", "```", "[a]: b")


def as_html(*blocks):
    return READER.render(render(document(*blocks), "markdown").decode())


@pytest.mark.parametrize("typed", [NAME, *AWKWARD, *MARKUP])
def test_text_stays_text(typed):
    html = as_html(Paragraph((typed,)), Heading((typed,)), table([("a", "b"), (typed, "c")]))
    for tag in ("p", "h2", "td"):
        inside = re.search(f"<{tag}( [^>]*)?>(.*?)</{tag}>", html)[2]
        assert "<" not in inside
        assert unescape(inside) == typed.strip()


def test_emphasis_works_beside_chinese_punctuation():
    assert "<strong>注意：</strong>这里" in as_html(Paragraph((Strong(("注意：",)), "这里")))


def test_a_bar_in_a_formula_does_not_split_its_cell():
    assert as_html(table([("a", "b"), (Math(r"\|w\| + |x|"), "last")])).count("last</td>") == 1


def test_formulas_are_latex_and_figures_are_inside_the_file():
    text = render(everything(), "markdown").decode()
    assert r"$P(\text{spam}\mid w)$" in text
    assert "= \\frac{24}{31} \\approx 0.774\n$$" in text
    assert "![A box. It says spam.][figure-1]" in text
    assert unquote(text.partition("[figure-1]: data:image/svg+xml,")[2]).strip() == SVG
