"""Marking a class and writing `graded/`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from tutor.course import folder, records
from tutor.course.assignment import Assignment, SheetFormat
from tutor.course.generate.render_files import is_written, path_of, rendered
from tutor.course.marks.decisions import LateRuling, rule_on_late
from tutor.course.marks.entries import Snapshot, snapshot
from tutor.course.marks.mark_student import digest, mark_entry, recall, remember, unanswered
from tutor.course.marks.results import Entry, Result
from tutor.course.marks.review import write_review_page
from tutor.course.notices import changed_marks, class_notices
from tutor.course.reports.mark_tables import write_mark_tables
from tutor.course.submissions import unmatched
from tutor.course.submissions.import_files import Intake, take_in
from tutor.files import write_whole
from tutor.language import say
from tutor.workers import Progress, each, silently

_TOPIC = "published"  # for each student, what their feedback page shows
_FORMATS: tuple[SheetFormat, ...] = ("html", "pdf", "markdown")


@dataclass(frozen=True, slots=True)
class Grading:
    results: list[Result]
    notices: list[str]  # about the files taken in and written, and the marks that changed
    reminders: list[str] = field(default_factory=list)  # about the class as it stands
    intake: Intake | None = None

    def as_json(self) -> dict[str, Any]:
        return {"students": [one.as_json() for one in self.results], "notices": self.notices + self.reminders}


def grade(
    assignment: Assignment,
    files: Sequence[Path] = (),
    *,
    id_column: str | None = None,
    encoding: str | None = None,
    matches: Mapping[str, str] | None = None,
    late: LateRuling | None = None,
    formats: Sequence[SheetFormat] = (),
    parallel: bool = False,
    progress: Progress = silently,
) -> Grading:
    """Take in `files`, then mark everyone afresh. Feedback is HTML, and in `formats` too.

    `matches` gives the student meant by each id that was mistyped in a table.
    """
    if late and not assignment.lettered:  # refuse a mistyped id before anything is stored
        for student in (*late.accept, *late.refuse):
            assignment.sheet(student)
    intake = take_in(assignment, files, id_column=id_column, encoding=encoding, matches=matches)
    rulings = rule_on_late(assignment, late) if late else []
    marked = publish(assignment, afresh=True, formats=formats, parallel=parallel, progress=progress)
    return Grading(marked.results, intake.notices + rulings + marked.notices, marked.reminders, intake)


def publish(
    assignment: Assignment,
    *,
    afresh: bool = False,
    formats: Sequence[SheetFormat] = (),
    parallel: bool = False,
    progress: Progress = silently,
) -> Grading:
    """Bring `graded/` up to date. Unless `afresh`, only students whose page would change are marked again."""
    with folder.sole_writer(assignment.folder):
        held = snapshot(assignment)
        with records.reading(assignment.folder) as stored:
            before, unplaced = stored.notes(_TOPIC), unmatched.kept(stored)
        results = _settled(assignment, held, {} if afresh else before)
        stale = [entry for id, entry in held.entries.items() if id not in results]
        (assignment.folder / folder.GRADED).mkdir(exist_ok=True)
        job = partial(_write_feedback, assignment.without_class(), held.dropped, formats)
        done = list(progress(each(job, stale, parallel=parallel), len(stale), say("classroom.grade.working")))
        remember(assignment, held, (result for result, _ in done))
        results |= {result.id: result for result, _ in done}
        ordered = [results[id] for id in held.entries]
        notices = [notice for _, own in done for notice in own] + write_mark_tables(assignment, ordered)
        write_review_page(assignment, ordered, unmatched.unclaimed(unplaced, held.submissions))
        notices += _record_changes(assignment, before, ordered)
    return Grading(ordered, notices, list(class_notices(assignment, held, ordered)))


def _settled(assignment: Assignment, held: Snapshot, published: Mapping[str, Any]) -> dict[str, Result]:
    """The results whose feedback needs no writing."""
    results = {
        id: result
        for id, result in (recall(assignment, held) if published else {}).items()
        if published.get(id, {}).get("page") == _shown(result)
        and is_written(path_of(assignment, folder.GRADED, held.entries[id].sheet, "html"))
    }
    for id, entry in held.entries.items():
        if entry.is_absent:
            results[id] = unanswered(assignment, entry, held.dropped)
            for path in _feedback_files(assignment, entry).values():
                path.unlink()  # from an override that has since been removed
    return results


def _feedback_files(assignment: Assignment, entry: Entry) -> dict[SheetFormat, Path]:
    paths = {format: path_of(assignment, folder.GRADED, entry.sheet, format) for format in _FORMATS}
    return {format: path for format, path in paths.items() if path.exists()}


def _write_feedback(
    assignment: Assignment, dropped: frozenset[str], formats: Sequence[SheetFormat], entries: Sequence[Entry]
) -> list[tuple[Result, list[str]]]:
    scripts = [mark_entry(assignment, entry, dropped) for entry in entries]
    done: list[tuple[Result, list[str]]] = [(script.result, []) for script in scripts]
    for entry, page, (_, notices) in zip(
        entries, [script.feedback() for script in scripts], done, strict=True
    ):
        # A format that was written before is written again, so that no page is left out of date.
        for format in dict.fromkeys(("html", *formats, *_feedback_files(assignment, entry))):
            path = path_of(assignment, folder.GRADED, entry.sheet, format)
            write_whole(path, rendered(assignment, page, format, notices))
    return done


def _shown(result: Result) -> str:
    comments = [part.override.comment for part in result.parts if part.override]
    parts = [(p.typed, p.verdict, p.mark, p.out_of, p.concern, bool(p.override)) for p in result.parts]
    return digest([result.version, parts, comments])


def _record_changes(
    assignment: Assignment, before: Mapping[str, Any], results: Sequence[Result]
) -> Iterator[str]:
    now: dict[str, dict[str, Any]] = {
        result.id: {
            "page": _shown(result),
            "total": result.total,
            "marks": [p.mark or 0 for p in result.parts],
        }
        for result in results
    }
    records.keep_notes(
        assignment.folder, _TOPIC, {id: note for id, note in now.items() if note != before.get(id)}
    )
    changed = [
        (id, before[id]["total"], note["total"])
        for id, note in now.items()
        if before.get(id, {}).get("total") is not None and before[id]["marks"] != note["marks"]
    ]
    return changed_marks(changed)
