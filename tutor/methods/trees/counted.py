"""Problems on one split, whose data is a table of counts.

A table has a row of class counts for each of an attribute's `levels`. With two rows for three levels, the
middle level is the one left out.
"""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from tutor.methods.trees import rules
from tutor.methods.trees.cuts import subset_splits
from tutor.methods.trees.measuring import ROOT, Counts, NodeWork, Split, impurity_step
from tutor.steps.record import Grid, Mention, Phrase
from tutor.steps.rule import NOT_NEGATIVE, PROBABILITY, Decision, Rule
from tutor.steps.trees import Branch
from tutor.steps.work import Work

Levels: TypeAlias = Mapping[str, Sequence[str]]  # each attribute's values
Table: TypeAlias = Sequence[Sequence[int]]

MOST_ENTROPY = Rule(
    "trees.most-entropy",
    formula="log2(k)",
    symbol=r"\mathrm{Ent}_{\max}",
    bounds=NOT_NEGATIVE,
    routes=("-k * (1 / k) * log2(1 / k)",),
)
PURER = Decision("trees.purer", best="smallest", mistakes=("entropy-as-purity",))
ID_GAIN = Rule(
    "trees.id-gain",
    formula="before - 0",
    symbol=r"\mathrm{Gain}(D, <attribute>)",
    symbols={"before": r"\mathrm{Ent}(D)"},
    bounds=NOT_NEGATIVE,
)
ID_IV = Rule(
    "trees.id-iv",
    formula="log2(n)",
    symbol=r"\mathrm{IV}(<attribute>)",
    bounds=NOT_NEGATIVE,
    routes=("-n * (1 / n * log2(1 / n))", "ln(n) / ln(2)", "lg(n) / lg(2)"),
    mistakes={"natural-log": "ln(n)", "common-log": "lg(n)", "classes-for-branch-sizes": "entropy"},
)
BRANCH_WEIGHT = Rule(
    "trees.branch-weight",
    formula="size / known",
    symbol="w",
    symbols={"size": r"|\tilde{D}^{<branch>}|", "known": r"|\tilde{D}|"},
    bounds=PROBABILITY,
    mistakes={"share-of-all-rows": "size / n", "equal-shares": "1 / branches"},
)


def _split(levels: Sequence[str], table: Table) -> Split:
    values = [*levels[: len(table) - 1], levels[-1]]
    return Split([Branch((value,)) for value in values], table)


def _totals(table: Table) -> Counts:
    return [sum(column) for column in zip(*table, strict=True)]


def _give(work: Work, classes: Sequence[str], splits: Mapping[str, Split], *more: Sequence[Mention]) -> None:
    rows: list[Sequence[Mention]] = [
        [attribute, branch.values[0], *counts]
        for attribute in sorted(splits)
        for branch, counts in zip(splits[attribute].branches, splits[attribute].counts, strict=True)
    ]
    work.given(
        Grid([Phrase("trees.columns.attribute"), Phrase("trees.columns.value"), *classes], [*rows, *more])
    )


def solve_gain_ratio(
    work: Work, attributes: Sequence[str], tables: Sequence[Table], levels: Levels, classes: Sequence[str]
) -> None:
    """The root split by ID3 and by C4.5, from a table of counts for each attribute.

    Steps: `entropy`; `after.A` (the conditional entropy), `gain.A`, `iv.A` and `ratio.A` for each attribute
    A; `average-gain`; the choices `id3`, `shortlist` and `c45`.
    """
    splits = {name: _split(levels[name], table) for name, table in zip(attributes, tables, strict=True)}
    _give(work, classes, splits)
    work.convention("trees.conventions.bits")
    work.convention("trees.conventions.c45")
    node = NodeWork(work, classes, _totals(tables[0]), "c4.5", focus=attributes[0])
    for attribute in sorted(splits):
        node.measure(attribute, [splits[attribute]])
    node.show_tables()
    node.choose("id3", "gain", sorted(splits))
    node.choose("c45", "c4.5", sorted(splits))


def solve_entropy(work: Work, nodes: Mapping[str, Sequence[int]], classes: Sequence[str]) -> None:
    """Compare nodes, each given by its count in every class.

    Steps: `entropy.N` for each node N; `most`, the largest entropy possible; the choice `purer`.
    """
    names = sorted(nodes)
    work.given(Grid([Phrase("trees.columns.set"), *classes], [[name, *nodes[name]] for name in names]))
    work.convention("trees.conventions.bits")
    entropies = {
        name: impurity_step(
            work,
            f"entropy.{name}",
            rules.ENTROPY,
            {"D": name, "at": Phrase("trees.of", name=name)},
            nodes[name],
        )
        for name in names
    }
    work.step("most", MOST_ENTROPY, k=len(classes))
    if len(nodes) > 1:
        purer = work.choose("purer", PURER, entropies)
        purer.slips = {"entropy-as-purity": [max(names, key=lambda name: entropies[name].defined)]}


def solve_subset(work: Work, attribute: str, table: Table, levels: Levels, classes: Sequence[str]) -> None:
    """The best two-way split of one attribute's values, by the Gini index.

    Steps, for the attribute A: `gini`; `cut-<n>.after.A`, the Gini index with the nth value on its own;
    the choice `cut.A`; `gain.A`, the fall in Gini.
    """
    whole = _split(levels[attribute], table)
    _give(work, classes, {attribute: whole})
    work.convention("trees.conventions.gini")
    by_value = {branch.values[0]: counts for branch, counts in zip(whole.branches, table, strict=True)}
    NodeWork(work, classes, _totals(table), "gini").measure(attribute, subset_splits(by_value))


def solve_id_column(work: Work, attribute: str, table: Table, levels: Levels, classes: Sequence[str]) -> None:
    """An attribute A against a column, named `id`, that has a different value in every row.

    Steps: `entropy`; `gain.id`, `iv.id`, `ratio.id`; `after.A`, `gain.A`, `iv.A`, `ratio.A`; the choices
    `id3` and `by-ratio`.
    """
    split = _split(levels[attribute], table)
    _give(work, classes, {attribute: split})
    work.convention("trees.conventions.bits")
    node = NodeWork(work, classes, _totals(table), "gain-ratio")
    about, entropy = {**ROOT, "attribute": "id"}, node.impurity
    gain = work.step("gain.id", ID_GAIN, about, before=entropy)
    iv = work.step("iv.id", ID_IV, about, n=node.size, entropy=entropy)
    ratio = work.step("ratio.id", rules.RATIO, about, gain=gain, iv=iv, entropy=entropy)
    node.impurity = gain  # the student's Ent(D) is seen only in this answer, so it follows through from here
    node.measure(attribute, [split])
    node.show_tables()
    node.measures = {"id": {"gain": gain, "ratio": ratio}, **node.measures}
    node.choose("id3", "gain", ["id", attribute])
    node.choose("by-ratio", "gain-ratio", ["id", attribute])


def solve_missing(
    work: Work, attribute: str, table: Table, missing: Sequence[int], levels: Levels, classes: Sequence[str]
) -> None:
    """C4.5's gain for an attribute A whose value is `missing` in so many rows of each class.

    Steps: `known-share.A`; `known.A`, `after.A` and `known-gain.A` on the known rows; `gain.A`; `weight`,
    with which an incomplete row goes down the first branch.
    """
    split = _split(levels[attribute], table)
    _give(work, classes, {attribute: split}, [attribute, Phrase("trees.missing"), *missing])
    work.convention("trees.conventions.bits")
    node = NodeWork(work, classes, _totals([*table, missing]), "gain")
    node.measure(attribute, [split])
    about = {"attribute": attribute, "branch": split.branches[0].values[0]}
    sizes = [sum(counts) for counts in table]
    work.step(
        "weight", BRANCH_WEIGHT, about, size=sizes[0], known=sum(sizes), n=node.size, branches=len(sizes)
    )
