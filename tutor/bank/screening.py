"""This module finds why a drawn variant would be unfair to set."""

import math
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import chain, islice, product
from typing import NamedTuple

from tutor.bank.own_data import MORE_DIGITS
from tutor.bank.variant import Variant
from tutor.explain.needed import with_sources
from tutor.marking.attempt import Attempt
from tutor.marking.bands import (
    GUESSES,
    Band,
    accepted_band,
    cut,
    is_too_wide,
    limit_of,
    reached_band,
    unit_of,
)
from tutor.marking.policy import Policy
from tutor.marking.routes import Wanted, search_for
from tutor.maths.exact import compare
from tutor.maths.expression import Arithmetic, evaluator
from tutor.maths.floats import OPERATIONS
from tutor.maths.formula import Expansion
from tutor.maths.fraction import Fraction
from tutor.maths.intervals import Interval
from tutor.maths.rounding import magnitude
from tutor.parts.part import Part, key_of
from tutor.steps.branches import MOST_BRANCHES, branches, picks_within
from tutor.steps.record import Choice, Solution, Step, value_of
from tutor.steps.replay import Replay, all_mistakes, honest_reach, own_mistakes
from tutor.steps.work import make_step

HARMLESS = ("tie", "guessable", "mistake")  # these cost no honest student a mark
MOST_STEPS = 300  # behind one part on a teacher's own table
_WITH_MORE_DIGITS = 0.01  # of the reach of rounding; three more figures give a thousandth, so this is ample


class Flaw(NamedTuple):
    reason: str  # a key under `bank.flaws` in the catalogues
    detail: str


class Pause(NamedTuple):
    """A pause ends a stage of screening. A class is screened a stage at a time, which is quicker."""

    wanted: Iterable[Wanted] = ()  # by the next stage, and quicker to search for together


PAUSE = Pause()


def flaws(variant: Variant) -> Iterator[Flaw]:
    return (flaw for flaw in all_flaws(variant) if counts(flaw, variant))


def counts(flaw: Flaw, variant: Variant) -> bool:
    """Return whether a flaw counts. A fixed table cannot be drawn again, so only its unfair ones do."""
    return flaw.reason not in HARMLESS or not variant.problem.is_fixed


def all_flaws(variant: Variant) -> Iterator[Flaw]:
    return (found for found in screen(variant) if isinstance(found, Flaw))


def screen(variant: Variant) -> Iterator[Flaw | Pause]:
    """Yield the variant's flaws, starting with the cheapest to find."""
    problem = variant.problem
    if problem.data and (absent := _absent_steps(variant)):
        yield from (Flaw("absent", id) for id in absent)
        return
    choices = variant.solution.choices()
    yield PAUSE
    if problem.data:  # a method works all that it can, of which only a little may be asked
        parts = [variant.part(letter) for letter, spec in variant.specs.items() if spec.ask]
        choices = _choices_behind(variant, parts)
        yield from _too_long(variant, parts)
    if "ties" not in problem.waive:
        yield from (Flaw("tie", choice.id) for choice in choices if choice.tied)
    if undefined := list(undefined_keys(variant)):
        yield from undefined
        return
    empty = (one for one in variant.asked_results if isinstance(one, Choice) and not one.picked)
    yield from (Flaw("undefined", choice.id) for choice in empty)  # nobody can type an empty set
    yield PAUSE
    bands = {step: accepted_band(step) for step in _asked_steps(variant)}
    yield PAUSE
    printed = [float(value) for value in variant.data.values() if type(value) is Fraction]
    keeps_digits = bool(problem.data) and MORE_DIGITS in problem.waive
    for step in filter(_is_wide_with_more_digits if keeps_digits else is_too_wide, bands):
        yield next(wrong_routes(step), Flaw("wide", step.id))
    yield from (Flaw("wide", step.id) for step in bands if not keeps_digits and _is_cut_past_limit(step))
    if "special-values" not in problem.waive:
        yield from (Flaw("guessable", step.id) for step in bands if _guessable(step, bands[step], printed))
        others = _keys_after_ties(variant)
        yield from (Flaw("guessable", step.id) for step in others if _is_guess(accepted_band(step)))
    yield PAUSE
    close = (choice for choice in choices if _rounding_could_change(choice, keeps_digits))
    yield from (Flaw("close", one.id) for one in close if not problem.data or _matters(variant, one))
    yield PAUSE
    yield from _screen_mistakes(variant, problem.waive)
    if problem.data:
        yield from _unreadable_keys(variant, parts)


def _absent_steps(variant: Variant) -> list[str]:
    """Return the asked steps that these rows do not lead to, as for a class that they lack."""
    solution = variant.solution
    known = {*solution.results, solution.tree.id if solution.tree and solution.tree.root.choice else None}
    return [spec.ask for spec in variant.specs.values() if spec.ask and spec.ask not in known]


def _choices_behind(variant: Variant, parts: Sequence[Part]) -> list[Choice]:
    """Return the choices that are made on the way to these parts' answers."""
    wanted = {result for part in parts for result in part.wanted(variant.solution)}
    results = list(variant.solution.results.values())
    last = max((place for place, result in enumerate(results) if result in wanted), default=-1)
    return [result for result in results[: last + 1] if isinstance(result, Choice)]


def _too_long(variant: Variant, parts: Sequence[Part]) -> Iterator[Flaw]:
    for part in parts:
        wanted, ask = part.wanted(variant.solution), str(variant.specs[part.letter].ask)
        choices = _choices_behind(variant, [part])
        if len(with_sources([*wanted, *choices])) > MOST_STEPS:
            yield Flaw("long", ask)
        if math.prod(len(one.tied) or 1 for one in choices if one not in wanted) > MOST_BRANCHES:
            yield Flaw("many-ties", ask)


def _unreadable_keys(variant: Variant, parts: Sequence[Part]) -> Iterator[Flaw]:
    """Yield a flaw for each key that would not be read back, as when two classes differ only in capitals."""
    for part in (part for part in parts if not part.asks_for_numbers):
        mark = part.mark(Attempt(variant, trusts_numbers=True), key_of(variant, part, "en").answer, Policy())
        if mark.mark != part.marks:
            yield Flaw("unreadable", str(variant.specs[part.letter].ask))


def _asked_steps(variant: Variant) -> list[Step]:
    return [result for result in variant.asked_results if isinstance(result, Step)]


def undefined_keys(variant: Variant) -> Iterator[Flaw]:
    """Yield a flaw for each asked step that has no value, or one too large or small for a typed answer."""
    for step in _asked_steps(variant):
        if step.value is None or abs(magnitude(step.value)) >= 300:
            yield Flaw("undefined", step.id)


def rewarded_mistakes(variant: Variant, waived: Container[str] = ()) -> Iterator[str]:
    """Yield the mistakes that would earn marks for a part whose step they spoil."""
    return (found.detail for found in _screen_mistakes(variant, waived) if isinstance(found, Flaw))


def _screen_mistakes(variant: Variant, waived: Container[str]) -> Iterator[Flaw | Pause]:
    earlier: set[str] = set()
    choices = (one for one in variant.asked_results if isinstance(one, Choice) and one.count == 1)
    picking = [(choice.scores[choice.pick], choice) for choice in choices]
    close: dict[Wanted, str] = {}
    for result in variant.asked_results:
        if isinstance(result, Step):
            band = accepted_band(result)
            least, most = _worth_checking(result, band)
            feeding = [
                choice for score, choice in picking if type(score) is Step and score in result.operands
            ]
            for mistake in own_mistakes(result, earlier):
                if mistake in waived:
                    continue
                replay = Replay(mistake=mistake)
                reaches = _mistaken_reaches(replay, result, feeding)
                wrong = [reached_band(result, one) for one in reaches if one[0] <= most and one[1] >= least]
                if any(map(band.touches, wrong)) or _follows(replay, result, earlier):
                    yield Flaw("mistake", mistake)
                if wrong:
                    close[Wanted(result, chain.from_iterable(map(_as_typed, wrong)))] = mistake
        earlier.add(result.id)
    # Searching the routes is slow, and seldom finds anything, so it comes last.
    yield Pause(close)
    search_for(close)
    yield from (Flaw("mistake", mistake) for wanted, mistake in close.items() if wanted.reached)


def _as_typed(band: Band) -> list[Interval]:
    return [(band.low, band.high), *((value, value) for value in band.short)]


def wrong_routes(step: Step) -> Iterator[Flaw]:
    for route in step.routes()[1:]:
        value = make_step(step.id, step.rule, step.about, step.inputs, route).value
        if value is not None and not math.isclose(value, step.defined):
            yield Flaw("route", route.text)


def _is_cut_past_limit(step: Step) -> bool:
    """Return whether cutting at three places, on a route that magnifies it, gives a value never accepted."""
    key = float(step)
    for route in step.rule.magnifying_formulas:
        expansion, operands = route.bind(step.inputs)
        with suppress(ArithmeticError):  # nobody takes a route that is undefined
            value = _cut_throughout(expansion)(tuple(map(float, operands)))
            if abs(value - key) >= limit_of(key, step.rule.precision):
                return True
    return False


@cache
def _cut_throughout(expansion: Expansion) -> Callable[[tuple[float, ...]], float]:
    def then_cut(operation: Callable[..., float]) -> Callable[..., float]:
        return lambda *operands: cut(operation(*operands), 0.001)

    cutting = {name: then_cut(operation) for name, operation in OPERATIONS.items()}
    return lru_cache(1024)(evaluator(expansion.tree, Arithmetic(float, cutting)))


def _guessable(step: Step, band: Band, printed: Sequence[float]) -> bool:
    """Return whether the key is near 0, 0.5 or 1, or near a decimal that is `printed` in the question."""
    if step.rule.answer_form == "decimals" and cut(float(step), 10 * band.unit) == 0:
        return True
    return _is_guess(band) or any(map(band.holds, printed))


def _keys_after_ties(variant: Variant) -> Iterator[Step]:
    """Yield the other keys that are right when a tie is broken in another way."""
    for step in _asked_steps(variant) if variant.has_ties else ():
        keys = (solution.results[step.id] for solution in branches(variant.solve, {}, step.id))
        yield from (key for key in keys if isinstance(key, Step) and key.value not in (None, step.value))


@lru_cache(maxsize=1024)
def _is_guess(band: Band) -> bool:
    return any(map(band.earns, GUESSES))


def _with_more_digits(step: Step) -> Interval:
    """Return the range of a step for a student who keeps six figures, and not three."""
    key, (low, high) = float(step), honest_reach(step)
    return key + (low - key) * _WITH_MORE_DIGITS, key + (high - key) * _WITH_MORE_DIGITS


def _is_wide_with_more_digits(step: Step) -> bool:
    low, high = _with_more_digits(step)
    return not step.rule.is_count and high - low >= limit_of(float(step), step.rule.precision) > 0


def _matters(variant: Variant, choice: Choice) -> bool:
    """Return whether an answer could change with a close choice. A shortlist often changes nothing."""
    if choice.count is not None or choice in variant.asked_results:
        return True
    if all(value_of(one) == value_of(choice.bar or 0) for one in choice.scores.values()):
        return False  # equal scores are rounded alike, and so is their average

    def outcome(solution: Solution) -> list[object]:
        later = (one for one in solution.choices() if one.count is not None)
        return [(one.id, {*one.sure}, {*one.tied}, _rounding_could_change(one)) for one in later]

    ways = list(islice(picks_within(choice, Replay()), MOST_BRANCHES + 1))
    usual = outcome(variant.solution)
    return len(ways) > MOST_BRANCHES or any(outcome(variant.solve({choice.id: way})) != usual for way in ways)


def _rounding_could_change(choice: Choice, keeps_digits: bool = False) -> bool:
    if not any(isinstance(score, Step) for score in choice.scores.values()):
        return False
    if not keeps_digits and _has_close_roots(choice):
        return True
    bar = None if choice.bar is None else value_of(choice.bar)
    # An option exactly on the bar is there by design, as a support vector is on the margin.
    scores = choice.scores
    level = {name for name in scores if bar is not None and compare(value_of(scores[name]) or 0, bar) == 0}
    if isinstance(choice.bar, Step) and len(scores) > 1:
        level = set()  # rounding can part a score from a bar that is worked out, such as an average
    steps = [one for one in (*choice.scores.values(), choice.bar) if keeps_digits and isinstance(one, Step)]
    ways = islice(picks_within(choice, Replay({one.id: _with_more_digits(one) for one in steps})), 256)
    return any(not choice.is_right(tuple({*picks, *level})) for picks in ways)


def _has_close_roots(choice: Choice) -> bool:
    """Return whether a three-place table of logarithms could not tell a root that is taken from another."""
    roots = {
        name: float(score)
        for name, score in choice.scores.items()
        if isinstance(score, Step) and score.expansion.tree[0] == "sqrt"
    }
    pairs = product(roots.keys() & choice.picked, roots.keys() - choice.picked)
    return any(0 < abs(roots[taken] - roots[left]) < 0.003 * roots[taken] for taken, left in pairs)


def _mistaken_reaches(replay: Replay, step: Step, feeding: Sequence[Choice]) -> list[Interval]:
    """Return what a mistake gives, also where it makes a choice that is `feeding` the step go another way."""
    reaches = replay.reaches(step)
    for choice in feeding:
        score = choice.scores[choice.pick]
        if isinstance(score, Step) and replay.mistake in all_mistakes(score):
            ranges = [reach for other in choice.scores.values() for reach in replay.ranges(other)]
            best = (max if choice.rule.best == "largest" else min)(ranges, key=sum)
            if best not in replay.ranges(score):
                reaches = reaches + Replay({score.id: best}, replay.mistake).reaches(step)
    return reaches


def _worth_checking(step: Step, band: Band) -> Interval:
    """Return the range in which a mistake's value might earn a mark."""
    key = float(step)
    # Imprecise values stretch ten units at most, and so does a mistake that is typed one place short.
    earning = max(limit_of(key, step.rule.precision), 10 * band.unit)
    stretch = earning + 15 * unit_of(1.1 * abs(key), step.rule.precision)  # 0.104 has fewer places than 0.096
    return key - stretch, key + stretch


def _follows(replay: Replay, step: Step, asked: Container[str]) -> bool:
    """Return whether making the mistake again in this step would pass for following through from before."""
    spoilt = _spoilt_sources(step, replay.mistake, asked)
    if not spoilt:
        return False
    answers = {other.id: _middle(ranges[0]) for other in spoilt if (ranges := replay.ranges(other))}
    right, wrong = (next(Replay(answers, made).outcomes(step), None) for made in (None, replay.mistake))
    if right is None or wrong is None or right.reach == wrong.reach:
        return False
    return reached_band(step, right.reach).touches(reached_band(step, _middle(wrong.reach)))


def _spoilt_sources(step: Step, mistake: str | None, asked: Container[str]) -> set[Step]:
    """Return the asked steps that this one is worked from, and that the mistake would spoil."""
    found: set[Step] = set()
    for operand in dict.fromkeys(step.operands):
        if type(operand) is Step and mistake in all_mistakes(operand):
            found |= {operand} if operand.id in asked else _spoilt_sources(operand, mistake, asked)
    return found


def _middle(reach: Interval) -> Interval:
    return (sum(reach) / 2,) * 2
