"""This module reads a row to classify, as a user gives it: a value for each feature, in order or by name.

Typed text can often be read in several ways, since a value such as `(0-5]` may have brackets of its own. The
reading that is taken is the one with the most values that the table has.
"""

import csv
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from tutor.errors import InputError
from tutor.language import say
from tutor.methods.common.options import OPENING, QUOTES, is_too_large, without_brackets
from tutor.methods.common.reading import spelt_as_among, table_error, values_in
from tutor.methods.declaration import Query
from tutor.tables.cells import cell_text, excerpt
from tutor.tables.dataset import Dataset
from tutor.tables.grid import columns_named, listed
from tutor.tables.numbers import Number, read_number
from tutor.tables.values import read_values

_SEPARATOR = re.compile("[,，、;；\t\n]")
_AND = re.compile(r"[,，]?\s*(?: and |[且∧&])(?=[^,，=＝]+[=＝])")  # between two named values
_PAIR = re.compile(r"(.*?[^<>!=\s])\s*(?:==?|[＝:：])\s*(.*)")  # age<=30 is a value, not a pair
_ROW_NAME = re.compile(rf"[^\W\d][\w' ]{{0,20}}(?:[=＝:：]\s*|(?=[{re.escape(OPENING)}]))")
_MOST_LAYERS = 3


def read_case(query: Query, table: Dataset, numeric: Collection[str]) -> dict[str, Any]:
    """Return each feature's number, or its category as the table spells it. None is a missing value."""
    return {
        name: _number(typed, name) if name in numeric else spelt_as_among(values_in(table, name), typed)
        for name, typed in zip(table.features, _read_row(query, table), strict=True)
    }


def read_point(query: Query, table: Dataset) -> tuple[Number, ...]:
    """Return a number for every feature."""
    point = []
    for name, typed in zip(table.features, _read_row(query, table), strict=True):
        number = read_number(typed)
        if number is None or is_too_large(number):
            raise InputError(say("solve.query.not-coordinate", value=excerpt(typed), feature=excerpt(name)))
        point.append(number)
    return tuple(point)


def _number(typed: str, feature: str) -> Number | None:
    number = read_number(typed)
    if number is None and read_values(["0", "1", typed], ".").texts[-1] is not None:
        raise InputError(say("solve.query.not-number", value=excerpt(typed), feature=excerpt(feature)))
    return number


def _read_row(query: Query, table: Dataset) -> list[str]:
    """Return the text given for each feature, which is empty for a feature that is not named."""
    if isinstance(query, str):
        return _best_reading(query[: csv.field_size_limit()].strip(), table)
    if hasattr(query, "items"):
        return _by_name([(str(name), cell_text(value)) for name, value in query.items()], table)
    return _in_order(list(map(cell_text, query if isinstance(query, Iterable) else [query])), table)


def _best_reading(text: str, table: Dataset) -> list[str]:
    @cache
    def is_known(feature: str, typed: str) -> bool:
        if table.is_numeric(feature):
            return read_number(typed) is not None
        known = values_in(table, feature)
        return spelt_as_among(known, typed) in known

    def bare(feature: str, typed: str) -> str:
        return typed if is_known(feature, typed) else without_brackets(typed).strip()

    rows, errors = [], []
    for pieces in (pieces for line in _unwrapped(text, table) for pieces in _splittings(line)):
        as_written = list(map(cell_text, pieces))
        if len(pieces) == len(table.features) and all(map(is_known, table.features, as_written)):
            return as_written
        try:
            rows.append(list(map(bare, table.features, _row_of(as_written, table))))
        except InputError as error:
            errors.append(error)
    if not rows:
        raise errors[-1]
    # Of readings that are equally well known, the shortest has the fewest stray signs.
    return max(rows, key=lambda row: (sum(map(is_known, table.features, row)), -len("".join(row))))


def _unwrapped(line: str, table: Dataset) -> Iterator[str]:
    """Yield the line as it is, and then without the row's name, as in `x = (3, 4)`, and its brackets."""
    yield line
    if name := _ROW_NAME.match(line):
        rest = line[name.end() :]
        names_a_value = columns_named(name[0], table.columns) or _PAIR.match(rest)
        if rest.startswith((*OPENING, *QUOTES, "<")) or not names_a_value:
            line = rest
    for _ in range(_MOST_LAYERS):
        line = without_brackets(line)
        yield line


def _splittings(line: str) -> Iterator[list[str]]:
    """Yield each way to cut the line into values. A value in double quotes may hold a comma."""
    yield next(csv.reader([" ".join(line.splitlines())], skipinitialspace=True)) or [""]
    line = _AND.sub(",", line)
    if _SEPARATOR.search(line):
        yield _SEPARATOR.split(line)
    else:  # PowerShell, too, can put spaces in place of commas
        yield re.sub(r" ?([=＝:：]) ?", r"\1", " ".join(line.split())).split(" ")


def _row_of(pieces: list[str], table: Dataset) -> list[str]:
    """Return a value for each feature, from pieces that are values or pairs such as `Wind = Strong`."""
    pairs = {place: pair for place, piece in enumerate(pieces) if (pair := _PAIR.fullmatch(piece))}
    named = [place for place, pair in pairs.items() if columns_named(pair[1], table.columns)]
    if pairs and len(pairs) == sum(map(bool, pieces)) and (named or "=" in pieces[0]):
        return _by_name([(pair[1], pair[2]) for pair in pairs.values()], table)
    has_class_mark = len(pieces) > len(table.features) and pieces[-1] in ("?", "？")  # as in a sheet's table
    values = _in_order(pieces[:-1] if has_class_mark else pieces, table)
    for place in named:
        if table.column(pairs[place][1]) != table.features[place]:
            raise InputError(say("solve.query.some-named", features=listed(table.features)))
        values[place] = pairs[place][2]
    return values


def _by_name(pairs: Sequence[tuple[str, str]], table: Dataset) -> list[str]:
    named: dict[str, str] = {}
    for name, value in pairs:
        if (column := table.column(name)) in named:
            raise InputError(say("solve.query.twice", feature=excerpt(column)))
        named[column] = value
    return [named.get(feature, "") for feature in table.features]


def _in_order(values: list[str], table: Dataset) -> list[str]:
    if len(values) != len(table.features):
        sizes = {"given": len(values), "needed": len(table.features), "features": listed(table.features)}
        raise table_error(table, "solve.query.length", **sizes)
    return values
