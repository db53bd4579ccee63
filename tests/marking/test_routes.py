"""Values that honest students reach by routes that no rule lists. Each was worked by hand."""

import pytest

from tutor.bank.drawing import draw
from tutor.bank.library import Bank
from tutor.marking.routes import is_reached, reached_beyond, search_beyond
from tutor.maths.fraction import Fraction
from tutor.maths.rounding import FIGURES
from tutor.steps.record import Step
from tutor.steps.rule import Rule
from tutor.steps.work import Work

ENTROPY = "-sum(c / n * log2(c / n))"


def step(formula, precision=None, id="y", **inputs):
    rule = Rule("own.y", formula, precision=precision) if precision else Rule("own.y", formula)
    return Work().step(id, rule, **inputs)


@pytest.mark.parametrize(
    ("worked", "value"),
    [
        (step(ENTROPY, c=[1, 3], n=4), 0.814),  # (0.151 + 0.094) / 0.301
        (step(ENTROPY, c=[1, 3, 0], n=4), 0.814),
        (step("40 * ln(p)", p=Fraction(1, 10)), -92.12),  # 40 × 2.303
        (step("40 * ln(p)", p=Fraction(1, 10)), -92.166),  # 40 / 0.434
        (step("22 * ln(p)", p=Fraction(7, 1000)), -109.239),  # 22 × (0.845 − 3) / 0.434
        (step("sum((x - 4)^2) / 3", x=[0, 0, 0, 8]), 21.335),  # 4.619²
        (step("1 / sqrt(x)", x=41), 0.155),  # √0.024
        (step("root(x, 3)", x=35), 3.273),  # 10^0.515
        (step("sqrt(x)", x=200), 14.14),  # 10 × 1.414
        (step("sum(x) / 3", x=[20, 17, 19]), 18.648),  # 56 × 0.333
        (step("a / b", a=4, b=7), 0.572),  # 1 − 0.428
        (step("exp(x)", x=4), 54.576),  # 2.718⁴
        (
            step("prod(p)", FIGURES, p=[Fraction(2, 9), Fraction(1, 3), Fraction(1, 3)]),
            0.025,
        ),  # 0.074 × 0.333
    ],
)
def test_a_rewritten_route_is_reached(worked, value):
    assert is_reached(worked, value)


def test_only_the_values_really_reached_count():
    variance = step("sum((x - 4)^2) / 3", x=[0, 0, 0, 8])
    values = reached_beyond(variance)
    assert pytest.approx(21.335) in values and len(values) < 20
    assert all(is_reached(variance, value) for value in values)
    assert not is_reached(variance, 21.339)


def test_odds_are_found_across_steps():
    prior = Fraction(13, 1000)
    own = step("l * p", id="own", l=Fraction(9, 10), p=prior)
    other = step("l * (1 - p)", id="other", l=Fraction(3, 100), p=prior)
    posterior = step("own / total", own=own, total=step("a + b", id="total", a=own, b=other))
    assert is_reached(posterior, 0.281)  # 30 × 0.013 = 0.39, and 0.39 / 1.39


def test_a_whole_value_may_be_seen_at_once():
    before, after = step(ENTROPY, id="before", c=[1, 1], n=2), step(ENTROPY, id="after", c=[1, 3], n=4)
    assert is_reached(step("before - after", before=before, after=after), 0.186)  # 1 − 0.245 / 0.301


def test_a_route_may_start_from_the_students_own_number():
    weight = step("ln(d)", d=step("x / 2", id="d", x=50))
    assert is_reached(weight, 4.606, {"d": 100})  # 2 × 2.303
    assert not is_reached(weight, 4.606)


def test_nothing_is_reached_past_the_limit_or_for_a_count():
    assert not is_reached(step("x / y", x=Fraction(901, 2), y=701), 0.451)  # 450.5 × 0.001
    assert not is_reached(Work().step("n", Rule("own.n", "x / 3", is_count=True), x=30), 9.99)


def test_steps_that_double_at_each_link_are_not_written_out():
    last = step("x / 3", id="0", x=1)
    for link in range(1, 60):
        last = step("(x + x) / 2", id=str(link), x=last)
    assert not is_reached(last, 0.336)


def test_a_branch_may_be_worked_by_the_chain_rule():
    left = step("3 / 12 * branch", branch=step(ENTROPY, id="branch", c=[1, 2], n=3))
    assert is_reached(left, 0.228)  # 0.298 + 0.430 − 0.5, from a table of −p log p that is cut


def test_a_gain_may_be_converted_from_base_ten_last():
    before, after = step(ENTROPY, id="before", c=[1, 2], n=3), step(ENTROPY, id="after", c=[1, 3], n=4)
    assert is_reached(step("before - after", before=before, after=after), 0.103)  # (0.276 − 0.245) / 0.301


@pytest.mark.parametrize(
    "id",
    [
        "bayes-posterior",
        "bayes-rare-disease",
        "bayes-estimates",
        "confusion-metrics",
        "roc-prevalence",
        "svm-by-hand",
        "logistic-regression",
        "tiny-network",
    ],
)
def test_variants_that_are_searched_together_reach_what_each_reaches_alone(id):
    def steps():
        variants = [draw(Bank().problem(id), str(seed)) for seed in range(20)]
        parts = zip(*(variant.asked_results for variant in variants), strict=True)
        return [results for results in parts if isinstance(results[0], Step)]

    found = 0
    for classmates, loners in zip(steps(), steps(), strict=True):
        search_beyond(classmates)
        for one, alone in zip(classmates, loners, strict=True):
            assert one.reached_beyond == pytest.approx(reached_beyond(alone), rel=1e-12)
            found += len(one.reached_beyond)
    assert found


def test_only_the_variants_that_a_route_fits_take_it():
    # A count is multiplied by a reciprocal only for a small divisor: 56 × 0.333, but never 56 × 0.043.
    means = [step("a / b", a=56, b=size) for size in (3, 6, 9, 11, 13, 23, 29, 31, 37, 41)]
    search_beyond(means)
    assert pytest.approx(18.648) in means[0].reached_beyond
    assert pytest.approx(5.096) in means[3].reached_beyond  # 56 × 0.091
    assert pytest.approx(1.512) not in means[8].reached_beyond  # 56 × 0.027


def test_a_power_of_zero_is_worked_alike_together_and_alone():
    def steps():
        return [step("a^1.5 + b^1.5", a=3, b=size) for size in (0, 2, 5, 6, 7, 8)]

    search_beyond(together := steps())
    assert [one.reached_beyond for one in together] == list(map(reached_beyond, steps()))
