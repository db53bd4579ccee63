"""Marks filled into the instructor's own file: a course site's gradebook export, or the roster."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tutor.course.rosters.class_lists import ClassList, find_class_lists
from tutor.course.student_ids import IdIndex
from tutor.errors import InputError
from tutor.language import say
from tutor.tables.cells import cell_text, excerpt, folded
from tutor.tables.editing import edited, first_free_column
from tutor.tables.grid import Table, columns_named, listed
from tutor.tables.numbers import marks_shown, read_number
from tutor.tables.reader import read_table

# HW1 (9001) in Canvas, HW1 [Total Pts: 10 Score] |9001 in Blackboard, Quiz: HW1 (Real) in Moodle.
_ITEM_NUMBER = re.compile(r"\s*(?:\(\d+\)|\[[^\[\]]*\]\s*\|\d+|\|\d+)$")
_MOODLE_ITEM = re.compile(r"(?:[^:：]{1,20}[:：]\s*)?(.+?)\s*[(（](?:Real|实数|分数)[)）]")
_BLACKBOARD_MAXIMUM = re.compile(r"\[Total Pts: (?:up to )?([\d.,]+)")
_CANVAS_TOTAL = re.compile(r"(?:Unposted )?(?:Current|Final) (?:Score|Points|Grade)")
_EXCUSED = "EX"


class Gradebook(NamedTuple):
    content: bytes
    suffix: str
    notices: list[str]


def fill_gradebook(
    into: Path,
    totals: Mapping[str, float],
    *,
    title: str,
    out_of: float,
    withheld: Collection[str] = (),
    column: str | None = None,
    id_column: str | None = None,
    encoding: str | None = None,
) -> Gradebook:
    """Fills the column called `column`, or else `title`, and adds it if the file has none.

    A student who is not in `totals` keeps the cell as it was: absent is not zero. Such students are
    named in a notice, except those whose totals are `withheld`.
    """
    table = read_table(into, encoding=encoding)
    filling = _Filling(table, totals, out_of, IdIndex(withheld))
    for class_list in find_class_lists(table, id_column):
        filling.fill(class_list, column or title)
    if totals and not filling.placed:
        raise InputError(say("gradebook.nobody-found", file=table.name, students=listed(list(totals))))
    return Gradebook(*edited(table, filling.edits), list(filling.notices()))


class _Filling:
    def __init__(self, table: Table, totals: Mapping[str, float], out_of: float, withheld: IdIndex) -> None:
        self._table, self._totals, self._out_of = table, totals, out_of
        self._students, self._withheld = IdIndex(totals), withheld
        self._said: list[str] = []
        self._remarks: dict[str, list[str]] = defaultdict(list)
        self.edits: dict[tuple[str, int, int], str | float] = {}
        self.placed: set[str] = set()
        self._has_decimal_commas = _has_decimal_commas(table)

    def fill(self, class_list: ClassList, name: str) -> None:
        rows = self._match(class_list)
        if self.edits and self.placed.issuperset(filter(None, rows.values())):
            return  # another sheet about the same students
        column = self._existing_column(class_list, name)
        if column is None:
            column = self._add_column(class_list, name)
        else:
            self._check_maximum(class_list, column)
        for row, student in rows.items():
            if student is not None:
                self._place(class_list, row, column, student)
            elif not any(map(self._withheld.fitting, class_list.ids(row))):
                self._remarks["no-mark"].append(next(filter(None, class_list.ids(row)), class_list.name(row)))

    def notices(self) -> Iterator[str]:
        yield from dict.fromkeys(self._said)
        self._remarks["not-listed"] = [student for student in self._totals if student not in self.placed]
        for key, students in self._remarks.items():
            if students:
                yield say(f"gradebook.{key}", file=self._table.name, students=listed(students))

    def _match(self, class_list: ClassList) -> dict[int, str | None]:
        """Each student's row, with the id under which we hold a total."""
        ids = {row: class_list.ids(row) for row in class_list.people() if class_list.is_student(row)}
        exact = {text for texts in ids.values() for text in texts}
        listed_ids = IdIndex(exact)
        matches: dict[int, str | None] = dict.fromkeys(ids)
        for row, texts in ids.items():
            for text in filter(None, reversed(texts)):
                fitting = self._students.fitting(text)
                # 417 is not 00417 when the file lists both.
                if len(fitting) == 1 and listed_ids.fitting(fitting[0]) == [text]:
                    matches[row] = fitting[0]
        return matches

    def _existing_column(self, class_list: ClassList, name: str) -> int | None:
        names = class_list.header.names
        found = _columns_for(name, names)
        if len(found) == class_list.lists_abreast:
            found = [found[class_list.position]]
        elif class_list.lists_abreast > 1:
            found = [at for at in found if at in class_list.span]
        if len(found) > 1:
            columns = listed([names[at] for at in found])
            raise InputError(say("gradebook.several-columns", file=self._table.name, columns=columns))
        if not found:
            return None
        place = {"file": self._table.name, "column": excerpt(names[found[0]])}
        if found[0] in (*class_list.identifiers, *class_list.name_columns) or _is_reserved(
            class_list, found[0]
        ):
            raise InputError(say("gradebook.not-for-marks", **place))
        self._said.append(say("gradebook.filled", **place))
        return found[0]

    def _add_column(self, class_list: ClassList, name: str) -> int:
        grid, header = class_list.grid, class_list.header
        edited_widths = (at + 1 for title, _, at in self.edits if title == grid.title)
        column = max([first_free_column(self._table, grid), *edited_widths])
        # Moodle wants rows of equal length.
        self.edits.update(
            {(grid.title, row, column): "" for row in grid.filled_rows(max(0, class_list.header_row))}
        )
        if class_list.header_row >= 0:
            self.edits[grid.title, class_list.header_row, column] = name
        if (row := _points_possible_row(class_list)) is not None:
            self.edits[grid.title, row, column] = self._written(self._out_of)
        is_blackboard = header.has("Availability") or any(map(_BLACKBOARD_MAXIMUM.search, header.names))
        key = "gradebook.added-to-blackboard" if is_blackboard else "gradebook.added"
        self._said.append(say(key, file=self._table.name, column=excerpt(name)))
        return column

    def _check_maximum(self, class_list: ClassList, column: int) -> None:
        grid, heading = class_list.grid, class_list.header.names[column]
        row, in_heading = _points_possible_row(class_list), _BLACKBOARD_MAXIMUM.search(heading)
        stated = in_heading[1] if in_heading else "" if row is None else grid.text(row, column)
        maximum = read_number(stated.replace(",", "."))
        if not maximum and row is not None:
            self.edits[grid.title, row, column] = self._written(self._out_of)
        elif maximum is not None and abs(maximum - self._out_of) > 0.005:
            points = {"theirs": cell_text(float(maximum)), "ours": cell_text(float(self._out_of))}
            self._said.append(say("gradebook.other-maximum", column=excerpt(heading), **points))

    def _place(self, class_list: ClassList, row: int, column: int, student: str) -> None:
        self.placed.add(student)
        before, total = class_list.grid.text(row, column), self._totals[student]
        if before.upper() == _EXCUSED:
            self._remarks["excused"].append(student)
            return
        earlier = read_number(before.replace(",", "."))
        if before.strip("-") and (earlier is None or abs(earlier - total) > 0.005):
            self._remarks["replaced"].append(f"{student} ({before} → {cell_text(round(float(total), 4))})")
        self.edits[class_list.grid.title, row, column] = self._written(total)

    def _written(self, mark: float) -> str | float:
        mark = round(float(mark), 4)
        return cell_text(mark).replace(".", ",") if self._has_decimal_commas else mark


def _has_decimal_commas(table: Table) -> bool:
    """Between commas, only Canvas's two decimals count: a cell of groups could read `1,2`."""
    texts = (cell_text(cell) for row in table.sheets[0].rows for cell in row)
    marks = (text for text in texts if table.separator != "," or re.fullmatch(r"\d+[.,]\d\d", text))
    return table.format == "text" and marks_shown(marks) == {","}


def _columns_for(name: str, header: Sequence[str]) -> list[int]:
    """By the whole heading, or else by the title inside it. `HW 1.1` is not `HW 11`."""
    titles = [
        item[1] if (item := _MOODLE_ITEM.fullmatch(heading)) else _ITEM_NUMBER.sub("", heading)
        for heading in header
    ]
    found = columns_named(name, header) or columns_named(name, titles)
    digits = re.findall(r"\d+", name)
    return [at for at in found if digits in (re.findall(r"\d+", text) for text in (header[at], titles[at]))]


def _is_reserved(class_list: ClassList, column: int) -> bool:
    is_identity = class_list.header.role(column) in ("id", "bare-id", "name", "first-name", "last-name")
    is_canvas = _points_possible_row(class_list) is not None
    return is_identity or (is_canvas and bool(_CANVAS_TOTAL.search(class_list.header.names[column])))


def _points_possible_row(class_list: ClassList) -> int | None:
    rows = range(class_list.header_row + 1, min(class_list.header_row + 4, len(class_list.grid.rows)))
    return next((row for row in rows if folded(class_list.grid.text(row, 0)) == "pointspossible"), None)
