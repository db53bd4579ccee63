"""This module stores the pages of a pile as submissions, a few at a time, so that stopping loses nothing."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from tutor.course.assignment import Assignment
from tutor.course.folder import PICTURES, sole_writer
from tutor.course.model import Submission
from tutor.course.notices import MOST_REPEATED, notices_naming, with_detail
from tutor.course.scans.page_owners import has_page, with_owner
from tutor.course.scans.pile import PileFile
from tutor.course.scans.read_pages import PageInPile, ReadPage, read_pages, refused
from tutor.course.storage.store import Store, reading, writing
from tutor.language import say
from tutor.scans.seen import ScannedPage
from tutor.workers import SCAN_EFFORT, Workers, each

BATCH = 20  # pages that are stored together


@dataclass
class Intake:
    """This says what became of a pile."""

    new: int = 0
    known: int = 0  # pages that had been taken in before
    failures: list[str] = field(default_factory=list)  # on files that the teacher can name again
    notices: list[str] = field(default_factory=list)
    passed_over: int = 0  # blank pages, and answer pages that nobody used


def take_in(assignment: Assignment, files: Sequence[PileFile], workers: Workers) -> Intake:
    intake, pictures = Intake(), assignment.folder / PICTURES
    with sole_writer(assignment.folder):
        with reading(assignment.folder) as store:
            known, printed = store.known_files("taken-in"), store.printed_pages()
        sources = list(_sources(files, intake))
        fresh = [source for source in sources if source.key not in known]
        intake.known = len(sources) - len(fresh)
        readable = [source for source in fresh if not source.file.refusal]
        pictures.mkdir(exist_ok=True)
        job = partial(read_pages, {page.code: page for page in printed}, pictures)
        read = each(job, readable, workers.parallel, SCAN_EFFORT)
        keeper = _Keeper(assignment, intake)
        keeper.keep(refused(source, source.file.refusal) for source in fresh if source.file.refusal)
        keeper.keep(workers.progress(read, len(readable), say("scans.working")))
        keeper.name_replaced()
    for key, places in keeper.remarks.items():
        intake.notices += notices_naming(key, places, MOST_REPEATED)
    return intake


def _sources(files: Sequence[PileFile], intake: Intake) -> Iterator[PageInPile]:
    """Yield each page once. A file that cannot be opened stands as one page, unless it was named."""
    first: dict[str, PileFile] = {}
    for file in files:
        if file.refusal and file.is_named:
            intake.failures.append(file.refusal)
        elif file.digest in first:
            intake.notices.append(say("scans.same-file", file=file.name, other=first[file.digest].name))
        else:
            first[file.digest] = file
            yield from (PageInPile(file, position) for position in range(file.pages or 1))


class _Keeper:
    def __init__(self, assignment: Assignment, intake: Intake) -> None:
        self.assignment, self.intake = assignment, intake
        self.remarks: dict[str, list[str]] = defaultdict(list)  # places or students, by the notice's key
        self._unlocated: list[Submission] = []

    def keep(self, pages: Iterable[ReadPage]) -> None:
        remaining = iter(pages)
        while batch := list(islice(remaining, BATCH)):
            with writing(self.assignment.folder) as store:
                for read in batch:
                    self._keep(store, read)

    def name_replaced(self) -> None:
        """Name the pages that were not located, but need nobody, since a good scan of them is held."""
        with reading(self.assignment.folder) as store:
            for one in self._unlocated:
                if one.page and has_page(store.scans_of(one.likely_owner), one.page):
                    self.remarks["replaced-pages"].append(with_detail(one.place, one.likely_owner))

    def _keep(self, store: Store, read: ReadPage) -> None:
        source, page, doubt = read
        if page and not page.picture and source.file.is_named and source.file.pages == 1:
            self.intake.failures.append(doubt)
            return
        store.add_known_files("taken-in", [source.key])
        if page is None or (page.id_box and _is_empty(page) and not page.id_box.seen.best):
            self.remarks["unused-pages" if page else "blank-pages"].append(source.place)
            self.intake.passed_over += 1
            return
        line = source.position + 1 if source.file.pages > 1 else 0
        answers = {part: page.text_of(part) for part in page.boxes}
        found = Submission("", answers, source.file.name, time.time(), "scan", line, page=page, doubt=doubt)
        found = with_owner(self.assignment, store, replace(found, unread=source.key if doubt else ""))
        store.save([found])
        self.intake.new += 1
        if found.trouble == "unlocated" and found.suspects:
            self._unlocated.append(found)
        if found.student and _is_empty(page):
            self.remarks["empty-pages"].append(found.student)
        if found.student and found.student not in self.assignment.students:
            self.remarks["left-pages"].append(found.student)


def _is_empty(page: ScannedPage) -> bool:
    return all(box.seen.is_trusted and not box.seen.best for box in page.boxes.values())
