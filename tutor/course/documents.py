"""A student's sheet, solution and feedback, ready for any format."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from tutor.bank.variant import Variant
from tutor.course.assignment import Assignment, Sheet
from tutor.course.marks.results import PartResult, Result, figure
from tutor.documents.document import Block, Document, Panel, Paragraph, Section
from tutor.language import Language, Rich, fill, phrase, say
from tutor.marking.marker import Mark, Verdict
from tutor.pages.feedback import Decision, feedback_section
from tutor.pages.questions import answer_instructions, question_section, solution_section


def document(
    assignment: Assignment, kind: str, blocks: Iterable[Block], sheet: Sheet | None = None
) -> Document:
    """`kind` is a key under `classroom.titles`."""
    settings = assignment.settings
    title = say(f"classroom.titles.{kind}", assignment.language, title=assignment.title)
    page = Document(title, settings.language, tuple(blocks), settings.course, paper=settings.paper)
    if sheet and sheet.id == sheet.version:
        page.version = sheet.version
    elif sheet:
        page.student_id, page.student_name = sheet.id, sheet.name
    return page


def headings(assignment: Assignment, *keys: str) -> tuple[Rich, ...]:
    return tuple(phrase(f"classroom.headings.{key}", assignment.language) for key in keys)


class Hand(NamedTuple):
    """A sheet with its variants at hand, so that they are not solved again."""

    sheet: Sheet
    variants: Sequence[Variant]


def sheet_documents(assignment: Assignment, hands: Sequence[Hand]) -> list[Document]:
    instructions, questions = list(_instructions(assignment)), _sections(assignment, hands, question_section)
    return [document(assignment, "sheet", (*instructions, *own), sheet) for sheet, own in questions]


def solution_documents(assignment: Assignment, hands: Sequence[Hand]) -> list[Document]:
    solutions = _sections(assignment, hands, partial(solution_section, alone=False))
    return [document(assignment, "solution", own, sheet) for sheet, own in solutions]


def sheet_document(assignment: Assignment, sheet: Sheet, variants: Sequence[Variant]) -> Document:
    return sheet_documents(assignment, [Hand(sheet, variants)])[0]


def solution_document(assignment: Assignment, sheet: Sheet) -> Document:
    return solution_documents(assignment, [Hand(sheet, assignment.variants(sheet))])[0]


def _sections(
    assignment: Assignment, hands: Sequence[Hand], section: Callable[[Variant, int, Language], Section]
) -> Iterator[tuple[Sheet, Sequence[Section]]]:
    """Worded a question at a time, which is quicker than a student at a time."""
    questions = enumerate(zip(*(hand.variants for hand in hands), strict=True), 1)
    worded = [
        [section(variant, number, assignment.language) for variant in each] for number, each in questions
    ]
    return zip((hand.sheet for hand in hands), zip(*worded, strict=True), strict=True)


def _instructions(assignment: Assignment) -> Iterator[Block]:
    if due := assignment.settings.due:
        zone = f"{due:%z}"
        when = f"{due:%Y-%m-%d %H:%M} (UTC{zone[:3]}:{zone[3:5]})"
        yield Paragraph(phrase("classroom.sheet.due", assignment.language, due=when))
    yield from map(Paragraph, paragraphs(assignment.settings.instructions))
    if assignment.settings.marking.follow_through == 1:
        yield answer_instructions(assignment.language)
    else:  # the usual wording promises that a slip costs only its own part
        share = f"{assignment.settings.marking.follow_through:.0%}"
        yield Paragraph(phrase("classroom.sheet.instructions", assignment.language, share=share), quiet=True)


def paragraphs(text: str) -> list[Rich]:
    """An instructor's wording, which may hold `$maths$` and `**emphasis**` but has no placeholders."""
    written = filter(None, map(str.strip, re.split(r"\n\s*\n", text)))
    return [fill(each, _as_written) for each in written]


def _as_written(name: str, style: str) -> Rich:
    return (f"<{name}:{style}>" if style else f"<{name}>",)


def feedback_document(
    assignment: Assignment,
    sheet: Sheet,
    result: Result,
    variants: Sequence[Variant],
    marks: Sequence[Sequence[Mark]],
) -> Document:
    language, parts = assignment.language, iter(result.parts)
    blocks: list[Block] = [_summary(result, language)]
    for number, (variant, own) in enumerate(zip(variants, marks, strict=True), 1):
        blocks.append(_feedback(variant, number, own, list(islice(parts, len(own))), language))
    return document(assignment, "feedback", blocks, sheet)


def _feedback(
    variant: Variant, number: int, marks: Sequence[Mark], parts: Sequence[PartResult], language: Language
) -> Section:
    pairs = list(zip(marks, parts, strict=True))
    decided = {
        mark.part.letter: Decision(p.override.mark, p.override.comment) for mark, p in pairs if p.override
    }
    section = feedback_section(variant, number, [_as_shown(*pair) for pair in pairs], language, decided)
    blocks = list(section.blocks)
    for at, part in enumerate(parts, len(blocks) - len(parts)):  # it ends with a panel for each part
        if part.dropped and isinstance(panel := blocks[at], Panel):
            title = phrase("classroom.feedback.dropped", language, part=part.part)
            blocks[at] = Panel("plain", title, panel.blocks)
    return Section(section.title, tuple(blocks), sum(part.out_of for part in parts))


def _as_shown(mark: Mark, part: PartResult) -> Mark:
    """A late or flagged answer never reached the marker."""
    if part.typed == mark.typed:
        return mark
    return replace(mark, typed=part.typed, verdict=Verdict.PENDING, mark=None)


def _summary(result: Result, language: Language) -> Panel:
    total = phrase(
        "classroom.feedback.total", language, total=figure(result.total), out_of=figure(result.out_of)
    )
    late = [part.part for part in result.parts if part.concern == "late"]
    others = [part.part for part in result.parts if part.waits and part.concern != "late"]
    notes = (
        Paragraph(phrase(f"classroom.feedback.{key}", language, parts=", ".join(parts)))
        for key, parts in (("late", late), ("waiting", others))
        if parts
    )
    return Panel("waiting" if result.pending else "note", total, tuple(notes))
