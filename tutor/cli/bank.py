"""This module defines the commands that list, show, start and check problems."""

from itertools import groupby
from pathlib import Path

import click

from tutor.bank.library import Bank
from tutor.cli.options import bank_option, command_line, echo_json, json_option, language_option
from tutor.cli.output import emit, output_options
from tutor.errors import InputError
from tutor.files import packaged
from tutor.language import Language, say


@click.command("list")
@json_option
@bank_option
@language_option
def list_command(as_json: bool, banks: tuple[Path, ...], language: Language | None) -> None:
    """List the problems in the bank, by topic."""
    summaries = Bank(banks).summaries(language)
    if as_json:
        echo_json({"problems": [summary._asdict() for summary in summaries]})
        return
    width = max(len(summary.id) for summary in summaries)
    for topic, problems in groupby(summaries, key=lambda summary: summary.topic):
        click.secho(topic, bold=True)
        for summary in problems:
            click.echo(f"  {summary.id:{width}}  {summary.title}")
    click.echo("\n" + say("cli.list-next", problem=summaries[0].id))


@click.command("show")
@click.argument("problem")
@click.option("--seed", type=int, help="The same seed gives the same numbers. By default a new one.")
@click.option("--original", is_flag=True, help="The source text's own example.")
@click.option("--solution", is_flag=True, help="With the worked solution.")
@output_options
@bank_option
@language_option
def show_command(
    problem: str,
    seed: int | None,
    original: bool,
    solution: bool,
    format: str | None,
    out: Path | None,
    banks: tuple[Path, ...],
    language: Language | None,
) -> None:
    """Show one PROBLEM, or its worked solution. `tutor list` names them."""
    from tutor.api.exercises import draw
    from tutor.bank.drawing import any_seed

    seed = any_seed() if seed is None and not original else seed
    exercise = draw(problem, seed, original=original, banks=banks)
    settings = [
        *(word for bank in banks for word in ("--bank", bank)),
        *(("--lang", language) if language else ()),
    ]
    if solution:
        next_step = say("cli.practise-next", command=command_line("practice", problem, *settings))
    else:
        which = ("--original",) if original else ("--seed", seed)
        next_step = say(
            "cli.solution-next", command=command_line("show", problem, *which, "--solution", *settings)
        )
    emit(exercise.solution if solution else exercise, format, out, problem, next_step)


@click.command("new")
@click.argument("id")
@click.option("--like", metavar="PROBLEM", help="Start from a copy of this built-in problem.")
@language_option
def new_command(id: str, like: str | None, language: Language | None) -> None:
    """Write ID.yaml in this folder: a commented problem that works, for you to change."""
    from tutor.authoring.starting import new_problem

    path = new_problem(id, Path(), like)
    click.echo(say("check.written", file=path, id=path.stem))


@click.command("check")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@bank_option
@language_option
def check_command(paths: tuple[Path, ...], banks: tuple[Path, ...], language: Language | None) -> None:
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
