"""This module names and renders a student's file in each format."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.course.assignment import Assignment, Sheet
from tutor.documents.document import Document
from tutor.documents.formats import SUFFIXES, render


def path_of(assignment: Assignment, place: str, sheet: Sheet, format: str) -> Path:
    return assignment.folder.joinpath(place, sheet.stem + SUFFIXES[format])


def is_written(path: Path) -> bool:
    """Return whether a file exists and has content. A power cut can leave a new file empty."""
    return path.is_file() and path.stat().st_size > 0


def rendered(assignment: Assignment, document: Document, format: str, notices: list[str]) -> bytes:
    """Render a document. A character that no font has prints as its code and adds a notice."""
    return renderer(assignment, document, format, notices)()


def renderer(assignment: Assignment, page: Document, format: str, notices: list[str]) -> Callable[[], bytes]:
    """Return what gives `rendered`. A PDF's source is written now, and is typeset then."""
    if format != "pdf":
        return partial(render, page, format, assignment.templates)
    from tutor.documents.pdf import MissingGlyphError, typesetter

    typeset = typesetter(page, assignment.templates)

    def as_pdf() -> bytes:
        try:
            return typeset()
        except MissingGlyphError as error:
            notices.append(str(error))
            return typeset(stand_ins=True)

    return as_pdf
