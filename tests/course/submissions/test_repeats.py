"""What is new in a file, and what it only repeats or puts right."""

import shutil
import sqlite3
from contextlib import closing

from tests.course.course import (
    Course,
    contents,
    held,
    new_course,
    standing,
    typed_on_paper,
    zipped,
)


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


def test_taking_in_a_file_again_changes_nothing(course):
    first = course.table("a.csv", {"id": "s01", "1a": "7"})
    course.grade(first)
    course.grade(course.table("b.csv", {"id": "s01", "1a": "8"}))
    before, files = course.grade().output, contents(course.folder / "graded")
    copy = first.with_name("copy.csv")
    copy.write_bytes(first.read_bytes())
    assert course.grade(first, copy, first).output == before
    assert contents(course.folder / "graded") == files
    assert len(held(course)) == 2


def test_a_growing_table_brings_only_its_changes(course):
    course.grade(course.table("a.csv", {"id": "s01", "1a": "7"}))
    course.grade(course.table("b.csv", {"id": "s01", "1a": "8"}))
    marks = course.grade(course.table("a.csv", {"id": "s01", "1a": "7"}, {"id": "s02", "1a": "1"}))
    assert marks.part("s01", "1a")["typed"] == "8"
    for typed in ("9", "7"):
        assert (
            course.grade(course.table("a.csv", {"id": "s01", "1a": typed})).part("s01", "1a")["typed"]
            == typed
        )


def test_a_row_is_not_new_under_another_file_name(course):
    right = course.keys()["s01"]["1a"]
    course.grade(course.table("form.csv", {"id": "s01", "1a": "0.9"}))
    course.grade(course.table("correction.csv", {"id": "s01", "1a": right}))
    marks = course.grade(course.table("form (1).csv", {"id": "s01", "1a": "0.9"}, {"id": "s02", "1a": "0.9"}))
    assert (marks.total("s01"), marks.total("s02")) == (2, 0)


def test_only_the_cells_that_the_teacher_has_just_typed_change_anything(course, tmp_path):
    keys = course.keys()["s01"]
    typed_on_paper(course, C2="0.9")
    (tmp_path / "a.txt").write_text(course.line("s01", keys | {"1d": "?"}))
    course.grade(tmp_path / "a.txt")
    assert typed_on_paper(course, F2=keys["1d"]).total("s01") == 6


def test_a_row_that_had_no_id_is_not_said_to_have_moved(course):
    answers = {"1a": "0.5", "1b": "0.3"}
    course.grade(course.table("a.csv", {"id": "", "Timestamp": "2020-01-01 10:00", **answers}))
    marks = course.grade(course.table("a.csv", {"id": "s02", "Timestamp": "2020-02-02 10:00", **answers}))
    (waiting,) = marks.output["waiting"]
    assert waiting["students"] == [] and "s02" not in waiting["reason"]


def test_a_corrected_cell_does_not_undo_a_ruling_on_the_paper(tmp_path):
    quiz = new_course(tmp_path, "--versions", 2, copies=0)
    row = {"id": "s1", "version": "A", "1a": quiz.keys()["B"]["1a"], "1b": "0.9873", "1c": "0.9873"}
    quiz.grade(quiz.table("a.csv", row), "--paper", "s1=B")
    marks = quiz.grade(quiz.table("a.csv", row | {"1c": "0.9871"}))
    assert (marks.students["s1"]["version"], standing(marks)) == ("B", [(2, 0)])


def test_a_row_that_completes_one_in_a_refused_file_counts_in_full(course):
    row = {"id": "s01", **course.keys()["s01"]}
    course.grade(course.table("draft.csv", row | {"1d": ""}))
    course.grade("--refuse", "draft.csv")
    assert course.grade(course.table("final.csv", row)).total("s01") == 6


def test_a_row_that_was_set_aside_stays_so_although_its_id_is_in_another_case(course):
    table = course.table("a.csv", {"id": "S01", **course.keys()["s01"]})
    course.grade(table)
    course.grade("--refuse", "no.1")
    assert course.grade(table).total("s01") is None


def test_rows_that_only_repeat_a_refused_file_are_named(course):
    keys = course.keys()
    course.grade(course.table("draft.csv", {"id": "s01", **keys["s01"]}, {"id": "s02", **keys["s01"]}))
    course.grade("--refuse", "draft.csv")
    final = course.table("final.csv", *({"id": id, **keys[id]} for id in ("s01", "s02")))
    assert "so they do not count: s01." in course.grade(final).notices
    assert standing(course.grade("--accept", "s01")) == [(6, 0), (6, 0), (None, 0)]
    assert "do not count" not in course.grade(final).notices
