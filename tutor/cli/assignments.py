"""What the commands that work on an assignment's folder share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from tutor.cli.options import speak, with_progress
from tutor.documents.characters import visible
from tutor.language import Language, say

if TYPE_CHECKING:
    from tutor.course.assignment import Assignment, SheetFormat
    from tutor.course.marks.grading import Grading

Command = TypeVar("Command", bound=Callable[..., object])

_FORMATS: dict[str, "SheetFormat"] = {"html": "html", "pdf": "pdf", "markdown": "markdown", "md": "markdown"}

folder_argument = click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
id_column_option = click.option(
    "--id-column", metavar="NAME", help="The column that holds the students' ids."
)
encoding_option = click.option("--encoding", metavar="NAME", help="A text file's encoding, such as gbk.")


def formats_option(metavar: str, help: str) -> Callable[[Command], Command]:
    return click.option(
        "--format", "formats", multiple=True, callback=_read_formats, metavar=metavar, help=help
    )


def _read_formats(
    _context: click.Context, _option: click.Parameter, given: tuple[str, ...]
) -> list["SheetFormat"]:
    names = ",".join(given).lower().replace("，", ",").replace(",", " ").split()
    if unknown := [name for name in names if name not in _FORMATS]:
        raise click.BadParameter(f"{unknown[0]!r} is not one of html, pdf, markdown.")
    return [_FORMATS[name] for name in names]


def opened(folder: Path, language: Language | None) -> "Assignment":
    """The rest of the command speaks the assignment's language, unless another was asked for."""
    from tutor.course.assignment import load_assignment

    assignment = load_assignment(folder)
    speak(language or assignment.language)
    return assignment


def tell(key: str, /, **values: object) -> None:
    click.echo(visible(say(key, **values)))


def echo_notices(notices: Iterable[str]) -> None:
    for notice in notices:
        tell("classroom.notice", notice=notice)


def republish(assignment: "Assignment") -> "Grading":
    """After a decision: update `graded/`, and say whose marks changed."""
    from tutor.course.marks.grading import publish

    grading = publish(assignment, parallel=True, progress=with_progress)
    echo_notices(grading.notices)
    return grading
