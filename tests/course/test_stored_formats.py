import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from tests.course.course import Course, read_table, tutor
from tutor.course.submissions.answer_lines import read_line

SAMPLE = Path(__file__).parents[1] / "samples" / "assignment-v1"


@pytest.fixture
def stored(tmp_path):
    return Course(shutil.copytree(SAMPLE, tmp_path / "hw"))


def test_a_folder_in_format_1_is_marked_as_it_was(stored):
    marks = stored.grade()
    for row in read_table(SAMPLE / "expected.csv"):
        mark = pytest.approx(float(Fraction(row["mark"]))) if row["mark"] else None
        part = marks.part(row["id"], row["part"])
        assert (part["typed"], part["verdict"], part["mark"]) == (row["typed"], row["verdict"], mark), row
    totals = [(one["total"], one["out_of"], one["pending"]) for one in marks.students.values()]
    assert totals == [(38, 39, 0), (pytest.approx(70 / 3), 39, 1), (2, 39, 1), (None, 39, 0)]
    assert marks.part("001", "3a")["comment"] == "From the paper copy"


def test_its_sheets_and_its_report_can_be_made_again(stored):
    stored.run("report")
    assert "3 of 4" in (stored.folder / "report.html").read_text(encoding="utf-8")
    tutor("generate", "--out", stored.folder)
    assert "a new sample at (4, 6)" in (stored.folder / "sheets" / "001.md").read_text(encoding="utf-8")


def test_an_answer_line_in_format_1_is_read():
    written = (
        "STUTOR1:eyJhc3NpZ25tZW50IjoieCIsInRpdGxlIjoiIiwiaWQiOiIwMDEiLCJhbnN3ZXJzIjp7IjFhIjoi4oiaMjAifX0."
    )
    line = read_line(written, "a.txt")
    assert (line.id, line.answers) == ("001", {"1a": "√20"})
