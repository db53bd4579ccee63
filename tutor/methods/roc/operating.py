"""What a point on a ROC curve means, once the sizes of the two classes are known."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.methods.metrics.binary import ALONE, note_slip, of
from tutor.methods.roc import rules
from tutor.methods.roc.areas import Corner, area, plotted, trapezoids
from tutor.steps.pictures import Curves, Point
from tutor.steps.record import Grid, Mention, Phrase, Step
from tutor.steps.work import Work, make_step

_PIECES = 8  # a straight stretch of a ROC curve is bent in PR space, and is drawn in pieces
_RARE = Fraction(2, 100)  # three decimals would leave too little of a smaller share of the cases


def precision_at(
    work: Work,
    name: str,
    label: Mention,
    point: Corner,
    positives: Rational,
    negatives: Rational,
    **known: Step,
) -> Step:
    """The point's `specificity` may be `known` already. Steps: found.NAME, alarms.NAME, precision.NAME."""
    fpr, tpr = point
    about = of(label)
    found = work.step(f"found.{name}", rules.FOUND, about, TPR=tpr, P=positives)
    alarms = work.step(f"alarms.{name}", rules.ALARMS, about, FPR=fpr, N=negatives, **known)
    # The other valid route is Bayes' theorem, on shares of all the cases. It is accepted but not shown.
    joint = rules.JOINT.in_figures if positives < _RARE * (positives + negatives) else rules.JOINT
    shares = {
        id: make_step(id, joint, about, {"rate": rate, "share": share}, joint.main)
        for id, rate, share in (
            ("true_share", tpr, Fraction(positives, positives + negatives)),
            ("false_share", fpr, Fraction(negatives, positives + negatives)),
        )
    }
    return work.step(
        f"precision.{name}", rules.POINT_PRECISION, about, TP=found, FP=alarms, TPR=tpr, FPR=fpr, **shares
    )


def solve_models(
    work: Work,
    models: Sequence[str],
    curves: Sequence[Sequence[Corner]],
    recall: Rational | None = None,
    positives: int = 0,
    negatives: int = 0,
) -> None:
    """Models compared at a required `recall`, which must be at a corner of each one's ROC curve.

    A curve lists its [FPR, TPR] corners between (0, 0) and (1, 1). With no `recall`, the curves only
    illustrate the solution, and the one step is area.MODEL.
    Steps: auc.MODEL, found.MODEL, alarms.MODEL, precision.MODEL, most-precise.
    """
    whole = {model: _with_ends(curve) for model, curve in sorted(zip(models, curves, strict=True))}
    picture = Curves("roc", {model: plotted(corners) for model, corners in whole.items()}, grid=(10, 10))
    if recall is None:
        work.show(Phrase("roc.illustration"), picture)
        _areas(work, "area", whole)
        return
    areas = _areas(work, "auc", whole)
    points = {model: _corner_at(corners, recall) for model, corners in whole.items()}
    header: list[Mention] = [Phrase("metrics.model"), "AUC", Phrase("roc.fpr-at-recall", recall=recall)]
    work.given(picture, Grid(header, [(model, areas[model], points[model][0]) for model in whole]))
    work.note("roc.class-sizes", positives=positives, negatives=negatives)
    precisions = {
        model: precision_at(work, model, model, points[model], positives, negatives) for model in whole
    }
    choice = work.choose("most-precise", rules.MOST_PRECISE, precisions)
    note_slip(choice, "chosen-by-auc", {model: float(area.defined) for model, area in areas.items()})
    work.note("roc.as-pr-curves")
    work.show(
        Curves(
            "pr", {model: _pr_curve(whole[model], negatives / positives) for model in whole}, pieces=_PIECES
        )
    )


def solve_reading(work: Work, points: Mapping[str, Corner], at: str, positives: int, negatives: int) -> None:
    """A drawn ROC curve through named [FPR, TPR] `points`, in rising order. The one asked about is `at`.

    Steps: specificity, found.at, alarms.at, precision.at, auc, accuracy.POINT, most-accurate.
    """
    corners = _with_ends(list(points.values()))
    marks = dict(zip(points, plotted(corners[1:-1]), strict=True))
    work.given(Curves("roc", {"": plotted(corners)}, marks=marks, grid=(10, 10)))
    work.note("roc.class-sizes", positives=positives, negatives=negatives)
    header: list[Mention] = [Phrase("roc.point"), "FPR", "TPR"]
    work.show(Grid(header, [(name, *point) for name, point in points.items()], Phrase("roc.read-off")))
    specificity = work.step(
        "specificity", rules.POINT_SPECIFICITY, of(at), FPR=points[at][0], TPR=points[at][1]
    )
    precision_at(work, "at", at, points[at], positives, negatives, specificity=specificity)
    shapes = trapezoids(corners)
    area(work, "auc", ALONE, **shapes, top=shapes["right"])
    sizes = {"P": positives, "N": negatives}
    accuracies = {
        name: work.step(f"accuracy.{name}", rules.POINT_ACCURACY, of(name), TPR=tpr, FPR=fpr, **sizes)
        for name, (fpr, tpr) in points.items()
    }
    choice = work.choose("most-accurate", rules.MOST_ACCURATE, accuracies)
    note_slip(choice, "class-sizes-ignored", {name: tpr - fpr for name, (fpr, tpr) in points.items()})


def solve_prevalence(
    work: Work, tpr: Rational, fpr: Rational, total: int, common: Rational, rare: Rational, goal: Rational
) -> None:
    """One operating point on `total` cases, of which first a `common` and then a `rare` share is positive.

    Steps: found.X, alarms.X and precision.X for X = common and rare; needed-fpr, for precision `goal`.
    """
    work.convention("naive-bayes.conventions.figures")
    for name, share in (("common", common), ("rare", rare)):
        positives, negatives = total * share, total * (1 - share)
        work.note("roc.at-prevalence", share=share, total=total, positives=positives, negatives=negatives)
        precision_at(work, name, Phrase("roc.prevalence", share=share), (fpr, tpr), positives, negatives)
    found = work.solution.results["found.rare"]
    work.step("needed-fpr", rules.NEEDED_FPR, TP=found, N=total * (1 - rare), goal=goal, TPR=tpr, share=rare)


def _areas(work: Work, id: str, curves: Mapping[str, Sequence[Corner]]) -> dict[str, Step]:
    return {name: area(work, f"{id}.{name}", of(name), **trapezoids(curves[name])) for name in curves}


def _with_ends(corners: Sequence[Corner]) -> list[Corner]:
    return [(0, 0), *corners, (1, 1)]


def _corner_at(corners: Sequence[Corner], recall: Rational) -> Corner:
    corner = next((corner for corner in corners if corner[1] == recall), None)
    if corner is None:
        raise InputError(say("roc.no-corner", recall=float(recall)))
    return corner


def _pr_curve(corners: Sequence[Corner], odds: float) -> list[Point]:
    """There are `odds` negatives to each positive."""
    along = [
        (x + (next_x - x) * piece / _PIECES, y + (next_y - y) * piece / _PIECES)
        for (x, y), (next_x, next_y) in pairwise(plotted(corners))
        for piece in range(1, _PIECES + 1)
    ]
    points = [(tpr, tpr / (tpr + fpr * odds)) for fpr, tpr in along if tpr]
    return [(0, points[0][1]), *points]
