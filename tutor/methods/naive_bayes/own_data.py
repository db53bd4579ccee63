"""Naive Bayes on the user's own table of categories and numbers."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from tutor.errors import InputError
from tutor.explain.viewing import Worked
from tutor.language import Language, say, speaking
from tutor.methods.common.bayes_models import by_class, check_work, read_smoothing, run_test
from tutor.methods.common.notes import note_rows
from tutor.methods.common.options import check_choice
from tutor.methods.common.query import Query, as_category, as_number, read_row
from tutor.methods.common.spellings import spelt_as_in
from tutor.methods.common.testing import load_test
from tutor.methods.common.training import check_asked, check_table
from tutor.methods.naive_bayes.cases import abridged
from tutor.methods.naive_bayes.categories import Categories
from tutor.methods.naive_bayes.gaussians import Variance
from tutor.methods.naive_bayes.tables import TableModel, fit
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import Dataset, DataSource, Number, load_dataset

_LARGEST = 10**40  # of a number's numerator and denominator, so that squares fit in a float
_MOST_CODES = 5


def naive_bayes(
    data: DataSource,
    query: Query | None = None,
    *,
    smoothing: float | str = 0,
    smooth_prior: bool = False,
    categorical: Iterable[str] = (),
    variance: Variance = "sample",
    test: DataSource | None = None,
    target: str | None = None,
    ignore: Iterable[str] = (),
    encoding: str | None = None,
    language: Language | None = None,
) -> Worked:
    """Classify `query`, or every row of `test`, by naive Bayes on `data`.

    A column of numbers is Gaussian, unless it is named in `categorical`. `smoothing` is added to each count
    of a category, and with `smooth_prior` to each count of a class. The prediction is None at a tie, or where
    every score is 0, and the solution says so.
    """
    work = Work()
    with speaking(language) as language:
        check_choice("--variance", variance, ("sample", "population"))
        alpha = read_smoothing(smoothing, smooth_prior)
        table = load_dataset(data, target=target, ignore=ignore, encoding=encoding)
        check_asked(query, test)
        check_table(table)
        counted = table.columns_in(categorical)
        numeric = [name for name in table.features if table.is_numeric(name) and name not in counted]
        columns = [_numbers(table, name) if name in numeric else table.text(name) for name in table.features]
        examples = by_class(work, table, zip(*columns, strict=True))
        check_work(len(examples), len(columns))
        model = fit(table.features, examples, numeric, alpha, smooth_prior, variance)
        _introduce(work, model, table, numeric)
        if query is not None:
            _explain(work, model, table, read_row(query, table), numeric)
        if test is not None:
            _test(work, model, table, load_test(test, table, encoding))
    return Worked(Phrase("naive-bayes.title"), work.solution, language)


def _numbers(table: Dataset, column: str) -> list[Number | None]:
    numbers = table.numbers(column)
    _check_sizes(numbers, table.source, column)
    return numbers


def _check_sizes(numbers: Iterable[Number | None], source: str, column: str) -> None:
    if any(x is not None and (abs(x.numerator) > _LARGEST or x.denominator > _LARGEST) for x in numbers):
        raise InputError(say("naive-bayes.errors.extreme-numbers", file=source, feature=excerpt(column)))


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


def _explain(
    work: Work, model: TableModel, table: Dataset, typed: list[str], numeric: Collection[str]
) -> None:
    query: dict[str, Any] = {}
    for name, text in zip(table.features, typed, strict=True):
        query[name] = as_number(text, name) if name in numeric else as_category(text, table, name)
        _check_sizes([query[name]] if name in numeric else [], "--query", name)
    known = [Phrase("naive-bayes.pair", feature=name, seen=x) for name, x in query.items() if x is not None]
    work.given(Phrase("naive-bayes.query", values=abridged(known)))
    if missing := [name for name, x in query.items() if x is None]:
        work.note("naive-bayes.left-out.missing", features=abridged(missing))
    model.classify(work, list(query.values()))


def _test(work: Work, model: TableModel, training: Dataset, test: Dataset) -> None:
    columns: list[Sequence[Any]] = []
    unseen: set[int] = set()
    for attribute in model.attributes:
        if isinstance(attribute, Categories):
            columns.append(texts := spelt_as_in(training, test, attribute.name))
            unseen |= {row for row, text in enumerate(texts) if text and text not in attribute.totals}
        else:
            columns.append(_numbers(test, attribute.name))
    if any(None in test.text(name) for name in test.features):
        work.convention("naive-bayes.conventions.missing")
    note_rows(work, "naive-bayes.test-unseen", test, sorted(unseen))
    run_test(work, model, training, test, list(zip(*columns, strict=True)))
