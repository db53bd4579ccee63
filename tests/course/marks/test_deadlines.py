import pytest

from tests.course.course import ESSAY, graded, refusal
from tutor.api.student import hand_in
from tutor.course.marks.mark_student import current_results
from tutor.errors import InputError

LATE = "due: 2027-03-26 23:59\nlate: {penalty: 0.1, until: 2027-03-30}"


@pytest.mark.parametrize(
    ("time", "standing"),
    [
        ("2027-03-26 23:59:58", (6, 0, 0)),
        ("2027-03-27 00:00:01", (5.4, 0.6, 0)),
        ("2027-03-27 23:59:58", (5.4, 0.6, 0)),
        ("2027-03-28 00:00:01", (4.8, 1.2, 0)),
        ("2027-03-29 00:30", (4.2, 1.8, 0)),  # under 48 hours late, but the clocks have gone forward
        ("2027-03-30 23:59:58", (3.6, 2.4, 0)),
        ("2027-03-31 00:00:01", (0, 0, 4)),
    ],
)
def test_each_day_begun_costs_its_share(term, clock, time, standing):
    hw = term.set("hw", LATE)
    clock.set(time)
    hw.hand_in("s1")
    assert hw.standing("s1") == standing


def test_the_better_of_the_work_in_time_and_the_late_work_counts(term, clock):
    hw = term.set("hw", LATE)
    hw.hand_in("s1", "1a", "1b", "1c")
    hw.hand_in("s2", "1a")
    clock.set("2027-03-28 12:00")
    hw.hand_in("s1")
    hw.hand_in("s2")
    assert (hw.standing("s1"), hw.standing("s2")) == ((5, 0, 0), (4.8, 1.2, 0))
    assert "so these count" in graded(hw, "s1.html") and "20% of the 6 marks" in graded(hw, "s2.html")


def test_penalties_follow_the_settings_as_they_stand(term, clock):
    hw = term.set("hw", LATE)
    clock.set("2027-03-28 12:00")
    hw.hand_in("s1")
    hw.grade()
    term.set("hw", LATE.replace("0.1", "60%"))
    assert "Total: 0 out of 6" in graded(hw, "s1.html")
    term.set("hw", "due: 2027-03-26")
    assert hw.standing("s1") == (0, 0, 4)
    term.set("hw", "due: 2027-03-28")
    assert hw.standing("s1") == (6, 0, 0)


def test_only_a_trusted_time_brings_a_penalty(term, clock, tmp_path):
    hw = term.set("hw", LATE)
    clock.set("2027-04-09 12:00")
    keys = hw.keys()
    rows = [("s1", "2027-03-27 10:00"), ("s1", "2027-03-29 10:00")]  # the same answers again cost no more
    form = hw.table("form.csv", *({"id": id, "Timestamp": time, **keys[id]} for id, time in rows))
    (tmp_path / "saved.txt").write_text(hw.line("s2", keys["s2"]))
    hw.grade(form, tmp_path / "saved.txt")
    assert (hw.standing("s1"), hw.standing("s2")) == ((5.4, 0.6, 0), (0, 0, 4))
    hw.grade("--accept-late")
    assert (hw.standing("s1"), hw.standing("s2")) == ((5.4, 0.6, 0), (6, 0, 0))
    hw.grade("--accept", "s1")
    assert hw.standing("s1") == (6, 0, 0)
    hw.grade("--undo", "s1")
    assert hw.standing("s1") == (5.4, 0.6, 0)


def test_both_written_answers_are_marked_if_either_could_count(term, clock, tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "essay.yaml").write_text(ESSAY, encoding="utf-8")
    hw = term.set("hw", f"{LATE}\nbanks: [own]\nproblems: [essay]")
    hw.hand_in("s1", a="First thoughts.")
    clock.set("2027-03-27 12:00")
    hw.hand_in("s1", a="Second thoughts.")
    for typed, mark in (("First thoughts.", 2), ("Second thoughts.", 2)):
        part = hw.grade().part("s1", "1a")
        assert (part["typed"], part["review"]) == (typed, "written")
        hw.run("override", "s1", "1a", mark)
    assert hw.standing("s1") == (2, 0, 0)


def test_an_extension_moves_the_due_time_and_the_last_day(term, clock):
    hw = term.set("hw", LATE)
    assert "2027-04-06 23:59 (UTC+02:00)" in hw.run("extend", "s1", "2027-04-02", "23:59").output
    assert "no more time" in hw.run("extend", "s2", "2027-03-20").output
    clock.set("2027-03-25 12:00")
    hw.hand_in("s2")
    clock.set("2027-04-04 12:00")
    hw.hand_in("s1")
    assert (hw.standing("s1"), hw.standing("s2")) == ((4.8, 1.2, 0), (6, 0, 0))
    hw.run("extend", "s1", "--undo")
    assert hw.standing("s1") == (0, 0, 4)


def test_release_passes_by_a_student_until_their_own_time(term, clock):
    hw = term.set("hw", LATE)
    hw.run("extend", "s1", "2027-04-02")
    clock.set("2027-03-31 12:00")
    assert "s1" in hw.run("release").output
    own, other = hand_in.status(hw.assignment, "s1"), hand_in.status(hw.assignment, "s2")
    assert (own.is_open, own.released, other.released, other.extended) == (True, False, True, ["s1"])
    hw.hand_in("s1", "1a")
    clock.set("2027-04-03 12:00")
    assert hand_in.status(hw.assignment, "s1").released
    hw.hand_in("s1")
    assert hw.standing("s1") == (2, 0, 3)


@pytest.mark.parametrize("giving_time", [("extend", "s1", "2027-04-09"), ("close", "--reopen")])
def test_work_waits_once_its_student_could_see_the_solution(term, giving_time):
    hw = term.set("hw", LATE)
    hw.run("release")
    hw.run(*giving_time)
    assert hw.hand_in("s1").late
    assert "could see the solution" in hw.grade().output["waiting"][0]["reason"]


def test_a_student_is_told_what_became_of_each_hand_in(term, clock):
    hw = term.set("hw", LATE)
    for time, part in (("03-20", "1a"), ("03-21", "1b"), ("03-28", "1c"), ("04-01", "1d")):
        clock.set(f"2027-{time} 12:00")
        hw.hand_in("s1", part)
    told = [(one.is_replaced, one.penalty, one.late) for one in hand_in.work_of(hw.assignment, "s1").receipts]
    assert told == [(True, 0, False), (False, 0, False), (False, 0.2, False), (False, 0, True)]


def test_nothing_is_taken_before_it_opens(term, clock):
    hw = term.set("hw", "opens: 2027-03-08")
    with pytest.raises(InputError, match="2027-03-08 00:00"):
        hw.hand_in("s1")
    clock.set("2027-03-08 00:00")
    assert not hw.hand_in("s1").late


@pytest.mark.parametrize(("words", "cause"), [(("s9", "2027-04-02"), "s9"), (("s1", "Friday"), "Friday")])
def test_a_bad_extension_is_refused(term, words, cause):
    assert cause in refusal("extend", term.set("hw", LATE).folder, *words)


@pytest.mark.parametrize(
    ("due", "until", "extension", "last", "too_late"),
    [
        ("2027-03-10 23:59", "2027-03-11", "2027-03-14", "2027-03-15 23:59:58", "2027-03-16 00:00:01"),
        ("2027-03-10", "2027-03-11 23:59", "2027-03-14 17:00", "2027-03-15 17:00:58", "2027-03-15 17:01:01"),
    ],
)
def test_an_extension_moves_the_last_time_by_whole_minutes(
    term, clock, due, until, extension, last, too_late
):
    hw = term.set("hw", f"due: {due}\nlate: {{penalty: 0.1, until: {until}}}")
    for id, time in (("s1", last), ("s2", too_late)):
        assert last[:16] in hw.run("extend", id, extension).output
        clock.set(time)
        hw.hand_in(id)
    assert (hw.standing("s1"), hw.standing("s2")) == ((5.4, 0.6, 0), (0, 0, 4))


def test_a_new_due_time_is_not_given_together_with_undo(term):
    assert "only one" in term.set("hw", LATE).run("extend", "s1", "2027-04-01", "--undo", status=2).output


def test_late_work_in_a_file_that_was_set_aside_does_not_return_with_an_extension(term, clock):
    hw = term.set("hw", LATE)
    clock.set("2027-03-28 12:00")
    table = hw.table("other.csv", {"Timestamp": "2027-03-27 10:00", "id": "s1", "1a": "7"})
    hw.grade(table, "--refuse", table)
    hw.run("extend", "s1", "2027-04-01")
    assert hw.standing("s1") == (None, 0, 0)


def test_reopening_says_that_it_hides_released_marks(term):
    hw = term.set("hw", LATE)
    assert "hidden again" not in hw.run("close", "--reopen").output
    hw.run("release")
    assert "hidden again" in hw.run("close", "--reopen").output


def test_work_in_time_under_a_mistyped_id_is_not_overtaken_by_penalised_work(term, clock):
    hw = term.set("hw", LATE)
    clock.set("2027-03-29 12:00")
    rows = [("26", "x1", "Ann", "s1"), ("27", "s1", "Ann", "s1")]
    rows += [("27", "x2", "Bo", "s2"), ("27", "s2", "Bo", "s2")]  # equally late, so the first changes nothing
    keys = hw.keys()
    typed = [
        {"Timestamp": f"2027-03-{day} 10:0{at}", "id": id, "name": name, **keys[owner]}
        for at, (day, id, name, owner) in enumerate(rows)
    ]
    hw.grade(hw.table("a.csv", *typed))
    assert [hw.standing(id) for id in ("s1", "s2")] == [(5.4, 0.6, 1), (5.4, 0.6, 0)]
    hw.grade("--accept-unmatched")
    assert hw.standing("s1") == (6, 0, 0)


def test_late_work_on_another_lettered_paper_is_marked_on_that_paper(term, clock):
    quiz = term.set("quiz", LATE, "--versions", 2)
    clock.set("2027-03-29 12:00")
    first = {"Timestamp": "2027-03-26 10:00", "id": "s1", "version": "A", "1a": "0.9873", "1b": "0.9873"}
    second = first | {"Timestamp": "2027-03-27 10:00", "version": "B", "1a": quiz.keys()["B"]["1a"]}
    quiz.grade(quiz.table("a.csv", first))
    assert quiz.grade(quiz.table("b.csv", second)).students["s1"]["version"] == "B"
    assert quiz.standing("s1") == (1.8, 0.2, 0)


@pytest.mark.parametrize("in_time", [[], ["1c"]])
def test_a_later_change_to_a_dropped_part_costs_no_more_days(term, clock, in_time):
    hw = term.set("hw", LATE)
    if in_time:
        hw.hand_in("s1", *in_time)
    clock.set("2027-03-27 12:00")
    hw.hand_in("s1", "1a", "1b", "1c")
    clock.set("2027-03-28 12:00")
    hw.hand_in("s1")
    served = hw.assignment  # it keeps its marks in memory, as a server's does
    for words, total, told in (
        (["grade"], 6 * 0.8, "20% of the 6 marks"),
        (["drop", "1d"], 5 * 0.9, "10% of the 5 marks"),
        (["drop", "1d", "--undo"], 6 * 0.8, "20% of the 6 marks"),
    ):
        hw.run(*words)
        assert told in graded(hw, "s1.html")
        assert ("that were in time" in graded(hw, "s1.html")) == bool(in_time)
        assert hw.grade().total("s1") == current_results(served)[0].total == pytest.approx(total)


def test_a_late_change_to_a_dropped_part_earns_no_follow_through_without_its_penalty(term, clock):
    hw = term.set("hw", LATE)
    keys = hw.keys()["s1"]
    joint = float(keys["1a"]) * float(keys["1b"])  # 1b is this over 1a
    for day, evidence in (("27", "0.9"), ("28", "0.5")):
        clock.set(f"2027-03-{day} 12:00")
        hw.hand_in("s1", a=evidence, b=f"{joint / 0.5:.3f}")
    hw.run("drop", "1a")
    assert hw.standing("s1") == (1.6, 0.4, 0)
