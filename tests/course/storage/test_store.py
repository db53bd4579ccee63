import json
import shutil
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.course.course import Course, contents, new_course, refusal, tutor
from tutor import link
from tutor.api.marks import grade
from tutor.api.student import hand_in
from tutor.course import folder
from tutor.course.assignment import load_assignment
from tutor.course.marks.mark_student import current_results, mark_student
from tutor.course.storage import store
from tutor.errors import InputError

KILLED_WHILE_WRITING = """
import os, sys
from pathlib import Path
from tutor.course import folder
from tutor.course.storage import store
with folder.sole_writer(Path(sys.argv[1])), store.writing(Path(sys.argv[1])) as held:
    held.remove_override(held.overrides()["s01"][0])
    held.cache("filler", {str(n): "x" * 100_000 for n in range(50)})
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
    tokens = {id: link(course.folder, id) for id in ("s01", "s02")}
    hand_in.set_closed(assignment, True)
    hand_in.set_released(assignment, True)
    again = load_assignment(course.folder)
    assert {id: link(course.folder, id) for id in ("s02", "s01")} == tokens
    assert len(set(tokens.values())) == 2
    status = hand_in.status(again)
    assert (status.closed, status.overdue, status.released) == (True, False, True)


def test_work_that_waited_counts_when_it_is_handed_in_again_after_reopening(course):
    assignment = load_assignment(course.folder)
    hand_in.set_closed(assignment, True)
    assert hand_in.hand_in(assignment, "s01", {"1a": "1"}).late
    hand_in.set_closed(assignment, False)
    assert not hand_in.hand_in(assignment, "s01", {"1a": "1"}).late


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

    big = course.table("b.csv", {"id": "s01", "1a": "8"}, {"id": "s02", "1a": "9" * 100_000})
    with monkeypatch.context() as patch:
        patch.setattr(store.sqlite3, "connect", on_a_full_disk)
        assert "disk is full" in refusal("grade", course.folder, big)
    assert [one["parts"][0]["typed"] for one in course.grade().students.values()] == ["7", "", ""]


@pytest.mark.parametrize("file", ["assignment.json", "records.db"])
def test_a_newer_format_is_refused(course, file):
    path = course.folder / file
    if file == "records.db":
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 99")
    else:
        path.write_text(json.dumps({"format": 99}))
    before = contents(course.folder)
    for words in (["grade"], ["key"], ["close"], ["report"], ["generate", "--copies", 4, "--out"]):
        assert f"{file}: this was made by a newer version" in refusal(*words, course.folder, "--lang", "en")
    assert contents(course.folder) == before


@pytest.mark.parametrize("file", ["assignment.json", "records.db"])
def test_a_damaged_file_is_named(course, file):
    (course.folder / file).write_text("not what it was " * 100)
    assert file in refusal("grade", course.folder)


@pytest.mark.parametrize("damage", ["empty", "missing", "another"])
def test_records_that_are_not_the_assignments_are_refused_and_nothing_is_deleted(course, tmp_path, damage):
    course.grade(course.table("a.csv", {"id": "s01", "1a": "7"}))
    path = course.folder / "records.db"
    path.unlink()
    if damage == "empty":
        path.touch()
    elif damage == "another":
        tutor("generate", "bayes-posterior", "--copies", 3, "--out", tmp_path / "other")
        shutil.copy(tmp_path / "other" / "records.db", path)
    before = contents(course.folder)
    for words in (["generate", "--out"], ["grade"], ["report"]):
        assert "records.db" in refusal(*words, course.folder)
    assert contents(course.folder) == before


@pytest.mark.parametrize("value", ["{cut", "[1]", '{"1a": 5}'])
def test_a_damaged_row_is_named(course, value):
    course.grade(course.table("a.csv", {"id": "s01", "1a": "7"}))
    with closing(sqlite3.connect(course.folder / "records.db")) as database, database:
        database.execute("UPDATE submissions SET answers = ?", (value,))
    assert "rows is damaged" in refusal("grade", course.folder)


def test_a_damaged_variant_is_named(course):
    stored = json.loads((path := course.folder / "assignment.json").read_text(encoding="utf-8"))
    stored["sheets"][1]["variants"][0]["story"] = 99
    path.write_text(json.dumps(stored))
    assert "assignment.json is damaged" in refusal("key", course.folder, "--json")


def test_junk_in_the_lock_stops_nothing(course):
    (course.folder / ".lock").write_text("junk " * 500)
    assert course.grade().total("s01") is None


def test_the_listed_files_are_whole_after_a_kill(course, tmp_path):
    program = (
        "import os, sys; from tutor.course.assignment import load_assignment;"
        "from tutor.api.student.hand_in import hand_in;"
        "hand_in(load_assignment(sys.argv[1]), 's01', {'1a': '0.123'}); os._exit(9)"
    )
    subprocess.run([sys.executable, "-c", program, course.folder])
    (tmp_path / "copy").mkdir()
    for name in ("assignment.json", "records.db"):
        shutil.copy(course.folder / name, tmp_path / "copy")
    assert Course(tmp_path / "copy").grade().part("s01", "1a")["typed"] == "0.123"


def test_drafts_from_two_pages_merge_by_part(course):
    assignment = load_assignment(course.folder)
    shown = hand_in.work_of(assignment, "s01").answers
    hand_in.save_draft(assignment, "s01", shown | {"1a": "laptop", "1b": "laptop"}, shown)
    assert hand_in.save_draft(assignment, "s01", shown | {"1c": "phone"}, shown)["1a"] == "laptop"
    with pytest.raises(hand_in.NewerAnswersError):
        hand_in.hand_in(assignment, "s01", shown | {"1a": "phone"}, shown=shown)
    hand_in.hand_in(assignment, "s01", shown, shown=shown)
    assert [part["typed"] for part in course.grade().students["s01"]["parts"]] == [
        "laptop",
        "laptop",
        "phone",
        "",
    ]
