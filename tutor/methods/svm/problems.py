"""This module solves the bank's problems on the parts of an SVM that can be worked by hand.

Every solver takes `features` (their names) and `classes`, the one labelled +1 first. Points are called
P1, P2, … in order, unless `names` gives those names in another order. Features are numbered from 1.
"""

import math
from collections.abc import Mapping
from typing import cast

from tutor.errors import InputError
from tutor.language import Math, say
from tutor.maths.exact import Rational
from tutor.maths.fraction import Fraction
from tutor.methods.common.points import (
    Names,
    Points,
    Sample,
    Vector,
    difference,
    dot,
    sample_of,
    squared_distance,
)
from tutor.methods.svm import rules, steps
from tutor.methods.svm.hard_margin import multipliers
from tutor.methods.svm.slack import work_soft_margin
from tutor.methods.svm.steps import Hyperplane, Kernel, TwoClasses, kernel_score
from tutor.methods.svm.widest import widest_margin
from tutor.steps.record import Choice, Grid, Operand, Phrase, Step
from tutor.steps.work import Work, ranked


def solve_hyperplane(
    work: Work, features: Names, classes: Names, w: Vector, b: Rational, query: Vector
) -> None:
    """Find the query's side and distance, and the margin, for the hyperplane w·x + b = 0.

    Steps: score, side, norm, distance, width.
    """
    plane, (positive, negative) = Hyperplane(w, b), classes
    work.convention("svm.conventions.labels", positive=positive, negative=negative)
    work.convention("svm.conventions.canonical")
    score = steps.find_score(work, plane, query)
    _classify(work, score, classes)
    norm = steps.find_norm(work, plane)
    distance = work.step("distance", rules.DISTANCE, f=score, norm=norm).add_extras(w=w, q=query, b=b)
    width = work.step("width", rules.WIDTH, norm=norm)
    f = cast(Fraction, score.defined)
    if len(w) == 2 and any(w):
        work.note("svm.foot")
        along = Fraction(f, dot(w, w))
        # This is the plane's nearest point. It is only drawn, so three places are enough.
        foot = [round(q - along * weight, 3) for q, weight in zip(query, w, strict=True)]
        work.show(*plane.figure(Sample(features, {"F": foot}, {}, ""), query))
    place = "outside" if abs(f) > 1 else "inside" if abs(f) < 1 else "on-edge"
    work.conclude(f"svm.closing.{place}", distance=distance, width=width)


def _classify(work: Work, score: Step, classes: Names) -> Choice:
    positive, negative = classes
    side = steps.choose_side(work, score, positive, negative)
    side.aliases = {positive: ["+1", "positive", "正类"], negative: ["-1", "negative", "负类"]}
    work.predict(side)
    return side


def _labelled(work: Work, sample: Sample, classes: Names) -> TwoClasses:
    if len(classes) != 2 or set(sample.classes) != set(classes):
        raise InputError(say("svm.two-classes"))
    work.convention("svm.conventions.labels", positive=classes[0], negative=classes[1])
    return TwoClasses(sample, classes[0], classes[1])


def solve_two_support_vectors(
    work: Work, features: Names, classes: Names, points: Points, labels: Names, names: Names = ()
) -> None:
    """Find the hard-margin SVM of `points` whose closest opposite pair are the only ones on the margin.

    Steps: support, w.<j>, b, check.<point>, norm, width.
    """
    sample = sample_of(features, points, labels, names)
    data = _labelled(work, sample, classes)
    work.given(data.table(), *sample.scatter())
    work.convention("svm.conventions.canonical")
    pair = _choose_pair(work, data)
    plus, minus = (sample.points[name] for name in pair)
    w = steps.weights_from_pair(work, rules.WEIGHT_FROM_PAIR, plus, minus)
    w[0].add_grounds(Phrase("svm.pair-named", first=pair[0], second=pair[1], plus=plus, minus=minus))
    plane = Hyperplane(w, steps.find_bias(work, data, w, pair))
    checks = steps.check_points(work, data, plane)
    clear = [name for name, check in checks.items() if check.value is not None and check.value > 1]
    if len(clear) != len(checks) - 2 and not work.forced:
        raise InputError(say("svm.not-a-pair"))
    work.step("width", rules.WIDTH, norm=steps.find_norm(work, plane)).add_extras(w=w, plus=plus, minus=minus)
    work.show(*plane.figure(sample, None, pair))


def _choose_pair(work: Work, data: TwoClasses) -> list[str]:
    """Return the closest opposite pair, the positive first. Two of one class give way to the key's pair."""
    points, signs = data.sample.points, data.signs
    rivals = {name: [rival for rival in points if signs[rival] != signs[name]] for name in points}
    squares = {
        name: [squared_distance(at, points[one]) for one in rivals[name]] for name, at in points.items()
    }
    gaps = {name: min(squares[name]) for name in points}
    choice = work.choose("support", rules.SUPPORT, gaps, {"square": min(gaps.values())}, count=2)
    choice.aliases = data.sample.coordinates()
    positives = [name for name in points if signs[name] == 1]
    row, columns = positives[0], rivals[positives[0]]
    gap = difference(points[row], points[columns[0]])
    terms = Math(" + ".join(f"{abs(float(x)):g}^2" for x in gap))
    choice.add_grounds(
        Phrase("svm.pairs", first=row, second=columns[0], terms=terms, square=squares[row][0]),
        Grid([Phrase("svm.squared-distance"), *columns], [[name, *squares[name]] for name in positives]),
    )
    usable = sorted(signs[name] for name in choice.picked) == [-1, 1]
    return sorted(choice.picked if usable else ranked(gaps)[:2], key=lambda name: -signs[name])


def solve_support_vectors(
    work: Work, features: Names, classes: Names, points: Points, labels: Names, names: Names = ()
) -> None:
    """Find the hard-margin SVM of separable `points` in a plane, however many of them are on the margin.

    Steps: support, w.<j>, b, check.<point>, norm, width.
    """
    sample = sample_of(features, points, labels, names)
    data = _labelled(work, sample, classes)
    if len(features) != 2 or not (alphas := multipliers(sample.points, data.signs)):
        raise InputError(say("svm.not-in-plane"))
    work.given(data.table(), *sample.scatter())
    plane, support = widest_margin(work, data, alphas)
    work.show(*plane.figure(sample, None, support.picked))


def solve_soft_margin(
    work: Work,
    features: Names,
    classes: Names,
    points: Points,
    labels: Names,
    w: Vector,
    b: Rational,
    C: Rational,
    point: int,
    names: Names = (),
) -> None:
    """Measure a trained soft margin in a plane. `w` and `b` must be the best for `C`, with three points on
    the margin's edges. The slack is asked of number `point` among `points`.

    Steps: check.<point>, slack, loss, objective, support; wider.loss, with `w` and `b` halved; and
    turning-point, the C at which both have the same objective.
    """
    data = _labelled(work, sample_of(features, points, labels, names), classes)
    work_soft_margin(work, data, w, b, C, names[point - 1] if names else f"P{point}")
    work.given(data.table())


def solve_multipliers(
    work: Work,
    features: Names,
    classes: Names,
    points: Points,
    labels: Names,
    query: Vector,
    names: Names = (),
) -> None:
    """Find w, b and a class from the hard-margin multipliers. The first of `points` is a support vector
    whose multiplier the question hides.

    Steps: alpha, w.<j>, b, score, side.
    """
    sample = sample_of(features, points, labels, names)
    data, hidden = _labelled(work, sample, classes), names[0] if names else "P1"
    alphas = multipliers(sample.points, data.signs)
    if not alphas or not alphas[hidden]:
        raise InputError(say("svm.nothing-to-hide"))
    work.given(data.table(query, {**alphas, hidden: "?"}))
    known = {name: alpha for name, alpha in alphas.items() if alpha and name != hidden}
    others = {"alpha": [*known.values()], "y": [data.signs[name] for name in known]}
    found = work.step("alpha", rules.MISSING_MULTIPLIER, {"point": hidden}, own=data.signs[hidden], **others)
    support: Mapping[str, Operand] = dict(sorted({**known, hidden: found}.items()))
    work.note("svm.support", count=len(support), points=list(support))
    w = steps.find_weights(work, data, support)
    plane = Hyperplane(w, steps.find_bias(work, data, w, list(support)))
    _classify(work, steps.find_score(work, plane, query), classes)
    work.show(*plane.figure(sample, query, list(support)))


def solve_kernel(
    work: Work,
    features: Names,
    classes: Names,
    points: Points,
    labels: Names,
    alphas: Vector,
    b: Rational,
    query: Vector,
    kernel: str,
    gamma: Rational = 1,
    degree: int = 2,
    constant: Rational = 1,
    names: Names = (),
) -> None:
    """Classify the query from given support vectors, `alphas` and `b`. `kernel` is linear, poly or rbf.

    Steps: kernel.<point>, score, side.
    """
    data = _labelled(work, sample_of(features, points, labels, names), classes)
    support = sample_of(features, points, alphas, names).labels
    chosen = Kernel(kernel, gamma, degree, constant)
    chosen.state(work)
    work.given(data.table(query, support))
    score = kernel_score(work, data, support, b, chosen, query)
    _name_strongest(work, score, _classify(work, score, classes), classes)


def _name_strongest(work: Work, score: Step, side: Choice, classes: Names) -> None:
    """Close by naming the support vector with the largest term, and saying whether it had its way."""
    inputs = zip(score.inputs["alpha"], score.inputs["y"], score.inputs["K"], strict=True)
    terms = {kernel.about["point"]: alpha * y * float(kernel.defined) for alpha, y, kernel in inputs}
    sizes = sorted(map(abs, terms.values()), reverse=True)
    if side.tied or len(sizes) < 2:
        return
    if math.isclose(sizes[0], sizes[1]):
        work.conclude("svm.closing.level", score=score, predicted=side.pick)
        return
    point = max(terms, key=lambda name: abs(terms[name]))
    towards = classes[0] if terms[point] > 0 else classes[1]
    key = "svm.closing.prevails" if towards == side.pick else "svm.closing.outweighed"
    work.conclude(key, point=point, towards=towards, predicted=side.pick)
