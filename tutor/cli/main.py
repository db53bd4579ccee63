"""This module defines `tutor` itself. It imports a command only when that runs, so that starting is quick."""

import errno
import io
import sys
from collections.abc import Mapping
from importlib import import_module
from typing import Any

import click

from tutor.documents.console import SPELL_OUT
from tutor.errors import TutorError

COMMANDS = {
    "demo": "Set, mark and report on a small sample class.",
    "list": "List the problems in the bank.",
    "show": "Show one problem, or its worked solution.",
    "solve": "Work your own data step by step.",
    "practice": "Practise with the tutor, in the terminal.",
    "progress": "Show what you have mastered and what to do next.",
    "generate": "Make an assignment: a sheet and a solution for each student.",
    "answer": "Type the answers to a sheet and have them marked.",
    "key": "Print an assignment's answers.",
    "grade": "Take in submissions and mark them.",
    "override": "Set a mark by hand.",
    "drop": "Take a part out for everyone.",
    "close": "Stop counting new submissions.",
    "report": "Write the class report.",
    "gradebook": "Fill the marks into a course site's own file.",
    "serve": "Practise, hand in and review in a browser.",
    "export": "Write question pools for Moodle or Canvas.",
    "new": "Start a problem file of your own.",
    "check": "Test problem files.",
}


class LazyGroup(click.Group):
    """This group finds each command as `command` in a module of a package."""

    def __init__(self, *args: Any, package: str, summaries: Mapping[str, str], **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.package, self.summaries = package, summaries

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.summaries)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.summaries:
            return None
        command: click.Command = import_module(f"{self.package}.{cmd_name.replace('-', '_')}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(self.summaries.items()))


class Program(LazyGroup):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A console in a legacy code page, such as GBK, lacks some mathematical signs.
                stream.reconfigure(errors=SPELL_OUT)
        try:
            return super().invoke(ctx)
        except TutorError as error:
            click.echo(str(error), err=True)
            ctx.exit(error.exit_status)
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            from tutor.language import say

            key = "cli.file-in-use" if isinstance(error, PermissionError) else "cli.file-failed"
            message = say(
                key, ctx.meta.get("language"), file=error.filename or "tutor", cause=error.strerror or error
            )
            click.echo(message, err=True)
            ctx.exit(1)


@click.group(
    cls=Program,
    package="tutor.cli",
    summaries=COMMANDS,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Start with `tutor demo`. Every command takes --lang en|zh and --help.",
)
@click.version_option(package_name="stepwise-tutor", prog_name="Stepwise Tutor")
def main() -> None:
    """Set, solve, mark and practise machine-learning classification exercises."""
    if click.get_current_context().invoked_subcommand != "serve":
        from tutor.workers import tune_process

        tune_process()
