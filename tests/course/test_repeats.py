"""What is new in a file, and what it only repeats or puts right."""

import shutil
import sqlite3
from contextlib import closing

from tests.course.course import Course, new_course, refusal
from tests.course.test_intake import zipped
from tests.course.test_lateness import typed_on_paper
from tests.course.test_owners import standing


def test_a_sites_newest_download_counts_and_an_old_one_changes_nothing(course, tmp_path):
    for at, typed in enumerate(["8", "9", "8", "7"]):
        members = {"Ann_1_assignsubmission_file/a.txt": course.line("s01", {"1a": typed}), ".day": str(at)}
        assert course.grade(zipped(tmp_path / f"{at}.zip", members)).part("s01", "1a")["typed"] == typed
    assert course.grade(tmp_path / "1.zip").part("s01", "1a")["typed"] == "7"


def test_the_folders_own_table_is_known_after_a_move(course, tmp_path):
    typed_on_paper(course, C2="8")
    typed_on_paper(course, C2="9")
    moved = Course(shutil.move(course.folder, tmp_path / "moved"))
    assert typed_on_paper(moved, C2="8").part("s01", "1a")["typed"] == "8"


def test_a_resaved_row_is_not_new_and_an_old_cell_in_a_changed_row_waits(course):
    course.grade(course.table("a.csv", {"id": "s01", "1a": "0.90", "1b": "8"}))
    course.grade(course.table("b.csv", {"id": "s01", "1a": course.keys()["s01"]["1a"]}))
    assert standing(course.grade(course.table("c.csv", {"id": "s01", "1a": "0.9", "1b": "8"})))[0] == (2, 0)
    for _ in range(2):
        assert standing(course.grade(course.table("d.csv", {"id": "s01", "1a": "0.9", "1b": "7"})))[0][1] == 1


def test_answers_moved_to_another_row_no_longer_count_for_the_first_student(course):
    keys = course.keys()["s01"]
    typed_on_paper(course, C3=keys["1a"], D3=keys["1b"])
    marks = typed_on_paper(course, C3=None, D3=None, C2=keys["1a"], D2=keys["1b"])
    assert standing(marks)[:2] == [(4, 0), (None, 1)]
    assert standing(course.grade("--refuse-unmatched"))[:2] == [(4, 0), (None, 0)]


def test_one_id_on_two_papers_waits(tmp_path):
    quiz = new_course(tmp_path, "--versions", 2, copies=0)
    marks = quiz.grade(
        quiz.table("a.csv", *({"id": "7", "version": v, **keys} for v, keys in quiz.keys().items()))
    )
    assert (len(marks.output["waiting"]), marks.students) == (2, {})
    assert standing(quiz.grade("--match", "no.1=7", "--match", "no.2=8")) == [(6, 0), (6, 0)]


def test_a_binary_upload_costs_only_itself(course, tmp_path):
    members = {"s01/w.doc": bytes(range(256)) + course.line("s01", {"1a": "9"}).encode() + b"\xff\x81" * 99}
    members["s02/a.txt"] = course.line("s02", course.keys()["s02"])
    marks = course.grade(zipped(tmp_path / "a.zip", members))
    assert marks.students["s01"]["submitted"] and marks.total("s02") == 6


def test_one_corrected_cell_does_not_settle_a_cut_line(course):
    course.grade(course.table("a.csv", {"id": "s01", "line": course.line("s01", {"1a": "9"})[:-20]}))
    assert course.grade(course.table("b.csv", {"id": "s01", "1a": "9"})).students["s01"]["pending"] == 1


def test_a_file_taken_in_again_repairs_what_format_1_guessed(course, tmp_path):
    site = zipped(tmp_path / "site.zip", {"s02/a.txt": course.line("s01", {"1a": "9"})})
    course.grade(site)
    with closing(sqlite3.connect(course.folder / "records.db")) as database, database:
        database.execute(
            "UPDATE submissions SET route = 'unknown', student = 's01', doubt = '', suspects = '[]'"
        )
    assert standing(course.grade())[:2] == [(0, 0), (None, 0)]
    assert standing(course.grade(site))[:2] == [(None, 0), (None, 1)]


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
