"""`tutor gradebook`."""

from pathlib import Path

import click

from tutor.cli.assignments import (
    echo_notices,
    encoding_option,
    folder_argument,
    id_column_option,
    opened,
    tell,
)
from tutor.cli.options import language_option
from tutor.language import Language

_FILE = click.Path(path_type=Path)


@click.command()
@folder_argument
@click.option("--into", required=True, type=_FILE, metavar="FILE", help="Your gradebook export or roster.")
@click.option("--out", required=True, type=_FILE, metavar="FILE", help="Where its filled-in copy goes.")
@click.option("--column", metavar="NAME", help="The column for the marks. By default the assignment's title.")
@click.option("--include-pending", is_flag=True, help="Also export totals that still wait for you.")
@id_column_option
@encoding_option
@language_option
def command(
    folder: Path,
    into: Path,
    out: Path,
    column: str | None,
    include_pending: bool,
    id_column: str | None,
    encoding: str | None,
    language: Language | None,
) -> None:
    """Fill the totals into a copy of a Canvas, Moodle or Blackboard export, or of the roster."""
    from tutor.course.reports.gradebook_export import export_gradebook

    options = {"column": column, "id_column": id_column, "encoding": encoding}
    exported = export_gradebook(
        opened(folder, language), into, out, include_pending=include_pending, **options
    )
    echo_notices(exported.notices)
    tell("classroom.gradebook.done", file=exported.path)
