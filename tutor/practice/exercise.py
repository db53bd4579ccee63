"""This module marks the parts, and their smaller steps, of a problem that was set to one student."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from tutor.answers.reader import Reading, read_answer
from tutor.bank.variant import Variant
from tutor.explain.keys import key_of
from tutor.language import Language
from tutor.marking.marker import Mark, Verdict, mark_question
from tutor.marking.question import Part
from tutor.practice.profile import Event, Outcome, Task
from tutor.practice.substeps import smaller_steps, step_called
from tutor.steps.record import Choice, Solution, Step
from tutor.steps.work import Picks


@dataclass(eq=False)
class _Extended(Variant):
    """This is a variant with one more step, so that a piece of a formula is marked as any part is."""

    extra: Step | None = None

    def solve(self, forced: Picks) -> Solution:
        assert self.extra
        solution = super().solve(forced)
        return replace(solution, results={self.extra.id: self.extra} | solution.results)


@dataclass
class PracticeExercise:
    """This is a task with its variant. Its methods take a part's letter, and a smaller step's id or ""."""

    task: Task
    variant: Variant

    @property
    def is_asking(self) -> bool:
        """Return whether a part waits for an answer. A part that has since been held back does not."""
        return self.task.letter in self.variant.specs

    @property
    def _has_ties(self) -> bool:
        return any(choice.tied for choice in self.variant.solution.choices())

    def part(self, letter: str, step: str = "") -> Part:
        if step:
            return Part(letter, "number", 1, step)
        return next(part for part in self.variant.parts if part.letter == letter)

    def mark(self, letter: str, typed: str = "", step: str = "") -> Mark:
        """Mark an answer, with follow-through from the answers before it, as on a sheet."""
        part = self.part(letter, step)
        question = self._extended(letter, step) if step else copy(self.variant)
        question.parts = [*(other for other in self.variant.parts if other.letter < letter), part]
        return mark_question(question, self.task.answers | {letter: typed})[-1]

    def recall(self, event: Event) -> Mark:
        """Return the mark that an event was given. The marker runs only to rebuild the student's working."""
        letter, typed, step = event.letter, event.typed, event.step
        if typed and event.outcome is None:
            return self.mark(letter, typed, step)
        outcome = event.outcome or Outcome()
        if outcome.has_working or self._has_ties:
            mark = self.mark(letter, typed, step)
        else:
            key = self.result(letter, step)
            reading = read_answer(typed, key.rule.log_base) if isinstance(key, Step) else outcome.names
            mark = Mark(self.part(letter, step), typed, Verdict.BLANK, reading=reading, key=key)
        mark.verdict, mark.mark = Verdict(outcome.verdict), outcome.mark
        mark.mistakes, mark.is_withheld = outcome.mistakes, outcome.is_withheld
        return mark

    def _extended(self, letter: str, step: str) -> Variant:
        question = _Extended(self.variant.problem, self.variant.story, self.variant.drawn)
        vars(question).update(vars(self.variant), extra=self.result(letter, step))
        return question

    def steered(self, letter: str) -> Variant:
        """Return the variant as the student's ways of breaking earlier ties make it."""
        if not self._has_ties:
            return self.variant
        earlier = [
            mark for mark in mark_question(self.variant, self.task.answers) if mark.part.letter < letter
        ]
        picks = {id: picked for mark in earlier for id, picked in _right_picks(mark)}
        steered = copy(self.variant)
        steered.parts, steered.solution = self.variant.parts, self.variant.solve(picks)
        return steered

    def result(self, letter: str, step: str = "") -> Any:
        """Return the step or choice that is asked for, or None for statements and written parts."""
        results = self.steered(letter).solution.results
        return step_called(step, results) if step else results.get(self.part(letter).step)

    def key(self, letter: str, step: str = "", language: Language = "en") -> str:
        """Return text that is right if it is typed."""
        question = copy(self.steered(letter))
        if step:
            question.solution = Solution(results={step: self.result(letter, step)})
        return key_of(question, self.part(letter, step), language).answer

    def smaller_steps(self, letter: str, step: str, mark: Mark) -> list[str]:
        asked, result = {part.step for part in self.variant.parts}, self.result(letter, step)
        if mark.part.kind == "tree":
            result = next((found.node.choice for found in mark.nodes if found.fault), None)
        ids = [found.id for found in smaller_steps(result, asked, _picks(mark))]
        return [id for id in ids if self.result(letter, id)]


def outcome_of(mark: Mark) -> Outcome:
    return Outcome(
        verdict=mark.verdict.value,
        mark=mark.mark,
        mistakes=mark.mistakes,
        is_withheld=mark.is_withheld,
        names=None if isinstance(mark.reading, Reading) else mark.reading,
        has_working=bool(mark.followed or mark.nodes),
    )


def _right_picks(mark: Mark) -> Iterator[tuple[str, tuple[str, ...]]]:
    if mark.verdict == Verdict.CORRECT and isinstance(mark.key, Choice) and _picks(mark):
        yield mark.key.id, _picks(mark)
    for found in mark.nodes:
        if found.verdict == Verdict.CORRECT and found.node.choice:
            yield found.node.choice.id, (found.typed,)


def _picks(mark: Mark) -> tuple[str, ...]:
    return () if mark.reading is None or isinstance(mark.reading, Reading) else mark.reading
