"""`tutor solve bayes`."""

from typing import TYPE_CHECKING

import click

from tutor.cli.solve.options import printed

if TYPE_CHECKING:
    from tutor.explain.viewing import Worked

_PAIRS = "CLASS=P,CLASS=P"


@click.command("bayes")
@click.option(
    "--prior", required=True, multiple=True, metavar=_PAIRS, help="Each class's prior. They add up to 1."
)
@click.option(
    "--likelihood",
    required=True,
    multiple=True,
    metavar=_PAIRS,
    help="The chance of the evidence in each class.",
)
@click.option("--evidence", default="E", metavar="NAME", help="What to call the evidence.")
@printed
def command(prior: tuple[str, ...], likelihood: tuple[str, ...], evidence: str) -> "Worked":
    """Find posteriors by Bayes' theorem. Write a probability as 0.3, 3/10 or 30%.

    For example: tutor solve bayes --prior spam=0.3,ham=0.7 --likelihood spam=0.8,ham=0.1
    """
    from tutor.methods.bayes.own_data import bayes

    return bayes(",".join(prior), ",".join(likelihood), evidence=evidence)
