"""What the tutor must do for every problem, with nothing wired for any."""

import random
import re

import pytest

from tests.benchmarks.learning import blind_answer
from tests.practice.students import BANK, Script
from tutor.documents.document import Paragraph
from tutor.documents.text import as_text
from tutor.language import LANGUAGES
from tutor.pages.feedback import mistake_text

PROBLEMS = [summary.id for summary in BANK.summaries()]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_keys_master_every_skill_and_each_has_a_name(problem):
    script = Script(problem)
    assert script.do("example").said("zh")
    for _ in range(8):
        script.finish(lambda student: student.type(student.session.key("zh")))
        assert all(script.task.first_attempts.values())
        if all(skill.is_settled for skill in script.profile.skills.values()):
            break
        script.do("next")
    for id, skill in script.profile.skills.items():
        assert skill.is_settled, id
        assert not any(name == id or re.search(r"[<>$]|^的|的$|= *$", name) for name in skill.name.values())


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_last_hint_gives_the_answer_and_no_other_nor_any_advice_does(problem):
    script = Script(problem)
    while letter := script.task.letter:
        key, part = script.session.key(), script.session.exercise.part(letter)
        # A short number or a name may rightly stand in a hint, among the data or the options.
        is_telling = part.kind in ("tree", "written") or re.fullmatch(r"-?\d+\.\d{3,}|.*,.*", key)
        variant = script.session.exercise.variant
        advice = [[Paragraph(mistake_text(variant, id, "en"))] for id in part.exposed_mistakes(variant)]
        hints = [script.do("hint").session.turn("en").blocks[0].blocks for _ in range(3)]
        for blocks in (*hints, *advice):
            said = as_text(blocks, "en", width=2000).replace("−", "-")
            assert said
            assert not (is_telling and re.search(rf"(?<![\w.]){re.escape(key)}(?!\w)", said)), said
        assert script.do("hint").said()
        assert script.task.letter != letter


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_floundering_student_reaches_the_end_and_can_come_back_at_any_turn(problem):
    script, dice = Script(problem), random.Random(problem)
    for turn in range(150):
        if not script.task.letter:
            break
        if script.task.step and dice.random() < 0.6:
            script.right() if dice.random() < 0.7 else script.do("hint")
        else:
            script.type(blind_answer(script.session, dice))
        assert script.session.resume()
        assert script.said(LANGUAGES[turn % 2])
    assert not script.task.letter
