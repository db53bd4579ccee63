"""This module holds the command `tutor new`."""

from pathlib import Path

import click

from tutor.cli.options import language_option
from tutor.language import Language, say


@click.command("new")
@click.argument("id")
@click.option("--like", metavar="PROBLEM", help="Start from a copy of this built-in problem.")
@language_option
def command(id: str, like: str | None, language: Language | None) -> None:
    """Write ID.yaml in this folder: a commented problem that works, for you to change."""
    from tutor.authoring.starting import new_problem

    path = new_problem(id, Path(), like)
    click.echo(say("check.written", file=path, id=path.stem))
