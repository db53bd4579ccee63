"""This module writes the key to a tree part, and feedback on each of its nodes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.answers.tree_notation import write_tree
from tutor.documents.document import Block, Items, Paragraph
from tutor.explain.words import Worded, Words
from tutor.explain.working import Explainer
from tutor.language import Rich
from tutor.marking.verdicts import NodeMark, Verdict
from tutor.methods.trees.layout import condition
from tutor.steps.record import Phrase
from tutor.steps.trees import Tree


def tree_text(tree: Tree, words: Words) -> Rich:
    written = (write_tree(tree.root, words.name),)
    has_tie = any(node.choice.tied if node.choice else node.majority[1:] for node in tree.root.walk())
    return words.say("trees.typed.or-tied", tree=Worded(written)) if has_tie else written


def node_remarks(nodes: Sequence[NodeMark], words: Words) -> Iterator[Block]:
    """Yield remarks on which nodes were wrong, without giving the answer."""
    if all(found.verdict == Verdict.CORRECT for found in nodes):
        return
    faults = [
        ("", words.say(f"trees.typed.{found.fault}", place=_place(found), typed=found.typed))
        for found in nodes
        if found.fault
    ]
    if faults:
        yield Items(tuple(faults))
    if any(found.verdict == Verdict.FOLLOW_THROUGH for found in nodes):
        yield Paragraph(words.say("trees.typed.carried"))
    if any(found.verdict == Verdict.INCORRECT and found.typed and not found.fault for found in nodes):
        yield Paragraph(words.say("trees.typed.not-carried"))
    yield Paragraph(_tally(nodes, words))


def _tally(nodes: Sequence[NodeMark], words: Words) -> Rich:
    splits = [found.verdict != Verdict.INCORRECT for found in nodes if found.node.branches]
    leaves = [found.verdict != Verdict.INCORRECT for found in nodes if not found.node.branches]
    right = {"splits": sum(splits), "leaves": sum(leaves)}
    return words.say("trees.typed.tally", all_splits=len(splits), all_leaves=len(leaves), **right)


def node_working(nodes: Sequence[NodeMark], words: Words) -> Iterator[Block]:
    """Yield what each node with a fault should have been, given the student's splits above it."""
    for found in nodes:
        if found.fault:
            yield Paragraph(
                words.say("trees.typed.working", place=_place(found), why=Worded(_why(found, words)))
            )


def _why(found: NodeMark, words: Words) -> Rich:
    node = found.node
    if choice := node.choice:
        return Explainer(words).decision(replace(choice, picked=(*choice.sure, *choice.tied)[:1]))
    key = "trees.typed.leaf" if any(node.counts) else "trees.typed.empty-leaf"
    return words.say(key, cls=node.majority, count=max(node.counts), rows=sum(node.counts))


def _place(found: NodeMark) -> Phrase:
    if not found.trail:
        return Phrase("trees.typed.root")
    return Phrase("trees.typed.under", path=[condition(*step) for step in found.trail])
