"""This module holds the method's rule and its solver."""

from tutor.steps.rule import Rule

MEAN = Rule("mean-point.mean", "times * sum(x) / count(x)", "m")


def solve(work, features, points, times=1):
    """Record `mean.FEATURE` for each feature."""
    for feature, column in zip(features, zip(*points, strict=True), strict=True):
        work.step(f"mean.{feature}", MEAN, {"feature": feature}, x=list(column), times=times)
