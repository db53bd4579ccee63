"""This module solves the bank's problems on decision trees: ID3, C4.5 and CART.

A table of counts has a row of class counts for each of an attribute's `levels`. With two rows for three
levels, the middle level is the one left out.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Literal, TypeAlias, cast

from tutor.errors import InputError
from tutor.language import Math, say
from tutor.maths.exact import Exact, Rational
from tutor.methods.common.points import Names
from tutor.methods.trees import rules
from tutor.methods.trees.cuts import subset_splits, threshold_splits
from tutor.methods.trees.examples import Examples, Split, WeightedRows, categorical, class_totals, numeric
from tutor.methods.trees.following import picture
from tutor.methods.trees.given_tree import solve_following as solve_following
from tutor.methods.trees.growing import Grower
from tutor.methods.trees.layout import ROOT, count_splits, show_measures, with_counts
from tutor.methods.trees.pruning import solve_pruning as solve_pruning
from tutor.methods.trees.steps import CONVENTIONS, Criterion, NodeWork, impurity_of
from tutor.steps.record import About, Chapter, Choice, Grid, Mention, Operand, Phrase, Step, value_of
from tutor.steps.trees import Branch, Node, id_prefix
from tutor.steps.work import Work, largest, smallest

Levels: TypeAlias = Mapping[str, Names]  # each attribute's values
Table: TypeAlias = Sequence[Sequence[int]]


def solve_gain_ratio(
    work: Work, attributes: Names, tables: Sequence[Table], levels: Levels, classes: Names
) -> None:
    """Choose the root's split by ID3 and by C4.5, from a table of counts for each attribute.

    Steps: `entropy`; `after.A` (the conditional entropy), `gain.A`, `iv.A` and `ratio.A` for each attribute
    A; `average-gain`; the choices `id3`, `shortlist` and `c45`.
    """
    if any(class_totals(table) != class_totals(tables[0]) for table in tables):
        raise InputError(say("trees.errors.uneven-tables"))
    splits = {name: _split(levels[name], table) for name, table in zip(attributes, tables, strict=True)}
    _give_counts(work, classes, splits)
    work.convention("trees.conventions.bits")
    work.convention("trees.conventions.c45")
    node = NodeWork(work, classes, class_totals(tables[0]), "c4.5")
    entropy = node.impurity()
    candidates = {name: [splits[name]] for name in sorted(splits)}
    measured = {name: node.measure(name, ways, entropy)[1] for name, ways in candidates.items()}
    table = show_measures(node, candidates, measured, focus=attributes[0])
    by_gain = node.choose("id3", "gain", measured)
    _compare_roots(work, by_gain, node.choose("c45", "c4.5", measured).add_grounds(table))


def _compare_roots(work: Work, by_gain: Choice, by_ratio: Choice) -> None:
    """Close by saying whether gain and gain ratio choose the same root, and why."""
    if by_gain.is_right(by_ratio.picked):
        key = "tied-root" if by_gain.tied and not by_ratio.tied else "same-root"
        work.conclude(f"trees.closing.{key}", root=by_ratio.pick, tied=by_gain.tied)
        return
    results, roots = work.solution.results, {"id3": by_gain.pick, "c45": by_ratio.pick}
    about = {f"{name}_{by}": results[f"{name}.{roots[by]}"] for name in ("gain", "iv") for by in roots}
    work.conclude("trees.closing.other-root", **roots, **about)


def solve_entropy(work: Work, nodes: Mapping[str, Sequence[int]], classes: Names) -> None:
    """Compare nodes, each given by its count in every class.

    Steps: `entropy.N` for each node N; `most`, the largest entropy possible; the choice `purer`.
    """
    names = sorted(nodes)
    work.given(Grid([Phrase("trees.columns.set"), *classes], [[name, *nodes[name]] for name in names]))
    work.convention("trees.conventions.bits")
    entropies = {}
    for name in names:
        about: About = {"D": name, "at": Phrase("trees.of", name=name)}
        entropies[name] = impurity_of(work, f"entropy.{name}", rules.ENTROPY, about, nodes[name])
        with_counts(entropies[name], classes, nodes[name])
    work.step("most", rules.MOST_ENTROPY, k=len(classes))
    if len(nodes) > 1:
        purer, mixed = work.choose("purer", rules.PURER, entropies), largest(entropies)
        purer.add_mistake("entropy-as-purity", [mixed])
        if not purer.tied:
            work.conclude("trees.closing.mixed", mixed=mixed, entropy=entropies[mixed], purer=purer.pick)


def solve_subset(
    work: Work, attribute: str, table: Table, levels: Levels, classes: Names, alone: int = 1
) -> None:
    """Find the best two-way split of one attribute's values, by the Gini index. Cut number `alone` is
    worked in full.

    Steps, for the attribute A: `gini`; `cut-<n>.after.A`, the Gini index with the nth value on its own;
    the choice `cut.A`; `gain.A`, the fall in Gini.
    """
    whole = _split(levels[attribute], table)
    _give_counts(work, classes, {attribute: whole})
    work.convention("trees.conventions.gini")
    by_value = {branch.values[0]: counts for branch, counts in zip(whole.branches, table, strict=True)}
    node = NodeWork(work, classes, class_totals(table), "gini", example_cut=alone)
    before = node.impurity()
    best, steps = node.measure(attribute, subset_splits(by_value), before)
    inside, outside = (branch.values for branch in best.branches)
    work.conclude("trees.closing.subset", inside=inside, outside=outside, before=before, after=steps["after"])


def solve_id_column(work: Work, attribute: str, table: Table, levels: Levels, classes: Names) -> None:
    """Compare an attribute A with a column, named `id`, that has a different value in every row.

    Steps: `entropy`; `gain.id`, `iv.id`, `ratio.id`; `after.A`, `gain.A`, `iv.A`, `ratio.A`; the choices
    `id3` and `by-ratio`.
    """
    split = _split(levels[attribute], table)
    _give_counts(work, classes, {attribute: split})
    work.convention("trees.conventions.bits")
    node = NodeWork(work, classes, class_totals(table), "gain-ratio", is_lone=True)
    about, entropy = {**ROOT, "attribute": "id"}, node.impurity()
    gain = work.step("gain.id", rules.ID_GAIN, about, before=entropy)
    iv = work.step("iv.id", rules.ID_IV, about, n=node.size).add_extras(entropy=entropy)
    ratio = work.step("ratio.id", rules.RATIO, about, gain=gain, iv=iv).add_extras(entropy=entropy)
    # Every branch of `id` is pure, so Gain(D, id) = Ent(D). No part asks for Ent(D) itself, so A's gain
    # starts from that equal answer, and a student's own value follows through.
    _, steps = node.measure(attribute, [split], before=gain)
    measured = {"id": {"gain": gain, "ratio": ratio}, attribute: steps}
    node.choose("id3", "gain", measured)
    outcome = "id-wins" if node.choose("by-ratio", "gain-ratio", measured).pick == "id" else "id-loses"
    work.conclude(f"trees.closing.{outcome}", id="id", attribute=attribute, gain=gain, ratio=ratio)


def solve_missing(
    work: Work, attribute: str, table: Table, missing: Sequence[int], levels: Levels, classes: Names
) -> None:
    """Find C4.5's gain for an attribute A whose value is `missing` in so many rows of each class.

    Steps: `known-share.A`; `known.A`, `after.A` and `known-gain.A` on the known rows; `gain.A`; `weight`,
    with which an incomplete row goes down the first branch.
    """
    split = _split(levels[attribute], table)
    _give_counts(work, classes, {attribute: split}, [attribute, Phrase("trees.missing"), *missing])
    work.convention("trees.conventions.bits")
    node = NodeWork(work, classes, class_totals([*table, missing]), "gain", is_lone=True)
    _, steps = node.measure(attribute, [split], node.impurity())
    about = {"attribute": attribute, "branch": split.branches[0].values[0]}
    weight = work.step("weight", rules.BRANCH_WEIGHT, about, size=split.sizes[0], known=sum(split.sizes))
    weight.add_extras(n=node.size, branches=len(table))
    weight.add_grounds(Phrase("trees.notes.known-branch", **about, **weight.inputs))
    shares = [Math(rf"\frac{{{size}}}{{{sum(split.sizes)}}}") for size in split.sizes]
    gains = {"known": steps["known-gain"], "gain": steps["gain"]}
    work.conclude("trees.closing.missing", attribute=attribute, shares=shares, **gains)


def _split(levels: Names, table: Table) -> Split:
    values = [*levels[: len(table) - 1], levels[-1]]
    return Split([Branch((value,)) for value in values], table)


def _give_counts(work: Work, classes: Names, splits: Mapping[str, Split], *more: Sequence[Mention]) -> None:
    rows: list[Sequence[Mention]] = []
    for name, split in sorted(splits.items()):
        rows += [[name, way.values[0], *own] for way, own in zip(split.branches, split.counts, strict=True)]
    header = [Phrase("trees.columns.attribute"), Phrase("trees.columns.value")]
    work.given(Grid([*header, *classes], [*rows, *more]))


def solve_whole(
    work: Work,
    attributes: Names,
    rows: Sequence[Mapping[str, int]],
    levels: Levels,
    classes: Names,
    criterion: Criterion = "gain",
    focus: int = 1,
    second: Literal["smallest", "largest"] = "smallest",
) -> None:
    """Grow a whole tree on categorical attributes. A row has its `label`, a place in `classes` counted from
    0; its other keys, in alphabetical order, give each attribute's place in its `levels`. Number `focus`
    of the `attributes`, counted from 1, is worked in full at the root.

    Steps: `tree`; at the root `entropy` or `gini`, `after.A`, `gain.A`, `iv.A`, `ratio.A` and the choices
    `shortlist` and `split`, as the criterion needs; `splits`, their number; by gain, `second-gain`, the
    smallest or largest gain, as `second` says, in the root's largest branch that is split; by gain ratio,
    `id3`, the root that ID3 takes.
    """
    keys = sorted(rows[0].keys() - {"label"})
    named = sorted(zip(attributes, keys, strict=True))
    columns = [categorical(name, [levels[name][row[at]] for row in rows], levels[name]) for name, at in named]
    examples = Examples(columns, categorical("target", [classes[row["label"]] for row in rows], classes))
    work.given(examples.table())
    for convention in (*CONVENTIONS[criterion], "candidates", "by-value", "stopping", "any-tie"):
        work.convention(f"trees.conventions.{convention}")
    tree = Grower(work, examples, criterion, focus=attributes[focus - 1], skips_forced_splits=True).grow()
    work.show(Chapter(Phrase("trees.chapters.tree"), essential=True), picture(tree))
    work.step("splits", rules.SPLITS, n=count_splits(tree.root))
    if criterion == "gain":
        _second_gain(work, tree.root, second)
    elif criterion != "gini" and tree.root.choice:
        gains = {name: work.solution.results[f"gain.{name}"] for name in tree.root_split.options}
        by_gain = work.choose("id3", rules.BY_GAIN, cast(dict[str, Step], gains), ROOT)
        _compare_roots(work, by_gain, tree.root.choice)


def _second_gain(work: Work, root: Node, which: str) -> None:
    places = {branch.text(): place for place, (branch, child) in enumerate(root.branches) if child.choice}
    if not places:
        return
    sizes = {value: sum(root.branches[place][1].counts) for value, place in places.items()}
    value = work.choose("largest-branch", rules.LARGEST_BRANCH, sizes, {"rows": max(sizes.values())}).pick
    choice, prefix = root.branches[places[value]][1].choice, id_prefix((places[value],))
    assert choice is not None
    gains = {name: cast(Step, work.solution.results[f"{prefix}gain.{name}"]) for name in choice.options}
    name = choice.pick if which == "largest" else smallest(gains)
    inputs = dict(gains[name].inputs)
    each = [Phrase("working.score", name=name, score=gain) for name, gain in gains.items()]
    key = "trees.notes.branch-gains" if len(gains) > 1 else "trees.notes.branch-attribute"
    grounds = [Phrase(key, branch=value, gains=each, attribute=name)]
    rule = rules.NEXT_GAIN if which == "largest" else rules.SECOND_GAIN
    if which == "largest" and inputs["after"].value == 0:
        # No way of weighing pure branches can go wrong, so screening need not reject them for that.
        rule, inputs["after"] = rules.PURE_GAIN, 0
        grounds.append(Phrase("trees.notes.all-pure", attribute=name))
    work.step("second-gain", rule, gains[name].about, **inputs).add_grounds(*grounds)


def solve_threshold(
    work: Work, values: Sequence[Rational], labels: Names, classes: Names, below: int = 0
) -> None:
    """Find the best threshold for a numeric attribute named `amount`. `labels` go with the values in rising
    order, and any that are left over are unused. Threshold number `below` is worked in full.

    Steps: `entropy`; `cut-<n>.after.amount`, the conditional entropy at the nth threshold; the choice
    `cut.amount`; `gain.amount`.
    """
    rising, labels = sorted(values), labels[: len(values)]
    # Equal values may be of different classes, so each takes the next label.
    ranks = [rising.index(value) + values[:row].count(value) for row, value in enumerate(values)]
    work.given(Grid(["amount", "target"], [[rising[rank], labels[rank]] for rank in ranks]))
    work.convention("trees.conventions.bits")
    work.convention("trees.conventions.thresholds")
    column, target = numeric("amount", rising), categorical("target", labels, classes)
    rows = WeightedRows(dict.fromkeys(range(len(values)), 1))
    splits = threshold_splits(rows, column, target)
    changes = _class_changes(rising, labels, splits)
    example = below if 0 < below <= len(splits) else splits.index(changes[0]) + 1
    tried = [split for split in splits if split in changes or split is splits[example - 1]]
    ruled_out = {split.name for split in splits if split not in tried}
    counts = rows.class_weights(target)
    node = NodeWork(work, target.values, counts, "gain", example_cut=example, ruled_out=ruled_out)
    entropy = node.impurity()
    work.note("trees.notes.sorted")
    work.show(Grid(["amount", "target"], list(zip(rising, labels, strict=True))))
    gaps = zip(splits, pairwise(dict.fromkeys(rising)), strict=True)
    midpoints = [
        Phrase("trees.midpoint", lower=lower, upper=upper, threshold=split.name)
        for split, (lower, upper) in gaps
        if split in changes
    ]
    why = Phrase("trees.notes.changes", thresholds=midpoints)
    work.show(why)
    if len(tried) > len(changes):
        work.note("trees.notes.also-asked", threshold=splits[example - 1].name)
    node.measure("amount", splits, entropy)
    for choice in work.solution.choices():
        ratios = {split.name: _ratio(entropy, choice.scores[split.name], split) for split in tried}
        choice.grounds = (why, *choice.grounds)
        choice.add_mistake("threshold-by-ratio", [largest(ratios)])
        choice.aliases = {split.name: [f"<={split.name}"] for split in splits}


def _class_changes(rising: Sequence[Rational], labels: Names, splits: Sequence[Split]) -> Sequence[Split]:
    """Return the cuts whose neighbouring values are not all of one class, or every cut if there are none."""
    classes: dict[Rational, set[str]] = {}
    for value, label in zip(rising, labels, strict=True):
        classes.setdefault(value, set()).add(label)
    neighbours = zip(splits, pairwise(classes.values()), strict=True)
    return [split for split, (lower, upper) in neighbours if len(lower | upper) > 1] or splits


def _ratio(before: Step, after: Operand, split: Split) -> Exact:
    gain = rules.GAIN.value(before=before.defined, after=value_of(after))
    return rules.RATIO.value(gain=gain, iv=rules.IV.value(c=split.sizes, n=sum(split.sizes)))
