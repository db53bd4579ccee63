import pytest

import tutor
from tests.course.course import new_course, read_table, refusal, write_table
from tutor.api.gradebook import gradebook

COLUMN = "Assignment: HW1 (Real)"


@pytest.fixture
def course(tmp_path):
    """Ada has every mark, 6 of 6."""
    rows = [["id", "name", "email"], ["s01", "Ada", "ada@x.org"], ["s02", "Bo", "bo@x.org"]]
    course = new_course(tmp_path, "--roster", write_table(tmp_path / "roster.csv", rows), copies=0)
    course.grade(course.table("answers.csv", {"id": "s01", **course.keys()["s01"]}))
    return course


def test_a_column_with_no_stated_maximum_needs_one(course, tmp_path):
    into, out = course.table("book.csv", {"ID number": "s01", COLUMN: "-"}), tmp_path / "out.csv"
    words = ("--into", into, "--out", out, "--column", "HW1")
    assert "--out-of N" in refusal("gradebook", course.folder, *words) and not out.exists()
    course.run("gradebook", *words, "--out-of", 100)
    assert read_table(out)[0][COLUMN] == "100"
    gradebook(course.folder, into, out, column="HW1", out_of=20)
    assert read_table(out)[0][COLUMN] == "20"


def test_marks_are_placed_by_the_emails_in_the_roster(course, tmp_path):
    rows = (
        {"Email address": email, "Grade": "", "Maximum Grade": "50.00"} for email in ("bo@x.org", "ada@x.org")
    )
    written = gradebook(course.folder, course.table("worksheet.csv", *rows), tmp_path / "out.csv")
    assert [row["Grade"] for row in read_table(written.path)] == ["", "50"]


@pytest.mark.parametrize(
    ("out", "options", "cause"),
    [
        ("out.docx", {}, ".xlsx"),
        ("roster.csv", {}, "the file to copy"),
        ("answers.csv", {}, "was not replaced"),
        ("hw/graded/marks.csv", {}, "was not replaced"),
        ("out.csv", {"out_of": 0}, "above 0"),
        ("out.csv", {"out_of": float("nan")}, "above 0"),
    ],
)
def test_a_bad_request_is_refused(course, tmp_path, out, options, cause):
    with pytest.raises(tutor.InputError, match=cause):
        gradebook(course.folder, tmp_path / "roster.csv", tmp_path / out, **options)
