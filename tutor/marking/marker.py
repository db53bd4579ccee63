"""This module marks a whole question, part by part."""

from collections.abc import Mapping

from tutor.answers.reader import Reading, is_blank
from tutor.marking.attempt import Attempt
from tutor.marking.choice_parts import mark_choice, mark_statements
from tutor.marking.numeric_parts import mark_number
from tutor.marking.question import Part, Question
from tutor.marking.trees import mark_tree
from tutor.marking.verdicts import Mark, Policy, Verdict

__all__ = ["Mark", "Policy", "Verdict", "mark_question"]

_DEFAULT_POLICY = Policy()


def mark_question(
    question: Question, answers: Mapping[str, str], policy: Policy = _DEFAULT_POLICY
) -> list[Mark]:
    """Return a mark for each part. `answers` is what was typed, by the part's letter."""
    attempt = Attempt(question, trusts_numbers=True)
    marks = _mark_parts(attempt, answers, policy)
    # Numbers that are only consistent with each other earn nothing.
    if any(mark.followed for mark in marks) and (not attempt.anchored or _all_the_same(marks)):
        trusted, marks = marks, _mark_parts(Attempt(question, trusts_numbers=False), answers, policy)
        for before, mark in zip(trusted, marks, strict=True):
            mark.is_withheld = bool(before.followed) and mark.verdict == Verdict.INCORRECT
    return marks


def _all_the_same(marks: list[Mark]) -> bool:
    numbers = [mark.reading.value for mark in marks if isinstance(mark.reading, Reading)]
    return len(numbers) > 1 and len(set(numbers)) == 1


def _mark_parts(attempt: Attempt, answers: Mapping[str, str], policy: Policy) -> list[Mark]:
    marks = []
    for part in attempt.question.parts:
        marks.append(_mark_part(attempt, part, answers.get(part.letter, ""), policy))
        attempt.asked.add(part.step)
        attempt.mistakes += marks[-1].mistakes
    return marks


def _mark_part(attempt: Attempt, part: Part, typed: str, policy: Policy) -> Mark:
    if is_blank(typed):
        return Mark(part, typed, Verdict.BLANK, key=attempt.keys(part.step)[0] if part.step else None)
    if part.kind == "written":
        return Mark(part, typed, Verdict.PENDING, None)
    if part.kind == "tree":
        return mark_tree(attempt, part, typed, policy)
    if part.truths:
        return mark_statements(part, typed)
    return (mark_number if part.kind == "number" else mark_choice)(attempt, part, typed, policy)
