import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.lms.exports import exported, own_problem
from tests.lms.sites import read_moodle
from tutor import workers
from tutor.api.setting.export import SUFFIXES, export
from tutor.bank.drawing import draw
from tutor.bank.library import Bank
from tutor.cli.main import main
from tutor.errors import InputError
from tutor.steps.branches import branches
from tutor.workers import Workers


def run(*arguments):
    return CliRunner().invoke(main, ["export", *map(str, arguments)])


def test_no_two_variants_read_alike_even_when_a_problem_runs_out(tmp_path):
    draws = {"x": {"from": 8, "to": 13}, "unseen": {"from": 1, "to": 2}}
    made, pairs = own_problem(tmp_path, "moodle", {"copies": 20}, draw=draws)
    assert sorted(variant.data["x"] for variant, _ in pairs) == [8, 9, 10, 11, 12, 13]
    assert "only 6 different variants, not 20" in made.notices[0]


def test_a_pool_is_not_what_show_prints_for_the_same_seed(tmp_path):
    _, pairs = exported("moodle", ["confusion-metrics"], tmp_path, copies=20, seed=7)
    assert (
        len({question.text for _, question in pairs}) == len({question.name for _, question in pairs}) == 20
    )
    assert draw(Bank().problem("confusion-metrics"), "7").signature not in {v.signature for v, _ in pairs}


def test_a_tree_is_asked_by_its_root_and_later_parts_accept_every_tie_break(tmp_path):
    made, pairs = exported("moodle", ["id3-tree"], tmp_path, copies=15)
    assert any("id3-tree (b)" in notice and "root" in notice for notice in made.notices)
    for variant, question in pairs:
        assert question.gaps[1].weight == 2 and "at its root" in question.text
        last = variant.parts[2].step
        for solution in branches(variant.solve, {}, last):
            assert question.gaps[2].mark(f"{float(solution.results[last].value):.3f}") == 1


@pytest.mark.parametrize("lms", ["moodle", "canvas"])
def test_a_set_with_a_tie_asks_for_all_that_could_be_taken(tmp_path, lms):
    points = [[1, 0], [2, 0], [0, 2], [7, 7], [8, 7], [9, 9]]
    given = {"points": points, "query": [0, 0], "k": 2, "values": [1, 2, 3, 4, 5, 6]}
    regression = Bank().problem("knn-regression").stored()
    story = regression["stories"][0] | {"draw": {}}
    fields = regression | {"id": "mine", "stories": [story], "draw": {}, "require": [], "steps": {}}
    fields |= {"given": regression["given"] | given, "waive": ["ties", "special-values"]}
    made, ((_, question),) = own_problem(tmp_path, lms, **fields | {"parts": regression["parts"][:2]})
    nearest, mean = question.gaps if lms == "moodle" else question.values()
    assert nearest.mark([0, 1, 2]) == 1 and nearest.mark(range(6)) == 0
    assert "tick every one that could be taken" in (question if lms == "moodle" else nearest).text
    assert [mean.mark(typed) for typed in ("1.5", "2", "1.75")] == [1, 1, 0]
    assert len(made.notices) == 2


@pytest.mark.parametrize("lms", ["moodle", "canvas"])
def test_the_same_seed_gives_the_same_bytes(tmp_path, lms):
    command = [
        sys.executable,
        "-m",
        "tutor",
        "export",
        lms,
        "knn-vote",
        "gain-ratio",
        "--copies=2",
        "--seed=7",
    ]
    for name in "12":
        environment = os.environ | {"PYTHONHASHSEED": name}
        subprocess.run([*command, "--out", tmp_path / name], env=environment, check=True, capture_output=True)
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


@pytest.mark.parametrize("lms", ["moodle", "canvas"])
def test_an_interrupted_export_leaves_the_old_file(tmp_path, lms):
    def interrupted(questions, total, label):
        yield next(iter(questions))
        raise KeyboardInterrupt

    (tmp_path / "pool").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        export(lms, ["gain-ratio"], tmp_path / "pool", workers=Workers(progress=interrupted))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("lms", ["moodle", "canvas"])
def test_several_processes_write_and_report_what_one_does(tmp_path, lms, monkeypatch):
    monkeypatch.setattr(workers, "ITEMS_PER_PROCESS", 1)
    options = {"problems": ["knn-vote", "bayes-posterior", "roc-auc"], "copies": 3, "seed": 1}
    one = export(lms, out=tmp_path / f"one{SUFFIXES[lms]}", **options)
    several = export(lms, out=tmp_path / f"several{SUFFIXES[lms]}", workers=Workers(parallel=True), **options)
    assert several.file.read_bytes() == one.file.read_bytes()
    assert (several.variants, several.questions, several.notices) == (
        one.variants,
        one.questions,
        one.notices,
    )


def test_a_problem_with_nothing_to_export_writes_nothing(tmp_path):
    part = {"prompt": "Explain.", "written": {"model": "So.", "rubric": ["Says so."]}}
    with pytest.raises(InputError, match=r"Left out mine \(a\)"):
        own_problem(tmp_path, "moodle", parts=[part])
    assert [path.name for path in tmp_path.iterdir()] == ["mine.yaml"]


@pytest.mark.parametrize(("language", "limits"), [("en", "follow-through"), ("zh", "自由写法")])
def test_the_command_names_each_change_and_the_limits_once(tmp_path, language, limits):
    out = tmp_path / "new folder" / "题库.xml"
    result = run("moodle", "knn-explain-k", "--topic", "knn", "--copies", 1, "--out", out, "--lang", language)
    assert result.exit_code == 0 and result.output.count(limits) == 1
    assert result.output.count("knn-explain-k (c)") == result.output.count("knn-vote (b)") == 1
    assert len(read_moodle(out)) == len(Bank().topic("knn"))


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["moodle"], 2, "tutor list"),
        (["blackboard", "knn-vote"], 2, "moodle"),
        (["moodle", "knn-vote", "--by-part"], 2, "Canvas only"),
        (["moodle", "knn-vote", "--copies", 0], 2, "--copies"),
        (["moodle", "knn-vote", "--copies", 10**9], 1, "5000"),
        (["moodle", "knn-vote", "knn-vot"], 1, "knn-vote"),
        (["canvas", "--topic", "knnn"], 1, "bayes"),
        (["canvas", "knn-vote", "--name", "x" * 101], 1, "100"),
        (["canvas", "knn-vote", "--out", "."], 1, "pools.zip"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(tmp_path, monkeypatch, arguments, status, message):
    monkeypatch.chdir(tmp_path)
    result = run("--lang", "en", "--out", "pool", *arguments)
    assert (result.exit_code, list(tmp_path.iterdir())) == (status, [])
    assert message in result.output
