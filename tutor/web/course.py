"""The assignment that is being served, and the links to it."""

import hashlib
import logging
import threading
from collections.abc import Container
from functools import cached_property, lru_cache
from pathlib import Path

from tutor.bank.variant import Variant
from tutor.course.assignment import Assignment, load_assignment
from tutor.course.documents import sheet_document
from tutor.course.folder import ASSIGNMENT, LINKS
from tutor.course.submissions import hand_in
from tutor.documents.document import Document
from tutor.files import write_whole
from tutor.language import Language, say
from tutor.tables.writers import csv_bytes

_TEACHER = "teacher"
_SHEETS_KEPT = 400


def _fingerprint(token: str) -> bytes:
    """Links are looked up by this, so the time taken says nothing about how near a guess came."""
    return hashlib.sha256(token.encode()).digest()


class Course:
    def __init__(self, assignment: Assignment, url: str) -> None:
        self.assignment, self._url = assignment, url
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
        sheets, path = self.assignment.sheets, self.assignment.folder / LINKS
        rows = [(id, sheets[id].name, self.link(id)) for id in self._tokens]
        content = csv_bytes([("id", "name", "link"), *rows])
        # Windows cannot replace a file that is open in Excel.
        if rows and not (path.is_file() and path.read_bytes() == content):
            write_whole(path, content)

    def _variants(self, student: str) -> list[Variant]:
        return self.assignment.variants(self.assignment.sheets[student])

    def _sheet(self, student: str, language: Language) -> Document:
        sheet = self.assignment.sheets[student]
        return sheet_document(self.assignment.worded_in(language), sheet, self.variants(student))

    @cached_property
    def signatures(self) -> Container[str]:
        """Of every variant issued."""
        return {variant.signature for id in self.assignment.sheets for variant in self._variants(id)}

    @cached_property
    def same_for_all(self) -> frozenset[str]:
        """The problems whose answers fresh numbers would not hide."""
        return frozenset(
            variant.problem.id
            for variant in self._variants(next(iter(self.assignment.sheets)))
            if not variant.drawn or any(spec.written for spec in variant.problem.parts)
        )


class Folder:
    """Notices when `tutor generate` adds students, so that they need no restart."""

    def __init__(self, path: Path, url: str) -> None:
        self._path, self._url, self._lock = path, url, threading.Lock()
        self._stamp = self._modified()
        self._course = Course(load_assignment(path), url)
        self._course.write_links()

    def _modified(self) -> int:
        file = self._path / ASSIGNMENT
        return file.stat().st_mtime_ns if file.is_file() else 0

    def course(self) -> Course:
        with self._lock:
            if (stamp := self._modified()) not in (0, self._stamp):
                self._course, self._stamp = Course(load_assignment(self._path), self._url), stamp
                self._rewrite_links()
            return self._course

    def _rewrite_links(self) -> None:
        """This happens during someone's request, which must not fail for it."""
        try:
            self._course.write_links()
        except OSError as error:
            logging.getLogger(__name__).warning(say("web.start.links-kept", file=error.filename))
