"""This module defines the command `tutor close`."""

from pathlib import Path

import click

from tutor.cli.assignments import echo_notices, folder_argument, opened, tell
from tutor.cli.options import command_line, language_option
from tutor.language import Language, say


@click.command()
@folder_argument
@click.option("--reopen", "--undo", is_flag=True, help="Count new submissions again.")
@language_option
def command(folder: Path, reopen: bool, language: Language | None) -> None:
    """Stop counting new submissions. They are still kept, and wait for you to accept or refuse them."""
    from tutor.course.submissions.hand_in import set_closed, status

    assignment = opened(folder, language)
    set_closed(assignment, not reopen)
    if reopen and status(assignment).overdue:
        echo_notices([say("classroom.close.overdue")])
    tell(
        f"classroom.close.{'reopened' if reopen else 'done'}",
        command=command_line("grade", folder, "--accept-late"),
    )
