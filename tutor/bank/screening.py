"""This module finds why a drawn variant would be unfair to set."""

import math
from collections.abc import Container, Iterator
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from tutor.bank.variant import Variant
from tutor.marking.bands import GUESSES, Band, accepted_band, cut, is_too_wide, reached_band
from tutor.maths.exact import compare
from tutor.maths.rounding import magnitude
from tutor.steps.branches import picks_within
from tutor.steps.record import Choice, Step, value_of
from tutor.steps.replay import Replay, own_mistakes
from tutor.steps.work import make_step


class Flaw(NamedTuple):
    reason: str  # a key under `bank.flaws` in the catalogues
    detail: str


def flaws(variant: Variant) -> Iterator[Flaw]:
    """Yield the variant's flaws, starting with the cheapest to find."""
    problem = variant.problem
    choices = variant.solution.choices()
    if "ties" not in problem.waive:
        yield from (Flaw("tie", choice.id) for choice in choices if choice.tied)
    if undefined := list(undefined_keys(variant)):
        yield from undefined
        return
    bands = {step: accepted_band(step) for step in _asked_steps(variant)}
    for step in filter(is_too_wide, bands):
        yield next(wrong_routes(step), Flaw("wide", step.id))
    if "special-values" not in problem.waive:
        yield from (Flaw("guessable", step.id) for step in bands if _guessable(variant, step, bands[step]))
    yield from (Flaw("close", choice.id) for choice in choices if _rounding_could_change(choice))
    yield from (Flaw("mistake", mistake) for mistake in rewarded_mistakes(variant, problem.waive))


def _asked_steps(variant: Variant) -> list[Step]:
    return [result for result in variant.asked_results if isinstance(result, Step)]


def undefined_keys(variant: Variant) -> Iterator[Flaw]:
    """Yield a flaw for each asked step that has no value, or one too large or small for a typed answer."""
    for step in _asked_steps(variant):
        if step.value is None or abs(magnitude(step.value)) >= 300:
            yield Flaw("undefined", step.id)


def rewarded_mistakes(variant: Variant, waived: Container[str] = ()) -> Iterator[str]:
    """Yield the mistakes that would earn marks for a part whose step they spoil."""
    earlier: set[str] = set()
    for result in variant.asked_results:
        if isinstance(result, Step):
            band = accepted_band(result)
            mistakes = (mistake for mistake in own_mistakes(result, earlier) if mistake not in waived)
            yield from (mistake for mistake in mistakes if _earns(mistake, result, band))
        earlier.add(result.id)


def wrong_routes(step: Step) -> Iterator[Flaw]:
    for route in step.routes()[1:]:
        value = make_step(step.id, step.rule, step.about, step.inputs, route).value
        if value is not None and not math.isclose(value, step.defined):
            yield Flaw("route", route.text)


def _guessable(variant: Variant, step: Step, band: Band) -> bool:
    """Return whether the key is near 0, 0.5 or 1, or near a decimal in the question."""
    if step.rule.answer_form == "decimals" and cut(float(step.defined), 10 * band.unit) == 0:
        return True
    printed = [float(value) for value in variant.data.values() if type(value) is Fraction]
    return any(map(band.earns, GUESSES)) or any(map(band.holds, printed))


def _rounding_could_change(choice: Choice) -> bool:
    if not any(isinstance(score, Step) for score in choice.scores.values()):
        return False
    bar = None if choice.bar is None else value_of(choice.bar)
    # An option exactly on the bar is there by design, as a support vector is on the margin.
    scores = {name: value_of(score) or 0 for name, score in choice.scores.items()}
    level = {name for name in scores if bar is not None and compare(scores[name], bar) == 0}
    ways = islice(picks_within(choice, Replay()), 256)
    return any(not choice.is_right(tuple({*picks, *level})) for picks in ways)


def _earns(mistake: str, step: Step, band: Band) -> bool:
    # Imprecise values and a mistake's own band each stretch ten units at most.
    low, high = band.low - 25 * band.unit, band.high + 25 * band.unit
    for _, reach in Replay(mistake=mistake).outcomes(step):
        if reach[0] <= high and reach[1] >= low and band.touches(reached_band(step, reach)):
            return True
    return False
