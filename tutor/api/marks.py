"""These operations take work in, store the teacher's decisions, and give the marks."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from tutor.course.assignment import Assignment, load_assignment, sheet_formats
from tutor.course.editable_files import digest_of
from tutor.course.folder import GRADED
from tutor.course.marks import history
from tutor.course.marks.mark_student import (
    VERDICTS,
    MarksBasis,
    class_marks,
    mark_student,
    marks_basis,
    results_in,
)
from tutor.course.marks.overrides import NewMark, OverrideTable, set_mark, zero_unreadable
from tutor.course.marks.results import Result
from tutor.course.marks.review import GUIDES, ReviewList
from tutor.course.marks.rulings import Rulings, apply_rulings
from tutor.course.marks.snapshot import snapshot
from tutor.course.marks.write_graded import Grading, is_outdated, write_graded
from tutor.course.model import Change, Override
from tutor.course.notices import notices_naming
from tutor.course.storage.database import is_writable
from tutor.course.storage.store import Store, reading, writing
from tutor.documents.document import Document
from tutor.errors import ArgumentsError, InputError
from tutor.language import say
from tutor.workers import ITEMS_PER_PROCESS, QUIETLY, Workers, in_own_process

if TYPE_CHECKING:
    from tutor.api.student.queries import Reply

__all__ = ["mark_student", "write_graded"]


def as_names(given: object) -> tuple[str, ...]:
    """Return the text of one name, or of each of several."""
    return tuple(map(str, given if isinstance(given, Iterable) and not isinstance(given, str) else [given]))


def rulings_from(**options: Any) -> Rulings:
    """Gather the options of `tutor grade` that settle what waits."""
    # A script may give one name in place of a list, and may hold ids as numbers.
    for name in options.keys() & {"accept", "refuse", "undo", "blank"}:
        options[name] = as_names(options[name])
    for name in options.keys() & {"matches", "papers"}:
        options[name] = {str(typed): str(meant) for typed, meant in options[name].items()}
    for_all: dict[str, Any] = {}
    for kind in ("late", "unmatched"):
        accept, refuse = options.pop(f"accept_{kind}", False), options.pop(f"refuse_{kind}", False)
        if accept and refuse:
            raise ArgumentsError(say("classroom.rulings.both"))
        for_all[kind] = "accepted" if accept else "refused" if refuse else ""
    return Rulings(**for_all, **options)


def grade(
    assignment: Assignment,
    files: Sequence[Path] = (),
    rulings: Rulings | None = None,
    id_column: str | None = None,
    encoding: str | None = None,
    formats: Sequence[str] = (),
    workers: Workers = QUIETLY,
    afresh: bool = False,
) -> Grading:
    """Take in files and apply rulings, all or nothing. Then mark what is new, and write `graded/`.

    Scans are the exception: they are stored as they are read, so that a long run may be stopped.
    """
    from tutor.course.scans.pile import Pile
    from tutor.course.submissions.read_files import FileReader, none_usable
    from tutor.course.submissions.repeats import store_new

    feedback_formats, rulings = sheet_formats(formats), rulings or Rulings()
    with TemporaryDirectory(prefix="tutor-", ignore_cleanup_errors=True) as scratch:
        pile = Pile(Path(scratch)) if assignment.settings.answer_page else None
        with reading(assignment.folder) as store:
            reader = FileReader(assignment, store, id_column, encoding, pile)
        found, notices = reader.read(files)
        new_pages = known_pages = 0
        if pile and pile.files:
            from tutor.course.scans.take_in import take_in

            intake = take_in(assignment, pile.files, workers)
            if not (reader.origins or intake.new or intake.known or intake.passed_over):
                raise none_usable(intake.failures + notices)
            notices += intake.failures + intake.notices
            new_pages, known_pages = intake.new, intake.known
    with writing(assignment.folder) as store:
        store.add_known_files("taken-in", reader.digests)
        taken = store_new(store, found, reader.origins)
        notices += notices_naming("still-aside", taken.still_aside)
        notices += apply_rulings(assignment, store, rulings, reader.origins)
        if rulings.zero_unreadable:
            notices += zero_unreadable(store, _results(assignment, store))
    graded = write_graded(assignment, workers, feedback_formats, afresh=afresh)
    new, known = taken.new + new_pages, taken.known + known_pages
    return replace(graded, notices=notices + graded.notices, new=new, known=known)


def _results(assignment: Assignment, store: Store) -> list[Result]:
    results, new = results_in(assignment, snapshot(assignment, store), store.cached(VERDICTS))
    store.cache(VERDICTS, new)
    return results


def override(assignment: Assignment, new: NewMark) -> Override | None:
    """Set one mark by hand, or go back to the automatic one."""
    with writing(assignment.folder) as store:
        return set_mark(assignment, store, new)


def decide(
    assignment: Assignment,
    marks: Sequence[NewMark],
    rulings: Rulings,
    replies: Sequence["Reply"] = (),
    undone: Collection[int] = (),
) -> tuple[dict[int, str], list[str]]:
    """Store all that one form holds. Return why each bad mark was left out, by its position, and notices.

    `undone` are the numbers of changes in the history whose marks are to be taken back.
    """
    from tutor.api.student.queries import query_numbered, store_reply

    refused: dict[int, str] = {}
    notices: list[str] = []
    with writing(assignment.folder) as store:
        queried = {(one.student, one.part) for one in store.queries() if not one.reply}
        for position, new in enumerate(marks):
            try:
                set_mark(assignment, store, new, say("staff.why.query") if new[:2] in queried else "")
            except InputError as error:
                refused[position] = error.args[0]
        for reply in replies:
            with _noting_refusal(notices):
                query = query_numbered(assignment, store, reply.query)
                if any(marks[at][:2] == (query.student, query.part) for at in refused):
                    raise InputError(say("staff.query.mark-first"))  # the reply may speak of the new mark
                store_reply(store, query, reply)
        notices += history.undo_marks(assignment, store, undone)
        with _noting_refusal(notices):
            notices += apply_rulings(assignment, store, rulings)
    return refused, notices


@contextmanager
def _noting_refusal(notices: list[str]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        notices.append(error.args[0])


def changes(
    assignment: Assignment, student: str | None = None, most: int = -1, before: float = math.inf
) -> list[Change]:
    """Return the history of the marks, the latest change first, from `before` the change of that number."""
    with reading(assignment.folder) as store:
        return history.history(assignment, store, student, most, before)


def override_from(
    assignment: Assignment, path: Path, encoding: str | None, replaces: bool
) -> tuple[list[Override], list[str]]:
    """Set the marks in a table, and return them with notices on the rows that were skipped."""
    from tutor.tables.reader import read_table

    table = read_table(path, encoding=encoding, language=assignment.language)
    origin = digest_of(str(path.resolve()))
    with writing(assignment.folder) as store:
        results = {result.id: result for result in _results(assignment, store)}
        return OverrideTable(assignment, store, results, origin, replaces).take_in(table)


def set_dropped(assignment: Assignment, parts: Sequence[str], dropped: bool = True) -> list[str]:
    """Drop parts or restore them, and return their numbers. Answers and overrides are kept."""
    numbers = [assignment.part(part).number for part in parts]
    with writing(assignment.folder) as store:
        for number in dict.fromkeys(numbers):
            if (number in store.dropped()) != dropped:
                store.set_dropped(number, dropped)
                store.note_change("", number, say(f"staff.history.{'dropped' if dropped else 'restored'}"))
    return numbers


def review_list(assignment: Assignment) -> ReviewList:
    """Return all that waits for the teacher, together with everyone's marks."""

    def stored_guides() -> dict[str, Any]:
        with reading(assignment.folder) as store:
            return store.cached(GUIDES)

    def listed() -> ReviewList:
        with reading(assignment.folder) as store:
            queries = store.queries()
        guides = assignment.whole.memory.get("guides", None, stored_guides)
        return ReviewList(assignment, *class_marks(assignment), guides, queries)

    return assignment.memory.get("review", marks_basis(assignment), listed)


def revision(assignment: Assignment) -> int:
    """Return a number that grows whenever something is stored that could change a mark."""
    with reading(assignment.folder) as store:
        return store.revision()


def mark_ahead(assignment: Assignment, workers: Workers) -> MarksBasis:
    """Mark whatever is new, before anyone asks for it. Return something that changes when the marks may."""
    class_marks(assignment, workers=workers)
    return marks_basis(assignment)


def refresh_graded(assignment: Assignment, *, apart: bool = False) -> None:
    """Bring `graded/` up to date, if it was written before. `apart` spares this process a large class."""
    is_written = (assignment.folder / GRADED).is_dir() and is_writable(assignment.folder)
    if not (is_written and is_outdated(assignment)):
        return
    if apart and len(assignment.students) > ITEMS_PER_PROCESS:
        in_own_process(_refresh_folder, assignment.folder)
    else:
        write_graded(assignment, tells_changes=False)


def _refresh_folder(folder: Path) -> None:
    refresh_graded(load_assignment(folder))


def report(assignment: Assignment) -> Document:
    from tutor.course.reports.report import report_document

    def written() -> Document:
        return report_document(assignment, class_marks(assignment)[1], datetime.now(UTC))

    return assignment.memory.get("report", marks_basis(assignment), written)
