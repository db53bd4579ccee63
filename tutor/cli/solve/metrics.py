"""`tutor solve metrics`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.cli.solve.options import FILE, printed, table_options
from tutor.language import say

if TYPE_CHECKING:
    from tutor.explain.viewing import Worked


@click.command("metrics")
@click.argument("data", type=FILE, required=False)
@click.option("--tp", type=int, metavar="N", help="True positives: positive, and predicted so.")
@click.option("--fp", type=int, metavar="N", help="False positives: negative, but predicted positive.")
@click.option("--fn", type=int, metavar="N", help="False negatives: positive, but predicted negative.")
@click.option("--tn", type=int, metavar="N", help="True negatives: negative, and predicted so.")
@click.option("--predicted", metavar="COL", help="The column of DATA that holds the predicted classes.")
@click.option("--positive", metavar="LABEL", help="Measure this class alone. By default, each in turn.")
@table_options
@printed
def command(data: Path | None, **options: Any) -> "Worked":
    """Find accuracy, precision, recall, specificity and F1, from four counts or a table of predictions.

    \b
    For example: tutor solve metrics --tp 80 --fp 20 --fn 20 --tn 880
             or: tutor solve metrics results.csv --predicted guess
    """
    from tutor.methods.metrics.own_data import metrics

    counts = [options[name] is not None for name in ("tp", "fp", "fn", "tn")]
    table = [data is not None, options["predicted"] is not None]
    if not (all(counts) and not any(table)) and not (all(table) and not any(counts)):
        raise click.UsageError(say("metrics.counts-or-table"))
    return metrics(data, **options)
