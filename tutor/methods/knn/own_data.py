"""`knn`: from the options and the table to the worked solution."""

from collections.abc import Iterable
from typing import Literal

from tutor.errors import InputError
from tutor.explain.viewing import Worked
from tutor.language import Language, say, speaking
from tutor.methods.common import coordinates
from tutor.methods.common.coordinates import column_numbers
from tutor.methods.common.options import check_choice, number_for
from tutor.methods.common.points import Sample
from tutor.methods.common.query import Query, read_point
from tutor.methods.common.scaling import SCALINGS, fit_scale
from tutor.methods.common.testing import load_test
from tutor.methods.knn.distances import METRICS, Metric
from tutor.methods.knn.model import Model
from tutor.methods.knn.testing import run_test
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import Dataset, DataSource, load_dataset

LARGEST_P = 20
MOST_WEIGHTED = 500


def knn(
    data: DataSource,
    query: Query | None = None,
    k: int = 3,
    *,
    metric: Literal["euclidean", "manhattan", "minkowski", "cosine"] | None = None,
    p: float | str | None = None,
    weights: Literal["uniform", "distance"] = "uniform",
    regress: bool = False,
    scale: Literal["min-max", "z-score"] | None = None,
    test: DataSource | None = None,
    target: str | None = None,
    ignore: Iterable[str] = (),
    encoding: str | None = None,
    language: Language | None = None,
) -> Worked:
    """Classify `query`, or every row of `test`, by the `k` nearest rows of `data`; or `regress` on them.

    The `metric` is Euclidean, or Minkowski if `p` is given (3 by default). `weights="distance"` weights each
    neighbour by 1/distance. Where a tie leaves the prediction open, it is None and the solution says why.
    """
    with speaking(language) as language:
        work = Work()
        check_choice("--weights", weights, ("uniform", "distance"))
        if scale is not None:
            check_choice("--scale", scale, SCALINGS)
        measured = _metric(work, metric, p)
        if query is None and test is None:
            raise InputError(say("knn.errors.nothing-asked"))
        table = load_dataset(data, target=target, ignore=ignore, encoding=encoding)
        sample = _sample(work, table, regress)
        _check_k(k, len(sample.points), weights == "distance", table.source)
        at = None if query is None else read_point(query, table)
        work.given(sample.table(at))
        fitted = fit_scale(work, sample, scale) if scale else None
        model = Model(sample, int(k), measured, weights == "distance", regress, fitted)
        model.state_conventions(work)
        if at is not None:
            model.explain(work, at)
        if test is not None:
            run_test(work, model, table, load_test(test, table, encoding))
    return Worked(Phrase("knn.title"), work.solution, language)


def _metric(work: Work, name: str | None, p: object) -> Metric:
    name = name or ("euclidean" if p is None else "minkowski")
    check_choice("--metric", name, METRICS)
    order = 3 if p is None else number_for("--p", p)
    if not 1 <= order <= LARGEST_P:
        raise InputError(say("knn.errors.bad-p", most=LARGEST_P))
    if p is not None and name != "minkowski":
        work.note("knn.p-unused")
    return Metric(name, order)


def _check_k(k: int, rows: int, weighted: bool, file: str) -> None:
    if k not in range(1, rows + 1):
        raise InputError(say("knn.errors.bad-k", rows=rows, file=file))
    if weighted and k > MOST_WEIGHTED:
        raise InputError(say("knn.errors.many-weights", most=MOST_WEIGHTED))


def _sample(work: Work, table: Dataset, regress: bool) -> Sample:
    if regress and not table.is_numeric(table.target):
        raise InputError(say("knn.errors.not-a-quantity", file=table.source, column=excerpt(table.target)))
    if regress:
        return coordinates.training_sample(work, table, column_numbers(table, table.target))
    labels = table.text(table.target)
    if table.rows > 4 and len(set(labels)) > 0.8 * table.rows and table.is_numeric(table.target):
        work.note("knn.looks-numeric", column=table.target)
    return coordinates.training_sample(work, table, labels)
