"""Follow-through and the named mistakes, on sample numbers worked by hand."""

import math

import pytest

import tutor
from tutor.bank.drawing import draw, original
from tutor.bank.library import Bank
from tutor.bank.variant import Variant
from tutor.marking.marker import mark_question
from tutor.methods.trees.problems import solve_threshold
from tutor.steps.work import Work

BANK = Bank()
OUTLOOK = [[2, 3], [4, 0], [3, 2]]  # Ent(D) 0.940, conditional entropy 0.694, gain 0.247, IV 1.577
LOPSIDED = [[9, 4], [0, 1]]  # gain 0.113, IV 0.371, ratio 0.305
SAMPLES = {
    "gain-ratio": {"attributes": ["a", "b", "c"], "tables": [OUTLOOK, [[3, 4], [6, 1]], LOPSIDED]},
    "gini-subset": {"attribute": "a", "alone": 1, "table": OUTLOOK},
    "missing-values": {"attribute": "a", "table": OUTLOOK, "missing": [4, 2]},
    "id-column": {"attribute": "a", "table": OUTLOOK},
    "entropy": {"nodes": {"A": [6, 3, 1], "B": [0, 1, 3]}},
    "numeric-threshold": {"values": [10, 20, 30, 40, 50, 60, 70, 80, 90], "below": 2}
    | {"labels": ["pos", "pos", "pos", "pos", "neg", "pos", "neg", "pos", "neg"]},
    "id3-tree": {
        "attributes": ["a", "b", "c"],
        "rows": [
            dict(zip(["x", "y", "z", "label"], map(int, row), strict=True))
            for row in ["0000", "0200", "0020", "0120", "1000", "1100", "1021", "1221", "2001", "2121"]
        ],
    },
}


def marks(problem, **answers):
    variant = Variant(BANK.problem(problem), 0, SAMPLES[problem])
    variant.specs = {letter: spec for letter, spec in variant.specs.items() if spec.ask}
    return {mark.part.letter: mark for mark in mark_question(variant, answers) if mark.typed}


@pytest.mark.parametrize(
    ("problem", "letter", "typed", "mistake"),
    [
        ("gain-ratio", "a", "0.652", "natural-log"),
        ("gain-ratio", "a", "0.283", "common-log"),
        ("gain-ratio", "a", "-0.940", "minus-sign-lost"),
        ("gain-ratio", "b", "0.979", "pure-branch-as-one"),
        ("gain-ratio", "b", "1.942", "unweighted-sum"),
        ("gain-ratio", "b", "0.647", "plain-mean"),
        ("gain-ratio", "b", "1.577", "branch-sizes-for-classes"),
        ("gain-ratio", "c", "0.694", "remainder-for-gain"),
        ("gain-ratio", "c", "1.634", "remainder-added"),
        ("gain-ratio", "d", "0.940", "classes-for-branch-sizes"),
        ("gain-ratio", "e", "0.262", "divided-by-entropy"),
        ("gain-ratio", "e", "6.393", "ratio-inverted"),
        ("gain-ratio", "f", "Job", "smallest-gain"),
        ("gain-ratio", "g", "Job", "average-ignored"),
        ("gini-subset", "a", "106/196", "squares-for-gini"),
        ("gini-subset", "b", "0.48 + 28/81", "unweighted-sum"),
        ("gini-subset", "c", "low", "largest-gini"),
        ("missing-values", "a", "0.3", "missing-share-for-known"),
        ("missing-values", "c", "0.247", "gain-not-scaled"),
        ("missing-values", "c", "0.352", "divided-by-known-share"),
        ("missing-values", "d", "0.25", "share-of-all-rows"),
        ("missing-values", "d", "1/3", "equal-shares"),
        ("id-column", "b", "2.639", "natural-log"),
        ("entropy", "c", "A", "entropy-as-purity"),
        ("id3-tree", "c", "0.971 - 0", "root-entropy-reused"),
    ],
)
def test_a_named_mistake_earns_nothing_and_is_told(problem, letter, typed, mistake):
    mark = marks(problem, **{letter: typed})[letter]
    assert (mark.verdict, mark.mark) == ("incorrect", 0)
    assert mistake in mark.mistakes


def test_a_wrong_entropy_carries_into_the_gain_and_the_ratio():
    found = marks("gain-ratio", a="0.900", b="0.694", c="0.206", d="1.577", e="0.131", f="Income", g="Income")
    assert [mark.verdict for mark in found.values()] == [
        *("incorrect", "correct", "follow-through", "correct", "follow-through", "correct", "correct")
    ]


def test_the_entropy_given_as_an_id_columns_gain_carries_into_the_other_gain():
    assert marks("id-column", a="0.900", b="3.807", c="0.206")["c"].verdict == "follow-through"


def by_each_log(shares, log, r):
    return -sum(r(p * r(r(log(p)) / r(log(2)))) for p in shares)


def by_last_division(shares, log, r):
    return r(-sum(r(p * r(log(p))) for p in shares) / r(log(2)))


@pytest.mark.parametrize("whole", [round, math.trunc])
@pytest.mark.parametrize(
    ("route", "log"), [(by_each_log, math.log), (by_each_log, math.log10), (by_last_division, math.log)]
)
def test_changing_the_base_with_three_decimals_costs_nothing(route, log, whole):
    def r(value):
        return whole(round(value * 1000, 6)) / 1000

    for seed in range(25):
        variant = draw(BANK.problem("entropy"), str(seed))
        counts = variant.data["nodes"]["A"]
        typed = route([r(count / sum(counts)) for count in counts if count], log, r)
        assert mark_question(variant, {"a": f"{typed:.3f}"})[0].verdict == "correct"


def test_a_wrong_subset_or_threshold_carries_into_its_gain():
    assert marks("gini-subset", a="45/98", c="high", d="0.066")["d"].verdict == "follow-through"
    # At 25 the branches are 2+ and 4+/3-: 0.918 - (7/9) × 0.985.
    assert marks("numeric-threshold", c="t = 25", d="0.152")["d"].verdict == "follow-through"
    assert marks("numeric-threshold", c="≤45")["c"].verdict == "correct"


def test_a_threshold_chosen_by_ratio_is_told():
    # The gain is largest at 45 (0.379, ratio 0.382), and the ratio at 85 (0.197 / 0.503 = 0.392).
    assert marks("numeric-threshold", c="85")["c"].mistakes == ("threshold-by-ratio",)


def test_a_value_on_the_threshold_goes_to_the_lower_branch():
    source = original(BANK.problem("follow-tree"))
    variant = Variant(source.problem, 0, source.drawn, source.shown, is_original=True)
    variant.drawn["cases"][0]["amount"] = 30
    assert mark_question(variant, {"a": "见"})[0].verdict == "correct"
    assert mark_question(variant, {"a": "不见"})[0].mistakes == ("boundary-side",)


def test_id3_and_c45_differ_in_a_good_share_of_variants():
    results = [draw(BANK.problem("gain-ratio"), str(seed)).solution.results for seed in range(150)]
    assert 40 < sum(found["id3"].pick != found["c45"].pick for found in results) < 100


def test_id3_tree_asks_for_the_gain_that_is_split_on_and_a_stored_one_for_the_smallest():
    # Under Income = medium, Job separates the four rows (gain 1), and Credit leaves two mixed (gain 0.5).
    problem, sample = BANK.problem("id3-tree"), SAMPLES["id3-tree"]
    assert Variant(problem, 0, sample).result("second-gain").value == 1
    assert Variant(problem, 0, sample | {"second": "smallest"}).result("second-gain").value == 0.5


def test_the_attribute_that_id3_tree_asks_about_is_the_root_in_about_a_third_of_variants():
    variants = [draw(BANK.problem("id3-tree"), str(seed)) for seed in range(60)]
    assert 10 <= sum(one.result("split").pick == one.data["attributes"][1] for one in variants) <= 28


def test_only_thresholds_where_the_class_changes_are_compared_with_the_one_asked():
    choice = Variant(BANK.problem("numeric-threshold"), 0, SAMPLES["numeric-threshold"]).result("cut.amount")
    assert list(choice.scores) == ["25", "45", "55", "65", "75", "85"]
    assert len(choice.options) == 8


def test_the_closing_says_whether_id3_and_c45_agree():
    seen = set()
    for seed in range(8):
        exercise = tutor.draw("gain-ratio", seed=seed)
        agree = exercise.keys["f"].answer == exercise.keys["g"].answer
        assert ("C4.5 agree" if agree else "C4.5 disagree") in " ".join(str(exercise.solution).split())
        seen.add(agree)
    assert seen == {True, False}


def test_feedback_on_a_count_of_tests_shows_the_path():
    feedback = " ".join(str(tutor.draw("follow-tree", original=True).mark(b="2")).replace("│", "").split())
    assert "Its path tests “Age”, “Looks”, “Income” and “Civil servant”." in feedback


def test_equal_values_of_different_classes_are_shown_as_the_key_counts_them():
    work = Work()
    solve_threshold(work, [5, 2, 8, 5, 9], ["yes", "yes", "no", "no", "no"], ["yes", "no"])
    (table,) = work.solution.givens
    assert table.rows == [[5, "yes"], [2, "yes"], [8, "no"], [5, "no"], [9, "no"]]
    assert float(work.solution.results["entropy"].value) == pytest.approx(0.971, abs=5e-4)  # of 2 and 3
