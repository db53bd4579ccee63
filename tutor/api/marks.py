"""These operations take work in, store the teacher's decisions, and give the marks."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from tutor.api.generate import sheet_formats
from tutor.course.assignment import Assignment
from tutor.course.editable_files import digest_of
from tutor.course.folder import GRADED, REPORT
from tutor.course.generate.render_files import rendered
from tutor.course.marks.mark_student import VERDICTS, class_marks, mark_student, results_in
from tutor.course.marks.overrides import NewMark, set_mark, zeros_for_unreadable
from tutor.course.marks.results import Result
from tutor.course.marks.review import ReviewList
from tutor.course.marks.rulings import Rulings, apply_rulings
from tutor.course.marks.snapshot import snapshot
from tutor.course.marks.write_graded import Grading, is_outdated, write_graded
from tutor.course.model import Override, Ruling
from tutor.course.notices import notices_naming
from tutor.course.store import Store, is_writable, reading, writing
from tutor.documents.document import Document
from tutor.errors import ArgumentsError, InputError
from tutor.files import write_whole, writing_output
from tutor.language import Language, say
from tutor.workers import Progress, silently

__all__ = ["mark_student", "write_graded"]


def rulings_from(
    *,
    accept_late: bool = False,
    refuse_late: bool = False,
    accept_unmatched: bool = False,
    refuse_unmatched: bool = False,
    **named: Any,
) -> Rulings:
    """Gather the options of `tutor grade` that settle what waits."""
    for name in ("accept", "refuse", "undo"):
        if isinstance(named.get(name), str):
            named[name] = (named[name],)
    return Rulings(
        late=_either(accept_late, refuse_late), unmatched=_either(accept_unmatched, refuse_unmatched), **named
    )


def _either(accept: bool, refuse: bool) -> Ruling:
    if accept and refuse:
        raise ArgumentsError(say("classroom.rulings.both"))
    return "accepted" if accept else "refused" if refuse else ""


def grade(
    assignment: Assignment,
    files: Sequence[Path] = (),
    rulings: Rulings | None = None,
    *,
    id_column: str | None = None,
    encoding: str | None = None,
    formats: Sequence[str] = (),
    parallel: bool = False,
    progress: Progress = silently,
) -> Grading:
    """Take in files and apply rulings, all or nothing. Then mark everyone afresh and write `graded/`."""
    from tutor.course.submissions.import_files import Importer, store_new

    feedback_formats, rulings = sheet_formats(formats), rulings or Rulings()
    with reading(assignment.folder) as store:
        importer = Importer(assignment, store)
    read = importer.read(files, id_column, encoding)
    with writing(assignment.folder) as store:
        new = store_new(store, read)
        notices = apply_rulings(assignment, store, rulings, read.origins)
        if rulings.zero_unreadable:
            store.set_overrides(zeros := zeros_for_unreadable(_results(assignment, store)))
            notices += notices_naming("zeroed", list(dict.fromkeys(zero.student for zero in zeros)))
    graded = write_graded(
        assignment, afresh=True, formats=feedback_formats, parallel=parallel, progress=progress
    )
    return replace(
        graded, notices=read.notices + notices + graded.notices, new=new, known=len(read.submissions) - new
    )


def _results(assignment: Assignment, store: Store) -> list[Result]:
    results, new = results_in(assignment, snapshot(assignment, store), store.cached(VERDICTS))
    store.cache(VERDICTS, new)
    return results


def override(assignment: Assignment, new: NewMark) -> Override | None:
    """Set one mark by hand, or go back to the automatic one."""
    with writing(assignment.folder) as store:
        return set_mark(assignment, store, new)


def decide(
    assignment: Assignment, marks: Sequence[NewMark], rulings: Rulings
) -> tuple[dict[int, str], list[str]]:
    """Store all that one form holds. Return why each bad mark was left out, by its position, and notices."""
    refused = {}
    with writing(assignment.folder) as store:
        for position, new in enumerate(marks):
            try:
                set_mark(assignment, store, new)
            except InputError as error:
                refused[position] = error.args[0]
        try:
            return refused, apply_rulings(assignment, store, rulings)
        except InputError as error:
            return refused, [error.args[0]]


def override_from(
    assignment: Assignment, path: Path, encoding: str | None = None, *, replaces: bool = False
) -> tuple[list[Override], list[str]]:
    """Set the marks in a table, and return them with notices on the rows that were skipped."""
    from tutor.course.marks.override_tables import OverrideTable
    from tutor.tables.reader import read_table

    table, origin = (
        read_table(path, encoding=encoding, language=assignment.language),
        digest_of(str(path.resolve())),
    )
    with writing(assignment.folder) as store:
        results = {result.id: result for result in _results(assignment, store)}
        made, notices = OverrideTable(assignment, store, results, origin, replaces).read(table)
        store.set_overrides(made)
    return made, notices


def set_dropped(assignment: Assignment, parts: Sequence[str], dropped: bool = True) -> list[str]:
    """Drop parts or restore them, and return their numbers. Answers and overrides are kept."""
    numbers = [assignment.part(part).number for part in parts]
    with writing(assignment.folder) as store:
        for number in numbers:
            store.set_dropped(number, dropped)
    return numbers


def review_list(assignment: Assignment) -> ReviewList:
    """Return all that waits for the teacher, together with everyone's marks."""
    return ReviewList(assignment, *class_marks(assignment))


def revision(assignment: Assignment) -> int:
    """Return a number that grows whenever something is stored that could change a mark."""
    with reading(assignment.folder) as store:
        return store.revision()


def refresh_graded(assignment: Assignment) -> None:
    """Bring `graded/` up to date, if it has been written before."""
    is_written = (assignment.folder / GRADED).is_dir() and is_writable(assignment.folder)
    if is_written and is_outdated(assignment):
        write_graded(assignment, tells_changes=False)


def report(assignment: Assignment) -> Document:
    from tutor.course.reports.report import report_document

    return report_document(assignment, class_marks(assignment)[1], datetime.now(UTC))


def write_report(assignment: Assignment, out: Path | None = None, language: Language | None = None) -> Path:
    """Write the class report, by default into the folder. The tables of marks are made to agree with it."""
    from tutor.explain.viewing import format_of

    path = out or assignment.folder / REPORT
    if (format := format_of(path)) not in ("html", "pdf", "markdown"):
        raise InputError(say("report.suffix", file=path))
    refresh_graded(assignment)
    content = rendered(assignment, report(assignment.worded_in(language)), format, [])
    if path.resolve() == (assignment.folder / REPORT).resolve():
        write_whole(path, content)
    else:
        with writing_output(path, "report", say("cli.not-ours", file=path)) as file:
            file.write(content)
    return path
