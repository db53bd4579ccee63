"""A problem as it was set to one student: marking its parts and their smaller steps."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from tutor.answers.reader import Reading
from tutor.bank.variant import Variant
from tutor.explain.keys import key_of
from tutor.language import Language
from tutor.marking.marker import Mark, Verdict, mark_question
from tutor.marking.question import Part
from tutor.practice.state import Task
from tutor.practice.substeps import smaller_steps, step_called
from tutor.steps.record import Choice, Solution, Step
from tutor.steps.work import Picks


@dataclass(eq=False)
class _Extended(Variant):
    """A variant with one more step, so that a piece of a formula is marked as any part is."""

    extra: Step | None = None

    def solve(self, forced: Picks) -> Solution:
        assert self.extra
        solution = super().solve(forced)
        return replace(solution, results={self.extra.id: self.extra} | solution.results)


@dataclass
class Exercise:
    """Methods take a part's letter and, for a smaller step beneath it, that `step`'s id."""

    task: Task
    variant: Variant

    def part(self, letter: str) -> Part:
        return next(part for part in self.variant.parts if part.letter == letter)

    def mark(self, letter: str, typed: str = "", step: str = "") -> Mark:
        """With follow-through from the answers before it, as on a sheet."""
        part = Part(letter, "number", 1, step) if step else self.part(letter)
        question = self._extended(letter, step) if step else copy(self.variant)
        question.parts = [*(other for other in self.variant.parts if other.letter < letter), part]
        return mark_question(question, self.task.answers | {letter: typed})[-1]

    def _extended(self, letter: str, step: str) -> Variant:
        question = _Extended(self.variant.problem, self.variant.story, self.variant.drawn)
        vars(question).update(vars(self.variant), extra=self.result(letter, step))
        return question

    def steered(self, letter: str) -> Variant:
        """The variant as the student's ways of breaking earlier ties make it."""
        if not any(choice.tied for choice in self.variant.solution.choices()):
            return self.variant
        earlier = [
            mark for mark in mark_question(self.variant, self.task.answers) if mark.part.letter < letter
        ]
        picks = {id: picked for mark in earlier for id, picked in _right_picks(mark)}
        steered = copy(self.variant)
        steered.parts, steered.solution = self.variant.parts, self.variant.solve(picks)
        return steered

    def result(self, letter: str, step: str = "") -> Any:
        """What is asked for; None for statements and written parts."""
        results = self.steered(letter).solution.results
        return step_called(step, results) if step else results.get(self.part(letter).step)

    def key(self, letter: str, step: str = "", language: Language = "en") -> str:
        """Text that is right if typed."""
        question = copy(self.steered(letter))
        if step:
            question.solution = Solution(results={step: self.result(letter, step)})
        return key_of(
            question, Part(letter, "number", 1, step) if step else self.part(letter), language
        ).answer

    def smaller_steps(self, letter: str, step: str, mark: Mark) -> list[str]:
        asked, result = {part.step for part in self.variant.parts}, self.result(letter, step)
        if mark.part.kind == "tree":
            result = next((found.node.choice for found in mark.nodes if found.fault), None)
        ids = [found.id for found in smaller_steps(result, asked, _picks(mark))]
        return [id for id in ids if self.result(letter, id)]


def _right_picks(mark: Mark) -> Iterator[tuple[str, tuple[str, ...]]]:
    if mark.verdict == Verdict.CORRECT and isinstance(mark.key, Choice) and _picks(mark):
        yield mark.key.id, _picks(mark)
    for found in mark.nodes:
        if found.verdict == Verdict.CORRECT and found.node.choice:
            yield found.node.choice.id, (found.typed,)


def _picks(mark: Mark) -> tuple[str, ...]:
    return () if mark.reading is None or isinstance(mark.reading, Reading) else mark.reading
