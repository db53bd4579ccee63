"""Choosing the part of the plane that a scatter shows."""

import math
from collections.abc import Sequence

from tutor.documents.figures.axes import Plot, Scale
from tutor.steps.pictures import Scatter

WIDTH, HEIGHT, LEAST_SIDE, PADDING = 300, 230, 150, 20
CROWD = 150  # more points than this are drawn small
_ZOOM = 2  # radii shown on each side of the query, in a crowd
_MOST_UNEQUAL = 6  # beyond this ratio of spans, equal scales would flatten the points into a line


def _extent(scatter: Scatter, axis: int) -> tuple[float, float]:
    values = [dot.at[axis] for dot in scatter.dots]
    if len(values) == 1 and scatter.hyperplane and (norm := math.hypot(*scatter.hyperplane[:2])):
        values += [values[0] - 2 / norm, values[0] + 2 / norm]  # no other points hold the margins in view
    if scatter.query is None:
        return min(values, default=0), max(values, default=0)
    centre, radius = scatter.query[axis], max(scatter.neighbourhoods.values(), default=0)
    low, high = min([centre, *values]), max([centre, *values])
    if radius and len(values) > CROWD:
        low, high = max(low, centre - _ZOOM * radius), min(high, centre + _ZOOM * radius)
    # A radius set by income would squash the axis of ages, so such a neighbourhood runs off the plot.
    if radius <= 3 * (high - low) or low == high:
        return min(low, centre - radius), max(high, centre + radius)
    return low, high


def _scale(extent: Sequence[float], per_pixel: float, least_length: float) -> Scale:
    length = round(max(least_length, (extent[1] - extent[0]) / per_pixel + 2 * PADDING))
    middle, half = (extent[0] + extent[1]) / 2, length * per_pixel / 2
    return Scale(middle - half, middle + half, length)


def window(scatter: Scatter) -> tuple[Plot, bool]:
    """The plot, and whether its two scales are equal."""
    xs, ys = _extent(scatter, 0), _extent(scatter, 1)
    across, up = (xs[1] - xs[0]) / (WIDTH - 2 * PADDING), (ys[1] - ys[0]) / (HEIGHT - 2 * PADDING)
    equal = not (across and up) or 1 / _MOST_UNEQUAL <= across / up <= _MOST_UNEQUAL
    if equal:
        across = up = max(across, up) or 0.02
    finest_x, finest_y = (abs(extent[0]) * 1e-11 for extent in (xs, ys))  # ticks must differ as printed
    plot = Plot(_scale(xs, max(across, finest_x), HEIGHT), _scale(ys, max(up, finest_y), LEAST_SIDE))
    return plot, equal
