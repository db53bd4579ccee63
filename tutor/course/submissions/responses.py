"""A table of answers: our own `responses.xlsx`, or what a form exports."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from tutor.course.student_ids import IdIndex, has_lost_digits, id_text
from tutor.course.submissions.response_sheets import ANSWER_LINE, ResponseSheet, find_response_sheets
from tutor.course.submissions.spreadsheet_damage import read_answer
from tutor.language import say
from tutor.tables.cells import excerpt
from tutor.tables.dates import Times, read_times
from tutor.tables.grid import Source, listed
from tutor.tables.reader import read_table

# As 问卷星 writes them.
_NOT_ANSWERED = re.compile(r"[(（](?:空|跳过)[)）]")
_BETWEEN_TICKS = "┋"

_WESTERN = "Windows-1252"  # what a GBK file with only a few different characters can be taken for


@dataclass(frozen=True, slots=True)
class Response:
    id: str  # a student's, if `matched`; otherwise as typed, and perhaps empty
    matched: bool
    line: int
    timestamp: datetime | None  # always with a time zone
    answers: dict[str, str]  # for the parts that the table has columns for; "" where left blank
    flags: dict[str, str]  # why a part's cell needs the teacher
    version: str | None
    lines: tuple[str, ...]  # pasted answer lines, still encoded


@dataclass(frozen=True, slots=True)
class Responses:
    source: str
    rows: list[Response]
    notices: list[str]


def read_responses(
    source: Source,
    parts: Sequence[str],
    student_ids: Collection[str],
    *,
    id_column: str | None = None,
    encoding: str | None = None,
    in_chinese: bool = False,
) -> Responses:
    """Every row that holds an answer, in the file's order. A student may have several."""
    table = read_table(source, encoding=encoding)
    may_be_garbled = in_chinese and not encoding and table.encoding == _WESTERN
    reader = _RowReader(table.name, IdIndex(student_ids), may_be_garbled)
    rows = [row for sheet in find_response_sheets(table, parts, id_column) for row in reader.rows(sheet)]
    doubt = [say("responses.garbled", file=table.name)] * may_be_garbled
    return Responses(table.name, rows, doubt + reader.notices())


class _RowReader:
    """Reads rows, and gathers its remarks so that each kind makes one notice."""

    def __init__(self, file: str, students: IdIndex, may_be_garbled: bool) -> None:
        self._file, self._students, self._may_be_garbled = file, students, may_be_garbled
        self._remarks: dict[str, list[str]] = defaultdict(list)

    def notices(self) -> list[str]:
        remarks = ((key, items) for key, items in self._remarks.items() if items)
        return [say(f"responses.{key}", file=self._file, items=listed(items)) for key, items in remarks]

    def rows(self, sheet: ResponseSheet) -> Iterator[Response]:
        numbered = sheet.numbered_choices(self._file)
        self._remarks["numbered-choices"] += numbered
        self._remarks["unknown-columns"] += sheet.unknown_columns()
        for row, timestamp in zip(sheet.body, self._times(sheet), strict=True):
            answers, flags = self._answers(sheet, row, numbered)
            lines = sheet.answer_lines(row)
            if lines or any(answers.values()):
                student, matched = self._student(sheet, row, is_needed=any(answers.values()))
                version = sheet.grid.text(row, sheet.header.first("version")) or None
                yield Response(
                    student, matched, sheet.grid.lines[row], timestamp, answers, flags, version, lines
                )
            elif any(sheet.grid.text(row, at) for at in sheet.line_columns):
                self._remarks["not-lines"].append(str(sheet.grid.lines[row]))

    def _remark(self, key: str, line: int, text: str) -> None:
        self._remarks[key].append(say("responses.on-line", text=text, line=line))

    def _times(self, sheet: ResponseSheet) -> Times:
        column = sheet.header.first("time")
        times, assumed = read_times([sheet.grid.cell(row, column) for row in sheet.body])
        for row, time in zip(sheet.body, times, strict=True):
            if time is None and (text := sheet.grid.text(row, column)).strip("-"):
                self._remark("unreadable-times", sheet.grid.lines[row], text)
        if assumed:
            first = next(row for row, time in zip(sheet.body, times, strict=True) if time)
            self._remarks[assumed].append(sheet.grid.text(first, column))
        return times

    def _answers(
        self, sheet: ResponseSheet, row: int, numbered: Collection[str]
    ) -> tuple[dict[str, str], dict[str, str]]:
        answers, flags = {}, {}
        for part, column in sheet.parts.items():
            text, damage, before = read_answer(sheet.grid.cell(row, column))
            is_answer = not (_NOT_ANSWERED.fullmatch(text) or ANSWER_LINE.search(text))
            answers[part] = text.replace(_BETWEEN_TICKS, ", ") if is_answer else ""
            damage = damage or ("option-number" if answers[part] and part in numbered else None)
            damage = damage or ("garbled" if self._may_be_garbled and not text.isascii() else None)
            if damage:
                flags[part] = say(f"responses.flag.{damage}", value=excerpt(text))
            elif before:
                self._remark("recovered-cells", sheet.grid.lines[row], f"{part} {before} → {text}")
        if sheet.is_overfull(row) and any(answers.values()):
            flags = dict.fromkeys(answers, say("responses.flag.shifted"))
            self._remarks["shifted"].append(str(sheet.grid.lines[row]))
        return answers, flags

    def _student(self, sheet: ResponseSheet, row: int, *, is_needed: bool) -> tuple[str, bool]:
        """The id column decides; a login or an email serves for a student who is listed under one."""
        typed = [text for at in sheet.identifiers if (text := id_text(sheet.grid.cell(row, at)))]
        line = sheet.grid.lines[row]
        for text in typed:
            if len(fitting := self._students.fitting(text)) == 1:
                self._note_match(line, text, fitting[0])
                return fitting[0], True
        if is_needed and typed:
            self._remark(self._why_unmatched(typed[0]), line, typed[0])
        elif is_needed:
            self._remarks["no-ids"].append(str(line))
        return next(iter(typed), ""), False

    def _note_match(self, line: int, typed: str, student: str) -> None:
        if typed != student:
            self._remark("recovered-ids", line, f"{typed} → {student}")
        elif typed[0] != "0" and len(self._students.but_for_zeros(typed)) > 1:
            self._remark("doubtful-ids", line, typed)

    def _why_unmatched(self, typed: str) -> str:
        if has_lost_digits(typed):
            return "lost-digits"
        return "ambiguous-ids" if self._students.fitting(typed) else "unknown-ids"
