"""This module holds boxes and SVG path data, in pixels with y running down."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tutor.steps.pictures import Point

Segment = tuple[Point, Point]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def encloses(self, other: "Box") -> bool:
        left, top, right, bottom = other
        return self.left <= left and right <= self.right and self.top <= top and bottom <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        left, top, right, bottom = other
        return self.left < right and left < self.right and self.top < bottom and top < self.bottom

    def nearest(self, x: float, y: float) -> Point:
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)

    def clip(self, start: Point, end: Point) -> Segment | None:
        """Return the part of a segment that lies inside."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        enters, leaves = 0.0, 1.0
        for run, low, high in ((dx, self.left - x, self.right - x), (dy, self.top - y, self.bottom - y)):
            if run:
                first, last = (low / run, high / run) if run > 0 else (high / run, low / run)
                enters, leaves = max(enters, first), min(leaves, last)
            if enters >= leaves or (not run and not low <= 0 <= high):
                return None
        return (x + enters * dx, y + enters * dy), (x + leaves * dx, y + leaves * dy)


def around(x: float, y: float, width: float, height: float) -> Box:
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


@lru_cache(maxsize=4096)  # plots share their grid lines
def line(x1: float, y1: float, x2: float, y2: float) -> str:
    return f"M{x1:z.1f} {y1:z.1f} {x2:z.1f} {y2:z.1f}"


def polyline(points: Iterable[Point]) -> str:
    return "M" + " ".join([f"{x:z.1f} {y:z.1f}" for x, y in points])


def rectangle(box: Box) -> str:
    return f"M{box.left:z.1f} {box.top:z.1f}H{box.right:z.1f}V{box.bottom:z.1f}H{box.left:z.1f}z"


def rounded_rectangle(box: Box) -> str:
    radius = min(10, int(box.bottom - box.top) // 2, int(box.right - box.left) // 2)
    corner = f"a{radius} {radius} 0 0 1"
    return (
        f"M{box.left + radius:z.1f} {box.top:z.1f}H{box.right - radius:z.1f}{corner} {radius} {radius}"
        f"V{box.bottom - radius:z.1f}{corner} {-radius} {radius}H{box.left + radius:z.1f}"
        f"{corner} {-radius} {-radius}V{box.top + radius:z.1f}{corner} {radius} {-radius}z"
    )


def ellipse(x: float, y: float, across: float, down: float) -> str:
    half = f"a{across:.1f} {down:.1f} 0 0 0"
    span = 2 * round(across, 1)  # exactly the diameter as printed, or the halves would flatten
    return f"M{x - across:z.1f} {y:z.1f}{half} {span:.1f} 0{half} {-span:z.1f} 0z"


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])
