"""This module finds whether a tie for the last of the K places changes the prediction."""

from bisect import bisect_right
from collections import Counter

from tutor.maths.exact import Exact, add, compare, divide, multiply
from tutor.methods.knn.steps import Neighbourhood
from tutor.steps.record import Choice, Step
from tutor.steps.work import Work


def settled_class(work: Work, near: Neighbourhood, choice: Choice, weighted: bool = False) -> str | None:
    """Return the class, or None if some way of breaking a tie gives another. A note says which."""
    if not near.tied:
        return None if choice.tied else choice.pick
    winners = _possible_winners(near, weighted)
    if len(winners) > 1:
        work.note("knn.tie-decides", k=len(near.members), classes=winners)
        return None
    work.note("knn.tie-harmless")
    return choice.pick


def settled_mean(work: Work, near: Neighbourhood, mean: Step) -> Step | None:
    """Return the mean, or None if some way of breaking a tie gives another. A note says which."""
    is_settled = len({near.sample.labels[name] for name in near.tied}) < 2
    if near.tied:
        work.note("knn.tie-harmless" if is_settled else "knn.tie-moves-mean")
    return mean if is_settled else None


def _possible_winners(near: Neighbourhood, weighted: bool) -> list[str]:
    """Return the classes that win or share the vote, for some way of filling the last places."""
    labels, tied = near.sample.labels, set(near.tied)
    places = len(tied.intersection(near.members))
    weights = {name: divide(1, near.distances[name].defined) if weighted else 1 for name in near.members}
    waiting = Counter(labels[name] for name in tied)
    totals: dict[str, Exact] = dict.fromkeys(waiting, 0)
    for name in near.members:
        if name not in tied:
            totals[labels[name]] = add(totals.get(labels[name], 0), weights[name])
    each = divide(1, near.distances[near.tied[0]].defined) if weighted else 1

    def with_more(cls: str, count: int) -> Exact:
        return add(totals[cls], multiply(each, count))

    def room_under(best: Exact, rival: str) -> int:
        """Return how many tied points a rival can take without passing `best`, or -1 if it has passed."""
        counts = range(min(waiting[rival], places) + 1)
        return bisect_right(counts, 0, key=lambda count: compare(with_more(rival, count), best)) - 1

    def can_win(cls: str) -> bool:
        taken = min(waiting[cls], places)
        rooms = [room_under(with_more(cls, taken), rival) for rival in totals if rival != cls]
        return -1 not in rooms and taken + sum(rooms) >= places

    return sorted(filter(can_win, totals))
