"""This module holds the command `tutor export`."""

from pathlib import Path
from typing import Any

import click

from tutor.cli.options import bank_option, echo_notices, language_option, tell, with_progress


@click.command("export")
@click.argument("lms", type=click.Choice(["moodle", "canvas"], case_sensitive=False))
@click.argument("problems", metavar="PROBLEM...", nargs=-1)
@click.option("--topic", metavar="T", help="Every problem of a topic.")
@click.option(
    "--copies",
    type=click.IntRange(1),
    default=30,
    metavar="N",
    help="Variants of each problem. By default 30.",
)
@click.option("--seed", type=int, metavar="N", help="By default, one that nobody can guess.")
@click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A .xml file for Moodle, or a .zip for Canvas.",
)
@click.option("--name", default="Stepwise Tutor", metavar="TEXT", help="For the category or the quiz.")
@click.option("--by-part", is_flag=True, help="Canvas: a group for each part, so everyone gets every part.")
@bank_option
@language_option
def export_command(**options: Any) -> None:
    """Write question pools, with worked solutions, to import into Moodle or Canvas."""
    from tutor.api.export import export

    made, lms = export(progress=with_progress, **options), options["lms"]
    counts = {"problems": len(made.variants), "variants": sum(made.variants.values())}
    tell("lms.written", file=made.file, questions=made.questions, seed=made.seed, **counts)
    echo_notices(made.notices)
    if lms == "canvas" and not options["by_part"]:
        tell("lms.canvas.groups")
    tell(f"lms.{lms}.limits")
    tell(f"lms.{lms}.next", title=made.title)
