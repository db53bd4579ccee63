"""These operations give the marks of a term or of one assignment, as data or in the teacher's own file."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tutor.api.exercises import Place
from tutor.api.marks import refresh_graded
from tutor.course.assignment import Assignment
from tutor.course.course import Course, load_course, load_folder
from tutor.course.marks.term import TermCell, term_cells, term_rows, waiting_notices
from tutor.course.model import Student
from tutor.course.reports.gradebook import FilledGradebook, MarkColumn, fill_gradebook
from tutor.errors import InputError
from tutor.files import writing_output
from tutor.language import LANGUAGES, Language, say
from tutor.tables.grid import Source, listed
from tutor.tables.reader import read_table
from tutor.tables.writers import csv_bytes, values_workbook

_SUFFIXES = (".csv", ".tsv", ".txt", ".xls", ".xlsx")


@dataclass(frozen=True)
class GradebookRequest:
    """This says how to fill a gradebook. `column` and `out_of` are about the total."""

    column: str | None = None
    out_of: float | None = None  # its maximum, where the file does not give one
    include_pending: bool = False  # an assignment's marks, even if some answers wait
    total_only: bool = False  # this and the next two are for a term
    assignment_columns: Mapping[str, str] = field(default_factory=dict)  # by the name of its folder
    assignment_maxima: Mapping[str, float] = field(default_factory=dict)
    id_column: str | None = None
    encoding: str | None = None


@dataclass(frozen=True, slots=True)
class WrittenGradebook:
    path: Path
    notices: list[str]


def term_totals(folder: Place | Course) -> dict[str, Any]:
    """Return everyone's marks in each assignment and their total, as `tutor gradebook --json` prints them."""
    course = folder if isinstance(folder, Course) else load_course(folder)
    rows = term_rows(course)
    return {"students": [row.as_json() for row in rows], "notices": waiting_notices(course, rows)}


def gradebook(
    folder: Place | Course | Assignment,
    into: Place | None,
    out: Place,
    **options: Any,
) -> WrittenGradebook:
    """Write a copy of the gradebook `into` with the marks filled in, or with None a new table.

    A course fills a column for each assignment and one for the term's total. The `options` are the fields of
    `GradebookRequest`. Return the `path` written and the `notices`.
    """
    out = Path(out)
    if out.suffix.lower() not in _SUFFIXES:
        raise InputError(say("gradebook.suffix", file=out))
    marked = folder if isinstance(folder, Course | Assignment) else load_folder(folder)
    source = None if into is None else Path(into)
    request, as_workbook = GradebookRequest(**options), out.suffix.lower() == ".xlsx"
    content, suffix, notices = filled_gradebook(marked, source, request, as_workbook=as_workbook)
    # Excel refuses a file whose name promises another format.
    path = out if as_workbook == (suffix == ".xlsx") else out.with_suffix(suffix)
    if source and path.exists() and path.samefile(source):
        raise InputError(say("gradebook.same-file", file=path))
    with writing_output(path, f"gradebook {marked.title}", say("cli.not-ours", file=path)) as file:
        file.write(content)
    if path != out:
        notices.append(say("gradebook.renamed", file=out, new=path))
    return WrittenGradebook(path, notices)


def filled_gradebook(
    marked: Course | Assignment, into: Source | None, request: GradebookRequest, *, as_workbook: bool = True
) -> FilledGradebook:
    """Return the filled copy without writing it. `as_workbook` gives the format of a new table."""
    for maximum in (request.out_of, *request.assignment_maxima.values()):
        if maximum is not None and not 0 < maximum < math.inf:
            raise InputError(say("gradebook.bad-maximum", given=maximum))
    if isinstance(marked, Course):
        columns, notices = _term_columns(marked, request)
    else:
        columns, notices = _own_column(marked, request)
    if not any(column.marks or column.withheld for column in columns):
        raise InputError(say("gradebook.no-marks", title=marked.title))
    language, students = marked.settings.language, list(marked.students.values())
    if into is None:
        return _new_table(students, columns, language, as_workbook)._replace(notices=notices)
    table = read_table(into, encoding=request.encoding, language=language)
    emails = {student.id: student.email for student in students if student.email}
    filled = fill_gradebook(table, columns, emails, request.id_column)
    return filled._replace(notices=filled.notices + notices)


def _column(headings: Sequence[str], cells: Mapping[str, TermCell], include_pending: bool) -> MarkColumn:
    results = {id: cell.result for id, cell in cells.items() if cell.result and cell.stage != "excused"}
    out_of = next((cell.result.out_of for cell in cells.values() if cell.result), 0)
    waiting = dict.fromkeys(id for id, result in results.items() if result.pending)
    totals = {id: result.total for id, result in results.items() if include_pending or id not in waiting}
    marks = {id: total for id, total in totals.items() if total is not None and out_of}
    excused = {id for id, cell in cells.items() if cell.stage == "excused"}
    return MarkColumn(headings, marks, out_of, None, waiting if out_of else (), excused)


def _own_column(assignment: Assignment, request: GradebookRequest) -> tuple[list[MarkColumn], list[str]]:
    if request.assignment_columns or request.assignment_maxima:
        raise InputError(say("gradebook.only-for-a-term", folder=assignment.folder))
    refresh_graded(assignment)
    headings = [request.column or assignment.title]
    column = _column(headings, dict(term_cells(assignment)), request.include_pending)
    key = "gradebook.included" if request.include_pending else "gradebook.held-back"
    notices = [say(key, students=listed(list(column.withheld)))] if column.withheld else []
    return [replace(column, maximum=request.out_of)], notices


def _term_columns(course: Course, request: GradebookRequest) -> tuple[list[MarkColumn], list[str]]:
    for name in (*request.assignment_columns, *request.assignment_maxima):
        if name not in course.assignments:
            names = listed(list(course.assignments))
            raise InputError(say("gradebook.no-such-assignment", name=name, names=names))
    rows, columns, notices = term_rows(course), [], []
    waiting = {row.student.id for row in rows if row.pending}
    for name in () if request.total_only else course.assignments:
        given = request.assignment_columns.get(name)
        cells = {row.student.id: row.cells[name] for row in rows if name in row.cells}
        column = _column([given] if given else [course.labels[name], name], cells, request.include_pending)
        if column.out_of:
            columns.append(replace(column, maximum=request.assignment_maxima.get(name), role="in-term"))
        if column.withheld and request.include_pending:
            included = say("gradebook.included", students=listed(list(column.withheld)))
            notices.append(say("course.in-assignment", name=course.labels[name], notice=included))
        elif untold := [id for id in column.withheld if not (cells[id].pending and id in waiting)]:
            notices.append(say("gradebook.held-in", name=course.labels[name], students=listed(untold)))
    headings = [request.column] if request.column else _total_headings(course.settings.language)
    totals = {row.student.id: row.total for row in rows if row.total is not None}
    total = MarkColumn(headings, totals, 100, request.out_of, waiting, role="term-total")
    return [*columns, total], notices + waiting_notices(course, rows)


def _total_headings(language: Language) -> list[str]:
    """Return the headings under which a gradebook may keep the term's total, this language's first."""
    names = [say("gradebook.headings.total", one) for one in (language, *LANGUAGES)]
    return names + [
        name for one in LANGUAGES for name in say("gradebook.headings.other-totals", one).split(", ")
    ]


def _new_table(
    students: Sequence[Student], columns: Sequence[MarkColumn], language: Language, as_workbook: bool
) -> FilledGradebook:
    header = [str(say(f"gradebook.headings.{key}", language)) for key in ("id", "name", "section")]
    rows: list[list[Any]] = [header + [str(column.headings[0]) for column in columns]]
    # Lettered papers may have no roster.
    sitters = dict.fromkeys(id for column in columns for id in (*column.marks, *column.withheld))
    for one in students or map(Student, sitters):
        rows.append([one.id, one.name, one.section])
        for column in columns:
            scale = (column.maximum or column.out_of) / column.out_of
            rows[-1].append(round(column.marks[one.id] * scale, 4) if one.id in column.marks else "")
    if as_workbook:
        return FilledGradebook(
            values_workbook({say("gradebook.headings.total", language): rows}), ".xlsx", []
        )
    return FilledGradebook(csv_bytes(rows), ".csv", [])
