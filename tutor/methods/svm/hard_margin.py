"""This module finds the multipliers of a hard-margin SVM, in exact arithmetic.

The widest street between two classes is as wide as the gap between their convex hulls, and lies across it.
Wolfe's algorithm finds that gap, the shortest mixture of differences (positive point − negative point), in
finitely many steps.
"""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from tutor.maths.exact import Rational
from tutor.maths.fraction import Fraction
from tutor.maths.moments import in_whole_numbers
from tutor.methods.common.points import Vector, difference, dot

Pair: TypeAlias = tuple[str, str]  # a positive point and a negative one
Mixture: TypeAlias = dict[Pair, Fraction]  # shares that add up to 1
Whole: TypeAlias = Mapping[str, Sequence[int]]


def multipliers(points: Mapping[str, Vector], signs: Mapping[str, int]) -> dict[str, Rational] | None:
    """Return each point's α, or None if no hyperplane separates the signs."""
    unit, rows = in_whole_numbers(list(points.values()))
    whole = dict(zip(points, rows, strict=True))
    sides = [[name for name in points if signs[name] == sign] for sign in (1, -1)]
    mixture = _shortest_mixture(whole, *sides)
    gap = _mixed(whole, mixture)
    if not any(gap):
        return None
    size = Fraction(2 * unit * unit) / dot(gap, gap)
    alphas: dict[str, Rational] = dict.fromkeys(points, 0)
    for pair, share in mixture.items():
        for name in pair:
            alphas[name] += share * size
    return alphas


def _shortest_mixture(points: Whole, positives: Sequence[str], negatives: Sequence[str]) -> Mixture:
    mixture = {(positives[0], negatives[0]): Fraction(1)}
    while True:
        gap = _mixed(points, mixture)
        _, (direction,) = in_whole_numbers([gap])
        along = {name: dot(direction, at) for name, at in points.items()}
        worst = min(positives, key=along.__getitem__), max(negatives, key=along.__getitem__)
        if along[worst[0]] - along[worst[1]] >= dot(direction, gap):
            return mixture
        mixture = _improved(points, mixture | {worst: Fraction(0)})


def _improved(points: Whole, mixture: Mixture) -> Mixture:
    """Move towards the best shares for these pairs, and drop each pair whose share falls to 0."""
    while True:
        best = dict(zip(mixture, _best_shares(_differences(points, mixture)), strict=True))
        stops = [share / (share - best[pair]) for pair, share in mixture.items() if best[pair] < 0]
        way = min(stops, default=Fraction(1))
        moved = {pair: share + way * (best[pair] - share) for pair, share in mixture.items()}
        mixture = {pair: share for pair, share in moved.items() if share}
        if not stops:
            return mixture


def _best_shares(vectors: Sequence[Vector]) -> list[Fraction]:
    """Return the shares of the shortest mixture, of any sign: solve (1 + VVᵀ)s = 1 and rescale."""
    rows = _reduced([[*(1 + dot(u, v) for v in vectors), 1] for u in vectors])
    total = sum(row[-1] for row in rows)
    return [row[-1] / total for row in rows]


def _reduced(matrix: Sequence[Vector]) -> list[list[Fraction]]:
    """Return the matrix after Gauss-Jordan elimination, without its rows of zeros."""
    done: list[list[Fraction]] = []
    rest = [[Fraction(x) for x in row] for row in matrix]
    for column in range(len(rest[0])):
        if leading := next((row for row in rest if row[column]), None):
            rest.remove(leading)
            pivot = [x / leading[column] for x in leading]
            done, rest = (
                [[x - row[column] * p for x, p in zip(row, pivot, strict=True)] for row in rows]
                for rows in (done, rest)
            )
            done.append(pivot)
    return done


def are_redundant(points: Sequence[Vector]) -> bool:
    """Return whether one lies in the line or plane of the others, so that the multipliers may differ."""
    return len(points) > len(points[0]) + 1 or len(_reduced([[1, *at] for at in points])) < len(points)


def _differences(points: Whole, mixture: Mixture) -> list[Vector]:
    return [difference(points[plus], points[minus]) for plus, minus in mixture]


def _mixed(points: Whole, mixture: Mixture) -> list[Rational]:
    shares, differences = list(mixture.values()), _differences(points, mixture)
    return [dot(shares, column) for column in zip(*differences, strict=True)]
