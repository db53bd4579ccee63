"""This module decodes text files, and reads tables with commas, semicolons or tabs between their cells."""

import csv
import io
import re
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import islice

import chardet

from tutor.errors import InputError
from tutor.language import Language, current_language, say
from tutor.tables.grid import NamedBytes, SheetCells
from tutor.tables.limits import MAX_FILE_BYTES, check_extent

# The old encodings that files in each language may have. The first is taken when none fits.
# Beside cp1252, chardet does not choose GBK for a table that repeats a few characters, such as 是 and 否.
_CODE_PAGES = {"en": ["cp1252", "gb18030"], "zh": ["gb18030"]}
_SEPARATORS = "\t;,|，；"  # of two that fit equally, the earlier is the less likely inside a cell
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^"\r\n])"?\s*')
_NOT_A_ROW = re.compile(rf"{_DECLARED_SEPARATOR.pattern}|\s*```\w*\s*")
_SAMPLE_LINES = 200

csv.field_size_limit(MAX_FILE_BYTES)  # by default, one long cell would refuse the whole file


def decode(
    file: NamedBytes, encoding: str | None = None, language: Language | None = None
) -> tuple[str, str]:
    """Return the file's text and encoding. The language, by default the current one, limits the encodings."""
    raw, code_pages = file.content, _CODE_PAGES[language or current_language()]
    if not encoding:
        candidates = ["utf-8", "utf-8-sig", "utf-16", *code_pages]
        encoding = chardet.detect(
            raw, include_encodings=candidates, no_match_encoding=code_pages[0], max_bytes=len(raw)
        )["encoding"]
    if encoding is None:
        raise InputError(say("tables.not-a-table", file=file.name))
    try:
        return raw.decode(encoding), encoding
    except LookupError as error:
        raise InputError(say("tables.unknown-encoding", encoding=encoding)) from error
    except UnicodeError as error:
        line = raw.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError(say("tables.undecodable", file=file.name, line=line, encoding=encoding)) from error


def split_lines(text: str) -> list[str]:
    """Return the lines with their endings. `str.splitlines` also breaks at signs that a cell may hold."""
    return io.StringIO(text, newline="").readlines()


def read_delimited(file: str, text: str) -> tuple[SheetCells, str]:
    """Return the cells, and the separator between them."""
    lines = split_lines(text.removeprefix("\ufeff"))
    declared = _DECLARED_SEPARATOR.fullmatch(lines[0])
    if declared or "```" in text:  # a table pasted from a chat keeps its fence
        lines = ["\n" if _NOT_A_ROW.fullmatch(line) else line for line in lines]
    separator = declared[1] if declared else _find_separator(lines)
    check_extent(file, len(lines), 0 if separator == " " else text.count(separator))
    grid = _parse(file, lines, separator)
    check_extent(file, len(grid.rows), len(grid.rows) * max(map(len, grid.rows)))
    return grid, separator


def _widths(sample: Sequence[str], separator: str) -> Counter[int]:
    try:
        return Counter(map(len, csv.reader(sample, delimiter=separator, skipinitialspace=True)))
    except csv.Error:
        return Counter()


def _fit(sample: Sequence[str], separator: str) -> tuple[int, int]:
    """Return a score that is higher if the separator splits more rows, and splits them alike."""
    split = [(rows, width) for width, rows in _widths(sample, separator).items() if width > 1]
    alike, width = max(split, default=(0, 0))
    return sum(rows for rows, _ in split) + alike, width


def _find_separator(lines: Sequence[str]) -> str:
    sample = list(islice(filter(str.strip, lines), _SAMPLE_LINES))
    best = max(_SEPARATORS, key=lambda separator: _fit(sample, separator))
    if _fit(sample, best)[0]:
        return best
    spaced = _widths([line.strip() for line in sample], " ")
    return " " if len(sample) > 1 and len(spaced) == 1 and min(spaced) > 1 else ","


def _parse(file: str, lines: Sequence[str], separator: str) -> SheetCells:
    rows: list[tuple[str, ...]] = []
    starts, done = [], 0
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            if reader.line_num > done + 1 or reader.line_num == len(lines):
                _check_quotes(lines[done : reader.line_num], separator)
            rows.append(tuple(map(sys.intern, row)))  # a column repeats a few values: keep each once
            starts.append(done + 1)
            done = reader.line_num
    except csv.Error as error:
        raise InputError(say("tables.open-quote", file=file, line=done + 1)) from error
    return SheetCells("", rows, starts)


def _check_quotes(record: Sequence[str], separator: str) -> None:
    """Raise an error for a stray quotation mark, which would swallow the rows below it into one cell."""
    unpadded = (re.sub(r'" +(?=[\t;,|\r\n]|$)', '"', line) for line in record)
    list(csv.reader(unpadded, delimiter=separator, skipinitialspace=True, strict=True))
