"""This module holds the recorder that a solver writes its steps to."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, TypeVar, get_args

from tutor.maths.exact import Exact, compare
from tutor.maths.expression import UndefinedError
from tutor.maths.formula import Formula
from tutor.steps.record import About, Chapter, Choice, Exhibit, Mention, Operand, Phrase, Solution, Step
from tutor.steps.rule import Decision, Rule

Picks: TypeAlias = Mapping[str, tuple[str, ...]]  # by the id of the choice
Result = TypeVar("Result", Step, Choice)

_NOTHING: Mapping[str, Any] = {}
_NUMBERS = frozenset(get_args(Exact))


def make_step(id: str, rule: Rule, about: About, inputs: Mapping[str, Any], by: Formula) -> Step:
    expansion, operands = by.bind(inputs)
    try:
        are_numbers = _NUMBERS.issuperset(map(type, operands))
        values = tuple(operands if are_numbers else map(_defined, operands))
        if expansion.has_conditions:
            expansion = expansion.settled(values)
        value = expansion.exact(values)
    except ArithmeticError:
        value = None
    return Step(id, rule, about, inputs, by, expansion, operands, value)


class Work:
    """A solver records its steps and choices here.

    Pass steps on as inputs, not their values: bands, follow-through and diagnosis follow those links.
    `forced` makes choices go a student's way, so that the same solver works out what follows from them.
    """

    def __init__(self, forced: Picks = _NOTHING) -> None:
        self.forced = forced
        self.solution = Solution()

    def step(self, id: str, rule: Rule, about: About = _NOTHING, /, **inputs: Any) -> Step:
        """Record the rule worked on its formula's inputs. Its extras can follow, by `Step.add_extras`."""
        rule.check_names(inputs.keys())
        return self._record(make_step(id, rule, about, inputs, rule.main))

    def choose(
        self,
        id: str,
        rule: Decision,
        scores: Mapping[str, Operand],
        about: About = _NOTHING,
        *,
        count: int | None = None,
        options: Sequence[str] | None = None,
    ) -> Choice:
        """Choose the best option, or the set of the best `count`. A tie is recorded and goes to the first."""
        values = {name: _defined(score) for name, score in scores.items()}
        places = min(count or 1, len(values))
        order = sorted(values, key=values.__getitem__, reverse=rule.best == "largest")
        last = values[order[places - 1]]
        tied: list[str] = []
        if places < len(order) and compare(values[order[places]], last) == 0:
            tied = [name for name in order if compare(values[name], last) == 0]
        picked = tuple(order[:places])
        sure = picked[: order.index(tied[0])] if tied else picked
        names = options or list(scores)
        is_set = count is not None
        choice = Choice(id, rule, about, scores, names, places, None, is_set, sure, tuple(tied), picked)
        return self._decide(choice)

    def select(
        self, id: str, rule: Decision, scores: Mapping[str, Operand], about: About = _NOTHING, *, bar: Operand
    ) -> Choice:
        """Choose the set of options whose scores are at least as good as `bar`."""
        worse = -1 if rule.best == "largest" else 1
        picked = tuple(name for name in scores if compare(_defined(scores[name]), _defined(bar)) != worse)
        choice = Choice(id, rule, about, scores, list(scores), None, bar, True, picked, (), picked)
        return self._decide(choice)

    def given(self, *exhibits: Exhibit) -> None:
        """Add data for the question to show. It must not give away an answer."""
        self.solution.givens += exhibits

    def convention(self, key: str, /, **about: Mention) -> None:
        """State a convention on which textbooks differ."""
        if all(stated.key != key for stated in self.solution.conventions):
            self.solution.conventions.append(Phrase(key, **about))

    def show(self, *entries: Exhibit | Chapter) -> None:
        self.solution.entries += entries

    def note(self, key: str, /, **about: Mention) -> None:
        self.show(Phrase(key, **about))

    def conclude(self, key: str, /, **about: Mention) -> None:
        """Say what this variant's result shows. The problem's own closing words follow it."""
        self.solution.conclusion = Phrase(key, **about)

    def keep(self, *results: Step | Choice) -> None:
        """Keep results in a problem's solution though no part depends on them, as for a check."""
        self.solution.kept += results

    def predict(self, prediction: Choice | Step) -> None:
        if isinstance(prediction, Step):
            self.solution.prediction = prediction
        else:
            self.solution.prediction = None if prediction.tied else prediction.pick

    def _decide(self, choice: Choice) -> Choice:
        forced = self.forced.get(choice.id)
        if forced is not None and set(forced) <= set(choice.options):
            choice.picked = forced
        return self._record(choice)

    def _record(self, result: Result) -> Result:
        if result.id in self.solution.results:
            raise ValueError(f"two steps have the id {result.id!r}")
        self.solution.results[result.id] = result
        self.solution.entries.append(result)
        return result


def ranked(scores: Mapping[str, Operand]) -> list[str]:
    """Return the names from the smallest score up, without recording a choice."""
    return sorted(scores, key=lambda name: _defined(scores[name]))


def smallest(scores: Mapping[str, Operand]) -> str:
    return min(scores, key=lambda name: _defined(scores[name]))


def largest(scores: Mapping[str, Operand]) -> str:
    return max(scores, key=lambda name: _defined(scores[name]))


def _defined(operand: Operand) -> Exact:
    value = operand.value if isinstance(operand, Step) else operand
    if value is None:
        raise UndefinedError("the step has no value")
    return value
