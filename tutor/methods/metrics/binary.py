"""These names have moved. This module goes when nothing imports it."""

from tutor.methods.metrics.steps import count_cells, picture

__all__ = ["count_cells", "picture"]
