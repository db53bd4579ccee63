"""This module reads the rows of a table of answers: our own `responses.xlsx`, or a form's export."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import tzinfo

from tutor.course.model import Route
from tutor.course.student_ids import id_text
from tutor.course.submissions.response_sheets import ANSWER_LINE, ResponseSheet, find_response_sheets
from tutor.course.submissions.spreadsheet_damage import read_cell
from tutor.language import say
from tutor.tables.cells import excerpt
from tutor.tables.dates import Readings, read_times
from tutor.tables.grid import Remarks, TableFile

# As 问卷星 writes them.
_NOT_ANSWERED = re.compile(r"[(（](?:空|跳过)[)）]")
_BETWEEN_TICKS = "┋"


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


def read_responses(
    table: TableFile, parts: Sequence[str], zone: tzinfo | None, id_column: str | None = None
) -> tuple[list[Response], list[str]]:
    """Return every row that holds anything to mark, in the file's order, and notices about the table."""
    rows: list[Response] = []
    remarks = Remarks("responses", table.name)
    for sheet in find_response_sheets(table, parts, id_column):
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


def _route(sheet: ResponseSheet, parts: Sequence[str]) -> Route:
    """Tell who filled the table in. Forms put a time on each row, and teachers do not."""
    if sheet.line_columns or sheet.time_columns():
        return "student"
    names = [name for name in sheet.header.names if name]
    return "paper" if names in (["id", "name", *parts], ["id", "version", *parts]) else "table"


def _times(sheet: ResponseSheet, zone: tzinfo | None) -> Iterator[tuple[str, Readings | None]]:
    """Yield each row's time, as written and as read. Of a start and an end, that is the end."""
    columns = {
        at: read_times([sheet.grid.cell(row, at) for row in sheet.body], zone) for at in sheet.time_columns()
    }
    for number, row in enumerate(sheet.body):
        stamps = [(sheet.grid.text(row, at).strip("-"), times[number]) for at, times in columns.items()]
        yield max(stamps, key=lambda stamp: stamp[1] or (), default=("", None))


def _answers(
    sheet: ResponseSheet, row: int, numbered: Collection[str], remarks: Remarks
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
            remarks.add(
                "recovered-cells",
                say("responses.on-line", text=f"{part} {before} → {text}", line=sheet.grid.lines[row]),
            )
    if sheet.is_overfull(row) and any(answers.values()):
        flagged = dict.fromkeys(answers, say("responses.flag.shifted"))
    return answers, flagged
