"""This module holds what marking needs to know of a question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal, Protocol, TypeAlias

from tutor.steps.record import Choice, Solution
from tutor.steps.work import Picks

Kind: TypeAlias = Literal["number", "choice", "set", "tree", "written"]


@dataclass(frozen=True, slots=True)
class Part:
    letter: str
    kind: Kind
    marks: float
    step: str = ""  # the id of the step or choice that it asks for; for a tree, of its root split
    truths: tuple[bool, ...] = ()  # of its statements, in the order shown

    @property
    def letters(self) -> str:
        return ascii_uppercase[: len(self.truths)]

    @property
    def true_letters(self) -> list[str]:
        return [letter for letter, true in zip(self.letters, self.truths, strict=True) if true]


class Question(Protocol):
    @property
    def parts(self) -> Sequence[Part]: ...

    @property
    def solution(self) -> Solution: ...

    def solve(self, forced: Picks) -> Solution:
        """Return the solution when these choices go the student's way."""

    def spellings(self, id: str) -> Sequence[str]:
        """Return every name that a class, attribute or point may be typed as."""


def spellings_for(question: Question, choice: Choice) -> Mapping[str, Sequence[str]]:
    return {id: [*question.spellings(id), *choice.aliases.get(id, ())] for id in choice.options}
