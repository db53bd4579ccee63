"""This module lists the ways to split on an attribute: by value, at a threshold, or by a subset of values.

A table worked by hand lists every cut. In a larger one, floats rule out all but a few contenders, and the
choice among those is made exactly.
"""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import combinations
from typing import NamedTuple

from tutor.maths.exact import Rational
from tutor.maths.fraction import Fraction
from tutor.maths.rounding import exact_decimal, in_full
from tutor.methods.trees.examples import MISSING, Column, Split, WeightedRows
from tutor.steps.trees import Branch

MOST_SUBSET_VALUES = 12  # 2,047 ways to divide them
MOST_CUTS = 24  # that are worked out for one attribute at one node
_FLOAT_SLACK = 1e-10  # of the node's size; far more than the error of an estimate


class Estimate(NamedTuple):
    """This estimates a branch's size times its impurity, as `total(size, Σ term(class count))`."""

    term: Callable[[int], float]
    total: Callable[[int, float], float]


def _times_log(count: int) -> float:
    return count * math.log2(count) if count else 0.0


ENTROPY_ESTIMATE = Estimate(_times_log, lambda size, terms: size * math.log2(size) - terms)
GINI_ESTIMATE = Estimate(lambda count: count * count, lambda size, terms: size - terms / size)


def candidate_splits(
    rows: WeightedRows, column: Column, target: Column, binary: bool, by_gini: bool, by_hand: bool
) -> list[Split]:
    """Return the splits on a column that are worth working out; none if it does not divide the rows."""
    estimate = GINI_ESTIMATE if by_gini else ENTROPY_ESTIMATE
    if column.numbers:
        splits = threshold_splits(rows, column, target, None if by_hand else estimate)
    elif len(tally := rows.tally(column, target)) < 2:
        return []
    elif binary and len(tally) > 2:
        is_few = by_hand and 2 ** (len(tally) - 1) <= MOST_CUTS
        splits = subset_splits(tally, None if is_few else estimate)
    else:
        splits = [Split([Branch((value,)) for value in tally], list(tally.values()))]
    if rows.unit == 1:
        return splits
    return [split._replace(counts=list(map(rows.in_rows, split.counts))) for split in splits]


def branch_of_each(rows: WeightedRows, column: Column, split: Split, is_by_value: bool) -> Iterator[int]:
    """Yield the position of the branch that each row goes down, or MISSING."""
    codes = map(column.codes.__getitem__, rows.weights)
    if is_by_value:
        return codes
    if split.threshold is not None:
        first_above = bisect_right(column.numbers, split.threshold)
        return (code if code == MISSING else int(code >= first_above) for code in codes)
    outside = [int(value not in split.branches[0].values) for value in column.values]
    return (code if code == MISSING else outside[code] for code in codes)


def _contenders(estimates: Sequence[float], size: int) -> list[int]:
    """Return the places of the cuts that may be the best."""
    bar = min(estimates) + size * _FLOAT_SLACK
    return [place for place, estimate in enumerate(estimates) if estimate <= bar][:MOST_CUTS]


def threshold_branches(threshold: Rational) -> list[Branch]:
    text = in_full(threshold).text
    if text and not exact_decimal(threshold):
        text = f"{Decimal(text):f}"  # a student types a long one as the table has it, with no exponent
    return [Branch((text or str(threshold),), sign) for sign in "≤>"]


def threshold_splits(
    weighted: WeightedRows, column: Column, target: Column, estimate: Estimate | None = None
) -> list[Split]:
    """Return a cut midway between each two neighbouring values; given an `estimate`, only the contenders."""
    codes, values, classes = column.codes, column.numbers, len(target.values)
    labels, weights = target.codes, weighted.weights
    rising = sorted([row for row in weights if codes[row] != MISSING], key=codes.__getitem__)
    rows = [(codes[row], labels[row], weights[row]) for row in rising]
    totals = [0] * classes
    for _, cls, weight in rows:
        totals[cls] += weight
    ends = [end for end in range(1, len(rows)) if rows[end - 1][0] != rows[end][0]]
    if estimate and len(ends) > 1:
        ends = [ends[place] for place in _contenders(_sweep(rows, totals, estimate), sum(totals))]
    splits, below, start = [], [0] * classes, 0
    for end in ends:
        for _, cls, weight in rows[start:end]:
            below[cls] += weight
        above, start = [total - count for total, count in zip(totals, below, strict=True)], end
        midpoint = Fraction(values[rows[end - 1][0]] + values[rows[end][0]], 2)
        branches = threshold_branches(midpoint)
        splits.append(Split(branches, [below.copy(), above], branches[0].values[0], midpoint))
    return splits


def _sweep(rows: Sequence[tuple[int, int, int]], totals: Sequence[int], estimate: Estimate) -> list[float]:
    """Return the estimate at each cut, in one pass that moves each (value, class, weight) below it."""
    term, total = estimate
    below, size, moved = [0] * len(totals), sum(totals), 0
    lower, upper = [0.0] * len(totals), [term(count) for count in totals]
    estimates, previous = [], rows[0][0]
    for value, cls, weight in rows:
        if value != previous:
            estimates.append(total(moved, sum(lower)) + total(size - moved, sum(upper)))
            previous = value
        moved += weight
        below[cls] = count = below[cls] + weight
        lower[cls], upper[cls] = term(count), term(totals[cls] - count)
    return estimates


@cache
def _subsets(values: int) -> list[tuple[int, ...]]:
    """Return the smaller side of each way to divide so many values in two."""
    sides = (side for size in range(1, values // 2 + 1) for side in combinations(range(values), size))
    return [side for side in sides if 2 * len(side) < values or side[0] == 0]


def subset_splits(by_value: Mapping[str, Sequence[int]], estimate: Estimate | None = None) -> list[Split]:
    """Return every subset of the values against the rest; given an `estimate`, only the contenders."""
    names, table = list(by_value), list(by_value.values())
    totals, sides = [sum(column) for column in zip(*table, strict=True)], _subsets(len(table))

    def counts(side: tuple[int, ...]) -> list[list[int]]:
        inside = [sum(column) for column in zip(*[table[place] for place in side], strict=True)]
        return [inside, [total - count for total, count in zip(totals, inside, strict=True)]]

    def split(side: tuple[int, ...]) -> Split:
        inside = Branch(tuple([names[place] for place in side]))
        outside = Branch(tuple([name for place, name in enumerate(names) if place not in side]))
        return Split([inside, outside], counts(side), inside.text())

    if estimate and len(sides) > 1:
        term, total = estimate
        estimates = [sum(total(sum(part), sum(map(term, part))) for part in counts(side)) for side in sides]
        sides = [sides[place] for place in _contenders(estimates, sum(totals))]
    return [split(side) for side in sides]
