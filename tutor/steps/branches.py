"""This module finds the other ways that a solution can go: at a tie, or with a student's numbers."""

from collections.abc import Callable, Iterator
from itertools import combinations, islice
from typing import TypeAlias

from tutor.maths.intervals import Interval, hull
from tutor.steps.record import Choice, Operand, Solution
from tutor.steps.replay import Replay
from tutor.steps.work import Picks

Solve: TypeAlias = Callable[[Picks], Solution]
Ways: TypeAlias = Callable[[Choice], Iterator[tuple[str, ...]]]

MOST_BRANCHES = 64


def tie_breaks(choice: Choice) -> Iterator[tuple[str, ...]]:
    """Yield every right way to make the choice."""
    places = (choice.count or 0) - len(choice.sure) if choice.tied else 0
    return ((*choice.sure, *rest) for rest in combinations(choice.tied, places))


def picks_within(choice: Choice, replay: Replay) -> Iterator[tuple[str, ...]]:
    """Yield every way to make the choice that the replay's values allow when honestly rounded."""
    merits = {name: _merit(choice, score, replay) for name, score in choice.scores.items()}
    if choice.count is None:
        assert choice.bar is not None
        least, most = _merit(choice, choice.bar, replay)
        sure = [name for name, (low, _) in merits.items() if low >= most]
        unsure = [name for name, (low, high) in merits.items() if low < most and high >= least]
        return ((*sure, *rest) for size in range(len(unsure) + 1) for rest in combinations(unsure, size))
    cut = sorted((low for low, _ in merits.values()), reverse=True)[choice.count - 1]
    contenders = [name for name, (_, high) in merits.items() if high >= cut]

    def can_be_best(picks: tuple[str, ...]) -> bool:
        left_out = [other for other in contenders if other not in picks]
        return all(merits[name][1] >= merits[other][0] for name in picks for other in left_out)

    return filter(can_be_best, combinations(contenders, choice.count))


def _merit(choice: Choice, score: Operand, replay: Replay) -> Interval:
    """Return a score's range, turned so that larger is better."""
    low, high = hull(*(replay.ranges(score) or Replay().ranges(score)))
    return (low, high) if choice.rule.best == "largest" else (-high, -low)


def branches(solve: Solve, forced: Picks, until: str, ways: Ways = tie_breaks) -> Iterator[Solution]:
    """Yield the solutions reached by making each open choice before step `until` in each of its `ways`."""
    return islice(_branches(solve, dict(forced), until, ways), MOST_BRANCHES)


def _branches(solve: Solve, forced: dict[str, tuple[str, ...]], until: str, ways: Ways) -> Iterator[Solution]:
    solution = solve(forced)
    others: list[dict[str, tuple[str, ...]]] = []
    for choice in solution.results.values():
        if choice.id == until:
            break
        if not isinstance(choice, Choice) or choice.id in forced:
            continue
        allowed = list(islice(ways(choice), MOST_BRANCHES))
        different = [picks for picks in allowed if set(picks) != set(choice.picked)]
        others += [forced | {choice.id: picks} for picks in different]
        if allowed and len(different) == len(allowed):
            yield from (found for other in others for found in _branches(solve, other, until, ways))
            return
        forced = forced | {choice.id: choice.picked}
    if until in solution.results:
        yield solution
    yield from (found for other in others for found in _branches(solve, other, until, ways))
