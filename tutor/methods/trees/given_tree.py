"""This module solves the bank's problem in which a tree is given, and cases are classified with it."""

from collections.abc import Mapping, Sequence
from typing import Any

from tutor.maths.exact import Rational, divide
from tutor.methods.common.points import Names
from tutor.methods.trees import rules
from tutor.methods.trees.cuts import threshold_branches
from tutor.methods.trees.following import Case, Follower, Stop, picture, shown
from tutor.methods.trees.layout import branch_name, count_splits
from tutor.steps.record import Grid, Mention, Phrase
from tutor.steps.trees import Branch, Node, Tree
from tutor.steps.work import Work


def solve_following(
    work: Work, tree: Mapping[str, Any], threshold: Rational, cases: Sequence[Case], classes: Names
) -> None:
    """Classify cases P1, P2, … with a given tree, `{attribute: {branch: subtree or class}}`. A branch is
    values separated by spaces, or `<=` or `>` the `threshold`.

    Steps: the choice `prediction` and the count `tests` for P1; the set `others`, of the other cases that
    are put in the first class.
    """
    given = work.solution.tree = Tree(read_given_tree(tree, threshold), {}, classes)
    named = {f"P{number}": case for number, case in enumerate(cases, 1)}
    tested = list(dict.fromkeys(node.attribute for node in given.root.walk() if node.branches))
    rows = [[name, *[shown(case[attribute]) for attribute in tested]] for name, case in named.items()]
    work.given(picture(given), Grid([Phrase("trees.columns.case"), *tested], rows))
    stops = {name: next(Follower(given).stops(case)) for name, case in named.items()}
    # Whoever sends a value equal to the threshold the wrong way follows a tree with a slightly lower one.
    lower = Follower(Tree(read_given_tree(tree, divide(1000 * threshold - 1, 1000)), {}, classes))
    mistaken = {name: next(lower.stops(case)) for name, case in named.items()}
    first = stops.pop("P1")
    work.show(picture(given, [first]))
    _first_case(work, given, cases[0], first, mistaken.pop("P1"))
    if stops:
        _other_cases(work, classes[0], stops, mistaken)
    unused = [name for name in tested if all(node.attribute != name for node, _ in first.trail)]
    key = "trees.closing.unused" if unused else "trees.closing.all-used"
    work.conclude(key, case="P1", cls=first.node.majority[0], unused=unused)


def read_given_tree(written: Any, threshold: Any) -> Node:
    if isinstance(written, str):
        return Node((written,))
    ((attribute, below),) = written.items()
    if "<=" in below:
        ways = dict(zip(threshold_branches(threshold), (below["<="], below[">"]), strict=True))
    else:
        ways = {Branch(tuple(values.split())): child for values, child in below.items()}
    branches = [(branch, read_given_tree(child, threshold)) for branch, child in ways.items()]
    return Node((), (), attribute, threshold if "<=" in below else None, branches)


def _first_case(work: Work, tree: Tree, case: Case, stop: Stop, mistaken: Stop) -> None:
    header = [Phrase(f"trees.columns.{column}", case="P1") for column in ("test", "own-value", "taken")]
    rows = [[node.attribute, shown(case[node.attribute]), branch_name(way)] for node, way in stop.trail]
    tests, about = Grid(header, rows), {"case": "P1"}
    scores = {cls: int(cls in stop.node.majority) for cls in tree.classes}
    choice = work.choose("prediction", rules.LEAF_CLASS, scores, about).add_grounds(tests)
    choice.add_mistake("boundary-side", mistaken.node.majority)
    work.predict(choice)
    count = work.step("tests", rules.TESTS, about, n=len(stop.trail))
    count.add_extras(total=count_splits(tree.root))
    tested = [node.attribute for node, _ in stop.trail]
    count.add_grounds(tests, Phrase("trees.notes.tested", attributes=tested))


def _other_cases(work: Work, cls: str, stops: Mapping[str, Stop], mistaken: Mapping[str, Stop]) -> None:
    header = [Phrase(f"trees.columns.{column}") for column in ("case", "path", "class")]
    rows = [[name, _arrowed(stop.path), stop.node.majority] for name, stop in stops.items()]
    scores = {name: int(cls in stop.node.majority) for name, stop in stops.items()}
    choice = work.select("others", rules.CASES_IN_CLASS, scores, {"cls": cls, "cases": list(stops)}, bar=1)
    choice.add_grounds(Grid(header, rows))
    choice.add_mistake("boundary-side", [name for name in mistaken if cls in mistaken[name].node.majority])


def _arrowed(path: Sequence[Phrase]) -> Mention:
    """Return a path with arrows between its tests, since a test of a subset has commas of its own."""
    return Phrase("trees.then", first=path[0], rest=_arrowed(path[1:])) if len(path) > 1 else path
