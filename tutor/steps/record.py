"""This module holds the record of a solution. It is in no language: sentences are `Phrase`s."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Self, TypeAlias

from tutor.language import Math
from tutor.maths.exact import Exact
from tutor.maths.forms import as_expression
from tutor.maths.formula import Expansion, Formula
from tutor.maths.intervals import Interval
from tutor.maths.symbolic import as_sympy
from tutor.steps.pictures import Picture
from tutor.steps.rule import Decision, Rule
from tutor.steps.trees import Tree


class Phrase:
    """A phrase names a catalogue entry, and holds what its placeholders mention."""

    __slots__ = ("about", "key")

    def __init__(self, key: str, /, **about: "Mention") -> None:
        self.key, self.about = key, about


@dataclass(slots=True, eq=False)
class _Grounded:
    grounds: Sequence["Exhibit"] = field(default=(), kw_only=True)

    def add_grounds(self, *exhibits: "Exhibit") -> Self:
        """Attach the tables or sentences that show what was compared or counted. Feedback shows them too."""
        self.grounds = (*self.grounds, *exhibits)
        return self


@dataclass(slots=True, eq=False)
class Step(_Grounded):
    id: str
    rule: Rule
    about: "About"
    inputs: Mapping[str, Any]  # each an operand or a list of them
    route: Formula  # the rule's own formula, except in a student's working
    expansion: Expansion  # as it is worked here, with any condition settled
    operands: Sequence["Operand"]  # in the expansion's order
    value: Exact | None  # None where it is undefined, as 0/0 is
    # Kept by tutor.steps.replay, which works them out when they are first needed.
    reach: Interval | None = None
    all_mistakes: frozenset[str] | None = None
    mistaken_reaches: dict[str | None, list[Interval]] | None = None
    reached_beyond: list[float] | None = None  # kept likewise by tutor.marking.routes
    _float: float | None = None

    def __float__(self) -> float:
        """Return the value as a float, or 0 if it is undefined. Screening asks for it many times."""
        if self._float is None:
            self._float = 0.0 if self.value is None else float(self.value)
        return self._float

    @property
    def exact(self) -> Any:
        """Return the value in SymPy."""
        return None if self.value is None else as_sympy(as_expression(self.value))

    @property
    def defined(self) -> Exact:
        assert self.value is not None, self.id
        return self.value

    def add_extras(self, /, **extras: Any) -> Self:
        """Give the step inputs that only its routes and mistakes use. One that is None is left out."""
        if unknown := extras.keys() - self.rule.extras:
            raise ValueError(f"{self.rule.name} has no extra called {min(unknown)!r}")
        self.inputs = {**self.inputs, **{name: given for name, given in extras.items() if given is not None}}
        return self

    def routes(self) -> Sequence[Formula]:
        """Return every valid formula for the step, the rule's own first."""
        return _formulas_for(self.rule, *self.inputs)[0]

    def bound_to(self, route: Formula) -> tuple[Expansion, Sequence["Operand"]]:
        """Return a formula written out for this step's inputs, and its operands in order."""
        is_as_worked = route is self.route and not route.has_if
        return (self.expansion, self.operands) if is_as_worked else route.bind(self.inputs)

    def wrong_formulas(self) -> Mapping[str, Formula]:
        """Return the formula that a student uses here with each mistake."""
        return _formulas_for(self.rule, *self.inputs)[1]

    def routes_with(self, mistake: str) -> list[Formula]:
        """Return the formulas that a student with this mistake uses here, whether it spoils them or not."""
        first = self.wrong_formula(mistake) or self.rule.main
        others = self.rule.other_wrong_formulas.get(mistake)
        return [first, *(one for one in others if self.inputs.keys() >= one.needs)] if others else [first]

    def wrong_formula(self, mistake: str) -> Formula | None:
        return self.wrong_formulas().get(mistake)


@lru_cache(maxsize=4096)
def _formulas_for(rule: Rule, *inputs: str) -> tuple[Sequence[Formula], Mapping[str, Formula]]:
    """Return the rule's routes and its mistakes' formulas, as far as they need only these inputs."""
    routes = [rule.main, *(route for route in rule.other_routes if route.needs <= {*inputs})]
    return routes, {name: wrong for name, wrong in rule.wrong_formulas.items() if wrong.needs <= {*inputs}}


@dataclass(slots=True, eq=False)
class Choice(_Grounded):
    id: str
    rule: Decision
    about: "About"
    scores: Mapping[str, "Operand"]  # of the options in the running
    options: Sequence[str]  # all that a student may name
    count: int | None  # how many are taken; None where all that reach the bar are
    bar: "Operand | None"
    is_set: bool
    sure: tuple[str, ...]  # taken however ties are broken
    tied: tuple[str, ...]  # level for the places that are left; empty where there is no tie
    picked: tuple[str, ...]  # what the solution goes on with
    mistaken_picks: Mapping[str, Sequence[str]] = field(default_factory=dict)  # what each would pick
    ruled_out: Mapping[str, "Operand"] = field(default_factory=dict)  # scores that a student may also find
    aliases: Mapping[str, Sequence[str]] = field(default_factory=dict)  # other ways to type an option

    @property
    def pick(self) -> str:
        return self.picked[0]

    def add_mistake(self, mistake: str, picks: Iterable[str]) -> None:
        """Record what a student who makes this mistake would pick."""
        if mistake not in self.rule.mistakes:
            raise ValueError(f"{self.rule.name} has no mistake called {mistake!r}")
        self.mistaken_picks = {**self.mistaken_picks, mistake: list(picks)}

    def in_order(self, picks: Sequence[str]) -> list[str]:
        return [option for option in self.options if option in picks]

    def is_right(self, picks: Sequence[str]) -> bool:
        size = len(self.sure) if self.count is None else self.count
        return len(set(picks)) == size and set(self.sure) <= set(picks) <= {*self.sure, *self.tied}


@dataclass(slots=True)
class Grid:
    """A grid is a table. A step in a cell shows its value, and only one of each rule is worked in full."""

    header: Sequence["Mention"]
    rows: Sequence[Sequence["Mention"]]
    caption: "Mention" = ""
    row_headers: bool = True
    marked: frozenset[int] = frozenset()
    first: Sequence[Step] = ()  # to be taken first, where they make better examples than the top row


@dataclass(slots=True)
class Chapter:
    """A chapter is a heading. Long working is shortened by leaving out those that are not `essential`."""

    title: "Mention"
    essential: bool = False
    length: int = 1  # a long one counts as several, so that fewer are kept


Operand: TypeAlias = Step | Exact
Mention: TypeAlias = str | Exact | Step | Choice | Phrase | Math | Sequence["Mention"]
About: TypeAlias = Mapping[str, Mention]
Exhibit: TypeAlias = Phrase | Grid | Picture
Entry: TypeAlias = Step | Choice | Chapter | Exhibit


@dataclass(slots=True)
class Solution:
    givens: list[Exhibit] = field(default_factory=list)  # shown in the question
    conventions: list[Phrase] = field(default_factory=list)  # stated in the question and the solution
    entries: list[Entry] = field(default_factory=list)
    results: dict[str, Step | Choice] = field(default_factory=dict)  # by id, in the order worked
    kept: list[Step | Choice] = field(default_factory=list)  # shown even if no part depends on them
    conclusion: Phrase | None = None  # on this variant's result; it opens the closing words
    prediction: str | Step | None = None  # None also where a tie leaves it open
    tree: Tree | None = None

    def choices(self) -> list[Choice]:
        return [result for result in self.results.values() if isinstance(result, Choice)]


def value_of(operand: Operand) -> Exact | None:
    return operand.value if isinstance(operand, Step) else operand
