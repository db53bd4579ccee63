"""This module builds a student's sheet and solution, ready for any format."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from tutor.bank.variant import Variant
from tutor.course.assignment import Assignment, Sheet
from tutor.course.marks.deadlines import Deadline
from tutor.course.marks.results import figure
from tutor.documents.document import Block, Document, Paragraph, Section
from tutor.language import Language, Rich, phrase, say
from tutor.language.markup import paragraphs
from tutor.pages.questions import (
    answer_instructions,
    exam_section,
    pose,
    question_section,
    solution_sections,
)


def document(
    assignment: Assignment, kind: str, blocks: Iterable[Block], sheet: Sheet | None = None
) -> Document:
    """Return a document with the assignment's heading. `kind` is a key under `classroom.titles`."""
    settings = assignment.settings
    title = say(f"classroom.titles.{kind}", assignment.language, title=assignment.title)
    page = Document(title, settings.language, tuple(blocks), assignment.course_title, paper=settings.paper)
    if sheet and sheet.id == sheet.version:
        page.version = sheet.version
    elif sheet:
        page.student_id, page.student_name = sheet.id, sheet.name
    return page


def headings(assignment: Assignment, *keys: str) -> tuple[Rich, ...]:
    return tuple(phrase(f"classroom.headings.{key}", assignment.language) for key in keys)


class DrawnSheet(NamedTuple):
    """This is a sheet together with its variants, so that they are not solved again."""

    sheet: Sheet
    variants: Sequence[Variant]


def sheet_documents(
    assignment: Assignment, drawn_sheets: Sequence[DrawnSheet], deadline: Deadline | None = None
) -> list[Document]:
    """Return the sheets. They give the class's times, unless a student's own `deadline` is given."""
    instructions = list(_instructions(assignment, deadline or Deadline(assignment.due, assignment.until)))
    section = exam_section if assignment.settings.answer_page else question_section

    def sections(variants: Sequence[Variant], number: int, language: Language) -> list[Section]:
        pose(variants, number, language)
        return [section(variant, number, language) for variant in variants]

    questions = _sections(assignment, drawn_sheets, sections)
    return [document(assignment, "sheet", (*instructions, *own), sheet) for sheet, own in questions]


def solution_documents(assignment: Assignment, drawn_sheets: Sequence[DrawnSheet]) -> list[Document]:
    solutions = _sections(assignment, drawn_sheets, solution_sections)
    return [document(assignment, "solution", own, sheet) for sheet, own in solutions]


def sheet_document(assignment: Assignment, sheet: Sheet, variants: Sequence[Variant]) -> Document:
    return sheet_documents(assignment, [DrawnSheet(sheet, variants)])[0]


def _sections(
    assignment: Assignment,
    drawn_sheets: Sequence[DrawnSheet],
    sections: Callable[[Sequence[Variant], int, Language], Sequence[Section]],
) -> Iterator[tuple[Sheet, Sequence[Section]]]:
    """Word the sheets a question at a time, which is quicker than a student at a time."""
    questions = enumerate(zip(*(drawn.variants for drawn in drawn_sheets), strict=True), 1)
    worded = [sections(each, number, assignment.language) for number, each in questions]
    return zip((drawn.sheet for drawn in drawn_sheets), zip(*worded, strict=True), strict=True)


def _instructions(assignment: Assignment, deadline: Deadline) -> Iterator[Block]:
    yield from map(Paragraph, rules_of(assignment, deadline.due or deadline.extension, deadline.until))
    yield from map(Paragraph, paragraphs(assignment.settings.instructions))
    share, answer_page = assignment.settings.marking.follow_through, assignment.settings.answer_page
    yield answer_instructions(assignment.language, share, answer_page=answer_page)


def rules_of(assignment: Assignment, due: datetime | None, until: datetime | None) -> Iterator[Rich]:
    """Yield the sentences on the due time, on late work and on tries. A student may have their own times."""
    settings, language = assignment.settings, assignment.language
    if due:
        yield phrase("classroom.sheet.due", language, due=assignment.time_text(due))
    if late := settings.late:
        key = ("late" if late.penalty else "grace") + ("-until" if until else "")
        about = {"penalty": percent(late.penalty), "until": until and assignment.time_text(until)}
        yield phrase(f"classroom.sheet.{key}", language, **about)
    if settings.cap is not None:
        yield phrase("classroom.sheet.cap", language, cap=percent(settings.cap))
    if assignment.is_marked_at_once:
        yield phrase("classroom.sheet.at-once", language, tries=settings.tries)


def percent(share: float) -> str:
    return f"{figure(100 * share)}%"
