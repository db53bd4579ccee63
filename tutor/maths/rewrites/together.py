"""This module makes one tree of several variants' trees, so that it is rewritten and worked once for all.

Whatever would go one way for some of them and another way for the rest raises `UnlikeError`.
"""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import repeat
from typing import Any

from tutor.maths.rewrites.nodes import LEAVES, Node, Rewrite, shared


class UnlikeError(Exception):
    """The variants must be taken in groups: those with equal `kinds`."""

    def __init__(self, kinds: Sequence[Hashable]) -> None:
        self.kinds = kinds


class OwnDigitsError(UnlikeError):
    """The digits of a number that differs were asked for, so each variant is of a kind of its own."""


class Numbers(Node):
    """This is a leaf that has a number for each variant."""

    __slots__ = ("each",)
    __hash__ = object.__hash__

    def __init__(self, each: Sequence[Node]) -> None:
        self.operator, self.operands, self.each = each[0].operator, (), each

    @property
    def digits(self) -> str:  # type: ignore[override]
        raise OwnDigitsError(range(len(self.each)))

    def __eq__(self, other: Any) -> bool:
        if other.operator != self.operator:
            return False
        pairs = zip(self.each, _apart(other, len(self.each)), strict=True)
        equal = [one.digits == two.digits for one, two in pairs]
        if len(set(equal)) > 1:
            raise UnlikeError(equal)
        return equal[0]


@lru_cache(maxsize=1024)
def together(trees: tuple[Node, ...]) -> Node:
    if len(set(trees)) == 1:
        return trees[0]
    kinds = [(tree.operator, len(tree.operands)) for tree in trees]
    if len(set(kinds)) > 1:
        raise UnlikeError(kinds)
    if trees[0].operator in LEAVES:
        return Numbers(trees)
    operands = zip(*[tree.operands for tree in trees], strict=True)
    return shared(trees[0].operator, tuple(map(together, operands)))


@lru_cache(maxsize=1024)
def _apart(tree: Node, count: int) -> Sequence[Node]:
    if not tree.operands:
        return tree.each if isinstance(tree, Numbers) else [tree] * count
    operands = zip(*[_apart(operand, count) for operand in tree.operands], strict=True)
    return list(map(shared, repeat(tree.operator), operands))


def for_each(rewrite: Rewrite, tree: Node) -> Node | None:
    """Make a rewrite, for each variant in turn if it depends on their digits."""
    try:
        return rewrite(tree)
    except OwnDigitsError as error:
        routes = list(map(rewrite, _apart(tree, len(error.kinds))))
    made = tuple(filter(None, routes))
    if 0 < len(made) < len(routes):
        raise UnlikeError(list(map(bool, routes)))
    return together(made) if made else None
