"""`records.db`: every submission as typed, and every decision of the teacher's."""

import json
import secrets
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext
from dataclasses import astuple, dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Literal, TypeAlias

from tutor.course.folder import RECORDS
from tutor.errors import InputError
from tutor.language import say

FORMAT = 1
BUSY_SECONDS = 60

Ruling: TypeAlias = Literal["", "accepted", "refused"]
Flag: TypeAlias = Literal["closed", "released"]

_TABLES = (
    """submissions (number INTEGER PRIMARY KEY, student TEXT NOT NULL, answers TEXT NOT NULL,
        source TEXT NOT NULL, received REAL NOT NULL, stamped REAL, version TEXT NOT NULL,
        flagged TEXT NOT NULL, origin TEXT NOT NULL, digest TEXT NOT NULL,
        after_close INTEGER NOT NULL, ruling TEXT NOT NULL)""",
    """overrides (student TEXT, part TEXT, mark REAL NOT NULL, comment TEXT NOT NULL, typed TEXT NOT NULL,
        PRIMARY KEY (student, part))""",
    "dropped (part TEXT PRIMARY KEY)",
    "flags (name TEXT PRIMARY KEY)",
    "drafts (student TEXT PRIMARY KEY, answers TEXT NOT NULL)",
    "secrets (name TEXT PRIMARY KEY, secret TEXT NOT NULL)",
    "notes (topic TEXT, name TEXT, note TEXT NOT NULL, PRIMARY KEY (topic, name))",
)

# A server's threads queue here in turn; SQLite's own waiting sleeps and retries, which is slow and unfair.
_one_writer = threading.Lock()
_kept: dict[tuple[int, int], sqlite3.Connection] = {}


@dataclass(frozen=True, slots=True)
class Submission:
    student: str
    answers: Mapping[str, str]  # only the parts that it speaks for
    source: str  # shown to the teacher: a file and its row, say
    received: float  # seconds since 1970, like `stamped`
    stamped: float | None = None  # a form's own timestamp
    version: str = ""  # the paper's letter
    flagged: Mapping[str, str] = field(default_factory=dict)  # part: what a spreadsheet did to its cell
    origin: str = ""  # digests of the file's path and of its content, to know the file again
    digest: str = ""
    after_close: bool = False
    ruling: Ruling = ""  # the teacher's, if it was late
    number: int = 0  # its place in the order of arrival, once stored

    @property
    def time(self) -> float:
        return self.received if self.stamped is None else self.stamped


@dataclass(frozen=True, slots=True)
class Override:
    student: str
    part: str
    mark: float
    comment: str
    typed: str  # the answer that the teacher was looking at


@contextmanager
def reading(folder: Path) -> Iterator["Records"]:
    """The records as they stand at one moment."""
    with _connected(_existing(folder)) as database, database:
        database.execute("BEGIN")
        yield Records(database)


@contextmanager
def writing(folder: Path) -> Iterator["Records"]:
    """Changes that are all on disk when the block ends, or else are not made. Keep the block short."""
    path = _existing(folder)
    with _one_writer, _explaining(path):
        kept = _kept.get(_identity(path))
        with nullcontext(kept) if kept else _connected(path) as database, database:
            database.execute("BEGIN IMMEDIATE")
            yield Records(database)


@contextmanager
def kept_open(folder: Path) -> Iterator[None]:
    """For a server: its writes share a connection, since a new one waits for the disk several times over."""
    path = _existing(folder)
    with _connected(path) as database:
        _kept[identity := _identity(path)] = database
        try:
            yield
        finally:
            with _one_writer:
                del _kept[identity]


def _existing(folder: Path) -> Path:
    if not (path := folder / RECORDS).is_file():
        raise InputError(say("classroom.records.missing", file=path))
    return path


def _identity(path: Path) -> tuple[int, int]:
    """Not its name, which a new file may have taken."""
    return path.stat().st_dev, path.stat().st_ino


@contextmanager
def _connected(path: Path) -> Iterator[sqlite3.Connection]:
    connect = partial(sqlite3.connect, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    with _explaining(path), closing(connect(path)) as database:
        database.execute("PRAGMA synchronous = FULL")
        if _format(database) > FORMAT:
            raise InputError(say("classroom.folder.newer", file=path))
        yield database


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if type(error) not in (sqlite3.DatabaseError, sqlite3.OperationalError):
            raise  # a fault in our SQL, not in the file or the disk
        raise InputError(say("classroom.records.failed", file=path, cause=error)) from error


def _format(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def keep_notes(folder: Path, topic: str, notes: Mapping[str, object]) -> None:
    """A few at a time, so that no hand-in waits long behind them."""
    remaining = iter(notes.items())
    while some := dict(islice(remaining, 500)):
        with writing(folder) as records:
            records.set_notes(topic, some)


def create(folder: Path) -> None:
    """Start empty records, unless the folder has some."""
    with _connected(folder / RECORDS) as database:
        if _format(database) == 0:
            database.execute("PRAGMA journal_mode = WAL")  # so that marking never holds up a hand-in
            tables = "".join(f"CREATE TABLE {table};" for table in _TABLES)
            index = "CREATE INDEX by_student ON submissions (student);"
            database.executescript(f"BEGIN; {tables} {index} PRAGMA user_version = {FORMAT}; COMMIT;")


class Records:
    """The tables, inside one transaction. Where `student` is None, a query is about everyone."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._run, self._run_many = database.execute, database.executemany

    def _rows(self, query: str, student: str | None) -> sqlite3.Cursor:
        return self._run(query) if student is None else self._run(f"{query} WHERE student = ?", (student,))

    def submissions(self, student: str | None = None) -> dict[str, list[Submission]]:
        """Each student's, in order of arrival."""
        held = defaultdict(list)
        for row in sorted(self._rows("SELECT * FROM submissions", student)):
            number, who, answers, source, received, stamped, version, flagged, *rest = row
            content = (json.loads(answers), source, received, stamped, version, json.loads(flagged))
            held[who].append(Submission(who, *content, rest[0], rest[1], bool(rest[2]), rest[3], number))
        return dict(held)

    def add(self, submissions: Iterable[Submission]) -> None:
        self._run_many(
            "INSERT INTO submissions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                (
                    *(new.student, json.dumps(new.answers), new.source, new.received, new.stamped),
                    *(
                        new.version,
                        json.dumps(new.flagged),
                        new.origin,
                        new.digest,
                        new.after_close,
                        new.ruling,
                    ),
                )
                for new in submissions
            ),
        )

    def rule(self, submissions: Iterable[Submission], ruling: Ruling) -> None:
        changes = ((ruling, submission.number) for submission in submissions)
        self._run_many("UPDATE submissions SET ruling = ? WHERE number = ?", changes)

    def overrides(self, student: str | None = None) -> dict[str, dict[str, Override]]:
        """By student, then by part."""
        held: dict[str, dict[str, Override]] = defaultdict(dict)
        for row in self._rows("SELECT * FROM overrides", student):
            held[row[0]][row[1]] = Override(*row)
        return dict(held)

    def set_overrides(self, overrides: Iterable[Override]) -> None:
        self._run_many("REPLACE INTO overrides VALUES (?, ?, ?, ?, ?)", map(astuple, overrides))

    def remove_override(self, student: str, part: str) -> bool:
        return self._run("DELETE FROM overrides WHERE student = ? AND part = ?", (student, part)).rowcount > 0

    def dropped(self) -> frozenset[str]:
        return frozenset(part for (part,) in self._run("SELECT part FROM dropped"))

    def set_dropped(self, part: str, dropped: bool) -> None:
        self._run(
            "REPLACE INTO dropped VALUES (?)" if dropped else "DELETE FROM dropped WHERE part = ?", (part,)
        )

    def flag(self, name: Flag) -> bool:
        return self._run("SELECT 1 FROM flags WHERE name = ?", (name,)).fetchone() is not None

    def set_flag(self, name: Flag, raised: bool) -> None:
        self._run("REPLACE INTO flags VALUES (?)" if raised else "DELETE FROM flags WHERE name = ?", (name,))

    def draft(self, student: str) -> dict[str, str] | None:
        row = self._rows("SELECT answers FROM drafts", student).fetchone()
        return dict(json.loads(row[0])) if row else None

    def set_draft(self, student: str, answers: Mapping[str, str] | None) -> None:
        if answers is None:
            self._rows("DELETE FROM drafts", student)
        else:
            self._run("REPLACE INTO drafts VALUES (?, ?)", (student, json.dumps(answers)))

    def secret(self, name: str) -> str:
        """An unguessable token, made when it is first asked for."""
        self._run("INSERT OR IGNORE INTO secrets VALUES (?, ?)", (name, secrets.token_urlsafe(24)))
        return str(self._run("SELECT secret FROM secrets WHERE name = ?", (name,)).fetchone()[0])

    def notes(self, topic: str, name: str | None = None) -> dict[str, Any]:
        """What needs no table of its own, such as the last marking, or rows with unknown ids."""
        query, values = "SELECT name, note FROM notes WHERE topic = ?", [topic]
        rows = (
            self._run(query, values) if name is None else self._run(f"{query} AND name = ?", [*values, name])
        )
        return {about: json.loads(note) for about, note in rows}

    def set_notes(self, topic: str, notes: Mapping[str, object]) -> None:
        rows = ((topic, name, json.dumps(note, separators=(",", ":"))) for name, note in notes.items())
        self._run_many("REPLACE INTO notes VALUES (?, ?, ?)", rows)
