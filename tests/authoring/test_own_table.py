"""A teacher's own table becomes a problem that passes the checks, and is marked like ours."""

import csv
import math
import re
import shlex
from collections import Counter
from pathlib import Path

import pytest

import tutor
from tests.course.course import Course
from tests.course.course import tutor as run

ROOT = Path(__file__).parents[2]
DATA, MELONS = (
    ROOT / "examples" / "data",
    ROOT / "tests" / "samples" / "cases" / "watermelon2-id3" / "data.csv",
)


@pytest.mark.parametrize(
    "words",
    [
        "knn points.csv --query 3,4 --k 3",
        "bayes --prior spam=0.3,ham=0.7 --likelihood spam=0.8,ham=0.1",
        "naive-bayes picnics.csv --query cloudy,calm,yes --smoothing 1",
        "text-bayes messages.csv --query 'free prize today'",
        "tree picnics.csv --criterion c4.5 --test picnics-test.csv",
        "svm points.csv --query 4,2",
        "metrics --tp 80 --fp 20 --fn 25 --tn 880",
        "metrics scores.csv --predicted predicted",
        "roc scores.csv --score score --positive spam",
        "roc scores.csv --score score --positive spam --sample 6",
    ],
)
def test_every_method_sets_what_it_solves(words, tmp_path):
    arguments = [DATA / word if word.endswith(".csv") else word for word in shlex.split(words)]
    run("solve", *arguments, "--out", tmp_path / "own.yaml")
    assert not tutor.check(tmp_path / "own.yaml")
    exercise = tutor.draw("own", seed=1, banks=tmp_path)
    marked = exercise.mark(**{letter: key.answer for letter, key in exercise.keys.items()})
    assert len(exercise.keys) > 1 and marked.total == marked.out_of


def test_each_student_has_their_own_rows_and_the_key_of_those_rows(tmp_path):
    run("solve", "tree", MELONS, "--sample", 11, "--ask", "entropy", "--out", tmp_path / "melons.yaml")
    run(
        "generate",
        "melons",
        "--bank",
        tmp_path,
        "--copies",
        6,
        "--format",
        "markdown",
        "--out",
        tmp_path / "hw",
    )
    header, *rows = csv.reader(MELONS.read_text("utf-8").splitlines())
    samples = set()
    for id, keys in Course(tmp_path / "hw").keys().items():
        lines = (tmp_path / "hw" / "sheets" / f"{id}.md").read_text("utf-8").splitlines()
        top, _, *shown = [
            [cell.strip() for cell in line.split("|")[2:-1]] for line in lines if line[:1] == "|"
        ]
        assert top == header[-len(top) :] and len(shown) == 11
        assert all(row in [own[-len(top) :] for own in rows] for row in shown)
        shares = [count / 11 for count in Counter(row[-1] for row in shown).values()]
        assert float(keys["1a"]) == pytest.approx(-sum(p * math.log2(p) for p in shares), abs=5e-4)
        samples.add(str(shown))
    assert len(samples) == 6


@pytest.mark.parametrize(
    ("table", "options", "cause"),
    [
        ("a,b\nx,yes\ny,yes\n", {}, "nothing to learn"),
        ("a,b\n" + "x,yes\ny,no\n" * 30, {}, "60 rows"),
        ("a,b\nx,yes\ny,no\nx,no\n", {"sample": 3}, "a sample must have"),
        ("a,b\nx,yes\ny,no\nx,no\n", {"ask": "gian.a"}, "no step gian.a"),
    ],
)
def test_a_table_that_makes_no_fair_question_is_refused_with_the_reason(table, options, cause, tmp_path):
    (tmp_path / "table.csv").write_text(table)
    with pytest.raises(tutor.InputError, match=cause):
        tutor.write_problem(tmp_path / "own.yaml", "tree", tmp_path / "table.csv", language="en", **options)
    assert not (tmp_path / "own.yaml").exists()


@pytest.mark.parametrize(
    ("actual", "predicted"), [(("Yes", "No"), ("yes", "no")), (("1", "0"), ("1.0", "0.0"))]
)
def test_cases_are_counted_however_each_column_spells_the_classes(actual, predicted, tmp_path):
    counts = {(0, 0): 4, (1, 0): 2, (0, 1): 3, (1, 1): 5}  # TP, FP, FN and TN
    rows = [[predicted[given], actual[true]] for (true, given), n in counts.items() for _ in range(n)]
    options = {"predicted": "guess", "positive": actual[0], "ask": ["tp", "fp", "fn", "tn"]}
    tutor.write_problem(tmp_path / "own.yaml", "metrics", [["guess", "truth"], *rows], **options)
    keys = tutor.draw("own", seed=1, banks=tmp_path).keys
    assert [key.answer for key in keys.values()] == ["4", "2", "3", "5"]


def test_a_student_whose_rows_are_all_predicted_minus_is_shown_the_minus(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "{id: own, topic: metrics, title: Signs, parts: [{ask: fn}], data: {method: metrics,"
        " options: {predicted: guess, positive: +},"
        " table: [[guess, truth], ['-', +], ['-', +], ['-', '-'], ['-', +], ['', +]]}}"
    )
    exercise = tutor.draw("own", seed=1, banks=tmp_path, language="en")
    assert exercise.keys["a"].answer == "3"
    rows = [line.split() for line in str(exercise).splitlines() if line.strip()[:2] in ("1 ", "3 ", "5 ")]
    assert rows == [["1", "-", "+"], ["3", "-", "-"], ["5", "?", "+"]]


def test_a_boundary_found_by_hand_is_tested_exactly_however_far_from_the_origin(tmp_path):
    header = ["year", "x", "class"]
    rows = [[2020, 1, "A"], [2019, 0, "A"], [2018, 5, "A"], [2020, -1, "A"]]
    rows += [[2023, 3, "B"], [2025, 3, "B"], [2021, 7, "B"]]
    test = [[2020, 1, "A"], [2024, 3, "B"], [2019, 1, "A"], [2023, 5, "B"], [2022, 4, "A"]]
    # The edges of the margin are 2 year + x = 4041 and 4049, with two points on each.
    right = [(2 * year + x > 4045) == (cls == "B") for year, x, cls in test]
    tutor.write_problem(
        tmp_path / "own.yaml", "svm", [header, *rows], test=[header, *test], ask=["test/accuracy"]
    )
    (key,) = tutor.draw("own", seed=1, banks=tmp_path).keys.values()
    assert float(key.answer) == sum(right) / len(test) == 0.8


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_question_shows_every_word_of_a_long_text_to_classify(tmp_path, language):
    rows = [["text", "class"], ["free prize now", "spam"], ["win free", "spam"], ["meet at noon", "ham"]]
    words = [*(f"word{number}" for number in range(60)), "free", "prize", "free"]
    tutor.write_problem(tmp_path / "own.yaml", "text-bayes", rows, query=words)
    sheet = str(tutor.draw("own", seed=1, banks=tmp_path, language=language))
    assert " ".join(words) in " ".join(re.findall("[a-z0-9]+", sheet))
