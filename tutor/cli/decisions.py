"""This module defines the commands `tutor override`, `tutor drop` and `tutor close`."""

from pathlib import Path

import click

from tutor.cli.options import (
    command_line,
    echo_notices,
    encoding_option,
    folder_argument,
    language_option,
    opened,
    tell,
    with_progress,
)
from tutor.language import Language, say


# So that a negative mark gets its own message, and is not taken for an option.
@click.command("override", context_settings={"ignore_unknown_options": True})
@folder_argument
@click.argument("decision", metavar="[ID PART MARK]", nargs=-1)
@click.option("--comment", metavar="TEXT", help="Shown on the student's feedback page.")
@click.option("--remove", is_flag=True, help="Go back to the automatic mark. Give ID and PART only.")
@click.option(
    "--from",
    "table",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Take many from an edited marks.xlsx, or from a table of id, part, mark and comment.",
)
@click.option("--replace", "replaces", is_flag=True, help="With --from, let its marks replace newer ones.")
@encoding_option
@language_option
def override_command(
    folder: Path,
    decision: tuple[str, ...],
    comment: str | None,
    remove: bool,
    table: Path | None,
    replaces: bool,
    encoding: str | None,
    language: Language | None,
) -> None:
    """Set a mark by hand. It survives regrading, for as long as the answer stays the same."""
    if unknown := [word for word in decision if word.startswith("--")]:
        raise click.NoSuchOption(unknown[0])
    if len(decision) != (0 if table else 2 if remove else 3) or (table and (remove or comment)):
        raise click.UsageError("Give ID PART MARK, or ID PART --remove, or --from FILE.")
    from tutor.api import marks
    from tutor.course.marks.overrides import NewMark
    from tutor.course.marks.results import figure

    assignment = opened(folder, language)
    if table:
        made, notices = marks.override_from(assignment, table, encoding, replaces=replaces)
        echo_notices(notices)
        tell("classroom.override.many", count=len(made), file=table)
    elif one := marks.override(
        assignment, NewMark(decision[0], decision[1], None if remove else decision[2], comment)
    ):
        out_of = figure(assignment.parts[one.part].marks)
        tell("classroom.override.set", id=one.student, part=one.part, mark=figure(one.mark), out_of=out_of)
    else:
        tell("classroom.override.removed", id=decision[0], part=decision[1])
    grading = marks.write_graded(assignment, parallel=True, progress=with_progress)
    echo_notices(grading.notices)
    waiting = len(grading.review)
    key = "next-waiting" if waiting else "next"
    tell(
        f"classroom.override.{key}",
        count=waiting,
        folder=folder / "graded",
        command=command_line("gradebook", folder),
    )


@click.command("drop")
@folder_argument
@click.argument("parts", metavar="PART...", nargs=-1, required=True)
@click.option("--undo", is_flag=True, help="Count the part again.")
@language_option
def drop_command(folder: Path, parts: tuple[str, ...], undo: bool, language: Language | None) -> None:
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


@click.command("close")
@folder_argument
@click.option("--reopen", "--undo", is_flag=True, help="Count new submissions again.")
@language_option
def close_command(folder: Path, reopen: bool, language: Language | None) -> None:
    """Stop counting new submissions. They are still kept, and wait for you to accept or refuse them."""
    from tutor.api.hand_in import set_closed, status

    assignment = opened(folder, language)
    set_closed(assignment, not reopen)
    if reopen and status(assignment).overdue:
        echo_notices([say("classroom.close.overdue")])
    tell(
        f"classroom.close.{'reopened' if reopen else 'done'}",
        command=command_line("grade", folder, "--accept-late"),
    )
