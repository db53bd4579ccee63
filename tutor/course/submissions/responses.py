"""This module reads a table of answers, which is our own `responses.xlsx` or a form's export."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from itertools import takewhile

from tutor.course.model import Route
from tutor.course.rosters.class_lists import identifier_columns, widest_row
from tutor.course.rosters.columns import Header, part_named
from tutor.course.student_ids import id_text
from tutor.course.submissions.spreadsheet_damage import read_cell
from tutor.errors import InputError
from tutor.language import say
from tutor.tables.cells import cell_text, excerpt
from tutor.tables.dates import Readings, looks_like_time, read_times
from tutor.tables.grid import Remarks, SheetCells, TableFile, columns_named, listed, no_such_column

# Any format number, so that a line from a newer version reaches the code that refuses it by name.
ANSWER_LINE = re.compile(r"STUTOR[0-9]+\s*[:：].*", re.DOTALL)

# As 问卷星 writes them.
_NOT_ANSWERED = re.compile(r"[(（](?:空|跳过)[)）]")
_BETWEEN_TICKS = "┋"
_TICK_BOX_COLUMN = re.compile(r"\d+、\s*[(（].+[)）]")
_OPTION_TEXT = re.compile(r"[A-Z][.、．]\s*\S|.*┋")
_OPTION_NUMBERS = frozenset(["-3", "-2", *"123456789"])


@dataclass(frozen=True, slots=True)
class _Sheet:
    grid: SheetCells
    header: Header
    body: Sequence[int]
    identifiers: Sequence[int]
    parts: dict[str, int]
    line_columns: Sequence[int]

    def answer_lines(self, row: int) -> tuple[str, ...]:
        """Return the answer lines in a row, without any greeting in front."""
        found = (ANSWER_LINE.search(self.grid.text(row, at)) for at in self.line_columns)
        return tuple(line[0] for line in found if line)

    def time_columns(self) -> list[int]:
        """Return the column that is headed as the time, or else every other column that holds dates."""
        if (named := self.header.first("time")) is not None:
            return [named]
        used = {*self.identifiers, *self.parts.values(), *self.line_columns}
        cells = {at: self._cells(at) for at in range(len(self.header.names)) if at not in used}
        return [at for at in cells if 2 * sum(map(looks_like_time, cells[at])) > sum(map(bool, cells[at]))]

    def name(self, row: int) -> str:
        columns = (self.header.first("first-name"), self.header.first("last-name"))
        in_halves = " ".join(self.grid.text(row, at) for at in columns).strip()
        return self.grid.text(row, self.header.first("name")) or in_halves

    def unknown_columns(self) -> list[str]:
        used = {*self.identifiers, *self.parts.values(), *self.line_columns, *self.time_columns()}
        return [
            name or say("responses.unnamed-column", number=at + 1)
            for at, name in enumerate(self.header.names)
            if at not in used and self.header.role(at) is None and (name or any(self._cells(at)))
        ]

    def numbered_choices(self, file: str) -> list[str]:
        """Return the parts whose answers may be 问卷星's numbers for options, in which 2 stands for B."""
        if not self.header.has("提交答卷时间", "来自IP") or "按文本" in file:
            return []
        if "按序号" in file or any(map(_TICK_BOX_COLUMN.fullmatch, self.header.names)):
            raise InputError(say("responses.by-index", file=file))
        answers = {part: set(self._cells(at)) - {"", "(空)"} for part, at in self.parts.items()}
        if any(_OPTION_TEXT.match(text) for texts in answers.values() for text in texts):
            return []
        return [part for part, texts in answers.items() if texts and texts <= _OPTION_NUMBERS]

    def _cells(self, column: int) -> list[str]:
        return [self.grid.text(row, column) for row in self.body]


def _find_sheets(table: TableFile, parts: Sequence[str], id_column: str | None) -> list[_Sheet]:
    """Return every sheet that holds answers. If there is none, raise an error that says what is missing."""
    found = [_read_sheet(table.name, grid, parts, id_column) for grid in table.sheets]
    usable = [sheet for sheet in found if (sheet.parts and sheet.identifiers) or sheet.line_columns]
    if any(sheet.header.has("out_of", "满分") and sheet.header.has("pending", "待处理") for sheet in usable):
        raise InputError(say("classroom.intake.our-own", file=table.name))
    if usable:
        return usable
    named = (sheet.header.names for sheet in found if sheet.parts or sheet.identifiers)
    header = [name for name in next(named, widest_row(table)) if name]
    if id_column is not None and not columns_named(id_column, header):
        raise no_such_column(table.name, id_column, header)
    if not any(sheet.identifiers for sheet in found):
        raise InputError(say("responses.no-id-column", file=table.name, columns=listed(header)))
    key = "responses.moodle-quiz" if columns_named("Response 1", header) else "responses.no-part-columns"
    raise InputError(say(key, file=table.name, columns=listed(header), parts=listed(parts)))


def _read_sheet(file: str, grid: SheetCells, parts: Sequence[str], id_column: str | None) -> _Sheet:
    header_row = _header_row(grid, parts, id_column)
    header = Header(grid.texts(header_row) if header_row >= 0 else [])
    texts = {row: grid.texts(row) for row in grid.filled_rows(header_row + 1)}
    body = [row for row, cells in texts.items() if cells != header.names]
    lines = {at for row in body for at, cell in enumerate(texts[row]) if ANSWER_LINE.search(cell)}
    identifiers = identifier_columns(grid, header_row, header, id_column)
    return _Sheet(grid, header, body, identifiers, _part_columns(file, header, parts), sorted(lines))


def _header_row(grid: SheetCells, parts: Sequence[str], id_column: str | None) -> int:
    """Return the row that best names ids, parts and times, or -1 if answer lines start at the top."""

    def likelihood(row: int) -> tuple[int, int, bool]:
        header = Header(grid.texts(row))
        named = sum(part_named(name) in parts for name in header.names)
        has_ids = bool(identifier_columns(grid, row, header, id_column))
        return bool(named) + has_ids, named, header.first("time") is not None

    above_answers = takewhile(lambda row: not any(map(ANSWER_LINE.match, grid.texts(row))), grid.top_rows())
    return max(above_answers, key=likelihood, default=-1)


def _part_columns(file: str, header: Header, parts: Sequence[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for at, name in enumerate(header.names):
        part = name if name in parts else part_named(name) or ""
        if part in columns:
            names = {"first": excerpt(header.names[columns[part]]), "second": excerpt(name)}
            raise InputError(say("responses.repeated-part", file=file, part=part, **names))
        if part in parts:
            columns[part] = at
    return columns


@dataclass(frozen=True, slots=True)
class Response:
    """A response is one row of such a table."""

    line: int
    route: Route
    ids: list[str]  # the id, login and email as typed, best first
    name: str
    stamp: str
    times: Readings | None  # None where the stamp is blank or cannot be read
    answers: dict[str, str]  # for the parts that the table has columns for; "" where left blank
    flagged: dict[str, str]  # why a part's cell needs the teacher
    version: str
    answer_lines: tuple[str, ...]  # still encoded; or whatever stands in their column instead

    @property
    def typed_id(self) -> str:
        return self.ids[0] if self.ids else ""


def read_responses(
    table: TableFile, parts: Sequence[str], zone: tzinfo | None, id_column: str | None = None
) -> tuple[list[Response], list[str]]:
    """Return every row that holds anything to mark, in the file's order, and notices about the table."""
    rows: list[Response] = []
    remarks = Remarks("responses", table.name)
    for sheet in _find_sheets(table, parts, id_column):
        numbered, route = sheet.numbered_choices(table.name), _route(sheet, parts)
        remarks.add("unknown-columns", *sheet.unknown_columns())
        for row, (stamp, times) in zip(sheet.body, _times(sheet, zone), strict=True):
            answers, flagged = _answers(sheet, row, numbered, remarks)
            lines = sheet.answer_lines(row)
            if not (lines or any(answers.values())):
                lines = tuple(filter(None, (sheet.grid.text(row, at) for at in sheet.line_columns)))
            if lines or any(answers.values()):
                ids = [text for at in sheet.identifiers if (text := id_text(sheet.grid.cell(row, at)))]
                who = (sheet.grid.lines[row], route, ids, sheet.name(row))
                version = sheet.grid.text(row, sheet.header.first("version"))
                rows.append(Response(*who, stamp, times, answers, flagged, version, lines))
    return rows, list(remarks.notices())


def _route(sheet: _Sheet, parts: Sequence[str]) -> Route:
    """Tell who filled the table in. Forms put a time on each row, and teachers do not."""
    if sheet.line_columns or sheet.time_columns():
        return "student"
    names = [name for name in sheet.header.names if name]
    return "paper" if names in (["id", "name", *parts], ["id", "version", *parts]) else "table"


def _times(sheet: _Sheet, zone: tzinfo | None) -> Iterator[tuple[str, Readings | None]]:
    """Yield each row's time, as written and as read. Of a start and an end, that is the end."""
    cells = {at: [sheet.grid.cell(row, at) for row in sheet.body] for at in sheet.time_columns()}
    columns = {at: read_times(cells[at], zone) for at in cells}
    for number, row in enumerate(sheet.body):
        stamps = [(sheet.grid.text(row, at).strip("-"), times[number]) for at, times in columns.items()]
        yield max(stamps, key=lambda stamp: stamp[1] or (), default=("", None))


def _answers(
    sheet: _Sheet, row: int, numbered: Collection[str], remarks: Remarks
) -> tuple[dict[str, str], dict[str, str]]:
    answers, flagged = {}, {}
    for part, column in sheet.parts.items():
        text, damage, before = read_cell(sheet.grid.cell(row, column))
        is_answer = not (_NOT_ANSWERED.fullmatch(text) or ANSWER_LINE.search(text))
        answers[part] = text.replace(_BETWEEN_TICKS, ", ") if is_answer else ""
        if not damage and answers[part] and part in numbered:
            damage = "option-number"
        if damage:
            flagged[part] = say(f"responses.flag.{damage}", value=excerpt(text))
        elif before:
            change = say("responses.on-line", text=f"{part} {before} → {text}", line=sheet.grid.lines[row])
            remarks.add("recovered-cells", change)
    is_overfull = any(map(cell_text, sheet.grid.rows[row][len(sheet.header.names) :]))
    if is_overfull and any(answers.values()):  # an unquoted comma may have moved the answers
        flagged = dict.fromkeys(answers, say("responses.flag.shifted"))
    return answers, flagged
