from functools import cache

import pytest

from tests.students import WORKINGS
from tests.students.kinds import ALLOWED, survey
from tutor.bank.drawing import draw
from tutor.bank.library import Bank

SEEDS = (1, 2)


@cache
def surveyed(id):
    return survey(id, SEEDS)


def test_every_problem_with_a_calculation_has_its_students():
    problems = [Bank().problem(summary.id) for summary in Bank().summaries()]
    assert WORKINGS.keys() == {p.id for p in problems if any(part.step for part in draw(p, "1").parts)}


@pytest.mark.parametrize("promise", ["guess earns", "hedge earns", "random diagnosed"])
def test_the_promise_holds_over_the_bank(promise):
    trials = [(id, seed, trial) for id in WORKINGS for seed, trial in surveyed(id)[promise]]
    failures = [(id, seed, trial.who, trial.answers) for id, seed, trial in trials if trial.failed]
    assert len(trials) > len(WORKINGS)
    assert len(failures) <= ALLOWED[promise] * len(trials), failures
