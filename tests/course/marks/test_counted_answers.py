"""Which submission counts, and when it is late."""

import json
import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest

from tests.course.course import course_from_file, graded, refusal, typed_on_paper, zipped

FILE = "language: en\nseed: 1\nproblems: [bayes-posterior]\ndue: 2020-11-30 23:59\ntime_zone: Europe/Berlin\n"


@pytest.fixture
def overdue(tmp_path):
    return course_from_file(tmp_path, FILE, "--copies", 3)


@pytest.mark.parametrize(
    ("heading", "time", "review"),
    [
        ("Timestamp", "2020-11-30 23:59:59", None),
        ("Timestamp", "2020-12-01 00:00:00", "late"),
        ("Zeitstempel", "2020/11/30 11:30:00 PM MEZ", None),
        ("Timestamp", "2020/11/30 11:30:00 PM UTC", "late"),
        ("Timestamp", "01/12/2020 10:05:00", "time"),
        ("Timestamp", "01/11/2020 10:05:00", None),
        ("Timestamp", "the last day", "time"),
        ("Horodateur", "30/11/2020 10:05:00", None),
        ("Marca temporal", "13/12/2020 10:05:00", "late"),
        ("Horodateur", "30 novembre 2020 à 10h05", "time"),
    ],
)
def test_a_row_is_judged_by_its_time(overdue, heading, time, review):
    marks = overdue.grade(overdue.table("a.csv", {heading: time, "id": "s01", "1a": "9"}))
    assert (marks.part("s01", "1a")["review"], marks.students["s01"]["pending"]) == (review, bool(review))


@pytest.mark.parametrize(("order", "review"), [("month-first", None), ("day-first", "late")])
def test_one_step_settles_every_date(overdue, order, review):
    table = overdue.table(
        "a.csv", *({"Timestamp": "01/12/2020 10:05", "id": id, "1a": "9"} for id in ("s01", "s02"))
    )
    assert "day or the month first" in overdue.grade(table).notices
    overdue.grade("--dates", order)
    assert [overdue.grade(table).part(id, "1a")["review"] for id in ("s01", "s02")] == [review] * 2


def test_a_later_export_can_settle_the_dates(overdue):
    first = {"Timestamp": "01/12/2020 10:05", "id": "s01", "1a": "9"}
    overdue.grade(overdue.table("a.csv", first))
    marks = overdue.grade(
        overdue.table("b.csv", first, {"Timestamp": "01/13/2020 10:05", "id": "s02", "1a": "9"})
    )
    assert marks.students["s01"]["pending"] == 0


def test_a_date_that_decides_which_answer_is_the_latest_waits(course):
    rows = [
        {"Timestamp": time, "id": "s01", "1a": typed}
        for time, typed in (("02/03/2020 9:00", "8"), ("03/02/2020 9:00", "9"))
    ]
    assert course.grade(course.table("a.csv", *rows)).students["s01"]["pending"] == 1
    assert course.grade("--dates", "day-first").part("s01", "1a")["typed"] == "8"


def test_the_marks_are_the_same_in_any_zone(tmp_path):
    def run(zone, *words):
        command = [sys.executable, "-m", "tutor", *words]
        return subprocess.check_output(command, cwd=tmp_path, env=os.environ | {"TZ": zone})

    (tmp_path / "hw.yaml").write_text(FILE.partition("time_zone")[0])
    (tmp_path / "a.csv").write_text("Timestamp,id,1a\n2020-11-30 23:30,s01,9\n2020-12-01 00:30,s02,9\n")
    run("Asia/Shanghai", "generate", "hw.yaml", "--copies", "2")
    run("America/Chicago", "generate", "hw.yaml")
    students = json.loads(run("America/Chicago", "grade", "hw", "a.csv", "--json"))["students"]
    assert [one["pending"] for one in students] == [0, 1]
    assert "23:59 (UTC+08:00)" in (tmp_path / "hw" / "sheets" / "s01.html").read_text(encoding="utf-8")


def test_an_unknown_zone_is_refused(tmp_path):
    assert "Mars/Olympus" in refusal("generate", "--time-zone", "Mars/Olympus", "--out", tmp_path / "hw")


def test_what_the_teacher_types_in_is_never_late(overdue):
    keys = overdue.keys()
    assert overdue.grade(overdue.table("a.csv", {"id": "s02", **keys["s02"]})).total("s02") == 6
    overdue.run("close")
    marks = typed_on_paper(overdue, C2=keys["s01"]["1a"])
    assert (marks.total("s01"), marks.students["s01"]["pending"]) == (2, 0)


def test_work_done_before_closing_is_in_time_whenever_it_is_taken_in(course):
    course.run("close")
    times = {"s01": datetime.now(UTC) - timedelta(hours=1), "s02": datetime.now(UTC) + timedelta(seconds=1)}
    marks = course.grade(
        course.table("a.csv", *({"Timestamp": times[id].isoformat(), "id": id, "1a": "9"} for id in times))
    )
    assert [one["pending"] for one in marks.students.values()] == [0, 1, 0]


def test_a_sites_own_time_is_trusted(overdue, tmp_path):
    times = {"s01": "2020-11-30-23-59-30", "s02": "2020-12-01-00-01-00"}
    members = {f"HW_{id}_attempt_{times[id]}_a.txt": overdue.line(id, {"1a": "9"}) for id in times}
    assert [
        one["pending"] for one in overdue.grade(zipped(tmp_path / "a.zip", members)).students.values()
    ] == [0, 1, 0]


def test_a_ruling_is_on_the_work_that_waits_and_can_be_undone(overdue):
    def late(time, answers):
        return overdue.table("a.csv", {"Timestamp": f"2020-12-20 {time}", "id": "s01", **answers})

    overdue.grade(late("10:00", overdue.keys()["s01"]), "--accept", "s01")
    overdue.grade(late("11:00", {"1a": "9"}))
    for _ in range(2):
        assert overdue.grade("--refuse", "s01").total("s01") == 6
    assert "did not accept" in (overdue.folder / "graded" / "s01.html").read_text(encoding="utf-8")
    assert overdue.grade("--undo", "s01").students["s01"]["pending"] == 1


def test_a_new_due_time_reaches_the_sheets_and_the_marks(overdue, tmp_path):
    overdue.grade(
        overdue.table("a.csv", {"Timestamp": "2020-12-20 10:00", "id": "s01", **overdue.keys()["s01"]})
    )
    (overdue.folder / "sheets" / "s02.html").write_text("my own")
    course_from_file(tmp_path, FILE.replace("11-30", "12-30"))
    assert "2020-12-30 23:59" in (overdue.folder / "sheets" / "s01.html").read_text(encoding="utf-8")
    assert (overdue.folder / "sheets" / "s02.html").read_text() == "my own"
    assert "s01,,2,2,1,1,6,6,0" in (overdue.folder / "graded" / "marks.csv").read_text(encoding="utf-8")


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
