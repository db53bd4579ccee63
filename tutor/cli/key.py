"""This module defines the command `tutor key`."""

from pathlib import Path

import click

from tutor.cli.assignments import folder_argument, opened, tell
from tutor.cli.options import command_line, echo_json, json_option, language_option, with_progress
from tutor.language import Language, say


@click.command()
@folder_argument
@click.option("--student", metavar="ID", help="Only this student's, or this lettered paper's.")
@json_option
@language_option
def command(folder: Path, student: str | None, as_json: bool, language: Language | None) -> None:
    """Print an assignment's answers."""
    from tutor.course.generate.keys import key_records, key_section
    from tutor.documents.text import as_text

    assignment = opened(folder, language)
    keys = key_records(assignment, student, language)
    if as_json:
        total = 1 if student else len(assignment.sheets)
        echo_json({"students": list(with_progress(keys, total, say("classroom.key.working")))})
        return
    for record in keys:
        click.echo(as_text([key_section(record)]) + "\n")
    tell("classroom.key.next", folder=folder / "solutions", command=command_line("grade", folder))
