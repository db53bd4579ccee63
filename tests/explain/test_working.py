"""What a worked solution prints: its terms, its digits, and only the work that is needed."""

import pytest

from tests.printed import check_equations
from tutor.documents.document import Equation, Table
from tutor.explain.calculations import Calculations
from tutor.explain.equations import equation
from tutor.explain.needed import needed_entries
from tutor.explain.words import Words
from tutor.explain.working import Explainer
from tutor.language import plain
from tutor.maths.fraction import Fraction
from tutor.steps.record import Chapter, Grid
from tutor.steps.rule import Decision, Rule
from tutor.steps.work import Work


def rule(formula):
    return Rule(formula, formula, symbol="y", own_wording={})


ENTROPY, DIFFERENCE = rule("-sum(c / n * log2(c / n))"), rule("a - b")


def sides(formula, **inputs):
    return [side for _, side in equation(Work().step("y", rule(formula), **inputs), Words("en")).links[2:]]


def test_a_long_fraction_is_exact_in_a_question_and_rounded_in_working():
    words, count = Words("en"), Fraction(19901, 19245)
    assert plain(words.mention(count)) == r"\frac{19901}{19245}"
    assert plain(words.among(Calculations([])).mention(count)) == f"{19901 / 19245:.3f}"


@pytest.mark.parametrize(
    ("formula", "inputs", "expected"),
    [
        (ENTROPY.formula, {"c": [11, 4, 3], "n": 18}, ["0.434 + 0.482 + 0.431", "1.347"]),
        ("sqrt(sum((x - q)^2))", {"x": [7, 6], "q": [5, 4]}, [r"\sqrt{4 + 4}", r"\sqrt{8}", "2.828"]),
        ("sum(w * x) + b", {"w": [4, 3], "x": [-3, 2], "b": -3}, ["-12 + 6 - 3", "-9"]),
        ("1 - sum((c / n)^2)", {"c": [2, 3], "n": 5}, ["1 - 0.16 - 0.36", "0.48"]),
        ("sum(f) / 3", {"f": [Fraction(98, 109), Fraction(24, 31), Fraction(16, 29)]}, ["0.742"]),
        ("a * (1 + ln(a))", {"a": 0}, ["0"]),
        (
            "a * b / (a * b + 2 * 3)",
            {"a": 5, "b": 2},
            [r"\frac{10}{10 + 6}", r"\frac{10}{16}", "0.625"],
        ),
        ("a / (a + b)", {"a": 24, "b": 7}, [r"\frac{24}{31}", "0.774"]),
    ],
)
def test_a_line_shows_its_terms_and_only_a_helpful_exact_form(formula, inputs, expected):
    assert sides(formula, **inputs) == expected


def test_a_line_prints_the_digits_that_a_later_one_needs():
    work = Work()
    # 0.918 − 0.230 would print 0.688, where the key is 0.689.
    first = work.step("a", ENTROPY, c=[1, 2], n=3)
    second = work.step("c", rule("a / 4"), a=first)
    work.step("d", DIFFERENCE, a=first, b=second)
    blocks = list(Explainer(Words("en")).working(work.solution.entries))
    lines = [[side for _, side in block.links] for block in blocks if isinstance(block, Equation)]
    assert lines[0][-2:] == ["0.9183", "0.918"]
    assert lines[1][-2:] == ["0.2296", "0.230"]
    assert lines[2][-2:] == ["0.9183 - 0.2296", "0.689"]
    assert check_equations(blocks)


def test_work_that_nothing_depends_on_is_left_out():
    work = Work()
    used, idle = (work.step(id, rule(f"{id} + 1"), **{id: 1}) for id in ("used", "idle"))
    work.show(Grid(["used", "idle"], [[used, idle]]))
    asked = work.step("asked", DIFFERENCE, a=used, b=1)
    work.show(Chapter("later"))
    work.choose("best", Decision("best", own_wording={}), {"one": used, "other": idle})
    assert needed_entries(work.solution, [asked], ()) == [used, Grid(["used"], [[used]], first=[]), asked]
    work.keep(idle)
    assert idle in needed_entries(work.solution, [asked], ())


def test_grounds_stand_between_the_lead_and_the_line():
    work = Work()
    work.step("count", rule("n"), n=2).add_grounds(Grid(["Case"], [["P1"], ["P4"]]))
    _, grounds, line = Explainer(Words("en")).working(work.solution.entries)
    assert isinstance(grounds, Table)
    assert line.links == (("=", "2"),)


@pytest.mark.parametrize(
    ("language", "names", "expected"),
    [
        ("en", "good", "“good”"),
        ("en", ["good", "P3", "A", "K = 3", "74.5"], "“good”, P3, A, K = 3 and 74.5"),
        ("zh", ["好", "3 号"], "“好”、“3 号”"),
    ],
)
def test_names_that_read_as_words_are_quoted(language, names, expected):
    assert plain(Words(language).fill("<names:quoted_and>", {"names": names})) == expected
