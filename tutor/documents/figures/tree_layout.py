"""Placing a tree's nodes: from the top down where that fits, and as an indented outline where not."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.documents.figures.canvas import WIDEST, Canvas
from tutor.documents.figures.geometry import Box, around, line, polyline, rectangle, rounded_rectangle
from tutor.documents.figures.text import Text, small, typeset

_GAP, _INDENT = 10, 22


@dataclass
class Node:
    name: str
    branch: str  # the label of the branch that leads here
    style: str  # "node", "leaf", or "cut" for a stand-in for what is left out
    on_path: bool = False
    children: list["Node"] = field(default_factory=list)


class _Row(NamedTuple):
    """The heights within one level."""

    rail: float  # where its branches part
    labels: float
    nodes: float
    bottom: float


def draw_tree(root: Node) -> Canvas:
    canvas = Canvas()
    for limit in (150, 96):
        layout = _TopDown(root, limit)
        if layout.width(root) <= WIDEST:
            layout.draw(canvas, root, 0, 1)
            return canvas
    _draw_outline(canvas, root, 0, 0)
    return canvas


def _draw_node(canvas: Canvas, node: Node, text: Text, x: float, y: float) -> Box:
    box = around(x, y, text.width + 14, text.height + 8)
    shape = rounded_rectangle(box) if node.style == "leaf" else rectangle(box)
    canvas.add(node.style, shape)
    if node.on_path:
        canvas.add("visited", shape)
    canvas.include(box)
    canvas.write(text, x, y, quiet=node.style == "cut")
    return box


def _levels(root: Node) -> Iterator[list[Node]]:
    level = [root]
    while level:
        yield level
        level = [child for node in level for child in node.children]


class _TopDown:
    """Each subtree has a column of its own, and each branch's label stands in its child's column."""

    def __init__(self, root: Node, limit: int) -> None:
        self._limit = limit
        self._widths: dict[int, float] = {}
        self._rows = [_Row(0, 0, 0, 0)]
        for level in _levels(root):
            labels = max(self._label(node).height for node in level)
            boxes = max(self._name(node).height for node in level) + 8
            rail = self._rows[-1].bottom + 10
            top = rail + labels + 19
            self._rows.append(_Row(rail, rail + 10 + labels / 2, top + boxes / 2, top + boxes))

    def _name(self, node: Node) -> Text:
        return typeset(node.name, self._limit, most_lines=4)

    def _label(self, node: Node) -> Text:
        return small(node.branch, self._limit, 4)

    def width(self, node: Node) -> float:
        if id(node) not in self._widths:
            own = max(self._name(node).width + 14, self._label(node).width, 44) + _GAP
            self._widths[id(node)] = max(own, sum(map(self.width, node.children)))
        return self._widths[id(node)]

    def draw(self, canvas: Canvas, node: Node, left: float, level: int) -> Box:
        edge = left + (self.width(node) - sum(map(self.width, node.children))) / 2
        below = []
        for child in node.children:
            below.append(self.draw(canvas, child, edge, level + 1))
            edge += self.width(child)
        box = _draw_node(
            canvas, node, self._name(node), self._centre(node, left, below), self._rows[level].nodes
        )
        for child, child_box in zip(node.children, below, strict=True):
            self._draw_branch(canvas, child, box, child_box, self._rows[level + 1])
        return box

    def _centre(self, node: Node, left: float, below: list[Box]) -> float:
        """Midway over the children, as far as the node's own column allows."""
        x = (below[0].centre[0] + below[-1].centre[0]) / 2 if below else left + self.width(node) / 2
        half = (max(self._name(node).width + 14, self._label(node).width) + _GAP) / 2
        return min(max(x, left + half), left + self.width(node) - half)

    def _draw_branch(self, canvas: Canvas, child: Node, above: Box, below: Box, row: _Row) -> None:
        parent_x, x, rail = above.centre[0], below.centre[0], row.rail
        style = "taken" if child.on_path else "edge"
        label = Box(x, rail, x, rail)
        if child.branch:
            label = canvas.write(self._label(child), x, row.labels)
        canvas.add(style, polyline([(parent_x, above.bottom), (parent_x, rail), (x, rail), (x, label.top)]))
        canvas.add(style, line(x, label.bottom + bool(child.branch), x, below.top))


def _draw_outline(canvas: Canvas, node: Node, left: float, top: float) -> tuple[Box, float]:
    """A row for the node, with its children indented below. Returns the row's box and the lowest edge."""
    room = int(WIDEST - left - 40) // 2
    name, label = typeset(node.name, room), small(node.branch, room)
    height = max(name.height + 8, label.height)
    x, y = left, top + height / 2
    if node.branch:
        x = canvas.write(label, left + 3, y, "start").right + 17
        canvas.add("taken" if node.on_path else "edge", line(x - 14, y, x, y))
    box = _draw_node(canvas, node, name, x + name.width / 2 + 7, y)
    return Box(left, top, box.right, top + height), _draw_outline_children(
        canvas, node, left, box, top + height
    )


def _draw_outline_children(canvas: Canvas, node: Node, left: float, box: Box, bottom: float) -> float:
    """The stem drops from the node and steps back to the indent, so that depth costs little width."""
    stem, turn = left + 10, bottom + 5
    route = [(box.left + 10, box.bottom), (box.left + 10, turn), (stem, turn)]
    bottom += 7 * bool(node.children and node.branch)
    for child in node.children:
        row, bottom = _draw_outline(canvas, child, left + _INDENT, bottom + 3)
        y = row.centre[1]
        canvas.add("taken" if child.on_path else "edge", polyline([*route, (stem, y), (row.left, y)]))
    return bottom
