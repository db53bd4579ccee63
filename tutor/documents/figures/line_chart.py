"""This module draws lines through points, such as the training and test errors of ever larger models."""

from collections.abc import Iterator

from tutor.documents.figures.axes import AxisScale, Plot, add_legend, stroke_entry
from tutor.documents.figures.canvas import Canvas
from tutor.documents.figures.geometry import ellipse, polyline
from tutor.documents.figures.long_names import LEGEND_ROOM, short_names
from tutor.documents.figures.text import FigureWords, coordinates
from tutor.steps.pictures import LineChart

WIDTH, HEIGHT = 270, 190
_PADDING = 0.06  # of an axis's span


def _scale(values: list[float], length: int, *, from_zero: bool) -> AxisScale:
    low, high = min(values, default=0), max(values, default=0)
    room = (high - low) * _PADDING or 1
    return AxisScale(0 if from_zero and low >= 0 else low - room, high + room, length)


def sketch(chart: LineChart, words: FigureWords) -> Canvas:
    xs, ys = ([point[axis] for points in chart.curves.values() for point in points] for axis in (0, 1))
    plot = Plot(_scale(xs, WIDTH, from_zero=False), _scale(ys, HEIGHT, from_zero=True))
    across = plot.across.ticks(24, 1 if all(x % 1 == 0 for x in xs) else 0)
    canvas = plot.canvas([words.name(axis) for axis in chart.axes], across, plot.up.ticks(16))
    for series, points in enumerate(chart.curves.values()):
        placed = [plot.at(*point) for point in points]
        canvas.add("curve", polyline(placed) if placed else "", series)
        for at in placed:
            canvas.add("solid", ellipse(*at, 2.6, 2.6), series)
    short = short_names(words, chart.curves, *LEGEND_ROOM)
    add_legend(canvas, [stroke_entry(short[name], "curve", n) for n, name in enumerate(chart.curves)])
    return canvas


def describe(chart: LineChart, words: FigureWords) -> Iterator[str]:
    yield words.say("line_chart.title", x=words.name(chart.axes[0]), y=words.name(chart.axes[1]))
    for name, points in chart.curves.items():
        yield words.say("item", name=words.name(name), value=words.listed(map(coordinates, points)))
