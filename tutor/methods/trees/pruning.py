"""This module prunes a given tree against a validation set, before it is grown and after."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

from tutor.errors import InputError
from tutor.language import say
from tutor.methods.common.points import Names
from tutor.methods.trees import rules
from tutor.methods.trees.examples import class_totals, majority_of
from tutor.methods.trees.given_tree import read_given_tree
from tutor.steps.pictures import Fork
from tutor.steps.record import Chapter, Grid, Mention, Phrase
from tutor.steps.trees import Node
from tutor.steps.work import Work

TARGET = "target"  # the key of a validation case's class


class Trial(NamedTuple):
    """A trial counts the validation cases at a node that are right with the node as a leaf, and split."""

    node: Node
    as_leaf: int
    as_split: int
    stays_split: bool


@dataclass
class Pruner:
    root: Node
    cases: Mapping[str, Mapping[str, str]]

    def __post_init__(self) -> None:
        level, self.names = [self.root], dict[Node, str]()
        self.reaching = {self.root: list(self.cases)}
        while level := [node for node in level if node.branches]:
            for node in level:
                self.names[node] = f"N{len(self.names) + 1}"
                for branch, child in node.branches:
                    here = self.reaching[node]
                    self.reaching[child] = [
                        one for one in here if self.cases[one][node.attribute] in branch.values
                    ]
            level = [child for node in level for _, child in node.branches]

    def leaves(self, node: Node, split: Collection[Node]) -> Iterator[Node]:
        """Yield the leaves under a node, when only the nodes in `split` keep their branches."""
        if node not in split:
            yield node
            return
        for _, child in node.branches:
            yield from self.leaves(child, split)

    def right(self, node: Node, split: Collection[Node] = ()) -> list[str]:
        """Return the validation cases at a node that are classified rightly."""
        ends = ((case, leaf) for leaf in self.leaves(node, split) for case in self.reaching[leaf])
        return [case for case, leaf in ends if self.cases[case][TARGET] == leaf.majority[0]]

    def before(self, splits: Callable[[int, int], bool], looks_ahead: bool = False) -> list[Trial]:
        """Return the trials of pre-pruning. A node is tried only if its parent was split."""
        trials, waiting = [], [self.root]
        while waiting:
            node = waiting.pop(0)
            counts = len(self.right(node)), len(self.right(node, self.names if looks_ahead else [node]))
            trials.append(Trial(node, *counts, splits(*counts)))
            if trials[-1].stays_split:
                waiting += [child for _, child in node.branches if child.branches]
        return trials

    def after(self, stays: Callable[[int, int], bool]) -> list[Trial]:
        """Return the trials of post-pruning, each made on the subtree as it has been pruned so far."""
        trials, split = [], set(self.names)
        for node in reversed(self.names):
            counts = len(self.right(node)), len(self.right(node, split))
            trials.append(Trial(node, *counts, stays(*counts)))
            if not trials[-1].stays_split:
                split.remove(node)
        return trials

    def kept(self, trials: Sequence[Trial]) -> list[str]:
        """Return the nodes that still test an attribute. A pruned node takes those below it along."""
        split = {trial.node for trial in trials if trial.stays_split}
        gone = {below for node in self.names if node not in split for below in node.walk()}
        return [name for node, name in self.names.items() if node not in gone]

    def picture(self, node: Node, split: Collection[Node]) -> Fork:
        if node not in split:
            return Fork(node.majority[0], tag=self.names.get(node, ""))
        branches = [("", branch.values, self.picture(child, split)) for branch, child in node.branches]
        return Fork(node.attribute, branches, tag=self.names[node])


def solve_pruning(
    work: Work,
    tree: Mapping[str, Any],
    sizes: Sequence[int],
    validation: Sequence[Sequence[Mapping[str, str]]],
    classes: Names,
) -> None:
    """Prune a grown `tree`, written as for `trees.following`. Its leaves are pure, and have these `sizes` in
    reading order. `validation` holds groups of cases V1, V2, …, each with its class as `target`.

    Steps: accuracy; the sets pre and post, of the nodes N1, N2, … that stay split; their counts
    pre.splits and post.splits; pre.accuracy and post.accuracy.
    """
    root = read_given_tree(tree, 0)
    _count(root, iter(sizes), classes)
    cases = {f"V{number}": case for number, case in enumerate(chain(*validation), 1)}
    pruner = Pruner(root, cases)
    if sum(len(pruner.reaching[leaf]) for leaf in pruner.leaves(root, pruner.names)) != len(cases):
        raise InputError(say("trees.pruning.no-branch"))
    _pose(work, pruner, classes)
    _accuracy(work, pruner, "whole", pruner.names.values())
    mistaken = {
        "split-on-tie": pruner.before(lambda leaf, split: split >= leaf),
        "looked-ahead": pruner.before(lambda leaf, split: split > leaf, looks_ahead=True),
    }
    _prune(work, pruner, "pre", pruner.before(lambda leaf, split: split > leaf), mistaken)
    mistaken = {"pruned-on-tie": pruner.after(lambda leaf, split: split > leaf)}
    _prune(work, pruner, "post", pruner.after(lambda leaf, split: split >= leaf), mistaken)


def _count(node: Node, sizes: Iterator[int], classes: Names) -> None:
    """Give each node its training rows in each class, and each inner node its majority."""
    if not node.branches:
        size = next(sizes)
        node.counts = [size * (cls == node.majority[0]) for cls in classes]
        return
    for _, child in node.branches:
        _count(child, sizes, classes)
    node.counts = class_totals(child.counts for _, child in node.branches)
    node.majority = majority_of(classes, node.counts)


def _pose(work: Work, pruner: Pruner, classes: Names) -> None:
    counts: list[list[Mention]] = [[name, *node.counts] for node, name in pruner.names.items()]
    columns = [*dict.fromkeys(node.attribute for node in pruner.names), TARGET]
    cases = [[name, *map(case.__getitem__, columns)] for name, case in pruner.cases.items()]
    work.given(
        pruner.picture(pruner.root, pruner.names),
        Grid([_column("node"), *classes], counts, Phrase("trees.pruning.training")),
        Grid([Phrase("trees.columns.case"), *columns], cases, Phrase("trees.pruning.validation")),
    )
    work.convention("trees.conventions.pruned-leaf")
    if any(node.majority[1:] for node in pruner.names):
        key = "pruned-tie" if len(classes) == 2 else "pruned-tie-in-order"
        work.convention(f"trees.conventions.{key}", cls=classes[0], classes=classes)
    work.convention("trees.conventions.pre-pruning")
    work.convention("trees.conventions.post-pruning")


def _column(name: str) -> Phrase:
    return Phrase(f"trees.pruning.columns.{name}")


def _prune(
    work: Work, pruner: Pruner, when: str, trials: Sequence[Trial], mistaken: Mapping[str, Sequence[Trial]]
) -> None:
    work.show(Chapter(Phrase(f"trees.pruning.{when}.title")))
    kept = pruner.kept(trials)
    scores = {name: int(name in kept) for name in pruner.names.values()}
    choice = work.select(when, rules.PRUNINGS[when], scores, bar=1)
    for mistake, wrong in mistaken.items():
        choice.add_mistake(mistake, pruner.kept(wrong))
    rows: list[list[Mention]] = [
        [
            pruner.names[node],
            pruner.reaching[node] or "—",
            Phrase("trees.pruning.as-class", count=as_leaf, cls=node.majority[0]),
            as_split,
            Phrase(f"trees.pruning.{when}.{'split' if stays else 'leaf'}"),
        ]
        for node, as_leaf, as_split, stays in trials
    ]
    rows[[trial.node for trial in trials].index(pruner.root)][1] = Phrase("trees.pruning.all")
    choice.add_grounds(Grid(list(map(_column, ("node", "cases", "leaf", when, "decision"))), rows))
    work.step(f"{when}.splits", rules.SPLITS, n=len(choice.picked))
    _accuracy(work, pruner, when, choice.picked)


def _accuracy(work: Work, pruner: Pruner, when: str, names: Collection[str]) -> None:
    """Record the accuracy of the tree in which only these nodes are split."""
    split = [node for node, name in pruner.names.items() if name in names]
    right = pruner.right(pruner.root, split)
    given = {
        case: leaf.majority[0] for leaf in pruner.leaves(pruner.root, split) for case in pruner.reaching[leaf]
    }
    columns = [Phrase(f"solve.test.{column}") for column in ("predicted", "actual", "outcome")]
    header = [Phrase("trees.columns.case"), *columns]
    outcomes = {name: Phrase("solve.test.right" if name in right else "solve.test.wrong") for name in given}
    rows: list[list[Mention]] = [
        [name, given[name], case[TARGET], outcomes[name]] for name, case in pruner.cases.items()
    ]
    about = {"tree": Phrase(f"trees.pruning.{when}.tree")}
    id = "accuracy" if when == "whole" else f"{when}.accuracy"
    step = work.step(id, rules.VALIDATION_ACCURACY, about, right=len(right), n=len(pruner.cases))
    counted = Phrase(
        "trees.pruning.counted", cases=[name for name in pruner.cases if name in right], count=len(right)
    )
    shown = Grid(header, rows) if when == "whole" else pruner.picture(pruner.root, split)
    step.add_grounds(shown, *([counted] if right else []))
