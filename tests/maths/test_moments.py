import statistics

import pytest

from tutor.maths.fraction import Fraction
from tutor.maths.moments import in_whole_numbers, moments_of


@pytest.mark.parametrize("written", ["7", "2 2 2", "1 2 4", "-0.25 1/3 12 5.001"])
def test_moments_agree_with_the_standard_library(written):
    values = list(map(Fraction, written.split()))
    moments = moments_of(values)
    assert moments.mean == statistics.mean(values)
    assert moments.population_variance == statistics.pvariance(values)


def test_rows_share_one_denominator():
    assert in_whole_numbers([[Fraction(1, 2), 3], [Fraction(-2, 3), 0]]) == (6, [[3, 18], [-4, 0]])
