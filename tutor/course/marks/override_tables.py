"""This module takes many overrides from a table: a row for each mark, or our own grid with cells changed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from tutor.course.assignment import Assignment
from tutor.course.marks.overrides import checked_override, read_mark
from tutor.course.marks.results import PartResult, Result, figure
from tutor.course.marks.review import state_of
from tutor.course.model import Override
from tutor.course.notices import notices_naming, with_detail
from tutor.course.rosters.columns import Header, part_named
from tutor.course.store import Store
from tutor.course.student_ids import IdIndex, id_text
from tutor.errors import InputError
from tutor.language import LANGUAGES, say
from tutor.tables.cells import cell_text, excerpt, folded
from tutor.tables.grid import SheetCells, TableFile
from tutor.tables.writers import defused

_SAME_MARK = 0.005  # a spreadsheet may save marks as it shows them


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
    _skipped: dict[str, list[str]] = field(
        default_factory=lambda: {"outdated": [], "stale": [], "conflict": []}
    )

    def read(self, table: TableFile) -> tuple[list[Override], list[str]]:
        """Return the overrides to store, and notices. One bad row refuses the whole table."""
        usable = [self._read_sheet(table.name, grid) for grid in table.sheets]
        if not any(usable):
            raise InputError(say("classroom.override.no-columns", file=table.name))
        notices = [notice for key, rows in self._skipped.items() for notice in notices_naming(key, rows)]
        return list(self._decided.values()), notices

    def _read_sheet(self, file: str, grid: SheetCells) -> bool:
        """Read a sheet, and return whether it has a header that we know."""

        def is_header(row: int) -> bool:
            names = grid.texts(row)
            has_marks = _is_list(names) or any(part_named(name) in self.assignment.parts for name in names)
            return has_marks and bool(Header(names).identifiers())

        if (start := grid.find_header(is_header)) is None:
            return False
        names = grid.texts(start)
        rows = self._rows(file, grid, start, Header(names).identifiers()[0])
        (self._read_list if _is_list(names) else self._read_grid)(names, rows)
        return True

    def _rows(self, file: str, grid: SheetCells, start: int, ids: int) -> Iterator[_Row]:
        students, names = IdIndex(self.results), grid.texts(start)
        marks = (_column(names, "new-mark", "mark"), _column(names, "comment"))
        for row in grid.filled_rows(start + 1):
            place = say("classroom.intake.line", file=file, line=grid.lines[row])
            fitting = students.fitting(typed := id_text(grid.cell(row, ids)))
            if len(fitting) == 1:
                yield _Row(place, self.results[fitting[0]], partial(grid.text, row))
            elif not _is_list(names) or any(grid.text(row, at) for at in marks):
                raise InputError(say("classroom.override.unknown-id", place=place, id=excerpt(typed)))

    def _read_list(self, names: Sequence[str], rows: Iterable[_Row]) -> None:
        parts, marks = _column(names, "part"), _column(names, "new-mark", "mark")
        comments, answers, states = (_column(names, heading) for heading in ("comment", "typed", "state"))
        for row in rows:
            if not (row.text(marks) or row.text(comments)):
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
        columns = {
            at: number
            for at, name in enumerate(names)
            if (number := part_named(name) or "") in self.assignment.parts
        }
        totals, states = _column(names, "total"), _column(names, "state")
        for row in rows:
            marks = [
                (row.part(n), read_mark(row.text(at), row.place)) for at, n in columns.items() if row.text(at)
            ]
            changed = [(part, mark) for part, mark in marks if not part.dropped and _differs(mark, part.mark)]
            is_old = totals is not None and _differs(row.number(totals), row.result.total)
            is_old = is_old or row.text(states) not in ("", state_of(row.result, *row.result.parts))
            if changed and is_old and not self.replaces:
                self._skipped["outdated"].append(row.result.id)
                continue
            for part, mark in changed:
                # Two later changes can cancel in the total, so a cell that has the automatic mark may be old.
                knows_mark = totals is not None and _differs(mark, part.automatic_mark)
                self._decide(
                    row, checked_override(row.result, part, mark, None, row.place), knows_mark=knows_mark
                )

    def _decide(self, row: _Row, new: Override, *, knows_mark: bool) -> None:
        """Keep a row's mark. `knows_mark` says that the table was made after the present mark was set."""
        if earlier := self._decided.get((new.student, new.part)):
            if _differs(earlier.mark, new.mark):
                raise InputError(
                    say("classroom.override.twice", place=row.place, id=new.student, part=new.part)
                )
            new = replace(new, comment=new.comment or earlier.comment)
        present = row.part(new.part).override
        if present and (present.mark, present.comment, present.typed) == (new.mark, new.comment, new.typed):
            return
        is_own = present is not None and present.origin == self.origin and present.typed == new.typed
        adds_comment = present is not None and not present.comment and not _differs(present.mark, new.mark)
        about = with_detail(
            new.student, f"{new.part}: {figure(row.part(new.part).mark)} ≠ {figure(new.mark)}"
        )
        if not (self.replaces or is_own or adds_comment):
            # A row made after the answer changed may rightly give the new answer the old mark.
            is_second_look = knows_mark and row.part(new.part).concern == "changed"
            if self.store.was_set_before(new) and not is_second_look:
                self._skipped["stale"].append(about)
                return
            if present and not knows_mark:
                self._skipped["conflict"].append(about)
                return
        self._decided[new.student, new.part] = replace(new, origin=self.origin)


def _column(names: Sequence[str], *headings: str) -> int | None:
    """Return the column of the first of these headings that is there, in either language."""
    spelt = list(map(folded, names))
    wanted = (
        folded(say(f"classroom.headings.{key}", language)) for key in headings for language in LANGUAGES
    )
    return next((spelt.index(name) for name in wanted if name in spelt), None)


def _is_list(names: Sequence[str]) -> bool:
    return None not in (_column(names, "part"), _column(names, "new-mark", "mark"))


def _differs(one: float | None, other: float | None) -> bool:
    return one is not other if one is None or other is None else abs(one - other) > _SAME_MARK


def _is_alike(in_table: str, typed: str) -> bool:
    """Compare two answers. A spreadsheet changes spaces, and may keep a leading apostrophe."""
    return in_table.split() in (cell_text(typed).split(), cell_text(defused(typed)).split())
