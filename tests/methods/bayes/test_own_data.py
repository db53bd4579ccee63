"""`tutor solve bayes`."""

from fractions import Fraction

import pytest

from tests.cases import check_run, runs_of, solve
from tutor import bayes
from tutor.errors import InputError


@pytest.mark.parametrize(("folder", "run"), runs_of("bayes"))
def test_published_examples(folder, run):
    check_run(folder, run)


def test_three_classes_in_any_notation_and_order():
    worked = bayes("a=1/2，b=30%,<=50K=.2", {"<=50K": "1/4", "B": 0.1, "a": "2%"})
    posteriors = [worked.steps[f"posterior.{cls}"].value for cls in ("a", "b", "<=50K")]
    assert posteriors == [Fraction(1, 9), Fraction(3, 9), Fraction(5, 9)]
    assert worked.prediction == "<=50K"


def test_floats_that_are_meant_to_add_up_to_one():
    assert bayes(dict.fromkeys("abc", 1 / 3), {"a": 0.1, "b": 0.2, "c": 0.7}).prediction == "c"


def test_a_tie_is_said_and_leaves_no_prediction():
    worked = bayes("a=0.2,b=0.8", "a=0.4,b=0.1", language="en")
    assert worked.prediction is None
    assert "There is a tie" in str(worked)


def test_impossible_evidence_is_said():
    solved = solve("bayes", "--prior", "a=1,b=0", "--likelihood", "a=0,b=1", "--lang", "en")
    assert solved["prediction"] is None
    assert "0/0" in solved["notes"][0]


def test_a_rare_class_keeps_its_figures():
    assert "0.000990" in str(bayes("ill=0.00001,well=0.99999", "ill=0.991,well=0.01", language="en"))


@pytest.mark.parametrize(
    ("prior", "likelihood", "cause"),
    [
        ("a=0.3,b=0.6", "a=0.5,b=0.5", "add up to 0.9, not 1"),
        ("a=0.333,b=0.333,c=0.333", "a=1,b=1,c=1", "add up to 0.999"),
        ("a=1", "a=0.5", "at least two"),
        ("a=0.3,a=0.7", "a=0.5", "twice"),
        ("a=30,b=70", "a=0.5,b=0.5", "from 0 to 1"),
        ("a=0.3,b=0.7", "a=-0.5,b=0.5", "from 0 to 1"),
        ("a=0.3,b=0.7", "a=nan,b=0.5", "from 0 to 1"),
        ("a=0,3,b=0,7", "a=0.5,b=0.5", "decimal point"),
        ("a=0.3,b=0.7", "a=1e-200,b=0.5", "1e-100"),
        ("a=0.3,b=0.7", "a=0.5,c=0.5", "same classes"),
        ("a=0.3,b=0.7", "a=0.5,b=0.5,c=0.5", "same classes"),
    ],
)
def test_bad_probabilities_name_their_cause(prior, likelihood, cause):
    with pytest.raises(InputError, match=cause):
        bayes(prior, likelihood, language="en")
