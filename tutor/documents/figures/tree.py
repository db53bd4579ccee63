"""This module draws a decision tree and the query's path. A huge tree is cut to its top and that path."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.documents.figures.axes import add_legend, stroke_entry
from tutor.documents.figures.canvas import TALLEST, WIDEST, Canvas
from tutor.documents.figures.geometry import Box, around, line, polyline, rectangle, rounded_rectangle
from tutor.documents.figures.long_names import UNCUT, short_names
from tutor.documents.figures.text import FigureWords, TextBlock, small, typeset
from tutor.steps.pictures import Fork

_GAP, _INDENT = 10, 22
NODE_BUDGETS = (45, 30, 24, 16, 8)  # tried in turn until the tree fits a page
MOST_BRANCHES = 12
DEEPEST = 9
_MOST_LINES = 4  # of a label in the top-down layout; a longer one needs the outline


@dataclass
class DrawnNode:
    name: str
    branch: str  # the label of the branch that leads here
    style: str  # "node", "leaf", or "cut" for a stand-in for what is left out
    on_path: bool = False
    children: list["DrawnNode"] = field(default_factory=list)


class _Row(NamedTuple):
    """This holds the y coordinates of the parts of one level of a tree."""

    rail: float  # where its branches part
    labels: float
    nodes: float
    bottom: float


def draw_tree(root: DrawnNode, widest: int = WIDEST) -> Canvas:
    canvas = Canvas()
    for limit in (150, 96):
        layout = _TopDown(root, limit)
        if layout.most_lines <= _MOST_LINES and layout.width(root) <= widest:
            layout.draw(canvas, root, 0, 1)
            return canvas
    _draw_outline(canvas, root, 0, 0, widest)
    return canvas


def _draw_node(canvas: Canvas, node: DrawnNode, text: TextBlock, x: float, y: float) -> Box:
    box = around(x, y, text.width + 14, text.height + 8)
    shape = rounded_rectangle(box) if node.style == "leaf" else rectangle(box)
    canvas.add(node.style, shape)
    if node.on_path:
        canvas.add("visited", shape)
    canvas.include(box)
    canvas.write(text, x, y, quiet=node.style == "cut")
    return box


class _TopDown:
    """In this layout each subtree has its own column, and a branch's label stands in its child's column."""

    def __init__(self, root: DrawnNode, limit: int) -> None:
        self._limit = limit
        self._widths: dict[int, float] = {}
        self._rows = [_Row(0, 0, 0, 0)]
        level, self.most_lines = [root], 0
        while level:
            texts = (text for node in level for text in (self._label(node), self._name(node)))
            self.most_lines = max(self.most_lines, *(len(text.lines) for text in texts))
            labels = max(self._label(node).height for node in level)
            boxes = max(self._name(node).height for node in level) + 8
            rail = self._rows[-1].bottom + 10
            top = rail + labels + 19
            self._rows.append(_Row(rail, rail + 10 + labels / 2, top + boxes / 2, top + boxes))
            level = [child for node in level for child in node.children]

    def _name(self, node: DrawnNode) -> TextBlock:
        return typeset(node.name, self._limit, most_lines=UNCUT)

    def _label(self, node: DrawnNode) -> TextBlock:
        return small(node.branch, self._limit, UNCUT)

    def width(self, node: DrawnNode) -> float:
        if id(node) not in self._widths:
            own = max(self._name(node).width + 14, self._label(node).width, 44) + _GAP
            self._widths[id(node)] = max(own, sum(map(self.width, node.children)))
        return self._widths[id(node)]

    def draw(self, canvas: Canvas, node: DrawnNode, left: float, level: int) -> Box:
        edge = left + (self.width(node) - sum(map(self.width, node.children))) / 2
        below = []
        for child in node.children:
            below.append(self.draw(canvas, child, edge, level + 1))
            edge += self.width(child)
        x = self._centre(node, left, below)
        box = _draw_node(canvas, node, self._name(node), x, self._rows[level].nodes)
        for child, child_box in zip(node.children, below, strict=True):
            self._draw_branch(canvas, child, box, child_box, self._rows[level + 1])
        return box

    def _centre(self, node: DrawnNode, left: float, below: list[Box]) -> float:
        """Return the x midway over the children, as far as the node's own column allows."""
        x = (below[0].centre[0] + below[-1].centre[0]) / 2 if below else left + self.width(node) / 2
        half = (max(self._name(node).width + 14, self._label(node).width) + _GAP) / 2
        return min(max(x, left + half), left + self.width(node) - half)

    def _draw_branch(self, canvas: Canvas, child: DrawnNode, above: Box, below: Box, row: _Row) -> None:
        parent_x, x, rail = above.centre[0], below.centre[0], row.rail
        style = "taken" if child.on_path else "edge"
        label = canvas.write(self._label(child), x, row.labels) if child.branch else Box(x, rail, x, rail)
        canvas.add(style, polyline([(parent_x, above.bottom), (parent_x, rail), (x, rail), (x, label.top)]))
        canvas.add(style, line(x, label.bottom + 1 if child.branch else label.bottom, x, below.top))


def _draw_outline(canvas: Canvas, node: DrawnNode, left: float, top: float, widest: int) -> tuple[Box, float]:
    """Draw the node with its children indented below. Return the box of its row, and the lowest edge."""
    room = int(widest - left - 40) // 2
    name, label = typeset(node.name, room, most_lines=UNCUT), small(node.branch, room, UNCUT)
    height = max(name.height + 8, label.height)
    x, y = left, top + height / 2
    if node.branch:
        x = canvas.write(label, left + 3, y, "start").right + 17
        canvas.add("taken" if node.on_path else "edge", line(x - 14, y, x, y))
    box = _draw_node(canvas, node, name, x + name.width / 2 + 7, y)
    bottom = top + height
    # The children's stem steps back to the indent, so that depth costs little width.
    stem, turn = left + 10, bottom + 5
    route = [(box.left + 10, box.bottom), (box.left + 10, turn), (stem, turn)]
    if node.children and node.branch:
        bottom += 7
    for child in node.children:
        row, bottom = _draw_outline(canvas, child, left + _INDENT, bottom + 3, widest)
        y = row.centre[1]
        canvas.add("taken" if child.on_path else "edge", polyline([*route, (stem, y), (row.left, y)]))
    return Box(left, top, box.right, top + height), bottom


def _branch_text(sign: str, values: Sequence[str], words: FigureWords) -> str:
    return f"{sign} {words.listed(map(words.name, values))}".strip()


def _walk(root: Fork) -> Iterator[tuple[int, str, Sequence[str], Fork]]:
    """Yield each node in reading order, with its depth and branch. Trees can be too deep for recursion."""
    waiting: list[tuple[int, str, Sequence[str], Fork]] = [(0, "", (), root)]
    while waiting:
        depth, _, _, fork = found = waiting.pop()
        yield found
        waiting += [(depth + 1, *branch) for branch in reversed(fork.branches)]


def _tagged(fork: Fork, words: FigureWords) -> str:
    return (
        words.say("item", name=fork.tag, value=words.name(fork.name)) if fork.tag else words.name(fork.name)
    )


def _node(fork: Fork, branch: str, words: FigureWords) -> DrawnNode:
    """Return a node whose branches are yet to be added, and may never be."""
    return DrawnNode(_tagged(fork, words), branch, "cut" if fork.branches else "leaf", fork.on_path)


def _pruned(root: Fork, budget: int, words: FigureWords) -> tuple[DrawnNode, int]:
    """Return the nodes to draw and their number: the query's path first, then level by level."""
    top, shown = _node(root, "", words), 1
    waiting = deque([(top, root, 0)])
    while waiting:
        node, fork, depth = waiting.popleft()
        room = min(MOST_BRANCHES, budget - shown)
        kept = [branch for k, branch in enumerate(fork.branches) if k < room or branch[2].on_path]
        fits = fork.on_path or room >= min(MOST_BRANCHES, len(fork.branches))
        if not (kept and fits and depth < DEEPEST):
            if fork.branches:
                node.name += " …"
            continue
        node.style, shown = "node", shown + len(kept)
        for sign, values, child in kept:
            node.children.append(_node(child, _branch_text(sign, values, words), words))
            (waiting.appendleft if child.on_path else waiting.append)((node.children[-1], child, depth + 1))
        if len(kept) < len(fork.branches):
            more = words.say("tree.more", count=len(fork.branches) - len(kept))
            node.children.append(DrawnNode(more, "", "cut"))
    return top, shown


def sketch(root: Fork, words: FigureWords, widest: int = WIDEST) -> Canvas:
    ids = (id for _, _, values, fork in _walk(root) for id in (fork.name, *values))
    words = words._replace(name_of=short_names(words, ids, 150, 6, 25).__getitem__)
    for budget in NODE_BUDGETS:
        top, shown = _pruned(root, budget, words)
        canvas = draw_tree(top)
        if canvas.bounds().bottom <= TALLEST:
            break
    if widest < WIDEST:  # the same nodes, however tall that makes it
        canvas = draw_tree(top, widest)
    if root.on_path and root.branches:
        add_legend(canvas, [stroke_entry(words.say("tree.path"), "taken")])
    if shown < (total := sum(1 for _ in _walk(root))):
        canvas.note(words.say("tree.cut", shown=shown, total=total))
    return canvas


def describe(root: Fork, words: FigureWords) -> Iterator[str]:
    yield words.say("tree.title_with_path" if root.on_path else "tree.title")
    tested: list[str] = []  # the attribute at each depth above the node
    for depth, sign, values, fork in _walk(root):
        tested[depth:] = [name := _tagged(fork, words)]
        outcome = ("" if fork.branches else f" → {name}") + (" *" if fork.on_path else "")
        if depth:
            yield f"{'  ' * (depth - 1)}{tested[-2]} {_branch_text(sign or '=', values, words)}{outcome}"
        elif not fork.branches:
            yield outcome.lstrip()
