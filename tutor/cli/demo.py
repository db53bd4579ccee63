"""This module defines the command `tutor demo`."""

from pathlib import Path

import click

from tutor.cli.grade import echo_marks
from tutor.cli.options import command_line, language_option, tell
from tutor.language import Language, current_language


@click.command("demo")
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="DIR", help="By default a new folder, tutor-demo."
)
@language_option
def demo_command(out: Path | None, language: Language | None) -> None:
    """Set, mark and report on a small sample class."""
    from tutor.api.marks import grade, write_report
    from tutor.course import folder as layout
    from tutor.course.generate.issue import new_folder
    from tutor.course.generate.render_files import path_of
    from tutor.course.sample import sample_class

    folder = out or new_folder("tutor-demo")
    assignment, answers = sample_class(folder, language or current_language())
    tell("demo.made", students=len(assignment.sheets), folder=folder)
    click.echo()
    grading = grade(assignment, [answers])
    echo_marks(assignment, grading)
    # The page with most kinds of verdict shows the most.
    shown = assignment.sheets[
        max(grading.results, key=lambda r: len({(p.verdict, bool(p.mistakes)) for p in r.parts})).id
    ]
    places = (layout.SHEETS, layout.SOLUTIONS, layout.GRADED)
    files = {place: path_of(assignment, place, shown, "html") for place in places}
    click.echo()
    tell("demo.open")
    for key, file in (files | {"report": write_report(assignment), "answers": answers}).items():
        tell(f"demo.files.{key}", file=file)
    click.echo()
    tell(
        "demo.next-student",
        generate=command_line("generate", "--out", "mine"),
        answer=command_line("answer", "mine"),
    )
    tell("demo.next-teacher", command=command_line("generate", "--roster", "FILE", "--out", "hw1"))
