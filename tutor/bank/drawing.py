"""This module draws a variant that is fair to set."""

import random
import time
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from tutor.bank import values
from tutor.bank.consistency import check_arguments
from tutor.bank.schema import PartSpec, Problem, Statement
from tutor.bank.screening import Flaw, flaws, undefined_keys
from tutor.bank.sources import MissingStepError
from tutor.bank.values import Dice
from tutor.bank.variant import Variant, blamed_on, given_values
from tutor.errors import InputError, ProblemError
from tutor.language import say
from tutor.methods.registry import find_solver
from tutor.steps.record import Choice

MOST_DRAWS = 3000
MOST_CLASHES = 60
_MOST_MISSING = 500  # draws that lack a step before one is fair; past that, its name must be wrong
MOST_SECONDS = 4  # of processor time for one fair variant; ours take a few thousandths


def draw(problem: Problem, seed: str, taken: Container[str] = (), sheet: Sequence[Variant] = ()) -> Variant:
    """Return a variant whose signature is not `taken`, unless the problem has run out of them.

    It repeats no variant that is already on its `sheet`, nor a statement of one while its pools have others.
    """
    rejected: Counter[Flaw] = Counter()
    variant, twins = None, {one.signature for one in sheet if one.problem.id == problem.id}
    with blamed_on(problem):
        for variant in islice(fair_variants(problem, seed, rejected, sheet), MOST_CLASHES):
            signature = variant.signature
            if (signature not in taken and signature not in twins) or problem.is_fixed:
                break
        if variant is None:
            raise _none_fair(problem, rejected)
    return variant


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
    dice = Dice(f"{problem.id}/{seed}")
    # Settled before any redrawing, so that screening favours no story and no answer.
    story, wanted = dice.below(len(problem.stories)), dice.below(2520)
    given = given_values(problem, story)
    specs = problem.draw | problem.stories[story].draw
    solver = find_solver(problem.solver) if problem.solver else None
    started, missing = time.thread_time(), 0
    for _ in range(MOST_DRAWS):
        variant = Variant(problem, story, {})
        try:
            known = dict(given)
            for name, spec in specs.items():
                known[name] = variant.drawn[name] = values.drawn(spec, dice, known)
            variant.data = known
            if solver:
                check_arguments(solver, known)
                solver = None  # a draw's kinds seldom vary, and checking every one is slow
            flaw = _screened(variant, wanted) or _pick_statements(variant, dice, sheet)
        except MissingStepError as error:
            flaw, missing = Flaw("missing", error.culprit), missing + 1
            if missing == _MOST_MISSING:
                raise
        except InputError as error:
            flaw = Flaw("refused", error.args[0])
        except ArithmeticError:
            flaw = Flaw("undefined", "draw")
        if flaw:
            rejected[flaw] += 1
            if problem.is_fixed or time.thread_time() - started > MOST_SECONDS:
                raise _none_fair(problem, rejected)
        else:
            yield variant
            started, missing = time.thread_time(), 0


@lru_cache(maxsize=16)
def _verdicts(_problem: Problem) -> dict[tuple[int, str], Flaw | None]:
    return {}


def _screened(variant: Variant, wanted: int) -> Flaw | None:
    """Return the first flaw. A class meets the same rows of a small table often, so theirs is remembered."""
    if not variant.problem.data or variant.problem.balance:
        return _first_flaw(variant, wanted)
    known, rows = _verdicts(variant.problem), (variant.story, variant.signature)
    if rows not in known:
        known[rows] = _first_flaw(variant, wanted)
    return known[rows]


def _first_flaw(variant: Variant, wanted: int) -> Flaw | None:
    problem = variant.problem
    # A requirement on the drawn values alone is settled without solving.
    if unmet := next((text for text in problem.require if not variant.holds(text)), None):
        return Flaw("requirement", unmet)
    if problem.balance:
        choice = variant.result(problem.balance)
        if not isinstance(choice, Choice):
            raise ProblemError(say("bank.not-a-choice", step=problem.balance), "balance")
        if choice.pick != choice.options[wanted % len(choice.options)]:
            return Flaw("balance", choice.id)
    return next(flaws(variant), None)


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
