import openpyxl
import pytest

from tests.course.course import course_from_file, course_with_essay, read_table, refusal, write_table
from tutor.course.marks import mark_student, write_graded
from tutor.marking.verdicts import Policy


@pytest.fixture
def marked(course):
    """s01 and s02 have everything right; s03 is absent."""
    keys = course.keys()
    course.grade(course.table("a.csv", *({"id": id, **keys[id]} for id in ("s01", "s02"))))
    return course


def graded(course, name):
    return (course.folder / "graded" / name).read_text(encoding="utf-8")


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


def test_a_dropped_part_leaves_the_total_and_can_come_back(marked):
    marked.run("override", "s01", "1b", 1)
    marked.run("drop", "1b")
    assert "4 out of 4" in graded(marked, "s01.html")
    assert "1b Dropped for everyone" in graded(marked, "s01.html")
    assert [(one["total"], one["out_of"]) for one in marked.grade().students.values()] == [
        (4, 4),
        (4, 4),
        (None, 4),
    ]
    assert "dropped" in refusal("override", marked.folder, "s02", "1b", 1)
    marked.run("drop", "1b", "--undo")
    assert [one["total"] for one in marked.grade().students.values()] == [5, 6, None]


def test_after_closing_new_answers_wait(marked, tmp_path):
    marked.run("close")
    late = marked.table("b.csv", {"id": "s01", "1a": "7"}, {"id": "s03", "1a": marked.keys()["s03"]["1a"]})
    marks = marked.grade(tmp_path / "a.csv", late)
    assert [(one["total"], one["pending"]) for one in marks.students.values()] == [(6, 1), (6, 0), (0, 1)]
    assert "waiting for you: s01, s03" in marks.notices
    assert "Late answers" in graded(marked, "review.html")
    marks = marked.grade("--accept", "s03", "--refuse-late")
    assert [(one["total"], one["pending"]) for one in marks.students.values()] == [(6, 0), (6, 0), (2, 0)]
    assert marked.grade("--accept-late").total("s01") == 6
    assert marked.grade("--accept", "s01").part("s01", "1a")["typed"] == "7"
    marked.run("close", "--reopen")
    assert marked.grade(marked.table("c.csv", {"id": "s02", "1a": "8"})).part("s02", "1a")["typed"] == "8"


def test_the_due_time_goes_by_the_forms_stamp_and_can_be_extended(tmp_path):
    text = "language: en\nproblems: [bayes-posterior]\ndue: {}\n"
    course = course_from_file(tmp_path, text.format("2020-09-14"), "--copies", 3)
    times = {"s01": "2020-09-14 23:59", "s02": "2020-09-15 00:01", "s03": ""}
    marks = course.grade(
        course.table("a.csv", *({"Timestamp": times[id], "id": id, "1a": "7"} for id in times))
    )
    assert [one["pending"] for one in marks.students.values()] == [0, 1, 1]
    course_from_file(tmp_path, text.format("2020-09-16"))
    assert [one["pending"] for one in course.grade().students.values()] == [0, 0, 1]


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


def test_the_gradebook_gets_no_total_that_still_waits(tmp_path):
    course = course_with_essay(tmp_path)
    keys = course.keys()
    course.grade(course.table("a.csv", {"id": "s01", **keys["s01"], "2a": ""}, {"id": "s02", **keys["s02"]}))
    into = write_table(
        tmp_path / "book.csv",
        [["id", "name", "HW1 [Total Pts: 9 Score] |1"], *([id, "N", ""] for id in keys)],
    )
    out = tmp_path / "upload.csv"
    assert "left out: s02" in course.run("gradebook", "--into", into, "--out", out).output
    assert [row["HW1 [Total Pts: 9 Score] |1"] for row in read_table(out)] == ["6", "", ""]
    course.run("gradebook", "--into", into, "--out", out, "--include-pending")
    assert [row["HW1 [Total Pts: 9 Score] |1"] for row in read_table(out)] == ["6", "6", ""]
    out.write_text("edited")
    for taken in (into, out):
        before = taken.read_bytes()
        assert taken.name in refusal("gradebook", course.folder, "--into", into, "--out", taken)
        assert taken.read_bytes() == before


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


def test_a_corrected_program_gives_one_mark_everywhere(marked, monkeypatch):
    for module in (mark_student, write_graded):
        monkeypatch.setattr(module, "PROGRAM_VERSION", "corrected")
    monkeypatch.setattr(Policy, "credit", lambda *_: 0.5)
    marked.run("report")
    assert read_table(marked.folder / "graded" / "marks.csv")[0]["total"] == "3"
    assert "Total: 3 out of 6" in graded(marked, "s01.html")


def test_the_report_says_when_it_was_made_and_whom_it_leaves_out(marked):
    marked.run("close")
    marked.grade(marked.table("b.csv", {"id": "s03", "1a": "9"}))
    marked.run("report")
    page = (marked.folder / "report.html").read_text(encoding="utf-8")
    assert "Made at 20" in page and "all their work waits for you (1): s03" in page
    assert "a.csv" in refusal("report", marked.folder, "--out", marked.folder.parent / "a.csv")
    (own := marked.folder.parent / "notes.md").write_text("mine")
    refusal("report", marked.folder, "--out", own)
    assert own.read_text() == "mine"
