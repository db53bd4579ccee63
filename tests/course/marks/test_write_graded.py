import sys

import pytest

import tutor
from tests.course.course import graded, read_table, refusal
from tutor.course.marks import mark_student, write_graded
from tutor.marking.policy import Policy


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


def test_a_corrected_program_gives_one_mark_everywhere(marked, monkeypatch):
    for module in (mark_student, write_graded):
        monkeypatch.setattr(module, "PROGRAM_VERSION", "corrected")
    monkeypatch.setattr(Policy, "credit", lambda *_: 0.5)
    marked.run("report")
    assert read_table(marked.folder / "graded" / "marks.csv")[0]["total"] == "3"
    assert "Total: 3 out of 6" in graded(marked, "s01.html")


def graded_files(marked):
    return {path.name: path.read_bytes() for path in (marked.folder / "graded").iterdir()}


def test_grading_again_marks_only_new_work_and_writes_what_marking_afresh_does(marked, monkeypatch):
    seen, mark_record = [], write_graded.mark_record
    monkeypatch.setattr(write_graded, "mark_record", lambda *a: seen.append(a[1].sheet.id) or mark_record(*a))
    table = marked.folder.parent / "one.csv"
    table.write_text("id,1a\ns03,0.5\n")
    marked.run("grade", table)
    assert seen == ["s03"]
    before = graded_files(marked)
    marked.run("grade", "--afresh")
    assert seen == ["s03", "s01", "s02", "s03"]
    assert graded_files(marked) == before


def test_a_new_weight_marks_nobody_again(term, monkeypatch):
    hw = term.set("hw", "weight: 1")
    hw.hand_in("s1")
    hw.run("grade")
    seen = []
    monkeypatch.setattr(write_graded, "mark_record", lambda *given: seen.append(given))
    assert term.set("hw", "weight: 2").assignment.settings.weight == 2
    hw.run("grade")
    assert not seen


def test_a_newly_asked_format_is_written_for_work_that_was_marked_before(marked):
    marked.run("grade", "--format", "markdown")
    assert "6 out of 6" in graded(marked, "s02.md")


def test_pages_that_an_interrupted_run_wrote_are_not_taken_for_current(marked, monkeypatch):
    before = graded_files(marked)
    with monkeypatch.context() as patch:
        patch.setattr(write_graded, "_remove_old_pages", lambda *_: sys.exit(1))
        with pytest.raises(SystemExit):
            tutor.drop(marked.folder, "1b")
    assert graded_files(marked)["s01.html"] != before["s01.html"]
    tutor.drop(marked.folder, "1b", undo=True)
    assert graded_files(marked) == before
