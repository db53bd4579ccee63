"""This module finds a classifier's metrics, from the user's four counts or their table of predictions."""

from typing import Any

from tutor.errors import InputError
from tutor.language import say
from tutor.methods.common import reading
from tutor.methods.common.testing import classes_in, tally_of
from tutor.methods.metrics import MetricsOptions, steps
from tutor.methods.metrics.problems import solve
from tutor.methods.metrics.steps import Counts, Tally
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import Dataset
from tutor.tables.numbers import read_number
from tutor.tables.values import read_values

MOST_CASES = 10**12


def work_out(work: Work, options: MetricsOptions) -> Phrase:
    if options.predicted is None:
        _measure_counts(work, options)
        return Phrase("metrics.title")
    table = reading.load_outputs(options, options.predicted)
    tally = _read_tally(work, table)
    _check_classes(work, table, tally, is_guess=options.target is None and len(table.columns) > 2)
    _measure_table(work, table, tally, options.positive)
    return Phrase("metrics.title-of", file=table.source)


def _measure_counts(work: Work, options: MetricsOptions) -> None:
    given: dict[str, Any] = {"TP": options.tp, "FP": options.fp, "FN": options.fn, "TN": options.tn}
    for name, count in given.items():
        if not (hasattr(count, "__float__") and 0 <= count <= MOST_CASES and count == int(count)):
            limits = {"value": excerpt(str(count)), "most": f"{MOST_CASES:,}"}
            raise InputError(say("metrics.bad-count", name=name, **limits))
    if not any(given.values()):
        raise InputError(say("metrics.no-cases"))
    counts = Counts(*map(int, given.values()))
    if options.positive is None:
        work.given(steps.picture(counts, (say("metrics.positive"), say("metrics.negative"))))
        steps.measure_binary(work, counts)
    else:
        solve(work, *counts, classes=(str(options.positive), say("metrics.others", cls=options.positive)))


def _measure_table(work: Work, table: Dataset, tally: Tally, positive: object) -> None:
    classes = classes_in(tally, table)
    if positive is None:
        work.given(steps.matrix_of(classes, tally))
        steps.measure_classes(work, classes, tally)
        return
    cls = reading.find_class(positive, classes, table)
    others = [other for other in classes if other != cls]
    if len(others) > 1:
        reading.show_classes(work, table)
        work.note("solve.notes.rest-negative", cls=cls)
    negative = others[0] if len(others) == 1 else say("metrics.others", cls=cls)
    solve(work, *steps.count_cells(tally, cls), classes=(cls, negative))


def read_labels(table: Dataset) -> tuple[list[str | None], list[str | None]]:
    """Return each row's actual class and each row's predicted class, in one spelling."""
    # Read as one column, so that `1.0` is `1`, and a column of nothing but `-` is not taken for blanks.
    texts = read_values([*table.cells(table.target), *table.cells(table.features[0])], ".").texts
    return texts[: table.rows], texts[table.rows :]


def _read_tally(work: Work, table: Dataset) -> Tally:
    (column,), (actual, predicted) = table.features, read_labels(table)
    work.given(Phrase("metrics.columns", actual=table.target, predicted=column))
    reading.note_reading(work, table)
    gaps = [None in pair for pair in zip(actual, predicted, strict=True)]
    reading.note_rows(work, "metrics.left-out", table, gaps)
    tally = tally_of(actual, predicted)
    if not tally:
        raise reading.table_error(table, "metrics.no-rows", column, actual=excerpt(table.target))
    return tally


def _check_classes(work: Work, table: Dataset, tally: Tally, is_guess: bool) -> None:
    """Catch a wrong column. The class column `is_guess` if it was taken only for being the last."""
    actual, predicted = ({pair[side] for pair in tally} for side in (0, 1))
    if sum((read_number(cls) or 0) % 1 != 0 for cls in predicted - actual) > 2:
        raise reading.table_error(table, "metrics.scores-for-classes")
    if actual.isdisjoint(predicted):
        if is_guess:
            raise reading.table_error(table, "metrics.wrong-column")
        work.note("metrics.no-class-shared")
