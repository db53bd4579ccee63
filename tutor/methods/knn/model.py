"""This module holds the training points with KNN's settings, and predicts for a query or a test table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from tutor.maths.exact import Irrational, Rational
from tutor.methods.common.coordinates import vectors
from tutor.methods.common.points import Place, Sample, Vector
from tutor.methods.common.reading import note_reading, note_rows
from tutor.methods.common.scaling import Scale, rescale
from tutor.methods.common.testing import STEP_PREFIX, Guess, report_classes, run_test
from tutor.methods.knn import steps
from tutor.methods.knn.rules import ABSOLUTE_ERROR, SQUARED_ERROR
from tutor.methods.knn.steps import Metric, measure
from tutor.methods.knn.ties import settled_class, settled_mean
from tutor.steps.record import Chapter, Grid, Mention, Phrase, Step
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset

MOST_SCALED_ROWS = 200


@dataclass(frozen=True)
class KnnModel:
    sample: Sample
    k: int
    metric: Metric
    weighted: bool
    regress: bool
    scale: Scale | None

    def state_conventions(self, work: Work) -> None:
        work.convention(f"knn.conventions.{self.metric.name}", p=self.metric.p)
        work.convention("knn.conventions.exactly-k")
        if self.weighted:
            work.convention("knn.conventions.weights")

    def explain(self, work: Work, query: Vector) -> None:
        sample, at, metric = self._placed(work, query, with_table=len(self.sample.points) <= MOST_SCALED_ROWS)
        near, _ = self._predict(work, sample, at, metric)
        is_round = metric.name != "cosine" and not metric.spreads
        reach = {"neighbourhoods": {self.k: near.radius}, "minkowski_p": metric.order} if is_round else {}
        work.show(*sample.scatter(at, set(near.members), **reach))

    def guess(self, query: Vector, shortlist: Iterable[str]) -> tuple[Any, bool]:
        """Return the prediction with ties broken, and whether a tie decided it. No working is kept."""
        work, few = Work(), replace(self, sample=self.sample.only(shortlist))
        _, found = few._predict(work, *few._placed(work, query, with_table=False))
        return found, work.solution.prediction is None

    def _placed(self, work: Work, query: Vector, with_table: bool) -> tuple[Sample, Place, Metric]:
        sample, scale = self.sample, self.scale
        if scale is None:
            return sample, query, self.metric
        if with_table or self.metric.name == "cosine":
            return *rescale(work, sample, query, scale), self.metric
        work.note("knn.in-units")
        varying = scale.applied(sample, lambda _, at: scale.varying(at))
        metric = self.metric._replace(spreads=[axis.spread.defined for axis in scale.axes])
        return varying, scale.varying(query), metric

    def _predict(
        self, work: Work, sample: Sample, query: Place, metric: Metric
    ) -> tuple[steps.Neighbourhood, str | Step]:
        distances = measure(work, sample.points, query, metric)
        near = steps.around(
            sample, distances, steps.choose_nearest(work, "nearest", sample, distances, self.k)
        )
        voters, weights = steps.weigh(work, near) if self.weighted else (near, None)
        work.show(voters.table(weights))
        if near.tied and not voters.tied:
            work.note("knn.tie-harmless")
        if self.regress:
            mean = steps.average(work, "prediction", voters, weights)
            work.solution.prediction = mean if settled_mean(work, voters) else None
            return near, mean
        vote = steps.vote(work, "prediction", voters, weights)
        work.solution.prediction = settled_class(work, voters, vote, weights is not None)
        steps.vote_shares(work, vote.scores)
        return near, vote.pick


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
