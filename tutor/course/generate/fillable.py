"""Sheets that a student fills in offline: their own, and `class.html`, which holds everyone's."""

import base64
import re
import zlib
from collections.abc import Mapping

from tutor.course.assignment import Assignment
from tutor.course.documents import document
from tutor.documents.document import Document
from tutor.documents.html import fragment, page

_QUESTIONS = re.compile(r"<!--questions-->(.*)<!--/questions-->", re.DOTALL)


def _about(assignment: Assignment) -> dict[str, str]:
    return {"assignment": assignment.identity, "title": assignment.title}


def sheet_page(assignment: Assignment, sheet: Document) -> str:
    about = _about(assignment) | {"id": sheet.student_id}
    return page(
        sheet, answers={}, templates=assignment.templates, template="classroom/sheet.html", about=about
    )


def packed_questions(assignment: Assignment, sheet: Document, as_page: str) -> str:
    """The nameless part of `sheet_page`, compressed: a thousand sheets then fit in a few megabytes."""
    if found := _QUESTIONS.search(as_page):
        questions = found[1]
    else:  # the instructor's own page template has no `content` block
        questions = fragment(sheet.blocks, sheet.language, answers={}, templates=assignment.templates)
    return base64.b64encode(zlib.compress(questions.encode(), 3)).decode()


def class_page(assignment: Assignment, packed: Mapping[str, str]) -> str:
    """`packed` is by id. An id can be an email address, so the page holds each only in disguise."""
    sheets: dict[str, list[list[object]]] = {}
    for id, questions in packed.items():
        lower = "".join(letter.lower() if letter.isascii() else letter for letter in id)
        capitals = [at for at, letter in enumerate(id) if letter != lower[at]]
        sheets.setdefault(_disguised(assignment.identity + lower), []).append([capitals, questions])
    return page(
        document(assignment, "sheet", ()),
        templates=assignment.templates,
        template="classroom/class.html",
        about=_about(assignment),
        sheets=sheets,
        every_font=True,
    )


def _disguised(text: str) -> str:
    """FNV-1a, as in class.js. A page that is not served over HTTPS has no SHA-256 to hand."""
    digest = 0xCBF29CE484222325
    for byte in text.encode():
        digest = (digest ^ byte) * 0x100000001B3 % 2**64
    return f"{digest:x}"
