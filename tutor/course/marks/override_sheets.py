"""Many overrides from one table: a row for each decision, or our own grid of marks with cells changed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from tutor.course.assignment import Assignment
from tutor.course.marks.decisions import check_override, store_overrides
from tutor.course.marks.mark_student import current_results
from tutor.course.marks.results import PartResult, Result
from tutor.course.records import Override
from tutor.course.rosters.columns import Header, part_named
from tutor.course.student_ids import IdIndex, id_text
from tutor.errors import InputError
from tutor.language import LANGUAGES, say
from tutor.tables.cells import cell_text, excerpt, folded
from tutor.tables.grid import Grid, listed
from tutor.tables.limits import HEADER_SEARCH_ROWS
from tutor.tables.numbers import read_number
from tutor.tables.reader import read_table
from tutor.tables.writers import defused

_SAME_MARK = 0.005  # a spreadsheet may save marks as it shows them


def read_mark(written: str, place: str) -> float:
    number = read_number(written.replace(",", ".")) if "%" not in written else None
    if number is None:
        raise InputError(say("classroom.override.not-a-mark", place=place, mark=excerpt(written)))
    return float(number)


def override_from(
    assignment: Assignment, path: Path, encoding: str | None = None
) -> tuple[list[Override], list[str]]:
    """The overrides made, and notices. One bad row refuses the file, and nothing is changed."""
    table = read_table(path, encoding=encoding)
    reader = _Reader(assignment, table.name, {result.id: result for result in current_results(assignment)})
    usable = [reader.read(grid) for grid in table.sheets]
    if not any(usable):
        raise InputError(say("classroom.override.no-columns", file=table.name))
    made = list(reader.decided.values())
    store_overrides(assignment, made)
    outdated = [say("classroom.override.outdated", file=table.name, students=listed(reader.outdated))]
    return made, outdated * bool(reader.outdated)


def _column(names: Sequence[str], *headings: str) -> int | None:
    """The first of these headings that is there, in either language."""
    spelt = list(map(folded, names))
    wanted = (
        folded(say(f"classroom.headings.{key}", language)) for key in headings for language in LANGUAGES
    )
    return next((spelt.index(name) for name in wanted if name in spelt), None)


@dataclass
class _Reader:
    assignment: Assignment
    file: str
    results: dict[str, Result]
    decided: dict[tuple[str, str], Override] = field(default_factory=dict)
    outdated: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.students = IdIndex(self.results)

    def read(self, grid: Grid) -> bool:
        """Whether this sheet has a header that we know."""
        for start in range(min(HEADER_SEARCH_ROWS, len(grid.rows))):
            names = grid.texts(start)
            ids = Header(names).identifiers()
            is_list = None not in (_column(names, "part"), _column(names, "new-mark", "mark"))
            if ids and (is_list or any(part_named(name) in self.assignment.items for name in names)):
                rows = self._rows(grid, start, ids[0])
                (self._read_list if is_list else self._read_grid)(names, rows)
                return True
        return False

    def _rows(self, grid: Grid, start: int, ids: int) -> Iterator["_Row"]:
        for row in grid.filled_rows(start + 1):
            place = say("classroom.intake.line", file=self.file, line=grid.lines[row])
            fitting = self.students.fitting(typed := id_text(grid.cell(row, ids)))
            if len(fitting) != 1:
                raise InputError(say("classroom.override.unknown-id", place=place, id=excerpt(typed)))
            yield _Row(place, self.results[fitting[0]], partial(grid.text, row))

    def _read_list(self, names: Sequence[str], rows: Iterable["_Row"]) -> None:
        parts, marks = _column(names, "part"), _column(names, "new-mark", "mark")
        comments, answers = _column(names, "comment"), _column(names, "typed")
        for row in rows:
            if not (row.text(marks) or row.text(comments)):
                continue
            part = row.part(part_named(row.text(parts)) or row.text(parts))
            keeps_mark = not row.text(marks) and part.mark is not None
            mark = (part.mark or 0) if keeps_mark else read_mark(row.text(marks), row.place)
            is_current = answers is None or _is_alike(row.text(answers), part.typed)
            self._decide(row, part, mark, row.text(comments), part.typed if is_current else row.text(answers))

    def _read_grid(self, names: Sequence[str], rows: Iterable["_Row"]) -> None:
        columns = {
            at: number
            for at, name in enumerate(names)
            if (number := part_named(name)) in self.assignment.items
        }
        totals = _column(names, "total")
        for row in rows:
            marks = [
                (row.part(n or ""), read_mark(row.text(at), row.place))
                for at, n in columns.items()
                if row.text(at)
            ]
            changed = [(part, mark) for part, mark in marks if not part.dropped and _differs(mark, part.mark)]
            # An older table would undo every decision made since it was written.
            if changed and totals is not None and _differs(row.number(totals), row.result.total):
                self.outdated.append(row.result.id)
                continue
            for part, mark in changed:
                self._decide(row, part, mark, "", part.typed)

    def _decide(self, row: "_Row", part: PartResult, mark: float, comment: str, typed: str) -> None:
        earlier = self.decided.get((row.result.id, part.part))
        if earlier and _differs(earlier.mark, mark):
            raise InputError(
                say("classroom.override.twice", place=row.place, id=row.result.id, part=part.part)
            )
        kept = earlier or part.override
        decided = Override(row.result.id, part.part, mark, comment or (kept.comment if kept else ""), typed)
        check_override(self.assignment, decided, frozenset([part.part] * part.dropped), row.place)
        self.decided[row.result.id, part.part] = decided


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

    def number(self, column: int) -> float | None:
        return read_mark(self.text(column), self.place) if self.text(column) else None


def _differs(one: float | None, other: float | None) -> bool:
    return one is not other if one is None or other is None else abs(one - other) > _SAME_MARK


def _is_alike(in_table: str, typed: str) -> bool:
    """A spreadsheet changes spaces and line breaks, and may keep the apostrophe that guards a formula."""
    return in_table.split() in (cell_text(typed).split(), cell_text(defused(typed)).split())
