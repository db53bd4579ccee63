"""Stored data that is damaged is refused at once, with a `ValueError`."""

import json

import pytest

from tutor.bank.drawing import draw
from tutor.bank.library import Bank
from tutor.bank.schema import Problem
from tutor.bank.variant import Variant

BANK = Bank()
JUNK = [None, "junk", 1.5e300, [[]], {"junk": 1}, 10**9, -(10**9)]


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@pytest.mark.parametrize("id", [summary.id for summary in BANK.summaries("en")])
def test_any_field_of_a_variant_that_is_spoilt_or_missing_is_refused(id):
    problem = BANK.problem(id)
    stored = json.loads(json.dumps(draw(problem, "1").stored()))
    for node, key in list(places(stored))[:25]:
        kept = node[key]
        for node[key] in JUNK:
            with pytest.raises(ValueError, match=id):
                Variant.restore(problem, stored)
        if isinstance(node, dict):
            del node[key]
            with pytest.raises(ValueError, match=id):
                Variant.restore(problem, stored)
        node[key] = kept
    assert Variant.restore(problem, stored).stored() == stored


@pytest.mark.parametrize(
    "change", [{"solver": "nothing"}, {"parts": None}, {"stories": []}, {"steps": {"z": {"like": "y"}}}]
)
def test_a_spoilt_problem_is_refused(change):
    with pytest.raises(ValueError):
        Problem.restore(BANK.problem("bayes-posterior").stored() | change)
