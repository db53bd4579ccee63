import json
import math
import subprocess
import sys

import pytest

from tests.students import WORKINGS
from tests.students.kinds import plain
from tests.students.student import Student
from tutor.bank.drawing import draw
from tutor.bank.library import Bank
from tutor.handwriting.candidates import Candidates
from tutor.handwriting.deciding import Decision, decide
from tutor.handwriting.ids import match_id
from tutor.handwriting.readings import Readings
from tutor.handwriting.spellings import plain_value
from tutor.marking.marker import Policy

# Its parts are accuracy, precision (b), recall (c), specificity, and F1 (e), which follows from (b) and (c).
VARIANT = draw(Bank().problem("confusion-metrics"), "1")
WORKINGS["confusion-metrics"](STUDENT := Student(), plain(VARIANT.data))
RIGHT = STUDENT.answers


def box(*texts, **flags):
    """Return candidates as the store gives them back. A lone text is all but certain."""
    pairs = list(zip(texts[::2], texts[1::2], strict=True)) if len(texts) > 1 else [(texts[0], 0.999)]
    return Candidates(*json.loads(json.dumps(Candidates(pairs, **flags))))


def decided(known=None, policy=None, **boxes):
    return decide(VARIANT, boxes, known or {}, policy or Policy())


def changed(text, place, by=3):
    return text[:place] + str((int(text[place]) + by) % 10) + text[place + 1 :]


def f1(precision):
    precision, recall = float(precision), float(RIGHT["c"])
    return f"{2 * precision * recall / (precision + recall):.3f}"


def test_clear_answers_are_decided_whether_right_wrong_or_blank():
    found = decided(a=box(RIGHT["a"]), b=box("0.062"), c=box(""))
    assert [found[letter] for letter in "abc"] == [Decision(RIGHT["a"]), Decision("0.062"), Decision("")]


def test_readings_that_earn_the_same_need_no_teacher_but_name_no_mistake():
    found = decided(a=box("0.162", 0.5, "0.762", 0.1, "0.102", 0.39))["a"]
    assert not found.is_doubtful and not found.is_value_sure


def test_a_smudge_is_read_as_the_key_only_if_the_ink_speaks_for_it():
    slip = changed(RIGHT["a"], 3)
    assert not decided(a=box(RIGHT["a"], 0.8, slip, 0.2))["a"].is_doubtful
    assert decided(a=box(slip, 0.9, RIGHT["a"], 0.1))["a"].is_doubtful
    assert decided(a=box("0.1?3", 0.98, RIGHT["a"], 0.02))["a"].is_doubtful


def test_one_digit_out_waits_even_if_the_networks_never_saw_the_key():
    slip = changed(RIGHT["a"], 2)
    assert decided(a=box(slip, 0.97))["a"] == Decision(slip, is_doubtful=True)


def test_a_misread_key_is_likelier_where_the_ink_is_unsure_than_elsewhere():
    slip = changed(RIGHT["a"], 2)

    def weight_of_key(unsure_place):
        boxes = {"a": box(slip, 0.9, changed(slip, unsure_place), 0.1)}
        rivals = Readings(VARIANT, boxes, {}, Policy()).rivals["a"]
        return next(rival.weight for rival in rivals if rival.text == RIGHT["a"])

    assert weight_of_key(2) > 5 * weight_of_key(4) > 0


def test_a_half_mark_is_at_stake_only_if_the_policy_gives_one():
    boxes = {"a": box("0.3", 0.99, f"{float(RIGHT['a']):.2f}", 0.01)}
    assert decided(**boxes)["a"].is_doubtful
    assert not decided(policy=Policy(imprecise=0), **boxes)["a"].is_doubtful


@pytest.mark.parametrize("flag", ["is_crossed_out", "has_ink_outside", "is_unclear"])
def test_an_untrusted_box_waits_though_it_holds_the_key(flag):
    assert decided(a=box(RIGHT["a"], **{flag: True}))["a"][:3] == (RIGHT["a"], True, False)


def test_a_later_answer_shows_which_wrong_value_was_written():
    found = decided(b=box("0.178", 0.7, "0.778", 0.3), c=box(RIGHT["c"]), e=box(f1("0.778")))
    assert (found["b"].text, found["b"].is_doubtful, found["e"].is_doubtful) == ("0.778", False, False)


def test_later_answers_wait_if_they_follow_only_from_a_reading_that_the_ink_hardly_allows():
    variant = draw(Bank().problem("adaboost"), "1")
    WORKINGS["adaboost"](student := Student(), plain(variant.data))
    variant.parts = [one for part in variant.parts for one in part.components]
    # Each new weight in (e) is divided by the sum in (d).
    right = student.answers
    weights = [letter for letter in right if letter.startswith("e") and letter != "e"]
    boxes = {letter: box(f"{float(right[letter]) * float(right['d']) / 0.747:.3f}") for letter in weights}
    boxes |= {"b": box(right["b"]), "c": box(right["c"]), "d": box("0.147", 0.95, "0.747", 0.001)}
    found = decide(variant, boxes, {}, Policy())
    assert found["d"][:3] == ("0.747", True, False)
    assert weights and all(found[letter].is_dependent for letter in weights)


def test_a_right_answer_may_be_hidden_in_a_reading_that_is_not_the_one_marked():
    found = decided(a=box(changed(RIGHT["a"], 2), 0.35, changed(RIGHT["a"], 2, by=5), 0.35, "0.3", 0.3))
    assert found["a"][:2] == ("0.3", True)


def test_a_wrong_value_is_asked_about_if_a_later_mark_hangs_on_it():
    boxes = {"b": box("0.178", 0.999, "0.778", 0.0005), "c": box(RIGHT["c"])}
    assert not decided(**boxes)["b"].is_doubtful
    found = decided(**boxes, e=box(f1("0.778")))
    assert found["b"][1:3] == (True, False) and found["e"][1:3] == (True, True)
    settled = decided({"b": "0.778"}, **boxes, e=box(f1("0.778")))
    assert not any(decision.is_doubtful for decision in settled.values())


def test_only_wrong_answers_that_could_follow_wait_for_a_missing_one():
    found = decided({"b": None}, d=box("0.123"), e=box("0.218"))
    assert found["b"].is_doubtful and found["e"].is_dependent and not found["d"].is_doubtful
    assert not decided({"b": None}, e=box(RIGHT["e"]))["e"].is_doubtful


def test_a_tick_waits_for_the_number_that_it_could_follow():
    variant = draw(Bank().problem("svm-linear-kernel"), "1")
    choice = variant.parts[2].result(variant.solution)
    other = variant.name(next(id for id in choice.options if id != choice.pick), "en")
    assert decide(variant, {"b": box("-2.8", is_unclear=True)}, {"c": other}, Policy())["c"].is_dependent


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-.5", -0.5),
        ("3/4", 0.75),
        ("12.5%", 0.125),
        ("1200", 1200),
        ("0774", None),
        ("1/0", None),
        ("", None),
    ],
)
def test_plain_numbers_are_told_from_other_texts(text, value):
    assert plain_value(text) == value


@pytest.mark.parametrize(
    ("written", "student"),
    [
        (box("2701", 0.9, "2781", 0.1), "2701"),
        (box("270/", 0.9), "2701"),
        (box("2701", 0.9, "2707", 0.1), None),
        (box("2709", 0.99, "2701", 0.01), None),
        (box("2701", is_crossed_out=True), None),
        (box("?5501", 0.6, "85501", 0.3), "B5501"),
        (box("?6601"), None),
        (box("???"), None),
        (box(""), None),
    ],
)
def test_an_id_is_matched_only_if_no_other_fits(written, student):
    assert match_id(written, ["2701", "2707", "B5501", "A6601", "B6601", "ann"]).student == student


def test_deciding_does_not_load_numpy():
    program = "import sys, tutor.handwriting.deciding, tutor.handwriting.ids; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_a_misread_key_does_not_win_because_it_would_unlock_follow_through():
    variant = draw(Bank().problem("adaboost"), "1")
    WORKINGS["adaboost"](student := Student(), plain(variant.data))
    error = float(student.answers["b"]) + 0.01
    # Only (c) could show that these numbers came from the question, and its ink fits what follows as well.
    boxes = {
        "b": box(f"{error:.3f}"),
        "c": box(f"{math.log((1 - error) / error) / 2:.3f}", 0.5, student.answers["c"], 0.5),
        "d": box(f"{2 * math.sqrt(error * (1 - error)):.3f}"),
    }
    found = decide(variant, boxes, {}, Policy())
    assert found["c"].is_doubtful and found["d"].is_doubtful


def test_two_unclear_wrong_answers_wait_if_one_goes_on_from_the_other():
    first, second = ("0.162", 0.7, "0.762", 0.3), ("0.912", 0.7, "0.972", 0.3)
    found = decided(b=box(*first), c=box(RIGHT["c"]), e=box(*second))
    assert found["b"].is_doubtful and found["e"].is_doubtful
    assert not decided(b=box("0.162"), c=box(RIGHT["c"]), e=box(*second))["e"].is_doubtful
