"""The metrics of a classifier that says positive or negative."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Generic, NamedTuple, TypeVar

from tutor.maths.exact import Rational
from tutor.methods.metrics import rules
from tutor.steps.pictures import ConfusionMatrix
from tutor.steps.record import About, Choice, Grid, Mention, Operand, Phrase, Step, value_of
from tutor.steps.work import Work

Cell = TypeVar("Cell", bound=Operand, covariant=True)

ALONE: About = {"of": ""}
CLASSES = ("positive", "negative")


class Counts(NamedTuple, Generic[Cell]):
    TP: Cell
    FP: Cell
    FN: Cell
    TN: Cell


def of(name: Mention) -> About:
    """For the metric of one class, model or point among several."""
    return {"of": Phrase("metrics.of", name=name), "name": name}


def picture(counts: Counts[int], classes: Sequence[str]) -> ConfusionMatrix:
    return ConfusionMatrix(classes, [[counts.TP, counts.FN], [counts.FP, counts.TN]])


def solve(work: Work, tp: int, fp: int, fn: int, tn: int, classes: Sequence[str] = CLASSES) -> None:
    """The metrics of four counts. The first of `classes` is the positive one.

    Steps: accuracy, precision, recall, specificity, fpr, f1, always-negative.
    """
    counts = Counts(tp, fp, fn, tn)
    work.given(picture(counts, classes))
    work.convention("metrics.positive-class", cls=classes[0])
    measure_binary(work, counts)


def measure_binary(work: Work, counts: Counts[Operand]) -> None:
    cells = counts._asdict()
    accuracy = work.step("accuracy", rules.ACCURACY, ALONE, **cells)
    precision = work.step("precision", rules.PRECISION, ALONE, **cells)
    recall = work.step("recall", rules.RECALL, ALONE, **cells)
    specificity = work.step("specificity", rules.SPECIFICITY, ALONE, **cells)
    work.step("fpr", rules.FALSE_POSITIVE_RATE, ALONE, **cells)
    f1 = f1_score(work, "f1", ALONE, precision, recall, counts)
    work.step("always-negative", rules.ALWAYS_NEGATIVE, **cells)
    reasons = {
        "cases": accuracy,
        "flagged": precision,
        "positives": recall,
        "negatives": specificity,
        "f1": f1,
    }
    for reason, step in reasons.items():
        if step.value is None:
            work.note(f"metrics.undefined.{reason}")
    if f1.value == 0:
        work.note("metrics.f1-by-counts")


def f1_score(
    work: Work, id: str, about: About, precision: Step, recall: Step, counts: Counts[Operand]
) -> Step:
    """With no true positive the harmonic mean is 0/0, but F1 still has a value by the counts."""
    rule = rules.F1 if value_of(counts.TP) else rules.F1_BY_COUNTS
    return work.step(id, rule, about, P=precision, R=recall, **counts._asdict())


def solve_labels(work: Work, labels: Sequence[Sequence[str]], classes: Sequence[str] = CLASSES) -> None:
    """A confusion matrix counted from each case's [actual, predicted]. The first of `classes` is positive.

    Steps: tp, fp, fn, tn, precision, recall.
    """
    work.given(_side_by_side(labels))
    work.convention("metrics.positive-class", cls=classes[0])
    counts = count_cells(Counter((actual, predicted) for actual, predicted in labels), classes[0])
    about = {"positive": classes[0], "negative": classes[1]}
    cells = Counts(
        work.step("tp", rules.TRUE_POSITIVES, about, cases=counts.TP, opposite=counts.TN),
        work.step("fp", rules.FALSE_POSITIVES, about, cases=counts.FP, opposite=counts.FN),
        work.step("fn", rules.FALSE_NEGATIVES, about, cases=counts.FN, opposite=counts.FP),
        work.step("tn", rules.TRUE_NEGATIVES, about, cases=counts.TN),
    )._asdict()
    work.show(picture(counts, classes))
    work.step("precision", rules.PRECISION, ALONE, **cells)
    work.step("recall", rules.RECALL, ALONE, **cells)


def _side_by_side(labels: Sequence[Sequence[str]]) -> Grid:
    """In two halves, so that the cases and the questions on them fit on one page."""
    cases: list[tuple[Mention, ...]] = [(case, *pair) for case, pair in enumerate(labels, 1)]
    half = (len(cases) + 1) // 2
    rows = [left + right for left, right in zip_longest(cases[:half], cases[half:], fillvalue=("",) * 3)]
    header = [Phrase(f"metrics.{column}") for column in ("case", "actual", "predicted")]
    return Grid(header * 2, rows, row_headers=False)


def count_cells(tally: Mapping[tuple[str, str], int], positive: str) -> Counts[int]:
    """One class against all the rest, from the cases of each (actual, predicted) pair."""
    cells: Counter[tuple[bool, bool]] = Counter()
    for (actual, predicted), cases in tally.items():
        cells[actual == positive, predicted == positive] += cases
    return Counts(cells[True, True], cells[False, True], cells[True, False], cells[False, False])


def solve_costs(
    work: Work,
    positives: int,
    negatives: int,
    models: Sequence[str],
    errors: Sequence[Sequence[int]],
    miss_cost: int,
    alarm_cost: int,
) -> None:
    """Models compared by what their errors cost. `errors` holds each one's [FN, FP].

    Steps: accuracy.MODEL, cost.MODEL, cheapest.
    """
    by_name = dict(sorted(zip(models, errors, strict=True)))
    counts = {model: Counts(positives - fn, fp, fn, negatives - fp) for model, (fn, fp) in by_name.items()}
    work.given(
        Grid([Phrase("metrics.model"), *Counts._fields], [(model, *counts[model]) for model in counts])
    )
    for model, cells in counts.items():
        work.step(f"accuracy.{model}", rules.ACCURACY, of(model), **cells._asdict())
    prices = {"miss": miss_cost, "alarm": alarm_cost}
    costs = {
        model: work.step(f"cost.{model}", rules.COST, of(model), FN=cells.FN, FP=cells.FP, **prices)
        for model, cells in counts.items()
    }
    choice = work.choose("cheapest", rules.CHEAPEST, costs)
    note_slip(choice, "chosen-by-accuracy", {model: cells.TP + cells.TN for model, cells in counts.items()})


def note_slip(choice: Choice, mistake: str, merits: Mapping[str, Rational | float]) -> None:
    """A student with this mistake takes the option with the most of these merits."""
    tempting = max(merits, key=merits.__getitem__)
    if not choice.is_right([tempting]):
        choice.slips = {mistake: [tempting]}
