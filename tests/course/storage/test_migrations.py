import json
import os
import shutil
import sqlite3
from contextlib import closing
from fractions import Fraction
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.course.course import Course, contents, read_table, tutor
from tests.course.term import Term
from tutor import link
from tutor.api.assistants import assistants_of
from tutor.api.lti.accounts import settled_accounts
from tutor.api.student import hand_in, queries
from tutor.course import assignment
from tutor.course.assignment import load_assignment
from tutor.course.course import load_course
from tutor.course.storage import backups, migrations
from tutor.course.submissions.answer_lines import read_line
from tutor.practice.profiles import profile

SAMPLE = Path(__file__).parents[2] / "samples" / "assignment-v1"


@pytest.fixture
def stored(tmp_path):
    return Course(shutil.copytree(SAMPLE, tmp_path / "hw"))


@pytest.mark.parametrize(("name", "unmatched"), [("assignment-v1", 0), ("assignment-v2", 1)])
def test_an_older_folder_is_marked_as_it_was(name, unmatched, tmp_path):
    marks = Course(shutil.copytree(SAMPLE.with_name(name), tmp_path / "hw")).grade()
    assert [one["kind"] for one in marks.output["waiting"]].count("unmatched") == unmatched
    for row in read_table(SAMPLE / "expected.csv"):
        mark = pytest.approx(float(Fraction(row["mark"]))) if row["mark"] else None
        part = marks.part(row["id"], row["part"])
        assert (part["typed"], part["verdict"], part["mark"]) == (row["typed"], row["verdict"], mark), row
    totals = [(one["total"], one["out_of"], one["pending"]) for one in marks.students.values()]
    assert totals == [(38, 39, 0), (pytest.approx(70 / 3), 39, 2), (2, 39, 1), (None, 39, 0)]
    assert marks.part("001", "3a")["comment"] == "From the paper copy"


@pytest.mark.parametrize("format", [3, 4])
def test_a_backup_of_a_course_opens_whole(format, tmp_path):
    """These samples were made by the programs of those formats, and must never be made again.

    hw1 is worth 6. s1 is right. s2 had 4 in time, and 6 a day late at a penalty of a quarter. s3 is excused.
    s4 earned 2 within an extension, and was given 1. In the quiz, of weight 3, s1 left 1 mark of 6 blank.
    """
    tutor("restore", SAMPLE.with_name(f"course-v{format}.zip"), tmp_path / "ml")
    course = load_course(tmp_path / "ml")
    shares = {"s1": 1 + 3 * 5 / 6, "s2": 4.5 / 6, "s3": 0, "s4": 3 / 6}
    assert Term(course.folder).totals() == pytest.approx({id: 100 * one / 4 for id, one in shares.items()})
    assert [one.text for one in queries.queries_of(course.assignments["hw1"], "s4")] == ["A sample query"]
    assert [one.assistant.name for one in assistants_of(course, "")] == ["A sample assistant"]
    assert [one.student for one in settled_accounts(course)] == ["s1"] * (format >= 4)


def test_the_newest_formats_have_a_sample():
    with ZipFile(SAMPLE.with_name(f"course-v{migrations.FORMAT}.zip")) as backup:
        assert json.loads(backup.read(backups.MANIFEST))["format"] == backups.FORMAT
        assert json.loads(backup.read("course/hw1/assignment.json"))["format"] == assignment.FORMAT
    assert SAMPLE.with_name(f"profile-format-{profile.FORMAT}.json").is_file()


def test_its_sheets_and_its_report_can_be_made_again(stored):
    stored.run("report")
    assert "3 of 4" in (stored.folder / "report.html").read_text(encoding="utf-8")
    tutor("generate", "--out", stored.folder)
    assert "a new sample at (4, 6)" in (stored.folder / "sheets" / "001.md").read_text(encoding="utf-8")


def test_an_answer_line_in_format_1_is_read():
    written = (
        "STUTOR1:eyJhc3NpZ25tZW50IjoieCIsInRpdGxlIjoiIiwiaWQiOiIwMDEiLCJhbnN3ZXJzIjp7IjFhIjoi4oiaMjAifX0."
    )
    line = read_line(written)
    assert (line.id, line.answers) == ("001", {"1a": "√20"})


def test_all_that_format_1_held_survives_the_migration(stored):
    stray = {
        "student": "0O4",
        "answers": {"2a": "0.5"},
        "source": "a.csv, line 9",
        "received": 1.0,
        "stamped": None,
    }
    stray |= {
        "version": "",
        "flagged": {},
        "origin": "x",
        "digest": "y",
        "after_close": False,
        "ruling": "",
        "number": 0,
    }
    with closing(sqlite3.connect(stored.folder / "records.db")) as database, database:
        database.execute("INSERT INTO notes VALUES ('strays', 'x', ?)", (json.dumps(stray),))
        database.execute("INSERT INTO notes VALUES ('matches', 'OO1', '\"001\"')")
        database.execute("INSERT INTO drafts VALUES ('004', '{\"1a\": \"24/\"}')")
        database.execute("INSERT INTO secrets VALUES ('teacher', 'token')")
        database.execute("INSERT INTO secrets VALUES ('student 004', 'own')")
        database.execute("INSERT INTO flags VALUES ('released')")
    assignment = load_assignment(stored.folder)
    status = hand_in.status(assignment)
    assert (status.closed, status.overdue, status.released) == (True, True, True)
    assert link(stored.folder) == "/teacher/token"
    assert link(stored.folder, "004") == "/s/own"
    assert hand_in.work_of(assignment, "004").answers["1a"] == "24/"
    assert stored.grade("--match", "0O4=004").part("004", "2a")["typed"] == "0.5"
    assert "--match" not in stored.grade(stored.table("b.csv", {"id": "OO1", "1a": "3"})).notices


def test_a_folder_that_cannot_be_written_is_read_and_left_as_it_is(stored, monkeypatch):
    monkeypatch.setattr("os.access", lambda path, mode: mode != os.W_OK)
    before = contents(stored.folder)
    assert list(stored.keys()) == ["001", "002", "003", "004"]
    assert contents(stored.folder) == before


def test_it_joins_a_course_by_id_with_its_marks(stored, tmp_path):
    totals = {id: one["total"] for id, one in stored.grade().students.items()}
    term = Term(tmp_path / "term")
    term.enrol({"1": "", "002": "", "003": "", "005": ""})
    moved = Course(stored.folder.rename(term.folder / "hw"))
    assert "004" in term.run("course").output
    marks = moved.grade()
    assert list(marks.students) == ["001", "002", "003", "005"]
    assert all(marks.total(id) == totals[id] for id in ("001", "002", "003"))
    assert term.rows()["1"].total == pytest.approx(100 * 38 / 39)
