"""How far apart two points are."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Exact, Rational, divide, power
from tutor.methods.common.points import Place
from tutor.steps.record import Step
from tutor.steps.rule import NOT_NEGATIVE, Rule
from tutor.steps.work import Work

_COORDINATES = {"x": "x_j", "q": "q_j"}
_SPREADS = _COORDINATES | {"square": "s_j^2", "inverse": "s_j^{-1}", "power": "s_j^p"}
_COSINE = r"\cos(<point>)"


def _distance(name: str, symbol: str, formula: str, mistakes: Mapping[str, str], *routes: str) -> Rule:
    return Rule(
        f"knn.{name}", formula, symbol, _COORDINATES, "j", NOT_NEGATIVE, routes=routes, mistakes=mistakes
    )


EUCLIDEAN = _distance(
    "euclidean",
    "d(<point>)",
    "sqrt(sum((x - q)^2))",
    {"no-root": "sum((x - q)^2)", "manhattan-for-euclidean": "sum(abs(x - q))"},
)
MANHATTAN = _distance(
    "manhattan",
    "d_1(<point>)",
    "sum(abs(x - q))",
    {"signs-kept": "abs(sum(x - q))", "euclidean-for-manhattan": "sqrt(sum((x - q)^2))"},
)
MINKOWSKI = _distance(
    "minkowski",
    "d_{<p>}(<point>)",
    "root(sum(abs(x - q)^p), p)",
    {
        "no-root": "sum(abs(x - q)^p)",
        "signs-kept": "root(abs(sum((x - q)^p)), p)",
        "square-root-kept": "sqrt(sum(abs(x - q)^p))",
    },
    "sum(abs(x - q)^p)^(1 / p)",  # where 1/3 may be rounded
)
LENGTH = Rule("knn.length", "sqrt(sum(q^2))", r"\|q\|", _COORDINATES, "j", NOT_NEGATIVE)
SIMILARITY = Rule(
    "knn.similarity",
    formula="sum(x * q) / (sqrt(sum(x^2)) * length)",
    symbol=_COSINE,
    symbols=_COORDINATES | {"length": r"\|q\|"},
    index="j",
    bounds=(-1, 1),
    routes=(
        "sum(x * q) / sqrt(sum(x^2) * sum(q^2))",
        "sum(x * q) / sqrt(sum(x^2)) / length",
        "sum(x * q) / length / sqrt(sum(x^2))",
        "sum((x / sqrt(sum(x^2))) * (q / length))",  # as unit vectors
    ),
    mistakes={
        "lengths-ignored": "sum(x * q)",
        "lengths-squared": "sum(x * q) / (sum(x^2) * sum(q^2))",
        "lengths-added": "sum(x * q) / (sqrt(sum(x^2)) + length)",
    },
)
COSINE = Rule(
    "knn.cosine",
    formula="1 - similarity",
    symbol=r"d_{\cos}(<point>)",
    symbols={"similarity": _COSINE},
    bounds=(0, 2),
    mistakes={"similarity-for-distance": "similarity"},
)
_BY_DIFFERENCES = {"euclidean": EUCLIDEAN, "manhattan": MANHATTAN, "minkowski": MINKOWSKI}
# Scaling shifts and stretches each feature, and the shift cancels in a difference. So a long table needs no
# scaled copy: each difference is divided by its feature's spread.
_IN_UNITS = {
    name: replace(_BY_DIFFERENCES[name], formula=formula, symbols=_SPREADS, routes=(), mistakes={})
    for name, formula in {
        "euclidean": "sqrt(sum((x - q)^2 / square))",
        "manhattan": "sum(abs(x - q) * inverse)",
        "minkowski": "root(sum(abs(x - q)^p / power), p)",
    }.items()
}
METRICS = (*_BY_DIFFERENCES, "cosine")


class Metric(NamedTuple):
    name: str = "euclidean"
    p: Rational = 3  # Minkowski's order
    spreads: Sequence[Exact] = ()  # the unit of each feature, where the points themselves are not scaled

    @property
    def order(self) -> float:
        """The Minkowski distance that it is a case of, unless it is the cosine."""
        return {"manhattan": 1.0, "minkowski": float(self.p)}.get(self.name, 2.0)


def measure(
    work: Work, points: Mapping[str, Place], query: Place, metric: Metric, id: str = "distance"
) -> dict[str, Step]:
    """The distance from the query to each point, as the step `id.<point>`."""
    if metric.name == "cosine":
        return _by_angle(work, points, query, id)
    rule, p = (_IN_UNITS if metric.spreads else _BY_DIFFERENCES)[metric.name], metric.p
    powers = {"square": 2, "power": p} if metric.spreads else {}
    units = {
        name: [power(s, n) for s in metric.spreads] for name, n in powers.items() if name in rule.main.needs
    }
    units["inverse"] = [divide(1, s) for s in metric.spreads]
    distances = {
        name: work.step(f"{id}.{name}", rule, {"point": name, "p": p}, x=at, q=query, p=p, **units)
        for name, at in points.items()
    }
    if any(step.value is None for step in distances.values()):
        raise InputError(say("knn.power-too-large"))
    return distances


def _by_angle(work: Work, points: Mapping[str, Place], query: Place, id: str) -> dict[str, Step]:
    work.convention("knn.conventions.cosine")
    length = work.step("length", LENGTH, q=query)
    similarities = {
        name: work.step(f"similarity.{name}", SIMILARITY, {"point": name}, x=at, q=query, length=length)
        for name, at in points.items()
    }
    aimless = [name for name, step in similarities.items() if step.value is None]
    if length.value == 0:
        work.note("knn.zero-query")
    elif aimless:
        work.note("knn.zero-vectors", count=len(aimless), first=aimless[0])
    return {
        name: work.step(f"{id}.{name}", COSINE, {"point": name}, similarity=step if step.value else 0)
        for name, step in similarities.items()
    }
