"""This module copies a user's table with some cells changed, and with everything else as it was."""

import io
import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import PurePath
from typing import TypeAlias
from xml.dom.minidom import Element, parseString
from zipfile import ZipFile

from tutor.errors import InputError
from tutor.language import say
from tutor.tables import workbooks
from tutor.tables.archives import rezipped
from tutor.tables.cells import Cell, Percent, cell_text
from tutor.tables.delimited import split_lines
from tutor.tables.grid import SheetCells, TableFile
from tutor.tables.workbooks import NumberFormat, column_number
from tutor.tables.writers import csv_bytes, defused, values_workbook

# The new values, by a sheet's title and then by a row and a column counted from 0.
Edits: TypeAlias = Mapping[tuple[str, int, int], str | float]

_MERGED = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):([A-Z]+)(\d+)"')
# A formula's stored result, and the sign by which Excel takes those results for current.
_STORED_RESULT = re.compile(rb'(</(?:\w+:)?f>|<(?:\w+:)?f [^<>]*/>)\s*<((?:\w+:)?v)>[^<]*</\2>| calcId="\d+"')
_DIMENSION = re.compile(rb"<(?:\w+:)?dimension [^<>]*/>")  # optional, and too small once a column is added
_TEXT_FORMAT = 49
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def edited(table: TableFile, edits: Edits, *, as_csv: bool = False) -> tuple[bytes, str]:
    """Return the new file and its suffix.

    A text file stays in its own encoding. A workbook becomes an xlsx file, or `as_csv` its edited sheet.
    """
    if table.format == "text":
        suffix = PurePath(table.name).suffix.lower()
        return _edited_text(table, edits), suffix if suffix in (".xls", ".txt", ".tsv") else ".csv"
    if as_csv:
        grid = next(grid for grid in table.sheets if any(title == grid.title for title, _, _ in edits))
        return csv_bytes(list(map(cell_text, row)) for row in _edited_rows(grid, edits)), ".csv"
    if table.format != "xlsx":
        return values_workbook({grid.title: _edited_rows(grid, edits) for grid in table.sheets}), ".xlsx"
    with workbooks.reading_workbook(table.name), ZipFile(io.BytesIO(table.content)) as archive:
        return _edited_xlsx(table, archive, edits), ".xlsx"


def first_free_column(table: TableFile, grid: SheetCells) -> int:
    """Return the column to the right of every value, and of any merged heading over empty columns."""
    merged = []
    if table.format == "xlsx":
        with workbooks.reading_workbook(table.name), ZipFile(io.BytesIO(table.content)) as archive:
            merged = _merged_ranges(archive.read(workbooks.sheet_members(archive)[grid.title]))
    return max(0, *(columns.stop for _, columns in merged), *map(len, grid.rows))


def _changes(grid: SheetCells, edits: Edits) -> dict[int, dict[int, str | float]]:
    """Return one sheet's new values, by row and then by column."""
    changes: dict[int, dict[int, str | float]] = defaultdict(dict)
    for (title, row, column), value in edits.items():
        if title == grid.title:
            changes[row][column] = value
    return changes


def _edited_rows(grid: SheetCells, edits: Edits) -> list[list[Cell]]:
    rows = list(map(list, grid.rows))
    for row, values in _changes(grid, edits).items():
        rows[row] = [values.get(at, grid.cell(row, at)) for at in range(max(len(rows[row]), max(values) + 1))]
    return rows


def _edited_text(table: TableFile, edits: Edits) -> bytes:
    grid, lines = table.sheets[0], split_lines(table.content.decode(table.encoding))
    starts = [line - 1 for line in grid.lines]
    records = ["".join(lines[start:stop]) for start, stop in zip(starts, [*starts[1:], None], strict=True)]
    for row, values in _changes(grid, edits).items():
        records[row] = _edited_record(records[row], table.separator, values)
    # ASCII is a part of every encoding, and course sites expect UTF-8.
    encoding = "utf-8" if table.content.isascii() else table.encoding
    try:
        return "".join(records).encode(encoding)
    except UnicodeEncodeError as error:
        text = error.object[error.start : error.end]
        raise InputError(say("tables.unencodable", file=table.name, text=text, encoding=encoding)) from error


def _edited_record(record: str, separator: str, values: Mapping[int, str | float]) -> str:
    """Return one row of text with new values. The other cells keep their quotes and spaces."""
    line, mark = record.rstrip("\r\n"), re.escape(separator)
    fields = re.findall(rf'( *"(?:[^"]|"")*+"[^{mark}]*| *[^{mark}]*){mark}', line + separator)
    all_quoted = all(field.endswith('"') for field in fields)
    fields += ['""' if all_quoted else ""] * (max(values) + 1 - len(fields))
    for column, value in values.items():
        text = defused(cell_text(value))
        needs_quotes = all_quoted or re.search(rf'["\r\n{mark}]', text)
        fields[column] = '"' + text.replace('"', '""') + '"' if needs_quotes else text
    return separator.join(fields) + record[len(line) :]


def _edited_xlsx(table: TableFile, archive: ZipFile, edits: Edits) -> bytes:
    """Change the cells inside the zip. Loading and saving a workbook would drop its shapes and more."""
    members, formats = workbooks.sheet_members(archive), workbooks.number_formats(archive)
    parts = {name: archive.read(name) for name in ("xl/workbook.xml", *members.values())}
    for grid in table.sheets:
        if changes := _changes(grid, edits):
            name = members[grid.title]
            parts[name] = _SheetEditor(table.name, parts[name], formats).edited(changes)
    # The stored results may be out of date now. Without them, a spreadsheet works them out again.
    return rezipped(archive, {name: _STORED_RESULT.sub(rb"\1", xml) for name, xml in parts.items()})


def _merged_ranges(sheet: bytes) -> list[tuple[range, range]]:
    """Return the rows and the columns of each merged range, counted from 0."""
    return [
        (range(int(top) - 1, int(bottom)), range(column_number(left) - 1, column_number(right)))
        for left, top, right, bottom in (map(bytes.decode, found) for found in _MERGED.findall(sheet))
    ]


class _SheetEditor:
    """This edits the XML of one sheet. Unlike ElementTree, minidom keeps the prefixes that Excel needs."""

    def __init__(self, file: str, xml: bytes, formats: Mapping[str, NumberFormat]) -> None:
        self._file, self._formats, self._merged = file, formats, _merged_ranges(xml)
        self._document = parseString(_DIMENSION.sub(b"", xml))

    def edited(self, changes: Mapping[int, Mapping[int, str | float]]) -> bytes:
        number = 0
        for row in self._document.getElementsByTagNameNS("*", "row"):
            number = int(row.getAttribute("r") or number + 1)
            for column, value in changes.get(number - 1, {}).items():
                self._set(row, number, column + 1, value)
        return self._document.toxml("utf-8")

    def _set(self, row: Element, line: int, column: int, value: str | float) -> None:
        from xlsxwriter.utility import xl_rowcol_to_cell

        cells: dict[int, Element] = {}
        at = 0
        for cell in row.getElementsByTagNameNS("*", "c"):
            at = column_number(cell.getAttribute("r")) or at + 1
            cells[at] = cell
        old, place = cells.get(column), {"file": self._file, "line": line, "number": column}
        if any(line - 1 in rows and column - 1 in columns for rows, columns in self._merged):
            raise InputError(say("tables.merged", **place))
        if old and old.getElementsByTagNameNS("*", "f"):
            raise InputError(say("tables.formula-in-the-way", **place))
        new = self._cell(row, value, old, cells.get(column - 1))
        new.setAttribute("r", xl_rowcol_to_cell(line - 1, column - 1))
        if old:
            row.replaceChild(new, old)
        else:
            row.insertBefore(new, next((cell for at, cell in cells.items() if at > column), None))
        if row.hasAttribute("spans"):
            row.removeAttribute("spans")

    def _cell(self, row: Element, value: str | float, old: Element | None, beside: Element | None) -> Element:
        """Return a cell in the style of the old one or its neighbour, unless that shows the value wrongly."""
        style = like.getAttribute("s") if (like := old or beside) else ""
        format = self._formats.get(style, NumberFormat())
        if isinstance(value, Percent):
            value = value if format.is_percent else cell_text(value)
        elif format.matters or (old is None and format.id not in (0, _TEXT_FORMAT)):
            style = ""
        prefix = row.tagName.removesuffix("row")
        cell = inner = self._document.createElement(f"{prefix}c")
        if style:
            cell.setAttribute("s", style)
        if value == "":
            return cell
        if isinstance(value, str):
            cell.setAttribute("t", "inlineStr")
        for tag in ("is", "t") if isinstance(value, str) else ("v",):
            inner = inner.appendChild(self._document.createElement(prefix + tag))
        text = _NOT_IN_XML.sub(" ", value) if isinstance(value, str) else cell_text(float(value))
        inner.appendChild(self._document.createTextNode(text))
        return cell
