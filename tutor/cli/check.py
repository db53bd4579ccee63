"""This module holds the command `tutor check`."""

from pathlib import Path

import click

from tutor.cli.options import bank_option, language_option
from tutor.errors import InputError
from tutor.files import packaged
from tutor.language import Language, say


@click.command("check")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@bank_option
@language_option
def command(paths: tuple[Path, ...], banks: tuple[Path, ...], language: Language | None) -> None:
    """Test the problem files in PATHS, which are files or folders.

    By default, those in this folder, or the built-in bank if it has none.
    """
    places = [*paths, *banks]
    checked = _report(places) if places else _report([Path()]) or _report([packaged("problems")])
    if not checked:
        raise InputError(say("check.nothing", places=", ".join(map(str, places))))
    failed = checked.count(False)
    click.echo(say("check.failed" if failed else "check.passed", failed=failed, count=len(checked)))
    click.get_current_context().exit(int(failed > 0))


def _report(places: list[Path]) -> list[bool]:
    """Print the faults, and return whether each problem passed."""
    from tutor.authoring.checking import check

    passes = []
    for path, faults, notes in check(places):
        for fault in faults:
            click.echo(fault, err=True)
        if not faults:
            click.echo("\n    ".join([say("check.fine", file=path, note=notes[0]), *notes[1:]]))
        passes.append(not faults)
    return passes
