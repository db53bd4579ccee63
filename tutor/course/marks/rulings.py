"""This module applies the teacher's rulings on whole submissions: whose they are, and whether they count."""

import math
import re
import time
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import Literal, NamedTuple

from tutor.course.assignment import Assignment
from tutor.course.marks.deadlines import Deadline
from tutor.course.marks.other_numbers import flag_other_numbers
from tutor.course.marks.snapshot import Snapshot, snapshot, student_named
from tutor.course.model import NOBODY, Route, Ruling, Submission
from tutor.course.notices import notices_naming
from tutor.course.scans.page_owners import can_be_given, give_page
from tutor.course.storage.store import Store
from tutor.course.student_ids import IdIndex, has_lost_digits
from tutor.errors import ArgumentsError, InputError
from tutor.language import say
from tutor.tables.grid import listed

_LABEL = re.compile(r"no\.(\d{1,12})", re.IGNORECASE)
_RIVALS = ("twice", "copy", "repeated")
_OUTCOMES = ("accepted", "refused", "undone", "no-owner", "nothing-waits", "settled-since")


@dataclass(frozen=True)
class Rulings:
    """These are the decisions of one command or form. A name is an id, a file, or a label like no.12."""

    accept: Sequence[str] = ()
    refuse: Sequence[str] = ()
    undo: Sequence[str] = ()
    late: Ruling = ""  # for all other work that waits because of its time
    unmatched: Ruling = ""  # for all other work that waits for an owner, or cannot be used
    matches: Mapping[str, str] = field(default_factory=dict)  # the student for a mistyped id, or for a label
    papers: Mapping[str, str] = field(default_factory=dict)  # the paper that a student sat
    dates: Literal["day-first", "month-first"] | None = None
    dated: Collection[str] = ()  # the labels that `dates` applies to; by default, all
    blank: Sequence[str] = ()  # the students whose missing pages count as left blank
    zero_unreadable: bool = False
    only_waiting: bool = False  # a page showed these as waiting, so a ruling made since then stands
    shown_at: float = math.inf  # when that page was made; a later ruling is not undone

    def by_name(self) -> Iterator[tuple[str, Ruling]]:
        yield from ((name, "accepted") for name in self.accept)
        yield from ((name, "refused") for name in self.refuse)
        yield from ((name, "") for name in self.undo)


class _Choice(NamedTuple):
    submission: Submission
    ruling: Ruling
    is_by_file: bool = False  # so the ruling is not about its time, and outlasts a new due time


def apply_rulings(
    assignment: Assignment, store: Store, rulings: Rulings, origins: Collection[str] = ()
) -> list[str]:
    """Store the rulings, and return notices on whom they touched. `origins` are the files just taken in."""
    try:
        return _apply(assignment, store, rulings, origins)
    finally:  # a form keeps the rulings that came before one that is refused
        flag_other_numbers(assignment, store)


def _apply(assignment: Assignment, store: Store, rulings: Rulings, origins: Collection[str]) -> list[str]:
    if rulings == Rulings():
        return []
    if set(rulings.accept) & set(rulings.refuse):
        raise ArgumentsError(say("classroom.rulings.both"))
    if not all((*rulings.matches, *rulings.matches.values())):
        raise ArgumentsError(say("classroom.rulings.no-id"))
    notices = []
    for typed in rulings.matches:
        notices += _match(assignment, store, rulings, typed, origins)
    if rulings.dates:
        _settle_dates(assignment, store, rulings)
    for student, letter in rulings.papers.items():
        if not assignment.lettered:
            raise InputError(say("classroom.rulings.not-lettered", folder=assignment.folder))
        ((id, record),) = snapshot(assignment, store, student).students.items()
        letter, now = assignment.sheet(letter).id, time.time()
        if rulings.only_waiting and _is_ruled_since(store, id, "decision", rulings.shown_at):
            notices += notices_naming("settled-since", [id] * (record.choices[0].version != letter))
            continue
        store.save([Submission(id, {}, "", now, "decision", version=letter, ruled=now)])
        store.note_change(id, "", say("staff.history.paper", letter=letter))
    for student in rulings.blank:
        notices += _count_as_blank(assignment, store, student)
    return notices + _accept_and_refuse(assignment, store, rulings)


def _stored(assignment: Assignment, store: Store) -> list[Submission]:
    return list(filter(assignment.shows, store.submissions()))


def _is_ruled_since(store: Store, student: str, route: Route, since: float) -> bool:
    return any(
        (one.student, one.route) == (student, route) and one.ruled > since
        for one in store.submissions(student)
    )


def _note(store: Store, outcome: str, one: Submission, student: str = "") -> None:
    what = say(f"staff.history.{outcome}", label=one.label, place=one.place or one.version)
    store.note_change(student or one.likely_owner or NOBODY, "", what, say("staff.why.ruling"))


def _count_as_blank(assignment: Assignment, store: Store, student: str) -> list[str]:
    """Count as blank the parts on a student's missing pages. A page that turns up later still counts."""
    ((id, record),) = snapshot(assignment, store, student).students.items()
    counted = record.choices[0]
    missing = {part: "" for part in assignment.parts if counted.has_scans and part not in counted.answers}
    if missing:
        now = time.time()
        store.save([Submission(id, missing, say("scans.left-blank"), now, "paper", ruled=now)])
        store.note_change(id, "", say("staff.history.blank", parts=", ".join(missing)))
    return notices_naming("counted-blank" if missing else "nothing-waits", [id])


def _settle_dates(assignment: Assignment, store: Store, rulings: Rulings) -> None:
    """Say how to read the dates that are in doubt, or else those that were settled last."""
    stored = [one for one in _stored(assignment, store) if not rulings.dated or one.label in rulings.dated]
    dated = [one for one in stored if one.has_two_dates]
    if not (dated or rulings.only_waiting):
        settled = _last_ruled([one for one in stored if one.first_times])
        dated = [replace(one, times=one.first_times) for one in settled]
    now = time.time()
    for one in dated:
        span = one.times[2:] if rulings.dates == "day-first" else one.times[:2]
        store.save([replace(one, times=span + span, first_times=one.times, ruled=now)])
        _note(store, str(rulings.dates), one)


def _last_ruled(submissions: Sequence[Submission]) -> list[Submission]:
    """Return the submissions that the latest ruling among them applied to."""
    last = max((one.ruled for one in submissions), default=0)
    return [one for one in submissions if one.ruled == last]


def _labelled(submissions: Iterable[Submission], label: str) -> list[Submission]:
    if found := [one for one in submissions if one.label == label.lower()]:
        return found
    raise InputError(say("classroom.rulings.no-such-label", label=label))


def _match(
    assignment: Assignment, store: Store, rulings: Rulings, typed: str, origins: Collection[str]
) -> list[str]:
    """Give to a student the submission with this label, or those that came under this id."""
    stored, now, student = _stored(assignment, store), time.time(), rulings.matches[typed].strip()
    sitters = IdIndex({one.student for one in stored} - {""})
    if assignment.has_roster:
        student = assignment.student_id(student)
    elif fitting := sitters.fitting(student):
        student = fitting[0]
    if _LABEL.fullmatch(typed):
        moved = _labelled(stored, typed)
        if rulings.only_waiting and (moved[0].student or moved[0].ruling):
            return notices_naming("settled-since", [typed])
    elif not assignment.has_roster and (former := sitters.only(typed)):
        moved = [one for one in stored if one.student == former]
        _move_decisions(store, former, student)
    else:
        # Work under a real student's id is moved only if the teacher has just named its file.
        under_id = (one for one in stored if one.typed_id == typed)
        moved = [one for one in under_id if one.student != typed or one.origin in origins]
        if has_lost_digits(typed) and len(moved) > 1:
            labels = listed([one.label for one in moved])
            raise InputError(say("classroom.rulings.shared-id", id=typed, labels=labels))
    if strays := [one for one in moved if one.page and not can_be_given(one, student)]:
        raise InputError(say("scans.not-theirs", label=strays[0].label, id=student))
    moved = [one for one in moved if one.page or not one.unread]
    if not moved:
        return notices_naming("unused-matches", [typed])
    for one in moved:
        given = replace(one, student=student, ruling=one.ruling if one.student else "", ruled=now)
        _save(assignment, store, given)
        _note(store, "matched", given)
        if one.student not in ("", student):
            _note(store, "taken", one)
    if not (_LABEL.fullmatch(typed) or has_lost_digits(typed)):  # a rounded id could be anyone's next time
        store.set_match(typed, student)
    return []


def _save(assignment: Assignment, store: Store, ruled: Submission) -> None:
    if ruled.page and ruled.student:
        give_page(assignment, store, ruled)
    else:
        store.save([ruled])


def _move_decisions(store: Store, former: str, student: str) -> None:
    """Carry an id's marks, excusal and extension over to the id that it joins, whose own stand."""
    if former in store.excused():
        store.set_excused(former, False)
        store.set_excused(student, True)
    extensions = {one.student: one.due for one in store.extensions()}
    if extensions.get(former) and not extensions.get(student):
        store.add_extension(student, extensions[former])
    kept = {override.part for override in store.overrides(student).get(student, ())}
    moved = [override for override in store.overrides(former).get(former, ()) if override.part not in kept]
    for override in moved:
        store.remove_override(override)
    store.set_overrides(replace(override, student=student) for override in moved)


def _accept_and_refuse(assignment: Assignment, store: Store, rulings: Rulings) -> list[str]:
    """Accept or refuse submissions, or undo that. Return a notice for each kind of outcome."""
    held, now = snapshot(assignment, store), time.time()
    names: dict[str, list[str]] = {outcome: [] for outcome in _OUTCOMES}
    for one, ruling, is_by_file in _chosen(assignment, held, rulings, names):
        if one.is_a_ruling and not ruling:
            store.remove_ruling(one)
            _note(store, "undone", one)
            names["undone"].append(one.student)
            continue
        is_about_time = not is_by_file and held.deadlines.of(one.student).questions(one)
        if not (ruled := _ruled(one, ruling, is_about_time=is_about_time)):
            names["no-owner"].append(one.label)
            continue
        if one.student and not ruled.student:
            store.remove_match(one.typed_id)
        _save(assignment, store, replace(ruled, ruled=now))
        if ruled != one:
            _note(store, ruling or "undone", one, ruled.student)
        names[ruling or "undone"].append(ruled.student or one.student or one.label)
    return [notice for key in names for notice in notices_naming(key, list(dict.fromkeys(names[key])))]


def _chosen(
    assignment: Assignment, held: Snapshot, rulings: Rulings, passed_over: Mapping[str, list[str]]
) -> Iterable[_Choice]:
    """Return each submission to rule on. A name that leads to none is added to `passed_over`, by reason."""
    stored = [one for own in held.submissions.values() for one in own]
    late = [one for record in held.students.values() for one in record.choices[0].waiting]
    waiting = {one.number for one in (*late, *held.unmatched)}
    chosen = {one.number: _Choice(one, rulings.late) for one in late if rulings.late}
    # Which of two scans counts is decided one at a time.
    lots = [one for one in held.unmatched if rulings.unmatched == "refused" or one.trouble not in _RIVALS]
    chosen |= {one.number: _Choice(one, rulings.unmatched) for one in lots if rulings.unmatched}
    # A ruling by name comes second, so that it wins over one for all.
    ids = IdIndex({*assignment.sheets, *held.students})
    for name, ruling in rulings.by_name():
        in_file = [] if rulings.only_waiting or ids.fitting(name) else _last_taken_from(stored, name)
        if _LABEL.fullmatch(name):
            meant = _labelled(stored, name)
        elif in_file:
            meant = in_file
        else:
            student = student_named(assignment, held.students, name)
            meant = _meant_by(student, stored, waiting if ruling else None, held.deadlines.of(student))
        if not meant:
            passed_over["nothing-waits"].append(name)
        elif rulings.only_waiting and (
            meant[0].number not in waiting if ruling else meant[0].ruled > rulings.shown_at
        ):
            passed_over["settled-since"].append(name)
        else:
            chosen |= {one.number: _Choice(one, ruling, bool(in_file)) for one in meant}
    return chosen.values()


def _last_taken_from(stored: Sequence[Submission], name: str) -> list[Submission]:
    """Return the work that a file, a zip or a folder last brought. Scans are ruled on one at a time."""

    def is_named(source: PurePath) -> bool:
        return name in source.parts or PurePath(name) in (source, *source.parents[:-1])

    found = [one for one in stored if one.origin and not one.page and is_named(PurePath(one.source))]
    last = max((one.received for one in found), default=0)
    return [one for one in found if one.received == last]


def _meant_by(
    student: str, stored: Sequence[Submission], waiting: Collection[int] | None, deadline: Deadline
) -> list[Submission]:
    """Return a student's waiting work, or else their penalised work, or else the work last ruled on.

    A ruling that is being taken back has no `waiting`, and concerns only the last of those.
    """
    own = [one for one in stored if one.likely_owner == student]
    if waiting is not None:
        if found := [one for one in own if one.number in waiting]:
            return [one for one in found if one.student] or found
        if found := [one for one in own if one.student and not one.ruling and deadline.settled_days(one)]:
            return found
    return _last_ruled([one for one in own if one.can_be_undone])


def _ruled(one: Submission, ruling: Ruling, *, is_about_time: bool) -> Submission | None:
    """Return the submission after a ruling, or None if there is nobody to accept it for."""
    if ruling == "accepted" and not one.student:
        # This settles whose it is. If it is also late, it goes on waiting for that.
        owner = "" if one.unread and not one.page else one.likely_owner
        return replace(one, student=owner, ruling="") if owner else None
    if ruling == "refused" and one.student and not is_about_time:
        # Its time is not at fault, so it is taken from the student.
        doubt = one.doubt or say("classroom.doubts.set-aside")
        return replace(one, student="", doubt=doubt, suspects=(one.student,), ruling=ruling)
    if ruling or one.ruling:
        return replace(one, ruling=ruling)
    if one.first_times:  # undo the choice of day-first or month-first
        return replace(one, times=one.first_times, first_times=())
    return replace(one, student="") if one.doubt else one  # undo a match
