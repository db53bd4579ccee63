"""This module holds the likelihoods of words, and the mistakes that students make in them."""

from dataclasses import replace
from functools import partial

from tutor.maths.rounding import FIGURES
from tutor.steps.rule import NOT_NEGATIVE, PROBABILITY, Rule

_WORD_GIVEN_CLASS = r"P(<word> \mid <cls>)"
_NOTATION = {"matches": "N_{c,w}", "size": "N_c", "presence": _WORD_GIVEN_CLASS}
_likelihood = partial(Rule, symbol=_WORD_GIVEN_CLASS, symbols=_NOTATION, bounds=PROBABILITY)

# The multinomial model. Each LAPLACE rule has alpha = 1, written with its 1 as the textbooks write it.
VOCABULARY = Rule("text-bayes.vocabulary", "words", "V", bounds=NOT_NEGATIVE, is_count=True)
LENGTH = Rule("text-bayes.length", "words", "T_{<cls>}", bounds=NOT_NEGATIVE, is_count=True)
WORD_FREQUENCY = _likelihood(
    "text-bayes.frequency",
    formula="(matches + alpha) / (length + alpha * vocabulary)",
    symbols={"matches": "T_{c,w}", "length": "T_c", "vocabulary": "V"},
    precision=FIGURES,
    mistakes={
        "unknown-word-slot": "(matches + alpha) / (length + alpha * vocabulary + 1)",
        "class-vocabulary": "(matches + alpha) / (length + alpha * own_vocabulary)",
        "denominator-unsmoothed": "(matches + alpha) / length",
    },
    extras=("own_vocabulary",),
)
LAPLACE_FREQUENCY = replace(
    WORD_FREQUENCY, formula="(matches + 1) / (length + vocabulary)", extras=("alpha", "own_vocabulary")
)

# The Bernoulli model.
WORD_PRESENCE = _likelihood(
    "text-bayes.presence",
    formula="(matches + alpha) / (size + alpha * 2)",
    mistakes={
        "vocabulary-for-two": "(matches + alpha) / (size + alpha * vocabulary)",
        "denominator-unsmoothed": "(matches + alpha) / size",
    },
    extras=("vocabulary",),
)
LAPLACE_PRESENCE = replace(
    WORD_PRESENCE, formula="(matches + 1) / (size + 2)", extras=("alpha", "vocabulary")
)
WORD_ABSENCE = _likelihood("text-bayes.absence", "1 - presence", symbol=r"P(<absent> \mid <cls>)")
GROUP_ABSENCE = replace(WORD_ABSENCE, formula="1 - (matches + alpha) / (size + alpha * 2)")
LAPLACE_GROUP_ABSENCE = replace(GROUP_ABSENCE, formula="1 - (matches + 1) / (size + 2)", extras=("alpha",))
