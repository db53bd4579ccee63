"""`tutor solve naive-bayes`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.cli.solve.options import (
    FILE,
    categorical_option,
    printed,
    smooth_prior_option,
    table_options,
    test_option,
)

if TYPE_CHECKING:
    from tutor.explain.viewing import Worked


@click.command("naive-bayes")
@click.argument("data", type=FILE)
@click.option(
    "--query", metavar="V,V", help="The row to classify: a value for each column, empty if it is missing."
)
@click.option(
    "--smoothing",
    default="0",
    show_default=True,
    metavar="NUMBER",
    help="Added to each count; 1 is Laplace smoothing.",
)
@smooth_prior_option
@categorical_option
@click.option(
    "--variance",
    type=click.Choice(["sample", "population"]),
    default="sample",
    show_default=True,
    help="Divide by n - 1, or by n as scikit-learn does.",
)
@test_option
@table_options
@printed
def command(data: Path, **options: Any) -> "Worked":
    """Classify a row by naive Bayes. Categories are counted, and numbers are Gaussian.

    For example: tutor solve naive-bayes weather.csv --query Sunny,Cool,High,Strong
    """
    from tutor.methods.naive_bayes.own_data import naive_bayes

    return naive_bayes(data, **options)
