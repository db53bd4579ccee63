"""This module marks the parts, and their smaller steps, of a problem that was set to one student."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from tutor.bank.variant import Variant
from tutor.explain.words import Words
from tutor.language import Language
from tutor.marking.marker import Mark, Verdict, mark_part, mark_question
from tutor.parts.number import NumberPart
from tutor.parts.part import Part
from tutor.practice.profile import Event, Outcome, Task
from tutor.practice.substeps import smaller_steps, step_called
from tutor.steps.record import Solution, Step
from tutor.steps.work import Picks


class _WithStep:
    """This is a question with one more step, so that a piece of a formula is marked as any part is."""

    def __init__(self, variant: Variant, step: Step) -> None:
        self._variant, self._step = variant, step
        self.parts, self.solution = variant.parts, variant.solution

    def solve(self, forced: Picks) -> Solution:
        return _with_step(self._variant.solve(forced), self._step)

    def spellings(self, id: str) -> Sequence[str]:
        return self._variant.spellings(id)


def _with_step(solution: Solution, step: Step) -> Solution:
    return replace(solution, results={step.id: step} | solution.results)


@dataclass
class PracticeExercise:
    """This is a task with its variant. Its methods take a part's letter, and a smaller step's id or ""."""

    task: Task
    variant: Variant

    @property
    def is_asking(self) -> bool:
        """Return whether a part waits for an answer. A part that has since been held back does not."""
        return self.task.letter in self.variant.specs

    def part(self, letter: str, step: str = "") -> Part:
        if step:
            return NumberPart(letter, 1, (step,))
        return next(part for part in self.variant.parts if part.letter == letter)

    def mark(self, letter: str, typed: str = "", step: str = "") -> Mark:
        """Mark an answer, with follow-through from the answers before it, as on a sheet."""
        question = _WithStep(self.variant, self.result(letter, step)) if step else self.variant
        return mark_part(question, self.part(letter, step), self.task.answers | {letter: typed})

    def recall(self, event: Event) -> Mark:
        """Return the mark that an event was given. The marker runs only to rebuild the student's working."""
        letter, typed, step = event.letter, event.typed, event.step
        if typed and event.outcome is None:
            return self.mark(letter, typed, step)
        outcome = event.outcome or Outcome()
        if outcome.has_working or self.variant.has_ties:
            mark = self.mark(letter, typed, step)
        else:
            part, key = self.part(letter, step), self.result(letter, step)
            is_unread = typed and outcome.names is None
            reading = part.read(typed, key, self.variant) if is_unread else outcome.names
            mark = Mark(part, typed, Verdict.BLANK, reading=reading, key=key)
        mark.verdict, mark.mark = Verdict(outcome.verdict), outcome.mark
        mark.mistakes, mark.is_withheld = outcome.mistakes, outcome.is_withheld
        return mark

    def solution(self, letter: str, step: str = "") -> Solution:
        """Return the solution as the student's ways of breaking earlier ties make it."""
        solution = self.variant.solution
        if self.variant.has_ties:
            marks = mark_question(self.variant, self.task.answers)
            earlier = (mark for mark in marks if mark.part.letter < letter)
            picks = {id: picked for mark in earlier for id, picked in mark.part.right_picks(mark).items()}
            solution = self.variant.solve(picks)
        smaller = step_called(step, solution.results) if step else None
        return _with_step(solution, smaller) if smaller else solution

    def words(self, letter: str, step: str, language: Language) -> Words:
        return Words(language, self.variant, self.solution(letter, step))

    def result(self, letter: str, step: str = "") -> Any:
        """Return the step or choice that is asked for, or None if there is none."""
        solution = self.solution(letter)
        return step_called(step, solution.results) if step else self.part(letter).result(solution)

    def key(self, letter: str, step: str = "", language: Language = "en") -> str:
        """Return text that is right if it is typed."""
        return self.part(letter, step).key(self.words(letter, step, language)).answer

    def smaller_steps(self, letter: str, step: str, mark: Mark) -> list[str]:
        missed = mark.part.missed_result(mark, self.solution(letter, step))
        found = smaller_steps(missed, self.variant.asked(), mark.part.names_read(mark) or ())
        return [one.id for one in found if self.result(letter, one.id)]


def outcome_of(mark: Mark) -> Outcome:
    return Outcome(
        verdict=mark.verdict.value,
        mark=mark.mark,
        mistakes=mark.mistakes,
        is_withheld=mark.is_withheld,
        names=mark.part.names_read(mark),
        has_working=bool(mark.followed or mark.pieces),
    )
