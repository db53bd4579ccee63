"""This module tests KNN on a second table, for which it may predict numbers as well as classes."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from tutor.maths.exact import Irrational, Rational
from tutor.methods.common.coordinates import vectors
from tutor.methods.common.points import Vector
from tutor.methods.common.reading import note_reading, note_rows
from tutor.methods.common.testing import STEP_PREFIX, Guess, report_classes, run_test
from tutor.methods.knn.model import KnnModel
from tutor.methods.knn.rules import ABSOLUTE_ERROR, SQUARED_ERROR
from tutor.steps.record import Chapter, Grid, Mention, Phrase, Step
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset


def test_model(work: Work, model: KnnModel, training: Dataset, test: Dataset) -> None:
    from tutor.methods.knn.shortlist import shortlists  # which loads NumPy

    def predict(queries: list[Vector]) -> Iterator[Guess]:
        names, points = list(model.sample.points), list(model.sample.points.values())
        lists = shortlists(points, queries, model.k, model.metric, model.scale)
        for query, places in zip(queries, lists, strict=True):
            yield Guess(*model.guess(query, [names[place] for place in places]))

    work.convention("knn.conventions.test-ties")
    if model.metric.name == "cosine":
        work.convention("knn.conventions.zero-vectors")
    run_test(
        work, training, test, vectors(test), predict, _report_errors if model.regress else report_classes
    )


def _report_errors(work: Work, _training: Dataset, test: Dataset, guesses: Sequence[Guess]) -> None:
    pairs = [(y, guess.prediction) for y, guess in zip(test.numbers(test.target), guesses, strict=True)]
    work.show(Chapter(Phrase("knn.test-values", file=test.source), essential=True))
    note_reading(work, test)
    rows: list[list[Mention]] = [
        [str(test.line(row)), "—" if y is None else y, Phrase("knn.value", value=guess or "—")]
        for row, (y, guess) in enumerate(pairs)
    ]
    work.show(Grid([Phrase(f"solve.test.{column}") for column in ("line", "actual", "predicted")], rows))
    note_rows(work, "knn.test-tied", test, [row for row, guess in enumerate(guesses) if guess.is_tied])
    note_rows(work, "knn.test-unscored", test, [row for row, pair in enumerate(pairs) if None in pair])
    gaps: list[Rational] = [y - _as_ratio(guess) for y, guess in pairs if y is not None and guess]
    if gaps:
        work.step(f"{STEP_PREFIX}mae", ABSOLUTE_ERROR, total=sum(max(gap, -gap) for gap in gaps), n=len(gaps))
        work.step(f"{STEP_PREFIX}rmse", SQUARED_ERROR, total=sum(gap**2 for gap in gaps), n=len(gaps))


def _as_ratio(mean: Step) -> Rational:
    """Return a mean as a ratio. A weighted one is rounded, since a sum of exact ones would be too long."""
    value = mean.defined
    return Fraction(float(value)) if isinstance(value, Irrational) or "w" in mean.inputs else value
