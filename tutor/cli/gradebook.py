"""This module holds the command `tutor gradebook`."""

from pathlib import Path
from typing import Any

import click

from tutor.cli.assignments import (
    echo_notices,
    encoding_option,
    folder_argument,
    id_column_option,
    opened,
    tell,
)
from tutor.cli.options import language_option
from tutor.language import Language

_FILE = click.Path(path_type=Path)


@click.command()
@folder_argument
@click.option("--into", required=True, type=_FILE, metavar="FILE", help="Your gradebook export or roster.")
@click.option("--out", required=True, type=_FILE, metavar="FILE", help="Where its filled-in copy goes.")
@click.option("--column", metavar="NAME", help="The column for the marks. By default the assignment's title.")
@click.option("--out-of", type=float, metavar="N", help="The column's maximum, if the file does not give it.")
@click.option("--include-pending", is_flag=True, help="Also export totals that still wait for you.")
@id_column_option
@encoding_option
@language_option
def command(folder: Path, language: Language | None, **options: Any) -> None:
    """Fill the totals into a copy of a Canvas, Moodle or Blackboard export, or of the roster."""
    from tutor.api.gradebook import gradebook

    written = gradebook(opened(folder, language), **options)
    echo_notices(written.notices)
    tell("gradebook.done", file=written.path)
