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
