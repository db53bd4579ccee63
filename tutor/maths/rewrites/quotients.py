"""This module holds the rewrites of sums, products and quotients."""

import math
from itertools import product

from tutor.maths.rewrites.nodes import (
    ONE,
    Node,
    as_result,
    at,
    exact_value,
    factors_of,
    node,
    number,
    operands_of,
    ratio,
    whole_value,
)

_FEW = 20


def _others(own: Node, total: Node) -> list[Node]:
    terms = list(operands_of(total, "+"))
    terms.remove(own)
    return terms


@at("/")
def by_complement(tree: Node) -> Node | None:
    """Rewrite a share a / b as 1 − (b − a)/b, or a mean as a whole number less a share."""
    match operands_of(tree, "/"):
        case [top, bottom] if top in operands_of(bottom, "+") and whole_value(bottom) is None:
            return node("-", ONE, node("/", node("+", *_others(top, bottom)), as_result(bottom)))
        case [top, bottom] if size := whole_value(bottom):
            if (count := whole_value(top)) is not None:
                above = -(-count // size)
                return node("-", number(str(above)), node("/", number(str(above * size - count)), bottom))
            if math.isfinite(value := exact_value(tree)):
                whole = number(str(math.ceil(value)))
                return node("-", whole, node("/", node("-", node("*", whole, bottom), top), bottom))
    return None


@at("/")
def by_reciprocal(tree: Node) -> Node | None:
    """Rewrite a / b as a × (1/b). A count is divided in that way only by a small number, as in a mean."""
    match operands_of(tree, "/"):
        case [top, bottom] if top != ONE:
            if whole_value(top) is None or (bottom.digits and float(bottom.digits) <= _FEW):
                return node("*", top, ratio(ONE, bottom))
    return None


@at("*")
def by_division(tree: Node) -> Node | None:
    """Rewrite (1/b) × a as a / b."""
    match operands_of(tree, "*"):
        case [first, second] if (share := operands_of(first, "/")) and share[0] == ONE:
            return node("/", second, share[1])
    return None


@at("/")
def divided_first(place: int, tree: Node) -> Node | None:
    """Rewrite ab / c as (a/c) × b, dividing the factor in this place."""
    match operands_of(tree, "/"):
        case [top, bottom] if factors := list(operands_of(top, "*")):
            return node("*", node("/", factors.pop(place), bottom), *factors)
    return None


@at("/")
def divided_in_turn(tree: Node) -> Node | None:
    """Rewrite a / (bc) as a / b / c."""
    match operands_of(tree, "/"):
        case [top, bottom] if factors := operands_of(bottom, "*"):
            return node("/", node("/", top, factors[0]), node("*", *factors[1:]))
    return None


@at("*")
def first_factor_last(tree: Node) -> Node | None:
    """Rewrite abc as bca, as when the prior is taken after the likelihoods."""
    factors = operands_of(tree, "*")
    return node("*", *factors[1:], factors[0]) if len(factors) > 2 else None


@at("/", "*")
def factor_put_in(tree: Node) -> Node | None:
    """Rewrite (a + b) / n as a/n + b/n, and k(a + b) as ka + kb."""
    for operator, adding, place in product("/*", "+-", (0, 1)):
        operands = operands_of(tree, operator)
        if len(operands) == 2 and (operator, place) != ("/", 1):
            terms, factor = operands_of(operands[place], adding), operands[1 - place]
            if terms and whole_value(operands[place]) is None:
                return node(adding, *(node(operator, term, factor) for term in terms))
    return None


@at("+")
def divisor_taken_out(tree: Node) -> Node | None:
    """Rewrite (a/n)x + (b/n)y as (ax + by) / n."""
    terms, divisors = [], []
    for term in operands_of(tree, "+"):
        first, *others = factors_of(term)
        if not (share := operands_of(first, "/")):
            return None
        terms.append(node("*", share[0], *others))
        divisors.append(share[1])
    is_common = bool(divisors) and all(divisor == divisors[0] for divisor in divisors)
    return node("/", node("+", *terms), divisors[0]) if is_common else None


@at("+")
def factor_taken_out(tree: Node) -> Node | None:
    """Rewrite ka + kb as k(a + b)."""
    terms = [list(operands_of(term, "*")) for term in operands_of(tree, "+")]
    for factor in terms[0] if terms else ():
        if all(factor in term for term in terms):
            for term in terms:
                term.remove(factor)
            return node("*", factor, node("+", *(node("*", *term) for term in terms)))
    return None


@at("+")
def weight_taken_out(place: int, tree: Node) -> Node | None:
    """Rewrite ax + by as a(x + (b/a)y), where the weight a, in this place, has one or two decimals."""
    terms = [operands_of(term, "*") for term in operands_of(tree, "+")]
    if len(terms) <= place or not all(terms):
        return None
    taken = terms[place][0]
    if round(exact_value(taken) * 100, 9) % 100 not in range(1, 100):
        return None
    scaled = (node("*", ratio(weight, taken), *others) for weight, *others in terms)
    return node("*", taken, node("+", *scaled))


@at("/")
def from_assumed_mean(tree: Node) -> Node | None:
    """Rewrite the mean of some numbers as the first, plus the mean of their differences from it."""
    match operands_of(tree, "/"):
        case [total, count] if len(terms := operands_of(total, "+")) == whole_value(count) != 0:
            differences = (node("-", term, terms[0]) for term in terms[1:])
            return node("+", terms[0], node("/", node("+", *differences), count))
    return None


@at("/")
def as_odds(against: bool, tree: Node) -> Node | None:
    """Rewrite a / (a + b) as o / (1 + o) for the odds o = a/b, or as 1 / (1 + b/a)."""
    match operands_of(tree, "/"):
        case [own, total] if own in operands_of(total, "+"):
            others = _others(own, total)
            if against:
                return node("/", ONE, node("+", ONE, *(ratio(other, own) for other in others)))
            odds = ratio(own, node("+", *others))
            return node("/", odds, node("+", ONE, odds))
    return None


@at("/")
def factor_cancelled(tree: Node) -> Node | None:
    """Rewrite ab / (ab + cd) as a / (a + c(d/b)), as with the ratio of the classes' sizes."""
    match operands_of(tree, "/"):
        case [own, total] if own in operands_of(total, "+"):
            match [factors_of(term) for term in (own, *_others(own, total))]:
                case [[rate, size], [other_rate, other_size]]:
                    return node("/", rate, node("+", rate, node("*", other_rate, ratio(other_size, size))))
    return None


@at("/")
def ratios_multiplied(tree: Node) -> Node | None:
    """Rewrite ab / (cd) as (a/c)(b/d), as with a likelihood ratio and the prior odds."""
    match operands_of(tree, "/"):
        case [top, bottom] if len(factors_of(top)) == len(factors_of(bottom)) > 1:
            return node("*", *map(ratio, factors_of(top), factors_of(bottom)))
    return None
