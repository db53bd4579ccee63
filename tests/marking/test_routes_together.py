"""Variants of an author's random formulas reach the same values together as they do alone."""

import random
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tutor.marking.routes import is_reached, reached_beyond, search_beyond
from tutor.maths.fraction import Fraction
from tutor.maths.rounding import FIGURES
from tutor.steps.rule import Rule
from tutor.steps.work import Work

SHAPES = (
    *("{} + {} + {}", "{} - {}", "-{}", "{} * {} * {}", "{} / {}", "1 / {}", "{} * {} + {} * {}"),
    *("{0} / ({0} + {1})", "{0} * {1} / ({0} * {1} + {2} * {3})", "{} / b + {} / c", "({} + {} + {}) / 3"),
    *("{}^2", "{}^c", "{}^1.5", "sqrt({})", "root({}, c)", "exp({} / 50)", "({}^2 + {}^2) / ({} - 1)"),
    *("abs({})", "min({}, {})", "max({}, {})", "sign({}) * {}", "if({} > {}, {}, {})"),
)
# Small numbers make operands that are equal, or 0, 1 or 2, in only some of the variants.
NUMBERS = (
    lambda rng: rng.randint(-2, 3),
    lambda rng: rng.randint(1, 60),
    lambda rng: Fraction(rng.randint(1, 9), rng.choice([2, 3, 7])),
    lambda rng: Fraction(rng.randint(-999, 999), 100),
    lambda rng: Fraction(rng.randint(1, 999), 10**6),
)


def formula(rng, names, depth):
    if not depth:
        return rng.choice([*names, *names, "2"])
    return f"({rng.choice(SHAPES).format(*(formula(rng, names, rng.randrange(depth)) for _ in range(4)))})"


def variants(seed):
    """Return the last of two steps, for each variant in which it has a value of a size to work by hand."""
    rng, steps = random.Random(seed), []
    formulas = {"x": formula(rng, "abc", 1), "y": formula(rng, "abcxx", 2)}
    settings = rng.choice([{}, {}, {"precision": FIGURES}])
    rules = {id: Rule(f"own.{id}", text, **settings) for id, text in formulas.items()}
    makers = {"a": rng.choice(NUMBERS), "b": rng.choice(NUMBERS), "c": rng.choice(NUMBERS[:3])}
    for _ in range(24):
        work, known = Work(), {name: make(rng) for name, make in makers.items()}
        with suppress(ArithmeticError):
            for id, rule in rules.items():
                inputs = {name: known[name] for name in re.findall(r"\b[abcx]\b", formulas[id])}
                known[id] = work.step(id, rule, **inputs)
            if known["y"].value is not None and abs(float(known["y"])) < 1e6:
                steps.append(known["y"])
    return steps


@pytest.mark.parametrize("first", range(0, 80, 20))
def test_random_formulas_reach_together_in_several_threads_what_they_reach_alone(first):
    seeds = range(first, first + 20)
    classes, found = list(map(variants, seeds)), 0
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(search_beyond, classes))
    for seed, classmates in zip(seeds, classes, strict=True):
        for one, alone in zip(classmates, variants(seed), strict=True):
            assert one.reached_beyond == reached_beyond(alone), seed
            assert all(is_reached(alone, value) for value in one.reached_beyond[::5]), seed
            found += len(one.reached_beyond)
    assert found
