"""The one reader of users' tables. It tells the format from the bytes, never from the name."""

from collections.abc import Sequence

from tutor.errors import InputError
from tutor.language import Language, say
from tutor.tables import archives
from tutor.tables.delimited import decode, read_delimited
from tutor.tables.extents import survey_ods, survey_xlsx
from tutor.tables.formats import with_xls_formats, with_xlsx_formats
from tutor.tables.grid import Grid, NamedBytes, Source, Table
from tutor.tables.limits import check_extent
from tutor.tables.webpage import is_webpage, read_webpage
from tutor.tables.workbooks import read_sheets

_XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"


def read_table(
    source: Source, *, encoding: str | None = None, language: Language | None = None, formats: bool = True
) -> Table:
    """`formats` also reads how a workbook shows its numbers, which takes several times as long."""
    file = archives.read_bytes(source)
    if archives.is_archive(file):
        file = _only_member(file)
    if file.content.startswith(archives.ZIP_SIGNATURES):
        table = _read_zipped_workbook(file, formats)
    elif file.content.startswith(_XLS_SIGNATURE):
        table = _read_xls(file, formats)
    else:
        table = _read_text(file, encoding, language)
    if not any(True for sheet in table.sheets for _ in sheet.filled_rows()):
        raise InputError(say("tables.empty", file=file.name))
    return table


def _only_member(file: NamedBytes) -> NamedBytes:
    """Google Forms downloads its one CSV file in a zip."""
    members = archives.zip_members(file)
    first = next(members, None)
    if first is None or next(members, None):
        raise InputError(say("tables.is-archive", file=file.name))
    return archives.read_bytes(first)


def _read_zipped_workbook(file: NamedBytes, formats: bool) -> Table:
    with archives.opened_zip(file) as archive:
        kind = archives.workbook_format(archive)
        has_formulas = kind == "xlsx" and survey_xlsx(file.name, archive)
        if kind == "ods":
            survey_ods(file.name, archive)
    if kind is None:
        raise InputError(say("tables.not-a-table", file=file.name))
    sheets = read_sheets(file)
    if kind == "xlsx" and (has_formulas or (formats and _has_numbers(sheets))):
        sheets = with_xlsx_formats(file, sheets)
    return Table(file.name, kind, file.content, sheets)


def _read_xls(file: NamedBytes, formats: bool) -> Table:
    sheets = read_sheets(file)
    if formats and _has_numbers(sheets):
        sheets = with_xls_formats(file, sheets)
    return Table(file.name, "xls", file.content, sheets)


def _has_numbers(sheets: Sequence[Grid]) -> bool:
    return not all(isinstance(cell, str) for sheet in sheets for row in sheet.rows for cell in row)


def _read_text(file: NamedBytes, encoding: str | None, language: Language | None) -> Table:
    check_extent(file.name, file.content.count(b"\n"))
    text, encoding = decode(file, encoding, language) if file.content.strip() else ("", "")
    if not text.strip("\ufeff"):
        raise InputError(say("tables.empty", file=file.name))
    if is_webpage(text):
        return Table(file.name, "html", file.content, [read_webpage(file.name, text)], encoding)
    if text.startswith(("%PDF-", "{\\rtf", "<?xml")):
        raise InputError(say("tables.not-a-table", file=file.name))
    if (nul := text.rstrip("\0").find("\0")) >= 0:
        raise InputError(say("tables.not-text", file=file.name, line=text.count("\n", 0, nul) + 1))
    grid, separator = read_delimited(file.name, text)
    return Table(file.name, "text", file.content, [grid], encoding, separator)
