"""This module puts features on one scale, so that none decides a distance by its units alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, cast

from tutor.maths.moments import moments_of
from tutor.methods.common.points import Place, Sample, Vector
from tutor.steps.record import Grid, Mention, Operand, Phrase, Step, value_of
from tutor.steps.rule import NOT_NEGATIVE, Rule
from tutor.steps.work import Work

_NOTATION = {"high": r"x_{\max}", "low": r"x_{\min}", "total": r"\sum x", "squares": r"\sum (x - \mu)^2"}
RANGE = Rule("knn.range", "high - low", "r(<feature>)", _NOTATION, bounds=NOT_NEGATIVE)
COLUMN_MEAN = Rule("knn.column-mean", "total / n", r"\mu(<feature>)", _NOTATION)
DEVIATION = Rule("knn.deviation", "sqrt(squares / n)", r"\sigma(<feature>)", _NOTATION, bounds=NOT_NEGATIVE)
MIN_MAX = Rule(
    "knn.min-max",
    formula="(x - origin) / spread",
    symbol="x'",
    symbols={"origin": r"x_{\min}", "spread": "r"},
    mistakes={"minimum-kept": "x / spread", "divided-by-maximum": "(x - origin) / (origin + spread)"},
)
Z_SCORE = Rule("knn.z-score", "(x - origin) / spread", "z", {"origin": r"\mu", "spread": r"\sigma"})
SCALINGS = {"min-max": MIN_MAX, "z-score": Z_SCORE}


class Axis(NamedTuple):
    column: int
    feature: str
    origin: Operand
    spread: Step


@dataclass
class Scale:
    rule: Rule
    axes: Sequence[Axis]  # of the features that vary

    def applied(self, sample: Sample, place: Callable[[str, Vector], Place]) -> Sample:
        """Return the sample with only the features that vary, and each point where `place` puts it."""
        points = {name: place(name, at) for name, at in sample.points.items()}
        return replace(sample, features=[axis.feature for axis in self.axes], points=points)

    def min_max(self, at: Vector) -> Vector:
        """Return the scaled point without recording steps. Unlike z-scores, it is rational."""
        units = [(axis.column, value_of(axis.origin), axis.spread.value) for axis in self.axes]
        return cast(Vector, [MIN_MAX.value(x=at[j], origin=low, spread=size) for j, low, size in units])

    def worked(self, work: Work, id: str, point: Mention, at: Vector) -> Place:
        scaled = []
        for j, feature, origin, spread in self.axes:
            about, inputs = {"point": point, "feature": feature}, {"origin": origin, "spread": spread}
            scaled.append(work.step(f"scaled.{id}.{j + 1}", self.rule, about, x=at[j], **inputs))
        return scaled


def fit_scale(work: Work, sample: Sample, kind: str) -> Scale:
    """Fit the scale to the training points alone. A constant feature would be 0/0, and is left out."""
    work.convention(f"solve.points.{kind}")
    columns = dict(enumerate(zip(*sample.points.values(), strict=True)))

    def step(name: str, rule: Rule, column: int, **inputs: Operand) -> Step:
        return work.step(f"{name}.{column + 1}", rule, {"feature": sample.features[column]}, **inputs)

    origins: Sequence[Operand]
    if kind == "min-max":
        origins = [min(values) for values in columns.values()]
        spreads = [step("range", RANGE, j, high=max(values), low=origins[j]) for j, values in columns.items()]
    else:
        n, sums = len(sample.points), [moments_of(values) for values in columns.values()]
        origins = [step("mean", COLUMN_MEAN, j, total=sums[j].total, n=n) for j in columns]
        spreads = [step("deviation", DEVIATION, j, squares=sums[j].squares, n=n) for j in columns]
    axes = [Axis(j, sample.features[j], origins[j], spreads[j]) for j in columns]
    if constant := [axis.feature for axis in axes if axis.spread.value == 0]:
        work.convention("solve.points.constant-left-out")
        work.note("solve.points.constant", features=constant)
    return Scale(SCALINGS[kind], [axis for axis in axes if axis.spread.value != 0])


def rescale(work: Work, sample: Sample, query: Vector, scale: Scale) -> tuple[Sample, Place]:
    """Scale the points and the query, and show them as a table."""
    scaled_query = scale.worked(work, "query", Phrase("solve.points.the-query"), query)
    scaled = scale.applied(sample, lambda name, at: scale.worked(work, name, name, at))
    work.show(scaled_table(scaled, scaled_query))
    return scaled, scaled_query


def scaled_table(scaled: Sample, query: Place | None) -> Grid:
    return replace(scaled.table(query), caption=Phrase("solve.points.scaled"))
