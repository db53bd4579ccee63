"""Naive Bayes on an attribute with named values: likelihoods are counted."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from tutor.maths.exact import Rational
from tutor.methods.naive_bayes.cases import Factor, with_alpha
from tutor.methods.naive_bayes.log_scores import log_of
from tutor.steps.rule import PROBABILITY, Rule
from tutor.steps.work import Work

_LIKELIHOOD = r"P(<feature> = <seen> \mid <cls>)"
_SYMBOLS = {"matches": "N_{c,v}", "size": "N_c", "values": "V"}

FREQUENCY = Rule(
    "naive-bayes.likelihood",
    formula="matches / size",
    symbol=_LIKELIHOOD,
    symbols=_SYMBOLS,
    bounds=PROBABILITY,
    mistakes={"condition-reversed": "matches / with_value", "divided-by-all-rows": "matches / total"},
)
SMOOTHED = Rule(
    "naive-bayes.smoothed-likelihood",
    formula="(matches + alpha) / (size + alpha * values)",
    symbol=_LIKELIHOOD,
    symbols=_SYMBOLS,
    bounds=PROBABILITY,
    mistakes={
        "classes-in-denominator": "(matches + alpha) / (size + alpha * classes)",
        "denominator-unsmoothed": "(matches + alpha) / size",
        "one-in-denominator": "(matches + alpha) / (size + alpha)",
    },
)


class Categories:
    """`columns` has each class's known values."""

    def __init__(self, name: str, columns: Mapping[str, Sequence[Any]], alpha: Rational) -> None:
        self.name, self.alpha = name, alpha
        self.counts = {cls: Counter(column) for cls, column in columns.items()}
        self.sizes = {cls: len(column) for cls, column in columns.items()}
        self.totals = Counter(value for column in columns.values() for value in column)

    def why_unusable(self) -> str | None:
        """A key under `naive-bayes.left-out`."""
        return "unknown" if not self.totals or (not self.alpha and 0 in self.sizes.values()) else None

    def factors(self, work: Work, place: int, seen: Any, prefix: str = "") -> dict[str, Factor]:
        """Steps: likelihood.PLACE.CLASS."""
        rule = with_alpha(SMOOTHED, self.alpha) if self.alpha else FREQUENCY
        shared = {"alpha": self.alpha, "values": len(self.totals), "total": self.totals.total()}
        # With as many classes as values, confusing the two makes no difference.
        shared |= {"classes": len(self.sizes)} if len(self.sizes) != len(self.totals) else {}
        shared |= {"with_value": self.totals[seen]} if seen in self.totals else {}
        factors = {}
        for cls, size in self.sizes.items():
            id, about = f"{prefix}likelihood.{place}.{cls}", {"feature": self.name, "seen": seen, "cls": cls}
            step = work.step(id, rule, about, matches=self.counts[cls][seen], size=size, **shared)
            factors[cls] = Factor(self.name, step)
        return factors

    def marginal(self, seen: Any) -> Fraction:
        return Fraction(self.totals[seen], self.totals.total())

    def share(self, cls: str, seen: Any) -> Fraction:
        """Of the rows with this value, those in the class."""
        return Fraction(self.counts[cls][seen], self.totals[seen] or 1)

    def logs(self, seen: Any) -> list[float]:
        """Each class's log likelihood, as a float."""
        alpha = float(self.alpha)
        return [
            log_of((self.counts[cls][seen] + alpha) / (size + alpha * len(self.totals)))
            for cls, size in self.sizes.items()
        ]
