"""This module holds the course that is being served, and follows the changes that commands make to it."""

import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tutor.api.background.queue import Jobs
from tutor.api.demo import sample_folder
from tutor.api.links import write_links
from tutor.api.lti.sending import Sender
from tutor.api.student import hand_in
from tutor.bank.variant import Variant
from tutor.course.assignment import Assignment
from tutor.course.course import Course, load_course
from tutor.course.folder import ASSIGNMENT, RECORDS, assignment_folders, course_folder, is_course
from tutor.course.memory import Memory
from tutor.course.storage.store import reading
from tutor.errors import TutorError
from tutor.language import say
from tutor.practice.held_back import Secrets
from tutor.web.upkeep import QUIET_SECONDS, Upkeep, warn_once

_SHEETS_KEPT = 400


class ServedCourse:
    """This is the course as it was last loaded, with what is slow to work out from it."""

    def __init__(self, course: Course, before: "ServedCourse | None" = None) -> None:
        self.course = course
        last = before.course.assignments | before._out if before else {}
        # What a damaged assignment held back stays secret.
        self._out: dict[str, Assignment] = {name: last[name] for name in course.damaged if name in last}
        self.variants = lru_cache(_SHEETS_KEPT)(self._variants)
        self._secrets = lru_cache(1)(self._secrets_of)
        self._lock = threading.Lock()

    def _variants(self, name: str, student: str) -> list[Variant]:
        assignment = self.course.assignments[name]
        return assignment.variants(assignment.sheets[student])

    def secrets(self) -> Secrets:
        """Return what is secret because someone may still be asked it, in any assignment."""
        statuses = {name: hand_in.status(one) for name, one in self.course.assignments.items()}
        with self._lock:  # a class that arrives together works it out once
            return self._secrets(tuple(name for name, s in statuses.items() if s.extended or not s.released))

    def _secrets_of(self, names: tuple[str, ...]) -> Secrets:
        held = [*(self.course.assignments[name] for name in names), *self._out.values()]
        return Secrets(v for one in held for sheet in one.sheets.values() for v in one.variants(sheet))


class _State(NamedTuple):
    """This changes whenever the course has to be loaded again."""

    roster: object
    files: dict[Path, object]  # by each assignment's folder


def _loaded(path: Path, unchanged: Iterable[Assignment] = ()) -> Course:
    course = load_course(path, skips_damaged=True, unchanged=unchanged)
    for reason in course.damaged.values():
        warn_once(reason)
    return course


class ServedFolder:
    """This loads the course again when its roster or an assignment changes, so that it needs no restart."""

    def __init__(self, path: Path, url: str) -> None:
        self._path, self._url, self._lock = path, url, threading.Lock()
        self._stamp: _State | None = None
        self._roster = Memory()
        self._next_try = 0.0  # after a load that failed
        with suppress(TutorError, OSError):  # loading says what is wrong
            self._stamp = self._state()
        self._served = ServedCourse(_loaded(path))
        self.links_file = write_links(self._served.course, url)
        self.jobs = Jobs(self._served.course.folder)
        self.upkeep = Upkeep(lambda: self.served().course)
        self.sender = Sender(lambda: self.served().course, warn_once, self.upkeep.between_requests)
        self._sample: ServedFolder | None = None

    @property
    def last_loaded(self) -> Course:
        return self._served.course

    def sample(self) -> "ServedFolder | None":
        """Return the sample course that is kept beside this one, if the teacher has asked for it."""
        folder = sample_folder(self.last_loaded.folder)
        with suppress(TutorError, OSError):
            if self._sample is None and is_course(folder):
                self._sample = ServedFolder(folder, self._url)
                self._sample.jobs.resume()
        return self._sample if is_course(folder) else None

    def close_sample(self) -> None:
        if self._sample:
            self._sample.jobs.close()
        self._sample = None

    def move_to(self, url: str) -> None:
        """Put a new address into `links.csv`."""
        with self._lock:
            self._url, self._stamp = url, None
        self.served()

    def _state(self) -> _State:
        home = self._path if is_course(self._path) else course_folder(self._path)
        folders = assignment_folders(home) if is_course(home) else [home]
        files = {folder: (folder / ASSIGNMENT).stat() for folder in folders}
        with reading(home) as store:
            basis = home, store.course(), store.revision()
            roster = self._roster.get("roster", basis, lambda: (store.course(), store.students()))
        return _State(
            roster,
            {at: (file.st_mtime_ns, file.st_ino, (at / RECORDS).exists()) for at, file in files.items()},
        )

    def _unchanged(self, now: _State) -> list[Assignment]:
        """Return the assignments that need not be loaded again, and so keep their marks in memory."""
        if self._stamp is None or self._stamp.roster != now.roster:
            return []
        same = {folder for folder, file in now.files.items() if self._stamp.files.get(folder) == file}
        return [one for one in self.last_loaded.assignments.values() if one.folder in same]

    def served(self) -> ServedCourse:
        # While a folder is being moved or made again, the course stays as it was.
        with self._lock, suppress(TutorError, OSError):
            if (stamp := self._state()) != self._stamp and time.monotonic() >= self._next_try:
                self._load(stamp)
        return self._served

    def _load(self, stamp: _State) -> None:
        try:
            course = _loaded(self._path, self._unchanged(stamp))
            self._served, self._stamp = ServedCourse(course, self._served), stamp
            self.links_file = write_links(self._served.course, self._url)
        except TutorError as error:
            self._next_try = time.monotonic() + QUIET_SECONDS
            warn_once(str(error))
        except OSError as error:  # someone's request must not fail because of it
            warn_once(say("web.start.links-kept", file=error.filename))
