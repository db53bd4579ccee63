"""Naive Bayes on a numeric attribute: each class's values are taken to be Gaussian."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, TypeAlias

from tutor.maths.exact import Rational
from tutor.maths.moments import Moments, moments_of
from tutor.maths.rounding import FIGURES
from tutor.methods.naive_bayes.cases import Factor
from tutor.methods.naive_bayes.log_scores import SMALLEST_LOG, for_log
from tutor.steps.pictures import Densities
from tutor.steps.record import About, Chapter, Grid, Phrase, Step
from tutor.steps.rule import NOT_NEGATIVE, Rule
from tutor.steps.work import Work

Variance: TypeAlias = Literal["sample", "population"]

MOST_WRITTEN_OUT = 12  # longer sums are given by their totals
_LEAST_SHARE = 10**9  # a class with no spread is given the column's variance divided by this
_COLUMNS = ("class", "size", "mean", "variance", "deviation")
_SYMBOLS = {"x": "x_i", "size": "N_c", "mean": r"\mu ", "variance": r"\sigma^2", "seen": "x"}

MEAN = Rule("naive-bayes.mean", "sum(x) / size", r"\mu_{<cls>}", _SYMBOLS, index="i")
SAMPLE_VARIANCE = Rule(
    "naive-bayes.variance",
    formula="sum((x - mean)^2) / (size - 1)",
    symbol=r"\sigma^2_{<cls>}",
    symbols=_SYMBOLS,
    index="i",
    bounds=NOT_NEGATIVE,
    routes=("(sum(x^2) - size * mean^2) / (size - 1)",),
    mistakes={
        "other-divisor": "sum((x - mean)^2) / size",
        "deviation-for-variance": "sqrt(sum((x - mean)^2) / (size - 1))",
    },
)
POPULATION_VARIANCE = replace(
    SAMPLE_VARIANCE,
    formula="sum((x - mean)^2) / size",
    routes=("sum(x^2) / size - mean^2",),
    mistakes={
        "other-divisor": "sum((x - mean)^2) / (size - 1)",
        "deviation-for-variance": "sqrt(sum((x - mean)^2) / size)",
    },
)
_TOTALS = _SYMBOLS | {"total": r"\sum_i x_i", "squares": r"\sum_i (x_i - \mu)^2"}
MEAN_OF_MANY = replace(MEAN, formula="total / size", symbols=_TOTALS)
VARIANCE_OF_MANY = {
    "sample": replace(SAMPLE_VARIANCE, formula="squares / (size - 1)", symbols=_TOTALS),
    "population": replace(POPULATION_VARIANCE, formula="squares / size", symbols=_TOTALS),
}
LEAST_VARIANCE = Rule(
    "naive-bayes.least-variance",
    formula="overall / 10^9",
    symbol=r"\sigma^2_{<cls>}",
    symbols={"overall": r"\sigma^2"},
    precision=FIGURES,
)
DEVIATION = Rule("naive-bayes.deviation", "sqrt(variance)", r"\sigma_{<cls>}", _SYMBOLS, bounds=NOT_NEGATIVE)
DENSITY = Rule(
    "naive-bayes.density",
    formula="exp(-((seen - mean)^2 / (2 * variance))) / sqrt(2 * pi * variance)",
    symbol=r"p(<feature> = <seen> \mid <cls>)",
    symbols=_SYMBOLS,
    bounds=NOT_NEGATIVE,
    precision=FIGURES,
    routes=(
        "1 / sqrt(2 * pi * variance) * exp(-((seen - mean)^2 / (2 * variance)))",
        "exp(-(((seen - mean) / sigma)^2 / 2)) / (sqrt(2 * pi) * sigma)",
        "1 / (sqrt(2 * pi) * sigma) * exp(-((seen - mean)^2 / (2 * sigma^2)))",
    ),
    mistakes={
        "variance-as-deviation": "exp(-((seen - mean)^2 / (2 * variance^2))) / (sqrt(2 * pi) * variance)",
        "deviation-under-root": "exp(-((seen - mean)^2 / (2 * variance))) / sqrt(2 * pi * sigma)",
    },
)
LOG_DENSITY = Rule(
    "naive-bayes.log-density",
    formula="-((seen - mean)^2 / (2 * variance)) - ln(2 * pi * variance) / 2",
    symbol=r"\ell(<feature> \mid <cls>)",
    symbols=_SYMBOLS,
)


class Measurements:
    """`columns` has each class's known values."""

    def __init__(self, name: str, columns: Mapping[str, Sequence[Rational]], variance: Variance) -> None:
        self.name, self.columns, self.kind = name, columns, variance
        self.moments = {cls: moments_of(column) for cls, column in columns.items()}

    @cached_property
    def overall_variance(self) -> Fraction:
        return moments_of([value for column in self.columns.values() for value in column]).population_variance

    @cached_property
    def curves(self) -> dict[str, tuple[float, float]]:
        """Each class's mean and variance."""
        return {cls: (float(own.mean), float(self._variance(own))) for cls, own in self.moments.items()}

    @property
    def without_spread(self) -> list[str]:
        return [cls for cls, own in self.moments.items() if not own.squares]

    def why_unusable(self) -> str | None:
        """A key under `naive-bayes.left-out`."""
        if not all(self.columns.values()):
            return "unknown"
        return "constant" if self.without_spread and not self.overall_variance else None

    def factors(self, work: Work, place: int, seen: Any) -> dict[str, Factor]:
        """Steps: mean, variance, deviation and density, each followed by .PLACE.CLASS."""
        work.show(Chapter(Phrase("naive-bayes.gaussian", feature=self.name)))
        about = {cls: {"feature": self.name, "seen": seen, "cls": cls} for cls in self.moments}
        fitted = {cls: self._estimate(work, f"{place}.{cls}", about[cls], cls) for cls in self.moments}
        header = [Phrase(f"naive-bayes.columns.{name}") for name in _COLUMNS]
        work.show(Grid(header, [[cls, own.size, *fitted[cls].values()] for cls, own in self.moments.items()]))
        factors = {}
        for cls, log in zip(self.moments, self.logs(seen), strict=True):
            is_log = log < SMALLEST_LOG
            rule, name = (for_log(LOG_DENSITY, log), "log-density") if is_log else (DENSITY, "density")
            density = work.step(f"{name}.{place}.{cls}", rule, about[cls], seen=seen, **fitted[cls])
            factors[cls] = Factor(self.name, density, is_log=is_log)
        bells = {cls: (mean, math.sqrt(variance)) for cls, (mean, variance) in self.curves.items()}
        work.show(Densities(self.name, bells, float(seen)))
        return factors

    def logs(self, seen: Any) -> list[float]:
        """Each class's log density, as a float."""
        at = float(seen)
        return [
            -((at - mean) ** 2) / (2 * variance) - math.log(math.tau * variance) / 2
            for mean, variance in self.curves.values()
        ]

    def _variance(self, own: Moments) -> Fraction:
        if not own.squares:
            return self.overall_variance / _LEAST_SHARE
        return own.squares / (own.size - (self.kind == "sample"))

    def _estimate(self, work: Work, id: str, about: About, cls: str) -> dict[str, Step]:
        own, is_few = self.moments[cls], self.moments[cls].size <= MOST_WRITTEN_OUT
        data = {"x": list(self.columns[cls])} if is_few else {"total": own.total, "squares": own.squares}
        rule = _kept_for(MEAN if is_few else MEAN_OF_MANY, own.mean)
        mean = work.step(f"mean.{id}", rule, about, size=own.size, **data)
        if own.squares:
            for_few = SAMPLE_VARIANCE if self.kind == "sample" else POPULATION_VARIANCE
            rule = _kept_for(for_few if is_few else VARIANCE_OF_MANY[self.kind], self._variance(own))
            variance = work.step(f"variance.{id}", rule, about, size=own.size, mean=mean, **data)
        else:
            variance = work.step(f"variance.{id}", LEAST_VARIANCE, about, overall=self.overall_variance)
        rule = _kept_for(DEVIATION, 10 * self._variance(own))
        sigma = work.step(f"deviation.{id}", rule, about, variance=variance)
        return {"mean": mean, "variance": variance, "sigma": sigma}


def _kept_for(rule: Rule, value: Fraction) -> Rule:
    """Three decimals would leave too little of a small value."""
    return rule.in_figures if 0 < abs(value) * 10 < 1 else rule
