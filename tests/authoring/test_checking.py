"""An author starts from `tutor new`, breaks it in the usual ways, and is told where."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from tutor.authoring.faults import traced_to_authors
from tutor.authoring.starting import editor_schema, new_problem
from tutor.bank.drawing import draw
from tutor.bank.library import Bank
from tutor.bank.schema import Problem
from tutor.bank.values import Dice, drawn
from tutor.bank.variant import Variant
from tutor.cli.main import main
from tutor.marking.marker import mark_question


def run(*arguments):
    return CliRunner().invoke(main, [*arguments, "--lang", "en"], catch_exceptions=False)


@pytest.fixture
def starter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("new", "mine").exit_code == 0
    return Path("mine.yaml")


def test_the_starter_passes_and_stands_beside_our_problems(starter):
    assert run("check").exit_code == 0
    listed = [
        problem["id"] for problem in json.loads(run("list", "--bank", ".", "--json").stdout)["problems"]
    ]
    assert {"mine", "knn-vote"} <= set(listed)
    assert "Relative error" in run("show", "mine", "--bank", ".", "--solution").stdout


def test_the_key_to_a_written_part_has_the_students_own_numbers(starter):
    part = "  - {prompt: Explain., written: {model: The slope is <w>., rubric: [Names the slope.]}}\n"
    starter.write_text(starter.read_text(encoding="utf-8") + part, encoding="utf-8")
    variant = draw(Bank([Path()]).problem("mine"), "1")
    shown = json.loads(
        run("show", "mine", "--bank", ".", "--seed", "1", "--solution", "--format", "json").stdout
    )
    assert shown["parts"][-1]["answer"] == f"The slope is {float(variant.data['w']):g}."


def test_new_never_overwrites_or_leaves_the_folder(starter):
    starter.write_text("my work", encoding="utf-8")
    assert [run("new", id).exit_code for id in ("mine", "../out", "knn-vote", "CON")] == [1] * 4
    assert starter.read_text(encoding="utf-8") == "my work"


def test_new_leaves_a_schema_that_the_user_edited(starter):
    Path("problem.schema.json").write_text("{}", encoding="utf-8")
    assert run("new", "second").exit_code == 0
    assert Path("problem.schema.json").read_text(encoding="utf-8") == "{}"


def test_authored_steps_get_follow_through_and_diagnosis(starter):
    variant = draw(Bank([Path()]).problem("mine"), "1")
    w, x, y = (float(variant.data[name]) for name in "wxy")
    marks = mark_question(variant, {"a": f"{w * x:.1f}", "b": f"{abs(w * x - y) / y:.3f}"})
    assert [(mark.verdict, mark.mistakes) for mark in marks] == [
        ("incorrect", ("no-intercept",)),
        ("follow-through", ()),
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("topic: mine", "topik: mine", "no such field"),
        ("to: 3.9", "to: lots", "a number is needed"),
        ("to: 3.9", "to: 0.5", "from no greater than to"),
        ("formula: w * x + b", "formula: w * x + c", "uses c"),
        ("formula: w * x + b", "formula: w * (x + b", "cannot be read"),
        ("formula: w * x + b", "formula: __import__('os').getcwd()", "cannot be read"),
        ("formula: w * x + b", "formula: w > x", "is a condition"),
        ("0.05 < error < 0.45", "error > 1000", "does not hold"),
        ("0.05 < error < 0.45", "eror < 1", "uses eror"),
        (
            "      no-intercept:\n        formula: w * x",
            "      no-intercept:\n        formula: b + x * w",
            "would earn marks",
        ),
        ("least: 0", "routes: [abs(guess - y) / 7]", "does not give the value"),
        ("{ask: error,", "{ask: errors,", "no step errors"),
        ("predicts <quantity>", "predicts <quantities>", "<quantities>"),
        ("solver: formula", "solver: os.system", "no solver"),
        ("symbol: \\hat{y}", 'symbol: "\\beta"', "single quotes"),
        ("  b: {from: 2", "  w: {from: 2", "twice"),
        ("topic: mine", "topic: *mine", "aliases"),
        ("topic: mine", "topic: " + "[" * 25 + "]" * 25, "levels deep"),
        ("topic: mine", "topic: " + "[" * 5000, "nest"),
        ("topic: mine", "topic: mine: yours", "not valid YAML"),
        ("topic: mine", "topic:\xa0mine", "special space"),
        ("formula: w * x + b", "formula: w * x – b", "half width"),
        ("topic: mine", "topic：mine", "full-width"),
        ("b: {from: 2, to: 9}", "b: {from:2, to:9}", "no space after it"),
        ("formula: w * x + b", "formula: mean(w) + b", "The functions are"),
        ("topic: mine", "topic: mi\x01ne", "control character"),
        ("  b: {from: 2, to: 9}", "\tb: {from: 2, to: 9}", "tab"),
        ("b: {from: 2, to: 9}", "b: {one_of: [是，否]}", "full-width comma"),
        ("b: {from: 2, to: 9}", "b: {one_of: [2, a], count: 40, sort: true}", "all numbers or all names"),
        ("b: {from: 2, to: 9}", "b: 9^900", "300 digits"),
        ("formula: w * x + b", "formula: （w * x）+ b", "half width"),
        ("formula: w * x + b", "formula: exp(exp(exp(y)))", "300 digits"),
        ("formula: w * x + b", "formula: sum(w * sum(x * sum(b)))", "two deep"),
        ("0.05 < error < 0.45", "exp(exp(exp(y))) > 1", "300 digits"),
        ("least: 0", "using: {z: x}", "no z to replace"),
        ("topic: mine", "balance: guess\ntopic: mine", "not a decision"),
        ("topic: mine", "waive: [tie]\ntopic: mine", "matches nothing"),
        ("topic: mine", "words: {a: <c>, c: <a>}\ntopic: mine", "leads back to itself"),
        (
            "topic: mine",
            "network: {layers: [[a], [c]], weights: {c: {d: 1}}}\ntopic: mine",
            "none of the layers",
        ),
        ("<value:percent>", "<value:precent>", "style"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_reported_with_its_file_and_line(starter, old, new, message):
    text = starter.read_text(encoding="utf-8")
    starter.write_text(text.replace(old, new, 1), encoding="utf-8")
    result = run("check", str(starter))
    assert result.exit_code == 1
    assert message in result.stderr
    assert (
        int(re.match(r"mine\.yaml, line (\d+): ", result.stderr)[1])
        == text[: text.index(old)].count("\n") + 1
    )


def test_a_fault_in_the_step_that_the_problem_is_named_after_is_at_that_step(starter):
    text = starter.read_text(encoding="utf-8").replace("id: mine", "id: guess")
    starter.write_text(text.replace("x: {from: 3, to: 9", "x: {from: 3, to: 9, count: 3"), encoding="utf-8")
    assert ": steps.guess: the step guess uses" in run("check").stderr


def test_a_value_that_students_are_not_given_is_pointed_out(starter):
    text = starter.read_text(encoding="utf-8")
    assert "seem to show" not in run("check").stdout
    starter.write_text(text.replace("<y>", "y"), encoding="utf-8")
    assert "does not seem to show: y." in run("check").stdout
    text = text.replace("<y>", "<total> - x").replace("to: 36}", "to: 36}\n  total: x + y")
    starter.write_text(text, encoding="utf-8")
    assert "passes" in (said := run("check").stdout) and "seem to show" not in said


def test_too_few_variants_are_reported(starter):
    text = starter.read_text(encoding="utf-8")
    starter.write_text(text.replace("to: 3.9", "to: 1.2").replace("to: 36", "to: 14"), encoding="utf-8")
    assert "different variants" in run("check").stderr


def test_a_broken_file_stops_other_commands_with_one_line(starter):
    starter.write_text("id: mine\nparts: [", encoding="utf-8")
    result = run("show", "mine", "--bank", ".")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)


def test_the_published_schema_is_current():
    published = Path(__file__).parents[2] / "docs" / "problem.schema.json"
    fields = [
        json.loads(text)["properties"].keys() for text in (published.read_text("utf-8"), editor_schema())
    ]
    assert fields[0] == fields[1]


def edit(path, old, new):
    """Returns the line that was changed."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("like", "old", "new", "message"),
    [
        (None, "Add it.", "Add <it>.", "<it>"),
        (None, "Add it.", r"Add $\fraq 1$.", "fraq"),
        (None, r"\hat{y} = <w>", r"\hatt{y} = <w>", "hatt"),
        (None, "0.05 < error < 0.45", "error > 99", "does not hold"),
        (None, "  error:\n", "  error:\n    most: 0.01\n", "not a possible value"),
        (None, "draw:\n", "draw:\n  c: {count: 200, items: [{count: 200, one_of: [1]}]}\n", "5000 values"),
        ("bayes-posterior", "classes: [target, other]", "classes: target", "a list [a name"),
        ("bayes-posterior", "classes: [target, other]", "clases: [target, other]", "Did you mean"),
    ],
)
def test_a_faulty_problem_is_never_issued(tmp_path, monkeypatch, like, old, new, message):
    monkeypatch.chdir(tmp_path)
    line = edit(new_problem("mine", Path(), like), old, new)
    result = run("generate", "mine", "--bank", ".", "--out", "hw")
    assert result.stderr.startswith(f"mine.yaml, line {line}: ")
    assert message in result.stderr
    assert (result.exit_code, Path("hw").exists()) == (1, False)


def test_data_that_breaks_a_solver_is_the_authors_error(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    edit(new_problem("mine", Path(), "bayes-posterior"), "[target, other]", "[target]")
    assert re.match(
        r"mine.yaml, line \d+: solver: the solver bayes", run("show", "mine", "--bank", ".").stderr
    )


def test_a_fault_of_ours_is_not_blamed_on_a_sound_problem(starter):
    with pytest.raises(ZeroDivisionError), traced_to_authors():
        Bank([Path()]).problem("mine")
        raise ZeroDivisionError


def test_a_copy_of_any_built_in_problem_is_the_same_problem(tmp_path):
    ours = Bank()
    for id, *_ in ours.summaries("en"):
        copy = Bank([new_problem(f"my-{id}", tmp_path, id)]).problem(f"my-{id}")
        assert copy.stored() == ours.problem(id).stored() | {"id": f"my-{id}"}


def test_text_in_one_language_passes_with_a_note(starter):
    line = edit(starter, ", zh: 预测的误差}", "}")
    assert f"Lines: {line}." in run("check").stdout
    assert Bank([Path()]).problem("mine").title.get("zh") == "The error of a prediction"


OWN_STEPS = """
id: own
topic: mine
title: Own steps
given: {rate: 2e-3, q: [3, 4], cost: {miss: 5}, low: 1, high: 99}
draw: {twice: 2 * q.2}
steps:
  total: {formula: rate * q.1 + cost.miss + twice, figures: true}
  again: {like: total, using: {q.1: q.2}, figures: false}
  first: {largest: {A: total, B: low}}
  second: {like: first, using: {low: high}}
parts: [{ask: total}]
"""


def test_items_tiny_values_and_reused_rules_survive_storing(tmp_path):
    (tmp_path / "own.yaml").write_text(OWN_STEPS, encoding="utf-8")
    problem = Problem.restore(json.loads(json.dumps(Bank([tmp_path]).problem("own").stored())))
    results = Variant(
        problem, 0, {"twice": drawn(problem.draw["twice"], Dice(""), {"q": [3, 4]})}
    ).solution.results
    assert [float(results[id].value) for id in ("total", "again")] == [13.006, 13.008]
    assert [results[id].rule.precision.significant for id in ("total", "again")] == [True, False]
    assert [results[id].pick for id in ("first", "second")] == ["A", "B"]
