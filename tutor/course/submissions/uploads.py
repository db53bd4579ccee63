"""The files that were handed in, out of their folders and zips."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import NamedTuple

from tutor.course.folder import NEVER_ANSWERS, natural_order
from tutor.course.submissions.answer_lines import PREFIX, find_lines
from tutor.errors import InputError
from tutor.language import say
from tutor.tables.archives import is_archive, is_clutter, read_bytes, zip_members
from tutor.tables.delimited import decode
from tutor.tables.grid import NamedBytes

LARGEST_ANSWER_FILE = 2_000_000  # bytes

_TABLES = {".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"}
_NEVER_TABLES = {".pdf", ".doc", ".docx", ".png", ".jpg", ".jpeg", ".heic"}
_PAGES = {".html", ".htm"}  # a course site's "online text", into which a student pasted their line
_LATER_CELL = re.compile(r"\n.*[\t,;]\W?$")


class Upload(NamedTuple):
    file: NamedBytes
    place: str  # where it lies, whatever the current folder
    # Students chose what is in a course site's zip, and a table there could speak for their classmates.
    is_among_students: bool = False

    @property
    def suffix(self) -> str:
        return PurePath(self.file.name).suffix.lower()

    @property
    def may_be_table(self) -> bool:
        return not self.is_among_students and self.suffix not in _NEVER_TABLES

    def answer_lines(self) -> list[str]:
        """None for a table with a column of lines, whose ids and timestamps matter too."""
        content = self.file.content
        if self.suffix in _TABLES or len(content) > LARGEST_ANSWER_FILE:
            return []
        if PREFIX.encode() not in content.replace(b"\0", b""):
            return []
        text = decode(self.file)[0]
        is_table = (
            self.may_be_table
            and self.suffix not in _PAGES
            and _LATER_CELL.search(text.partition(PREFIX)[0][-2000:])
        )
        return [] if is_table else find_lines(text)


def files_under(path: Path, home: Path) -> list[Path]:
    """`path` itself, or the files in it. `home` is the assignment's folder."""
    if not path.is_dir():
        if _is_ours(path, home):
            raise InputError(say("classroom.intake.our-own", file=path))
        return [path]
    found = (file for file in path.rglob("*") if not is_clutter(file.relative_to(path).as_posix()))
    files = [file for file in found if file.is_file() and not _is_ours(file, home)]
    if not files:
        raise InputError(say("classroom.intake.no-files", folder=path))
    return sorted(files, key=lambda file: _order(str(file)))


def uploads_in(path: Path, failures: list[str]) -> Iterator[Upload]:
    """A file, or each member of a zip. A damaged member is reported in `failures`."""
    file, place = read_bytes(path), str(path.resolve())
    if not is_archive(file):
        yield Upload(file, place)
        return
    damaged: list[str] = []
    # Large members are scans and the like, and are not held on to.
    members = [
        one._replace(content=one.content[: LARGEST_ANSWER_FILE + 1]) for one in zip_members(file, damaged)
    ]
    failures += damaged
    if not (count := len(members) + len(damaged)):
        raise InputError(say("classroom.intake.no-files", folder=path))
    if count == 1 and members:  # as Google Forms downloads its table
        members = list(zip_members(file))
    for member in sorted(members, key=lambda member: _order(member.name)):
        yield Upload(member, place + member.name.removeprefix(file.name), count > 1)


def _is_ours(path: Path, home: Path) -> bool:
    """marks.csv has the very columns of a response table."""
    home, path = home.resolve(), path.resolve()
    return path.is_relative_to(home) and path.relative_to(home).parts[0] in NEVER_ANSWERS


def _order(name: str) -> tuple[list[str | tuple[int, str]], str]:
    """`answers (2).txt` after `answers.txt`, as a browser names a second download."""
    return natural_order(name.removesuffix(PurePath(name).suffix))[0], name
