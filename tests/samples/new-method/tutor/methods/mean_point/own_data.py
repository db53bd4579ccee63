"""This module finds the mean of the user's own rows."""

from tutor.methods.mean_point.problems import solve

from tutor.methods.common.reading import load_table, training_sample
from tutor.steps.record import Phrase


def work_out(work, options):
    sample = training_sample(work, load_table(work, options))
    work.given(sample.table())
    solve(work, sample.features, sample.points.values(), options.times)
    return Phrase("mean-point.title")
