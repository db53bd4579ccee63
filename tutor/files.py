"""This module finds the program's own data, and writes files without harming those of the user."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from tutor.errors import InputError


def packaged(name: str) -> Path:
    """Return the folder `problems` or `templates`, which lies beside the package in a checkout."""
    here = Path(__file__).resolve().parent
    return here / name if (here / name).is_dir() else here.parent / name


def cache_folder() -> Path:
    """Return the user's folder for what only saves time. It may be missing, or closed to writing."""
    from platformdirs import user_cache_path

    folder = user_cache_path("stepwise-tutor", appauthor=False)
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def numbered_names(path: Path) -> Iterator[Path]:
    """Yield marks.xlsx, marks-2.xlsx, marks-3.xlsx and so on. The caller takes the first that is free."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def write_whole(path: Path, content: str | bytes, *, durable: bool = False) -> None:
    """Replace the file in one move. A `durable` file also survives a power cut."""
    with _drafting(path) as draft, draft.open("wb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
        if durable:
            _flush(file)


def _flush(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())


@contextmanager
def writing_output(path: Path, kind: str, refusal: str, *, durable: bool = False) -> Iterator[BinaryIO]:
    """Write a file whose name the user chose, whole or not at all.

    An existing file is replaced only if it is empty, or is an earlier output of this `kind` that nobody has
    edited. For any other file, this raises an error with the message `refusal`.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with _drafting(path) as draft:
        with draft.open("wb") as file:
            yield file
            if durable:
                _flush(file)
        receipt = _receipt(draft, kind)
        if path.is_file() and path.stat().st_size:
            earlier = _receipt(path, kind)
            if earlier != receipt and not earlier.exists():
                raise InputError(refusal)
        with suppress(OSError):  # without its receipt, the file is only protected like one of the user's
            receipt.parent.mkdir(parents=True, exist_ok=True)
            receipt.touch()


def _receipt(path: Path, kind: str) -> Path:
    """Return the empty file whose presence shows that we wrote this content. Plain text has no other sign."""
    from platformdirs import user_data_path

    with path.open("rb") as file:
        digest = hashlib.file_digest(file, lambda: hashlib.sha256(kind.encode()))
    return user_data_path("stepwise-tutor", appauthor=False) / "written" / digest.hexdigest()[:32]


@contextmanager
def _drafting(path: Path) -> Iterator[Path]:
    """Yield the name for a draft, which replaces `path` if the block ends without an error."""
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        yield draft
        draft.replace(path)
    except BaseException as error:
        with suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise
