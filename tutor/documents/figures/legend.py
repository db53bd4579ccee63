"""A key under a plot, in rows as wide as the plot."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tutor.documents.figures.canvas import Canvas
from tutor.documents.figures.geometry import line
from tutor.documents.figures.text import small


class Entry(NamedTuple):
    wording: str
    sample: Callable[[Canvas, float, float], object]  # draws it, centred on a point
    width: float = 16


def stroke_entry(wording: str, style: str, series: int = 0) -> Entry:
    return Entry(wording, lambda canvas, x, y: canvas.add(style, line(x - 13, y, x + 13, y), series), 28)


def add_legend(canvas: Canvas, entries: Iterable[Entry]) -> None:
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
