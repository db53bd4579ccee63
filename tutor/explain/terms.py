"""This module finds the sums in a calculation, and writes out their terms: 0.434 + 0.482 + 0.431."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.maths.exact import Exact, add, multiply
from tutor.maths.expression import Apply, Expression, Slot
from tutor.maths.formula import Expansion
from tutor.maths.latex import Hold, Piece, Printer
from tutor.maths.rounding import Numeral


class Term(NamedTuple):
    sign: int
    calculation: Expansion

    def value(self, operands: tuple[Exact, ...]) -> Exact:
        return multiply(self.sign, self.calculation.exact(operands))


class Sums(NamedTuple):
    """This is a calculation taken apart. The slots of `frame` are its operands, and then its sums."""

    frame: Expansion
    sums: Sequence[Sequence[Term]]

    def written(self, operands: Sequence[Numeral], sums: Sequence[Numeral]) -> Numeral:
        """Return the calculation with these in place of its sums."""
        slots = [*operands, *sums]
        piece = Printer([slot.piece for slot in slots]).piece(self.frame.tree)
        return Numeral(piece, self.frame.exact(tuple([slot.value for slot in slots])))


@lru_cache(maxsize=4096)
def sums_in(expansion: Expansion, operands: int) -> Sums | None:
    """Return the outermost sums, or None unless one of them has a term that takes working out."""
    sums: list[list[Term]] = []

    def framed(tree: Expression) -> Expression:
        if not isinstance(tree, Apply):
            return tree
        if len(terms := list(_terms(tree, 1))) == 1:
            return Apply(tree.operator, tuple(map(framed, tree.operands)))
        sums.append([Term(sign, Expansion(term)) for sign, term in terms])
        return Slot(operands + len(sums) - 1)

    match expansion.tree:
        case Apply(
            "/", (Apply("exp"), Apply("sqrt")) as sides
        ):  # each side takes a calculator, as a term does
            quotient = Apply("/", (Slot(operands), Slot(operands + 1)))
            return Sums(Expansion(quotient), [[Term(1, Expansion(side))] for side in sides])
    frame = framed(expansion.tree)
    has_work = any(isinstance(term.calculation.tree, Apply) for terms in sums for term in terms)
    return Sums(Expansion(frame), sums) if has_work else None


def _terms(tree: Expression, sign: int) -> Iterator[tuple[int, Expression]]:
    match tree:
        case Apply("+", operands):
            for operand in operands:
                yield from _terms(operand, sign)
        case Apply("-", (left, right)):
            yield from _terms(left, sign)
            yield from _terms(right, -sign)
        case Apply("neg", (only,)):
            yield from _terms(only, -sign)
        case _:
            yield sign, tree


def negated(numeral: Numeral) -> Numeral:
    tex = numeral.piece.tex
    if numeral.value == 0:
        return numeral
    return Numeral(Piece(tex[1:] if tex[0] == "-" else f"-{tex}", Hold.SIGNED), multiply(-1, numeral.value))


def added(terms: Sequence[Numeral]) -> Numeral:
    """Return the terms as one sum, in which a negative term is subtracted."""
    first, *rest = [term.piece.tex for term in terms]
    tex = first + "".join([f" - {term[1:]}" if term[0] == "-" else f" + {term}" for term in rest])
    return Numeral(Piece(tex, Hold.SUM), add(*[term.value for term in terms]))
