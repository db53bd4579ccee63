"""This module reads a user's table for a method, and tells them what the reading left in doubt."""

from collections.abc import Sequence

from tutor.errors import InputError
from tutor.explain.working import MOST_ROWS
from tutor.language import say
from tutor.methods.declaration import LabelledOptions, TableOptions
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.cells import cell_text, excerpt
from tutor.tables.dataset import Dataset, load_dataset
from tutor.tables.grid import listed
from tutor.tables.values import read_values

MOST_CLASSES = 250


def load_table(work: Work, options: TableOptions) -> Dataset:
    """Return the table to learn from. If the method has no class column, every column is a feature."""
    target = options.target if isinstance(options, LabelledOptions) else None
    table = load_dataset(options.data, target=target, ignore=options.ignore, encoding=options.encoding)
    if not isinstance(options, LabelledOptions):
        table.features += (table.target,)
    elif table.rows > MOST_ROWS:  # a shorter table is shown whole
        show_classes(work, table)
    return table


def load_outputs(options: LabelledOptions, output: str) -> Dataset:
    """Return a table of a model's `output` and the actual class, by default the last other column."""
    table = load_dataset(
        options.data, target=options.target, ignore=options.ignore, encoding=options.encoding
    )
    if table.target == table.column(output):
        if options.target is not None or not table.features:
            raise InputError(say("solve.errors.same-column", file=table.source, column=excerpt(table.target)))
        table.target = table.features[-1]
    table.features = ()
    return table


def check_table(table: Dataset) -> None:
    """Refuse a table that has no features, no classes or too many classes."""
    place = {"file": table.source, "target": excerpt(table.target)}
    if not table.features:
        raise InputError(say("solve.errors.no-features", **place))
    count = len(values_in(table, table.target))
    if not count:
        raise InputError(say("solve.errors.no-classes", **place))
    if count > MOST_CLASSES:
        raise InputError(say("solve.errors.too-many-classes", count=count, most=MOST_CLASSES, **place))


def show_classes(work: Work, table: Dataset) -> None:
    """Show the first few classes as they were read, so that the user would see a wrong encoding."""
    if not table.is_numeric(table.target):
        work.given(Phrase("solve.notes.classes", classes=listed(values_in(table, table.target))))


def note_reading(work: Work, table: Dataset) -> None:
    for notice in dict.fromkeys(table.notices):
        work.note("solve.notes.reading", text=notice)


def note_rows(work: Work, key: str, table: Dataset, rows: Sequence[int]) -> None:
    """Say something of these rows, if there are any, by their lines in the file."""
    if rows:
        work.note(key, count=len(rows), lines=listed([str(table.line(row)) for row in rows]))


def note_unlabelled(work: Work, table: Dataset) -> None:
    rows = [row for row, cls in enumerate(table.text(table.target)) if cls is None]
    note_rows(work, "solve.notes.unlabelled", table, rows)


def values_in(table: Dataset, column: str) -> list[str]:
    """Return the different values of a column, in the order met."""
    return [text for text in dict.fromkeys(table.text(column)) if text is not None]


def find_class(label: object, classes: Sequence[str], table: Dataset) -> str:
    """Return the class that a user means by `label`, which may be `Yes` for `yes`, or `1.0` for `1`."""
    typed = cell_text(label)
    cls = spelt_as_among(classes, typed)
    if cls is None or cls not in classes:
        names = {"cls": excerpt(typed), "classes": listed(classes), "column": excerpt(table.target)}
        raise InputError(say("solve.errors.no-such-class", file=table.source, **names))
    return cls


def spelt_as_among(known: Sequence[str], typed: str) -> str | None:
    """Return the one of `known` that is meant, or else `typed` as a table reads it: None if it is missing."""
    if typed in known:
        return typed
    *spellings, wanted = read_values([*known, typed], ".").texts
    return known[spellings.index(wanted)] if wanted is not None and wanted in spellings else wanted


def spelt_as_in(training: Dataset, test: Dataset, column: str) -> list[str | None]:
    """Return a column of `test`, spelt as `training` spells it. None is a missing value."""
    known = training.cells(column)
    together = read_values([*known, *test.cells(column)], ".").texts
    pairs = zip(together, training.text(column), strict=False)
    spellings = {joint: own for joint, own in pairs if own is not None}
    return [spellings.get(text, text) for text in together[len(known) :]]
