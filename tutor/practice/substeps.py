"""This module finds the smaller steps of a part, which are asked to see where a student went wrong."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tutor.explain.hints import MOST_STEPS, links
from tutor.language import Math
from tutor.maths.expression import Apply, Expression, Name
from tutor.maths.formula import Formula
from tutor.maths.latex import default_symbol
from tutor.steps.record import Choice, Step
from tutor.steps.rule import Rule
from tutor.steps.work import make_step

_SMALLEST = 0.01  # three decimal places say too little of anything smaller


@dataclass(frozen=True, eq=False)
class FormulaPiece(Rule):
    """This is a piece of another rule's formula, such as its numerator or one term."""

    tree: Expression = field(kw_only=True)

    @cached_property
    def main(self) -> Formula:
        piece = Formula(self.formula)
        piece.tree = self.tree
        return piece


def smaller_steps(result: Any, asked: Container[str], picks: Sequence[str] = ()) -> list[Step]:
    """Return the unasked steps that a result is worked from, or else the pieces of its formula."""
    steps = [step for step in links(result) if step.id not in asked and step.value is not None]
    if isinstance(result, Choice) and len(steps) > MOST_STEPS:
        # Only the student's own picks, since asking about others would point at the answer.
        steps = [step for step in steps if any(result.scores.get(pick) is step for pick in picks)]
    if isinstance(result, Step):
        steps = [step for step in steps or _pieces(result) if step.value != result.value]
    return steps[:MOST_STEPS]


def step_called(id: str, results: Mapping[str, Any]) -> Step | None:
    """Return the recorded step, or the piece of one, that has this id."""
    if id in results:
        return results[id] if isinstance(results[id], Step) else None
    whole = step_called(id.rpartition("#")[0], results) if "#" in id else None
    return next((piece for piece in _pieces(whole) if piece.id == id), None) if whole else None


def _pieces(step: Step) -> Iterator[Step]:
    if isinstance(step.rule, FormulaPiece):
        return
    for place, (kind, tree, inputs, term) in enumerate(_split(step.route.tree, step.inputs)):
        rule = _piece_of(step.rule, kind, tree)
        about = {**step.about, "term": Math(str(term))}
        piece = make_step(f"{step.id}#{place}", rule, about, inputs, rule.main)
        is_earlier_step = isinstance(tree, Name) and links(piece)
        if piece.operands and not is_earlier_step and _can_be_marked(piece):
            yield piece


def _piece_of(whole: Rule, kind: str, tree: Expression) -> FormulaPiece:
    symbol = (whole.symbols.get(tree.name) or default_symbol(tree.name)) if isinstance(tree, Name) else ""
    return FormulaPiece(
        f"practice.{kind}", "", symbol, whole.symbols, whole.index, precision=whole.precision, tree=tree
    )


def _can_be_marked(piece: Step) -> bool:
    size = abs(float(piece.value or 0))
    return size > 0 if piece.rule.precision.significant else size >= _SMALLEST


def _split(
    tree: Expression, inputs: Mapping[str, Any]
) -> Iterator[tuple[str, Expression, Mapping[str, Any], int]]:
    """Yield each piece's kind, formula and inputs, and its place if it is a term of a sum."""
    match tree:
        case Apply("neg", (inner,)):
            yield from _split(inner, inputs)
        case Apply("sum", (Apply() as term,)):
            names = FormulaPiece("", "", tree=term).main.names
            lists = {name: inputs[name] for name in names if isinstance(inputs[name], list | tuple)}
            for place, items in enumerate(zip(*lists.values(), strict=True), 1):
                yield "term", term, {**inputs, **dict(zip(lists, items, strict=True))}, place
        case Apply("/", (top, bottom)):
            yield from (("numerator", top, inputs, 0), ("denominator", bottom, inputs, 0))
        case Apply(operator, operands) if operator not in ("sum", "prod", "count", "min", "max"):
            yield from (("piece", operand, inputs, 0) for operand in operands if _takes_work(operand))


def _takes_work(tree: Expression) -> bool:
    return isinstance(tree, Apply) and (tree.operator != "neg" or _takes_work(tree.operands[0]))
