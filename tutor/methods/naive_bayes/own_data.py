"""This module works naive Bayes on the user's own table. `text_bayes` shares its public helpers."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import Any, TypeVar

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.maths.fraction import Fraction
from tutor.methods.common.options import check_asked, option_error
from tutor.methods.common.query import read_case
from tutor.methods.common.reading import check_table, load_table, note_reading, note_unlabelled, table_error
from tutor.methods.common.testing import Guess, cases_in, load_test, run_test
from tutor.methods.naive_bayes import NaiveBayesOptions
from tutor.methods.naive_bayes.steps import NaiveBayes, abridged
from tutor.methods.naive_bayes.tables import TableModel
from tutor.methods.text_bayes import TextBayesOptions
from tutor.steps.record import Choice, Grid, Phrase
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import Dataset
from tutor.tables.numbers import Number, read_number

Example = TypeVar("Example")

MOST_LIKELIHOODS = 100_000
_MOST_COLUMNS_SHOWN = 12
_LONGEST_CELL = 60
_SMOOTHINGS = Fraction(1, 10**12), 10**6
_TOO_CLOSE = 1e-7  # log scores this close are compared again exactly
_LARGEST = 10**40  # of a number's numerator and denominator, so that squares fit in a float
_MOST_CODES = 5


def work_out(work: Work, options: NaiveBayesOptions) -> Phrase:
    alpha = read_smoothing(options)
    table = load_table(work, options)
    check_asked(options.query, options.test)
    check_table(table)
    counted = table.columns_in(options.categorical)
    numeric = [name for name in table.features if table.is_numeric(name) and name not in counted]
    _check_sizes(table, numeric)
    columns = [table.numbers(name) if name in numeric else table.text(name) for name in table.features]
    examples = by_class(work, table, zip(*columns, strict=True))
    check_work(len(examples), len(columns))
    model = TableModel(table.features, examples, numeric, alpha, options.smooth_prior, options.variance)
    model.state_conventions(work)
    _state_missing(work, table)
    if codes := [name for name in numeric if _looks_like_codes(table, name)]:
        work.note("naive-bayes.codes", features=abridged(codes))
    model.note_special_columns(work)
    if options.query is not None:
        _explain(work, model, read_case(options.query, table, numeric), numeric)
    if test := load_test(options, table):
        _check_sizes(test, numeric)
        _state_missing(work, test)
        run_model_test(work, model, table, test, cases_in(test, table, numeric), "naive-bayes.test-unseen")
    return Phrase("naive-bayes.title")


def _check_sizes(table: Dataset, columns: Iterable[str]) -> None:
    for column in columns:
        if any(map(_is_extreme, table.numbers(column))):
            raise table_error(table, "naive-bayes.errors.extreme-numbers", feature=excerpt(column))


def _is_extreme(x: Number | None) -> bool:
    return x is not None and (abs(x.numerator) > _LARGEST or x.denominator > _LARGEST)


def _state_missing(work: Work, table: Dataset) -> None:
    if any(None in table.text(name) for name in table.features):
        work.convention("naive-bayes.conventions.missing")


def _looks_like_codes(table: Dataset, column: str) -> bool:
    texts = set(filter(None, table.text(column)))
    return 1 < len(texts) <= min(_MOST_CODES, table.rows // 2) and all(map(str.isdigit, texts))


def _explain(work: Work, model: TableModel, query: dict[str, Any], numeric: Collection[str]) -> None:
    for name in numeric:
        if _is_extreme(query[name]):
            raise InputError(say("naive-bayes.errors.extreme-query", feature=excerpt(name)))
    known = [Phrase("naive-bayes.pair", feature=name, seen=x) for name, x in query.items() if x is not None]
    work.given(Phrase("naive-bayes.query", values=abridged(known)))
    if missing := [name for name, x in query.items() if x is None]:
        work.note("naive-bayes.left-out.missing", features=abridged(missing))
    model.classify(work, list(query.values()))


def read_smoothing(options: NaiveBayesOptions | TextBayesOptions) -> Rational:
    alpha = read_number(str(options.smoothing))
    if alpha is None or not (alpha == 0 or _SMOOTHINGS[0] <= alpha <= _SMOOTHINGS[1]):
        raise option_error(options, "smoothing", "naive-bayes.errors.bad-smoothing")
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
    texts = [[text or "—" for text in table.text(name)] for name in names]
    columns = [[text if len(text) <= _LONGEST_CELL else excerpt(text) for text in own] for own in texts]
    if len(table.features) > _MOST_COLUMNS_SHOWN:
        names.insert(-1, "…")
        columns.insert(-1, ["…"] * table.rows)
    return Grid(names, list(zip(*columns, strict=True)), row_headers=False)


def run_model_test(
    work: Work, model: NaiveBayes, training: Dataset, test: Dataset, rows: Sequence[Any], unseen: str
) -> None:
    work.convention("naive-bayes.conventions.test-ties")
    run_test(work, training, test, rows, lambda queries: [_guess(model, x) for x in queries], unseen=unseen)


def _guess(model: NaiveBayes, query: Sequence[Any]) -> Guess:
    """Return the class with the best score, and none if every score is 0."""
    scores, is_unseen = model.log_scores(query), model.has_unseen(query)
    if (top := max(scores)) == -math.inf:
        return Guess(None, False, is_unseen)
    least = top - _TOO_CLOSE * max(1, abs(top))
    leaders = tuple(cls for cls, score in zip(model.sizes, scores, strict=True) if score >= least)
    if len(leaders) > 1:
        work = Work()
        model.classify(work, query)
        choice = work.solution.results["prediction"]
        assert isinstance(choice, Choice)
        leaders = choice.tied or choice.picked
    return Guess(leaders[0], len(leaders) > 1, is_unseen)
