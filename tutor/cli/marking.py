"""This module defines the commands that mark a class and settle what waits."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.cli import options as shared
from tutor.cli.options import ON_TERMINAL, command_line, echo_json, echo_notices, opened, tell
from tutor.course.folder import GRADED, RESPONSES, REVIEW
from tutor.language import Language, say

if TYPE_CHECKING:
    from tutor.course.assignment import Assignment
    from tutor.course.marks.write_graded import Grading


_named_option = partial(shared.repeated_option, metavar="ID|no.N|FILE")


@click.command("grade")
@shared.folder_argument
@click.argument("files", metavar="[FILE...]", nargs=-1, type=shared.PATH)
@shared.flag("--accept-late", help="Count all the work that waits because of its time.")
@shared.flag("--refuse-late", help="Count none of the work that waits because of its time.")
@shared.flag("--accept-unmatched", help="Count each doubtful row or file for its one likely owner.")
@shared.flag("--refuse-unmatched", help="Set aside every row or file that is doubtful or unusable.")
@_named_option("--accept", help="Count this student's waiting work, or this submission.")
@_named_option("--refuse", help="Set it aside. A FILE stands for all that it last brought in.")
@_named_option("--undo", help="Take back your last ruling on it, so that it waits again.")
@shared.repeated_option("--match", "matches", metavar="TYPED=ID", help="Whose a mistyped id is, or a no.N.")
@shared.repeated_option(
    "--paper", "papers", metavar="ID=LETTER", help="The lettered paper that a student sat."
)
@click.option(
    "--dates", type=click.Choice(["day-first", "month-first"]), help="How to read dates such as 01/12/2026."
)
@shared.repeated_option("--blank", metavar="ID", help="Count this student's missing answer page as blank.")
@shared.flag("--zero-unreadable", help="Confirm 0 for every answer that cannot be read.")
@shared.flag("--all", "shows_all", help="Print everyone's marks, and not only those that have changed.")
@shared.flag("--afresh", help="Mark everyone and write all the feedback, even where nothing has changed.")
@shared.formats_option(metavar="pdf,markdown", help="Write feedback in these formats as well as HTML.")
@shared.id_column_option
@shared.encoding_option
@shared.json_option
@shared.why_option
@shared.language_option
def grade_command(
    folder: Path, as_json: bool, shows_all: bool, language: Language | None, **options: Any
) -> None:
    """Take in submissions, and mark all that the assignment holds.

    A FILE is a table of answers, a saved answer file, scans of answer pages (PDF, JPEG, PNG or TIFF), or a
    folder or zip of those. With none, DIR/responses.xlsx is taken in if it has been filled in.
    """
    from tutor.api.marks import grade, rulings_from

    reading = {name: options.pop(name) for name in ("files", "id_column", "encoding", "formats", "afresh")}
    for name in ("matches", "papers"):
        pairs = (pair.rpartition("=") for pair in options[name])
        options[name] = {left.strip(): right.strip() for left, _, right in pairs}
    rulings, assignment = rulings_from(**options), opened(folder, language)
    grading = grade(assignment, rulings=rulings, **reading, workers=ON_TERMINAL)
    if as_json:
        echo_json(grading.as_json())
        return
    _echo_marks(assignment, grading, shows_all=shows_all)
    _suggest(folder, grading)


def _echo_marks(assignment: "Assignment", grading: "Grading", *, shows_all: bool) -> None:
    from tutor.course.reports.mark_tables import overview
    from tutor.documents.text import as_text

    marked = [result for result in grading.results if result.total is not None or result.pending]
    if shown := marked if shows_all else grading.changed:
        click.echo(as_text([overview(assignment, shown)]) + "\n")
    if len(shown) < len(marked):
        tell("classroom.grade.unchanged", count=len(marked) - len(shown))
    echo_notices(grading.notices + grading.reminders)
    if grading.new or grading.known:
        key = "taken-in-and-known" if grading.known else "taken-in"
        tell(f"classroom.grade.{key}", count=grading.new, known=grading.known)


def _suggest(folder: Path, grading: "Grading") -> None:
    marked = sum(result.total is not None for result in grading.results)
    if not marked and not grading.review:
        tell("classroom.grade.nothing", file=folder / RESPONSES, command=command_line("grade", folder))
        return
    tell("classroom.grade.done", count=marked, students=len(grading.results), folder=folder / GRADED)
    if grading.review and grading.review.assignment.settings.answer_page:
        tell("scans.next-review", serve=command_line("serve", folder), file=folder / GRADED / REVIEW)
    elif grading.review:
        command = command_line("override", folder)
        tell("classroom.grade.next-review", file=folder / GRADED / REVIEW, command=command)
    tell("classroom.grade.next", command=command_line("report", folder))


# So that a negative mark gets its own message, and is not taken for an option.
@click.command("override", context_settings={"ignore_unknown_options": True})
@shared.folder_argument
@click.argument("decision", metavar="[ID PART MARK]", nargs=-1)
@click.option("--comment", metavar="TEXT", help="Shown on the student's feedback page.")
@shared.flag("--remove", help="Go back to the automatic mark. Give ID and PART only.")
@shared.file_option(
    "--from",
    "table",
    help="Take many from an edited marks.xlsx, or a table of id, part, mark and comment, or id, Q1, Q2...",
)
@shared.flag("--replace", help="With --from, let its marks replace newer ones.")
@shared.encoding_option
@shared.why_option
@shared.language_option
def override_command(folder: Path, decision: tuple[str, ...], table: Path | None, **options: Any) -> None:
    """Set a mark by hand. It survives regrading, for as long as the answer stays the same."""
    remove, comment = options["remove"], options["comment"]
    if unknown := [word for word in decision if word.startswith("--")]:
        raise click.NoSuchOption(unknown[0])
    if len(decision) != (0 if table else 2 if remove else 3) or (table and (remove or comment)):
        raise click.UsageError("Give ID PART MARK, or ID PART --remove, or --from FILE.")
    from tutor.api import marks
    from tutor.course.marks.overrides import NewMark
    from tutor.course.marks.results import figure

    assignment, mark = opened(folder, options["language"]), None if remove or table else decision[2]
    if table:
        made, notices = marks.override_from(assignment, table, options["encoding"], options["replace"])
        echo_notices(notices)
        tell("classroom.override.many", count=len(made), file=table)
    elif one := marks.override(assignment, NewMark(decision[0], decision[1], mark, comment)):
        out_of = figure(assignment.parts[one.part].marks)
        tell("classroom.override.set", id=one.student, part=one.part, mark=figure(one.mark), out_of=out_of)
    else:
        tell("classroom.override.removed", id=decision[0], part=decision[1])
    grading = marks.write_graded(assignment, ON_TERMINAL)
    echo_notices(grading.notices)
    key, command = "next-waiting" if grading.review else "next", command_line("gradebook", folder)
    tell(f"classroom.override.{key}", count=len(grading.review), folder=folder / GRADED, command=command)


@click.command("drop")
@shared.folder_argument
@click.argument("parts", metavar="PART...", nargs=-1, required=True)
@shared.flag("--undo", help="Count the part again.")
@shared.why_option
@shared.language_option
def drop_command(folder: Path, parts: tuple[str, ...], undo: bool, language: Language | None) -> None:
    """Take a part, such as 2c, out of everyone's marks and out of the total."""
    from tutor.api.marks import set_dropped, write_graded

    assignment = opened(folder, language)
    numbers = set_dropped(assignment, parts, not undo)
    echo_notices(write_graded(assignment, workers=ON_TERMINAL).notices)
    command = command_line("report", folder) if undo else command_line("drop", folder, *numbers, "--undo")
    tell(f"classroom.drop.{'undone' if undo else 'done'}", parts=", ".join(numbers), command=command)


@click.command("close")
@shared.folder_argument
@shared.flag("--reopen", "--undo", help="Count new submissions again.")
@shared.language_option
def close_command(folder: Path, reopen: bool, language: Language | None) -> None:
    """Stop counting new submissions. They are still kept, and wait for you to accept or refuse them."""
    from tutor.api.student.hand_in import set_closed, status

    assignment = opened(folder, language)
    was_released = status(assignment).released
    set_closed(assignment, not reopen)
    if reopen and was_released:
        echo_notices([say("classroom.close.hidden")])
    if reopen and status(assignment).overdue:
        echo_notices([say("classroom.close.overdue")])
    command = command_line("grade", folder, "--accept-late")
    tell(f"classroom.close.{'reopened' if reopen else 'done'}", command=command)
