"""This module narrows a test row's possible neighbours in floats, so that few need exact distances."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from tutor.methods.common.points import Vector
from tutor.methods.common.scaling import Scale
from tutor.methods.knn.steps import Metric
from tutor.steps.record import value_of

_ROUNDING = 1e-11  # far more than floats lose, as a share of the numbers that they work on


def shortlists(
    points: Mapping[str, Vector], queries: Sequence[Vector], k: int, metric: Metric, scale: Scale | None
) -> Iterator[list[str]]:
    """Yield for each query the names of the points that could be among its `k` nearest, or tie with them."""
    rows = np.array([*points.values(), *queries], dtype=float)
    sizes = np.abs(rows)
    if scale:
        columns = [axis.column for axis in scale.axes]
        origins = np.array([float(value_of(axis.origin) or 0) for axis in scale.axes])
        spreads = np.array([float(axis.spread.defined) for axis in scale.axes])
        rows, sizes = (rows[:, columns] - origins) / spreads, (sizes[:, columns] + abs(origins)) / spreads
    slack, is_cosine = _ROUNDING * rows.shape[1], metric.name == "cosine"
    if is_cosine:
        lengths = np.linalg.norm(rows, axis=1, keepdims=True)
        lengths[lengths == 0] = np.inf
        rows = rows / lengths
        slack *= float((sizes / lengths).max(initial=1))  # a row that is nearly zero has a doubtful direction
    else:
        rows = rows / (sizes.max(initial=0) or 1)  # so that no power overflows
    names, known = list(points), np.asfortranarray(rows[: len(points)])
    for query in rows[len(points) :]:
        gaps = 1 - known @ query if is_cosine else np.linalg.norm(known - query, metric.order, 1)
        yield [names[place] for place in np.flatnonzero(gaps <= np.partition(gaps, k - 1)[k - 1] + slack)]
