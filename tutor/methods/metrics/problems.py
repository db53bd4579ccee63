"""This module solves the bank's problems on the metrics of a confusion matrix."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from tutor.methods.metrics import rules, steps
from tutor.methods.metrics.steps import ALONE, CLASSES, Counts, of, picture
from tutor.steps.pictures import ConfusionMatrix
from tutor.steps.record import Grid, Mention, Phrase
from tutor.steps.work import Work


def solve(work: Work, tp: int, fp: int, fn: int, tn: int, classes: Sequence[str] = CLASSES) -> None:
    """Find the metrics of four counts. The first of `classes` is the positive one.

    Steps: accuracy, precision, recall, specificity, fpr, f1, always-negative.
    """
    counts = Counts(tp, fp, fn, tn)
    work.given(picture(counts, classes))
    work.convention("metrics.positive-class", cls=classes[0])
    steps.measure_binary(work, counts)


def solve_labels(work: Work, labels: Sequence[Sequence[str]], classes: Sequence[str] = CLASSES) -> None:
    """Count a confusion matrix from each case's [actual, predicted]. The first of `classes` is positive.

    Steps: tp, fp, fn, tn, precision, recall.
    """
    work.given(_side_by_side(labels))
    work.convention("metrics.positive-class", cls=classes[0])
    counts = steps.count_cells(Counter((actual, predicted) for actual, predicted in labels), classes[0])
    about = {"positive": classes[0], "negative": classes[1]}
    TP = work.step("tp", rules.TRUE_POSITIVES, about, cases=counts.TP).add_extras(opposite=counts.TN)
    FP = work.step("fp", rules.FALSE_POSITIVES, about, cases=counts.FP).add_extras(opposite=counts.FN)
    FN = work.step("fn", rules.FALSE_NEGATIVES, about, cases=counts.FN).add_extras(opposite=counts.FP)
    TN = work.step("tn", rules.TRUE_NEGATIVES, about, cases=counts.TN)
    work.show(picture(counts, classes))
    work.step("precision", rules.PRECISION, ALONE, TP=TP, FP=FP, FN=FN, TN=TN)
    work.step("recall", rules.RECALL, ALONE, TP=TP, FP=FP, FN=FN, TN=TN)


def _side_by_side(labels: Sequence[Sequence[str]]) -> Grid:
    """Return the cases in two halves, so that they and their questions fit on one page."""
    cases: list[tuple[Mention, ...]] = [(case, *pair) for case, pair in enumerate(labels, 1)]
    half = (len(cases) + 1) // 2
    rows = [left + right for left, right in zip_longest(cases[:half], cases[half:], fillvalue=("",) * 3)]
    header = [Phrase(f"metrics.{column}") for column in ("case", "actual", "predicted")]
    return Grid(header * 2, rows, row_headers=False)


def solve_costs(
    work: Work,
    positives: int,
    negatives: int,
    models: Sequence[str],
    errors: Sequence[Sequence[int]],
    miss_cost: int,
    alarm_cost: int,
) -> None:
    """Compare models by what their errors cost. `errors` holds each one's [FN, FP].

    Steps: accuracy.MODEL, cost.MODEL, cheapest.
    """
    by_name = dict(sorted(zip(models, errors, strict=True)))
    counts = {model: Counts(positives - fn, fp, fn, negatives - fp) for model, (fn, fp) in by_name.items()}
    rows = [(model, *cells) for model, cells in counts.items()]
    work.given(Grid([Phrase("metrics.model"), *Counts._fields], rows))
    for model, cells in counts.items():
        work.step(f"accuracy.{model}", rules.ACCURACY, of(model), **cells._asdict())
    costs, prices = {}, {"miss": miss_cost, "alarm": alarm_cost}
    for model, (fn, fp) in by_name.items():
        costs[model] = work.step(f"cost.{model}", rules.COST, of(model), FN=fn, FP=fp, **prices)
    choice = work.choose("cheapest", rules.CHEAPEST, costs)
    correct = {model: cells.TP + cells.TN for model, cells in counts.items()}
    steps.add_tempting_pick(choice, "chosen-by-accuracy", correct)


def solve_averages(work: Work, classes: Sequence[str], matrix: Sequence[Sequence[int]]) -> None:
    """Find each class's metrics and their averages. `matrix` has a row for each actual class.

    Steps: tn.CLASS, precision.CLASS, recall.CLASS, f1.CLASS, specificity.CLASS, accuracy,
    macro.METRIC and weighted.METRIC (of precision, recall and f1), micro.
    """
    work.given(ConfusionMatrix(classes, matrix))
    tally: dict[tuple[str, str], int] = {}
    for actual, row in zip(classes, matrix, strict=True):
        tally |= {(actual, predicted): cases for predicted, cases in zip(classes, row, strict=True)}
    steps.measure_classes(work, classes, tally)
