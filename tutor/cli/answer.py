"""This module defines the command `tutor answer`."""

import io
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cli.options import command_line, folder_argument, language_option, opened, tell
from tutor.documents.characters import visible
from tutor.errors import InputError
from tutor.language import Language, say

if TYPE_CHECKING:
    from tutor.bank.variant import Variant
    from tutor.course.assignment import Assignment, Sheet
    from tutor.documents.document import Block


@click.command("answer")
@folder_argument
@click.option("--student", metavar="ID", help="Whose sheet, if the folder has several.")
@language_option
def answer_command(folder: Path, student: str | None, language: Language | None) -> None:
    """Type the answers to a sheet, then see the marks and the working.

    Enter leaves a part as it is. Ctrl-C stops without marking, and keeps what you have typed.
    """
    from tutor.api.student import hand_in

    assignment = opened(folder, language)
    if student is None and len(assignment.sheets) > 1:
        example = command_line("answer", folder, "--student", next(iter(assignment.sheets)))
        raise InputError(say("classroom.answer.whose", folder=folder, command=example))
    sheet = assignment.sheet(student or next(iter(assignment.sheets)))
    again = command_line("answer", folder, *(["--student", sheet.id] if student else []))
    answers = hand_in.work_of(assignment, sheet.id).answers
    stopped = False
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        _ask_all(assignment, sheet, answers, language or assignment.language)
    except (EOFError, KeyboardInterrupt) as ending:
        stopped = isinstance(ending, KeyboardInterrupt)
        click.echo()
    if not any(map(str.strip, answers.values())):
        tell("classroom.answer.nothing", command=again)
    elif hand_in.hand_in(assignment, sheet.id, answers, "tutor answer").late:
        tell("classroom.answer.late", command=command_line("grade", folder, "--accept", sheet.id))
    elif stopped:
        tell("classroom.answer.stopped", command=again)
    else:
        _show_marks(assignment, sheet, language, again)


def _echo(blocks: Iterable["Block"], language: Language) -> None:
    from tutor.documents.text import as_text

    click.echo("\n" + as_text(blocks, language))


def _ask_all(assignment: "Assignment", sheet: "Sheet", answers: dict[str, str], language: Language) -> None:
    """Show each question and ask for its parts in turn. Each answer goes into `answers` and the draft."""
    from tutor.api.student.hand_in import save_draft
    from tutor.course.documents import sheet_document
    from tutor.documents.document import Prompt, Section

    variants = assignment.variants(sheet)
    page = sheet_document(assignment.worded_in(language), sheet, variants)
    questions = [block for block in page.blocks if isinstance(block, Section)]
    _echo(page.blocks[: -len(questions)], language)
    tell("classroom.answer.how")
    for variant, question in zip(variants, questions, strict=True):
        setting = tuple(block for block in question.blocks if not isinstance(block, Prompt))
        _echo([replace(question, blocks=setting)], language)
        for prompt in (block for block in question.blocks if isinstance(block, Prompt)):
            _echo([prompt], language)
            number, letter = prompt.number, assignment.parts[prompt.number].letter
            while typed := _read(number, answers.get(number, "")):
                answers[number] = typed
                save_draft(assignment, sheet.id, {number: typed})
                # Asking again would put every later line of piped input against the wrong part.
                if not (sys.stdin.isatty() and _warn_if_unreadable(variant, letter, typed, language)):
                    break


def _read(number: str, earlier: str) -> str:
    from tutor.course.model import LONGEST_ANSWER

    earlier = visible(earlier)
    typed = input(f"{number} [{earlier}]> " if earlier else f"{number}> ").strip().removeprefix("\ufeff")
    if not sys.stdin.isatty():
        click.echo(visible(typed))
    return typed[:LONGEST_ANSWER]


def _warn_if_unreadable(variant: "Variant", letter: str, typed: str, language: Language) -> bool:
    """Return whether an answer cannot be read, and if so say what could be."""
    from tutor.answers.reader import is_blank
    from tutor.documents.document import Paragraph
    from tutor.explain.words import Words

    part, words = variant.part(letter), Words(language, variant)
    if part.is_marked_by_hand or is_blank(typed) or part.read_back(typed, words) is not None:
        return False
    _echo([Paragraph(part.advice(words))], language)
    return True


def _show_marks(assignment: "Assignment", sheet: "Sheet", language: Language | None, again: str) -> None:
    from tutor.api.marks import mark_student, write_graded
    from tutor.course.folder import GRADED, SOLUTIONS
    from tutor.course.generate.render_files import path_of

    work = mark_student(assignment.worded_in(language), sheet.id)
    summary, *questions = work.feedback().blocks
    # The working of a question not yet tried would spoil it.
    answered = {assignment.parts[part.part].question for part in work.result.parts if part.typed}
    tried = [block for at, block in enumerate(questions) if at in answered]
    _echo([*tried, summary], language or assignment.language)
    write_graded(assignment)
    click.echo()
    feedback = path_of(assignment, GRADED, work.result.record.sheet, "html")
    solution = path_of(assignment, SOLUTIONS, sheet, assignment.formats[0])
    key = "next" if SOLUTIONS in assignment.places else "next-no-solution"
    tell(f"classroom.answer.{key}", feedback=feedback, solution=solution, command=again)
