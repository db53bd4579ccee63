"""This module solves the bank's problems on naive Bayes for texts."""

from collections.abc import Mapping, Sequence

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.methods.common.points import Names, Vector
from tutor.methods.naive_bayes.steps import Compared, Factor, Hypothesis, compare_in_logs
from tutor.methods.text_bayes.steps import Model, Texts, fit
from tutor.steps.record import Grid, Phrase
from tutor.steps.work import Work


def solve(
    work: Work,
    texts: Texts,
    query: Names,
    model: Model = "multinomial",
    smoothing: Rational = 1,
    compare: Compared = "posteriors",
) -> None:
    """Classify the words `query` from `texts`, which maps each class to its texts, each a list of words.

    Steps, where N counts the query's different known words from 1, and then the rest of the vocabulary:
    prior.CLASS; vocabulary and length.CLASS (multinomial); likelihood.N.CLASS; absence.N.CLASS (bernoulli);
    score.CLASS, evidence, posterior.CLASS, prediction. The prediction may `compare` the scores instead.
    """
    fitted = fit(texts, model, smoothing)
    if not all(texts.values()) or fitted.vocabulary.keys().isdisjoint(query):
        raise InputError(say("text-bayes.nothing-to-weigh"))
    header = [Phrase("text-bayes.columns.words"), Phrase("naive-bayes.columns.class")]
    work.given(Grid(header, [[text, cls] for cls, own in texts.items() for text in own], row_headers=False))
    fitted.state_conventions(work)
    work.convention("naive-bayes.conventions.figures")
    fitted.classify(work, query, compare)


def solve_logs(
    work: Work, prior: Rational, terms: Names, counts: Sequence[int], likelihoods: Mapping[str, Vector]
) -> None:
    """Compare two classes in logarithms. `prior` is the first's, and each has a likelihood for each term.

    Steps, where N counts the terms from 1: term.N.CLASS, log-score.CLASS, prediction, relative.CLASS,
    posterior.CLASS, score.CLASS.
    """
    priors = dict(zip(likelihoods, (prior, 1 - prior), strict=True))
    header = [Phrase("text-bayes.columns.word"), Phrase("text-bayes.columns.times")]
    header += [Phrase("text-bayes.columns.likelihood", cls=cls) for cls in priors]
    work.given(Grid(header, list(zip(terms, counts, *likelihoods.values(), strict=True))))
    work.convention("text-bayes.conventions.logs")
    first, second = priors
    work.note("text-bayes.other-prior", first=first, second=second, prior=prior, rest=priors[second])
    factors = {cls: list(map(Factor, terms, own, counts)) for cls, own in likelihoods.items()}
    compare_in_logs(work, {cls: Hypothesis(priors[cls], factors[cls]) for cls in priors})
