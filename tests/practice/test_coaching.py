import pytest

from tests.practice.students import BANK, Script
from tutor.bank.library import Bank
from tutor.maths.fraction import Fraction
from tutor.practice.policy import ProblemPick
from tutor.practice.profiles.profile import PRIOR


@pytest.fixture
def metrics():
    return Script("confusion-metrics")


def precision(script):
    return Fraction(script.data["tp"], script.data["tp"] + script.data["fp"])


def recall(script):
    return Fraction(script.data["tp"], script.data["tp"] + script.data["fn"])


def after_bayes(act):
    """A student who has done one problem in this way, and is then set another three times."""
    picks = iter(["bayes-posterior", *["confusion-metrics"] * 5])
    return Script(choose=lambda _: ProblemPick(next(picks), "new")).finish(act).do("next")


def test_a_struggling_student_gets_an_example_then_the_last_step_then_more():
    script = after_bayes(lambda student: student.do("solution"))
    assert "Worked example" in script.said()
    assert script.task.example["drawn"] != script.task.variant["drawn"]
    assert script.task.letter == "f"
    assert script.finish().do("next").task.letter == "c"
    assert "Worked example" not in script.said()


def test_a_student_who_is_doing_well_is_only_offered_the_example():
    script = after_bayes(Script.right)
    assert "“example”" in script.said() and "Worked example" not in script.said()
    assert script.task.letter == "a"


def test_parts_that_are_mastered_are_filled_in():
    script = after_bayes(Script.right)
    for _ in range(2):
        script.skip_to("a").right().right().right().do("skip").finish().do("next")
    assert script.task.given == list("abcef")
    assert "(done for you)" in script.said() and script.task.letter == "d"


def test_what_was_typed_stays_in_the_field_until_the_part_is_done(metrics):
    assert metrics.type("(3+").task.field_text == "(3+"
    assert metrics.do("hint").task.field_text == "(3+"
    assert metrics.type("0.0123").task.step and metrics.task.field_text == ""
    assert metrics.do("skip").task.field_text == "0.0123"
    assert metrics.right().task.field_text == ""


@pytest.mark.parametrize(
    ("problem", "letter", "typed", "pointer"),
    [
        ("confusion-metrics", "a", "(31 + 205) / / 290", "“/ 290”"),
        ("confusion-metrics", "a", "(31 + 205) /", "stops before it is complete"),
        ("knn-vote", "b", "P1, Q77, P2", "“Q77”"),
        ("id3-tree", "b", "Zebra(a: b)", "“Zebra”"),
    ],
)
def test_an_unreadable_answer_is_told_where(problem, letter, typed, pointer):
    assert pointer in Script(problem).skip_to(letter).type(typed).said()


def test_a_named_problem_is_asked_whole_and_its_example_is_only_offered(metrics):
    assert "“example”" in metrics.said()
    assert "Worked example" not in metrics.said()
    for _ in range(3):
        assert list(metrics.finish().task.first_attempts) == list("abcdef")
        metrics.do("next")
        assert "“example”" not in metrics.said()


def test_an_example_that_is_asked_for_has_other_numbers_and_costs_nothing(metrics):
    said = metrics.do("example").said()
    assert "Worked example" in said
    assert f"{metrics.data['tp']}/({metrics.data['tp']} + {metrics.data['fp']})" not in said
    assert metrics.right().task.first_attempts == {"a": True}


def test_a_problem_with_no_working_has_no_example():
    assert "has no example" in Script("choosing-a-method").do("example").said()


def test_a_student_who_has_no_idea_is_pointed_to_help(metrics):
    assert "“hint”" in metrics.type("no idea").said()
    assert "“hint”" not in metrics.type("0.2 or 0.3").said()


def test_that_no_usual_mistake_fits_is_said_once_for_a_part(metrics):
    said = [metrics.type("0.0123").said() for _ in range(3)]
    assert ["usual mistakes" in text for text in said] == [True, False, False]


def test_letters_are_not_read_back_for_want_of_a_space():
    assert "read as" not in Script("knn-vote").skip_to("e").type("A,B").said()


def test_a_miss_never_raises_mastery(metrics):
    skill = metrics.type("0.0123").profile.skills["metrics.accuracy"]
    assert skill.attempts == 1 and skill.mastery < PRIOR


def test_an_example_does_not_answer_the_statements():
    script = Script("knn-vote").do("example")
    assert "Worked example" in script.said()
    assert not any(verdict in script.said() for verdict in ("True.", "False."))


def test_numbers_are_fresh_each_time_and_the_same_for_a_seed():
    def signatures():
        script = Script("bayes-posterior")
        return [script.do("next").session.exercise.variant.signature for _ in range(5)]

    assert signatures() == signatures()
    assert len(set(signatures())) == 5


@pytest.mark.parametrize("typed", ["", "no idea", "0.2 or 0.3", "1/0", "9" * 5000])
def test_an_unreadable_answer_costs_no_attempt(metrics, typed):
    for _ in range(5):
        metrics.type(typed)
    assert "costs no attempt" in metrics.said()
    assert metrics.profile.skills["metrics.accuracy"].attempts == 0
    assert metrics.right().task.first_attempts == {"a": True}


def test_a_mistake_is_named_without_the_answer_and_only_the_first_attempt_counts(metrics):
    said = metrics.skip_to("b").type(recall(metrics)).said()
    assert "likely mistake" in said
    assert f"{float(precision(metrics)):.3f}" not in said
    assert (metrics.task.letter, metrics.task.step) == ("b", "")
    before = metrics.profile.skills["metrics.precision"].model_copy()
    assert "Correct" in metrics.type(precision(metrics)).said()
    after = metrics.profile.skills["metrics.precision"]
    assert (after.attempts, after.second_tries) == (1, 1) and before.mastery < after.mastery < 0.5
    assert metrics.profile.mistakes["swapped-fp-fn"].times == 1


def test_a_hint_first_counts_as_a_miss_and_the_fourth_ends_the_part(metrics):
    metrics.do("hint").right()
    assert metrics.task.first_attempts == {"a": False}
    rungs = [metrics.do("hint").said() for _ in range(4)]
    tp, fp = metrics.data["tp"], metrics.data["fp"]
    assert "TP/(TP + FP)" in rungs[1]
    assert f"{tp}/({tp} + {fp})" in rungs[2]
    assert [f"{float(precision(metrics)):.3f}" in said for said in rungs] == [False, False, False, True]
    assert metrics.task.letter == "c"


def test_a_skip_is_no_attempt_and_its_solution_waits_for_the_end(metrics):
    assert "Solution to" not in metrics.do("skip").said()
    assert metrics.profile.skills["metrics.accuracy"].mastery == PRIOR
    assert f"Solution to {metrics.task.number}a" in metrics.finish().said()


def test_an_unexplained_answer_is_followed_down_to_the_step_that_went_off():
    script = Script("bayes-posterior")
    script.type("0.987")
    assert script.task.step == "joint.target"
    script.type(script.data["prior"] * script.data["hit"])
    assert script.task.step == "joint.other"
    assert "where it went off" in script.type("0.986").said()
    assert (script.task.letter, script.task.step) == ("a", "")
    assert "bayes.joint" not in script.profile.skills


def test_a_formula_with_no_steps_beneath_is_asked_in_pieces(metrics):
    cells = [metrics.data[name] for name in ("tp", "tn", "fp", "fn")]
    assert "numerator: TP + TN" in metrics.type("0.0123").said()
    assert "denominator" in metrics.type(sum(cells[:2])).said()
    assert "put those steps together" in metrics.type(sum(cells)).said()


def test_smaller_steps_can_be_skipped_or_cut_short_by_the_answer(metrics):
    assert (metrics.type("0.0123").do("skip").task.letter, metrics.task.step) == ("a", "")
    assert metrics.right().type("0.0123").task.step
    assert metrics.type(precision(metrics)).task.letter == "c"


def test_the_solution_comes_after_three_tries_or_when_one_option_is_left():
    script = Script("bayes-posterior")
    said = [script.type("0.987").do("skip").said(), script.type("0.987").said(), script.type("0.987").said()]
    assert ["Solution to" in text for text in said] == [False, False, True]
    variant = script.skip_to("d").session.exercise.variant
    (wrong,) = {variant.name(id, "en") for id in ("target", "other")} - {script.session.key()}
    assert "Solution to" in script.type(wrong).said()


def test_a_later_part_follows_through_from_an_answer_left_wrong(metrics):
    metrics.right().type("0.111").skip_to("c").right().right()
    own = 2 * 0.111 * recall(metrics) / (0.111 + recall(metrics))
    assert "Follows from your earlier answer" in metrics.type(f"{own:.4f}").said()
    assert metrics.task.first_attempts["e"]


def test_an_answer_one_place_short_shows_the_skill_and_is_asked_again(metrics):
    assert "Not precise enough" in metrics.skip_to("b").type(f"{float(precision(metrics)):.2f}").said()
    assert (metrics.task.letter, metrics.task.first_attempts) == ("b", {"b": True})


def test_a_right_calculation_shows_the_skill_and_is_asked_again(metrics):
    tp, fp = metrics.data["tp"], metrics.data["fp"]
    said = metrics.skip_to("b").type(f"{tp}/({tp}+{fp}) = {float(precision(metrics)) + 0.023:.3f}").said()
    assert "Right calculation, wrong result" in said
    assert (metrics.task.letter, metrics.task.first_attempts) == ("b", {"b": True})


def test_a_general_slip_is_named_and_remembered(metrics):
    said = metrics.skip_to("b").type(f"{100 * float(precision(metrics)):.1f}").said()
    assert "A percentage and a decimal were confused" in said
    assert "never be more than 1" in said
    assert metrics.profile.mistakes["percentage-confused"].is_open


def test_a_written_answer_is_compared_with_the_model_and_moves_no_skill():
    script = Script("knn-explain-k").skip_to("c")
    said = script.type("It overfits.").said()
    assert "model answer" in said
    assert "A full answer makes these points" in said
    assert not any(skill.attempts for skill in script.profile.skills.values())


def test_an_exam_says_nothing_until_it_marks_as_a_sheet_would():
    script = Script("confusion-metrics", "bayes-posterior", exam=True)
    assert "example" not in script.said()
    assert "no hints" in script.do("hint").said()
    assert "no hints" in script.do("example").said()
    assert "no hints" in script.do("solution").said()
    assert "orrect" not in script.type("0.0123").said() + script.right().said()
    script.do("next").finish()
    assert not (script.profile.skills or script.profile.mistakes or script.profile.answers)
    assert "Still blank: 1c, 1d, 1e, 1f" in script.said()
    assert script.do("hand_in").said().lstrip("|│ ").startswith("Total:")
    assert script.profile.skills["metrics.precision"].attempts == 1
    marks = [part.marks for part in BANK.problem("confusion-metrics").parts]
    assert script.session.turn("en").is_over
    assert "Likelihood" in script.said()  # the data, without which the marks cannot be followed
    assert f"Total: {marks[1] + 6:g} out of {sum(marks) + 6:g}" in script.said()


def test_an_exam_answer_can_be_changed_and_only_the_last_counts():
    script = Script("bayes-posterior", "entropy", exam=True).type("0.987").do("next").right()
    assert script.session.act(script.session.sitting.token, "go", to="1a")
    assert script.task.field_text == "0.987"
    script.right().do("hand_in")
    assert not script.session.turn("en").is_over
    script.do("hand_in")
    assert script.profile.marked_exams("terminal")[1].total[0] == 2 + BANK.problem("entropy").parts[0].marks
    assert [answer.verdict for answer in script.profile.answers] == ["correct"] * 2
    marked = script.said()
    again = Script("bayes-posterior", "entropy", exam=True, store=script.store)
    assert again.session.reopen(1) and again.said() == marked


TIED = """
id: tied
topic: knn
title: A tie for third place
solver: knn.two-ks
waive: [ties]
given:
  features: [x, y]
  query: [0, 0]
  points: [[1, 0], [0, 2], [3, 0], [0, 3], [4, 4]]
  labels: [red, blue, red, blue, red]
  small: 3
  large: 5
  point: P1
parts: [{ask: nearest.small}, {ask: vote.small}]
"""


@pytest.mark.parametrize(("third", "winner"), [("P3", "red"), ("P4", "blue")])
def test_a_students_way_of_breaking_a_tie_steers_the_next_key(tmp_path, third, winner):
    (tmp_path / "tied.yaml").write_text(TIED)
    script = Script("tied", bank=Bank([tmp_path])).type(f"P1, P2, {third}")
    assert script.session.key() == winner
    assert script.type(winner).task.first_attempts == {"a": True, "b": True}


def test_a_wrong_tree_is_told_where_and_a_right_one_is_accepted():
    script = Script("id3-tree").skip_to("b")
    key, variant = script.session.key(), script.session.exercise.variant
    said = script.type(variant.name(variant.solution.tree.classes[0], "en")).said()
    assert "At the root" in said
    assert key not in said
    assert script.type(key).task.letter == "c"
