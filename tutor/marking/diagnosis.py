"""This module finds the mistakes and slips that give a wrong number."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import product

from tutor.answers.reader import Reading
from tutor.marking.attempt import Attempt
from tutor.marking.bands import GUESSES, Band, reached_band, unit_of
from tutor.marking.calculations import with_one_change
from tutor.marking.verdicts import Slip
from tutor.maths.expression import Apply, Expression, Function, evaluator
from tutor.maths.floats import FLOATS
from tutor.maths.formula import Expansion
from tutor.maths.intervals import Interval
from tutor.steps.record import Operand, Step
from tutor.steps.replay import Replay, all_mistakes, honest_reach, own_mistakes

_MOST_TERMS = 8  # with more ways of leaving one out, some would fit by chance


def named_mistakes(
    attempt: Attempt, reading: Reading, key: Step, own_steps: Sequence[Step], right: Sequence[Band] = ()
) -> tuple[str, ...]:
    """Return every named mistake that gives the value, from the key's numbers or the student's.

    A mistake that changes nothing here, so that it agrees with one of the `right` bands, is passed over.
    """
    if reading.value == 0 and _is_shortened(reading, honest_reach(key)):
        return ()  # the right value is also 0 to so few places
    found = []
    steps = dict.fromkeys((key, *own_steps))
    possible = (mistake for step in steps for mistake in own_mistakes(step, attempt.asked))
    earlier = [operand for operand in key.operands if isinstance(operand, Step)]
    for mistake in dict.fromkeys(possible):
        runs = [(key, Replay(mistake=mistake)), *((step, attempt.replay(mistake)) for step in own_steps)]
        if attempt.numbers and not attempt.own_numbers:
            runs.append((key, Replay(attempt.numbers, mistake)))  # made here only, after right answers
        if key.wrong_formula(mistake) and any(mistake in all_mistakes(step) for step in earlier):
            runs.append((key, Replay({step.id: honest_reach(step) for step in earlier}, mistake)))
        for step, replay in runs:
            for route, reach in replay.outcomes(step):
                if _is_far(reading.value, reach) or any(band.holds(sum(reach) / 2) for band in right):
                    continue
                if reached_band(step, reach).holds(reading.value):
                    attempt.anchored |= attempt.is_from_data(route.bind(step.inputs)[1])
                    found.append(mistake)
                elif not key.rule.is_count and _is_shortened(reading, reach):
                    found.append(mistake)
    return tuple(dict.fromkeys(found))


def repeated_mistakes(
    attempt: Attempt, reading: Reading, key: Step, own_steps: Sequence[Step]
) -> tuple[str, ...]:
    """Return the mistakes of earlier parts that, made again here, give a value that was typed short.

    Short answers stand for wide ranges, so such a value could otherwise pass for following through.
    """
    unit = unit_of(reading.value, key.rule.precision)
    if (
        reading.written_places is None
        or key.rule.is_count
        or 10.0 ** -min(reading.written_places, 300) < 2 * unit
    ):
        return ()
    found, typed = [], attempt.typed_numbers
    for step, mistake in product(own_steps, dict.fromkeys(attempt.mistakes)):
        if mistake in own_mistakes(step, attempt.asked):
            work = partial(attempt.unrounded, step, step.wrong_formula(mistake) or step.rule.main)
            with suppress(ArithmeticError):
                right, wrong = attempt.unrounded(step, step.rule.main, typed), work(typed, mistake)
                is_given = any(_is_shortened(reading, (one, one)) for one in (wrong, work({}, mistake)))
                if is_given and not math.isclose(right, wrong) and not _also_follows(attempt, step, wrong):
                    found.append(mistake)
    return tuple(dict.fromkeys(found))


def _also_follows(attempt: Attempt, step: Step, value: float) -> bool:
    """Return whether another honest route gives this value too, as 1 less a wrong posterior may."""
    unit = unit_of(value, step.rule.precision)
    for route in step.routes()[1:]:
        with suppress(ArithmeticError):
            if abs(attempt.unrounded(step, route, attempt.typed_numbers) - value) < unit:
                return True
    return False


def _is_far(value: float, values: Interval) -> bool:
    """Return whether no rounding can explain the gap. Most are, and this is quicker than making a band."""
    margin = max(0.011, 0.02 * abs(value))
    return not values[0] - margin <= value <= values[1] + margin


def _is_shortened(reading: Reading, values: Interval) -> bool:
    """Return whether one of the values, rounded or cut to the places that were typed, is the answer."""
    if reading.written_places is None:
        return False
    unit = 10.0 ** -min(max(reading.written_places, 2), 300)
    if reading.value == 0:  # a bare 0 is a guess, but 0.00 was worked
        return reading.written_places >= 2 and values[0] < unit / 2 and values[1] > -unit / 2
    low, high = values if reading.value > 0 else (-values[1], -values[0])
    size = abs(reading.value)
    return high >= size - 0.5001 * unit and low < size + 0.9999 * unit


def leaves_out_term(attempt: Attempt, reading: Reading, step: Step) -> bool:
    """Return whether the value is the step's with one term missing from a sum."""
    if step.rule.is_count or reading.value in GUESSES or step.value is None:
        return False
    low, high = (end - float(step.value) for end in honest_reach(step))
    for value in _without_one_term(attempt, step):
        reach = value + low, value + high
        if _is_far(reading.value, reach):
            continue
        if reached_band(step, reach).holds(reading.value):
            return True
        if reading.written_places == 2 and math.isclose(round(value, 2), reading.value):
            return True
    return False


def _without_one_term(attempt: Attempt, step: Step) -> list[float]:
    """Return what the step comes to without each term, in its own sums or an unasked step just before."""

    def given(operands: Sequence[Operand]) -> list[float]:
        return [
            attempt.own_numbers.get(one.id, float(one)) if isinstance(one, Step) else float(one)
            for one in operands
        ]

    slots = given(step.operands)
    whole, *shortened = _shortened_sums(step.expansion)
    own, earlier = _results([(function, slots) for function in shortened]), []
    for place, operand in enumerate(step.operands):
        if isinstance(operand, Step) and operand.id not in attempt.asked:
            ways = [
                (function, given(operand.operands)) for function in _shortened_sums(operand.expansion)[1:]
            ]
            earlier += _results(
                [(whole, [*slots[:place], one, *slots[place + 1 :]]) for one in _results(ways)]
            )
    unchanged = _results([(whole, slots)])
    values = own + earlier if len(own + earlier) <= _MOST_TERMS else own
    return [value for value in values if not any(math.isclose(value, same) for same in unchanged)]


@lru_cache(maxsize=1024)
def _shortened_sums(expansion: Expansion) -> list[Function[float]]:
    """Return the formula as it is, and then without each term in turn."""
    trees = (expansion.tree, *with_one_change(expansion.tree, _less_one_term))
    return [evaluator(tree, FLOATS) for tree in trees]


def _less_one_term(node: Expression) -> list[Expression]:
    terms = node.operands if isinstance(node, Apply) and node.operator == "+" else ()
    return [Apply("+", (*terms[:place], *terms[place + 1 :])) for place in range(len(terms))]


def _results(calls: Sequence[tuple[Function[float], list[float]]]) -> list[float]:
    results = []
    for function, slots in calls:
        with suppress(ArithmeticError):
            results.append(function(slots))
    return results


def general_slip(reading: Reading, step: Step, reaches: Sequence[Interval]) -> Slip | None:
    """Return the slip that turns a right value, in one of these ranges, into the answer."""
    if reading.value in GUESSES:
        return None
    for reach in reaches:
        for slip, (low, high) in _slipped(reach, is_share=step.rule.bounds == (0, 1)):
            # Rounding must leave enough figures to tell the slip by.
            if abs(reading.value - (low + high) / 2) <= 0.05 * abs(low):
                slack = 1e-12 * abs(low)
                if reached_band(step, (low - slack, high + slack)).holds(reading.value):
                    return slip
    return None


def _slipped(reach: Interval, *, is_share: bool) -> Iterator[tuple[Slip, Interval]]:
    low, high = reach
    yield Slip.SIGN_LOST, (-high, -low)
    if is_share:
        yield Slip.COMPLEMENT, (1 - high, 1 - low)
    for factor in (100, 0.01, 10, 0.1, 1000, 0.001):
        is_percentage = is_share and factor in (100, 0.01)
        yield Slip.PERCENTAGE_CONFUSED if is_percentage else Slip.POINT_MOVED, (low * factor, high * factor)
    if low > 1e-100 or high < -1e-100:
        yield Slip.RECIPROCAL, (1 / high, 1 / low)
