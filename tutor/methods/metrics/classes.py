"""These names have moved. This module goes when nothing imports it."""

from tutor.methods.metrics.steps import matrix_of, measure_classes

__all__ = ["matrix_of", "measure_classes"]
