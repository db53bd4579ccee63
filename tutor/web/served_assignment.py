"""This module holds the assignment that is being served, and the links to it."""

import hashlib
import logging
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from tutor.api import hand_in, marks
from tutor.bank.variant import Variant
from tutor.course.assignment import Assignment, load_assignment
from tutor.course.documents import sheet_document
from tutor.course.editable_files import write_unless_edited
from tutor.course.folder import ASSIGNMENT, LINKS
from tutor.documents.document import Document
from tutor.errors import TutorError
from tutor.language import Language, say
from tutor.tables.writers import csv_bytes

_TEACHER = "teacher"
_SHEETS_KEPT = 400
_QUIET_SECONDS = 2
_ADDRESS = re.compile(rb"https?://\S*/s/")


def _fingerprint(token: str) -> bytes:
    """Return the digest by which a link is looked up. The time taken then says nothing about a near guess."""
    return hashlib.sha256(token.encode()).digest()


class ServedAssignment:
    def __init__(self, assignment: Assignment, url: str) -> None:
        self.assignment, self._url, self.links_file = assignment, url, assignment.folder / LINKS
        # Lettered papers have no class list, and so no links but the teacher's.
        names = {} if assignment.lettered else {id: f"student {id}" for id in assignment.sheets}
        tokens = hand_in.tokens(assignment, [_TEACHER, *names.values()])
        self._teacher, self._tokens = tokens[_TEACHER], {id: tokens[name] for id, name in names.items()}
        self._students = {_fingerprint(token): id for id, token in self._tokens.items()}
        self.variants = lru_cache(_SHEETS_KEPT)(self._variants)
        self.sheet = lru_cache(_SHEETS_KEPT)(self._sheet)

    def student_with(self, token: str) -> str | None:
        return self._students.get(_fingerprint(token))

    def is_teachers(self, token: str) -> bool:
        return _fingerprint(token) == _fingerprint(self._teacher)

    @property
    def teacher_link(self) -> str:
        return f"{self._url}/teacher/{self._teacher}"

    def link(self, student: str) -> str:
        return f"{self._url}/s/{self._tokens[student]}" if student in self._tokens else ""

    def write_links(self) -> None:
        """Write `links.csv`, or the next of its names if someone has edited that file."""
        sheets = self.assignment.sheets
        if rows := [(id, sheets[id].name, self.link(id)) for id in self._tokens]:
            path, content = self.assignment.folder / LINKS, csv_bytes([("id", "name", "link"), *rows])
            before = path.read_bytes() if path.is_file() else content
            if before != content and _ADDRESS.sub(b"", before) == _ADDRESS.sub(b"", content):
                path.unlink()  # it is ours, though a store of format 1 has no note of that
            (self.links_file,) = write_unless_edited(self.assignment.folder, {path: content})

    def _variants(self, student: str) -> list[Variant]:
        return self.assignment.variants(self.assignment.sheets[student])

    def _sheet(self, student: str, language: Language) -> Document:
        sheet = self.assignment.sheets[student]
        return sheet_document(self.assignment.worded_in(language), sheet, self.variants(student))


class ServedFolder:
    """This loads the assignment again when its file changes, so that new students need no restart."""

    def __init__(self, path: Path, url: str) -> None:
        self._path, self._url, self._lock = path, url, threading.Lock()
        self._stamp = self._modified()
        self._served = ServedAssignment(load_assignment(path), url)
        self._served.write_links()

    def _modified(self) -> int:
        file = self._path / ASSIGNMENT
        return file.stat().st_mtime_ns if file.is_file() else 0

    def served(self) -> ServedAssignment:
        with self._lock:
            if (stamp := self._modified()) not in (0, self._stamp):
                self._served, self._stamp = ServedAssignment(load_assignment(self._path), self._url), stamp
                try:
                    self._served.write_links()
                except OSError as error:  # someone's request must not fail because of it
                    logging.getLogger(__name__).warning(say("web.start.links-kept", file=error.filename))
            return self._served

    @contextmanager
    def keeping_graded_current(self) -> Iterator[None]:
        """While the block runs, and at its end, carry new hand-ins into the files of marks."""
        stop = threading.Event()
        watcher = threading.Thread(target=self._watch, args=(stop,), daemon=True)
        watcher.start()
        try:
            yield
        finally:
            stop.set()
            watcher.join()

    def _watch(self, stop: threading.Event) -> None:
        seen = written = 0
        is_stopped = False
        while not is_stopped:
            is_stopped = stop.wait(_QUIET_SECONDS)
            try:
                assignment = self.served().assignment
                seen, before = marks.revision(assignment), seen
                # Marking waits for a pause, so that it never slows the rush before a deadline.
                if seen != written and (seen == before or is_stopped):
                    marks.refresh_graded(assignment)
                    written = seen
            except (TutorError, OSError) as error:
                written = seen
                logging.getLogger(__name__).warning(error)
