"""These names have moved. This module goes when nothing imports it."""

from tutor.methods.naive_bayes.steps import abridged

__all__ = ["abridged"]
