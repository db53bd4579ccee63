"""This module draws the axes, the ticks, the frame and the legend of a plot."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.documents.figures.canvas import Canvas
from tutor.documents.figures.geometry import Box, line, rectangle
from tutor.documents.figures.text import TextBlock, numeral, small, typeset
from tutor.maths.rounding import magnitude
from tutor.steps.pictures import Point

Ticks = Sequence[tuple[float, str]]


class AxisScale(NamedTuple):
    low: float
    high: float
    length: float  # in pixels

    def pixels(self, distance: float) -> float:
        return distance / (self.high - self.low) * self.length

    def ticks(self, spacing: float, least_step: float = 0) -> Ticks:
        """Return ticks at round values that are at least `spacing` pixels apart."""
        step = round_step(max(least_step, (self.high - self.low) / self.length * spacing))
        steps = range(math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9) + 1)
        return [(count * step, numeral(count * step, 12)) for count in steps]


def round_step(least: float) -> float:
    """Return the first of 1, 2, 5, 10, 20... that is large enough."""
    power = 10.0 ** magnitude(least)
    return next(power * size for size in (1, 2, 5, 10) if power * size >= least * (1 - 1e-9))


class Plot:
    """This is a frame whose top left corner is the canvas's origin."""

    def __init__(self, across: AxisScale, up: AxisScale) -> None:
        self.across, self.up = across, up
        self.box = Box(0, 0, across.length, up.length)
        self._x_unit, self._y_unit = across.pixels(1.0), up.pixels(1.0)

    def at(self, x: float, y: float) -> Point:
        return (x - self.across.low) * self._x_unit, (self.up.high - y) * self._y_unit

    def value_at(self, x: float, y: float) -> Point:
        return self.across.low + x / self._x_unit, self.up.high - y / self._y_unit

    def canvas(
        self, titles: Sequence[str], across: Ticks, up: Ticks, *, upright_grid: bool = True, apart: float = 16
    ) -> Canvas:
        """Return a canvas with the grid, the frame, the titles, and ticks' labels at least `apart`."""
        return _frame((self.across, self.up), (*titles,), (*across,), (*up,), upright_grid, apart).copy()


@lru_cache(maxsize=256)
def _frame(
    scales: tuple[AxisScale, AxisScale],
    titles: Sequence[str],
    across: Ticks,
    up: Ticks,
    upright_grid: bool,
    apart: float,
) -> Canvas:
    plot, canvas = Plot(*scales), Canvas()
    columns = [(plot.at(value, 0)[0], small(label)) for value, label in across]
    rows = [(plot.at(0, value)[1], small(label)) for value, label in up]
    for x, _ in columns if upright_grid else ():
        canvas.add("grid", line(x, 0, x, plot.box.bottom))
    for y, _ in rows:
        canvas.add("grid", line(0, y, plot.box.right, y))
    canvas.add("frame", rectangle(plot.box))
    for x, text in _spaced(columns, max([apart, *(text.width + 5 for _, text in columns)])):
        canvas.write(text, x, plot.box.bottom + 15, quiet=True)
    for y, text in _spaced(rows, apart):
        canvas.write(text, -7, y, "end", quiet=True)
    # The upright axis's title lies flat above it: Chinese reads badly on its side.
    below, above = (typeset(title, max(200, int(plot.box.right)), most_lines=2) for title in titles)
    canvas.include(plot.box.grown(6))
    canvas.write(above, canvas.bounds().left, -9 - above.height / 2, "start")
    canvas.write(below, plot.box.right / 2, plot.box.bottom + 24 + below.height / 2)
    return canvas


def _spaced(ticks: list[tuple[float, TextBlock]], room: float) -> list[tuple[float, TextBlock]]:
    """Return every tick, or every second or third if their labels need it, keeping zero among them."""
    if len(ticks) < 2:
        return ticks
    stride = math.ceil(room / abs(ticks[1][0] - ticks[0][0]))
    zero = next((index for index, (_, text) in enumerate(ticks) if text.lines == ("0",)), 0)
    return ticks[zero % stride :: stride]


class LegendEntry(NamedTuple):
    wording: str
    sample: Callable[[Canvas, float, float], object]  # draws it, centred on a point
    width: float = 16


def stroke_entry(wording: str, style: str, series: int = 0) -> LegendEntry:
    return LegendEntry(
        wording, lambda canvas, x, y: canvas.add(style, line(x - 13, y, x + 13, y), series), 28
    )


def add_legend(canvas: Canvas, entries: Iterable[LegendEntry]) -> None:
    left, _, right, top = canvas.bounds()
    room = max(300, int(right - left))
    x, bottom = left, top
    for entry in entries:
        text = small(entry.wording, room - 34)
        if x + entry.width + 4 + text.width > left + room:
            x, top = left, bottom
        entry.sample(canvas, x + entry.width / 2, top + 12)
        box = canvas.write(text, x + entry.width + 4, top + 5 + text.height / 2, "start")
        x, bottom = box.right + 10, max(bottom, box.bottom)
