import itertools
import shutil
import sqlite3
from pathlib import Path

import pytest

import tutor as library
from tests.course.course import contents, course_from_file, read_table, refusal, tutor, write_table
from tests.course.term import CLASS, Homework, Term
from tutor.course.course import load_course
from tutor.course.model import Student


def test_a_newcomer_gets_a_sheet_in_every_assignment(term):
    assignments = [term.set("hw1"), term.set("hw2")]
    before = [hw.keys() for hw in assignments]
    said = term.enrol(CLASS | {"s2": "Bob", "s5": "Ed"}).output
    assert "s5 Ed" in said and "Bo → Bob" in said and "Ann" not in said.split("\n", 1)[1]
    for hw, keys in zip(assignments, before, strict=True):
        assert hw.keys().keys() - keys.keys() == {"s5"} and all(hw.keys()[id] == keys[id] for id in keys)
        assert "Bob" in (hw.folder / "sheets" / "s2.html").read_text(encoding="utf-8")


def test_someone_who_leaves_is_in_nothing_until_they_come_back(term):
    hw = term.set("hw")
    hw.hand_in("s4")
    hw.hand_in("s1", "1a")
    hw.run("close")
    hw.grade()
    term.enrol({id: CLASS[id] for id in ("s1", "s2", "s3")})
    marks = hw.grade(hw.table("a.csv", {"id": "s4", "1a": "0.1"}))
    assert "s4" not in str(marks.output) and "s4" not in term.rows() and "s4" not in set(hw.keys())
    assert [row["id"] for row in read_table(hw.folder / "graded" / "marks.csv")] == ["s1", "s2", "s3"]
    assert "Came back" in term.enrol().output
    assert hw.grade("--refuse-late").total("s4") == 6


def test_a_roster_that_drops_over_a_quarter_needs_a_yes(term):
    term.set("hw")
    before = contents(term.folder)
    assert "--yes" in refusal("course", term.folder, "--roster", term.roster({"s1": "Ann", "s2": "Bo"}))
    assert contents(term.folder) == before
    term.enrol({"s1": "Ann", "s2": "Bo"}, "--yes")
    assert list(term.rows()) == ["s1", "s2"]


def test_several_rosters_are_one_class_and_keep_what_a_later_one_leaves_out(tmp_path):
    first = write_table(
        tmp_path / "a.csv", [("学号", "姓名", "班级", "邮箱"), ("007", "王玥", "1班", "w@x.org")]
    )
    second = write_table(tmp_path / "b.csv", [("id", "name", "Section"), ("008", "Bo", "B")])
    tutor("course", tmp_path / "ml", "--roster", first, "--roster", second)
    library.update_course(tmp_path / "ml", {"7": "王玥", "008": ""})
    expected = [Student("007", "王玥", "1班", "w@x.org"), Student("008", "Bo", "B")]
    assert list(load_course(tmp_path / "ml").students.values()) == expected


def test_times_go_by_the_clock_of_the_course_unless_they_were_written_for_another(term, tmp_path):
    lone = course_from_file(tmp_path, "due: 2027-03-15 12:00\ntime_zone: UTC\nproblems: [entropy]")
    moved = Homework(lone.folder.rename(term.folder / "moved"))
    own = term.set("hw", "due: 2027-03-15 12:00")
    term.run("course", "--time-zone", "Asia/Shanghai", "--title", "机器学习")
    assert [hw.assignment.due.isoformat() for hw in (own, moved)] == [
        "2027-03-15T12:00:00+08:00",
        "2027-03-15T20:00:00+08:00",
    ]
    page = (own.folder / "sheets" / "s1.html").read_text(encoding="utf-8")
    assert "12:00 (UTC+08:00)" in page and "机器学习" in page


def test_grade_prints_only_what_has_changed(term):
    hw = term.set("hw")
    hw.hand_in("s1")
    assert "Ann" in hw.run("grade").output
    hw.hand_in("s2")
    said = hw.run("grade").output
    assert "Bo" in said and "Ann" not in said and "Ann" in hw.run("grade", "--all").output


def test_folders_of_the_wrong_kind_are_refused(term):
    hw = term.set("hw")
    assert "is a course" in refusal("grade", term.folder)
    assert "is a course" in refusal("generate", "entropy", "--out", term.folder)
    assert "is an assignment" in refusal("course", hw.folder)
    assert "--roster" in refusal("generate", "entropy", "--copies", 2, "--out", term.folder / "hw2")
    assert "Mars" in refusal("course", term.folder, "--time-zone", "Mars/Olympus")


class Killed(BaseException):
    pass


def kill_at(step, patch):
    """End the program just before it replaces a file or opens a store for this time."""
    steps = itertools.count()

    def fatal(function):
        def call(*given, **settings):
            if next(steps) >= step:
                raise Killed
            return function(*given, **settings)

        return call

    patch.setattr(Path, "replace", fatal(Path.replace))
    patch.setattr(sqlite3, "connect", fatal(sqlite3.connect))


@pytest.mark.parametrize("command", ["roster", "amend", "extend"])
def test_a_command_that_is_killed_loses_nothing_and_finishes_when_run_again(
    term, clock, tmp_path, monkeypatch, command
):
    hw = term.set("hw", "due: 2027-03-02\nlate: {penalty: 0.5}")
    clock.set("2027-03-03 12:00")
    hw.hand_in("s1", "1a")
    hw.run("override", "s1", "1b", 1)

    def run(copy):
        if command == "roster":
            copy.enrol({"s1": "Anna", "s2": "Bo", "s3": "Cy", "s5": "Ed"})
        elif command == "amend":
            copy.set("hw", "title: New\nproblems: [{id: bayes-posterior, marks: 12}]")
        else:
            tutor("extend", copy.folder / "hw", "s1", "2027-03-04")

    def outcome(copy):
        files = {
            name: data for name, data in contents(copy.folder).items() if name.endswith((".html", ".csv"))
        }
        return files, [row.as_json() for row in copy.rows().values()]

    run(whole := Term(shutil.copytree(term.folder, tmp_path / "whole")))
    for step in itertools.count(0, 3):
        copy = Term(shutil.copytree(term.folder, tmp_path / str(step)))
        try:
            with monkeypatch.context() as patch:
                kill_at(step, patch)
                run(copy)
        except Killed:
            run(copy)
            assert outcome(copy) == outcome(whole), step
        else:
            break
    assert step > 6


def test_a_rosters_notices_give_the_title_of_an_assignment(term):
    hw = term.set("hw1", "title: Bayes")
    (hw.folder / "sheets" / "s1.html").write_text("My own sheet", encoding="utf-8")
    said = term.enrol(CLASS | {"s1": "Anne"}).output
    assert "Note: Bayes: " in said and "Note: hw1: " not in said


def test_a_student_who_lost_their_zeros_is_known_by_their_name_in_capitals(term):
    term.enrol(CLASS | {"005": "Ed Lee"})
    hw = term.set("hw1")
    hw.hand_in("005")
    hw.run("close")
    term.enrol(CLASS | {"5": "ED LEE"})
    assert term.totals() == dict.fromkeys(CLASS, 0) | {"005": 100}
