"""This module writes `marks.csv` for programs, and `marks.xlsx`, with a sheet of what waits, for people."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from tutor.course.assignment import Assignment
from tutor.course.editable_files import write_unless_edited
from tutor.course.folder import GRADED
from tutor.course.marks.results import Result, figure
from tutor.course.marks.review import ReviewList, state_of
from tutor.documents.document import Table
from tutor.language import for_page, say, speaking
from tutor.tables.writers import OutputSheet, Written, csv_bytes, workbook_bytes

_REVIEW_HEADINGS = "id name part why typed key mark-now out-of new-mark comment state"


def write_mark_tables(assignment: Assignment, results: Sequence[Result], review: ReviewList) -> list[str]:
    """Write both tables, and return a notice for each that had to go under another name."""

    def worded(key: str) -> str:
        return say(f"classroom.headings.{key}", assignment.language)

    who, parts = ("id", "version" if assignment.lettered else "name"), list(assignment.parts)
    rows = [_marks_row(assignment, result) for result in results]
    header = [*map(worded, who), *parts, *map(worded, ("total", "out-of", "pending"))]
    stated = [[*row, state_of(result, *result.parts)] for row, result in zip(rows, results, strict=True)]
    with speaking(assignment.language):
        waiting: list[Sequence[Written]] = [
            list(map(worded, _REVIEW_HEADINGS.split())),
            *_review_rows(review),
        ]
    sheets = (
        OutputSheet(
            worded("marks"),
            [[*header, worded("state")], *stated],
            frozen_columns=2,
            number_columns=range(2, len(header)),
        ),
        OutputSheet(worded("review"), waiting, frozen_columns=3, number_columns=(6, 7, 8)),
    )
    files = {
        assignment.folder / GRADED / "marks.csv": csv_bytes(
            [[*who, *parts, "total", "out_of", "pending"], *rows]
        ),
        assignment.folder / GRADED / "marks.xlsx": workbook_bytes(sheets),
    }
    written = zip(files, write_unless_edited(assignment.folder, files), strict=True)
    return [
        say("classroom.notices.table-kept", file=usual, new=used) for usual, used in written if used != usual
    ]


def overview(assignment: Assignment, results: Sequence[Result]) -> Table:
    """Return a table of each student's marks by question."""
    questions = [item.question for item in assignment.parts.values()]
    who = ["id"]
    if assignment.lettered or any(result.name for result in results):
        who.append("version" if assignment.lettered else "name")
    numbers = (say("classroom.headings.question", number=at + 1) for at in dict.fromkeys(questions))
    first, last = (
        [say(f"classroom.headings.{key}") for key in keys] for keys in (who, ("total", "out-of", "pending"))
    )
    rows = []
    for result in results:
        by_question = groupby(zip(questions, result.parts, strict=True), key=itemgetter(0))
        marks = (
            figure(None if result.total is None else sum(part.mark or 0 for _, part in own))
            for _, own in by_question
        )
        totals = (figure(result.total), figure(result.out_of), str(result.pending or ""))
        rows.append([*(result.id, result.version or result.name)[: len(who)], *marks, *totals])
    header, *body = (tuple((cell,) for cell in row) for row in ([*first, *numbers, *last], *rows))
    return Table(header, tuple(body))


def _marks_row(assignment: Assignment, result: Result) -> list[Written]:
    marks = [None if part.dropped or part.mark is None else round(part.mark, 6) for part in result.parts]
    who = (result.id, result.version if assignment.lettered else result.name)
    return [*who, *marks, result.total, result.out_of, result.pending]


def _review_rows(review: ReviewList) -> list[list[Written]]:
    rows: list[list[Written]] = []
    for answers in review.answers.values():
        for answer in answers:
            (result, part), guide = answer, review.guide(answer)
            about = (part.part, for_page(answer.reason), part.typed, "\n".join([guide.key, *guide.rubric]))
            rows.append(
                [result.id, result.name, *about, part.mark, part.out_of, None, None, state_of(result, part)]
            )
    for work in review.work:
        typed = "; ".join(f"{part}: {text}" for part, text in work.answers.items())
        rows.append([", ".join(work.students), None, None, for_page(work.reason), typed, *[None] * 6])
    return rows
