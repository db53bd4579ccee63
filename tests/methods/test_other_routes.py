"""Students who take another valid route, and round or cut at three decimals on the way, keep their marks."""

from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from itertools import pairwise

import pytest

from tutor.bank.drawing import draw
from tutor.bank.library import Bank
from tutor.marking.marker import mark_question


def stretches(data, r):
    """Of the ROC curve, from its rounded points."""
    classes = data["negatives"], data["positives"]
    thresholds = sorted({*classes[0], *classes[1]}, reverse=True)
    points = [[r(sum(score >= t for score in own) / len(own)) for own in classes] for t in thresholds]
    return list(pairwise([(0, 0), *points]))


def triangles_on_rectangles(data, r):
    return sum(r((u - x) * y) + r(r((u - x) * (v - y)) / 2) for (x, y), (u, v) in stretches(data, r))


def level_strips(data, r):
    return sum(r((v - y) * r(1 - (x + u) / 2)) for (x, y), (u, v) in stretches(data, r))


def halved_last(data, r):
    return sum(r((u - x) * (y + v)) for (x, y), (u, v) in stretches(data, r)) / 2


def shares_of_all_cases(data, r):
    fpr = data["curves"][data["models"].index("A")][-1][0]
    found = r(data["recall"] * data["prevalence"])
    return found / (found + r(fpr * (1 - data["prevalence"])))


def prior_times_adjustment(data, r):
    evidence = r(data["prior"] * data["hit"]) + r((1 - data["prior"]) * data["false_alarm"])
    return (1 - data["prior"]) * r(data["false_alarm"] / evidence)


def one_minus_fpr(data, r):
    return 1 - r(data["fp"] / (data["fp"] + data["tn"]))


def thirds_of_recalls(data, r):
    return sum(r(r(row[at] / sum(row)) / 3) for at, row in enumerate(data["matrix"]))


@pytest.mark.parametrize(
    ("id", "letter", "route"),
    [
        ("roc-auc", "c", level_strips),
        ("roc-auc", "c", halved_last),
        ("roc-tied-scores", "e", triangles_on_rectangles),
        ("roc-tied-scores", "e", level_strips),
        ("roc-tied-scores", "e", halved_last),
        ("roc-versus-pr", "a", shares_of_all_cases),
        ("bayes-posterior", "c", prior_times_adjustment),
        ("confusion-metrics", "d", one_minus_fpr),
        ("metrics-averages", "d", thirds_of_recalls),
    ],
)
@pytest.mark.parametrize("mode", [ROUND_HALF_UP, ROUND_DOWN])
def test_the_route_is_correct(id, letter, route, mode):
    def rounded(value):
        return float(Decimal(f"{float(value):.12f}").quantize(Decimal("0.001"), mode))

    problem, refused = Bank().problem(id), []
    for seed in range(30):
        variant = draw(problem, str(seed))
        marks = mark_question(variant, {letter: str(rounded(route(variant.data, rounded)))})
        refused += [(seed, mark.typed) for mark in marks if mark.typed and mark.verdict != "correct"]
    assert refused == []
