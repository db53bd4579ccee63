import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import tutor
from tutor.cli.main import main

PICNICS = Path(__file__).parents[1] / "examples" / "data" / "picnics.csv"
OUTPUTS = [
    *((["show", "entropy"], suffix) for suffix in (".html", ".md", ".txt", ".json", ".pdf", "")),
    (["export", "moodle", "entropy", "--copies", "1"], ".xml"),
    (["export", "canvas", "entropy", "--copies", "1"], ".zip"),
]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


def run(*words):
    return CliRunner().invoke(main, [*words, "--lang", "en"], catch_exceptions=False)


@pytest.mark.parametrize(("command", "suffix"), OUTPUTS)
def test_a_command_replaces_only_its_own_unedited_output(command, suffix):
    out = Path(f"out{suffix}")
    assert run(*command, "--seed", "1", "--out", out.name).exit_code == 0
    first = out.read_bytes()
    assert run(*command, "--seed", "2", "--out", out.name).exit_code == 0
    assert out.read_bytes() != first
    for precious in (out.read_bytes() + b"my note", b"my own file"):
        out.write_bytes(precious)
        result = run(*command, "--seed", "1", "--out", out.name)
        assert (result.exit_code, out.read_bytes()) == (1, precious)
        assert "was not replaced" in result.output
    assert not list(Path().glob(".*"))


def test_one_kind_of_output_does_not_replace_another():
    run("export", "moodle", "entropy", "--copies", "1", "--out", "pool")
    assert "was not replaced" in run("show", "entropy", "--out", "pool").output


@pytest.mark.parametrize("name", ["data.csv", "data.txt"])
def test_an_input_is_never_replaced(name):
    shutil.copy(PICNICS, name)
    assert run("solve", "tree", name, "--out", name).exit_code == 1
    with pytest.raises(tutor.InputError):
        tutor.tree(name).save(name)
    assert Path(name).read_bytes() == PICNICS.read_bytes()


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("show entropy --out x.docx", ".html, .pdf, .md"),
        ("show entropy --format html --out x.tex", ".html, .pdf, .md"),
        ("show entropy --format text --out x.pdf", "does not suit"),
        ("export moodle entropy --out x.zip", ".xml for Moodle"),
    ],
)
def test_a_suffix_that_we_do_not_write_is_refused(words, named):
    result = run(*words.split())
    assert (result.exit_code, list(Path().iterdir())) == (1, [])
    assert named in result.output


def shown_with_cache(folder):
    command = [sys.executable, "-m", "tutor", "show", "gain-ratio", "--seed", "1", "--solution"]
    done = subprocess.run(command, env=os.environ | {"XDG_CACHE_HOME": str(folder)}, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="the cache folder is moved by an XDG variable")
def test_a_cache_that_is_new_used_cut_short_or_closed_changes_no_output(tmp_path):
    first = shown_with_cache(tmp_path)
    kept = list((tmp_path / "stepwise-tutor").iterdir())
    assert len(kept) > 1
    assert shown_with_cache(tmp_path) == first
    for length in (200, 20, 0):
        for file in kept:
            file.write_bytes(file.read_bytes()[:length])
        assert shown_with_cache(tmp_path) == first
    (tmp_path / "file").touch()
    assert shown_with_cache(tmp_path / "file") == first
