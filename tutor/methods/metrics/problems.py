"""Measuring a classifier by its confusion matrix."""

from tutor.methods.metrics.binary import Counts, measure_binary, solve, solve_costs, solve_labels
from tutor.methods.metrics.classes import Tally, measure_classes, solve_averages

__all__ = [
    "Counts",
    "Tally",
    "measure_binary",
    "measure_classes",
    "solve",
    "solve_averages",
    "solve_costs",
    "solve_labels",
]
