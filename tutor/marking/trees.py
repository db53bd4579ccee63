"""This module marks a typed tree node by node, against the tree that follows from the student's splits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain

from tutor.answers.tree_notation import TypedNode, read_tree
from tutor.marking.attempt import Attempt
from tutor.marking.choice_parts import judge_picks
from tutor.marking.question import Part
from tutor.marking.verdicts import Mark, NodeMark, Policy, Verdict
from tutor.steps.record import Solution
from tutor.steps.trees import Branch, Node, Tree, split_id

SPLIT_WEIGHT = 2  # against 1 for a leaf
# Half of the leaves under any split can be guessed, so they follow through only if most of them are right,
# or as part of a whole subtree that is.
LEAST_FOLLOWING = Fraction(2, 3)

Trail = tuple[tuple[str, Branch], ...]


def mark_tree(attempt: Attempt, part: Part, typed: str, policy: Policy) -> Mark:
    question = attempt.question
    key, roots = _tree_of(question.solution), attempt.keys(part.step)
    mark = Mark(part, typed, Verdict.UNREADABLE, key=roots[0])
    answer = read_tree(typed, key, question.spellings)
    if answer is None:
        return mark
    mark.verdict = Verdict.INCORRECT
    if answer.name in roots[0].options:
        judge_picks(attempt, mark, (answer.name,), roots)
    own = _tree_of(question.solve(attempt.tie_breaks | dict(_splits(answer, key, ()))))
    nodes = _judged(own.root, answer, ())
    _carry(attempt, nodes)
    if mark.verdict == Verdict.FOLLOW_THROUGH and any(found.verdict != Verdict.INCORRECT for found in nodes):
        nodes[0] = replace(nodes[0], verdict=Verdict.FOLLOW_THROUGH, fault="")
    else:
        mark.followed = None
    _total(mark, nodes, policy)
    return mark


def _tree_of(solution: Solution) -> Tree:
    assert solution.tree is not None
    return solution.tree


def _splits(answer: TypedNode, key: Tree, path: tuple[int, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield the student's choices, by id."""
    if answer.branches is not None:
        yield split_id(path), (answer.name,)
        for value, child in answer.branches.items():
            yield from _splits(child, key, (*path, key.attributes[answer.name].index(value)))


def _judged(node: Node, answer: TypedNode | None, trail: Trail) -> list[NodeMark]:
    """Return a mark for this node and for each beneath it, in reading order."""
    if answer is None:
        return _lost(node, "", "left-out", trail)
    if (answer.branches is None) != (node.choice is None):
        return _lost(node, answer.name, "needs-split" if node.choice else "needs-leaf", trail)
    if answer.branches is None or node.choice is None:
        is_right = answer.name in node.majority
        return (
            [NodeMark(trail, node, answer.name)]
            if is_right
            else _lost(node, answer.name, "wrong-class", trail)
        )
    if answer.name != node.attribute:  # it does not divide these rows, so nothing can follow from it
        return _lost(node, answer.name, "wrong-split", trail)
    subtrees = [
        _judged(child, answer.branches.get(branch.text()), (*trail, (node.attribute, branch)))
        for branch, child in node.branches
    ]
    if node.choice.is_right([answer.name]):
        return [NodeMark(trail, node, answer.name), *chain(*subtrees)]
    return [NodeMark(trail, node, answer.name, Verdict.INCORRECT, "wrong-split"), *_followed(subtrees)]


def _lost(node: Node, typed: str, fault: str, trail: Trail) -> list[NodeMark]:
    """Return the marks of the nodes that a fault costs. The fault is told once, at the top."""
    _, *beneath = node.walk()
    rest = [NodeMark(trail, below, "", Verdict.INCORRECT) for below in beneath]
    return [NodeMark(trail, node, typed, Verdict.INCORRECT, fault), *rest]


def _followed(subtrees: Sequence[Sequence[NodeMark]]) -> Iterator[NodeMark]:
    is_mostly_right = _share_right([*chain(*subtrees)]) > LEAST_FOLLOWING
    for subtree in subtrees:
        follows = is_mostly_right or (len(subtree) > 1 and _share_right(subtree) == 1)
        for found in subtree:
            earns = follows and found.verdict != Verdict.INCORRECT
            yield replace(found, verdict=Verdict.FOLLOW_THROUGH if earns else Verdict.INCORRECT)


def _share_right(nodes: Sequence[NodeMark]) -> Fraction:
    return Fraction(sum(found.verdict != Verdict.INCORRECT for found in nodes), len(nodes))


def _carry(attempt: Attempt, nodes: Sequence[NodeMark]) -> None:
    """Let later parts go on from the student's tree."""
    for found in nodes:
        if (choice := found.node.choice) and found.typed == choice.pick:
            attempt.picks[choice.id] = choice.picked
            if found.verdict == Verdict.CORRECT:
                attempt.tie_breaks[choice.id] = choice.picked
    attempt.anchored |= _share_right(nodes) > LEAST_FOLLOWING


def _total(mark: Mark, nodes: Sequence[NodeMark], policy: Policy) -> None:
    weights = [SPLIT_WEIGHT if found.node.branches else 1 for found in nodes]
    earned = sum(weight * policy.credit(found.verdict) for weight, found in zip(weights, nodes, strict=True))
    verdicts = {found.verdict for found in nodes}
    worst = (Verdict.INCORRECT, Verdict.FOLLOW_THROUGH, Verdict.CORRECT)
    mark.verdict = next(verdict for verdict in worst if verdict in verdicts)
    mark.mark = mark.part.marks * (earned / sum(weights))
    mark.nodes = tuple(nodes)
    mark.mistakes = tuple(dict.fromkeys(mistake for found in nodes for mistake in _mistakes_at(found)))


def _mistakes_at(found: NodeMark) -> list[str]:
    choice = found.node.choice
    if choice is None or found.fault != "wrong-split":
        return []
    return [mistake for mistake, picks in choice.slips.items() if list(picks) == [found.typed]]
