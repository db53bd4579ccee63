"""Choosing K: each point is classified by the others, and the K with the fewest errors is taken."""

from collections.abc import Mapping, Sequence
from statistics import mode, multimode

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.methods.common.points import Sample, Vector, sample_of
from tutor.methods.knn import neighbours
from tutor.methods.knn.neighbours import Neighbourhood
from tutor.steps.record import Grid, Mention, Phrase, Step
from tutor.steps.rule import PROBABILITY, Decision, Rule
from tutor.steps.work import Work

WITHOUT_ITSELF = Decision("knn.without-itself", "smallest", mistakes=("own-vote-counted",))
BEST_K = Decision("knn.best-k", "smallest")
ERROR_RATE = Rule(
    "knn.error-rate",
    formula="errors / n",
    symbol="E_{<k>}",
    symbols={"errors": "m"},
    bounds=PROBABILITY,
    mistakes={"accuracy-for-error": "1 - errors / n", "own-vote-counted": "errors_left_in / n"},
)


def solve_leave_one_out(
    work: Work,
    features: Sequence[str],
    positions: Vector,
    labels: Sequence[str],
    ks: Sequence[int],
    held: str,
) -> None:
    """Choosing among `ks` for points at `positions` on a line. `held` is worked in full, at the last K.

    Steps: nearest, vote (both for `held`), error.<K>, best.
    """
    sample = sample_of(features, [[x] for x in positions], labels)
    if held not in sample.points or not 0 < min(ks) <= max(ks) < len(positions):
        raise InputError(say("knn.bad-ks", rows=len(positions) - 1))
    work.given(sample.table())
    work.convention("knn.conventions.on-a-line")
    ranked = {name: _others_by_distance(sample, name) for name in sample.points}
    voters = {k: {name: others[:k] for name, others in ranked.items()} for k in ks}
    votes = {k: {name: _plain_vote(sample, name, ranked[name], k) for name in ranked} for k in ks}
    voters[ks[-1]][held], votes[ks[-1]][held] = _hold_out(work, sample, held, ks[-1])
    work.note("knn.each-in-turn")
    work.show(_trials(sample, voters, votes))
    rates = {f"K = {k}": _error_rate(work, sample, k, votes[k], ranked) for k in ks}
    work.choose("best", BEST_K, rates).aliases = {f"K = {k}": [str(k), f"{k}-NN", f"{k}NN"] for k in ks}


def _gaps(sample: Sample, name: str) -> dict[str, Rational]:
    (here,) = sample.points[name]
    return {other: abs(x - here) for other, (x,) in sample.points.items() if other != name}


def _others_by_distance(sample: Sample, name: str) -> list[str]:
    gaps = _gaps(sample, name)
    return sorted(gaps, key=gaps.__getitem__)


def _plain_vote(sample: Sample, name: str, ranked: Sequence[str], k: int) -> str:
    """Refuses a tie, which would leave the error rate with no single value."""
    gaps, ballots = _gaps(sample, name), [sample.labels[other] for other in ranked[:k]]
    winners = multimode(ballots)
    if len(winners) > 1 or (k < len(ranked) and gaps[ranked[k - 1]] == gaps[ranked[k]]):
        raise InputError(say("knn.tie-left-out"))
    return str(winners[0])


def _hold_out(work: Work, sample: Sample, held: str, k: int) -> tuple[list[str], str]:
    gaps = _gaps(sample, held)
    nearest = work.choose(
        "nearest", WITHOUT_ITSELF, gaps, {"k": k, "point": held}, count=k, options=[*sample.points]
    )
    nearest.slips = {"own-vote-counted": [held, *_others_by_distance(sample, held)[: k - 1]]}
    return list(nearest.picked), neighbours.vote(work, "vote", Neighbourhood(sample, {}, nearest.picked)).pick


def _trials(
    sample: Sample, voters: Mapping[int, Mapping[str, list[str]]], votes: Mapping[int, Mapping[str, str]]
) -> Grid:
    header: list[Mention] = [Phrase("knn.left-out"), Phrase("knn.class")]
    rows: list[list[Mention]] = [[name, label] for name, label in sample.labels.items()]
    for k in votes:
        header += [Phrase("knn.nearest-k", k=k), Phrase("knn.their-vote")]
        for row, (name, label) in zip(rows, sample.labels.items(), strict=True):
            guess = votes[k][name]
            row += [voters[k][name], guess if guess == label else Phrase("knn.wrong", cls=guess)]
    return Grid(header, rows)


def _error_rate(
    work: Work, sample: Sample, k: int, votes: Mapping[str, str], ranked: Mapping[str, Sequence[str]]
) -> Step:
    labels = sample.labels
    left_in = {name: mode([labels[voter] for voter in (name, *ranked[name][: k - 1])]) for name in labels}
    errors, errors_left_in = (
        sum(found[name] != labels[name] for name in labels) for found in (votes, left_in)
    )
    return work.step(
        f"error.{k}", ERROR_RATE, {"k": k}, errors=errors, n=len(labels), errors_left_in=errors_left_in
    )
