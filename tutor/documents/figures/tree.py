"""A decision tree, with the query's path. A huge one is cut to its top levels and that path."""

from collections import deque
from collections.abc import Iterator, Sequence

from tutor.documents.figures.canvas import Canvas
from tutor.documents.figures.legend import add_legend, stroke_entry
from tutor.documents.figures.tree_layout import Node, draw_tree
from tutor.documents.figures.words import FigureWords
from tutor.steps.pictures import Fork

NODE_BUDGETS = (45, 30, 24, 16, 8)  # tried in turn until the tree fits a page
TALLEST = 800
MOST_BRANCHES = 12
DEEPEST = 9


def _branch_text(sign: str, values: Sequence[str], words: FigureWords) -> str:
    names = [words.name(value) for value in values]
    return f"{sign} {names[0] if len(names) == 1 else words.listed(names)}".strip()


def _walk(root: Fork) -> Iterator[tuple[int, str, Sequence[str], Fork]]:
    """Each node in reading order, with its depth and branch. Trees can be too deep for recursion."""
    waiting: list[tuple[int, str, Sequence[str], Fork]] = [(0, "", (), root)]
    while waiting:
        depth, _, _, fork = found = waiting.pop()
        yield found
        waiting += [(depth + 1, *branch) for branch in reversed(fork.branches)]


def _node(fork: Fork, branch: str, words: FigureWords) -> Node:
    """A node whose branches are yet to be added, and may never be."""
    return Node(words.name(fork.name), branch, "cut" if fork.branches else "leaf", fork.on_path)


def _pruned(root: Fork, budget: int, words: FigureWords) -> tuple[Node, int]:
    """The nodes to draw and their number: the query's path first, then level by level."""
    top, shown = _node(root, "", words), 1
    waiting = deque([(top, root, 0)])
    while waiting:
        node, fork, depth = waiting.popleft()
        room = min(MOST_BRANCHES, budget - shown)
        kept = [branch for k, branch in enumerate(fork.branches) if k < room or branch[2].on_path]
        fits = fork.on_path or room >= min(MOST_BRANCHES, len(fork.branches))
        if not (kept and fits and depth < DEEPEST):
            node.name += " …" * bool(fork.branches)
            continue
        node.style, shown = "node", shown + len(kept)
        for sign, values, child in kept:
            node.children.append(_node(child, _branch_text(sign, values, words), words))
            (waiting.appendleft if child.on_path else waiting.append)((node.children[-1], child, depth + 1))
        if len(kept) < len(fork.branches):
            node.children.append(
                Node(words.say("tree.more", count=len(fork.branches) - len(kept)), "", "cut")
            )
    return top, shown


def sketch(root: Fork, words: FigureWords) -> Canvas:
    for budget in NODE_BUDGETS:
        top, shown = _pruned(root, budget, words)
        canvas = draw_tree(top)
        if canvas.bounds().bottom <= TALLEST:
            break
    if root.on_path and root.branches:
        add_legend(canvas, [stroke_entry(words.say("tree.path"), "taken")])
    if shown < (total := sum(1 for _ in _walk(root))):
        canvas.note(words.say("tree.cut", shown=shown, total=total))
    return canvas


def describe(root: Fork, words: FigureWords) -> Iterator[str]:
    yield words.say("tree.title_with_path" if root.on_path else "tree.title")
    tested: list[str] = []  # the attribute at each depth above the node
    for depth, sign, values, fork in _walk(root):
        tested[depth:] = [name := words.name(fork.name)]
        outcome = f" → {name}" * (not fork.branches) + " *" * fork.on_path
        if depth:
            yield f"{'  ' * (depth - 1)}{tested[-2]} {_branch_text(sign or '=', values, words)}{outcome}"
        elif not fork.branches:
            yield outcome.lstrip()
