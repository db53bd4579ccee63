import random

import pytest
from click.testing import CliRunner
from sklearn import metrics as reference

from tests.cases import check_run, runs_of, solve
from tutor import metrics
from tutor.cli.main import main
from tutor.errors import InputError


def values_of(worked):
    return {step["id"]: step["value"] for step in worked.json()["steps"]}


def table(actual, predicted):
    return [["actual", "guess"], *zip(actual, predicted, strict=True)]


@pytest.mark.parametrize(("folder", "run"), runs_of("metrics"))
def test_published_examples(folder, run):
    check_run(folder, run)


@pytest.mark.parametrize("seed", range(25))
def test_it_agrees_with_scikit_learn(seed):
    dice = random.Random(seed)
    names, size = ["cat", "dog", "macro", "f1", "a.b"], dice.randint(2, 30)
    actual, predicted = (dice.choices(names[: dice.randint(2, 5)], k=size) for _ in range(2))
    values = values_of(metrics(table(actual, predicted), "guess"))
    assert values["accuracy"] == values["micro"] == pytest.approx(reference.accuracy_score(actual, predicted))
    for average in ("macro", "weighted"):
        expected = reference.precision_recall_fscore_support(
            actual, predicted, average=average, zero_division=0
        )
        found = [values[f"{average}.{metric}"] for metric in ("precision", "recall", "f1")]
        assert found == pytest.approx(expected[:3])
    (tn, fp), (fn, tp) = reference.multilabel_confusion_matrix(actual, predicted, labels=actual[:1])[0]
    alone = values_of(metrics(table(actual, predicted), "guess", positive=actual[0]))
    assert alone == values_of(metrics(tp=tp, fp=fp, fn=fn, tn=tn))
    assert values[f"tn.{actual[0]}"] == tn
    for metric in ("precision", "recall", "specificity", "f1"):
        assert values[f"{metric}.{actual[0]}"] == alone[metric]


def test_an_undefined_metric_is_null_and_said_so():
    solved = solve("metrics", "--tp", 0, "--fp", 0, "--fn", 100, "--tn", 900, "--lang", "en")
    steps = {step["id"]: (step["exact"], step["value"]) for step in solved["steps"]}
    assert (steps["precision"], steps["f1"]) == ((None, None), ("0", 0))
    assert any("Precision is undefined" in note for note in solved["notes"])


def test_with_only_true_negatives_f1_is_undefined_too():
    values = values_of(metrics(tp=0, fp=0, fn=0, tn=5))
    assert [id for id, value in values.items() if value is None] == ["precision", "recall", "f1"]


def test_an_undefined_metric_counts_as_zero_in_an_average():
    worked = metrics(table("aabb", "aaaa"), "guess", language="en")
    values = values_of(worked)
    assert (values["precision.b"], values["macro.precision"]) == (None, 0.25)
    assert "never predicted: b" in str(worked)


def test_a_half_is_rounded_up():
    text = str(metrics(tp=5, fp=11, fn=2, tn=30))
    assert "0.313" in text
    assert "0.312" not in text


@pytest.mark.parametrize(
    ("actual", "predicted", "positive", "recall"),
    [
        (["yes", "yes", "no"], ["Yes", "NO", "No"], "YES", 0.5),
        (["1", "1", "0"], ["1.0", "0.0", "0.0"], 1, 0.5),
        ([True, True, False], [True, False, False], True, 0.5),
        (["+", "+", "-"], ["-", "-", "-"], "+", 0),
    ],
)
def test_the_two_columns_may_spell_a_class_differently(actual, predicted, positive, recall):
    values = values_of(metrics(table(actual, predicted), "guess", positive))
    assert (values["recall"], values["specificity"]) == (recall, 1)


def test_rows_with_a_gap_are_left_out_and_named():
    worked = metrics(table(["a", None, "b", "b"], ["a", "a", None, "a"]), "guess", language="en")
    assert values_of(worked)["accuracy"] == 0.5
    assert "2 in all (line 3, 4)" in worked.json()["notes"][0]


def test_columns_that_share_no_class_are_pointed_out():
    worked = metrics(table(["spam", "ham"], [1, 0]), "guess", language="en")
    assert "No predicted class is also an actual class" in str(worked)


def test_names_stay_text():
    names = ["<b>x</b>", "$5 [low]", "**a**"]
    worked = metrics(table(names, names), "guess")
    assert all(name in str(worked) for name in names)
    assert b"<b>x" not in worked.render("html")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tp": -1, "fp": 0, "fn": 0, "tn": 0}, "TP is -1"),
        ({"tp": 1, "fp": 0.5, "fn": 0, "tn": 0}, "FP is 0.5"),
        ({"tp": 1, "fp": 0, "fn": "many", "tn": 0}, "FN is many"),
        ({"tp": 0, "fp": 0, "fn": 0, "tn": 0}, "All four counts are 0"),
        ({"tp": 1}, "all four counts"),
        ({"data": table("ab", "ab"), "predicted": "guess", "positive": "c"}, "no class “c”.*a, b"),
        ({"data": table("ab", "ab"), "predicted": "guess", "target": "guess"}, "cannot also be"),
        ({"data": [["actual", "guess", "id"], ["a", "a", 1]], "predicted": "guess"}, "“id”.*--target"),
        ({"data": table([0, 1, 1], [0.1, 0.7, 0.9]), "predicted": "guess"}, "tutor solve roc"),
        ({"data": table(["a", None], [None, "a"]), "predicted": "guess"}, "no row has both"),
        ({"data": table(range(1001), range(1001)), "predicted": "guess"}, "limit is 1000"),
    ],
)
def test_bad_input_is_explained(options, message):
    with pytest.raises(InputError, match=message):
        metrics(**options, language="en")


@pytest.mark.parametrize(
    "args", [[], ["--tp", "1"], ["data.csv"], ["data.csv", "--predicted", "p", "--tp", "1"]]
)
def test_a_mixture_of_the_two_forms_is_wrong_usage(args):
    assert CliRunner().invoke(main, ["solve", "metrics", *args]).exit_code == 2
