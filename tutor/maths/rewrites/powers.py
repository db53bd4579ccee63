"""This module holds the rewrites of roots, squares and exponentials."""

import math

from tutor.maths.rewrites.nodes import (
    ONE,
    TEN,
    TWO,
    Node,
    at,
    factors_of,
    node,
    number,
    operands_of,
    ratio,
    remembered,
    whole_value,
)


@at("/")
def under_one_root(tree: Node) -> Node | None:
    """Rewrite a / √b as √(a²/b). Where a is negative, the route leads nowhere near the key."""
    match operands_of(tree, "/"):
        case [top, bottom] if square := operands_of(bottom, "sqrt"):
            return node("sqrt", ratio(node("^", top, TWO), *square))
    return None


@at("/")
def rationalised(tree: Node) -> Node | None:
    """Rewrite a / √b as a√b / b."""
    match operands_of(tree, "/"):
        case [top, bottom] if square := operands_of(bottom, "sqrt"):
            return node("/", node("*", top, bottom), *square)
    return None


@at("sqrt")
def root_split(tree: Node) -> Node | None:
    """Rewrite √(ab) as √a √b, √(a/b) as √a / √b, and √200 as 10√2."""
    for square in operands_of(tree, "sqrt"):
        whole = max(whole_value(square) or 0, 0)
        if outside := next((n for n in range(min(math.isqrt(whole), 100), 1, -1) if not whole % n**2), None):
            return node("*", number(str(outside)), node("sqrt", number(str(whole // outside**2))))
        for operator in "*/":
            if operands := operands_of(square, operator):
                return node(operator, *(node("sqrt", operand) for operand in operands))
    return None


def _has_squares(tree: Node) -> bool:
    return any(
        TWO in operands_of(factor, "^")[1:] for term in operands_of(tree, "+") for factor in factors_of(term)
    )


@at("/", "-")
def deviation_squared(tree: Node) -> Node | None:
    """Rewrite a variance, Σd²/n or Σx²/n − m², as the square of its root."""
    mean = [*operands_of(tree, "-"), tree][0]
    is_variance = any(map(_has_squares, operands_of(mean, "/")[:1]))
    return node("^", node("sqrt", tree), TWO) if is_variance else None


@at("/")
def variance_corrected(tree: Node) -> Node | None:
    """Rewrite Σd² / (n − 1) as (Σd²/n) × n/(n − 1)."""
    match operands_of(tree, "/"):
        case [top, Node("-", [size, _]) as bottom] if _has_squares(top):
            return node("*", ratio(top, size), ratio(size, bottom))
    return None


@at("/")
def by_unit_vector(tree: Node) -> Node | None:
    """Rewrite ab / Σd² as (a / √Σd²)(b / √Σd²)."""
    match operands_of(tree, "/"):
        case [top, bottom] if len(factors_of(top)) == 2 and _has_squares(bottom):
            return node("*", *(ratio(factor, node("sqrt", bottom)) for factor in factors_of(top)))
    return None


@at("+")
def length_squared(tree: Node) -> Node | None:
    """Rewrite Σd² as the square of its root."""
    return node("^", node("sqrt", tree), TWO) if _has_squares(tree) else None


@at("root")
def as_power(tree: Node) -> Node | None:
    """Rewrite the n-th root of x as x^(1/n)."""
    match operands_of(tree, "root"):
        case [base, degree]:
            return node("^", base, ratio(ONE, degree))
    return None


@at("^")
def power_by_root(tree: Node) -> Node | None:
    """Rewrite x^(m/n) as the m-th power of the n-th root, as with x^1.5."""
    match operands_of(tree, "^"):
        case [base, Node(digits=digits)] if digits and float(digits) % 1 == 0.5:
            return node("^", node("sqrt", base), number(str(2 * float(digits))))
        case [base, power] if fraction := operands_of(power, "/"):
            return node("^", node("root", base, fraction[1]), fraction[0])
    return None


def _exponent(tree: Node) -> Node | None:
    """Return x if the tree is e^x."""
    match operands_of(tree, "^") or operands_of(tree, "exp"):
        case [power] | [Node("e"), power]:
            return power
    return None


@at("^", "exp")
def exponential_of_rounded(tree: Node) -> Node | None:
    """Rewrite e^x as 2.718^x."""
    power = _exponent(tree)
    return power and node("^", remembered(math.e), power)


@at("^", "exp")
def exponential_of_ten(tree: Node) -> Node | None:
    """Rewrite e^x as 10^(0.434x)."""
    power = _exponent(tree)
    return power and node("^", TEN, node("*", remembered(math.log10(math.e)), power))


@at("^", "exp")
def exponential_inverted(tree: Node) -> Node | None:
    """Rewrite e^x as 1 / e^(−x)."""
    power = _exponent(tree)
    return power and node("/", ONE, node("exp", node("neg", power)))


@at("^", "exp")
def exponential_split(tree: Node) -> Node | None:
    """Rewrite e^(ab) as (e^a)^b."""
    power = _exponent(tree)
    factors = operands_of(power, "*") if power else ()
    return node("^", node("exp", factors[0]), node("*", *factors[1:])) if factors else None
