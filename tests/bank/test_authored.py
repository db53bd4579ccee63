import pytest

import tutor

PROBLEM = """\
id: share
topic: sample
title: Share
question: There are <n> cases, of which <k> are sick.
draw: {n: {from: 40, to: 60}, k: {from: 11, to: 19}}
steps:
  third: {formula: k / 7, least: 0, most: k}
  rest: {formula: n - third}
parts: [{ask: third}, {ask: rest}, ]
"""


def test_nothing_follows_from_beyond_a_bound_that_the_data_give(tmp_path):
    (tmp_path / "share.yaml").write_text(PROBLEM)
    exercise = tutor.draw("share", seed=1, banks=tmp_path)
    n = exercise.variant.data["n"]
    verdicts = [exercise.mark(a=slip, b=n - slip).marks["b"].verdict for slip in (9.25, 25.25)]
    assert verdicts == ["follow-through", "incorrect"]


STATEMENTS = """\
id: claims
topic: sample
title: Claims
given: {y: true}
steps:
  reply: {largest: {yes: 2, no: 1}, label: Reply}
parts:
  - pick: 2
    statements:
      - {text: One is odd., why: It is., true: y}
      - {text: Two is odd., why: It is even., true: WORD}
"""


@pytest.mark.parametrize(("language", "advice"), [("en", "true or false"), ("zh", "true 或 false")])
@pytest.mark.parametrize("word", ["yes", "no", "False", "否"])
def test_another_word_for_true_or_false_is_refused_at_its_line(tmp_path, word, language, advice):
    (tmp_path / "claims.yaml").write_text(STATEMENTS.replace("WORD", word), encoding="utf-8")
    with tutor.speaking(language), pytest.raises(tutor.ProblemError, match=f" 11.*“{word}”.*{advice}"):
        tutor.draw("claims", seed=1, banks=tmp_path)


def test_a_statement_may_be_as_true_as_a_value(tmp_path):
    (tmp_path / "claims.yaml").write_text(STATEMENTS.replace("WORD", "false"), encoding="utf-8")
    variant = tutor.draw("claims", seed=1, banks=tmp_path).variant
    truths = {one.text.en: variant.holds(one.true) for one in variant.statements("a")}
    assert truths == {"One is odd.": True, "Two is odd.": False}
