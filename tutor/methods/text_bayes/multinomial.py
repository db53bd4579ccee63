"""The multinomial model: a text is a run of words, and every occurrence counts."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from tutor.maths.rounding import FIGURES
from tutor.methods.naive_bayes.cases import Case, Factor, with_alpha
from tutor.methods.naive_bayes.log_scores import log_of
from tutor.methods.text_bayes.model import WORD_GIVEN_CLASS, TextModel
from tutor.steps.rule import NOT_NEGATIVE, PROBABILITY, Rule
from tutor.steps.work import Work

VOCABULARY = Rule("text-bayes.vocabulary", "words", "V", bounds=NOT_NEGATIVE, is_count=True)
LENGTH = Rule("text-bayes.length", "words", "T_{<cls>}", bounds=NOT_NEGATIVE, is_count=True)
WORD_FREQUENCY = Rule(
    "text-bayes.frequency",
    formula="(matches + alpha) / (length + alpha * vocabulary)",
    symbol=WORD_GIVEN_CLASS,
    symbols={"matches": "T_{c,w}", "length": "T_c", "vocabulary": "V"},
    bounds=PROBABILITY,
    precision=FIGURES,
    mistakes={
        "unknown-word-slot": "(matches + alpha) / (length + alpha * vocabulary + 1)",
        "class-vocabulary": "(matches + alpha) / (length + alpha * own_vocabulary)",
        "denominator-unsmoothed": "(matches + alpha) / length",
    },
)


class Multinomial(TextModel):
    @staticmethod
    def bag(text: Sequence[str]) -> Sequence[str]:
        return text

    @cached_property
    def lengths(self) -> dict[str, int]:
        return {cls: counts.total() for cls, counts in self.counts.items()}

    def weigh(self, work: Work, cases: Mapping[str, Case], query: Counter[str]) -> None:
        vocabulary = work.step("vocabulary", VOCABULARY, words=len(self.vocabulary))
        lengths = {
            cls: work.step(f"length.{cls}", LENGTH, {"cls": cls}, words=self.lengths[cls]) for cls in cases
        }
        rule = with_alpha(WORD_FREQUENCY, self.alpha)
        for cls, case in cases.items():
            counts = self.counts[cls]
            shared = {"alpha": self.alpha, "length": lengths[cls], "vocabulary": vocabulary}
            if len(counts) < len(self.vocabulary):
                shared["own_vocabulary"] = len(counts)
            for place, (word, times) in enumerate(query.items(), 1):
                about = {"word": word, "cls": cls}
                step = work.step(f"likelihood.{place}.{cls}", rule, about, matches=counts[word], **shared)
                case.factors.append(Factor(word, step, times))
            if query.total() > len(query):
                distinct = [factor.likelihood for factor in case.factors]
                case.for_mistakes |= {"distinct": distinct, "times": list(query.values())}

    def log_likelihood(self, cls: str, query: Counter[str]) -> float:
        alpha, counts = float(self.alpha), self.counts[cls]
        length = self.lengths[cls] + alpha * len(self.vocabulary)
        return math.fsum([times * log_of((counts[word] + alpha) / length) for word, times in query.items()])
