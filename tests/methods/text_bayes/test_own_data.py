"""`tutor solve text-bayes`."""

import random
from fractions import Fraction

import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB, MultinomialNB

from tests.cases import CASES, check_run, runs_of
from tests.printed import check_equations
from tutor import text_bayes
from tutor.errors import InputError
from tutor.methods.text_bayes.splitting import Splitter, likely_split

MANNING = CASES / "manning-multinomial" / "data.csv"
MODELS = {"multinomial": MultinomialNB, "bernoulli": BernoulliNB}


def table_of(texts, classes):
    return [("text", "class"), *zip(texts, classes, strict=True)]


def random_texts(dice, count, words, length):
    return [" ".join(f"w{dice.randrange(words)}" for _ in range(length)) for _ in range(count)]


@pytest.mark.parametrize(("folder", "run"), runs_of("text-bayes"))
def test_published_examples(folder, run):
    check_run(folder, run)


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(
    ("words", "length", "alpha"), [(6, 3, 1), (20, 8, 0.5), (150, 10, 2), (3000, 20, 1), (3000, 1500, 1)]
)
def test_it_agrees_with_scikit_learn_at_any_length(model, words, length, alpha):
    dice = random.Random(words)
    texts, classes = random_texts(dice, 31, words, min(length, 60)), [f"c{n % 3}" for n in range(31)]
    query, *others = random_texts(dice, 13, words, length)
    counter = CountVectorizer().fit(texts)
    fitted = MODELS[model](alpha=alpha).fit(counter.transform(texts), classes)
    test = table_of(others, fitted.predict(counter.transform(others)))

    worked = text_bayes(table_of(texts, classes), query, model=model, smoothing=alpha, test=test)
    steps = {step["id"]: step["value"] for step in worked.json()["steps"]}
    expected = fitted.predict_proba(counter.transform([query]))[0]
    assert [steps[f"posterior.{cls}"] for cls in fitted.classes_] == pytest.approx(
        expected, rel=1e-6, abs=1e-280
    )
    assert worked.prediction == fitted.classes_[expected.argmax()]
    assert steps["test/accuracy"] == 1
    assert len(str(worked).splitlines()) < 320
    alone = text_bayes(table_of(texts, classes), query, model=model, smoothing=alpha)
    assert check_equations(alone.document().blocks)


def test_a_tie_is_exact_in_logarithms_too():
    worked = text_bayes(table_of(["up up down", "down down up"], "AB"), "up down " * 2000, language="en")
    assert worked.prediction is None
    assert worked.steps["posterior.A"].value == Fraction(1, 2)
    assert "There is a tie" in str(worked)


def test_capitals_and_punctuation_do_not_matter_and_unseen_words_are_said():
    worked = text_bayes(MANNING, "chinese, CHINESE; Ｃhinese… “Tokyo” (Japan) Osaka!", language="en")
    assert worked.steps["score.yes"].value == Fraction(3, 4) * Fraction(3, 7) ** 3 / 14**2
    assert worked.json()["notes"] == ["Unseen words, which are ignored: Osaka."]


def test_with_no_known_word_the_priors_decide():
    worked = text_bayes(MANNING, "Osaka", language="en")
    assert worked.steps["posterior.yes"].value == Fraction(3, 4)
    assert "None of the text's words" in str(worked)


@pytest.mark.parametrize("repeats", [1, 3000])
def test_without_smoothing_zero_scores_are_said(repeats):
    one = text_bayes(MANNING, "Chinese Tokyo " * repeats, smoothing=0, language="en")
    assert (one.prediction, one.steps["posterior.yes"].value) == ("no", 0)
    assert "Zero score for “yes”" in str(one)
    both = text_bayes(MANNING, "Beijing Tokyo Chinese " * repeats, smoothing=0, language="en")
    assert both.prediction is None
    assert "Every class has a score of 0" in str(both)


def test_without_smoothing_an_absent_word_can_rule_a_class_out():
    test = [("text", "China"), ("Chinese", "yes"), ("Tokyo Japan Chinese", "no"), ("Macao", "yes")]
    worked = text_bayes(MANNING, "Chinese", model="bernoulli", smoothing=0, test=test)
    assert (worked.steps["score.yes"].value, worked.steps["score.no"].value) == (Fraction(2, 9), 0)
    assert worked.steps["test/accuracy"].value == 1


@pytest.mark.parametrize(
    ("training", "text", "words"),
    [
        ("免费 中奖 今天 开会", "免费 开会", "免费 开会"),
        ("免费 中奖 今天 开会", "今天恭喜中奖，免费iPhone", "今天 恭喜 中奖 免费 iPhone"),
        ("免费领取大奖，今天下午开会", "免费 VIP会员", "免 费 VIP 会 员"),
        ("恭喜您获得免费大奖 请点击链接领取", "免费", "免 费"),
        ("Don't e-mail 3.5 नमस्ते", "DON’T, e-mail 3.5. नमस्ते", "Don't e-mail 3.5 नमस्ते"),
    ],
)
def test_how_texts_are_split(training, text, words):
    assert Splitter([training], likely_split(training)).words(text) == tuple(words.split())


@pytest.mark.parametrize(
    ("texts", "split", "said", "vocabulary"),
    [
        (["免费 中奖", "今天 开会"], None, "longest words", 4),
        (["免费中奖", "今天开会"], None, "Each Chinese character", 8),
        (["免费 中奖", "今天 开会"], "characters", "Each Chinese character", 8),
    ],
)
def test_the_solution_says_how_chinese_was_split(texts, split, said, vocabulary):
    worked = text_bayes(table_of(texts, ["垃圾", "正常"]), "免费中奖", split=split, language="en")
    assert (worked.prediction, worked.steps["vocabulary"].value) == ("垃圾", vocabulary)
    assert said in worked.json()["conventions"][0]


def test_the_longest_column_holds_the_texts():
    table = [("doc", "words", "class"), ("d1", "free prize", "spam"), ("d2", "team meeting", "ham")]
    assert "read from words" in str(text_bayes(table, "free", language="en"))
    assert text_bayes(table, "d2", text="doc").prediction == "ham"


@pytest.mark.parametrize(
    ("texts", "options", "cause"),
    [
        (["a b", "c"], {"query": " ?! "}, "no words in it"),
        (["!!", "…"], {"query": "a"}, "has no words"),
        (["a b", "!!"], {"query": "a", "smoothing": 0}, "0/0"),
        (["a b", "c"], {"query": "a", "model": "gaussian"}, "multinomial, bernoulli"),
        (["a b", "c"], {"query": "a", "text": "class"}, "both the texts and the class"),
    ],
)
def test_bad_input_names_its_cause(texts, options, cause):
    with pytest.raises(InputError, match=cause):
        text_bayes(table_of(texts, ["spam", "ham"]), language="en", **options)
