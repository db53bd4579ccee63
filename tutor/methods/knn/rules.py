"""This module holds KNN's distances, votes and means, and the mistakes that students make in them."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.steps.rule import NOT_NEGATIVE, PROBABILITY, Decision, Rule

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
BY_DIFFERENCES = {"euclidean": EUCLIDEAN, "manhattan": MANHATTAN, "minkowski": MINKOWSKI}
# Scaling shifts and stretches each feature, and the shift cancels in a difference. So a long table needs no
# scaled copy: each difference is divided by its feature's spread.
IN_UNITS = {
    name: replace(BY_DIFFERENCES[name], formula=formula, symbols=_SPREADS, routes=(), mistakes={})
    for name, formula in {
        "euclidean": "sqrt(sum((x - q)^2 / square))",
        "manhattan": "sum(abs(x - q) * inverse)",
        "minkowski": "root(sum(abs(x - q)^p / power), p)",
    }.items()
}

CLOSEST = Decision("knn.closest", "smallest", mistakes=("farthest-taken",))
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
    extras=("everyone",),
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

WITHOUT_ITSELF = Decision("knn.without-itself", "smallest", mistakes=("own-vote-counted",))
BEST_K = Decision("knn.best-k", "smallest")
ERROR_RATE = Rule(
    "knn.error-rate",
    formula="errors / n",
    symbol="E_{<k>}",
    symbols={"errors": "m"},
    bounds=PROBABILITY,
    mistakes={"accuracy-for-error": "1 - errors / n", "own-vote-counted": "errors_left_in / n"},
    extras=("errors_left_in",),
)
ABSOLUTE_ERROR = Rule("knn.absolute-error", "total / n", r"\mathrm{MAE}", {"total": r"\sum |y - \hat{y}|"})
SQUARED_ERROR = Rule(
    "knn.squared-error", "sqrt(total / n)", r"\mathrm{RMSE}", {"total": r"\sum (y - \hat{y})^2"}
)
