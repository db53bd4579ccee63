"""These operations give each person their link, say whose a link is, and replace one that is lost."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tutor.course.course import Course
from tutor.course.editable_files import write_unless_edited
from tutor.course.folder import LINKS
from tutor.course.model import Assistant, Link, Role, Student
from tutor.course.sites import Account, Connection, SiteCourse
from tutor.course.storage.store import Store, reading, writing
from tutor.language import say
from tutor.tables.writers import csv_bytes

PATHS: dict[Role, str] = {"student": "s", "teacher": "teacher", "assistant": "teacher", "unconfirmed": "u"}

_SERVED = "served"  # the topic in the store's cache under which the server's last address is kept
_ADDRESS = re.compile(rb"https?://\S*/s/")


class Holder(NamedTuple):
    """This is whoever has a link, and where that link leads."""

    role: Role
    student: Student | None = None
    assignment: str | None = None  # the one that it opens at, if it was made while that was in no course
    assistant: Assistant | None = None
    account: Account | None = None  # if a course site launched them
    origins: tuple[str, ...] = ()  # of that site, which may frame their pages


@dataclass(frozen=True)
class Links:
    """These are the links that are good now."""

    teacher: str
    students: dict[str, str]  # by id


def links_of(course: Course, url: str) -> Links:
    """Return everyone's link to a server at this address. Whoever has none yet is given one."""
    with writing(course.folder) as store:
        teacher, students = store.tokens("teacher", [""])[""], store.tokens("student", course.students)
    own = {id: f"{url}/{PATHS['student']}/{token}" for id, token in students.items()}
    return Links(f"{url}/{PATHS['teacher']}/{teacher}", own)


def link_of(course: Course, student: Student, url: str) -> str:
    with writing(course.folder) as store:
        return f"{url}/{PATHS['student']}/{store.tokens('student', [student.id])[student.id]}"


def holder_of(course: Course, token: str) -> Holder | None:
    """Return whose link this is, or None if it is wrong, is withdrawn, or belongs to someone who has left."""
    places = {} if course.is_lone else {None: (course.folder, course.students)}
    own = {name: (one.folder, one.students) for name, one in course.assignments.items()}
    for name, (folder, students) in (places | own).items():
        with reading(folder) as store:
            link: Link | None = store.link(token)
            if link and link.role == "assistant":
                return Holder(link.role, None, name, store.assistants()[link.holder])
            if link and link.role == "account":
                return _account_holder(course, store, link.holder)
        if link and link.role == "teacher":
            return Holder(link.role, None, name)
        if link and link.role == "student" and link.holder in students:
            return Holder(link.role, students[link.holder], name)
    return None


def _account_holder(course: Course, store: Store, key: str) -> Holder | None:
    """Return who an account is now. Its link lasts only while a course that it is in stays connected."""
    if (account := store.site_record(Account, key)) is None:
        return None
    site_courses = filter(None, (store.site_record(SiteCourse, one) for one in account.courses))
    sites = filter(
        None, (store.site_record(Connection, c.connection) for c in site_courses if c.is_confirmed)
    )
    origins = tuple(dict.fromkeys(origin for one in sites for origin in one.platform.origins))
    student = course.students.get(account.student)
    if not (origins and (student or account.is_waiting)):
        return None
    return Holder("student" if student else "unconfirmed", student, account=account, origins=origins)


def link_table(course: Course, url: str, details: Sequence[str] = ("id", "name")) -> bytes:
    """Return a CSV file for a mail merge, with these fields of each student and their link."""
    links = links_of(course, url).students
    rows = ([*(getattr(course.students[id], name) for name in details), link] for id, link in links.items())
    return csv_bytes([(*details, "link"), *rows])


def write_links(course: Course, url: str) -> Path | None:
    """Write `links.csv`, or the next of its names if someone has edited it. Return the file, if any."""
    with writing(course.folder) as store:
        store.cache(_SERVED, {"url": url})
    path, content = course.folder / LINKS, link_table(course, url)
    if not course.students:
        return None
    before = path.read_bytes() if path.is_file() else content
    if before != content and _ADDRESS.sub(b"", before) == _ADDRESS.sub(b"", content):
        path.unlink()  # it is ours, though a store of format 1 has no note of that
    return write_unless_edited(course.folder, {path: content})[0]


def link_for(course: Course, student: Student | None, *, replace: bool = False) -> tuple[str, list[str]]:
    """Return a student's link, or with None the teacher's, and notices. `replace` withdraws the old ones."""
    if replace:
        _withdraw(course, student)
    with reading(course.folder) as store:
        url = store.cached(_SERVED).get("url", "")
    links, notices = links_of(course, url), [] if url else [say("course.link.no-address")]
    if replace and url and (file := write_links(course, url)) and file.name != LINKS:
        notices.append(say("course.link.other-file", file=file, edited=course.folder / LINKS))
    return links.students[student.id] if student else links.teacher, notices


def _withdraw(course: Course, student: Student | None) -> None:
    """Withdraw the course's link last, so that an interrupted run does not look finished."""
    role: Role = "student" if student else "teacher"
    holders = {one.folder: one.id_of(student) if student else "" for one in course.assignments.values()}
    for folder, holder in (holders | {course.folder: student.id if student else ""}).items():
        with writing(folder) as store:
            store.withdraw_links(role, holder)
            for account in store.accounts_of(holder) if student else ():  # the next launch makes a new one
                store.withdraw_links("account", account.key)
