"""This module defines the commands `tutor generate` and `tutor key`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cli.options import (
    bank_option,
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
    speak,
    tell,
    with_progress,
)
from tutor.documents.characters import visible
from tutor.language import Language, say

if TYPE_CHECKING:
    from tutor.course.generate.issue import Issued


@click.command("generate")
@click.argument("problems", metavar="[PROBLEM... | SPEC.yaml]", nargs=-1)
@click.option("--topic", metavar="T", help="Every problem of a topic.")
@click.option(
    "--roster", type=click.Path(path_type=Path), metavar="FILE", help="A sheet for each student in it."
)
@click.option("--copies", type=click.IntRange(1, 50_000), metavar="N", help="Sheets for s01, s02 and so on.")
@click.option(
    "--versions", type=click.IntRange(1, 26), metavar="N", help="Papers A, B and so on, for a quiz."
)
@click.option("--seed", type=int, metavar="N", help="By default, one that nobody can guess.")
@formats_option("html,pdf,markdown", "One or several. By default html.")
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="By default, a new folder.")
@click.option("--time-zone", metavar="ZONE", help="Such as Asia/Shanghai. By default this computer's.")
@id_column_option
@click.option("--name-column", metavar="NAME", help="The column that holds their names.")
@encoding_option
@bank_option
@language_option
def generate_command(
    problems: tuple[str, ...],
    topic: str | None,
    roster: Path | None,
    copies: int | None,
    versions: int | None,
    seed: int | None,
    formats: Sequence[str],
    out: Path | None,
    time_zone: str | None,
    id_column: str | None,
    name_column: str | None,
    encoding: str | None,
    banks: tuple[Path, ...],
    language: Language | None,
) -> None:
    """Make an assignment: a sheet and a worked solution for each student.

    By default it is one sheet of the core problems. Run it again with the same --out to add students or
    formats, or to finish an interrupted run. Nobody's questions ever change.
    """
    from tutor.api.generate import GenerateRequest, generate

    roster_options = {"id_column": id_column, "name_column": name_column, "encoding": encoding}
    request = GenerateRequest(
        out, problems, topic, roster, copies or 0, versions or 0, seed, formats, banks, language, time_zone
    )
    issued = generate(request, roster_options, on_language=speak, parallel=True, progress=with_progress)
    if issued.roster_summary:
        click.echo(visible(issued.roster_summary))
    echo_notices(issued.notices)
    _describe(issued)


def _describe(issued: "Issued") -> None:
    from tutor.course import folder as layout
    from tutor.course.generate.render_files import path_of
    from tutor.course.generate.write_files import class_files
    from tutor.course.marks.results import figure

    assignment, added = issued.assignment, len(issued.added)
    folder, sheets = assignment.folder, list(assignment.sheets.values())
    marks = figure(sum(item.marks for item in assignment.parts.values()))
    key = "made" if added == len(sheets) else "extended" if added else "unchanged"
    about = {"sheets": len(sheets), "added": added, "questions": len(assignment.problems), "marks": marks}
    tell(f"classroom.generate.{key}", folder=folder, **about)
    if len(sheets) == 1 and not assignment.lettered:
        sheet = path_of(assignment, layout.SHEETS, sheets[0], assignment.formats[0])
        tell("classroom.generate.next-alone", sheet=sheet, command=command_line("answer", folder))
        return
    for name in (layout.SHEETS, layout.SOLUTIONS, *class_files(assignment), layout.RESPONSES):
        tell(f"classroom.generate.files.{Path(name).stem}", file=folder / name)
    key = "next-papers" if assignment.lettered else "next"
    tell(f"classroom.generate.{key}", command=command_line("grade", folder))


@click.command("key")
@folder_argument
@click.option("--student", metavar="ID", help="Only this student's, or this lettered paper's.")
@json_option
@language_option
def key_command(folder: Path, student: str | None, as_json: bool, language: Language | None) -> None:
    """Print an assignment's answers."""
    from tutor.course.generate.keys import key_records, key_section
    from tutor.documents.text import as_text

    assignment = opened(folder, language)
    keys = key_records(assignment, student, language)
    if as_json:
        total = 1 if student else len(assignment.sheets)
        echo_json({"students": list(with_progress(keys, total, say("classroom.key.working")))})
        return
    for record in keys:
        click.echo(as_text([key_section(record)]) + "\n")
    tell("classroom.key.next", folder=folder / "solutions", command=command_line("grade", folder))
