"""The Bernoulli model: each word of the vocabulary is in a text or not, and its absence counts too."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from tutor.methods.naive_bayes.cases import Case, Factor, with_alpha
from tutor.methods.naive_bayes.log_scores import log_of
from tutor.methods.text_bayes.model import WORD_GIVEN_CLASS, TextModel
from tutor.steps.record import Mention, Phrase, Step
from tutor.steps.rule import PROBABILITY, Rule
from tutor.steps.work import Work

MOST_ABSENT_WORDS = 200  # beyond this, absent words that are equally common are taken together

WORD_PRESENCE = Rule(
    "text-bayes.presence",
    formula="(matches + alpha) / (size + alpha * 2)",
    symbol=WORD_GIVEN_CLASS,
    symbols={"matches": "N_{c,w}", "size": "N_c"},
    bounds=PROBABILITY,
    mistakes={
        "vocabulary-for-two": "(matches + alpha) / (size + alpha * vocabulary)",
        "denominator-unsmoothed": "(matches + alpha) / size",
    },
)
WORD_ABSENCE = Rule(
    "text-bayes.absence",
    formula="1 - presence",
    symbol=r"P(<absent> \mid <cls>)",
    symbols={"presence": WORD_GIVEN_CLASS},
    bounds=PROBABILITY,
)
GROUP_ABSENCE = replace(
    WORD_ABSENCE, formula="1 - (matches + alpha) / (size + alpha * 2)", symbols=WORD_PRESENCE.symbols
)


class Bernoulli(TextModel):
    @staticmethod
    def bag(text: Sequence[str]) -> Sequence[str]:
        return list(dict.fromkeys(text))

    def weigh(self, work: Work, cases: Mapping[str, Case], query: Counter[str]) -> None:
        one_by_one = len(self.vocabulary) - len(query) <= MOST_ABSENT_WORDS
        words = [*query, *(word for word in self.vocabulary if one_by_one and word not in query)]
        presences = {cls: self._presences(work, cls, words) for cls in cases}
        if not one_by_one:
            work.note("text-bayes.absent-together", count=len(self.vocabulary) - len(query))
        for cls, case in cases.items():
            case.factors += [Factor(word, presences[cls][word]) for word in query]
            if len(query) < len(self.vocabulary):
                case.for_mistakes["present"] = [factor.likelihood for factor in case.factors]
            if one_by_one:
                case.factors += self._absences(work, cls, presences[cls], query)
            else:
                case.factors += self._grouped_absences(work, cls, query)

    def _presences(self, work: Work, cls: str, words: Sequence[str]) -> dict[str, Step]:
        rule = with_alpha(WORD_PRESENCE, self.alpha)
        shared = {"alpha": self.alpha, "size": self.sizes[cls], "vocabulary": len(self.vocabulary)}
        return {
            word: work.step(
                f"likelihood.{place}.{cls}",
                rule,
                {"word": word, "cls": cls},
                matches=self.counts[cls][word],
                **shared,
            )
            for place, word in enumerate(words, 1)
        }

    @staticmethod
    def _absences(work: Work, cls: str, presences: Mapping[str, Step], query: Counter[str]) -> list[Factor]:
        factors = []
        for place, (word, presence) in enumerate(presences.items(), 1):
            if word not in query:
                absent = Phrase("text-bayes.absent", word=word)
                about: dict[str, Mention] = {"word": word, "absent": absent, "cls": cls}
                step = work.step(f"absence.{place}.{cls}", WORD_ABSENCE, about, presence=presence)
                factors.append(Factor(absent, step))
        return factors

    def _grouped_absences(self, work: Work, cls: str, query: Counter[str]) -> list[Factor]:
        rule, factors = with_alpha(GROUP_ABSENCE, self.alpha), []
        groups = Counter(self.counts[cls][word] for word in self.vocabulary if word not in query)
        for matches, words in sorted(groups.items()):
            absent = Phrase("text-bayes.absent-group", matches=matches)
            inputs = {"matches": matches, "alpha": self.alpha, "size": self.sizes[cls]}
            step = work.step(f"absences.{matches}.{cls}", rule, {"absent": absent, "cls": cls}, **inputs)
            factors.append(Factor(absent, step, words))
        return factors

    @cached_property
    def _empty_text(self) -> dict[str, tuple[float, set[str]]]:
        """Each class's log likelihood of no words, apart from the words that its texts never lack."""
        found = {}
        for cls in self.sizes:
            chances = {word: self._chance(cls, word) for word in self.vocabulary}
            always = {word for word, chance in chances.items() if chance == 1}
            found[cls] = math.fsum([math.log1p(-chance) for chance in chances.values() if chance < 1]), always
        return found

    def _chance(self, cls: str, word: str) -> float:
        alpha = float(self.alpha)
        return (self.counts[cls][word] + alpha) / (self.sizes[cls] + 2 * alpha)

    def log_likelihood(self, cls: str, query: Counter[str]) -> float:
        empty, always = self._empty_text[cls]
        if not always <= query.keys():
            return -math.inf
        chances = [self._chance(cls, word) for word in query if word not in always]
        return math.fsum([empty, *(log_of(chance / (1 - chance)) for chance in chances)])
