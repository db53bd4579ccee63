"""This module stores the submissions in some files. What was taken in before is never taken in again."""

import time
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.course.assignment import Assignment
from tutor.course.editable_files import copies_of, digest_of
from tutor.course.folder import RESPONSES
from tutor.course.model import Submission
from tutor.course.store import Store
from tutor.course.submissions.owners import Owners
from tutor.course.submissions.read_files import FileReader
from tutor.course.submissions.repeats import History, corrections
from tutor.errors import InputError
from tutor.language import say


@dataclass(frozen=True, slots=True)
class ReadFiles:
    """This is what some files hold, before it is stored."""

    submissions: list[Submission]
    origins: Collection[str]
    digests: list[str]  # of the zips and of the folder's own tables among them
    notices: list[str]


class Importer:
    """An importer notes what it needs from the store, so that no transaction is open while it reads files."""

    def __init__(self, assignment: Assignment, store: Store) -> None:
        self._assignment = assignment
        sitters = {one.student for one in store.submissions()} - {""} if assignment.lettered else set()
        self._owners = Owners(assignment, sitters, store.matches())
        self._written, self._taken_in = store.known_files("written"), store.known_files("taken-in")

    def read(self, files: Sequence[Path], id_column: str | None, encoding: str | None) -> ReadFiles:
        """Read these files, or with none the folder's own tables. It fails only if no file is usable."""
        digests = {
            path: digest_of(path.read_bytes()) for path in copies_of(self._assignment.folder / RESPONSES)
        }
        filled_in = {path: digest for path, digest in digests.items() if digest not in self._written}
        reader = FileReader(self._assignment, self._owners, time.time(), self._taken_in, id_column, encoding)
        for path in files or filled_in:
            reader.read(path)
        if files and not reader.origins:
            first, *others = reader.failures
            raise InputError(
                say("classroom.intake.none-usable", first=first, others=len(others)) if others else first
            )
        notices, taken = [*reader.failures, *reader.notices], list(reader.zips)
        for table, digest in filled_in.items():
            if not files or any(table.resolve().is_relative_to(path.resolve()) for path in files):
                taken.append(digest)
            elif digest not in self._taken_in:
                notices.append(say("classroom.intake.passed-over", file=table))
        return ReadFiles(reader.submissions(), reader.origins, taken, list(dict.fromkeys(notices)))


def store_new(store: Store, files: ReadFiles) -> int:
    """Store what is new in some files, and return how many submissions that is."""
    store.add_known_files("taken-in", files.digests)
    if not files.submissions:
        return 0
    stored = {one.number: one for one in store.submissions()}
    corrected = corrections(files.submissions, files.origins, list(stored.values()))
    history = History(list((stored | {one.number: one for one in corrected}).values()))
    batches: dict[tuple[str, str, str, int], list[Submission]] = defaultdict(list)
    for one in files.submissions:
        batches[one.origin, one.student, one.source, 0 if one.student else one.line].append(one)
    new, is_closed = [], store.is_closed()
    for batch in batches.values():
        for one in history.new_among(batch):
            new.append(replace(one, after_close=is_closed and not one.times and one.route != "paper"))
            history.add(new[-1])
    history.question_moved_rows(new, files.submissions)
    store.save([*corrected, *history.changed, *new])
    return len(new)
