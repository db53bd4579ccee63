"""This module holds the options and the output that several commands share."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tutor.documents.characters import visible
from tutor.language import LANGUAGES, Language, say, speaking

if TYPE_CHECKING:
    from tutor.course.assignment import Assignment

Item = TypeVar("Item")


def speak(language: Language) -> None:
    """Word the rest of this command's messages in `language`."""
    context = click.get_current_context()
    context.meta["language"] = language
    context.with_resource(speaking(language))


def _speak_if_given(
    _context: click.Context, _option: click.Parameter, language: Language | None
) -> Language | None:
    if language:
        speak(language)
    return language


language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES),
    callback=_speak_if_given,
    is_eager=True,
    help="English or Chinese. By default the assignment's language, or else yours.",
)
_banks = click.option(
    "--bank",
    "banks",
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A folder of your own problems, used beside ours.",
)


def bank_option(command: Callable[..., None]) -> Callable[..., None]:
    """Add --bank to a command, and report a fault in one of those problems with its file and line."""

    @wraps(command)
    def traced(*args: Any, **settings: Any) -> None:
        from tutor.authoring.faults import traced_to_authors

        with traced_to_authors():
            command(*args, **settings)

    return _banks(traced)


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")


def echo_json(value: object) -> None:
    # Escaped, so that it is the same JSON whatever the console's encoding.
    click.echo(json.dumps(value, allow_nan=False))


def command_line(*words: object) -> str:
    """Return a `tutor` command as the user would type it."""
    arguments = ["tutor", *map(str, words)]
    if os.name == "nt":
        return subprocess.list2cmdline(arguments)
    return " ".join(word if word.isalnum() else shlex.quote(word) for word in arguments)


def with_progress(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    """Show a progress bar, on a terminal only."""
    hidden = not sys.stderr.isatty() or total < 20
    with click.progressbar(items, length=total, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield from bar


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
