"""This module defines the commands for a course's roster, links, deadlines, releases and backups."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from tutor.cli import options as shared
from tutor.cli.options import ON_TERMINAL, command_line, echo_notices, opened, speak, tell, tell_of_course
from tutor.documents.characters import visible
from tutor.language import Language, for_page, say


@click.command("course")
@shared.folder_argument
@shared.file_option(
    "--roster", "rosters", multiple=True, help="The class. Repeat it for each section's list."
)
@click.option("--title", metavar="T", help="Printed on every page.")
@shared.time_zone_option
@shared.flag("--yes", "is_confirmed", help="Go on even if over a quarter of the class would leave.")
@shared.id_column_option
@shared.name_column_option
@shared.encoding_option
@shared.language_option
def course_command(folder: Path, **options: Any) -> None:
    """Start a course, or bring it up to date.

    The rosters given are the whole class. Someone new gets a sheet in every assignment. Someone missing has
    left: their work is kept, and counts again if they come back.
    """
    from tutor.api.course import CourseRequest, update_course
    from tutor.course.rosters.changes import ManyLeaveError

    request = CourseRequest(**options)
    try:
        updated = update_course(folder, request, ON_TERMINAL)
    except ManyLeaveError as error:
        if not sys.stdin.isatty():
            raise
        click.confirm(f"{visible(for_page(error))} {say('course.roster.go-on')}", abort=True)
        updated = update_course(folder, replace(request, is_confirmed=True), ON_TERMINAL)
    course = updated.course
    speak(course.settings.language)
    for summary in updated.roster_summaries:
        click.echo(visible(summary))
    echo_notices(updated.notices)
    tell_of_course("course.made" if updated.is_new else "course.current", course)
    if not course.students:
        tell("course.next-roster", command=command_line("course", folder, "--roster", "FILE"))
    elif not course.assignments:
        tell("course.next", command=command_line("generate", "hw1.yaml", "--out", folder / "hw1"))


@click.command("extend")
@shared.folder_argument
@click.argument("student", metavar="ID")
@click.argument("due", metavar="[DUE]", nargs=-1)
@shared.flag("--undo", help="Go back to the class's due time.")
@shared.why_option
@shared.language_option
def extend_command(
    folder: Path, student: str, due: tuple[str, ...], undo: bool, language: Language | None
) -> None:
    """Give one student their own due time, such as 2027-03-18 or 2027-03-18 17:00."""
    if bool(due) == undo:
        raise click.UsageError("Give the new due time or --undo, and only one of these.")
    from tutor.api.course import extend

    assignment = opened(folder, language)
    deadline, notices = extend(assignment, student, None if undo else " ".join(due))
    echo_notices(notices)
    if deadline.extension:
        tell("course.extend.done", id=student, due=assignment.time_text(deadline.due or deadline.extension))
    else:
        tell("course.extend.undone", id=student)
    if deadline.extension and deadline.until:
        tell("course.extend.until", until=assignment.time_text(deadline.until))


@click.command("excuse")
@shared.folder_argument
@click.argument("student", metavar="ID")
@shared.flag("--undo", help="Count the assignment for this student again.")
@shared.why_option
@shared.language_option
def excuse_command(folder: Path, student: str, undo: bool, language: Language | None) -> None:
    """Leave an assignment out of one student's total for the term."""
    from tutor.api.course import excuse

    assignment = opened(folder, language)
    id = excuse(assignment, student, undo=undo)
    tell("course.excuse.undone" if undo else "course.excuse.done", id=id, name=assignment.name)


@click.command("link")
@shared.folder_argument
@click.argument("student", metavar="[ID]", required=False)
@shared.flag("--teacher", help="The teacher's link, in place of a student's.")
@shared.flag("--replace", "replaces", help="Withdraw it at once, and make a new one.")
@shared.language_option
def link_command(
    folder: Path, student: str | None, teacher: bool, replaces: bool, language: Language | None
) -> None:
    """Show a student's link. With --replace, withdraw one that is lost or leaked. Their work is kept."""
    if teacher == (student is not None):
        raise click.UsageError("Give a student's ID, or --teacher.")
    from tutor.api.links import link_for

    course = shared.opened_course(folder, language)
    link, notices = link_for(course, None if student is None else course.student(student), replace=replaces)
    echo_notices(notices)
    if replaces:
        tell("course.link.replaced")
    click.echo(link)


@click.command("release")
@shared.folder_argument
@shared.flag("--undo", help="Hide them again.")
@shared.language_option
def release_command(folder: Path, undo: bool, language: Language | None) -> None:
    """Show students their marks and the solutions on their links. This also closes the assignment."""
    from tutor.api.student.hand_in import set_released, status
    from tutor.course.notices import MOST_REPEATED, notices_naming

    assignment = opened(folder, language)
    set_released(assignment, not undo)
    if not undo:
        echo_notices(notices_naming("still-extended", status(assignment).extended, MOST_REPEATED))
    tell("course.release.undone" if undo else "course.release.done", name=assignment.name)


@click.command("backup")
@shared.folder_argument
@shared.file_option(
    "--out", help="A .zip file, or a folder for it. By default beside DIR, with today's date."
)
@shared.language_option
def backup_command(folder: Path, out: Path | None, language: Language | None) -> None:
    """Put a whole course into one file. Its server may be running."""
    from tutor.api.backup import backup

    course = shared.opened_course(folder, language)
    made = backup(course, out)
    echo_notices(made.notices)
    tell_of_course("backup.done", course, file=made.path)


@click.command("restore")
@click.argument("file", type=shared.PATH)
@shared.folder_argument
@shared.language_option
def restore_command(file: Path, folder: Path, language: Language | None) -> None:
    """Restore a backup as the new folder DIR. Nothing is ever written over."""
    from tutor.api.backup import restore

    made = restore(file, folder, ON_TERMINAL)
    speak(language or made.course.settings.language)
    echo_notices(made.notices)
    tell_of_course("backup.restored", made.course)
