"""This module follows a case down a tree, and draws the tree with that case's path."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from tutor.maths.exact import Rational
from tutor.maths.fraction import Fraction
from tutor.methods.trees import rules
from tutor.methods.trees.examples import majority_of
from tutor.methods.trees.layout import condition
from tutor.steps.pictures import Fork
from tutor.steps.record import Grid, Mention, Phrase, Step
from tutor.steps.trees import Branch, Node, Tree
from tutor.steps.work import Work

Case: TypeAlias = Mapping[str, str | Rational | None]  # by attribute; None is a missing value


class Stop(NamedTuple):
    """A case stops at a leaf, or at a node that has no branch for its value."""

    node: Node
    weight: Rational
    trail: tuple[tuple[Node, Branch], ...]

    @property
    def path(self) -> list[Phrase]:
        return [condition(node.attribute, branch) for node, branch in self.trail]

    def shares(self) -> list[Rational]:
        """Return each class's share of the rows here. An empty leaf has its parent's shares."""
        counts = self.node.counts if any(self.node.counts) else self.trail[-1][0].counts
        size = sum(counts)
        return [Fraction(count, size) for count in counts]


@dataclass
class Follower:
    tree: Tree
    _by_value: dict[Node, dict[object, tuple[Branch, Node]]] = field(default_factory=dict)

    def stops(self, case: Case) -> Iterator[Stop]:
        """Yield where the case stops. A missing value sends it down several branches."""
        waiting = [Stop(self.tree.root, 1, ())]
        while waiting:
            node, weight, trail = stop = waiting.pop()
            onward = self._onward(node, case[node.attribute]) if node.branches else []
            for branch, child, part in reversed(onward):
                waiting.append(Stop(child, weight * part, (*trail, (node, branch))))
            if not onward:
                yield stop

    def _onward(self, node: Node, value: str | Rational | None) -> Sequence[tuple[Branch, Node, Rational]]:
        if value is None:
            sizes = [sum(child.counts) for _, child in node.branches]
            total, ways = sum(sizes), zip(node.branches, sizes, strict=True)
            return [(*way, Fraction(size, total)) for way, size in ways if size]
        if node.threshold is not None and not isinstance(value, str):
            below, above = node.branches
            return [(*(above if value > node.threshold else below), 1)]
        if node not in self._by_value:
            self._by_value[node] = {name: way for way in node.branches for name in way[0].values}
        way = self._by_value[node].get(value)
        return [(*way, 1)] if way else []

    def classes(self, stops: Sequence[Stop]) -> Sequence[str]:
        """Return the predicted class, or all that tie, without recording any steps."""
        if len(stops) == 1:
            return stops[0].node.majority
        by_class = zip(*[stop.shares() for stop in stops], strict=True)
        weights = [stop.weight for stop in stops]
        totals = [rules.CLASS_WEIGHT.value(w=weights, p=shares) for shares in by_class]
        return majority_of(self.tree.classes, totals)


def shown(value: str | Rational | None) -> Mention:
    return "?" if value is None else value


def picture(tree: Tree, stops: Sequence[Stop] = ()) -> Fork:
    passed = {node for stop in stops for node, _ in stop.trail} | {stop.node for stop in stops}
    return _fork(tree.root, passed)


def _fork(node: Node, passed: Collection[Node]) -> Fork:
    branches = [(branch.sign, branch.values, _fork(child, passed)) for branch, child in node.branches]
    return Fork(node.attribute if branches else node.majority[0], branches, node in passed)


def classify(work: Work, tree: Tree, case: Case, stops: Sequence[Stop]) -> None:
    """Explain the prediction. Missing values give the steps `query.<class>` and a choice, `prediction`."""
    for attribute in dict.fromkeys(stop.node.attribute for stop in stops if stop.node.branches):
        work.note("trees.notes.unseen", attribute=attribute, value=case[attribute] or "")
    if len(stops) > 1:
        work.predict(work.choose("prediction", rules.HEAVIEST_CLASS, _class_weights(work, tree, case, stops)))
        return
    (stop,) = stops
    cls, *others = stop.node.majority
    if stop.trail and not any(stop.node.counts):
        work.note("trees.notes.empty-leaf")
    if others:
        work.note("trees.notes.tied-leaf", tied=stop.node.majority)
    work.note("trees.notes.path" if stop.trail else "trees.notes.no-path", path=stop.path, cls=cls)
    work.solution.prediction = None if others else cls


def _class_weights(work: Work, tree: Tree, case: Case, stops: Sequence[Stop]) -> dict[str, Step]:
    tested = dict.fromkeys(node.attribute for stop in stops for node, _ in stop.trail)
    work.note("trees.notes.query-missing", attributes=[name for name in tested if case[name] is None])
    shares = [stop.shares() for stop in stops]
    rows = [(stop.path, stop.weight, *own) for stop, own in zip(stops, shares, strict=True)]
    work.show(Grid([Phrase("trees.columns.path"), Phrase("trees.columns.weight"), *tree.classes], rows))
    weights = [stop.weight for stop in stops]
    return {
        cls: work.step(f"query.{cls}", rules.CLASS_WEIGHT, {"cls": cls}, w=weights, p=column)
        for cls, column in zip(tree.classes, zip(*shares, strict=True), strict=True)
    }
