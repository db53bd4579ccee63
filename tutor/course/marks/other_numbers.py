"""This module flags work that an account did on other numbers than its student's own."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.course.assignment import Assignment, Sheet
from tutor.course.marks.results import figure
from tutor.course.sites import WaitingSheet
from tutor.course.storage.store import Store
from tutor.explain.words import Words
from tutor.language import say
from tutor.marking.marker import mark_question


def has_own_numbers(assignment: Assignment, sheet: WaitingSheet, student: str) -> bool:
    own = assignment.sheets.get(student)
    return own is not None and own.variants == sheet.variants


def flag_other_numbers(assignment: Assignment, store: Store) -> None:
    """Have a person mark the hand-ins that were just given to a student whose sheet has other numbers."""
    sheets = store.site_records(WaitingSheet)
    for one in store.submissions("") if sheets else ():
        if one.student and (sheet := sheets.get(one.typed_id)):
            is_other = not has_own_numbers(assignment, sheet, one.student)
            if is_other != bool(one.flagged):
                flags = _marked_as_worked(assignment, sheet, one.answers) if is_other else {}
                store.save([replace(one, flagged=flags)])


def _marked_as_worked(
    assignment: Assignment, sheet: WaitingSheet, answers: Mapping[str, str]
) -> dict[str, str]:
    """Return a flag for each answer, saying what it earns on the numbers that it was worked from."""
    flags = {}
    for at, variant in enumerate(assignment.variants(Sheet(id="", variants=sheet.variants))):
        numbers = {part.letter: part.number for part in assignment.parts.values() if part.question == at}
        typed = {letter: answers[number] for letter, number in numbers.items()}
        for mark in mark_question(variant, typed, assignment.settings.marking):
            if mark.typed.strip():
                key = mark.part.key(Words(assignment.language, variant)).answer
                flags[numbers[mark.part.letter]] = say(
                    "lti.doubts.other-numbers", key=key, mark=figure(mark.mark)
                )
    return flags
