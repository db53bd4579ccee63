"""Sending marks back. The fake site treats each score as Moodle or Canvas does."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from tests.course.term import WRONG
from tests.lti.fake_site import SCOPE, FakeSite, User
from tests.lti.school import hidden
from tests.web.marked_class import said
from tutor.api import marks
from tutor.api.student import hand_in
from tutor.course.marks.overrides import NewMark

BOTH = pytest.mark.parametrize("kind", ["moodle", "canvas"])


@pytest.fixture
def released(school, keys, wait):
    """Ann has 6 and Bo 2. Cy's total waits, and Di has handed nothing in. Nobody has launched."""
    work = school.homework.assignment
    hand_in.hand_in(work, "00417", keys["00417"])
    hand_in.hand_in(work, "00418", {"1a": keys["00418"]["1a"]})
    hand_in.hand_in(work, "00419", {"1a": "no idea, sorry"})
    school.send()
    assert not school.fake.scores and "Nothing is sent" in said(school.outbox())
    hand_in.set_released(work, True)
    return school


def give(school, id, part, mark):
    marks.override(school.homework.assignment, NewMark(id, part, str(mark)))


@BOTH
def test_final_totals_go_back_on_release_and_whenever_they_change(released, wait):
    released.send()
    assert released.gradebook() == {"ann": 6, "bo": 2}
    waiting = {"Cy": "Waiting for you", "Di": "Nothing handed in"}
    assert released.states() == {"Ann": "Arrived", "Bo": "Arrived"} | waiting
    assert "Arrived: 2 of 4" in said(released.page())
    asked = len(released.fake.requests)
    wait(5000)
    released.send()
    assert len(released.fake.requests) == asked
    give(released, "00418", "1b", 1.5)
    give(released, "00419", "1a", 0)
    released.send()
    assert released.gradebook() == {"ann": 6, "bo": 3.5, "cy": 0}
    wait(2)
    marks.set_dropped(released.homework.assignment, ["1a"])
    released.send()
    assert released.gradebook() == {"ann": 6, "bo": 1.5 / 4 * 6, "cy": 0} and released.column.maximum == 6
    assert len(released.fake.scores) == 5


@BOTH
def test_a_mark_is_never_erased_or_sent_while_it_waits(released, wait):
    released.send()
    wait(2)
    released.homework.run("excuse", "00417")
    hand_in.hand_in(released.homework.assignment, "00418", {"1a": WRONG})
    released.send()
    assert released.states().items() >= {"Ann": "Excused", "Bo": "Waiting for you"}.items()
    hand_in.set_released(released.homework.assignment, False)
    give(released, "00420", "1a", 1)
    released.send()
    assert released.gradebook() == {"ann": 6, "bo": 2}
    assert [(one["gradingProgress"], "scoreGiven" in one) for one in released.fake.scores] == [
        ("FullyGraded", True)
    ] * 2


def test_an_extension_holds_back_its_student_and_totals_that_would_give_a_key_away(released):
    shared = released.term.set("hw2", "problems: [{id: bayes-posterior, parts: [a]}, choosing-a-method]")
    shared.hand_in("00417")
    for homework in (released.homework, shared):
        homework.run("extend", "00418", "2099-01-01")
        homework.run("release")
    released.send()
    assert released.gradebook() == {"ann": 6} and released.states()["Bo"] == "Still has time"
    assert "Held back 1" in said(released.page())


def test_two_changes_in_one_second_both_arrive_in_turn(released, wait):
    released.send()
    give(released, "00418", "1b", 1)
    released.send()
    wait(1)
    released.send()
    first, second = (
        datetime.fromisoformat(s["timestamp"]) for s in released.fake.scores if s["userId"] == "bo"
    )
    assert released.gradebook()["bo"] == 3 and (second - first).total_seconds() >= 1


@BOTH
def test_a_score_that_seems_older_than_the_sites_is_tried_again(released, wait):
    released.send()
    wait(2)
    released.column.grades["bo"].time = time.time() + 3
    give(released, "00418", "1b", 1)
    released.send()
    assert released.states()["Bo"] == "Not arrived" and "timestamp" in said(released.outbox())
    wait(6)
    released.send()
    assert released.gradebook()["bo"] == 3 and released.states()["Bo"] == "Arrived"


@BOTH
def test_a_mark_whose_reply_was_lost_is_not_sent_twice_or_taken_for_the_teachers(released, wait):
    released.fake.faults["/scores"] = "lose-reply"
    released.send()
    wait(6)
    released.send()
    released.fake.faults.clear()
    released.restart()
    give(released, "00418", "1b", 1)
    wait(20)
    released.send()
    assert released.gradebook() == {"ann": 6, "bo": 3} and len(released.fake.scores) == 3
    assert released.states()["Ann"] == "Arrived"


def test_after_a_conflict_the_results_say_that_the_mark_is_there(released):
    take = released.fake.take_score
    released.fake.take_score = lambda *score: [take(*score), take(*score)]  # as when a proxy repeats it
    released.send()
    assert released.states()["Ann"] == released.states()["Bo"] == "Arrived"


@BOTH
@pytest.mark.parametrize("is_manual", [False, True])
def test_a_teachers_own_mark_in_the_site_stays(released, wait, is_manual):
    released.column.is_manual = is_manual
    released.fake.mark_by_hand(released.column, "ann", 5)
    released.send()
    released.fake.mark_by_hand(released.column, "bo", 4.5)
    wait(2)
    give(released, "00418", "1b", 1)
    released.send()
    assert released.gradebook() == {"ann": 5, "bo": 4.5} and len(released.fake.scores) == 1
    page = released.outbox()
    assert "another mark (2)" in said(page) and "Bo 3 / 6 4.5 / 6" in said(page)
    wait(2)
    released.outbox(delivery=hidden(page, "delivery")[1])
    released.send()
    is_overridden = released.column.grades["bo"].is_overridden
    assert released.gradebook() == {"ann": 5, "bo": 4.5 if is_overridden else 3}
    assert released.states()["Bo"] == ("The site has another mark" if is_overridden else "Arrived")


def test_a_comment_in_moodle_is_kept(released, wait):
    released.send()
    released.column.grades["bo"].comment = "See me"
    wait(2)
    give(released, "00418", "1b", 1)
    released.send()
    assert (released.column.grades["bo"].mark, released.column.grades["bo"].comment) == (3, "See me")


@pytest.mark.parametrize("kind", ["canvas"])
def test_canvas_is_told_when_work_came_and_loses_no_attempt(released, wait):
    handed_in = time.time()
    wait(9000)
    released.send()
    grade = released.column.grades["ann"]
    assert (
        grade.attempts == 0
        and handed_in - 60 < datetime.fromisoformat(grade.submitted).timestamp() <= handed_in
    )
    released.fake.is_concluded = True
    wait(2)
    give(released, "00417", "1a", 1)
    released.send()
    assert "answered 422: Not a student of an open course" in said(released.outbox())


@BOTH
def test_one_who_is_not_a_student_there_holds_up_nobody(released):
    released.launch("ann")
    del released.fake.users["ann"]
    give(released, "00420", "1a", 1)
    del released.fake.users["di"]
    released.send()
    assert released.gradebook() == {"bo": 2}
    assert released.states().items() >= {"Ann": "Not arrived", "Di": "No account"}.items()


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("drop", "could not be reached"),
        (503, "answered 503"),
        ("hang", "did not answer"),
        ("trickle", "did not answer"),
    ],
)
def test_the_outbox_outlasts_a_site_that_is_down_and_a_restart(released, wait, monkeypatch, fault, words):
    released.post("/site/members", key=released.key)
    released.fake.faults["/lineitems"] = fault
    with monkeypatch.context() as patch:
        patch.setattr("tutor.lti.transport.SECONDS", 0.7 if "did not" in words else 15)
        released.send()
    asked = len(released.fake.requests)
    released.restart()
    released.send()
    assert len(released.fake.requests) == asked and words in said(released.outbox())
    assert released.states()["Ann"] == "Not arrived"
    released.fake.faults.clear()
    wait(6)
    released.send()
    assert released.gradebook() == {"ann": 6, "bo": 2}


def test_pages_are_served_while_the_site_hangs(released, monkeypatch):
    monkeypatch.setattr("tutor.api.lti.sending.PAUSE_SECONDS", 0.01)
    released.fake.faults["/scores"] = "hang"
    with released.site.folder.sender.running():
        end = time.monotonic() + 30
        while not any(path.endswith("/scores") for _, path in released.fake.requests):
            assert time.monotonic() < end
            time.sleep(0.01)
        assert "First: feedback Name Ann" in said(released.launch("ann"))
        assert released.states()["Ann"] == "To be sent"
        released.fake.closing.set()


def test_a_column_is_made_once_and_not_again_after_it_is_deleted(released, wait):
    released.fake.columns.clear()
    released.fake.faults["/scores"] = 500
    released.send()
    released.fake.faults.clear()
    released.restart()
    wait(6)
    released.send()
    assert released.gradebook() == {"ann": 6, "bo": 2} and released.column.label == "First"
    released.fake.columns.clear()
    wait(2)
    give(released, "00418", "1b", 1)
    released.send()
    assert not released.fake.columns and "no longer in the site's gradebook" in said(released.outbox())
    released.outbox(do="check")
    released.send()
    assert released.gradebook() == {"ann": 6, "bo": 3}


def test_an_activity_that_is_added_later_or_by_hand_gets_the_marks(released):
    released.send()
    released.add(assignment="hw1")
    first, second = released.fake.columns.values()
    second.resource, second.maximum = "", 100
    released.launch("teacher", 1)
    released.send()
    assert second.grades["bo"].mark == pytest.approx(100 / 3) and first.grades["bo"].mark == 2


def test_each_course_of_a_site_gets_only_its_own_students(released):
    released.fake.users["other"] = User("Otto", role="Instructor", course="8")
    released.fake.users["bo"].course = "8"
    released.launch("other", None)
    released.confirm()
    released.send()
    assert "Open one of this tool's activities" in said(released.outbox())
    released.fake.activities.append({})
    released.launch("other", 1)
    released.send()
    assert {one.course: list(one.grades) for one in released.fake.columns.values()} == {
        "7": ["ann"],
        "8": ["bo"],
    }


@BOTH
def test_without_leave_to_read_marks_none_is_sent(released):
    released.fake.allowed.remove(SCOPE["result.readonly"])
    released.send()
    assert not released.fake.scores and "does not let this tool read marks" in said(released.outbox())


def test_a_site_that_cannot_fetch_our_keys_is_explained(released):
    released.fake.faults["token.php"] = (404, "<html>Error</html>", {})
    released.send()
    assert "can fetch our public keys" in said(released.outbox())


def test_a_withdrawn_token_is_replaced_and_a_pause_is_kept(released, wait):
    released.send()
    released.fake.tokens.clear()
    released.outbox(do="pause")
    wait(2)
    give(released, "00418", "1b", 1)
    released.send()
    assert released.gradebook()["bo"] == 2
    released.outbox(do="resume")
    released.send()
    assert released.gradebook()["bo"] == 3


def test_nothing_is_sent_to_an_address_that_is_not_the_sites(released):
    with FakeSite() as other:
        column = {"id": f"{other.url}/lineitem", "resourceId": released.column.resource}
        released.fake.faults["/lineitems"] = (200, [column], {})
        released.send()
        assert not other.requests and "not one of the connected site's addresses" in said(released.outbox())


def test_a_mark_that_was_sent_as_the_server_died_is_put_right_if_it_is_taken_back(released, wait):
    released.send()
    wait(2)
    give(released, "00418", "1b", 1)
    store, take, at_death = released.term.folder / "course.db", released.fake.take_score, []
    released.fake.take_score = lambda *score: [take(*score), at_death.append(store.read_bytes())]
    released.send()
    store.write_bytes(at_death[0])
    released.homework.run("override", "00418", "1b", "--remove")
    released.restart()
    wait(2)
    released.send()
    assert released.gradebook()["bo"] == 2


@pytest.mark.parametrize("kind", ["canvas"])
def test_canvas_is_not_told_of_late_work_that_does_not_count(school, keys, wait):
    due = datetime.now(UTC) + timedelta(hours=1)
    homework = school.term.set("hw1", f"due: {due:%Y-%m-%d %H:%M} +00:00\nlate: {{penalty: 0.1}}")
    homework.hand_in("00417")
    homework.hand_in("00418", "1a")
    wait(7200)
    homework.hand_in("00417", "1a")
    homework.hand_in("00418")
    homework.run("release")
    school.send()
    assert school.gradebook() == {"ann": 6, "bo": 5.4}
    is_late = {id: datetime.fromisoformat(one.submitted) > due for id, one in school.column.grades.items()}
    assert is_late == {"ann": False, "bo": True}


@pytest.mark.parametrize("kind", ["canvas"])
def test_canvas_is_told_when_late_work_came_that_was_marked_by_hand(school, keys, wait):
    due = datetime.now(UTC) + timedelta(hours=1)
    homework = school.term.set("hw1", f"due: {due:%Y-%m-%d %H:%M} +00:00")
    wait(7200)
    came = homework.hand_in("00417", "1a").time
    wait(7200)
    homework.run("override", "00417", "1a", 1)
    homework.run("release")
    school.send()
    assert school.gradebook()["ann"] == 1
    assert school.column.grades["ann"].submitted[:16] == came.astimezone(UTC).isoformat()[:16]
