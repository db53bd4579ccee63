"""This script rewrites the pages that come from the source: python docs/generate.py"""

import inspect
from itertools import groupby
from pathlib import Path

import click

from tutor.authoring.starting import editor_schema
from tutor.bank.drawing import draw
from tutor.bank.library import CORE_PROBLEMS, Bank
from tutor.cli.main import main
from tutor.documents.text import line
from tutor.explain.words import Words
from tutor.methods.registry import find_solver, methods

NOTICE = "<!-- Written by docs/generate.py. Change the source, and run that. -->"

COMMANDS = """# Commands

The exit status is 0 when done, 1 for bad input (with one line naming the cause and the remedy) and 2 for wrong usage.
Every command takes `--help`, and `--lang en|zh`, which defaults to the assignment's language or else yours.

## JSON

With `--json` or `--format json`, standard output holds JSON and nothing else.

```text
list      {"problems": [{"id", "topic", "title"}]}
key       {"students": [{"id", "name", "parts": [{"part", "problem", "kind", "answer", "exact", "value", "out_of"}]}]}
grade     {"students": [{"id", "submitted", "excused", "total", "penalty", "out_of", "pending",
                         "parts": [{"part", "typed", "verdict", "mark", "out_of", "mistakes"}]}],
           "waiting": [{"kind", "name", "students", "reason", "answers"}], "notices"}
progress  {"skills": [{"id", "mastery", "attempts"}]}
solve, show --solution
          {"steps": [{"id", "label", "exact", "value"}], "prediction", "tree", "conventions", "notes"}
```

- With answer pages, each part has a `box`: its `page` in `answer-pages.pdf`, from 0, and a `rect` of left, top, right and bottom in
  millimetres. A number's also has `cells`. Ticks have `options`, a `rect` for each name. A lettered paper also has an `id_box`.
- `kind` is `number`, `choice`, `set`, `tree` or `written`. `answer` earns full marks if typed.
- `exact` is text that SymPy reads, and `value` is its float. Both are null where there is no number. A step that is a
  decision also has its `choice` and any `tie`.
- `total` is null for a student who handed in nothing. It is after `penalty`, the marks taken off for lateness.
  `pending` counts the answers and submissions that wait for the teacher.
- `tree` is `{attribute: {branch: subtree or class}}`, with numeric branches such as `<=77.5` and `>77.5`.
"""


def cell(text):
    return " ".join(text.split()).replace("|", r"\|")


def command_sections(command, context):
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            child = command.get_command(context, name)
            yield from command_sections(child, click.Context(child, context, name))
        return
    usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
    yield f"## {context.command_path}\n\n`{usage}`\n\n{inspect.cleandoc(command.help).replace(chr(8) + chr(10), '')}\n"
    options = (one for one in command.params if isinstance(one, click.Option) and one.name != "language")
    records = (option.get_help_record(context) for option in options)
    if rows := [f"| `{cell(name)}` | {cell(meaning)} |" for name, meaning in filter(None, records)]:
        yield "\n".join(["| Option | Meaning |", "|---|---|", *rows, ""])


def problem_sections():
    bank = Bank()
    summaries = bank.summaries("en")
    yield (
        f"# The problem bank\n\nThere are {len(summaries)} problems. The core six, marked ★, make the default sheet."
        " Those marked † have\na source text's example, for `tutor show ID --original`."
        " The parts are those of `tutor show ID --seed 1`.\n"
    )
    for topic, group in groupby(summaries, key=lambda summary: summary.topic):
        rows = (problem_row(bank.problem(summary.id)) for summary in group)
        yield "\n".join([f"## {topic}\n", "| Id | Title | Parts | Marks |", "|---|---|---|---|", *rows, ""])
    yield "## Solvers\n\nFor [authors](authors.md): the values that each solver takes, and the steps that a part can ask for.\n"
    for name in sorted(name for method in methods().values() for name in method.solvers):
        solver = find_solver(name)
        _, *parameters = inspect.signature(solver).parameters.values()
        names = ", ".join(f"`{p.name}`" if p.default is p.empty else f"[`{p.name}`]" for p in parameters)
        yield f"### {name}\n\nValues: {names}.\n\n{inspect.getdoc(solver)}\n"


def problem_row(problem):
    variant = draw(problem, "1")
    words = Words("en", variant)
    parts = "<br>".join(f"({part.letter}) {cell(line(part.question(words)))}" for part in variant.parts)
    signs = " ★" * (problem.id in CORE_PROBLEMS) + " †" * (problem.original is not None)
    marks = sum(part.marks for part in problem.parts)
    return f"| `{problem.id}`{signs} | {problem.title.en}<br>{problem.title.zh} | {parts} | {marks:g} |"


def pages():
    commands = command_sections(main, click.Context(main, info_name="tutor"))
    return {
        "commands.md": "\n".join([NOTICE, "", COMMANDS, *commands]),
        "problems.md": "\n".join([NOTICE, "", *problem_sections()]),
        "problem.schema.json": editor_schema(),
    }


if __name__ == "__main__":
    for name, text in pages().items():
        Path(__file__).with_name(name).write_text(text, encoding="utf-8", newline="\n")
