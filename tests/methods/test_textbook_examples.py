"""Expected values are printed in the textbooks that the tests are named after."""

import csv
import math
from pathlib import Path

import pytest

from tutor.bank.library import Bank
from tutor.bank.variant import Variant
from tutor.maths.fraction import Fraction
from tutor.methods.registry import find_solver
from tutor.steps.work import Work

MELONS = Path(__file__).parents[1] / "samples" / "cases" / "watermelon2-id3" / "data.csv"


def solved(solver, **data):
    find_solver(solver)(work := Work(), **data)
    return work.solution.results


def test_zhou_section_4_3_prunes_the_watermelon_tree():
    rows = list(csv.DictReader(MELONS.read_text("utf-8").splitlines()))
    validation = [
        rows[number - 1] | {"target": rows[number - 1]["好瓜"]} for number in (4, 5, 8, 9, 11, 12, 13)
    ]
    texture = {"纹理": {"稍糊": "是", "清晰": "否", "模糊": "是"}}
    stem = {
        "根蒂": {"稍蜷": {"色泽": {"青绿": "是", "乌黑": texture, "浅白": "是"}}, "蜷缩": "否", "硬挺": "是"}
    }
    tree = {
        "脐部": {"凹陷": {"色泽": {"青绿": "是", "乌黑": "是", "浅白": "否"}}, "稍凹": stem, "平坦": "否"}
    }
    sizes = [1, 2, 1, 1, 1, 1, 0, 0, 1, 0, 2]
    found = solved("trees.pruning", tree=tree, sizes=sizes, validation=[validation], classes=["是", "否"])
    percents = [
        round(100 * float(found[id].value), 1) for id in ("accuracy", "pre.accuracy", "post.accuracy")
    ]
    assert percents == [42.9, 71.4, 71.4]
    assert found["pre"].picked == ("N1",)  # figure 4.6
    assert found["post"].picked == ("N1", "N3", "N4")  # figure 4.7, whose nodes 1, 3 and 5 these are


@pytest.mark.parametrize(
    ("plus", "minus", "support", "plane"),
    [
        ([(3, 3), (4, 3)], [(1, 1)], ("P1", "P3"), [Fraction(1, 2), Fraction(1, 2), -2]),  # example 7.1
        # Exercise 7.2 has no printed answer. These three equations were solved by hand.
        ([(1, 2), (2, 3), (3, 3)], [(2, 1), (3, 2)], ("P1", "P3", "P5"), [-1, 2, -2]),
    ],
)
def test_li_hang_chapter_7_finds_the_widest_margin(plus, minus, support, plane):
    labels = ["+"] * len(plus) + ["-"] * len(minus)
    found = solved("svm.support-vectors", features="xy", classes="+-", points=plus + minus, labels=labels)
    assert found["support"].picked == support
    assert [found[id].value for id in ("w.1", "w.2", "b")] == plane


def test_li_hang_example_3_2_builds_a_kd_tree_and_exercise_3_2_searches_it():
    points = [(2, 3), (5, 4), (9, 6), (4, 7), (8, 1), (7, 2)]
    found = solved("knn.kd-tree", features="xy", points=points, query=(3, Fraction(9, 2)))

    def places(id):
        return {points[int(name[1:]) - 1] for name in found[id].picked}

    assert [places(id) for id in ("root", "left", "right")] == [{(7, 2)}, {(5, 4)}, {(9, 6)}]
    # The search has no printed answer, and was traced by hand.
    assert places("leaf") == {(4, 7)}
    assert places("measured") == {(4, 7), (5, 4), (2, 3), (7, 2)}
    assert float(found["best"].value) == pytest.approx(math.dist((2, 3), (3, 4.5)))


def worked(id, **given):
    """Return the steps of a problem file's own formulas on other numbers."""

    def exact(value):
        if isinstance(value, list):
            return list(map(exact, value))
        return Fraction(str(value)) if isinstance(value, float) else value

    return Variant(Bank().problem(id), 0, {name: exact(one) for name, one in given.items()}).solution.results


def values(found, ids):
    return [float(found[id].value) for id in ids.split()]


def test_li_hang_example_2_1_makes_its_first_two_updates_in_one_pass():
    start = {"start1": 0, "start2": 0, "start0": 0, "eta": 1}
    found = worked("perceptron", sample=[*"ABC"], x1=[3, 4, 1], x2=[3, 3, 1], y=[1, 1, -1], **start)
    assert found["updated"].picked == ("A", "C")
    assert values(found, "w1.A w2.A b.A end1 end2 end0") == [3, 3, 1, 2, 2, 0]


def test_li_hang_example_8_1_reweights_after_the_first_stump():
    # The book's stump says +1 below 2.5, so x is turned round.
    x, y = [-x for x in range(10)], [1, 1, 1, -1, -1, -1, 1, 1, 1, -1]
    found = worked("adaboost", sample=[*"ABCDEFGHIJ"], x=x, y=y, w=[0.1] * 10, t=-2.5)
    assert values(found, "error alpha new.A new.G") == pytest.approx(
        [0.3, 0.4236, 0.07143, 0.16667], abs=5e-5
    )


def test_li_hang_example_14_2_moves_two_centres():
    found = worked("k-means", point=[*"ABCDE"], x=[0, 0, 1, 5, 5], y=[2, 0, 0, 0, 2], a1=0, b1=2, a2=0, b2=0)
    assert found["first"].picked == ("A", "E") and values(found, "mx1 my1 mx2 my2") == [2.5, 2, 2, 0]


def test_han_and_kamber_propagate_an_error_back():
    # The book's second input is 0, so its first and third are the two here.
    weights = {"w11": 0.2, "w12": -0.5, "w21": -0.3, "w22": 0.2, "v1": -0.3, "v2": -0.2}
    found = worked("backpropagation", x1=1, x2=1, y=1, b1=-0.4, b2=0.2, c=0.1, eta=0.9, **weights)
    assert values(found, "h1 h2 o new_v new_w") == pytest.approx(
        [0.332, 0.525, 0.474, -0.261, 0.192], abs=5e-4
    )
    assert values(found, "delta_o delta_1 delta_2") == pytest.approx([0.1311, -0.0087, -0.0065], abs=1e-4)


def test_bian_and_zhang_call_a_cell_abnormal_though_it_is_likelier_normal():
    found = worked("bayes-minimum-risk", prior=0.1, hit=0.4, false_alarm=0.2, caught=0, needless=1, missed=6)
    # The book multiplies the rounded posterior, 0.182, by 6.
    assert values(found, "posterior.target risk_act risk_pass") == pytest.approx(
        [0.182, 0.818, 1.092], abs=2e-3
    )
    assert found["decision"].picked == ("act",)


def test_bishop_section_2_1_takes_three_heads_for_certainty():
    found = worked("bayes-estimates", k=3, failures=0, n=3, a=2, b=2, x=[1, 2, 3, 4, 5], mu0=0, tau2=1)
    assert values(found, "likeliest") == [1]
