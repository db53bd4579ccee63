"""An author's own formulas give sound keys and marks, or an error that names the problem."""

import pytest

import tutor
from tutor.authoring import recompute
from tutor.authoring.audit import audit
from tutor.bank.library import Bank
from tutor.errors import TutorError
from tutor.maths import exact
from tutor.maths.exact import add
from tutor.maths.fraction import Fraction

PROBLEM = """
id: own
topic: mine
title: Own
question: Use <a> and <b>.
draw:
  a: {from: 11, to: 99}
  b: {from: 101, to: 199}
  y: {from: 2, to: 9999, count: 200}
original: {a: 11, b: 101, y: [2, 3]}
steps:
  first: {formula: "FIRST"}
  q: {formula: "SECOND"}
parts: [{ask: q}]
"""
HIDDEN_ZERO = "1 - 1/(1 + exp(-a/10)) - 1/(1 + exp(a/10))"


@pytest.fixture
def own(tmp_path):
    def draw(first, second="first", more="", **options):
        text = PROBLEM.replace("FIRST", first).replace("SECOND", second) + more
        (tmp_path / "own.yaml").write_text(text, encoding="utf-8")
        return tutor.draw(
            "own", None if options.get("original") else 1, banks=tmp_path, language="en", **options
        )

    return draw


@pytest.mark.parametrize("formula", ["1 / (1 + exp(-ln(5/11)))", f"{HIDDEN_ZERO} + 5/16"])
def test_a_hidden_half_is_the_fraction_and_rounds_up(own, formula):
    key = own(formula).keys["a"]
    assert (key.answer, key.exact) == ("0.313", "5/16")


def test_a_division_by_a_hidden_zero_is_never_set(own, monkeypatch):
    monkeypatch.setattr("tutor.bank.drawing.MOST_DRAWS", 5)
    for original in (False, True):
        with pytest.raises(TutorError, match=r"^own: .*q has no value"):
            own(HIDDEN_ZERO, "1 / first", original=original)


@pytest.mark.parametrize("more", ["", "waive: [special-values]"])
@pytest.mark.parametrize("sign", [1, -1])
def test_a_tiny_key_is_asked_and_marked_to_significant_figures(own, more, sign):
    exercise = own("a / (b * 7000)", f"{sign} * first", more)
    key = sign * exercise.variant.data["a"] / (exercise.variant.data["b"] * 7000)
    assert "significant figures" in str(exercise).split("Use ")[1]
    marks = [exercise.mark(a=f"{typed:.2e}").total for typed in (key, 0, -key, 2 * key)]
    assert marks == [1, 0, 0, 0]


def test_zero_earns_nothing_for_a_small_key_in_decimals(own):
    exercise = own("0.004", more="waive: [special-values]")
    assert [exercise.mark(a=typed).total for typed in ("0.004", "0", "0.00", "-0.004")] == [1, 0, 0, 0]


@pytest.mark.parametrize(
    "formula",
    [
        "prod(1 + sqrt(y))",
        "prod(1 + 1/sqrt(y))",
        "prod(1 / (1 + ln(y)))",
        "prod(1 + sqrt(y)) / prod(2 + sqrt(y))",
        "sum(1 / (1 + exp(y / 9999)))",
        "exp(-a * 10000)",
        "exp(-10^a)",
        "exp(exp(-50000)) - 1",
        "(" * 12 + "1 + ln(a) / 10^20" + ")^4" * 12,
        "sqrt(2)^(-10^50)",
        "12^(0.723456789 + a / 1000)",
        "10^300 * sqrt(a) * 10^200",
        "1e-200 * 1e-200 * sqrt(a)",
        "(-2)^sqrt(a)",
        "ln(1 + exp(-a * 10))",
    ],
)
@pytest.mark.parametrize("second", ["first", "a / b"])
def test_an_extreme_formula_gives_a_whole_exercise_or_a_message(own, formula, second, monkeypatch):
    monkeypatch.setattr("tutor.bank.drawing.MOST_DRAWS", 3)
    try:
        exercise = own(formula, second)
    except TutorError as error:
        assert str(error).startswith("own: ")
        return
    assert exercise.mark(a=exercise.keys["a"].answer).total == 1
    assert all(exercise.solution.render(format) for format in ("text", "html", "json"))
    assert not list(recompute.disputed_results(exercise.variant.solution))


@pytest.mark.parametrize("field", ["routes: [aa / b]", "mistakes: {turned: {formula: b / aa, text: No.}}"])
def test_a_misspelt_name_in_a_route_or_a_mistake_is_reported(tmp_path, field):
    text = PROBLEM.replace('"FIRST"', f"a / b, {field}").replace("SECOND", "first")
    (tmp_path / "own.yaml").write_text(text, encoding="utf-8")
    (fault,) = tutor.check(tmp_path)
    assert "12" in fault.split("own.yaml")[1] and "aa" in fault


def test_a_long_product_may_be_required(own):
    assert own("a / b", more="require: ['prod(1 + sqrt(y)) > 0']").keys["a"].value > 0


def test_values_that_break_a_solver_are_an_error_that_names_the_problem(tmp_path):
    text = Bank().file("bayes-posterior").content.decode().replace("[target, other]", "[target]")
    (tmp_path / "own.yaml").write_text(text, encoding="utf-8")
    (tmp_path / "_shared.yaml").write_bytes(
        (Bank().file("bayes-posterior").path.parent / "_shared.yaml").read_bytes()
    )
    with pytest.raises(TutorError, match=r"^bayes-posterior: the solver bayes"):
        tutor.draw("bayes-posterior", 1, banks=tmp_path, language="en")


def test_the_audit_catches_a_fault_in_our_arithmetic_in_a_step_that_is_not_asked(own, monkeypatch):
    monkeypatch.setitem(
        exact.EXACT.operations, "lg", lambda x: add(exact.logarithm("lg", x), Fraction(1, 10**20))
    )
    problem = own("lg(a + 1000)", "a / b").variant.problem
    assert [finding.culprit for finding in audit(problem, draws=3, read=1).findings] == ["first"]


def test_the_audit_catches_a_wrong_pick_and_a_missed_tie():
    solution = tutor.draw("knn-vote", 1).variant.solution
    choice = solution.choices()[0]
    assert not list(recompute.disputed_results(solution))
    left_out = next(name for name in choice.scores if name not in choice.sure)
    choice.scores = {**choice.scores, left_out: choice.scores[choice.sure[-1]]}
    assert list(recompute.disputed_results(solution)) == [choice.id]
