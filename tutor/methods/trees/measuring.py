"""These names have moved. This module goes when nothing imports it."""

from tutor.methods.trees.steps import Criterion

__all__ = ["Criterion"]
