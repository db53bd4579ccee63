"""Typed trees, on a sample table whose trees were worked by hand."""

import random
from statistics import mean

import pytest

from tutor.bank.drawing import draw
from tutor.bank.library import Bank
from tutor.bank.variant import Variant
from tutor.documents.text import as_text
from tutor.marking.marker import Policy, mark_question
from tutor.pages.feedback import feedback_section
from tutor.pages.questions import question_section
from tutor.parts.part import key_of

BANK = Bank()
# Income (high, medium, low), Credit (good, fair, poor), Job (permanent, -, casual); 0 is repaid.
ROWS = "0000 0200 0020 0120 1000 1100 1021 1221 2001 2121"
KEY = "Income(high: repaid, medium: Job(permanent: repaid, casual: defaulted), low: defaulted)"  # 8 points
BY_JOB = (
    "Job(permanent: Income(high: repaid, medium: repaid, low: defaulted),"
    " casual: Income(high: repaid, medium: defaulted, low: defaulted))"
)  # 12 points


def variant_of(rows=ROWS, problem="id3-tree", attributes="abc"):
    drawn = [dict(zip(["x", "y", "z", "label"], map(int, row), strict=True)) for row in rows.split()]
    return Variant(BANK.problem(problem), 0, {"attributes": list(attributes), "rows": drawn})


def marked(typed, variant=None, policy=None):
    variant = variant or variant_of()
    (part,) = (part for part in variant.parts if part.kind == "tree")
    marks = mark_question(variant, {part.letter: typed}, policy or Policy())
    return marks[variant.parts.index(part)]


def share(typed, variant=None, policy=None):
    mark = marked(typed, variant, policy)
    return mark.mark / mark.part.marks


def feedback(typed, language="en"):
    variant = variant_of()
    text = as_text([feedback_section(variant, 1, [marked(typed, variant)], language)], language)
    return " ".join(text.replace("│", " ").split())


def test_the_key_is_in_the_notation_and_the_part_leads_to_the_root_split():
    variant = variant_of()
    part = variant.parts[1]
    assert key_of(variant, part, "en").answer == KEY
    assert key_of(variant, part, "zh").answer == "收入(高: 还清, 中: 工作(固定: 还清, 零工: 违约), 低: 违约)"
    assert variant.solution.results[part.step] is variant.solution.tree.root_split


@pytest.mark.parametrize(
    "typed",
    [
        KEY,
        KEY.upper().replace(" ", ""),
        KEY[:-1],
        KEY + ").",
        KEY.replace("permanent", "permenent"),
        KEY.replace("Income", "Incme").replace("casual", "causal").replace("defaulted", "defaullted"),
        "income [low -> defaulted; high -> repaid; medium -> job [casual = defaulted; permanent = repaid]]",
        "收入（高：还清，中：工作（固定：还清，零工：违约），低：违约）",
        "收入【低→违约；高→还清；中→工作【零工→违约、固定→还清】】。",
        "收入高还清中工作固定还清零工违约低违约",
        "Ｉｎｃｏｍｅ（高: repaid, 中等: 工作(permanent: 还清, casual: default), low: 违约)",
        '{"Income": {"high": "repaid", "medium": {"Job": {"permanent": "repaid", "casual": "defaulted"}},'
        ' "low": "defaulted"}}',
        "Income = high → repaid\nIncome = medium\n  Job = permanent → repaid\n  Job = casual → defaulted\n"
        "Income = low → defaulted",
        "Income(high(repaid), medium(Job(permanent(repaid), casual(defaulted))), low(defaulted))",
    ],
)
def test_notation_never_costs_a_mark(typed):
    assert (marked(typed).verdict, share(typed)) == ("correct", 1)


@pytest.mark.parametrize(
    "typed",
    [
        "Income(high: repaid or defaulted)",
        "Income(high: repaid/defaulted)",
        "Income(high: repaid, high: defaulted)",
        "Income(high: not repaid)",
        "Income(good: repaid)",
        "Income(high: unpaid)",
        "Income(high:)",
        "Shape(round: apple)",
        f"{KEY} {BY_JOB}",
        "(" * 500 + KEY,
        "Income(high: " * 100,
        KEY + " " * 5000 + "x",
    ],
)
def test_hedges_and_strange_names_are_unreadable(typed):
    assert (marked(typed).verdict, share(typed)) == ("unreadable", 0)


@pytest.mark.parametrize(
    ("typed", "points", "told"),
    [
        (KEY.replace("low: defaulted", "low: repaid"), 7, "Under Income = low: the class is not “repaid”."),
        (KEY.replace(", low: defaulted", ""), 7, "Under Income = low: this branch is missing."),
        ("Income(high: repaid, medium/low: defaulted)", 4, "these rows need another split"),
        (
            KEY.replace("high: repaid", "high: Job(permanent: repaid, casual: repaid)"),
            7,
            "this node is a leaf",
        ),
        (
            KEY.replace("Job(permanent: repaid, casual: defaulted)", "Income(medium: repaid)"),
            4,
            "not the attr",
        ),
        ("Income", 2, "Leaves right: 0 of 4"),
        ("repaid", 0, "At the root: you stopped at “repaid”"),
    ],
)
def test_each_node_has_its_own_mark(typed, points, told):
    assert (marked(typed).verdict, share(typed)) == ("incorrect", points / 8)
    assert told in feedback(typed)


def test_a_wrong_split_costs_that_node_alone():
    assert share(BY_JOB) == pytest.approx(10 / 12)
    assert share(BY_JOB, policy=Policy(follow_through=0.5)) == pytest.approx(5 / 12)
    assert "At the root: “Job” is not the attribute to split on." in feedback(BY_JOB)
    assert "so we split on “Income”" in feedback(BY_JOB)
    assert "根节点：不应按“工作”划分。" in feedback(BY_JOB, "zh")


def test_nothing_follows_from_a_wrong_split_with_guesses_under_it():
    typed = "Job(permanent: Income(high: repaid, medium: repaid, low: repaid), casual: defaulted)"
    assert share(typed) == 0
    assert "more than two thirds" in feedback(typed)


def test_a_whole_subtree_follows_through_whatever_became_of_the_others():
    typed = "Job(permanent: Income(high: repaid, medium: repaid, low: defaulted), casual: defaulted)"
    assert share(typed) == pytest.approx(5 / 12)


def test_a_later_part_follows_the_students_tree():
    # Under Credit = good there are 3 repaid and 2 defaulted: Job gains 0.020, and Income 0.571.
    tree = "Credit(good: Income(high: repaid, medium: Job(permanent: repaid, casual: defaulted),"
    tree += " low: defaulted),"
    tree += " fair: Income(high: repaid, medium: repaid, low: defaulted),"
    tree += " poor: Income(high: repaid, medium: defaulted, low: repaid))"
    _, whole, gain = mark_question(variant_of(), {"b": tree, "c": "0.571"})
    assert whole.mistakes == ("smallest-gain",)
    assert gain.verdict == "follow-through"


def test_a_root_that_follows_from_a_wrong_gain_is_not_counted_again():
    # With a gain of 0.1 for Income, Job's 0.125 is the largest. The second attribute drawn is asked about.
    rows = " ".join(row[1] + row[0] + row[2:] for row in ROWS.split())
    variant = variant_of(rows, attributes="bac")
    _, whole, _ = mark_question(variant, {"a": "0.1", "b": BY_JOB})
    assert (whole.verdict, whole.mark) == ("follow-through", whole.part.marks)
    assert mark_question(variant, {"a": "0.1", "b": "Job"})[1].mark == 0


def test_tied_splits_and_tied_classes_are_each_right():
    variant = variant_of("0000 0201 2001 2200", attributes="acb")
    for first, second in [("Income", "Job"), ("Job", "Income")]:
        one, other = {"Income": ("high", "low"), "Job": ("permanent", "casual")}[first]
        left, right = {"Income": ("high", "low"), "Job": ("permanent", "casual")}[second]
        typed = f"{first}({one}: {second}({left}: repaid, {right}: defaulted),"
        assert share(f"{typed} {other}: {second}({left}: defaulted, {right}: repaid))", variant) == 1
    for cls in ("repaid", "defaulted"):
        variant = variant_of("0000 2000 2001", "c45-tree")
        variant.specs = {"a": variant.specs["c"]}
        assert share(f"Income(high: repaid, low: {cls})", variant) == 1


def test_following_id3_where_c45_was_asked_is_named():
    variants = (draw(BANK.problem("c45-tree"), str(seed)) for seed in range(200))
    for variant in variants:
        choice = variant.solution.tree.root_split
        (by_gain,) = choice.mistaken_picks["gain-for-ratio"]
        if not choice.is_right([by_gain]):
            assert "gain-for-ratio" in marked(variant.name(by_gain, "en"), variant).mistakes
            return
    pytest.fail("ID3 and C4.5 never differed")


def test_guessing_earns_next_to_nothing():
    dice = random.Random(1)

    def guess(variant, attributes, chance=1):
        tree = variant.solution.tree
        if not attributes or dice.random() > chance:
            return variant.name(dice.choice(tree.classes), "en")
        name = dice.choice(attributes)
        rest = [other for other in attributes if other != name]
        below = [
            f"{variant.name(v, 'en')}: {guess(variant, rest, chance / 2)}" for v in tree.attributes[name]
        ]
        return f"{variant.name(name, 'en')}({', '.join(below)})"

    variants = [draw(BANK.problem("id3-tree"), str(seed)) for seed in range(25)]
    assert mean(share(guess(variant, ["a", "b", "c"]), variant) for variant in variants * 8) < 0.15


@pytest.mark.parametrize(("language", "example"), [("en", "Shape(round:"), ("zh", "形状(圆:")])
def test_the_sheet_shows_the_notation_and_no_tree(language, example):
    sheet = as_text([question_section(variant_of(), 1, language)], language)
    assert example in " ".join(sheet.split())
    assert "Income(" not in sheet and "收入(" not in sheet
