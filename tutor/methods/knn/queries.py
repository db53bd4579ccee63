"""The bank's problems on one query: its nearest points, and their vote or their mean."""

from collections.abc import Mapping, Sequence

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.methods.common.points import Sample, Vector, sample_of
from tutor.methods.common.scaling import fit_scale, rescale
from tutor.methods.knn import neighbours
from tutor.methods.knn.distances import Metric, measure
from tutor.methods.knn.neighbours import Neighbourhood
from tutor.methods.knn.ties import settled_class, settled_mean
from tutor.steps.record import Chapter, Choice, Phrase, Step
from tutor.steps.rule import Decision
from tutor.steps.work import Work

CLOSEST = Decision("knn.closest", "smallest", mistakes=("farthest-taken",))
_STRAIGHT_LINE = Metric("euclidean")


def solve_two_ks(
    work: Work,
    features: Sequence[str],
    points: Sequence[Vector],
    labels: Sequence[str],
    query: Vector,
    small: int,
    large: int,
) -> None:
    """The majority vote at K = `small` and K = `large`.

    Steps: distance.<point>, nearest.small, vote.small, nearest.large (the points added), vote.large.
    """
    sample = sample_of(features, points, labels)
    if not 0 < small < large <= len(points):
        raise InputError(say("knn.bad-ks", rows=len(points)))
    work.given(sample.table(query), *sample.scatter(query))
    inner = _neighbourhood(work, "nearest.small", sample, query, small)
    first = settled_class(work, inner, neighbours.vote(work, "vote.small", inner))
    outer = neighbours.widen(work, "nearest.large", inner, large)
    second = settled_class(work, outer, neighbours.vote(work, "vote.large", outer))
    radii = {small: inner.radius, large: outer.radius}
    work.show(*sample.scatter(query, outer.members, neighbourhoods=radii))
    work.solution.prediction = first if first == second else None


def _neighbourhood(work: Work, id: str, sample: Sample, query: Vector, k: int) -> Neighbourhood:
    work.convention("knn.conventions.euclidean")
    distances = measure(work, sample.points, query, _STRAIGHT_LINE)
    if k == len(distances):
        return Neighbourhood(sample, distances, _ranked(distances))
    work.convention("knn.conventions.exactly-k")
    nearest = neighbours.choose_nearest(work, id, sample, distances, k)
    blocks = {
        name: sum(abs(x - q) for x, q in zip(at, query, strict=True)) for name, at in sample.points.items()
    }
    nearest.aliases = sample.coordinates()
    nearest.slips = {
        "farthest-taken": _ranked(distances)[-k:],
        "manhattan-for-euclidean": sorted(blocks, key=blocks.__getitem__)[:k],
    }
    return neighbours.around(sample, distances, nearest)


def _ranked(distances: Mapping[str, Step]) -> list[str]:
    return sorted(distances, key=lambda name: float(distances[name].defined))


def _closest(work: Work, id: str, sample: Sample, distances: Mapping[str, Step], how: Phrase) -> Choice:
    choice = work.choose(f"nearest.{id}", CLOSEST, distances, {"how": how})
    choice.aliases, choice.slips = sample.coordinates(), {"farthest-taken": _ranked(distances)[-1:]}
    return choice


def solve_metrics(
    work: Work,
    features: Sequence[str],
    points: Sequence[Vector],
    query: Vector,
    metrics: Sequence[str],
    p: Rational = 3,
    names: Sequence[str] = (),
) -> None:
    """The nearest point by each of `metrics`: euclidean, manhattan, minkowski (of order `p`) or cosine.

    Steps: <metric>.<point>, nearest.<metric>, and for the cosine length and similarity.<point>.
    """
    sample = sample_of(features, points, names=names)
    work.given(sample.table(query))
    for name in metrics:
        distances = measure(work, sample.points, query, Metric(name, p), name)
        _closest(work, name, sample, distances, Phrase(f"knn.by.{name}", p=p))


def solve_weighted(
    work: Work,
    features: Sequence[str],
    points: Sequence[Vector],
    labels: Sequence[str],
    query: Vector,
    k: int,
) -> None:
    """A vote weighted by 1/distance, beside the plain one.

    Steps: distance.<point>, nearest (unless `k` takes every point), weight.<point>, total.<class>,
    vote.weighted, vote.plain.
    """
    sample = sample_of(features, points, labels)
    work.given(sample.table(query))
    near = _neighbourhood(work, "nearest", sample, query, k)
    voters, weights = neighbours.weigh(work, near)
    work.show(voters.table(weights))
    weighted = neighbours.vote(work, "vote.weighted", voters, weights)
    work.solution.prediction = settled_class(work, voters, weighted, weights is not None)
    neighbours.vote(work, "vote.plain", near)
    work.show(*sample.scatter(query, neighbourhoods={k: near.radius}))


def solve_regression(
    work: Work, features: Sequence[str], points: Sequence[Vector], values: Vector, query: Vector, k: int
) -> None:
    """The mean of the `k` nearest points' `values`, which the story names `outcome`; plain and weighted.

    Steps: distance.<point>, nearest, mean, weight.<point>, weighted-mean.
    """
    sample = sample_of(features, points, values, target="outcome")
    work.given(sample.table(query))
    near = _neighbourhood(work, "nearest", sample, query, k)
    mean = neighbours.average(work, "mean", near)
    work.solution.prediction = mean if settled_mean(work, near) else None
    voters, weights = neighbours.weigh(work, near)
    work.show(voters.table(weights))
    neighbours.average(work, "weighted-mean", voters, weights)


def solve_scaling(
    work: Work,
    features: Sequence[str],
    points: Sequence[Vector],
    query: Vector,
    scale: str = "min-max",
    names: Sequence[str] = (),
) -> None:
    """The nearest point before and after scaling, by min-max or z-score.

    Steps: raw.<point>, nearest.raw, range.<j> (or mean.<j> and deviation.<j>), scaled.query.<j>,
    scaled.<point>.<j>, distance.<point>, nearest.scaled. Features are numbered from 1.
    """
    sample = sample_of(features, points, names=names)
    work.given(sample.table(query))
    work.convention("knn.conventions.euclidean")
    work.show(Chapter(Phrase("knn.before-scaling")))
    _closest(
        work, "raw", sample, measure(work, sample.points, query, _STRAIGHT_LINE, "raw"), Phrase("knn.by.raw")
    )
    work.show(Chapter(Phrase("knn.after-scaling")))
    scaled, at = rescale(work, sample, query, fit_scale(work, sample, scale))
    _closest(
        work, "scaled", sample, measure(work, scaled.points, at, _STRAIGHT_LINE), Phrase("knn.by.scaled")
    )
