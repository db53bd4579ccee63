"""Matching accounts to the roster, the work of those who wait, and fetching the roster."""

import re
from datetime import UTC, datetime, timedelta
from html import unescape

import pytest

from tests.course.term import WRONG
from tests.lti.fake_site import User
from tests.lti.school import hidden
from tests.web.marked_class import said
from tests.web.servers import Forms
from tests.web.test_roles import requests_to
from tutor.api.background.queue import carry_out
from tutor.api.marks import decide
from tutor.course.course import load_course
from tutor.course.marks.rulings import Rulings

WAITS = "still to confirm who you are"


@pytest.fixture(autouse=True)
def quick_jobs(monkeypatch):
    """Change the roster in this process, and at once."""
    monkeypatch.setattr("tutor.api.background.queue.Jobs._queue", lambda _, job: carry_out(job))


def roster(school):
    return {id: one.name for id, one in load_course(school.term.folder).students.items()}


def undo_last(school):
    school.post("/site/accounts", do="undo", key=hidden(school.page("/site/accounts"), "key")[-1])


def test_the_first_match_binds_an_account_for_good(school):
    school.launch("ann")
    school.fake.users["ann"] = User("Bo", "00418", "bo@example.edu")
    assert "Ann Student ID 00417" in said(school.launch("ann"))
    assert "Bo Student ID 00418" in said(school.launch("bo"))
    assert "Whose accounts" not in said(school.page("/term/review"))


def test_a_doubtful_account_waits_in_the_review_list(school):
    school.launch("ann")
    doubts = {
        ("Second", "00417", "ann@example.edu"): "already been matched",
        ("Crossed", "00418", "cy@example.edu"): "do not agree",
        ("Other email", "00418", "own@example.edu"): "do not agree",
        ("Other number", "555", "bo@example.edu"): "do not agree",
        ("Di", "", ""): "Nobody on the roster",
    }
    for about in doubts:
        school.fake.users[about[0]] = User(*about)
        assert WAITS in said(school.launch(about[0]))
    for path in ("/term/review", "/work/hw1/review"):
        listed = said(school.page(path))
        assert all(
            re.search(f"{about[0]} Number: [^.]*(.edu)?[^.]*{why}", listed) for about, why in doubts.items()
        )
    assert "whose they are: 5" in said(school.page("/course"))
    assert WAITS not in said(school.launch("bo"))


def test_a_second_claimant_works_apart_and_never_sees_a_mark(school, keys, monkeypatch):
    monkeypatch.setattr(school.site.limiter, "charge", lambda *_: None)
    school.hand_in(school.launch("ann"), keys["00417"])
    school.fake.users["eve"] = User("Eve", "00417")
    sheet = school.launch("eve")
    assert "Ann" not in sheet.text and f'value="{keys["00417"]["1a"]}"' not in sheet.text
    school.client.post(sheet.request.path + "/draft", data={"1b": "0.4321"})
    assert "Handed in at" in said(school.hand_in(sheet, {"1a": WRONG}))
    assert WRONG not in school.launch("ann").text and school.homework.standing("00417") == (6, 0, 1)
    school.homework.run("release")
    school.send()
    assert not school.fake.scores
    token = sheet.request.path.split("/")[2]
    for endpoint, method, path in requests_to(school.client.application):
        if "{}" in path:
            reply = school.client.open(path.format(token), method=method, follow_redirects=True)
            assert reply.status_code == 404 or endpoint.startswith("unconfirmed."), path
            assert not re.search(r"Correct|6 / 6|Ann\b|" + re.escape(keys["00417"]["1a"]), said(reply)), path
    school.rule("Eve", do="refuse")
    assert "has not let this account" in said(school.launch("eve"))
    assert school.get(sheet.request.path).status_code == 404
    school.send()
    assert school.gradebook() == {"ann": 6}


def test_work_follows_its_account_with_the_time_at_which_it_came(school, keys):
    school.fake.users["bo"].number = "555"
    sheet = school.launch("bo")
    school.hand_in(sheet, {"1a": WRONG})
    school.hand_in(sheet, keys["00418"])
    assert "Whose answers are these? (1)" in said(school.page("/work/hw1/review"))
    school.client.post(sheet.request.path + "/draft", data=keys["00418"] | {"1b": "0.4321"})
    school.homework.run("close")
    school.rule("Bo", student="00418")
    assert school.homework.standing("00418") == (6, 0, 0)
    moved = school.get(sheet.request.path)
    assert moved.request.path.startswith("/s/") and 'value="0.4321"' in moved.text
    assert "Handed in at" in said(school.hand_in(sheet, keys["00418"]))


def test_the_teacher_gives_a_student_to_the_second_claimant(school, keys):
    school.fake.users["eve"] = User("Eve", "00420")
    taken = school.launch("eve").request.path
    school.hand_in(school.launch("di"), keys["00420"])
    assert "already has the account of Eve" in said(school.rule("Di", do="bind", typed="420", displaced=""))
    school.rule("Di", student="00420")
    assert school.get(taken).status_code == 404 and WAITS in said(school.launch("eve"))
    assert WAITS not in said(school.launch("di")) and school.homework.standing("00420") == (6, 0, 0)


def test_an_account_that_is_replaced_gets_the_sheet_back_on_which_it_first_waited(school, keys):
    school.fake.users["eve"] = User("Eve", "00417", "eve@example.edu")
    school.hand_in(school.launch("eve"), {"1a": WRONG})
    school.rule("Eve", student="00417")
    school.hand_in(school.launch("ann"), keys["00417"])
    school.rule("Ann", student="00417")
    sheet = school.launch("eve")
    assert WRONG in sheet.text and keys["00417"]["1a"] not in said(sheet)
    assert "Handed in at" in said(school.hand_in(sheet, {"1b": WRONG}))
    assert school.homework.standing("00417") == (6, 0, 1)


def test_an_undone_match_is_made_again_only_by_the_teacher(school):
    school.launch("ann")
    school.fake.users["eve"] = User("Eve", "00417")
    school.launch("eve")
    undo_last(school)
    assert WAITS in said(school.launch("eve")) and WAITS in said(school.launch("ann"))


def test_answers_that_were_not_taken_outlast_a_switch_of_language(school):
    school.fake.users["cy"] = User("Crossed", "00419", "bo@example.edu")
    sheet = school.launch("cy")
    school.rule("Crossed", student="00419")
    refusal = school.hand_in(sheet, {"1a": "0.4321"}).text
    action = unescape(re.search('formaction="([^"]*lang=zh)"', refusal)[1])
    switched = said(school.client.post(action, data=Forms(refusal).forms[0]["fields"]))
    assert "数据不同" in switched and "0.4321" in switched


def test_answers_to_other_numbers_are_never_marked_against_a_students_own(school, keys):
    school.fake.users["cy"] = User("Crossed", "00419", "bo@example.edu")
    sheet = school.launch("cy")
    school.hand_in(sheet, keys["00418"])
    school.rule("Crossed", student="00419")
    assert school.homework.standing("00418") == (None, 0, 0) and school.homework.standing("00419")[2] == 1
    assert "has other numbers" in said(school.hand_in(sheet, keys["00418"]))
    assert "Handed in" not in said(school.launch("cy"))
    school.homework.run("grade", "--accept-unmatched")
    assert school.homework.standing("00419")[2] == 4
    assert f"the key is {keys['00418']['1a']}, and it earns 2" in said(school.page("/work/hw1/review"))


def test_answers_to_other_numbers_wait_even_if_a_later_ruling_of_the_form_is_refused(school, keys):
    school.fake.users["cy"] = User("Crossed", "00419", "bo@example.edu")
    school.hand_in(school.launch("cy"), keys["00418"])
    rulings = Rulings(matches={"no.1": "00419", "no.99": "00420"})
    _, (refusal,) = decide(school.homework.assignment, [], rulings)
    assert "no.99" in refusal
    assert school.homework.standing("00419")[2] == len(keys["00418"])
    assert f"the key is {keys['00418']['1a']}, and it earns 2" in said(school.page("/work/hw1/review"))


@pytest.mark.parametrize("slip", [{"do": "refuse"}, {"do": "bind", "typed": "00420"}])
def test_undoing_a_wrong_decision_on_an_account_gives_its_work_back(school, keys, slip):
    school.fake.users["bo"].number = "555"
    sheet = school.launch("bo")
    school.hand_in(sheet, keys["00418"])
    school.client.post(sheet.request.path + "/draft", data=keys["00418"] | {"1b": "0.4321"})
    school.rule("Bo", **slip)
    undo_last(school)
    assert school.homework.standing("00418")[2] == 1 and school.homework.standing("00420")[2] == 0
    school.rule("Bo", student="00418")
    assert school.homework.standing("00418") == (6, 0, 0) and 'value="0.4321"' in school.launch("bo").text


def test_an_account_that_is_kept_out_in_one_tab_and_matched_in_another_keeps_its_work(school, keys):
    school.fake.users["bo"].number = "555"
    school.hand_in(school.launch("bo"), keys["00418"])
    (key,) = hidden(school.page("/site/accounts"), "key")
    school.post("/site/accounts", do="refuse", key=key)
    school.post("/site/accounts", student="00418", key=key)
    assert school.homework.standing("00418") == (6, 0, 0)


def test_a_waiting_accounts_answers_that_are_given_to_someone_else_are_marked_by_hand(school, keys):
    school.fake.users["cy"] = User("Crossed", "00419", "bo@example.edu")
    school.hand_in(school.launch("cy"), keys["00418"])
    school.post("/work/hw1/decide", **{"owner no.1": "00419"})
    assert school.homework.standing("00419") == (0, 0, 4)
    school.homework.run("grade", "--match", "no.1=00418")
    assert school.homework.standing("00418") == (6, 0, 0)


def test_answers_that_are_counted_while_their_account_waits_stay_on_its_sheet(school, keys):
    school.fake.users["bo"].number = "555"
    school.hand_in(school.launch("bo"), keys["00418"])
    school.post("/work/hw1/decide", do="accept no.1")
    sheet = school.launch("bo")
    assert f'value="{keys["00418"]["1a"]}"' in sheet.text and "Handed in at" in said(sheet)
    school.hand_in(sheet, keys["00418"] | {"1c": ""})
    assert school.homework.standing("00418") == (6, 0, 1)
    school.rule("Bo", student="00418")
    assert school.homework.standing("00418") == (5, 0, 0)


def test_a_newcomer_keeps_the_sheet_that_they_worked_while_waiting(school):
    school.fake.users |= {"fay": User("Fay", "00500"), "gus": User("Gus", "", "gus@example.edu")}
    school.launch("gus")
    sheet = school.launch("fay")
    school.hand_in(sheet, {"1a": WRONG})
    school.rule("Fay", do="add")
    school.rule("Gus", do="add")
    school.send()
    assert len(roster(school)) == 6 and school.homework.standing("00500") == (0, 0, 0)
    assert said(school.launch("fay")).partition("1.")[2] == said(sheet).partition("1.")[2] != ""
    assert "Gus Student ID gus@example.edu" in said(school.launch("gus"))


def test_accounts_that_differ_only_in_their_emails_are_confirmed_together(school):
    for user in ("ann", "cy"):
        school.fake.users[user].email = f"{user}@home.example"
        school.launch(user)
    form = school.page("/term/review").text.rpartition('<form class="actions"')[2]
    keys, ids = (re.findall(f'name="{name}" value="(\\w+)"', form) for name in ("key", "id"))
    school.post("/site/accounts", do="bind-plain", key=keys, id=ids)
    assert "Student ID 00417" in said(school.launch("ann")) and "Student ID 00419" in said(
        school.launch("cy")
    )


def test_homework_that_is_marked_at_once_gives_no_feedback_to_whoever_waits(school):
    homework = school.term.set("hw2", "feedback: at-once")
    school.add(assignment="hw2")
    school.fake.users["ann"].number = "555"
    page = school.hand_in(school.launch("ann", 1), homework.keys()["00417"])
    assert 'name="check"' not in page.text and "Correct" not in said(page) and "Handed in at" in said(page)


def test_replacing_a_link_or_leaving_stops_the_sites_link_too(school):
    ann, bo = school.launch("ann").request.path, school.launch("bo").request.path
    school.term.run("link", "00417", "--replace")
    assert school.get(ann).status_code == 404 and school.launch("ann").status_code == 200
    school.post("/site/roster", leaves="00418")
    assert school.get(bo).status_code == 404 and "no longer on" in said(school.launch("bo"))


@pytest.mark.parametrize("kind", ["moodle", "canvas"])
def test_the_roster_is_fetched_through_all_its_pages_without_staff(school):
    users = school.fake.users
    users["di"].is_suspended = True
    users |= {f"new{n}": User(f"<i>新生{n}", f"0060{n}", f"n{n}@example.edu") for n in range(3)}
    users |= {
        "ta": User("Ty", "", "ty@example.edu", "non-editing"),
        "hal": User("Hal", "7", role="non-editing"),
    }
    users |= {"twin": User("Twin", "00419", "cy@example.edu"), "nobody": User("Nameless")}
    school.launch("hal")
    found = school.post("/site/members", key=school.key)
    assert "matched to the roster, 2" in said(found) and "whose they are: 2" in said(found)
    assert re.search("Cannot be added .* Nameless .* not students in the site .* 00420 Di", said(found))
    ticked = re.findall(r'name="joins" value="(\w+)" checked', found.text)
    school.post("/site/roster", offered=hidden(found, "offered"), joins=ticked)
    assert list(roster(school)) == ["00417", "00418", "00419", "00420", "00600", "00601", "00602"]
    assert "<i>新生" not in found.text and "<i>新生2 Student ID 00602" in said(school.launch("new2"))
    users["new2"].number = "00999"
    assert (
        "checked"
        not in school.post("/site/members", key=school.key).text.partition("<main>")[2].split("</main>")[0]
    )
    assert WAITS in said(school.launch("twin"))


def test_a_roster_that_cannot_be_fetched_whole_changes_nothing(school, monkeypatch):
    monkeypatch.setattr("tutor.lti.services.MOST_PAGES", 4)
    url = f"{school.fake.url}/services/7/members"
    for fault, words in {"drop": "could not be reached", 500: "answered 500"}.items():
        school.fake.faults["/members"] = fault
        assert words in said(school.post("/site/members", key=school.key))
    school.fake.faults["/members"] = (200, {"members": [{"user_id": 1}]}, {"Link": f"<{url}>; rel=next"})
    assert "does not end" in said(school.post("/site/members", key=school.key))
    assert "Matched or kept out (0)" in said(school.page("/site/accounts"))


def test_late_work_of_an_account_that_waits_is_kept_for_an_extension(school, keys, wait):
    now = datetime.now(UTC)
    school.term.set("hw1", f"title: First\ndue: {now - timedelta(hours=1):%Y-%m-%d %H:%M} +00:00")
    school.fake.users["bo"].number = "555"
    sheet = school.launch("bo")
    school.hand_in(sheet, keys["00418"])
    wait(7200)
    school.hand_in(sheet, keys["00418"] | {"1a": WRONG})
    school.rule("Bo", student="00418")
    school.homework.run("extend", "00418", f"{now + timedelta(hours=1):%Y-%m-%d %H:%M} +00:00")
    assert school.homework.standing("00418") == (6, 0, 1)


def test_a_match_outlasts_the_sites_course_in_which_it_was_made(school, keys):
    school.hand_in(school.launch("ann"), keys["00417"])
    school.post("/site", do="remove", key=school.key)
    school.fake.users["other"] = User("Otto", role="Instructor", course="8")
    school.fake.users["eve"] = User("Eve", "00417", course="8")
    school.fake.users["ann"].course = "8"
    school.fake.activities[0].pop("column")
    school.fake.columns.clear()
    school.launch("other")
    school.confirm()
    second_claimant = said(school.launch("eve"))
    assert WAITS not in said(school.launch("ann"))
    school.homework.run("release")
    school.send()
    assert (WAITS in second_claimant, school.gradebook()) == (True, {"ann": 6})
