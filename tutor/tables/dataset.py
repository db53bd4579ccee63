"""This module loads a table of examples to learn from. One of its named columns is the class."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from tutor.errors import InputError
from tutor.language import say
from tutor.language.text import normal_width
from tutor.tables import limits
from tutor.tables.cells import FormulaText, bare_name, cell_text, excerpt
from tutor.tables.grid import NamedBytes, SheetCells, columns_named, listed, no_such_column
from tutor.tables.layout import Layout, find_layout
from tutor.tables.numbers import DecimalMark, Number, is_ambiguous, read_number
from tutor.tables.reader import read_table
from tutor.tables.values import Values, decimal_mark, read_values

__all__ = ["DataSource", "Dataset", "Number", "load_dataset", "read_number"]

# A path, a file's bytes, rows (lists under a header, or dicts) or a pandas data frame.
DataSource: TypeAlias = str | PathLike[str] | bytes | NamedBytes | Iterable[Any]

_NUMBERS_ROWS = frozenset(["id", "no", "index", "rid", "tid", "day", "编号", "序号", "学号"])
_REMARKS = frozenset(["remark", "remarks", "note", "notes", "comment", "comments", "备注", "说明"])


class Dataset:
    """This is a table of examples. Its method `column` finds the column that a user means."""

    def __init__(
        self, source: str, layout: Layout, separator: str, target: str | None, ignore: Iterable[str]
    ) -> None:
        self.source, self.rows = source, len(layout.lines)
        self._layout, self._separator = layout, separator
        self._read: dict[str, Values] = {}
        self.columns = tuple(layout.columns)
        ignored = self.columns_in(ignore)
        kept = [name for name in self.columns if name not in ignored]
        if not kept:
            raise InputError(say("tables.all-ignored", file=source))
        self.target = kept[-1] if target is None else self.column(target)
        self.features = tuple(name for name in kept if name != self.target)

    def column(self, name: str) -> str:
        if name in self._layout.columns:
            return name
        found = columns_named(name, self.columns)
        if len(found) != 1:
            raise no_such_column(self.source, name, self.columns)
        return self.columns[found[0]]

    def columns_in(self, names: Iterable[str]) -> set[str]:
        """Return the columns in a list such as `ID,Name`. A column's own name may hold a comma."""
        found: set[str] = set()
        for given in [names] if isinstance(names, str) else names:
            pieces = [given] if columns_named(given, self.columns) else re.split("[,，、]", given)
            found.update(self.column(piece) for piece in pieces if piece.strip())
        return found

    def line(self, row: int) -> int:
        """Return the line of the file that holds a row. Rows are counted from 0."""
        return self._layout.lines[row]

    def text(self, column: str) -> list[str | None]:
        """Return the values, with None for an empty cell and for a sign of one such as `?` or `N/A`."""
        return self._values(column).texts

    def cells(self, column: str) -> Sequence[str]:
        """Return the cells as they are written."""
        return self._layout.columns[self.column(column)]

    def is_numeric(self, column: str) -> bool:
        """Return whether the column holds numbers. A mistyped one is reported by `numbers`."""
        return self._values(column).is_numeric

    def has_percentages(self, *columns: str) -> bool:
        """Return whether one of these columns, by default any that is used, has a number such as 12%."""
        names = columns or (*self.features, self.target)
        return any("%" in normal_width("".join(self.cells(one))) and self.is_numeric(one) for one in names)

    def numbers(self, column: str) -> list[Number | None]:
        values = self._values(column)
        for row, (text, number) in enumerate(zip(values.texts, values.numbers, strict=True)):
            if number is None and text is not None:
                key = "tables.ambiguous-number" if is_ambiguous(text) else "tables.not-a-number"
                place = {"file": self.source, "line": self.line(row), "column": excerpt(column)}
                raise InputError(say(key, value=excerpt(text), **place))
        return values.numbers

    @cached_property
    def notices(self) -> list[str]:
        """Return what was left out or interpreted, for the user to check."""
        doubts = (notice for column in (*self.features, self.target) for notice in self._doubts(column))
        return [*self._layout.notices, *doubts]

    def _doubts(self, column: str) -> Iterator[str]:
        values, place = self._values(column), {"file": self.source, "column": excerpt(column)}
        if values.missing_signs:
            yield say("tables.read-as-missing", values=listed(values.missing_signs), **place)
        if values.respelt:
            changes = [f"{rarer} → {commonest}" for rarer, commonest in values.respelt.items()]
            yield say("tables.respelt", values=listed(changes), **place)
        if self.has_percentages(column):
            yield say("tables.percentages", **place)
        if column == self.target and bare_name(column) in _REMARKS:
            yield say("tables.class-is-remarks", **place)
        if self.numbers_the_rows(column):
            yield say("tables.numbers-the-rows", **place)

    def numbers_the_rows(self, column: str) -> bool:
        is_named_so = column != self.target and bare_name(column) in _NUMBERS_ROWS
        return is_named_so and len(set(self.text(column))) == self.rows

    def _values(self, name: str) -> Values:
        if name not in self._read:
            self._read[name] = read_values(self._layout.columns[self.column(name)], self._decimal_mark)
        return self._read[name]

    @cached_property
    def _decimal_mark(self) -> DecimalMark | None:
        return decimal_mark(self._layout.columns.values(), self._separator)


def load_dataset(
    source: DataSource, *, target: str | None = None, ignore: Iterable[str] = (), encoding: str | None = None
) -> Dataset:
    """Return the data set. Its class is `target`, or else the last column that is not ignored."""
    if isinstance(source, bytes):
        source = NamedBytes(say("tables.pasted"), source)
    if not isinstance(source, str | PathLike | NamedBytes):
        name = say("tables.given-rows")
        return Dataset(name, find_layout(name, _grid_of(name, source), is_tidy=True), "", target, ignore)
    file = source if isinstance(source, NamedBytes) else Path(source)
    table = read_table(file, encoding=encoding, formats=False)
    sheets = [sheet for sheet in table.sheets if next(sheet.filled_rows(), None) is not None]
    sheet = next(filter(_has_a_table, sheets), sheets[0])
    if table.format == "xlsx":
        for line, row in zip(sheet.lines, sheet.rows, strict=True):
            if formula := next((cell for cell in row if isinstance(cell, FormulaText)), None):
                raise InputError(say("tables.no-result", file=table.name, line=line, value=excerpt(formula)))
    layout = find_layout(table.name, sheet)
    if len(sheets) > 1:
        layout.notices.append(say("tables.sheet-read", file=table.name, sheet=sheet.title))
    return Dataset(table.name, layout, table.separator, target, ignore)


def _has_a_table(sheet: SheetCells) -> bool:
    """Return whether at least three of its top rows have two cells or more, unlike a cover sheet."""
    return sum(sum(map(bool, sheet.texts(row))) > 1 for row in sheet.top_rows()) > 2


def _grid_of(name: str, source: Any) -> SheetCells:
    if hasattr(source, "itertuples"):
        limits.check_extent(name, len(source), source.size)
        # Column by column, a float32 keeps its own short spelling.
        columns = [source.iloc[:, at].to_numpy() for at in range(len(source.columns))]
        source = [list(source.columns), *zip(*columns, strict=True)]
    rows = list(islice(source, 2 * limits.MAX_ROWS)) if isinstance(source, Iterable) else [source]
    limits.check_extent(name, len(rows))
    if rows and all(isinstance(row, Mapping) for row in rows):
        header = list(dict.fromkeys(key for row in rows for key in row))
        rows = [header, *([row.get(key) for key in header] for row in rows)]
    if not all(isinstance(row, Collection) and not isinstance(row, str | bytes | Mapping) for row in rows):
        raise InputError(say("tables.not-rows"))
    return SheetCells("", [tuple(map(_value_text, row)) for row in rows], range(1, len(rows) + 1))


def _value_text(value: Any) -> str:
    text = cell_text(value)
    return text.upper() if text in ("True", "False") and not isinstance(value, str) else text
