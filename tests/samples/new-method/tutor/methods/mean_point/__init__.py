"""This package finds the mean of some points."""

from tutor.methods.declaration import Method, TableOptions, option


class MeanPointOptions(TableOptions):
    times: int = option("Multiply the mean by this.", default=1)


METHOD = Method(
    name="mean-point",
    topic="clustering",
    place=5,
    summary="Find the mean of the rows.",
    examples=("points.csv",),
    options_class=MeanPointOptions,
    solvers=("mean-point",),
)
