import random
from fractions import Fraction

import pytest
from sklearn import metrics as reference

from tests.cases import check_run, runs_of
from tutor import roc
from tutor.errors import InputError
from tutor.methods.roc import own_data as method
from tutor.methods.roc import steps


def table(scores, classes):
    return [["class", "score"], *zip(classes, scores, strict=True)]


def column(worked, name):
    return [float(step.value) for id, step in worked.steps.items() if id.startswith(f"{name}.")]


@pytest.mark.parametrize(("folder", "run"), runs_of("roc"))
def test_published_examples(folder, run):
    check_run(folder, run)


@pytest.mark.parametrize(("size", "places"), [(size, size % 3) for size in range(2, 32)] + [(1500, 9)])
def test_it_agrees_with_scikit_learn(size, places):
    dice = random.Random(size)
    classes = [0, 1, *dice.choices([0, 1], k=size - 2)]
    scores = [round(dice.gauss(cls / 2, 1), places) for cls in classes]
    worked = roc(table(scores, classes), "score", 1)
    fpr, tpr, _ = reference.roc_curve(classes, scores, drop_intermediate=False)
    precision, _, _ = reference.precision_recall_curve(classes, scores)
    assert column(worked, "tpr") == pytest.approx(tpr[1:])
    assert column(worked, "fpr") == pytest.approx(fpr[1:])
    assert column(worked, "precision") == pytest.approx(precision[-2::-1])
    values = {step["id"]: step["value"] for step in worked.json()["steps"]}
    assert values["auc"] == values["auc-by-pairs"] == pytest.approx(reference.roc_auc_score(classes, scores))
    expected = reference.average_precision_score(classes, scores)
    assert values["average-precision"] == pytest.approx(expected, rel=1e-12)


def test_tied_scores_take_one_step_whatever_the_order_of_the_rows():
    for classes in ("ppnn", "pnpn"):
        worked = roc(table([3, 2, 2, 1], classes), "score", "p", language="en")
        assert worked.steps["auc"].value == Fraction(7, 8)
        assert "Some positives and negatives share a score" in str(worked)


def test_an_area_below_a_half_is_reported_as_it_is():
    worked = roc(table([4, 3, 2, 1], "npnp"), "score", "p", language="en")
    assert worked.steps["auc"].value == Fraction(1, 4)
    assert "The AUC is below 0.5" in str(worked)


def test_close_thresholds_are_told_apart():
    worked = roc(table(["0.12345678901234567", "0.12345678901234", "-1e-7"], "pnn"), "score", "p")
    labels = [step["label"] for step in worked.json()["steps"]]
    assert len(set(labels)) == len(labels)


def test_further_classes_are_negative_and_gaps_are_left_out():
    worked = roc(table([4, 3, 2, None, 1], "abcac"), "score", "b", language="en")
    assert worked.steps["auc"].value == Fraction(2, 3)
    notes = " ".join(worked.json()["notes"])
    assert "1 in all (line 5)" in notes
    assert "All but “b” count as negative" in notes


@pytest.mark.parametrize(
    ("scores", "classes", "message"),
    [
        ([1, 2], "pp", "Add rows of another class"),
        ([1, 2], "ab", "no class “p”"),
        ([1, 2, "high"], "pnp", "line 4.*high"),
        ([None, 1], ["p", None], "no row has both"),
    ],
)
def test_bad_input_is_explained(scores, classes, message):
    with pytest.raises(InputError, match=message):
        roc(table(scores, classes), "score", "p", language="en")


def test_a_column_of_ids_taken_as_the_class_is_questioned():
    worked = roc(table([4, 3, 2, 1], "1234"), "score", "1", language="en")
    assert "--target" in " ".join(worked.json()["notes"])


def test_a_long_table_has_the_same_areas_without_a_step_for_each_rate(monkeypatch):
    monkeypatch.setattr(steps, "MOST_WORKED_THRESHOLDS", 3)
    worked = roc(table([4, 3, 2, 1], "pnpn"), "score", "p", language="en")
    assert column(worked, "tpr") == []
    assert worked.steps["auc"].value == Fraction(3, 4)
    assert worked.steps["average-precision"].value == Fraction(5, 6)
    assert "2 2 1 1 0.5 2/3" in " ".join(str(worked).split())


def test_the_limit_is_on_different_scores_not_rows(monkeypatch):
    monkeypatch.setattr(method, "MOST_THRESHOLDS", 3)
    assert roc(table([3, 2, 1, 1], "ppnn"), "score", "p").steps["auc"].value == 1
    with pytest.raises(InputError, match="more than 3 different scores"):
        roc(table([4, 3, 2, 1], "ppnn"), "score", "p", language="en")
