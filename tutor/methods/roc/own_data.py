"""This module traces the ROC and precision-recall curves of the user's own scores."""

from tutor.methods.common import reading
from tutor.methods.roc import RocOptions, steps
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import Dataset
from tutor.tables.numbers import Number

MOST_THRESHOLDS = 300_000


def work_out(work: Work, options: RocOptions) -> Phrase:
    table = reading.load_outputs(options, options.score)
    scores = _scores_by_class(work, table, table.features[0])
    reading.show_classes(work, table)
    cls = reading.find_class(options.positive, list(scores), table)
    if len(scores) == 1:
        raise reading.table_error(table, "roc.one-class", cls=excerpt(cls))
    if options.target is None and len(scores) > max(2, table.rows / 2):
        work.note("solve.notes.doubtful-class", target=table.target, rows=table.rows, classes=len(scores))
    if len(scores) > 2:
        work.note("solve.notes.rest-negative", cls=cls)
    work.convention("metrics.positive-class", cls=cls)
    positives = scores.pop(cls)
    cuts = steps.sweep(work, positives, [score for others in scores.values() for score in others])
    precisions = steps.tabulate(work, cuts, ("tpr", "fpr", "precision"))["precision"]
    steps.add_area_extras(steps.area_under_roc(work, cuts, {}))
    steps.average_precision(work, cuts, precisions)
    return Phrase("roc.title", file=table.source)


def _scores_by_class(work: Work, table: Dataset, column: str) -> dict[str, list[Number]]:
    if table.rows > MOST_THRESHOLDS and len(set(table.cells(column))) > MOST_THRESHOLDS:
        raise reading.table_error(table, "roc.too-many-scores", most=f"{MOST_THRESHOLDS:,}")
    scores: dict[str, list[Number]] = {}
    pairs = list(zip(table.numbers(column), table.text(table.target), strict=True))
    for score, cls in pairs:
        if score is not None and cls is not None:
            scores.setdefault(cls, []).append(score)
    if not scores:
        raise reading.table_error(table, "roc.no-rows", score=excerpt(column), actual=excerpt(table.target))
    work.given(Phrase("roc.columns-used", actual=table.target, score=column))
    reading.note_reading(work, table)
    reading.note_rows(work, "roc.left-out", table, [score is None or cls is None for score, cls in pairs])
    return scores
