"""Every problem's sheet and solution, in both languages, as it is printed."""

import re
from functools import cache

import pytest

from tests.documents.browsing import faults_of
from tests.documents.samples import overhang, pdf_pages
from tutor.bank.drawing import draw
from tutor.bank.library import Bank
from tutor.documents.document import Document
from tutor.documents.formats import render
from tutor.documents.html import page
from tutor.documents.text import as_text
from tutor.language import LANGUAGES
from tutor.language.text import columns
from tutor.pages.questions import question_section, solution_section
from tutor.parts.part import key_of

BANK = Bank()
PROBLEMS = [summary.id for summary in BANK.summaries()]
# The size on the screen of the smallest type in each figure that is shown, leaving subscripts aside.
SMALLEST_LABELS = """() => [...document.querySelectorAll("figure svg")]
    .filter(svg => svg.clientWidth).map(svg =>
    Math.min(...[...svg.querySelectorAll("g[font-size]")].map(group => +group.getAttribute("font-size")))
    * svg.clientWidth / svg.viewBox.baseVal.width)"""


@cache
def variant_of(id):
    return draw(BANK.problem(id), "print")


@cache
def sections(id, language):
    return question_section(variant_of(id), 1, language), solution_section(variant_of(id), 1, language)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("id", PROBLEMS)
def test_the_pdf_holds_the_key_and_stays_inside_the_margins(id, language):
    content = render(Document("Sample", language, sections(id, language)), "pdf")
    text = "".join(pdf_pages(content)).replace("−", "-")
    # A mantissa stands for its number, whose power of ten is printed apart.
    numbers = [abs(float(number)) for number in re.findall(r"[0-9]+(?:\.[0-9]+)?", text)]
    for part in variant_of(id).parts:
        key = key_of(variant_of(id), part, language)
        if part.kind == "number":
            sizes = abs(key.value), abs(float(f"{key.value:e}".partition("e")[0]))
            assert any(n == pytest.approx(size, rel=5e-3, abs=6e-4) for n in numbers for size in sizes), (
                part.letter
            )
    assert overhang(content) < 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_page_overflows_or_uses_the_network(browser, language):
    blocks = tuple(section for id in PROBLEMS for section in sections(id, language))
    tab = browser.new_page()
    assert faults_of(tab, page(Document("Sample", language, blocks), answers={}), scrolling="nothing") == []
    assert min(tab.evaluate(SMALLEST_LABELS)) >= 9.5
    tab.close()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("id", PROBLEMS)
def test_the_terminal_gets_no_latex_and_no_overlong_line(id, language):
    text = as_text(sections(id, language), language, width=100)
    assert not re.search(r"\\[a-zA-Z]|[_^]\{", text)
    assert max(map(columns, text.split("\n"))) <= 100
