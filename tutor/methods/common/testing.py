"""This module tests any classifier on a second table, and measures its predictions.

Its steps are called test/accuracy, test/recall.CLASS, test/macro.f1 and so on.
"""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from tutor.methods.common.reading import note_reading, note_rows, spelt_as_in, table_error, values_in
from tutor.methods.declaration import ClassifierOptions
from tutor.methods.metrics.steps import matrix_of, measure_classes
from tutor.steps.record import Chapter, Grid, Mention, Phrase
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset, load_dataset
from tutor.tables.grid import columns_named, listed

Row = TypeVar("Row", bound=Hashable)

STEP_PREFIX = "test/"
MOST_CLASSES = 1000


class Guess(NamedTuple):
    """This is what a method makes of one test row."""

    prediction: Any = None  # None where the method gives none
    is_tied: bool = False  # the method states, as a convention, how it breaks a tie
    is_unseen: bool = False  # the row has a value that the model has not learnt


def load_test(options: ClassifierOptions, training: Dataset) -> Dataset | None:
    """Return the test table, if there is one. It has the training table's columns, in any order."""
    if options.test is None:
        return None
    test = load_dataset(options.test, encoding=options.encoding)
    needed = (*training.features, training.target)
    if missing := [name for name in needed if len(columns_named(name, test.columns)) != 1]:
        names = {"missing": listed(missing), "columns": listed(test.columns), "training": training.source}
        raise table_error(test, "solve.test.lacks-columns", **names)
    test.features = tuple(map(test.column, training.features))
    test.target = test.column(training.target)
    return test


def cases_in(test: Dataset, training: Dataset, numeric: Collection[str]) -> list[tuple[Any, ...]]:
    """Return each test row's numbers, and its categories as the training table spells them."""
    names = training.features
    columns = [test.numbers(name) if name in numeric else spelt_as_in(training, test, name) for name in names]
    return list(zip(*columns, strict=True))


def report_classes(work: Work, training: Dataset, test: Dataset, guesses: Sequence[Guess]) -> None:
    """Append a chapter of the predicted classes, their confusion matrix and its metrics."""
    actual = spelt_as_in(training, test, training.target)
    work.show(Chapter(Phrase("solve.test.title", file=test.source), essential=True))
    note_reading(work, test)
    work.show(_predictions(test, actual, guesses))
    known = {None, *values_in(training, training.target)}
    note_rows(work, "solve.test.tied", test, [guess.is_tied for guess in guesses])
    note_rows(work, "solve.test.unclassified", test, [guess.prediction is None for guess in guesses])
    note_rows(work, "solve.test.unlabelled", test, [cls is None for cls in actual])
    note_rows(work, "solve.test.unseen", test, [cls not in known for cls in actual])
    if tally := tally_of(actual, [guess.prediction for guess in guesses]):
        classes = classes_in(tally, test)
        work.show(matrix_of(classes, tally))
        measure_classes(work, classes, tally, STEP_PREFIX)


def run_test(
    work: Work,
    training: Dataset,
    test: Dataset,
    rows: Sequence[Row | None],
    predict: Callable[[list[Row]], Iterable[Guess]],
    report: Callable[[Work, Dataset, Dataset, Sequence[Guess]], None] = report_classes,
    unseen: str = "",
) -> None:
    """Predict and report on the test's `rows`. The note `unseen` tells of those that have an unseen value.

    `predict` is given each different row once, and records no working. A row that is None gets no prediction.
    """
    different = [row for row in dict.fromkeys(rows) if row is not None]
    found = dict(zip(different, predict(different), strict=True))
    guesses = [Guess() if row is None else found[row] for row in rows]
    report(work, training, test, guesses)
    note_rows(work, unseen, test, [guess.is_unseen for guess in guesses])


def _predictions(test: Dataset, actual: Sequence[str | None], guesses: Sequence[Guess]) -> Grid:
    right, wrong, tie = (Phrase(f"solve.test.{word}") for word in ("right", "wrong", "tie"))
    rows: list[list[Mention]] = []
    errors = set()
    for row, (true, (given, is_tied, _)) in enumerate(zip(actual, guesses, strict=True)):
        outcome: Mention = ""
        if true is not None and given is not None:
            outcome = right if true == given else wrong
        if outcome is wrong:
            errors.add(row)
        if is_tied:
            outcome = [outcome, tie] if outcome else tie
        rows.append([str(test.line(row)), true or "—", given or "—", outcome])
    header = [Phrase(f"solve.test.{column}") for column in ("line", "actual", "predicted", "outcome")]
    return Grid(header, rows, marked=frozenset(errors))


def tally_of(actual: Sequence[str | None], predicted: Sequence[str | None]) -> dict[tuple[str, str], int]:
    """Count each pair of an actual and a predicted class. Rows that lack either are left out."""
    pairs = Counter(zip(actual, predicted, strict=True))
    return {(true, given): cases for (true, given), cases in pairs.items() if true and given}


def classes_in(tally: Collection[tuple[str, str]], table: Dataset) -> list[str]:
    """Return the actual classes in the order met, and then any that are only predicted."""
    classes = list(dict.fromkeys(pair[side] for side in (0, 1) for pair in tally))
    if len(classes) > MOST_CLASSES:
        raise table_error(table, "solve.test.too-many-classes", classes=len(classes), most=MOST_CLASSES)
    return classes
