"""From scores to curves: lower the threshold past each score in turn."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from tutor.maths.exact import Rational
from tutor.methods.metrics.binary import ALONE, CLASSES
from tutor.methods.roc import rules
from tutor.methods.roc.areas import area, trapezoids
from tutor.steps.pictures import Curves, Point
from tutor.steps.record import Grid, Mention, Operand, Phrase, Step
from tutor.steps.work import Work

MOST_EXACT_TERMS = 500  # the exact sum of more precisions has thousands of digits
PLACES_KEPT = 15
MOST_WORKED_THRESHOLDS = 20_000  # past this the rates are only tabulated, with no step of their own

_COLUMNS = {
    "tpr": (rules.TPR, ("TP", "P")),
    "fpr": (rules.FPR, ("FP", "N")),
    "recall": (rules.RECALL, ("TP", "P")),
    "precision": (rules.PRECISION, ("TP", "FP")),
}


class Cut(NamedTuple):
    """The cases that score at least `threshold`, and those of them that score exactly that."""

    threshold: Rational
    TP: int
    FP: int
    hits: int
    alarms: int

    @property
    def is_tied(self) -> bool:
        return self.hits > 0 and self.alarms > 0

    @property
    def shown(self) -> str:
        """In full, since thresholds that were rounded would look alike."""
        return repr(float(self.threshold)).removesuffix(".0").replace("-", "−", self.threshold < 0)


def sweep(positives: Iterable[Rational], negatives: Iterable[Rational]) -> list[Cut]:
    """From the highest score down, so the last cut's TP and FP are the sizes of the classes."""
    # Fractions are slow to hash and compare, so they are tallied as ratios and sorted by their floats first.
    hits, alarms = (
        Counter(score.as_integer_ratio() for score in scores) for scores in (positives, negatives)
    )
    scores = [
        (top / bottom, Fraction(top, bottom), (top, bottom)) for top, bottom in hits.keys() | alarms.keys()
    ]
    cuts, tp, fp = [], 0, 0
    for _, score, ratio in sorted(scores, reverse=True):
        tp, fp = tp + hits[ratio], fp + alarms[ratio]
        cuts.append(Cut(score, tp, fp, hits[ratio], alarms[ratio]))
    return cuts


def solve(
    work: Work,
    positives: Sequence[Rational],
    negatives: Sequence[Rational],
    rank: int | None = None,
    classes: Sequence[str] = CLASSES,
) -> None:
    """The ROC curve of the two classes' scores.

    The threshold asked about is the `rank`th highest score, or else the highest that the classes share.
    Steps: tpr and fpr at that threshold; tpr.K and fpr.K at the Kth; ordered-pairs; tied-pairs, if there
    are any; auc-by-pairs; auc.
    """
    cuts = _given_scores(work, positives, negatives, classes)
    _, P, N, _, _ = cuts[-1]
    cut = cuts[min(rank, len(cuts)) - 1] if rank else max(cuts, key=lambda cut: cut.is_tied)
    about = _flagged_at(work, cut)
    strictly = {"above": cut.TP - cut.hits} if cut.hits else {}
    tpr = work.step("tpr", rules.TPR, about, TP=cut.TP, FP=cut.FP, P=P, **strictly)
    strictly = {"above": cut.FP - cut.alarms} if cut.alarms else {}
    fpr = work.step("fpr", rules.FPR, about, TP=cut.TP, FP=cut.FP, TN=N - cut.FP, N=N, **strictly)
    _tabulate(work, cuts, ("tpr", "fpr"))
    _area_under_roc(work, cuts, {"t": (cut.FP / N, cut.TP / P)}, TPR=tpr, FPR=fpr)


def solve_pr(
    work: Work,
    positives: Sequence[Rational],
    negatives: Sequence[Rational],
    rank: int,
    classes: Sequence[str] = CLASSES,
) -> None:
    """The PR curve of the two classes' scores. The threshold asked about is the `rank`th highest score.

    Steps: precision and recall at that threshold; precision.K and recall.K at the Kth; average-precision.
    """
    cuts = _given_scores(work, positives, negatives, classes)
    place = min(rank, len(cuts)) - 1
    cut = cuts[place]
    about, counts = _flagged_at(work, cut), {"TP": cut.TP, "FP": cut.FP, "P": cuts[-1].TP}
    above = {"above": cut.TP - cut.hits}
    flagged = {"flagged_above": cut.TP + cut.FP - cut.hits - cut.alarms}
    precision = work.step("precision", rules.PRECISION, about, **counts, **above, **flagged)
    work.step("recall", rules.RECALL, about, **counts, **(above if cut.hits else {}))
    precisions = _tabulate(work, cuts, ("recall", "precision"))["precision"]
    _average_precision(work, cuts, [*precisions[:place], precision, *precisions[place + 1 :]])


def trace_both(work: Work, positives: Iterable[Rational], negatives: Iterable[Rational]) -> None:
    """Both curves and their areas. Each class needs at least one score."""
    cuts = sweep(positives, negatives)
    work.convention("roc.at-least")
    work.note("roc.class-sizes", positives=cuts[-1].TP, negatives=cuts[-1].FP)
    precisions = _tabulate(work, cuts, ("tpr", "fpr", "precision"))["precision"]
    _area_under_roc(work, cuts, {})
    _average_precision(work, cuts, precisions)


def _given_scores(
    work: Work, positives: Sequence[Rational], negatives: Sequence[Rational], classes: Sequence[str]
) -> list[Cut]:
    rows = [
        (cls, sorted(scores, key=float, reverse=True))
        for cls, scores in zip(classes, (positives, negatives), strict=True)
    ]
    work.given(Grid([Phrase("metrics.actual"), Phrase("roc.scores")], rows))
    work.convention("metrics.positive-class", cls=classes[0])
    work.convention("roc.at-least")
    work.note("roc.class-sizes", positives=len(positives), negatives=len(negatives))
    return sweep(positives, negatives)


def _flagged_at(work: Work, cut: Cut) -> dict[str, Mention]:
    work.note("roc.flagged", threshold=cut.shown, TP=cut.TP, FP=cut.FP)
    return {"threshold": cut.shown}


def _rates(work: Work, cuts: Sequence[Cut], column: str, thresholds: Sequence[str]) -> list[Operand]:
    _, P, N, _, _ = cuts[-1]
    rule, names = _COLUMNS[column]
    counts = ({"TP": cut.TP, "FP": cut.FP, "P": P, "N": N} for cut in cuts)
    inputs = ({name: known[name] for name in names} for known in counts)
    if len(cuts) > MOST_WORKED_THRESHOLDS:
        return [rule.value(**given) for given in inputs]
    return [
        work.step(f"{column}.{number}", rule, {"threshold": threshold}, **given)
        for number, (threshold, given) in enumerate(zip(thresholds, inputs, strict=True), 1)
    ]


def _tabulate(work: Work, cuts: Sequence[Cut], columns: Sequence[str]) -> dict[str, list[Operand]]:
    thresholds = [cut.shown for cut in cuts]
    table = {column: _rates(work, cuts, column, thresholds) for column in columns}
    work.note("roc.every-threshold")
    header: list[Mention] = [
        Phrase("roc.threshold"),
        "TP",
        "FP",
        *(Phrase(f"roc.columns.{column}") for column in columns),
    ]
    counts = [cut.TP for cut in cuts], [cut.FP for cut in cuts]
    work.show(Grid(header, list(zip(thresholds, *counts, *table.values(), strict=True))))
    return table


def _area_under_roc(work: Work, cuts: Sequence[Cut], marks: dict[str, Point], **rates: Step) -> None:
    """`rates` are the TPR and FPR at one threshold, from which some students work out an area."""
    _, P, N, _, _ = cuts[-1]
    points = [(0, 0), *((cut.FP / N, cut.TP / P) for cut in cuts)]
    work.note("roc.roc-curve")
    work.show(Curves("roc", {"": points}, shaded=True, marks=marks, grid=(N, P)))
    pairs = _count_pairs(work, cuts)
    work.step("auc-by-pairs", rules.AUC_BY_PAIRS if pairs["ties"] else rules.AUC_BY_UNTIED_PAIRS, **pairs)
    for_marking = _other_strips(cuts) | rates if rates else {}
    auc = area(work, "auc", ALONE, **_strips(cuts), **pairs, **for_marking)
    if float(auc.defined) < 0.5:
        work.note("roc.below-chance")


def _strips(cuts: Sequence[Cut]) -> dict[str, list[Fraction]]:
    """The widths and heights under the ROC curve, found in whole cases and then made rates."""
    _, P, N, _, _ = cuts[-1]
    counted = trapezoids([(0, 0), *((cut.FP, cut.TP) for cut in cuts)])
    return {name: [Fraction(size, N if name == "width" else P) for size in counted[name]] for name in counted}


def _other_strips(cuts: Sequence[Cut]) -> dict[str, list[Fraction]]:
    """Students also take an upright strip for each move across, or a level one for each move up."""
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


def _count_pairs(work: Work, cuts: Sequence[Cut]) -> dict[str, Operand]:
    """Of a positive and a negative case."""
    _, P, N, _, _ = cuts[-1]
    beaten = [N - cut.FP for cut in cuts for _ in range(cut.hits)]
    shared = [cut for cut in cuts if cut.is_tied]
    if not shared:
        return {
            "wins": work.step("ordered-pairs", rules.ORDERED_PAIRS, beaten=beaten),
            "ties": 0,
            "P": P,
            "N": N,
        }
    work.convention("roc.diagonal-step")
    work.note("roc.tied-scores", score=shared[0].shown)
    for_mistakes = {"ordered": sum(beaten), "level": sum(cut.hits * cut.alarms for cut in shared)}
    wins = work.step("ordered-pairs", rules.ORDERED_PAIRS, beaten=beaten, **for_mistakes)
    hits, alarms = [cut.hits for cut in shared], [cut.alarms for cut in shared]
    ties = work.step("tied-pairs", rules.TIED_PAIRS, hits=hits, alarms=alarms)
    return {"wins": wins, "ties": ties, "P": P, "N": N, **for_mistakes}


def _average_precision(work: Work, cuts: Sequence[Cut], precisions: Sequence[Operand]) -> None:
    P = cuts[-1].TP
    work.convention("roc.step-sum")
    work.note("roc.pr-curve")
    points = [(cut.TP / P, cut.TP / (cut.TP + cut.FP)) for cut in cuts]
    work.show(Curves("pr", {"": points}, shaded=True, stepped=True, grid=(P, 5)))
    rises = [place for place, cut in enumerate(cuts) if cut.hits]
    reached: list[Operand] = [precisions[place] for place in rises]
    if len(rises) > MOST_EXACT_TERMS:
        work.note("roc.precisions-rounded", places=PLACES_KEPT)
        reached = [round(Fraction(cut.TP, cut.TP + cut.FP), PLACES_KEPT) for cut in cuts if cut.hits]
    hits = [cuts[place].hits for place in rises]
    work.step(
        "average-precision",
        rules.AVERAGE_PRECISION,
        gain=[Fraction(gained, P) for gained in hits],
        precision=reached,
        hits=hits,
        P=P,
        before=[precisions[place - 1] if place else 1 for place in rises],
        every=list(precisions),
    )
