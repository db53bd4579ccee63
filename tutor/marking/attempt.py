"""This module keeps what a student's earlier answers in a question mean for the next part."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, Protocol

from tutor.maths.formula import Formula
from tutor.maths.fraction import Fraction
from tutor.maths.intervals import Interval
from tutor.steps.branches import branches, picks_within
from tutor.steps.record import Choice, Operand, Solution, Step
from tutor.steps.replay import Replay, all_mistakes
from tutor.steps.work import Picks, make_step

if TYPE_CHECKING:
    from tutor.parts.part import Part


class Question(Protocol):
    """This is what marking needs to know of a question."""

    @property
    def parts(self) -> Sequence["Part"]: ...

    @property
    def solution(self) -> Solution: ...

    def solve(self, forced: Picks) -> Solution:
        """Return the solution when these choices go the student's way."""

    def spellings(self, id: str) -> Sequence[str]:
        """Return every name that a class, attribute or point may be typed as."""

    def wording(self) -> str:
        """Return the question's text, from which its units are known."""


@dataclass
class Attempt:
    question: Question
    trusts_numbers: bool  # whether the student's numbers may follow through at all
    tie_breaks: dict[str, tuple[str, ...]] = field(default_factory=dict)  # their choices that were right
    picks: dict[str, tuple[str, ...]] = field(default_factory=dict)  # all their possible choices
    numbers: dict[str, Interval] = field(default_factory=dict)  # what each earlier answer stands for
    own_numbers: dict[str, float] = field(default_factory=dict)  # those that are not the key's, as typed
    coarse: set[str] = field(default_factory=set)  # those of them typed a place short
    typed_numbers: dict[str, float] = field(default_factory=dict)  # all that are carried, right or not
    has_slipped: bool = False  # one of those is wrong
    impossible: dict[str, str] = field(default_factory=dict)  # the part's letter, for each impossible answer
    asked: set[str] = field(default_factory=set)
    mistakes: list[str] = field(default_factory=list)  # named in earlier parts
    anchored: bool = False  # something typed has come from the question's data

    def keys(self, step: str) -> list[Any]:
        """Return the right results for a step: one for each way of breaking a tie that is left open."""
        return [found.results[step] for found in branches(self.question.solve, self.tie_breaks, step)]

    def has_strayed(self) -> bool:
        return bool(self.own_numbers) or self.picks != self.tie_breaks

    def has_two_slips(self) -> bool:
        return len(self.own_numbers) + len(self.impossible) > 1

    def uses_own_numbers(self, operands: Sequence[Operand]) -> bool:
        return any(
            step.id in self.own_numbers or (step.id not in self.numbers and self._own_route(step))
            for step in operands
            if isinstance(step, Step)
        )

    def is_from_data(self, operands: Sequence[Operand]) -> bool:
        """Return whether these need the question's data.

        After two wrong numbers one value is too few, and 0 and ±1, which any paper has, do not count.
        """
        values = self._given_values(operands)
        if not self.has_two_slips():
            return next(values, None) is not None
        return len(list(islice((value for value in values if value not in (-1, 0, 1)), 2))) == 2

    def _given_values(self, operands: Sequence[Operand]) -> Iterator[Operand]:
        for operand in operands:
            if not isinstance(operand, Step):
                yield operand
            elif operand.id not in self.numbers:
                yield from self._given_values(operand.operands)

    def _own_route(self, step: Step) -> Formula | None:
        """Return the first route that uses one of the student's own numbers."""
        if not self.own_numbers:
            return None
        routes = (route for route in step.routes() if self.uses_own_numbers(route.bind(step.inputs)[1]))
        return next(routes, None)

    def impossible_answer_behind(self, step: Step) -> str:
        """Return the letter of an impossible answer that the step is worked from, or "" if there is none."""
        for operand in step.operands if self.impossible else ():
            if isinstance(operand, Step):
                if operand.id in self.impossible:
                    return self.impossible[operand.id]
                if operand.id not in self.numbers and (letter := self.impossible_answer_behind(operand)):
                    return letter
        return ""

    def replay(self, mistake: str | None = None) -> Replay:
        return Replay(self.numbers if self.own_numbers else None, mistake, self.asked, self.coarse)

    def unrounded(
        self, step: Step, route: Formula, numbers: Mapping[str, float], mistake: str | None = None
    ) -> float:
        """Return what the step comes to from these earlier answers, when nothing is rounded on the way."""

        def value(operand: Operand) -> float:
            if not isinstance(operand, Step):
                return float(operand)
            if operand.id in numbers:
                return numbers[operand.id]
            if not (numbers or self.own_numbers or mistake in all_mistakes(operand) or operand.value is None):
                return float(operand)
            wrong = operand.wrong_formula(mistake) if mistake else None
            way = wrong or self._own_route(operand) or operand.rule.main
            return self.unrounded(operand, way, numbers, mistake)

        expansion, operands = route.bind(step.inputs)
        return expansion.in_floats(list(map(value, operands)))

    def own_solutions(self, step: str, mistake: str | None = None) -> Iterator[Solution]:
        """Yield each solution that goes on from the student's choices and numbers."""
        ways = partial(picks_within, replay=self.replay(mistake))
        return branches(self.question.solve, self.picks, step, ways)

    def own_choices(self, step: str, mistake: str | None = None) -> Iterator[Choice]:
        results = (solution.results[step] for solution in self.own_solutions(step, mistake))
        return (result for result in results if isinstance(result, Choice))

    def own_steps(self, step: str) -> Iterator[Step]:
        results = (solution.results[step] for solution in self.own_solutions(step))
        return (result for result in results if isinstance(result, Step))

    def restated(self, step: Step, route: Formula) -> Step:
        """Return the step with the student's numbers in it, for their feedback."""
        inputs = {
            name: self._restated_input(given) for name, given in step.inputs.items() if name in route.needs
        }
        return make_step(step.id, step.rule, step.about, inputs, route)

    def _restated_input(self, given: Any) -> Any:
        if isinstance(given, list | tuple):
            return [self._restated_input(item) for item in given]
        if not isinstance(given, Step):
            return given
        if given.id not in self.own_numbers:
            route = None if given.id in self.numbers else self._own_route(given)
            return self.restated(given, route) if route else given
        typed = self.own_numbers[given.id]
        simple = Fraction(typed).limit_denominator(1000)
        return simple if float(simple) == typed else Fraction(f"{typed:.6g}")
