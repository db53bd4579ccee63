"""What the two models of text share: counting the words of each class, and classifying by them."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import TypeAlias

from tutor.maths.exact import Rational
from tutor.methods.naive_bayes.cases import Case, abridged, open_cases
from tutor.methods.naive_bayes.scores import decide
from tutor.steps.work import Work

Texts: TypeAlias = Mapping[str, Sequence[Sequence[str]]]  # each class's texts, as lists of words

WORD_GIVEN_CLASS = r"P(<word> \mid <cls>)"


class TextModel(ABC):
    """`counts` has how often each word occurs in each class."""

    def __init__(self, texts: Texts, alpha: Rational, prior_alpha: Rational) -> None:
        self.alpha, self.prior_alpha = alpha, prior_alpha
        self.sizes = {cls: len(own) for cls, own in texts.items()}
        self.counts = {cls: Counter(chain.from_iterable(map(self.bag, own))) for cls, own in texts.items()}
        self.vocabulary = dict.fromkeys(chain.from_iterable(self.counts.values()))

    def state_conventions(self, work: Work) -> None:
        work.convention(f"text-bayes.conventions.{type(self).__name__.lower()}", alpha=self.alpha)
        work.convention("text-bayes.conventions.unseen")
        if self.prior_alpha:
            work.convention("naive-bayes.conventions.smoothed-prior", alpha=self.prior_alpha)
        else:
            work.convention("text-bayes.conventions.plain-prior")

    def classify(self, work: Work, query: Sequence[str]) -> None:
        if unseen := [word for word in dict.fromkeys(query) if word not in self.vocabulary]:
            work.note("text-bayes.unseen", words=abridged(unseen))
        if not (known := self._known(query)):
            work.note("text-bayes.none-known")
        cases = open_cases(work, self.sizes, self.prior_alpha)
        self.weigh(work, cases, known)
        decide(work, cases)

    def log_scores(self, query: Sequence[str]) -> list[float]:
        """In floats, but for a constant that every class shares."""
        known = self._known(query)
        return [
            math.log(size + self.prior_alpha) + self.log_likelihood(cls, known)
            for cls, size in self.sizes.items()
        ]

    def _known(self, query: Sequence[str]) -> Counter[str]:
        return Counter(word for word in self.bag(query) if word in self.vocabulary)

    @staticmethod
    @abstractmethod
    def bag(text: Sequence[str]) -> Sequence[str]:
        """The words of a text that count."""

    @abstractmethod
    def weigh(self, work: Work, cases: Mapping[str, Case], query: Counter[str]) -> None:
        """Add the words' likelihoods to each class's case."""

    @abstractmethod
    def log_likelihood(self, cls: str, query: Counter[str]) -> float: ...
