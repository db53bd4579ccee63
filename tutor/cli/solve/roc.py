"""`tutor solve roc`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.cli.solve.options import FILE, printed, table_options

if TYPE_CHECKING:
    from tutor.explain.viewing import Worked


@click.command("roc")
@click.argument("data", type=FILE)
@click.option("--score", metavar="COL", required=True, help="The scores: higher means more likely positive.")
@click.option("--positive", metavar="LABEL", required=True, help="The positive class. The rest are negative.")
@table_options
@printed
def command(data: Path, **options: Any) -> "Worked":
    """Trace the ROC and PR curves, and find the AUC and the average precision.

    For example: tutor solve roc scores.csv --score score --positive spam
    """
    from tutor.methods.roc.own_data import roc

    return roc(data, **options)
