"""These names have moved. This module goes when nothing imports it."""

from tutor.methods.text_bayes.steps import Model, fit

__all__ = ["Model", "fit"]
