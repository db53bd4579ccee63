"""This module marks work between a server's requests, so that no page waits for a class to be marked."""

import gc
import logging
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache

from tutor.api import marks, reports
from tutor.course.course import Course
from tutor.errors import TutorError
from tutor.language import Language, speaking
from tutor.workers import Item, Workers

QUIET_SECONDS = 2  # without a change, after which the slower work is done
_REST_SECONDS = 0.1  # between two rounds of marking
_RIGHT_OF_WAY = 0.1  # seconds. A request that takes longer may itself be waiting for the marks.
_PARTIAL_COLLECTIONS = 50  # of garbage, after which a quiet moment is used for a full one

warn_once = lru_cache(8)(logging.getLogger(__name__).warning)


class Upkeep:
    """This keeps a course's marks, reports and files current, and gives way to every request."""

    def __init__(self, course: Callable[[], Course]) -> None:
        self.language: Language | None = None  # in which staff last read a page
        self.is_idle = threading.Event()  # everything was ready at the last look
        self._course = course
        self._requests: dict[int, float] = {}  # when each thread began the request that it is answering
        self._changed, self._stop = threading.Event(), threading.Event()

    @contextmanager
    def giving_way(self, may_change: bool) -> Iterator[None]:
        """Pause while a request is answered. Threads share one interpreter, so marking would slow it."""
        self._requests[threading.get_ident()] = time.monotonic()
        try:
            yield
        finally:
            self._requests.pop(threading.get_ident(), None)
            if may_change:
                self.is_idle.clear()
                self._changed.set()

    def between_requests(self, items: Iterable[Item], total: int = 0, label: str = "") -> Iterator[Item]:
        for item in items:
            while time.monotonic() - max(self._requests.copy().values(), default=0) < _RIGHT_OF_WAY:
                time.sleep(0.002)
            if self._stop.is_set():
                raise InterruptedError
            yield item

    @contextmanager
    def running(self) -> Iterator[None]:
        """Work while the block runs. At its end, the last changes are carried into the files of marks."""
        self._stop.clear()
        self._changed.set()
        thresholds = gc.get_threshold()
        gc.set_threshold(*thresholds[:2], 10**6)  # a full collection takes longer than a page, so it waits
        threads = [threading.Thread(target=job, daemon=True) for job in (self._mark, self._write_files)]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            self._stop.set()
            self._changed.set()
            for thread in threads:
                thread.join()
            gc.set_threshold(*thresholds)
            gc.unfreeze()

    def _mark(self) -> None:
        last: Course | None = None
        revisions: object = None
        since = 0.0
        while not self._stop.is_set():
            self._changed.wait(QUIET_SECONDS)
            self._changed.clear()
            with suppress(TutorError, OSError):  # a page says what is wrong
                course = self._course()
                if (now := self._mark_new_work(course)) != revisions:
                    revisions, since = now, time.monotonic()
                if course is not last or time.monotonic() - since >= QUIET_SECONDS:
                    self._prepare_pages(course, is_new=course is not last)
                    last = course
                    self.is_idle.set()
            self._stop.wait(_REST_SECONDS)

    def _mark_new_work(self, course: Course) -> list[object]:
        revisions: list[object] = []
        for assignment in self.between_requests(course.assignments.values()):
            with suppress(TutorError):  # the others are marked all the same
                revisions.append(marks.mark_ahead(assignment, Workers(progress=self.between_requests)))
        return revisions

    def _prepare_pages(self, course: Course, *, is_new: bool) -> None:
        with suppress(TutorError), speaking(self.language or course.settings.language):
            reports.prepare(course, self.between_requests)
        if is_new:
            # Later collections need not search all the marks.
            gc.unfreeze()
            gc.collect()
            gc.freeze()
        elif gc.get_count()[2] > _PARTIAL_COLLECTIONS and not self._requests:
            gc.collect()

    def _write_files(self) -> None:
        seen: dict[str, int] = {}
        written: dict[str, int] = {}
        is_stopped = False
        while not is_stopped:
            is_stopped = self._stop.wait(QUIET_SECONDS)
            for name, assignment in self._course().assignments.items():
                try:
                    before, seen[name] = seen.get(name), marks.revision(assignment)
                    if seen[name] != written.get(name, 0) and (seen[name] == before or is_stopped):
                        written[name] = seen[name]
                        marks.refresh_graded(assignment, apart=True)
                except (TutorError, OSError) as error:
                    warn_once(str(error))
