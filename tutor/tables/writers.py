"""This module writes tables for people to open in a spreadsheet. No text becomes a formula."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import lru_cache
from itertools import zip_longest
from typing import Any, NamedTuple, TypeAlias

from tutor.language.text import columns
from tutor.maths.fraction import Fraction
from tutor.tables.cells import Cell, Percent

Written: TypeAlias = str | int | float | Fraction | None

_FORMULA_START = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_PLAIN_NUMBER = re.compile(r"[+-]?[0-9]*\.?[0-9]+")
_NOT_IN_TITLES = re.compile(r"[\[\]:*?/\\\x00-\x1f]")
_LONGEST_TITLE = 31
_NARROWEST, _WIDEST = 10, 60
_MEASURED_ROWS = 200


class OutputSheet(NamedTuple):
    """This is a sheet to write, header first. None is a blank cell, in which what is typed stays text."""

    title: str
    rows: Sequence[Sequence[Written]]
    frozen_columns: int = 1
    number_columns: Collection[int] = ()  # where blank cells are for typing numbers instead


def defused(text: str) -> str:
    """Return the text, with an apostrophe in front if a spreadsheet would run it as a formula."""
    return f"'{text}" if _FORMULA_START.match(text) and not _PLAIN_NUMBER.fullmatch(text) else text


def csv_bytes(rows: Iterable[Sequence[Written]]) -> bytes:
    """Return UTF-8 with a byte-order mark, without which Excel assumes the system's code page."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_csv_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


@lru_cache(maxsize=1024)  # a table of marks has few different cells
def _csv_cell(cell: Written) -> str:
    if isinstance(cell, str):
        return defused(cell)
    return "" if cell is None else f"{float(cell) + 0.0:.15g}"


def workbook_bytes(sheets: Iterable[OutputSheet]) -> bytes:
    """Return an xlsx workbook. The same sheets always give the same bytes."""
    content = io.BytesIO()
    with _new_workbook(content) as book:
        for sheet in sheets:
            _write_sheet(book, sheet)
    return content.getvalue()


def values_workbook(sheets: Mapping[str, Sequence[Sequence[Cell]]]) -> bytes:
    """Return an xlsx workbook that holds the cells of a user's sheets, by title, with no styling."""
    content = io.BytesIO()
    with _new_workbook(content) as book:
        plain, percent = book.add_format(), book.add_format({"num_format": "0.00%"})
        dates = book.add_format({"num_format": "yyyy-mm-dd"})
        for title, rows in sheets.items():
            page = _add_page(book, title)
            # A title runs on over its empty neighbours, and needs no room of its own.
            for column, width in enumerate(_column_widths([row for row in rows if any(row[1:])])):
                page.set_column(column, column, width)
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    if isinstance(cell, int | float):
                        page.write(row, column, cell, percent if isinstance(cell, Percent) else plain)
                    elif isinstance(cell, date):
                        page.write_datetime(row, column, cell, dates)
                    elif cell != "":
                        _write_text(page, row, column, str(cell), plain)
    return content.getvalue()


def _new_workbook(content: io.BytesIO) -> Any:
    import xlsxwriter

    book = xlsxwriter.Workbook(content, {"in_memory": True, "nan_inf_to_errors": True})
    book.set_properties({"created": datetime(2000, 1, 1)})
    return book


def _add_page(book: Any, title: str) -> Any:
    return book.add_worksheet(_NOT_IN_TITLES.sub(" ", title)[:_LONGEST_TITLE].strip("' ") or None)


def _write_sheet(book: Any, sheet: OutputSheet) -> None:
    page = _add_page(book, sheet.title)
    text, general = book.add_format({"num_format": "@"}), book.add_format()
    heading = book.add_format({"num_format": "@", "bold": True, "bottom": 1, "bg_color": "#EEF2F7"})
    numeric = set(sheet.number_columns)  # these have no format, which is far quicker to write
    for column, width in enumerate(_column_widths(sheet.rows)):
        page.set_column(column, column, width, None if column in numeric else text)
    for row, cells in enumerate(sheet.rows):
        for column, cell in enumerate(cells):
            if cell is None or cell == "":
                continue  # it takes the format of its column
            if isinstance(cell, str):
                _write_text(page, row, column, cell, text if row else heading)
            else:
                page.write_number(row, column, float(cell), None if column in numeric else general)
    page.freeze_panes(1, sheet.frozen_columns)
    page.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})


def _write_text(page: Any, row: int, column: int, text: str, style: Any) -> None:
    text = text.encode(errors="replace").decode()
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own markup, and copy it into the file unescaped.
        page.write_rich_string(row, column, text[0], text[1], text[2:], style)
    else:
        page.write_string(row, column, text, style)


def _column_widths(rows: Sequence[Sequence[object]]) -> list[int]:
    by_column = zip_longest(*rows[:_MEASURED_ROWS])
    texts = ({cell[:_WIDEST] for cell in cells if isinstance(cell, str)} for cells in by_column)
    return [min(_WIDEST, max(_NARROWEST, max(map(columns, column), default=0) + 2)) for column in texts]
