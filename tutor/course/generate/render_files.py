"""This module names and renders a student's file in each format."""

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
    if format != "pdf":
        return render(document, format, assignment.templates)
    from tutor.documents.pdf import MissingGlyphError, typeset

    try:
        return typeset(document, assignment.templates)
    except MissingGlyphError as error:
        notices.append(str(error))
        return typeset(document, assignment.templates, stand_ins=True)
