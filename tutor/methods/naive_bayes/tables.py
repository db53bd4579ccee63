"""This module finds the likelihoods for naive Bayes on a table of categories and numbers."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, Literal, TypeAlias, cast

from tutor.maths.exact import Rational
from tutor.maths.fraction import Fraction
from tutor.maths.moments import Moments, moments_of
from tutor.methods.naive_bayes import rules, steps
from tutor.methods.naive_bayes.steps import Factor, Hypotheses, NaiveBayes, abridged, for_log, log_of
from tutor.steps.pictures import Densities
from tutor.steps.record import About, Chapter, Grid, Phrase, Step
from tutor.steps.rule import Rule
from tutor.steps.work import Work

RowsByClass: TypeAlias = Mapping[str, Sequence[Sequence[Any]]]  # each class's rows; None is a missing value
Variance: TypeAlias = Literal["sample", "population"]

_MOST_WRITTEN_OUT = 12  # longer sums are given by their totals
_MOST_CURVES_WORKED = 2
_COLUMNS = ("class", "size", "mean", "variance", "deviation")


class Categories:
    """This is an attribute whose likelihoods are counted. `columns` has each class's known values."""

    def __init__(self, name: str, columns: Mapping[str, Sequence[Any]], alpha: Rational) -> None:
        self.name, self.alpha = name, alpha
        self.counts = {cls: Counter(column) for cls, column in columns.items()}
        self.sizes = {cls: len(column) for cls, column in columns.items()}
        self.totals = Counter(value for column in columns.values() for value in column)
        self.rule = rules.FREQUENCY if alpha == 0 else rules.LAPLACE if alpha == 1 else rules.SMOOTHED
        self.logs = cache(self._logs)

    def why_unusable(self) -> str | None:
        """Return a key under `naive-bayes.left-out`, or None if the attribute can be used."""
        return "unknown" if not self.totals or (not self.alpha and 0 in self.sizes.values()) else None

    def factors(self, work: Work, place: int, seen: Any, prefix: str) -> dict[str, Factor]:
        """Record likelihood.PLACE.CLASS for each class."""
        factors = {}
        for cls in self.sizes:
            id, about = f"{prefix}likelihood.{place}.{cls}", {"feature": self.name, "seen": seen, "cls": cls}
            likelihood = work.step(id, self.rule, about, **self._inputs(cls, seen))
            if not self.alpha:
                likelihood.add_extras(total=self.totals.total(), with_value=self.totals.get(seen))
            elif len(self.sizes) != len(self.totals):  # else confusing classes with values does no harm
                likelihood.add_extras(classes=len(self.sizes))
            factors[cls] = Factor(self.name, likelihood)
        return factors

    def _inputs(self, cls: str, seen: Any) -> dict[str, Rational]:
        counts: dict[str, Rational] = {"matches": self.counts[cls][seen], "size": self.sizes[cls]}
        return counts | {"alpha": self.alpha, "values": len(self.totals)} if self.alpha else counts

    def _logs(self, seen: Any) -> list[float]:
        """Return each class's log likelihood as a float."""
        return [log_of(self.rule.value(**self._inputs(cls, seen))) for cls in self.sizes]


class Measurements:
    """This is an attribute that is Gaussian in each class. `columns` has each class's known values."""

    def __init__(self, name: str, columns: Mapping[str, Sequence[Rational]], variance: Variance) -> None:
        self.name, self.columns, self.kind = name, columns, variance
        self.moments = {cls: moments_of(column) for cls, column in columns.items()}
        self.without_spread = [cls for cls, own in self.moments.items() if not own.squares]

    @cached_property
    def overall_variance(self) -> Fraction:
        return moments_of([value for column in self.columns.values() for value in column]).population_variance

    @cached_property
    def curves(self) -> dict[str, tuple[float, float]]:
        """Return each class's mean and variance."""
        return {cls: (float(own.mean), float(self._variance(own))) for cls, own in self.moments.items()}

    def why_unusable(self) -> str | None:
        """Return a key under `naive-bayes.left-out`, or None if the attribute can be used."""
        if not all(self.columns.values()):
            return "unknown"
        return "constant" if self.without_spread and not self.overall_variance else None

    def factors(self, work: Work, place: int, seen: Any, tabulate: bool) -> dict[str, Factor]:
        """Record mean, variance, deviation and density, each followed by .PLACE.CLASS.

        With `tabulate`, one class's curve is worked in full and the rest are given in a table.
        """
        work.show(Chapter(Phrase("naive-bayes.gaussian", feature=self.name)))
        about = {cls: {"feature": self.name, "seen": seen, "cls": cls} for cls in self.moments}
        fitted = {cls: self._estimate(work, f"{place}.{cls}", about[cls], cls) for cls in self.moments}
        if tabulate:
            header = [Phrase(f"naive-bayes.columns.{name}") for name in _COLUMNS]
            work.show(Grid(header, [[cls, own.size, *fitted[cls]] for cls, own in self.moments.items()]))
        factors = {}
        for cls, log in zip(self.moments, self.logs(seen), strict=True):
            mean, variance, sigma = fitted[cls]
            is_log = log < steps.SMALLEST_LOG
            inputs = {"seen": seen, "mean": mean, "variance": variance}
            if is_log:
                rule = for_log(rules.LOG_DENSITY, log)
                density = work.step(f"log-density.{place}.{cls}", rule, about[cls], **inputs)
            else:
                density = work.step(f"density.{place}.{cls}", rules.DENSITY, about[cls], **inputs)
                density.add_extras(sigma=sigma)
            factors[cls] = Factor(self.name, density, is_log=is_log)
        curves = {cls: (mean, math.sqrt(variance)) for cls, (mean, variance) in self.curves.items()}
        work.show(Densities(self.name, curves, float(seen)))
        return factors

    def _estimate(self, work: Work, id: str, about: About, cls: str) -> tuple[Step, Step, Step]:
        """Return the class's mean, variance and standard deviation."""
        own, values = self.moments[cls], list(self.columns[cls])
        is_few = own.size <= _MOST_WRITTEN_OUT
        spread = self._variance(own)
        if is_few:
            mean = work.step(f"mean.{id}", _kept_for(rules.MEAN, own.mean), about, x=values, size=own.size)
        else:
            rule = _kept_for(rules.MEAN_OF_MANY, own.mean)
            mean = work.step(f"mean.{id}", rule, about, total=own.total, size=own.size)
        if not own.squares:
            variance = work.step(f"variance.{id}", rules.LEAST_VARIANCE, about, overall=self.overall_variance)
        elif is_few:
            rule = _kept_for(rules.VARIANCE[self.kind], spread)
            variance = work.step(f"variance.{id}", rule, about, x=values, mean=mean, size=own.size)
        else:
            rule = _kept_for(rules.VARIANCE_OF_MANY[self.kind], spread)
            variance = work.step(f"variance.{id}", rule, about, squares=own.squares, size=own.size)
        rule = _kept_for(rules.DEVIATION, 10 * spread)
        return mean, variance, work.step(f"deviation.{id}", rule, about, variance=variance)

    def _variance(self, own: Moments) -> Rational:
        if not own.squares:
            return cast(Rational, rules.LEAST_VARIANCE.value(overall=self.overall_variance))
        return cast(Rational, rules.VARIANCE_OF_MANY[self.kind].value(squares=own.squares, size=own.size))

    def logs(self, seen: Any) -> list[float]:
        """Return each class's `LOG_DENSITY` as a float. The rule is too slow for a test's many values."""
        at = float(seen)
        return [
            -((at - mean) ** 2) / (2 * variance) - math.log(math.tau * variance) / 2
            for mean, variance in self.curves.values()
        ]


def _kept_for(rule: Rule, value: Rational) -> Rule:
    """Return the rule in significant figures if three decimals would leave too little of the value."""
    return rule.in_figures if value and -1 < 10 * value < 1 else rule


class TableModel(NaiveBayes):
    def __init__(
        self,
        features: Sequence[str],
        examples: RowsByClass,
        numeric: Collection[str],
        alpha: Rational = 0,
        smooth_prior: bool = False,
        variance: Variance = "sample",
    ) -> None:
        super().__init__(examples, alpha, smooth_prior)
        self.attributes: list[Categories | Measurements] = []
        for at, name in enumerate(features):
            known = {cls: [row[at] for row in rows if row[at] is not None] for cls, rows in examples.items()}
            own = Measurements(name, known, variance) if name in numeric else Categories(name, known, alpha)
            self.attributes.append(own)
        self.usable = {at: column for at, column in enumerate(self.attributes) if not column.why_unusable()}

    def state_conventions(self, work: Work) -> None:
        for attribute in self.attributes:
            if isinstance(attribute, Measurements):
                work.convention(f"naive-bayes.conventions.{attribute.kind}")
            elif attribute.alpha:
                work.convention("naive-bayes.conventions.smoothed", alpha=attribute.alpha)
            else:
                work.convention("naive-bayes.conventions.unsmoothed")
        prior = "smoothed-prior" if self.prior_alpha else "plain-prior"
        work.convention(f"naive-bayes.conventions.{prior}", alpha=self.prior_alpha)

    def note_special_columns(self, work: Work) -> None:
        for reason in ("unknown", "constant"):
            if names := [column.name for column in self.attributes if column.why_unusable() == reason]:
                work.convention("naive-bayes.conventions.left-out")
                work.note(f"naive-bayes.left-out.{reason}", features=abridged(names))
        places = [
            Phrase("naive-bayes.feature-in", feature=column.name, cls=cls)
            for column in self.usable.values()
            if isinstance(column, Measurements)
            for cls in column.without_spread
        ]
        if places:
            work.convention("naive-bayes.conventions.no-spread")
            work.note("naive-bayes.no-spread", places=abridged(places))

    def add_likelihoods(
        self, work: Work, hypotheses: Hypotheses, query: Sequence[Any], prefix: str = ""
    ) -> None:
        """Add each attribute's likelihood to each class, working the counted ones first."""
        used = [(at + 1, column, query[at]) for at, column in self.usable.items() if query[at] is not None]
        counted = [(place, column, seen) for place, column, seen in used if isinstance(column, Categories)]
        factors = {place: column.factors(work, place, seen, prefix) for place, column, seen in counted}
        for _, column, seen in counted:
            if seen not in column.totals:
                key = "naive-bayes.unseen-smoothed" if column.alpha else "naive-bayes.unseen"
                work.note(key, feature=column.name, seen=seen)
        measured = [(place, column, seen) for place, column, seen in used if isinstance(column, Measurements)]
        tabulate = len(measured) * len(hypotheses) > _MOST_CURVES_WORKED
        factors |= {place: column.factors(work, place, seen, tabulate) for place, column, seen in measured}
        for cls, hypothesis in hypotheses.items():
            hypothesis.factors += [factors[place][cls] for place in sorted(factors)]
            if len(counted) == len(used) and not any(column.alpha for _, column, _ in counted):
                hypothesis.posterior_extras = _frequencies(cls, counted)

    def has_unseen(self, query: Sequence[Any]) -> bool:
        pairs = zip(self.attributes, query, strict=True)
        return any(isinstance(column, Categories) and x and x not in column.totals for column, x in pairs)

    def log_likelihoods(self, query: Sequence[Any]) -> list[list[float]]:
        return [column.logs(query[at]) for at, column in self.usable.items() if query[at] is not None]


def _frequencies(cls: str, query: Sequence[tuple[int, Categories, Any]]) -> dict[str, list[Fraction]]:
    """Return each P(xⱼ) and P(c | xⱼ), which some students multiply by mistake."""
    return {
        "marginal": [Fraction(column.totals[seen], column.totals.total()) for _, column, seen in query],
        "share": [Fraction(column.counts[cls][seen], column.totals[seen] or 1) for _, column, seen in query],
    }
