import re

import pytest

from tests.course.course import (
    Course,
    tutor,
    write_table,
)

IDS = ["00417", "Ann.Lee@example.edu", "x</script>"]


@pytest.fixture(scope="module")
def posted(tmp_path_factory):
    place = tmp_path_factory.mktemp("posted")
    roster = write_table(place / "roster.csv", [["id", "name"], *([id, "欧阳喆"] for id in IDS)])
    words = ("--roster", roster, "--seed", 918273645, "--lang", "en", "--out", place / "hw")
    tutor("generate", "bayes-posterior", "knn-vote", *words)
    return Course(place / "hw")


@pytest.fixture
def page(browser):
    """A phone with no network, on which no script may fail."""
    context = browser.new_context(viewport={"width": 360, "height": 700}, offline=True)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.startswith("http") and faults.append(request.url))
    yield page
    context.close()
    assert not faults


def fill_in(page, answers):
    for part, answer in answers.items():
        if page.locator(f"[name='{part}'][type=checkbox]").count():
            for letter in answer.split(", "):
                page.check(f"[name='{part}'][value={letter}]")
        else:
            page.fill(f"[name='{part}']", answer)


def test_a_sheet_keeps_its_draft_and_saves_a_file_that_earns_the_marks(posted, page, tmp_path):
    page.goto((posted.folder / "sheets" / "00417.html").as_uri())
    answers = posted.keys()["00417"]
    fill_in(page, answers | {"1a": f"P ≈ {answers['1a']}"})
    page.reload()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    with page.expect_download() as download:
        page.click("text=Save answer file")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    marks = posted.grade(tmp_path / "answers-00417.txt")
    assert marks.total("00417") == marks.students["00417"]["out_of"]
    assert marks.part("00417", "1a")["typed"] == f"P ≈ {answers['1a']}"


def test_the_class_page_opens_ones_own_sheet_and_copies_a_line(posted, page):
    page.goto((posted.folder / "class.html").as_uri())
    page.fill("#student", "417")
    page.keyboard.press("Enter")
    assert "no sheet for that ID" in page.inner_text("[role=alert]")
    page.fill("#student", " ann.lee@EXAMPLE.edu ")
    page.keyboard.press("Enter")
    page.wait_for_selector("#questions section")
    fill_in(page, posted.keys()[IDS[1]])
    page.reload()
    page.click("text=Copy answer line")
    marks = posted.grade(posted.table("form.csv", {"line": page.input_value(".hand-in textarea")}))
    assert marks.total(IDS[1]) == marks.students[IDS[1]]["out_of"]
    page.click("text=Not you?")
    page.fill("#student", "００４１７")
    page.keyboard.press("Enter")
    assert page.input_value("[name='1a']") == ""
    shown = page.inner_text("#questions")
    page.goto((posted.folder / "sheets" / "00417.html").as_uri())
    assert page.inner_text("#sheet").startswith(shown.strip())


def test_what_is_handed_out_holds_no_key_and_the_class_page_no_name(posted):
    everyones = (posted.folder / "class.html").read_text(encoding="utf-8")
    assert not any(secret in everyones for secret in ("欧阳", "Ann.Lee", "ann.lee", "918273645"))
    for id, sheet in zip(IDS, sorted((posted.folder / "sheets").iterdir()), strict=True):
        text = sheet.read_text(encoding="utf-8")
        assert "918273645" not in text
        assert not re.search(rf"{re.escape(posted.keys()[id]['1b'])}\b", text)
        assert text.count("</script>") == 1


def open_as(page, id):
    page.fill("#student", id)
    page.keyboard.press("Enter")
    page.wait_for_selector("#questions section")


def test_leaving_ends_a_sitting_in_every_tab_and_in_the_history(posted, page):
    address, second = (posted.folder / "class.html").as_uri(), page.context.new_page()
    for tab in (page, second):
        tab.goto(address)
        open_as(tab, IDS[0])
    page.fill("[name='1a']", "0.4321")
    page.click("text=Not you?")
    second.wait_for_selector("#student")
    open_as(page, IDS[1])
    page.go_back()
    assert not page.locator("[name='1a']").count()
    page.go_forward()
    page.wait_for_selector("[name='1a']")  # the sheet is unpacked after the page has loaded
    assert (page.inner_text("#opened"), page.input_value("[name='1a']")) == (IDS[1], "")
    page.goto("about:blank")
    page.goto(address)
    assert page.is_visible("#student") and not page.locator("[name='1a']").count()


def test_saving_says_whose_answers_and_offers_the_line_and_a_draft_can_be_cleared(posted, page):
    page.goto((posted.folder / "sheets" / "00417.html").as_uri())
    page.evaluate("HTMLAnchorElement.prototype.click = () => {}; 0")  # as where downloads are dropped
    page.fill("[name='1a']", "0.4321")
    page.click("text=Save answer file")
    assert "answers of 00417. Left blank: 8 of 9" in page.inner_text("[role=status]")
    assert page.is_visible(".hand-in textarea") and page.input_value(".hand-in textarea").startswith(
        "STUTOR1:"
    )
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("text=Clear my draft")
    page.reload()
    assert page.input_value("[name='1a']") == ""


@pytest.mark.parametrize("file", ["class.html", "sheets/00417.html"])
def test_a_viewer_without_scripts_says_so_and_offers_no_button(posted, page, file):
    html = (posted.folder / file).read_text(encoding="utf-8")
    page.set_content(re.sub("<script>.*</script>", "", html, flags=re.DOTALL))
    assert "does not run the page's script" in page.inner_text("main")
    assert not page.get_by_role("button").count()
