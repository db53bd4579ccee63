"""This module holds what marking returns."""

from dataclasses import dataclass, field
from enum import StrEnum

from tutor.answers.reader import Reading
from tutor.marking.question import Part
from tutor.steps.record import Choice, Step
from tutor.steps.trees import Branch, Node


class Verdict(StrEnum):
    CORRECT = "correct"
    FOLLOW_THROUGH = "follow-through"
    IMPRECISE = "imprecise"
    INCORRECT = "incorrect"
    UNREADABLE = "unreadable"
    BLANK = "blank"
    PENDING = "pending"


@dataclass(frozen=True)
class Policy:
    """This holds the share of a part's marks that these verdicts earn."""

    follow_through: float = 1
    imprecise: float = 0.5

    def credit(self, verdict: Verdict) -> float:
        shares = {Verdict.FOLLOW_THROUGH: self.follow_through, Verdict.IMPRECISE: self.imprecise}
        return shares.get(verdict, float(verdict == Verdict.CORRECT))


@dataclass(frozen=True, slots=True)
class NodeMark:
    """This is one node of the tree that follows from a student's own splits."""

    trail: tuple[tuple[str, Branch], ...]  # each attribute and branch on the way to it
    node: Node
    typed: str  # the attribute or class that they gave it, if they came so far
    verdict: Verdict = Verdict.CORRECT
    fault: str = ""  # a key under `trees.typed`; empty also where it is lost to a fault above it


@dataclass(slots=True)
class Mark:
    part: Part
    typed: str
    verdict: Verdict
    mark: float | None = 0.0  # None while it waits for the teacher
    reading: Reading | tuple[str, ...] | None = None  # a number, or the names or letters that were read
    mistakes: tuple[str, ...] = ()
    is_withheld: bool = False  # it would follow through, if the student's numbers came from the question
    # The asked step or choice as this student's tie-breaks make it, and as their own answers do.
    key: Step | Choice | None = field(default=None, repr=False)
    followed: Step | Choice | None = field(default=None, repr=False)
    nodes: tuple[NodeMark, ...] = field(default=(), repr=False)  # of a tree, whose `key` is its root split
