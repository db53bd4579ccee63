"""`tutor solve knn`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.cli.solve.options import FILE, printed, table_options, test_option

if TYPE_CHECKING:
    from tutor.explain.viewing import Worked


@click.command("knn")
@click.argument("data", type=FILE)
@click.option("--query", metavar="X,Y", help="The point to classify: a number for each feature.")
@click.option("--k", "--K", "-k", "k", default=3, show_default=True, help="How many neighbours are taken.")
@click.option(
    "--metric",
    type=click.Choice(["euclidean", "manhattan", "minkowski", "cosine"]),
    help="The distance. Euclidean by default, or Minkowski if --p is given.",
)
@click.option(
    "--p", metavar="NUMBER", help="The order of the Minkowski distance, from 1 to 20.  [default: 3]"
)
@click.option(
    "--weights",
    type=click.Choice(["uniform", "distance"]),
    default="uniform",
    show_default=True,
    help="One vote for each neighbour, or 1/distance.",
)
@click.option("--regress", is_flag=True, help="Predict a number, the mean of the neighbours' values.")
@click.option("--scale", type=click.Choice(["min-max", "z-score"]), help="Scale the features first.")
@test_option
@table_options
@printed
def command(data: Path, **options: Any) -> "Worked":
    """Classify a point, or predict a number, from its nearest neighbours.

    For example: tutor solve knn points.csv --query 3,4 --k 3
    """
    from tutor.methods.knn.own_data import knn

    return knn(data, **options)
