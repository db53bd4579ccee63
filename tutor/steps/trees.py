"""This module holds a decision tree as a result. Each split is a `Choice` of the same solution."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from tutor.maths.exact import Rational

if TYPE_CHECKING:
    from tutor.steps.record import Choice


class Branch(NamedTuple):
    values: tuple[str, ...]  # of the attribute; after a sign, the threshold's numeral
    sign: str = ""  # "≤" or ">"

    def text(self, name: Callable[[str], str] = str) -> str:
        """Return the branch as text: `sunny`, `{sunny, rainy}` or `<=77.5`."""
        names = ", ".join(map(name, self.values))
        return f"{{{names}}}" if len(self.values) > 1 else self.sign.replace("≤", "<=") + names


@dataclass(slots=True, eq=False)
class Node:
    majority: tuple[str, ...]  # the commonest class, or all that tie; an empty branch has its parent's
    counts: Sequence[Rational] = ()  # of its rows, in each class
    attribute: str = ""
    threshold: Rational | None = None
    branches: Sequence[tuple[Branch, "Node"]] = ()  # none at a leaf
    choice: "Choice | None" = None  # of the attribute

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += [child for _, child in reversed(node.branches)]

    def as_data(self, name: Callable[[str], str] = str) -> Any:
        """Return `{attribute: {branch: subtree or class}}`, or at a leaf the class alone."""
        if not self.branches:
            return name(self.majority[0])
        below = {branch.text(name): child.as_data(name) for branch, child in self.branches}
        return {name(self.attribute): below}


@dataclass(slots=True, eq=False)
class Tree:
    """This is a whole tree. A problem asks for it by its `id`, and that part's step is `root_split`."""

    id: ClassVar[str] = "tree"

    root: Node
    attributes: Mapping[str, Sequence[str]]  # the values of each that is split by value, in branch order
    classes: Sequence[str]

    @property
    def root_split(self) -> "Choice":
        assert self.root.choice is not None
        return self.root.choice


def id_prefix(path: Sequence[int]) -> str:
    """Return the start of a node's step ids: `2.1.` is the root's second branch and then the first."""
    return "".join([f"{position + 1}." for position in path])


def split_id(path: Sequence[int]) -> str:
    return id_prefix(path) + "split"
