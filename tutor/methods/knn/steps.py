"""This module works KNN: it measures distances, takes the nearest points, and finds their vote or mean."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Exact, Rational, divide, power
from tutor.methods.common.points import Place, Sample
from tutor.methods.knn import rules
from tutor.steps.record import About, Choice, Grid, Mention, Phrase, Step
from tutor.steps.work import Work, largest

_MOST_NAMED = 24


class Metric(NamedTuple):
    name: str
    p: Rational = 3  # Minkowski's order
    spreads: Sequence[Exact] = ()  # the unit of each feature, where the points themselves are not scaled

    @property
    def order(self) -> float:
        """Return the order of the Minkowski distance that this is a case of, unless it is the cosine."""
        return {"manhattan": 1.0, "minkowski": float(self.p)}.get(self.name, 2.0)

    def constants(self) -> dict[str, object]:
        """Return the inputs of its rule that are the same for every point."""
        if not self.spreads:
            return {"p": self.p} if self.name == "minkowski" else {}
        if self.name == "minkowski":
            return {"p": self.p, "power": [power(spread, self.p) for spread in self.spreads]}
        if self.name == "manhattan":
            return {"inverse": [divide(1, spread) for spread in self.spreads]}
        return {"square": [power(spread, 2) for spread in self.spreads]}


@dataclass
class Neighbourhood:
    """This holds the points that vote. Those in `tied` compete for the last places."""

    sample: Sample
    distances: Mapping[str, Step]
    members: Sequence[str]
    tied: Sequence[str] = ()
    is_on_query: bool = False  # these decide a weighted vote alone

    @property
    def radius(self) -> float:
        return max(float(self.distances[name].defined) for name in self.members)

    def table(self, weights: Mapping[str, Step] | None = None) -> Grid:
        header: list[Mention] = [Phrase("knn.neighbour"), self.sample.target, Phrase("knn.distance")]
        rows = []
        for name in self.members:
            row = [name, self.sample.labels[name], Phrase("knn.value", value=self.distances[name])]
            rows.append([*row, weights[name]] if weights else row)
        return Grid([*header, Phrase("knn.weight")] if weights else header, rows)


def measure(
    work: Work, points: Mapping[str, Place], query: Place, metric: Metric, id: str = "distance"
) -> dict[str, Step]:
    """Return the distance from the query to each point, as the step `id.<point>`."""
    if metric.name == "cosine":
        return _by_angle(work, points, query, id)
    rule = (rules.IN_UNITS if metric.spreads else rules.BY_DIFFERENCES)[metric.name]
    constants = metric.constants()
    distances = {
        name: work.step(f"{id}.{name}", rule, {"point": name, "p": metric.p}, x=at, q=query, **constants)
        for name, at in points.items()
    }
    if any(step.value is None for step in distances.values()):
        raise InputError(say("knn.power-too-large"))
    return distances


def _by_angle(work: Work, points: Mapping[str, Place], query: Place, id: str) -> dict[str, Step]:
    work.convention("knn.conventions.cosine")
    length = work.step("length", rules.LENGTH, q=query)
    similarities = {
        name: work.step(f"similarity.{name}", rules.SIMILARITY, {"point": name}, x=at, q=query, length=length)
        for name, at in points.items()
    }
    if any(step.value is None for step in similarities.values()):
        work.convention("knn.conventions.zero-vectors")
    if length.value == 0:
        work.note("knn.zero-query")
    elif undefined := [name for name, step in similarities.items() if step.value is None]:
        work.note("knn.zero-vectors", count=len(undefined), first=undefined[0])
    distances = {}
    for name, similarity in similarities.items():
        cosine = 0 if similarity.value in (None, 0) else similarity
        distances[name] = work.step(f"{id}.{name}", rules.COSINE, {"point": name}, similarity=cosine)
    return distances


def choose_nearest(work: Work, id: str, sample: Sample, distances: Mapping[str, Step], k: int) -> Choice:
    rule = rules.ONE_NEAREST if k == 1 else rules.NEAREST if k <= _MOST_NAMED else rules.MANY_NEAREST
    return work.choose(id, rule, distances, {"k": k}, count=k, options=list(sample.points))


def widen(work: Work, id: str, near: Neighbourhood, k: int) -> Neighbourhood:
    """Add neighbours up to a larger K. Those already taken stay, so a student's own follow through."""
    rest = {name: step for name, step in near.distances.items() if name not in near.members}
    more = work.choose(id, rules.NEXT_NEAREST, rest, {"k": k}, count=k - len(near.members))
    return Neighbourhood(near.sample, near.distances, (*near.members, *more.picked), more.tied)


def weigh(work: Work, near: Neighbourhood) -> tuple[Neighbourhood, dict[str, Step] | None]:
    """Return the voters and their weights. Points on the query would weigh 1/0, so they vote alone."""
    work.convention("knn.conventions.weights")
    if touching := [name for name in near.members if near.distances[name].value == 0]:
        work.convention("knn.conventions.distance-zero")
        work.note("knn.distance-zero", count=len(touching), first=touching[0])
        tied = near.tied if set(near.tied).intersection(touching) else ()
        return Neighbourhood(near.sample, near.distances, touching, tied, is_on_query=True), None
    return near, {
        name: work.step(f"weight.{name}", rules.WEIGHT, {"point": name}, d=near.distances[name])
        for name in near.members
    }


def vote(work: Work, id: str, near: Neighbourhood, weights: Mapping[str, Step] | None = None) -> Choice:
    """Choose the class with the most votes or weight. A tie goes on with the class of the nearest point."""
    labels, classes = near.sample.labels, near.sample.classes
    votes = Counter(labels[name] for name in near.members)
    voters = {cls: [name for name in near.members if labels[name] == cls] for cls in sorted(votes)}
    about: About = {"k": len(near.members)}
    if weights is None:
        kind = "lone" if len(near.members) == 1 else "unanimous" if len(votes) == 1 else "split"
        tally = Phrase(f"knn.tally.{kind}", first=near.members[0], most=max(votes.values()), **about)
        rule = rules.ON_QUERY if near.is_on_query else rules.MAJORITY
        choice = work.choose(id, rule, votes, {**about, "tally": tally}, options=classes)
        return choice if kind == "lone" else choice.add_grounds(_ballot_table(near.sample, voters))
    totals = {cls: _total_weight(work, cls, names, weights) for cls, names in voters.items()}
    choice = work.choose(id, rules.HEAVIEST, {cls: totals[cls] for cls in votes}, about, options=classes)
    choice.add_mistake("plain-majority", [largest(votes)])
    return choice


def _ballot_table(sample: Sample, voters: Mapping[str, Sequence[str]]) -> Grid:
    if sum(map(len, voters.values())) > _MOST_NAMED:
        return Grid([sample.target, Phrase("knn.votes")], [[cls, len(own)] for cls, own in voters.items()])
    header = [sample.target, Phrase("knn.voters"), Phrase("knn.votes")]
    return Grid(header, [[cls, own, len(own)] for cls, own in voters.items()])


def _total_weight(work: Work, cls: str, names: Sequence[str], weights: Mapping[str, Step]) -> Step:
    total = work.step(f"total.{cls}", rules.TOTAL_WEIGHT, {"cls": cls}, w=[weights[name] for name in names])
    if len(names) <= _MOST_NAMED:
        total.add_grounds(Phrase("knn.weighed", points=names))
    return total


def average(work: Work, id: str, near: Neighbourhood, weights: Mapping[str, Step] | None = None) -> Step:
    labels = near.sample.labels
    values = [labels[name] for name in near.members]
    if weights is not None:
        return work.step(id, rules.WEIGHTED_MEAN, w=[weights[name] for name in near.members], y=values)
    everyone = [*labels.values()] if len(labels) > len(values) else None
    return work.step(id, rules.MEAN, y=values, K=len(values)).add_extras(everyone=everyone)
