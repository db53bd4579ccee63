import shutil

import openpyxl
import pytest

from tests.course.course import (
    course_with_essay,
    graded,
    new_course,
    read_table,
    refusal,
    standing,
    write_table,
)
from tutor.course.marks import write_graded


def edited_marks(course, sheet, cells):
    path = course.folder / "graded" / "marks.xlsx"
    book = openpyxl.load_workbook(path)
    for cell, value in cells.items():
        book[sheet][cell] = value
    book.save(path)
    return path


def test_an_override_survives_regrading_and_every_output_agrees(marked, tmp_path):
    assert "s01 (6 → 4.5)" in marked.run("override", "S01", "1A", "0,5", "--comment", "seen <b>").output
    for files in ([tmp_path / "a.csv"], []):
        assert "4.5 out of 6" in graded(marked, "s01.html")
        assert "seen &lt;b&gt;" in graded(marked, "s01.html")
        assert read_table(marked.folder / "graded" / "marks.csv")[0]["total"] == "4.5"
        marks = marked.grade(*files)
        assert (marks.total("s01"), marks.part("s01", "1a")["comment"]) == (4.5, "seen <b>")
    marked.run("override", "s01", "1a", "--remove")
    assert "6 out of 6" in graded(marked, "s01.html")
    assert "no override" in refusal("override", marked.folder, "s01", "1a", "--remove")


def test_an_override_marks_only_that_student(marked, monkeypatch):
    seen, mark = [], write_graded.mark_record
    monkeypatch.setattr(
        write_graded, "mark_record", lambda *given: seen.append(given[1].sheet.id) or mark(*given)
    )
    marked.run("override", "s02", "1a", 1)
    assert seen == ["s02"]


def test_an_override_of_an_answer_that_has_changed_is_flagged(marked):
    marked.run("override", "s01", "1d", 0.5)
    marks = marked.grade(marked.table("b.csv", {"id": "s01", "1d": "neither"}))
    assert (marks.part("s01", "1d")["mark"], marks.part("s01", "1d")["review"]) == (0, "changed")
    assert "not applied: s01 (1d)" in marks.notices
    assert "has changed since" in graded(marked, "review.html")


def test_work_on_paper_can_be_given_marks(marked):
    marked.run("override", "s03", "1a", 2)
    assert marked.grade().total("s03") == 2
    marked.run("override", "s03", "1a", "--remove")
    assert marked.grade().total("s03") is None
    assert not (marked.folder / "graded" / "s03.html").exists()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("s09 1a 1", "s09"),
        ("s01 7z 1", "7z"),
        ("s01 1a 2.5", "0 to 2"),
        ("s01 1a -1", "0 to 2"),
        ("s01 1a nan", "nan"),
    ],
)
def test_a_bad_override_is_refused(marked, words, cause):
    assert cause in refusal("override", marked.folder, *words.split())
    assert marked.grade().total("s01") == 6


def test_written_answers_are_marked_on_the_review_sheet(tmp_path):
    course = course_with_essay(tmp_path)
    marks = course.grade(
        course.table("a.csv", {"id": "s01", "2a": "=Rare\nclasses"}, {"id": "s02", "2a": "No"})
    )
    assert (marks.part("s01", "2a")["mark"], marks.students["s01"]["pending"]) == (None, 1)
    for shown in ("Why can accuracy mislead?", "may be unbalanced", "Gives an example", "=Rare"):
        assert shown in graded(course, "review.html")
    path = edited_marks(course, "review", {"I2": 2.5, "J2": "Good", "I3": 1})
    saved = path.read_bytes()
    course.grade(course.table("b.csv", {"id": "s02", "2a": "A better answer"}))
    assert "marks-2.xlsx" in course.run("override", "--from", path).output
    marks = course.grade()
    assert (marks.total("s01"), marks.students["s01"]["pending"]) == (2.5, 0)
    assert marks.part("s02", "2a")["review"] == "changed"
    assert path.read_bytes() == saved


def test_changed_cells_of_the_marks_grid_become_overrides_unless_it_is_out_of_date(marked):
    path = edited_marks(marked, "marks", {"C2": 1.5})
    marked.run("override", "s02", "1b", 0)
    assert "skipped: s02" in marked.run("override", "--from", path).output
    marks = marked.grade()
    assert (marks.total("s01"), marks.total("s02")) == (5.5, 4)
    assert [part["overridden"] for part in marks.students["s01"]["parts"]] == [True, False, False, False]


def test_one_bad_row_refuses_the_whole_list(marked, tmp_path):
    rows = [["学号", "小题", "得分", "评语"], ["s01", "1a", "1", "好"], ["s02", "1a", "9", ""]]
    assert "line 3" in refusal("override", marked.folder, "--from", write_table(tmp_path / "o.csv", rows))
    assert marked.grade().total("s01") == 6
    marked.run("override", "--from", write_table(tmp_path / "o.csv", rows[:2]))
    assert marked.grade().part("s01", "1a")["comment"] == "好"


def test_unreadable_answers_wait_until_they_are_confirmed(course):
    marks = course.grade(course.table("a.csv", *({"id": id, "1a": "ΥԼ", "1b": "9"} for id in ("s01", "s02"))))
    assert [one["pending"] for one in marks.students.values()] == [1, 1, 0]
    marks = course.grade("--zero-unreadable")
    assert [(one["total"], one["pending"]) for one in marks.students.values()] == [(0, 0), (0, 0), (None, 0)]


@pytest.mark.parametrize("by_hand", ["0", "--remove"])
def test_a_table_taken_in_again_never_undoes_a_newer_mark(tmp_path, by_hand):
    course = course_with_essay(tmp_path)
    course.grade(course.table("a.csv", {"id": "s01", "2a": "So."}))
    path = edited_marks(course, "review", {"I2": 2.5})
    course.run("override", "--from", path)
    course.run("override", "s01", "2a", by_hand)
    assert "skipped: s01 (2a" in course.run("override", "--from", path).output
    assert course.grade().total("s01") == 0


def test_two_assistants_tables_do_not_overwrite_each_other(marked):
    first = marked.table("first.csv", {"id": "s01", "part": "1a", "mark": 1})
    second = marked.table("second.csv", *({"id": id, "part": "1a", "mark": 0} for id in ("s01", "s02")))
    marked.run("override", "--from", first)
    assert "conflict" in marked.run("override", "--from", second).output
    assert [marked.grade().total(id) for id in ("s01", "s02")] == [5, 4]
    marked.run("override", "--from", marked.table("first.csv", {"id": "s01", "part": "1a", "mark": 1.5}))
    assert marked.grade().total("s01") == 5.5
    marked.run("override", "--from", second, "--replace")
    assert marked.grade().total("s01") == 4


def test_a_name_in_place_of_an_id_gives_every_namesakes_id(tmp_path):
    roster = write_table(tmp_path / "r.csv", [["id", "name"], ["01", "张伟"], ["02", "王玥"], ["03", "张伟"]])
    course = new_course(tmp_path, "--roster", roster, copies=0)
    assert refusal("override", course.folder, "张伟", "1a", "1").endswith("01, 03.")
    assert refusal("key", course.folder, "--student", "王玥").endswith("02.")


def test_an_old_table_of_marks_is_not_applied_to_new_answers(course):
    keys = course.keys()["s01"]
    course.grade(course.table("a.csv", {"id": "s01", "1a": "9", "1b": keys["1b"]}))
    grid = shutil.copy(course.folder / "graded" / "marks.xlsx", course.folder.parent / "grid.xlsx")
    course.grade(course.table("b.csv", {"id": "s01", "1a": keys["1a"], "1b": "9"}))
    assert "skipped: s01" in course.run("override", "--from", grid).output
    course.run("override", "--from", rows := course.table("o.csv", {"id": "s01", "part": "1b", "mark": 0.5}))
    course.grade(course.table("c.csv", {"id": "s01", "1b": f"{keys['1b']}*1"}))
    course.run("override", "--from", rows)
    assert standing(course.grade())[0] == (4, 1)
    assert "holds no students' answers" in refusal("grade", course.folder, grid)


def test_a_total_for_each_question_is_shared_among_its_parts(tmp_path):
    course = course_with_essay(tmp_path)
    course.grade(course.table("a.csv", {"id": "s01", **course.keys()["s01"], "1d": "???"}))
    rows = ({"id": "s01", "Q1": 5.5, "第2题": 1}, {"id": "s02", "Q1": 5, "第2题": 2})
    course.run("override", "--from", course.table("totals.csv", *rows))
    marks = course.grade()
    assert [part["mark"] for part in marks.students["s01"]["parts"]] == [2, 2, 1, 0.5, 1]
    assert (marks.total("s02"), marks.part("s02", "1c")["mark"]) == (7, pytest.approx(5 / 6, abs=1e-5))
    course.run("override", "--from", course.table("list.csv", {"id": "s03", "part": 1, "mark": 6}))
    assert course.grade().total("s03") == 6
    too_much = course.table("bad.csv", {"id": "s03", "Q1": 7})
    assert "Q1 is out of 6" in refusal("override", course.folder, "--from", too_much)


def test_full_marks_typed_as_they_are_printed_give_no_more_than_full_marks(term):
    hw = term.set("hw", "problems: [{id: bayes-posterior, parts: [a], marks: 0.667}]")
    hw.run("override", "s1", "1a", "0.67")
    hw.run("close")
    assert term.totals()["s1"] == 100
