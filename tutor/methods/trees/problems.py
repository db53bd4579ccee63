"""This module solves the bank's problems on decision trees: ID3, C4.5 and CART.

A table of counts has a row of class counts for each of an attribute's `levels`. With two rows for three
levels, the middle level is the one left out.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, cast

from tutor.maths.exact import Exact, Rational, divide
from tutor.methods.common.points import Names
from tutor.methods.trees import rules
from tutor.methods.trees.cuts import subset_splits, threshold_branches, threshold_splits
from tutor.methods.trees.examples import Examples, Split, WeightedRows, categorical, class_totals, numeric
from tutor.methods.trees.following import Case, Follower, Stop, picture, shown
from tutor.methods.trees.growing import Grower
from tutor.methods.trees.layout import ROOT, show_measures
from tutor.methods.trees.steps import CONVENTIONS, Criterion, NodeWork, impurity_of
from tutor.steps.record import About, Chapter, Grid, Mention, Operand, Phrase, Step, value_of
from tutor.steps.trees import Branch, Node, Tree
from tutor.steps.work import Work, largest

Levels: TypeAlias = Mapping[str, Names]  # each attribute's values
Table: TypeAlias = Sequence[Sequence[int]]


def solve_gain_ratio(
    work: Work, attributes: Names, tables: Sequence[Table], levels: Levels, classes: Names
) -> None:
    """Choose the root's split by ID3 and by C4.5, from a table of counts for each attribute.

    Steps: `entropy`; `after.A` (the conditional entropy), `gain.A`, `iv.A` and `ratio.A` for each attribute
    A; `average-gain`; the choices `id3`, `shortlist` and `c45`.
    """
    splits = {name: _split(levels[name], table) for name, table in zip(attributes, tables, strict=True)}
    _give_counts(work, classes, splits)
    work.convention("trees.conventions.bits")
    work.convention("trees.conventions.c45")
    node = NodeWork(work, classes, class_totals(tables[0]), "c4.5")
    entropy = node.impurity()
    candidates = {name: [splits[name]] for name in sorted(splits)}
    measured = {name: node.measure(name, ways, entropy)[1] for name, ways in candidates.items()}
    show_measures(node, candidates, measured, focus=attributes[0])
    node.choose("id3", "gain", measured)
    node.choose("c45", "c4.5", measured)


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
    work.step("most", rules.MOST_ENTROPY, k=len(classes))
    if len(nodes) > 1:
        work.choose("purer", rules.PURER, entropies).add_mistake("entropy-as-purity", [largest(entropies)])


def solve_subset(work: Work, attribute: str, table: Table, levels: Levels, classes: Names) -> None:
    """Find the best two-way split of one attribute's values, by the Gini index.

    Steps, for the attribute A: `gini`; `cut-<n>.after.A`, the Gini index with the nth value on its own;
    the choice `cut.A`; `gain.A`, the fall in Gini.
    """
    whole = _split(levels[attribute], table)
    _give_counts(work, classes, {attribute: whole})
    work.convention("trees.conventions.gini")
    by_value = {branch.values[0]: counts for branch, counts in zip(whole.branches, table, strict=True)}
    node = NodeWork(work, classes, class_totals(table), "gini")
    node.measure(attribute, subset_splits(by_value), node.impurity())


def solve_id_column(work: Work, attribute: str, table: Table, levels: Levels, classes: Names) -> None:
    """Compare an attribute A with a column, named `id`, that has a different value in every row.

    Steps: `entropy`; `gain.id`, `iv.id`, `ratio.id`; `after.A`, `gain.A`, `iv.A`, `ratio.A`; the choices
    `id3` and `by-ratio`.
    """
    split = _split(levels[attribute], table)
    _give_counts(work, classes, {attribute: split})
    work.convention("trees.conventions.bits")
    node = NodeWork(work, classes, class_totals(table), "gain-ratio")
    about, entropy = {**ROOT, "attribute": "id"}, node.impurity()
    gain = work.step("gain.id", rules.ID_GAIN, about, before=entropy)
    iv = work.step("iv.id", rules.ID_IV, about, n=node.size).add_extras(entropy=entropy)
    ratio = work.step("ratio.id", rules.RATIO, about, gain=gain, iv=iv).add_extras(entropy=entropy)
    # Every branch of `id` is pure, so Gain(D, id) = Ent(D). No part asks for Ent(D) itself, so A's gain
    # starts from that equal answer, and a student's own value follows through.
    _, steps = node.measure(attribute, [split], before=gain)
    show_measures(node, {attribute: [split]}, {attribute: steps})
    measured = {"id": {"gain": gain, "ratio": ratio}, attribute: steps}
    node.choose("id3", "gain", measured)
    node.choose("by-ratio", "gain-ratio", measured)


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
    node = NodeWork(work, classes, class_totals([*table, missing]), "gain")
    node.measure(attribute, [split], node.impurity())
    about = {"attribute": attribute, "branch": split.branches[0].values[0]}
    weight = work.step("weight", rules.BRANCH_WEIGHT, about, size=split.sizes[0], known=sum(split.sizes))
    weight.add_extras(n=node.size, branches=len(table))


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
) -> None:
    """Grow a whole tree on categorical attributes. A row has its `label`, a place in `classes` counted from
    0; its other keys, in alphabetical order, give each attribute's place in its `levels`.

    Steps: `tree`; at the root `entropy` or `gini`, `after.A`, `gain.A`, `iv.A`, `ratio.A` and the choices
    `shortlist` and `split`, as the criterion needs; `splits`, their number; by gain, `second-gain`, the
    smallest gain in the root's largest branch that is split; by gain ratio, `id3`, the root that ID3 takes.
    """
    keys = sorted(rows[0].keys() - {"label"})
    named = sorted(zip(attributes, keys, strict=True))
    columns = [categorical(name, [levels[name][row[at]] for row in rows], levels[name]) for name, at in named]
    examples = Examples(columns, categorical("target", [classes[row["label"]] for row in rows], classes))
    work.given(examples.table())
    for convention in (*CONVENTIONS[criterion], "candidates", "by-value", "stopping", "any-tie"):
        work.convention(f"trees.conventions.{convention}")
    tree = Grower(work, examples, criterion, focus=attributes[0]).grow()
    work.show(Chapter(Phrase("trees.chapters.tree"), essential=True), picture(tree))
    work.step("splits", rules.SPLITS, n=sum(1 for node in tree.root.walk() if node.branches))
    if criterion == "gain":
        _second_gain(work, tree.root)
    elif criterion != "gini" and tree.root.choice:
        gains = {name: work.solution.results[f"gain.{name}"] for name in tree.root_split.options}
        work.choose("id3", rules.BY_GAIN, cast(dict[str, Step], gains), ROOT)


def _second_gain(work: Work, root: Node) -> None:
    mixed = {branch.text(): child for branch, child in root.branches if child.choice}
    if mixed:
        sizes = {value: sum(child.counts) for value, child in mixed.items()}
        choice = mixed[work.choose("largest-branch", rules.LARGEST_BRANCH, sizes).pick].choice
        assert choice is not None
        gains = [score for score in choice.scores.values() if isinstance(score, Step)]
        gain = min(gains, key=lambda step: step.defined)
        work.step("second-gain", rules.SECOND_GAIN, gain.about, **gain.inputs)


def solve_threshold(work: Work, values: Sequence[Rational], labels: Names, classes: Names) -> None:
    """Find the best threshold for a numeric attribute named `amount`. `labels` go with the values in rising
    order, and any that are left over are unused.

    Steps: `entropy`; `cut-<n>.after.amount`, the conditional entropy at the nth threshold; the choice
    `cut.amount`; `gain.amount`.
    """
    rising, labels = sorted(values), labels[: len(values)]
    work.given(Grid(["amount", "target"], [[value, labels[rising.index(value)]] for value in values]))
    work.convention("trees.conventions.bits")
    work.convention("trees.conventions.thresholds")
    column, target = numeric("amount", rising), categorical("target", labels, classes)
    rows = WeightedRows(dict.fromkeys(range(len(values)), 1))
    work.note("trees.notes.sorted")
    work.show(Grid(["amount", "target"], list(zip(rising, labels, strict=True))))
    splits = threshold_splits(rows, column, target)
    node = NodeWork(work, target.values, rows.class_weights(target), "gain")
    entropy = node.impurity()
    node.measure("amount", splits, entropy)
    for choice in work.solution.choices():
        ratios = {split.name: _ratio(entropy, choice.scores[split.name], split) for split in splits}
        choice.add_mistake("threshold-by-ratio", [largest(ratios)])
        choice.aliases = {split.name: [f"<={split.name}"] for split in splits}


def _ratio(before: Step, after: Operand, split: Split) -> Exact:
    gain = rules.GAIN.value(before=before.defined, after=value_of(after))
    return rules.RATIO.value(gain=gain, iv=rules.IV.value(c=split.sizes, n=sum(split.sizes)))


def solve_following(
    work: Work, tree: Mapping[str, Any], threshold: Rational, cases: Sequence[Case], classes: Names
) -> None:
    """Classify cases P1, P2, … with a given tree, `{attribute: {branch: subtree or class}}`. A branch is
    values separated by spaces, or `<=` or `>` the `threshold`.

    Steps: the choice `prediction` and the count `tests` for P1; the set `others`, of the other cases that
    are put in the first class.
    """
    given = work.solution.tree = Tree(_read_tree(tree, threshold), {}, classes)
    named = {f"P{number}": case for number, case in enumerate(cases, 1)}
    tested = list(dict.fromkeys(node.attribute for node in given.root.walk() if node.branches))
    rows = [[name, *[shown(case[attribute]) for attribute in tested]] for name, case in named.items()]
    work.given(picture(given), Grid([Phrase("trees.columns.case"), *tested], rows))
    stops = {name: next(Follower(given).stops(case)) for name, case in named.items()}
    # Whoever sends a value equal to the threshold the wrong way follows a tree with a slightly lower one.
    lower = Follower(Tree(_read_tree(tree, divide(1000 * threshold - 1, 1000)), {}, classes))
    mistaken = {name: next(lower.stops(case)) for name, case in named.items()}
    work.show(picture(given, [stops["P1"]]))
    _first_case(work, classes, stops.pop("P1"), mistaken.pop("P1"))
    if stops:
        _other_cases(work, classes[0], stops, mistaken)


def _read_tree(written: Any, threshold: Any) -> Node:
    if isinstance(written, str):
        return Node((written,))
    ((attribute, below),) = written.items()
    if "<=" in below:
        ways = dict(zip(threshold_branches(threshold), (below["<="], below[">"]), strict=True))
    else:
        ways = {Branch(tuple(values.split())): child for values, child in below.items()}
    branches = [(branch, _read_tree(child, threshold)) for branch, child in ways.items()]
    return Node((), (), attribute, threshold if "<=" in below else None, branches)


def _first_case(work: Work, classes: Names, stop: Stop, mistaken: Stop) -> None:
    about: dict[str, Mention] = {"case": "P1", "path": stop.path}
    scores = {cls: int(cls in stop.node.majority) for cls in classes}
    choice = work.choose("prediction", rules.LEAF_CLASS, scores, about)
    choice.add_mistake("boundary-side", mistaken.node.majority)
    work.predict(choice)
    work.step("tests", rules.TESTS, about, n=len(stop.trail))


def _other_cases(work: Work, cls: str, stops: Mapping[str, Stop], mistaken: Mapping[str, Stop]) -> None:
    header = [Phrase(f"trees.columns.{column}") for column in ("case", "path", "class")]
    work.show(Grid(header, [[name, stop.path, stop.node.majority] for name, stop in stops.items()]))
    scores = {name: int(cls in stop.node.majority) for name, stop in stops.items()}
    choice = work.select("others", rules.CASES_IN_CLASS, scores, {"cls": cls, "cases": list(stops)}, bar=1)
    choice.add_mistake("boundary-side", [name for name in mistaken if cls in mistaken[name].node.majority])
