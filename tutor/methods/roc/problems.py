"""This module solves the bank's problems on ROC and precision-recall curves, and on points of them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeAlias

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.maths.fraction import Fraction
from tutor.methods.common.points import Names
from tutor.methods.metrics.steps import ALONE, CLASSES, of
from tutor.methods.roc import rules, steps
from tutor.methods.roc.steps import Corner, Cut
from tutor.steps.pictures import Curves, Point
from tutor.steps.record import Grid, Mention, Phrase, Step
from tutor.steps.work import Work, largest

Scores: TypeAlias = Sequence[Rational]

_PIECES = 8  # a straight stretch of a ROC curve is bent in PR space, and is drawn in pieces


def solve(
    work: Work, positives: Scores, negatives: Scores, rank: int | None = None, classes: Names = CLASSES
) -> None:
    """Trace the ROC curve of the two classes' scores.

    The threshold asked about is the `rank`th highest score, or else the highest that the classes share.
    Steps: tpr and fpr at that threshold; tpr.K and fpr.K at the Kth; ordered-pairs; tied-pairs, if there
    are any; auc-by-pairs; auc.
    """
    cuts = _given_scores(work, positives, negatives, classes)
    _, P, N, _, _ = cuts[-1]
    cut = cuts[min(rank, len(cuts)) - 1] if rank else max(cuts, key=lambda cut: cut.is_tied)
    about = {"threshold": cut.shown}
    flagged = _show_flagged(work, cut, cuts)
    tpr = work.step("tpr", rules.TPR, about, TP=cut.TP, P=P).add_grounds(flagged)
    fpr = work.step("fpr", rules.FPR, about, FP=cut.FP, N=N).add_grounds(flagged)
    steps.tabulate(work, cuts, ("tpr", "fpr"))
    auc = steps.area_under_roc(work, cuts, {"t": (cut.FP / N, cut.TP / P)}, ties_by_pairs=True)

    tpr.add_extras(FP=cut.FP, above=cut.TP - cut.hits if cut.hits else None)
    fpr.add_extras(TP=cut.TP, TN=N - cut.FP, above=cut.FP - cut.alarms if cut.alarms else None)
    steps.add_area_extras(auc, TPR=tpr, FPR=fpr, **_other_strips(cuts))


def solve_pr(work: Work, positives: Scores, negatives: Scores, rank: int, classes: Names = CLASSES) -> None:
    """Trace the PR curve of the two classes' scores. The `rank`th highest is the threshold asked about.

    Steps: precision and recall at that threshold; precision.K and recall.K at the Kth; average-precision.
    """
    cuts = _given_scores(work, positives, negatives, classes)
    place = min(rank, len(cuts)) - 1
    cut = cuts[place]
    about, P = {"threshold": cut.shown}, cuts[-1].TP
    flagged = _show_flagged(work, cut, cuts)
    precision = work.step("precision", rules.PRECISION, about, TP=cut.TP, FP=cut.FP).add_grounds(flagged)
    recall = work.step("recall", rules.RECALL, about, TP=cut.TP, P=P).add_grounds(flagged)
    precisions = steps.tabulate(work, cuts, ("recall", "precision"))["precision"]
    steps.average_precision(work, cuts, [*precisions[:place], precision, *precisions[place + 1 :]])

    above = cut.TP - cut.hits
    precision.add_extras(P=P, above=above, flagged_above=above + cut.FP - cut.alarms)
    recall.add_extras(FP=cut.FP, above=above if cut.hits else None)


def _given_scores(work: Work, positives: Scores, negatives: Scores, classes: Names) -> list[Cut]:
    work.convention("metrics.positive-class", cls=classes[0])
    cuts = steps.sweep(work, positives, negatives)
    rows = list(zip(classes, _from_highest(cuts), strict=True))
    work.given(Grid([Phrase("metrics.actual"), Phrase("roc.scores")], rows))
    return cuts


def _from_highest(cuts: Sequence[Cut]) -> tuple[Scores, Scores]:
    """Return the positives' scores and the negatives', each from the highest down."""
    positives = [cut.threshold for cut in cuts for _ in range(cut.hits)]
    return positives, [cut.threshold for cut in cuts for _ in range(cut.alarms)]


def _show_flagged(work: Work, cut: Cut, cuts: Sequence[Cut]) -> Phrase:
    """Show and return the sentence that lists the scores that reach the cut's threshold."""
    positives, negatives = _from_highest(cuts)
    hits, alarms = positives[: cut.TP], negatives[: cut.FP]
    flagged = Phrase("roc.flagged", threshold=cut.shown, TP=cut.TP, FP=cut.FP, hits=hits, alarms=alarms)
    work.show(flagged)
    return flagged


def _sizes(positives: int, negatives: int) -> Phrase:
    return Phrase("roc.rest-negative", total=positives + negatives, positives=positives, negatives=negatives)


def _other_strips(cuts: Sequence[Cut]) -> dict[str, list[Fraction]]:
    """Return other students' strips: an upright one for each move across, a level one for each move up."""
    _, P, N, _, _ = cuts[-1]
    across, up = [cut for cut in cuts if cut.alarms], [cut for cut in cuts if cut.hits]
    return {
        "stride": [Fraction(cut.alarms, N) for cut in across],
        "start": [Fraction(cut.TP - cut.hits, P) for cut in across],
        "end": [Fraction(cut.TP, P) for cut in across],
        "climb": [Fraction(cut.hits, P) for cut in across],
        "rise": [Fraction(cut.hits, P) for cut in up],
        "clear": [Fraction(2 * (N - cut.FP) + cut.alarms, 2 * N) for cut in up],
    }


def solve_models(
    work: Work,
    models: Names,
    curves: Sequence[Sequence[Corner]],
    recall: Rational | None = None,
    positives: int = 0,
    negatives: int = 0,
) -> None:
    """Compare models at a required `recall`, which must be at a corner of each one's ROC curve.

    A curve lists its [FPR, TPR] corners between (0, 0) and (1, 1). With no `recall`, the curves only
    illustrate the solution, and the one step is area.MODEL.
    Steps: auc.MODEL, found.MODEL, alarms.MODEL, precision.MODEL, most-precise, and that model's f1.
    """
    whole = {model: [(0, 0), *curve, (1, 1)] for model, curve in sorted(zip(models, curves, strict=True))}
    picture = Curves("roc", {model: _plotted(corners) for model, corners in whole.items()}, grid=(10, 10))
    if recall is None:
        work.show(Phrase("roc.illustration"), picture)
        work.keep(*_areas(work, "area", whole).values())
        return
    areas = _areas(work, "auc", whole)
    points = {model: _corner_at(corners, recall) for model, corners in whole.items()}
    header: list[Mention] = [Phrase("metrics.model"), "AUC", Phrase("roc.fpr-at-recall", recall=recall)]
    work.given(picture, Grid(header, [(model, areas[model], points[model][0]) for model in whole]))
    counted = _sizes(positives, negatives)
    work.show(counted)
    alarms, precisions = {}, {}
    for model, point in points.items():
        alarms[model], precisions[model] = steps.precision_at(work, model, model, point, positives, negatives)
        precisions[model].add_grounds(counted)
    choice = work.choose("most-precise", rules.MOST_PRECISE, precisions)
    best, widest = choice.pick, largest(areas)
    choice.add_mistake("chosen-by-auc", [widest])
    f1 = work.step("f1", rules.POINT_F1, of(best), P=precisions[best], R=recall)
    f1.add_extras(rival=precisions[widest] if widest != best else None)
    f1.add_extras(TP=recall * positives, FP=alarms[best], FN=(1 - recall) * positives)
    work.note("roc.as-pr-curves")
    bent = {model: _pr_curve(corners, negatives / positives) for model, corners in whole.items()}
    work.show(Curves("pr", bent, pieces=_PIECES))
    key = "roc.area-agrees" if widest == best else "roc.area-misleads"
    work.conclude(
        key, best=best, widest=widest, area=areas[widest], precision=precisions[best], recall=recall
    )


def solve_reading(work: Work, points: Mapping[str, Corner], at: str, positives: int, negatives: int) -> None:
    """Read a ROC curve through named [FPR, TPR] `points`, in rising order. The one asked about is `at`.

    Steps: specificity, found.at, alarms.at, precision.at, auc, accuracy.POINT, most-accurate.
    """
    corners = [(0, 0), *points.values(), (1, 1)]
    marks = dict(zip(points, _plotted(corners[1:-1]), strict=True))
    work.given(Curves("roc", {"": _plotted(corners)}, marks=marks, grid=(10, 10)))
    counted = _sizes(positives, negatives)
    work.show(counted)
    header: list[Mention] = [Phrase("roc.point"), "FPR", "TPR"]
    read_off = Grid(header, [(name, *point) for name, point in points.items()], Phrase("roc.read-off"))
    if any(x * 10 % 1 for point in points.values() for x in point):  # it lies between the grid lines
        work.given(replace(read_off, caption=""))
    work.show(read_off)
    specificity = work.step("specificity", rules.POINT_SPECIFICITY, of(at), FPR=points[at][0])
    alarms, precision = steps.precision_at(work, "at", at, points[at], positives, negatives)
    specificity.add_grounds(read_off)
    precision.add_grounds(counted, read_off)
    strips = steps.trapezoids(corners)
    auc = steps.area(work, "auc", ALONE, strips)
    sizes = {"P": positives, "N": negatives}
    accuracies = {
        name: work.step(f"accuracy.{name}", rules.POINT_ACCURACY, of(name), TPR=tpr, FPR=fpr, **sizes)
        for name, (fpr, tpr) in points.items()
    }
    choice = work.choose("most-accurate", rules.MOST_ACCURATE, accuracies)

    specificity.add_extras(TPR=points[at][1])
    alarms.add_extras(specificity=specificity)
    steps.add_area_extras(auc, top=strips.right)
    above_chance = {name: tpr - fpr for name, (fpr, tpr) in points.items()}
    choice.add_mistake("class-sizes-ignored", [largest(above_chance)])


def solve_prevalence(
    work: Work, tpr: Rational, fpr: Rational, total: int, common: Rational, rare: Rational, goal: Rational
) -> None:
    """Use one operating point on `total` cases, of which a `common` and then a `rare` share is positive.

    Steps: found.X, alarms.X and precision.X for X = common and rare; needed-fpr, for precision `goal`.
    """
    work.convention("naive-bayes.conventions.figures")
    for name, share in (("common", common), ("rare", rare)):
        positives, negatives = total * share, total * (1 - share)
        sizes = Phrase(
            "roc.at-prevalence", share=share, total=total, positives=positives, negatives=negatives
        )
        work.show(sizes)
        label = Phrase("roc.prevalence", share=share)
        _, precision = steps.precision_at(work, name, label, (fpr, tpr), positives, negatives)
        precision.add_grounds(sizes)
    found = work.solution.results["found.rare"]
    needed = work.step("needed-fpr", rules.NEEDED_FPR, TP=found, N=total * (1 - rare), goal=goal)
    needed.add_extras(TPR=tpr, share=rare)


def _areas(work: Work, id: str, curves: Mapping[str, Sequence[Corner]]) -> dict[str, Step]:
    areas = {}
    for name, corners in curves.items():
        areas[name] = steps.area(work, f"{id}.{name}", of(name), steps.trapezoids(corners))
        steps.add_area_extras(areas[name])
    return areas


def _corner_at(corners: Sequence[Corner], recall: Rational) -> Corner:
    for corner in corners:
        if corner[1] == recall:
            return corner
    raise InputError(say("roc.no-corner", recall=float(recall)))


def _pr_curve(corners: Sequence[Corner], odds: float) -> list[Point]:
    """Return the points of the PR curve, where there are `odds` negatives to each positive."""
    along = [
        (x + (next_x - x) * piece / _PIECES, y + (next_y - y) * piece / _PIECES)
        for (x, y), (next_x, next_y) in pairwise(_plotted(corners))
        for piece in range(1, _PIECES + 1)
    ]
    points = [(tpr, tpr / (tpr + fpr * odds)) for fpr, tpr in along if tpr]
    return [(0, points[0][1]), *points]


def _plotted(corners: Sequence[Corner]) -> list[Point]:
    return [(float(x), float(y)) for x, y in corners]
