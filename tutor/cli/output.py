"""Printing or saving a problem or a solution, for `show` and `solve`."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tutor.files import write_whole
from tutor.language import say

if TYPE_CHECKING:
    from tutor.explain.viewing import View

Command = TypeVar("Command", bound=Callable[..., Any])

FORMATS = ("text", "markdown", "html", "pdf", "json")


def output_options(command: Command) -> Command:
    out = click.option("--out", type=click.Path(path_type=Path), metavar="FILE", help="Write to a file.")
    format = click.option(
        "--format", type=click.Choice(FORMATS), help="By default text, or what --out ends in."
    )
    return format(out(command))


def emit(view: "View", format: str | None, out: Path | None, name: str, next_step: str) -> None:
    """`name` is for a PDF with no `--out`. Only text is followed by the `next_step` on standard output."""
    from tutor.explain.viewing import format_of

    format = format or (out and format_of(out)) or "text"
    content = view.render(format)
    if format == "pdf" and out is None:
        out = _unused(name, ".pdf")
    if out:
        out.parent.mkdir(parents=True, exist_ok=True)
        write_whole(out, content)
        click.echo(say("cli.written", file=out), err=format == "json")
    else:
        # Text is for a terminal, in its own encoding; a page or data is UTF-8 wherever it is sent.
        click.echo(content.decode().rstrip() + "\n" if format == "text" else content)
    if format != "json":
        click.echo(next_step, err=format != "text" and out is None)


def _unused(stem: str, suffix: str) -> Path:
    names = (Path(f"{stem}-{n}{suffix}" if n > 1 else stem + suffix) for n in count(1))
    return next(path for path in names if not path.exists())
