"""Students who round or cut after every operation, multiplying in any order, keep every mark."""

import math
import os
import random
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from functools import reduce

import pytest

from tutor.bank.drawing import draw
from tutor.bank.library import Bank
from tutor.marking.marker import mark_question

DRAWS = int(os.environ.get("TUTOR_TEST_DRAWS", "40"))


class Student:
    def __init__(self, rng, mode):
        self.rng, self.mode = rng, mode

    def figures(self, value):
        return float(Context(3, self.mode).create_decimal(f"{float(value):.12g}"))

    def places(self, value):
        return float(Decimal(f"{float(value):.12f}").quantize(Decimal("0.001"), self.mode))

    def product(self, factors):
        factors = self.rng.sample(factors, len(factors))
        return reduce(lambda left, right: self.figures(left * right), map(self.figures, factors))

    def scores(self, groups, likelihoods):
        total = sum(map(len, groups.values()))
        return [self.product([len(own) / total, *likelihoods(own)]) for own in groups.values()]

    def share(self, first, second):
        return self.places(first / self.figures(first + second))


def rare_disease(s, data):
    prior, hit, alarm = float(data["prior"]), float(data["hit"]), 1 - float(data["specificity"])
    found = s.figures(prior * hit)
    evidence = s.figures(found + s.figures((1 - prior) * alarm))
    first = s.figures(found / evidence)
    again = s.figures(hit * first)
    second = again / s.figures(again + s.figures(alarm * s.figures(1 - first)))
    return [round(100_000 * (1 - prior) * alarm), evidence, first, s.figures(second)]


def counted(data, alpha):
    every_row = [row for own in data["examples"].values() for row in own]
    return lambda own: [
        (sum(row[at] == seen for row in own) + alpha)
        / (len(own) + alpha * len({row[at] for row in every_row}))
        for at, seen in enumerate(data["query"])
    ]


def table(s, data):
    scores = s.scores(data["examples"], counted(data, 0))
    return [s.places(counted(data, 0)(data["examples"]["target"])[0]), *scores, s.share(*scores)]


def smoothing(s, data):
    firsts = [s.places(counted(data, 1)(own)[0]) for own in data["examples"].values()]
    return [*firsts, s.share(*s.scores(data["examples"], counted(data, 1)))]


def gaussian(s, data):
    found = []
    for own in data["examples"].values():
        mean = sum(x for (x,) in own) / len(own)
        variance = s.places(sum((x - mean) ** 2 for (x,) in own) / (len(own) - 1))
        height = s.figures(math.exp(-s.figures((data["query"][0] - mean) ** 2 / (2 * variance))))
        sigma = s.places(math.sqrt(variance))
        width = s.rng.choice([math.sqrt(s.places(6.28 * variance)), s.places(math.sqrt(math.tau)) * sigma])
        density = s.rng.choice([height / s.figures(width), height * s.figures(1 / s.places(width))])
        found += [mean, variance, s.figures(density)]
    return [*found[:3], found[-1]]


def on_words(likelihoods):
    def answers(s, data):
        vocabulary = sorted({word for own in data["texts"].values() for text in own for word in text})
        query = [word for word in data["query"] if word in vocabulary]
        scores = s.scores(data["texts"], lambda own: likelihoods(own, query, vocabulary))
        return [s.figures(likelihoods(data["texts"]["target"], query, vocabulary)[0]), *scores]

    return answers


def multinomial(own, query, vocabulary):
    pooled = [word for text in own for word in text]
    return [(pooled.count(word) + 1) / (len(pooled) + len(vocabulary)) for word in query]


def bernoulli(own, query, vocabulary):
    chances = {word: (sum(word in text for text in own) + 1) / (len(own) + 2) for word in vocabulary}
    return [*map(chances.get, query), *(1 - chances[word] for word in vocabulary if word not in query)]


def log_scores(s, data):
    terms = [
        [s.places(times * s.places(math.log(p))) for times, p in zip(data["counts"], own, strict=True)]
        for own in data["likelihoods"].values()
    ]
    priors = [s.places(math.log(prior)) for prior in (data["prior"], 1 - data["prior"])]
    return [terms[0][0], *(s.places(prior + sum(own)) for prior, own in zip(priors, terms, strict=True))]


WORKINGS = {
    "bayes-rare-disease": rare_disease,
    "naive-bayes-table": table,
    "naive-bayes-smoothing": smoothing,
    "naive-bayes-gaussian": gaussian,
    "text-multinomial": on_words(multinomial),
    "text-bernoulli": on_words(bernoulli),
    "bayes-log-scores": log_scores,
}


@pytest.mark.parametrize("id", WORKINGS)
def test_honest_rounding_is_correct(id):
    problem, rng, refused = Bank().problem(id), random.Random(id), []
    for seed in range(DRAWS):
        variant = draw(problem, f"rounding {seed}")
        letters = [part.letter for part in variant.parts if part.kind == "number"]
        for mode in (ROUND_HALF_UP, ROUND_DOWN):
            answers = dict(
                zip(letters, map(str, WORKINGS[id](Student(rng, mode), variant.data)), strict=True)
            )
            marks = [mark for mark in mark_question(variant, answers) if mark.part.letter in letters]
            refused += [
                (seed, mode, mark.part.letter, mark.typed) for mark in marks if mark.verdict != "correct"
            ]
    assert refused == []
