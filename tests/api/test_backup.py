import json
import sqlite3
import threading
import zipfile
from contextlib import closing

import pytest

import tutor
from tests.course.course import contents, new_course, refusal, zipped
from tests.course.term import Homework, Term
from tutor.api.student.hand_in import hand_in
from tutor.course.storage import backups
from tutor.course.storage.store import reading


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    term = Term(tmp_path_factory.mktemp("backup") / "ml")
    term.enrol()
    work = term.set("hw1")
    work.hand_in("s1")
    work.hand_in("s2", "1a")
    work.grade()
    work.run("override", "s2", "1b", 1)
    work.run("release")
    tutor.link(term.folder, "s1")
    (work.folder / "page-pictures").mkdir()
    (work.folder / "page-pictures" / "s1.png").write_bytes(b"picture")
    (work.folder / "sheets" / "s3.html").write_text("edited by the teacher")
    return term


@pytest.fixture(scope="module")
def good(term):
    with zipfile.ZipFile(tutor.backup(term.folder).path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def pages(folder):
    return {
        name: content for name, content in contents(folder).items() if not name.endswith((".db", ".lock"))
    }


def test_a_restored_course_has_every_file_mark_and_link(term, good, tmp_path):
    assert "course/hw1/sheets/s1.html" not in good
    copy = tutor.restore(tutor.backup(term.folder / "hw1", tmp_path).path, tmp_path / "back").path
    assert pages(copy) == pages(term.folder)
    assert Term(copy).totals() == {"s1": 100, "s2": 50, "s3": 0, "s4": 0}
    assert tutor.link(copy, "s1") == tutor.link(term.folder, "s1")
    assert sorted(path.suffix for path in tmp_path.iterdir()) == ["", ".zip"]


def test_a_lone_assignment_is_backed_up_while_work_comes_in(tmp_path):
    work, stop, count = Homework(new_course(tmp_path).folder), threading.Event(), []

    def keep_handing_in():
        while not stop.wait(0.001):
            hand_in(work.assignment, "s01", {"1a": f"0.{len(count)}1"})
            count.append(1)

    work.hand_in("s02")
    thread = threading.Thread(target=keep_handing_in)
    thread.start()
    try:
        work.run("backup", "--out", tmp_path / "one.zip")
    finally:
        stop.set()
        thread.join()
    # Another program is half-way through a change, which must not show.
    with closing(sqlite3.connect(work.folder / "records.db")) as other:
        other.execute("DELETE FROM submissions")
        work.run("backup", "--out", tmp_path / "two.zip")
    for name in ("one", "two"):
        copy = Homework(tutor.restore(tmp_path / f"{name}.zip", tmp_path / name).path)
        assert copy.standing("s02") == (6, 0, 0)
    with reading(copy.folder) as store:
        assert len(store.submissions()) == len(count) + 1


def test_nothing_is_written_over(term, tmp_path):
    file, before = tutor.backup(term.folder, tmp_path / "a.zip").path, contents(term.folder)
    assert "never writes over" in refusal("restore", file, term.folder, "--lang", "en")
    assert "lost with it" in refusal("backup", term.folder, "--out", term.folder / "a.zip")
    assert contents(term.folder) == before
    (own := tmp_path / "mine.zip").write_text("mine")
    refusal("backup", term.folder, "--out", own)
    assert own.read_text() == "mine"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({backups.MANIFEST: None}, "not a backup"),
        ({backups.MANIFEST: "[]"}, "damaged"),
        ({backups.MANIFEST: json.dumps({"format": 99})}, "newer"),
        ({"course/../outside": "x"}, "outside"),
        ({"/course/absolute": "x"}, "absolute"),
        ({"course/course.db": None}, "not a backup"),
        ({"course/hw1/records.db": None}, "damaged"),
        ({"course/hw1/records.db": "no database" * 99}, "damaged"),
        ({"course/hw1/assignment.json": "{"}, "damaged"),
        ({"course/course.db/under-a-file": "x"}, "damaged"),
        ({f"course/{n}": "" for n in range(60)}, "too large"),
        ({"course/large": "x" * 10**6}, "too large"),
    ],
)
def test_a_bad_archive_is_refused_and_leaves_nothing(good, tmp_path, monkeypatch, changes, cause):
    monkeypatch.setattr(backups, "MOST_FILES", 50)
    monkeypatch.setattr(backups, "MOST_BYTES", 10**6)
    file = zipped(
        tmp_path / "a.zip", {name: text for name, text in (good | changes).items() if text is not None}
    )
    assert cause in refusal("restore", file, tmp_path / "back", "--lang", "en")
    assert list(tmp_path.iterdir()) == [file]


def test_a_cut_or_corrupted_archive_is_refused(good, tmp_path):
    whole = zipped(tmp_path / "a.zip", good).read_bytes()
    for content in (whole[:-500], whole.replace(b"picture", b"pixture"), b""):
        (tmp_path / "a.zip").write_bytes(content)
        assert "Nothing was restored" in refusal(
            "restore", tmp_path / "a.zip", tmp_path / "back", "--lang", "en"
        )


@pytest.mark.parametrize(("language", "advice"), [("en", "first"), ("zh", "请先写")])
@pytest.mark.parametrize("folder", ["back", "."])
def test_swapped_arguments_are_named_and_nothing_is_made(term, tmp_path, folder, language, advice):
    file = tutor.backup(term.folder, tmp_path / "ml.zip").path
    with tutor.speaking(language), pytest.raises(tutor.InputError, match=advice) as raised:
        tutor.restore(tmp_path / folder, file)
    assert str(file) in str(raised.value) and list(tmp_path.iterdir()) == [file]
