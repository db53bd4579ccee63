"""Problems whose data is a list of rows: a whole tree, a threshold, and following a given tree."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from tutor.maths.exact import Rational, divide
from tutor.methods.trees import rules
from tutor.methods.trees.counted import Levels
from tutor.methods.trees.cuts import threshold_branches, threshold_splits
from tutor.methods.trees.examples import Examples, Share, categorical, numeric
from tutor.methods.trees.following import Case, Follower, Stop, picture
from tutor.methods.trees.growing import Grower
from tutor.methods.trees.measuring import ROOT, Criterion, NodeWork, Split
from tutor.steps.record import Chapter, Grid, Mention, Phrase, Step
from tutor.steps.rule import NOT_NEGATIVE, Decision, Rule
from tutor.steps.trees import Branch, Node, Tree
from tutor.steps.work import Work

SPLITS = Rule("trees.splits", formula="n", bounds=NOT_NEGATIVE, is_count=True)
TESTS = Rule("trees.tests", formula="n", bounds=NOT_NEGATIVE, is_count=True)
LARGEST_BRANCH = Decision("trees.largest-branch")
LEAF_CLASS = Decision("trees.leaf-class", mistakes=("boundary-side",))
CASES_IN_CLASS = Decision("trees.cases-in-class", mistakes=("boundary-side",))

CRITERION_CONVENTIONS = {
    "gain": ["bits"],
    "gain-ratio": ["bits", "ratio"],
    "c4.5": ["bits", "c45"],
    "gini": ["gini"],
}


def solve_whole(
    work: Work,
    attributes: Sequence[str],
    rows: Sequence[Mapping[str, int]],
    levels: Levels,
    classes: Sequence[str],
    criterion: Criterion = "gain",
) -> None:
    """A whole tree on categorical attributes. A row has its `label`, a place in `classes` counted from 0;
    its other keys, in alphabetical order, give each attribute's place in its `levels`.

    Steps: `tree`; at the root `entropy` or `gini`, `after.A`, `gain.A`, `iv.A`, `ratio.A` and the choices
    `shortlist` and `split`, as the criterion needs; `splits`, their number; by gain, `second-gain`, the
    smallest gain in the root's largest branch that is split; by gain ratio, `id3`, the root that ID3 takes.
    """
    keys = sorted(rows[0].keys() - {"label"})
    columns = [
        categorical(name, [levels[name][row[key]] for row in rows], levels[name])
        for name, key in sorted(zip(attributes, keys, strict=True))
    ]
    examples = Examples(columns, categorical("target", [classes[row["label"]] for row in rows], classes))
    work.given(examples.table())
    for convention in (*CRITERION_CONVENTIONS[criterion], "candidates", "by-value", "stopping", "any-tie"):
        work.convention(f"trees.conventions.{convention}")
    tree = Grower(work, examples, criterion, focus=attributes[0]).grow()
    work.show(Chapter(Phrase("trees.chapters.tree"), essential=True), picture(tree))
    work.step("splits", SPLITS, n=sum(bool(node.branches) for node in tree.root.walk()))
    if criterion == "gain":
        _second_gain(work, tree.root)
    elif criterion != "gini" and tree.root.choice:
        gains = {name: work.solution.results[f"gain.{name}"] for name in tree.root_split.options}
        work.choose("id3", rules.BY_GAIN, cast(dict[str, Step], gains), ROOT)


def _second_gain(work: Work, root: Node) -> None:
    mixed = {branch.text(): child for branch, child in root.branches if child.choice}
    if mixed:
        sizes = {value: sum(child.counts) for value, child in mixed.items()}
        choice = mixed[work.choose("largest-branch", LARGEST_BRANCH, sizes).pick].choice
        assert choice is not None
        gains = [score for score in choice.scores.values() if isinstance(score, Step)]
        gain = min(gains, key=lambda step: step.defined)
        work.step("second-gain", rules.SECOND_GAIN, gain.about, **gain.inputs)


def solve_threshold(
    work: Work, values: Sequence[Rational], labels: Sequence[str], classes: Sequence[str]
) -> None:
    """The best threshold for a numeric attribute named `amount`. `labels` go with the values in rising order,
    and any that are left over are unused.

    Steps: `entropy`; `cut-<n>.after.amount`, the conditional entropy at the nth threshold; the choice
    `cut.amount`; `gain.amount`.
    """
    rising, labels = sorted(values), labels[: len(values)]
    work.given(Grid(["amount", "target"], [[value, labels[rising.index(value)]] for value in values]))
    work.convention("trees.conventions.bits")
    work.convention("trees.conventions.thresholds")
    column, target = numeric("amount", rising), categorical("target", labels, classes)
    share = Share(dict.fromkeys(range(len(values)), 1))
    work.note("trees.notes.sorted")
    work.show(Grid(["amount", "target"], list(zip(rising, labels, strict=True))))
    splits = threshold_splits(share.in_order(column, target), column.numbers, len(target.values))
    node = NodeWork(work, target.values, share.class_weights(target), "gain")
    node.measure("amount", splits)
    for choice in work.solution.choices():
        ratios = {split.name: _ratio(node.impurity, choice.scores[split.name], split) for split in splits}
        choice.slips = {"threshold-by-ratio": [max(ratios, key=ratios.__getitem__)]}
        choice.aliases = {split.name: [f"<={split.name}"] for split in splits}


def _ratio(before: Step, after: Any, split: Split) -> float:
    sizes = [sum(counts) for counts in split.counts]
    return (float(before.defined) - float(after.defined)) / float(rules.IV.value(c=sizes, n=sum(sizes)))


def solve_following(
    work: Work, tree: Mapping[str, Any], threshold: Rational, cases: Sequence[Case], classes: Sequence[str]
) -> None:
    """Classify cases P1, P2, … with a given tree, `{attribute: {branch: subtree or class}}`. A branch is
    values separated by spaces, or `<=` or `>` the `threshold`.

    Steps: the choice `prediction` and the count `tests` for P1; the set `others`, of the other cases that
    are put in the first class.
    """
    given = work.solution.tree = Tree(_planted(tree, threshold), {}, classes)
    named = {f"P{number}": case for number, case in enumerate(cases, 1)}
    tested = list(dict.fromkeys(node.attribute for node in given.root.walk() if node.branches))
    rows = [[name, *[_shown(case[attribute]) for attribute in tested]] for name, case in named.items()]
    work.given(picture(given), Grid([Phrase("trees.columns.case"), *tested], rows))
    stops = _stops(given, named)
    # Whoever sends a value equal to the threshold the wrong way follows a tree with a slightly lower one.
    slipped = _stops(Tree(_planted(tree, divide(1000 * threshold - 1, 1000)), {}, classes), named)
    work.show(picture(given, [stops["P1"]]))
    _first_case(work, classes, stops.pop("P1"), slipped.pop("P1"))
    if stops:
        _other_cases(work, classes[0], stops, slipped)


def _shown(value: str | Rational | None) -> Mention:
    return "?" if value is None else value


def _planted(written: Any, threshold: Any) -> Node:
    if isinstance(written, str):
        return Node((written,))
    ((attribute, below),) = written.items()
    if "<=" in below:
        children = [_planted(below[sign], threshold) for sign in ("<=", ">")]
        return Node(
            (), (), attribute, threshold, list(zip(threshold_branches(threshold), children, strict=True))
        )
    branches = [
        (Branch(tuple(values.split())), _planted(child, threshold)) for values, child in below.items()
    ]
    return Node((), (), attribute, None, branches)


def _stops(tree: Tree, cases: Mapping[str, Case]) -> dict[str, Stop]:
    follower = Follower(tree)
    return {name: next(follower.stops(case)) for name, case in cases.items()}


def _first_case(work: Work, classes: Sequence[str], stop: Stop, slipped: Stop) -> None:
    about: dict[str, Mention] = {"case": "P1", "path": stop.path}
    choice = work.choose(
        "prediction", LEAF_CLASS, {cls: int(cls in stop.node.majority) for cls in classes}, about
    )
    choice.slips = {"boundary-side": slipped.node.majority}
    work.predict(choice)
    work.step("tests", TESTS, about, n=len(stop.trail))


def _other_cases(work: Work, cls: str, stops: Mapping[str, Stop], slipped: Mapping[str, Stop]) -> None:
    header = [Phrase(f"trees.columns.{column}") for column in ("case", "path", "class")]
    work.show(Grid(header, [[name, stop.path, stop.node.majority] for name, stop in stops.items()]))
    scores = {name: int(cls in stop.node.majority) for name, stop in stops.items()}
    choice = work.select("others", CASES_IN_CLASS, scores, {"cls": cls, "cases": list(stops)}, bar=1)
    choice.slips = {"boundary-side": [name for name, stop in slipped.items() if cls in stop.node.majority]}
