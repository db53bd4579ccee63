"""Storing the submissions in some files, each once."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.course import records
from tutor.course.assignment import Assignment
from tutor.course.editable import copies_of, is_edited
from tutor.course.folder import RESPONSES
from tutor.course.notices import MOST_REPEATED, notice, with_detail
from tutor.course.records import Submission
from tutor.course.student_ids import IdIndex
from tutor.course.submissions import unmatched
from tutor.course.submissions.read_files import Arrivals, digest_of
from tutor.errors import InputError
from tutor.language import say

_TOPIC = "taken-in"  # the states of responses.xlsx that have been read


@dataclass(frozen=True, slots=True)
class Intake:
    stored: int
    known: int  # submissions that had been taken in before
    notices: list[str]


def take_in(
    assignment: Assignment,
    files: Sequence[Path] = (),
    *,
    id_column: str | None = None,
    encoding: str | None = None,
    matches: Mapping[str, str] | None = None,
) -> Intake:
    """With no files, the folder's own responses.xlsx if it is filled in. Fails only if no file is usable."""
    meant = {
        typed: id if assignment.lettered else assignment.sheet(id).id for typed, id in (matches or {}).items()
    }
    known_matches = _earlier_matches(assignment) | meant
    arrivals = Arrivals(assignment, time.time(), _papers_sat(assignment), id_column, encoding, known_matches)
    paths = files or _filled_in(assignment.folder)
    for path in paths:
        arrivals.read(path)
    if files and not arrivals.files_read:
        first, *others = arrivals.refusals
        raise InputError(
            say("classroom.intake.none-usable", first=first, others=len(others)) if others else first
        )
    intake = _store(arrivals, meant)
    notices = [
        *arrivals.refusals,
        *arrivals.notices,
        *intake.notices,
        *_passed_over(assignment.folder, paths),
    ]
    return replace(intake, notices=list(dict.fromkeys(notices)))


def _store(arrivals: Arrivals, meant: Mapping[str, str]) -> Intake:
    """All that is new, or else nothing."""
    with records.writing(arrivals.assignment.folder) as held:
        closed, earlier = held.flag("closed"), held.submissions()
        unmatched.keep(held, (replace(row, after_close=closed) for row in arrivals.strays))
        kept = unmatched.kept(held)
        claimed = list(unmatched.claimed_by(meant, kept, earlier))
        for one in claimed:
            earlier.setdefault(one.student, []).append(one)
        new = [replace(one, after_close=closed) for one in _new_among(arrivals.batches, earlier)]
        held.add([*claimed, *new])
        seen = arrivals.matched | {row.student for row in kept}
        unmatched.remember_matches(held, {typed: id for typed, id in meant.items() if typed in seen})
    just_named = {row.student for row in arrivals.strays}
    waiting = [row for row in unmatched.unclaimed(kept, earlier) if row.student not in just_named]
    notices = [
        *notice("unused-matches", [typed for typed in meant if typed not in seen]),
        *notice("strays", [with_detail(row.student, row.source) for row in waiting], MOST_REPEATED),
    ]
    return Intake(len(claimed) + len(new), sum(map(len, arrivals.batches)) - len(new), notices)


def _new_among(
    batches: Sequence[Sequence[Submission]], earlier: dict[str, list[Submission]]
) -> Iterator[Submission]:
    """`earlier` gains them as they are found."""
    for batch in batches:
        own = earlier.setdefault(batch[0].student, [])
        fresh = _new_in(batch, own)
        own += fresh
        yield from fresh


def _earlier_matches(assignment: Assignment) -> dict[str, str]:
    """Never for an id that is, or on lettered papers could be, a student's own."""
    with records.reading(assignment.folder) as held:
        matches = {} if assignment.lettered else unmatched.remembered_matches(held)
    students = IdIndex(assignment.sheets if matches else ())
    return {typed: id for typed, id in matches.items() if len(students.fitting(typed)) != 1}


def _passed_over(folder: Path, taken: Sequence[Path]) -> Iterator[str]:
    """Answers typed into the folder's own table are easily forgotten once other files are named."""
    for table in _filled_in(folder):
        digest = digest_of(table.read_bytes())
        if any(table.resolve().is_relative_to(path.resolve()) for path in taken):
            records.keep_notes(folder, _TOPIC, {digest: table.name})
            continue
        with records.reading(folder) as held:
            was_taken = bool(held.notes(_TOPIC, digest))
        if not was_taken:
            yield say("classroom.intake.passed-over", file=table)


def _papers_sat(assignment: Assignment) -> dict[str, str]:
    if not assignment.lettered:
        return {}
    with records.reading(assignment.folder) as held:
        return {student: own[-1].version for student, own in held.submissions().items()}


def _filled_in(folder: Path) -> list[Path]:
    return [path for path in copies_of(folder / RESPONSES) if is_edited(folder, path)]


def _new_in(batch: Sequence[Submission], earlier: Sequence[Submission]) -> list[Submission]:
    """Of one student's submissions in one file, those that are not yet held."""
    held = [_content(one) for one in earlier]
    unstamped = [one for one in batch if one.stamped is None]
    is_known = _were_taken_in(unstamped, [one for one in earlier if one.stamped is None])
    return [one for one in batch if not (is_known if one.stamped is None else _content(one) in held)]


def _were_taken_in(rows: Sequence[Submission], earlier: Sequence[Submission]) -> bool:
    """A file that grows as people fill it in brings a student's rows again, which must not count as later."""
    if not rows:
        return True
    if same_place := [one for one in earlier if one.origin == rows[0].origin]:
        last = [one for one in same_place if one.received == same_place[-1].received]
        return list(map(_content, last)) == list(map(_content, rows))
    return any(one.digest == rows[0].digest for one in earlier)


def _content(submission: Submission) -> object:
    return submission.answers, submission.stamped, submission.version, submission.flagged.keys()
