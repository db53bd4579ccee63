"""Every problem's solution shows where its digits come from."""

import os

import pytest

from tests.printed import check_equations, decimals_from_nowhere
from tutor.bank.drawing import draw
from tutor.bank.library import Bank
from tutor.pages.questions import solution_section

BANK = Bank()
DRAWS = int(os.environ.get("TUTOR_TEST_DRAWS", "10"))


@pytest.mark.parametrize("id", [summary.id for summary in BANK.summaries()])
def test_no_digit_comes_from_nowhere_and_every_line_adds_up(id):
    for seed in range(DRAWS):
        blocks = solution_section(draw(BANK.problem(id), f"digits {seed}"), 1, "en").blocks
        assert decimals_from_nowhere(blocks) == [], seed
        check_equations(blocks)
