import pytest

from tests.course.course import course_from_file, new_course, review_page, standing, write_table
from tutor.api.marks import decide
from tutor.course.assignment import load_assignment
from tutor.course.marks.rulings import Rulings


@pytest.fixture
def mistyped(course):
    """s01's right answers, taken in under the id sO1x."""
    table = course.table("a.csv", {"id": "sO1x", **course.keys()["s01"]})
    assert course.grade(table).total("s01") is None
    return table


def test_a_row_with_an_unknown_id_outlives_its_file(course, mistyped):
    mistyped.unlink()
    assert "sO1x" in course.grade().notices
    assert all(shown in review_page(course) for shown in ("sO1x", course.keys()["s01"]["1b"]))
    marks = course.grade("--match", "sO1x=s01")
    assert marks.total("s01") == 6
    assert "sO1x" not in marks.notices + review_page(course)


def test_it_is_not_made_late_by_being_matched_late(course, mistyped):
    course.run("close")
    marks = course.grade(mistyped, "--match", "sO1x=s01")
    assert (marks.total("s01"), marks.students["s01"]["pending"]) == (6, 0)
    assert "more than once" not in marks.notices


def test_one_that_came_late_stays_late(course):
    course.run("close")
    course.grade(course.table("a.csv", {"id": "zz", "1a": "0.1"}))
    course.run("close", "--reopen")
    assert course.grade("--match", "zz=s02").students["s02"]["pending"] == 1


def test_a_match_serves_for_later_exports(course, mistyped):
    course.grade("--match", "sO1x=s01")
    assert "sO1x" not in course.grade(mistyped).notices
    assert course.grade(course.table("b.csv", {"id": "sO1x", "1a": "7"})).part("s01", "1a")["typed"] == "7"


def test_a_match_lapses_when_a_newcomer_has_that_id(course, mistyped, tmp_path):
    course.grade("--match", "sO1x=s01")
    new_course(tmp_path, "--roster", write_table(tmp_path / "r.csv", [["id"], ["sO1x"]]), copies=0)
    marks = course.grade(course.table("b.csv", {"id": "sO1x", "1a": "7"}))
    assert (marks.total("s01"), marks.part("sO1x", "1a")["typed"]) == (6, "7")


def test_correcting_the_table_settles_it_too(course, mistyped):
    marks = course.grade(course.table(mistyped.name, {"id": "s01", **course.keys()["s01"]}))
    assert marks.total("s01") == 6
    assert "sO1x" not in marks.notices


def test_a_row_with_no_id_is_kept(course):
    course.grade(course.table("a.csv", {"id": "", "1a": "0.98765"}))
    assert "0.98765" in review_page(course)


def test_a_match_that_fits_no_row_says_so(course):
    assert "nothing was matched for them: zz" in course.grade("--match", "zz=s01").notices


def test_a_page_that_names_a_student_with_no_waiting_work_changes_nothing(course):
    rulings = Rulings(accept=["s01"], only_waiting=True)
    _, (notice,) = decide(load_assignment(course.folder), [], rulings)
    assert notice.key == "classroom.notices.nothing-waits"


def test_a_ruling_says_whom_it_touched(course):
    course.run("close")
    course.grade(course.table("a.csv", {"id": "s01", "1a": "1"}, {"id": "s02", "1a": "1"}))
    notices = course.grade("--refuse", "s02", "--accept", "s03", "--accept-late").notices
    assert all(said in notices for said in ("now count: s01.", "set aside: s02.", "these students: s03."))


def test_a_wrong_match_can_be_put_right(course):
    table = course.table("a.csv", {"id": "zz", "1a": "9"})
    course.grade(table, "--match", "zz=s01")
    assert standing(course.grade(table, "--match", "zz=s02")) == [(None, 0), (0, 0), (None, 0)]
    assert not (course.folder / "graded" / "s01.html").exists()


def test_a_match_and_a_date_order_can_be_taken_back(course):
    rows = [
        {"Timestamp": time, "id": "zz", "1a": typed}
        for time, typed in (("02/03/2020 9:00", "8"), ("03/02/2020 9:00", "9"))
    ]
    table = course.table("a.csv", *rows)
    course.grade(table, "--match", "zz=s01")
    course.grade("--undo", "s01")
    assert len(course.grade(table).output["waiting"]) == 2
    course.grade("--match", "zz=s01")
    for order, typed in (("month-first", "9"), ("day-first", "8")):
        assert course.grade(table, "--dates", order).part("s01", "1a")["typed"] == typed
    assert course.grade("--undo", "s01").students["s01"]["pending"] == 1


def test_a_file_that_was_taken_in_by_mistake_can_be_set_aside(marked):
    wrong = marked.table("other.csv", *({"id": id, "1a": "7", "1b": "8"} for id in ("s01", "s03")))
    assert standing(marked.grade(wrong)) == [(2, 0), (6, 0), (0, 0)]
    assert standing(marked.grade("--refuse", wrong)) == [(6, 0), (6, 0), (None, 0)]
    assert standing(marked.grade(wrong)) == [(6, 0), (6, 0), (None, 0)]
    assert standing(marked.grade("--accept", "other.csv")) == [(2, 0), (6, 0), (0, 0)]


def test_only_the_last_file_of_that_name_is_set_aside(marked):
    wrong = marked.table("a.csv", {"id": "s01", "1a": "7", "1b": "8"})
    marked.grade(wrong)
    assert standing(marked.grade("--refuse", wrong)) == [(6, 0), (6, 0), (None, 0)]


def test_a_row_that_replaces_one_that_was_set_aside_counts_in_full(course):
    keys = course.keys()["s01"]
    course.grade(course.table("a.csv", {"id": "s01", **keys, "1a": "7", "1b": "8"}))
    course.grade("--refuse", "no.1")
    assert course.grade(course.table("a.csv", {"id": "s01", **keys})).total("s01") == 6


def test_matched_work_that_was_set_aside_returns_to_the_same_student(term):
    hw = term.set("hw")
    hw.grade(hw.table("a.csv", {"id": "x3", "name": "Bo", **hw.keys()["s3"]}), "--match", "x3=s3")
    hw.grade("--refuse", "a.csv")
    assert standing(hw.grade("--accept", "a.csv")) == [(None, 0), (None, 0), (6, 0), (None, 0)]


def test_joining_two_ids_keeps_an_extension_and_an_excusal(tmp_path):
    spec = "language: en\nseed: 7\ndue: 2020-03-10\nproblems: [bayes-posterior]"
    quiz = course_from_file(tmp_path, spec, "--versions", 2)
    row = {"Timestamp": "2020-03-14 10:00", "id": "x1", "version": "A", **quiz.keys()["A"]}
    quiz.grade(quiz.table("a.csv", row))
    quiz.run("extend", "x1", "2020-03-20")
    quiz.run("excuse", "x1")
    marks = quiz.grade("--match", "x1=s1")
    assert standing(marks) == [(6, 0)] and marks.students["s1"]["excused"]
