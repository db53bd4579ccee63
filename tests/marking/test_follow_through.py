"""What a student's own earlier answers earn, and what they are told. Every value is worked by hand."""

import re
from dataclasses import replace

import pytest

from tutor.bank.drawing import draw, original
from tutor.bank.library import Bank
from tutor.bank.variant import Variant
from tutor.documents.text import as_text
from tutor.marking.marker import Policy, mark_question
from tutor.maths.fraction import Fraction
from tutor.pages.feedback import feedback_section

C, F, P, X = "correct", "follow-through", "imprecise", "incorrect"


def variant_of(id, **drawn):
    source = original(Bank().problem(id))
    return replace(source, drawn=source.drawn | drawn, _solutions={})


SPAM = variant_of("bayes-posterior")  # joints 0.24 and 0.07, evidence 0.31
TIED = variant_of("knn-vote")  # P1, P2 (class A) and P3, P4 (B) are all at distance 1
# From (0, 0) the order is P1, P2, P3, P4, P5, P6, P7; by Manhattan distance, P6 comes before P5.
SPREAD = variant_of(
    "knn-vote",
    query=[0, 0],
    points=[[1, 1], [0, 3], [4, 0], [0, 5], [4, 4], [6, 0], [9, 9]],
    labels=["first", "first", "second", "second", "first", "second", "first"],
    point="P1",
)
COUNTS = variant_of("confusion-metrics", tp=78, fp=43, fn=22, tn=357)  # precision 0.6446, recall 0.78


def verdicts(variant, **answers):
    return [mark.verdict for mark in mark_question(variant, answers) if mark.part.letter in answers]


def page(variant, language="en", **answers):
    return as_text(
        [feedback_section(variant, 1, mark_question(variant, answers), language)], language, width=300
    )


def test_a_slip_in_another_part_does_not_make_a_wrong_value_imprecise():
    # 0.6446 is 0.64 to two places, although 0.645 would round to 0.65.
    assert verdicts(COUNTS, b="0.65") == [X]
    assert verdicts(COUNTS, a="0.711", b="0.65") == [X, X]
    assert verdicts(COUNTS, a="0.711", b="0.64") == [X, P]


@pytest.mark.parametrize(
    ("precision", "f1", "expected"),
    [
        ("78/121 = 0.64", "0.706", [C, C]),
        ("78/121 = 0.64", "0.680", [C, X]),
        ("38/121 = 0.31", "0.448", [X, F]),  # 2 × 0.31405 × 0.78 / 1.09405
        ("38/121 = 0.31", "0.443", [X, F]),  # 2 × 0.31 × 0.78 / 1.09, cut
    ],
)
def test_either_link_of_a_chain_may_be_carried(precision, f1, expected):
    assert verdicts(COUNTS, a="0.87", b=precision, e=f1)[1:] == expected


@pytest.mark.parametrize(("f1", "verdict"), [("0.568", F), ("0.578", F), ("0.558", X), ("0.588", X)])
def test_a_short_answer_has_one_value_throughout_a_formula(f1, verdict):
    # Precisions from 0.445 to 0.46 give F1 from 0.5667 to 0.5787.
    assert verdicts(COUNTS, a="0.87", b="0.45", e=f1) == [C, X, verdict]


@pytest.mark.parametrize("last", ["0.400", "0.4"])
def test_a_last_link_that_does_not_shorten_the_first_stands_alone(last):
    assert verdicts(SPAM, a=f"0.31 = {last}", b="0.730", c="0.175") == [X, X, F]  # 0.24/0.4, and 0.07/0.4


@pytest.mark.parametrize(("nearest", "verdict"), [("P4", F), ("P1", X)])
def test_a_slip_that_leads_to_the_same_number_is_no_guess_if_the_choices_are_right(nearest, verdict):
    points, names = [[14, 320], [4, 430], [6, 300], [13, 500]], ["P2", "P3", "P1", "P4"]
    variant = draw(Bank().problem("knn-scaling"), "1")
    drawn = variant.drawn | {"points": points, "query": [10, 460], "names": names, "point": "P2"}
    variant = Variant(variant.problem, 0, drawn, variant.shown)
    # P2 is scaled to (1, 0.1), and the query to (0.6, 0.8). √(0.4² + (0.844 − 0.1)²) is 0.8447.
    assert verdicts(variant, a="P3", b="0.844", c="0.844", d=nearest)[2] == verdict


def test_the_short_link_of_a_right_chain_follows_through():
    assert verdicts(SPAM, b="24/31 = 0.77", c="0.230") == [C, F]


@pytest.mark.parametrize(("posterior", "verdict"), [("0.6", F), ("0.594", F), ("0.571", X), ("0.615", X)])
def test_a_dropped_zero_stands_for_two_places_and_no_more(posterior, verdict):
    # 0.24 over 0.4, 0.404, 0.42 and 0.39.
    assert verdicts(SPAM, a="0.4", b=posterior) == [X, verdict]


@pytest.mark.parametrize(("share", "marks"), [(0, [0, 0]), (0.5, [1, 0.5]), (1, [2, 1])])
def test_dropping_a_digit_never_gains_marks(share, marks):
    policy = Policy(follow_through=share)  # 0.24 / 0.409 = 0.5868
    assert [mark_question(SPAM, {"a": "0.409", "b": b}, policy)[1].mark for b in ("0.587", "0.59")] == marks


def test_an_imprecise_value_keeps_its_credit_when_it_also_follows():
    mark = mark_question(SPAM, {"b": "0.77", "c": "0.23"}, Policy(follow_through=0))[2]
    assert (mark.verdict, mark.mark) == (F, 0.5)


def test_a_short_answer_that_follows_earns_half_though_the_first_mistake_would_give_it_too():
    # The wrong evidence is 0.24 + 0.63. Both 1 − 0.276 and 0.63 / 0.87 are 0.724.
    marks = [mark_question(SPAM, {"a": "0.87", "b": "0.276", "c": last})[2] for last in ("0.724", "0.72")]
    assert [(mark.verdict, mark.mark) for mark in marks] == [(F, 1), (P, 0.5)]


def test_a_mistake_repeated_in_steps_not_asked_is_named_at_the_choice():
    def vote(distance):
        return mark_question(SPREAD, {"a": distance, "b": "P1, P2, P3", "d": "B"})[3]

    assert (vote("2").verdict, vote("2").mistakes) == (X, ("manhattan-for-euclidean",))
    assert (vote("1.414").verdict, vote("1.414").mistakes) == (X, ())


def test_feedback_goes_on_with_the_students_tie_break():
    assert "We go on with P1, P3 and P4." in page(TIED, b="P1, P3, P4")


def test_feedback_counts_the_votes_of_the_students_neighbours():
    text = page(SPREAD, b="P3, P4, P1", c="B")
    assert re.search(r"B +P3, P4 +2\n", text)
    assert "2 of the 3 votes, so we predict B" in text


def test_feedback_shows_the_route_that_fits():
    assert "1 − 0.574 = 0.426" in page(SPAM, a="0.41", b="0.574", c="0.426")


def test_feedback_explains_a_gap_between_the_answer_and_the_sum_shown():
    # 0.24 / 0.418 and 0.24 / 0.41.
    assert "did not type" in page(SPAM, a="0.41", b="0.574")
    assert "did not type" not in page(SPAM, a="0.41", b="0.585")


def test_feedback_says_why_nothing_follows_from_invented_numbers():
    assert page(SPAM, b="0.111", c="0.889", d="normal").count("nothing follows through") == 2
    assert "nothing follows through" not in page(SPAM, b="0.111", c="0.555")


@pytest.mark.parametrize(
    ("typed", "language", "remark"),
    [
        ("77.4", "en", "never be more than 1."),
        ("-0.2", "en", "never be less than 0."),
        ("2", "zh", "不可能大于 1"),
    ],
)
def test_feedback_says_that_a_value_is_impossible(typed, language, remark):
    assert remark in page(SPAM, language, b=typed)


def test_feedback_carries_a_slip_through_a_step_that_is_not_asked():
    points = {"A": ["0.1", "0.4"], "B": ["0.3", "0.8"], "C": ["0.6", "0.9"]}
    drawn = {"points": {name: [*map(Fraction, at)] for name, at in points.items()}, "at": "B"}
    variant = Variant(
        Bank().problem("roc-reading"), 0, drawn | {"positives": 40, "negatives": 160, "total": 200}
    )
    # A specificity of 0.6 makes 64 false positives beside the 32 true ones.
    assert "32/(32 + 64)" in page(variant, a="0.6", b="1/3")


@pytest.mark.parametrize("huge", ["1e20", "-1e20", "1e300"])
def test_nothing_follows_from_a_huge_value_and_the_page_is_still_made(huge):
    network = draw(Bank().problem("tiny-network"), "huge")
    for output in ("0", "1"):
        assert verdicts(network, b=huge, d=output) == [X, X]
        assert "Incorrect" in page(network, b=huge, d=output)
