"""This package works K-nearest neighbours."""

from dataclasses import KW_ONLY
from typing import Literal

from tutor.methods.declaration import ClassifierOptions, Method, Query, option


class KnnOptions(ClassifierOptions):
    query: Query | None = option("The point to classify: a number for each feature.", "X,Y", default=None)
    k: int = option("How many neighbours are taken.", default=3, aliases=("--K", "-k"))
    _: KW_ONLY
    metric: Literal["euclidean", "manhattan", "minkowski", "cosine"] | None = option(
        "The distance. Euclidean by default, or Minkowski if p is given.", default=None
    )
    p: float | str | None = option("The Minkowski order, from 1 to 20; 3 by default.", "NUMBER", default=None)
    weights: Literal["uniform", "distance"] = option(
        "One vote for each neighbour, or 1/distance.", default="uniform"
    )
    regress: bool = option("Predict a number, the mean of the neighbours' values.", default=False)
    scale: Literal["min-max", "z-score"] | None = option("Scale the features first.", default=None)


METHOD = Method(
    name="knn",
    topic="knn",
    place=10,
    summary="Classify a point, or predict a number, from its nearest neighbours.",
    examples=("points.csv --query 3,4 --k 3",),
    options_class=KnnOptions,
    solvers=(
        "knn.leave-one-out",
        "knn.metrics",
        "knn.regression",
        "knn.scaling",
        "knn.two-ks",
        "knn.weighted",
    ),
)
