"""A whole course behind one link for each person."""

import json
import re
import sqlite3
from html import unescape
from queue import Queue
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import tutor as package
from tests.course.course import new_course, read_table, refusal, tutor
from tests.course.term import CLASS, WRONG, Homework, Term
from tests.web.servers import Forms, client_of, in_thread, link_paths, new_site, submit, teacher_path
from tests.web.test_held_back import reasons_in

LATE = "due: 2027-03-15 23:59\nlate: {penalty: 0.1, until: 2027-03-20}"


@pytest.fixture
def term(tmp_path, clock):
    term = Term(tmp_path / "ml")
    term.enrol()
    return term


@pytest.fixture
def site(term, tmp_path):
    return new_site(tmp_path, term.folder)


@pytest.fixture
def links(site, term):
    return link_paths(term.folder)


def said(response):
    """Return the words of a page."""
    main = response.text.partition("<main>")[2].partition("</main>")[0]
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", main)).split())


def test_one_link_leads_to_each_assignment_as_it_opens_and_back(term, client, links, clock):
    assert "Nothing is due" in said(client.get(links["s1"]))
    first = term.set("hw1", "title: First\ndue: 2027-03-15 23:59")
    term.set("hw2", "title: Second\nopens: 2027-03-08")
    home = client.get(links["s1"])
    assert "First Not started Due 2027-03-15 23:59 (UTC+01:00)" in said(home)
    assert "Second" not in home.text and "hw2" not in home.text
    hidden = f"{links['s1']}/work/hw2"
    assert {client.get(hidden + page).status_code for page in ("", "/receipt", "/solution")} == {404}
    assert {client.post(hidden + page).status_code for page in ("", "/draft", "/reading")} == {404}
    (sheet,) = re.findall(r'href="([^"]*/work/[^"]*)"', home.text)
    receipt = submit(client, sheet, first.keys()["s1"])
    assert f'href="{links["s1"]}"' in receipt.text
    assert first.standing("s1") == (6, 0, 0)
    clock.set("2027-03-08 00:00")
    assert re.search("First Handed in .* Second Not started", said(client.get(links["s1"])))
    term.set("hw1", "title: Renamed\ndue: 2027-03-16 12:00")
    assert "Renamed Handed in Due 2027-03-16 12:00" in said(client.get(links["s1"]))


def test_the_roster_is_followed_while_the_server_runs(term, client, links):
    term.set("hw1")
    term.enrol({"s1": "Anna", "s2": "Bo", "s3": "Cy", "s5": "Eve"})
    assert "Anna" in said(client.get(links["s1"]))
    assert {client.get(links["s4"] + page).status_code for page in ("", "/home", "/work/hw1")} == {404}
    rows = read_table(term.folder / "links.csv")
    assert [(*row,) for row in rows] == [("id", "name", "link")] * 4
    assert [row["name"] for row in rows] == ["Anna", "Bo", "Cy", "Eve"]
    assert "Eve" in said(client.get(link_paths(term.folder)["s5"] + "/work/hw1"))
    term.enrol(CLASS | {"s5": "Eve"})
    assert "Di" in said(client.get(links["s4"]))


def test_a_damaged_assignment_does_not_stop_the_others(term, client, links):
    term.set("hw1")
    client.get("/")
    (term.folder / "hw2").mkdir()
    (term.folder / "hw2" / "assignment.json").write_text("{")
    assert "hw1 Not started" in said(client.get(links["s1"]))


def test_a_resit_whose_original_is_gone_holds_back_only_the_total(term, client, links, tmp_path):
    first, resit = term.set("hw1"), term.set("again", "replaces: hw1")
    resit.hand_in("s1")
    package.release(resit.folder)
    first.folder.rename(tmp_path / "away")
    assert re.search("so far – .* again 6 / 6", said(client.get(links["s1"])))


def test_a_folder_that_is_moved_in_keeps_its_links_until_they_are_withdrawn(term, client, links, tmp_path):
    lone = new_course(tmp_path, "--roster", term.roster(CLASS), copies=0)
    old_teacher, old = teacher_path(new_site(tmp_path, lone.folder)), link_paths(lone.folder)
    moved = Homework(lone.folder.rename(term.folder / "old"))
    term.set("hw1")
    assert "Handed in at" in submit(client, old["s1"], moved.keys()["s1"]).text
    assert "old Handed in" in said(client.get(links["s1"])) == said(client.get(old["s1"] + "/home"))
    pages = {"": 200, "/student?id=s1": 200, "/course": 404, "/link?id=s1": 404, "/work/hw1": 404}
    assert {page: client.get(old_teacher + page).status_code for page in pages} == pages
    assert links["s1"] not in client.get(old_teacher + "/student?id=s1").text
    new = urlsplit(term.run("link", "s1", "--replace").output.split()[-1]).path
    assert [client.get(link).status_code for link in (old["s1"], links["s1"], old["s2"])] == [404, 404, 200]
    assert link_paths(term.folder) == links | {"s1": new}
    assert "old Handed in" in said(client.get(new))


def test_the_teachers_button_replaces_a_link_once(term, client, links, teacher):
    (form,) = Forms(client.get(f"{teacher}/link?id=s2").text).forms
    client.post(form["action"], data=form["fields"])
    new = link_paths(term.folder)["s2"]
    assert new in client.post(form["action"], data=form["fields"], follow_redirects=True).text
    assert [client.get(link).status_code for link in (links["s2"], new)] == [404, 200]
    assert package.link(term.folder, "S2") == f"http://127.0.0.1:8000{new}"
    own = urlsplit(package.link(term.folder, replace=True)).path
    assert [client.get(link).status_code for link in (teacher, own, new)] == [404, 200, 200]
    assert "s9" in refusal("link", term.folder, "s9", "--replace")


def test_a_student_sees_their_own_time_and_what_lateness_costs(term, client, links, clock):
    homework = term.set("hw1", LATE)
    term.set("hw2", "weight: 3\ndue: 2027-03-02").hand_in("s1")
    tutor("extend", homework.folder, "s2", "2027-03-29 17:00")
    keys, sheet = homework.keys()["s1"], f"{links['s1']}/work/hw1"
    submit(client, sheet, {"1a": keys["1a"]})
    clock.set("2027-03-17 01:00")
    assert "Handing in now loses 20%" in said(client.get(links["s1"]))
    receipt = said(submit(client, sheet, keys))
    assert all(text in receipt for text in ("Days late: 2", "less 20%", "It came in time", "03-15 23:59"))
    for page in ("", "/work/hw1"):
        extended = said(client.get(links["s2"] + page))
        assert "2027-03-29 17:00 (UTC+02:00)" in extended and "03-15" not in extended
    assert "total" not in said(client.get(links["s1"]))
    package.release(homework.folder)
    home = said(client.get(links["s1"]))
    assert all(text in home for text in ("so far 80%", "4.8 / 6", "1.2 taken off", "hw2 Handed in"))
    package.release(term.folder / "hw2")
    assert "so far 95%" in said(client.get(links["s1"]))


def test_release_passes_an_extension_by_and_holds_back_what_is_shared(term, client, links, clock):
    homework = term.set("hw1", "due: 2027-03-15\nproblems: [knn-vote, choosing-a-method]")
    homework.hand_in("s1")
    tutor("extend", homework.folder, "s2", "2027-03-18")
    clock.set("2027-03-16 09:00")
    package.release(homework.folder)
    own, extended = (f"{links[id]}/work/hw1" for id in ("s1", "s2"))

    def reasons():
        pages = (own, f"{own}/solution", "/problems/knn-vote?seed=5&solution=1")
        return [bool(reasons_in(client.get(page).text)) for page in pages]

    assert reasons() == [False] * 3
    assert "1a Correct" in said(client.get(own)) and "1e Correct" not in said(client.get(own))
    assert "parts with you: 1e, 2a" in said(client.get(f"{own}/solution"))
    assert client.get(f"{extended}/solution").status_code == 403
    assert "Handed in at" in submit(client, extended, {"1a": "2"}).text
    clock.set("2027-03-19 00:00")
    assert reasons() == [True] * 3
    assert client.get(f"{extended}/solution").status_code == 200


def test_the_same_numbers_as_an_extended_students_hold_back_the_question(term, client, links):
    homework = term.set("hw1", "due: 2027-03-15")
    stored = json.loads((path := homework.folder / "assignment.json").read_text(encoding="utf-8"))
    stored["sheets"][1]["variants"] = stored["sheets"][0]["variants"]
    path.write_text(json.dumps(stored))
    tutor("extend", homework.folder, "s2", "2027-03-18")
    package.release(homework.folder)
    for id, is_shown in {"s1": False, "s3": True}.items():
        assert ("Answers" in said(client.get(f"{links[id]}/work/hw1/solution"))) == is_shown


def test_every_unreleased_assignment_keeps_its_secrets(term, client):
    def statuses():
        return [client.get(f"/solve/{method}").status_code for method in ("bayes", "svm", "metrics")]

    first = term.set("hw1")
    term.set("hw2", "opens: 2027-04-01\nproblems: [svm-rbf-kernel]")
    term.set("hw3", "opens: 2027-04-02\nproblems: [{id: svm-rbf-kernel, parts: [a]}]")
    assert statuses() == [403, 403, 200]
    package.release(first.folder)
    assert statuses() == [200, 403, 200]
    # This problem is in no assignment, but shares the statements that hw2 asks and hw3 does not.
    other = client.get("/problems/svm-linear-kernel?seed=4&solution")
    assert other.status_code == 200 and not reasons_in(other.text, "svm-rbf-kernel")


def test_an_exam_shows_only_its_released_marks(term, client, links):
    exam = term.set("mid", "", "--versions", 2)
    exam.grade(exam.table("sat.csv", {"id": "s1", "version": "B", **exam.keys()["B"]}))
    assert "mid" not in said(client.get(links["s1"]))
    assert client.get(f"{links['s1']}/work/mid").status_code == 404
    package.release(exam.folder)
    assert "mid 6 / 6" in said(client.get(links["s1"]))
    assert exam.keys()["B"]["1a"] in said(client.get(f"{links['s1']}/work/mid"))
    assert [client.get(f"{links[id]}/work/mid/solution").status_code for id in ("s1", "s2")] == [200, 404]
    assert "You handed nothing in" in said(client.get(f"{links['s2']}/work/mid"))


def check(client, sheet, part, typed, **others):
    (form,) = Forms(client.get(sheet).text).forms
    fields = form["fields"] | others | {part: typed, "check": part}
    return said(client.post(f"{sheet}/check", data=fields, follow_redirects=True))


def test_checking_counts_tries_and_shows_no_value(term, client, links, tmp_path):
    homework = term.set("hw1", "feedback: at-once\ntries: 2")
    keys, sheet = homework.keys()["s1"], f"{links['s1']}/work/hw1"
    assert re.search("2 of 2 That could not be read", check(client, sheet, "1a", "what?"))
    page = check(client, sheet, "1a", f"1 - {keys['1a']}", **{"1b": "0.5"})
    assert "Tries left: 1 of 2" in page and "The likely mistake" in page and "has not been checked" in page
    assert "1 of 2 You have tried this" in check(client, sheet, "1a", f"1 - {keys['1a']}")
    restarted = client_of(new_site(tmp_path, term.folder))
    page = check(restarted, sheet, "1a", WRONG).replace(f"1 - {keys['1a']}", "their own first try")
    assert "No tries are left" in page and not any(keys[part] in page for part in ("1a", "1b", "1c"))
    assert "This part has ended" in check(client, sheet, "1a", keys["1a"])
    assert "1b Correct (2/2)" in check(client, sheet, "1b", keys["1b"])
    client.post(sheet, data=keys)
    assert homework.standing("s1") == (2, 0, 0)
    assert "Parts checked: 2 of 4" in said(client.get(links["s1"]))
    package.release(homework.folder)
    assert client.post(f"{sheet}/check", data={"check": "1c", "1c": keys["1c"]}).status_code == 409


def test_the_teacher_finds_work_that_came_another_way(term, client, links, teacher):
    homework = term.set("hw1", "feedback: at-once")
    term.set("hw2", "opens: 2027-04-01")
    homework.grade(homework.table("sent.csv", {"id": "s1", **homework.keys()["s1"]}))
    page = client.get(teacher)
    assert re.search("hw2 Not open yet .* 0 of 4 hw1 Open .* 1 of 4 · To review: 1", said(page))
    roster = client.get(f"{teacher}/roster").text
    assert all(link in roster for link in links.values())
    assert "not checked on this page" in said(client.get(f"{links['s1']}/work/hw1"))
    review = client.get(f"{teacher}/work/hw1/review")
    assert "did not come through Check" in review.text
    (form,) = Forms(review.text).forms
    (accept,) = (button for button in form["buttons"] if button.get("do", "").startswith("accept"))
    client.post(form["action"], data=form["fields"] | accept)
    assert homework.standing("s1") == (6, 0, 0)


def test_teach_starts_a_course_and_opens_the_teachers_link(tmp_path, monkeypatch):
    opened = Queue()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("tutor.web.server.serve", lambda _site, _listener, announce: announce())
    printed = tutor("teach", "--port", 0, "--lang", "en").output
    link = opened.get(timeout=30)
    assert link in printed and "Started the course" in printed
    client = client_of(new_site(tmp_path, tmp_path / "course"))
    assert "Welcome to your course" in client.get(urlsplit(link).path).text
    assert "Started" not in tutor("teach", "course", "--port", 0).output


def test_a_phone_checks_parts_in_place_and_follow_through_keeps_up(term, site, links, browser):
    homework = term.set("hw1", "title: First\nfeedback: at-once")
    keys, faults = homework.keys()["s1"], []
    with in_thread(site) as url, browser.new_context(viewport={"width": 360, "height": 700}) as context:
        context.on("weberror", lambda fault: faults.append(fault.error))
        page = context.new_page()
        page.goto(url + links["s1"])
        page.get_by_text("First").click()
        page.evaluate("window.isSamePage = true")

        def tried(part, typed):
            page.fill(f"#answer-{part}", typed)
            page.dblclick(f"#try-{part} button")
            return expect(page.locator(f"#try-{part}"))

        slip = round(float(keys["1a"]) * 1.13, 3)
        tried("1a", str(slip)).to_contain_text("Tries left: 2 of 3")
        tried("1b", f"{float(keys['1a']) * float(keys['1b']) / slip:.3f}").to_contain_text("Follows from")
        tried("1a", keys["1a"]).to_contain_text("Correct")
        expect(page.locator("#try-1b")).to_contain_text("Incorrect")
        expect(page.locator("#answer-1a")).to_be_disabled()
        assert page.evaluate("window.isSamePage && document.documentElement.scrollWidth <= 360")
        page.get_by_role("link", name="My course").click()
        expect(page.locator("main")).to_contain_text("Parts checked: 2 of 4")
    assert not faults and homework.standing("s1") == (2, 0, 0)


OWN_PROBLEM = """
id: own
topic: mine
title: {en: Own, zh: 自编}
solver: formula
draw: {x: {from: 11, to: 97}}
given: {n: 37}
steps:
  square: {formula: n * n}
  product:
    formula: square * x
    mistakes: {added: {formula: square + x, text: {en: It should be <value>., zh: 应为 <value>。}}}
parts: [{ask: square, marks: 1}, {ask: product, marks: 1}]
"""


def test_an_authors_values_are_masked_and_a_key_that_all_share_is_held_back(term, client, links, tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "own.yaml").write_text(OWN_PROBLEM, encoding="utf-8")
    homework = term.set("hw1", "feedback: at-once\nproblems: [own]", "--bank", tmp_path / "own")
    key, sheet = homework.keys()["s1"]["1b"], f"{links['s1']}/work/hw1"
    page = check(client, sheet, "1b", str(37 * 37 + int(float(key)) // (37 * 37)))
    assert "It should be …" in page and key not in page
    tutor("extend", homework.folder, "s2", "2027-03-18")
    package.release(homework.folder)
    assert not any("1369" in said(client.get(sheet + page)) for page in ("", "/solution"))
    tutor("extend", homework.folder, "s2", "--undo")
    assert all("1369" in said(client.get(sheet + page)) for page in ("", "/solution"))


def test_a_hand_in_reads_its_status_once_in_each_request(marked, monkeypatch):
    statements, connect = [], sqlite3.connect

    def traced(*arguments, **settings):
        database = connect(*arguments, **settings)
        database.set_trace_callback(statements.append)
        return database

    monkeypatch.setattr(sqlite3, "connect", traced)
    page = marked.client.post(f"{marked.links['n1']}/work/hw1", data={"1a": "0.5"}, follow_redirects=True)
    assert "Handed in at" in said(page)
    # Each of the two requests reads the roster's state, the link and the status, and then does its own work.
    assert sum(statement.startswith("BEGIN") for statement in statements) == 2 * 4
    marked.homework.run("release")
    assert marked.client.post(f"{marked.links['n1']}/work/hw1", data={"1a": "0.6"}).status_code == 409
