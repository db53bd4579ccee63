"""ROC and precision-recall curves of the user's own scores."""

from collections.abc import Iterable

from tutor.errors import InputError
from tutor.explain.viewing import Worked
from tutor.language import Language, say, speaking
from tutor.methods.common.notes import note_reading, note_rows
from tutor.methods.common.outputs import find_class, load_outputs
from tutor.methods.roc.ranking import trace_both
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import Dataset, DataSource, Number

MOST_THRESHOLDS = 300_000


def roc(
    data: DataSource,
    score: str,
    positive: object,
    *,
    target: str | None = None,
    ignore: Iterable[str] = (),
    encoding: str | None = None,
    language: Language | None = None,
) -> Worked:
    """The ROC and PR curves of `data`'s `score` column, with their AUC and average precision.

    A higher score means more likely `positive`, and every other class is negative. The class is the last
    other column, unless `target` names it. Tied scores take one diagonal step, and an AUC below 0.5 is
    reported as it is. There may be up to 300,000 different scores; past 20,000, each threshold's rates are
    in the table only, and not among the steps.
    """
    with speaking(language) as language:
        work = Work()
        table = load_outputs(data, score, target, ignore, encoding)
        scores = _scores_by_class(work, table, table.column(score))
        cls = find_class(positive, list(scores), table)
        positives = scores.pop(cls)
        if not scores:
            raise InputError(say("roc.one-class", file=table.source, cls=excerpt(cls)))
        if target is None and len(scores) + 1 > max(2, table.rows / 2):
            work.note(
                "naive-bayes.doubtful-class", target=table.target, rows=table.rows, classes=len(scores) + 1
            )
        if len(scores) > 1:
            work.note("metrics.rest-negative", cls=cls)
        work.convention("metrics.positive-class", cls=cls)
        trace_both(work, positives, [score for others in scores.values() for score in others])
    return Worked(Phrase("roc.title", file=table.source), work.solution, language)


def _scores_by_class(work: Work, table: Dataset, column: str) -> dict[str, list[Number]]:
    if table.rows > MOST_THRESHOLDS and len(set(table.cells(column))) > MOST_THRESHOLDS:
        raise InputError(say("roc.too-many-scores", file=table.source, most=f"{MOST_THRESHOLDS:,}"))
    scores: dict[str, list[Number]] = {}
    gaps = []
    for row, (score, cls) in enumerate(zip(table.numbers(column), table.text(table.target), strict=True)):
        if score is None or cls is None:
            gaps.append(row)
        else:
            scores.setdefault(cls, []).append(score)
    if not scores:
        names = {"score": excerpt(column), "actual": excerpt(table.target)}
        raise InputError(say("roc.no-rows", file=table.source, **names))
    work.given(Phrase("roc.columns-used", actual=table.target, score=column))
    note_reading(work, table)
    note_rows(work, "roc.left-out", table, gaps)
    return scores
