"""This module is the store, `records.db`. It holds every submission and every decision of the teacher's."""

import json
import math
import os
import secrets
import shutil
import sqlite3
import threading
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import asdict, fields, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, TypeAlias

from pydantic import TypeAdapter

from tutor.course.folder import RECORDS
from tutor.course.migrations import FORMAT, migrate, stored_format
from tutor.course.model import Override, Submission
from tutor.errors import InputError
from tutor.language import Notice, say

BUSY_SECONDS = 60

FileRole: TypeAlias = Literal["written", "taken-in"]

_COLUMNS = [column.name for column in fields(Submission)]
_ANSWERS = TypeAdapter(dict[str, str])

# A server's threads queue here in turn. SQLite's own waiting sleeps and retries, which is slow and unfair.
_one_at_a_time = threading.RLock()


def reading(folder: Path) -> AbstractContextManager["Store"]:
    """Open the store as it stands at one moment."""
    return _transaction(folder / RECORDS, "BEGIN")


def writing(folder: Path) -> AbstractContextManager["Store"]:
    """Open the store for changes, which are all on disk when the block ends, or else are not made."""
    return _transaction(folder / RECORDS, "BEGIN IMMEDIATE")


def create_store(folder: Path, identity: str) -> None:
    """Start an empty store for a new assignment."""
    with _explaining(folder / RECORDS), _connect(folder / RECORDS) as database:
        migrate(database)
        Store(database).set_identity(identity)


def is_writable(folder: Path) -> bool:
    return os.access(folder, os.W_OK) and os.access(folder / RECORDS, os.W_OK)


@contextmanager
def _transaction(path: Path, begin: str) -> Iterator["Store"]:
    if not path.is_file():
        raise InputError(say("classroom.records.missing", file=path))
    with _one_at_a_time, _explaining(path), ExitStack() as stack:
        opened = path
        if begin == "BEGIN" and not is_writable(path.parent):  # a read-only store is migrated as a copy
            opened = Path(stack.enter_context(TemporaryDirectory(prefix="tutor-")), path.name)
            for file in path.parent.glob(f"{path.name}*"):
                shutil.copyfile(file, opened.with_name(file.name))
        database = stack.enter_context(_connect(opened))
        if (format := stored_format(database)) > FORMAT:
            raise InputError(say("classroom.folder.newer", file=path))
        if format == 0:
            raise InputError(say("classroom.records.empty", file=path))
        migrate(database)
        with database:
            database.execute(begin)
            yield Store(database)


@contextmanager
def _connect(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)) as database:
        database.row_factory = sqlite3.Row
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute("PRAGMA fullfsync = ON")  # macOS flushes the disk's own cache only when asked
        yield database


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, json.JSONDecodeError) as error:
        if isinstance(error, sqlite3.ProgrammingError | sqlite3.IntegrityError):
            raise  # a fault in our SQL, not in the file or the disk
        raise InputError(say("classroom.records.failed", file=path, cause=error)) from error


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise sqlite3.DatabaseError(say("classroom.records.bad-row")) from error


def _notice_data(notice: str) -> list[Any]:
    """Keep a notice as its key and values, so that each reader gets it in their own language."""
    if isinstance(notice, Notice):
        return [notice.key, {name: str(value) for name, value in notice.values.items()}]
    return ["classroom.as-written", {"text": notice}]


def _notice_from(data: list[Any]) -> str:
    return say(data[0], **data[1])


def _submission_row(submission: Submission) -> dict[str, Any]:
    row = {name: getattr(submission, name) for name in _COLUMNS}
    row |= {name: json.dumps(row[name]) for name in ("answers", "times", "first_times", "suspects")}
    row["flagged"] = json.dumps({part: _notice_data(why) for part, why in submission.flagged.items()})
    row["doubt"] = submission.doubt and json.dumps(_notice_data(submission.doubt))
    return row | {"number": submission.number or None}


def _submission_from(row: sqlite3.Row) -> Submission:
    decoded: dict[str, Any] = {
        "answers": _ANSWERS.validate_python(json.loads(row["answers"])),
        "times": tuple(map(float, json.loads(row["times"]))),
        "first_times": tuple(map(float, json.loads(row["first_times"]))),
        "suspects": tuple(json.loads(row["suspects"])),
        "flagged": {part: _notice_from(why) for part, why in json.loads(row["flagged"]).items()},
        "doubt": row["doubt"] and _notice_from(json.loads(row["doubt"])),
        "received": float(row["received"]),
        "after_close": bool(row["after_close"]),
    }
    return Submission(**dict(row) | decoded)


class Store:
    """A store reads and changes the tables inside one transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._run, self._run_many = database.execute, database.executemany

    def _put(self, table: str, columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
        self._run_many(f"REPLACE INTO {table} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})", rows)

    def identity(self) -> str:
        """Return the identity of the assignment that this store belongs to. Format 1 kept none."""
        return str(self._run("SELECT identity FROM assignment").fetchone()["identity"])

    def set_identity(self, identity: str) -> None:
        self._run("UPDATE assignment SET identity = ?", (identity,))

    def submissions(self, student: str | None = None) -> list[Submission]:
        """Return them in order of arrival: everyone's, or one student's and all that are in doubt."""
        query = f"SELECT {', '.join(_COLUMNS)} FROM submissions"
        if student is not None:
            query = f"{query} WHERE student = :student UNION {query} WHERE doubt != ''"
        with _decoding():
            return list(map(_submission_from, self._run(f"{query} ORDER BY number", {"student": student})))

    def revision(self) -> int:
        """Return a number that grows whenever something is stored that could change a mark."""
        return int(self._run("SELECT revision FROM assignment").fetchone()["revision"])

    def _revise(self) -> None:
        self._run("UPDATE assignment SET revision = revision + 1")

    def save(self, submissions: Iterable[Submission]) -> None:
        """Add the submissions that have no number yet, and replace those that have one."""
        self._put("submissions", _COLUMNS, map(_submission_row, submissions))
        self._revise()

    def matches(self) -> dict[str, str]:
        """Return the student that the teacher has named for each mistyped id."""
        return dict(self._run("SELECT typed_id, student FROM matches").fetchall())

    def set_match(self, typed_id: str, student: str) -> None:
        self._run("REPLACE INTO matches (typed_id, student) VALUES (?, ?)", (typed_id, student))

    def remove_match(self, typed_id: str) -> None:
        self._run("DELETE FROM matches WHERE typed_id = ?", (typed_id,))

    def overrides(self, student: str | None = None) -> dict[str, dict[str, Override]]:
        """Return the overrides by student and then by part, for everyone or for one student."""
        query = "SELECT student, part, mark, comment, typed, origin FROM overrides"
        rows = self._run(query) if student is None else self._run(f"{query} WHERE student = ?", (student,))
        found: dict[str, dict[str, Override]] = defaultdict(dict)
        with _decoding():
            for row in rows:
                found[row["student"]][row["part"]] = replace(Override(**row), mark=float(row["mark"]))
        return dict(found)

    def set_overrides(self, overrides: Iterable[Override]) -> None:
        rows = list(map(asdict, overrides))
        self._put("overrides", ["student", "part", "mark", "comment", "typed", "origin"], rows)
        self._put("past_overrides", ["student", "part", "mark"], rows)
        self._revise()

    def was_set_before(self, override: Override) -> bool:
        """Return whether this part has ever been given this mark by hand."""
        query = "SELECT 1 FROM past_overrides WHERE (student, part, mark) = (?, ?, ?)"
        return self._run(query, (override.student, override.part, override.mark)).fetchone() is not None

    def remove_override(self, student: str, part: str) -> bool:
        self._revise()
        return self._run("DELETE FROM overrides WHERE student = ? AND part = ?", (student, part)).rowcount > 0

    def dropped(self) -> frozenset[str]:
        return frozenset(row["part"] for row in self._run("SELECT part FROM dropped"))

    def set_dropped(self, part: str, dropped: bool) -> None:
        query = "REPLACE INTO dropped (part) VALUES (?)" if dropped else "DELETE FROM dropped WHERE part = ?"
        self._run(query, (part,))
        self._revise()

    def closures(self) -> list[tuple[float, float]]:
        """Return the start and the end of each period in which the teacher had closed the assignment."""
        return [(start, end or math.inf) for start, end in self._run("SELECT start, end FROM closures")]

    def is_closed(self) -> bool:
        return self._run("SELECT 1 FROM closures WHERE end IS NULL").fetchone() is not None

    def set_closed(self, closed: bool) -> None:
        if not closed:
            self._run("UPDATE closures SET end = ? WHERE end IS NULL", (time.time(),))
        elif not self.is_closed():
            self._run("INSERT INTO closures (start) VALUES (?)", (time.time(),))

    def is_released(self) -> bool:
        return bool(self._run("SELECT released FROM assignment").fetchone()["released"])

    def set_released(self, released: bool) -> None:
        self._run("UPDATE assignment SET released = ?", (released,))

    def draft(self, student: str) -> dict[str, str]:
        """Return what a student has typed since they last handed in."""
        row = self._run("SELECT answers FROM drafts WHERE student = ?", (student,)).fetchone()
        with _decoding():
            return _ANSWERS.validate_python(json.loads(row["answers"])) if row else {}

    def set_draft(self, student: str, answers: Mapping[str, str]) -> None:
        self._run("REPLACE INTO drafts (student, answers) VALUES (?, ?)", (student, json.dumps(answers)))

    def secret(self, name: str) -> str:
        """Return an unguessable token, which is made when it is first asked for."""
        token = secrets.token_urlsafe(24)
        self._run("INSERT OR IGNORE INTO secrets (name, secret) VALUES (?, ?)", (name, token))
        return str(self._run("SELECT secret FROM secrets WHERE name = ?", (name,)).fetchone()["secret"])

    def known_files(self, role: FileRole) -> set[str]:
        """Return the digests of the files that we have written, or of the folder's tables that we took in."""
        return {row["digest"] for row in self._run("SELECT digest FROM known_files WHERE role = ?", (role,))}

    def add_known_files(self, role: FileRole, digests: Iterable[str]) -> None:
        self._put("known_files", ["digest", "role"], ({"digest": one, "role": role} for one in digests))

    def cached(self, topic: str, name: str | None = None) -> dict[str, Any]:
        """Return what was kept only to save working it out again. A damaged entry is left out."""
        query = "SELECT name, content FROM cache WHERE topic = :topic AND json_valid(content)"
        only = "" if name is None else " AND name = :name"
        rows = self._run(query + only, {"topic": topic, "name": name})
        return {row["name"]: json.loads(row["content"]) for row in rows}

    def cache(self, topic: str, entries: Mapping[str, object]) -> None:
        rows = ((topic, name, json.dumps(entry, separators=(",", ":"))) for name, entry in entries.items())
        self._run_many("REPLACE INTO cache (topic, name, content) VALUES (?, ?, ?)", rows)
