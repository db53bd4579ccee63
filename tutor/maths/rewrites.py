"""This module rewrites a calculation into the other routes that students take to the same value.

A rewrite changes one node of a tree of numbers, or returns None where it does not apply. A student who takes
a route takes it throughout, so a rewrite is applied to every node. To add a route, add it to `_STYLES`.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import TypeAlias

from tutor.maths.expression import Apply, Expression, Number, walk
from tutor.maths.habits import CONSTANT, RESULT, exact_value

_Rewrite: TypeAlias = Callable[[Expression], Expression | None]
_Style: TypeAlias = Sequence[_Rewrite]  # those that one student makes, in order

_ONE, _TWO, _TEN = Number("1"), Number("2"), Number("10")
_BASES = {"log2": 2.0, "ln": math.e, "lg": 10.0}
_CONVERTED = "converted"  # an operator for a value that has yet to be converted to the base asked for
_FEW = 20


def rewritten(tree: Expression) -> Iterator[Expression]:
    """Yield the tree, and then each other route to its value."""
    yield tree
    if complement := _by_complement(tree):
        yield complement
    operators = {node.operator for node in walk(tree) if isinstance(node, Apply)}
    for needed, styles in _STYLES.items():
        if operators.intersection(needed):
            yield from filter(None, (_in_style(style, tree) for style in styles))
    if operators & {"log", *_BASES}:
        splits = [_throughout(split, tree) for split in (_logarithm_split, _small_logarithm_split)]
        for form in dict.fromkeys([tree, *splits]):
            yield from _in_other_bases(form)
            yield from _with_last_logarithm_kept(form)


def _in_style(style: _Style, tree: Expression) -> Expression | None:
    """Return the tree after each rewrite in turn, or None if one of them has nothing to change."""
    for rewrite in style:
        tree, before = _throughout(rewrite, tree), tree
        if tree == before:
            return None
    return tree


def _make(operator: str, *operands: Expression) -> Expression:
    return operands[0] if operator in ("+", "*") and len(operands) == 1 else Apply(operator, operands)


def as_result(tree: Expression) -> Expression:
    """Mark a value as one that is written on a line of its own."""
    return tree if isinstance(tree, Number) or tree[0] == RESULT else Apply(RESULT, (tree,))


def _operands(tree: Expression, operator: str) -> Sequence[Expression]:
    """Return the operands if the tree is this operation, even in an earlier step, and otherwise none."""
    if not isinstance(tree, Apply):
        return ()
    if tree.operator == RESULT:
        return _operands(tree.operands[0], operator)
    return tree.operands if tree.operator == operator else ()


def _factors(tree: Expression) -> Sequence[Expression]:
    return _operands(tree, "*") or [tree]


def whole_value(tree: Expression) -> int | None:
    """Return the value of a whole number, or of a sum, difference or product of them."""
    if isinstance(tree, Number):
        return int(value) if (value := float(tree.digits)).is_integer() else None
    if not isinstance(tree, Apply) or tree.operator not in ("+", "-", "*", "^", RESULT):
        return None
    values = [value for value in map(whole_value, tree.operands) if value is not None]
    if len(values) < len(tree.operands):
        return None
    if tree.operator == "^":
        return values[0] ** 2 if values[1] == 2 else None
    if tree.operator == "-":
        return values[0] - values[1]
    return math.prod(values) if tree.operator == "*" else sum(values)


@lru_cache(maxsize=8192)
def _throughout(rewrite: _Rewrite, tree: Expression) -> Expression:
    if not isinstance(tree, Apply):
        return tree
    operands = tuple([_throughout(rewrite, one) if type(one) is Apply else one for one in tree.operands])
    if operands != tree.operands:
        tree = Apply(tree.operator, operands)
    return (tree.operator != RESULT and rewrite(tree)) or tree


def _by_complement(tree: Expression) -> Expression | None:
    """Rewrite a share a / b as 1 − (b − a)/b, or a mean as a whole number less a share. It is done last."""
    match _operands(tree, "/"):
        case [top, bottom] if whole_value(bottom) or top in _operands(bottom, "+"):
            if math.isfinite(value := exact_value(tree)):
                above = Number(str(math.ceil(value)))
                return _make("-", above, _make("/", _make("-", _make("*", above, bottom), top), bottom))
    return None


def _by_reciprocal(tree: Expression) -> Expression | None:
    """Rewrite a / b as a × (1/b). A count is divided in that way only by a small number, as in a mean."""
    match _operands(tree, "/"):
        case [top, bottom] if top != _ONE:
            if whole_value(top) is None or (isinstance(bottom, Number) and float(bottom.digits) <= _FEW):
                return _make("*", top, _ratio(_ONE, bottom))
    return None


def _divided_first(place: int, tree: Expression) -> Expression | None:
    """Rewrite ab / c as (a/c) × b, dividing the factor in this place."""
    match _operands(tree, "/"):
        case [top, bottom] if factors := list(_operands(top, "*")):
            return _make("*", _make("/", factors.pop(place), bottom), *factors)
    return None


def _divided_in_turn(tree: Expression) -> Expression | None:
    """Rewrite a / (bc) as a / b / c."""
    match _operands(tree, "/"):
        case [top, bottom] if factors := _operands(bottom, "*"):
            return _make("/", _make("/", top, factors[0]), _make("*", *factors[1:]))
    return None


def _first_factor_last(tree: Expression) -> Expression | None:
    """Rewrite abc as bca, as when the prior is taken after the likelihoods."""
    factors = _operands(tree, "*")
    return _make("*", *factors[1:], factors[0]) if len(factors) > 2 else None


def _factor_put_in(tree: Expression) -> Expression | None:
    """Rewrite (a + b) / n as a/n + b/n, and k(a + b) as ka + kb."""
    for operator, adding, place in product("/*", "+-", (0, 1)):
        operands = _operands(tree, operator)
        if len(operands) == 2 and (operator, place) != ("/", 1):
            terms, factor = _operands(operands[place], adding), operands[1 - place]
            if terms and whole_value(operands[place]) is None:
                return _make(adding, *(_make(operator, term, factor) for term in terms))
    return None


def _divisor_taken_out(tree: Expression) -> Expression | None:
    """Rewrite (a/n)x + (b/n)y as (ax + by) / n."""
    terms, divisors = [], set()
    for term in _operands(tree, "+"):
        first, *others = _factors(term)
        if not (share := _operands(first, "/")):
            return None
        terms.append(_make("*", share[0], *others))
        divisors.add(share[1])
    return _make("/", _make("+", *terms), *divisors) if len(divisors) == 1 else None


def _factor_taken_out(tree: Expression) -> Expression | None:
    """Rewrite ka + kb as k(a + b)."""
    terms = [list(_operands(term, "*")) for term in _operands(tree, "+")]
    for factor in terms[0] if terms else ():
        if all(factor in term for term in terms):
            for term in terms:
                term.remove(factor)
            return _make("*", factor, _make("+", *(_make("*", *term) for term in terms)))
    return None


def _weight_taken_out(place: int, tree: Expression) -> Expression | None:
    """Rewrite ax + by as a(x + (b/a)y), where the weight a, in this place, has one or two decimals."""
    terms = [_operands(term, "*") for term in _operands(tree, "+")]
    if len(terms) <= place or not all(terms):
        return None
    taken = terms[place][0]
    if round(exact_value(taken) * 100, 9) % 100 not in range(1, 100):
        return None
    scaled = (_make("*", _ratio(weight, taken), *others) for weight, *others in terms)
    return _make("*", taken, _make("+", *scaled))


def _as_odds(against: bool, tree: Expression) -> Expression | None:
    """Rewrite a / (a + b) as o / (1 + o) for the odds o = a/b, or as 1 / (1 + b/a)."""
    match _operands(tree, "/"):
        case [own, total] if own in _operands(total, "+"):
            others = list(_operands(total, "+"))
            others.remove(own)
            if against:
                return _make("/", _ONE, _make("+", _ONE, *(_ratio(other, own) for other in others)))
            odds = _ratio(own, _make("+", *others))
            return _make("/", odds, _make("+", _ONE, odds))
    return None


def _ratio(top: Expression, bottom: Expression) -> Expression:
    return as_result(_make("/", top, bottom))


def _ratios_multiplied(tree: Expression) -> Expression | None:
    """Rewrite ab / (cd) as (a/c)(b/d), as with a likelihood ratio and the prior odds."""
    match _operands(tree, "/"):
        case [top, bottom] if len(_factors(top)) == len(_factors(bottom)) > 1:
            return _make("*", *map(_ratio, _factors(top), _factors(bottom)))
    return None


def _under_one_root(tree: Expression) -> Expression | None:
    """Rewrite a / √b as √(a²/b). Where a is negative, the route leads nowhere near the key."""
    match _operands(tree, "/"):
        case [top, bottom] if square := _operands(bottom, "sqrt"):
            return _make("sqrt", _ratio(_make("^", top, _TWO), *square))
    return None


def _rationalised(tree: Expression) -> Expression | None:
    """Rewrite a / √b as a√b / b."""
    match _operands(tree, "/"):
        case [top, bottom] if square := _operands(bottom, "sqrt"):
            return _make("/", _make("*", top, bottom), *square)
    return None


def _root_split(tree: Expression) -> Expression | None:
    """Rewrite √(ab) as √a √b, √(a/b) as √a / √b, and √200 as 10√2."""
    for square in _operands(tree, "sqrt"):
        whole = max(whole_value(square) or 0, 0)
        if outside := next((n for n in range(min(math.isqrt(whole), 100), 1, -1) if not whole % n**2), None):
            return _make("*", Number(str(outside)), _make("sqrt", Number(str(whole // outside**2))))
        for operator in "*/":
            if operands := _operands(square, operator):
                return _make(operator, *(_make("sqrt", operand) for operand in operands))
    return None


def _has_squares(tree: Expression) -> bool:
    return any(
        _TWO in _operands(factor, "^")[1:] for term in _operands(tree, "+") for factor in _factors(term)
    )


def _deviation_squared(tree: Expression) -> Expression | None:
    """Rewrite a variance, Σd²/n or Σx²/n − m², as the square of its root."""
    mean = [*_operands(tree, "-"), tree][0]
    is_variance = any(map(_has_squares, _operands(mean, "/")[:1]))
    return _make("^", _make("sqrt", tree), _TWO) if is_variance else None


def _variance_corrected(tree: Expression) -> Expression | None:
    """Rewrite Σd² / (n − 1) as (Σd²/n) × n/(n − 1)."""
    match _operands(tree, "/"):
        case [top, Apply("-", [size, _]) as bottom] if _has_squares(top):
            return _make("*", _ratio(top, size), _ratio(size, bottom))
    return None


def _by_unit_vector(tree: Expression) -> Expression | None:
    """Rewrite ab / Σd² as (a / √Σd²)(b / √Σd²)."""
    match _operands(tree, "/"):
        case [top, bottom] if len(_factors(top)) == 2 and _has_squares(bottom):
            return _make("*", *(_ratio(factor, _make("sqrt", bottom)) for factor in _factors(top)))
    return None


def _length_squared(tree: Expression) -> Expression | None:
    """Rewrite Σd² as the square of its root."""
    return _make("^", _make("sqrt", tree), _TWO) if _has_squares(tree) else None


def _as_power(tree: Expression) -> Expression | None:
    """Rewrite the n-th root of x as x^(1/n)."""
    match _operands(tree, "root"):
        case [base, degree]:
            return _make("^", base, _ratio(_ONE, degree))
    return None


def _power_by_root(tree: Expression) -> Expression | None:
    """Rewrite x^(m/n) as the m-th power of the n-th root, as with x^1.5."""
    match _operands(tree, "^"):
        case [base, Number(digits)] if float(digits) % 1 == 0.5:
            return _make("^", _make("sqrt", base), Number(str(2 * float(digits))))
        case [base, power] if fraction := _operands(power, "/"):
            return _make("^", _make("root", base, fraction[1]), fraction[0])
    return None


def _exponent(tree: Expression) -> Expression | None:
    """Return x if the tree is e^x."""
    match _operands(tree, "^") or _operands(tree, "exp"):
        case [power] | [Apply("e"), power]:
            return power
    return None


def _exponential_of_rounded(tree: Expression) -> Expression | None:
    """Rewrite e^x as 2.718^x."""
    power = _exponent(tree)
    return power and _make("^", _remembered(math.e), power)


def _exponential_of_ten(tree: Expression) -> Expression | None:
    """Rewrite e^x as 10^(0.434x)."""
    power = _exponent(tree)
    return power and _make("^", _TEN, _make("*", _remembered(math.log10(math.e)), power))


def _exponential_inverted(tree: Expression) -> Expression | None:
    """Rewrite e^x as 1 / e^(−x)."""
    power = _exponent(tree)
    return power and _make("/", _ONE, _make("exp", _make("neg", power)))


def _exponential_split(tree: Expression) -> Expression | None:
    """Rewrite e^(ab) as (e^a)^b."""
    power = _exponent(tree)
    factors = _operands(power, "*") if power else ()
    return _make("^", _make("exp", factors[0]), _make("*", *factors[1:])) if factors else None


def _antilogarithm(log: str, power: Expression) -> Expression:
    power = as_result(power)
    return _make("exp", power) if log == "ln" else _make("^", Number(str(_BASES[log])), power)


def _power_by_logarithms(log: str, tree: Expression) -> Expression | None:
    """Rewrite x^y as 10^(y lg x), and a root likewise. Nobody squares or cubes in that way."""
    match tree:
        case Apply("sqrt", [base]):
            return _antilogarithm(log, _make("/", _make(log, base), _TWO))
        case Apply("root", [base, degree]):
            return _antilogarithm(log, _make("/", _make(log, base), degree))
        case Apply("^", [base, power]) if whole_value(power) not in range(4):
            return _antilogarithm(log, _make("*", power, _make(log, base)))
    return None


def _product_by_logarithms(log: str, tree: Expression) -> Expression | None:
    """Rewrite abc as 10^(lg a + lg b + lg c)."""
    factors = _operands(tree, "*")
    if len(factors) < 3 and not any(_operands(factor, "^") for factor in factors):
        return None
    terms = [_make(log, factor) for factor in factors]
    return _antilogarithm(log, _make("+", *(_power_taken_out(term) or term for term in terms)))


def _power_taken_out(tree: Expression) -> Expression | None:
    """Rewrite log xⁿ as n log x."""
    match tree:
        case Apply(log, [inner]) if log in _BASES and (power := _operands(inner, "^")):
            return _make("*", power[1], _make(log, power[0]))
    return None


def _logarithm_split(tree: Expression) -> Expression | None:
    """Rewrite log(a/b) as log a − log b, log(ab) as log a + log b, and log 0.007 as log 7 − log 1000."""
    match tree:
        case Apply(log, [Number(digits)]) if log in _BASES and digits.startswith("0."):
            top, bottom = Number(digits[2:]), Number(f"1e{len(digits) - 2}")
            return _make("-", _make(log, top), _make(log, bottom))
        case Apply(log, [inner]) if log in _BASES:
            for operator, joining in ("/-", "*+"):
                if operands := _operands(inner, operator):
                    return _make(joining, *(_make(log, operand) for operand in operands))
    return _power_taken_out(tree)


def _small_logarithm_split(tree: Expression) -> Expression | None:
    """Rewrite log 0.007 as log 7 − log 1000, and leave log 0.45 alone."""
    match tree:
        case Apply(_, [Number(digits)]) if digits.startswith("0.0"):
            return _logarithm_split(tree)
    return None


def _logarithm_inverted(tree: Expression) -> Expression | None:
    """Rewrite log(a/b) as −log(b/a)."""
    match tree:
        case Apply(log, [inner]) if log in _BASES and (share := _operands(inner, "/")):
            return _make("neg", _make(log, _make("/", share[1], share[0])))
    return None


def _base_of(tree: Expression) -> float | None:
    """Return the base if the tree is a logarithm."""
    match tree:
        case Apply("log", [_, Number(digits)]):
            return float(digits)
    return _BASES.get(tree.operator) if isinstance(tree, Apply) else None


def _in_other_bases(tree: Expression) -> Iterator[Expression]:
    """Yield the routes that take logarithms in base 10 or e, and convert them sooner or later."""
    for base, log in product(set(map(_base_of, walk(tree))), ("lg", "ln")):
        if base is None or base in (1, _BASES[log]) or base <= 0:
            continue
        divisor = math.log(base, _BASES[log])
        for route in dict.fromkeys(_converted_late(tree, base, log, past) for past in _PASSED):
            for operator, constant in (("/", divisor), ("*", 1 / divisor)):
                yield _with_constant(route, operator, _remembered(constant))


def _with_last_logarithm_kept(tree: Expression) -> Iterator[Expression]:
    """Yield the routes that convert a sum but not the one logarithm added to it, as with a prior's."""
    match _operands(tree, "+"):
        case [terms, last] if _base_of(last):
            yield from (_make("+", route, last) for route in _in_other_bases(terms))


# A conversion waits for these. So it follows each logarithm, difference, term or step, or the last step.
_TERM = ("-", "*", "/", "neg")
_PASSED = ((), ("-",), _TERM, (*_TERM, "+"), (*_TERM, "+", RESULT))


@lru_cache(maxsize=64)
def _remembered(constant: float) -> Expression:
    values = [round(constant, places) for places in (3, 4, 5)]
    values += (math.trunc(constant * scale) / scale for scale in (1000, 10_000))
    return _make(CONSTANT, *(Number(str(value)) for value in dict.fromkeys(values)))


@lru_cache(maxsize=4096)
def _converted_late(tree: Expression, base: float, log: str, past: tuple[str, ...]) -> Expression:
    """Return the tree in another `log`, marking where its values are converted: as late as `past` allows."""
    if not isinstance(tree, Apply):
        return tree
    if _base_of(tree) == base:
        return _make(_CONVERTED, _make(log, tree.operands[0]))
    operands = [_converted_late(operand, base, log, past) for operand in tree.operands]
    waiting = [operand[0] == _CONVERTED for operand in operands]
    if tree.operator in past and any(waiting):
        bare = _make(tree.operator, *([*_operands(one, _CONVERTED), one][0] for one in operands))
        if tree.operator == "/" and all(waiting):
            return bare  # the constant cancels, as in a gain ratio
        if tree.operator in ("*", "/"):
            is_linear = sum(waiting) == 1 and (tree.operator == "*" or waiting[0])
        else:
            is_linear = all(waiting)
        if is_linear:
            return _make(_CONVERTED, bare)
    return Apply(tree.operator, tuple(operands))


@lru_cache(maxsize=4096)
def _with_constant(tree: Expression, operator: str, constant: Expression) -> Expression:
    if not isinstance(tree, Apply):
        return tree
    if tree.operator == _CONVERTED:
        (value,) = tree.operands
        return _make(operator, value if _base_of(value) else as_result(value), constant)
    return Apply(tree.operator, tuple([_with_constant(one, operator, constant) for one in tree.operands]))


_ODDS: list[_Rewrite] = [partial(_as_odds, against) for against in (False, True)]
_PRODUCTS_BY_LOGARITHMS: list[_Rewrite] = [partial(_product_by_logarithms, log) for log in _BASES]
_POWERS_BY_LOGARITHMS: list[_Rewrite] = [partial(_power_by_logarithms, log) for log in ("lg", "ln")]
_AT_QUOTIENTS: list[_Rewrite] = [partial(_divided_first, 0), partial(_divided_first, -1), *_ODDS]


def _alone(*rewrites: _Rewrite) -> list[_Style]:
    return [(rewrite,) for rewrite in rewrites]


# The styles that are worth trying on a tree that has any of these operators.
_STYLES: dict[tuple[str, ...], list[_Style]] = {
    ("+", "-"): _alone(_factor_put_in, _factor_taken_out, *(partial(_weight_taken_out, n) for n in range(3))),
    ("/",): [
        *_alone(_by_reciprocal, _divided_in_turn, _divisor_taken_out, _ratios_multiplied, *_AT_QUOTIENTS),
        *((odds, _ratios_multiplied) for odds in _ODDS),
        (_divisor_taken_out, _by_reciprocal),
    ],
    ("*",): [
        *_alone(_first_factor_last, *_PRODUCTS_BY_LOGARITHMS),
        *((products, _logarithm_split) for products in _PRODUCTS_BY_LOGARITHMS),
    ],
    ("^",): _alone(_deviation_squared, _variance_corrected, _length_squared, _by_unit_vector, _power_by_root),
    ("sqrt",): [*_alone(_under_one_root, _rationalised, _root_split), (_rationalised, _root_split)],
    ("^", "sqrt", "root"): [
        *_alone(_as_power, *_POWERS_BY_LOGARITHMS),
        *((powers, _by_reciprocal) for powers in _POWERS_BY_LOGARITHMS),
        *((_rationalised, powers) for powers in _POWERS_BY_LOGARITHMS),
    ],
    ("e", "exp"): _alone(
        _exponential_of_rounded, _exponential_of_ten, _exponential_inverted, _exponential_split
    ),
    tuple(_BASES): _alone(_logarithm_split, _small_logarithm_split, _logarithm_inverted),
}
