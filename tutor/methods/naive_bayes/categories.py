"""These names have moved. This module goes when nothing imports it."""

from tutor.methods.naive_bayes.tables import Categories

__all__ = ["Categories"]
