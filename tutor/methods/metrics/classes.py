"""The metrics of each of several classes against the rest, and their averages."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from tutor.language import Math
from tutor.methods.metrics import rules
from tutor.methods.metrics.binary import Counts, f1_score, of
from tutor.steps.pictures import ConfusionMatrix
from tutor.steps.record import About, Grid, Operand, Phrase, Step
from tutor.steps.work import Work

Tally: TypeAlias = Mapping[tuple[str, str], int]  # the cases of each (actual, predicted) pair

MOST_CLASSES_DRAWN = 20
_AVERAGED = {"precision": "P", "recall": "R", "f1": "F"}


class ClassMetrics(NamedTuple):
    size: int
    counts: Counts[Operand]
    precision: Step
    recall: Step
    f1: Step
    specificity: Step


def solve_averages(work: Work, classes: Sequence[str], matrix: Sequence[Sequence[int]]) -> None:
    """Per-class metrics and their averages. `matrix` has a row per actual class.

    Steps: tn.CLASS, precision.CLASS, recall.CLASS, f1.CLASS, specificity.CLASS, accuracy,
    macro.METRIC and weighted.METRIC (of precision, recall and f1), micro.
    """
    work.given(ConfusionMatrix(classes, matrix))
    tally = {
        (actual, predicted): cases
        for actual, row in zip(classes, matrix, strict=True)
        for predicted, cases in zip(classes, row, strict=True)
    }
    measure_classes(work, classes, tally)


def matrix_of(classes: Sequence[str], tally: Tally) -> ConfusionMatrix | Phrase:
    if len(classes) > MOST_CLASSES_DRAWN:
        return Phrase("metrics.too-many-to-draw", classes=len(classes))
    return ConfusionMatrix(classes, [[tally.get((row, column), 0) for column in classes] for row in classes])


def measure_classes(work: Work, classes: Sequence[str], tally: Tally, prefix: str = "") -> None:
    """Every step's id starts with `prefix`."""
    work.convention("metrics.macro-f1")
    sizes: Counter[str] = Counter()
    flagged: Counter[str] = Counter()
    for (actual, predicted), cases in tally.items():
        sizes[actual] += cases
        flagged[predicted] += cases
    hits = {cls: tally.get((cls, cls), 0) for cls in classes}
    totals = {"n": sizes.total(), "correct": sum(hits.values())}
    work.step(f"{prefix}accuracy", rules.OVERALL_ACCURACY, {"right": Phrase("metrics.right")}, **totals)
    work.note("metrics.one-against-rest")
    measured = {
        cls: _against_rest(work, prefix, cls, (hits[cls], flagged[cls], sizes[cls]), totals)
        for cls in classes
    }
    work.show(_class_table(measured))
    _note_undefined(work, measured)
    _average(work, prefix, list(measured.values()))


def _against_rest(
    work: Work, prefix: str, cls: str, sums: tuple[int, int, int], totals: Mapping[str, int]
) -> ClassMetrics:
    """`sums` are the class's diagonal cell, column total and row total."""
    hits, flagged, size = sums
    about = of(cls)
    cells = {"TP": hits, "FP": flagged - hits, "FN": size - hits}
    rest = work.step(f"{prefix}tn.{cls}", rules.REST, about, **cells, **totals)
    counts = Counts[Operand](**cells, TN=rest)
    precision = work.step(f"{prefix}precision.{cls}", rules.PRECISION, about, **cells)
    recall = work.step(f"{prefix}recall.{cls}", rules.RECALL, about, **cells)
    f1 = f1_score(work, f"{prefix}f1.{cls}", about, precision, recall, counts)
    specificity = work.step(f"{prefix}specificity.{cls}", rules.SPECIFICITY, about, **counts._asdict())
    return ClassMetrics(size, counts, precision, recall, f1, specificity)


def _class_table(measured: Mapping[str, ClassMetrics]) -> Grid:
    metrics = [Phrase(f"metrics.names.{name}") for name in (*_AVERAGED, "specificity")]
    rows = [
        [cls, *one.counts, one.precision, one.recall, one.f1, one.specificity]
        for cls, one in measured.items()
    ]
    return Grid([Phrase("metrics.class"), *Counts._fields, *metrics], rows)


def _note_undefined(work: Work, measured: Mapping[str, ClassMetrics]) -> None:
    for metric in ("precision", "recall", "specificity"):
        if classes := [cls for cls, one in measured.items() if getattr(one, metric).value is None]:
            work.convention("metrics.undefined-as-zero")
            work.note(f"metrics.undefined.class-{metric}", classes=classes[:MOST_CLASSES_DRAWN])
    if any(one.f1.value == 0 for one in measured.values()):
        work.note("metrics.f1-by-counts")


def _average(work: Work, prefix: str, measured: Sequence[ClassMetrics]) -> None:
    sizes = [one.size for one in measured]
    shape = {"size": sizes, "n": sum(sizes), "C": len(measured)}
    macro: dict[str, Step] = {}
    for kind, rule in (("macro", rules.MACRO), ("weighted", rules.WEIGHTED)):
        for metric, letter in _AVERAGED.items():
            scores = [step if (step := getattr(one, metric)).value is not None else 0 for one in measured]
            about: About = {"metric": Phrase(f"metrics.averaged.{metric}"), "letter": Math(letter)}
            others = macro if (kind, metric) == ("macro", "f1") else {}
            step = work.step(f"{prefix}{kind}.{metric}", rule, about, score=scores, **shape, **others)
            macro[letter] = step
    hits, alarms = [one.counts.TP for one in measured], [one.counts.FP for one in measured]
    work.step(f"{prefix}micro", rules.MICRO, TP=hits, FP=alarms, C=len(measured))
