"""This module holds the command `tutor show`."""

from pathlib import Path

import click

from tutor.cli.options import bank_option, command_line, language_option
from tutor.cli.output import emit, output_options
from tutor.language import Language, current_language, say


@click.command("show")
@click.argument("problem")
@click.option("--seed", type=int, help="The same seed gives the same numbers. By default a new one.")
@click.option("--original", is_flag=True, help="The source text's own example.")
@click.option("--solution", is_flag=True, help="With the worked solution.")
@output_options
@bank_option
@language_option
def command(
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
    from tutor.bank import drawing
    from tutor.bank.library import Bank
    from tutor.pages.variant_view import VariantView

    if original and seed is not None:
        raise click.UsageError("Give --seed or --original, not both.")
    chosen = Bank(banks).problem(problem)
    seed = drawing.any_seed() if seed is None else seed
    variant = drawing.original(chosen) if original else drawing.draw(chosen, str(seed))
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
    emit(VariantView(variant, current_language(), solution), format, out, problem, next_step)
