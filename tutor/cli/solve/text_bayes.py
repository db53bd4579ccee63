"""`tutor solve text-bayes`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.cli.solve.options import FILE, printed, smooth_prior_option, table_options, test_option

if TYPE_CHECKING:
    from tutor.explain.viewing import Worked


@click.command("text-bayes")
@click.argument("data", type=FILE)
@click.option("--query", metavar='"WORDS"', help="The text to classify.")
@click.option(
    "--model",
    type=click.Choice(["multinomial", "bernoulli"]),
    default="multinomial",
    show_default=True,
    help="Count each word, or note only whether it is there.",
)
@click.option("--smoothing", default="1", show_default=True, metavar="NUMBER", help="Added to each count.")
@smooth_prior_option
@click.option("--text", metavar="COL", help="The column of texts. By default the one with the longest cells.")
@click.option(
    "--split",
    type=click.Choice(["words", "characters"]),
    help="How Chinese is cut up. By default into words if DATA has spaces between them.",
)
@test_option
@table_options
@printed
def command(data: Path, **options: Any) -> "Worked":
    """Classify a text by naive Bayes on its words.

    For example: tutor solve text-bayes messages.csv --query "free prize today"
    """
    from tutor.methods.text_bayes.own_data import text_bayes

    return text_bayes(data, **options)
