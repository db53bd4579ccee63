"""This module marks a number as correct, following through, imprecise, right in method, or wrong."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tutor.answers.reader import Reading
from tutor.marking.attempt import Attempt
from tutor.marking.bands import Band, accepted_band, band_around, cut, limit_of, reached_band, unit_of
from tutor.marking.calculations import KnownNumbers, is_wrong_result
from tutor.marking.diagnosis import general_slip, leaves_out_term, named_mistakes, repeated_mistakes
from tutor.marking.numbers import judge
from tutor.marking.policy import Policy
from tutor.marking.routes import is_reached
from tutor.marking.verdicts import Mark, Slip, Verdict
from tutor.maths.floats import approximate
from tutor.maths.formula import Formula
from tutor.maths.intervals import Interval, hull
from tutor.maths.rounding import Precision
from tutor.steps.limits import breach_of
from tutor.steps.record import Step
from tutor.steps.replay import honest_reach

if TYPE_CHECKING:
    from tutor.parts.part import Part

_FAR = 0.01  # from what follows: only digits not typed, or a route really taken, explain such a gap
_WILDEST_SLIP = 1e5  # times the key; beyond it, e to that power could not be written out in the feedback


class OwnOutcome(NamedTuple):
    """This is what a step comes to by one route, with the student's earlier answers."""

    step: Step
    route: Formula
    reach: Interval
    band: Band
    from_data: bool


class RouteMatch(NamedTuple):
    verdict: Verdict
    outcome: OwnOutcome


def mark_number(attempt: Attempt, part: "Part", typed: str, policy: Policy) -> Mark:
    keys: list[Step] = attempt.keys(part.step)
    reading = part.read(typed, keys[0], attempt.question)
    mark = Mark(part, typed, Verdict.UNREADABLE, reading=reading, key=keys[0])
    if reading is not None:
        by_key = {judge(reading, accepted_band(key)): key for key in reversed(keys)}
        is_short = Verdict.IMPRECISE in by_key
        if key := by_key.get(Verdict.CORRECT) or _reached_key(attempt, reading, keys):
            mark.verdict, mark.key, attempt.anchored = Verdict.CORRECT, key, True
        else:
            _judge_wrong(attempt, mark, reading, keys, is_short)
        mark.mark = part.marks * _credit(mark, policy, is_short)
        _carry(attempt, key or keys[0], reading, mark)
    return mark


def _reached_key(attempt: Attempt, reading: Reading, keys: list[Step]) -> Step | None:
    """Return the key from which a rewritten route reaches the value, afresh or from right earlier answers."""
    value, typed = reading.value, attempt.typed_numbers
    for key in keys:
        exact = float(key.defined)
        if not key.rule.is_count and abs(value - exact) < limit_of(exact, key.rule.precision):
            goes_on = bool(typed) and not attempt.has_slipped
            if is_reached(key, value) or (goes_on and is_reached(key, value, typed)):
                return key
    return None


def _judge_wrong(attempt: Attempt, mark: Mark, reading: Reading, keys: list[Step], is_short: bool) -> None:
    own_steps = list(attempt.own_steps(mark.part.step)) if attempt.has_strayed() else []
    steps = dict.fromkeys((*keys, *own_steps))
    breaches = [breach_of(step, reading.value, attempt.numbers) for step in steps]
    mark.breach = breaches[0] if all(breaches) and not is_short else None
    outcomes = list(_own_outcomes(attempt, keys, own_steps)) if own_steps else []
    mark.right_bands = _right_bands(keys, outcomes)
    is_possible = not mark.breach and keys[0].rule.is_possible(reading.value)
    is_one_answer = not _offers_key_too(reading, keys, outcomes)
    matches = _matches(attempt, reading, outcomes) if is_possible and is_one_answer else []
    if matches and (repeated := repeated_mistakes(attempt, reading, keys[0], own_steps)):
        mark.verdict, mark.mistakes = Verdict.INCORRECT, repeated
        return
    if follows := [match for match in matches if match.verdict == Verdict.CORRECT]:
        _follow(attempt, mark, follows, Verdict.FOLLOW_THROUGH)
        return
    near = mark.right_bands if is_short or matches else []
    fullest = _fullest(reading, keys[0])
    # The right value to two places is never put down to a mistake that comes close to it.
    if (reading.written_places or 0) >= 3 or not any(band.is_short(fullest.value) for band in near):
        mark.mistakes = named_mistakes(attempt, fullest, keys[0], own_steps, near)
    if mark.mistakes:
        mark.verdict = Verdict.INCORRECT
    elif is_short:
        # One of several invented numbers may well come near, but seldom is the key cut a place short.
        attempt.anchored |= not attempt.has_slipped or any(band.is_short(reading.value) for band in near)
        mark.verdict = Verdict.IMPRECISE
    elif matches:
        _follow(attempt, mark, matches, Verdict.IMPRECISE)
    else:
        mark.verdict = Verdict.INCORRECT
        _explain(attempt, mark, keys, own_steps, outcomes)


def _offers_key_too(reading: Reading, keys: list[Step], outcomes: list[OwnOutcome]) -> bool:
    """Return whether a chain has the key before its last link, and that does not follow through as well."""
    before = reading.before
    if before is None or any(outcome.band.earns(before) for outcome in outcomes):
        return False
    return any(accepted_band(key).holds(before) for key in keys)


def _right_bands(keys: list[Step], outcomes: list[OwnOutcome]) -> list[Band]:
    return [*map(accepted_band, keys), *(outcome.band for outcome in outcomes)]


def _follow(attempt: Attempt, mark: Mark, matches: list[RouteMatch], verdict: Verdict) -> None:
    if verdict != Verdict.IMPRECISE or not attempt.has_two_slips():
        attempt.anchored |= any(match.outcome.from_data for match in matches)
    nearest = min(matches, key=lambda match: _nearness(match.outcome, mark.reading)).outcome
    mark.verdict, mark.followed = verdict, attempt.restated(nearest.step, nearest.route)


def _explain(
    attempt: Attempt, mark: Mark, keys: list[Step], own_steps: list[Step], outcomes: list[OwnOutcome]
) -> None:
    """Find the slip behind a value that is no named mistake, or give the mark for a right calculation."""
    key, reading, steps = keys[0], mark.reading, [*keys, *own_steps]
    fullest = _fullest(reading, key)
    if any(leaves_out_term(attempt, fullest, step) for step in own_steps or keys):
        mark.mistakes = (Slip.TERM_LEFT_OUT.value,)
        return
    slip = general_slip(fullest, key, [*map(honest_reach, keys), *(one.reach for one in outcomes)])
    calculation = reading.expression if reading.places is None else reading.before_expression
    if calculation is not None:
        known, bands = KnownNumbers(steps, attempt.own_numbers), mark.right_bands
        # A complement or a reciprocal is another quantity, and so a second guess.
        is_one_answer = is_wrong_result(reading) and slip not in (Slip.COMPLEMENT, Slip.RECIPROCAL)
        if is_one_answer and fullest is not reading:
            is_one_answer = not named_mistakes(attempt, reading, key, own_steps)
        if is_one_answer and known.are_used_in(calculation) and _award_method(attempt, mark, keys, outcomes):
            return
        if not any(band.earns(approximate(calculation)) for band in bands):
            mark.miscopy = known.miscopy_in(calculation, lambda value: any(b.holds(value) for b in bands))
    if found := Slip.MISCOPIED_NUMBER if mark.miscopy else slip:
        mark.mistakes = (found.value,)
    mark.blocked_by = attempt.impossible_answer_behind(key)


def _award_method(attempt: Attempt, mark: Mark, keys: list[Step], outcomes: list[OwnOutcome]) -> bool:
    """Give the verdict `method` if the calculation is right or follows through, and return whether it is."""
    worked = mark.reading._replace(value=mark.reading.before, before=None)
    if any(accepted_band(key).holds(worked.value) for key in keys) or _reached_key(attempt, worked, keys):
        mark.verdict, attempt.anchored = Verdict.METHOD, True
        return True
    follows = [one for one in _matches(attempt, worked, outcomes) if one.verdict == Verdict.CORRECT]
    if follows and not breach_of(keys[0], worked.value, attempt.numbers):
        _follow(attempt, mark, follows, Verdict.METHOD)
    return mark.verdict == Verdict.METHOD


def _nearness(outcome: OwnOutcome, reading: Reading) -> int:
    """Return a coarse distance, so that the first of the routes that fit about as well is shown."""
    miss = abs(sum(outcome.reach) / 2 - reading.value)
    return int(min(miss / (2 * unit_of(reading.value, outcome.step.rule.precision)), _WILDEST_SLIP))


def _credit(mark: Mark, policy: Policy, is_short: bool) -> float:
    """Return the share of the marks. Dropping a digit never gains any, and following through loses none."""
    if mark.verdict in (Verdict.IMPRECISE, Verdict.METHOD) and mark.followed:
        return policy.credit(mark.verdict) * policy.follow_through
    if mark.verdict == Verdict.FOLLOW_THROUGH and is_short:
        return max(policy.follow_through, policy.imprecise)
    return policy.credit(mark.verdict)


def _own_outcomes(attempt: Attempt, keys: list[Step], steps: list[Step]) -> Iterator[OwnOutcome]:
    """Yield the outcomes that the student's answers change. Others must not widen the key's band."""
    replay = attempt.replay()
    for step in steps:
        for route, reach in replay.outcomes(step):
            operands = route.bind(step.inputs)[1]
            if attempt.uses_own_numbers(operands) or all(step.value != key.value for key in keys):
                band = _followed_band(step, reach)
                yield OwnOutcome(step, route, reach, band, attempt.is_from_data(operands))


def _followed_band(step: Step, reach: Interval) -> Band:
    """Return the band of what follows. It does not stretch to the range's far end cut a place short."""
    band, centre = reached_band(step, reach), sum(reach) / 2
    if step.rule.is_count:
        return band
    low, high = band_around((centre, centre), step.rule.precision).near
    low, high = min(low, reach[0] - 5 * band.unit), max(high, reach[1] + 5 * band.unit)
    return band._replace(near=(max(low, band.near[0]), min(high, band.near[1])))


def _judge_followed(attempt: Attempt, reading: Reading, outcome: OwnOutcome) -> Verdict:
    """Judge by the band, unless rounding is so magnified that the band holds values far from what follows."""
    verdict, (low, high) = judge(reading, outcome.band), outcome.reach
    if verdict != Verdict.CORRECT or attempt.coarse or max(reading.value - low, high - reading.value) < _FAR:
        return verdict
    try:
        centre, below, above = _what_follows(attempt, outcome)
    except ArithmeticError:
        return verdict
    if not low <= centre <= high:
        return verdict  # the outcome goes on from the key in a part that was left blank
    # Whoever goes on with more digits than they typed keeps four places, and rounds a tenth as much.
    slack = (high - low - below - above) / 10 + outcome.band.unit
    gap = (
        reading.before if reading.before is not None and low <= reading.before <= high else reading.value
    ) - centre
    is_close = abs(gap) < _FAR or -below - slack <= gap <= above + slack
    is_close = is_close or is_reached(outcome.step, reading.value, attempt.typed_numbers, has_limit=False)
    return verdict if is_close else Verdict.IMPRECISE


def _what_follows(attempt: Attempt, outcome: OwnOutcome) -> tuple[float, float, float]:
    """Return what follows from the digits typed, and how far down and up digits not typed could move it."""
    worked, typed = partial(attempt.unrounded, outcome.step, outcome.route), attempt.typed_numbers
    centre = worked(typed)
    moves = [[0, *(worked(typed | {id: end}) - centre for end in attempt.numbers[id])] for id in typed]
    return centre, -sum(map(min, moves)), sum(map(max, moves))


def _matches(attempt: Attempt, reading: Reading, outcomes: list[OwnOutcome]) -> list[RouteMatch]:
    matches = [RouteMatch(_judge_followed(attempt, reading, outcome), outcome) for outcome in outcomes]
    if all(match.verdict != Verdict.CORRECT for match in matches):
        for step, outcome in {outcome.step: outcome for outcome in reversed(outcomes)}.items():
            centre = sum(outcome.reach) / 2
            is_close = abs(reading.value - centre) < limit_of(centre, step.rule.precision)
            if is_close and not step.rule.is_count and is_reached(step, reading.value, attempt.typed_numbers):
                return [RouteMatch(Verdict.CORRECT, outcome)]
    return [match for match in matches if match.verdict != Verdict.INCORRECT]


def _fullest(reading: Reading, key: Step) -> Reading:
    """Return the reading with the most digits. In `7/31 = 0.23` the last link only shortens the first."""
    if reading.before is None or reading.written_places is None:
        return reading
    last_place = 10.0 ** -min(reading.written_places, 300)
    is_short = last_place > 2 * unit_of(reading.before, key.rule.precision)
    dropped = (reading.before - reading.value) * (-1 if reading.before < 0 else 1)
    shortens = is_short and -0.56 * last_place < dropped < last_place
    fuller = reading._replace(value=reading.before, places=None, written_places=None, before=None)
    return fuller if shortens else reading


def _stands_for(reading: Reading, precision: Precision) -> Interval:
    """Return the values that the student may have gone on with: more digits than they typed, or fewer."""
    size, unit = abs(reading.value), unit_of(reading.value, precision)
    places = reading.written_places
    # One place short at most: 0.4 may be a spreadsheet's 0.40, but all of 0.35 to 0.5 would reward a guess.
    last = 0 if places is None else min(10.0 ** -min(places, 300), 10 * unit)
    low, high = min(size - last / 2, cut(size, unit)), max(size + last, cut(size + unit / 2, unit))
    return (low, high) if reading.value >= 0 else (-high, -low)


def _can_be_carried(value: float, key: Step) -> bool:
    return key.rule.is_possible(value) and abs(value) <= _WILDEST_SLIP * max(1, abs(float(key.defined)))


def _carry(attempt: Attempt, key: Step, reading: Reading, mark: Mark) -> None:
    """Record the answer for later parts. After `7/31 = 0.23` the student may go on with either link."""
    rule, last, fullest = key.rule, (reading.value,) * 2, _fullest(reading, key)
    if mark.verdict == Verdict.CORRECT:
        attempt.numbers[key.id] = hull(_after_right_answer(key, reading), last)
        attempt.typed_numbers[key.id] = reading.value
        if not (band := accepted_band(key)).holds(reading.value):
            attempt.own_numbers[key.id] = reading.value
            attempt.has_slipped |= reading.before is not None and band.holds(reading.before)
    elif attempt.trusts_numbers and not mark.breach and _can_be_carried(fullest.value, key):
        low, high = last if rule.is_count else hull(_stands_for(fullest, rule.precision), last)
        attempt.numbers[key.id] = max(low, rule.bounds[0]), min(high, rule.bounds[1])
        attempt.own_numbers[key.id] = attempt.typed_numbers[key.id] = fullest.value
        attempt.has_slipped = True
        if high - low > 5 * unit_of(fullest.value, rule.precision):
            attempt.coarse.add(key.id)
    else:
        attempt.numbers[key.id] = honest_reach(key)
        if mark.breach:
            attempt.impossible[key.id] = mark.part.letter


def _after_right_answer(key: Step, reading: Reading) -> Interval:
    """Return what a right answer stands for: the key, or an honest value that has the digits typed."""
    (low, high), exact = honest_reach(key), float(key.defined)
    if reading.places is None:
        return low, high
    least, most = _stands_for(reading, key.rule.precision)
    return hull((exact, exact), (min(max(low, least), high), max(min(high, most), low)))
