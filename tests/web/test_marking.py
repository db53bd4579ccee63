"""The review list, the class, assistants at work, and students' queries."""

import re
import sqlite3
from contextlib import closing
from html import unescape

import pytest
from playwright.sync_api import expect

from tests.web.marked_class import SPEC, said
from tests.web.servers import in_thread
from tutor.api.gradebook import GradebookRequest, filled_gradebook
from tutor.api.setting import planning
from tutor.api.student import hand_in
from tutor.course.course import load_course
from tutor.course.marks import mark_student
from tutor.errors import InputError
from tutor.language import for_page, speaking

AFTER = "2027-03-17 02:30"  # a day and two and a half hours after the due minute began


def marks_of(marked, part):
    marks = marked.homework.grade()
    return {id: marks.part(id, part)["mark"] for id in marks.students if marks.students[id]["submitted"]}


def decide(marked, form, link=None):
    return marked.client.post(f"{link or marked.teacher}/work/hw1/decide", data=form, follow_redirects=True)


def first_answer(page):
    return unescape(re.search(r'name="answer" value="([^"]*)"', page.text)[1])


def buttons(page, action):
    return re.findall(rf'name="do" value="({action} [^"]*)"', page.text)


def rows_of(page):
    return re.findall(r'<th scope="row"><a [^>]*>([^<]*)', page.text)


def test_an_assistant_marks_by_keyboard_and_a_student_queries_the_mark(marked, clock, browser):
    essays = {"n1": "Small K overfits.", "n2": "No idea", "n3": "No idea ", "x4": "Use held-out data."}
    for id, essay in essays.items():
        marked.hand_in(id, q2c=essay, **({"q1c": "0.2 or 0.3"} if id == "n1" else {}))
    clock.set(AFTER)
    assistant, faults = marked.appoint("Tara", "North"), []
    with in_thread(marked.site) as url, browser.new_context(base_url=url) as context:
        context.on("weberror", lambda fault: faults.append(fault.error))
        page = context.new_page()
        current = page.locator("[data-case]:focus-within")

        def type_and_enter(keys):
            for at, text in enumerate(keys.split("\t")):
                if at:
                    page.keyboard.press("Tab")
                page.keyboard.type(text)
            with page.expect_navigation():
                page.keyboard.press("Enter")

        page.goto(f"{marked.teacher}/work/hw1/review#next")
        expect(current).to_contain_text("0.2 or 0.3")
        type_and_enter("")  # confirms the 0, and goes on to the next part
        expect(current).to_contain_text("Small K overfits.")
        type_and_enter("")  # passes it over
        expect(current).to_contain_text("2 students gave this same answer")
        type_and_enter("0\tSee the notes")
        expect(current).to_contain_text("Use held-out data.")
        assert page.locator("datalist option").get_attribute("value") == "See the notes"
        type_and_enter("3")
        page.goto(f"{assistant}/work/hw1/review#next")
        expect(current).to_contain_text("Small K overfits.")
        type_and_enter("ac")  # ticks two of the rubric's three points
        expect(page.locator("main")).to_contain_text("Nothing needs you")
        hand_in.set_released(marked.homework.assignment, True)
        page.set_viewport_size({"width": 360, "height": 700})
        page.goto(f"{marked.links['n1']}/work/hw1")
        page.get_by_text("Query a mark").click()
        page.get_by_label("Part").select_option("2c")
        page.get_by_label("Why should it").fill("I <b>did</b> say why.")
        page.get_by_role("button", name="Send the query").click()
        expect(page.locator("#queries")).to_contain_text("It has been sent")
        page.goto(f"{assistant}/work/hw1/review#next")
        expect(current).to_contain_text("I <b>did</b> say why.")
        assert page.evaluate("document.documentElement.scrollWidth <= 360")
        type_and_enter("2.5\t\tSo you did.\t")
    assert not faults
    assert marks_of(marked, "2c") == {"n1": 2.5, "n2": 0, "n3": 0, "x4": 3}
    assert "So you did." in said(marked.page(link=marked.links["n1"]))
    assert "Your query has a reply" in said(marked.client.get(marked.links["n1"]))
    history = said(marked.page("/history"))
    assert "2027-03-17 02:30 Tara n1 2c Mark: 2 → 2.5 The student queried the mark." in history
    assert "The teacher n2 n3 2c Mark: – → 0" in history


def test_two_people_never_overwrite_each_other_and_a_mark_can_be_undone(marked):
    marked.hand_in("n1", q2c="Same")
    marked.hand_in("n2", q2c="Same")
    tara = marked.appoint("Tara")
    form = {"answer": first_answer(marked.page("/review", tara)), "comment": ""}
    marked.homework.run("override", "n1", "2c", 3, "--why", "Seen in class")
    late = decide(marked, form | {"mark": "1"}, tara)
    assert late.status_code == 400 and "has changed" in said(late)
    assert marks_of(marked, "2c") == {"n1": 3, "n2": 1}
    taras, _ = buttons(marked.page("/review"), "unmark")
    decide(marked, {"do": taras})
    assert marks_of(marked, "2c") == {"n1": 3, "n2": None}
    assert "were not undone" in said(decide(marked, {"do": taras}))
    marked.withdraw("Tara")
    assert re.search("taken back.* Tara n2 2c .* Seen in class", said(marked.page("/history")))


def test_late_work_says_how_late_and_one_ruling_on_many_is_undone_at_once(marked, clock, monkeypatch):
    clock.set(AFTER)
    for id in ("n1", "n2", "n3"):
        marked.hand_in(id)
    page = marked.page("/review")
    assert "Late 3" in said(page) and "n1 Ann · 1 d 2 h late" in said(page)
    decide(marked, {"do": "accept no.1 no.2"})
    page = decide(marked, {"do": "refuse no.3"})
    assert "Late 0" in said(page) and "Cy North Late work refused" in said(marked.page())
    monkeypatch.setattr("tutor.web.teacher.review.MOST_SHOWN", 1)
    page = marked.page("/review")
    assert buttons(page, "undo") == ["undo no.3"]
    earlier = unescape(re.search(r'href="([^"#]*)#undo">Show earlier', page.text)[1])
    assert "Late 2" in said(decide(marked, {"do": buttons(marked.client.get(earlier), "undo")[1]}))


def test_hidden_names_are_nowhere_in_the_words_of_the_list(marked):
    marked.hand_in("n1", q2c="An essay")
    marked.homework.run("close")
    marked.homework.grade(marked.homework.table("Bo.csv", {"id": "n2", "1a": "0.5"}))
    assert "n1 Ann" in said(marked.page("/review")) and "Bo.csv" in said(marked.page("/review"))
    hidden = said(decide(marked, {"do": "names hide"}))
    assert "An essay" in hidden and not re.search(r"\b(n1|n2|Ann|Bo)\b", hidden)


def test_the_class_page_tells_how_far_each_student_is(marked, clock):
    marked.client.get(marked.links["n2"])
    marked.page(link=marked.links["n3"])
    marked.client.post(f"{marked.links['x4']}/work/hw1", data={"1a": "0.5", "do": "save"})
    marked.hand_in("x5", q1a="0.111")
    marked.hand_in("x5")
    states = "Ann North Never opened .* Bo North Has not opened this .* "
    states += "Cy North Opened, nothing .* Has a draft, not"
    assert re.search(states, said(marked.page()))
    shown = {
        "?sort=-name": ["x4", "x5", "n3", "n2", "n1"],
        "?sort=-total&section=South": ["x5", "x4"],
        "?search=ZEY": ["x4"],
        "?progress=never": ["n1"],
    }
    assert {query: rows_of(marked.page(query)) for query in shown} == shown
    assert re.search("replaced by later work 1a 0.111", said(marked.page("/student?id=x5")))
    assert "0.111" in said(marked.page(link=marked.links["x5"]))
    clock.set(AFTER)
    extension = {"do": "extend", "due": "2027-03-20T12:00", "why": "Was ill"}
    marked.client.post(f"{marked.teacher}/work/hw1/student?id=x4", data=extension)
    marked.hand_in("x4")
    assert marked.homework.standing("x4") == (10, 0, 0) and "Was ill" in said(marked.page("/history"))


def test_releasing_warns_of_what_is_unmarked(marked):
    marked.hand_in("n1", q2c="An essay")
    switch = f"{marked.teacher}/work/hw1/switch"
    warning = marked.client.post(switch, data={"do": "release"}, follow_redirects=True)
    assert "nothing has been released. Written 1" in said(warning)
    assert marked.page("/solution", marked.links["n1"]).status_code == 403
    marked.client.post(switch, data={"do": "release", "anyway": "1"})
    assert marked.page("/solution", marked.links["n1"]).status_code == 200


def test_a_query_is_sent_once_and_only_about_a_mark_that_can_be_seen(marked):
    def ask(part, text="Why?"):
        query = f"{marked.links['n1']}/work/hw1/query"
        return said(marked.client.post(query, data={"part": part, "text": text}, follow_redirects=True))

    marked.hand_in("n1")
    assert "not released" in ask("1a")
    marked.homework.run("extend", "x4", "2027-03-20")
    marked.homework.run("release")
    assert all("Choose a part whose mark" in ask(part) for part in ("2b", "9z"))
    assert all("It has been sent" in ask("1a") for _ in range(2))
    assert "still waits" in (again := ask("1a", "A longer text")) and "A longer text" in again
    decide(marked, {"reply 1": "Because."})
    assert "Someone else has dealt" in said(decide(marked, {"reply 1": "No."}))
    assert "Queries 1" in said(decide(marked, {"do": "unreply 1", "replied 1": "Because."}))


def test_a_student_finds_their_sheet_from_any_page(marked):
    link = marked.links["n1"]
    marked.page(link=link)
    for path in ("", "/progress", "/no-such-page", "/work/hw1/query", "/work/hw9"):
        assert re.search(f'href="{link}/work/hw1"[^>]*>My sheet', marked.client.get(link + path).text), path
    marked.term.set("hw2", "opens: 2027-04-01")
    marked.client.set_cookie("work", "hw2")
    assert "hw2" not in marked.client.get(link).text


@pytest.mark.parametrize("is_late_as_well", [False, True])
def test_nothing_that_a_student_sees_depends_on_a_mark_that_is_held_back(marked, clock, is_late_as_well):
    spec = "title: First\ndue: 2027-03-15 23:59\nlate: {penalty: 0.01}\n"
    spec += "problems: [bayes-posterior, knn-explain-k]"
    marked.term.set("hw1", spec)
    marked.hand_in("n1", q2b="", q2c="An essay")
    marked.homework.run("extend", "x4", "2027-03-20")
    clock.set(AFTER)
    if is_late_as_well:
        marked.hand_in("n1", q2b="", q2c="A second essay")
    marked.homework.run("release")

    def seen_with(mark):
        marked.homework.run("override", "n1", "2c", mark)
        return [said(marked.client.get(marked.links["n1"] + path)) for path in ("", "/work/hw1", "/progress")]

    low, high = seen_with(0), seen_with(3)
    assert low == high and "Total: 8 out of 8" in low[1] and "%" not in low[0]
    marked.homework.run(
        "override", "--from", marked.homework.table("t.csv", {"id": "n1", "Q2": 6}), "--replace"
    )
    assert "whole question" not in seen_with(1)[1]
    clock.set("2027-03-21 09:00")
    assert "out of 13" in (after := seen_with(1)[1]) and "whole question" in after


def test_work_is_marked_as_it_arrives_and_an_amendment_keeps_the_other_marks(marked, monkeypatch):
    upkeep = marked.site.folder.upkeep
    monkeypatch.setattr("tutor.web.upkeep.QUIET_SECONDS", 0.05)
    with upkeep.running():
        assert upkeep.is_idle.wait(30)
        marked.client.post(f"{marked.links['n1']}/work/hw1", data=marked.keys["n1"] | {"2c": ""})
        assert upkeep.is_idle.wait(30)
    marked.term.set("hw2")
    loaded = marked.site.served().course.assignments["hw1"]
    assert loaded.memory.last("marks").results[0].total == 10
    monkeypatch.delattr(mark_student, "mark_record")
    marked.client.post(f"{marked.teacher}/work/hw1/switch", data={"do": "close"})
    assert "10 / 13" in said(marked.page())


def test_a_refused_mark_for_identical_answers_names_the_same_student_in_both_its_lines(marked):
    for id in ("n1", "n2"):
        marked.hand_in(id, q2c="Because")
    form = {"answer": first_answer(marked.page("/review")), "comment": ""}
    decide(marked, form | {"mark": "2"})
    refusal = said(decide(marked, form | {"mark": "3"}))
    assert "For n1 2c you typed the mark 3" in refusal and "n2" not in refusal.partition("For n1")[0]


def test_only_the_button_writes_the_marks_files(marked):
    graded = marked.homework.folder / "graded"
    marked.hand_in("n1")
    page = marked.page("?written=1")
    assert not graded.exists()
    action = re.search(r'action="([^"]*)">\s*<button class="secondary">Write the marks', page.text)[1]
    assert "are up to date" in said(marked.client.post(action))
    (graded / "marks.csv").write_text("My own notes", encoding="utf-8")
    assert "marks.csv has been edited" in said(marked.client.post(action))
    assert "are up to date" not in said(marked.client.get(action))
    assert marked.client.post(f"{marked.appoint('Tara')}/work/hw1").status_code == 403


@pytest.mark.parametrize(
    ("language", "sentence"), [("en", "For 2c you typed the mark 3"), ("zh", "您给 2c 填的分数是 3")]
)
def test_a_refused_mark_is_a_whole_sentence_when_names_are_hidden(marked, language, sentence):
    marked.hand_in("n1", q2c="Because")
    decide(marked, {"do": "names hide"})
    form = {"answer": first_answer(marked.page(f"/review?lang={language}")), "comment": ""}
    decide(marked, form | {"mark": "2"})
    refusal = said(decide(marked, form | {"mark": "3"}))
    assert sentence in refusal and "n1" not in refusal


@pytest.mark.parametrize("language", ["en", "zh"])
def test_refusals_give_titles_and_not_folders(marked, language):
    marked.term.run("course", "--title", "Learning")
    marked.term.set("again", "title: Second chance\nreplaces: hw1")
    course = load_course(marked.term.folder)
    with speaking(language):
        with pytest.raises(InputError, match=r"^Second chance "):
            planning.set_aside(course, course.assignments["hw1"])
        for work, title in ((course, "Learning"), (course.assignments["hw1"], "First")):
            with pytest.raises(InputError, match=f"“{title}”") as refusal:
                filled_gradebook(work, None, GradebookRequest())
            assert str(course.folder) not in for_page(refusal.value)


@pytest.fixture
def two_essays(marked, clock):
    """Ann has 10 marks and an essay in time, and another essay a day late, which costs 5%."""
    marked.term.set("hw1", SPEC + "\nlate: {penalty: 0.05}")
    marked.hand_in("n1", q2c="First")
    clock.set("2027-03-16 12:00")
    marked.hand_in("n1", q2c="Second")
    return marked


def removal(marked, part="2c"):
    """Return what Ann's page sends when the mark of this part is removed."""
    answers = map(unescape, re.findall(r'name="answer" value="([^"]*)"', marked.page("/student?id=n1").text))
    answer = next(one for one in answers if f'"{part}"' in one)
    return {"answer": answer, "mark": "", "comment": "", "do": "remove 0"}


@pytest.mark.parametrize(("late_mark", "total", "removed"), [(3, 13 * 0.95, "Second"), (1, 11, "First")])
def test_removing_a_mark_leaves_that_of_the_other_answer(two_essays, late_mark, total, removed):
    homework = two_essays.homework
    for mark in (1, late_mark):
        homework.run("override", "n1", "2c", mark)
    both, form = overridden(homework), removal(two_essays)
    for _ in range(2):  # a double click
        decide(two_essays, form)
        assert overridden(homework) == {typed: mark for typed, mark in both.items() if typed != removed}
    decide(two_essays, {"do": buttons(two_essays.page("/review"), "unmark")[0]})
    assert overridden(homework) == {"First": 1, "Second": late_mark}
    assert homework.grade().total("n1") == pytest.approx(total)


def test_the_pages_follow_a_drop_that_spares_days_of_penalty(marked, clock):
    marked.term.set("hw1", SPEC + "\nlate: {penalty: 0.1}")
    clock.set("2027-03-16 12:00")
    marked.hand_in("n1", q1d="")
    clock.set("2027-03-18 12:00")
    marked.hand_in("n1")
    marked.homework.run("release")
    for words, total in ((["1d"], "8.1 out of 12"), (["1d", "--undo"], "7 out of 13")):
        marked.page()
        marked.homework.run("drop", *words)
        assert total in said(marked.page("/student?id=n1"))
        assert total in said(marked.page(link=marked.links["n1"]))
        assert f" {total.split()[0]} " in said(marked.page())


def overridden(homework):
    with closing(sqlite3.connect(homework.folder / "records.db")) as database:
        return dict(database.execute("SELECT typed, mark FROM overrides"))
