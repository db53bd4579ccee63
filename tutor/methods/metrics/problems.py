"""This module solves the bank's problems on the metrics of a confusion matrix."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from tutor.errors import InputError
from tutor.language import Math, say
from tutor.methods.metrics import rules, steps
from tutor.methods.metrics.steps import ALONE, CLASSES, Counts, of, picture
from tutor.steps.pictures import ConfusionMatrix
from tutor.steps.record import Grid, Mention, Phrase, Step
from tutor.steps.rule import Rule
from tutor.steps.work import Work, largest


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
    if strays := sorted({cls for pair in labels for cls in pair} - {*classes}):
        raise InputError(say("metrics.stray-label", label=strays[0]))
    work.given(_side_by_side(labels))
    work.convention("metrics.positive-class", cls=classes[0])
    TP, FP, FN, TN = count_cases(work, labels, classes)
    work.step("precision", rules.PRECISION, ALONE, TP=TP, FP=FP, FN=FN, TN=TN)
    work.step("recall", rules.RECALL, ALONE, TP=TP, FP=FP, FN=FN, TN=TN)


def count_cases(work: Work, labels: Sequence[Sequence[str]], classes: Sequence[str]) -> Counts[Step]:
    """Record tp, fp, fn and tn, and show them as a matrix. A case that lacks a class is not counted."""
    tally = Counter((actual, predicted) for actual, predicted in labels if actual and predicted)
    counts = steps.count_cells(tally, classes[0])
    positive, negative = classes

    def count(id: str, rule: Rule, actual: str, predicted: str) -> Step:
        numbers = [number for number, pair in enumerate(labels, 1) if tuple(pair) == (actual, predicted)]
        listed = Phrase("metrics.one-case" if len(numbers) == 1 else "metrics.cases", numbers=numbers)
        step = work.step(id, rule, {"positive": positive, "negative": negative}, cases=len(numbers))
        return step.add_grounds(listed).add_extras(n=len(labels))

    TP = count("tp", rules.TRUE_POSITIVES, positive, positive).add_extras(opposite=counts.TN)
    FP = count("fp", rules.FALSE_POSITIVES, negative, positive).add_extras(opposite=counts.FN)
    FN = count("fn", rules.FALSE_NEGATIVES, positive, negative).add_extras(opposite=counts.FP)
    TN = count("tn", rules.TRUE_NEGATIVES, negative, negative)
    work.show(picture(counts, classes))
    return Counts(TP, FP, FN, TN)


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
    accurate = largest(correct)
    choice.add_mistake("chosen-by-accuracy", [accurate])
    if list(correct.values()).count(correct[accurate]) == 1:
        key = "metrics.accuracy-agrees" if choice.is_right([accurate]) else "metrics.accuracy-misleads"
        work.conclude(key, model=accurate, FN=counts[accurate].FN, FP=counts[accurate].FP)


def solve_averages(work: Work, classes: Sequence[str], matrix: Sequence[Sequence[int]]) -> None:
    """Find each class's metrics and their averages. `matrix` has a row for each actual class.

    Steps: tn.CLASS, precision.CLASS, recall.CLASS, f1.CLASS, specificity.CLASS, accuracy,
    macro.METRIC and weighted.METRIC (of precision, recall and f1), micro.
    """
    work.given(ConfusionMatrix(classes, matrix))
    tally: dict[tuple[str, str], int] = {}
    for actual, row in zip(classes, matrix, strict=True):
        tally |= {(actual, predicted): cases for predicted, cases in zip(classes, row, strict=True)}
    measured = steps.measure_each(work, classes, tally, counting=[_counted(classes, matrix)])
    shares = {cls: (one.precision, one.recall, one.f1) for cls, one in measured.items()}
    header = [Phrase(f"metrics.{name}") for name in ("class", "names.precision", "names.recall", "names.f1")]
    rows = [(cls, *own) for cls, own in shares.items()]
    work.show(Grid(header, rows, Phrase("metrics.likewise"), first=shares[classes[-1]]))
    steps.average(work, measured)


def _counted(classes: Sequence[str], matrix: Sequence[Sequence[int]]) -> Grid:
    """Return each class's TP, with its FP and FN as sums over the rest of its column and of its row."""

    def rest(cells: Sequence[int], place: int) -> Mention:
        terms = [*cells[:place], *cells[place + 1 :]]
        return Math(f"{' + '.join(map(str, terms))} = {sum(terms)}") if len(terms) > 1 else sum(terms)

    lines = enumerate(zip(classes, matrix, zip(*matrix, strict=True), strict=True))
    rows = [(cls, row[place], rest(column, place), rest(row, place)) for place, (cls, row, column) in lines]
    return Grid([Phrase("metrics.class"), "TP", "FP", "FN"], rows)
