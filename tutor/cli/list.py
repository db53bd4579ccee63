"""This module holds the command `tutor list`."""

from itertools import groupby
from pathlib import Path

import click

from tutor.bank.library import Bank
from tutor.cli.options import bank_option, echo_json, json_option, language_option
from tutor.language import Language, say


@click.command("list")
@json_option
@bank_option
@language_option
def command(as_json: bool, banks: tuple[Path, ...], language: Language | None) -> None:
    """List the problems in the bank, by topic."""
    summaries = Bank(banks).summaries(language)
    if as_json:
        echo_json({"problems": [summary._asdict() for summary in summaries]})
        return
    width = max(len(summary.id) for summary in summaries)
    for topic, problems in groupby(summaries, key=lambda summary: summary.topic):
        click.secho(topic, bold=True)
        for summary in problems:
            click.echo(f"  {summary.id:{width}}  {summary.title}")
    click.echo("\n" + say("cli.list-next", problem=summaries[0].id))
