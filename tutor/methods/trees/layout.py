"""This module lays a tree's working out as tables, and words its branches, nodes and leaves."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from tutor.language import Math
from tutor.methods.trees.examples import ClassCounts, Split
from tutor.steps.record import About, Grid, Mention, Operand, Phrase, Step
from tutor.steps.trees import Branch, Node

if TYPE_CHECKING:
    from tutor.methods.trees.steps import Measures, NodeWork

ROOT: About = {"D": Math("D"), "at": ""}
KNOWN_ROWS: About = {"D": Math(r"\tilde{D}")}
_CONDITIONS_SHOWN = 4
_MOST_CLASS_COLUMNS = 5
_MOST_RATIOS = 12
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


def count_splits(root: Node) -> int:
    return sum(1 for node in root.walk() if node.branches)


def leaf_outcome(node: Node, reason: str) -> Phrase:
    outcome = Phrase(f"trees.outcomes.{reason}", cls=node.majority[0])
    if len(node.majority) == 1:
        return outcome
    return Phrase("trees.outcomes.tied", outcome=outcome, tied=node.majority)


def with_counts(impurity: Step, classes: Sequence[str], counts: ClassCounts) -> Step:
    """Return the step with a sentence that gives the class counts in it, unless there are very many."""
    if len(counts) > _MOST_CLASS_COLUMNS:
        return impurity
    pairs = zip(classes, counts, strict=True)
    each = [Phrase("trees.count", cls=cls, count=count) for cls, count in pairs]
    return impurity.add_grounds(Phrase("trees.notes.counts", counts=each, n=sum(counts)))


def c45_reason(average: Operand, ratios: Mapping[str, Step]) -> Phrase:
    """Return what decides C4.5's choice, given the ratios of the attributes with enough gain."""
    if len(ratios) == 1:
        return Phrase("trees.notes.one-passes", average=average)
    each = [Phrase("working.score", name=name, score=ratios[name]) for name in [*ratios][:_MOST_RATIOS]]
    return Phrase("trees.notes.several-pass", average=average, ratios=each)


def cut_table(
    node: "NodeWork", attribute: str, splits: Sequence[Split], after: Mapping[str, Step], example: Split
) -> Grid:
    """Return a table with a row for each way to cut the attribute in two. `example` is worked in full."""
    impurity = _column(node, "branch")
    sides = ("inside", "outside") if example.threshold is None else ("below", "above")
    passing, failing = (Phrase(f"trees.columns.{side}") for side in sides)
    header: list[Mention] = [attribute, passing, impurity, failing, impurity, _column(node, "after")]
    rows: list[Sequence[Mention]] = []
    for split in splits:
        mean, (left, right) = after[split.name], map(_count_cells, split.counts)
        of_left, of_right = mean.inputs["branch"]
        rows.append([branch_name(split.branches[0]), left, of_left, right, of_right, mean])
    worked = after[example.name]
    for branch, counts in zip(worked.inputs["branch"], example.counts, strict=True):
        if isinstance(branch, Step):
            with_counts(branch, node.classes, counts)
    caption = (
        Phrase("trees.cut-counts", classes=node.classes) if len(node.classes) <= _MOST_CLASS_COLUMNS else ""
    )
    return Grid(header, rows, caption, first=[*_example(node, example, worked.inputs["branch"]), worked])


def branch_table(node: "NodeWork", splits: Mapping[str, tuple[Split, Sequence[Operand]]], focus: str) -> Grid:
    """Return a table of each attribute's branches and their impurities. One under `focus` is worked."""
    rows: list[Sequence[Mention]] = []
    for name, (split, impurities) in splits.items():
        for branch, counts, step in zip(split.branches, split.counts, impurities, strict=True):
            rows.append([name, branch_name(branch), *_count_cells(counts), step])
    names = [Phrase("trees.columns.attribute"), Phrase("trees.columns.value")]
    worked = splits.get(focus or next(iter(splits)))
    header = [*names, *_count_header(node.classes), _column(node, "branch")]
    caption = Phrase("trees.each-branch")
    return Grid(header, rows, caption, first=_example(node, *worked) if worked else [])


def show_measures(
    node: "NodeWork", splits: Mapping[str, list[Split]], measured: Mapping[str, "Measures"], focus: str
) -> Grid:
    """Show a table of branches, and show and return one of attributes. The `focus` is worked in full."""
    # An attribute with several splits has had its `cut_table` instead.
    uncut = [name for name, ways in splits.items() if len(ways) == 1]
    if branches := {name: (splits[name][0], measured[name]["after"].inputs["branch"]) for name in uncut}:
        node.work.show(branch_table(node, branches, focus))
    columns = [name for name in _MEASURES if any(name in steps for steps in measured.values())]
    rows = [[attribute, *[steps.get(name, "–") for name in columns]] for attribute, steps in measured.items()]
    header = [Phrase("trees.columns.attribute"), *[_column(node, name) for name in columns]]
    table = Grid(header, rows, Phrase("trees.each-attribute"), first=[*measured.get(focus, {}).values()])
    node.work.show(table)
    return table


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


def _example(node: "NodeWork", split: Split, impurities: Sequence[Operand]) -> list[Step]:
    """Return the branch to work in full. A pure one would teach nothing, and an even one little."""
    steps = {
        one: counts for one, counts in zip(impurities, split.counts, strict=True) if isinstance(one, Step)
    }
    best = sorted(steps, key=lambda step: (step.value == 0, len(set(step.inputs["c"])) == 1))[:1]
    return [step if step.grounds else with_counts(step, node.classes, steps[step]) for step in best]
