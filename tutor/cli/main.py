"""This module defines `tutor` itself. It imports a command only when that runs, so that starting is quick."""

import errno
import io
import sys
from difflib import get_close_matches
from importlib import import_module
from typing import Any

import click

from tutor.course.actor import acting
from tutor.documents.console import SPELL_OUT
from tutor.errors import TutorError

# Under its heading in the help, each command has the module of `tutor.cli` that defines it, and its line.
GROUPS = {
    "For students": {
        "practice": ("practice", "Practise with the tutor, in the terminal."),
        "progress": ("practice", "Show what you have mastered and what to do next."),
        "answer": ("answer", "Type the answers to a sheet and have them marked."),
    },
    "For teachers, in a browser": {
        "teach": ("serve", "Run a whole term: start the course, and open your page."),
        "serve": ("serve", "Practise, hand in and review in a browser."),
        "link": ("course", "Show someone's link, or withdraw and replace it."),
    },
    "For teachers, to set work": {
        "course": ("course", "Start a course, or bring its roster up to date."),
        "generate": ("generate", "Make an assignment: a sheet and a solution for each student."),
        "key": ("generate", "Print an assignment's answers."),
        "export": ("bank", "Write question pools for Moodle or Canvas."),
    },
    "For teachers, to mark work": {
        "grade": ("marking", "Take in submissions and mark them."),
        "readings": ("scans", "Confirm or correct how scanned answers were read."),
        "override": ("marking", "Set a mark by hand."),
        "drop": ("marking", "Take a part out for everyone."),
        "extend": ("course", "Give one student their own due time."),
        "excuse": ("course", "Leave an assignment out of one student's total."),
        "close": ("marking", "Stop counting new submissions."),
        "release": ("course", "Show students their marks and the solutions."),
    },
    "For teachers, to keep records": {
        "report": ("reports", "Write the report on an assignment, or on the term."),
        "gradebook": ("reports", "Fill the marks into a registrar's or a course site's own file."),
        "backup": ("course", "Put a whole course into one file."),
        "restore": ("course", "Restore a backup as a new folder."),
    },
    "For authors of problems": {
        "new": ("bank", "Start a problem file of your own."),
        "check": ("bank", "Test problem files."),
    },
    "For everyone": {
        "demo": ("generate", "Set, mark and report on a small sample term."),
        "list": ("bank", "List the problems in the bank."),
        "show": ("bank", "Show one problem, or its worked solution."),
        "solve": ("solve", "Work your own data step by step."),
    },
}
COMMANDS = {name: about for commands in GROUPS.values() for name, about in commands.items()}


class Program(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if not ctx.resilient_parsing and (near := get_close_matches(cmd_name, COMMANDS, 1, 0.75)):
                ctx.fail(f"No such command {cmd_name!r}. Did you mean {near[0]!r}?")
            return None
        module = import_module(f"tutor.cli.{COMMANDS[cmd_name][0]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in ("serve", "teach"):
            from tutor.workers import tune_process

            tune_process()  # before the command's modules are imported, which it speeds up too
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for heading, commands in GROUPS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), line) for name, (_, line) in commands.items()])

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
            file, cause = error.filename or "tutor", error.strerror or error
            click.echo(say(key, ctx.meta.get("language"), file=file, cause=cause), err=True)
            ctx.exit(1)


@click.group(
    cls=Program,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Start with `tutor demo`. Every command takes --lang en|zh and --help.",
)
@click.version_option(package_name="stepwise-tutor", prog_name="Stepwise Tutor")
def main() -> None:
    """Set, solve, mark and practise machine-learning classification exercises."""
    click.get_current_context().with_resource(acting("terminal"))
