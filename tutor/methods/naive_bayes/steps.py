"""This module works naive Bayes: each class's prior times its likelihoods is its score, and the best wins.

The likelihoods come from a model: `tables` has the one for rows, and `text_bayes` has those for texts.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from tutor.maths.exact import Exact, Irrational, Rational, subtract
from tutor.methods.naive_bayes import rules
from tutor.steps.record import Chapter, Mention, Operand, Phrase, Step, value_of
from tutor.steps.rule import Rule
from tutor.steps.work import Work, largest

# Past either limit a product is too small for a float or too long to write, so logarithms are added instead.
_MOST_ORDERS = 600  # powers of e
_MOST_BITS = 6000
_BITS_OF_DENSITY = 150
SMALLEST_LOG = -650  # e to this power is about 10^-282, near the smallest float
_LARGEST_IN_DECIMALS = 1e7
_MOST_NAMED = 20


class Factor(NamedTuple):
    """A factor is one of the likelihoods that a class's score multiplies."""

    about: Mention  # the attribute or word
    likelihood: Operand
    times: int = 1
    is_log: bool = False  # it is too small to hold, so `likelihood` is its logarithm


@dataclass
class Hypothesis:
    """This holds what is multiplied to give one class's score, and the extras of its score and posterior."""

    prior: Operand
    factors: list[Factor] = field(default_factory=list)
    score_extras: dict[str, Any] = field(default_factory=dict)
    posterior_extras: dict[str, Any] = field(default_factory=dict)

    @property
    def is_ruled_out(self) -> bool:
        return any(value_of(factor.likelihood) == 0 and not factor.is_log for factor in self.factors)


Hypotheses: TypeAlias = Mapping[str, Hypothesis]  # by class
Compared: TypeAlias = Literal["posteriors", "scores"]  # to make the prediction


class NaiveBayes(ABC):
    """This is a fitted model. `sizes` has the number of examples in each class."""

    def __init__(self, examples: Mapping[str, Sequence[Any]], alpha: Rational, smooth_prior: bool) -> None:
        self.sizes = {cls: len(own) for cls, own in examples.items()}
        self.alpha, self.prior_alpha = alpha, alpha if smooth_prior else 0

    def classify(self, work: Work, query: Sequence[Any], compare: Compared = "posteriors") -> None:
        hypotheses = self.priors(work)
        self.add_likelihoods(work, hypotheses, query)
        decide(work, hypotheses, compare)

    def priors(self, work: Work) -> Hypotheses:
        hypotheses = {}
        for cls in self.sizes:
            rule, counts = self._prior(cls)
            hypotheses[cls] = Hypothesis(work.step(f"prior.{cls}", rule, {"cls": cls}, **counts))
        return hypotheses

    def _prior(self, cls: str) -> tuple[Rule, dict[str, Rational]]:
        counts: dict[str, Rational] = {"size": self.sizes[cls], "total": sum(self.sizes.values())}
        if not self.prior_alpha:
            return rules.PRIOR, counts
        rule = rules.LAPLACE_PRIOR if self.prior_alpha == 1 else rules.SMOOTHED_PRIOR
        return rule, counts | {"alpha": self.prior_alpha, "classes": len(self.sizes)}

    @abstractmethod
    def add_likelihoods(self, work: Work, hypotheses: Hypotheses, query: Sequence[Any]) -> None:
        """Add the query's likelihoods to the factors of each class."""

    def log_scores(self, query: Sequence[Any]) -> list[float]:
        """Return each class's log score as a float, without recording steps. A test has thousands of rows."""
        return list(map(math.fsum, zip(self._log_priors, *self.log_likelihoods(query), strict=True)))

    @cached_property
    def _log_priors(self) -> list[float]:
        return [log_of(rule.value(**counts)) for rule, counts in map(self._prior, self.sizes)]

    @abstractmethod
    def has_unseen(self, query: Sequence[Any]) -> bool:
        """Return whether the query has a value or a word that no example has."""

    @abstractmethod
    def log_likelihoods(self, query: Sequence[Any]) -> Iterable[Sequence[float]]:
        """Return the terms of the log scores. Each term has a float for every class."""


def decide(work: Work, hypotheses: Hypotheses, compare: Compared = "posteriors") -> None:
    """Record score.CLASS, evidence, posterior.CLASS and prediction; or the steps of `compare_in_logs`."""
    work.show(Chapter(Phrase("naive-bayes.deciding"), essential=True))
    if all(_can_multiply(one.factors) for one in hypotheses.values()):
        scores = multiply_out(work, hypotheses)
        posteriors = _normalise(work, hypotheses, scores)
        if any(score.value != 0 for score in scores.values()):
            compared = scores if compare == "scores" else posteriors
            about = {"compared": Phrase(f"naive-bayes.compared.{compare}")}
            work.predict(work.choose("prediction", rules.MOST_PROBABLE, compared, about))
        return
    _note_zero_scores(work, hypotheses)
    if not all(one.is_ruled_out for one in hypotheses.values()):
        work.note("naive-bayes.in-logs")
        compare_in_logs(work, hypotheses)


def multiply_out(work: Work, hypotheses: Hypotheses, prefix: str = "") -> dict[str, Step]:
    """Return each class's score, S(c) = P(c) Π P(xⱼ | c)."""
    scores = {}
    for cls, one in hypotheses.items():
        likelihoods = [factor.likelihood for factor in one.factors for _ in range(factor.times)]
        id = f"{prefix}score.{cls}"
        score = work.step(id, rules.SCORE, {"cls": cls}, prior=one.prior, likelihood=likelihoods)
        scores[cls] = score.add_extras(**one.score_extras)
    _note_zero_scores(work, hypotheses)
    return scores


def _normalise(work: Work, hypotheses: Hypotheses, scores: Mapping[str, Step]) -> dict[str, Step]:
    """Find P(x) = Σ S(c), and return each P(c | x) = S(c) / P(x)."""
    evidence = work.step("evidence", rules.TOTAL_SCORE, score=list(scores.values()))
    posteriors = {}
    for cls, score in scores.items():
        about = {"cls": cls, "other": next((name for name in scores if name != cls), cls)}
        posterior = work.step(f"posterior.{cls}", rules.POSTERIOR, about, score=score, evidence=evidence)
        posteriors[cls] = posterior.add_extras(**hypotheses[cls].posterior_extras)
    if len(posteriors) == 2:  # each can then be found from the other
        first, second = posteriors
        posteriors[first].add_extras(rest=scores[second])
        posteriors[second].add_extras(rest=scores[first], other=posteriors[first])
    return posteriors


def compare_in_logs(work: Work, hypotheses: Hypotheses) -> None:
    """Compare the classes by L(c) = ln P(c) + Σ ln P(xⱼ | c), where the scores would be too small to hold.

    Steps: term.N.CLASS, log-score.CLASS, prediction, relative.CLASS, posterior.CLASS and score.CLASS.
    """
    terms = {cls: _log_terms(work, cls, one) for cls, one in hypotheses.items() if not one.is_ruled_out}
    logs = {}
    for cls, own in terms.items():
        rule = for_log(rules.LOG_SCORE, sum(float(term.defined) for term in own))
        logs[cls] = work.step(f"log-score.{cls}", rule, {"cls": cls}, prior=hypotheses[cls].prior, term=own)
    work.predict(work.choose("prediction", rules.LARGEST_LOG, logs, options=list(hypotheses)))
    relative = _relative_scores(work, list(hypotheses), logs)
    every = list(relative.values())
    for cls, score in relative.items():
        work.step(f"posterior.{cls}", rules.POSTERIOR_FROM_LOGS, {"cls": cls}, own=score, relative=every)
    for cls, log in logs.items():
        if abs(float(log.defined)) < -SMALLEST_LOG:
            work.step(f"score.{cls}", rules.SCORE_FROM_LOG, {"cls": cls}, own=log)


def _log_terms(work: Work, cls: str, hypothesis: Hypothesis) -> list[Step]:
    terms = []
    for place, (of, likelihood, times, is_log) in enumerate(hypothesis.factors, 1):
        id, about = f"term.{place}.{cls}", {"cls": cls, "of": of}
        if is_log and isinstance(likelihood, Step):
            terms.append(likelihood)
        elif times == 1:
            terms.append(work.step(id, rules.SINGLE_LOG_TERM, about, likelihood=likelihood))
        else:
            terms.append(work.step(id, rules.LOG_TERM, about, times=times, likelihood=likelihood))
    return terms


def _relative_scores(work: Work, classes: Sequence[str], logs: Mapping[str, Step]) -> dict[str, Step]:
    """Return each score as a share of the largest, which a float can hold however small they both are."""
    leader = largest(logs)
    best = logs[leader]
    negligible = [cls for cls, own in logs.items() if subtract(own.defined, best.defined) < SMALLEST_LOG]
    relative = {}
    for cls in classes:
        id, about = f"relative.{cls}", {"cls": cls, "leader": leader}
        if cls in logs and cls not in negligible:
            relative[cls] = work.step(id, rules.RELATIVE_SCORE, about, own=logs[cls], best=best)
        else:
            relative[cls] = work.step(id, rules.NO_SCORE, about, zero=0)
    if negligible:
        work.note("naive-bayes.negligible", classes=abridged(negligible))
    return relative


def _note_zero_scores(work: Work, hypotheses: Hypotheses) -> None:
    if ruled_out := [cls for cls, one in hypotheses.items() if one.is_ruled_out]:
        every = len(ruled_out) == len(hypotheses)
        work.note("naive-bayes.all-zero" if every else "naive-bayes.zero-score", classes=abridged(ruled_out))


def _can_multiply(factors: Sequence[Factor]) -> bool:
    orders = bits = 0.0
    for factor in factors:
        value = value_of(factor.likelihood)
        if factor.is_log or value is None:
            return False
        length = _BITS_OF_DENSITY if isinstance(value, Irrational) else value.denominator.bit_length()
        bits += factor.times * length
        orders += factor.times * abs(math.log(float(value) or 1))
    return orders <= _MOST_ORDERS and bits <= _MOST_BITS


def log_of(probability: Exact) -> float:
    return -math.inf if probability == 0 else math.log(probability)


def for_log(rule: Rule, estimate: float) -> Rule:
    """Return the rule in significant figures if three decimals would be more digits than a float has."""
    return rule.in_figures if abs(estimate) > _LARGEST_IN_DECIMALS else rule


def abridged(names: Sequence[Mention]) -> list[Mention]:
    """Return the first few names and a count of the rest, for a note."""
    rest = len(names) - _MOST_NAMED
    return [*names[:_MOST_NAMED], Phrase("naive-bayes.more", count=rest)] if rest > 1 else list(names)
