"""This module prints or saves a problem or a solution, for `show` and `solve`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tutor.files import numbered_names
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
