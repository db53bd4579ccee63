"""This module traces ROC and precision-recall curves by lowering a threshold, and finds their areas."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, islice, pairwise
from typing import NamedTuple, TypeAlias

from tutor.maths.exact import Rational
from tutor.maths.fraction import Fraction
from tutor.methods.metrics.steps import ALONE, of
from tutor.methods.roc import rules
from tutor.steps.pictures import Curves, Point
from tutor.steps.record import About, Grid, Mention, Operand, Phrase, Step
from tutor.steps.work import Work, make_step

Corner: TypeAlias = Sequence[Rational]  # FPR, TPR

MOST_EXACT_TERMS = 500  # the exact sum of more precisions has thousands of digits
PLACES_KEPT = 15
MOST_WORKED_THRESHOLDS = 20_000  # past this the rates are only tabulated, with no step of their own
_MOST_LISTED = 20
_RARE = Fraction(2, 100)  # three decimals would leave too little of a smaller share of the cases
_RATES = {"tpr": rules.TPR, "fpr": rules.FPR, "recall": rules.RECALL, "precision": rules.PRECISION}


class Cut(NamedTuple):
    """A cut counts the cases that score at least `threshold`, and those of them that score exactly that."""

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
        """Return the threshold in full, since rounded thresholds would look alike."""
        text = repr(float(self.threshold)).removesuffix(".0")
        return "−" + text[1:] if self.threshold < 0 else text


class Strips(NamedTuple):
    """These are the trapezoids under a ROC curve: the width and the two heights of each."""

    width: list[Rational]
    left: list[Rational]
    right: list[Rational]


def sweep(work: Work, positives: Sequence[Rational], negatives: Sequence[Rational]) -> list[Cut]:
    """Return the cuts from the highest score down. The last one's TP and FP are the sizes of the classes."""
    work.convention("roc.at-least")
    work.note("roc.class-sizes", positives=len(positives), negatives=len(negatives))
    of_positives, of_negatives = Counter(positives), Counter(negatives)
    cuts, tp, fp = [], 0, 0
    for score in sorted({**of_positives, **of_negatives}, reverse=True):
        hits, alarms = of_positives.get(score, 0), of_negatives.get(score, 0)
        tp, fp = tp + hits, fp + alarms
        cuts.append(Cut(score, tp, fp, hits, alarms))
    return cuts


def tabulate(work: Work, cuts: Sequence[Cut], columns: Sequence[str]) -> dict[str, list[Operand]]:
    """Return each of the rates named in `columns` at every threshold, and show them as a table."""
    _, P, N, _, _ = cuts[-1]
    thresholds = [cut.shown for cut in cuts]
    table: dict[str, list[Operand]] = {column: [] for column in columns}
    for column, rates in table.items():
        rule = _RATES[column]
        for number, (threshold, cut) in enumerate(zip(thresholds, cuts, strict=True), 1):
            counts = {"TP": cut.TP, "FP": cut.FP, "P": P, "N": N}
            inputs = {name: counts[name] for name in rule.main.names}
            if len(cuts) > MOST_WORKED_THRESHOLDS:
                rates.append(rule.value(**inputs))
            else:
                rates.append(work.step(f"{column}.{number}", rule, {"threshold": threshold}, **inputs))
    work.note("roc.every-threshold")
    names = [Phrase(f"roc.columns.{column}") for column in columns]
    rows = zip(thresholds, [cut.TP for cut in cuts], [cut.FP for cut in cuts], *table.values(), strict=True)
    work.show(Grid([Phrase("roc.threshold"), "TP", "FP", *names], list(rows)))
    return table


def area_under_roc(
    work: Work, cuts: Sequence[Cut], marks: Mapping[str, Point], ties_by_pairs: bool = False
) -> Step:
    """Draw the ROC curve, count the pairs that are in the right order, and find the area by its strips.

    With `ties_by_pairs`, the area of a curve with tied scores is worked from the pairs instead.
    """
    _, P, N, _, _ = cuts[-1]
    points = [(0, 0), *((cut.FP / N, cut.TP / P) for cut in cuts)]
    work.note("roc.roc-curve")
    work.show(Curves("roc", {"": points}, shaded=True, marks=marks, grid=(N, P)))

    wins, ties = _count_pairs(work, cuts)
    if ties is None:
        work.step("auc-by-pairs", rules.AUC_BY_UNTIED_PAIRS, wins=wins, P=P, N=N)
    else:
        work.step("auc-by-pairs", rules.AUC_BY_PAIRS, wins=wins, ties=ties, P=P, N=N)

    # The strips are first found in whole cases, which is quicker.
    width, left, right = trapezoids([(0, 0), *((cut.FP, cut.TP) for cut in cuts)])
    strips = Strips(_shares(width, N), _shares(left, P), _shares(right, P))
    if ties is not None and ties_by_pairs:
        auc = work.step("auc", rules.AUC_WITH_TIES, ALONE, wins=wins, ties=ties, P=P, N=N)
        auc.add_extras(ordered=wins.value, level=ties.value, **strips._asdict())
    else:
        auc = area(work, "auc", ALONE, strips).add_extras(wins=wins, ties=ties or 0, P=P, N=N)
    if auc.defined < Fraction(1, 2):
        work.note("roc.below-chance")
    return auc


def _count_pairs(work: Work, cuts: Sequence[Cut]) -> tuple[Step, Step | None]:
    """Count the (positive, negative) pairs in which the positive scores higher, and any that tie."""
    shared = [cut for cut in cuts if cut.is_tied]
    if shared:
        work.convention("roc.diagonal-step")
        work.note("roc.tied-scores", score=shared[0].shown)
    _, P, N, _, _ = cuts[-1]
    positives = [cut for cut in cuts for _ in range(cut.hits)]
    wins = work.step("ordered-pairs", rules.ORDERED_PAIRS, beaten=[N - cut.FP for cut in positives])
    wins.add_extras(P=P, N=N)
    _add_table(wins, ("positive", "beaten"), ((cut.shown, N - cut.FP) for cut in positives))
    if not shared:
        return wins, None
    hits, alarms = [cut.hits for cut in shared], [cut.alarms for cut in shared]
    ties = work.step("tied-pairs", rules.TIED_PAIRS, hits=hits, alarms=alarms).add_extras(P=P, N=N)
    _add_table(ties, ("shared", "hits", "alarms"), ((cut.shown, cut.hits, cut.alarms) for cut in shared))
    return wins.add_extras(level=ties.value), ties


def _add_table(step: Step, columns: Sequence[str], terms: Iterable[Sequence[Mention]]) -> None:
    """Show where each term of a sum comes from, unless there are too many to read."""
    rows = list(islice(terms, _MOST_LISTED + 1))
    if len(rows) <= _MOST_LISTED:
        step.add_grounds(Grid([Phrase(f"roc.terms.{column}") for column in columns], rows))


def area(work: Work, id: str, about: About, strips: Strips) -> Step:
    if strips.left == strips.right:
        auc = work.step(id, rules.AUC_OF_STAIRCASE, about, width=strips.width, right=strips.right)
        heights = {"height": strips.right}
    else:
        auc = work.step(id, rules.AUC, about, width=strips.width, left=strips.left, right=strips.right)
        heights = {"left": strips.left, "right": strips.right}
    edges = pairwise(accumulate(strips.width, initial=0))
    spans = (Phrase("roc.terms.span", start=start, end=end) for start, end in edges)
    _add_table(auc, ("strip", "width", *heights), zip(spans, strips.width, *heights.values(), strict=True))
    return auc


def add_area_extras(auc: Step, **extras: object) -> None:
    """Add the last extras, and a copy of the area for a student who takes it from 1 by mistake."""
    auc.add_extras(**extras)
    auc.add_extras(area=make_step(f"{auc.id}/below", auc.rule, auc.about, auc.inputs, auc.rule.main))


def trapezoids(corners: Sequence[Corner]) -> Strips:
    """Return the strips between the corners. A level stretch is a single strip."""
    strips = Strips([], [], [])
    for (start, left), (end, right) in pairwise(corners):
        if start == end:
            continue
        if strips.width and strips.left[-1] == right:
            strips.width[-1] += end - start
        else:
            strips.width.append(end - start)
            strips.left.append(left)
            strips.right.append(right)
    return strips


def _shares(counts: Sequence[Rational], total: int) -> list[Rational]:
    return [Fraction(count, total) for count in counts]


def average_precision(work: Work, cuts: Sequence[Cut], precisions: Sequence[Operand]) -> None:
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
    gains = _shares(hits, P)
    average = work.step("average-precision", rules.AVERAGE_PRECISION, gain=gains, precision=reached)
    before = [precisions[place - 1] if place else 1 for place in rises]
    thresholds = (cuts[place].shown for place in rises)
    _add_table(average, ("threshold", "gain", "precision"), zip(thresholds, gains, reached, strict=True))
    average.add_extras(hits=hits, P=P, before=before, every=list(precisions))


def precision_at(
    work: Work, name: str, label: Mention, point: Corner, P: Rational, N: Rational
) -> tuple[Step, Step]:
    """Return FP and the precision at a point of a curve. Steps: found.NAME, alarms.NAME, precision.NAME."""
    (fpr, tpr), about = point, of(label)
    found = work.step(f"found.{name}", rules.FOUND, about, TPR=tpr, P=P)
    alarms = work.step(f"alarms.{name}", rules.ALARMS, about, FPR=fpr, N=N)
    precision = work.step(f"precision.{name}", rules.POINT_PRECISION, about, TP=found, FP=alarms)

    # Bayes' theorem is another valid route. Its steps are accepted but not shown.
    prevalence = Fraction(P, P + N)
    rule = rules.JOINT.in_figures if prevalence < _RARE else rules.JOINT
    true = make_step("true_share", rule, about, {"rate": tpr, "share": prevalence}, rule.main)
    false = make_step("false_share", rule, about, {"rate": fpr, "share": 1 - prevalence}, rule.main)
    return alarms, precision.add_extras(TPR=tpr, FPR=fpr, true_share=true, false_share=false)
