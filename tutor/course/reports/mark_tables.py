"""This module writes `marks.csv` for programs, and `marks.xlsx`, with a sheet of what waits, for people."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from operator import itemgetter

from tutor.course.assignment import Assignment
from tutor.course.course import Course
from tutor.course.editable_files import write_unless_edited
from tutor.course.folder import GRADED
from tutor.course.marks.results import Result, figure
from tutor.course.marks.review import ReviewList, state_of
from tutor.course.marks.term import term_rows
from tutor.documents.document import Table
from tutor.language import for_page, phrase, say, speaking
from tutor.tables.writers import OutputSheet, Written, csv_bytes, workbook_bytes

_REVIEW_HEADINGS = "id name part why typed key mark-now out-of new-mark comment state"


def write_mark_tables(review: ReviewList) -> list[str]:
    """Write both tables, and return a notice for each that had to go under another name."""
    assignment, results = review.assignment, review.results
    who, parts = ("id", "version" if assignment.lettered else "name"), list(assignment.parts)
    rows = [_marks_row(assignment, result) for result in results]
    stated = [[*row, state_of(result, *result.parts)] for row, result in zip(rows, results, strict=True)]
    sums = ["total", "out-of", "pending", *(["penalty"] if assignment.settings.late else [])]
    with speaking(assignment.language):
        header = [*_worded(*who), *parts, *_worded(*sums, "state")]
        waiting: list[Sequence[Written]] = [_worded(*_REVIEW_HEADINGS.split()), *_review_rows(review)]
        titles = _worded("marks", "review")
    numbers = range(2, len(header) - 1)
    marks = OutputSheet(titles[0], [header, *stated], frozen_columns=2, number_columns=numbers)
    to_review = OutputSheet(titles[1], waiting, frozen_columns=3, number_columns=(6, 7, 8))
    graded = assignment.folder / GRADED
    table = csv_bytes([[*who, *parts, *(name.replace("-", "_") for name in sums)], *rows])
    files = {graded / "marks.csv": table, graded / "marks.xlsx": workbook_bytes([marks, to_review])}
    written = zip(files, write_unless_edited(assignment.folder, files), strict=True)
    return [say("classroom.notices.table-kept", file=old, new=new) for old, new in written if new != old]


def _worded(*keys: str) -> list[str]:
    return [say(f"classroom.headings.{key}") for key in keys]


def overview(assignment: Assignment, results: Sequence[Result]) -> Table:
    """Return a table of each student's marks by question."""
    questions = [item.question for item in assignment.parts.values()]
    who = ["id"]
    if assignment.lettered or any(result.name for result in results):
        who.append("version" if assignment.lettered else "name")
    numbers = (say("classroom.headings.question", number=at + 1) for at in dict.fromkeys(questions))
    has_penalties = any(result.penalty for result in results)
    sums = [*(["penalty"] if has_penalties else []), "total", "out-of", "pending"]
    rows = [[*_worded(*who), *numbers, *_worded(*sums)]]
    for result in results:
        by_question = groupby(zip(questions, result.parts, strict=True), key=itemgetter(0))
        earned = (sum(part.mark or 0 for _, part in own) for _, own in by_question)
        marks = [figure(None if result.total is None else mark) for mark in earned]
        if has_penalties:
            marks.append(f"−{figure(result.penalty)}" if result.penalty else "")
        totals = (figure(result.total), figure(result.out_of), str(result.pending or ""))
        known_by = result.version if assignment.lettered else result.name
        rows.append([*(result.id, known_by)[: len(who)], *marks, *totals])
    header, *body = (tuple((cell,) for cell in row) for row in rows)
    return Table(header, tuple(body))


def _marks_row(assignment: Assignment, result: Result) -> list[Written]:
    marks = [None if part.dropped or part.mark is None else round(part.mark, 6) for part in result.parts]
    who = (result.id, result.version if assignment.lettered else result.name)
    penalty = [result.penalty] if assignment.settings.late else []
    return [*who, *marks, result.total, result.out_of, result.pending, *penalty]


def _review_rows(review: ReviewList) -> Iterator[list[Written]]:
    for answer in chain.from_iterable(review.answers.values()):
        (result, part), guide = answer, review.guide(answer)
        about = (part.part, answer.reason, part.typed, "\n".join([guide.key, *guide.rubric]))
        yield [result.id, result.name, *about, part.mark, part.out_of, None, None, state_of(result, part)]
    for work in review.work:
        typed = "; ".join(f"{part}: {text}" for part, text in work.answers.items())
        yield [", ".join(work.students), None, None, for_page(work.reason), typed, *[None] * 6]


def term_overview(course: Course) -> Table:
    """Return everyone's marks in each assignment, and their total."""
    keys = (f"gradebook.headings.{key}" for key in ("id", "name", "total"))
    id, name, total = (phrase(key, course.settings.language) for key in keys)
    rows = []
    for row in term_rows(course):
        marks = [*(cell.marks for cell in row.cells.values()), row.total and round(row.total, 1)]
        rows.append(tuple((text,) for text in (row.student.id, row.student.name, *map(figure, marks))))
    return Table((id, name, *((one,) for one in course.assignments), total), tuple(rows), row_headers=True)
