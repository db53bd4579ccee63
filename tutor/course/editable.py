"""Files of ours that people edit. One that has been edited is never written over."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from tutor.course import records
from tutor.files import write_whole

_TOPIC = "written"


def names_for(path: Path) -> Iterator[Path]:
    """marks.xlsx, marks-2.xlsx, marks-3.xlsx, ..."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def copies_of(path: Path) -> list[Path]:
    """Those of `names_for(path)` that exist."""
    numbered = path.parent.glob(f"{path.stem}-*{path.suffix}")
    numbers = {copy: copy.stem.removeprefix(f"{path.stem}-") for copy in numbered}
    found = sorted((copy for copy in numbers if numbers[copy].isdecimal()), key=lambda c: int(numbers[c]))
    return [copy for copy in (path, *found) if copy.is_file()]


def is_edited(folder: Path, path: Path) -> bool:
    with records.reading(folder) as held:
        return not held.notes(_TOPIC, _digest(path.read_bytes()))


def note_as_written(folder: Path, path: Path, content: bytes) -> None:
    """Before it is written, so that an interruption cannot make our own file look edited."""
    records.keep_notes(folder, _TOPIC, {_digest(content): path.name})


def write_unless_edited(folder: Path, path: Path, content: bytes) -> Path:
    """Where it went: `path`, or the next of its names if that file is edited or open in Excel."""
    note_as_written(folder, path, content)
    target = next(name for name in names_for(path) if _replaced(folder, name, content))
    for copy in copies_of(path):
        if copy != target and copy != path:
            _discard_if_ours(folder, copy)
    return target


def _replaced(folder: Path, path: Path, content: bytes) -> bool:
    exists = path.exists()
    try:
        if exists and path.stat().st_size and is_edited(folder, path):
            return False
        write_whole(path, content)
    except PermissionError:
        if not exists:
            raise
        return False
    return True


def _discard_if_ours(folder: Path, path: Path) -> None:
    """An out-of-date copy could be taken for the current one."""
    with suppress(PermissionError):
        if not is_edited(folder, path):
            path.unlink()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
