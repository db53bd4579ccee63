"""This module opens a store's SQLite file, one transaction at a time."""

import json
import os
import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.course.folder import COURSE, RECORDS, is_course
from tutor.course.storage.migrations import FORMAT, migrate, stored_format
from tutor.errors import InputError
from tutor.language import say

BUSY_SECONDS = 60

# A server's threads queue here in turn. SQLite's own waiting sleeps and retries, which is slow and unfair.
_one_at_a_time = threading.RLock()
_kept: ContextVar[Callable[[Path], sqlite3.Connection] | None] = ContextVar("kept", default=None)


def store_file(folder: Path) -> Path:
    return folder / (COURSE if is_course(folder) else RECORDS)


def is_writable(folder: Path) -> bool:
    return _may_change(store_file(folder))


def _may_change(path: Path) -> bool:
    return os.access(path.parent, os.W_OK) and os.access(path, os.W_OK)


@contextmanager
def new_database(path: Path) -> Iterator[sqlite3.Connection]:
    """Start a file in the newest format, or finish one that an interrupted command started."""
    with _explaining(path), _connect(path) as database:
        migrate(database)
        yield database


@contextmanager
def transaction(path: Path, begin: str) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise InputError(say("classroom.records.missing", file=path))
    with _one_at_a_time, _explaining(path), ExitStack() as stack:
        opened = path
        if begin == "BEGIN" and not _may_change(path):  # a read-only store is migrated as a copy
            opened = Path(stack.enter_context(TemporaryDirectory(prefix="tutor-")), path.name)
            for file in path.parent.glob(f"{path.name}*"):
                shutil.copyfile(file, opened.with_name(file.name))
        kept = _kept.get() if opened == path else None
        database = kept(path) if kept else stack.enter_context(_connect(opened))
        if (format := stored_format(database)) > FORMAT:
            raise InputError(say("classroom.folder.newer", file=path))
        if format == 0:
            raise InputError(say("classroom.records.empty", file=path))
        if format < FORMAT:
            migrate(database)
        with database:
            database.execute(begin)
            yield database


def copy_store(folder: Path, copy: Path) -> None:
    """Copy a store as it stands at one moment, while others may be writing to it."""
    with transaction(store_file(folder), "BEGIN") as database, closing(sqlite3.connect(copy)) as target:
        database.backup(target)


def check_whole(folder: Path) -> None:
    with transaction(store_file(folder), "BEGIN") as database:
        if (verdict := database.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict)


@contextmanager
def keeping_files_open() -> Iterator[None]:
    """Open each store once for all the transactions in the block. Opening costs more than a small query."""
    with ExitStack() as stack:
        stack.callback(_kept.reset, _kept.set(cache(lambda path: stack.enter_context(_connect(path)))))
        yield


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
