"""Naive Bayes on a table, whose attributes may be categories or numbers."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress
from typing import Any, TypeAlias

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.methods.naive_bayes.cases import Case, abridged, open_cases
from tutor.methods.naive_bayes.categories import Categories
from tutor.methods.naive_bayes.gaussians import Measurements, Variance
from tutor.methods.naive_bayes.scores import decide, multiply_out, note_zero_scores
from tutor.steps.record import Chapter, Grid, Phrase
from tutor.steps.rule import Decision
from tutor.steps.work import Work

Attribute: TypeAlias = Categories | Measurements
Examples: TypeAlias = Mapping[str, Sequence[Sequence[Any]]]  # each class's rows; None is a missing value

LARGEST_SCORE = Decision("naive-bayes.unsmoothed-prediction")


@dataclass
class TableModel:
    sizes: dict[str, int]
    attributes: list[Attribute]
    prior_alpha: Rational = 0

    @cached_property
    def usable(self) -> list[bool]:
        return [attribute.why_unusable() is None for attribute in self.attributes]

    def state_conventions(self, work: Work) -> None:
        for attribute in self.attributes:
            if isinstance(attribute, Measurements):
                work.convention(f"naive-bayes.conventions.{attribute.kind}")
            elif attribute.alpha:
                work.convention("naive-bayes.conventions.smoothed", alpha=attribute.alpha)
            else:
                work.convention("naive-bayes.conventions.unsmoothed")
        if self.prior_alpha:
            work.convention("naive-bayes.conventions.smoothed-prior", alpha=self.prior_alpha)
        else:
            work.convention("naive-bayes.conventions.plain-prior")

    def note_special_columns(self, work: Work) -> None:
        for reason in ("unknown", "constant"):
            if names := [column.name for column in self.attributes if column.why_unusable() == reason]:
                work.note(f"naive-bayes.left-out.{reason}", features=abridged(names))
        spikes = [
            Phrase("naive-bayes.feature-in", feature=column.name, cls=cls)
            for column in compress(self.attributes, self.usable)
            if isinstance(column, Measurements)
            for cls in column.without_spread
        ]
        if spikes:
            work.note("naive-bayes.no-spread", places=abridged(spikes))

    def classify(self, work: Work, query: Sequence[Any]) -> None:
        cases = open_cases(work, self.sizes, self.prior_alpha)
        self.weigh(work, cases, query)
        decide(work, cases)

    def weigh(self, work: Work, cases: Mapping[str, Case], query: Sequence[Any], prefix: str = "") -> None:
        """Add each attribute's likelihood to each class's case, the counted ones first."""
        used = [
            (place, attribute, seen)
            for place, (attribute, seen) in enumerate(zip(self.attributes, query, strict=True), 1)
            if seen is not None and self.usable[place - 1]
        ]
        counted = [(place, column, seen) for place, column, seen in used if isinstance(column, Categories)]
        factors = {place: column.factors(work, place, seen, prefix) for place, column, seen in counted}
        for _, column, seen in counted:
            if seen not in column.totals:
                key = "naive-bayes.unseen-smoothed" if column.alpha else "naive-bayes.unseen"
                work.note(key, feature=column.name, seen=seen)
        factors |= {
            place: column.factors(work, place, x) for place, column, x in used if place not in factors
        }
        for cls, case in cases.items():
            case.factors += [factors[place][cls] for place in sorted(factors)]
            if len(counted) == len(used) and not any(column.alpha for _, column, _ in counted):
                case.for_mistakes["marginal"] = [column.marginal(seen) for _, column, seen in counted]
                case.for_mistakes["share"] = [column.share(cls, seen) for _, column, seen in counted]

    def log_scores(self, query: Sequence[Any]) -> list[float]:
        """In floats, but for a constant that every class shares."""
        priors = [math.log(size + self.prior_alpha) for size in self.sizes.values()]
        pairs = zip(self.attributes, query, self.usable, strict=True)
        terms = [attribute.logs(seen) for attribute, seen, usable in pairs if usable and seen is not None]
        return list(map(math.fsum, zip(priors, *terms, strict=True)))


def fit(
    features: Sequence[str],
    examples: Examples,
    numeric: Collection[str],
    smoothing: Rational = 0,
    smooth_prior: bool = False,
    variance: Variance = "sample",
) -> TableModel:
    attributes: list[Attribute] = []
    for at, name in enumerate(features):
        known = {cls: [row[at] for row in rows if row[at] is not None] for cls, rows in examples.items()}
        is_numeric = name in numeric
        attributes.append(
            Measurements(name, known, variance) if is_numeric else Categories(name, known, smoothing)
        )
    sizes = {cls: len(rows) for cls, rows in examples.items()}
    return TableModel(sizes, attributes, smoothing if smooth_prior else 0)


def solve(
    work: Work,
    features: Sequence[str],
    examples: Examples,
    query: Sequence[Any],
    smoothing: Rational = 0,
    smooth_prior: bool = False,
    variance: Variance = "sample",
) -> None:
    """Classify `query` from `examples`, which maps each class to its rows. Numeric attributes are Gaussian.

    Steps, where N counts the features from 1: prior.CLASS; likelihood.N.CLASS for a category, or
    mean.N.CLASS, variance.N.CLASS, deviation.N.CLASS and density.N.CLASS for a number; score.CLASS,
    evidence, posterior.CLASS, prediction.
    """
    _check_rows(features, examples, query)
    rows = [query, *chain.from_iterable(examples.values())]
    numeric = [name for at, name in enumerate(features) if not any(isinstance(row[at], str) for row in rows)]
    model = fit(features, examples, numeric, smoothing, smooth_prior, variance)
    work.given(_table(features, examples))
    model.state_conventions(work)
    work.convention("naive-bayes.conventions.figures")
    model.note_special_columns(work)
    model.classify(work, query)


def solve_smoothing(
    work: Work, features: Sequence[str], examples: Examples, query: Sequence[Any], smoothing: Rational = 1
) -> None:
    """Classify `query` twice, taking every attribute as a category: without smoothing, and then with it.

    Steps: prior.CLASS; raw.likelihood.N.CLASS, raw.score.CLASS, raw.prediction; likelihood.N.CLASS,
    score.CLASS, evidence, posterior.CLASS, prediction.
    """
    _check_rows(features, examples, query)
    plain, smoothed = fit(features, examples, ()), fit(features, examples, (), smoothing)
    work.given(_table(features, examples))
    smoothed.state_conventions(work)
    work.convention("naive-bayes.conventions.figures")
    cases = open_cases(work, plain.sizes)

    work.show(Chapter(Phrase("naive-bayes.without-smoothing")))
    raw = {cls: Case(case.prior) for cls, case in cases.items()}
    plain.weigh(work, raw, query, "raw.")
    scores = multiply_out(work, raw, "raw.")
    note_zero_scores(work, [cls for cls, case in raw.items() if case.is_ruled_out], len(raw))
    work.choose("raw.prediction", LARGEST_SCORE, scores)

    work.show(Chapter(Phrase("naive-bayes.with-smoothing")))
    smoothed.weigh(work, cases, query)
    decide(work, cases)


def _check_rows(features: Sequence[str], examples: Examples, query: Sequence[Any]) -> None:
    rows = chain([query], *examples.values())
    if not all(examples.values()) or any(len(row) != len(features) for row in rows):
        raise InputError(say("naive-bayes.uneven-examples"))


def _table(features: Sequence[str], examples: Examples) -> Grid:
    """A lone attribute is shown with a row for each class."""
    heading = Phrase("naive-bayes.columns.class")
    if len(features) == 1:
        header = [heading, Phrase("naive-bayes.columns.values", feature=features[0])]
        return Grid(header, [[cls, [row[0] for row in own]] for cls, own in examples.items()])
    rows = [[*row, cls] for cls, own in examples.items() for row in own]
    return Grid([*features, heading], rows, row_headers=False)
