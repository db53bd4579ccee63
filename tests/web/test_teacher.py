"""The teacher's review list, in a browser."""

import pytest

from tests.course.course import read_table
from tests.web.servers import in_thread, new_site, submit


@pytest.fixture
def open_page(browser, site, teacher):
    with in_thread(site) as url, browser.new_context(base_url=url) as context:

        def opened(path="/review"):
            page = context.new_page()
            page.goto(teacher + path)
            return page

        yield opened


def press(page, name, nth=0):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).nth(nth).click()


def essays(course):
    course.grade(course.table("a.csv", *({"id": id, "2a": f"Essay {id}"} for id in ("s01", "s02", "s03"))))


def marks_of(course, part):
    marks = course.grade()
    return [(marks.part(id, part)["mark"], marks.part(id, part)["comment"]) for id in marks.students]


def test_any_button_saves_every_mark_and_the_files_follow(open_page, course, site):
    essays(course)
    page = open_page()
    for at in range(3):
        page.locator("[name=mark]").nth(at).fill(str(at + 1))
        page.locator("[name=comment]").nth(at).fill(f"Note {at}")
    with page.expect_navigation():
        page.get_by_role("link", name="中文").click()
    page.reload()
    with site.folder.upkeep.running():
        press(page, "保存分数", 2)
    assert [row["total"] for row in read_table(course.folder / "graded" / "marks.csv")] == ["1", "2", "3"]
    assert marks_of(course, "2a") == [(1, "Note 0"), (2, "Note 1"), (3, "Note 2")]


def test_a_mark_is_only_for_what_the_page_showed(open_page, course, client, links):
    essays(course)
    page = open_page()
    submit(client, links["s01"], {"2a": "Second thoughts"})
    course.run("override", "s02", "2a", 1)
    for at in range(3):
        page.locator("[name=mark]").nth(at).fill("3")
    page.locator("[name=comment]").nth(1).fill("Mine")
    press(page, "Set mark")
    assert all(text in page.inner_text("main") for text in ("has changed", "Mine", "Second thoughts"))
    assert marks_of(course, "2a") == [(None, ""), (1, ""), (3, "")]


@pytest.mark.parametrize("bad", ["3.5", "nan", ""])
def test_a_bad_mark_comes_back_as_typed(open_page, course, bad):
    essays(course)
    page = open_page()
    page.locator("[name=mark]").first.fill(bad)
    page.locator("[name=comment]").first.fill("A long comment")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert page.locator("[name=comment]").first.input_value() == "A long comment"
    assert marks_of(course, "2a")[0] == (None, "")


def test_a_ruling_is_for_the_submissions_shown_and_can_be_undone(open_page, course, client, links, keys):
    course.run("close")
    submit(client, links["s01"], keys["s01"] | {"2a": ""})
    page, stale = open_page(), open_page()
    submit(client, links["s01"], {"1a": "9"})
    press(page, "Accept")
    press(stale, "Refuse")
    assert "settled after this page was opened" in stale.inner_text("main")
    assert (course.grade().total("s01"), course.grade().students["s01"]["pending"]) == (6, 1)
    press(page, "Refuse")
    assert (course.grade().total("s01"), course.grade().students["s01"]["pending"]) == (6, 0)
    page.get_by_text("Undo a mark, a ruling or a reply").click()
    press(page, "Undo")
    assert course.grade().students["s01"]["pending"] == 1


def test_doubts_are_settled_on_the_page_which_names_no_command(open_page, course, keys):
    rows = [
        {"id": "zz", "1a": keys["s01"]["1a"], "1b": ""},
        *({"id": id, "1a": "?!", "1b": "?!"} for id in ("s02", "s03")),
    ]
    course.grade(course.table("a.csv", *rows))
    page = open_page()
    assert "--" not in page.inner_text("main")
    page.get_by_label("Student's id").fill("s01")
    page.locator("[name=mark]").first.fill("1")
    press(page, "Give 0 to every unreadable answer (4)")
    assert "Nothing needs you" in page.inner_text("main")
    assert [(one["total"], one["pending"]) for one in course.grade().students.values()] == [
        (2, 0),
        (1, 0),
        (0, 0),
    ]


def test_a_mark_can_be_changed_and_removed_on_the_students_page(open_page, course, keys):
    course.grade(course.table("a.csv", {"id": "s01", "1a": keys["s01"]["1a"]}))
    page = open_page("/student?id=s01")
    for typed, button, total in (("0.5", "Set mark", 0.5), ("0.5", "Remove my mark", 2)):
        page.get_by_text("Change a mark").click()
        page.locator("[name=mark]").first.fill(typed)
        press(page, button)
        assert course.grade().total("s01") == total


def test_each_visitor_reads_the_review_in_their_own_language(client, teacher, course):
    course.grade(course.table("a.csv", {"id": "s01", "1d": "4-Mar"}, {"id": "zz", "1d": "9"}))
    chinese, english = (
        client.get(f"{teacher}/review?lang={lang}").text.partition("<main>")[2] for lang in ("zh", "en")
    )
    assert "改成了日期" in chinese and "计给这名学生" in chinese and "into a date" in english
    assert not any("\u4e00" <= sign <= "\u9fff" for sign in english.partition("<noscript>")[0])


def test_hand_ins_reach_the_files_of_marks(site, client, links, course, keys):
    course.grade()
    with site.folder.upkeep.running():
        submit(client, links["s02"], keys["s02"])
    assert read_table(course.folder / "graded" / "marks.csv")[1]["total"] == "6"


def test_edited_links_are_not_written_over(site, course, tmp_path):
    (path := course.folder / "links.csv").write_text(edited := "id,name,link,sent\n")
    assert new_site(tmp_path, course.folder).folder.links_file.name == "links-2.csv"
    assert path.read_text() == edited


def test_what_was_taken_back_is_not_saved_again_by_the_next_button(open_page, course, keys):
    course.grade(course.table("a.csv", {"id": "s01", "1a": "9"}))
    page = open_page("/student?id=s01")
    for at, button in ((0, "Set mark"), (None, "Remove my mark"), (1, "Set mark")):
        page.locator("details:has([name=mark])").evaluate("element => element.open = true")
        if at is not None:
            page.locator("[name=mark]").nth(at).fill("1")
        press(page, button, at or 0)
    assert [course.grade().part("s01", part)["mark"] for part in ("1a", "1b")] == [0, 1]


def test_going_to_another_part_saves_the_marks_typed(open_page, course):
    course.grade(
        course.table("a.csv", {"id": "s01", "1a": "?!", "2a": "So."}, {"id": "s02", "1a": "?!", "2a": ""})
    )
    page = open_page()
    page.locator("[name=mark]").first.fill("1")
    press(page, "2a (1)")
    assert "So." in page.inner_text("main") and course.grade().total("s01") == 1
