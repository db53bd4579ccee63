"""This module defines the command `tutor report`."""

from pathlib import Path

import click

from tutor.cli.assignments import folder_argument, opened, tell
from tutor.cli.options import command_line, language_option
from tutor.language import Language


@click.command()
@folder_argument
@click.option("--out", type=click.Path(path_type=Path), metavar="FILE", help="By default DIR/report.html.")
@language_option
def command(folder: Path, out: Path | None, language: Language | None) -> None:
    """Write the class report: one page with the spread of marks, each part's figures and what to reteach."""
    from tutor.api.marks import write_report

    assignment = opened(folder, language)
    path = write_report(assignment, out, language)
    tell("report.written", file=path, command=command_line("gradebook", folder))
