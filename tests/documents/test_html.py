from urllib.parse import parse_qs

import pytest

from tests.documents.browsing import faults_of
from tests.documents.samples import AWKWARD, NAME, PROMPTS, document, everything, pdf_pages
from tutor.documents.document import Equation, Paragraph
from tutor.documents.html import Spelling, fragment, inline, page
from tutor.language import Math

FORM = """{% extends "html/page.html" %}
{% block head %}<meta name="probe" content="{{ probe }}">{% endblock %}
{% block content %}
<form method="post" action="{{ action }}">{{ super() }}<button>Send</button></form>
{% endblock %}"""


@pytest.fixture
def tab(browser):
    tab = browser.new_page()
    yield tab
    tab.close()


def form(folder, answers):
    (folder / "form.html").write_text(FORM)
    context = {"probe": '"', "action": "http://localhost/sent"}
    return page(document(*PROMPTS), answers=answers, templates=folder, template="form.html", **context)


def test_text_stays_text(tab):
    title = "</title></style><script>alert(1)</script>\"';}"
    tab.set_content(page(everything(course=title)))
    text = tab.inner_text("body")
    assert all(words in text for words in (NAME, title, *AWKWARD))
    assert set(AWKWARD) <= {words.replace("\xa0", " ") for words in tab.locator("mtext").all_text_contents()}
    assert tab.locator("script").count() == 0


def test_awkward_pages_neither_overflow_nor_use_the_network(tab):
    unbroken = Math(rf"\text{{{'unbreakable ' * 15}}}")
    blocks = Paragraph(("1234567890" * 30,)), Paragraph((unbroken,)), Equation(unbroken.tex)
    assert faults_of(tab, page(everything()), scrolling="table") == []
    assert faults_of(tab, page(everything(version="A"), answers={}), scrolling="table") == []
    assert faults_of(tab, page(document(*blocks, student_name="x" * 90)), scrolling="formula") == []


def test_every_printed_page_says_whose_it_is(tab):
    tab.set_content(page(everything(paper="letter")))
    pages = pdf_pages(tab.pdf(prefer_css_page_size=True))
    assert len(pages) > 1
    for number, text in enumerate(pages, 1):
        for words in ("Machine Learning", "Homework 1", NAME, "00417", f"Page {number} of {len(pages)}"):
            assert words in " ".join(text.split())


def test_a_page_carries_only_the_fonts_that_it_needs():
    sizes = [len(page(document(Paragraph(text)))) for text in (("x",), (Math("x"),), (Math(r"\sigma"),))]
    assert sizes[0] < 10_000 < sizes[1] < 30_000 < sizes[2] < 50_000


def test_formulas_need_no_font_from_the_system(tab):
    tab.set_content(
        page(document(Equation(r"\sum_i \alpha_i \mathbf{w} \sqrt{\frac{2\pi}{x}} \approx \log_2 3")))
    )
    tab.evaluate("document.fonts.ready")
    tools = tab.context.new_cdp_session(tab)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    nodes = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": "mi, mn"})["nodeIds"]
    fonts = [
        font
        for node in nodes
        for font in tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
    ]
    assert fonts
    assert all(font["isCustomFont"] for font in fonts)


def test_a_form_is_filled_and_sent_by_keyboard_without_javascript(browser, tmp_path):
    tab = browser.new_page(java_script_enabled=False)
    tab.route("**/*", lambda route: route.fulfill(body="sent"))
    tab.set_content(form(tmp_path, {}))
    for typed in ("24/31", "spam", " ", "", " ", "", "", "Because.", "yes"):
        tab.keyboard.press("Tab")
        tab.keyboard.type(typed)
    with tab.expect_request("**/sent") as sent:
        tab.keyboard.press("Enter")
    expected = {"1a": ["24/31"], "1b": ["spam"], "1c": ["A", "C"], "1d": ["Because."], "1e": ["yes"]}
    assert parse_qs(sent.value.post_data) == expected
    tab.close()


@pytest.mark.parametrize(
    ("typed", "ticked"),
    [
        ("AC", ["A", "C"]),
        ("b, e", ["B", "E"]),
        ("none", []),
        ("A true, B false, C true", ["A", "C"]),
        ("A, not B", ["A"]),
        ("Ａ，Ｃ", ["A", "C"]),
        ("A or B", []),
    ],
)
def test_a_form_shows_what_was_typed(tab, tmp_path, typed, ticked):
    tab.set_content(form(tmp_path, {"1a": '"><b>', "1c": typed, "1d": "\n</textarea>"}))
    assert tab.get_by_role("textbox", name="Answer to 1a").input_value() == '"><b>'
    assert tab.get_by_role("textbox", name="Answer to 1d").input_value() == "\n</textarea>"
    assert [box.get_attribute("value") for box in tab.get_by_role("checkbox", checked=True).all()] == ticked
    assert tab.get_attribute("meta[name=probe]", "content") == '"'


def test_a_sheet_has_boxes_and_no_fields():
    sheet = fragment(PROMPTS, "en")
    assert sheet.count('class="box"') == len(PROMPTS)
    assert "<input" not in sheet


def test_another_site_can_spell_formulas_and_drawings_its_own_way():
    spelling = Spelling(lambda tex, display: f"[{tex}]" if display else f"({tex})", lambda _drawing: "<img>")
    html = fragment(everything().blocks, "en", spelling=spelling)
    assert r"= \frac{24}{31} \approx 0.774]" in html
    assert "<img>" in html
    assert "<math" not in html
    assert "<svg" not in html
    assert inline(("a<", Math("x")), spelling) == "a&lt;(x)"


def test_a_full_stop_stays_on_the_line_of_its_formula(tab):
    tab.set_content(page(document(Paragraph(("Find the value of ", Math("P(A) + P(B)"), ". Then stop.")))))
    assert "). Then stop." in " ".join(tab.inner_text("p:has(math)").split()).replace(") .", ").")
    parted = tab.evaluate("""() => {
        const formula = [...document.querySelectorAll("p math")].pop(), stop = document.createRange();
        const after = formula.nextSibling;
        stop.setStart(after, 0); stop.setEnd(after, 1);
        return Array.from({length: 150}, (_, at) => 130 + at).filter(width => {
            formula.closest("p").style.width = `${width}px`;
            return stop.getBoundingClientRect().left < formula.getBoundingClientRect().right - 1;
        });
    }""")
    assert parted == []


def test_a_browser_without_mathml_warns_and_still_shows_a_root(tab):
    html = page(document(Paragraph((Math(r"2\sqrt{5}"),))))
    tab.set_content(html)
    assert not tab.get_by_text("cannot typeset").is_visible()
    # Outside <math>, these are unknown elements, as they are in such a browser.
    tab.set_content(
        html.replace("<math", "<x-math").replace("</math", "</x-math").replace("@supports not", "@supports")
    )
    assert tab.get_by_text("cannot typeset").is_visible()
    assert tab.evaluate("getComputedStyle(document.querySelector('msqrt'), '::before').content") == '"√("'
