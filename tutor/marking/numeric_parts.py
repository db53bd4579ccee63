"""This module marks a number as correct, following through, imprecise, or a named mistake."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from tutor.answers.reader import Reading
from tutor.marking.attempt import Attempt
from tutor.marking.bands import accepted_band, reached_band, unit_of
from tutor.marking.numbers import judge, stands_for
from tutor.marking.policy import Policy
from tutor.marking.verdicts import Mark, Verdict
from tutor.maths.formula import Formula
from tutor.maths.intervals import hull
from tutor.steps.limits import breach_of
from tutor.steps.record import Operand, Step
from tutor.steps.replay import Replay, honest_reach, own_mistakes

if TYPE_CHECKING:
    from tutor.parts.part import Part

_WILDEST_SLIP = 1e5  # times the key; beyond it, e to that power could not be written out in the feedback


class RouteMatch(NamedTuple):
    verdict: Verdict
    step: Step
    route: Formula
    operands: Sequence[Operand]
    from_data: bool
    miss: float  # from the middle of what the route can reach


def mark_number(attempt: Attempt, part: "Part", typed: str, policy: Policy) -> Mark:
    keys: list[Step] = attempt.keys(part.step)
    reading = part.read(typed, keys[0], attempt.question)
    mark = Mark(part, typed, Verdict.UNREADABLE, reading=reading, key=keys[0])
    if reading is not None:
        by_key = {judge(reading, accepted_band(key)): key for key in reversed(keys)}
        is_short = Verdict.IMPRECISE in by_key
        if key := by_key.get(Verdict.CORRECT):
            mark.verdict, mark.key, attempt.anchored = Verdict.CORRECT, key, True
        else:
            _judge_wrong(attempt, mark, reading, keys, is_short)
        mark.mark = part.marks * _credit(mark, policy, is_short)
        _carry(attempt, key or keys[0], reading, mark)
    return mark


def _judge_wrong(attempt: Attempt, mark: Mark, reading: Reading, keys: list[Step], is_short: bool) -> None:
    own_steps = list(attempt.own_steps(mark.part.step)) if attempt.has_strayed() else []
    breaches = [breach_of(step, reading.value, attempt.numbers) for step in (*keys, *own_steps)]
    mark.breach = breaches[0] if all(breaches) and not is_short else None
    is_possible = not mark.breach and keys[0].rule.is_possible(reading.value)
    matches = list(_own_matches(attempt, reading, keys, own_steps)) if is_possible else []
    follows = [match for match in matches if match.verdict == Verdict.CORRECT]
    attempt.anchored |= any(match.from_data for match in follows or matches)
    if is_short and not follows:
        mark.verdict, attempt.anchored = Verdict.IMPRECISE, True
    elif matches:
        match = min(follows or matches, key=lambda match: _nearness(match, reading))
        mark.verdict = Verdict.FOLLOW_THROUGH if follows else Verdict.IMPRECISE
        mark.followed = attempt.restated(match.step, match.route)
    else:
        mark.verdict = Verdict.INCORRECT
        mark.mistakes = _diagnose(attempt, _fullest(reading, keys[0]), keys[0], own_steps)


def _nearness(match: RouteMatch, reading: Reading) -> int:
    """Return a coarse distance, so that the first of the routes that fit about as well is shown."""
    return int(match.miss / (2 * unit_of(reading.value, match.step.rule.precision)))


def _credit(mark: Mark, policy: Policy, is_short: bool) -> float:
    """Return the share of the marks. Dropping a digit never gains any, and following through loses none."""
    if mark.verdict == Verdict.IMPRECISE and mark.followed:
        return policy.imprecise * policy.follow_through
    if mark.verdict == Verdict.FOLLOW_THROUGH and is_short:
        return max(policy.follow_through, policy.imprecise)
    return policy.credit(mark.verdict)


def _own_matches(
    attempt: Attempt, reading: Reading, keys: list[Step], steps: list[Step]
) -> Iterator[RouteMatch]:
    """Yield the matches by routes that the student's answers change. Others must not widen the key's band."""
    for step in steps:
        for match in _matches(reading, step, attempt.replay()):
            if attempt.uses_own_numbers(match.operands) or all(step.value != key.value for key in keys):
                yield match


def _matches(reading: Reading, step: Step, replay: Replay) -> Iterator[RouteMatch]:
    for route, reach in replay.outcomes(step):
        verdict = judge(reading, reached_band(step, reach))
        if verdict != Verdict.INCORRECT:
            operands, miss = route.bind(step.inputs)[1], abs(sum(reach) / 2 - reading.value)
            yield RouteMatch(verdict, step, route, operands, replay.uses_given_values(operands), miss)


def _diagnose(attempt: Attempt, reading: Reading, key: Step, own_steps: list[Step]) -> tuple[str, ...]:
    """Return every named mistake that gives the value, from the key's numbers or the student's."""
    found = []
    for mistake in own_mistakes(key, attempt.asked):
        runs = [(key, Replay(mistake=mistake)), *((step, attempt.replay(mistake)) for step in own_steps)]
        if attempt.numbers and not attempt.own_numbers:
            runs.append((key, Replay(attempt.numbers, mistake)))  # made here only, after right answers
        matches = [match for step, replay in runs for match in _matches(reading, step, replay)]
        if exact := [match for match in matches if match.verdict == Verdict.CORRECT]:
            found.append(mistake)
            attempt.anchored |= any(match.from_data for match in exact)
    return tuple(found)


def _fullest(reading: Reading, key: Step) -> Reading:
    """Return the reading with the most digits. In `7/31 = 0.23` the last link only shortens the first."""
    if reading.before is None or reading.places is None:
        return reading
    last_place = 10.0 ** min(-reading.places, 300)
    is_short = last_place > 2 * unit_of(reading.before, key.rule.precision)
    shortens = is_short and abs(reading.before - reading.value) < last_place
    return reading._replace(value=reading.before, places=None, before=None) if shortens else reading


def _can_be_carried(value: float, key: Step) -> bool:
    return key.rule.is_possible(value) and abs(value) <= _WILDEST_SLIP * max(1, abs(float(key.defined)))


def _carry(attempt: Attempt, key: Step, reading: Reading, mark: Mark) -> None:
    """Record the answer for later parts. After `7/31 = 0.23` the student may go on with either link."""
    rule, last = key.rule, (reading.value,) * 2
    if mark.verdict == Verdict.CORRECT:
        attempt.numbers[key.id] = hull(honest_reach(key), last)
        if reading.before is not None and not accepted_band(key).holds(reading.value):
            attempt.own_numbers[key.id] = reading.value
    elif (
        attempt.trusts_numbers
        and not mark.breach
        and _can_be_carried((fullest := _fullest(reading, key)).value, key)
    ):
        low, high = last if rule.is_count else hull(stands_for(fullest, rule.precision), last)
        attempt.numbers[key.id] = max(low, rule.bounds[0]), min(high, rule.bounds[1])
        attempt.own_numbers[key.id] = fullest.value
        if high - low > 5 * unit_of(fullest.value, rule.precision):
            attempt.coarse.add(key.id)
    else:
        attempt.numbers[key.id] = honest_reach(key)
