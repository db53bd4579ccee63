"""This module grows a tree level by level: it chooses an attribute, divides the rows, and repeats."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from tutor.errors import InputError
from tutor.language import say
from tutor.methods.trees import cuts, layout, rules
from tutor.methods.trees.examples import FINEST_UNIT, Examples, Split, WeightedRows, majority_of
from tutor.methods.trees.steps import Criterion, NodeWork
from tutor.steps.record import Chapter, Phrase, Step
from tutor.steps.trees import Branch, Node, Tree, id_prefix, split_id
from tutor.steps.work import Work

DEEPEST = 200
MOST_NODES = 2_000_000
MOST_ROWS_BY_HAND = 50


@dataclass(slots=True)
class OpenNode:
    """This is a node that may still be split, with the rows that reach it."""

    node: Node
    rows: WeightedRows
    path: tuple[int, ...]  # the position of each branch on the way to it
    conditions: Sequence[Phrase]  # the test of each of those branches
    splits: dict[str, list[Split]] = field(default_factory=dict)  # the candidates, by attribute
    number: int = 0


@dataclass
class Grower:
    """This grows one tree. A node's steps are those of `NodeWork`, and its choice of attribute is `split`.

    Below the root, their ids start with the node's path: `2.1.split`.
    """

    work: Work
    examples: Examples
    criterion: Criterion
    binary: bool = False
    depth: int = DEEPEST
    source: str = ""  # the file, for errors
    focus: str = ""  # the attribute that is worked in full at the root
    skips_forced_splits: bool = False  # where one attribute is left, its measures are not shown

    def __post_init__(self) -> None:
        self._columns = {column.name: column for column in self.examples.attributes}
        self._classes = self.examples.target.values
        # These have a branch for each value, and so are used only once on the way to a leaf.
        categories = {name: column.values for name, column in self._columns.items() if not column.numbers}
        self._by_value = {} if self.binary else categories
        self._waiting: deque[OpenNode] = deque()
        self._nodes = self._splits = 0
        self._root_impurity: Step | None = None
        self.is_by_hand = self.examples.size <= MOST_ROWS_BY_HAND
        self.was_cut_short = False

    def grow(self) -> Tree:
        root = self._new_node(WeightedRows(dict.fromkeys(range(self.examples.size), 1)), (), ())
        outcome = self._stop_or_wait(root, list(self._columns))
        if not self._waiting:
            NodeWork(self.work, self._classes, root.node.counts, self.criterion).impurity()
            self.work.note("trees.notes.lone-leaf", outcome=outcome)
        while self._waiting:
            parent = self._waiting.popleft()
            self._add_children(parent, self._choose_split(parent))
        self.work.solution.tree = Tree(root.node, self._by_value, self._classes)
        return self.work.solution.tree

    def _choose_split(self, at: OpenNode) -> Split:
        """Measure every attribute that is left, and take the best."""
        title, about = layout.node_names(at.number, at.conditions)
        is_brief, prefix = not self.is_by_hand, id_prefix(at.path)
        self.work.show(Chapter(title, length=3 if is_brief else 1))
        if at.path and self.is_by_hand:
            rows = [str(row + 1) for row in sorted(at.rows.weights)]
            self.work.note("trees.notes.node-rows", rows=rows, D=about["D"])
        working = NodeWork(self.work, self._classes, at.node.counts, self.criterion, prefix, about, is_brief)
        impurity = working.impurity()
        best, measured = {}, {}
        for attribute, splits in at.splits.items():
            best[attribute], measured[attribute] = working.measure(attribute, splits, impurity)
        self._add_root_extra(impurity, [steps["gain"] for steps in measured.values()])
        if self.skips_forced_splits and at.path and len(measured) == 1:
            only = dict.fromkeys(measured, 0)
            at.node.choice = self.work.choose(split_id(at.path), rules.ONLY_ATTRIBUTE, only, about)
        else:
            layout.show_measures(working, at.splits, measured, "" if at.path else self.focus)
            at.node.choice = working.choose(split_id(at.path), self.criterion, measured)
        at.node.attribute = at.node.choice.pick
        return best[at.node.attribute]

    def _add_children(self, parent: OpenNode, split: Split) -> None:
        """Send the rows down the branches. A branch that gets none takes its parent's class."""
        node, column = parent.node, self._columns[parent.node.attribute]
        is_by_value = column.name in self._by_value
        branches = [Branch((value,)) for value in column.values] if is_by_value else split.branches
        left = [name for name in parent.splits if not (is_by_value and name == column.name)]
        self._nodes += len(branches)
        if self._nodes > MOST_NODES:
            raise InputError(say("trees.errors.many-nodes", file=self.source, limit=f"{MOST_NODES:,}"))
        ways = cuts.branch_of_each(parent.rows, column, split, is_by_value)
        parts = parent.rows.divided(ways, len(branches))
        children, outcomes = [], []
        for position, (branch, rows) in enumerate(zip(branches, parts, strict=True)):
            conditions = (*parent.conditions, layout.condition(column.name, branch))
            child = self._new_node(rows, (*parent.path, position), conditions)
            children.append((branch, child.node))
            if rows.weights:
                outcomes.append(self._stop_or_wait(child, left))
            else:
                child.node.majority = node.majority
                outcomes.append(layout.leaf_outcome(child.node, "empty"))
        node.threshold, node.branches = split.threshold, children
        self.work.show(layout.outcome_table(node, self._classes, outcomes))

    def _stop_or_wait(self, at: OpenNode, attributes: Sequence[str]) -> Phrase:
        """Leave the node as a leaf, or put it in the queue to be split. Return a phrase that says which."""
        if reason := self._reason_to_stop(at):
            return layout.leaf_outcome(at.node, reason)
        target, by_gini = self.examples.target, self.criterion == "gini"
        for name in attributes:
            column = self._columns[name]
            if ways := cuts.candidate_splits(at.rows, column, target, self.binary, by_gini, self.is_by_hand):
                at.splits[name] = ways
        if not at.splits:
            return layout.leaf_outcome(at.node, "alike")
        at.number, self._splits = self._splits, self._splits + 1
        self._waiting.append(at)
        return Phrase("trees.outcomes.node", number=at.number)

    def _reason_to_stop(self, at: OpenNode) -> str | None:
        size, most = sum(at.node.counts), max(at.node.counts)
        if size == most:
            return "pure"
        # Only shared-out rows weigh so little. In a large table, splitting for each of them would never end.
        if (size <= 1) if self.is_by_hand else (size - most < 1):
            return "light"
        if len(at.path) >= min(self.depth, DEEPEST):
            self.was_cut_short |= len(at.path) == DEEPEST
            return "depth"
        return None

    def _new_node(self, rows: WeightedRows, path: tuple[int, ...], conditions: Sequence[Phrase]) -> OpenNode:
        weights = rows.class_weights(self.examples.target)
        if rows.unit == FINEST_UNIT:
            self.work.convention("trees.conventions.rounded-weights")
        return OpenNode(
            Node(majority_of(self._classes, weights), rows.in_rows(weights)), rows, path, conditions
        )

    def _add_root_extra(self, impurity: Step, gains: Sequence[Step]) -> None:
        """Give gains below the root the root's entropy, which some students subtract from by mistake."""
        if self._root_impurity is None:
            self._root_impurity = impurity
            return
        for gain in gains:
            if "root" in gain.rule.extras:
                gain.add_extras(root=self._root_impurity)
