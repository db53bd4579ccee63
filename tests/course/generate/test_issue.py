import errno
import json
import os
import subprocess
import sys

import openpyxl
import pytest

from tests.course.course import (
    Course,
    contents,
    new_course,
    refusal,
    tutor,
    write_table,
)
from tests.tables.files import format_when_typed_in
from tutor import workers
from tutor.course.assignment import load_assignment
from tutor.course.folder import compared_stem, file_stem
from tutor.course.generate import write_files

FEW = """\
id: few
topic: sample
title: Few
question: The number is <n>.
draw: {n: {from: 1, to: 4}}
parts: [{prompt: Explain., written: {model: So., rubric: [Says so]}}]
"""


def roster(place, *ids):
    return write_table(place / "roster.csv", [["id", "name"], *([id, f"Name of {id}"] for id in ids)])


def written(folder):
    return {name: content for name, content in contents(folder).items() if name != "records.db"}


def drawn(folder):
    return {id: sheet.variants for id, sheet in load_assignment(folder).sheets.items()}


@pytest.fixture
def few(tmp_path):
    """The words that set a problem with only four variants."""
    (tmp_path / "bank").mkdir()
    (tmp_path / "bank" / "few.yaml").write_text(FEW)
    return ("generate", "few", "--bank", tmp_path / "bank", "--seed", 1, "--lang", "en")


def test_by_default_there_is_one_sheet_in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "tutor answer assignment" in tutor("generate", "bayes-posterior").output
    tutor("generate", "bayes-posterior")
    first, second = load_assignment("assignment"), load_assignment("assignment-2")
    assert list(first.sheets) == ["s01"]
    assert first.seed != second.seed
    assert int(first.seed) > 2**64
    assert all(first.seed.encode() not in page for page in contents(first.folder / "sheets").values())


def test_the_same_seed_gives_the_same_bytes_whatever_the_process_and_the_roster_order(tmp_path):
    for name, ids in (("1", ["b2", "a10", "a9"]), ("2", ["a9", "a10", "b2"])):
        words = ["bayes-posterior", "knn-vote", "--seed", "7", "--roster", roster(tmp_path, *ids)]
        command = [sys.executable, "-m", "tutor", "generate", *words, "--out", tmp_path / name]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": name}, capture_output=True)
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


def test_newcomers_change_nobody(tmp_path):
    course = new_course(tmp_path, "--roster", roster(tmp_path, "m", "z"), copies=0)
    before, keys = contents(course.folder / "sheets"), course.keys()
    said = tutor("generate", "--out", course.folder, "--roster", roster(tmp_path, "z", "a")).output
    assert "keep their sheets: m" in said
    assert before.items() < contents(course.folder / "sheets").items()
    assert keys.items() < course.keys().items()
    book = openpyxl.load_workbook(course.folder / "responses.xlsx")
    assert [row[0] for row in book.active.values] == ["id", "a", "m", "z"]


@pytest.mark.parametrize("format", ["html", "pdf"])
def test_a_newcomer_alone_is_worded_and_the_files_are_those_of_setting_everyone(
    tmp_path, monkeypatch, format
):
    words = ("generate", "bayes-posterior", "--seed", 1, "--format", format, "--out")
    tutor(*words, tmp_path / "together", "--roster", roster(tmp_path, "a", "b", "c"))
    tutor(*words, tmp_path / "late", "--roster", roster(tmp_path, "a", "c"))
    worded, handout = [], write_files._handout
    monkeypatch.setattr(write_files, "_handout", lambda *a: worded.append(a[1].id) or handout(*a))
    tutor(*words, tmp_path / "late", "--roster", roster(tmp_path, "a", "b", "c"))
    assert worded == ["b"]
    assert written(tmp_path / "late") == written(tmp_path / "together")


@pytest.mark.parametrize(("option", "left_out"), [("--no-solutions", 3), ("--no-files", 7)])
def test_files_that_were_left_out_can_be_written_later(tmp_path, option, left_out):
    words = ("generate", "bayes-posterior", "--seed", 1, "--copies", 2, "--format", "pdf", "--out")
    tutor(*words, tmp_path / "all")
    tutor(*words, tmp_path / "some", option)
    every, some = written(tmp_path / "all"), written(tmp_path / "some")
    assert len(every) - len(some) == left_out
    assert not any("solutions" in str(name) for name in some)
    tutor(*words, tmp_path / "some")
    assert written(tmp_path / "some") == every


def test_clashes_are_redrawn_until_the_problem_runs_out(tmp_path, few):
    assert "ran out" not in tutor(*few, "--copies", 4, "--out", tmp_path / "hw").output
    first = drawn(tmp_path / "hw")
    assert len({json.dumps(variants) for variants in first.values()}) == 4
    assert "Question 1 (few) ran out" in tutor(*few, "--copies", 5, "--out", tmp_path / "hw").output
    assert first.items() < drawn(tmp_path / "hw").items()


def test_a_problem_set_twice_has_different_numbers_each_time(tmp_path, few):
    tutor(*few, "few", "few", "few", "--out", tmp_path / "hw")
    assert len({json.dumps(variant) for variant in drawn(tmp_path / "hw")["s01"]}) == 4


def test_several_processes_write_what_one_does(tmp_path, few, monkeypatch):
    tutor(*few, "bayes-posterior", "--copies", 6, "--out", tmp_path / "one")
    monkeypatch.setattr(workers, "processes_for", lambda count: 2)
    monkeypatch.setattr(workers, "BATCH", 2)
    tutor(*few, "bayes-posterior", "--copies", 6, "--out", tmp_path / "two")
    assert contents(tmp_path / "one") == contents(tmp_path / "two")


def test_editing_the_bank_changes_no_issued_question(tmp_path, few):
    tutor(*few, "--out", tmp_path / "hw")
    before = contents(tmp_path / "hw" / "sheets")
    (tmp_path / "bank" / "few.yaml").write_text(FEW.replace("The number", "Another"))
    (tmp_path / "hw" / "sheets" / "s01.html").unlink()
    tutor(*few, "--out", tmp_path / "hw")
    assert contents(tmp_path / "hw" / "sheets") == before


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["knn-vote"], "other problems"),
        (["--seed", 8], "another seed"),
        (["--versions", 2], "a sheet for each student"),
        (["--lang", "zh"], "语言不同"),
    ],
)
def test_another_assignment_is_refused(course, words, cause):
    before = contents(course.folder)
    assert cause in refusal("generate", *words, "--out", course.folder)
    assert contents(course.folder) == before


def test_bad_input_makes_no_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "no-such-problem" in refusal("generate", "no-such-problem")
    assert "missing.csv" in refusal("generate", "knn-vote", "--roster", "missing.csv")
    assert "missing.yaml" in refusal("generate", "missing.yaml")
    tutor("generate", "--copies", 2, "--versions", 2, status=2)
    tutor("generate", "--format", "docx", status=2)
    assert not list(tmp_path.iterdir())


def test_someone_elses_files_are_not_written_over(tmp_path):
    (tmp_path / "responses.xlsx").write_text("mine")
    assert "responses.xlsx" in refusal("generate", "knn-vote", "--out", tmp_path)
    assert contents(tmp_path) == {"responses.xlsx": b"mine"}


@pytest.mark.parametrize("files_written", [0, 3, 6])
def test_a_full_disk_leaves_nothing_that_passes_for_complete(tmp_path, monkeypatch, files_written):
    room, write = iter(range(files_written)), write_files.write_whole

    def write_while_there_is_room(path, content):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device", str(path))
        write(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(write_files, "write_whole", write_while_there_is_room)
        assert "No space" in refusal("generate", "bayes-posterior", "--copies", 3, "--out", tmp_path / "hw")
    for command in ("key", "grade"):
        assert "interrupted" in refusal(command, tmp_path / "hw")
    tutor("generate", "--out", tmp_path / "hw")
    seed = load_assignment(tmp_path / "hw").seed
    tutor("generate", "bayes-posterior", "--copies", 3, "--seed", seed, "--out", tmp_path / "whole")
    assert contents(tmp_path / "hw") == contents(tmp_path / "whole")


def test_an_interrupted_run_leaves_no_sheets_in_the_next_assignment(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(write_files, "write_class_files", interrupt)
        tutor(
            "generate", "knn-vote", "--copies", 5, "--format", "markdown", "--out", tmp_path / "hw", status=1
        )
    course = new_course(tmp_path, copies=2)
    assert sorted(contents(course.folder / "sheets")) == ["s01.html", "s02.html"]


def test_edited_files_are_left_alone(tmp_path):
    course = new_course(tmp_path, "--format", "markdown")
    sheet, table = course.folder / "sheets" / "s01.md", course.folder / "responses.xlsx"
    sheet.write_text("my own wording")
    book = openpyxl.load_workbook(table)
    book.active["C2"] = course.keys()["s01"]["1a"]
    book.save(table)
    filled = table.read_bytes()
    assert "responses-2.xlsx" in tutor("generate", "--copies", 4, "--out", course.folder).output
    assert (sheet.read_text(), table.read_bytes()) == ("my own wording", filled)
    assert course.grade().total("s01") == 2


def test_the_answer_table_has_text_cells_and_no_formula(tmp_path):
    names = write_table(tmp_path / "roster.csv", [["id", "name"], ["00417", "=1+1"]])
    course = new_course(tmp_path, "--roster", names, copies=0)
    sheet = openpyxl.load_workbook(course.folder / "responses.xlsx").active
    assert {format_when_typed_in(sheet, 2, column) for column in range(1, sheet.max_column + 1)} == {"@"}
    assert [(cell.value, cell.data_type) for cell in sheet[2][:2]] == [("00417", "s"), ("=1+1", "s")]


def test_no_id_escapes_the_folder_or_collides_on_windows(tmp_path):
    ids = ["../up", "a/b", "a_b", "Ab", "aB", "CON", "nul.x", "dot.", "review", "c:\\x", "名" * 200]
    course = new_course(tmp_path, "--roster", roster(tmp_path, *ids), copies=0)
    names = list(contents(course.folder / "sheets"))
    assert len({name.casefold() for name in names}) == len(ids)
    assert not any(set(name) & set('/\\:*?"<>|') or len(name.encode()) > 255 for name in names)
    assert not any(name.split(".")[0].upper() in ("CON", "NUL", "REVIEW", "") for name in names)
    assert set(Course(course.folder).keys()) == set(ids)


def test_an_ordinary_id_names_its_own_file():
    for id in ("00417", "U2026-01", "ann.lee@example.edu", "张三"):
        assert file_stem(id, {compared_stem("other")}) == id


def test_a_resaved_roster_gives_nobody_a_second_sheet_and_corrects_names(tmp_path):
    first = write_table(tmp_path / "first.csv", [["id", "name"], ["00417", "Ann"], ["00418", "Bpb"]])
    course = new_course(tmp_path, "--roster", first, copies=0)
    before = contents(course.folder / "sheets")
    second = write_table(tmp_path / "second.csv", [["id", "name"], ["417", "Ann"], ["00418", "Bob"]])
    assert "417 → 00417" in tutor("generate", "--roster", second, "--out", course.folder).output
    after = contents(course.folder / "sheets")
    assert (set(after), after["00417.html"]) == (set(before), before["00417.html"])
    assert (
        after["00418.html"].replace(b"Bob", b"Bpb")
        == before["00418.html"].replace(b"Bob", b"Bpb")
        != after["00418.html"]
    )
    assert [(id, one["name"]) for id, one in course.grade().students.items()] == [
        ("00417", "Ann"),
        ("00418", "Bob"),
    ]
