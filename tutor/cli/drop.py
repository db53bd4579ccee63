"""`tutor drop`."""

from pathlib import Path

import click

from tutor.cli.assignments import folder_argument, opened, republish, tell
from tutor.cli.options import command_line, language_option
from tutor.language import Language


@click.command()
@folder_argument
@click.argument("parts", metavar="PART...", nargs=-1, required=True)
@click.option("--undo", is_flag=True, help="Count the part again.")
@language_option
def command(folder: Path, parts: tuple[str, ...], undo: bool, language: Language | None) -> None:
    """Take a part, such as 2c, out of everyone's marks and out of the total."""
    from tutor.course.marks.decisions import set_dropped

    assignment = opened(folder, language)
    numbers = set_dropped(assignment, parts, not undo)
    republish(assignment)
    if undo:
        tell("classroom.drop.undone", parts=", ".join(numbers), command=command_line("report", folder))
    else:
        tell(
            "classroom.drop.done",
            parts=", ".join(numbers),
            command=command_line("drop", folder, *numbers, "--undo"),
        )
