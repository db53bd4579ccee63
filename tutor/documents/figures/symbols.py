"""The marks that stand for points. Classes differ in shape and in fill, so colour is never needed."""

import math
from functools import cache

from tutor.documents.figures.canvas import Canvas
from tutor.documents.figures.geometry import Box, around, ellipse

RADIUS, RING_RADIUS, STAR_RADIUS = 4.0, 8.0, 8.5
DISTINCT = 10  # five shapes, each solid and hollow

# Corners, the angle of the first, and the size that looks as heavy as the circle.
_POLYGONS = ((3, 0, 1.3), (4, 45, 1.2), (4, 0, 1.25), (3, 60, 1.3))


def _outline(radii: list[float], first_angle: float) -> str:
    """Relative path data from a shape's centre."""
    angles = [math.radians(first_angle + 360 * step / len(radii)) for step in range(len(radii))]
    corners = [(r * math.sin(angle), -r * math.cos(angle)) for r, angle in zip(radii, angles, strict=True)]
    moves = zip([(0.0, 0.0), *corners], corners, strict=False)
    return "m" + " ".join(f"{x - x0:z.2f} {y - y0:z.2f}" for (x0, y0), (x, y) in moves) + "z"


@cache
def _shape(series: int, radius: float) -> str:
    if series % 5 == 0:
        return "m" + ellipse(0, 0, radius, radius)[1:]
    corners, angle, size = _POLYGONS[series % 5 - 1]
    return _outline([radius * size] * corners, angle)


@cache
def _star(radius: float) -> str:
    return _outline([radius, radius * 0.42] * 5, 0)


def _put(canvas: Canvas, style: str, series: int, shape: str, x: float, y: float, reach: float) -> Box:
    canvas.add(style, f"M{x:z.1f} {y:z.1f}{shape}", series)
    canvas.marks.append(around(x, y, 2 * reach, 2 * reach))
    return canvas.marks[-1]


def dot(canvas: Canvas, x: float, y: float, series: int = 0, radius: float = RADIUS) -> Box:
    return _put(canvas, "hollow" if series % 2 else "solid", series, _shape(series, radius), x, y, radius + 1)


def ring(canvas: Canvas, x: float, y: float, radius: float = RING_RADIUS) -> Box:
    return _put(canvas, "ring", 0, _shape(0, radius), x, y, radius)


def star(canvas: Canvas, x: float, y: float, radius: float = STAR_RADIUS) -> Box:
    return _put(canvas, "star", 0, _star(radius), x, y, radius - 1)


def spot(canvas: Canvas, x: float, y: float) -> Box:
    """A point picked out on a curve."""
    return _put(canvas, "star", 0, _shape(0, 3.5), x, y, 4)
