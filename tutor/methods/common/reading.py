"""This module reads a user's table for a method, as columns or as points, and notes what is in doubt."""

from collections.abc import Iterable, Sequence
from typing import Any

from tutor.errors import InputError
from tutor.explain.working import MOST_ROWS
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.methods.common.options import is_too_large
from tutor.methods.common.points import Sample
from tutor.methods.declaration import LabelledOptions, TableOptions
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.cells import cell_text, excerpt
from tutor.tables.dataset import Dataset, load_dataset
from tutor.tables.grid import listed
from tutor.tables.numbers import read_number
from tutor.tables.values import read_values

MOST_CLASSES = 250


def table_error(table: Dataset, key: str, column: str | None = None, /, **values: object) -> InputError:
    """Return the error `key`. It may name the `file`, its `target` and a `column`, by default the target."""
    names = {"target": excerpt(table.target), "column": excerpt(table.target if column is None else column)}
    return InputError(say(key, file=table.source, **names, **values))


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
    """Return a table whose one feature is a model's `output`. The class is by default the last other."""
    target = options.target
    table = load_dataset(options.data, target=target, ignore=options.ignore, encoding=options.encoding)
    if table.target == table.column(output):
        if target is not None or not table.features:
            raise table_error(table, "solve.errors.same-column")
        table.target = table.features[-1]
    table.features = (table.column(output),)
    return table


def check_table(table: Dataset) -> None:
    """Refuse a table that has no features, no classes or too many classes."""
    if not table.features:
        raise table_error(table, "solve.errors.no-features")
    count = len(values_in(table, table.target))
    if not count:
        raise table_error(table, "solve.errors.no-classes")
    if count > MOST_CLASSES:
        raise table_error(table, "solve.errors.too-many-classes", count=count, most=MOST_CLASSES)


def show_classes(work: Work, table: Dataset) -> None:
    """Show the first few classes as they were read, so that the user would see a wrong encoding."""
    if not table.is_numeric(table.target):
        work.given(Phrase("solve.notes.classes", classes=listed(values_in(table, table.target))))


def note_reading(work: Work, table: Dataset) -> None:
    for notice in dict.fromkeys(table.notices):
        work.note("solve.notes.reading", text=notice)


def note_rows(work: Work, key: str, table: Dataset, flags: Iterable[bool]) -> None:
    """Say something of the rows that are flagged, if there are any, by their lines in the file."""
    if lines := [str(table.line(row)) for row, is_flagged in enumerate(flags) if is_flagged]:
        work.note(key, count=len(lines), lines=listed(lines))


def note_unlabelled(work: Work, table: Dataset) -> None:
    note_rows(work, "solve.notes.unlabelled", table, [cls is None for cls in table.text(table.target)])


def values_in(table: Dataset, column: str) -> list[str]:
    """Return the different values of a column, in the order met."""
    return [text for text in dict.fromkeys(table.text(column)) if text is not None]


def find_class(label: object, classes: Sequence[str], table: Dataset) -> str:
    """Return the class that a user means by `label`, which may be `Yes` for `yes`, or `1.0` for `1`."""
    typed = cell_text(label)
    cls = spelt_as_among(classes, typed)
    if cls is None or cls not in classes:
        raise table_error(table, "solve.errors.no-such-class", cls=excerpt(typed), classes=listed(classes))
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


def training_sample(work: Work, table: Dataset, labels: Sequence[Any] = ()) -> Sample:
    """Return the complete rows, named P1, P2, … by their places in the table. They need have no labels."""
    rows = vectors(table)
    kept = {f"P{row + 1}": row for row, at in enumerate(rows) if at and not (labels and labels[row] is None)}
    if not kept:
        raise table_error(table, "solve.errors.no-rows")
    note_reading(work, table)
    if all(read_number(name) is not None for name in table.features):
        work.note("solve.notes.numeric-header")
    note_rows(work, "solve.notes.incomplete", table, [f"P{row + 1}" not in kept for row in range(table.rows)])
    work.convention("solve.points.rows")
    points = {name: rows[row] for name, row in kept.items()}
    labelled = {name: labels[row] for name, row in kept.items() if labels}
    return Sample(table.features, points, labelled, table.target)


def vectors(table: Dataset) -> list[Any]:
    """Return each row's features as a vector, or None where one is missing."""
    if not table.features:
        raise table_error(table, "solve.errors.no-features")
    columns = [column_numbers(table, name) for name in table.features]
    return [at if all(x is not None for x in at) else None for at in zip(*columns, strict=True)]


def column_numbers(table: Dataset, column: str) -> list[Rational | None]:
    if not any(table.text(column)):
        raise table_error(table, "solve.errors.empty-column", column)
    if not table.is_numeric(column):
        raise table_error(table, "solve.errors.not-numeric", column)
    numbers = table.numbers(column)
    for row, number in enumerate(numbers):
        if number is not None and is_too_large(number):
            raise table_error(table, "solve.errors.too-large", column, line=table.line(row))
    return numbers
