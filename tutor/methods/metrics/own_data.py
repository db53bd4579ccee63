"""This module finds a classifier's metrics, from the user's four counts or their table of predictions."""

from collections.abc import Mapping
from typing import Any

from tutor.errors import InputError
from tutor.language import say
from tutor.methods.common.reading import find_class, load_outputs, note_reading, note_rows, show_classes
from tutor.methods.common.testing import classes_in, tally_of
from tutor.methods.metrics import MetricsOptions
from tutor.methods.metrics.problems import solve
from tutor.methods.metrics.steps import (
    Counts,
    Tally,
    count_cells,
    matrix_of,
    measure_binary,
    measure_classes,
    picture,
)
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import Dataset, read_number
from tutor.tables.values import read_values

MOST_CASES = 10**12


def work_out(work: Work, options: MetricsOptions) -> Phrase:
    if options.predicted is None:
        counts = {"TP": options.tp, "FP": options.fp, "FN": options.fn, "TN": options.tn}
        _measure_counts(work, Counts(**_checked(counts)), options.positive)
        return Phrase("metrics.title")
    table = load_outputs(options, options.predicted)
    tally = _read_tally(work, table, table.column(options.predicted))
    _check_classes(work, table, tally, is_guess=options.target is None and len(table.columns) > 2)
    _measure_table(work, table, tally, options.positive)
    return Phrase("metrics.title-of", file=table.source)


def _checked(counts: Mapping[str, Any]) -> dict[str, int]:
    for name, count in counts.items():
        if not (hasattr(count, "__float__") and 0 <= count <= MOST_CASES and count == int(count)):
            limits = {"value": excerpt(str(count)), "most": f"{MOST_CASES:,}"}
            raise InputError(say("metrics.bad-count", name=name, **limits))
    if not any(counts.values()):
        raise InputError(say("metrics.no-cases"))
    return {name: int(count) for name, count in counts.items()}


def _measure_counts(work: Work, counts: Counts[int], positive: object) -> None:
    if positive is None:
        work.given(picture(counts, (say("metrics.positive"), say("metrics.negative"))))
        measure_binary(work, counts)
    else:
        solve(work, *counts, classes=(str(positive), say("metrics.others", cls=positive)))


def _measure_table(work: Work, table: Dataset, tally: Tally, positive: object) -> None:
    classes = classes_in(tally, table.source)
    if positive is None:
        work.given(matrix_of(classes, tally))
        measure_classes(work, classes, tally)
        return
    cls = find_class(positive, classes, table)
    others = [other for other in classes if other != cls]
    if len(others) > 1:
        show_classes(work, table)
        work.note("solve.notes.rest-negative", cls=cls)
    negative = others[0] if len(others) == 1 else say("metrics.others", cls=cls)
    solve(work, *count_cells(tally, cls), classes=(cls, negative))


def _read_tally(work: Work, table: Dataset, column: str) -> Tally:
    # Read as one column, so that `1.0` is `1`, and a column of nothing but `-` is not taken for blanks.
    values = read_values([*table.cells(table.target), *table.cells(column)], ".")
    actual, predicted = values.texts[: table.rows], values.texts[table.rows :]
    work.given(Phrase("metrics.columns", actual=table.target, predicted=column))
    note_reading(work, table)
    gaps = [row for row, pair in enumerate(zip(actual, predicted, strict=True)) if None in pair]
    note_rows(work, "metrics.left-out", table, gaps)
    tally = tally_of(actual, predicted)
    if not tally:
        names = {"actual": excerpt(table.target), "column": excerpt(column)}
        raise InputError(say("metrics.no-rows", file=table.source, **names))
    return tally


def _check_classes(work: Work, table: Dataset, tally: Tally, is_guess: bool) -> None:
    """Catch a wrong column. The class column `is_guess` if it was taken only for being the last."""
    actual, predicted = ({pair[side] for pair in tally} for side in (0, 1))
    if sum((read_number(cls) or 0) % 1 != 0 for cls in predicted - actual) > 2:
        raise InputError(say("metrics.scores-for-classes", file=table.source))
    if actual.isdisjoint(predicted):
        if is_guess:
            raise InputError(say("metrics.wrong-column", file=table.source, column=excerpt(table.target)))
        work.note("metrics.no-class-shared")
