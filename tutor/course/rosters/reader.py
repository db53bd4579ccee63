"""The students of a class, from the list that a course site or a registrar gave the instructor."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tutor.course.rosters.class_lists import ClassList, find_class_lists
from tutor.course.student_ids import has_lost_digits
from tutor.errors import InputError
from tutor.language import say
from tutor.tables.cells import excerpt, folded
from tutor.tables.grid import Source, listed
from tutor.tables.reader import read_table


class Student(NamedTuple):
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Roster:
    students: list[Student]
    notices: list[str]
    summary: str  # a sentence saying what was read


def read_roster(
    path: Source, *, id_column: str | None = None, name_column: str | None = None, encoding: str | None = None
) -> Roster:
    table = read_table(path, encoding=encoding)
    lists = find_class_lists(table, id_column, name_column)
    enrolment = _Enrolment(table.name)
    for class_list in lists:
        for row in class_list.grid.filled_rows(class_list.header_row + 1):
            if class_list.is_person(row):
                enrolment.add(class_list, row, is_first_sheet=class_list.grid is lists[0].grid)
            else:
                enrolment.pass_over(class_list, row)
    students = list(enrolment.students.values())
    if not students:
        raise InputError(say("rosters.no-students", file=table.name))
    return Roster(students, list(enrolment.notices(lists[0])), _summary(table.name, lists[0], len(students)))


class _Enrolment:
    """The students found so far, and the remarks to make about them."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.students: dict[str, Student] = {}
        self._lines: dict[str, int] = {}
        self._remarks: dict[str, list[str]] = defaultdict(list)

    def add(self, class_list: ClassList, row: int, *, is_first_sheet: bool) -> None:
        ids, line = class_list.ids(row), class_list.grid.lines[row]
        student = Student(next(filter(None, ids), ""), class_list.name(row))
        if has_lost_digits(student.id):
            raise InputError(say("rosters.lost-digits", file=self.file, line=line, id=student.id))
        remark = self._reason_to_skip(class_list, row, student) or ("" if ids[0] else "stand-in")
        if remark in ("", "stand-in"):
            self.students[student.id], self._lines[student.id] = student, line
            remark = remark if is_first_sheet else "other-sheets"
        elif not is_first_sheet:
            return
        elif remark == "repeated":
            self._check_same_person(student, line)
        if remark:
            both = say("rosters.student", name=student.name, id=student.id)
            self._remarks[remark].append(both if all(student) else student.name or student.id)

    def pass_over(self, class_list: ClassList, row: int) -> None:
        """A footer goes without saying, unless it has something like an id in the column of ids."""
        if any(map(str.isdecimal, text := class_list.ids(row)[0])):
            self._remarks["passed-over"].append(text)

    def _reason_to_skip(self, class_list: ClassList, row: int, student: Student) -> str | None:
        if not class_list.is_student(row):
            return "not-students"
        if not student.id:
            return "no-id"
        return "repeated" if student.id in self.students else None

    def _check_same_person(self, student: Student, line: int) -> None:
        earlier = self.students[student.id]
        if student.name and earlier.name and folded(student.name) != folded(earlier.name):
            place = {"file": self.file, "first": self._lines[student.id], "second": line}
            names = listed([earlier.name, student.name])
            raise InputError(say("rosters.shared-id", id=excerpt(student.id), names=names, **place))

    def notices(self, first: ClassList) -> Iterator[str]:
        for remark, students in self._remarks.items():
            yield say(f"rosters.{remark}", file=self.file, students=listed(students))
        if first.header.role(first.identifiers[0]) == "email" and first.header.first("role") is None:
            yield say("rosters.emails-only", file=self.file)
        if short := self._short_ids():
            yield say("rosters.short-ids", file=self.file, students=listed(short))

    def _short_ids(self) -> list[str]:
        """Those that are shorter than their classmates' zero-padded ids."""
        padded = Counter(len(known) for known in self.students if known.isdecimal() and known[0] == "0")
        width = max(padded, key=padded.__getitem__, default=0)
        return [
            known for known in self.students if known.isdecimal() and known[0] != "0" and len(known) < width
        ]


def _summary(file: str, class_list: ClassList, count: int) -> str:
    names = class_list.header.names
    filled = (
        at
        for n, at in enumerate(class_list.identifiers)
        for row in class_list.people()
        if class_list.ids(row)[n]
    )
    key = "rosters.read-bare" if class_list.header_row < 0 else "rosters.read"
    return say(
        key if class_list.name_columns else f"{key}-ids",
        file=file,
        students=say("rosters.one-student" if count == 1 else "rosters.students", count=count),
        ids=excerpt(names[next(filled, class_list.identifiers[0])]),
        names=" + ".join(excerpt(names[at]) for at in class_list.name_columns),
    )
