"""This module is the command `tutor progress`."""

import time
from pathlib import Path

import click

from tutor.cli.options import command_line, echo_json, json_option, language_option
from tutor.language import Language, current_language, say

profile_option = click.option(
    "--profile",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Where your progress is kept. By default, in your data folder.",
)


def settings(profile: Path | None, language: Language | None) -> list[object]:
    """Return the options to repeat in a suggested command."""
    return [*(("--profile", profile) if profile else ()), *(("--lang", language) if language else ())]


@click.command("progress")
@profile_option
@json_option
@language_option
def command(profile: Path | None, as_json: bool, language: Language | None) -> None:
    """Show what you have mastered, the mistakes that come back, and what to do next."""
    from tutor.practice.progress import ProgressReport
    from tutor.practice.storage import ProfileFile

    file = ProfileFile(profile)
    progress = ProgressReport(file.read(), current_language(), time.time())
    if as_json:
        echo_json(progress.json())
        return
    from tutor.documents.text import as_text

    practice = command_line("practice", *settings(profile, language))
    click.echo(as_text(progress.blocks()) + "\n")
    click.echo(say("practice.progress.command", command=practice, file=file.path))
