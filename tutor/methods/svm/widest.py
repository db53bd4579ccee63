"""This module finds the widest margin between points in a plane, by geometry alone."""

from collections.abc import Mapping, Sequence
from itertools import product

from tutor.maths.exact import Rational
from tutor.maths.fraction import Fraction
from tutor.methods.common.points import difference, dot, squared_distance
from tutor.methods.svm import rules, steps
from tutor.methods.svm.steps import Hyperplane, TwoClasses
from tutor.steps.record import Choice, Phrase, Step
from tutor.steps.work import Work


def widest_margin(work: Work, data: TwoClasses, alphas: Mapping[str, Rational]) -> tuple[Hyperplane, Choice]:
    """Record support, w.<j>, b, check.<point>, norm and width. `alphas` only tell which points to take."""
    points, y = data.sample.points, data.signs
    holding = [name for name in points if alphas[name]]
    best = [sum(alphas[name] * y[name] * points[name][j] for name in holding) for j in (0, 1)]
    b = y[holding[0]] - dot(best, points[holding[0]])
    margins = {name: y[name] * (dot(best, at) + b) for name, at in points.items()}
    work.convention("svm.conventions.canonical")
    work.convention("svm.conventions.on-margin")
    support = work.select("support", rules.ON_MARGIN, margins, bar=1)
    support.aliases = data.sample.coordinates()
    pair = _closest_pair(data)
    support.add_grounds(*_shortest_gap(data, holding, pair, Fraction(4) / dot(best, best)))
    if len(support.sure) > 2:
        support.add_mistake("closest-pair-only", pair)
    used = _fixing(data, support.picked) or _fixing(data, support.sure)
    w = _weights(work, data, used, pair)
    plane = Hyperplane(w, steps.find_bias(work, data, w, used))
    work.keep(*steps.check_points(work, data, plane).values())
    work.step("width", rules.WIDTH, norm=steps.find_norm(work, plane))
    return plane, support


def _closest_pair(data: TwoClasses) -> tuple[str, str]:
    """Return the closest points of opposite classes, the positive first."""
    points = data.sample.points
    plus, minus = ([name for name in points if data.signs[name] == sign] for sign in (1, -1))
    return min(product(plus, minus), key=lambda pair: squared_distance(points[pair[0]], points[pair[1]]))


def _shortest_gap(
    data: TwoClasses, holding: Sequence[str], pair: Sequence[str], square: Rational
) -> list[Phrase]:
    """Say where the two classes come closest. `square` is that gap's squared length."""
    closest = squared_distance(*(data.sample.points[name] for name in pair))
    opening = Phrase("svm.gap.closest", pair=pair, square=closest)
    if closest == square:
        return [opening, Phrase("svm.gap.pair", pair=pair)]
    # The gap ends at a point of one class, and on a side of the other, or else between two parallel sides.
    lone, side = sorted(([name for name in holding if data.signs[name] == y] for y in (1, -1)), key=len)
    return [
        opening,
        Phrase("svm.gap.side", point=lone[0], ends=side, length=Fraction(f"{float(square):.2f}")),
    ]


def _fixing(data: TwoClasses, names: Sequence[str]) -> list[str]:
    """Return the two or three of these points that fix a margin, or none if they cannot.

    The positive point comes first and the negative second. A third shares an edge with one of them.
    """
    points = data.sample.points
    plus, minus = ([*{tuple(points[n]): n for n in names if data.signs[n] == y}.values()] for y in (1, -1))
    if not plus or not minus:
        return []
    used = [plus[0], minus[0], *[*plus[1:], *minus[1:]][:1]]
    return used if len(used) == 2 or any(_normal(data, used)) else []


def _normal(data: TwoClasses, used: Sequence[str]) -> list[Rational]:
    """Return a vector at right angles to the edge, towards the positive class, or else 0."""
    plus, minus, third = (data.sample.points[name] for name in used)
    along = difference(third, plus if data.signs[used[2]] == 1 else minus)
    normal = [along[1], -along[0]]
    rise = dot(normal, difference(plus, minus))
    return [x * ((rise > 0) - (rise < 0)) for x in normal]


def _weights(work: Work, data: TwoClasses, used: Sequence[str], pair: Sequence[str]) -> list[Step]:
    points = data.sample.points
    plus, minus = points[used[0]], points[used[1]]
    named = Phrase("svm.pair-named", first=used[0], second=used[1], plus=plus, minus=minus)
    if len(used) == 2:
        w = steps.weights_from_pair(work, rules.WEIGHT_FROM_FOUND_PAIR, plus, minus)
        w[0].add_grounds(named)
        return w
    normal, gap = _normal(data, used), difference(plus, minus)
    closest = difference(points[pair[0]], points[pair[1]])
    w = [
        work.step(f"w.{j + 1}", rules.WEIGHT_FROM_EDGE, {"j": j + 1}, u=normal[j], normal=normal, gap=gap)
        for j in (0, 1)
    ]
    for step, near in zip(w, closest, strict=True):
        step.add_extras(near=near, closest=closest)
    # The second weight can be found from the first by the equation of any two support vectors.
    if normal[0]:
        w[1].add_extras(first=w[0], u1=normal[0])
    if gap[1]:
        w[1].add_extras(first=w[0], g1=gap[0], g2=gap[1])
    is_positive = data.signs[used[2]] == 1
    other = difference(points[used[2]], minus) if is_positive else difference(plus, points[used[2]])
    if other[1]:
        w[1].add_extras(first=w[0], h1=other[0], h2=other[1])
    ends = [used[0] if is_positive else used[1], used[2]]
    along = difference(points[ends[1]], points[ends[0]])
    edge = Phrase("svm.edge", ends=ends, along=along, normal=normal)
    w[0].add_grounds(edge, named, Phrase("svm.gap.vector", gap=gap))
    return w
