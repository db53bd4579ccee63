"""This module holds what is shared by the commands that work on an assignment's folder."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from tutor.cli.options import speak
from tutor.documents.characters import visible
from tutor.language import Language, say

if TYPE_CHECKING:
    from tutor.course.assignment import Assignment

Command = TypeVar("Command", bound=Callable[..., object])

folder_argument = click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
id_column_option = click.option(
    "--id-column", metavar="NAME", help="The column that holds the students' ids."
)
encoding_option = click.option("--encoding", metavar="NAME", help="A text file's encoding, such as gbk.")


def formats_option(metavar: str, help: str) -> Callable[[Command], Command]:
    return click.option(
        "--format", "formats", multiple=True, callback=_read_formats, metavar=metavar, help=help
    )


def _read_formats(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> list[str]:
    return ",".join(given).replace("，", ",").replace(",", " ").split()


def opened(folder: Path, language: Language | None) -> "Assignment":
    """Open an assignment. The rest of the command speaks its language, unless another was asked for."""
    from tutor.course.assignment import load_assignment

    assignment = load_assignment(folder)
    speak(language or assignment.language)
    return assignment


def tell(key: str, /, **values: object) -> None:
    click.echo(visible(say(key, **values)))


def echo_notices(notices: Iterable[str]) -> None:
    for notice in notices:
        tell("classroom.notice", notice=notice)
