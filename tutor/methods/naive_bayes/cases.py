"""How every naive Bayes model begins: each class's prior, and the likelihoods that will multiply it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple

from tutor.maths.exact import Rational
from tutor.steps.record import Mention, Operand, Phrase, value_of
from tutor.steps.rule import PROBABILITY, Rule
from tutor.steps.work import Work

_MOST_NAMED = 20
_PRIOR_SYMBOLS = {"size": "N_c", "total": "N", "classes": "K"}
PRIOR = Rule(
    "naive-bayes.prior", formula="size / total", symbol="P(<cls>)", symbols=_PRIOR_SYMBOLS, bounds=PROBABILITY
)
SMOOTHED_PRIOR = Rule(
    "naive-bayes.smoothed-prior",
    formula="(size + alpha) / (total + alpha * classes)",
    symbol="P(<cls>)",
    symbols=_PRIOR_SYMBOLS,
    bounds=PROBABILITY,
)


class Factor(NamedTuple):
    """One of the likelihoods that a class's score multiplies."""

    about: Mention  # the attribute or word
    likelihood: Operand
    times: int = 1
    is_log: bool = False  # it is too small to hold, so `likelihood` is its logarithm


@dataclass
class Case:
    """What speaks for one class. `for_mistakes` holds what only wrong formulas and other routes use."""

    prior: Operand
    factors: list[Factor] = field(default_factory=list)
    for_mistakes: dict[str, Any] = field(default_factory=dict)

    @property
    def is_ruled_out(self) -> bool:
        return any(value_of(factor.likelihood) == 0 and not factor.is_log for factor in self.factors)


def abridged(names: Sequence[Mention]) -> list[Mention]:
    """The first few, for a note."""
    rest = len(names) - _MOST_NAMED
    return [*names[:_MOST_NAMED], Phrase("naive-bayes.more", count=rest)] if rest > 1 else list(names)


def with_alpha(rule: Rule, alpha: Rational) -> Rule:
    """Laplace smoothing is written with its 1, as the textbooks write it."""
    return _add_one(rule) if alpha == 1 else rule


@cache
def _add_one(rule: Rule) -> Rule:
    return replace(rule, formula=rule.formula.replace("alpha * ", "").replace("alpha", "1"))


def open_cases(work: Work, sizes: Mapping[str, int], alpha: Rational = 0) -> dict[str, Case]:
    """Each class's prior, smoothed by `alpha`."""
    rule = with_alpha(SMOOTHED_PRIOR, alpha) if alpha else PRIOR
    shared = {"total": sum(sizes.values()), "alpha": alpha, "classes": len(sizes)}
    return {
        cls: Case(work.step(f"prior.{cls}", rule, {"cls": cls}, size=size, **shared))
        for cls, size in sizes.items()
    }
