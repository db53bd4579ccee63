"""This module brings `graded/` up to date: the feedback, the tables of marks and the review page."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, get_args

from tutor.course import folder
from tutor.course.assignment import Assignment, SheetFormat
from tutor.course.generate.render_files import is_written, path_of, rendered
from tutor.course.marks.counted_answers import in_order
from tutor.course.marks.mark_student import VERDICTS, mark_record, recall
from tutor.course.marks.results import Result, figure
from tutor.course.marks.review import GUIDES, ReviewList, review_document
from tutor.course.marks.snapshot import Snapshot, StudentRecord, snapshot
from tutor.course.notices import MOST_REPEATED, notices_naming, with_detail
from tutor.course.reports.mark_tables import write_mark_tables
from tutor.course.storage.store import Store, reading, writing
from tutor.digests import PROGRAM_VERSION, digest, digest_of_folder
from tutor.documents.formats import SUFFIXES, render
from tutor.files import write_whole
from tutor.language import say
from tutor.workers import PDF_EFFORT, QUIETLY, Workers, each

_PUBLISHED = "published"  # the topic in the store's cache that says what each student's feedback page shows
_WRITTEN = "graded"  # the topic that says from which state the files were written


class _Feedback(NamedTuple):
    """This is what is kept of a student's marking once their feedback is written."""

    result: Result
    verdicts: list[Any]  # for the cache
    notices: list[str]


@dataclass(frozen=True, slots=True)
class Grading:
    """This is the outcome of marking a class."""

    results: list[Result]
    review: ReviewList
    notices: list[str]  # about the files taken in and written, and the marks that changed
    reminders: list[str]  # about the class as it stands
    changed: list[Result]  # those whose marks are new, or are not as they were last told
    new: int = 0  # submissions taken in
    known: int = 0  # submissions in the files that had been taken in before

    def as_json(self) -> dict[str, Any]:
        return {
            "students": [result.as_json() for result in self.results],
            "waiting": [work.as_json() for work in self.review.work],
            "notices": self.notices + self.reminders,
        }


def write_graded(
    assignment: Assignment,
    workers: Workers = QUIETLY,
    formats: Sequence[SheetFormat] = (),
    *,
    afresh: bool = False,
    tells_changes: bool = True,
) -> Grading:
    """Write `graded/`. Unless `afresh`, only the students whose page would change are marked again.

    Without `tells_changes`, the next caller is told of the marks that have changed.
    """
    assignment = assignment.whole  # the files are for the whole class, whoever asks
    with folder.sole_writer(assignment.folder):
        with reading(assignment.folder) as store:
            held, state, queries = snapshot(assignment, store), _state(assignment, store), store.queries()
            before = {id: page for id, page in store.cached(_PUBLISHED).items() if isinstance(page, dict)}
            remembered, guides = ({} if afresh else store.cached(topic) for topic in (VERDICTS, GUIDES))
        graded = assignment.folder / folder.GRADED
        graded.mkdir(exist_ok=True)
        write_pages = partial(_write_pages, assignment, held, formats, workers)
        # The tables wait only for the students who have to be marked.
        recalled = recall(assignment, held, remembered)
        marked = write_pages([id for id in held.students if id not in recalled])
        results = [recalled.get(id) or marked[id].result for id in held.students]
        review = ReviewList(assignment, held, results, dict(guides), queries)
        notices = write_mark_tables(review)
        write_whole(graded / folder.REVIEW, render(review_document(review), "html", assignment.templates))
        # Other pages can be out of date although their verdicts hold, as they are after a part is dropped.
        if assignment.has_roster:  # the pages of those who have left stay as they are
            before = {id: page for id, page in before.items() if id in held.students}
        now: dict[str, Any] = {id: {} for id in before}
        common = _common_to_pages(assignment)
        now |= {result.id: _published(result, common) for result in results}
        marked |= write_pages([id for id in recalled if _is_stale(graded, formats, before.get(id), now[id])])
        _remove_old_pages(assignment, before, now)
        if not tells_changes:
            for id, page in now.items():
                page |= _told(before.get(id, {}))
        with writing(assignment.folder) as store:
            store.cache(VERDICTS, {id: one.verdicts for id, one in marked.items()})
            store.cache(_PUBLISHED, {id: now[id] for id in now if id in marked or now[id] != before.get(id)})
            store.cache(GUIDES, {name: one for name, one in review.guides.items() if one != guides.get(name)})
            store.cache(_WRITTEN, state)
    notices = [notice for one in marked.values() for notice in one.notices] + notices
    changed = [one for one in results if _told(now[one.id]) != _told(before.get(one.id, {}))]
    changed = [one for one in changed if one.total is not None or one.pending]
    return Grading(results, review, notices + _changed_marks(before, now), _reminders(review), changed)


def _state(assignment: Assignment, store: Store) -> dict[str, object]:
    names = [(id, student.name) for id, student in assignment.students.items()]
    issued = [assignment.settings.model_dump_json(), assignment.course, assignment.problems_digest, names]
    return {"program": PROGRAM_VERSION, "revision": store.revision(), "issued": digest(issued)}


def _told(page: Mapping[str, Any]) -> dict[str, Any]:
    """Return what the teacher was last told of a student's marks."""
    return {"total": page.get("total"), "marks": page.get("marks"), "pending": page.get("pending", 0)}


def is_outdated(assignment: Assignment) -> bool:
    """Return whether the store, the assignment or the program has changed since `graded/` was written."""
    with reading(assignment.folder) as store:
        return store.cached(_WRITTEN) != _state(assignment.whole, store)


def _common_to_pages(assignment: Assignment) -> str:
    """Return a digest of what goes into every student's page."""
    heading = [assignment.title, assignment.course_title, assignment.settings.paper]
    own_templates = assignment.templates and digest_of_folder(assignment.templates)
    marking = assignment.settings.marking.model_dump_json()
    return digest([PROGRAM_VERSION, heading, own_templates, marking, assignment.problems_digest])


def _published(result: Result, common: str) -> dict[str, Any]:
    """Describe what a student's feedback page shows, so that a change can be noticed."""
    comments = [part.override.comment + part.override.points for part in result.parts if part.override]
    parts = [(p.typed, p.verdict, p.mark, p.out_of, p.concern, bool(p.override)) for p in result.parts]
    counted = result.counted
    about = [result.name, result.version, result.record.doubts, counted.refused, counted.days_late]
    about += [result.penalty, len(result.record.choices), result.record.scanned]
    return {
        "page": digest([common, about, parts, comments]),
        "stem": result.record.sheet.stem,
        "total": result.total,
        "marks": [part.mark or 0 for part in result.parts],
        "pending": result.pending,
        "is_written": not result.record.is_absent,
    }


def _is_stale(
    graded: Path, formats: Sequence[SheetFormat], before: Mapping[str, Any] | None, now: Mapping[str, Any]
) -> bool:
    """Return whether a student should have feedback that is missing, or that shows something else."""
    paths = (graded / f"{now['stem']}{SUFFIXES[format]}" for format in ("html", *formats))
    is_current = before and before.get("page") == now["page"] and all(map(is_written, paths))
    return now["is_written"] and not is_current


def _feedback_files(assignment: Assignment, stem: str) -> dict[SheetFormat, Path]:
    graded = assignment.folder / folder.GRADED
    paths = {format: graded / f"{stem}{SUFFIXES[format]}" for format in get_args(SheetFormat)}
    return {format: path for format, path in paths.items() if path.exists()}


def _remove_old_pages(assignment: Assignment, before: Mapping[str, Any], now: Mapping[str, Any]) -> None:
    """Remove the feedback that the store says we wrote, for students who no longer have any work."""
    in_use = {page["stem"] for page in now.values() if page.get("is_written")}
    for id, page in before.items():
        stem = Path(page.get("stem") or folder.file_stem(id, ())).name
        # Format 1 noted no stem, and wrote a page for everyone who had a total.
        was_written = page.get("is_written") if "stem" in page else page.get("total") is not None
        if was_written and stem not in in_use:
            for path in _feedback_files(assignment, stem).values():
                path.unlink()


def _write_pages(
    assignment: Assignment, held: Snapshot, formats: Sequence[SheetFormat], workers: Workers, ids: list[str]
) -> dict[str, _Feedback]:
    """Mark these students, and write their feedback."""
    if not ids:
        return {}
    with writing(assignment.folder) as store:  # if this run is cut off, nobody knows what the pages show
        pages = {id: store.cached(_PUBLISHED, id).get(id) for id in ids}
        store.cache(
            _PUBLISHED, {id: one | {"page": ""} for id, one in pages.items() if isinstance(one, dict)}
        )
    job = partial(_write_feedback, assignment.for_worker(), held.dropped, formats)
    effort = PDF_EFFORT if "pdf" in formats or assignment.settings.answer_page else 1
    marked = each(job, [held.students[id] for id in ids], workers.parallel, effort)
    return {one.result.id: one for one in workers.progress(marked, len(ids), say("classroom.grade.working"))}


def _write_feedback(
    assignment: Assignment,
    dropped: frozenset[str],
    formats: Sequence[SheetFormat],
    records: Sequence[StudentRecord],
) -> Iterator[_Feedback]:
    marked = [mark_record(assignment, record, dropped) for record in records]
    for work, page in zip(marked, [work.feedback() for work in marked], strict=True):
        sheet, notices = work.result.record.sheet, list[str]()
        # A format that was written before is written again, so that no page is left out of date.
        for format in dict.fromkeys(("html", *formats, *_feedback_files(assignment, sheet.stem))):
            path = path_of(assignment, folder.GRADED, sheet, format)
            write_whole(path, rendered(assignment, page, format, notices))
        for part in work.result.parts:
            part.working = None  # it would hold a whole solution in memory
        record = work.result.record._replace(sheet=sheet.model_copy(update={"variants": []}))
        yield _Feedback(replace(work.result, record=record), work.remembered, notices)


def _changed_marks(before: Mapping[str, Any], now: Mapping[str, Any]) -> list[str]:
    changes = [
        with_detail(id, f"{figure(old['total'])} → {figure(now[id].get('total'))}")
        for id, old in before.items()
        if old.get("total") is not None
        and (old["total"], old["marks"]) != (now[id].get("total"), now[id].get("marks"))
    ]
    return notices_naming("regraded", sorted(changes, key=folder.natural_order))


def _reminders(review: ReviewList) -> list[str]:
    notices, repeated, home = [], [], review.assignment.folder
    if (home / folder.UNFINISHED).exists():
        notices.append(say("classroom.notices.unfinished", folder=home))
    for id, record in review.held.students.items():
        standing = (one for one in review.held.submissions[id] if one.ruling != "refused")
        counted = [one for one in standing if one not in record.choices[0].waiting and one.route != "check"]
        parts = [part for one in counted for part in one.answers]
        # Two tables for different parts are not duplicates.
        if len(set(parts)) < len(parts) and len(record.choices) == 1:
            repeated.append(with_detail(id, in_order(counted)[-1].place))
    absent = [
        one.id for one in review.results if one.total is None and not (one.pending or one.record.is_excused)
    ]
    penalised = [with_detail(one.id, f"−{figure(one.penalty)}") for one in review.results if one.penalty]
    notices += [*notices_naming("duplicates", repeated, MOST_REPEATED), *review.notices()]
    notices += notices_naming("penalised", penalised, MOST_REPEATED)
    if review.assignment.settings.answer_page:
        return notices + notices_naming("no-page", absent)
    return notices + notices_naming("absent", absent, MOST_REPEATED)
