"""This module makes the digests by which remembered work is known to be out of date."""

import hashlib
import json
import os
from collections.abc import Iterator
from io import FileIO
from pathlib import Path

from tutor.files import packaged

_as_json = json.JSONEncoder(default=repr, check_circular=False).encode


def digest(content: object) -> str:
    return hashlib.sha256(_as_json(content).encode()).hexdigest()[:24]


def digest_of_folder(folder: Path, suffix: str = "") -> str:
    """Return a digest of the files in a folder and below it whose names end in `suffix`."""
    return hashlib.sha256(b"".join(_contents(folder, suffix) if folder.is_dir() else ())).hexdigest()


def _contents(folder: os.PathLike[str], suffix: str) -> Iterator[bytes]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_dir(follow_symlinks=False) and entry.name != "__pycache__":
            yield from _contents(entry, suffix)
        elif entry.name.endswith(suffix) and entry.is_file():
            with FileIO(entry) as file:
                yield file.read()


# A corrected solver need not come with a new version number, so the source stands for the version. It is
# read now, so that a server which is upgraded while it runs does not speak for the new program.
PROGRAM_VERSION = digest_of_folder(Path(__file__).parent, ".py") + digest_of_folder(packaged("templates"))
