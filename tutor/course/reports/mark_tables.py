"""`marks.csv`, for programs, and `marks.xlsx`, for people, with a sheet of what needs the teacher."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from tutor.course.assignment import Assignment
from tutor.course.editable import write_unless_edited
from tutor.course.folder import GRADED
from tutor.course.marks.results import Result, figure
from tutor.course.marks.review import Case, review_queue
from tutor.documents.document import Table
from tutor.language import say
from tutor.tables.writers import Sheet, Written, csv_bytes, workbook_bytes

_REVIEW_HEADINGS = ("id", "name", "part", "why", "typed", "key", "mark-now", "out-of", "new-mark", "comment")


def write_mark_tables(assignment: Assignment, results: Sequence[Result]) -> list[str]:
    """Returns notices."""

    def worded(key: str) -> str:
        return say(f"classroom.headings.{key}", assignment.language)

    who, parts = ("id", "version" if assignment.lettered else "name"), list(assignment.items)
    rows = [_marks_row(assignment, result) for result in results]
    header = [*map(worded, who), *parts, *map(worded, ("total", "out-of", "pending"))]
    cases = [_review_row(assignment, case) for case in review_queue(results)]
    sheets = (
        Sheet(worded("marks"), [header, *rows], frozen_columns=2, number_columns=range(2, len(header))),
        Sheet(worded("review"), [list(map(worded, _REVIEW_HEADINGS)), *cases], 3, number_columns=(6, 7, 8)),
    )
    plain = csv_bytes([[*who, *parts, "total", "out_of", "pending"], *rows])
    return [
        *_write(assignment, "marks.csv", plain),
        *_write(assignment, "marks.xlsx", workbook_bytes(sheets)),
    ]


def overview(assignment: Assignment, results: Sequence[Result]) -> Table:
    """Each student's marks by question."""
    questions = [item.question for item in assignment.items.values()]
    who = ["id", "version"] if assignment.lettered else ["id", "name"][: 1 + any(r.name for r in results)]
    numbers = (say("classroom.headings.question", number=at + 1) for at in dict.fromkeys(questions))
    first, last = (
        [say(f"classroom.headings.{key}") for key in keys] for keys in (who, ("total", "out-of", "pending"))
    )
    rows = []
    for result in results:
        by_question = groupby(zip(questions, result.parts, strict=True), key=itemgetter(0))
        marks = (figure(sum(part.mark or 0 for _, part in own)) for _, own in by_question)
        totals = (figure(result.total), figure(result.out_of), str(result.pending or ""))
        rows.append([*(result.id, result.version or result.name)[: len(who)], *marks, *totals])
    header, *body = (tuple((cell,) for cell in row) for row in ([*first, *numbers, *last], *rows))
    return Table(header, tuple(body))


def _write(assignment: Assignment, name: str, content: bytes) -> Iterator[str]:
    usual = assignment.folder / GRADED / name
    if (used := write_unless_edited(assignment.folder, usual, content)) != usual:
        yield say("classroom.notices.table-kept", file=usual, new=used)


def _marks_row(assignment: Assignment, result: Result) -> list[Written]:
    marks = [None if part.dropped or part.mark is None else round(part.mark, 6) for part in result.parts]
    who = (result.id, result.version if assignment.lettered else result.name)
    return [*who, *marks, result.total, result.out_of, result.pending]


def _review_row(assignment: Assignment, case: Case) -> list[Written]:
    part, why = case.part, case.reason(assignment.language)
    key = "\n".join([part.judgement.key, *part.judgement.rubric])
    return [case.student, case.name, part.part, why, part.typed, key, part.mark, part.out_of, None, None]
