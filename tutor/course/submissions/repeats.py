"""This module stores new submissions, and tells them from those that a file only repeats or puts right."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from tutor.course.model import Submission
from tutor.course.storage.store import Store
from tutor.language import say

_Cells: TypeAlias = dict[str, tuple[str, bool]]  # for each part, what was typed and whether it is damaged
_Content: TypeAlias = frozenset[tuple[str, tuple[str, bool]]]
_VERSION = "version"
_GIVEN_BEFORE = "responses.flag.given-before"
_LAST_ZEROS = re.compile(r"^(-?\d+)\.0+$|^(-?\d*\.\d*?[1-9])0+$")


class TakenIn(NamedTuple):
    """This counts the submissions in some files. A row of totals, which comes set aside, is not one."""

    new: int = 0
    known: int = 0
    still_aside: Sequence[str] = ()  # the students whose rows only repeat another file's that were set aside


def store_new(store: Store, found: Sequence[Submission], origins: Collection[str]) -> TakenIn:
    """Store what is new in the files with these `origins`."""
    if not found:
        return TakenIn()
    stored = {one.number: one for one in store.submissions_bearing_on(found) if not one.page}
    corrected = {one.number: one for one in _corrections(found, origins, stored.values())}
    history, new, is_closed = _History((stored | corrected).values()), [], store.is_on("closures")
    batches = defaultdict(list)  # a student's rows in one file, or one row that has no student
    for one in found:
        batches[one.origin, one.student, one.source, 0 if one.student else one.line].append(one)
    still_aside = []
    for batch in batches.values():
        fresh = history.new_among(batch)
        if not fresh and history.was_set_aside_elsewhere(batch[-1]):
            still_aside.append(batch[-1].student)
        for one in fresh:
            new.append(_arrived(one, is_closed))
            history.add(new[-1])
    history.question_moved_rows(new, found)
    store.save([*corrected.values(), *history.changed, *new])
    count = sum(not one.ruling for one in new)
    return TakenIn(count, sum(not one.ruling for one in found) - count, still_aside)


def _arrived(one: Submission, is_closed: bool) -> Submission:
    """Note whether work came after the close. Work with its own time, or from paper, is judged otherwise."""
    return replace(one, after_close=is_closed and not one.times and one.route != "paper")


def _cells(submissions: Sequence[Submission]) -> _Cells:
    """Return what some submissions say in the end, the later over the earlier."""
    cells: _Cells = {}
    for one in submissions:
        damaged = {part for part, why in one.flagged.items() if getattr(why, "key", "") != _GIVEN_BEFORE}
        cells |= {part: (typed, part in damaged) for part, typed in one.answers.items()}
        if one.version:
            cells[_VERSION] = (one.version, False)
    return cells


def _content(*submissions: Submission) -> _Content:
    """Return the filled cells as a spreadsheet would save them, which writes 0.90 as 0.9."""
    cells = ((part, typed, is_damaged) for part, (typed, is_damaged) in _cells(submissions).items() if typed)
    return frozenset((part, (_LAST_ZEROS.sub(r"\1\2", typed), damaged)) for part, typed, damaged in cells)


def _is_same(one: Submission, old: Submission) -> bool:
    """Return whether a row is one that we hold. A spreadsheet may since have dropped its seconds."""
    if _content(one) != _content(old) or one.unread != old.unread:
        return False
    known = {*old.times, *old.first_times, *(time // 60 * 60 for time in old.times)} - {0}
    return not one.times or one.stamp == old.stamp or not known.isdisjoint(one.times)


def _corrections(
    found: Sequence[Submission], origins: Collection[str], stored: Iterable[Submission]
) -> Iterator[Submission]:
    """Yield the stored submissions that newly read files put right. Each keeps the time at which it came."""
    # Only two kinds can be put right: those of format 1, and those that wait for an owner.
    old_rows = [one for one in stored if one.route == "unknown" or not (one.student or one.ruling)]
    by_content = defaultdict(list)
    for new in found if old_rows else ():
        by_content[_content(new), new.unread].append(new)
    for old in old_rows:
        alike = by_content[_content(old), old.unread]
        if old.student:
            fitting = [new for new in alike if _is_read_again(new, old)][:1]
        elif any(not new.student and new.typed_id == old.typed_id for new in alike):
            continue  # it is still there, and still in doubt
        else:
            fitting = [new for new in alike if new.student and _is_correction(new, old)]
        if len(fitting) == 1:
            alike.remove(fitting[0])
            new, ruling = _arrived(fitting[0], old.after_close), old.ruling if fitting[0].student else ""
            yield replace(new, number=old.number, received=old.received, ruling=ruling)
        elif old.unread and not old.line and old.origin in origins:
            yield replace(old, ruling="refused")  # an unusable file has been replaced


def _is_read_again(new: Submission, old: Submission) -> bool:
    """Return whether this is a row that format 1 stored, with guesses that we no longer make."""
    is_same_file = new.origin == old.origin or old.source.startswith(new.source)
    # A wrong guess at the zone or the date moves a time by whole quarters of an hour.
    is_other_time = old.times and new.times and new.times[0] and (new.times[-1] - old.times[-1]) % 900
    return is_same_file and new.student in ("", old.student) and not is_other_time


def _is_correction(new: Submission, old: Submission) -> bool:
    may_be_theirs = new.origin == old.origin or not old.suspects or new.student in old.suspects
    return may_be_theirs and _is_same(new, old)


class _History:
    """This holds the submissions that came in files, by their student and by the id that they came under."""

    def __init__(self, stored: Iterable[Submission]) -> None:
        self._held: list[Submission] = []
        self._places: dict[tuple[str, str], list[int]] = defaultdict(list)
        self.changed: list[Submission] = []  # stored ones about which the files have something new to say
        for one in stored:
            if one.origin:
                self.add(one)

    def add(self, one: Submission) -> None:
        self._places["student", one.student].append(len(self._held))
        if one.student != one.typed_id:
            self._places["typed", one.typed_id].append(len(self._held))
        self._held.append(one)

    def _before(self, one: Submission) -> list[Submission]:
        places = set(self._places["student", one.student] if one.student else ())
        # A row that the teacher gave to another student is still that row.
        if one.student in ("", one.typed_id):
            places.update(self._places["typed", one.typed_id])
        else:  # so is one that was set aside, however its student's id was spelt
            alike = ((at, self._held[at]) for at in self._places["typed", one.typed_id])
            places.update(at for at, old in alike if _is_set_aside(old) and old.likely_owner == one.student)
        return [self._held[at] for at in sorted(places)]

    def new_among(self, batch: Sequence[Submission]) -> list[Submission]:
        """Return what is new among one student's submissions in one file."""
        earlier, new, untimed = self._before(batch[0]), [], []
        for one in batch:
            if one.student and not one.times:
                untimed.append(one)
            elif (same := next((old for old in earlier if _is_same(one, old)), None)) is None:
                new.append(one)
            elif same.number and same.has_doubtful_time and one.times and not one.has_doubtful_time:
                self.changed.append(replace(same, times=one.times))
        return new + _new_untimed(untimed, [one for one in earlier if not one.times])

    def was_set_aside_elsewhere(self, one: Submission) -> bool:
        """Return whether a student's row is held only as one of another file, which was set aside."""
        same = [old for old in self._before(one) if _is_same(one, old)] if one.student else []
        return bool(same) and all(_is_set_aside(old) and old.origin != one.origin for old in same)

    def question_moved_rows(self, new: Sequence[Submission], found: Sequence[Submission]) -> None:
        """Put in doubt the answers that a table now gives under another student's id."""
        fresh = {(one.origin, _content(one)): one.student for one in new if one.student and one.line}
        present, gone = {(one.origin, one.student) for one in found}, defaultdict(list)
        origins = {origin for origin, _ in fresh}
        for old in (one for one in self._held if one.origin in origins):
            is_under_own_id = old.student and old.student == old.typed_id
            if old.number and is_under_own_id and (old.origin, old.student) not in present:
                gone[old.origin, old.student].append(old)
        for (origin, student), rows in gone.items():
            # Two students often share one answer, so one cell proves nothing.
            if len(_content(*rows)) > 1 and (other := fresh.get((origin, _content(*rows)))):
                doubt = say("classroom.doubts.moved", id=student, other=other)
                self.changed += [replace(old, student="", doubt=doubt, suspects=(student,)) for old in rows]


def _new_untimed(rows: Sequence[Submission], earlier: Sequence[Submission]) -> list[Submission]:
    """Return what has changed since this file was last read, or else what no other file has brought."""
    if not rows:
        return []
    cells, content = _cells(rows), _content(*rows)
    same_file = [one for one in earlier if one.origin == rows[0].origin]
    own = _cells(same_file)
    added = {part for part, _ in content if part not in own}
    new = {part for part in cells if part in own and cells[part] != own[part]}
    new |= added - _repeated_parts(earlier, content)
    if not new:
        return []
    if rows[0].route == "student":
        return list(rows)
    # The unchanged cells of a row that was set aside count only if they come in again.
    standing = _cells([one for one in same_file if not _is_set_aside(one)])
    new |= {part for part in cells if part in own and cells[part] != standing.get(part)}
    new |= added - _repeated_parts([one for one in earlier if not _is_set_aside(one)], content)
    # A value that an earlier table gave, and that has been replaced since, may be an old copy.
    in_tables = {cell for one in earlier if one.route != "student" for cell in _content(one)}
    returning = (content & in_tables) - _content(*earlier)
    doubts = {part: say(_GIVEN_BEFORE) for part, _ in returning if part not in (*own, _VERSION)}
    # The other cells of a teacher's row are old, and must not replace what the student has handed in since.
    kept = []
    for one in rows:
        flagged = _only(doubts, one.answers) | dict(one.flagged)
        version = one.version if _VERSION in new else ""  # the teacher may have named another paper since
        kept.append(
            replace(one, answers=_only(one.answers, new), flagged=_only(flagged, new), version=version)
        )
    return [one for one in kept if one.answers or _VERSION in new]


def _repeated_parts(earlier: Iterable[Submission], content: _Content) -> set[str]:
    """Return the parts of the earlier rows that this content repeats in full."""
    return {part for one in earlier if _content(one) <= content for part, _ in _content(one)}


def _is_set_aside(one: Submission) -> bool:
    return not one.student and one.ruling == "refused"


def _only(cells: Mapping[str, str], parts: Collection[str]) -> dict[str, str]:
    return {part: cell for part, cell in cells.items() if part in parts}
