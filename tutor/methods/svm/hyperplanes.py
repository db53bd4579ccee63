"""These names have moved. This module goes when nothing imports it."""

from tutor.methods.svm.rules import DISTANCE, MARGIN, SCORE, WIDTH
from tutor.methods.svm.steps import (
    Hyperplane,
    TwoClasses,
    check_points,
    choose_side,
    find_bias,
    find_norm,
    find_score,
    find_weights,
)

__all__ = [
    "DISTANCE",
    "MARGIN",
    "SCORE",
    "WIDTH",
    "Hyperplane",
    "TwoClasses",
    "check_points",
    "choose_side",
    "find_bias",
    "find_norm",
    "find_score",
    "find_weights",
]
