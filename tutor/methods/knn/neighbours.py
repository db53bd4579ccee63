"""From distances to a prediction: the nearest points, and their vote or their mean."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tutor.methods.common.points import Sample
from tutor.steps.record import Choice, Grid, Mention, Operand, Phrase, Step
from tutor.steps.rule import NOT_NEGATIVE, PROBABILITY, Decision, Rule
from tutor.steps.work import Work

_MOST_NAMED = 24

NEAREST = Decision("knn.nearest", "smallest", mistakes=("farthest-taken", "manhattan-for-euclidean"))
MANY_NEAREST = Decision("knn.many-nearest", "smallest")
NEXT_NEAREST = Decision("knn.next-nearest", "smallest")
MAJORITY = Decision("knn.majority")
HEAVIEST = Decision("knn.heaviest", mistakes=("plain-majority",))
WEIGHT = Rule(
    "knn.weight",
    formula="1 / d",
    symbol="w(<point>)",
    symbols={"d": "d(<point>)"},
    bounds=NOT_NEGATIVE,
    mistakes={"distance-as-weight": "d", "inverse-square": "1 / d^2"},
)
TOTAL_WEIGHT = Rule(
    "knn.total",
    formula="sum(w)",
    symbol="W(<cls>)",
    symbols={"w": "w_i"},
    index="i",
    bounds=NOT_NEGATIVE,
    mistakes={"plain-majority": "count(w)", "weights-averaged": "sum(w) / count(w)"},
)
SHARE = Rule(
    "knn.share",
    formula="own / sum(every)",
    symbol="s(<cls>)",
    symbols={"own": "W(<cls>)", "every": "W(c)"},
    index="c",
    bounds=PROBABILITY,
)
MEAN = Rule(
    "knn.mean",
    formula="sum(y) / K",
    symbol=r"\hat{y}",
    symbols={"y": "y_i"},
    index="i",
    routes=("sum(y / K)",),
    mistakes={"not-divided": "sum(y)", "every-point-averaged": "sum(everyone) / count(everyone)"},
)
WEIGHTED_MEAN = Rule(
    "knn.weighted-mean",
    formula="sum(w * y) / sum(w)",
    symbol=r"\hat{y}_w",
    symbols={"w": "w_i", "y": "y_i"},
    index="i",
    routes=("sum(w / sum(w) * y)",),
    mistakes={
        "not-divided": "sum(w * y)",
        "divided-by-k": "sum(w * y) / count(w)",
        "weights-ignored": "sum(y) / count(y)",
    },
)


@dataclass
class Neighbourhood:
    """The points that have a say. Those in `tied` compete for the last `places`."""

    sample: Sample
    distances: Mapping[str, Step]
    members: Sequence[str]
    tied: Sequence[str] = ()

    @property
    def places(self) -> int:
        return len(set(self.tied).intersection(self.members))

    @property
    def radius(self) -> float:
        return max(float(self.distances[name].defined) for name in self.members)

    def table(self, weights: Mapping[str, Step] | None = None) -> Grid:
        header: list[Mention] = [Phrase("knn.neighbour"), self.sample.target, Phrase("knn.distance")]
        rows: list[list[Mention]] = [
            [name, self.sample.labels[name], Phrase("knn.value", value=self.distances[name])]
            for name in self.members
        ]
        if weights:
            rows = [[*row, weights[name]] for row, name in zip(rows, self.members, strict=True)]
        return Grid([*header, Phrase("knn.weight")] if weights else header, rows)


def choose_nearest(work: Work, id: str, sample: Sample, distances: Mapping[str, Step], k: int) -> Choice:
    rule = NEAREST if k <= _MOST_NAMED else MANY_NEAREST
    return work.choose(id, rule, distances, {"k": k}, count=k, options=list(sample.points))


def around(sample: Sample, distances: Mapping[str, Step], nearest: Choice) -> Neighbourhood:
    return Neighbourhood(sample, distances, nearest.picked, nearest.tied)


def widen(work: Work, id: str, near: Neighbourhood, k: int) -> Neighbourhood:
    """A larger K keeps the neighbours already taken, so a student's own carry into the second vote."""
    rest = {name: step for name, step in near.distances.items() if name not in near.members}
    more = work.choose(id, NEXT_NEAREST, rest, {"k": k}, count=k - len(near.members))
    return Neighbourhood(near.sample, near.distances, (*near.members, *more.picked), more.tied)


def weigh(work: Work, near: Neighbourhood) -> tuple[Neighbourhood, dict[str, Step] | None]:
    """Each neighbour's weight. There is no 1/0: points on the query decide alone, and equally."""
    work.convention("knn.conventions.weights")
    if touching := [name for name in near.members if near.distances[name].value == 0]:
        work.note("knn.distance-zero", count=len(touching), first=touching[0])
        tied = near.tied if set(near.tied).intersection(touching) else ()
        return Neighbourhood(near.sample, near.distances, touching, tied), None
    return near, {
        name: work.step(f"weight.{name}", WEIGHT, {"point": name}, d=near.distances[name])
        for name in near.members
    }


def vote(work: Work, id: str, near: Neighbourhood, weights: Mapping[str, Step] | None = None) -> Choice:
    """Classes stand in order of their nearest member, which is how a tied vote goes on."""
    labels = near.sample.labels
    heads = Counter(labels[name] for name in near.members)
    about = {"k": len(near.members)}
    if weights is None:
        return work.choose(id, MAJORITY, heads, about, options=near.sample.classes)
    shares = {cls: [weights[name] for name in near.members if labels[name] == cls] for cls in heads}
    totals = {
        cls: work.step(f"total.{cls}", TOTAL_WEIGHT, {"cls": cls}, w=shares[cls]) for cls in sorted(heads)
    }
    choice = work.choose(
        id, HEAVIEST, {cls: totals[cls] for cls in heads}, about, options=near.sample.classes
    )
    choice.slips = {"plain-majority": [max(heads, key=heads.__getitem__)]}
    return choice


def vote_shares(work: Work, totals: Mapping[str, Operand]) -> None:
    for cls, total in totals.items():
        work.step(f"share.{cls}", SHARE, {"cls": cls}, own=total, every=[*totals.values()])


def average(work: Work, id: str, near: Neighbourhood, weights: Mapping[str, Step] | None = None) -> Step:
    labels = near.sample.labels
    values = [labels[name] for name in near.members]
    if weights is not None:
        return work.step(id, WEIGHTED_MEAN, w=[weights[name] for name in near.members], y=values)
    others = {"everyone": [*labels.values()]} if len(labels) > len(values) else {}
    return work.step(id, MEAN, y=values, K=len(values), **others)
