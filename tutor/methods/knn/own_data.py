"""This module works K-nearest neighbours on the user's own table."""

from tutor.errors import InputError
from tutor.language import say
from tutor.methods.common.coordinates import column_numbers, training_sample
from tutor.methods.common.options import check_asked, number_for, option_error
from tutor.methods.common.points import Sample
from tutor.methods.common.query import read_point
from tutor.methods.common.reading import load_table
from tutor.methods.common.scaling import fit_scale
from tutor.methods.common.testing import load_test
from tutor.methods.knn import KnnOptions
from tutor.methods.knn.model import KnnModel, test_model
from tutor.methods.knn.steps import Metric
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import Dataset

LARGEST_P = 20
MOST_WEIGHTED = 500


def work_out(work: Work, options: KnnOptions) -> Phrase:
    metric, weighted = _metric(work, options), options.weights == "distance"
    check_asked(options.query, options.test)
    table = load_table(work, options)
    sample = _sample(work, table, options.regress)
    if options.k not in range(1, len(sample.points) + 1):
        raise option_error(options, "k", "knn.errors.bad-k", rows=len(sample.points), file=table.source)
    if weighted and options.k > MOST_WEIGHTED:
        raise option_error(options, "k", "knn.errors.many-weights", most=MOST_WEIGHTED)
    query = None if options.query is None else read_point(options.query, table)
    work.given(sample.table(query))
    scale = fit_scale(work, sample, options.scale) if options.scale else None
    model = KnnModel(sample, int(options.k), metric, weighted, options.regress, scale)
    model.state_conventions(work)
    if query is not None:
        model.explain(work, query)
    if test := load_test(options, table):
        test_model(work, model, table, test)
    return Phrase("knn.title")


def _metric(work: Work, options: KnnOptions) -> Metric:
    if options.p is None:
        return Metric(options.metric or "euclidean", 3)
    order = number_for(options, "p")
    if not 1 <= order <= LARGEST_P:
        raise option_error(options, "p", "knn.errors.bad-p", most=LARGEST_P)
    if options.metric not in (None, "minkowski"):
        work.note("knn.p-unused")
    return Metric(options.metric or "minkowski", order)


def _sample(work: Work, table: Dataset, regress: bool) -> Sample:
    if regress and not table.is_numeric(table.target):
        raise InputError(say("knn.errors.not-a-quantity", file=table.source, column=excerpt(table.target)))
    if regress:
        return training_sample(work, table, column_numbers(table, table.target))
    labels = table.text(table.target)
    if table.rows > 4 and len(set(labels)) > 0.8 * table.rows and table.is_numeric(table.target):
        work.note("knn.looks-numeric", column=table.target)
    return training_sample(work, table, labels)
