"""This module makes a question on ROC curves from a teacher's own scores."""

from tutor.methods.common.posing import give_table
from tutor.methods.common.reading import load_outputs, values_in
from tutor.methods.roc import RocOptions
from tutor.methods.roc.own_data import work_out
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset


def table_of(options: RocOptions) -> Dataset:
    return load_outputs(options, options.score)


def pose(work: Work, options: RocOptions) -> None:
    work_out(work, options)
    table = table_of(options)
    give_table(work, table)
    work.solution.givens[1:] = [Phrase("roc.columns-used", actual=table.target, score=table.features[0])]
    if len(values_in(table, table.target)) > 2:
        work.convention("own-table.rest-negative")
