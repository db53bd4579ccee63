"""This module defines the commands `tutor report` and `tutor gradebook`."""

from pathlib import Path
from typing import Any

import click

from tutor.cli.options import (
    command_line,
    echo_notices,
    encoding_option,
    folder_argument,
    id_column_option,
    language_option,
    opened,
    tell,
)
from tutor.language import Language


@click.command("report")
@folder_argument
@click.option("--out", type=click.Path(path_type=Path), metavar="FILE", help="By default DIR/report.html.")
@language_option
def report_command(folder: Path, out: Path | None, language: Language | None) -> None:
    """Write the class report: one page with the spread of marks, each part's figures and what to reteach."""
    from tutor.api.marks import write_report

    assignment = opened(folder, language)
    path = write_report(assignment, out, language)
    tell("report.written", file=path, command=command_line("gradebook", folder))


_FILE = click.Path(path_type=Path)


@click.command("gradebook")
@folder_argument
@click.option("--into", required=True, type=_FILE, metavar="FILE", help="Your gradebook export or roster.")
@click.option("--out", required=True, type=_FILE, metavar="FILE", help="Where its filled-in copy goes.")
@click.option("--column", metavar="NAME", help="The column for the marks. By default the assignment's title.")
@click.option("--out-of", type=float, metavar="N", help="The column's maximum, if the file does not give it.")
@click.option("--include-pending", is_flag=True, help="Also export totals that still wait for you.")
@id_column_option
@encoding_option
@language_option
def gradebook_command(folder: Path, language: Language | None, **options: Any) -> None:
    """Fill the totals into a copy of a Canvas, Moodle or Blackboard export, or of the roster."""
    from tutor.api.gradebook import gradebook

    written = gradebook(opened(folder, language), **options)
    echo_notices(written.notices)
    tell("gradebook.done", file=written.path)
