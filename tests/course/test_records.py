import json
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.course.course import contents, new_course, refusal
from tutor.course import folder, records
from tutor.course.assignment import load_assignment
from tutor.course.marks.grading import grade
from tutor.course.marks.mark_student import current_results, mark_student
from tutor.course.submissions import hand_in
from tutor.errors import InputError

KILLED_WHILE_WRITING = """
import os, sys
from pathlib import Path
from tutor.course import folder, records
with folder.sole_writer(Path(sys.argv[1])), records.writing(Path(sys.argv[1])) as held:
    held.remove_override("s01", "1a")
    held.set_notes("filler", {str(n): "x" * 100_000 for n in range(50)})
    os._exit(9)
"""


def test_every_hand_in_is_kept_while_the_class_is_being_marked(tmp_path):
    assignment = load_assignment(new_course(tmp_path, copies=30).folder)
    with ThreadPoolExecutor(31) as pool:
        marking = pool.submit(lambda: [grade(assignment) for _ in range(2)])
        receipts = list(pool.map(lambda id: hand_in.hand_in(assignment, id, {"1a": id}), assignment.sheets))
        marking.result()
    assert not any(receipt.late for receipt in receipts)
    assert [result.parts[0].typed for result in current_results(assignment)] == list(assignment.sheets)


def test_a_draft_is_not_a_submission_and_a_double_click_is_one(course):
    assignment = load_assignment(course.folder)
    hand_in.save_draft(assignment, "s01", {"1a": "24/", "csrf": "x"})
    work = hand_in.work_of(assignment, "s01")
    assert (work.answers["1a"], work.is_draft, work.receipt) == ("24/", True, None)
    assert course.grade().total("s01") is None
    first, second = (hand_in.hand_in(assignment, "s01", {"1a": "24/31"}) for _ in range(2))
    assert first == second == hand_in.work_of(assignment, "s01").receipt
    assert mark_student(assignment, "s01").result.parts[0].typed == "24/31"
    assert "more than once" not in course.grade().notices
    with pytest.raises(InputError):
        hand_in.hand_in(assignment, "s01", {"1a": " "})


def test_switches_and_tokens_last(course):
    assignment = load_assignment(course.folder)
    tokens = hand_in.tokens(assignment, ["s01", "s02"])
    hand_in.set_closed(assignment, True)
    hand_in.set_released(assignment, True)
    again = load_assignment(course.folder)
    assert hand_in.tokens(again, ["s02", "s01"]) == tokens
    assert len(set(tokens.values())) == 2
    assert hand_in.status(again) == hand_in.Status(closed=True, overdue=False, released=True)
    assert hand_in.hand_in(again, "s01", {"1a": "1"}).late
    hand_in.set_closed(again, False)
    assert not hand_in.hand_in(again, "s01", {"1a": "1"}).late


def test_a_killed_command_leaves_no_lock_and_no_half_change(course):
    course.run("override", "s01", "1a", 1)
    (draft := course.folder / "graded" / ".0123456789ab.tmp").write_text("half")
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, course.folder]).returncode == 9
    assert course.grade().total("s01") == 1
    assert not draft.exists()


def test_two_writers_take_turns(tmp_path):
    order = []

    def second():
        with folder.sole_writer(tmp_path):
            order.append("second")

    with folder.sole_writer(tmp_path):
        (other := threading.Thread(target=second)).start()
        other.join(0.1)
        order.append("first")
    other.join()
    assert order == ["first", "second"]


def test_full_records_refuse_the_file_and_lose_nothing(course, monkeypatch):
    course.grade(course.table("a.csv", {"id": "s01", "1a": "7"}))
    connect = sqlite3.connect

    def on_a_full_disk(*given, **settings):
        database = connect(*given, **settings)
        database.execute("PRAGMA max_page_count = 1")  # no more pages than it has
        return database

    big = course.table("b.csv", {"id": "s01", "1a": "8"}, {"id": "s02", "1a": "9" * 19_000})
    with monkeypatch.context() as patch:
        patch.setattr(records.sqlite3, "connect", on_a_full_disk)
        assert "disk is full" in refusal("grade", course.folder, big)
    assert [one["parts"][0]["typed"] for one in course.grade().students.values()] == ["7", "", ""]


@pytest.mark.parametrize("file", ["assignment.json", "records.db"])
def test_a_newer_format_is_refused(course, file):
    path = course.folder / file
    if file == "records.db":
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 2")
    else:
        path.write_text(json.dumps({"format": 2}))
    before = contents(course.folder)
    for words in (["grade"], ["key"], ["close"], ["report"], ["generate", "--copies", 4, "--out"]):
        assert f"{file}: this was made by a newer version" in refusal(*words, course.folder, "--lang", "en")
    assert contents(course.folder) == before


@pytest.mark.parametrize("file", ["assignment.json", "records.db"])
def test_a_damaged_file_is_named(course, file):
    (course.folder / file).write_text("not what it was " * 100)
    assert file in refusal("grade", course.folder)
