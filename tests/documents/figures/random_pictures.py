"""Seeded pictures of every kind, from tidy textbook ones to awkward ones."""

import math

from tutor.steps.pictures import (
    ConfusionMatrix,
    Curves,
    Densities,
    Dot,
    Fork,
    Network,
    ProbabilityTree,
    Scatter,
)

SHORT = {
    "en": ["yes", "no", "Sunny", "Humidity", "<=30", "31..40", "R&D", "Wind", "spam", "$5 [low]"],
    "zh": ["是", "否", "晴", "湿度", "纹理", "稍糊", "好瓜", "坏瓜", "年龄", "欧阳喆"],
}
LONG = {
    "en": ["Number of late payments in the last two years", "WORKCLASS_SELF_EMPLOYED_NOT_INC", "Nguyễn Thảo"],
    "zh": ["过去两年内信用卡逾期还款的次数（含分期）", "是否拥有自己的房产", "年收入（万元）"],
}


def names(rng, language, count):
    pool = SHORT[language] + LONG[language] * (rng.random() < 0.4)
    return rng.sample(pool, count) if count <= len(pool) else [f"{rng.choice(pool)}{k}" for k in range(count)]


def knn(rng, language, count=None):
    count = count or rng.choice([5, 6, 8, 10, 12, 25, 400])
    groups, p = names(rng, language, rng.choice([2, 2, 3, 4])), rng.choice([1, 2, 2, 3, math.inf])
    point = rng.choice(
        [
            lambda: (rng.randint(0, 9), rng.randint(0, 8)),
            lambda: (rng.randint(-3, 3), rng.randint(-2, 2)),
            lambda: (round(rng.gauss(5, 1), 2), round(rng.gauss(3, 0.6), 2)),
            lambda: (rng.randint(20, 65), 1000 * rng.randint(20, 120)),
        ]
    )
    dots, (x, y) = [Dot(f"P{k + 1}", point(), rng.choice(groups)) for k in range(count)], point()
    gaps = [(abs(dot.at[0] - x), abs(dot.at[1] - y)) for dot in dots]
    distances = [max(gap) if p == math.inf else (gap[0] ** p + gap[1] ** p) ** (1 / p) for gap in gaps]
    order, ks = sorted(range(count), key=distances.__getitem__), rng.choice([[3], [1, 3, 5], [5]])
    radii = {k: distances[order[k - 1]] for k in ks}
    return Scatter(tuple(names(rng, language, 2)), dots, (x, y), frozenset(order[: ks[-1]]), radii, p)


def svm(rng, language):
    w1, w2 = rng.choice([(0.5, 0.5), (1, 0), (0, -1), (1, -1), (0.5, -1)])
    b = -round(3 * w1 + 3 * w2)
    scores = {(x, y): w1 * x + w2 * y + b for x in range(7) for y in range(7)}
    points = rng.sample([at for at, score in scores.items() if abs(score) >= 1], rng.randint(3, 10))
    dots = [Dot(f"x{k + 1}", at, "+1" if scores[at] > 0 else "−1") for k, at in enumerate(points)]
    ringed = frozenset(k for k, at in enumerate(points) if abs(scores[at]) == 1)
    return Scatter(("x₁", "x₂"), dots, ringed=ringed, hyperplane=(w1, w2, b))


def probability_tree(rng, language):
    evidence, *groups = names(rng, language, rng.choice([3, 3, 4]))
    chances = [0.001, 0.95, 1 / 3, 0.3125, 0.8]
    priors = dict.fromkeys(groups, 1 / len(groups))
    return ProbabilityTree(evidence, priors, {group: rng.choice(chances) for group in groups})


def densities(rng, language):
    feature, *groups = names(rng, language, rng.choice([3, 3, 4]))
    unit = rng.choice([0.01, 1, 1, 5000])
    curves = {group: (unit * rng.randint(-5, 20), unit * rng.uniform(0.5, 5)) for group in groups}
    return Densities(feature, curves, unit * rng.randint(0, 15))


def tree(rng, language, depth=None, on_path=True):
    depth = rng.choice([1, 2, 2, 3, 5]) if depth is None else depth
    if not depth:
        return Fork(rng.choice(SHORT[language][:2]), on_path=on_path)
    values = [("", [name]) for name in names(rng, language, rng.choice([2, 3, 3, 4]))]
    tests = rng.choice([values, values, [("≤", ["2.45"]), (">", ["2.45"])]])
    taken = rng.randrange(len(tests))
    branches = [
        (*test, tree(rng, language, rng.choice([0, depth - 1, depth - 1]), on_path and k == taken))
        for k, test in enumerate(tests)
    ]
    return Fork(names(rng, language, 1)[0], branches, on_path)


def confusion(rng, language):
    size, largest = rng.choice([2, 2, 3, 5, 10, 30]), rng.choice([9, 90, 90000])
    counts = [[rng.randint(0, largest) for _ in range(size)] for _ in range(size)]
    return ConfusionMatrix(names(rng, language, size), counts)


def roc_points(rng, positives, negatives):
    labels = [1] * positives + [0] * negatives
    labels.sort(key=lambda label: -label - rng.gauss(0, 1))
    points, hits = [(0, 0)], 0
    for seen, label in enumerate(labels, 1):
        hits += label
        points.append(((seen - hits) / negatives, hits / positives))
    return points


def curves(rng, language):
    positives, negatives = rng.choice([(5, 5), (4, 6), (3, 7), (12, 13), (300, 500)])
    kind, count = rng.choice(["roc", "pr"]), rng.choice([1, 1, 2, 3])
    titles = names(rng, language, count) if count > 1 else [""]
    lines = {title: roc_points(rng, positives, negatives) for title in titles}
    if kind == "pr":
        for title, points in lines.items():
            lines[title] = [(y, y * positives / (y * positives + x * negatives)) for x, y in points[1:]]
    marks = {f"t = 0.{k + 4}": rng.choice(lines[titles[0]]) for k in range(rng.randint(1, 3))}
    grid = (negatives, positives) if kind == "roc" else (positives, 5)
    return Curves(kind, lines, shaded=True, stepped=kind == "pr", marks=marks, grid=grid)


def network(rng, language):
    sizes = rng.choice([(2, 1), (2, 2, 1), (3, 2, 1), (3, 3, 2), (4, 3, 3, 1)])
    layers = [[f"{'xhgy'[depth]}{k + 1}" for k in range(size)] for depth, size in enumerate(sizes)]
    if rng.random() < 0.3:
        layers[0] = names(rng, language, sizes[0])
    edges = [(a, b) for depth in range(1, len(sizes)) for a in layers[depth - 1] for b in layers[depth]]
    return Network(layers, {edge: rng.choice(["0.5", "−0.25", "1", "−2"]) for edge in edges})


MAKERS = [knn, svm, probability_tree, densities, tree, confusion, curves, network]
