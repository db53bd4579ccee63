"""This module stores the submissions in some files. What was taken in before is never taken in again."""

import time
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from tutor.course.assignment import Assignment
from tutor.course.editable import copies_of, digest_of
from tutor.course.folder import RESPONSES
from tutor.course.model import Submission
from tutor.course.records import Store
from tutor.course.submissions.owners import Owners
from tutor.course.submissions.read_files import FileReader
from tutor.errors import InputError
from tutor.language import say

_Cells: TypeAlias = dict[str, tuple[str, bool]]  # for each part, what was typed and whether it is flagged
_VERSION = "version"


@dataclass(frozen=True, slots=True)
class ReadFiles:
    """This is what some files hold, before it is stored."""

    submissions: list[Submission]
    origins: Collection[str]
    own_tables: list[str]  # digests of the folder's own tables among them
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
        reader = FileReader(self._assignment, self._owners, time.time(), id_column, encoding)
        for path in files or filled_in:
            reader.read(path)
        if files and not reader.origins:
            first, *others = reader.failures
            raise InputError(
                say("classroom.intake.none-usable", first=first, others=len(others)) if others else first
            )
        notices, taken = [*reader.failures, *reader.notices], {}
        for table, digest in filled_in.items():
            if not files or any(table.resolve().is_relative_to(path.resolve()) for path in files):
                taken[digest_of(table.resolve().as_posix())[:32]] = digest
            elif digest not in self._taken_in:
                notices.append(say("classroom.intake.passed-over", file=table))
        # The folder's own table holds answers from paper, whatever columns the teacher has added to it.
        found = [replace(one, route="paper") if one.origin in taken else one for one in reader.submissions()]
        return ReadFiles(found, reader.origins, list(taken.values()), list(dict.fromkeys(notices)))


def store_new(store: Store, files: ReadFiles) -> int:
    """Store what is new in some files, and return how many submissions that is."""
    store.add_known_files("taken-in", files.own_tables)
    if not files.submissions:
        return 0
    stored = {one.number: one for one in store.submissions()}
    changed = _corrected(files, [one for one in stored.values() if not one.student and not one.ruling])
    history = _History([*(stored | {one.number: one for one in changed}).values()])
    batches: dict[tuple[str, str, str, int], list[Submission]] = defaultdict(list)
    for one in files.submissions:
        batches[one.origin, one.student, one.route, 0 if one.student else one.line].append(one)
    new, is_closed = [], store.is_closed()
    for batch in batches.values():
        for one in history.new_among(batch, changed):
            new.append(replace(one, after_close=is_closed and not one.times and one.route != "paper"))
            history.add(new[-1])
    store.save([*changed, *new])
    return len(new)


def _corrected(files: ReadFiles, waiting: Sequence[Submission]) -> list[Submission]:
    """Return the waiting submissions that these files put right. Each keeps its first time."""
    still_there = {_content(one) for one in files.submissions if not one.student}
    waiting = [one for one in waiting if _content(one) not in still_there]
    placed = defaultdict(list)
    for one in files.submissions if waiting else ():
        if one.student:
            placed[_content(one)[1:]].append(one)
    corrected = []
    for old in waiting:
        alike = placed[_content(old)[1:]]
        fitting = [
            new for new in alike if new.origin == old.origin or new.student in (old.suspects or [new.student])
        ]
        if len(fitting) == 1:
            alike.remove(fitting[0])
            corrected.append(
                replace(fitting[0], number=old.number, received=old.received, after_close=old.after_close)
            )
        elif old.unread and not old.line and old.origin in files.origins:
            corrected.append(replace(old, ruling="refused"))
    return corrected


def _content(submission: Submission) -> tuple[object, ...]:
    answers = frozenset(item for item in submission.answers.items() if item[1])
    return (
        submission.typed_id,
        answers,
        submission.times[-1:] if submission.times[:1] != (0,) else (),
        submission.unread,
    )


def _cells(submissions: Sequence[Submission]) -> _Cells:
    """Return what some submissions say in the end, the later over the earlier."""
    cells: _Cells = {}
    for one in submissions:
        cells |= {part: (typed, part in one.flagged) for part, typed in one.answers.items()}
        if one.version:
            cells[_VERSION] = (one.version, False)
    return cells


class _History:
    """This holds the submissions that came in files, by their student and by the id that they came under."""

    def __init__(self, stored: Sequence[Submission]) -> None:
        self._held: dict[tuple[str, str], list[tuple[int, Submission]]] = defaultdict(list)
        self._count = 0
        for one in stored:
            if one.origin:
                self.add(one)

    def add(self, one: Submission) -> None:
        self._count += 1
        self._held["student", one.student].append((self._count, one))
        if one.student != one.typed_id:
            self._held["typed", one.typed_id].append((self._count, one))

    def _before(self, one: Submission) -> list[Submission]:
        held = dict(self._held["student", one.student] if one.student else [])
        # A row that the teacher gave to another student is still that row.
        if not one.student or one.typed_id == one.student:
            held.update(self._held["typed", one.typed_id])
        return [held[at] for at in sorted(held)]

    def new_among(self, batch: Sequence[Submission], changed: list[Submission]) -> list[Submission]:
        """Return what is new among one student's submissions in one file. Settled times go into `changed`."""
        earlier, new = self._before(batch[0]), []
        for one in batch:
            if not (one.times or not one.student):
                continue
            same = next((old for old in earlier if _is_same(one, old)), None)
            if same is None:
                new.append(one)
            elif same.number and same.has_doubtful_time and not one.has_doubtful_time:
                changed.append(replace(same, times=one.times))
        untimed = [one for one in batch if one.student and not one.times]
        return new + _new_untimed(untimed, [one for one in earlier if not one.times])


def _is_same(one: Submission, old: Submission) -> bool:
    """Return whether a row is one that we hold. A spreadsheet may since have dropped its seconds."""
    if _filled(_cells([one])) != _filled(_cells([old])) or one.unread != old.unread:
        return False
    minutes = {time // 60 * 60 for time in old.times}
    return (
        one.stamp == old.stamp != ""
        or not one.times
        or any(time in (*old.times, *minutes) for time in one.times if time)
    )


def _filled(cells: _Cells) -> _Cells:
    return {part: cell for part, cell in cells.items() if cell != ("", False)}


def _new_untimed(rows: Sequence[Submission], earlier: Sequence[Submission]) -> list[Submission]:
    """Return what has changed since this file was last read, or else what no other file has brought."""
    if not rows:
        return []
    cells, known = _cells(rows), _cells([one for one in earlier if one.origin == rows[0].origin])
    for one in earlier:
        if (said := _filled(_cells([one]))).items() <= cells.items():
            known = said | known
    new = {part for part, cell in cells.items() if cell != known.get(part, ("", False))}
    if not new or rows[0].route == "student":
        return list(rows) if new else []
    # The other cells of a teacher's row are old, and must not replace what the student has handed in since.
    kept = (replace(one, answers=_only(one.answers, new), flagged=_only(one.flagged, new)) for one in rows)
    return [one for one in kept if one.answers or _VERSION in new]


def _only(cells: Mapping[str, str], parts: Collection[str]) -> dict[str, str]:
    return {part: cell for part, cell in cells.items() if part in parts}
