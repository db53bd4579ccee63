"""This module draws points in the plane, with KNN's neighbourhoods or an SVM's line and margins."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise, starmap

from tutor.documents.figures.axes import AxisScale, LegendEntry, Plot, add_legend, stroke_entry
from tutor.documents.figures.canvas import RADIUS, RING_RADIUS, STAR_RADIUS, SYMBOLS, Canvas
from tutor.documents.figures.geometry import Box, ellipse, line, polyline
from tutor.documents.figures.long_names import LEGEND_ROOM, short_names
from tutor.documents.figures.placing import name_marks
from tutor.documents.figures.text import FigureWords, coordinates, numeral
from tutor.steps.pictures import Dot, Point, Scatter

WIDTH, HEIGHT, LEAST_SIDE, PADDING = 300, 230, 150, 20
CROWD = 150  # more points than this are drawn small
_ZOOM = 2  # radii shown on each side of the query, in a crowd
_MOST_UNEQUAL = 6  # beyond this ratio of spans, equal scales would flatten the points into a line
MOST_NEIGHBOURHOODS = 6
_LEVELS = (("margin", -1), ("margin", 1), ("boundary", 0))
MOST_NAMED = 20
MOST_LISTED = 40
_CROWD_CELL = 5  # in a crowd, one symbol stands for all of its kind within this many pixels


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


def _scale(extent: Sequence[float], per_pixel: float, least_length: float) -> AxisScale:
    length = round(max(least_length, (extent[1] - extent[0]) / per_pixel + 2 * PADDING))
    middle, half = (extent[0] + extent[1]) / 2, length * per_pixel / 2
    return AxisScale(middle - half, middle + half, length)


def window(scatter: Scatter) -> tuple[Plot, bool]:
    """Return the plot, and whether its two scales are equal."""
    xs, ys = _extent(scatter, 0), _extent(scatter, 1)
    across, up = (xs[1] - xs[0]) / (WIDTH - 2 * PADDING), (ys[1] - ys[0]) / (HEIGHT - 2 * PADDING)
    equal = not (across and up) or 1 / _MOST_UNEQUAL <= across / up <= _MOST_UNEQUAL
    if equal:
        across = up = max(across, up) or 0.02
    finest_x, finest_y = (abs(extent[0]) * 1e-11 for extent in (xs, ys))  # ticks must differ as printed
    plot = Plot(_scale(xs, max(across, finest_x), HEIGHT), _scale(ys, max(up, finest_y), LEAST_SIDE))
    return plot, equal


def _norm(x: float, y: float, p: float) -> float:
    longer, shorter = max(abs(x), abs(y)), min(abs(x), abs(y))
    return longer * math.pow(1 + math.pow(shorter / longer, p), 1 / p) if longer else 0


@lru_cache(maxsize=16)
def _unit_circle(p: float) -> list[Point]:
    corners = 8 if p in (1, math.inf) else 64
    rays = [(math.cos(math.tau * k / corners), math.sin(math.tau * k / corners)) for k in range(corners + 1)]
    return [(x / _norm(x, y, p), y / _norm(x, y, p)) for x, y in rays]


def _clipped(points: list[Point], frame: Box) -> str:
    """Return the path inside the frame. An unbroken run stays one path, so that its dashes stay even."""
    if all(starmap(frame.holds, points)):
        return polyline(points)
    runs: list[list[Point]] = []
    for start, end in filter(None, (frame.clip(*segment) for segment in pairwise(points))):
        if not runs or math.dist(runs[-1][-1], start) > 0.01:
            runs.append([start])
        runs[-1].append(end)
    return "".join(map(polyline, runs))


def neighbourhoods(scatter: Scatter) -> list[tuple[int, float]]:
    """Return K and the radius of each neighbourhood that is drawn: the smallest few, and the largest."""
    every = sorted(scatter.neighbourhoods.items()) if scatter.query else []
    return every[:-1][: MOST_NEIGHBOURHOODS - 1] + every[-1:]


class Boundaries:
    def __init__(self, scatter: Scatter, plot: Plot) -> None:
        self._scatter, self._plot = scatter, plot
        self._radii = [radius for _, radius in neighbourhoods(scatter)]
        self._levels = _LEVELS if scatter.has_margins else _LEVELS[-1:]

    def draw(self, canvas: Canvas) -> None:
        for series, radius in enumerate(self._radii):
            canvas.add("reach", self._neighbourhood(radius), series)
        for ends in self._scatter.partition:
            canvas.add("boundary", _clipped(list(starmap(self._plot.at, ends)), self._plot.box))
        if self._scatter.hyperplane:
            for style, level in self._levels:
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
        """Return whether any of the lines passes through a box."""
        if not (self._radii or self._scatter.hyperplane or self._scatter.partition):
            return False
        left, top = self._plot.value_at(box.left, box.top)
        right, bottom = self._plot.value_at(box.right, box.bottom)
        if self._scatter.hyperplane:
            w1, w2, b = self._scatter.hyperplane
            scores = [w1 * x + w2 * y + b for x in (left, right) for y in (top, bottom)]
            return any(min(scores) <= level <= max(scores) for _, level in self._levels)
        if any(box.clip(*starmap(self._plot.at, ends)) for ends in self._scatter.partition):
            return True
        (x, y), p = self._scatter.query or (0, 0), self._scatter.minkowski_p
        nearest = _norm(max(left - x, x - right, 0), max(bottom - y, y - top, 0), p)
        farthest = _norm(max(x - left, right - x), max(y - bottom, top - y), p)
        return any(nearest <= radius <= farthest for radius in self._radii)


def sketch(scatter: Scatter, words: FigureWords) -> Canvas:
    plot, equal = window(scatter)
    least_step = 1 if all(dot.at[0] % 1 == dot.at[1] % 1 == 0 for dot in scatter.dots) else 0
    ticks = plot.across.ticks(18, least_step), plot.up.ticks(18, least_step)
    canvas = plot.canvas([words.name(axis) for axis in scatter.axes], *ticks, apart=30)
    boundaries = Boundaries(scatter, plot)
    boundaries.draw(canvas)
    spots, series = _spots(scatter, plot), _series(scatter)
    if scatter.query:
        at = plot.at(*scatter.query)
        canvas.star(*at, STAR_RADIUS + 4.5 if at in spots else STAR_RADIUS)  # to show from behind a dot
    marks = _draw_spots(canvas, scatter, spots, series)
    if len(spots) > CROWD:
        canvas.bring_to_front("ring", "reach", "margin", "boundary", "star")
    shown = sum(map(len, spots.values()))
    names = [(mark, name) for mark, spot in marks if (name := _spot_name(scatter, spot, shown, words))]
    unnamed = name_marks(canvas, plot.box.grown(-1), names, boundaries.cross)
    add_legend(canvas, _legend(scatter, series, words))
    if not equal:
        canvas.note(words.say("scatter.unequal"))
    if shown < len(scatter.dots):
        canvas.note(words.say("scatter.zoomed", shown=shown, total=len(scatter.dots)))
    if unnamed:
        canvas.note(words.say("unlabelled", count=unnamed))
    return canvas


def _spots(scatter: Scatter, plot: Plot) -> dict[Point, list[int]]:
    """Return the dots in view, gathered by where they fall."""
    spots: dict[Point, list[int]] = {}
    for index, dot in enumerate(scatter.dots):
        if plot.box.holds(*(at := plot.at(*dot.at))):
            spots.setdefault(at, []).append(index)
    return spots


def _series(scatter: Scatter) -> dict[str, int]:
    """Return each class's symbol. They go by name, so that a question and its solution agree."""
    groups = sorted({dot.group for dot in scatter.dots})
    return {group: min(index, SYMBOLS - 1) for index, group in enumerate(groups)}


def _draw_spots(
    canvas: Canvas, scatter: Scatter, spots: dict[Point, list[int]], series: dict[str, int]
) -> list[tuple[Box, list[int]]]:
    """Draw the dots at each spot, and return the room that each spot takes, the ringed ones first."""
    radius, ring_radius = (2.0, 4.5) if len(spots) > CROWD else (RADIUS, RING_RADIUS)
    marks, drawn = [], set()
    for (x, y), spot in spots.items():
        kinds = sorted({series[scatter.dots[index].group] for index in spot})
        is_ringed = not scatter.ringed.isdisjoint(spot)
        if (look := (x // _CROWD_CELL, y // _CROWD_CELL, is_ringed, *kinds)) in drawn and len(spots) > CROWD:
            continue
        drawn.add(look)
        spread = min(len(kinds) - 1, 2) * radius * 0.9
        for place, kind in enumerate(kinds):
            shift = spread * (2 * place / (len(kinds) - 1) - 1) if spread else 0
            canvas.dot(x + shift, y, kind, radius)
        reach = spread + (ring_radius if is_ringed else radius + 1)
        if is_ringed:
            canvas.ring(x, y, reach)
        marks.append((Box(x - reach, y - reach, x + reach, y + reach), spot))
    return sorted(marks, key=lambda mark: scatter.ringed.isdisjoint(mark[1]))


def _spot_name(scatter: Scatter, spot: list[int], shown: int, words: FigureWords) -> str:
    """Return the label of a spot. In a crowd only the ringed points are named, and only if they are few."""
    if shown > MOST_NAMED and (len(scatter.ringed) > MOST_NAMED // 2 or scatter.ringed.isdisjoint(spot)):
        return ""
    names = [words.name(scatter.dots[index].name) for index in spot[:4]]
    if len(spot) > 1 and (len(spot) > 3 or not all(names)):
        return f"×{len(spot)}"
    return ", ".join(names)


def _legend(scatter: Scatter, series: dict[str, int], words: FigureWords) -> Iterator[LegendEntry]:
    short = short_names(words, list(series)[:SYMBOLS], *LEGEND_ROOM)
    for group, index in list(series.items())[:SYMBOLS]:
        is_shared = index == SYMBOLS - 1 and len(series) > SYMBOLS
        if group:
            name = words.say("other_classes") if is_shared else short[group]
            yield LegendEntry(name, partial(Canvas.dot, series=index), 10)
    if scatter.query:
        yield LegendEntry(words.say("scatter.query"), Canvas.star)
    if scatter.ringed:
        yield LegendEntry(_ringed_title(scatter, words), partial(Canvas.ring, radius=6.5))
    for index, (k, _) in enumerate(neighbourhoods(scatter)):
        yield stroke_entry(f"K = {k}", "reach", index)
    if scatter.partition:
        yield stroke_entry(words.say("scatter.partition"), "boundary")
    if scatter.hyperplane:
        yield stroke_entry(words.say("scatter.boundary"), "boundary")
    if scatter.hyperplane and scatter.has_margins:
        yield stroke_entry(words.say("scatter.margins"), "margin")


def _ringed_title(scatter: Scatter, words: FigureWords) -> str:
    is_knn = scatter.query and not scatter.hyperplane
    return words.say("scatter.neighbours" if is_knn else "scatter.support_vectors")


def describe(scatter: Scatter, words: FigureWords) -> Iterator[str]:
    yield words.say("scatter.title", x=words.name(scatter.axes[0]), y=words.name(scatter.axes[1]))
    is_crowd = len(scatter.dots) > MOST_LISTED
    for group, count in sorted(Counter(dot.group for dot in scatter.dots).items())[:MOST_LISTED]:
        members = [] if is_crowd else [dot for dot in scatter.dots if dot.group == group]
        value = _dots_text(members, words) or words.say("scatter.count", count=count)
        yield words.say("item", name=words.name(group) or words.say("scatter.points"), value=value)
    if scatter.query:
        yield words.say("item", name=words.say("scatter.query"), value=coordinates(scatter.query))
    if scatter.ringed:
        ringed = [scatter.dots[index] for index in sorted(scatter.ringed)]
        yield words.say("item", name=_ringed_title(scatter, words), value=_dots_text(ringed, words))
    for k, radius in neighbourhoods(scatter):
        yield words.say("scatter.radius", k=k, radius=numeral(radius))
    if scatter.hyperplane:
        yield from list(_describe_lines(*scatter.hyperplane, words))[: None if scatter.has_margins else 1]


def _describe_lines(w1: float, w2: float, b: float, words: FigureWords) -> Iterator[str]:
    """Describe the lines by points that they pass through, since w and b may be what is asked for."""
    for key, level in (("boundary", 0), ("margin", -1), ("other_margin", 1)) if w1 or w2 else ():
        ends = [(t, (level - b - w1 * t) / w2) if w2 else ((level - b) / w1, t) for t in (0, 1)]
        first, second = (coordinates((round(x, 12), round(y, 12)), 4) for x, y in ends)
        yield words.say(f"scatter.{key}_through", first=first, second=second)


def _dots_text(dots: list[Dot], words: FigureWords) -> str:
    if len(dots) > MOST_LISTED:
        return words.say("scatter.count", count=len(dots))
    return words.listed(f"{words.name(dot.name)} {coordinates(dot.at)}".lstrip() for dot in dots)
