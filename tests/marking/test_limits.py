"""Nothing follows through from or to a value that the question's data rule out."""

import pytest

import tutor
from tests.marking.test_follow_through import C, F, X, page, verdicts
from tutor.bank.drawing import draw
from tutor.bank.library import Bank
from tutor.steps.limits import breach_of
from tutor.steps.record import Step


def drawn(id, seed=1):
    return tutor.draw(id, seed=seed).variant


# Two classes and three branches: Ent 0.985, conditional 0.347, gain 0.638, IV 1.577, ratio 0.405.
RATIO = drawn("gain-ratio")


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ({"a": "1.350", "b": "0.347", "c": "1.003"}, [X, C, X]),
        ({"a": "0.885", "b": "0.347", "c": "0.538"}, [X, C, F]),
        ({"a": "1.000", "b": "0.347", "c": "0.653"}, [X, C, F]),
        ({"c": "0.638", "d": "2.100", "e": "0.304"}, [C, X, X]),
        ({"c": "0.638", "d": "1.477", "e": "0.432"}, [C, X, F]),
        ({"c": "0.638", "d": "0.491", "e": "1.299"}, [C, X, X]),
        ({"a": "0.985", "c": "0.995", "d": "1.577", "e": "0.631"}, [C, X, C, X]),
        ({"a": "0.999", "b": "0.005", "c": "0.994", "d": "1.577", "e": "0.630"}, [X, X, F, C, F]),
    ],
)
def test_follow_through_keeps_within_the_data(answers, expected):
    assert verdicts(RATIO, **answers) == expected


@pytest.mark.parametrize(
    ("id", "answers", "remarks"),
    [
        ("gain-ratio", {"a": "1.350"}, ["more than 1.", "log₂ of the number of classes"]),
        ("gain-ratio", {"d": "2.1"}, ["more than 1.585.", "log₂ of the number of branches"]),
        ("gini-subset", {"a": "0.62"}, ["more than 0.5.", "1 − 1/k"]),
        ("naive-bayes-gaussian", {"a": "60"}, ["less than 73.", "A mean lies between"]),
        ("metrics-averages", {"a": "120"}, ["more than 111.", "cannot exceed the total"]),
        ("bayes-log-scores", {"a": "105.966"}, ["more than 0.", "never positive"]),
    ],
)
def test_feedback_says_why_a_value_is_impossible(id, answers, remarks):
    text = page(drawn(id), **answers)
    assert all(remark in text for remark in remarks)


def test_a_slip_in_a_step_that_is_not_typed_is_possible():
    # The gain of the ID column is the entropy, 0.971, and an entropy of 0.991 is possible with two classes.
    assert verdicts(drawn("id-column"), a="0.991", c="0.283") == [X, F]


def test_no_key_is_impossible():
    bank = Bank()
    for problem in (bank.problem(summary.id) for summary in bank.summaries()):
        for step in draw(problem, "limits").solution.results.values():
            if isinstance(step, Step) and step.value is not None:
                assert breach_of(step, float(step.value), {}) is None, (problem.id, step.id)
