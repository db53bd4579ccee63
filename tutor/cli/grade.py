"""This module defines the command `tutor grade`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.cli.options import (
    command_line,
    echo_json,
    echo_notices,
    encoding_option,
    folder_argument,
    formats_option,
    id_column_option,
    json_option,
    language_option,
    opened,
    tell,
    with_progress,
)
from tutor.language import Language

if TYPE_CHECKING:
    from tutor.course.assignment import Assignment
    from tutor.course.marks.write_graded import Grading


@click.command("grade")
@folder_argument
@click.argument("files", metavar="[FILE...]", nargs=-1, type=click.Path(path_type=Path))
@click.option("--accept-late", is_flag=True, help="Count all the work that waits because of its time.")
@click.option("--refuse-late", is_flag=True, help="Count none of the work that waits because of its time.")
@click.option(
    "--accept-unmatched", is_flag=True, help="Count each doubtful row or file for its one likely owner."
)
@click.option(
    "--refuse-unmatched", is_flag=True, help="Set aside every row or file that is doubtful or unusable."
)
@click.option(
    "--accept",
    multiple=True,
    metavar="ID|no.N",
    help="Count this student's waiting work, or this submission.",
)
@click.option("--refuse", multiple=True, metavar="ID|no.N", help="Set it aside.")
@click.option(
    "--undo",
    multiple=True,
    metavar="ID|no.N",
    help="Take back your last ruling on it, so that it waits again.",
)
@click.option(
    "--match", "matches", multiple=True, metavar="TYPED=ID", help="Whose a mistyped id is, or a no.N."
)
@click.option(
    "--paper", "papers", multiple=True, metavar="ID=LETTER", help="The lettered paper that a student sat."
)
@click.option(
    "--dates", type=click.Choice(["day-first", "month-first"]), help="How to read dates such as 01/12/2026."
)
@click.option("--zero-unreadable", is_flag=True, help="Confirm 0 for every answer that cannot be read.")
@formats_option("pdf,markdown", "Write feedback in these formats as well as HTML.")
@id_column_option
@encoding_option
@json_option
@language_option
def grade_command(
    folder: Path, files: tuple[Path, ...], as_json: bool, language: Language | None, **options: Any
) -> None:
    """Take in submissions, and mark all that the assignment holds.

    A FILE is a table of answers, a saved answer file, or a folder or zip of those. With none,
    DIR/responses.xlsx is taken in if it has been filled in.
    """
    from tutor.api.marks import grade, rulings_from

    reading = {name: options.pop(name) for name in ("id_column", "encoding", "formats")}
    for name in ("matches", "papers"):
        options[name] = {
            left.strip(): right.strip() for left, _, right in (p.rpartition("=") for p in options[name])
        }
    rulings, assignment = rulings_from(**options), opened(folder, language)
    grading = grade(assignment, files, rulings, **reading, parallel=True, progress=with_progress)
    if as_json:
        echo_json(grading.as_json())
        return
    echo_marks(assignment, grading)
    _suggest(folder, grading)


def echo_marks(assignment: "Assignment", grading: "Grading") -> None:
    from tutor.course.reports.mark_tables import overview
    from tutor.documents.text import as_text

    marked = [result for result in grading.results if result.total is not None or result.pending]
    if marked:
        click.echo(as_text([overview(assignment, marked)]) + "\n")
    echo_notices(grading.notices + grading.reminders)
    if grading.new or grading.known:
        key = "taken-in-and-known" if grading.known else "taken-in"
        tell(f"classroom.grade.{key}", count=grading.new, known=grading.known)


def _suggest(folder: Path, grading: "Grading") -> None:
    from tutor.course.folder import GRADED, RESPONSES, REVIEW

    marked = sum(result.total is not None for result in grading.results)
    if not marked and not grading.review:
        tell("classroom.grade.nothing", file=folder / RESPONSES, command=command_line("grade", folder))
        return
    tell("classroom.grade.done", count=marked, students=len(grading.results), folder=folder / GRADED)
    if grading.review:
        tell(
            "classroom.grade.next-review",
            file=folder / GRADED / REVIEW,
            command=command_line("override", folder),
        )
    tell("classroom.grade.next", command=command_line("report", folder))
