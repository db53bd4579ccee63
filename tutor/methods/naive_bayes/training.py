"""This module holds what naive Bayes on a user's rows and on their texts share."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.methods.common.options import option_error
from tutor.methods.common.reading import note_reading, note_unlabelled
from tutor.methods.common.testing import Guess
from tutor.methods.naive_bayes import NaiveBayesOptions
from tutor.methods.naive_bayes.steps import NaiveBayes
from tutor.methods.text_bayes import TextBayesOptions
from tutor.steps.record import Choice, Grid
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import Dataset, read_number

Example = TypeVar("Example")

MOST_LIKELIHOODS = 100_000
_MOST_COLUMNS_SHOWN = 12
_LONGEST_CELL = 60
_SMOOTHINGS = Fraction(1, 10**12), 10**6
_TOO_CLOSE = 1e-7  # log scores this close are compared again exactly


def read_smoothing(options: NaiveBayesOptions | TextBayesOptions) -> Rational:
    typed = str(options.smoothing)
    alpha = read_number(typed)
    if alpha is None or not (alpha == 0 or _SMOOTHINGS[0] <= alpha <= _SMOOTHINGS[1]):
        raise option_error(options, "smoothing", "naive-bayes.errors.bad-smoothing", value=excerpt(typed))
    if options.smooth_prior and not alpha:
        raise InputError(say("naive-bayes.errors.prior-needs-smoothing"))
    return alpha


def check_work(classes: int, factors: int) -> None:
    if (count := classes * factors) > MOST_LIKELIHOODS:
        raise InputError(say("naive-bayes.errors.too-many-steps", count=count, most=MOST_LIKELIHOODS))


def by_class(work: Work, table: Dataset, examples: Iterable[Example]) -> dict[str, list[Example]]:
    """Return the examples of each class, and show the table with anything that its reading left in doubt."""
    work.given(_shown(table))
    note_reading(work, table)
    note_unlabelled(work, table)
    grouped: dict[str, list[Example]] = {}
    for cls, example in zip(table.text(table.target), examples, strict=True):
        if cls is not None:
            grouped.setdefault(cls, []).append(example)
    if len(grouped) == 1 or 2 < len(grouped) > table.rows * 0.7:
        work.note("solve.notes.doubtful-class", target=table.target, classes=len(grouped), rows=table.rows)
    return grouped


def _shown(table: Dataset) -> Grid:
    """Return the table, cut to the width of a page."""
    names = [*table.features[:_MOST_COLUMNS_SHOWN], table.target]
    columns = [[_cell(text) for text in table.text(name)] for name in names]
    if len(table.features) > _MOST_COLUMNS_SHOWN:
        names.insert(-1, "…")
        columns.insert(-1, ["…"] * table.rows)
    return Grid(names, list(zip(*columns, strict=True)), row_headers=False)


def _cell(text: str | None) -> str:
    return "—" if text is None else text if len(text) <= _LONGEST_CELL else excerpt(text)


def guess_class(model: NaiveBayes, query: Sequence[Any], is_unseen: bool) -> Guess:
    best = _best_classes(model, query)
    return Guess(best[0] if best else None, len(best) > 1, is_unseen)


def _best_classes(model: NaiveBayes, query: Sequence[Any]) -> Sequence[str]:
    """Return the classes with the best score: several at a tie, and none if every score is 0."""
    scores = model.log_scores(query)
    if (top := max(scores)) == -math.inf:
        return ()
    least = top - _TOO_CLOSE * max(1, abs(top))
    leaders = [cls for cls, score in zip(model.sizes, scores, strict=True) if score >= least]
    if len(leaders) == 1:
        return leaders
    work = Work()
    model.classify(work, query)
    choice = work.solution.results["prediction"]
    assert isinstance(choice, Choice)
    return choice.tied or choice.picked
