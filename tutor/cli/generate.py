"""This module defines the commands `tutor generate`, `tutor key` and `tutor demo`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.cli import options as shared
from tutor.cli.options import ON_TERMINAL, command_line, echo_json, echo_notices, opened, speak, tell
from tutor.course import folder as layout
from tutor.documents.characters import visible
from tutor.language import Language, say

if TYPE_CHECKING:
    from tutor.course.generate.issue import Issued


@click.command("generate")
@click.argument("problems", metavar="[PROBLEM... | SPEC.yaml]", nargs=-1)
@shared.topic_option
@shared.file_option("--roster", help="A sheet for each student in it.")
@shared.number_option("--copies", type=click.IntRange(1, 50_000), help="Sheets for s01, s02 and so on.")
@shared.number_option("--versions", type=click.IntRange(1, 26), help="Papers A, B and so on, for a quiz.")
@shared.flag("--answer-page", help="Give each paper a page for its answers, to be scanned and marked.")
@shared.flag("--no-solutions", help="Write the sheets and the key, but no worked solutions.")
@shared.flag("--no-files", help="Write no sheets or solutions, for work that is only served.")
@shared.seed_option
@shared.formats_option(metavar="html,pdf,markdown", help="One or several. By default html.")
@shared.folder_option("--out", help="By default, a new folder.")
@shared.time_zone_option
@shared.flag("--reword", help="Take an edited problem's new wording, if every key stays the same.")
@shared.id_column_option
@shared.name_column_option
@shared.encoding_option
@shared.bank_option
@shared.language_option
def generate_command(**options: Any) -> None:
    """Make an assignment: a sheet and a worked solution for each student.

    By default it is one sheet of the core problems. Run it again with the same --out to add students or
    formats, to amend marks, titles and dates, or to finish an interrupted run. Nobody's numbers ever change.
    Inside a course's folder, it is set for the course's students.
    """
    from tutor.api.setting.generate import GenerateRequest, generate

    request = GenerateRequest(**{name: value for name, value in options.items() if value is not None})
    issued = generate(request, ON_TERMINAL, on_language=speak)
    if issued.roster_summary:
        click.echo(visible(issued.roster_summary))
    echo_notices(issued.notices)
    _describe(issued)


def _describe(issued: "Issued") -> None:
    from tutor.course.generate.render_files import path_of
    from tutor.course.generate.write_files import class_files
    from tutor.course.marks.results import figure

    assignment, added = issued.assignment, len(issued.added)
    folder, sheets = assignment.folder, assignment.current_sheets
    marks = figure(sum(item.marks for item in assignment.parts.values()))
    key = "made" if added == len(assignment.sheets) else "extended" if added else "unchanged"
    key = "amended" if issued.is_amended else key
    about = {"sheets": len(sheets), "added": added, "questions": len(assignment.problems), "marks": marks}
    tell(f"classroom.generate.{key}", folder=folder, **about)
    if key != "made" and (issued.is_amended or assignment.course):
        return
    if len(sheets) == 1 and assignment.places and not (assignment.is_exam or assignment.course):
        sheet = path_of(assignment, layout.SHEETS, sheets[0], assignment.formats[0])
        tell("classroom.generate.next-alone", sheet=sheet, command=command_line("answer", folder))
        return
    for name in (*assignment.places, *class_files(assignment), layout.RESPONSES):
        tell(f"classroom.generate.files.{Path(name).stem}", file=folder / name)
    if assignment.settings.answer_page:
        tell("scans.next", file=folder / layout.PRINTED_SHEETS, command=command_line("grade", folder))
        return
    if assignment.course and not assignment.lettered:
        serve, grade = command_line("serve", layout.course_folder(folder)), command_line("grade", folder)
        tell("course.next-serve", serve=serve, grade=grade)
        return
    key = "next-papers" if assignment.lettered else "next"
    tell(f"classroom.generate.{key}", command=command_line("grade", folder))


@click.command("key")
@shared.folder_argument
@click.option("--student", metavar="ID", help="Only this student's, or this lettered paper's.")
@shared.json_option
@shared.language_option
def key_command(folder: Path, student: str | None, as_json: bool, language: Language | None) -> None:
    """Print an assignment's answers."""
    from tutor.course.generate.keys import key_records, key_section
    from tutor.documents.text import as_text

    assignment = opened(folder, language)
    keys = key_records(assignment, student, language)
    if as_json:
        total = 1 if student else len(assignment.sheets)
        echo_json({"students": list(ON_TERMINAL.progress(keys, total, say("classroom.key.working")))})
        return
    for record in keys:
        click.echo(as_text([key_section(record)]) + "\n")
    key = "next" if layout.SOLUTIONS in assignment.places else "next-no-solution"
    tell(f"classroom.key.{key}", folder=folder / layout.SOLUTIONS, command=command_line("grade", folder))


@click.command("demo")
@shared.folder_option("--out", help="By default a new folder, tutor-demo.")
@shared.language_option
def demo_command(out: Path | None, language: Language | None) -> None:
    """Set, mark and report on a small sample term."""
    from tutor.api.demo import sample_course
    from tutor.course.generate.issue import new_folder
    from tutor.course.generate.render_files import path_of
    from tutor.course.marks.mark_student import current_results
    from tutor.course.reports.mark_tables import term_overview
    from tutor.course.sample import ANSWERS
    from tutor.documents.text import as_text

    folder = out or new_folder("tutor-demo")
    course = sample_course(folder, language)
    tell("demo.made", students=len(course.students), folder=folder)
    click.echo("\n" + as_text([term_overview(course)]) + "\n")
    tell("demo.waits")
    assignment = course.assignments["hw3"]
    # The page with most kinds of verdict shows the most.
    results = current_results(assignment)
    best = max(results, key=lambda one: len({(p.verdict, bool(p.mistakes)) for p in one.parts}))
    places = (layout.SHEETS, layout.SOLUTIONS, layout.GRADED)
    files = {place: path_of(assignment, place, assignment.sheets[best.id], "html") for place in places}
    files |= {"answers": assignment.folder / ANSWERS, "report": assignment.folder / layout.REPORT}
    click.echo()
    tell("demo.open")
    for key, file in ({"term": folder / layout.REPORT} | files).items():
        tell(f"demo.files.{key}", file=file)
    click.echo()
    generate, answer = command_line("generate", "--out", "mine"), command_line("answer", "mine")
    tell("demo.next-student", generate=generate, answer=answer)
    tell("demo.next-teacher", command=command_line("course", "ml", "--roster", "FILE"))
