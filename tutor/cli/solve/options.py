"""The options that the methods of `tutor solve` have in common."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.cli.options import language_option
from tutor.cli.output import Command, emit, output_options
from tutor.language import say

if TYPE_CHECKING:
    from tutor.explain.viewing import Worked

FILE = click.Path(path_type=Path)

test_option = click.option(
    "--test", type=FILE, metavar="FILE", help="Classify a second table, and measure the result."
)
categorical_option = click.option(
    "--categorical", multiple=True, metavar="COL,COL", help="Columns whose numbers are categories."
)
smooth_prior_option = click.option("--smooth-prior", is_flag=True, help="Smooth the priors too.")


def table_options(command: Command) -> Command:
    """Passed on as `target`, `ignore` and `encoding`."""
    for option in (
        click.option("--encoding", help="The file's encoding, if it is read wrongly: gbk, cp1252, …"),
        click.option("--ignore", multiple=True, metavar="COL,COL", help="Columns to leave out."),
        click.option("--target", metavar="COL", help="The class column, if it is not the last."),
    ):
        command = option(command)
    return command


def printed(work_out: Callable[..., "Worked"]) -> Callable[..., None]:
    """Turns a function that returns a solution into a command that prints it in any format."""

    @output_options
    @click.option("--full", is_flag=True, help="Show long working in full.")
    @language_option
    @wraps(work_out)
    def command(format: str | None, out: Path | None, full: bool, language: str | None, **given: Any) -> None:

        worked = work_out(**given)
        next_step = say("cli.solve-next" if out is None else "cli.open-next")
        emit(worked.in_full() if full else worked, format, out, "solution", next_step)

    return command
