"""These operations give the report on an assignment or on a whole term."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from tutor.api.exercises import Place
from tutor.api.marks import refresh_graded, report, review_list
from tutor.api.student.practice import who_practised
from tutor.course.assignment import Assignment
from tutor.course.course import Course, load_course
from tutor.course.folder import REPORT
from tutor.course.generate.render_files import rendered
from tutor.course.marks.term import cells_basis
from tutor.course.reports import term_summary as summaries
from tutor.course.reports.findings import sheet_keys
from tutor.course.reports.term_report import term_document
from tutor.course.reports.term_summary import TermSummary
from tutor.documents.document import Document
from tutor.documents.formats import render
from tutor.errors import InputError
from tutor.explain.viewing import format_of
from tutor.files import write_whole, writing_output
from tutor.language import Language, current_language, say
from tutor.workers import Progress


def term_summary(
    folder: Place | Course, section: str | None = None, language: Language | None = None
) -> TermSummary:
    """Return what the term's report shows, as data, for the class or for one section."""
    course = folder if isinstance(folder, Course) else load_course(folder)
    summary, practised = _summary_of_marks(course, section, language), who_practised(course)
    standings = [one._replace(practised=practised.get(one.student.id)) for one in summary.standings]
    return replace(summary, standings=standings)


def _summary_of_marks(course: Course, section: str | None, language: Language | None) -> TermSummary:
    """Return the summary without the practice, which changes far more often than the marks do."""
    language = language or course.settings.language
    basis = list(map(cells_basis, course.assignments.values()))
    summary = partial(summaries.term_summary, course, language, section)
    return course.memory.get(("summary", language, section), basis, summary)


def prepare(course: Course, progress: Progress) -> None:
    """Work out the review lists and the reports in the current language, before anyone asks for them."""
    for assignment in progress(course.assignments.values(), len(course.assignments), ""):
        worded = assignment.worded_in(current_language())
        results = review_list(worded).results
        if not assignment.lettered and any(one.submitted for one in results):
            absent = [one.record.sheet for one in results if one.record.is_absent or one.counted.waiting]
            for sheet in progress(absent, len(absent), ""):
                sheet_keys(assignment, sheet)
        report(worded)
        len(review_list(assignment))  # this counts what waits
    _summary_of_marks(course, None, current_language())


def term_report(course: Course, section: str | None = None, language: Language | None = None) -> Document:
    return term_document(term_summary(course, section, language), datetime.now(UTC))


def write_report(
    marked: Course | Assignment,
    out: Path | None = None,
    language: Language | None = None,
    section: str | None = None,
) -> Path:
    """Write the report, by default into the folder. An assignment's tables of marks are made to agree."""
    path = out or marked.folder / REPORT
    if (format := format_of(path)) not in ("html", "pdf", "markdown"):
        raise InputError(say("report.suffix", file=path))
    if isinstance(marked, Course):
        document = term_report(marked, section, language)
        first = next(iter(marked.assignments.values()), None)
        content = rendered(first, document, format, []) if first else render(document, format, None)
    elif section:
        raise InputError(say("report.section-of-assignment", folder=marked.folder))
    else:
        refresh_graded(marked)
        content = rendered(marked, report(marked.worded_in(language)), format, [])
    if path.resolve() == (marked.folder / REPORT).resolve():
        write_whole(path, content)
    else:
        with writing_output(path, "report", say("cli.not-ours", file=path)) as file:
            file.write(content)
    return path
