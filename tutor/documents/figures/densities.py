"""This module draws one feature's Gaussian curve in each class, with the query's value marked."""

import math
from collections.abc import Iterator
from itertools import islice

from tutor.documents.figures.axes import AxisScale, Plot, add_legend, stroke_entry
from tutor.documents.figures.canvas import Canvas
from tutor.documents.figures.geometry import line, polyline
from tutor.documents.figures.long_names import LEGEND_ROOM, short_names
from tutor.documents.figures.text import FigureWords, numeral
from tutor.steps.pictures import Densities

WIDTH, HEIGHT = 300, 130
MOST_CURVES = 10
_REACH = 3.5  # standard deviations drawn on each side
_DEVIATIONS = [_REACH * (step / 20) * (0.5 + abs(step) / 40) for step in range(-20, 21)]  # close at the peak


def _density(deviations: float, spread: float) -> float:
    return math.exp(-deviations * deviations / 2) / (spread * math.sqrt(math.tau))


def _plot(curves: list[tuple[float, float]], at: float) -> Plot:
    ends = [at, *(mean + side * _REACH * spread for mean, spread in curves for side in (-1, 1))]
    low, high = min(ends), max(ends)
    padding = max((high - low) * 0.03, abs(at) * 1e-9) or 1
    peak = max((_density(0, spread) for _, spread in curves if spread), default=1)
    return Plot(AxisScale(low - padding, high + padding, WIDTH), AxisScale(0, peak * 1.1, HEIGHT))


def _query_text(densities: Densities, words: FigureWords) -> str:
    return f"{words.name(densities.feature)} = {numeral(densities.at, 8)}"


def sketch(densities: Densities, words: FigureWords) -> Canvas:
    shown = dict(islice(densities.curves.items(), MOST_CURVES))
    plot = _plot(list(shown.values()), densities.at)
    titles = words.name(densities.feature), words.say("densities.density")
    canvas = plot.canvas(titles, plot.across.ticks(30), plot.up.ticks(22))
    canvas.add("query", line(*plot.at(densities.at, 0), *plot.at(densities.at, plot.up.high)))
    for series, (mean, spread) in enumerate(shown.values()):
        if spread:
            points = [plot.at(mean + z * spread, _density(z, spread)) for z in _DEVIATIONS]
        else:
            points = [plot.at(mean, 0), plot.at(mean, plot.up.high)]
        canvas.add("curve", polyline(points), series)
    for mean, spread in shown.values():
        if spread:
            canvas.spot(*plot.at(densities.at, _density((densities.at - mean) / spread, spread)))
    short = short_names(words, shown, *LEGEND_ROOM)
    classes = [stroke_entry(short[name], "curve", series) for series, name in enumerate(shown)]
    add_legend(canvas, [*classes, stroke_entry(_query_text(densities, words), "query")])
    if len(shown) < len(densities.curves):
        canvas.note(words.say("curves.cut", shown=len(shown), total=len(densities.curves)))
    return canvas


def describe(densities: Densities, words: FigureWords) -> Iterator[str]:
    yield words.say("densities.title", feature=words.name(densities.feature))
    for name, (mean, spread) in islice(densities.curves.items(), MOST_CURVES):
        yield words.say("densities.curve", name=words.name(name), mean=numeral(mean), spread=numeral(spread))
    yield words.say("densities.marked", query=_query_text(densities, words))
