"""`tutor solve svm`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.cli.solve.options import FILE, printed, table_options, test_option

if TYPE_CHECKING:
    from tutor.explain.viewing import Worked


@click.command("svm")
@click.argument("data", type=FILE)
@click.option("--query", metavar="X,Y", help="A point to classify: a number for each feature.")
@click.option("--kernel", type=click.Choice(["linear", "poly", "rbf"]), default="linear", show_default=True)
@click.option(
    "--C",
    "--c",
    "-C",
    "C",
    metavar="NUMBER",
    help="Use a soft margin with this penalty. It is 1 where a hard margin is not possible.",
)
@click.option("--gamma", metavar="NUMBER", help="For poly and rbf. By default 1/(features x variance).")
@click.option("--degree", default=3, show_default=True, help="For poly: (gamma x.z + coef0)^degree.")
@click.option("--coef0", default="0", metavar="NUMBER", show_default=True, help="For poly.")
@click.option("--positive", metavar="LABEL", help="The class labelled +1.")
@click.option("--scale", type=click.Choice(["min-max"]), help="Scale the features first.")
@test_option
@table_options
@printed
def command(data: Path, **options: Any) -> "Worked":
    """Find the maximum-margin boundary, and classify a point by it.

    A hard margin is exact, for separable data of up to 12 features and 500,000 numbers. A soft margin or a
    kernel is numerical, takes up to 20,000 rows, and needs scikit-learn. Several classes go one against one.

    For example: tutor solve svm points.csv --query 1,2
    """
    from tutor.methods.svm.own_data import svm

    return svm(data, **options)
