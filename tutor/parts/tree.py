"""This module holds the part that asks for a whole tree.

It is marked node by node, against the tree that follows from the student's own splits.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import TYPE_CHECKING, Any

from tutor.answers.tree_notation import TypedNode, read_tree, unread_name, write_tree
from tutor.documents.document import Block, Items, Paragraph, Prompt, TreeNames
from tutor.explain.hints import criterion, decided, idea, links, scores
from tutor.explain.words import Worded, Words
from tutor.explain.working import Explainer, grounds_of
from tutor.language import Math, Rich
from tutor.marking.attempt import Attempt, Question
from tutor.marking.policy import Policy
from tutor.marking.verdicts import Mark, Verdict
from tutor.maths.fraction import Fraction
from tutor.maths.rounding import short_text
from tutor.methods.trees.layout import condition, count_splits
from tutor.parts.choice import DecisionPart, judge_picks, mistakes_that_pick
from tutor.parts.paper import PlainBox
from tutor.parts.part import Key
from tutor.parts.site import SiteLimits, SitePicks
from tutor.steps.record import Choice, Phrase, Solution, Step
from tutor.steps.trees import Branch, Node, Tree, split_id
from tutor.steps.work import Picks

if TYPE_CHECKING:
    from tutor.bank.schema import PartSpec

SPLIT_WEIGHT = 2  # against 1 for a leaf
# Half of the leaves under any split can be guessed, so they follow through only if most of them are right,
# or as part of a whole subtree that is.
LEAST_FOLLOWING = Fraction(2, 3)
ROOT_MARKS = 2  # at most, on a course site: one attribute can be guessed, as a whole tree cannot

Trail = tuple[tuple[str, Branch], ...]


@dataclass(frozen=True, slots=True)
class NodeMark:
    """This is one node of the tree that follows from a student's own splits."""

    trail: Trail  # each attribute and branch on the way to it
    node: Node
    typed: str  # the attribute or class that they gave it, if they came so far
    verdict: Verdict = Verdict.CORRECT
    fault: str = ""  # a key under `trees.typed`; empty also where it is lost to a fault above it

    @property
    def weight(self) -> int:
        return SPLIT_WEIGHT if self.node.branches else 1


class TreePart(DecisionPart):
    """A tree part's step is the split at the root, and the `pieces` of its mark are `NodeMark`s."""

    kind = room = "tree"

    @classmethod
    def recognise(cls, spec: "PartSpec", ask: str, solution: Solution) -> tuple[str, ...] | None:
        tree = solution.tree
        return (tree.root_split.id,) if tree and ask == tree.id and tree.root.choice else None

    def wanted(self, solution: Solution) -> list[Step | Choice]:
        return [node.choice for node in _tree_of(solution).root.walk() if node.choice]

    def usual_question(self, words: Words) -> Rich:
        return words.say("trees.typed.ask")

    def how(self, words: Words) -> Rich:
        return words.say("trees.typed.how")

    def prompt(self, number: int, words: Words) -> Prompt:
        def names(id: str) -> list[str]:
            return list(dict.fromkeys([words.variant.name(id, words.language), *words.variant.spellings(id)]))

        tree = _tree_of(words.solution)
        attributes = [(names(id), list(map(names, values))) for id, values in tree.attributes.items()]
        named = TreeNames(attributes=attributes, classes=list(map(names, tree.classes)))
        return replace(super().prompt(number, words), tree=named)

    def answer_space(self, words: Words) -> PlainBox:
        return PlainBox(height=35)

    def read(self, typed: str, key: Choice, question: Question) -> TypedNode | None:
        return read_tree(typed, _tree_of(question.solution), question.spellings)

    def unread_piece(self, typed: str, key: Choice, question: Question) -> str | None:
        return unread_name(typed, _tree_of(question.solution), question.spellings)

    def read_back(self, typed: str, words: Words) -> Rich | None:
        return None if super().read_back(typed, words) is None else (typed,)

    def mark(self, attempt: Attempt, typed: str, policy: Policy) -> Mark:
        question = attempt.question
        key, roots = _tree_of(question.solution), attempt.keys(self.step)
        mark = Mark(self, typed, Verdict.UNREADABLE, key=roots[0])
        answer = self.read(typed, roots[0], question)
        if answer is None:
            return mark
        if answer.name in roots[0].options:
            judge_picks(attempt, mark, (answer.name,), roots)
        own = _tree_of(question.solve(attempt.tie_breaks | dict(_splits(answer, key, ()))))
        nodes = _mark_nodes(own.root, answer, ())
        _follow_tree(attempt, nodes)
        if mark.verdict == Verdict.FOLLOW_THROUGH and _share_right(nodes):
            nodes[0] = replace(nodes[0], verdict=Verdict.FOLLOW_THROUGH, fault="")
        else:
            mark.followed = None
        _set_total(mark, nodes, policy)
        return mark

    def key(self, words: Words) -> Key:
        root = _tree_of(words.solution).root
        return Key(write_tree(root, lambda id: words.variant.name(id, words.language)))

    def answer_text(self, words: Words, key: Any = None) -> Rich:
        root = _tree_of(words.solution).root
        written = (write_tree(root, words.name),)
        has_tie = any(node.choice.tied if node.choice else node.majority[1:] for node in root.walk())
        return words.say("trees.typed.or-tied", tree=Worded(written)) if has_tie else written

    def remarks(self, mark: Mark, words: Words) -> Iterator[Block]:
        return chain(_node_remarks(mark, words), super().remarks(mark, words))

    def early_remarks(self, mark: Mark, words: Words) -> Iterator[Block]:
        return chain(_node_remarks(mark, words), super().early_remarks(mark, words))

    def reason_lost(self, mark: Mark, words: Words) -> Rich:
        if faults := _faults(mark.pieces, words):
            return faults[0]  # the topmost, from which the others often follow
        return super().reason_lost(replace(mark, reading=None), words)

    def working(self, mark: Mark, words: Words) -> Iterator[Block]:
        """Yield what each node with a fault should have been, given the student's splits above it."""
        if not mark.pieces:
            yield from _decisions(words)
        for found in mark.pieces:
            if found.fault:
                why = Worded(_why(found, words))
                yield Paragraph(words.say("trees.typed.working", place=_place(found), why=why))
                if choice := found.node.choice:
                    yield from grounds_of(_at_best(choice), words, {step.id for step in links(choice)})

    def hint(self, rung: int, words: Words) -> Iterator[Block]:
        root = self.result(words.solution)
        if rung == 1:
            yield Paragraph(words.say("practice.hints.tree"))
        elif rung == 2:
            yield from (idea(root, words), *criterion(root, words))
        else:
            splits = count_splits(_tree_of(words.solution).root)
            yield from (scores(root, words), Paragraph(words.say("practice.hints.splits", count=splits)))

    def grounds(self, mark: Mark, words: Words) -> Iterator[Block]:
        return _decisions(words) if mark.pieces else iter(())

    def skill(self, variant: object) -> str:
        return "trees.whole-tree"

    def right_picks(self, mark: Mark) -> Picks:
        right = (found for found in mark.pieces if found.verdict == Verdict.CORRECT)
        return {found.node.choice.id: (found.typed,) for found in right if found.node.choice}

    def missed_result(self, mark: Mark, solution: Solution) -> Any:
        return next((found.node.choice for found in mark.pieces if found.fault), None)

    def for_site(self, words: Words, limits: SiteLimits) -> SitePicks:
        marks = min(self.marks, ROOT_MARKS)
        return SitePicks(self.letter, marks, words.say("lms.root"), (), self.site_options(words), "root")


def _tree_of(solution: Solution) -> Tree:
    assert solution.tree is not None
    return solution.tree


def _splits(answer: TypedNode, key: Tree, path: tuple[int, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield the student's choices, by id."""
    if answer.branches is not None:
        yield split_id(path), (answer.name,)
        for value, child in answer.branches.items():
            yield from _splits(child, key, (*path, key.attributes[answer.name].index(value)))


def _mark_nodes(node: Node, answer: TypedNode | None, trail: Trail) -> list[NodeMark]:
    """Return a mark for this node and for each below it, in reading order."""
    if answer is None:
        return _lost(node, "", "left-out", trail)
    if (answer.branches is None) != (node.choice is None):
        return _lost(node, answer.name, "needs-split" if node.choice else "needs-leaf", trail)
    if answer.branches is None or node.choice is None:
        if answer.name in node.majority:
            return [NodeMark(trail, node, answer.name)]
        return _lost(node, answer.name, "wrong-class", trail)
    if answer.name != node.attribute:  # it does not divide these rows, so nothing can follow from it
        return _lost(node, answer.name, "wrong-split", trail)
    subtrees = [
        _mark_nodes(child, answer.branches.get(branch.text()), (*trail, (node.attribute, branch)))
        for branch, child in node.branches
    ]
    if node.choice.is_right([answer.name]):
        return [NodeMark(trail, node, answer.name), *chain(*subtrees)]
    return [NodeMark(trail, node, answer.name, Verdict.INCORRECT, "wrong-split"), *_followed(subtrees)]


def _lost(node: Node, typed: str, fault: str, trail: Trail) -> list[NodeMark]:
    """Return the marks of the nodes that a fault costs. The fault is told once, at the top."""
    _, *descendants = node.walk()
    rest = [NodeMark(trail, below, "", Verdict.INCORRECT) for below in descendants]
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


def _follow_tree(attempt: Attempt, nodes: Sequence[NodeMark]) -> None:
    """Let later parts go on from the student's tree."""
    for found in nodes:
        if (choice := found.node.choice) and found.typed == choice.pick:
            attempt.picks[choice.id] = choice.picked
            if found.verdict == Verdict.CORRECT:
                attempt.tie_breaks[choice.id] = choice.picked
    attempt.anchored |= _share_right(nodes) > LEAST_FOLLOWING


def _set_total(mark: Mark, nodes: Sequence[NodeMark], policy: Policy) -> None:
    earned = sum(found.weight * policy.credit(found.verdict) for found in nodes)
    verdicts = {found.verdict for found in nodes}
    worst = (Verdict.INCORRECT, Verdict.FOLLOW_THROUGH, Verdict.CORRECT)
    mark.verdict = next(verdict for verdict in worst if verdict in verdicts)
    mark.mark = mark.part.marks * (earned / sum(found.weight for found in nodes))
    mark.pieces = tuple(nodes)
    mark.mistakes = tuple(dict.fromkeys(mistake for found in nodes for mistake in _mistakes_at(found)))


def _mistakes_at(found: NodeMark) -> list[str]:
    choice = found.node.choice
    if choice is None or found.fault != "wrong-split":
        return []
    return mistakes_that_pick(choice, (found.typed,))


def _node_remarks(mark: Mark, words: Words) -> Iterator[Block]:
    """Yield remarks on which nodes were wrong, without giving the answer."""
    nodes = mark.pieces
    if all(found.verdict == Verdict.CORRECT for found in nodes):
        return
    if faults := _faults(nodes, words):
        yield Items(tuple(("", fault) for fault in faults))
    if any(found.verdict == Verdict.FOLLOW_THROUGH for found in nodes):
        yield Paragraph(words.say("trees.typed.carried"))
    if any(found.verdict == Verdict.INCORRECT and found.typed and not found.fault for found in nodes):
        yield Paragraph(words.say("trees.typed.not-carried"))
    yield Paragraph(words.joined(_tally(nodes, words), _share(mark, words)))


def _faults(nodes: Sequence[NodeMark], words: Words) -> list[Rich]:
    faulty = (found for found in nodes if found.fault)
    return [words.say(f"trees.typed.{one.fault}", place=_place(one), typed=one.typed) for one in faulty]


def _share(mark: Mark, words: Words) -> Rich:
    """Return the sum that turns the nodes into the mark."""
    whole, earned = sum(found.weight for found in mark.pieces), mark.mark or 0
    points, shown = short_text(whole * earned / mark.part.marks), short_text(earned)
    sign = "=" if math.isclose(float(shown), earned) else r"\approx"
    tex = rf"{short_text(mark.part.marks)} \times \frac{{{points}}}{{{whole}}} {sign} {shown}"
    return words.say("working.lost.tree", points=points, all=whole, sum=Math(tex))


def _tally(nodes: Sequence[NodeMark], words: Words) -> Rich:
    splits = [found.verdict != Verdict.INCORRECT for found in nodes if found.node.branches]
    leaves = [found.verdict != Verdict.INCORRECT for found in nodes if not found.node.branches]
    right = {"splits": sum(splits), "leaves": sum(leaves)}
    return words.say("trees.typed.tally", all_splits=len(splits), all_leaves=len(leaves), **right)


def _decisions(words: Words) -> Iterator[Block]:
    return (decided(node.choice, words) for node in _tree_of(words.solution).root.walk() if node.choice)


def _at_best(choice: Choice) -> Choice:
    """Return the choice with its right pick, in place of the student's."""
    return replace(choice, picked=(*choice.sure, *choice.tied)[:1])


def _why(found: NodeMark, words: Words) -> Rich:
    node = found.node
    if choice := node.choice:
        return Explainer(words).decision(_at_best(choice))
    key = "trees.typed.leaf" if any(node.counts) else "trees.typed.empty-leaf"
    return words.say(key, cls=node.majority, count=max(node.counts), rows=sum(node.counts))


def _place(found: NodeMark) -> Phrase:
    if not found.trail:
        return Phrase("trees.typed.root")
    return Phrase("trees.typed.under", path=[condition(*step) for step in found.trail])
