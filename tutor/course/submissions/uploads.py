"""This module takes the files that were handed in out of their folders and zips."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import NamedTuple

from tutor.course.editable_files import digest_of
from tutor.course.folder import NEVER_ANSWERS, natural_order
from tutor.course.submissions.answer_lines import PREFIX, find_lines
from tutor.errors import InputError
from tutor.language import Notice, say
from tutor.tables.archives import is_archive, is_clutter, read_bytes, zip_members
from tutor.tables.delimited import decode
from tutor.tables.grid import NamedBytes

LARGEST_ANSWER_FILE = 2_000_000  # bytes

_TABLES = {".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"}
_NEVER_TABLES = {".pdf", ".doc", ".docx", ".png", ".jpg", ".jpeg", ".heic", ".zip"}
_PAGES = {".html", ".htm"}  # a course site's "online text", into which a student pasted their line
_LATER_CELL = re.compile(r"\n.*[\t,;]\W?$")


class Upload(NamedTuple):
    """An upload is one file, on disk or in a zip."""

    file: NamedBytes
    place: str  # where it lies, whatever the current folder
    names: tuple[str, ...]  # its folders and its own name, from the folder that the teacher gave
    zip_size: int = 0  # the number of files in its zip
    zip_digest: str = ""
    is_damaged: bool = False

    @property
    def suffix(self) -> str:
        return PurePath(self.file.name).suffix.lower()

    @property
    def may_be_table(self) -> bool:
        return self.suffix not in _NEVER_TABLES and not self.is_damaged

    def answer_lines(self) -> list[str]:
        """Return the lines in a saved answer file. A table gives none, since its ids and times matter too."""
        content = self.file.content
        if self.suffix in _TABLES or len(content) > LARGEST_ANSWER_FILE:
            return []
        if PREFIX.encode() not in content.replace(b"\0", b""):
            return []
        try:
            text = decode(self.file)[0]
        except InputError:
            return []  # such as a Word file, into which a line was pasted
        may_be_table = self.zip_size < 2 and self.suffix not in _PAGES
        is_in_cell = may_be_table and _LATER_CELL.search(text.partition(PREFIX)[0][-2000:])
        return [] if is_in_cell else find_lines(text)


def files_under(path: Path, home: Path) -> list[Path]:
    """Return `path` itself, or the files in it. Our own files in the folder `home` are left out."""
    if not path.is_dir():
        if _is_ours(path, home):
            raise InputError(say("classroom.intake.our-own", file=path))
        return [path]
    found = (file for file in path.rglob("*") if not is_clutter(file.relative_to(path).as_posix()))
    files = [file for file in found if file.is_file() and not _is_ours(file, home)]
    if not files:
        raise InputError(say("classroom.intake.no-files", folder=path))
    return sorted(files, key=lambda file: _order(str(file)))


def uploads_in(path: Path, given: Path) -> Iterator[Upload]:
    """Yield a file, or each member of a zip. `given` is the path that the teacher gave."""
    file, place = read_bytes(path), str(path.resolve())
    names = (given.name, *path.relative_to(given).parts) if given.is_dir() else (given.parent.name, path.name)
    if not is_archive(file):
        yield Upload(file, place, names)
        return
    failures: list[str] = []
    digest = digest_of(file.content)
    # Large members are scans and the like, and are not held on to.
    kept = LARGEST_ANSWER_FILE + 1
    members = [one._replace(content=one.content[:kept]) for one in zip_members(file, failures)]
    damaged = [NamedBytes(str(one.values["file"]), b"") for one in failures if isinstance(one, Notice)]
    if not (count := len(members) + len(damaged)):
        raise InputError(say("classroom.intake.no-files", folder=path))
    if count == 1 and members:  # as Google Forms downloads its table
        members = list(zip_members(file))
    for member in sorted([*members, *damaged], key=lambda member: _order(member.name)):
        inside = member.name.removeprefix(file.name)
        path_names = (*names, *inside.split("/")[1:])
        yield Upload(member, place + inside, path_names, count, digest, member in damaged)


def _is_ours(path: Path, home: Path) -> bool:
    """Return whether we wrote this file. marks.csv has the very columns of a table of answers."""
    home, path = home.resolve(), path.resolve()
    if not path.is_relative_to(home):
        return False
    return re.sub(r"-\d+(?=\.)", "", path.relative_to(home).parts[0]) in NEVER_ANSWERS


def _order(name: str) -> tuple[list[str | tuple[int, str]], str]:
    """Return a sort key that puts `answers (2).txt`, a browser's second download, after `answers.txt`."""
    return natural_order(name.removesuffix(PurePath(name).suffix))[0], name
