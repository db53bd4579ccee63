"""Every problem's solution shows where its digits come from."""

import os

import pytest

from tests.printed import check_equations, decimals_from_nowhere, texts_of, value_of
from tutor.bank.drawing import draw
from tutor.bank.library import Bank
from tutor.documents.document import Equation
from tutor.pages.questions import solution_section
from tutor.parts.part import key_of

BANK = Bank()
DRAWS = int(os.environ.get("TUTOR_TEST_DRAWS", "10"))


@pytest.mark.parametrize("id", [summary.id for summary in BANK.summaries()])
def test_no_digit_comes_from_nowhere_and_every_line_adds_up(id):
    for seed in range(DRAWS):
        blocks = solution_section(draw(BANK.problem(id), f"digits {seed}"), 1, "en").blocks
        assert decimals_from_nowhere(blocks) == [], seed
        check_equations(blocks)


@pytest.mark.parametrize("id", [summary.id for summary in BANK.summaries()])
def test_the_line_of_an_asked_step_ends_in_its_key(id):
    variant = draw(BANK.problem(id), "ends")
    blocks = solution_section(variant, 1, "en").blocks
    for part in variant.parts:
        if part.kind == "number":
            title = next(
                n
                for n, block in enumerate(blocks)
                if "".join(texts_of(block)).startswith(f"({part.letter}) ")
            )
            line = next(block for block in blocks[title:] if isinstance(block, Equation))
            assert value_of(line.links[-1][1]) == pytest.approx(float(key_of(variant, part, "en").answer))
