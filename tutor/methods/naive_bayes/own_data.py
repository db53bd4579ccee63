"""This module works naive Bayes on the user's own table of categories and numbers."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from tutor.errors import InputError
from tutor.language import say
from tutor.methods.common.options import check_asked
from tutor.methods.common.query import read_case
from tutor.methods.common.reading import check_table, load_table
from tutor.methods.common.testing import Guess, cases_in, load_test, run_test
from tutor.methods.naive_bayes import NaiveBayesOptions
from tutor.methods.naive_bayes.steps import abridged
from tutor.methods.naive_bayes.tables import Categories, TableModel, fit
from tutor.methods.naive_bayes.training import by_class, check_work, guess_class, read_smoothing
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import Dataset, Number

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
    model = fit(table.features, examples, numeric, alpha, options.smooth_prior, options.variance)
    _introduce(work, model, table, numeric)
    if options.query is not None:
        _explain(work, model, read_case(options.query, table, numeric), numeric)
    if test := load_test(options, table):
        _test(work, model, table, test, numeric)
    return Phrase("naive-bayes.title")


def _check_sizes(table: Dataset, columns: Iterable[str]) -> None:
    for column in columns:
        if any(map(_is_extreme, table.numbers(column))):
            raise InputError(
                say("naive-bayes.errors.extreme-numbers", file=table.source, feature=excerpt(column))
            )


def _is_extreme(x: Number | None) -> bool:
    return x is not None and (abs(x.numerator) > _LARGEST or x.denominator > _LARGEST)


def _introduce(work: Work, model: TableModel, table: Dataset, numeric: Sequence[str]) -> None:
    model.state_conventions(work)
    if any(None in table.text(name) for name in table.features):
        work.convention("naive-bayes.conventions.missing")
    if codes := [name for name in numeric if _looks_like_codes(table, name)]:
        work.note("naive-bayes.codes", features=abridged(codes))
    model.note_special_columns(work)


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


def _test(work: Work, model: TableModel, training: Dataset, test: Dataset, numeric: Collection[str]) -> None:
    counted = {place: each for place, each in enumerate(model.attributes) if isinstance(each, Categories)}

    def guess(row: tuple[Any, ...]) -> Guess:
        is_unseen = any(row[place] and row[place] not in each.totals for place, each in counted.items())
        return guess_class(model, row, is_unseen)

    _check_sizes(test, numeric)
    if any(None in test.text(name) for name in test.features):
        work.convention("naive-bayes.conventions.missing")
    work.convention("naive-bayes.conventions.test-ties")
    run_test(
        work,
        training,
        test,
        cases_in(test, training, numeric),
        lambda rows: map(guess, rows),
        unseen="naive-bayes.test-unseen",
    )
