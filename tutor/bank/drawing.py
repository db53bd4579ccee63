"""This module draws a variant that is fair to set."""

import math
import random
import time
from collections import Counter
from collections.abc import Container, Generator, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice, zip_longest
from typing import TypeAlias

from tutor.bank import values
from tutor.bank.consistency import check_arguments
from tutor.bank.schema import PartSpec, Problem, Statement
from tutor.bank.screening import PAUSE, Flaw, Pause, counts, screen, undefined_keys
from tutor.bank.sources import MissingStepError
from tutor.bank.values import Dice
from tutor.bank.variant import Variant, blamed_on, given_values
from tutor.errors import InputError, ProblemError
from tutor.language import say
from tutor.marking.routes import search_for
from tutor.methods.registry import find_solver
from tutor.steps.record import Choice

MOST_DRAWS = 3000
MOST_CLASHES = 60
_MOST_MISSING = 500  # draws that lack a step before one is fair; past that, its name must be wrong
MOST_SECONDS = 4  # of processor time for one fair variant; ours take a few thousandths
_SECONDS_TOGETHER = 0.02  # then a drawer goes on alone, or a hopeless story would waste everyone's time

_Screening: TypeAlias = Generator[Pause, None, Flaw | None]


def draw(problem: Problem, seed: str, taken: Container[str] = (), sheet: Sequence[Variant] = ()) -> Variant:
    """Return a variant whose signature is not `taken`, unless the problem has run out of them.

    It repeats no variant that is already on its `sheet`, nor a statement of one while its pools have others.
    """
    return draw_each(problem, {seed: sheet}, taken)[0]


def draw_each(
    problem: Problem, sheets: Mapping[str, Sequence[Variant]], taken: Container[str]
) -> list[Variant]:
    """Return what `draw` gives for each seed and its sheet. This is quicker than one by one."""
    with blamed_on(problem):
        drawers = [_Drawer(problem, seed, Counter(), sheet) for seed, sheet in sheets.items()]
        # The first goes alone, so that a problem with no fair variant is refused quickly.
        variants = [drawer.first_new(taken) for drawer in drawers[:1]]
        _draw_until_fair(drawers[1:], _SECONDS_TOGETHER)
        return variants + [drawer.first_new(taken) for drawer in drawers[1:]]


def _none_fair(problem: Problem, rejected: Counter[Flaw]) -> ProblemError:
    flaw = rejected.most_common(1)[0][0]
    key = "bank.no-variant"
    if problem.data:
        key = "own-table.not-fair" if problem.is_fixed else "own-table.no-sample"
    return ProblemError(say(key, draws=rejected.total(), flaw=described(flaw)), flaw.detail)


def any_seed() -> int:
    """Return a seed for a variant that is only looked at. It is short enough to type again."""
    return random.randrange(1, 100_000)


def described(flaw: Flaw) -> str:
    return say(f"bank.flaws.{flaw.reason}", detail=flaw.detail)


def fair_variants(
    problem: Problem, seed: str, rejected: Counter[Flaw], sheet: Sequence[Variant] = ()
) -> Iterator[Variant]:
    """Yield the draws that pass screening. `rejected` counts why the others did not."""
    return iter(_Drawer(problem, seed, rejected, sheet))


class _Drawer:
    """A drawer throws the dice of one seed, again and again."""

    def __init__(self, problem: Problem, seed: str, rejected: Counter[Flaw], sheet: Sequence[Variant]):
        self.problem, self.rejected, self.sheet = problem, rejected, sheet
        self.dice = Dice(f"{problem.id}/{seed}")
        # Settled before any redrawing, so that screening favours no story and no answer.
        self.story, self.wanted = self.dice.below(len(problem.stories)), self.dice.below(2520)
        self.fair: Variant | None = None  # found, and not yet taken
        self.draws = 0
        self.missing, self.seconds = 0, 0.0  # since the last fair variant
        self._unchecked = find_solver(problem.solver) if problem.solver else None
        self._given = given_values(problem, self.story)
        self._specs = problem.draw | problem.stories[self.story].draw

    def __iter__(self) -> Iterator[Variant]:
        _draw_until_fair([self])
        while variant := self.fair:
            self.fair, self.missing, self.seconds = None, 0, 0.0
            yield variant
            _draw_until_fair([self])

    @property
    def goes_on(self) -> bool:
        return not self.fair and self.draws < MOST_DRAWS

    def first_new(self, taken: Container[str]) -> Variant:
        variant, twins = None, {one.signature for one in self.sheet if one.problem.id == self.problem.id}
        for variant in islice(self, MOST_CLASHES):
            signature = variant.signature
            if (signature not in taken and signature not in twins) or self.problem.is_fixed:
                break
        if variant is None:
            raise _none_fair(self.problem, self.rejected)
        return variant

    def attempt(self) -> Iterator[Pause]:
        """Draw once, and keep the variant if it is fair."""
        self.draws += 1
        try:
            variant = self._unscreened()
            yield PAUSE
            flaw = yield from _screened(variant, self.wanted)
            flaw = flaw or _pick_statements(variant, self.dice, self.sheet)
        except MissingStepError as error:
            flaw, self.missing = Flaw("missing", error.culprit), self.missing + 1
            if self.missing == _MOST_MISSING:
                raise
        except InputError as error:
            flaw = Flaw("refused", error.args[0])
        except ArithmeticError:
            flaw = Flaw("undefined", "draw")
        if flaw:
            self.rejected[flaw] += 1
        else:
            self.fair = variant

    def _unscreened(self) -> Variant:
        variant, known = Variant(self.problem, self.story, {}), dict(self._given)
        for name, spec in self._specs.items():
            known[name] = variant.drawn[name] = values.drawn(spec, self.dice, known)
        variant.data = known
        if self._unchecked:
            check_arguments(self._unchecked, known)
            self._unchecked = None  # a draw's kinds seldom vary, and checking every one is slow
        return variant


def _draw_until_fair(drawers: Sequence[_Drawer], seconds: float = math.inf) -> None:
    """Have the drawers take each stage together, until each has a fair variant or can go no further."""
    while waiting := [one for one in drawers if one.goes_on and one.seconds < seconds]:
        started = time.thread_time()
        for pauses in zip_longest(*[drawer.attempt() for drawer in waiting], fillvalue=PAUSE):
            if wanted := [one for pause in pauses for one in pause.wanted]:
                with suppress(ArithmeticError):  # it arises again in the attempt whose step it is
                    search_for(wanted)
        share = (time.thread_time() - started) / len(waiting)
        for drawer in waiting:
            drawer.seconds += share
            if not drawer.fair and (drawer.problem.is_fixed or drawer.seconds > MOST_SECONDS):
                raise _none_fair(drawer.problem, drawer.rejected)


@lru_cache(maxsize=16)
def _verdicts(_problem: Problem) -> dict[tuple[int, str], Flaw | None]:
    return {}


def _screened(variant: Variant, wanted: int) -> _Screening:
    """Return the first flaw. A class meets the same rows of a small table often, so theirs is remembered."""
    if not variant.problem.data or variant.problem.balance:
        return (yield from _first_flaw(variant, wanted))
    known, rows = _verdicts(variant.problem), (variant.story, variant.signature)
    if rows not in known:
        known[rows] = yield from _first_flaw(variant, wanted)
    return known[rows]


def _first_flaw(variant: Variant, wanted: int) -> _Screening:
    problem = variant.problem
    # A requirement on the drawn values alone is settled without solving.
    for requirement in problem.require:
        if not variant.holds(requirement):
            return Flaw("requirement", requirement)
    if problem.balance:
        choice = variant.result(problem.balance)
        if not isinstance(choice, Choice):
            raise ProblemError(say("bank.not-a-choice", step=problem.balance), "balance")
        if choice.pick != choice.options[wanted % len(choice.options)]:
            return Flaw("balance", choice.id)
    for found in screen(variant):
        if isinstance(found, Pause):
            yield found
        elif counts(found, variant):
            return found
    return None


def _pick_statements(variant: Variant, dice: Dice, sheet: Sequence[Variant] = ()) -> Flaw | None:
    for letter, spec in variant.specs.items():
        if spec.statements is not None:
            used = [
                one for other in (*sheet, variant) for part in other.shown for one in other.statements(part)
            ]
            picks = (_mixed_statements(variant, spec, dice, places) for places in _unused(spec, used))
            variant.shown[letter] = next(filter(None, picks), [])
            if not variant.shown[letter]:
                return Flaw("statements", letter)
    return None


def _unused(spec: PartSpec, used: Sequence[Statement]) -> Iterator[set[int]]:
    """Yield the places that may be picked: first those unlike any used statement, and last all."""
    if used:
        texts, groups = {one.text.en for one in used}, {one.group for one in used if one.group}
        fresh = {index for index, one in enumerate(spec.pool) if one.text.en not in texts}
        for places in ({index for index in fresh if spec.pool[index].group not in groups}, fresh):
            if len({spec.pool[index].group or index for index in places}) >= spec.pick:
                yield places
    yield set(range(len(spec.pool)))


def _mixed_statements(variant: Variant, spec: PartSpec, dice: Dice, places: Container[int]) -> list[int]:
    """Return places in the pool, with at least one true and one false statement, and no two of a group."""
    pool = spec.pool
    for _ in range(30):
        by_group = {
            pool[index].group or index: index for index in dice.shuffled(range(len(pool))) if index in places
        }
        picks = dice.shuffled(list(by_group.values()))[: spec.pick]
        if len({variant.holds(pool[index].true) for index in picks}) == 2:
            return picks
    return []


def original(problem: Problem) -> Variant:
    """Return the source text's own example, which is not screened."""
    if problem.original is None:
        raise InputError(say("bank.no-original", id=problem.id))
    variant = Variant(problem, 0, values.literal(problem.original), is_original=True)
    with blamed_on(problem):
        if solver := problem.solver and find_solver(problem.solver):
            check_arguments(solver, variant.data)
        _ = variant.solution  # faulty values must fail here, and not when the problem is shown
        if flaw := next(undefined_keys(variant), None) or _pick_statements(variant, Dice(problem.id)):
            raise ProblemError(described(flaw), "original")
    return variant
