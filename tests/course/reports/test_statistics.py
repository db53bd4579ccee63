import random

import pytest
from scipy import stats

from tutor.course.reports.statistics import coincidences, discrimination


def test_discrimination_leaves_the_part_out_of_the_total():
    part, others = [0, 1, 1, 0, 2, 2], [3, 5, 4, 4, 9, 5]
    totals = [sum(pair) for pair in zip(part, others, strict=True)]
    assert discrimination(part, totals) == pytest.approx(stats.pearsonr(part, others).statistic)
    assert discrimination([1] * 6, totals) is None


def test_the_stated_chances_are_those_of_a_class_where_nobody_copies():
    dice, parts = random.Random(1), ["1a", "2a", "3a", "4a"]

    def values():
        return {part: 10 * at + 2 + dice.randrange(300) / 1000 for at, part in enumerate(parts)}

    keys = {str(id): values() for id in range(400)}
    found = coincidences(keys, {(id, id): values() for id in keys})
    assert found.matching == pytest.approx(found.expected, rel=0.05)
    twice = [match for match in found.matches if len(match.parts) == 2]
    assert len(twice) == pytest.approx(400 * twice[0].chance, abs=7)  # about 10, give or take 3


def test_a_value_and_its_complement_are_one_coincidence():
    keys = {"a": {"1b": 0.7, "1c": 0.3}, "b": {"1b": 0.2, "1c": 0.8}}
    one, both = (coincidences(keys, {("a", "a"): wrong}) for wrong in ({"1b": 0.2}, keys["b"]))
    assert both.matches[0].parts == ("1b", "1c")
    assert both.matches[0].chance == one.matches[0].chance
