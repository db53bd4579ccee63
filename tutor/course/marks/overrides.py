"""This module checks and stores the marks that the teacher sets by hand, one at a time or from a table."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from tutor.course.assignment import Assignment
from tutor.course.marks.history import give_marks, remove_mark
from tutor.course.marks.mark_student import VERDICTS, results_in
from tutor.course.marks.results import PartResult, Result, figure
from tutor.course.marks.review import state_of
from tutor.course.marks.snapshot import snapshot
from tutor.course.model import Override
from tutor.course.notices import notices_naming, with_detail
from tutor.course.rosters.columns import Header, part_named, question_named
from tutor.course.storage.store import Store
from tutor.course.student_ids import IdIndex, id_text
from tutor.errors import InputError
from tutor.language import LANGUAGES, say
from tutor.tables.cells import bare_name, cell_text, excerpt
from tutor.tables.grid import SheetCells, TableFile
from tutor.tables.numbers import read_number
from tutor.tables.writers import defused

LONGEST_COMMENT = 5000
_SAME_MARK = 0.005  # a spreadsheet may save marks as it shows them
_REASONS_TO_SKIP = ("outdated", "stale", "conflict")


class NewMark(NamedTuple):
    """This is a mark as the teacher gave it."""

    student: str
    part: str
    mark: str | float | None  # None goes back to the automatic mark
    comment: str | None = None  # None keeps the last one
    seen: str | None = None  # `state_of` the part when the teacher looked at it
    points: str = ""  # see `Override`. They give the mark, if that is left empty.


def mark_for_points(out_of: float, ticked: int, points: int) -> float:
    """Return the mark for some points of a rubric, which all count the same."""
    return out_of if ticked == points else min(out_of, round(out_of * ticked / points, 2))


def read_mark(written: str, place: str) -> float:
    if not written:
        raise InputError(say("classroom.override.no-mark", place=place))
    number = read_number(written.replace(",", ".")) if "%" not in written else None
    if number is None:
        raise InputError(say("classroom.override.not-a-mark", place=place, mark=excerpt(written)))
    return float(number)


def checked_override(
    result: Result, part: PartResult, mark: float, comment: str | None, place: str
) -> Override:
    """Return an override of the present answer, or raise an error that says why there cannot be one."""
    about, out_of = {"place": place, "part": part.part}, figure(part.out_of)
    if part.dropped:
        raise InputError(say("classroom.override.dropped", **about))
    # Full marks may be typed as they are printed: 0.67 for two thirds.
    if not (math.isfinite(mark) and 0 <= mark <= max(part.out_of, float(out_of))):
        raise InputError(say("classroom.override.range", mark=f"{mark:g}", out_of=out_of, **about))
    if comment is None:
        comment = part.override.comment if part.override else ""
    if len(comment) > LONGEST_COMMENT:
        raise InputError(say("classroom.override.long-comment", limit=LONGEST_COMMENT, **about))
    comment = comment.encode(errors="replace").decode()
    return Override(result.id, part.part, min(mark, part.out_of), comment, part.typed, part.out_of)


def set_mark(assignment: Assignment, store: Store, new: NewMark, why: str = "") -> Override | None:
    """Store one mark or remove it, unless the answer or its mark has changed since the teacher saw it."""
    held = snapshot(assignment, store, new.student)
    (result,), _ = results_in(assignment, held, store.cached(VERDICTS, next(iter(held.students))))
    number = assignment.part(new.part).number
    part = next(part for part in result.parts if part.part == number)
    override = None
    if new.mark is not None:
        points = new.points if "1" in new.points else ""
        if new.mark == "" and points:
            mark = mark_for_points(part.out_of, points.count("1"), len(points))
        else:
            mark = read_mark(new.mark, result.id) if isinstance(new.mark, str) else new.mark
        override = replace(checked_override(result, part, mark, new.comment, result.id), points=points)
    is_repeat = override == result.record.last_override(number)  # as after a double click
    if new.seen is not None and new.seen != state_of(result, part) and not is_repeat:
        raise InputError(say("classroom.override.changed", id=result.id, part=number))
    if override and not is_repeat:
        give_marks(store, [(result, override)], why)
    elif not (override or remove_mark(store, result, part)) and new.seen is None:
        raise InputError(say("classroom.override.none", folder=assignment.folder, id=result.id, part=number))
    return override


def zero_unreadable(store: Store, results: Sequence[Result]) -> list[str]:
    """Give 0 to each answer that waits because it cannot be read, and return a notice."""
    unreadable = [(one, part) for one in results for part in one.parts if part.concern == "unreadable"]
    zeros = ((one, Override(one.id, part.part, 0, "", part.typed, part.out_of)) for one, part in unreadable)
    give_marks(store, zeros, say("staff.why.unreadable"))
    return notices_naming("zeroed", list(dict.fromkeys(one.id for one, _ in unreadable)))


@dataclass(frozen=True, slots=True)
class _Row:
    place: str
    result: Result
    text: Callable[[int | None], str]

    def part(self, number: str) -> PartResult:
        for part in self.result.parts:
            if part.part == number:
                return part
        raise InputError(say("classroom.override.unknown-part", place=self.place, part=excerpt(number)))

    def number(self, column: int | None) -> float | None:
        return read_mark(self.text(column), self.place) if self.text(column) else None


@dataclass
class OverrideTable:
    """This reads a table's marks. It never lets an old row undo a newer mark, unless told to `replace`."""

    assignment: Assignment
    store: Store
    results: dict[str, Result]
    origin: str
    replaces: bool = False
    _decided: dict[tuple[str, str], Override] = field(default_factory=dict)
    _skipped: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def take_in(self, table: TableFile) -> tuple[list[Override], list[str]]:
        """Store the overrides, and return them with notices. One bad row refuses the whole table."""
        usable = [self._read_sheet(table.name, grid) for grid in table.sheets]
        if not any(usable):
            raise InputError(say("classroom.override.no-columns", file=table.name))
        given = ((self.results[new.student], new) for new in self._decided.values())
        give_marks(self.store, given, say("staff.why.table", file=table.name))
        notices = [notice for why in _REASONS_TO_SKIP for notice in notices_naming(why, self._skipped[why])]
        return list(self._decided.values()), notices

    def _read_sheet(self, file: str, grid: SheetCells) -> bool:
        """Read a sheet, and return whether it has a header that we know."""

        def is_header(row: int) -> bool:
            names = grid.texts(row)
            has_parts = any(part_named(name) in self.assignment.parts for name in names)
            has_marks = _is_list(names) or has_parts or any(map(self._question, names))
            return has_marks and bool(Header(names).identifiers())

        if (start := grid.find_header(is_header)) is None:
            return False
        names = grid.texts(start)
        rows = self._rows(file, grid, start, Header(names).identifiers()[0])
        (self._read_list if _is_list(names) else self._read_grid)(names, rows)
        return True

    def _question(self, name: str) -> list[str]:
        """Return the parts of the question that a heading or a cell names, if it names one."""
        number = question_named(name)
        return [part.number for part in self.assignment.parts.values() if part.question + 1 == number]

    def _rows(self, file: str, grid: SheetCells, start: int, ids: int) -> Iterator[_Row]:
        students, names = IdIndex(self.results), grid.texts(start)
        marks = (_column(names, "new-mark", "mark"), _column(names, "comment"))
        for row in grid.filled_rows(start + 1):
            place = say("classroom.intake.line", file=file, line=grid.lines[row])
            typed = id_text(grid.cell(row, ids))
            if student := students.only(typed):
                yield _Row(place, self.results[student], partial(grid.text, row))
            elif not _is_list(names) or any(grid.text(row, at) for at in marks):
                raise InputError(say("classroom.override.unknown-id", place=place, id=excerpt(typed)))

    def _read_list(self, names: Sequence[str], rows: Iterable[_Row]) -> None:
        parts, marks = _column(names, "part"), _column(names, "new-mark", "mark")
        comments, answers, states = (_column(names, heading) for heading in ("comment", "typed", "state"))
        for row in rows:
            if not (row.text(marks) or row.text(comments)):
                continue
            if question := self._question(row.text(parts)):
                total = read_mark(row.text(marks), row.place)
                self._decide_total(row, question, total, row.text(comments), row.text(parts))
                continue
            part = row.part(part_named(row.text(parts)) or row.text(parts))
            keeps_mark = not row.text(marks) and part.mark is not None
            mark = (part.mark or 0) if keeps_mark else read_mark(row.text(marks), row.place)
            new = checked_override(row.result, part, mark, row.text(comments) or None, row.place)
            is_current = row.text(states) == state_of(row.result, part)
            if not is_current and answers is not None and not _is_alike(row.text(answers), part.typed):
                new = replace(new, typed=row.text(answers))  # it is kept, and the new answer waits
            self._decide(row, new, knows_mark=is_current or keeps_mark)

    def _read_grid(self, names: Sequence[str], rows: Iterable[_Row]) -> None:
        named = {at: part_named(name) or "" for at, name in enumerate(names)}
        columns = {at: number for at, number in named.items() if number in self.assignment.parts}
        totals, states = _column(names, "total"), _column(names, "state")
        # Where a question's parts have columns of their own, its total is only their sum.
        questions = {at: self._question(name) for at, name in enumerate(names)}
        questions = {at: own for at, own in questions.items() if own and not set(own) & set(columns.values())}
        for row in rows:
            for at, question in questions.items():
                if (total := row.number(at)) is not None:
                    self._decide_total(row, question, total, "", names[at])
            marks = [(row.part(columns[at]), mark) for at in columns if (mark := row.number(at)) is not None]
            changed = [(part, mark) for part, mark in marks if not part.dropped and _differs(mark, part.mark)]
            is_old = totals is not None and _differs(row.number(totals), row.result.total)
            is_old = is_old or row.text(states) not in ("", state_of(row.result, *row.result.parts))
            if changed and is_old and not self.replaces:
                self._skipped["outdated"].append(row.result.id)
                continue
            for part, mark in changed:
                # Two later changes can cancel in the total, so a cell that has the automatic mark may be old.
                knows_mark = totals is not None and _differs(mark, part.automatic_mark)
                self._decide(row, checked_override(row.result, part, mark, None, row.place), knows_mark)

    def _decide_total(self, row: _Row, numbers: Sequence[str], total: float, comment: str, name: str) -> None:
        """Share a question's total among its parts."""
        parts = [part for part in map(row.part, numbers) if not part.dropped]
        out_of = sum(part.out_of for part in parts)
        if not 0 <= total <= max(out_of, float(figure(out_of))):
            about = {"place": row.place, "part": excerpt(name), "out_of": figure(out_of)}
            raise InputError(say("classroom.override.range", mark=f"{total:g}", **about))
        about = {"total": figure(total), "out_of": figure(out_of)}
        note = say("classroom.override.shared", self.assignment.language, **about) if len(parts) > 1 else ""
        for part, mark in _shares(parts, min(total, out_of)):
            new = checked_override(row.result, part, mark, f"{note} {comment}".strip(), row.place)
            self._decide(row, new, knows_mark=False)

    def _decide(self, row: _Row, new: Override, knows_mark: bool) -> None:
        """Keep a row's mark. `knows_mark` says that the table was made after the present mark was set."""
        if earlier := self._decided.get((new.student, new.part)):
            if _differs(earlier.mark, new.mark):
                where = {"place": row.place, "id": new.student, "part": new.part}
                raise InputError(say("classroom.override.twice", **where))
            new = replace(new, comment=new.comment or earlier.comment)
        part = row.part(new.part)
        present = part.override
        if present and (present.mark, present.comment, present.typed) == (new.mark, new.comment, new.typed):
            return
        is_own = present is not None and present.origin == self.origin and present.typed == new.typed
        adds_comment = present is not None and not present.comment and not _differs(present.mark, new.mark)
        may_replace = self.replaces or is_own or adds_comment
        # A row made after the answer changed may rightly give the new answer the old mark.
        is_second_look = knows_mark and part.concern == "changed"
        about = with_detail(new.student, f"{new.part}: {figure(part.mark)} ≠ {figure(new.mark)}")
        if not (may_replace or is_second_look) and self.store.was_set_before(new):
            self._skipped["stale"].append(about)
        elif present and not (may_replace or knows_mark):
            self._skipped["conflict"].append(about)
        else:
            self._decided[new.student, new.part] = replace(new, origin=self.origin)


def _shares(parts: Sequence[PartResult], total: float) -> Iterator[tuple[PartResult, float]]:
    """Yield the marks that give this total. If the parts that wait can make it up, the others are left."""
    waiting = [part for part in parts if part.concern or part.mark is None]
    rest = total - sum(part.mark or 0 for part in parts if part not in waiting)
    if not waiting and not _differs(rest, 0):
        return
    if waiting and 0 <= rest <= sum(part.out_of for part in waiting):
        parts, total = waiting, rest
    out_of = sum(part.out_of for part in parts)
    for part in parts:
        mark = min(round(total * part.out_of / out_of, 6), part.out_of)
        total, out_of = total - mark, out_of - part.out_of
        yield part, mark


def _column(names: Sequence[str], *headings: str) -> int | None:
    """Return the column of the first of these headings that is there, in either language."""
    spelt = list(map(bare_name, names))
    wanted = (say(f"classroom.headings.{key}", language) for key in headings for language in LANGUAGES)
    return next((spelt.index(name) for name in map(bare_name, wanted) if name in spelt), None)


def _is_list(names: Sequence[str]) -> bool:
    return None not in (_column(names, "part"), _column(names, "new-mark", "mark"))


def _differs(one: float | None, other: float | None) -> bool:
    return one is not other if one is None or other is None else abs(one - other) > _SAME_MARK


def _is_alike(in_table: str, typed: str) -> bool:
    """Compare two answers. A spreadsheet changes spaces, and may keep a leading apostrophe."""
    return in_table.split() in (cell_text(typed).split(), cell_text(defused(typed)).split())
