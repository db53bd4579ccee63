"""This module lays a tree's working out as tables, and words its branches, nodes and leaves."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from tutor.language import Math
from tutor.methods.trees.examples import ClassCounts, Split
from tutor.steps.record import About, Grid, Mention, Phrase, Step
from tutor.steps.trees import Branch, Node

if TYPE_CHECKING:
    from tutor.methods.trees.steps import Measures, NodeWork

ROOT: About = {"D": Math("D"), "at": ""}
KNOWN_ROWS: About = {"D": Math(r"\tilde{D}")}
_CONDITIONS_SHOWN = 4
_MOST_CLASS_COLUMNS = 5
_MEASURES = ("known-share", "known", "after", "known-gain", "gain", "iv", "ratio")


def branch_name(branch: Branch) -> Mention:
    if branch.sign:
        return Phrase("trees.bound", sign=branch.sign, threshold=branch.values[0])
    return Phrase("trees.values", values=branch.values) if len(branch.values) > 1 else branch.values[0]


def condition(attribute: str, branch: Branch) -> Phrase:
    sign = branch.sign or ("∈" if len(branch.values) > 1 else "=")
    value = branch.values[0] if branch.sign else branch_name(branch)
    return Phrase("trees.condition", attribute=attribute, sign=sign, value=value)


def split_name(attribute: str, split: Split, criterion: str) -> Mention:
    if not split.name:
        return attribute
    test = condition(attribute, split.branches[0])
    if criterion == "gini":
        return test
    # Ent(D | x ≤ 5) would be read as the entropy of that one branch.
    if split.threshold is None:
        return Phrase("trees.whether", test=test)
    return Phrase("trees.cut-at", attribute=attribute, threshold=split.name)


def node_names(number: int, conditions: Sequence[Phrase]) -> tuple[Phrase, About]:
    """Return the title of a node's chapter, and what the wording of its steps calls it."""
    if not conditions:
        return Phrase("trees.chapters.root"), ROOT
    path: list[Mention] = [*conditions[-_CONDITIONS_SHOWN:]]
    if len(path) < len(conditions):
        path.insert(0, "…")
    at = Phrase("trees.at", number=number, test=conditions[-1])
    return Phrase("trees.chapters.node", number=number, path=path), {"D": Math(f"D_{{{number}}}"), "at": at}


def leaf_outcome(node: Node, reason: str) -> Phrase:
    outcome = Phrase(f"trees.outcomes.{reason}", cls=node.majority[0])
    if len(node.majority) == 1:
        return outcome
    return Phrase("trees.outcomes.tied", outcome=outcome, tied=node.majority)


def cut_table(node: "NodeWork", attribute: str, splits: Sequence[Split], after: Mapping[str, Step]) -> Grid:
    """Return a table with a row for each way to cut the attribute in two."""
    classes, impurity = _count_header(node.classes), _column(node, "branch")
    passing, failing = (Phrase(f"trees.columns.{side}", classes=classes) for side in ("passing", "failing"))
    header: list[Mention] = [attribute, passing, impurity, failing, impurity, _column(node, "after")]
    rows: list[Sequence[Mention]] = []
    for split in splits:
        mean, (left, right) = after[split.name], map(_count_cells, split.counts)
        of_left, of_right = mean.inputs["branch"]
        rows.append([branch_name(split.branches[0]), left, of_left, right, of_right, mean])
    return Grid(header, rows, first=_example(after[splits[0].name]))


def show_measures(
    node: "NodeWork", splits: Mapping[str, list[Split]], measured: Mapping[str, "Measures"], focus: str = ""
) -> None:
    """Show a table of branches and one of attributes. The `focus`, or else the first, is worked in full."""
    heading, value = Phrase("trees.columns.attribute"), Phrase("trees.columns.value")
    # An attribute with several splits has had its `cut_table` instead.
    uncut = {name: measured[name]["after"] for name, ways in splits.items() if len(ways) == 1}
    rows: list[Sequence[Mention]] = []
    for name, after in uncut.items():
        (split,) = splits[name]
        for branch, counts, step in zip(split.branches, split.counts, after.inputs["branch"], strict=True):
            rows.append([name, branch_name(branch), *_count_cells(counts), step])
    if uncut:
        header = [heading, value, *_count_header(node.classes), _column(node, "branch")]
        worked = focus or next(iter(uncut))
        node.work.show(Grid(header, rows, first=_example(uncut[worked]) if worked in uncut else []))
    columns = [name for name in _MEASURES if any(name in steps for steps in measured.values())]
    rows = [[attribute, *[steps.get(name, "–") for name in columns]] for attribute, steps in measured.items()]
    header = [heading, *[_column(node, name) for name in columns]]
    node.work.show(Grid(header, rows, first=[*measured.get(focus, {}).values()]))


def outcome_table(node: Node, classes: Sequence[str], outcomes: Sequence[Phrase]) -> Grid:
    """Return a table that says which branches of a node are leaves, and which are split again."""
    ways = zip(node.branches, outcomes, strict=True)
    rows = [[branch_name(branch), *_count_cells(child.counts), outcome] for (branch, child), outcome in ways]
    return Grid([node.attribute, *_count_header(classes), Phrase("trees.columns.outcome")], rows)


def _count_header(classes: Sequence[str]) -> Sequence[Mention]:
    return classes if len(classes) <= _MOST_CLASS_COLUMNS else [Phrase("trees.columns.rows")]


def _count_cells(counts: ClassCounts) -> ClassCounts:
    return counts if len(counts) <= _MOST_CLASS_COLUMNS else [sum(counts)]


def _column(node: "NodeWork", name: str) -> Phrase:
    return Phrase(f"trees.columns.{node.impurity_name}.{name}")


def _example(after: Step) -> list[Step]:
    """Return the branch to work in full. A pure one would teach nothing, and an even one little."""
    steps = [branch for branch in after.inputs["branch"] if isinstance(branch, Step)]
    return sorted(steps, key=lambda step: (step.value == 0, len(set(step.inputs["c"])) == 1))[:1]
