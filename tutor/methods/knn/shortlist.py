"""This module narrows a test row's possible neighbours in floats, so that few need exact distances."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from tutor.methods.common.points import Vector
from tutor.methods.common.scaling import Scale
from tutor.methods.knn.steps import Metric
from tutor.steps.record import value_of

_ROUNDING = 1e-11  # far more than floats lose, as a share of the numbers that they work on


def shortlists(
    points: Sequence[Vector], queries: Sequence[Vector], k: int, metric: Metric, scale: Scale | None
) -> Iterator[list[int]]:
    """Yield for each query the places of the points that could be among its `k` nearest, or tie with them."""
    rows = np.array([*points, *queries], dtype=float)
    sizes = np.abs(rows)
    if scale:
        columns = [axis.column for axis in scale.axes]
        origins = np.array([float(value_of(axis.origin) or 0) for axis in scale.axes])
        spreads = np.array([float(axis.spread.defined) for axis in scale.axes])
        rows, sizes = (rows[:, columns] - origins) / spreads, (sizes[:, columns] + abs(origins)) / spreads
    rows, slack = _directions(rows, sizes) if metric.name == "cosine" else _within_one(rows, sizes)
    known = np.asfortranarray(rows[: len(points)])
    for query in rows[len(points) :]:
        gaps = (
            1 - known @ query if metric.name == "cosine" else np.linalg.norm(known - query, metric.order, 1)
        )
        yield np.flatnonzero(gaps <= np.partition(gaps, k - 1)[k - 1] + slack).tolist()


def _within_one(rows: Any, sizes: Any) -> tuple[Any, float]:
    """Return the rows, shrunk so that no power overflows, and the error that a distance may then have."""
    return rows / (sizes.max(initial=0) or 1), _ROUNDING * rows.shape[1]


def _directions(rows: Any, sizes: Any) -> tuple[Any, float]:
    """Return the rows as unit vectors, and their error. A row that is nearly zero makes that error large."""
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    lengths[lengths == 0] = np.inf
    return rows / lengths, _ROUNDING * rows.shape[1] * float((sizes / lengths).max(initial=1))
