"""This module applies the teacher's rulings on whole submissions: whose they are, and whether they count."""

import re
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from tutor.course.assignment import Assignment
from tutor.course.marks.snapshot import snapshot, student_named
from tutor.course.model import Ruling, Submission
from tutor.course.notices import notices_naming
from tutor.course.store import Store
from tutor.course.student_ids import IdIndex, has_lost_digits
from tutor.errors import ArgumentsError, InputError
from tutor.language import say
from tutor.tables.grid import listed

_LABEL = re.compile(r"no\.(\d{1,12})", re.IGNORECASE)


@dataclass(frozen=True)
class Rulings:
    """These are the decisions of one command or form. A name is a student's id, or a label such as no.12."""

    accept: Sequence[str] = ()
    refuse: Sequence[str] = ()
    undo: Sequence[str] = ()
    late: Ruling = ""  # for all other work that waits because of its time
    unmatched: Ruling = ""  # for all other work that waits for an owner, or cannot be used
    matches: Mapping[str, str] = field(default_factory=dict)  # the student for a mistyped id, or for a label
    papers: Mapping[str, str] = field(default_factory=dict)  # the paper that a student sat
    dates: Literal["day-first", "month-first"] | None = None
    dated: Collection[str] = ()  # the labels that `dates` applies to; by default, all
    zero_unreadable: bool = False
    only_waiting: bool = False  # a page showed these as waiting, so a ruling made since then stands


def apply_rulings(
    assignment: Assignment, store: Store, rulings: Rulings, origins: Collection[str] = ()
) -> list[str]:
    """Store the rulings, and return notices on whom they touched. `origins` are the files just taken in."""
    if rulings == Rulings():
        return []
    if (both := set(rulings.accept) & set(rulings.refuse)) or not all(
        (*rulings.matches, *rulings.matches.values())
    ):
        raise ArgumentsError(say("classroom.rulings.both" if both else "classroom.rulings.no-id"))
    notices = []
    for typed, student in rulings.matches.items():
        notices += _match(assignment, store, typed, student.strip(), origins, rulings.only_waiting)
    if rulings.dates:
        _settle_dates(store, rulings)
    for student, letter in rulings.papers.items():
        if not assignment.lettered:
            raise InputError(say("classroom.rulings.not-lettered", folder=assignment.folder))
        (id,) = snapshot(assignment, store, student).students
        store.save([Submission(id, {}, "", time.time(), "decision", version=assignment.sheet(letter).id)])
    return notices + _rule(assignment, store, rulings)


def _settle_dates(store: Store, rulings: Rulings) -> None:
    """Say how to read the dates that are in doubt, or else those that were settled last."""
    stored = [one for one in store.submissions() if not rulings.dated or one.label in rulings.dated]
    dated = [one for one in stored if one.has_two_dates]
    if not (dated or rulings.only_waiting):
        last = max((one.ruled for one in stored if one.first_times), default=0)
        dated = [
            replace(one, times=one.first_times) for one in stored if one.first_times and one.ruled == last
        ]
    at, now = 2 if rulings.dates == "day-first" else 0, time.time()
    store.save(
        replace(one, times=one.times[at : at + 2] * 2, first_times=one.times, ruled=now) for one in dated
    )


def _labelled(submissions: Iterable[Submission], name: str) -> list[Submission]:
    found = [one for one in submissions if one.label == name.lower()]
    if not found:
        raise InputError(say("classroom.rulings.no-such-label", label=name))
    return found


def _match(
    assignment: Assignment,
    store: Store,
    typed: str,
    student: str,
    origins: Collection[str],
    only_waiting: bool,
) -> list[str]:
    """Give to a student the submission with this label, or those that came under this id."""
    stored, now = store.submissions(), time.time()
    sitters = IdIndex({one.student for one in stored} - {""})
    student = (
        next(iter(sitters.fitting(student)), student) if assignment.lettered else assignment.sheet(student).id
    )
    if _LABEL.fullmatch(typed):
        moved = _labelled(stored, typed)
        if only_waiting and (moved[0].student or moved[0].ruling):
            return notices_naming("settled-since", [typed])
    elif assignment.lettered and len(former := sitters.fitting(typed)) == 1:
        moved = [one for one in stored if one.student == former[0]]
        _move_overrides(store, former[0], student)
    else:
        # Work under a real student's id is moved only if the teacher has just named its file.
        moved = [
            one for one in stored if one.typed_id == typed and (one.student != typed or one.origin in origins)
        ]
        if has_lost_digits(typed) and len(moved) > 1:
            labels = listed([one.label for one in moved])
            raise InputError(say("classroom.rulings.shared-id", id=typed, labels=labels))
    if not (moved := [one for one in moved if not one.unread]):
        return notices_naming("unused-matches", [typed])
    store.save(
        replace(one, student=student, ruling=one.ruling if one.student else "", ruled=now) for one in moved
    )
    if not (_LABEL.fullmatch(typed) or has_lost_digits(typed)):  # a rounded id could be anyone's next time
        store.set_match(typed, student)
    return []


def _move_overrides(store: Store, former: str, student: str) -> None:
    kept = store.overrides(student).get(student, {})
    for part, override in store.overrides(former).get(former, {}).items():
        if part not in kept:
            store.remove_override(former, part)
            store.set_overrides([replace(override, student=student)])


def _rule(assignment: Assignment, store: Store, rulings: Rulings) -> list[str]:
    held, now = snapshot(assignment, store), time.time()
    stored = [one for own in held.submissions.values() for one in own]
    late = [one for record in held.students.values() for one in record.counted.waiting]
    waiting = {one.number for one in (*late, *held.unmatched)}
    decided: dict[int, tuple[Submission, Ruling]] = {}
    for submissions, for_all in ((late, rulings.late), (held.unmatched, rulings.unmatched)):
        decided |= {one.number: (one, for_all) for one in submissions if for_all}
    idle, since = [], []
    named: dict[Ruling, Sequence[str]] = {
        "accepted": rulings.accept,
        "refused": rulings.refuse,
        "": rulings.undo,
    }
    for ruling, names in named.items():
        for name in names:
            if _LABEL.fullmatch(name):
                meant = _labelled(stored, name)
            else:
                student = student_named(assignment, held.students, name)
                meant = _meant_by(student, stored, waiting if ruling else ())
            if ruling and rulings.only_waiting and meant[0].number not in waiting:
                since.append(name)
            elif meant:
                decided |= {one.number: (one, ruling) for one in meant}
            else:
                idle.append(name)
    touched: dict[str, list[str]] = {"accepted": [], "refused": [], "undone": [], "no-owner": []}
    for one, ruling in decided.values():
        is_plain = bool(one.student) and not (one.has_doubtful_time or held.deadline.may_be_late(one))
        ruled = _ruled(one, ruling, is_plain=is_plain)
        if ruled and one.student and not ruled.student:
            store.remove_match(one.typed_id)
        if ruled:
            store.save([replace(ruled, ruled=now)])
        touched[(ruling or "undone") if ruled else "no-owner"].append(
            (ruled or one).student or one.student or one.label
        )
    touched |= {"nothing-waits": idle, "settled-since": since}
    return [
        notice for key, names in touched.items() for notice in notices_naming(key, list(dict.fromkeys(names)))
    ]


def _meant_by(student: str, stored: Sequence[Submission], waiting: Collection[int]) -> list[Submission]:
    """Return a student's waiting work, late work first, or else the work that was last ruled on."""
    own = [
        one
        for one in stored
        if (one.student,) == (student,) or (not one.student and one.suspects == (student,))
    ]
    if found := [one for one in own if one.number in waiting]:
        return [one for one in found if one.student] or found
    ruled = [one for one in own if one.can_be_undone]
    return [one for one in ruled if one.ruled == max(other.ruled for other in ruled)]


def _ruled(one: Submission, ruling: Ruling, *, is_plain: bool) -> Submission | None:
    """Return the submission after a ruling, or None if there is nobody to accept it for."""
    if not one.student and ruling == "accepted":
        # This settles whose it is. If it is also late, it goes on waiting for that.
        return (
            replace(one, student=one.suspects[0], ruling="")
            if len(one.suspects) == 1 and not one.unread
            else None
        )
    if is_plain and ruling == "refused":
        doubt = one.doubt or say("classroom.doubts.set-aside")
        return replace(one, student="", doubt=doubt, suspects=one.suspects or (one.student,), ruling=ruling)
    if not ruling and not one.ruling and one.first_times:
        return replace(one, times=one.first_times, first_times=())
    if not ruling and not one.ruling and one.doubt:
        return replace(one, student="")
    return replace(one, ruling=ruling)
