"""A route or a mistake applies only where its extras were given, and a misspelt name is an error."""

import pytest

from tutor.maths.fraction import Fraction
from tutor.steps.replay import all_mistakes, honest_reach
from tutor.steps.rule import Decision, Rule
from tutor.steps.work import Work

MEAN = Rule(
    "test.mean",
    "sum(x) / count(x)",
    routes=("total / count(x)",),
    mistakes={"not-divided": "sum(x)", "everyone": "sum(all) / count(all)"},
    extras=("total", "all"),
)


def test_extras_switch_on_the_routes_and_mistakes_that_use_them():
    mean = Work().step("mean", MEAN, x=[1, 2])
    mean.add_extras(total=None)
    assert (len(mean.routes()), list(mean.wrong_formulas())) == (1, ["not-divided"])
    mean.add_extras(total=3, all=[1, 2, 9])
    assert (len(mean.routes()), list(mean.wrong_formulas())) == (2, ["not-divided", "everyone"])
    assert mean.value == Fraction(3, 2)


def test_a_misspelt_name_in_a_mistake_is_an_error():
    rule = Rule("test.mean", "sum(x) / count(x)", mistakes={"not-divided": "sum(xs)"})
    with pytest.raises(ValueError, match=r"test\.mean has no input called 'xs'"):
        all_mistakes(Work().step("mean", rule, x=[1, 2]))


def test_a_misspelt_name_in_a_route_is_an_error():
    rule = Rule("test.mean", "sum(x) / n", routes=("sum(x / m)",))
    with pytest.raises(ValueError, match="no input called 'm'"):
        honest_reach(Work().step("mean", rule, x=[1, 2], n=2))


def test_an_unknown_input_is_an_error():
    with pytest.raises(ValueError, match="no input called 'totl'"):
        Work().step("mean", MEAN, x=[1, 2], totl=3)


@pytest.mark.parametrize("name", ["totl", "x"])
def test_only_a_declared_extra_can_be_added(name):
    with pytest.raises(ValueError, match=f"no extra called '{name}'"):
        Work().step("mean", MEAN, x=[1, 2]).add_extras(**{name: None})


def test_a_choice_takes_only_the_mistakes_of_its_rule():
    choice = Work().choose("best", Decision("test.best", mistakes=("worst",)), {"a": 1, "b": 2})
    choice.add_mistake("worst", ["a"])
    with pytest.raises(ValueError, match="no mistake called 'wurst'"):
        choice.add_mistake("wurst", ["a"])
