"""This module is the one reader of users' tables. It tells the format from the bytes, not from the name."""

import re
from html.parser import HTMLParser

from tutor.errors import InputError
from tutor.language import Language, say
from tutor.tables import archives
from tutor.tables.delimited import decode, read_delimited
from tutor.tables.grid import NamedBytes, SheetCells, Source, TableFile
from tutor.tables.limits import check_extent
from tutor.tables.workbooks import XLS_SIGNATURE, read_workbook

_WEB_PAGE_STARTS = ("<!doctype", "<html", "<table", "<meta")
_WIDEST_SPAN = 100


def read_table(
    source: Source, *, encoding: str | None = None, language: Language | None = None, formats: bool = True
) -> TableFile:
    """Return the cells of a file. With `formats`, a workbook's numbers are read as it shows them."""
    file = archives.read_bytes(source)
    if archives.is_archive(file):
        file = _only_member(file)
    if file.content.startswith((*archives.ZIP_SIGNATURES, XLS_SIGNATURE)):
        table = read_workbook(file, formats)
    else:
        table = _read_text(file, encoding, language)
    if not any(True for sheet in table.sheets for _ in sheet.filled_rows()):
        raise InputError(say("tables.empty", file=file.name))
    return table


def _only_member(file: NamedBytes) -> NamedBytes:
    """Return the one file in a zip, which is how Google Forms downloads a table."""
    members = archives.zip_members(file)
    first = next(members, None)
    if first is None or next(members, None):
        raise InputError(say("tables.is-archive", file=file.name))
    return archives.read_bytes(first)


def _read_text(file: NamedBytes, encoding: str | None, language: Language | None) -> TableFile:
    check_extent(file.name, file.content.count(b"\n"))
    text, encoding = decode(file, encoding, language) if file.content.strip() else ("", "")
    if not text.strip("\ufeff\0"):
        raise InputError(say("tables.empty", file=file.name))
    if text[:200].lstrip("\ufeff \t\r\n").lower().startswith(_WEB_PAGE_STARTS):
        return TableFile(file.name, "html", file.content, [_read_web_page(file.name, text)], encoding)
    if text.startswith(("%PDF-", "{\\rtf", "<?xml")):
        raise InputError(say("tables.not-a-table", file=file.name))
    if "\0" in text.partition("\n")[0]:
        raise InputError(say("tables.not-text", file=file.name))
    # A NUL after a text is only padding. Inside one it spoils that cell, which must not read as a number.
    grid, separator = read_delimited(file.name, re.sub(r"\0(?=[\w.])", "\ufffd", text))
    return TableFile(file.name, "text", file.content, [grid], encoding, separator)


def _read_web_page(file: str, text: str) -> SheetCells:
    """Return the tables of a web page, which some registrars' systems save under the name `.xls`."""
    lowered = text.lower()
    check_extent(file, lowered.count("<tr"), lowered.count("<td") + lowered.count("colspan") * _WIDEST_SPAN)
    parser = _TableParser()
    parser.feed(text)
    return SheetCells("", parser.rows, range(1, len(parser.rows) + 1))


class _TableParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self.open_cell: int | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr":
            self.rows.append([])
            self.open_cell = None
        elif tag in ("td", "th") and self.rows:
            span = (dict(attrs).get("colspan") or "")[:3]
            self.open_cell = len(self.rows[-1])
            self.rows[-1] += [""] * (max(1, min(int(span), _WIDEST_SPAN)) if span.isdecimal() else 1)
        elif tag == "br":
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "table"):
            self.open_cell = None

    def handle_data(self, data: str) -> None:
        if self.open_cell is not None:
            self.rows[-1][self.open_cell] += data
