"""Marking the Bayes problems, against answers worked by hand."""

import pytest

from tutor.bank import values
from tutor.bank.drawing import draw, original
from tutor.bank.library import Bank
from tutor.bank.variant import Variant
from tutor.marking.marker import mark_question
from tutor.pages.variant_view import VariantView


def rows(text):
    return values.literal([row.split() for row in text.split(",")])


DRAWN = {
    "bayes-posterior": values.literal({"prior": "0.3", "hit": "0.8", "false_alarm": "0.1"}),
    "bayes-rare-disease": values.literal({"prior": "0.008", "hit": "0.98", "specificity": "0.97"}),
    "naive-bayes-table": {
        "examples": {
            "target": rows("a1 b1 c1, a1 b1 c2, a1 b2 c1, a2 b1 c1, a3 b1 c2"),
            "other": rows("a1 b2 c2, a2 b2 c1, a3 b1 c2, a3 b2 c1"),
        },
        "query": ["a1", "b2", "c1"],
    },
    "naive-bayes-smoothing": {
        "examples": {
            "target": rows("a1 b1 c1, a1 b1 c1, a2 b1 c1, a2 b1 c1, a1 b1 c2, a2 b2 c1"),
            "other": rows("a3 b1 c2, a2 b2 c1, a3 b2 c2, a2 b2 c2"),
        },
        "query": ["a3", "b1", "c1"],
    },
    "naive-bayes-gaussian": {
        "examples": {"target": rows("14, 19, 15, 20"), "other": rows("10, 12, 14, 9, 15")},
        "query": [14],
    },
    "text-multinomial": {
        "texts": {"target": rows("w1 w1 w2, w2 w3 w1, w1 w4 w2"), "other": rows("w5 w6 w4, w6 w3 w5")},
        "query": ["w1", "w5", "w1"],
        "repeated": "w1",
    },
    "text-bernoulli": {
        "texts": {"target": rows("w1 w1 w4, w1 w3 w1, w3 w4 w6"), "other": rows("w6 w4 w6, w6 w3 w3")},
        "query": ["w1", "w6"],
    },
    "bayes-log-scores": {
        "prior": values.literal("0.4"),
        "counts": [20, 16, 18],
        "likelihoods": dict(
            zip(("target", "other"), rows("0.006 0.01 0.004, 0.003 0.009 0.007"), strict=True)
        ),
    },
}
RIGHT = {
    "bayes-posterior": "0.31 0.774 0.226 spam",
    "bayes-rare-disease": "2976 0.0376 0.209 0.896",
    "naive-bayes-table": "0.6 0.04 0.0417 0.490 cancel",
    "naive-bayes-smoothing": "repay 0.111 0.429 0.663 default",
    "naive-bayes-gaussian": "17 8.667 0.0806 0.115 benign",
    "text-multinomial": "0.333 0.00444 0.000694 spam",
    "text-bernoulli": "0.6 0.02304 0.01875 positive",
    "bayes-log-scores": "-102.32 -276.305 -281.375 sport",
}


def marked(id, typed):
    problem = Bank().problem(id)
    variant = Variant(problem, 0, DRAWN[id], draw(problem, "statements").shown)
    answers = dict(zip("abcde", typed.split(), strict=False))
    return mark_question(variant, answers)[: len(answers)]


@pytest.mark.parametrize("id", RIGHT)
def test_answers_worked_by_hand_are_correct(id):
    assert {mark.verdict for mark in marked(id, RIGHT[id])} == {"correct"}


@pytest.mark.parametrize(
    ("id", "part", "typed", "mistake"),
    [
        ("bayes-posterior", "a", "0.24+0.63", "specificity-for-false-alarm"),
        ("bayes-posterior", "a", "0.24*0.07", "multiplied-terms"),
        ("bayes-posterior", "a", "0.9", "unweighted-evidence"),
        ("bayes-posterior", "b", "0.8", "likelihood-for-posterior"),
        ("bayes-posterior", "b", "0.24", "not-normalised"),
        ("bayes-posterior", "b", "0.3", "prior-for-posterior"),
        ("bayes-posterior", "b", "0.7", "likelihoods-subtracted"),
        ("bayes-posterior", "b", "8/9", "prior-ignored"),
        ("bayes-rare-disease", "a", "3000", "rate-of-everyone"),
        ("bayes-rare-disease", "a", "96224", "specificity-for-false-alarm"),
        ("bayes-rare-disease", "d", "0.209", "prior-not-updated"),
        ("bayes-rare-disease", "d", "1-0.791^2", "two-chances"),
        ("naive-bayes-table", "a", "3/4", "condition-reversed"),
        ("naive-bayes-table", "a", "3/9", "divided-by-all-rows"),
        ("naive-bayes-table", "b", "0.072", "prior-dropped"),
        ("naive-bayes-table", "d", "0.04", "not-normalised"),
        ("naive-bayes-table", "d", "0.04/(4/9*4/9*5/9)", "marginals-multiplied"),
        ("naive-bayes-table", "d", "3/4*1/4*3/5", "posteriors-multiplied"),
        ("naive-bayes-smoothing", "b", "1/8", "classes-in-denominator"),
        ("naive-bayes-smoothing", "b", "1/6", "denominator-unsmoothed"),
        ("naive-bayes-smoothing", "b", "1/7", "one-in-denominator"),
        ("naive-bayes-gaussian", "b", "6.5", "other-divisor"),
        ("naive-bayes-gaussian", "b", "2.944", "deviation-for-variance"),
        ("naive-bayes-gaussian", "c", "0.0434", "variance-as-deviation"),
        ("naive-bayes-gaussian", "c", "0.138", "deviation-under-root"),
        ("text-multinomial", "a", "5/16", "unknown-word-slot"),
        ("text-multinomial", "a", "5/13", "class-vocabulary"),
        ("text-multinomial", "a", "5/9", "denominator-unsmoothed"),
        ("text-multinomial", "b", "0.6/3/15", "repeats-ignored"),
        ("text-bernoulli", "a", "3/7", "vocabulary-for-two"),
        ("text-bernoulli", "b", "0.144", "absent-words-ignored"),
        ("bayes-log-scores", "a", "-44.437", "log-base-10"),
        ("bayes-log-scores", "a", "-147.616", "log-base-2"),
        ("bayes-log-scores", "a", "-5.116", "repeats-ignored"),
        ("bayes-log-scores", "b", "-274.989", "prior-not-logged"),
        ("bayes-log-scores", "b", "-275.389", "prior-dropped"),
    ],
)
def test_each_mistake_is_named_and_earns_nothing(id, part, typed, mistake):
    earlier = RIGHT[id].split()[: "abcde".index(part)]
    mark = marked(id, " ".join([*earlier, typed]))[-1]
    assert (mark.verdict, mark.mark) == ("incorrect", 0)
    assert mistake in mark.mistakes


@pytest.mark.parametrize(
    ("id", "typed", "verdicts"),
    [
        ("bayes-posterior", "0.6 0.4 0.6 normal", "ifff"),
        ("bayes-rare-disease", "2976 0.05 0.157 0.859", "ciff"),
        ("naive-bayes-table", "0.8 0.0533 0.0417 0.561 play", "ifcff"),
        ("naive-bayes-smoothing", "repay 0.04 0.429 0.415 repay", "cicff"),
        ("naive-bayes-gaussian", "17 4 0.0648 0.115 benign", "cifcc"),
        ("text-multinomial", "0.1 0.0004 0.000694 normal", "ifcf"),
        ("text-bernoulli", "0.4 0.01536 0.01875 negative", "ifcf"),
        ("bayes-log-scores", "-112.32 -286.305 -281.375 finance", "ifcf"),
    ],
)
def test_a_slip_costs_only_its_own_part(id, typed, verdicts):
    assert "".join(mark.verdict[0] for mark in marked(id, typed)) == verdicts


def test_the_clinic_has_its_true_solution():
    clinic = original(Bank().problem("naive-bayes-table"))
    answers = {"a": "2/3", "b": "1/9", "c": "0.111", "d": "1", "e": "感冒"}
    assert {mark.verdict for mark in mark_question(clinic, answers)} == {"correct"}
    assert mark_question(clinic, answers | {"d": "2/3"})[3].mistakes == ("marginals-multiplied",)


def test_a_problem_with_no_story_has_default_wording(tmp_path):
    (tmp_path / "bare.yaml").write_text(
        "{id: bare, topic: bayes, title: Spam, solver: bayes, parts: [{ask: posterior.spam}],"
        " given: {prior: 0.3, hit: 0.8, false_alarm: 0.1}}"
    )
    variant = draw(Bank([tmp_path]).problem("bare"), "1")
    assert "a piece of evidence, E." in str(VariantView(variant, "en"))
    assert "P(垃圾邮件 | E)" in str(VariantView(variant, "zh"))


def test_the_word_said_to_weigh_twice_is_in_the_vocabulary():
    problem = Bank().problem("text-multinomial")
    for seed in range(80):
        data = draw(problem, str(seed)).data
        assert set(data["query"]) <= {word for own in data["texts"].values() for text in own for word in text}
