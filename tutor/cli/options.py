"""This module holds the options and the output that several commands share."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tutor.course.actor import because
from tutor.documents.characters import visible
from tutor.files import numbered_names
from tutor.language import LANGUAGES, Language, say, speaking
from tutor.workers import Workers

if TYPE_CHECKING:
    from tutor.course.assignment import Assignment
    from tutor.course.course import Course
    from tutor.explain.viewing import View

Item = TypeVar("Item")
Command = TypeVar("Command", bound=Callable[..., object])

FORMATS = ("text", "markdown", "html", "pdf", "json")
PATH = click.Path(path_type=Path)


def speak(language: Language | None) -> Language | None:
    """Word the rest of this command's messages in `language`, if there is one, and return it."""
    if language:
        context = click.get_current_context()
        context.meta["language"] = language
        # A command's own context is never closed if its arguments are refused.
        context.find_root().with_resource(speaking(language))
    return language


def _split_formats(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> list[str]:
    return ",".join(given).replace("，", ",").replace(",", " ").split()


flag = partial(click.option, is_flag=True)
repeated_option = partial(click.option, multiple=True)
number_option = partial(click.option, type=int, metavar="N")
file_option = partial(click.option, type=PATH, metavar="FILE")
folder_option = partial(click.option, type=PATH, metavar="DIR")
formats_option = partial(repeated_option, "--format", "formats", callback=_split_formats)

folder_argument = click.argument("folder", metavar="DIR", type=PATH)
json_option = flag("--json", "as_json", help="Print JSON and nothing else.")
topic_option = click.option("--topic", metavar="T", help="Every problem of a topic.")
seed_option = number_option("--seed", help="By default, one that nobody can guess.")
id_column_option = click.option(
    "--id-column", metavar="NAME", help="The column that holds the students' ids."
)
name_column_option = click.option("--name-column", metavar="NAME", help="The column that holds their names.")
time_zone_option = click.option(
    "--time-zone", metavar="ZONE", help="Such as Asia/Shanghai. By default this computer's."
)
encoding_option = click.option("--encoding", metavar="NAME", help="A text file's encoding, such as gbk.")
language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES),
    callback=lambda _context, _option, language: speak(language),
    is_eager=True,
    help="English or Chinese. By default the assignment's language, or else yours.",
)
why_option = click.option(
    "--why",
    metavar="TEXT",
    expose_value=False,
    callback=lambda context, _option, reason: context.with_resource(because(reason)),
    help="Your reason, for the history of the marks. Students do not see it.",
)
_banks = folder_option(
    "--bank", "banks", multiple=True, help="A folder of your own problems, used beside ours."
)


def bank_option(command: Callable[..., None]) -> Callable[..., None]:
    """Add --bank to a command, and report a fault in one of those problems with its file and line."""

    @wraps(command)
    def traced(*args: Any, **settings: Any) -> None:
        from tutor.authoring.faults import traced_to_authors

        with traced_to_authors():
            command(*args, **settings)

    return _banks(traced)


def output_options(command: Command) -> Command:
    choice = click.Choice(FORMATS)
    format = click.option("--format", type=choice, help="By default text, or what --out ends in.")
    return format(file_option("--out", help="Write to a file.")(command))


def repeated_words(**given: object) -> list[object]:
    """Return the options that were given, such as `--lang zh`, to repeat in a suggested command."""
    return [word for name, value in given.items() if value for word in (f"--{name}", value)]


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


ON_TERMINAL = Workers(parallel=True, progress=with_progress)


def opened(folder: Path, language: Language | None) -> "Assignment":
    """Open an assignment. The rest of the command speaks its language, unless another was asked for."""
    from tutor.course.assignment import load_assignment

    assignment = load_assignment(folder)
    speak(language or assignment.language)
    return assignment


def opened_course(folder: Path, language: Language | None) -> "Course":
    """Open a course, or that of an assignment, and speak its language unless another was asked for."""
    from tutor.course.course import load_course

    course = load_course(folder)
    speak(language or course.settings.language)
    return course


def tell_of_course(key: str, course: "Course", /, **values: object) -> None:
    sizes = {"students": len(course.students), "assignments": len(course.assignments)}
    tell(key, folder=course.folder, zone=course.settings.time_zone, **sizes, **values)


def tell(key: str, /, **values: object) -> None:
    click.echo(visible(say(key, **values)))


def echo_notices(notices: Iterable[str]) -> None:
    for notice in notices:
        tell("classroom.notice", notice=notice)


def emit(view: "View", format: str | None, out: Path | None, name: str, next_step: str) -> None:
    """Print or save the view, then print the `next_step`. A PDF with no `--out` is saved under `name`."""
    from tutor.explain.viewing import format_of

    format = format or (out and format_of(out)) or "text"
    if format == "pdf" and out is None:
        out = next(path for path in numbered_names(Path(f"{name}.pdf")) if not path.exists())
    if out:
        view.save(out, format)
        click.echo(say("cli.written", file=out), err=format == "json")
    elif format == "text":
        click.echo(str(view).rstrip() + "\n")
    else:
        click.echo(view.render(format))  # as UTF-8, whatever the terminal's own encoding is
    if format != "json":
        click.echo(next_step, err=format != "text" and out is None)
