"""This module works K-nearest neighbours on the user's own table, for a query or for a test table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from tutor.maths.exact import Irrational, Rational
from tutor.maths.fraction import Fraction
from tutor.methods.common import reading
from tutor.methods.common.options import check_asked, number_for, option_error
from tutor.methods.common.points import Place, Sample, Vector
from tutor.methods.common.query import read_point
from tutor.methods.common.scaling import Scale, fit_scale, rescale
from tutor.methods.common.testing import STEP_PREFIX, Guess, load_test, report_classes, run_test
from tutor.methods.knn import KnnOptions, steps
from tutor.methods.knn.rules import ABSOLUTE_ERROR, SHARE, SQUARED_ERROR
from tutor.methods.knn.steps import Metric, Neighbourhood, measure
from tutor.methods.knn.ties import settled_class, settled_mean
from tutor.steps.record import Chapter, Grid, Mention, Phrase, Step, value_of
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset

LARGEST_P = 20
MOST_WEIGHTED = 500
MOST_SCALED_ROWS = 200
_ROUNDING = 1e-11  # far more than floats lose, as a share of the numbers that they work on


def work_out(work: Work, options: KnnOptions) -> Phrase:
    metric, weighted = _metric(work, options), options.weights == "distance"
    check_asked(options.query, options.test)
    table = reading.load_table(work, options)
    sample = _sample(work, table, options.regress)
    if options.k not in range(1, len(sample.points) + 1):
        raise option_error(options, "k", "knn.errors.bad-k", rows=len(sample.points), file=table.source)
    if weighted and options.k > MOST_WEIGHTED:
        raise option_error(options, "k", "knn.errors.many-weights", most=MOST_WEIGHTED)
    query = None if options.query is None else read_point(options.query, table)
    work.given(sample.table(query))
    scale = fit_scale(work, sample, options.scale) if options.scale else None
    model = KnnModel(sample, int(options.k), metric, weighted, options.regress, scale)
    work.convention(f"knn.conventions.{metric.name}", p=metric.p)
    work.convention("knn.conventions.exactly-k")
    if weighted:
        work.convention("knn.conventions.weights")
    if query is not None:
        model.explain(work, query)
    if test := load_test(options, table):
        _test(work, model, table, test)
    return Phrase("knn.title")


def _metric(work: Work, options: KnnOptions) -> Metric:
    if options.p is None:
        return Metric(options.metric or "euclidean")
    order = number_for(options, "p")
    if not 1 <= order <= LARGEST_P:
        raise option_error(options, "p", "knn.errors.bad-p", most=LARGEST_P)
    if options.metric not in (None, "minkowski"):
        work.note("knn.p-unused")
    return Metric(options.metric or "minkowski", order)


def _sample(work: Work, table: Dataset, regress: bool) -> Sample:
    if regress:
        if not table.is_numeric(table.target):
            raise reading.table_error(table, "knn.errors.not-a-quantity")
        return reading.training_sample(work, table, reading.column_numbers(table, table.target))
    labels = table.text(table.target)
    if table.rows > 4 and len(set(labels)) > 0.8 * table.rows and table.is_numeric(table.target):
        work.note("knn.looks-numeric", column=table.target)
    return reading.training_sample(work, table, labels)


@dataclass(frozen=True)
class KnnModel:
    sample: Sample
    k: int
    metric: Metric
    weighted: bool
    regress: bool
    scale: Scale | None

    def explain(self, work: Work, query: Vector) -> None:
        sample, at, metric = self._placed(work, query, with_table=len(self.sample.points) <= MOST_SCALED_ROWS)
        near, _ = self._predict(work, sample, at, metric)
        is_round = metric.name != "cosine" and not metric.spreads
        reach = {"neighbourhoods": {self.k: near.radius}, "minkowski_p": metric.order} if is_round else {}
        work.show(*sample.scatter(at, set(near.members), **reach))

    def guess(self, query: Vector, shortlist: Iterable[str]) -> Guess:
        """Return the prediction with ties broken, and whether a tie decided it. No working is kept."""
        work, few = Work(), replace(self, sample=self.sample.only(shortlist))
        _, found = few._predict(work, *few._placed(work, query, with_table=False))
        return Guess(found, is_tied=work.solution.prediction is None)

    def _placed(self, work: Work, query: Vector, with_table: bool) -> tuple[Sample, Place, Metric]:
        sample, scale = self.sample, self.scale
        if scale is None:
            return sample, query, self.metric
        if with_table or self.metric.name == "cosine":
            return *rescale(work, sample, query, scale), self.metric
        work.note("knn.in-units")
        columns = [axis.column for axis in scale.axes]
        varying = scale.applied(sample, lambda _, at: [at[j] for j in columns])
        metric = self.metric._replace(spreads=[axis.spread.defined for axis in scale.axes])
        return varying, [query[j] for j in columns], metric

    def _predict(
        self, work: Work, sample: Sample, query: Place, metric: Metric
    ) -> tuple[Neighbourhood, str | Step]:
        distances = measure(work, sample.points, query, metric)
        nearest = steps.choose_nearest(work, "nearest", sample, distances, self.k)
        near = Neighbourhood(sample, distances, nearest.picked, nearest.tied)
        voters, weights = steps.weigh(work, near) if self.weighted else (near, None)
        work.show(voters.table(weights))
        if near.tied and not voters.tied:
            work.note("knn.tie-harmless")
        if self.regress:
            mean = steps.average(work, "prediction", voters, weights)
            work.solution.prediction = settled_mean(work, voters, mean)
            return near, mean
        vote = steps.vote(work, "prediction", voters, weights)
        work.solution.prediction = settled_class(work, voters, vote, weights is not None)
        for cls, total in vote.scores.items():
            work.step(f"share.{cls}", SHARE, {"cls": cls}, own=total, every=[*vote.scores.values()])
        return near, vote.pick


def _test(work: Work, model: KnnModel, training: Dataset, test: Dataset) -> None:
    def predict(queries: list[Vector]) -> Iterator[Guess]:
        return map(model.guess, queries, _shortlists(model, queries))

    work.convention("knn.conventions.test-ties")
    if model.weighted:
        work.convention("knn.conventions.distance-zero")
    if model.metric.name == "cosine":
        work.convention("knn.conventions.zero-vectors")
    report = _report_errors if model.regress else report_classes
    run_test(work, training, test, reading.vectors(test), predict, report)


def _shortlists(model: KnnModel, queries: Sequence[Vector]) -> Iterator[list[str]]:
    """Yield the points that floats cannot rule out as each query's neighbours. Only these are measured."""
    import numpy as np  # it is slow to load, and a single query does not need it

    points, k, metric, scale = model.sample.points, model.k, model.metric, model.scale
    rows = np.array([*points.values(), *queries], dtype=float)
    sizes = np.abs(rows)
    if scale:
        columns = [axis.column for axis in scale.axes]
        origins = np.array([float(value_of(axis.origin) or 0) for axis in scale.axes])
        spreads = np.array([float(axis.spread.defined) for axis in scale.axes])
        rows, sizes = (rows[:, columns] - origins) / spreads, (sizes[:, columns] + abs(origins)) / spreads
    slack, is_cosine = _ROUNDING * rows.shape[1], metric.name == "cosine"
    if is_cosine:
        lengths = np.linalg.norm(rows, axis=1, keepdims=True)
        lengths[lengths == 0] = np.inf
        rows = rows / lengths
        slack *= float((sizes / lengths).max(initial=1))  # a row that is nearly zero has a doubtful direction
    else:
        rows = rows / (sizes.max(initial=0) or 1)  # so that no power overflows
    names, known = list(points), np.asfortranarray(rows[: len(points)])
    for query in rows[len(points) :]:
        gaps = 1 - known @ query if is_cosine else np.linalg.norm(known - query, metric.order, 1)
        yield [names[place] for place in np.flatnonzero(gaps <= np.partition(gaps, k - 1)[k - 1] + slack)]


def _report_errors(work: Work, _training: Dataset, test: Dataset, guesses: Sequence[Guess]) -> None:
    pairs = [(y, guess.prediction) for y, guess in zip(test.numbers(test.target), guesses, strict=True)]
    work.show(Chapter(Phrase("knn.test-values", file=test.source), essential=True))
    reading.note_reading(work, test)
    rows: list[list[Mention]] = []
    for row, (y, guess) in enumerate(pairs):
        rows.append([str(test.line(row)), "—" if y is None else y, Phrase("knn.value", value=guess or "—")])
    work.show(Grid([Phrase(f"solve.test.{column}") for column in ("line", "actual", "predicted")], rows))
    reading.note_rows(work, "knn.test-tied", test, [guess.is_tied for guess in guesses])
    reading.note_rows(work, "knn.test-unscored", test, [None in pair for pair in pairs])
    gaps: list[Rational] = [y - _as_ratio(guess) for y, guess in pairs if y is not None and guess]
    if gaps:
        work.step(f"{STEP_PREFIX}mae", ABSOLUTE_ERROR, total=sum(max(gap, -gap) for gap in gaps), n=len(gaps))
        work.step(f"{STEP_PREFIX}rmse", SQUARED_ERROR, total=sum(gap**2 for gap in gaps), n=len(gaps))


def _as_ratio(mean: Step) -> Rational:
    """Return a mean as a ratio. A weighted one is rounded, since a sum of exact ones would be too long."""
    value = mean.defined
    return Fraction(float(value)) if isinstance(value, Irrational) or "w" in mean.inputs else value
