"""Every lost mark is listed at the top of its feedback, and comes with what decides it."""

import re

import pytest

import tutor
from tests.printed import decimals_from_nowhere
from tutor.bank.drawing import draw, original
from tutor.bank.library import Bank
from tutor.documents.document import Equation, Table
from tutor.documents.text import as_text, line
from tutor.marking.marker import mark_question
from tutor.pages.feedback import feedback_section, feedback_words
from tutor.parts.part import key_of

BANK = Bank()


def variant_of(id):
    return draw(BANK.problem(id), "feedback")


def feedback(variant, **changes):
    answers = {part.letter: key_of(variant, part, "en").answer for part in variant.parts} | changes
    return feedback_section(variant, 1, mark_question(variant, answers), "en")


def text_of(section):
    return " ".join(as_text(section.blocks, "en", width=500).split())


def test_feedback_opens_with_each_part_that_lost_marks():
    variant = variant_of("confusion-metrics")
    (items,) = feedback(variant, a="0.1234", d="").blocks[0].blocks
    assert [part for part, _ in items.items] == ["1a", "1d"]
    first, second = (line(text) for _, text in items.items)
    assert re.fullmatch(r"\d marks? lost\. You gave 0\.1234, and the answer is .*", first)
    assert re.fullmatch(r"\d marks? lost\. Not answered\.", second)


def test_a_short_answer_that_follows_is_not_compared_with_the_key_in_that_list():
    variant = original(BANK.problem("bayes-posterior"))
    (items,) = feedback(variant, a="0.87", b="0.276", c="0.72").blocks[0].blocks
    assert line(dict(items.items)["1c"]) == "0.5 marks lost. Not precise enough."


def test_full_marks_have_no_list_of_losses():
    assert "lost" not in text_of(feedback(variant_of("confusion-metrics")))


def test_a_part_mark_for_ticks_shows_its_sum():
    variant = variant_of("choosing-a-method")
    (part,) = variant.parts
    true, false = part.true_letters, [letter for letter in part.letters if letter not in part.true_letters]
    text = text_of(feedback(variant, a=", ".join([*true[1:], false[0]])))
    assert f"You left out {true[0]}. You ticked {false[0]} wrongly." in text
    assert f"{len(true) - 1}/{len(true)} − 1/{len(false)} =" in text


def test_a_part_mark_for_a_tree_shows_its_sum():
    variant = variant_of("id3-tree")
    tree, nodes = (
        next(part for part in variant.parts if part.kind == "tree"),
        [*variant.solution.tree.root.walk()],
    )
    classes = {variant.name(node.majority[0], "en") for node in nodes if not node.branches}
    key = key_of(variant, tree, "en").answer
    before, last = re.fullmatch(r"(.*: )([^()]+)\)+", key).groups()
    typed = before + min(classes - {last}) + key[len(before + last) :]
    points = sum(2 if node.branches else 1 for node in nodes)
    assert f"That makes {points - 1} of {points} points" in text_of(feedback(variant, **{tree.letter: typed}))


def test_a_tree_that_was_left_blank_shows_how_each_split_is_chosen():
    variant = variant_of("id3-tree")
    mark = next(mark for mark in mark_question(variant, {}) if mark.part.kind == "tree")
    splits = [node for node in variant.solution.tree.root.walk() if node.branches]
    assert len(list(mark.part.working(mark, feedback_words(variant, [mark], "en")))) == len(splits)


def test_a_correct_number_is_worked_only_if_a_lost_part_goes_on_from_it():
    exercise = tutor.draw("confusion-metrics", seed=1)
    asked = {part.step: part.letter for part in exercise.variant.parts if part.steps}
    right = {letter: key.answer for letter, key in exercise.keys.items()}

    def worked(answers):
        panels = feedback(exercise.variant, **answers).blocks[-len(right) :]
        has_line = [any(isinstance(block, Equation) for block in panel.blocks) for panel in panels]
        return {step for step, letter in asked.items() if has_line[list(right).index(letter)]}

    assert worked(right) == set()
    assert worked(right | {asked["f1"]: "0.0123"}) == {"precision", "recall", "f1"}


def test_a_wrong_gain_is_worked_from_the_branches_up():
    variant = variant_of("id3-tree")
    assert decimals_from_nowhere(feedback(variant, a="0.9876").blocks[-len(variant.parts)].blocks) == []


@pytest.mark.parametrize("id", [summary.id for summary in BANK.summaries()])
def test_a_choice_or_a_count_shows_what_was_compared_or_counted(id):
    variant = variant_of(id)
    marks = mark_question(variant, {})
    words = feedback_words(variant, marks, "en")
    for mark in marks:
        part = mark.part
        if part.steps and (part.kind in ("choice", "set") or getattr(mark.key.rule, "is_count", False)):
            blocks = list(part.working(mark, words))
            has_table = any(isinstance(block, Table) for block in blocks)
            has_sum = any(isinstance(block, Equation) and len(block.links) > 1 for block in blocks)
            sentences = as_text([block for block in blocks if not isinstance(block, Equation)], "en")
            assert (
                has_table or has_sum or re.search(r"\d|=", sentences.replace(part.key(words).answer, ""))
            ), part


def test_the_letters_of_statements_are_not_taken_for_the_models_of_the_story():
    variant = variant_of("metrics-costs")
    wrong = [letter for letter in "ABCD" if letter not in variant.parts[-1].true_letters]
    (items,) = feedback(variant, d=", ".join(wrong)).blocks[0].blocks
    assert re.findall(r"Model|\b[A-D]\b", line(items.items[0][1])) == [
        *variant.parts[-1].true_letters,
        *wrong,
    ]


def test_an_answer_that_is_read_as_typed_is_shown_once():
    text = text_of(feedback(variant_of("confusion-metrics"), a="0.1234", b="12%"))
    assert "You typed: 0.1234" in text
    assert "You typed “12%”, which was read as" in text


@pytest.mark.parametrize(
    ("id", "letter", "shown"),
    [
        ("knn-explain-k", "a", "Rank Point Distance"),
        ("knn-scaling", "d", "Scaled “"),
        ("naive-bayes-smoothing", "e", "P(x)"),
    ],
)
def test_a_lost_choice_shows_the_work_that_no_earlier_part_asked_for(id, letter, shown):
    assert shown in text_of(feedback(variant_of(id), **{letter: ""}))


@pytest.mark.parametrize(
    ("language", "typed", "line"),
    [
        ("en", "medium", "You chose “medium”, and the answer is “small”."),
        ("zh", "中", "你选的是“中”，正确答案是“小”。"),
    ],
)
def test_a_lost_choice_quotes_names_that_are_ordinary_words(language, typed, line):
    assert line in str(tutor.draw("gini-subset", 5, language=language).mark(c=typed))
