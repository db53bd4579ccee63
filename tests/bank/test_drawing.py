import pytest

from tutor.bank.drawing import draw
from tutor.bank.library import Bank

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
