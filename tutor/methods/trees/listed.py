"""These names have moved. This module goes when nothing imports it."""

from tutor.methods.trees.steps import CRITERION_CONVENTIONS

__all__ = ["CRITERION_CONVENTIONS"]
