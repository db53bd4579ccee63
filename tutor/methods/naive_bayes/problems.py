"""Naive Bayes: a prior for each class (`cases`), times a likelihood for each attribute, gives `scores`."""

from tutor.methods.naive_bayes.tables import solve, solve_smoothing

__all__ = ["solve", "solve_smoothing"]
