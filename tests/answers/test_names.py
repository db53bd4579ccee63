"""The expected readings here are model-labelled."""

import pytest

from tutor.answers.names import fold_name, read_letters, read_names

MAIL = {"spam": ["spam", "垃圾邮件"], "normal": ["normal", "正常邮件", "ham"]}
SPAM_OR_NOT = {"spam": ["spam"], "other": ["not spam", "非垃圾邮件"]}
POINTS = {f"P{n}": [f"P{n}"] for n in range(1, 11)} | {"P2": ["P2", "(2, 4)"]}
CLASSES = {"A": ["A"], "B": ["B"], "C": ["C"]}
MODELS = {"a": ["Model A", "模型A"], "b": ["Model B", "模型B"]}
SIGNS = {"plus": ["+1"], "minus": ["-1"]}
BITS = {"0": ["0"], "1": ["1"]}
DATE = {"meet": ["见"], "refuse": ["不见"]}
YES_NO = {"yes": ["yes", "是"], "no": ["no", "否"]}
WEATHER = {"outlook": ["Outlook", "天气"], "wind": ["Wind speed", "风速"], "age": ["Age, in years"]}
AGES = {"young": ["<=30"], "middle": ["31..40"], "old": [">40"], "cheap": ["$5 [low]"]}
CASED = {"big": ["S"], "small": ["s"]}

READINGS = [
    (
        MAIL,
        "spam",
        [
            "SPAM",
            " Spam. ",
            "ｓｐａｍ",
            "垃圾邮件",
            "垃圾",
            "Answer: spam",
            "预测为垃圾邮件",
            "'spam",
            "“垃圾邮件”",
        ],
    ),
    (
        MAIL,
        "spam",
        [
            "It is a spam email",
            "这封邮件是垃圾邮件。",
            "spam (0.774)",
            "spam（垃圾邮件）",
            "sp\u200bam",
            "y = spam",
        ],
    ),
    (
        MAIL,
        "spam",
        ["P(spam) > P(normal), so spam", "Spam, because 0.77 > 0.23", r"$\text{spam}$", "**spam**"],
    ),
    (MAIL, "spam", ["因为0.774>0.226，所以判为垃圾邮件", "The new letter is classified as spam"]),
    (MAIL, "normal", ["正常", "正常邮件", "ham", "类别：正常邮件"]),
    (MAIL, "spam normal", ["spam/normal", "spam (normal)"]),
    (SPAM_OR_NOT, "other", ["not spam", "Not-Spam", "not_spam", "notspam", "It is not spam.", "非垃圾邮件"]),
    (SPAM_OR_NOT, "spam", ["spam"]),
    (
        POINTS,
        "P1 P3 P4",
        ["P1, P3, P4", "p1 p3 p4", "P1P3P4", "{P1，P3，P4}", "P₁、P₃、P₄", "P_1;P_3;P_4", "1, 3, 4"],
    ),
    (
        POINTS,
        "P1 P3 P4",
        ["P1, P3 and P4", "P1和P3与P4", "P1┋P3┋P4", "P1+P3&P4", "[P1/P3/P4]", r"$\{P_{1},P_3,P_4\}$"],
    ),
    (
        POINTS,
        "P1 P3 P4",
        ["K=3: P1, P3, P4", "最近的三个点是P1、P3、P4", "The 3 nearest are P1, P3, P4", "P1\nP3\nP4"],
    ),
    (
        POINTS,
        "P1 P3 P4",
        ["P1 (2), P3 (1.414), P4 (√5)", "P1(A), P3(B), P4(A)", "P 1, P 3, P 4", "P1, P3, P4, P1"],
    ),
    (POINTS, "P10 P1", ["P10P1", "P10, P1"]),
    (POINTS, "P2", ["(2, 4)", "（2，4）", "(2,4)", "P2 (2, 4)", "点P2"]),
    (CLASSES, "A", ["a", "class A", "A类", "Ａ", "(A)", "属于A类", "Class A (2 votes to 1)", "K=3时为A类"]),
    (CLASSES, "B", ["The class of a new point is B", "类别B"]),
    (CLASSES, "C A", ["CA", "c,a"]),
    (
        MODELS,
        "b",
        ["B", "模型B", "model b", "B模型", "Model B is better", "选模型 B", "ModelB", "I would use model B"],
    ),
    (SIGNS, "plus", ["+1", "1", "＋１", "1.0", "y = +1", "class +1"]),
    (SIGNS, "minus", ["-1", "−1", "y=-1", "-1类", "'-1", "-1.0"]),
    (DATE, "meet", ["见", "结果：见"]),
    (DATE, "refuse", ["不见", "预测为不见"]),
    (YES_NO, "yes", ["是", "是的", "Yes.", "答案是是", "好瓜=是", "PlayTennis = Yes", "是否打球：是"]),
    (YES_NO, "no", ["否", "NO", "答案是否", "答案是：否", "The answer is no"]),
    (
        WEATHER,
        "outlook",
        ["I choose Outlook.", "选择天气作为根节点", "Split on outlook", "Outlook (gain 0.247)"],
    ),
    (WEATHER, "wind age", ["wind  speed, Age, in years", "Windspeed and age,in years"]),
    (AGES, "young old", ["<=30, >40", "≤30 ＞40"]),
    (AGES, "middle cheap", ["31..40; $5 [low]"]),
    (
        MAIL,
        "spam",
        [
            *["spam, not normal", "spam (not ham)", "spam rather than normal", "垃圾邮件，而不是正常邮件"],
            *["I'd go with spam", "Answer - spam", "spam is more likely", "spam - it has the larger value"],
            *["综上，垃圾邮件", "最终选择垃圾邮件", "選擇垃圾邮件"],
        ],
    ),
    (WEATHER, "outlook", ["以天气作为划分属性", "根据天气进行划分", "Outlook is the best choice"]),
    (POINTS, "P4 P6 P8", ["P4→P6→P8", "P4-P6-P8", "P4 < P6 < P8", "第4、6、8个点", "P4、P6、P8这三个点"]),
    (CLASSES, "A", ["A, A, B → A"]),
    (SIGNS, "minus", ["Answer - 1", "Answer -1"]),
    (CASED, "big", ["S"]),
    (CASED, "small", ["s"]),
]
REFUSALS = [
    (
        MAIL,
        [
            "",
            "  ",
            "?",
            "not spam",
            "不是垃圾邮件",
            "非垃圾邮件",
            "non-spam",
            "no spam",
            "It isn't spam",
            "spam or normal",
        ],
    ),
    (
        MAIL,
        [
            "垃圾邮件或正常邮件",
            "spam: no",
            "spam (not)",
            "spam (or normal)",
            "spammer",
            "shame",
            "y != spam",
            "y ≠ spam",
        ],
    ),
    (
        MAIL,
        [
            "I don't think it is spam",
            "不可能是垃圾邮件",
            "spam = normal",
            "spam is wrong",
            "邮件",
            "spam" + " ." * 300,
        ],
    ),
    (
        MAIL,
        [
            "可能是垃圾邮件也可能是正常邮件",
            "spam because I guess, or normal",
            "anything but spam",
            "so not spam",
        ],
    ),
    (POINTS, ["P11", "P1, P11", "P1-P3", "P1, P3 or P4", "all except P2", "P", "P1, P3, maybe P4"]),
    (CLASSES, ["A or B", "A=B", "A > B", "D", "not A", "A还是B", "A-C", "ABD", "A is worse"]),
    (MAIL, ["reject: spam", "spam, not spam", "spam, not sure", "spam is less likely", "spam loses"]),
    (BITS, ["-1", "0.5", "10", "0=1"]),
    (DATE, ["没见", "见或不见"]),
    (YES_NO, ["不是", "not yes", "yes or no"]),
    (AGES, ["30", "<30", "40"]),
    ({"x": ["same"], "y": ["same"]}, ["same"]),
]


@pytest.mark.parametrize(
    ("spellings", "options", "text"), [(*row, text) for *row, texts in READINGS for text in texts]
)
def test_names_are_read(spellings, options, text):
    assert read_names(text, spellings) == tuple(options.split())


@pytest.mark.parametrize("names", [("1/2", "2/4"), ("1", "01"), ("1/0", "1/1")])
def test_classes_that_look_like_equal_numbers_go_by_their_spelling(names):
    spellings = {name: [name] for name in names}
    assert [read_names(name, spellings) for name in names] == [(name,) for name in names]


@pytest.mark.parametrize(
    ("spellings", "text"), [(names, text) for names, texts in REFUSALS for text in texts]
)
def test_denials_hedges_and_strangers_are_not_read(spellings, text):
    assert read_names(text, spellings) is None


TICKS = {
    "AC": [
        *[
            "A, C",
            "AC",
            "ca",
            "a和c",
            "(A)(C)",
            "Ａ、Ｃ",
            "A and C",
            "a c",
            "A;C;",
            "[A, C]",
            "A. C.",
            "A/C",
            "选AC",
        ],
        *[
            "Answer: A, C",
            "A and C are true",
            "A、C正确",
            "Statements A & C",
            "A对B错C对",
            "A: true, B: false, C: true",
        ],
        *["A.过拟合┋C.K越大，边界越平滑", "A、过拟合┋C、欠拟合", "A.过拟合 C.欠拟合", "A√ B× C√ D×"],
        *["A. Small K overfits, or is noisy, C. Model B is not better", "A) It overfits;C) It is slow;"],
        *[
            "True: A, C; False: B, D",
            "AC对，BD错",
            "A, C are true, B, D are false",
            "正确的有AC",
            "A, C (not B)",
        ],
        "(A) It overfits\n(C) A large K is smooth",
    ],
    "B": ["B", "b.", "B.模型A优于模型C", "only B", "B. A larger K is smoother"],
    "BE": ["BE", "be", "B E"],
    "ABCDE": ["all", "全选", "ABCDE"],
    "": ["none", "None of the above.", "无", "都不对", "{}", "A false, B false"],
}
UNTICKABLE = [
    "",
    "A or C",
    "A或C",
    "not A",
    "AF",
    "A, F",
    "A不对吧",
    "A. or B.",
    "A. foo or B. bar",
    "I don't know",
    "不会",
]
UNTICKABLE += ["False: A, C", "A, C are false", "True: A, C; False: C", "错误的是AC"]
UNTICKABLE += ["A、C不对", "all but B", "A true, A false", "F.过拟合", "A. foo C. bar", "A, maybe C", "1"]


@pytest.mark.parametrize(("ticked", "text"), [(ticked, text) for ticked in TICKS for text in TICKS[ticked]])
def test_ticked_statements_are_read(ticked, text):
    assert read_letters(text, "ABCDE") == frozenset(ticked)


@pytest.mark.parametrize("text", UNTICKABLE)
def test_unclear_ticks_are_not_read(text):
    assert read_letters(text, "ABCDE") is None


def test_letters_come_back_as_they_were_offered():
    assert read_letters("A, C", "abc") == {"a", "c"}


def test_folding_ignores_case_width_and_subscripts():
    assert {fold_name(text) for text in ("P1", "ｐ１", "P₁", "p_1", "$P_{1}$", " P\u200b1 ")} == {"p1"}
