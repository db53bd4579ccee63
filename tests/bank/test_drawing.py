import json
from itertools import count

import pytest

from tutor.bank import drawing
from tutor.bank.drawing import draw, draw_each
from tutor.bank.library import Bank
from tutor.bank.screening import rewarded_mistakes
from tutor.bank.values import Dice
from tutor.bank.variant import Variant
from tutor.errors import ProblemError

BANK = Bank()


@pytest.mark.parametrize("topic", sorted({summary.topic for summary in BANK.summaries()}))
def test_a_sheet_of_a_whole_topic_repeats_no_statement(topic):
    for seed in range(6):
        sheet = []
        for problem in BANK.topic(topic):
            sheet.append(draw(problem, str(seed), sheet=sheet))
        texts = [
            one.text.en for variant in sheet for letter in variant.shown for one in variant.statements(letter)
        ]
        assert len(texts) == len(set(texts))


@pytest.mark.parametrize(
    "id", ["knn-vote", "knn-regression", "metrics-averages", "bayes-posterior", "gini-subset"]
)
def test_a_students_numbers_do_not_depend_on_who_is_drawn_beside_them(id):
    problem, seeds = BANK.problem(id), [f"student {number}" for number in range(24)]
    together = draw_each(problem, dict.fromkeys(seeds, ()), ())
    assert [one.stored() for one in together] == [draw(problem, seed).stored() for seed in seeds]


def test_a_problem_that_is_on_a_sheet_twice_has_other_numbers_the_second_time():
    problem = BANK.problem("bayes-posterior")
    first = draw(problem, "same")
    assert draw(problem, "same", sheet=[first]).drawn != first.drawn


def bank_of(folder, **fields):
    problem = {
        "id": "mine",
        "topic": "models",
        "title": "Mine",
        "solver": "formula",
        "parts": [{"ask": "y"}],
        **fields,
    }
    (folder / "mine.yaml").write_text(json.dumps(problem), encoding="utf-8")
    return Bank([folder])


@pytest.mark.parametrize("most_draws", [3, 3000])
def test_a_story_with_no_fair_variant_is_refused_once_one_student_has_tried_it(
    tmp_path, monkeypatch, most_draws
):
    ticks, draws = count(), count()
    monkeypatch.setattr(drawing, "MOST_DRAWS", most_draws)
    monkeypatch.setattr(drawing.time, "thread_time", lambda: next(ticks))
    monkeypatch.setattr(Variant, "holds", lambda self, _: next(draws) >= 0 and self.story == 0)
    stories = [{"given": {"n": 7}}, {"given": {"n": 9}}]
    fields = {
        "draw": {"x": {"from": 8, "to": 13}},
        "steps": {"y": {"formula": "x / n"}},
        "require": ["x > 0"],
    }
    problem = bank_of(tmp_path, stories=stories, **fields).problem("mine")
    fair = next(seed for seed in map(str, count()) if Dice(f"mine/{seed}").below(2) == 0)
    with pytest.raises(ProblemError, match="x > 0"):
        draw_each(problem, dict.fromkeys([fair, *(f"s{number}" for number in range(40))], ()), ())
    assert next(draws) < 50  # one try each, and a few more for one of them


@pytest.mark.parametrize(("slip", "rewarded"), [("0.0186", ["slip"]), ("0.05", [])])
def test_a_mistake_is_rewarded_if_an_honest_route_ends_at_its_value(tmp_path, slip, rewarded):
    # 205/11 is 18.636, but whoever multiplies by 0.091 gets 18.655.
    step = {"formula": "x / 11", "mistakes": {"slip": {"formula": f"x / 11 + {slip}", "text": "No."}}}
    problem = bank_of(tmp_path, draw={"x": {"from": 200, "to": 210}}, steps={"y": step}).problem("mine")
    assert list(rewarded_mistakes(Variant(problem, 0, {"x": 205}))) == rewarded
