"""This module draws the charts of a class report."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from tutor.documents.document import Drawing
from tutor.documents.figures.axes import AxisScale, Plot, round_step
from tutor.documents.figures.canvas import Canvas
from tutor.documents.figures.geometry import Box, rectangle
from tutor.documents.figures.text import FigureWords, numeral, one_line, small, typeset
from tutor.language import Language

_BAR_LENGTH = 220


class Bar(NamedTuple):
    label: str
    value: float
    text: str = ""  # printed after the bar, such as "62%"; the value itself by default


def _binned(values: Sequence[float], top: float) -> tuple[list[float], list[int]]:
    """Return round edges and the counts between them. A bin holds its lower edge, and the last holds both."""
    low, high = min([0, *values]), max([top, *values])
    step = round_step((high - low) / 12 or 1)
    first = math.floor(low / step)
    last = max(first + 1, math.ceil(high / step - 1e-9))
    counts = Counter(min(last - 1, math.floor(value / step + 1e-9)) for value in values)
    return [k * step for k in range(first, last + 1)], [counts[k] for k in range(first, last)]


def histogram(values: Iterable[float], language: Language, *, top: float = 0) -> Drawing:
    """Draw how many students have each total, from 0 to `top`."""
    words = FigureWords(language)
    edges, counts = _binned([float(value) for value in values], float(top))
    title = words.say("histogram.marks")
    plot = Plot(AxisScale(edges[0], edges[-1], 360), AxisScale(0, max(1, *counts) * 1.18, 140))
    ticks = [(edge, numeral(edge)) for edge in edges]
    titles = title, words.say("histogram.students")
    canvas = plot.canvas(titles, ticks, plot.up.ticks(24, 1), upright_grid=False)
    lines = [words.say("histogram.title", title=title)]
    for (low, high), count in zip(pairwise(edges), counts, strict=True):
        key = "histogram.last_bin" if high == edges[-1] else "histogram.bin"
        lines.append(words.say(key, low=numeral(low), high=numeral(high), count=count))
        if count:
            column = Box(*plot.at(low, count), *plot.at(high, 0))
            canvas.add("bar", rectangle(column))
            canvas.write_over(small(str(count)), column.centre[0], column.top - 9)
    return Drawing(canvas.svg(), "\n".join(lines))


def bars(rows: Iterable[Bar], language: Language, *, top: float | None = None) -> Drawing:
    """Draw labelled horizontal bars. With `top`, each lies in a track that shows a full bar."""
    words, canvas = FigureWords(language), Canvas()
    tidy = [Bar(one_line(name), float(size), one_line(text) or numeral(size)) for name, size, text in rows]
    full, y = max([top or 0, *(bar.value for bar in tidy)]) or 1, 0.0
    for bar in tidy:
        label, text = typeset(bar.label, 270), small(bar.text, 120)
        height = max(label.height, text.height) + 7
        middle, y = y + height / 2, y + height
        length = _BAR_LENGTH * max(0, bar.value) / full
        if top:
            canvas.add("track", rectangle(Box(0, middle - 6, _BAR_LENGTH, middle + 6)))
        canvas.add("bar", rectangle(Box(0, middle - 6, length, middle + 6)))
        canvas.write(label, -7, middle, "end")
        canvas.write(text, (_BAR_LENGTH if top else length) + 6, middle, "start")
    lines = [words.say("item", name=bar.label, value=bar.text) for bar in tidy]
    return Drawing(canvas.svg(), "\n".join([words.say("bars.title"), *lines]))
