"""This module reads one formula in three ways: exactly, in intervals, and as LaTeX."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any, TypeAlias

from tutor.maths.exact import EXACT, Exact
from tutor.maths.expression import Apply, Expression, Function, Name, Number, Slot, evaluator, walk
from tutor.maths.floats import FLOATS
from tutor.maths.intervals import Interval, Spread, interval_arithmetic

_Places: TypeAlias = Mapping[str, tuple[int, int | None]]  # the first slot of each name, and its length

_OVER_LISTS = {"sum": "+", "prod": "*", "min": "min", "max": "max"}
_REMEMBERED = 20_000  # a class repeats the same small sums


class ShapeError(ValueError):
    """A list stands where one number is needed, or lists of different lengths are combined."""


class Expansion:
    """This is a formula with its sums written out, so that it is a function of a flat tuple of operands."""

    def __init__(self, tree: Expression) -> None:
        self.tree = tree
        self.exact: Callable[[tuple[Exact, ...]], Exact] = lru_cache(_REMEMBERED)(evaluator(tree, EXACT))
        self.reach: Callable[[Spread, int], Callable[[tuple[Interval, ...]], Interval]] = cache(
            lambda *manner: evaluator(tree, interval_arithmetic(*manner))
        )

    @cached_property
    def in_floats(self) -> Function[float]:
        return evaluator(self.tree, FLOATS)

    @cached_property
    def has_conditions(self) -> bool:
        return any(isinstance(node, Apply) and node.operator in ("if", "sign") for node in walk(self.tree))

    def settled(self, operands: tuple[Exact, ...]) -> "Expansion":
        """Return the calculation with each `if` replaced by the value that these operands make it take."""
        return _shared_expansion(_taken(self.tree, operands))


def _taken(tree: Expression, operands: tuple[Exact, ...]) -> Expression:
    if not isinstance(tree, Apply):
        return tree
    if tree.operator != "if":
        return Apply(tree.operator, tuple([_taken(one, operands) for one in tree.operands]))
    test, then, otherwise = tree.operands
    return _taken(then if _shared_expansion(test).exact(operands) else otherwise, operands)


_shared_expansion = lru_cache(1024)(Expansion)


class Formula:
    """This is a parsed formula. Inside `sum`, `prod`, `count`, `min` and `max`, a name may be a list."""

    def __init__(self, text: str = "", tree: Expression | None = None) -> None:
        """A piece of another formula is given as its `tree`, and has no text."""
        self.text, self._tree = text, tree
        self._expansion = lru_cache(64)(self._expand)

    @cached_property
    def tree(self) -> Expression:
        from tutor.maths.grammar import parse_formula

        return parse_formula(self.text) if self._tree is None else self._tree

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(node.name for node in walk(self.tree) if isinstance(node, Name)))

    @cached_property
    def needs(self) -> frozenset[str]:
        return frozenset(self.names)

    @cached_property
    def operator(self) -> str:
        """Return the last operation, or "" for a lone name or number."""
        return self.tree.operator if isinstance(self.tree, Apply) else ""

    @cached_property
    def has_if(self) -> bool:
        return any(isinstance(node, Apply) and node.operator == "if" for node in walk(self.tree))

    def bind(self, inputs: Mapping[str, Any]) -> tuple[Expansion, list[Any]]:
        """Return the expansion that fits these inputs, and its operands in order."""
        shape: list[int | None] = []
        operands: list[Any] = []
        for name in self.names:
            given = inputs[name]
            if type(given) is list or type(given) is tuple:
                shape.append(len(given))
                operands += given
            else:
                shape.append(None)
                operands.append(given)
        return self._expansion(*shape), operands

    def value(self, inputs: Mapping[str, Any]) -> Exact:
        expansion, operands = self.bind(inputs)
        return expansion.exact(tuple(operands))

    def _expand(self, *shape: int | None) -> Expansion:
        """`shape` holds the length of each name's list, or None for a single value."""
        places, position = {}, 0
        for name, length in zip(self.names, shape, strict=True):
            places[name] = position, length
            position += 1 if length is None else length
        return Expansion(_written_out(self.tree, places, None))


formula = lru_cache(4096)(Formula)


def _written_out(tree: Expression, places: _Places, item: int | None) -> Expression:
    if isinstance(tree, Name):
        start, length = places[tree.name]
        if length is None:
            return Slot(start)
        if item is None:
            raise ShapeError(tree.name)
        return Slot(start + item)
    if not isinstance(tree, Apply):
        return tree
    if len(tree.operands) == 1 and (tree.operator in _OVER_LISTS or tree.operator == "count"):
        return _over_list(tree, places)
    operands = [_written_out(operand, places, item) for operand in tree.operands]
    return _joined(tree.operator, operands) if tree.operator == "*" else Apply(tree.operator, tuple(operands))


def _over_list(tree: Apply, places: _Places) -> Expression:
    (body,) = tree.operands
    names = [node.name for node in walk(body) if isinstance(node, Name)]
    lengths = {length for name in names if (length := places[name][1]) is not None}
    if len(lengths) > 1:
        raise ShapeError(", ".join(names))
    length = lengths.pop() if lengths else 1
    if tree.operator == "count":
        return Number(str(length))
    if length == 0 and tree.operator in ("min", "max"):
        return Apply("/", (Number("0"), Number("0")))  # there is none, so it is undefined
    if length == 0:
        return Number("1" if tree.operator == "prod" else "0")
    return _joined(_OVER_LISTS[tree.operator], [_written_out(body, places, item) for item in range(length)])


def _joined(operator: str, operands: Sequence[Expression]) -> Expression:
    """Join the operands. a × (b × c) is written a × b × c, and is rounded in that order."""
    flat: list[Expression] = []
    for part in operands:
        flat += part.operands if isinstance(part, Apply) and part.operator == operator == "*" else [part]
    return Apply(operator, tuple(flat)) if len(flat) > 1 else flat[0]


def list_uses(tree: Expression, is_within: bool = False) -> Iterator[tuple[str, bool]]:
    """Yield each name, and whether it stands within a sum or the like, where it may be a whole list."""
    if isinstance(tree, Name):
        yield tree.name, is_within
    elif isinstance(tree, Apply):
        is_within |= len(tree.operands) == 1 and tree.operator in (*_OVER_LISTS, "count")
        for operand in tree.operands:
            yield from list_uses(operand, is_within)


def items_named(names: Iterable[str], values: Mapping[str, Any]) -> dict[str, Any]:
    """Return the values of the names that are items, such as `q.1` of a list or `cost.miss` of a mapping."""
    found = {}
    for name in names:
        head, dot, key = name.partition(".")
        if dot and head in values:
            whole = values[head]
            items = {str(n): item for n, item in enumerate(whole, 1)} if isinstance(whole, list) else whole
            if isinstance(items, dict) and key in items:
                found[name] = items[key]
    return found
