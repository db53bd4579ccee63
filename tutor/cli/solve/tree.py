"""`tutor solve tree`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.cli.solve.options import FILE, categorical_option, printed, table_options, test_option

if TYPE_CHECKING:
    from tutor.explain.viewing import Worked


@click.command("tree")
@click.argument("data", type=FILE)
@click.option(
    "--criterion",
    type=click.Choice(["gain", "gain-ratio", "c4.5", "gini"], case_sensitive=False),
    default="gain",
    show_default=True,
    help="gain is ID3. c4.5 takes the largest gain ratio among gains of at least the average.",
)
@click.option("--binary", is_flag=True, help="Split a category into a subset of its values and the rest.")
@click.option("--depth", type=click.IntRange(min=1), metavar="N", help="Stop at this depth; 1 is one split.")
@categorical_option
@click.option("--query", metavar="V,V", help="A row to classify. Leave a value empty if it is missing.")
@test_option
@table_options
@printed
def command(data: Path, **options: Any) -> "Worked":
    """Grow a decision tree: ID3, C4.5 or CART. An empty cell is a missing value, treated as in C4.5.

    A tree stops at 200 levels, and --binary takes columns of at most 12 values.

    For example: tutor solve tree weather.csv --criterion c4.5 --query Sunny,Cool,High,Strong
    """
    from tutor.methods.trees.own_data import tree

    return tree(data, **options)
