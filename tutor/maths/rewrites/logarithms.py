"""This module holds the rewrites that use the laws of logarithms, and change their base."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from tutor.maths.rewrites.nodes import (
    RESULT,
    TWO,
    Node,
    as_result,
    at,
    node,
    number,
    operands_of,
    remembered,
    whole_value,
)

_Waiting: TypeAlias = tuple[Node, bool]  # a tree, and whether it has still to be converted

BASES = {"log2": 2.0, "ln": math.e, "lg": 10.0}
LOGARITHMS = frozenset({"log", *BASES})
# A conversion waits for these. So it follows each logarithm, difference, term or step, or the last step.
_TERM = ("-", "*", "/", "neg")
_PASSED = ((), ("-",), _TERM, (*_TERM, "+"), (*_TERM, "+", RESULT))


def _antilogarithm(log: str, power: Node) -> Node:
    power = as_result(power)
    return node("exp", power) if log == "ln" else node("^", number(str(BASES[log])), power)


@at("sqrt", "root", "^")
def power_by_logarithms(log: str, tree: Node) -> Node | None:
    """Rewrite x^y as 10^(y lg x), and a root likewise. Nobody squares or cubes in that way."""
    match tree:
        case Node("sqrt", [base]):
            return _antilogarithm(log, node("/", node(log, base), TWO))
        case Node("root", [base, degree]):
            return _antilogarithm(log, node("/", node(log, base), degree))
        case Node("^", [base, power]) if whole_value(power) not in range(4):
            return _antilogarithm(log, node("*", power, node(log, base)))
    return None


@at("*")
def product_by_logarithms(log: str, tree: Node) -> Node | None:
    """Rewrite abc as 10^(lg a + lg b + lg c)."""
    factors = operands_of(tree, "*")
    if len(factors) < 3 and not any(operands_of(factor, "^") for factor in factors):
        return None
    terms = [node(log, factor) for factor in factors]
    return _antilogarithm(log, node("+", *(_power_taken_out(term) or term for term in terms)))


def _power_taken_out(tree: Node) -> Node | None:
    """Rewrite log xⁿ as n log x."""
    match tree:
        case Node(log, [inner]) if log in BASES and (power := operands_of(inner, "^")):
            return node("*", power[1], node(log, power[0]))
    return None


@at(*BASES)
def logarithm_split(tree: Node) -> Node | None:
    """Rewrite log(a/b) as log a − log b, log(ab) as log a + log b, and log 0.007 as log 7 − log 1000."""
    match tree:
        case Node(log, [Node(digits=digits)]) if log in BASES and digits.startswith("0."):
            top, bottom = number(digits[2:]), number(f"1e{len(digits) - 2}")
            return node("-", node(log, top), node(log, bottom))
        case Node(log, [inner]) if log in BASES:
            for operator, joining in ("/-", "*+"):
                if operands := operands_of(inner, operator):
                    return node(joining, *(node(log, operand) for operand in operands))
    return _power_taken_out(tree)


@at(*BASES)
def small_logarithm_split(tree: Node) -> Node | None:
    """Rewrite log 0.007 as log 7 − log 1000, and leave log 0.45 alone."""
    match tree:
        case Node(_, [Node(digits=digits)]) if digits.startswith("0.0"):
            return logarithm_split(tree)
    return None


@at(*BASES)
def logarithm_inverted(tree: Node) -> Node | None:
    """Rewrite log(a/b) as −log(b/a)."""
    match tree:
        case Node(log, [inner]) if log in BASES and (share := operands_of(inner, "/")):
            return node("neg", node(log, node("/", share[1], share[0])))
    return None


@at("*")
def by_joint_shares(by_chain_rule: bool, tree: Node) -> Node | None:
    """Rewrite (n/N)(−Σ c/n log c/n) as −Σ c/N log c/n, or as n/N log n/N − Σ c/N log c/N."""
    match operands_of(tree, "*"):
        case [Node("/", [size, whole]) as weight, entropy] if shares := _shares_in_entropy(entropy, size):
            joints = [node("/", share.operands[0], whole) for share in shares]
            pairs = zip(joints, joints if by_chain_rule else shares, strict=True)
            total = node("+", *(node("*", joint, node("log2", share)) for joint, share in pairs))
            own = node("*", weight, node("log2", weight))
            return node("-", own, total) if by_chain_rule else node("neg", total)
    return None


def _shares_in_entropy(tree: Node, size: Node) -> list[Node]:
    """Return each c/n if the tree is −Σ c/n log₂ c/n, where n is this size, and otherwise none."""
    shares = []
    for total in operands_of(tree, "neg"):
        for term in operands_of(total, "+"):
            match term:
                case Node("*", [Node("/", [_, n]) as p, Node("log2", [q])]) if n == size and p == q:
                    shares.append(p)
                case _:
                    return []
    return shares


def _base_of(tree: Node) -> float | None:
    """Return the base if the tree is a logarithm."""
    if tree.operator == "log" and (base := tree.operands[1].digits):
        return float(base)
    return BASES.get(tree.operator)


@lru_cache(maxsize=4096)
def _bases_in(tree: Node) -> frozenset[float]:
    """Return the bases of the logarithms that can be converted."""
    base = _base_of(tree) or 0
    return frozenset([base] if 0 < base != 1 else []).union(*map(_bases_in, tree.operands))


def in_other_bases(tree: Node) -> Iterator[Node]:
    """Yield the routes that take logarithms in base 10 or e, and convert them sooner or later."""
    for base, log in product(_bases_in(tree), ("lg", "ln")):
        if base == BASES[log]:
            continue
        routes = dict.fromkeys(_converted_late(tree, base, log))
        yield from (_converted(route, base, log) if waits else route for route, waits in routes)


def with_last_logarithm_kept(tree: Node) -> Iterator[Node]:
    """Yield the routes that convert a sum but not the one logarithm added to it, as with a prior's."""
    match operands_of(tree, "+"):
        case [terms, last] if _base_of(last):
            yield from (node("+", route, last) for route in in_other_bases(terms))


@lru_cache(maxsize=4096)
def _converted_late(tree: Node, base: float, log: str) -> list[_Waiting]:
    """Return the tree in another `log`, converted as late as each of `_PASSED` allows."""
    if base not in _bases_in(tree):
        return [(tree, False)] * len(_PASSED)
    if _base_of(tree) == base:
        return [(node(log, tree.operands[0]), True)] * len(_PASSED)
    operands = zip(*[_converted_late(operand, base, log) for operand in tree.operands], strict=True)
    pairs = zip(operands, _PASSED, strict=True)
    return [_applied_late(tree.operator, parts, tree.operator in past, base, log) for parts, past in pairs]


@lru_cache(maxsize=16)  # most of the ways in `_PASSED` treat a node alike
def _applied_late(operator: str, parts: Sequence[_Waiting], passes: bool, base: float, log: str) -> _Waiting:
    operands, waiting = zip(*parts, strict=True)
    if passes and any(waiting):
        if operator == "/" and all(waiting):
            return node("/", *operands), False  # the constant cancels, as in a gain ratio
        if operator in ("*", "/"):
            is_linear = sum(waiting) == 1 and (operator == "*" or waiting[0])
        else:
            is_linear = all(waiting)
        if is_linear:
            return node(operator, *operands), True
    return node(operator, *[_converted(one, base, log) if waits else one for one, waits in parts]), False


@lru_cache(maxsize=4096)
def _converted(value: Node, base: float, log: str) -> Node:
    factor = remembered(math.log(BASES[log], base), or_inverse=True)
    return node("*", value if _base_of(value) else as_result(value), factor)
