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
