"""This module draws a small feed-forward network, with each weight written on its edge."""

import math
from collections.abc import Iterator
from itertools import accumulate, chain

from tutor.documents.figures.canvas import WIDEST, Canvas
from tutor.documents.figures.geometry import Box, Segment, around, between, ellipse, rounded_rectangle
from tutor.documents.figures.long_names import UNCUT, lines_for_each, short_names
from tutor.documents.figures.placing import FreeSpace
from tutor.documents.figures.text import FigureWords, TextBlock, small, typeset
from tutor.steps.pictures import Network, Point

_ALONG = [0.5, *(0.5 + side * step / 25 for step in range(1, 10) for side in (-1, 1))]
_ROUND = 32  # the diameter of a unit with a short name
_CLEAR = 20  # this far from every other edge, a weight plainly belongs to its own


def _unit_boxes(
    network: Network, names: dict[str, TextBlock], label_width: float, widest: int
) -> dict[str, Box]:
    widths = [max(_ROUND, *(names[unit].width + 10 for unit in layer)) for layer in network.layers]
    heights = [max(_ROUND, *(names[unit].height + 8 for unit in layer)) for layer in network.layers]
    most = max(map(len, network.layers))
    gap = min(label_width + 20 + 46 * most, (widest - sum(widths)) / max(1, len(widths) - 1))
    down = max(max(heights) + 10, min(76 if most < 3 else 90, 480 / most))
    lefts = accumulate((width + gap for width in widths), initial=0.0)
    return {
        unit: around(left + width / 2, (row - (len(layer) - 1) / 2) * down, width, height)
        for layer, left, width, height in zip(network.layers, lefts, widths, heights, strict=False)
        for row, unit in enumerate(layer)
    }


def _is_round(unit: Box) -> bool:
    return max(unit.right - unit.left, unit.bottom - unit.top) < _ROUND + 0.1


def _rim(unit: Box, towards: Point) -> Point:
    x, y = unit.centre
    if _is_round(unit):
        return between((x, y), towards, _ROUND / 2 / math.dist((x, y), towards))
    return unit.right if towards[0] > x else unit.left, y + max(-8, min(8, (towards[1] - y) / 16))


def _clearance(point: Point, others: list[Segment]) -> float:
    x, y = point
    distances = [
        abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / math.hypot(x2 - x1, y2 - y1)
        for (x1, y1), (x2, y2) in others
    ]
    return min(distances, default=_CLEAR)


def _label_place(room: FreeSpace, text: TextBlock, edge: Segment, edges: list[Segment]) -> Box | None:
    """Return the free place nearest the middle that is clear of other edges, or else the clearest."""
    middle = between(*edge, 0.5)[0]
    others = [other for other in edges if other is not edge and other[0][0] < middle < other[1][0]]
    best, clearest = None, -1.0
    for share in _ALONG:
        point = between(*edge, share)
        box = around(*point, text.width + 7, text.height + 1)
        if (clearance := _clearance(point, others)) > clearest and room.fits(box):
            best, clearest = box, clearance
        if clearest >= _CLEAR:
            break
    return best


def sketch(network: Network, words: FigureWords, widest: int = WIDEST) -> Canvas:
    canvas = Canvas()
    limit = min(110, 340 // len(network.layers))
    short = short_names(words, chain(*network.layers), limit, lines_for_each(max(map(len, network.layers))))
    names = {unit: typeset(name, limit, most_lines=UNCUT) for unit, name in short.items()}
    labels = [small(words.name(weight), 90, UNCUT) for weight in network.weights.values()]
    boxes = _unit_boxes(network, names, max((label.width for label in labels), default=0), widest)
    pairs = [(boxes[source], boxes[target]) for source, target in network.weights]
    edges = [(_rim(source, target.centre), _rim(target, source.centre)) for source, target in pairs]
    for start, end in edges:
        canvas.arrow(start, end)
    for unit, box in boxes.items():
        canvas.include(box)
        shape = ellipse(*box.centre, _ROUND / 2, _ROUND / 2) if _is_round(box) else rounded_rectangle(box)
        canvas.add("leaf", shape)
        canvas.write(names[unit], *box.centre)
    room = FreeSpace(canvas.bounds(), [box.grown(5) for box in boxes.values()])
    if unlabelled := _label_edges(canvas, room, labels, edges):
        canvas.note(words.say("unlabelled", count=unlabelled))
    return canvas


def _label_edges(canvas: Canvas, room: FreeSpace, labels: list[TextBlock], edges: list[Segment]) -> int:
    """Write each weight on its edge, and return how many found no room."""
    unlabelled = 0
    for text, edge in zip(labels, edges, strict=True):
        if text.width and (box := _label_place(room, text, edge, edges)):
            canvas.add("tag", rounded_rectangle(box))  # or its edge would pass for a minus sign
            canvas.write(text, *box.centre)
            room.take(box)
        elif text.width:
            unlabelled += 1
    return unlabelled


def describe(network: Network, words: FigureWords) -> Iterator[str]:
    yield words.say("network.title")
    for number, layer in enumerate(network.layers, 1):
        yield words.say("network.layer", number=number, units=words.listed(map(words.name, layer)))
    for (source, target), weight in network.weights.items():
        edge = f"{words.name(source)} → {words.name(target)}"
        yield words.say("item", name=edge, value=words.name(weight)) if weight else edge
