from itertools import combinations

import pytest

from tests.lms.exports import exported, own_problem, statements
from tests.lms.sites import category_names, read_gaps, visible_text

AWKWARD = [
    "a } b { c",
    "#1 ~ x",
    "=5",
    "%50% off",
    "ends in \\",
    "R &",
    "x < y &amp; <1",
    "{#1}",
    "{1:NM:=3}",
    "\\} \\# ]]>",
]


def fixed(formula, **step):
    return {"steps": {"y": {"formula": formula, **step}}, "waive": ["special-values"]}


def gap_for(tmp_path, formula, **step):
    return own_problem(tmp_path, "moodle", **fixed(formula, **step))[1][0][1].gaps[0]


def test_the_ends_of_a_band_survive_floats(tmp_path):
    _, pairs = own_problem(
        tmp_path, "moodle", {"copies": 150}, draw={"x": {"from": -999, "to": 999}}, **fixed("x")
    )
    for variant, question in pairs:
        x = variant.data["x"] * 10_000
        marks = [question.gaps[0].mark(f"{x + nudge}e-4") for nudge in (-11, -5, 5, 11)]
        assert marks == [0.5, 1, 1, 0.5]
    gap = gap_for(tmp_path, "1 / 8")
    assert [gap.mark(typed) for typed in ("0.1245", "0.1255", "0.1256", "0.1244")] == [1, 1, 0.5, 0.5]


def test_the_answer_that_moodle_shows_is_the_key_rounded_half_up(tmp_path):
    gap = gap_for(tmp_path, "5 / 16")
    assert gap.options[0].answer.startswith("0.313:")
    assert gap.mark("0.312") == gap.mark("0.313") == 1


@pytest.mark.parametrize("sign", ["", "-"])
def test_half_is_earned_no_further_off_than_one_place_short(tmp_path, sign):
    gap = gap_for(tmp_path, f"{sign}7 / 9")
    marks = {
        "0.778": 1,
        "0.777": 1,
        "0.78": 0.5,
        "0.780": 0.5,
        "0.77": 0.5,
        "0.775": 0.5,
        "0.785": 0.5,
        "0.786": 0,
        "0.769": 0,
        "0.8": 0,
    }
    assert {typed: gap.mark(sign + typed) for typed in marks} == marks
    assert gap.options[-1].answer == "*"


def test_a_count_is_exact_and_zero_has_no_sign(tmp_path):
    assert [gap_for(tmp_path, "17", whole=True).mark(typed) for typed in ("17", "17.0004")] == [1, 0]
    for step in ({}, {"figures": True}):
        assert gap_for(tmp_path, "-(x - x)", **step).options[0].answer.startswith("0:")


def test_a_tiny_key_is_a_plain_decimal_and_refuses_zero(tmp_path):
    gap = gap_for(tmp_path, "27 / 625000", figures=True)
    assert gap.options[0].answer.startswith("0.0000432:")
    assert [gap.mark(typed) for typed in ("0.0000432", "4.32e-05", "0.000043", "0")] == [1, 1, 0.5, 0]


def test_a_key_below_moodles_own_slack_is_rescaled(tmp_path):
    made, ((_, question),) = own_problem(tmp_path, "moodle", **fixed("432 / 10^17", figures=True))
    assert r"result by \(10^{9}\)" in question.text and "mine (a)" in made.notices[0]
    assert question.gaps[0].mark("0.00000432") == 1


def test_mistakes_with_one_value_are_all_named_and_none_shadows_the_key(tmp_path):
    formulas = {"first": "9 / 7", "second": "18 / 14", "close": "0.78", "same": "14 / 18"}
    mistakes = {id: {"formula": formula, "text": f"The {id} one."} for id, formula in formulas.items()}
    fields = fixed("7 / 9", mistakes=mistakes) | {"waive": ["close", "same"]}
    gap = own_problem(tmp_path, "moodle", **fields)[1][0][1].gaps[0]
    assert "The first one. The second one." in gap.match("1.286").feedback
    assert [gap.mark(typed) for typed in ("0.778", "0.78", "1.286")] == [1, 0, 0]
    assert gap.mark("0.77") == 0.5


@pytest.mark.parametrize(("marks", "weights"), [([0.5, 1], [1, 2]), ([1.5, 0.25], [6, 1]), ([2, 3], [2, 3])])
def test_weights_are_whole_and_in_proportion(tmp_path, marks, weights):
    made, ((_, question),) = own_problem(tmp_path, "moodle", parts=[{"ask": "y", "marks": m} for m in marks])
    assert [gap.weight for gap in question.gaps] == weights
    assert any("whole numbers" in notice for notice in made.notices) == (marks != weights)


@pytest.mark.parametrize("guards", [("\\", "&", "&amp;"), "\\"], ids=["4.5", "newer"])
def test_any_wording_is_shown_as_written_and_forms_no_gap(tmp_path, guards):
    wording = " ".join(AWKWARD)
    mistakes = {"slip": {"formula": "x", "text": wording + r" $\{a\} \frac{1}{2}$ \ ".rstrip()}}
    choice = {"largest": {f"o{n}": str(n) for n in range(len(AWKWARD))}}
    _, ((variant, question),) = own_problem(
        tmp_path,
        "moodle",
        question=wording + " $x_{1:NM:=3}$",
        words={f"o{n}": text for n, text in enumerate(AWKWARD)},
        steps={"y": {"formula": "x / 7", "mistakes": mistakes}, "best": choice},
        parts=[
            {"ask": "y", "prompt": wording},
            {"ask": "best"},
            statements(True, False, texts=["$\\{x\\}$", "~"]),
        ],
    )
    text, (number, names, ticks) = read_gaps(question.source, guards)
    assert visible_text(text).count(wording) == 2
    assert names.texts == AWKWARD and [option.fraction for option in names.options] == [0] * 9 + [1]
    assert sorted(text[3:] for text in ticks.texts) == [r"\(\{x\}\)", "~"]
    feedback = visible_text(number.match(str(variant.data["x"])).feedback)
    assert feedback.endswith(wording + " {a}(1/2) " + "\\")


@pytest.mark.parametrize("true", [1, 2, 3])
def test_every_way_of_ticking_statements_earns_what_it_does_on_paper(tmp_path, true):
    part = statements(*[True] * true, *[False] * (4 - true))
    _, ((variant, question),) = own_problem(tmp_path, "moodle", parts=[part])
    truths = variant.parts[0].truths
    for ticks in (ticks for size in range(5) for ticks in combinations(range(4), size)):
        right = sum(truths[position] for position in ticks)
        share = max(0, right / true - (len(ticks) - right) / (4 - true))
        assert question.gaps[0].mark(ticks) == pytest.approx(share, abs=0.021 if share else 1e-9)


def test_each_tied_option_is_right(tmp_path):
    steps = {"best": {"largest": {"p": "x", "q": "x", "r": "1"}}}
    _, ((_, question),) = own_problem(
        tmp_path, "moodle", steps=steps, parts=[{"ask": "best"}], waive=["ties"]
    )
    assert [question.gaps[0].mark([position]) for position in range(3)] == [1, 1, 0]


def test_a_question_says_what_to_type_and_carries_its_solution_and_figures(tmp_path):
    _, ((_, question),) = exported("moodle", ["knn-vote"], tmp_path)
    assert "plain decimal" in question.text and r"\[" in question.solution and "Answers" in question.solution
    assert [svg[:4] for svg in question.files.values()] == [b"<svg"] * 2
    assert [gap.kind for gap in question.gaps] == [
        *("NUMERICAL", "MULTIRESPONSE", "MULTICHOICE_V", "MULTICHOICE_V", "MULTIRESPONSE")
    ]


def test_categories_keep_slashes_and_a_corrected_pool_gets_a_new_one(tmp_path):
    first, corrected = (
        category_names(
            own_problem(tmp_path, "moodle", {"name": "HW 1/2"}, title="A/B & <1", question=text)[1][0][
                1
            ].category
        )
        for text in ("Take <x>.", "Take x = <x>.")
    )
    assert (first[:2], first[2][:7], first[3:]) == (["$course$", "top"], "HW 1/2 ", ["A/B & <1 (mine)"])
    assert first[2] != corrected[2]


def test_signs_in_a_formulas_words_are_written_as_mathjax_reads_them(tmp_path):
    _, ((_, question),) = own_problem(tmp_path, "moodle", words={"w": "5% <1"}, question="Find $P_<w>$.")
    assert r"\(P_{\text{5}\%\text{ &lt;1}}\)" in question.text


def test_no_emoticon_is_left_for_moodles_filter(tmp_path):
    emoticons = ["(h)", "(n)", "(y)", "( )", ":)", ":(", ";-)", "8-)", "B-)", "|-.", "}-]", ":-/", "(n)-)"]
    wording = " ".join(emoticons)
    mistakes = {"slip": {"formula": "x", "text": wording}}
    _, ((variant, question),) = own_problem(
        tmp_path,
        "moodle",
        question=wording,
        closing=wording,
        steps={"y": {"formula": "x / 7", "mistakes": mistakes}},
        parts=[{"ask": "y"}, statements(True, False, texts=[wording, "No"])],
    )
    feedback = question.gaps[0].match(str(variant.data["x"])).feedback
    options = "".join(option.answer for option in question.gaps[1].options)
    for markup in (question.text, question.solution, feedback, options):
        assert wording in visible_text(markup)
        assert not [emoticon for emoticon in emoticons if emoticon in markup]
