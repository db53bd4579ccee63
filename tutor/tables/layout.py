"""This module finds a data set on a sheet, among any titles, footers, blank rows and blank columns."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from tutor.errors import InputError
from tutor.language import say
from tutor.tables.cells import Cell, cell_text, excerpt
from tutor.tables.grid import SheetCells, listed
from tutor.tables.limits import HEADER_SEARCH_ROWS
from tutor.tables.values import MISSING

_SAMPLE_ROWS = 300
_NUMBER_LIKE = re.compile(r"[-+−]?[.,]?\d[\d.,]*([eE][-+]?\d+)?%?")
SUMMARY = re.compile(
    r"((grand |sub)?totals?|sum|average|mean|合计|总计|小计|平均[值分]?)[:：]?", re.IGNORECASE
)
_RULE = re.compile(r":?[-=]{3,}:?")
_NOTE = re.compile(r"#\s.*|.*[:：]")


class Layout(NamedTuple):
    columns: dict[str, list[str]]
    lines: list[int]
    notices: list[str]


def find_layout(file: str, grid: SheetCells, *, is_tidy: bool = False) -> Layout:
    """Return the columns of data. A tidy grid, which a program made, has a header and then only data."""
    rows = list(grid.filled_rows())
    if not rows:
        raise InputError(say("tables.empty", file=file))
    start = 0 if is_tidy else rows.index(_header_row(file, grid, rows[:_SAMPLE_ROWS]))
    header, body, notices = grid.texts(rows[start]), rows[start + 1 :], []
    if not is_tidy:
        body = [row for row in body if not _is_decoration(grid, row, header)]
        units = [body.pop(0)] if _has_units(grid, body, header) else []
        footer: list[int] = []
        while len(body) > 1 and len(footer) < HEADER_SEARCH_ROWS and _is_footer(grid, body, header):
            footer.insert(0, body.pop())
        if units or footer:
            lines = listed([str(grid.lines[row]) for row in units + footer])
            notices.append(say("tables.lines-left-out", file=file, lines=lines))
    if not body:
        raise InputError(say("tables.no-rows", file=file, line=grid.lines[rows[start]]))
    layout = Layout({}, [grid.lines[row] for row in body], notices)
    for at, (name, *cells) in enumerate(_transposed([header, *(grid.rows[row] for row in body)])):
        _add_column(file, layout, at, unicodedata.normalize("NFC", " ".join(name.split())), cells)
    return layout


def _transposed(rows: Sequence[Sequence[Cell]]) -> list[list[str]]:
    width = max(map(len, rows))
    padded = (row if len(row) == width else [*row, *[""] * (width - len(row))] for row in rows)
    texts = list(map(cell_text, chain.from_iterable(padded)))
    return [texts[at::width] for at in range(width)]


def _header_row(file: str, grid: SheetCells, top: Sequence[int]) -> int:
    """Return the first row that fills the table's columns, unless that is data under an incomplete header."""
    texts = {row: grid.texts(row) for row in top}
    used = _used_columns(list(texts.values()))
    rows = [row for row in top if not _is_note(texts[row])] or list(top)
    filled = {row: sum(bool(grid.text(row, at)) for at in used) for row in rows[:HEADER_SEARCH_ROWS]}
    first = grid.find_header(filled.get) or rows[0]
    candidate, below = texts[first], [texts[row] for row in rows if row > first]
    second = next((row for row, count in filled.items() if row > first and count == filled[first]), None)
    if second and _heads_the_rest([texts[row] for row in rows if row >= second], used, candidate):
        return second
    signs = [_is_value(candidate, below, at) for at in used] if below else []
    above = [row for row, count in filled.items() if row < first and 2 * count >= len(used)]
    if above and 2 * sum(signs) >= len(signs) > 0:
        wide = [row for row in above if sum(map(bool, texts[row])) > 1] or above[-1:]
        return wide[0]
    if signs and _is_data(candidate, signs):
        raise InputError(say("tables.no-header", file=file, line=grid.lines[first]))
    return first


def _heads_the_rest(rows: Sequence[list[str]], used: Sequence[int], above: Sequence[str]) -> bool:
    """Return whether the first row is the header, and the one above it a title that a comma has split."""
    names, below = rows[0], rows[1:]
    if len(below) < 2 or any(_is_value(names, below, at) for at in used) or not used:
        return False
    if any(name.casefold() in MISSING or not name[0].isalpha() for name in names if name):
        return False
    columns = [[cells[at] for cells in below if at < len(cells) and cells[at]] for at in used]
    numeric = [bool(cells) and all(map(_is_number, cells)) for cells in columns]
    repeats = [2 * len(set(cells)) <= len(cells) for cells in columns]
    is_prose = any(" " in cell or _is_number(cell) for cell in above)
    return (any(numeric) and (is_prose or repeats[-1])) or (is_prose and all(repeats))


def _used_columns(rows: Sequence[Sequence[str]]) -> list[int]:
    """Return the columns that most of the table's rows fill."""
    wide = [cells for cells in rows if sum(map(bool, cells)) > 1]
    filled = Counter(at for cells in wide for at, cell in enumerate(cells) if cell)
    return [at for at, count in filled.items() if 2 * count > len(wide)]


def _is_data(cells: Sequence[str], signs: Sequence[bool]) -> bool:
    if list(cells) == [str(at) for at in range(len(cells))]:
        return False  # as pandas names columns that have no names
    return all(signs) or any(_is_number(cell) and not cell.isdecimal() for cell in cells)


def _is_note(cells: Sequence[str]) -> bool:
    """Return whether a row is a note, such as `Source:, a survey`, which is as wide as a narrow table."""
    filled = [cell for cell in cells if cell]
    return len(filled) == 2 and bool(_NOTE.fullmatch(filled[0])) and not _NOTE.fullmatch(filled[1])


def _is_number(text: str) -> bool:
    return bool(_NUMBER_LIKE.fullmatch(text))


def _is_value(row: list[str], below: Sequence[list[str]], at: int) -> bool:
    """Return whether a cell looks like data: a number, or a word that its column repeats."""
    if at >= len(row) or not row[at]:
        return False
    return _is_number(row[at]) or any(cells[at : at + 1] == [row[at]] and cells != row for cells in below)


def _is_decoration(grid: SheetCells, row: int, header: list[str]) -> bool:
    """Return whether a row is a rule of dashes, or the header that each printed page repeats."""
    start = grid.text(row, 0)
    if start != header[0] and not _RULE.match(start or "---"):
        return False
    cells = grid.texts(row)
    # Under the header a,b,y, a row a,b,y may well be an example.
    is_header = cells == header and any(len(name) > 1 for name in header)
    return is_header or all(_RULE.fullmatch(cell) for cell in cells if cell)


def _has_units(grid: SheetCells, body: list[int], header: list[str]) -> bool:
    """Return whether the first row holds units, such as `cm, kg`. It has no class, and numbers below it."""
    if len(body) < 2 or grid.text(body[0], _last_column(header)):
        return False
    cells, below = grid.texts(body[0]), grid.texts(body[1])
    over_numbers = any(cell and _is_number(under) for cell, under in zip(cells, below, strict=False))
    return over_numbers and not any(map(_is_number, cells))


def _last_column(header: Sequence[str]) -> int:
    return max(at for at, name in enumerate(header) if name)


def _is_footer(grid: SheetCells, body: list[int], header: list[str]) -> bool:
    """Return whether the last row is a total or a remark. No other row may start with the same word."""
    filled = {at: cell for at, cell in enumerate(grid.texts(body[-1])) if cell}
    at, start = next(iter(filled.items()))
    is_remark = _is_note(list(filled.values())) or (len(filled) == 1 and sum(map(bool, header)) > 1)
    is_sparse = 2 * len(filled) <= len(header) and _last_column(header) not in filled
    is_apart = is_sparse and body[-1] > body[-2] + 1
    # "Average" is also a category, but then the row has a class like the others.
    is_total = SUMMARY.fullmatch(start) and all(map(_is_number, list(filled.values())[1:]))
    if _is_number(start) or not (is_remark or is_apart or is_total):
        return False
    return not any(grid.text(row, at) == start for row in body[:-1])


def _add_column(file: str, layout: Layout, at: int, name: str, cells: list[str]) -> None:
    if name in layout.columns:
        raise InputError(say("tables.repeated-column", file=file, column=excerpt(name)))
    if name:
        layout.columns[name] = cells
    elif not layout.columns and all(map(str.isdecimal, cells)) and len(set(cells)) == len(cells):
        layout.notices.append(say("tables.row-numbers-left-out", file=file))
    elif any(cells):
        line, cell = next((line, cell) for line, cell in zip(layout.lines, cells, strict=True) if cell)
        place = {"file": file, "line": line, "number": at + 1}
        raise InputError(say("tables.unnamed-column", value=excerpt(cell), **place))
