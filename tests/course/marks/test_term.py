import pytest

from tests.course.course import read_table
from tests.course.term import CLASS, Term
from tutor.api.marks import changes
from tutor.course.course import load_course
from tutor.course.marks.term import released_row

DUE = "due: 2027-03-10\n"


def test_the_total_is_the_weighted_mean_of_the_shares_that_count(term, clock):
    first = term.set("hw1", DUE)
    second = term.set("hw2", DUE + "weight: 3\nproblems: [{id: bayes-posterior, marks: 60}]")
    still_open = term.set("hw3", "due: 2027-04-10")
    for id in ("s1", "s2", "s3", "s4"):
        first.hand_in(id, "1a")
    second.hand_in("s1", "1a", "1c")
    still_open.hand_in("s1")
    assert set(term.totals().values()) == {None}
    second.run("excuse", "s3")
    second.run("extend", "s4", "2027-03-20")
    clock.set("2027-03-11 12:00")
    third, half = 100 / 3, 50
    assert term.totals() == pytest.approx(
        {"s1": (third + 3 * half) / 4, "s2": third / 4, "s3": third, "s4": third}
    )
    assert term.rows()["s1"].as_json()["assignments"] == {"hw1": 2, "hw2": 30, "hw3": 6}
    second.run("excuse", "s3", "--undo")
    still_open.run("close")
    assert term.totals()["s3"] == pytest.approx(third / 5)


def test_a_resit_counts_once_up_to_its_cap(term, clock):
    first = term.set("hw1", DUE + "weight: 2")
    resit = term.set("again", DUE + "weight: 9\nreplaces: hw1\ncap: 0.6")
    term.set("hw2", DUE).hand_in("s4")
    for id, parts in {"s1": ["1a"], "s2": ["1a"], "s3": ["1a", "1b", "1c"], "s4": ["1c"]}.items():
        first.hand_in(id, *parts)
    clock.set("2027-03-09 12:00")
    resit.hand_in("s1")
    resit.hand_in("s2", "1a", "1c")
    resit.hand_in("s3")
    clock.set("2027-03-11 12:00")
    expected = {"s1": 2 * 60 / 3, "s2": 2 * 50 / 3, "s3": 2 * 500 / 6 / 3, "s4": (2 * 100 / 6 + 100) / 3}
    assert term.totals() == pytest.approx(expected)


def test_work_that_nobody_has_handed_in_waits_but_such_a_resit_does_not(term, clock):
    hw = term.set("hw", DUE)
    term.set("again", DUE + "replaces: hw")
    clock.set("2027-03-11 12:00")
    assert [(row.total, row.pending) for row in term.rows().values()] == [(None, 1)] * 4
    hw.grade(hw.table("a.csv", {"id": "s1", **hw.keys()["s1"]}))
    assert term.totals() == {"s1": 100, "s2": 0, "s3": 0, "s4": 0}


def test_work_that_was_due_before_a_student_joined_waits(term, clock):
    hw = term.set("hw", DUE)
    hw.hand_in("s1")
    term.enrol(CLASS | {"s5": "Ed"})
    clock.set("2027-03-11 12:00")
    term.enrol(CLASS | {"s5": "Ed", "s6": "Flo"})
    assert [(term.rows()[id].total, term.rows()[id].pending) for id in ("s5", "s6")] == [(0, 0), (None, 1)]
    hw.run("extend", "s6", "2027-03-20")
    clock.set("2027-03-21 12:00")
    assert term.totals()["s6"] == 0


def test_a_doubt_holds_back_the_totals_that_it_could_change(term, clock):
    hw = term.set("hw", DUE)
    hw.hand_in("s1")
    hw.hand_in("s2", a="0.2 or 0.3")
    hw.grade(hw.table("a.csv", {"id": "x9", "1a": "0.5"}))
    clock.set("2027-03-11 12:00")
    assert term.totals() == {"s1": 100, "s2": None, "s3": None, "s4": None}
    hw.grade("--refuse-unmatched", "--zero-unreadable")
    assert term.totals() == {"s1": 100, "s2": 0, "s3": 0, "s4": 0}


def test_a_student_sees_a_total_of_released_work_only(term, clock):
    first, second = term.set("hw1", DUE), term.set("hw2", DUE)
    first.hand_in("s1")
    second.hand_in("s1", "1a")
    clock.set("2027-03-11 12:00")
    first.run("release")
    course = load_course(term.folder)
    seen = released_row(course, course.student("S1")).as_json()
    assert (seen["assignments"], seen["total"]) == ({"hw1": 6, "hw2": None}, 100)


def test_lettered_papers_are_matched_against_the_roster(term):
    quiz = term.set("quiz", "", "--versions", 2)
    rows = ({"id": id, "version": "B", **quiz.keys()["B"]} for id in ("S1", "s9"))
    marks = quiz.grade(quiz.table("a.csv", *rows))
    assert list(marks.students) == list(CLASS) and marks.output["waiting"][0]["kind"] == "unmatched"
    quiz.grade("--match", "s9=s2")
    quiz.run("close")
    assert term.totals() == {"s1": 100, "s2": 100, "s3": 0, "s4": 0}


def test_lettered_papers_that_were_sat_before_a_student_joined_or_came_back_wait(term, clock):
    quiz = term.set("quiz", DUE, "--versions", 2)
    quiz.grade(quiz.table("a.csv", {"id": "s1", "version": "A", **quiz.keys()["A"]}))
    term.enrol({"s1": "Ann", "s2": "Bo", "s3": "Cy", "s5": "Ed"})
    clock.set("2027-03-11 12:00")
    term.enrol(CLASS | {"s5": "Ed", "s6": "Flo"})
    assert term.totals() == {"s1": 100, "s2": 0, "s3": 0, "s4": None, "s5": 0, "s6": None}


def test_the_report_gives_a_resit_the_weight_of_its_original(term, tmp_path):
    term.set("hw1", DUE + "weight: 2").hand_in("s1")
    term.set("again", DUE + "weight: 9\nreplaces: hw1")
    term.run("report", "--out", tmp_path / "term.md")
    lines = (tmp_path / "term.md").read_text(encoding="utf-8").splitlines()
    assert [line.split("|")[2].strip() for line in lines if line.startswith("|") and "again" in line] == ["2"]


def test_the_gradebook_names_marks_that_are_in_no_total_yet(term, tmp_path):
    hw = term.set("hw")
    hw.hand_in("s2")
    assert "not in their totals yet: s2." in term.run("gradebook", "--out", tmp_path / "term.csv").output
    hw.run("close")
    assert "still open" not in term.run("gradebook", "--out", tmp_path / "term.csv").output


def test_an_exam_whose_only_file_was_set_aside_is_still_to_be_entered(term, clock):
    exam = term.set("exam", DUE, "--versions", 2)
    clock.set("2027-03-11 12:00")
    exam.grade(exam.table("wrong.csv", {"id": "s1", "version": "A", "1a": "0.5"}))
    exam.grade("--refuse", "wrong.csv")
    assert [(row.total, row.pending) for row in term.rows().values()] == [(None, 1)] * 4


def test_a_new_gradebook_lists_each_sitter_once_where_there_is_no_roster(tmp_path):
    term = Term(tmp_path / "ml")
    term.run("course", "--lang", "en")
    quiz = term.set("quiz", "title: Quiz", "--versions", 2)
    row = {"id": "s1", "version": "A", **quiz.keys()["A"]}
    quiz.grade(quiz.table("a.csv", row, row | {"id": "s2", "1d": "A or B"}))
    for marked, out in ((term, tmp_path / "term.csv"), (quiz, tmp_path / "quiz.csv")):
        marked.run("gradebook", "--out", out, "--include-pending")
        assert [(row["Student ID"], row["Quiz"]) for row in read_table(out)] == [("s1", "6"), ("s2", "5")]


def test_the_gradebook_names_a_resit_that_waits_and_is_in_no_total(term, clock, tmp_path):
    hw, resit = term.set("hw", DUE), term.set("again", DUE + "replaces: hw")
    hw.hand_in("s2")
    hw.run("excuse", "s1")
    resit.hand_in("s1", a="0.2 or 0.3")
    clock.set("2027-03-11 12:00")
    said = term.run("gradebook", "--out", tmp_path / "term.csv").output
    assert "in again still wait for you, and were left out: s1." in said


def test_a_missed_paper_holds_the_total_until_a_roster_says_that_it_was_missed(tmp_path):
    term = Term(tmp_path / "ml")
    term.run("course", "--lang", "en")
    for name, sitters in (("first", ("s1", "s2")), ("second", ("s1",))):
        quiz = term.set(name, f"title: {name}", "--versions", 2)
        quiz.grade(quiz.table("a.csv", *({"id": id, "version": "A", **quiz.keys()["A"]} for id in sitters)))
        quiz.run("close")
    assert term.totals() == {"s1": 100, "s2": None}
    assert "no paper in it under this id: s2" in term.run("gradebook", "--out", tmp_path / "term.csv").output
    (tmp_path / "roster.csv").write_text("id,name\ns1,Ann\ns2,Bo\n")
    term.run("course", "--roster", tmp_path / "roster.csv")
    assert term.totals() == {"s1": 100, "s2": 50}


@pytest.mark.parametrize(("refused", "has_work"), [([], True), (["--refuse", "a.csv"], False)])
def test_the_term_and_the_history_agree_on_whether_there_is_work(term, clock, refused, has_work):
    hw = term.set("hw", DUE)
    hw.grade(hw.table("a.csv", {"id": "s1", "1a": "0.5"}), *refused)
    term.set("hw", DUE + "weight: 2")
    clock.set("2027-03-11 12:00")
    assert (term.totals()["s2"] == 0) == has_work
    assert any(one.student == "" for one in changes(hw.assignment)) == has_work
