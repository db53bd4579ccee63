"""This module gives the key to a part."""

from typing import TYPE_CHECKING, Any, NamedTuple

from tutor.answers.tree_notation import write_tree
from tutor.explain.words import Words
from tutor.language import Language, plain
from tutor.marking.question import Part
from tutor.maths.exact import Exact, as_expression
from tutor.maths.printing import approximation
from tutor.maths.symbolic import sympy_text
from tutor.steps.record import Choice, Step

if TYPE_CHECKING:
    from tutor.bank.variant import Variant


class Key(NamedTuple):
    answer: str  # text that earns full marks if typed
    exact: str | None = None  # text that SymPy reads
    value: float | None = None
    step: Step | None = None

    @property
    def sympy(self) -> Any:
        return self.step.exact if self.step else None


def exact_text(value: Exact) -> str:
    return sympy_text(as_expression(value))


def key_of(variant: "Variant", part: Part, language: Language) -> Key:
    if written := variant.specs[part.letter].written:
        return Key(plain(Words(language, variant).fill(written.model.get(language))))
    if part.truths:
        return Key(", ".join(part.true_letters))
    if part.kind == "tree" and (tree := variant.solution.tree):
        return Key(write_tree(tree.root, lambda id: variant.name(id, language)))
    result = variant.solution.results[part.step]
    if isinstance(result, Choice):
        return Key(", ".join(variant.name(id, language) for id in result.in_order(result.picked)))
    value = result.defined
    return Key(approximation(value, result.rule.precision).text, exact_text(value), float(value), result)
