"""This module defines the command `tutor drop`."""

from pathlib import Path

import click

from tutor.cli.assignments import echo_notices, folder_argument, opened, tell
from tutor.cli.options import command_line, language_option, with_progress
from tutor.language import Language


@click.command()
@folder_argument
@click.argument("parts", metavar="PART...", nargs=-1, required=True)
@click.option("--undo", is_flag=True, help="Count the part again.")
@language_option
def command(folder: Path, parts: tuple[str, ...], undo: bool, language: Language | None) -> None:
    """Take a part, such as 2c, out of everyone's marks and out of the total."""
    from tutor.api.marks import set_dropped, write_graded

    assignment = opened(folder, language)
    numbers = set_dropped(assignment, parts, not undo)
    echo_notices(write_graded(assignment, parallel=True, progress=with_progress).notices)
    if undo:
        tell("classroom.drop.undone", parts=", ".join(numbers), command=command_line("report", folder))
    else:
        tell(
            "classroom.drop.done",
            parts=", ".join(numbers),
            command=command_line("drop", folder, *numbers, "--undo"),
        )
