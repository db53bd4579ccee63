"""This module turns a table's rows into exact points."""

from collections.abc import Sequence
from typing import Any

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.methods.common.options import is_too_large
from tutor.methods.common.points import Sample
from tutor.methods.common.reading import note_reading, note_rows
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import Dataset, read_number


def training_sample(work: Work, table: Dataset, labels: Sequence[Any] = ()) -> Sample:
    """Return the complete rows, named P1, P2, … by their places in the table. They need have no labels."""
    rows = vectors(table)
    kept = {f"P{row + 1}": row for row, at in enumerate(rows) if at and not (labels and labels[row] is None)}
    if not kept:
        raise InputError(say("solve.errors.no-rows", file=table.source))
    note_reading(work, table)
    if all(read_number(name) is not None for name in table.features):
        work.note("solve.notes.numeric-header")
    note_rows(work, "solve.notes.incomplete", table, sorted(set(range(table.rows)).difference(kept.values())))
    work.convention("solve.points.rows")
    points = {name: rows[row] for name, row in kept.items()}
    labelled = {name: labels[row] for name, row in kept.items() if labels}
    return Sample(table.features, points, labelled, table.target)


def vectors(table: Dataset) -> list[Any]:
    """Return each row's features as a vector, or None where one is missing."""
    if not table.features:
        raise InputError(say("solve.errors.no-features", file=table.source, target=excerpt(table.target)))
    columns = [column_numbers(table, name) for name in table.features]
    return [at if all(x is not None for x in at) else None for at in zip(*columns, strict=True)]


def column_numbers(table: Dataset, column: str) -> list[Rational | None]:
    place = {"file": table.source, "column": excerpt(column)}
    if not any(table.text(column)):
        raise InputError(say("solve.errors.empty-column", **place))
    if not table.is_numeric(column):
        raise InputError(say("solve.errors.not-numeric", **place))
    numbers = table.numbers(column)
    for row, number in enumerate(numbers):
        if number is not None and is_too_large(number):
            raise InputError(say("solve.errors.too-large", line=table.line(row), **place))
    return numbers
