"""Growing a tree, a level at a time: choose an attribute, divide the rows, and repeat in each branch."""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tutor.errors import InputError
from tutor.language import Math, say
from tutor.methods.trees import cuts
from tutor.methods.trees.examples import FINEST_UNIT, MISSING, Column, Examples, Share
from tutor.methods.trees.measuring import (
    ROOT,
    Criterion,
    NodeWork,
    Split,
    branch_name,
    condition,
    count_cells,
    count_header,
)
from tutor.steps.record import About, Chapter, Grid, Mention, Phrase, Step
from tutor.steps.trees import Branch, Node, Tree, id_prefix, split_id
from tutor.steps.work import Work

DEEPEST = 200
MOST_NODES = 2_000_000
MOST_ROWS_BY_HAND = 50
_CONDITIONS_SHOWN = 4


@dataclass(slots=True)
class Bud:
    """A node that is yet to be split."""

    node: Node
    share: Share
    path: tuple[int, ...]  # the position of each branch on the way to it
    conditions: tuple[Mention, ...]
    candidates: dict[str, list[Split]] = field(default_factory=dict)  # by attribute
    number: int = 0


@dataclass
class Grower:
    """A node's steps are those of `NodeWork`, and its choice of attribute is `split`. Below the root, their
    ids start with the node's path: `2.1.split`.
    """

    work: Work
    examples: Examples
    criterion: Criterion
    binary: bool = False
    depth: int = DEEPEST
    source: str = ""  # the file, for errors
    focus: str = ""  # the attribute that is worked in full at the root

    def __post_init__(self) -> None:
        self._columns = {column.name: column for column in self.examples.attributes}
        self._classes = self.examples.target.values
        self._waiting: deque[Bud] = deque()
        self._nodes = self._splits = 0
        self._root_impurity: Step | None = None
        self.is_by_hand = self.examples.size <= MOST_ROWS_BY_HAND
        self.was_cut_short = False

    def grow(self) -> Tree:
        root = self._bud(Share(dict.fromkeys(range(self.examples.size), 1)), (), ())
        outcome = self._settle(root, list(self._columns))
        if not self._waiting:
            NodeWork(self.work, self._classes, root.node.counts, self.criterion)
            self.work.note("trees.notes.lone-leaf", outcome=outcome)
        while self._waiting:
            self._split(self._waiting.popleft())
        by_value = {
            name: column.values for name, column in self._columns.items() if self._is_by_value(column)
        }
        self.work.solution.tree = Tree(root.node, by_value, self._classes)
        return self.work.solution.tree

    def _is_by_value(self, column: Column) -> bool:
        return not (self.binary or column.numbers)

    def _bud(self, share: Share, path: tuple[int, ...], conditions: tuple[Mention, ...]) -> Bud:
        weights = share.class_weights(self.examples.target)
        most = max(weights)
        majority = tuple([cls for cls, weight in zip(self._classes, weights, strict=True) if weight == most])
        if share.unit == FINEST_UNIT:
            self.work.convention("trees.conventions.rounded-weights")
        return Bud(Node(majority, share.in_rows(weights)), share, path, conditions)

    def _settle(self, bud: Bud, attributes: Sequence[str]) -> Mention:
        """Make it a leaf, or queue it to be split; and say which."""
        reason = self._reason_to_stop(bud)
        if reason is None:
            found = {name: self._candidates(bud.share, self._columns[name]) for name in attributes}
            bud.candidates = {name: splits for name, splits in found.items() if splits}
        if not bud.candidates:
            return _leaf_outcome(bud.node, reason or "alike")
        bud.number, self._splits = self._splits, self._splits + 1
        self._waiting.append(bud)
        return Phrase("trees.outcomes.node", number=bud.number)

    def _reason_to_stop(self, bud: Bud) -> str | None:
        size, most = sum(bud.node.counts), max(bud.node.counts)
        if size == most:
            return "pure"
        # Only shared-out rows weigh so little. In a large table, chasing each scrap would never end.
        if (size <= 1) if self.is_by_hand else (size - most < 1):
            return "light"
        if len(bud.path) >= min(self.depth, DEEPEST):
            self.was_cut_short |= len(bud.path) == DEEPEST
            return "depth"
        return None

    def _candidates(self, share: Share, column: Column) -> list[Split]:
        """The ways to split on it that are worth working out; none if it does not divide the rows."""
        target = self.examples.target
        estimate = cuts.GINI_ESTIMATE if self.criterion == "gini" else cuts.ENTROPY_ESTIMATE
        if column.numbers:
            rows = share.in_order(column, target)
            narrow = None if self.is_by_hand else estimate
            splits = cuts.threshold_splits(rows, column.numbers, len(self._classes), narrow)
        elif len(tally := share.tally(column, target)) < 2:
            return []
        elif self.binary and len(tally) > 2:
            is_few = self.is_by_hand and 2 ** (len(tally) - 1) <= cuts.MOST_CUTS
            splits = cuts.subset_splits(tally, None if is_few else estimate)
        else:
            splits = [Split([Branch((value,)) for value in tally], list(tally.values()))]
        if share.unit == 1:
            return splits
        return [split._replace(counts=list(map(share.in_rows, split.counts))) for split in splits]

    def _split(self, bud: Bud) -> None:
        node, place = bud.node, (id_prefix(bud.path), _about(bud), self._root_impurity)
        self.work.show(Chapter(_title(bud), length=1 if self.is_by_hand else 3))
        working = NodeWork(
            self.work, self._classes, node.counts, self.criterion, *place, is_brief=not self.is_by_hand
        )
        working.focus = "" if bud.path else self.focus
        self._root_impurity = self._root_impurity or working.impurity
        for attribute, splits in bud.candidates.items():
            working.measure(attribute, splits)
        working.show_tables()
        node.choice = working.choose(split_id(bud.path), self.criterion, list(bud.candidates))
        node.attribute = node.choice.pick
        self._branch_out(bud, self._columns[node.attribute], working.splits[node.attribute])

    def _branch_out(self, bud: Bud, column: Column, split: Split) -> None:
        node, is_by_value = bud.node, self._is_by_value(column)
        branches = [Branch((value,)) for value in column.values] if is_by_value else split.branches
        self._count_nodes(len(branches))
        shares = bud.share.divided(_ways(bud.share, column, split, is_by_value), len(branches))
        left = [name for name in bud.candidates if not (is_by_value and name == column.name)]
        rows: list[Sequence[Mention]] = []
        children = []
        for position, (branch, share) in enumerate(zip(branches, shares, strict=True)):
            conditions = (*bud.conditions[-_CONDITIONS_SHOWN:], condition(column.name, branch))
            child = self._bud(share, (*bud.path, position), conditions)
            if not share.weights:
                child.node.majority = node.majority
            outcome = self._settle(child, left) if share.weights else _leaf_outcome(child.node, "empty")
            rows.append([branch_name(branch), *count_cells(child.node.counts), outcome])
            children.append((branch, child.node))
        node.threshold, node.branches = split.threshold, children
        self.work.show(
            Grid([column.name, *count_header(self._classes), Phrase("trees.columns.outcome")], rows)
        )

    def _count_nodes(self, more: int) -> None:
        self._nodes += more
        if self._nodes > MOST_NODES:
            raise InputError(say("trees.errors.many-nodes", file=self.source, limit=f"{MOST_NODES:,}"))


def _ways(share: Share, column: Column, split: Split, is_by_value: bool) -> Iterator[int]:
    """The branch of each row."""
    codes = map(column.codes.__getitem__, share.weights)
    if is_by_value:
        return codes
    if split.threshold is not None:
        first_above = bisect_right(column.numbers, split.threshold)
        return (code if code == MISSING else int(code >= first_above) for code in codes)
    outside = [int(value not in split.branches[0].values) for value in column.values]
    return (code if code == MISSING else outside[code] for code in codes)


def _leaf_outcome(node: Node, reason: str) -> Phrase:
    outcome = Phrase(f"trees.outcomes.{reason}", cls=node.majority[0])
    if len(node.majority) == 1:
        return outcome
    return Phrase("trees.outcomes.tied", outcome=outcome, tied=node.majority)


def _title(bud: Bud) -> Phrase:
    if not bud.path:
        return Phrase("trees.chapters.root")
    path = ("…", *bud.conditions[1:]) if len(bud.path) > _CONDITIONS_SHOWN else bud.conditions
    return Phrase("trees.chapters.node", number=bud.number, path=path)


def _about(bud: Bud) -> About:
    if not bud.path:
        return ROOT
    place = Phrase("trees.at", number=bud.number, test=bud.conditions[-1])
    return {"D": Math(f"D_{{{bud.number}}}"), "at": place}
