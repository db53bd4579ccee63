"""This module reads the students of a class from the list that a course site or a registrar made."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from tutor.course.model import Student
from tutor.course.rosters.changes import are_other_names
from tutor.course.rosters.class_lists import ClassList, find_class_lists, widest_row
from tutor.course.rosters.columns import Role
from tutor.course.student_ids import has_lost_digits
from tutor.errors import InputError
from tutor.language import say
from tutor.tables.cells import excerpt
from tutor.tables.grid import Remarks, Source, columns_named, listed, no_such_column
from tutor.tables.reader import read_table

_NAMES_SHOWN = 3


class Roster(NamedTuple):
    students: list[Student]
    notices: list[str]
    summary: str  # a sentence that says what was read, and shows the first names


def read_roster(
    path: Source,
    id_column: str | None = None,
    name_column: str | None = None,
    encoding: str | None = None,
    other_columns: Mapping[Role, str] | None = None,
) -> Roster:
    """Read a roster. `other_columns` may give the headings of the sections and of the emails."""
    table = read_table(path, encoding=encoding)
    lists = find_class_lists(table, id_column, name_column)
    for role, heading in (other_columns or {}).items():
        for class_list in lists:
            class_list.header.choose(role, columns_named(heading, class_list.header.names))
        if not any(class_list.header.columns(role) for class_list in lists):
            raise no_such_column(table.name, heading, widest_row(table))
    first, enrolment = lists[0], _Enrolment(table.name)
    for class_list in lists:
        for row in class_list.grid.filled_rows(class_list.header_row + 1):
            enrolment.read_row(class_list, row, is_first_sheet=class_list.grid is first.grid)
    students = list(enrolment.students.values())
    if not students:
        raise InputError(say("rosters.no-students", file=table.name))
    enrolment.remarks.add("short-ids", *_short_ids([student.id for student in students]))
    notices = enrolment.remarks.notices()
    if first.header.role(first.identifiers[0]) == "email" and first.header.first("role") is None:
        notices.append(say("rosters.emails-only", file=table.name))
    return Roster(students, notices, _summary(table.name, first, students))


class _Enrolment:
    """This holds the students found so far, and the remarks about them."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._lines: dict[str, int] = {}
        self.students: dict[str, Student] = {}
        self.remarks = Remarks("rosters", file)

    def read_row(self, class_list: ClassList, row: int, *, is_first_sheet: bool) -> None:
        ids, line = class_list.ids(row), class_list.grid.lines[row]
        if not class_list.is_person(row):
            if any(map(str.isdecimal, ids[0])):  # a plain footer needs no remark
                self.remarks.add("passed-over", ids[0])
            return
        details = (class_list.name(row), class_list.section(row), class_list.email(row))
        student = Student(next(filter(None, ids), ""), *details)
        if has_lost_digits(student.id):
            raise InputError(say("rosters.lost-digits", file=self._file, line=line, id=student.id))
        is_student = class_list.is_student(row)
        if is_student and student.id and student.id not in self.students:
            self.students[student.id], self._lines[student.id] = student, line
            if not is_first_sheet:
                self._remark("other-sheets", student)
            elif not ids[0]:
                self._remark("stand-in", student)
        elif is_first_sheet and is_student and student.id:
            self._check_same_person(student, line)
            self._remark("repeated", student)
        elif is_first_sheet:
            self._remark("no-id" if is_student else "not-students", student)

    def _remark(self, kind: str, student: Student) -> None:
        both = say("rosters.student", name=student.name, id=student.id)
        self.remarks.add(kind, both if student.name and student.id else student.name or student.id)

    def _check_same_person(self, student: Student, line: int) -> None:
        earlier = self.students[student.id]
        if are_other_names(earlier.name, student.name):
            place = {"file": self._file, "first": self._lines[student.id], "second": line}
            names = listed([earlier.name, student.name])
            raise InputError(say("rosters.shared-id", id=excerpt(student.id), names=names, **place))


def _short_ids(ids: list[str]) -> list[str]:
    """Return the ids that are shorter than those of classmates, which begin with zeros."""
    padded = Counter(len(id) for id in ids if id.isdecimal() and id[0] == "0")
    width = max(padded, key=padded.__getitem__, default=0)
    return [id for id in ids if id.isdecimal() and id[0] != "0" and len(id) < width]


def _summary(file: str, class_list: ClassList, students: list[Student]) -> str:
    headings, columns = class_list.header.names, class_list.identifiers
    filled = (at for n, at in enumerate(columns) for row in class_list.people() if class_list.ids(row)[n])
    names = [student.name for student in students if student.name]
    # Names in a wrong encoding are the ones outside ASCII, so those are shown first.
    first = sorted(names, key=str.isascii)[:_NAMES_SHOWN]
    key = ("rosters.read-bare" if class_list.header_row < 0 else "rosters.read") + ("" if names else "-ids")
    count = say("rosters.one-student" if len(students) == 1 else "rosters.students", count=len(students))
    id_heading = excerpt(headings[next(filled, columns[0])])
    name_headings = " + ".join(excerpt(headings[at]) for at in class_list.name_columns)
    return say(key, file=file, students=count, ids=id_heading, names=name_headings, first=listed(first))
