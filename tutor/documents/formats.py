"""This module renders a document in any format. Each format is imported only when it is asked for."""

from importlib import import_module
from pathlib import Path

from tutor.documents.document import Document

SUFFIXES: dict[str, str] = {"text": ".txt", "markdown": ".md", "html": ".html", "pdf": ".pdf"}


def render(document: Document, format: str, templates: Path | None = None) -> bytes:
    """Return a whole file; text is UTF-8. The files in `templates` replace ours of the same relative name."""
    if format not in SUFFIXES:
        raise ValueError(f"{format!r} is not one of {', '.join(SUFFIXES)}")
    content: bytes = import_module(f"tutor.documents.{format}").as_file(document, templates)
    return content
