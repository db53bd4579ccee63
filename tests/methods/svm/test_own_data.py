"""An SVM on a user's table, against published examples, its optimality conditions and scikit-learn."""

import sys
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.svm import SVC

from tests.cases import CASES, check_run, runs_of, solve
from tests.methods.knn.test_own_data import iris, notes, table
from tests.printed import check_equations
from tutor import svm
from tutor.errors import InputError
from tutor.methods.svm import machines
from tutor.methods.svm.hard_margin import multipliers

THREE = table([[3, 3], [4, 3], [1, 1]], ["yes", "yes", "no"])
XOR = table([[0, 0], [1, 1], [0, 1], [1, 0]], "aabb")


@pytest.mark.parametrize(("folder", "run"), runs_of("svm"))
def test_published_examples(folder, run):
    check_run(folder, run)


def test_exact_multipliers_are_optimal_and_exist_whenever_the_classes_separate():
    """Small grids are full of repeated and collinear points."""
    random, separable = np.random.default_rng(0), Counter()
    for _ in range(300):
        rows, features = random.integers(2, 10), random.integers(1, 6)
        x = random.integers(-2, 3, (rows, features)).astype(object) * Fraction(1, int(random.integers(1, 4)))
        y = np.array([1, -1, *random.choice([1, -1], rows - 2).tolist()], dtype=object)
        found = multipliers(dict(enumerate(x.tolist())), dict(enumerate(y)))
        constraints = -(y[:, None] * np.c_[x, np.ones(rows)]).astype(float)
        separable[bool(found)] += 1
        assert (
            bool(found)
            == linprog(np.zeros(features + 1), constraints, -np.ones(rows), bounds=(None, None)).success
        )
        if found:
            alpha = np.array([*found.values()])
            scores = x @ (alpha * y @ x)
            margins = y * (scores + (y - scores)[alpha.argmax()])
            assert (min(alpha) >= 0, alpha @ y, min(margins), alpha @ (margins - 1)) == (True, 0, 1, 0)
    assert min(separable[True], separable[False]) > 50


@pytest.mark.parametrize("features", [1, 2, 3, 6])
def test_the_hard_margin_agrees_with_scikit_learn(features):
    random = np.random.default_rng(features)
    points = random.normal(size=(40, features)).round(2)
    points = points[abs(points.sum(axis=1)) > 0.3]
    labels = np.where(points.sum(axis=1) > 0, "up", "down")
    model = SVC(kernel="linear", C=1e6, tol=1e-8).fit(points, labels)
    worked = svm(table(points, labels), [1] * features, language="en")
    w = [float(worked.steps[f"w.{j + 1}"].value) for j in range(features)]
    assert [*w, float(worked.steps["b"].value)] == pytest.approx(
        [*model.coef_[0], *model.intercept_], abs=1e-4
    )
    assert worked.prediction == "up"
    assert "numerical" not in notes(worked)
    assert check_equations(worked.document().blocks)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"C": 0.05},
        {"kernel": "rbf"},
        {"kernel": "rbf", "gamma": 0.5, "C": 10},
        {"kernel": "poly"},
        {"kernel": "poly", "gamma": 1, "degree": 2, "coef0": 1},
    ],
)
@pytest.mark.parametrize("classes", ["ab", "abc"])
def test_numerical_machines_agree_with_scikit_learn(options, classes):
    random = np.random.default_rng(5)
    codes = random.integers(len(classes), size=70)
    points, labels = (random.normal(size=(70, 2)) + codes[:, None]).round(2), np.array([*classes])[codes]
    model = SVC(**{"kernel": "linear"} | options, tol=1e-7, decision_function_shape="ovo").fit(
        points[:40], labels[:40]
    )
    test = table(points[40:], model.predict(points[40:]))
    worked = svm(table(points[:40], labels[:40]), points[40], test=test, language="en", **options)
    scores = [float(step.value) for id, step in worked.steps.items() if id.endswith("score")]
    expected = model.decision_function(points[40:41]).ravel() * (1 if len(classes) == 2 else -1)
    assert scores == pytest.approx(expected, abs=1e-3)
    assert worked.prediction == model.predict(points[40:41])[0]
    assert worked.steps["test/accuracy"].value == 1
    assert "are numerical" in notes(worked)
    assert str(worked)


@pytest.mark.parametrize(("options", "right"), [({}, 30), ({"C": 1}, 30), ({"kernel": "rbf"}, 29)])
def test_the_iris_listings(options, right):
    training, test = iris()
    assert svm(training, test=test, **options).steps["test/accuracy"].value == Fraction(right, 30)


def test_separable_classes_go_one_against_one_exactly():
    data = table([[0, 0], [4, 0], [0, 4]], "abc")
    worked = svm(data, "3,1", test=data)
    assert (worked.prediction, worked.steps["1v2/w.1"].value) == ("b", Fraction(1, 2))
    assert worked.steps["test/accuracy"].value == 1
    assert svm(data, "1,1").prediction == "a"  # on the boundary of b and c, which both lose
    assert svm(data, "3,3").prediction is None


@pytest.mark.parametrize("options", [{}, {"C": 10}])
def test_a_query_on_the_boundary_has_no_class(options):
    worked = svm(THREE, "1.7,2.3", language="en", **options)
    assert worked.prediction is None
    assert "on the boundary" in " ".join(str(worked).split())


def test_points_on_the_margin_that_are_not_needed_are_pointed_out():
    assert "starting with P1" in " ".join(
        solve("svm", CASES / "crossvalidated-svm-by-hand" / "data.csv", "--lang", "en")["notes"]
    )
    assert "other multipliers" in notes(svm(table([[0, 0], [0, 1], [2, 0], [2, 1]], "aabb"), language="en"))


@pytest.mark.parametrize("data", [XOR, table([[1, 1], [1, 1]], "ab")])
def test_data_that_no_line_helps_has_no_margin(data):
    worked = svm(data, "0,1", language="en")
    assert "No hyperplane separates" in notes(worked)
    assert "no boundary" in notes(worked)
    assert "margin" not in worked.steps
    assert str(worked)


def test_a_kernel_separates_xor_and_fades_far_away():
    assert svm(XOR, "0,0.9", kernel="rbf").prediction == "b"
    assert "left out of the sum" in notes(svm(XOR, "1e9,0", kernel="rbf", language="en"))


@pytest.mark.parametrize(
    ("labels", "positive", "sign"),
    [
        (["+1", "-1"], None, 1),
        (["10", "9"], None, 1),
        (["是", "否"], None, 1),
        (["正", "负"], None, 1),
        (["yes", "no"], "No", -1),
    ],
)
def test_which_class_is_positive(labels, positive, sign):
    assert svm(table([[2], [0]], labels), positive=positive).steps["w.1"].value == sign


def test_far_from_the_origin_the_numerical_boundary_is_the_same():
    far = table([[100003, 3], [100004, 3], [100001, 1]], ["yes", "yes", "no"])
    assert float(svm(far, "100001,2", C=10).steps["score"].value) == pytest.approx(-0.5, abs=1e-4)


def test_scaling_applies_to_the_query_and_the_test_table():
    data = table([[20, 7], [60, 7]], "ab")
    worked = svm(data, "50,7", scale="min-max", test=data)
    assert (worked.steps["score"].value, worked.steps["test/accuracy"].value) == (Fraction(1, 2), 1)


def test_without_scikit_learn_only_the_hard_margin_is_solved(monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn.svm", None)
    assert svm(THREE, "1,2").prediction == "no"
    with pytest.raises(InputError, match=r"No hyperplane separates.*pip install scikit-learn"):
        svm(XOR, language="en")


def test_size_limits(monkeypatch):
    wide = table(np.eye(2, 13), "ab")
    assert "past the size" in notes(svm(wide, language="en"))
    monkeypatch.setattr(machines, "MOST_NUMERICAL_ROWS", 3)
    with pytest.raises(InputError, match="at most 3 rows"):
        svm(XOR, language="en")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"data": THREE[:3]}, "same class"),
        ({"data": table(np.eye(13), range(13))}, "13 different values"),
        ({"C": 0}, "must be greater than 0.* --C"),
        ({"kernel": "rbf", "gamma": "wide"}, "--gamma"),
        ({"kernel": "poly", "degree": 0}, "--degree"),
        ({"kernel": "sigmoid"}, "linear, poly, rbf"),
        ({"positive": "maybe"}, "no, yes"),
        ({"data": table([[1e29], [2e29], [3e29]], "aba"), "kernel": "poly", "gamma": 1}, "did not settle"),
    ],
)
def test_bad_input_names_its_cause(options, message):
    with pytest.raises(InputError, match=message):
        svm(**{"data": THREE, "language": "en"} | options)


def test_an_unused_gamma_is_pointed_out():
    assert "was not used" in str(svm([["x", "y"], [1, "A"], [3, "B"]], gamma=2))


def test_the_positive_class_is_found_by_its_value_and_never_without_its_sign():
    assert svm(table([[2], [0]], ["1", "-1"]), positive=-1.0).steps["w.1"].value == -1
    with pytest.raises(InputError):
        svm(table([[2], [0]], ["1", "0"]), positive=-1)
