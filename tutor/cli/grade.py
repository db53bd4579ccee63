"""`tutor grade`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cli.assignments import (
    echo_notices,
    encoding_option,
    folder_argument,
    formats_option,
    id_column_option,
    opened,
    tell,
)
from tutor.cli.options import command_line, echo_json, json_option, language_option, with_progress
from tutor.language import Language

if TYPE_CHECKING:
    from tutor.course.assignment import Assignment, SheetFormat
    from tutor.course.marks.grading import Grading


@click.command()
@folder_argument
@click.argument("files", metavar="[FILE...]", nargs=-1, type=click.Path(path_type=Path))
@click.option("--accept-late", is_flag=True, help="Count every late submission that is waiting.")
@click.option("--accept", multiple=True, metavar="ID", help="Count this student's late submissions.")
@click.option("--refuse-late", is_flag=True, help="Count none of the late submissions that are waiting.")
@click.option("--refuse", multiple=True, metavar="ID", help="Do not count this student's late submissions.")
@formats_option("pdf,markdown", "Write feedback in these formats as well as HTML.")
@click.option("--match", "matches", multiple=True, metavar="TYPED=ID", help="Whose a mistyped id is.")
@id_column_option
@encoding_option
@json_option
@language_option
def command(
    folder: Path,
    files: tuple[Path, ...],
    accept_late: bool,
    accept: tuple[str, ...],
    refuse_late: bool,
    refuse: tuple[str, ...],
    formats: Sequence["SheetFormat"],
    matches: tuple[str, ...],
    id_column: str | None,
    encoding: str | None,
    as_json: bool,
    language: Language | None,
) -> None:
    """Take in submissions, and mark all that the assignment holds.

    A FILE is a table of answers, a saved answer file, or a folder or zip of those. With none,
    DIR/responses.xlsx is taken in if it has been filled in.
    """
    if (accept_late and refuse_late) or set(accept) & set(refuse):
        raise click.UsageError("Late answers cannot be both accepted and refused.")
    meant = {typed.strip(): id.strip() for typed, _, id in (match.rpartition("=") for match in matches)}
    if not all((*meant, *meant.values())):
        raise click.UsageError("Write --match as TYPED=ID, such as --match 2O417=20417.")
    from tutor.course.marks.decisions import LateRuling
    from tutor.course.marks.grading import grade

    assignment = opened(folder, language)
    grading = grade(
        assignment,
        files,
        id_column=id_column,
        encoding=encoding,
        matches=meant,
        late=LateRuling(accept, refuse, "accepted" if accept_late else "refused" if refuse_late else ""),
        formats=formats,
        parallel=True,
        progress=with_progress,
    )
    if as_json:
        echo_json(grading.as_json())
        return
    echo_marks(assignment, grading)
    _suggest(folder, grading)


def echo_marks(assignment: "Assignment", grading: "Grading") -> None:
    from tutor.course.reports.mark_tables import overview
    from tutor.documents.text import as_text

    marked = [result for result in grading.results if result.total is not None]
    if marked:
        click.echo(as_text([overview(assignment, marked)]) + "\n")
    echo_notices(grading.notices + grading.reminders)
    if grading.intake and (grading.intake.stored or grading.intake.known):
        key = "taken-in-and-known" if grading.intake.known else "taken-in"
        tell(f"classroom.grade.{key}", count=grading.intake.stored, known=grading.intake.known)


def _suggest(folder: Path, grading: "Grading") -> None:
    from tutor.course.folder import GRADED, RESPONSES, REVIEW

    marked = sum(result.total is not None for result in grading.results)
    if not marked:
        tell("classroom.grade.nothing", file=folder / RESPONSES, command=command_line("grade", folder))
        return
    tell("classroom.grade.done", count=marked, students=len(grading.results), folder=folder / GRADED)
    if any(part.concern for result in grading.results for part in result.parts):
        tell(
            "classroom.grade.next-review",
            file=folder / GRADED / REVIEW,
            command=command_line("override", folder),
        )
    tell("classroom.grade.next", command=command_line("report", folder))
