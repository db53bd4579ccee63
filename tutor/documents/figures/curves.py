"""This module draws ROC and precision-recall curves in the unit square."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from tutor.documents.figures.axes import AxisScale, Plot, Ticks, add_legend, stroke_entry
from tutor.documents.figures.canvas import Canvas
from tutor.documents.figures.geometry import ellipse, line, polyline
from tutor.documents.figures.long_names import LEGEND_ROOM, short_names
from tutor.documents.figures.placing import name_marks
from tutor.documents.figures.text import FigureWords, proportion
from tutor.steps.pictures import Curves, Point

SIDE = 220
MOST_CURVES = 10
MOST_DIVISIONS = 25
MOST_LISTED = 60


def _ticks(divisions: int) -> Ticks:
    """Return the ticks. Sevenths are labelled as sevenths, so that a point is read off exactly."""
    count = divisions if 1 <= divisions <= MOST_DIVISIONS else 10
    if 100 % count == 0:
        return [(step / count, proportion(step / count)) for step in range(count + 1)]
    return [(k / count, f"{k}/{count}" if 0 < k < count else str(k // count)) for k in range(count + 1)]


def _thinned(points: Sequence[Point]) -> Sequence[Point]:
    """Return a long curve without the points that lie within half a pixel of the last one kept."""
    if len(points) <= 2 * SIDE:
        return points
    kept, near = [points[0]], 0.5 / SIDE
    last_x, last_y = points[0]
    for x, y in points:
        if not (-near < x - last_x < near and -near < y - last_y < near):
            kept.append((x, y))
            last_x, last_y = x, y
    return [*kept, points[-1]]


def _steps(points: Sequence[Point]) -> Iterator[Point]:
    """Yield a staircase that holds each precision over the recall gained in reaching it."""
    rising = points if points[0][0] <= points[-1][0] else points[::-1]
    recall = 0.0
    if rising[0][0] == 0:
        yield rising[0]
    for x, y in rising:
        yield from ((recall, y), (x, y))
        recall = x


def _corners(points: Sequence[Point], *, stepped: bool) -> list[Point]:
    """Return the ends of a curve as drawn, and the points where it turns."""
    corners: list[Point] = []
    for point in _steps(_thinned(points)) if stepped and points else _thinned(points):
        if len(corners) > 1 and _goes_straight_on(corners[-2], corners[-1], point):
            corners[-1] = point
        elif not corners or corners[-1] != point:
            corners.append(point)
    return corners


def _goes_straight_on(first: Point, second: Point, third: Point) -> bool:
    x1, y1, x2, y2 = second[0] - first[0], second[1] - first[1], third[0] - second[0], third[1] - second[1]
    return abs(x1 * y2 - y1 * x2) < 1e-12 and x1 * x2 + y1 * y2 >= 0


def _titles(curves: Curves, words: FigureWords) -> list[str]:
    return [words.say(f"curves.{curves.kind}.{axis}") for axis in "xy"]


def sketch(curves: Curves, words: FigureWords) -> Canvas:
    plot = Plot(AxisScale(0, 1, SIDE + 20), AxisScale(0, 1, SIDE))
    canvas = plot.canvas(_titles(curves, words), _ticks(curves.grid[0]), _ticks(curves.grid[1]))
    shown = dict(islice(curves.curves.items(), MOST_CURVES))
    lines = [[plot.at(*at) for at in _corners(points, stepped=curves.stepped)] for points in shown.values()]
    if curves.shaded and lines and lines[0]:
        canvas.add("area", polyline([(lines[0][0][0], SIDE), *lines[0], (lines[0][-1][0], SIDE)]) + "z")
    if curves.kind == "roc":
        canvas.add("guide", line(*plot.at(0, 0), *plot.at(1, 1)))
    for series, points in enumerate(lines):
        canvas.add("curve", polyline(points) if points else "", series)
    for series, vertices in enumerate(shown.values()):
        if curves.stepped and len(vertices) <= MOST_DIVISIONS:  # a staircase hides where its points are
            for vertex in vertices:
                canvas.add("solid", ellipse(*plot.at(*vertex), 2.6, 2.6), series)
    names: dict[Point, list[str]] = {}
    for name, point in curves.marks.items():
        names.setdefault(point, []).append(words.name(name))
    marks = [(canvas.spot(*plot.at(*point)), ", ".join(shared)) for point, shared in names.items()]
    segments = [segment for points in lines for segment in pairwise(points)]
    unnamed = name_marks(canvas, plot.box, marks, lambda box: any(box.clip(*ends) for ends in segments))
    short = short_names(words, shown, *LEGEND_ROOM)
    add_legend(canvas, [stroke_entry(short[name], "curve", k) for k, name in enumerate(shown) if name])
    if unnamed:
        canvas.note(words.say("unlabelled", count=unnamed))
    if len(shown) < len(curves.curves):
        canvas.note(words.say("curves.cut", shown=len(shown), total=len(curves.curves)))
    return canvas


def describe(curves: Curves, words: FigureWords) -> Iterator[str]:
    x, y = _titles(curves, words)
    yield words.say("curves.title", kind=words.say(f"curves.{curves.kind}.name"), x=x, y=y)
    for name, points in islice(curves.curves.items(), MOST_CURVES):
        key, listed = _points_to_list(curves, points)
        route = words.say(key, points=words.listed(map(_point_text, listed)))
        yield words.say("item", name=words.name(name), value=route) if name else route
    if curves.shaded:
        yield words.say("curves.shaded" if len(curves.curves) == 1 else "curves.first_shaded")
    for name, point in curves.marks.items():
        yield words.say("curves.mark", name=words.name(name), point=_point_text(point))


def _points_to_list(curves: Curves, points: Sequence[Point]) -> tuple[str, Sequence[Point]]:
    """Return the sentence that describes a curve, and the points that it lists."""
    if curves.pieces > 1:
        return "curves.bent", [(x, round(y, 3)) for x, y in points[:: curves.pieces]]
    corners = _corners(points, stepped=curves.stepped)
    if len(corners) <= MOST_LISTED:
        return "curves.corners", corners
    return "curves.some_points", [*corners[: -1 : len(corners) // 10], corners[-1]]


def _point_text(point: Point) -> str:
    return f"({proportion(point[0])}, {proportion(point[1])})"
