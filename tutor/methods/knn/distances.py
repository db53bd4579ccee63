"""These names have moved. This module goes when nothing imports it."""

from tutor.methods.knn.steps import METRICS, Metric, measure

__all__ = ["METRICS", "Metric", "measure"]
