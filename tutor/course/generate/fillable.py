"""This module writes the sheets that are filled in offline: each student's own, and `class.html`."""

import base64
import zlib
from collections.abc import Mapping

from tutor.course.assignment import Assignment
from tutor.course.documents import document
from tutor.documents.document import Document
from tutor.documents.html import fragment, page


def _about(assignment: Assignment) -> dict[str, str]:
    return {"assignment": assignment.identity, "title": assignment.title}


def fillable_sheet(assignment: Assignment, sheet: Document) -> tuple[str, str]:
    """Return a student's page, and its questions packed for `class_page`.

    They are compressed, so that a thousand sheets fit in a few megabytes.
    """
    shown: list[str] = []

    def remember(questions: str) -> str:
        shown.append(questions)
        return questions

    about, own = _about(assignment) | {"id": sheet.student_id}, assignment.templates
    template = "classroom/sheet.html"
    html = page(sheet, answers={}, templates=own, template=template, about=about, remember=remember)
    # An instructor's own templates may not hand the questions to `remember`.
    questions = shown[0] if shown else fragment(sheet.blocks, sheet.language, answers={}, templates=own)
    return html, base64.b64encode(zlib.compress(questions.encode(), 1)).decode()


def class_page(assignment: Assignment, packed: Mapping[str, str]) -> str:
    """Return `class.html`. `packed` is by id, which may be an email address and so is stored disguised."""
    sheets: dict[str, list[list[object]]] = {}
    for id, questions in packed.items():
        lower = "".join(letter.lower() if letter.isascii() else letter for letter in id)
        capitals = [at for at, letter in enumerate(id) if letter != lower[at]]
        sheets.setdefault(_disguised(assignment.identity + lower), []).append([capitals, questions])
    heading, own, about = document(assignment, "sheet", ()), assignment.templates, _about(assignment)
    template = "classroom/class.html"
    return page(heading, templates=own, template=template, about=about, sheets=sheets, every_font=True)


def _disguised(text: str) -> str:
    """Return the FNV-1a hash, as class.js does. A page without HTTPS cannot use SHA-256."""
    digest = 0xCBF29CE484222325
    for byte in text.encode():
        digest = (digest ^ byte) * 0x100000001B3 % 2**64
    return f"{digest:x}"
