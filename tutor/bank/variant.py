"""This module holds a variant: one problem with its numbers drawn."""

import inspect
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property
from string import ascii_lowercase
from typing import Any, Self, cast

from tutor.bank import values
from tutor.bank.authored import plan_of, work_through
from tutor.bank.own_data import work_own_data
from tutor.bank.schema import PartSpec, Problem, Statement, Text
from tutor.bank.sources import Sources, missing
from tutor.errors import InputError, TutorError
from tutor.language import Language, Notice, fill, plain, say
from tutor.maths.rounding import is_tiny
from tutor.methods.registry import find_solver
from tutor.parts import kinds
from tutor.parts.part import Part
from tutor.steps.record import Choice, Solution, Step, value_of
from tutor.steps.work import Picks, Work

_as_json = json.JSONEncoder(separators=(",", ":"), default=values.stored, check_circular=False).encode


@cache
def _parameters(solver: Callable[..., object]) -> tuple[str, ...]:
    return tuple(inspect.signature(solver).parameters)[1:]


@contextmanager
def blamed_on(problem: Problem) -> Iterator[None]:
    """Turn whatever goes wrong while a problem is worked into a `ProblemError` that names the problem."""
    try:
        yield
    except TutorError as error:
        if fault_in(problem, error):
            raise
        raise problem.error(error.args[0], getattr(error, "culprit", "")) from None
    except Exception as error:
        # Solvers trust their data, so lists of unequal lengths, say, surface as Python's own errors.
        cause = f"{type(error).__name__}: {error}"[:120]
        if problem.solver in (None, "formula"):
            raise problem.error(say("check.steps-fail", cause=cause), "steps") from error
        message = say("check.solver-fails", solver=problem.solver, cause=cause)
        raise problem.error(message, "solver") from error


def fault_in(problem: Problem, error: Exception) -> str | None:
    """Return the message that was given to `problem.error`, or None if the error came from elsewhere."""
    notice = error.args[0] if error.args else None
    if isinstance(notice, Notice) and notice.key == "bank.in-problem" and notice.values["id"] == problem.id:
        return cast(str, notice.values["message"])
    return None


class Scope(dict[str, Any]):
    """This holds what a problem's formulas can name: its values, its steps, and its choices' options."""

    def __init__(self, variant: "Variant") -> None:
        super().__init__(values.TRUTHS, **variant.data)
        self.variant = variant

    def __missing__(self, name: str) -> Any:
        results = self.variant.solution.results
        result = results.get(name) or results.get(name.replace("_", "-"))
        if isinstance(result, Choice):
            return frozenset(result.picked) if result.is_set else result.pick
        if result is not None:
            if result.value is None:
                raise ZeroDivisionError(name)
            return result.value
        if any(name in choice.options for choice in self.variant.solution.choices()):
            return name
        # `distance` is the list of every `distance.<point>`.
        if family := [self[id] for id in results if id.startswith(f"{name}.")]:
            return family
        if self.variant.problem.has_step(name):
            return value_of(Sources(self.variant.data, results).find(name))
        raise KeyError(name)


@dataclass(eq=False)
class Variant:
    problem: Problem
    story: int
    drawn: dict[str, Any]
    shown: dict[str, list[int]] = field(default_factory=dict)  # each statement part's picks from its pool
    is_original: bool = False
    _solutions: dict[frozenset[Any], Solution] = field(default_factory=dict, repr=False)

    def stored(self) -> dict[str, Any]:
        return {"story": self.story, "drawn": values.stored(self.drawn), "statements": self.shown}

    @classmethod
    def restore(cls, problem: Problem, stored: Mapping[str, Any]) -> Self:
        """Return the variant that `stored()` wrote. Raise `ValueError` if the data is damaged."""
        try:
            variant = cls(problem, stored["story"], values.restored(stored["drawn"]), stored["statements"])
            if variant._fits_its_problem():
                return variant
        except (LookupError, TypeError, AttributeError, ArithmeticError, TutorError):
            pass
        raise ValueError(f"the stored values do not fit the problem {problem.id}")

    def _fits_its_problem(self) -> bool:
        if type(self.story) is not int or self.story < 0:
            return False
        specs = self.problem.draw | self.problem.stories[self.story].draw
        known = given_values(self.problem, self.story)
        for name, spec in specs.items():
            if not values.could_be_drawn(self.drawn[name], spec, known):
                return False
            known[name] = self.drawn[name]
        pools = {letter: spec.pool for letter, spec in self.specs.items() if spec.statements is not None}
        if self.drawn.keys() != specs.keys() or self.shown.keys() != pools.keys():
            return False
        return all(
            0 < len(picks) == len({n for n in picks if type(n) is int and 0 <= n < len(pools[letter])})
            for letter, picks in self.shown.items()
        )

    @property
    def signature(self) -> str:
        """Return text that two variants share only if a student could copy from one to the other."""
        return _as_json([self.problem.id, self.drawn or self.shown])

    @cached_property
    def data(self) -> dict[str, Any]:
        return given_values(self.problem, self.story) | self.drawn

    @cached_property
    def words(self) -> dict[str, Text]:
        source = self.problem.source.words if self.is_original else {}
        return self.problem.words | self.problem.stories[self.story].words | source

    @cached_property
    def specs(self) -> dict[str, PartSpec]:
        """Return the parts as the problem file gives them, by letter."""
        parts = (self.is_original and self.problem.source.parts) or self.problem.parts
        return dict(zip(ascii_lowercase, parts, strict=False))

    @cached_property
    def solution(self) -> Solution:
        solution = self._solved({})
        # Where screening applies, a solver's tiny key is drawn again instead.
        is_screened = not (
            self.is_original or self.problem.is_fixed or "special-values" in self.problem.waive
        )
        for spec in self.specs.values():
            if spec.ask and (self.problem.steps or not is_screened):
                for id in self._recognised(spec, solution)[1]:
                    if self.problem.has_step(id) or not is_screened:
                        _use_figures_if_tiny(solution.results[id])
        return solution

    @cached_property
    def has_ties(self) -> bool:
        return any(choice.tied for choice in self.solution.choices())

    def solve(self, forced: Picks) -> Solution:
        usual = self.solution.results
        if all(
            isinstance(choice := usual.get(id), Choice) and {*choice.picked} == {*picks}
            for id, picks in forced.items()
        ):
            return self.solution
        key = frozenset(forced.items())
        if key not in self._solutions:
            self._solutions[key] = self._solved(forced)
            for id, step in self._solutions[key].results.items():
                asked = usual.get(id)
                if isinstance(step, Step) and isinstance(asked, Step) and asked.rule is step.rule.in_figures:
                    step.rule = asked.rule
        return self._solutions[key]

    def _solved(self, forced: Picks) -> Solution:
        work = Work(forced)
        if self.problem.data:
            work_own_data(work, self.problem.data, self.data, self.problem.waive)
        if solver := self.problem.solver and find_solver(self.problem.solver):
            solver(work, **{name: self.data[name] for name in _parameters(solver) if name in self.data})
        if self.problem.steps:
            work_through(work, plan_of(self.problem), self.data)
        return work.solution

    def step_id(self, ask: str) -> str:
        """Return the id with drawn names put in, as in `gain.<attribute>` or `gain.<attributes.1>`."""
        if "<" not in ask or self.problem.data:
            return ask
        return plain(fill(ask, lambda name, _: (str(values.evaluate(name, self.data)),)))

    def result(self, ask: str) -> Any:
        results, tree = self.solution.results, self.solution.tree
        if tree and ask == tree.id:
            if tree.root.choice is None:
                raise InputError(say("trees.errors.not-typable"))
            return tree.root_split
        if (id := self.step_id(ask)) not in results:
            raise missing(id, results, ask)
        return results[id]

    def holds(self, condition: str) -> bool:
        if condition in values.TRUTHS:
            return values.TRUTHS[condition]
        return bool(values.evaluate(condition, Scope(self)))

    def statements(self, letter: str) -> list[Statement]:
        return [self.specs[letter].pool[index] for index in self.shown[letter]]

    @cached_property
    def parts(self) -> Sequence[Part]:
        return [self._asked_parts.get(letter) or self.part(letter) for letter in self.specs]

    @cached_property
    def _asked_parts(self) -> dict[str, Part]:
        return {letter: self.part(letter) for letter, spec in self.specs.items() if spec.ask}

    def part(self, letter: str) -> Part:
        spec = self.specs[letter]
        kind, steps = self._recognised(spec, self.solution)
        if kind is None:
            self.result(spec.ask or "")  # it raises the error that says why there is nothing to ask
        assert kind
        return kind.of(self, letter, steps)

    def _recognised(self, spec: PartSpec, solution: Solution) -> tuple[type[Part] | None, tuple[str, ...]]:
        """Return the first kind that takes a part for its own, and the steps that the part asks for."""
        ask = self.step_id(spec.ask or "")
        for kind in kinds():
            if (steps := kind.recognise(spec, ask, solution)) is not None:
                return kind, steps
        return None, ()

    def asked(self, before: str = "") -> set[str]:
        """Return the ids of the steps and choices that are asked for, or only those `before` a letter."""
        return {id for part in self.parts if not before or part.letter < before for id in part.steps}

    @cached_property
    def asked_results(self) -> list[Step | Choice]:
        """Return the steps and choices that are asked for. The statements need not have been picked yet."""
        return [self.solution.results[id] for part in self._asked_parts.values() for id in part.steps]

    def name(self, id: str, language: Language) -> str:
        return self.words[id].get(language) if id in self.words else id

    def wording(self) -> str:
        """Return the question's own text and words, in both languages, with no values put in."""
        texts = [self.problem.question, *self.words.values(), *(spec.prompt for spec in self.specs.values())]
        return " ".join(f"{text.en} {text.zh}" for text in texts if text)

    def spellings(self, id: str) -> Sequence[str]:
        text = self.words.get(id)
        return [text.en, text.zh, *text.also] if text else [id]


def _use_figures_if_tiny(step: object) -> None:
    """Keep a tiny key, and the tiny steps that lead to it, to significant figures and not to decimals."""
    if isinstance(step, Step) and step.rule.answer_form == "decimals" and step.value and is_tiny(step.value):
        step.rule = step.rule.in_figures
        for operand in step.operands:
            _use_figures_if_tiny(operand)


def given_values(problem: Problem, story: int) -> dict[str, Any]:
    given: dict[str, Any] = values.literal(problem.given | problem.stories[story].given)
    return given
