"""A table's rows as exact points, for KNN and the SVM."""

from collections.abc import Iterable, Sequence
from typing import Any

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.methods.common.notes import note_reading, note_rows
from tutor.methods.common.options import is_too_large
from tutor.methods.common.points import Sample, Vector
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import Dataset, read_number


def training_sample(work: Work, table: Dataset, labels: Sequence[Any]) -> Sample:
    """The complete rows, named P1, P2, … by their places in the table."""
    rows = vectors(table)
    kept = {f"P{row + 1}": row for row, at in enumerate(rows) if at and labels[row] is not None}
    if not kept:
        raise InputError(say("knn.errors.no-rows", file=table.source))
    note_reading(work, table)
    if all(read_number(name) is not None for name in table.features):
        work.note("knn.numeric-header")
    note_rows(work, "knn.incomplete", table, sorted(set(range(table.rows)).difference(kept.values())))
    work.convention("knn.conventions.rows")
    points = {name: rows[row] for name, row in kept.items()}
    return Sample(table.features, points, {name: labels[row] for name, row in kept.items()}, table.target)


def vectors(table: Dataset) -> list[Vector]:
    """Each row's features; empty where one is missing."""
    if not table.features:
        raise InputError(say("knn.errors.no-features", file=table.source))
    rows: Iterable[tuple[Any, ...]] = zip(
        *[column_numbers(table, name) for name in table.features], strict=True
    )
    return [at if all(x is not None for x in at) else () for at in rows]


def column_numbers(table: Dataset, column: str) -> list[Rational | None]:
    if not table.is_numeric(column) or not any(table.text(column)):
        key = "knn.errors.not-numeric" if any(table.text(column)) else "knn.errors.empty-column"
        raise InputError(say(key, file=table.source, column=excerpt(column)))
    numbers = table.numbers(column)
    for row, number in enumerate(numbers):
        if number is not None and is_too_large(number):
            place = {"file": table.source, "line": table.line(row), "column": excerpt(column)}
            raise InputError(say("knn.errors.too-large", **place))
    return numbers
