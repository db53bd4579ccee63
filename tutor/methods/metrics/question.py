"""This module makes a question on metrics from a teacher's own counts or predictions."""

from collections.abc import Sequence

from tutor.errors import InputError
from tutor.language import say
from tutor.methods.common.posing import give_table, used_columns
from tutor.methods.common.reading import find_class, load_outputs
from tutor.methods.common.testing import classes_in, tally_of
from tutor.methods.metrics import MetricsOptions, steps
from tutor.methods.metrics.own_data import read_labels, work_out
from tutor.methods.metrics.problems import count_cases
from tutor.methods.metrics.steps import MOST_CLASSES_DRAWN, Counts
from tutor.steps.record import Grid, Phrase
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset

MOST_COUNTED = 40  # more rows than this are given as their confusion matrix


def table_of(options: MetricsOptions) -> Dataset:
    return load_outputs(options, str(options.predicted))


def pose(work: Work, options: MetricsOptions) -> None:
    """Record the steps of `measure_binary`, after any counting, or else those of `measure_classes`."""
    if options.predicted is None:
        work_out(work, options)
        cells = options.tp, options.fp, options.fn, options.tn
        work.solution.givens = [_matrix(Counts(*(int(n or 0) for n in cells)))]
        return
    table = table_of(options)
    actual, predicted = read_labels(table)
    tally = tally_of(actual, predicted)
    classes = classes_in(tally, table)
    if len(classes) > MOST_CLASSES_DRAWN:
        raise InputError(say("metrics.question.many-classes", most=MOST_CLASSES_DRAWN))
    give_table(work, table)
    is_counted, matrix = table.rows <= MOST_COUNTED, steps.matrix_of(classes, tally)
    columns = Phrase("metrics.columns", actual=table.target, predicted=table.features[0])
    order = Phrase("metrics.question.order", classes=classes)  # a picture cuts long names short
    work.solution.givens = [_cases(table, actual, predicted), columns] if is_counted else [matrix, order]
    if options.positive is None:
        work.show(*([matrix] if is_counted else []))
        steps.measure_classes(work, classes, tally)
        return
    positive = find_class(options.positive, classes, table)
    work.convention("metrics.positive-class", cls=positive)
    others = [cls for cls in classes if cls != positive]
    if len(others) > 1:
        work.convention("own-table.rest-negative")
    if is_counted and len(others) == 1:
        cases = [(true or "", given or "") for true, given in zip(actual, predicted, strict=True)]
        steps.measure_binary(work, count_cases(work, cases, (positive, *others)))
    else:
        counts = steps.count_cells(tally, positive)
        work.show(_matrix(counts))
        steps.measure_binary(work, counts)


def _cases(table: Dataset, actual: Sequence[str | None], predicted: Sequence[str | None]) -> Grid:
    """Return the rows with their classes spelt as they are counted."""
    names, labels = used_columns(table), {table.target: actual, table.features[0]: predicted}
    rows = [[str(row + 1), *(labels[name][row] or "?" for name in names)] for row in range(table.rows)]
    return Grid([Phrase("own-table.row"), *names], rows)


def _matrix(counts: Counts[int]) -> Grid:
    """Return the counts as a table, whose headings are in the reader's language as a picture's are not."""
    sides = ("positive", "negative")
    actual, predicted = (
        [Phrase(f"metrics.question.{how}-{side}") for side in sides] for how in ("is", "called")
    )
    return Grid(["", *predicted], [[actual[0], counts.TP, counts.FN], [actual[1], counts.FP, counts.TN]])
