"""Feedback on the longest and tallest answers that can be read."""

import pytest

from tutor.bank.drawing import original
from tutor.bank.library import Bank
from tutor.documents.text import as_text
from tutor.marking.marker import mark_question
from tutor.pages.feedback import feedback_section


@pytest.mark.parametrize(
    ("typed", "value"), [("7" + "/1" * 249, "7"), ("1+" * 249 + "1", "250")], ids=["tall", "long"]
)
def test_a_reading_too_big_for_a_page_is_shown_as_its_value(typed, value):
    variant = original(Bank().problem("bayes-posterior"))
    section = feedback_section(variant, 1, mark_question(variant, {"a": typed}), "en")
    assert f"read as {value}." in as_text([section], "en", width=2000)
