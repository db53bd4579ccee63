"""This module solves the bank's problems on naive Bayes for a table."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.methods.common.points import Names
from tutor.methods.naive_bayes import rules
from tutor.methods.naive_bayes.steps import Compared, Hypothesis, decide, multiply_out
from tutor.methods.naive_bayes.tables import RowsByClass, TableModel, Variance
from tutor.steps.record import Chapter, Grid, Phrase
from tutor.steps.work import Work


def solve(
    work: Work,
    features: Names,
    examples: RowsByClass,
    query: Sequence[Any],
    smoothing: Rational = 0,
    smooth_prior: bool = False,
    variance: Variance = "sample",
    compare: Compared = "posteriors",
) -> None:
    """Classify `query` from `examples`, which maps each class to its rows. Numeric attributes are Gaussian.

    Steps, where N counts the features from 1: prior.CLASS; likelihood.N.CLASS for a category, or
    mean.N.CLASS, variance.N.CLASS, deviation.N.CLASS and density.N.CLASS for a number; score.CLASS,
    evidence, posterior.CLASS, prediction. The prediction may `compare` the scores instead.
    """
    _check_rows(features, examples, query)
    rows = [query, *chain.from_iterable(examples.values())]
    numeric = [name for at, name in enumerate(features) if not any(isinstance(row[at], str) for row in rows)]
    model = TableModel(features, examples, numeric, smoothing, smooth_prior, variance)
    work.given(_table(features, examples))
    model.state_conventions(work)
    work.convention("naive-bayes.conventions.figures")
    model.note_special_columns(work)
    model.classify(work, query, compare)


def solve_smoothing(
    work: Work, features: Names, examples: RowsByClass, query: Sequence[Any], smoothing: Rational = 1
) -> None:
    """Classify `query` twice, taking every attribute as a category: without smoothing, and then with it.

    Steps: prior.CLASS; raw.likelihood.N.CLASS, raw.score.CLASS, raw.prediction; likelihood.N.CLASS,
    score.CLASS, evidence, posterior.CLASS, prediction.
    """
    _check_rows(features, examples, query)
    plain, smoothed = TableModel(features, examples, ()), TableModel(features, examples, (), smoothing)
    work.given(_table(features, examples))
    smoothed.state_conventions(work)
    work.convention("naive-bayes.conventions.figures")
    hypotheses = plain.priors(work)

    work.show(Chapter(Phrase("naive-bayes.without-smoothing")))
    raw = {cls: Hypothesis(one.prior) for cls, one in hypotheses.items()}
    plain.add_likelihoods(work, raw, query, "raw.")
    work.choose("raw.prediction", rules.LARGEST_SCORE, multiply_out(work, raw, "raw."))

    work.show(Chapter(Phrase("naive-bayes.with-smoothing")))
    smoothed.add_likelihoods(work, hypotheses, query)
    decide(work, hypotheses)


def _check_rows(features: Names, examples: RowsByClass, query: Sequence[Any]) -> None:
    rows = chain([query], *examples.values())
    if not all(examples.values()) or any(len(row) != len(features) for row in rows):
        raise InputError(say("naive-bayes.uneven-examples"))


def _table(features: Names, examples: RowsByClass) -> Grid:
    """Return the examples as a table. A lone attribute is shown with a row for each class."""
    heading = Phrase("naive-bayes.columns.class")
    if len(features) == 1:
        header = [heading, Phrase("naive-bayes.columns.values", feature=features[0])]
        return Grid(header, [[cls, [row[0] for row in own]] for cls, own in examples.items()])
    rows = [[*row, cls] for cls, own in examples.items() for row in own]
    return Grid([*features, heading], rows, row_headers=False)
