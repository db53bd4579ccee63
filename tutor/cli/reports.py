"""This module defines the commands that give the report and the gradebook of an assignment or a term."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.cli import options as shared
from tutor.cli.options import command_line, echo_json, echo_notices, speak, tell
from tutor.language import Language

if TYPE_CHECKING:
    from tutor.course.assignment import Assignment
    from tutor.course.course import Course


def _opened(folder: Path, language: Language | None) -> "Course | Assignment":
    from tutor.course.course import Course, load_folder

    found = load_folder(folder)
    speak(language or found.settings.language)
    if isinstance(found, Course):
        _mark_new_work(found)
    return found


def _mark_new_work(course: "Course") -> None:
    """Use every core, and show progress. After an upgrade, a whole term's work is new."""
    from tutor.api.marks import mark_ahead

    for assignment in course.assignments.values():
        mark_ahead(assignment, shared.ON_TERMINAL)


def _pairs(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, Any]:
    if not all("=" in pair for pair in given):
        raise click.BadParameter(f"Write it as {option.metavar}.")
    kind: Any = click.FLOAT if option.name == "assignment_maxima" else click.STRING
    pairs = (pair.split("=", 1) for pair in given)
    return {name.strip(): kind.convert(value.strip(), option, context) for name, value in pairs}


@click.command("report")
@shared.folder_argument
@click.option("--section", metavar="NAME", help="A term's report on this section only.")
@shared.file_option("--out", help="By default DIR/report.html.")
@shared.language_option
def report_command(folder: Path, section: str | None, out: Path | None, language: Language | None) -> None:
    """Write the report on an assignment, or on a course's whole term.

    An assignment's has the spread of marks, each part's figures and what to reteach. A term's has students
    against skills, the mistakes that persist, who is falling behind and who has practised.
    """
    from tutor.api.reports import write_report

    path = write_report(_opened(folder, language), out, language, section)
    tell("report.written", file=path, command=command_line("gradebook", folder))


@click.command("gradebook")
@shared.folder_argument
@shared.file_option("--into", help="Your gradebook export, registrar's sheet or roster.")
@shared.file_option("--out", help="Where its filled-in copy goes. Without --into, a new table.")
@click.option("--column", metavar="NAME", help="The total's column. For an assignment, by default its title.")
@shared.number_option("--out-of", type=float, help="That column's maximum, if the file does not give it.")
@shared.repeated_option(
    "--assignment-column",
    "assignment_columns",
    metavar="FOLDER=NAME",
    callback=_pairs,
    help="In a term, one assignment's column.",
)
@shared.repeated_option(
    "--assignment-out-of",
    "assignment_maxima",
    metavar="FOLDER=N",
    callback=_pairs,
    help="In a term, the maximum of one assignment's column.",
)
@shared.flag("--total-only", help="In a term, leave out the assignments' columns.")
@shared.flag("--include-pending", help="Also export an assignment's totals that still wait for you.")
@shared.id_column_option
@shared.encoding_option
@shared.json_option
@shared.language_option
def gradebook_command(folder: Path, as_json: bool, language: Language | None, **options: Any) -> None:
    """Fill the marks into a copy of a registrar's sheet, or of a Canvas, Moodle or Blackboard export.

    A course fills a column for each assignment, and one for the term's weighted total.
    """
    if as_json == bool(options["out"]) or (as_json and options["into"]):
        raise click.UsageError("Give --into FILE --out FILE, or --out FILE alone, or --json.")
    from tutor.api.gradebook import gradebook, term_totals

    if as_json:
        course = shared.opened_course(folder, language)
        _mark_new_work(course)
        echo_json(term_totals(course))
        return
    written = gradebook(_opened(folder, language), **options)
    echo_notices(written.notices)
    tell("gradebook.done" if options["into"] else "gradebook.done-new", file=written.path)
