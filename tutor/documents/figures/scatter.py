"""Points in the plane, with KNN's neighbourhoods or an SVM's line and margins."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from tutor.documents.figures import symbols
from tutor.documents.figures.axes import Plot
from tutor.documents.figures.boundaries import Boundaries, neighbourhoods
from tutor.documents.figures.canvas import Canvas
from tutor.documents.figures.geometry import Box
from tutor.documents.figures.legend import Entry, add_legend, stroke_entry
from tutor.documents.figures.numerals import coordinates, numeral
from tutor.documents.figures.placing import name_marks
from tutor.documents.figures.window import CROWD, window
from tutor.documents.figures.words import FigureWords
from tutor.steps.pictures import Dot, Point, Scatter

MOST_NAMED = 20
MOST_LISTED = 40
_CROWD_CELL = 5  # in a crowd, one symbol stands for all of its kind within this many pixels


def sketch(scatter: Scatter, words: FigureWords) -> Canvas:
    plot, equal = window(scatter)
    canvas, boundaries = _axes(scatter, plot, words), Boundaries(scatter, plot)
    boundaries.draw(canvas)
    spots, series = _spots(scatter, plot), _series(scatter)
    if scatter.query:
        at = plot.at(*scatter.query)
        symbols.star(canvas, *at, symbols.STAR_RADIUS + 4.5 * (at in spots))  # to show from behind a dot
    marks = _draw_spots(canvas, scatter, spots, series)
    if len(spots) > CROWD:
        canvas.bring_to_front("ring", "reach", "margin", "boundary", "star")
    shown = sum(map(len, spots.values()))
    names = [(mark, name) for mark, spot in marks if (name := _spot_name(scatter, spot, shown, words))]
    unnamed = name_marks(canvas, plot.box.grown(-1), names, boundaries.cross)
    add_legend(canvas, _legend(scatter, series, words))
    for note in _notes(scatter, words, equal=equal, shown=shown, unnamed=unnamed):
        canvas.note(note)
    return canvas


def _axes(scatter: Scatter, plot: Plot, words: FigureWords) -> Canvas:
    least_step = int(all(dot.at[0] % 1 == dot.at[1] % 1 == 0 for dot in scatter.dots))
    titles = [words.name(axis) for axis in scatter.axes]
    return plot.canvas(titles, plot.across.ticks(18, least_step), plot.up.ticks(18, least_step), apart=30)


def _spots(scatter: Scatter, plot: Plot) -> dict[Point, list[int]]:
    """The dots in view, gathered by where they fall."""
    spots: dict[Point, list[int]] = {}
    for index, dot in enumerate(scatter.dots):
        if plot.box.holds(*(at := plot.at(*dot.at))):
            spots.setdefault(at, []).append(index)
    return spots


def _series(scatter: Scatter) -> dict[str, int]:
    """Each class's symbol, by name so that a question and its solution agree. The last may be shared."""
    groups = sorted({dot.group for dot in scatter.dots})
    return {group: min(index, symbols.DISTINCT - 1) for index, group in enumerate(groups)}


def _draw_spots(
    canvas: Canvas, scatter: Scatter, spots: dict[Point, list[int]], series: dict[str, int]
) -> list[tuple[Box, list[int]]]:
    """Draw the dots at each spot, and return the room that each spot takes, the ringed ones first."""
    radius, ring_radius = (2.0, 4.5) if len(spots) > CROWD else (symbols.RADIUS, symbols.RING_RADIUS)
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
            symbols.dot(canvas, x + shift, y, kind, radius)
        reach = spread + (ring_radius if is_ringed else radius + 1)
        if is_ringed:
            symbols.ring(canvas, x, y, reach)
        marks.append((Box(x - reach, y - reach, x + reach, y + reach), spot))
    return sorted(marks, key=lambda mark: scatter.ringed.isdisjoint(mark[1]))


def _spot_name(scatter: Scatter, spot: list[int], shown: int, words: FigureWords) -> str:
    """In a crowd only the ringed points are named, and only if they are few."""
    if shown > MOST_NAMED and (len(scatter.ringed) > MOST_NAMED // 2 or scatter.ringed.isdisjoint(spot)):
        return ""
    names = [words.name(scatter.dots[index].name) for index in spot[:4]]
    if len(spot) > 1 and (len(spot) > 3 or not all(names)):
        return f"×{len(spot)}"
    return ", ".join(names)


def _legend(scatter: Scatter, series: dict[str, int], words: FigureWords) -> Iterator[Entry]:
    for group, index in list(series.items())[: symbols.DISTINCT]:
        is_shared = index == symbols.DISTINCT - 1 and len(series) > symbols.DISTINCT
        if group:
            name = words.say("other_classes") if is_shared else words.name(group)
            yield Entry(name, partial(symbols.dot, series=index), 10)
    if scatter.query:
        yield Entry(words.say("scatter.query"), symbols.star)
    if scatter.ringed:
        yield Entry(_ringed_title(scatter, words), partial(symbols.ring, radius=6.5))
    for index, (k, _) in enumerate(neighbourhoods(scatter)):
        yield stroke_entry(f"K = {k}", "reach", index)
    if scatter.hyperplane:
        yield stroke_entry(words.say("scatter.boundary"), "boundary")
        yield stroke_entry(words.say("scatter.margins"), "margin")


def _ringed_title(scatter: Scatter, words: FigureWords) -> str:
    is_knn = scatter.query and not scatter.hyperplane
    return words.say("scatter.neighbours" if is_knn else "scatter.support_vectors")


def _notes(scatter: Scatter, words: FigureWords, *, equal: bool, shown: int, unnamed: int) -> Iterator[str]:
    if not equal:
        yield words.say("scatter.unequal")
    if shown < len(scatter.dots):
        yield words.say("scatter.zoomed", shown=shown, total=len(scatter.dots))
    if unnamed:
        yield words.say("unlabelled", count=unnamed)


def describe(scatter: Scatter, words: FigureWords) -> Iterator[str]:
    yield words.say("scatter.title", x=words.name(scatter.axes[0]), y=words.name(scatter.axes[1]))
    yield from _describe_classes(scatter, words)
    if scatter.query:
        yield words.say("item", name=words.say("scatter.query"), value=coordinates(scatter.query))
    if scatter.ringed:
        ringed = [scatter.dots[index] for index in sorted(scatter.ringed)]
        yield words.say("item", name=_ringed_title(scatter, words), value=_dots_text(ringed, words))
    for k, radius in neighbourhoods(scatter):
        yield words.say("scatter.radius", k=k, radius=numeral(radius))
    if scatter.hyperplane:
        yield from _describe_lines(*scatter.hyperplane, words)


def _describe_lines(w1: float, w2: float, b: float, words: FigureWords) -> Iterator[str]:
    """By points that they pass through: w and b may be what is asked for."""
    for key, level in (("boundary", 0), ("margin", -1), ("margin", 1)) if w1 or w2 else ():
        ends = [(t, (level - b - w1 * t) / w2) if w2 else ((level - b) / w1, t) for t in (0, 1)]
        first, second = (coordinates((round(x, 12), round(y, 12)), 4) for x, y in ends)
        yield words.say(f"scatter.{key}_through", first=first, second=second)


def _describe_classes(scatter: Scatter, words: FigureWords) -> Iterator[str]:
    is_crowd = len(scatter.dots) > MOST_LISTED
    for group, count in sorted(Counter(dot.group for dot in scatter.dots).items())[:MOST_LISTED]:
        members = [] if is_crowd else [dot for dot in scatter.dots if dot.group == group]
        value = _dots_text(members, words) or words.say("scatter.count", count=count)
        yield words.say("item", name=words.name(group) or words.say("scatter.points"), value=value)


def _dots_text(dots: list[Dot], words: FigureWords) -> str:
    if len(dots) > MOST_LISTED:
        return words.say("scatter.count", count=len(dots))
    return words.listed(f"{words.name(dot.name)} {coordinates(dot.at)}".lstrip() for dot in dots)
