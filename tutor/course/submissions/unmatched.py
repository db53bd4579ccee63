"""Rows whose id fits no student. They are kept as typed until the teacher says whose they are."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace

from tutor.course.records import Records, Submission
from tutor.course.student_ids import has_lost_digits

_ROWS, _MATCHES = "strays", "matches"


def kept(held: Records) -> list[Submission]:
    """In order of arrival. Each one's `student` is the id as typed."""
    rows = (Submission(**note) for note in held.notes(_ROWS).values())
    return sorted(rows, key=lambda row: (row.received, row.number))


def keep(held: Records, rows: Iterable[Submission]) -> None:
    """A row that comes again keeps the time at which it first came."""
    known = held.notes(_ROWS)
    notes = {_name(row): asdict(replace(row, number=at)) for at, row in enumerate(rows)}
    held.set_notes(_ROWS, {name: note for name, note in notes.items() if name not in known})


def _name(row: Submission) -> str:
    content = json.dumps([row.student, row.answers, row.stamped, row.version])
    return hashlib.sha256(content.encode()).hexdigest()


def unclaimed(
    rows: Sequence[Submission], submissions: Mapping[str, Sequence[Submission]]
) -> list[Submission]:
    """Those that no student holds, whether through a match or through a corrected table."""
    if not rows:
        return []
    claimed = {frozenset(one.answers.items()) for own in submissions.values() for one in own}
    return [row for row in rows if frozenset(row.answers.items()) not in claimed]


def claimed_by(
    matches: Mapping[str, str], rows: Iterable[Submission], submissions: Mapping[str, Sequence[Submission]]
) -> Iterator[Submission]:
    """The rows that `matches` gives to students who do not yet hold them."""
    for row in rows:
        student = matches.get(row.student)
        if student and all(one.answers != row.answers for one in submissions.get(student, ())):
            yield replace(row, student=student)


def remembered_matches(held: Records) -> dict[str, str]:
    return held.notes(_MATCHES)


def remember_matches(held: Records, matches: Mapping[str, str]) -> None:
    """So that a later export needs no second telling. A rounded id could be anyone's next time."""
    held.set_notes(_MATCHES, {typed: id for typed, id in matches.items() if not has_lost_digits(typed)})
