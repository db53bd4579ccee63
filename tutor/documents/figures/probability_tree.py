"""This module draws each class with its prior, branching into the evidence seen or not seen."""

from collections.abc import Iterator
from itertools import islice

from tutor.documents.figures.canvas import Canvas
from tutor.documents.figures.geometry import around, polyline, rounded_rectangle
from tutor.documents.figures.long_names import UNCUT, lines_for_each, short_names
from tutor.documents.figures.text import FigureWords, proportion, small, typeset
from tutor.steps.pictures import Point, ProbabilityTree

MOST_CLASSES = 8
_FAN = 22  # the width of a branch's slanting part


def _outcomes(tree: ProbabilityTree, words: FigureWords) -> tuple[str, str]:
    return words.name(tree.evidence), words.say("probability_tree.unseen")


def _branch(canvas: Canvas, style: str, start: Point, end: Point, chance: float) -> None:
    """Draw a branch that slants and then runs level, so that its probability stands clear above it."""
    canvas.add(style, polyline([start, (start[0] + _FAN, end[1]), end]))
    canvas.write(small(proportion(chance)), (start[0] + _FAN + end[0]) / 2, end[1] - 9)


def _branch_length(chances: list[float]) -> float:
    return _FAN + 16 + max((small(proportion(chance)).width for chance in chances), default=0)


def sketch(tree: ProbabilityTree, words: FigureWords) -> Canvas:
    canvas = Canvas()
    priors = dict(islice(tree.priors.items(), MOST_CLASSES))
    short = short_names(words, priors, 130, lines_for_each(len(priors)) - 1)
    names = [typeset(short[name], 130, most_lines=UNCUT) for name in priors]
    seen, unseen = (typeset(outcome, 190) for outcome in _outcomes(tree, words))
    row = max(seen.height / 2 + 20, *(name.height / 2 + 8 for name in names))
    left = _branch_length(list(priors.values()))
    right = left + max(name.width for name in names) + 14
    likelihoods = [tree.likelihoods[group] for group in priors]
    end = right + _branch_length([*likelihoods, *(1 - chance for chance in likelihoods)])
    root = (0, (len(priors) - 1) * (row + 3))
    for place, (prior, likelihood, name) in enumerate(zip(priors.values(), likelihoods, names, strict=True)):
        y = place * (2 * row + 6)
        _branch(canvas, "edge", root, (left, y), prior)
        _branch(canvas, "taken", (right, y), (end, y - row / 2), likelihood)
        _branch(canvas, "edge", (right, y), (end, y + row / 2), 1 - likelihood)
        canvas.include(box := around((left + right) / 2, y, right - left, name.height + 8))
        canvas.add("node", rounded_rectangle(box))
        canvas.write(name, *box.centre)
        canvas.write(seen, end + 5, y - row / 2, "start")
        canvas.write(unseen, end + 5, y + row / 2, "start", quiet=True)
    canvas.include(canvas.spot(*root))
    if len(priors) < len(tree.priors):
        canvas.note(words.say("classes_cut", shown=len(priors), total=len(tree.priors)))
    return canvas


def describe(tree: ProbabilityTree, words: FigureWords) -> Iterator[str]:
    yield words.say("probability_tree.title")
    seen, unseen = _outcomes(tree, words)
    for group, prior in tree.priors.items():
        yield words.say("item", name=words.name(group), value=proportion(prior))
        yield "  " + words.say("item", name=seen, value=proportion(tree.likelihoods[group]))
        yield "  " + words.say("item", name=unseen, value=proportion(1 - tree.likelihoods[group]))
