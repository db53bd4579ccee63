"""This module compares new rosters with the class as it stands: who joins, leaves or has other details."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tutor.course.model import Student
from tutor.course.notices import MOST_REPEATED, notices_naming
from tutor.course.student_ids import IdIndex
from tutor.errors import InputError
from tutor.language import say
from tutor.tables.cells import bare_name
from tutor.tables.grid import listed

MOST_LEAVING = 0.25  # a roster that drops more of the class than this is probably one section's


class ManyLeaveError(InputError):
    """So many students would leave that the teacher must confirm it."""


@dataclass(frozen=True)
class RosterChange:
    before: Mapping[str, Student]  # everyone who was ever on the roster
    after: Mapping[str, Student]  # the same, with the newcomers
    respelt: Mapping[str, str]  # the known id for each that a spreadsheet has changed

    @property
    def leaving(self) -> list[Student]:
        return [one for id, one in self.before.items() if self.after[id].has_left and not one.has_left]

    def check_few_leave(self) -> None:
        present = sum(not student.has_left for student in self.before.values())
        if len(self.leaving) > MOST_LEAVING * present:
            names = listed([_label(student) for student in self.leaving])
            count = len(self.leaving)
            raise ManyLeaveError(say("course.roster.many-leave", count=count, present=present, names=names))

    def notices(self) -> list[str]:
        pairs = [(self.before.get(id), student) for id, student in self.after.items() if not student.has_left]
        known = [(old, new) for old, new in pairs if old]
        named = {
            "joined": [_label(new) for old, new in pairs if self.before and not old],
            "returned": [_label(new) for old, new in known if old.has_left],
            "left": list(map(_label, self.leaving)),
            "renamed": [f"{_label(old)} → {new.name}" for old, new in known if old.name != new.name],
            "moved": [f"{_label(new)} → {new.section}" for old, new in known if old.section != new.section],
            "new-email": [_label(new) for old, new in known if old.email != new.email],
            "respelt": [f"{typed} → {id}" for typed, id in self.respelt.items()],
        }
        return [one for key in named for one in notices_naming(key, named[key], MOST_REPEATED)]


def _label(student: Student) -> str:
    return f"{student.id} {student.name}".strip()


def updated(known: Student | None, given: Student) -> Student:
    """Return a student's new details. What a roster leaves out stays as it was."""
    if known is None:
        return given
    details = (given.name or known.name, given.section or known.section, given.email or known.email)
    return Student(known.id, *details)


def are_other_names(one: str, other: str) -> bool:
    return bool(one and other) and bare_name(one) != bare_name(other)


def merged(rosters: Iterable[Sequence[Student]]) -> list[Student]:
    """Return the students of several rosters, such as one for each section."""
    found: dict[str, Student] = {}
    for roster in rosters:
        for student in roster:
            earlier = found.get(student.id)
            if earlier and are_other_names(earlier.name, student.name):
                names = listed([earlier.name, student.name])
                raise InputError(say("course.roster.shared-id", id=student.id, names=names))
            found[student.id] = updated(earlier, student)
    return list(found.values())


def respellings(given: Mapping[str, str], known: Mapping[str, str]) -> dict[str, str]:
    """Return the known id for each that a spreadsheet has changed, such as 417 for 00417.

    Both arguments give names by id. The two must not have different names.
    """
    unlisted = IdIndex(known.keys() - given.keys())
    fitting = ((typed, unlisted.only(typed)) for typed in given if typed not in known)
    return {typed: id for typed, id in fitting if id and not are_other_names(given[typed], known[id])}


def roster_change(before: Mapping[str, Student], given: Sequence[Student]) -> RosterChange:
    """Return what happens if these students are the whole class."""
    respelt = respellings({one.id: one.name for one in given}, {id: one.name for id, one in before.items()})
    after = {id: student._replace(has_left=True) for id, student in before.items()}
    for student in given:
        id = respelt.get(student.id, student.id)
        after[id] = updated(before.get(id), student)
    return RosterChange(before, after, respelt)
