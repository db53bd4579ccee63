"""Figures as SVG, the same in a page and in a PDF, each with a text alternative."""

from tutor.documents.figures.charts import Bar, bars, histogram
from tutor.documents.figures.drawing import draw

__all__ = ["Bar", "bars", "draw", "histogram"]
