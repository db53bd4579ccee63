"""Marking the KNN and SVM problems, against answers worked by hand."""

import math
import re
from collections import Counter

import pytest

import tutor
from tutor.bank.drawing import draw, original
from tutor.bank.library import Bank
from tutor.bank.variant import Variant
from tutor.marking.marker import mark_question
from tutor.maths.fraction import Fraction
from tutor.pages.variant_view import VariantView

BANK = Bank()
NAMES = ["P1", "P2", "P3", "P4", "P5", "P6"]


def labels(signs):
    return ["first" if sign == "+" else "second" for sign in signs]


SUPPORT = {
    "points": [[1, 2], [2, 0], [-1, 1]],
    "labels": labels("++-"),
    "alphas": [Fraction(1, 5), Fraction(2, 5), Fraction(3, 5)],
    "b": Fraction(-3, 10),
    "query": [2, 3],
    "names": NAMES[:3],
    "point": "P1",
}
DRAWN = {
    "knn-vote": {
        "query": [5, 5],
        "points": [[6, 5], [4, 7], [7, 7], [5, 2], [8, 6], [1, 5], [9, 9], [1, 10]],
        "labels": labels("+-+--++-"),
        "large": 5,
        "point": "P3",
    },
    "knn-distances": {"query": [10, 10, 10], "points": [[13, 6, 12], [16, 11, 10], [3, 9, 9]], "point": "P1"},
    "knn-cosine": {"query": [1, 2, 2], "points": [[4, 0, 3], [4, 7, 8], [0, 1, 0]], "point": "P1"},
    "knn-weighted": {
        "query": [5, 5],
        "points": [[7, 6], [5, 7], [8, 9], [1, 5], [2, 1]],
        "labels": labels("++---"),
        "point": "P1",
    },
    "knn-regression": {
        "query": [5, 5],
        "points": [[5, 6], [7, 5], [8, 9], [11, 5], [5, 12], [13, 5]],
        "values": [10, 20, 36, 40, 50, 60],
    },
    "knn-scaling": {"query": [6, 875], "points": [[2, 550], [5, 450], [9, 950], [12, 750]], "point": "P4"},
    "knn-leave-one-out": {
        "positions": [6, 10, 15, 18, 43, 66, 69],
        "labels": labels("--++-++"),
        "held": "P4",
    },
    "svm-hyperplane": {"w": [3, -4], "b": 2, "query": [-2, 3]},
    "svm-by-hand": {"points": [[5, 2], [2, 1], [8, 3], [5, 4], [0, 0], [2, -2]], "names": NAMES},
    "svm-multipliers": {
        "points": [[9, 2], [1, 6], [1, 1], [7, 7], [0, -2]],
        "labels": labels("++-+-"),
        "names": NAMES[:5],
        "query": [2, 1],
    },
    "svm-linear-kernel": SUPPORT,
    "svm-polynomial-kernel": SUPPORT | {"constant": 1},
    "svm-rbf-kernel": SUPPORT | {"gamma": Fraction(1, 10)},
}


def marked(problem, **answers):
    variant = problem
    if isinstance(problem, str):
        variant = Variant(BANK.problem(problem), 0, DRAWN[problem])
        variant.shown = draw(variant.problem, "statements").shown
    return {mark.part.letter: mark for mark in mark_question(variant, answers) if mark.part.letter in answers}


def verdicts(problem, **answers):
    return " ".join(mark.verdict for mark in marked(problem, **answers).values())


@pytest.mark.parametrize(
    ("problem", "answers"),
    [
        ("knn-vote", ["2.828", "P3 P1 P2", "spam", "正常邮件"]),
        ("knn-vote", ["2√2", "(6,5), (4, 7), （7，7）", "垃圾", "ham"]),
        ("knn-distances", ["5.385", "P1", "9", "P2", "4.626"]),
        ("knn-distances", ["√29", "(13,6,12)", "9", "2", "4.619"]),  # 99 to the power 0.333
        ("knn-regression", ["P1 P2 P3", "22", "15.972"]),  # with the shares 0.588, 0.294 and 0.117
        ("knn-cosine", ["3", "2/3", "0.333", "P2", "P3"]),
        ("knn-weighted", ["0.447", "0.947", "0.65", "spam"]),
        ("knn-regression", ["1, 2, 3", "22", "16"]),
        ("knn-scaling", ["P3", "0.85", "0.65", "P3"]),
        ("knn-leave-one-out", ["P1, P2, P3", "normal", "1/7", "71.4%", "k=1"]),
        ("svm-hyperplane", ["-16", "-1", "3.2", "0.4"]),
        ("svm-by-hand", ["(5,2) (2,1)", "0.6", "1/5", "-2.4", "3.162"]),
        ("svm-multipliers", ["0.025", "0.2", "0.4", "-1.6", "benign"]),
        ("svm-linear-kernel", ["8", "2.3", "+1"]),
        ("svm-polynomial-kernel", ["81", "23.5", "malignant"]),
        ("svm-rbf-kernel", ["0.819", "-0.137", "良性"]),
    ],
)
def test_answers_worked_by_hand_are_correct(problem, answers):
    assert verdicts(problem, **dict(zip("abcde", answers, strict=False))).split() == ["correct"] * len(
        answers
    )


@pytest.mark.parametrize(
    ("problem", "changed", "part", "typed"),
    [
        # Unit vectors: 0.577 × 0.333 + 2 × (0.577 × 0.666), each cut, for 0.96225.
        ("knn-cosine", {"points": [[2, 2, 2], [4, 7, 8], [0, 1, 0]]}, "b", "0.960"),
        ("knn-regression", {"values": [11, 20, 35, 40, 50, 60]}, "b", "21.998"),  # 3.666 + 6.666 + 11.666
        ("svm-hyperplane", {"w": [1, 2], "b": 9}, "c", "5.811"),  # 13 margins of 0.447, for 5.81378
        ("svm-hyperplane", {"w": [2, 4]}, "d", "0.448"),  # twice 0.224, for 0.44721
    ],
)
def test_rounding_on_another_route_is_correct(problem, changed, part, typed):
    variant = Variant(BANK.problem(problem), 0, DRAWN[problem] | changed)
    variant.shown = draw(variant.problem, "statements").shown
    assert verdicts(variant, **{part: typed}) == "correct"


@pytest.mark.parametrize(
    ("problem", "part", "typed", "mistake"),
    [
        ("knn-vote", "a", "8", "no-root"),
        ("knn-vote", "a", "4", "manhattan-for-euclidean"),
        ("knn-vote", "b", "P1, P2, P4", "manhattan-for-euclidean"),
        ("knn-vote", "b", "P6, P7, P8", "farthest-taken"),
        ("knn-distances", "c", "1", "signs-kept"),
        ("knn-distances", "c", "5.385", "euclidean-for-manhattan"),
        ("knn-distances", "e", "99", "no-root"),
        ("knn-distances", "e", "9.950", "square-root-kept"),
        ("knn-distances", "e", "3.072", "signs-kept"),
        ("knn-cosine", "b", "10", "lengths-ignored"),
        ("knn-cosine", "b", "0.044", "lengths-squared"),
        ("knn-cosine", "b", "1.25", "lengths-added"),
        ("knn-cosine", "c", "0.667", "similarity-for-distance"),
        ("knn-weighted", "a", "2.236", "distance-as-weight"),
        ("knn-weighted", "a", "0.2", "inverse-square"),
        ("knn-weighted", "c", "14", "distance-as-weight"),
        ("knn-weighted", "c", "3", "plain-majority"),
        ("knn-weighted", "c", "0.217", "weights-averaged"),
        ("knn-weighted", "d", "normal", "plain-majority"),
        ("knn-regression", "b", "66", "not-divided"),
        ("knn-regression", "b", "36", "every-point-averaged"),
        ("knn-regression", "c", "9.067", "divided-by-k"),
        ("knn-regression", "c", "22", "weights-ignored"),
        ("knn-scaling", "b", "1.75", "minimum-kept"),
        ("knn-scaling", "b", "0.447", "divided-by-maximum"),
        ("knn-leave-one-out", "a", "P2, P3, P4", "own-vote-counted"),
        ("knn-leave-one-out", "c", "0", "own-vote-counted"),
        ("knn-leave-one-out", "c", "6/7", "accuracy-for-error"),
        ("svm-hyperplane", "a", "-18", "bias-dropped"),
        ("svm-hyperplane", "a", "-20", "bias-subtracted"),
        ("svm-hyperplane", "c", "16", "score-for-distance"),
        ("svm-hyperplane", "c", "2.971", "bias-in-norm"),
        ("svm-hyperplane", "d", "0.2", "half-and-whole"),
        ("svm-hyperplane", "d", "0.08", "norm-squared"),
        ("svm-by-hand", "b", "3", "not-rescaled"),
        ("svm-by-hand", "b", "0.949", "unit-length"),
        ("svm-by-hand", "b", "-0.6", "classes-reversed"),
        ("svm-by-hand", "b", "0.3", "gap-of-one"),
        ("svm-by-hand", "d", "2.4", "bias-reversed"),
        ("svm-by-hand", "d", "-3.4", "point-on-boundary"),
        ("svm-by-hand", "e", "7.589", "distances-from-origin"),
        ("svm-multipliers", "a", "0.825", "multipliers-sum-to-one"),
        ("svm-multipliers", "b", "0.4", "labels-dropped"),
        ("svm-multipliers", "b", "9", "multipliers-dropped"),
        ("svm-linear-kernel", "a", "2", "distance-for-dot"),
        ("svm-linear-kernel", "b", "3.5", "labels-dropped"),
        ("svm-polynomial-kernel", "a", "64", "constant-dropped"),
        ("svm-polynomial-kernel", "a", "65", "power-before-constant"),
        ("svm-polynomial-kernel", "a", "9", "power-dropped"),
        ("svm-rbf-kernel", "a", "0.868", "distance-not-squared"),
        ("svm-rbf-kernel", "a", "1.221", "minus-dropped"),
        ("svm-rbf-kernel", "a", "0.135", "gamma-dropped"),
    ],
)
def test_each_mistake_is_named(problem, part, typed, mistake):
    mark = marked(problem, **{part: typed})[part]
    assert mark.verdict == "incorrect"
    assert mistake in mark.mistakes


@pytest.mark.parametrize(
    ("problem", "answers", "expected"),
    [
        ("knn-vote", {"a": "2.828", "b": "P1 P2 P4", "c": "normal"}, "correct incorrect follow-through"),
        ("knn-vote", {"b": "P1 P2 P4", "c": "normal"}, "incorrect follow-through"),
        ("knn-vote", {"b": "P1 P2 P3", "c": "normal"}, "correct incorrect"),
        ("knn-vote", {"b": "P1 P2", "c": "normal"}, "incorrect incorrect"),
        (
            "knn-vote",
            {"a": "3.828", "b": "P1 P2 P4", "c": "normal"},
            "incorrect follow-through follow-through",
        ),
        ("knn-vote", {"b": "P1 P3 P6", "d": "spam"}, "incorrect follow-through"),
        ("knn-cosine", {"b": "0.044", "c": "0.956"}, "incorrect follow-through"),
        ("knn-cosine", {"a": "3", "b": "0.512", "c": "0.488"}, "correct incorrect follow-through"),
        (
            "knn-weighted",
            {"a": "0.1", "b": "0.6", "c": "0.65", "d": "normal"},
            "incorrect follow-through correct follow-through",
        ),
        ("knn-regression", {"a": "P1 P2 P4", "b": "23.333", "c": "16"}, "incorrect follow-through correct"),
        (
            "knn-leave-one-out",
            {"a": "P2 P3 P6", "b": "spam", "d": "4/7"},
            "incorrect follow-through follow-through",
        ),
        (
            "svm-hyperplane",
            {"a": "20", "b": "malignant", "c": "4"},
            "incorrect follow-through follow-through",
        ),
        (
            "svm-by-hand",
            {"a": "P2 P4", "b": "0.333", "c": "1/3", "d": "-2"},
            "incorrect" + " follow-through" * 3,
        ),
        ("svm-by-hand", {"a": "P1 P3", "b": "0.6"}, "incorrect correct"),
        # With a wrong w, each support vector gives its own b.
        ("svm-by-hand", {"b": "0.8", "c": "0.2", "d": "-3.4"}, "incorrect correct follow-through"),
        ("svm-by-hand", {"b": "0.8", "c": "0.2", "d": "-2.8"}, "incorrect correct follow-through"),
        (
            "svm-multipliers",
            {"a": "0.05", "b": "0.425", "c": "0.45"},
            "incorrect follow-through follow-through",
        ),
        # The squared distance taken as 8 spoils both weights, but is one slip.
        ("svm-by-hand", {"a": "P1 P2", "b": "0.75", "c": "0.25"}, "correct incorrect follow-through"),
        # The mean of the biases from the three support vectors: -3.725, -2.125 and -1.875.
        (
            "svm-multipliers",
            {"a": "0.05", "b": "0.425", "c": "0.45", "d": "-2.575"},
            "incorrect" + " follow-through" * 3,
        ),
        ("svm-polynomial-kernel", {"a": "80", "b": "23.3"}, "incorrect follow-through"),
    ],
)
def test_a_slip_is_followed_through(problem, answers, expected):
    assert verdicts(problem, **answers) == expected


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ({"b": "P1 P2 P3", "c": "A", "d": "A"}, "correct correct correct"),
        ({"b": "P1 P3 P4", "c": "B", "d": "A"}, "correct correct correct"),
        ({"b": "P1 P3 P4", "c": "A", "d": "B"}, "correct incorrect incorrect"),
        ({"c": "A"}, "correct"),
        ({"c": "B"}, "correct"),
    ],
)
def test_the_source_example_is_a_tie_that_either_class_may_win(answers, expected):
    assert verdicts(original(BANK.problem("knn-vote")), **answers) == expected


def test_the_source_example_says_that_both_classes_are_right():
    text = str(VariantView(original(BANK.problem("knn-vote")), "en", solved=True))
    assert "The tie decides the prediction" in text
    assert "(c) A or B" in text


def test_every_pair_of_votes_is_common_in_a_class():
    results = [draw(BANK.problem("knn-vote"), str(seed)).solution.results for seed in range(300)]
    pairs = Counter((found["vote.small"].pick, found["vote.large"].pick) for found in results)
    assert len(pairs) == 4
    assert min(pairs.values()) > 40


def test_a_network_worked_without_relu_loses_only_the_score():
    tenths = {"w11": 8, "w12": -2, "w21": -4, "w22": 7, "w31": -6, "w32": -2, "b1": 4, "b2": -4, "b3": 2}
    tenths |= {"v1": 4, "v2": -7, "v3": -5}
    drawn = {name: Fraction(value, 10) for name, value in tenths.items()} | {"x1": 3, "x2": 4}
    variant = Variant(BANK.problem("tiny-network"), 0, drawn)
    marks = marked(variant, a="2", b="1.2", c="1.16", d="0.761")  # the third unit's sum is -2.4
    assert [mark.verdict for mark in marks.values()] == ["correct", "correct", "incorrect", "follow-through"]
    assert marks["c"].mistakes == ("relu-skipped",)


def words_of(view):
    return " ".join(str(view).replace("│", "").split())


def test_a_solution_and_feedback_on_the_neighbours_show_the_ranking():
    exercise = tutor.draw("knn-vote", seed=3)
    data = exercise.variant.data
    distances = {f"P{n}": math.dist(point, data["query"]) for n, point in enumerate(data["points"], 1)}
    order = sorted(distances, key=distances.get)
    for view in (exercise.solution, exercise.mark(b=", ".join(order[-3:]))):
        assert re.findall(r"(?m)^\W*\d +(P\d) +[\d.]+ ", str(view))[:8] == order


def test_feedback_on_a_vote_names_the_voters():
    assert "A P1, P2, P5 3 B P3, P4 2" in words_of(tutor.draw("knn-vote", original=True).mark(d="B"))


@pytest.mark.parametrize(
    ("problem", "letters", "same", "other"),
    [
        ("knn-vote", "cd", "do not overturn", "K decides the class"),
        ("knn-scaling", "ad", "stays the nearest", "changes the nearest neighbour from"),
        ("knn-cosine", "de", "nearest point both", "by cosine distance, but"),
    ],
)
def test_the_closing_says_whether_the_two_answers_agree(problem, letters, same, other):
    seen = set()
    for seed in range(10):
        exercise = tutor.draw(problem, seed=seed)
        agree = len({exercise.keys[letter].answer for letter in letters}) == 1
        assert (same if agree else other) in words_of(exercise.solution)
        seen.add(agree)
    assert seen == {True, False}


def test_the_closing_places_the_query_by_its_decision_value():
    for seed in range(25):
        exercise = tutor.draw("svm-hyperplane", seed=seed)
        size = abs(exercise.keys["a"].value)
        expected = "clear of the margin" if size > 1 else "exactly on an edge"
        assert expected in words_of(exercise.solution)
