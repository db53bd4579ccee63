"""A spelling with two ordinary readings is read as its question suggests."""

import pytest

import tutor
from tutor.answers.context import NumberContext, read_in_context


def value_of(typed, text="", scale=5, most=float("inf"), is_count=False, in_figures=False):
    reading = read_in_context(
        typed, NumberContext(lambda: text, lambda: scale, lambda: most, is_count, in_figures, "2")
    )
    return reading and pytest.approx(reading.value)


@pytest.mark.parametrize(
    ("typed", "text", "expected"),
    [
        ("760 seconds", "It wastes 10 seconds.", 760),
        ("760s", "It wastes 10 seconds.", 760),
        ("cost = 6×10 + 14×50 = 760 秒。", "浪费 10 秒", 760),
        ("760 minutes", "It wastes 10 seconds.", None),
        ("¥760", "损失 10 元", 760),
        ("36岁", "年龄（岁）", 36),
        ("16.667 years²", "age in years", 16.667),
        ("12 payments", "each payment", 12),
        ("36万元", "收入（万元）", 36),
        ("36万元", "收入（元）", None),
        ("3k", "the k nearest", None),
        ("3 times", "three times as many", None),
        ("0.8以上", "以上", None),
    ],
)
def test_only_the_questions_own_units_are_read(typed, text, expected):
    assert value_of(typed, text) == expected


@pytest.mark.parametrize(
    ("typed", "facts", "expected"),
    [
        ("78%", {"text": "humidity, in per cent", "scale": 80}, 78),
        ("78%", {"text": "humidity, in per cent", "scale": 80, "most": 1}, 0.78),
        ("78%", {"text": "age", "scale": 80}, 0.78),
        ("2,236", {}, 2.236),
        ("2,236", {"is_count": True}, 2236),
        ("2,236", {"scale": 5000}, 2236),
        ("2,236", {"scale": 300}, None),
        ("1,585", {"scale": 300, "most": 2}, 1.585),
        ("6.8×10-5", {"in_figures": True}, 6.8e-5),
        ("6.8×10-5", {"most": 1}, 6.8e-5),
        ("6×10-5", {"is_count": True}, 55),
    ],
)
def test_the_reading_that_fits_is_taken_and_two_that_fit_wait(typed, facts, expected):
    assert value_of(typed, **facts) == expected


def test_every_key_earns_its_marks_with_a_decimal_comma_or_else_waits():
    for summary in tutor.list_problems():
        exercise = tutor.draw(summary.id, seed=3)
        typed = {letter: key.answer.replace(".", ",") for letter, key in exercise.keys.items() if key.value}
        assert {str(exercise.mark(typed).marks[letter].verdict) for letter in typed} <= {
            "correct",
            "unreadable",
        }


def test_a_threshold_is_read_by_its_value():
    exercise = tutor.draw("numeric-threshold", seed=3)
    best = float(exercise.keys["c"].answer)
    for typed in (f"{best:.2f}", f"({best - 1}+{best + 1})/2", f"t = {best:.3f}", f"≤ {best:.2f}"):
        assert exercise.mark(c=typed).marks["c"].verdict == "correct", typed
