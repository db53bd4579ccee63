"""This module defines the commands that list, show, export, start and check problems."""

from itertools import groupby
from pathlib import Path
from typing import Any

import click

from tutor.bank.library import Bank
from tutor.cli import options as shared
from tutor.cli.options import command_line, echo_json, echo_notices, emit, repeated_words, tell
from tutor.errors import InputError
from tutor.files import packaged
from tutor.language import Language, say


@click.command("list")
@shared.json_option
@shared.bank_option
@shared.language_option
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
@shared.flag("--original", help="The source text's own example.")
@shared.flag("--solution", help="With the worked solution.")
@shared.output_options
@shared.bank_option
@shared.language_option
def show_command(problem: str, seed: int | None, original: bool, solution: bool, **options: Any) -> None:
    """Show one PROBLEM, or its worked solution. `tutor list` names them."""
    from tutor.api.exercises import draw
    from tutor.bank.drawing import any_seed

    seed = any_seed() if seed is None and not original else seed
    exercise = draw(problem, seed, original=original, banks=options["banks"])
    settings = [word for bank in options["banks"] for word in ("--bank", bank)]
    settings += repeated_words(lang=options["language"])
    if solution:
        next_step = say("cli.practise-next", command=command_line("practice", problem, *settings))
    else:
        which = ("--original",) if original else ("--seed", seed)
        command = command_line("show", problem, *which, "--solution", *settings)
        next_step = say("cli.solution-next", command=command)
    emit(exercise.solution if solution else exercise, options["format"], options["out"], problem, next_step)


@click.command("new")
@click.argument("id")
@click.option("--like", metavar="PROBLEM", help="Start from a copy of this built-in problem.")
@shared.language_option
def new_command(id: str, like: str | None, language: Language | None) -> None:
    """Write ID.yaml in this folder: a commented problem that works, for you to change."""
    from tutor.authoring.starting import new_problem

    path = new_problem(id, Path(), like)
    click.echo(say("check.written", file=path, id=path.stem))


@click.command("check")
@click.argument("paths", nargs=-1, type=shared.PATH)
@shared.bank_option
@shared.language_option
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


@click.command("export")
@click.argument("lms", type=click.Choice(["moodle", "canvas"], case_sensitive=False))
@click.argument("problems", metavar="[PROBLEM... | SPEC.yaml]", nargs=-1)
@shared.topic_option
@shared.number_option(
    "--copies", type=click.IntRange(1), default=30, help="Variants of each problem. By default 30."
)
@shared.seed_option
@shared.file_option("--out", required=True, help="A .xml file for Moodle, or a .zip for Canvas.")
@click.option("--name", metavar="TEXT", help="For the category or the quiz. By default the file's title.")
@shared.flag("--by-part", help="Canvas: a group for each part, so everyone gets every part.")
@shared.bank_option
@shared.language_option
def export_command(**options: Any) -> None:
    """Write question pools, with worked solutions, to import into Moodle or Canvas."""
    from tutor.api.setting.export import export

    made, lms = export(workers=shared.ON_TERMINAL, **options), options["lms"]
    counts = {"problems": len(made.variants), "variants": sum(made.variants.values())}
    tell("lms.written", file=made.file, questions=made.questions, seed=made.seed, **counts)
    echo_notices(made.notices)
    if lms == "canvas" and not options["by_part"]:
        tell("lms.canvas.groups")
    tell(f"lms.{lms}.limits")
    tell(f"lms.{lms}.next", title=made.title)
