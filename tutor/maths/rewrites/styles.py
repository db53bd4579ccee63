"""This module rewrites a calculation into the other routes that students take to the same value.

A rewrite changes one node of a tree of numbers, or returns None where it does not apply. A student who takes
a route takes it throughout, so a rewrite is applied to every node. To add a route, add it to `_STYLES`.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import TypeAlias

from tutor.maths.rewrites import logarithms, powers, quotients
from tutor.maths.rewrites.nodes import (
    APPLIES_AT,
    ONE,
    Node,
    Rewrite,
    at,
    operands_of,
    operators_in,
    shared,
    whole_value,
)
from tutor.maths.rewrites.together import for_each

_Style: TypeAlias = Sequence[Rewrite]  # those that one student makes, in order
_ODDS: list[Rewrite] = [partial(quotients.as_odds, against) for against in (False, True)]
_PRODUCTS_BY_LOGARITHMS: list[Rewrite] = [
    partial(logarithms.product_by_logarithms, log) for log in logarithms.BASES
]
_POWERS_BY_LOGARITHMS: list[Rewrite] = [partial(logarithms.power_by_logarithms, log) for log in ("lg", "ln")]
_LAWS_OF_LOGARITHMS: list[Rewrite] = [
    logarithms.logarithm_split,
    logarithms.small_logarithm_split,
    logarithms.logarithm_inverted,
]
_AT_QUOTIENTS: list[Rewrite] = [
    partial(quotients.divided_first, 0),
    partial(quotients.divided_first, -1),
    *_ODDS,
]


@at("/")
def _at_reciprocals(rewrite: Rewrite, tree: Node) -> Node | None:
    return rewrite(tree) if ONE in operands_of(tree, "/")[:1] else None


@at("sqrt")
def _whole_root_by_table(tree: Node) -> Node | None:
    is_whole = any(map(whole_value, operands_of(tree, "sqrt")))
    return logarithms.power_by_logarithms("lg", tree) if is_whole else None


# Each of these goes with any way of finding the root itself.
_OVER_ROOTS: list[Rewrite] = [powers.under_one_root, powers.rationalised]
_AT_ROOTS: list[_Style] = [
    *((rewrite,) for rewrite in _OVER_ROOTS),
    *((quotients.by_division, partial(_at_reciprocals, rewrite)) for rewrite in _OVER_ROOTS),
]


def _alone(*rewrites: Rewrite) -> list[_Style]:
    return [(rewrite,) for rewrite in rewrites]


_WEIGHTS_TAKEN_OUT: list[Rewrite] = [partial(quotients.weight_taken_out, n) for n in range(3)]
_EXPONENTIALS = powers.exponential_of_rounded, powers.exponential_of_ten, powers.exponential_inverted
_AT_EXPONENTIALS: list[_Style] = [
    *_alone(*_EXPONENTIALS, powers.exponential_split),
    *((powers.exponential_split, rewrite) for rewrite in _EXPONENTIALS),
]

# The styles that are worth trying on a tree that has any of these operators.
_STYLES: dict[tuple[str, ...], list[_Style]] = {
    ("+", "-"): _alone(quotients.factor_put_in, quotients.factor_taken_out, *_WEIGHTS_TAKEN_OUT),
    ("/",): [
        *_alone(
            quotients.by_complement,
            quotients.by_reciprocal,
            quotients.by_division,
            quotients.divided_in_turn,
            quotients.factor_cancelled,
            quotients.divisor_taken_out,
            quotients.ratios_multiplied,
            quotients.from_assumed_mean,
            *_AT_QUOTIENTS,
        ),
        *((odds, quotients.ratios_multiplied) for odds in _ODDS),
        (quotients.divisor_taken_out, quotients.by_reciprocal),
    ],
    ("*",): [
        *_alone(quotients.first_factor_last, *_PRODUCTS_BY_LOGARITHMS),
        *((products, logarithms.logarithm_split) for products in _PRODUCTS_BY_LOGARITHMS),
    ],
    ("^",): _alone(
        powers.deviation_squared,
        powers.variance_corrected,
        powers.length_squared,
        powers.by_unit_vector,
        powers.power_by_root,
    ),
    ("sqrt",): [
        *_alone(powers.root_split),
        *_AT_ROOTS,
        (quotients.by_division, _whole_root_by_table),
        (quotients.by_division, partial(_at_reciprocals, powers.under_one_root), _whole_root_by_table),
        *((*style, root) for style in _AT_ROOTS for root in (powers.root_split, *_POWERS_BY_LOGARITHMS)),
    ],
    ("^", "sqrt", "root"): [
        *_alone(powers.as_power, *_POWERS_BY_LOGARITHMS),
        *((power, quotients.by_reciprocal) for power in _POWERS_BY_LOGARITHMS),
    ],
    ("e", "exp"): [
        *_AT_EXPONENTIALS,
        *((*style, weights) for style in _AT_EXPONENTIALS for weights in _WEIGHTS_TAKEN_OUT),
    ],
    tuple(logarithms.BASES): _alone(
        *_LAWS_OF_LOGARITHMS, *(partial(logarithms.by_joint_shares, chain) for chain in (False, True))
    ),
}


def rewritten(tree: Node) -> Iterator[Node]:
    """Yield the tree, and then each other route to its value."""
    yield tree
    if complement := for_each(quotients.by_complement, tree):  # in the last step alone
        yield complement
    operators = operators_in(tree)
    styles, first_rewrites = _styles_for(operators)
    changed = first_rewrites.throughout(tree)
    for first, *later in styles:
        route = changed.get(first)
        for rewrite in later:  # a style is left out if one of its rewrites has nothing to change
            route = route and _in_one_walk(rewrite).throughout(route).get(rewrite)
        if route:
            yield route
    if operators & logarithms.LOGARITHMS:
        for form in (tree, *filter(None, map(changed.get, _LAWS_OF_LOGARITHMS))):
            yield from logarithms.in_other_bases(form)
            yield from logarithms.with_last_logarithm_kept(form)


class _Rewrites:
    """These rewrites are each made in one shared walk of a tree, which is far quicker than a walk each."""

    def __init__(self, *rewrites: Rewrite) -> None:
        self._at = defaultdict[str, list[Rewrite]](list)
        for rewrite in rewrites:
            for operator in APPLIES_AT[rewrite.func if isinstance(rewrite, partial) else rewrite]:
                self._at[operator].append(rewrite)
        self.throughout = lru_cache(maxsize=4096)(self._throughout)

    def _throughout(self, tree: Node) -> dict[Rewrite, Node]:
        """Return what each rewrite makes of the tree, if it changes anything."""
        name, operands = tree.operator, tree.operands
        inner: dict[Rewrite, list[Node]] = {}
        for place, operand in enumerate(operands):
            if operand.operands:
                for rewrite, form in self.throughout(operand).items():
                    inner.setdefault(rewrite, [*operands])[place] = form
        forms: dict[Rewrite, Node] = {one: shared(name, tuple(new)) for one, new in inner.items()}
        for rewrite in self._at.get(name, ()):
            if (route := for_each(rewrite, forms.get(rewrite, tree))) and route != tree:
                forms[rewrite] = route
        return forms


_in_one_walk = cache(_Rewrites)


@cache
def _styles_for(operators: frozenset[str]) -> tuple[list[_Style], _Rewrites]:
    styles = [style for needed, some in _STYLES.items() if operators.intersection(needed) for style in some]
    return styles, _in_one_walk(*dict.fromkeys(style[0] for style in styles))
