import fractions
import operator
import pickle
import random

import pytest

import tutor
from tutor.maths.fraction import Fraction

OPERATORS = [operator.add, operator.sub, operator.mul, operator.truediv, operator.floordiv, operator.mod]


def near_a_machine_word(rng):
    size = 2 ** rng.choice([2, 15, 30, 31, 32, 53, 62, 63, 64, 127, 128]) + rng.randint(-2, 2)
    return rng.choice([-1, 1]) * rng.choice([size, rng.randint(1, size)])


@pytest.mark.parametrize("seed", range(3))
def test_the_compiled_fraction_agrees_with_pythons_where_machine_words_overflow(seed):
    rng = random.Random(seed)
    for _ in range(3000):
        a, b, c, d = (near_a_machine_word(rng) for _ in range(4))
        ours, theirs = (Fraction(a, b), Fraction(c, d)), (fractions.Fraction(a, b), fractions.Fraction(c, d))
        for operate in OPERATORS:
            assert operate(*ours).as_integer_ratio() == operate(*theirs).as_integer_ratio()
            assert operate(ours[0], c).as_integer_ratio() == operate(theirs[0], c).as_integer_ratio()
        for read in (hash, float, str, round):
            assert read(ours[0]) == read(theirs[0])
        assert (ours[0] < ours[1], ours[0] == ours[1]) == (theirs[0] < theirs[1], theirs[0] == theirs[1])
        assert Fraction(f"{a}.{abs(b)}e-3") == fractions.Fraction(f"{a}.{abs(b)}e-3")
    assert pickle.loads(pickle.dumps(ours)) == theirs


def test_a_caller_may_pass_pythons_own_fractions():
    third = fractions.Fraction(1, 3)
    assert tutor.check_answer(third, "0.333").verdict == tutor.check_answer("1/3", third).verdict == "correct"
    rows = [["x", "y", "class"], [third, 0, "A"], [2, 0, "B"]]
    nearest = next(iter(tutor.knn(rows, query=[2 * third, 0], k=1).steps.values()))
    assert nearest.exact == third
