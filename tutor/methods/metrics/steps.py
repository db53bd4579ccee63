"""This module measures a classifier from its confusion matrix, for two classes or for several."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from tutor.language import Math
from tutor.methods.metrics import rules
from tutor.steps.pictures import ConfusionMatrix
from tutor.steps.record import About, Grid, Mention, Operand, Phrase, Step, value_of
from tutor.steps.work import Work

Cell = TypeVar("Cell", bound=Operand, covariant=True)
Tally: TypeAlias = Mapping[tuple[str, str], int]  # the cases of each (actual, predicted) pair

ALONE: About = {"of": ""}
CLASSES = ("positive", "negative")
MOST_CLASSES_DRAWN = 20
_AVERAGED = {"precision": "P", "recall": "R", "f1": "F"}


class Counts(NamedTuple, Generic[Cell]):
    TP: Cell
    FP: Cell
    FN: Cell
    TN: Cell


class ClassMetrics(NamedTuple):
    size: int
    counts: Counts[Operand]
    precision: Step
    recall: Step
    f1: Step
    specificity: Step


def count_cells(tally: Tally, positive: str) -> Counts[int]:
    """Return the four counts of one class against all the rest."""
    cells: Counter[tuple[bool, bool]] = Counter()
    for (actual, predicted), cases in tally.items():
        cells[actual == positive, predicted == positive] += cases
    return Counts(cells[True, True], cells[False, True], cells[True, False], cells[False, False])


def measure_binary(work: Work, counts: Counts[Operand]) -> None:
    cells = counts._asdict()
    accuracy = work.step("accuracy", rules.ACCURACY, ALONE, **cells)
    precision = work.step("precision", rules.PRECISION, ALONE, **cells)
    recall = work.step("recall", rules.RECALL, ALONE, **cells)
    specificity = work.step("specificity", rules.SPECIFICITY, ALONE, **cells)
    work.step("fpr", rules.FALSE_POSITIVE_RATE, ALONE, **cells)
    f1 = f1_score(work, "f1", ALONE, precision, recall, counts)
    work.step("always-negative", rules.ALWAYS_NEGATIVE, **cells)
    reasons = ("cases", "flagged", "positives", "negatives", "f1")
    for reason, step in zip(reasons, (accuracy, precision, recall, specificity, f1), strict=True):
        if step.value is None:
            work.note(f"metrics.undefined.{reason}")
    if f1.value == 0:
        work.note("metrics.f1-by-counts")


def f1_score(work: Work, id: str, about: About, P: Step, R: Step, counts: Counts[Operand]) -> Step:
    """Return F1. With no true positive the harmonic mean is 0/0, but the counts still give it a value."""
    if value_of(counts.TP) == 0:
        return work.step(id, rules.F1_BY_COUNTS, about, TP=counts.TP, FP=counts.FP, FN=counts.FN)
    return work.step(id, rules.F1, about, P=P, R=R).add_extras(**counts._asdict())


def measure_classes(work: Work, classes: Sequence[str], tally: Tally, prefix: str = "") -> None:
    """Measure each class against the rest, and average them. Every step's id starts with `prefix`."""
    measured = measure_each(work, classes, tally, prefix)
    metrics = [Phrase(f"metrics.names.{name}") for name in (*_AVERAGED, "specificity")]
    rows = [[cls, *counts, *steps] for cls, (_, counts, *steps) in measured.items()]
    work.show(Grid([Phrase("metrics.class"), *Counts._fields, *metrics], rows))
    average(work, measured, prefix)


def measure_each(
    work: Work, classes: Sequence[str], tally: Tally, prefix: str = "", counting: Sequence[Grid] = ()
) -> dict[str, ClassMetrics]:
    """Return each class's metrics against the rest. `counting` shows how their counts were found."""
    work.convention("metrics.macro-f1")
    sizes, flagged = Counter[str](), Counter[str]()
    for (actual, predicted), cases in tally.items():
        sizes[actual] += cases
        flagged[predicted] += cases
    hits = {cls: tally.get((cls, cls), 0) for cls in classes}
    n, correct = sizes.total(), sum(hits.values())
    about: About = {"right": Phrase("metrics.right")}
    work.step(f"{prefix}accuracy", rules.OVERALL_ACCURACY, about, correct=correct, n=n)
    work.show(Phrase("metrics.one-against-rest", n=n), *counting)
    measured = {}
    for cls, TP in hits.items():
        about, cells = of(cls), {"TP": TP, "FP": flagged[cls] - TP, "FN": sizes[cls] - TP}
        TN = work.step(f"{prefix}tn.{cls}", rules.REST, about, n=n, **cells).add_extras(correct=correct)
        counts = Counts[Operand](**cells, TN=TN)
        precision = work.step(f"{prefix}precision.{cls}", rules.PRECISION, about, **cells)
        recall = work.step(f"{prefix}recall.{cls}", rules.RECALL, about, **cells)
        f1 = f1_score(work, f"{prefix}f1.{cls}", about, precision, recall, counts)
        specificity = work.step(f"{prefix}specificity.{cls}", rules.SPECIFICITY, about, **cells, TN=TN)
        measured[cls] = ClassMetrics(sizes[cls], counts, precision, recall, f1, specificity)
        for step in (TN, precision, recall):
            step.add_grounds(*counting)
    return measured


def average(work: Work, by_class: Mapping[str, ClassMetrics], prefix: str = "") -> None:
    """Record the macro, weighted and micro averages. A metric that has no value counts as 0."""
    _note_undefined(work, by_class)
    measured, sizes = list(by_class.values()), [one.size for one in by_class.values()]
    n, C = sum(sizes), len(measured)
    scores, macro = {}, {}
    about: dict[str, About] = {}
    for metric, letter in _AVERAGED.items():
        steps: list[Step] = [getattr(one, metric) for one in measured]
        scores[metric] = [0 if step.value is None else step for step in steps]
        about[metric] = {"metric": Phrase(f"metrics.averaged.{metric}"), "letter": Math(letter)}
        mean = work.step(f"{prefix}macro.{metric}", rules.MACRO, about[metric], score=scores[metric], C=C)
        macro[metric] = mean.add_extras(size=sizes, n=n)
    macro["f1"].add_extras(P=macro["precision"], R=macro["recall"])
    for metric, score in scores.items():
        id = f"{prefix}weighted.{metric}"
        work.step(id, rules.WEIGHTED, about[metric], score=score, size=sizes, n=n).add_extras(C=C)
    hits, alarms = [one.counts.TP for one in measured], [one.counts.FP for one in measured]
    work.step(f"{prefix}micro", rules.MICRO, TP=hits, FP=alarms).add_extras(C=C)


def _note_undefined(work: Work, measured: Mapping[str, ClassMetrics]) -> None:
    for metric in ("precision", "recall", "specificity"):
        if classes := [cls for cls, one in measured.items() if getattr(one, metric).value is None]:
            work.convention("metrics.undefined-as-zero")
            work.note(f"metrics.undefined.class-{metric}", classes=classes[:MOST_CLASSES_DRAWN])
    if any(one.f1.value == 0 for one in measured.values()):
        work.note("metrics.f1-by-counts")


def matrix_of(classes: Sequence[str], tally: Tally) -> ConfusionMatrix | Phrase:
    if len(classes) > MOST_CLASSES_DRAWN:
        return Phrase("metrics.too-many-to-draw", classes=len(classes))
    return ConfusionMatrix(classes, [[tally.get((row, column), 0) for column in classes] for row in classes])


def picture(counts: Counts[int], classes: Sequence[str]) -> ConfusionMatrix:
    return ConfusionMatrix(classes, [[counts.TP, counts.FN], [counts.FP, counts.TN]])


def of(name: Mention) -> About:
    """Return what the wording mentions for the metric of one class, model or point among several."""
    return {"of": Phrase("metrics.of", name=name), "name": name}
