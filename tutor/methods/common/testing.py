"""`--test FILE` for every classifier: read a second table, and measure the predictions made for it.

test = load_test(source, training, encoding)
ages = test.numbers("age")                        # by the training table's column names
outlooks = spelt_as_in(training, test, "outlook")  # categories, in the training table's spelling
predicted = [...]                                 # a class for each row, with no recorded working
report_test(work, training, test, predicted, tied=[4, 17])
"""

from collections.abc import Collection, Sequence

from tutor.errors import InputError
from tutor.language import say
from tutor.methods.common.notes import note_reading, note_rows
from tutor.methods.common.spellings import spelt_as_in
from tutor.methods.common.tallies import classes_in, tally_of
from tutor.methods.metrics.classes import matrix_of, measure_classes
from tutor.steps.record import Chapter, Grid, Mention, Phrase
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset, DataSource, load_dataset
from tutor.tables.grid import columns_named, listed

STEP_PREFIX = "test/"


def load_test(source: DataSource, training: Dataset, encoding: str | None = None) -> Dataset:
    """A table with the training table's features and class, in any order. Other columns are left out."""
    test = load_dataset(source, encoding=encoding)
    needed = (*training.features, training.target)
    if missing := [name for name in needed if len(columns_named(name, test.columns)) != 1]:
        names = {"missing": listed(missing), "columns": listed(test.columns)}
        raise InputError(
            say("metrics.test.lacks-columns", file=test.source, training=training.source, **names)
        )
    test.features = tuple(map(test.column, training.features))
    test.target = test.column(training.target)
    return test


def report_test(
    work: Work, training: Dataset, test: Dataset, predicted: Sequence[str | None], tied: Collection[int] = ()
) -> None:
    """Append a chapter of the predictions, their confusion matrix and its metrics.

    `predicted` has a class for each test row, or None where the method gives none. `tied` has the rows,
    counted from 0, where a tie was broken: state how, with `work.convention`. The test table's notices
    are shown here. Step ids start with `test/`: test/accuracy, test/recall.CLASS, test/macro.f1 and so on.
    """
    actual = spelt_as_in(training, test, training.target)
    work.show(Chapter(Phrase("metrics.test.title", file=test.source), essential=True))
    note_reading(work, test)
    work.show(_predictions(test, actual, predicted, frozenset(tied)))
    known = dict.fromkeys(filter(None, training.text(training.target)))
    doubts = {
        "tied": sorted(tied),
        "unclassified": [row for row, cls in enumerate(predicted) if cls is None],
        "unlabelled": [row for row, cls in enumerate(actual) if cls is None],
        "unseen": [row for row, cls in enumerate(actual) if cls is not None and cls not in known],
    }
    for doubt, rows in doubts.items():
        note_rows(work, f"metrics.test.{doubt}", test, rows)
    if tally := tally_of(actual, predicted):
        classes = classes_in(tally, test.source)
        work.show(matrix_of(classes, tally))
        measure_classes(work, classes, tally, STEP_PREFIX)


def _predictions(
    test: Dataset, actual: Sequence[str | None], predicted: Sequence[str | None], tied: frozenset[int]
) -> Grid:
    right, wrong, tie = (Phrase(f"metrics.test.{word}") for word in ("right", "wrong", "tie"))
    rows: list[list[Mention]] = []
    errors = set()
    for row, (true, given) in enumerate(zip(actual, predicted, strict=True)):
        outcome = "" if true is None or given is None else right if true == given else wrong
        shown: Mention = [outcome, tie] if outcome and row in tied else tie if row in tied else outcome
        rows.append([str(test.line(row)), true or "—", given or "—", shown])
        if outcome is wrong:
            errors.add(row)
    header = [Phrase(f"metrics.{column}") for column in ("test.line", "actual", "predicted", "test.outcome")]
    return Grid(header, rows, marked=frozenset(errors))
