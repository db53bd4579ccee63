"""The area under a ROC curve, by trapezoids."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypeAlias

from tutor.maths.exact import Rational
from tutor.methods.roc.rules import AUC, AUC_OF_STAIRCASE
from tutor.steps.pictures import Point
from tutor.steps.record import About, Step
from tutor.steps.work import Work, make_step

Corner: TypeAlias = Sequence[Rational]  # FPR, TPR


def area(work: Work, id: str, about: About, **inputs: Any) -> Step:
    rule = AUC_OF_STAIRCASE if inputs["left"] == inputs["right"] else AUC
    # A student who gives the area above the curve first finds the one below it, by any route.
    below = make_step(f"{id}/below", rule, about, inputs, rule.main)
    return work.step(id, rule, about, **inputs, area=below)


def trapezoids(corners: Sequence[Corner]) -> dict[str, list[Rational]]:
    """The inputs of the AUC rule: each trapezoid's width and two heights. A level stretch is a single one."""
    widths: list[Rational] = []
    lefts: list[Rational] = []
    rights: list[Rational] = []
    for (start, left), (end, right) in pairwise(corners):
        if start == end:
            continue
        if widths and lefts[-1] == right:
            widths[-1] += end - start
        else:
            widths.append(end - start)
            lefts.append(left)
            rights.append(right)
    return {"width": widths, "left": lefts, "right": rights}


def plotted(corners: Sequence[Corner]) -> list[Point]:
    return [(float(x), float(y)) for x, y in corners]
