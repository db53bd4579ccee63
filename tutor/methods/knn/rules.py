"""This module holds KNN's distances, votes and means, and the mistakes that students make in them."""

from dataclasses import replace
from functools import partial

from tutor.steps.rule import NOT_NEGATIVE, PROBABILITY, Decision, Limit, Rule

_GEOMETRY = {"x": "x_j", "q": "q_j", "length": r"\|q\|", "similarity": r"\cos(<point>, q)"}
_SPREADS = _GEOMETRY | {"square": "s_j^2", "inverse": "s_j^{-1}", "power": "s_j^p"}
_VOTERS = {"d": "d(<point>)", "w": "w_i", "y": "y_i", "own": "W(<cls>)", "every": "W(c)"}
_distance = partial(Rule, symbols=_GEOMETRY, index="j", bounds=NOT_NEGATIVE)
_vote = partial(Rule, symbols=_VOTERS, index="i")
_mean = partial(_vote, least=Limit("min(y)", "mean"), most=Limit("max(y)", "mean"))

EUCLIDEAN = _distance(
    "knn.euclidean",
    formula="sqrt(sum((x - q)^2))",
    symbol="d(<point>)",
    mistakes={"no-root": "sum((x - q)^2)", "manhattan-for-euclidean": "sum(abs(x - q))"},
)
MANHATTAN = _distance(
    "knn.manhattan",
    formula="sum(abs(x - q))",
    symbol="d_1(<point>)",
    mistakes={"signs-kept": "abs(sum(x - q))", "euclidean-for-manhattan": "sqrt(sum((x - q)^2))"},
)
MINKOWSKI = _distance(
    "knn.minkowski",
    formula="root(sum(abs(x - q)^p), p)",
    symbol="d_{<p>}(<point>)",
    mistakes={
        "no-root": "sum(abs(x - q)^p)",
        "signs-kept": "root(abs(sum((x - q)^p)), p)",
        "square-root-kept": "sqrt(sum(abs(x - q)^p))",
    },
)
LENGTH = _distance("knn.length", "sqrt(sum(q^2))", r"\|q\|")
SIMILARITY = _distance(
    "knn.similarity",
    formula="sum(x * q) / (sqrt(sum(x^2)) * length)",
    symbol=_GEOMETRY["similarity"],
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
COSINE = _distance(
    "knn.cosine",
    formula="1 - similarity",
    symbol=r"d_{\cos}(<point>)",
    bounds=(0, 2),
    mistakes={"similarity-for-distance": "similarity"},
)
BY_DIFFERENCES = {"euclidean": EUCLIDEAN, "manhattan": MANHATTAN, "minkowski": MINKOWSKI}
# Scaling shifts and stretches each feature, and the shift cancels in a difference. So a long table needs no
# scaled copy: each difference is divided by its feature's spread.
_in_units = partial(replace, symbols=_SPREADS, routes=(), mistakes={})
IN_UNITS = {
    "euclidean": _in_units(EUCLIDEAN, formula="sqrt(sum((x - q)^2 / square))"),
    "manhattan": _in_units(MANHATTAN, formula="sum(abs(x - q) * inverse)"),
    "minkowski": _in_units(MINKOWSKI, formula="root(sum(abs(x - q)^p / power), p)"),
}

CLOSEST = Decision("knn.closest", "smallest", mistakes=("farthest-taken",), same_idea="knn.nearest")
NEAREST = Decision("knn.nearest", "smallest", mistakes=("farthest-taken", "manhattan-for-euclidean"))
ONE_NEAREST = replace(NEAREST, name="knn.one-nearest", same_idea="knn.nearest")
MANY_NEAREST = Decision("knn.many-nearest", "smallest")
NEXT_NEAREST = Decision("knn.next-nearest", "smallest")
MAJORITY = Decision("knn.majority")
HEAVIEST = Decision("knn.heaviest", mistakes=("plain-majority",))
ON_QUERY = Decision("knn.on-query", same_idea="knn.heaviest")
WEIGHT = _vote(
    "knn.weight",
    formula="1 / d",
    symbol="w(<point>)",
    bounds=NOT_NEGATIVE,
    mistakes={"distance-as-weight": "d", "inverse-square": "1 / d^2"},
)
TOTAL_WEIGHT = _vote(
    "knn.total",
    formula="sum(w)",
    symbol="W(<cls>)",
    bounds=NOT_NEGATIVE,
    mistakes={"plain-majority": "count(w)", "weights-averaged": "sum(w) / count(w)"},
)
SHARE = _vote("knn.share", "own / sum(every)", "s(<cls>)", index="c", bounds=PROBABILITY)
MEAN = _mean(
    "knn.mean",
    formula="sum(y) / K",
    symbol=r"\hat{y}",
    routes=("sum(y / K)",),
    mistakes={"not-divided": "sum(y)", "every-point-averaged": "sum(everyone) / count(everyone)"},
    extras=("everyone",),
)
WEIGHTED_MEAN = _mean(
    "knn.weighted-mean",
    formula="sum(w * y) / sum(w)",
    symbol=r"\hat{y}_w",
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
_SQUARES = {"total": r"\sum (y - \hat{y})^2"}
ABSOLUTE_ERROR = Rule(
    "knn.absolute-error", "total / n", r"\mathrm{MAE}", {"total": r"\sum |y - \hat{y}|"}, bounds=NOT_NEGATIVE
)
SQUARED_ERROR = Rule(
    "knn.squared-error", "sqrt(total / n)", r"\mathrm{RMSE}", symbols=_SQUARES, bounds=NOT_NEGATIVE
)

# A kd-tree.
MEDIAN = Decision("knn.median", "smallest", mistakes=("wrong-axis",))
KD_LEAF = Decision("knn.kd-leaf", mistakes=("nearest-for-leaf",))
LEAF_DISTANCE = replace(EUCLIDEAN, name="knn.leaf-distance", same_idea=EUCLIDEAN.name)
KD_BEYOND = Decision("knn.kd-beyond", "smallest")
KD_MEASURED = Decision("knn.kd-measured", mistakes=("sides-never-searched", "sides-always-searched"))
KD_BEST = Rule(
    "knn.kd-best",
    formula="min(d)",
    symbol=r"d_{\min}",
    symbols={"d": "d_i"},
    index="i",
    bounds=NOT_NEGATIVE,
    mistakes={"stopped-at-leaf": "first"},
    extras=("first",),
)
