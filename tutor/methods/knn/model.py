"""This module holds the training points with KNN's settings, and predicts for one query."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from tutor.methods.common.points import Place, Sample, Vector
from tutor.methods.common.scaling import Scale, rescale
from tutor.methods.knn import steps
from tutor.methods.knn.steps import Metric, measure
from tutor.methods.knn.ties import settled_class, settled_mean
from tutor.steps.record import Step
from tutor.steps.work import Work

MOST_SCALED_ROWS = 200


@dataclass(frozen=True)
class KnnModel:
    sample: Sample
    k: int
    metric: Metric
    weighted: bool
    regress: bool
    scale: Scale | None

    def state_conventions(self, work: Work) -> None:
        work.convention(f"knn.conventions.{self.metric.name}", p=self.metric.p)
        work.convention("knn.conventions.exactly-k")
        if self.weighted:
            work.convention("knn.conventions.weights")

    def explain(self, work: Work, query: Vector) -> None:
        sample, at, metric = self._placed(work, query, with_table=len(self.sample.points) <= MOST_SCALED_ROWS)
        near, _ = self._predict(work, sample, at, metric)
        is_round = metric.name != "cosine" and not metric.spreads
        reach = {"neighbourhoods": {self.k: near.radius}, "minkowski_p": metric.order} if is_round else {}
        work.show(*sample.scatter(at, set(near.members), **reach))

    def guess(self, query: Vector, shortlist: Iterable[str]) -> tuple[Any, bool]:
        """Return the prediction with ties broken, and whether a tie decided it. No working is kept."""
        work, few = Work(), replace(self, sample=self.sample.only(shortlist))
        _, found = few._predict(work, *few._placed(work, query, with_table=False))
        return found, work.solution.prediction is None

    def _placed(self, work: Work, query: Vector, with_table: bool) -> tuple[Sample, Place, Metric]:
        sample, scale = self.sample, self.scale
        if scale is None:
            return sample, query, self.metric
        if with_table or self.metric.name == "cosine":
            return *rescale(work, sample, query, scale), self.metric
        work.note("knn.in-units")
        varying = scale.applied(sample, lambda _, at: scale.varying(at))
        metric = self.metric._replace(spreads=[axis.spread.defined for axis in scale.axes])
        return varying, scale.varying(query), metric

    def _predict(
        self, work: Work, sample: Sample, query: Place, metric: Metric
    ) -> tuple[steps.Neighbourhood, str | Step]:
        distances = measure(work, sample.points, query, metric)
        near = steps.around(
            sample, distances, steps.choose_nearest(work, "nearest", sample, distances, self.k)
        )
        voters, weights = steps.weigh(work, near) if self.weighted else (near, None)
        work.show(voters.table(weights))
        if near.tied and not voters.tied:
            work.note("knn.tie-harmless")
        if self.regress:
            mean = steps.average(work, "prediction", voters, weights)
            work.solution.prediction = mean if settled_mean(work, voters) else None
            return near, mean
        vote = steps.vote(work, "prediction", voters, weights)
        work.solution.prediction = settled_class(work, voters, vote, weights is not None)
        steps.vote_shares(work, vote.scores)
        return near, vote.pick
