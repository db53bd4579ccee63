"""The lines of a scatter: neighbourhoods round the query, or a hyperplane with its margins."""

import math
from functools import lru_cache
from itertools import pairwise, starmap

from tutor.documents.figures.axes import Plot
from tutor.documents.figures.canvas import Canvas
from tutor.documents.figures.geometry import Box, ellipse, line, polyline
from tutor.steps.pictures import Point, Scatter

MOST_NEIGHBOURHOODS = 6
_LEVELS = (("margin", -1), ("margin", 1), ("boundary", 0))


def _norm(x: float, y: float, p: float) -> float:
    longer, shorter = max(abs(x), abs(y)), min(abs(x), abs(y))
    return longer and longer * math.pow(1 + math.pow(shorter / longer, p), 1 / p)


@lru_cache(maxsize=16)
def _unit_circle(p: float) -> list[Point]:
    corners = 8 if p in (1, math.inf) else 64
    rays = [(math.cos(math.tau * k / corners), math.sin(math.tau * k / corners)) for k in range(corners + 1)]
    return [(x / _norm(x, y, p), y / _norm(x, y, p)) for x, y in rays]


def _clipped(points: list[Point], frame: Box) -> str:
    """Unbroken runs stay one path, so that their dashes stay even."""
    if all(starmap(frame.holds, points)):
        return polyline(points)
    runs: list[list[Point]] = []
    for start, end in filter(None, (frame.clip(*segment) for segment in pairwise(points))):
        if not runs or math.dist(runs[-1][-1], start) > 0.01:
            runs.append([start])
        runs[-1].append(end)
    return "".join(map(polyline, runs))


def neighbourhoods(scatter: Scatter) -> list[tuple[int, float]]:
    """(K, radius) for those that are drawn: the smallest few, and the largest."""
    every = sorted(scatter.neighbourhoods.items()) if scatter.query else []
    return every[:-1][: MOST_NEIGHBOURHOODS - 1] + every[-1:]


class Boundaries:
    def __init__(self, scatter: Scatter, plot: Plot) -> None:
        self._scatter, self._plot = scatter, plot
        self._radii = [radius for _, radius in neighbourhoods(scatter)]

    def draw(self, canvas: Canvas) -> None:
        for series, radius in enumerate(self._radii):
            canvas.add("reach", self._neighbourhood(radius), series)
        if self._scatter.hyperplane:
            for style, level in _LEVELS:
                canvas.add(style, self._level_line(*self._scatter.hyperplane, level))

    def _neighbourhood(self, radius: float) -> str:
        plot, p = self._plot, self._scatter.minkowski_p
        x, y = plot.at(*self._scatter.query or (0, 0))
        across, down = plot.across.pixels(radius), plot.up.pixels(radius)
        if p == 2 and plot.box.holds(x - across, y - down) and plot.box.holds(x + across, y + down):
            return ellipse(x, y, across, down)
        return _clipped([(x + dx * across, y + dy * down) for dx, dy in _unit_circle(p)], plot.box)

    def _level_line(self, w1: float, w2: float, b: float, level: float) -> str:
        plot = self._plot
        if not (w1 or w2):
            return ""
        if abs(w2) / plot.up.pixels(1) >= abs(w1) / plot.across.pixels(1):
            ends = [plot.at(x, (level - b - w1 * x) / w2) for x in (plot.across.low, plot.across.high)]
        else:
            ends = [plot.at((level - b - w2 * y) / w1, y) for y in (plot.up.low, plot.up.high)]
        inside = plot.box.clip(*ends)
        return line(*inside[0], *inside[1]) if inside else ""

    def cross(self, box: Box) -> bool:
        """Whether any of the lines passes through a box."""
        left, top = self._plot.value_at(box.left, box.top)
        right, bottom = self._plot.value_at(box.right, box.bottom)
        if self._scatter.hyperplane:
            w1, w2, b = self._scatter.hyperplane
            scores = [w1 * x + w2 * y + b for x in (left, right) for y in (top, bottom)]
            return any(min(scores) <= level <= max(scores) for _, level in _LEVELS)
        (x, y), p = self._scatter.query or (0, 0), self._scatter.minkowski_p
        nearest = _norm(max(left - x, x - right, 0), max(bottom - y, y - top, 0), p)
        farthest = _norm(max(x - left, right - x), max(y - bottom, top - y), p)
        return any(nearest <= radius <= farthest for radius in self._radii)
