"""This module is the store, which holds all that cannot be worked out again.

An assignment's is `records.db`, and a course's is `course.db`. They have the same tables, so that a lone
assignment's store also serves as its course's.
"""

import json
import math
import secrets
import sqlite3
import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, fields, replace
from datetime import datetime
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar, cast

from pydantic import TypeAdapter

from tutor.course.actor import Actor, current_actor, current_reason
from tutor.course.folder import COURSE, RECORDS
from tutor.course.model import (
    Assistant,
    Change,
    CourseSettings,
    Extension,
    Link,
    LinkKind,
    Override,
    Practised,
    PrintedPage,
    Query,
    Student,
    Submission,
)
from tutor.course.storage.database import new_database, store_file, transaction
from tutor.course.storage.migrations import fingerprint
from tutor.language import Notice, say
from tutor.scans.codes import PageCode
from tutor.scans.layout import AnswerPage
from tutor.scans.seen import ScannedPage

if TYPE_CHECKING:  # most courses have no site
    from tutor.course.sites import Account, SiteRecord

FileRole: TypeAlias = Literal["written", "taken-in"]
Switch: TypeAlias = Literal["closures", "releases"]
Record = TypeVar("Record", bound="SiteRecord")

_COLUMNS = [column.name for column in fields(Submission)]
_OVERRIDE_COLUMNS = [column.name for column in fields(Override)]
_REVISED, _REVISIONS_KEPT = "revised", 2000  # the topic in the cache that says whom each revision touched
_HAS_PREFIX = "key >= ? AND key < ? || '~'"
_ANSWERS = TypeAdapter(dict[str, str])


@contextmanager
def reading(folder: Path) -> Iterator["Store"]:
    """Open the store as it stands at one moment."""
    with transaction(store_file(folder), "BEGIN") as database:
        yield Store(database)


@contextmanager
def writing(folder: Path) -> Iterator["Store"]:
    """Open the store for changes, which are all on disk when the block ends, or else are not made."""
    with transaction(store_file(folder), "BEGIN IMMEDIATE") as database:
        yield Store(database)


def create_store(folder: Path, identity: str) -> None:
    """Start an empty store for a new assignment."""
    with new_database(folder / RECORDS) as database:
        Store(database).set_identity(identity)


def create_course_store(folder: Path, settings: CourseSettings) -> None:
    """Start a course's store. It makes the folder a course, so it appears only once it is whole."""
    draft = folder / f".{COURSE}.tmp"
    with new_database(draft) as database:
        Store(database).set_course(settings)
    draft.replace(folder / COURSE)


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise sqlite3.DatabaseError(say("classroom.records.bad-row")) from error


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    """Return the reader and writer of a type's JSON. It is made late, since most commands need none."""
    return TypeAdapter(kind)


def notice_data(notice: str) -> list[Any]:
    """Keep a notice as its key and values, so that each reader gets it in their own language."""
    if isinstance(notice, Notice):
        return [notice.key, {name: str(value) for name, value in notice.values.items()}]
    return ["classroom.as-written", {"text": notice}]


def notice_from(data: list[Any]) -> str:
    return say(data[0], **data[1])


def _submission_row(submission: Submission) -> dict[str, Any]:
    row = {name: getattr(submission, name) for name in _COLUMNS}
    row |= {name: json.dumps(row[name]) for name in ("answers", "times", "first_times", "suspects")}
    row["flagged"] = json.dumps({part: notice_data(why) for part, why in submission.flagged.items()})
    row["doubt"] = submission.doubt and json.dumps(notice_data(submission.doubt))
    row["page"] = _adapter(ScannedPage).dump_json(submission.page).decode() if submission.page else ""
    return row | {"number": submission.number or None}


_usually_empty = lru_cache(maxsize=8)(json.loads)  # most rows share these columns


def _submission_from(row: sqlite3.Row) -> Submission:
    decoded: dict[str, Any] = {
        "answers": _ANSWERS.validate_python(json.loads(row["answers"])),
        "times": tuple(map(float, _usually_empty(row["times"]))),
        "first_times": tuple(map(float, _usually_empty(row["first_times"]))),
        "suspects": tuple(_usually_empty(row["suspects"])),
        "flagged": {part: notice_from(why) for part, why in _usually_empty(row["flagged"]).items()},
        "doubt": row["doubt"] and notice_from(json.loads(row["doubt"])),
        "received": float(row["received"]),
        "after_close": bool(row["after_close"]),
        "page": _adapter(ScannedPage).validate_json(row["page"]) if row["page"] else None,
    }
    return Submission(**dict(row) | decoded)


def _change_from(row: sqlite3.Row, together: Mapping[str, str]) -> Change:
    actor, what, why, marks = (json.loads(row[name]) for name in ("actor", "what", "why", "marks"))
    before, after = (one and Override(**one) for one in marks or (None, None))
    about = (row["student"], row["part"], notice_from(what), notice_from(why), before, after)
    others = {int(number): student for number, student in together.items()}
    return Change(row["number"], row["time"], Actor(*actor), *about, others)


class Store:
    """A store reads and changes the tables inside one transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._run, self._run_many = database.execute, database.executemany

    def _put(self, table: str, columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
        self._run_many(f"REPLACE INTO {table} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})", rows)

    def identity(self) -> str:
        """Return the identity of the assignment that this store belongs to. Format 1 kept none."""
        return str(self._run("SELECT identity FROM assignment").fetchone()["identity"])

    def set_identity(self, identity: str) -> None:
        self._run("UPDATE assignment SET identity = ?", (identity,))

    def course(self) -> CourseSettings | None:
        """Return the course's own settings. A lone assignment has none."""
        row = self._run(f"SELECT {', '.join(CourseSettings._fields)} FROM course").fetchone()
        return CourseSettings(*row) if row else None

    def set_course(self, settings: CourseSettings) -> None:
        self._run("DELETE FROM course")
        self._put("course", CourseSettings._fields, [settings._asdict()])
        self._revise()

    def students(self) -> dict[str, Student]:
        """Return everyone who has ever been on the roster, by id."""
        rows = self._run("SELECT id, name, section, email, has_left FROM students")
        return {id: Student(id, name, section, email, bool(left)) for id, name, section, email, left in rows}

    def set_students(self, students: Iterable[Student]) -> None:
        self._put("students", Student._fields, (student._asdict() for student in students))
        self._revise()

    def joiners(self) -> dict[str, float]:
        """Return when each student joined who was not in the class when the work was set."""
        return dict(self._run("SELECT student, joined FROM joiners").fetchall())

    def add_joiners(self, students: Iterable[str]) -> None:
        self._put("joiners", ["student", "joined"], ({"student": s, "joined": time.time()} for s in students))

    def note_class(self, students: Iterable[str]) -> None:
        """Note who may sit lettered papers now. Those of the first class joined at time 0."""
        known = self.joiners()
        now = time.time() if known else 0
        if (joined := {student: known.get(student, now) for student in students}) != known:
            self._run("DELETE FROM joiners")
            self._run_many("INSERT INTO joiners VALUES (?, ?)", joined.items())
            self._revise()

    def extensions(self) -> list[Extension]:
        """Return every extension that was ever granted or taken back, the oldest first."""
        rows = self._run("SELECT student, granted, due FROM extensions ORDER BY rowid")
        with _decoding():
            return [Extension(id, granted, due and datetime.fromisoformat(due)) for id, granted, due in rows]

    def add_extension(self, student: str, due: datetime | None) -> None:
        row = {"student": student, "granted": time.time(), "due": due and due.isoformat()}
        self._put("extensions", Extension._fields, [row])
        self._revise([student])

    def excused(self) -> frozenset[str]:
        return frozenset(row["student"] for row in self._run("SELECT student FROM excused"))

    def set_excused(self, student: str, excused: bool) -> None:
        query = "REPLACE INTO excused VALUES (?)" if excused else "DELETE FROM excused WHERE student = ?"
        self._run(query, (student,))
        self._revise([student])

    def has_work(self) -> bool:
        """Return whether anyone has been given a mark, or handed in anything that was not set aside."""
        standing = "SELECT 1 FROM submissions WHERE student != '' OR ruling = ''"
        query = f"SELECT EXISTS ({standing}) OR EXISTS (SELECT 1 FROM overrides)"
        return bool(self._run(query).fetchone()[0])

    def sitters(self) -> set[str]:
        """Return the students who have handed something in."""
        return {row["student"] for row in self._run("SELECT DISTINCT student FROM submissions")} - {""}

    def submissions(self, student: str | None = None) -> list[Submission]:
        """Return them in order of arrival: everyone's, or one student's and all that are in doubt."""
        query = f"SELECT {', '.join(_COLUMNS)} FROM submissions"
        if student is not None:
            query = f"{query} WHERE student = :student UNION {query} WHERE doubt != ''"
        with _decoding():
            return list(map(_submission_from, self._run(f"{query} ORDER BY number", {"student": student})))

    def submissions_bearing_on(self, new: Collection[Submission]) -> list[Submission]:
        """Return those that share a student, a typed id or a file with these, or are nobody's or old."""
        shared = {
            column: {getattr(one, column) for one in new} for column in ("student", "typed_id", "origin")
        }
        shared["student"].add("")
        shared["route"] = {"unknown"}
        rows = self._run(f"SELECT {', '.join(_COLUMNS)} FROM submissions ORDER BY number")
        with _decoding():
            return [
                _submission_from(row) for row in rows if any(row[name] in shared[name] for name in shared)
            ]

    def scans_of(self, student: str) -> list[Submission]:
        """Return a student's scanned pages, and those that bear their id but wait."""
        theirs = "(student = :id OR (student = '' AND typed_id = :id)) AND route = 'scan'"
        rows = self._run(f"SELECT {', '.join(_COLUMNS)} FROM submissions WHERE {theirs}", {"id": student})
        with _decoding():
            return sorted(map(_submission_from, rows), key=lambda one: one.number)

    def revision(self) -> int:
        """Return a number that grows whenever something is stored that could change a mark."""
        return int(self._run("SELECT revision FROM assignment").fetchone()["revision"])

    def _revise(self, students: Iterable[str] = ("",)) -> None:
        """Count a change to these students' marks. An empty id stands for anyone's."""
        self._run("UPDATE assignment SET revision = revision + 1")
        revision = self.revision()
        self.cache(_REVISED, {str(revision % _REVISIONS_KEPT): [revision, sorted(set(students))]})

    def revised_since(self, revision: int) -> set[str] | None:
        """Return the students whose marks may have changed since a revision, or None if anyone's may have."""
        students, now = set[str](), self.revision()
        for later in range(revision + 1, now + 1):
            name = str(later % _REVISIONS_KEPT)
            match self.cached(_REVISED, name).get(name):
                case [number, list(touched)] if number == later and "" not in touched:
                    students.update(touched)
                case _:
                    return None
        return students if revision <= now else None

    def save(self, submissions: Iterable[Submission]) -> None:
        """Add the submissions that have no number yet, and replace those that have one."""
        saved, query = list(submissions), "SELECT student FROM submissions WHERE number = ?"
        owners = [row["student"] for one in saved if one.number for row in self._run(query, (one.number,))]
        self._put("submissions", _COLUMNS, map(_submission_row, saved))
        self._revise([*owners, *(one.student for one in saved)])

    def remove_ruling(self, ruling: Submission) -> None:
        """Remove a submission that `is_a_ruling`. Work is never removed."""
        self._run("DELETE FROM submissions WHERE number = ?", (ruling.number,))
        self._revise([ruling.student])

    def printed_pages(self) -> list[PrintedPage]:
        """Return every answer page that was ever drawn."""
        rows = self._run("SELECT code, sheet, layout, position FROM printed_pages ORDER BY position")
        read = _adapter(AnswerPage).validate_json
        with _decoding():
            return [
                PrintedPage(PageCode(*json.loads(code)), sheet, read(layout), position)
                for code, sheet, layout, position in rows
            ]

    def set_printed_pages(self, pages: Iterable[PrintedPage]) -> None:
        """Note the pages that the file of answer pages now holds, in order. Earlier ones stay readable."""
        self._run("UPDATE printed_pages SET position = NULL")
        write = _adapter(AnswerPage).dump_json
        rows = (
            (json.dumps(page.code), page.sheet, write(page.layout, exclude_defaults=True).decode(), position)
            for position, page in enumerate(pages)
        )
        self._run_many("REPLACE INTO printed_pages VALUES (?, ?, ?, ?)", rows)

    def matches(self) -> dict[str, str]:
        """Return the student that the teacher has named for each mistyped id."""
        return dict(self._run("SELECT typed_id, student FROM matches").fetchall())

    def set_match(self, typed_id: str, student: str) -> None:
        self._run("REPLACE INTO matches (typed_id, student) VALUES (?, ?)", (typed_id, student))

    def remove_match(self, typed_id: str) -> None:
        self._run("DELETE FROM matches WHERE typed_id = ?", (typed_id,))

    def overrides(self, student: str | None = None) -> dict[str, list[Override]]:
        """Return the overrides by student, the oldest first. Each answer to a part can have its own."""
        only = "" if student is None else "WHERE student = :student"
        query = f"SELECT * FROM overrides {only} ORDER BY rowid"
        found: dict[str, list[Override]] = defaultdict(list)
        with _decoding():
            for row in self._run(query, {"student": student}):
                found[row["student"]].append(replace(Override(**row), mark=float(row["mark"])))
        return dict(found)

    def set_overrides(self, overrides: Iterable[Override]) -> None:
        rows = list(map(asdict, overrides))
        self._put("overrides", _OVERRIDE_COLUMNS, rows)
        self._put("past_overrides", ["student", "part", "mark"], rows)
        self._revise(row["student"] for row in rows)

    def note_worth(self, marks: Mapping[str, float]) -> None:
        """Note what each part is worth in the overrides of format 1, before that changes."""
        query = "UPDATE overrides SET out_of = :worth WHERE part = :part AND out_of = 0"
        self._run_many(query, ({"part": part, "worth": worth} for part, worth in marks.items()))
        self._revise()

    def was_set_before(self, override: Override) -> bool:
        """Return whether this part has ever been given this mark by hand."""
        query = "SELECT 1 FROM past_overrides WHERE (student, part, mark) = (?, ?, ?)"
        return self._run(query, (override.student, override.part, override.mark)).fetchone() is not None

    def remove_override(self, override: Override) -> None:
        """Remove the override of one answer. Those of the student's other answers to the part stay."""
        query = "DELETE FROM overrides WHERE (student, part, typed) = (?, ?, ?)"
        self._run(query, (override.student, override.part, override.typed))
        self._revise([override.student])

    @cached_property
    def _now(self) -> float:
        return time.time()

    def note_change(
        self, student: str, part: str, what: str, why: str = "", marks: Sequence[Override | None] = ()
    ) -> None:
        """Add an entry to the history, under the name of whoever is at work. Their own reason wins."""
        why = current_reason() or why
        about = (current_actor(), notice_data(what), notice_data(why), [m and asdict(m) for m in marks])
        query = "INSERT INTO changes (time, student, part, actor, what, why, marks) VALUES (?,?,?,?,?,?,?)"
        self._run(query, (self._now, student, part, *map(json.dumps, about)))

    def changes(
        self, students: Collection[str] | None = None, most: int = -1, before: float = math.inf
    ) -> list[Change]:
        """Return the decisions on everyone or on some students, the latest first, from `before` a number.

        One entry stands for all that were the same decision, as when identical answers were marked once.
        """
        theirs = "" if students is None else "WHERE student IN (SELECT value FROM json_each(:students))"
        query = f"""SELECT *, max(number) AS last,
            json_group_object(CAST(number AS TEXT), student) AS together
            FROM changes {theirs} GROUP BY time, actor, part, what, why, json_extract(marks, '$[1].comment')
            HAVING last < :before ORDER BY last DESC LIMIT :most"""
        rows = self._run(query, {"before": before, "most": most, "students": json.dumps([*(students or ())])})
        with _decoding():
            return [_change_from(row, json.loads(row["together"])) for row in rows]

    def standing_mark(self, number: int) -> Change | None:
        """Return this entry of the history, if it is of a mark and that mark has not been changed since."""
        query = """SELECT * FROM changes AS this WHERE number = ? AND marks != '[]' AND NOT EXISTS (
            SELECT 1 FROM changes WHERE (student, part) = (this.student, this.part)
            AND marks != '[]' AND number > this.number)"""
        with _decoding():
            return next((_change_from(row, {}) for row in self._run(query, (number,))), None)

    def queries(self, student: str | None = None) -> list[Query]:
        """Return everyone's queries or one student's, the oldest first."""
        query = "SELECT * FROM queries WHERE student = coalesce(?, student) ORDER BY number"
        with _decoding():
            found = [Query(*row) for row in self._run(query, (student,))]
            return [q._replace(replier=Actor(*json.loads(str(q.replier)))) if q.replier else q for q in found]

    def save_query(self, query: Query) -> None:
        """Add a query that has no number yet, or replace one that has."""
        stored = {"number": query.number or None, "replier": query.replier and json.dumps(query.replier)}
        self._put("queries", Query._fields, [query._asdict() | stored])
        self._revise([])

    def dropped(self) -> frozenset[str]:
        return frozenset(row["part"] for row in self._run("SELECT part FROM dropped"))

    def set_dropped(self, part: str, dropped: bool) -> None:
        query = "REPLACE INTO dropped (part) VALUES (?)" if dropped else "DELETE FROM dropped WHERE part = ?"
        self._run(query, (part,))
        self._revise()

    def periods(self, switch: Switch) -> list[tuple[float, float]]:
        """Return the start and the end of each period in which the work was closed, or was released."""
        return [(start, end or math.inf) for start, end in self._run(f"SELECT start, end FROM {switch}")]

    def is_on(self, switch: Switch) -> bool:
        return self._run(f"SELECT 1 FROM {switch} WHERE end IS NULL").fetchone() is not None

    def set_switch(self, switch: Switch, is_on: bool) -> None:
        if not is_on:
            self._run(f"UPDATE {switch} SET end = ? WHERE end IS NULL", (time.time(),))
        elif not self.is_on(switch):
            self._run(f"INSERT INTO {switch} (start) VALUES (?)", (time.time(),))

    def draft(self, student: str) -> dict[str, str]:
        """Return what a student has typed since they last handed in."""
        row = self._run("SELECT answers FROM drafts WHERE student = ?", (student,)).fetchone()
        with _decoding():
            return _ANSWERS.validate_python(json.loads(row["answers"])) if row else {}

    def set_draft(self, student: str, answers: Mapping[str, str]) -> None:
        self._run("REPLACE INTO drafts (student, answers) VALUES (?, ?)", (student, json.dumps(answers)))

    def drafters(self) -> set[str]:
        """Return the students who have typed something since they last handed in."""
        return {row["student"] for row in self._run("SELECT student FROM drafts WHERE answers != '{}'")}

    def visitors(self, student: str | None = None) -> set[str]:
        """Return the students who are known to have opened this assignment, or this course's home page."""
        only = "" if student is None else "WHERE student = :student"
        query = f"SELECT student FROM visits {only} UNION SELECT student FROM drafts {only}"
        return {row["student"] for row in self._run(query, {"student": student})}

    def add_visitor(self, student: str) -> None:
        self._run("INSERT OR IGNORE INTO visits VALUES (?, ?)", (student, time.time()))

    def profile(self, student: str) -> str | None:
        """Return a student's practice profile as JSON, if they have one."""
        row = self._run("SELECT profile FROM practice WHERE student = ?", (student,)).fetchone()
        return str(row["profile"]) if row else None

    def set_profile(self, student: str, profile: str, amount: Practised) -> None:
        row = {"student": student, "profile": profile, **amount._asdict()}
        self._put("practice", list(row), [row])

    def practised(self) -> dict[str, Practised]:
        rows = self._run(f"SELECT student, {', '.join(Practised._fields)} FROM practice")
        return {id: Practised(*amounts) for id, *amounts in rows}

    def tokens(self, role: LinkKind, holders: Iterable[str]) -> dict[str, str]:
        """Return the token of each holder's link. It is unguessable, and is made when first asked for."""
        query, wanted = "SELECT holder, token FROM links WHERE role = ? AND withdrawn IS NULL", list(holders)
        tokens = dict(self._run(query, (role,)).fetchall())
        new = {holder: secrets.token_urlsafe(24) for holder in wanted if holder not in tokens}
        rows = ((fingerprint(token), token, role, holder) for holder, token in new.items())
        self._run_many("INSERT INTO links (fingerprint, token, role, holder) VALUES (?, ?, ?, ?)", rows)
        return {holder: tokens.get(holder) or new[holder] for holder in wanted}

    def link(self, token: str) -> Link | None:
        """Return the link that has this token, unless it is withdrawn."""
        query = "SELECT role, holder FROM links WHERE fingerprint = ? AND withdrawn IS NULL"
        row = self._run(query, (fingerprint(token),)).fetchone()
        return Link(*row) if row else None

    def withdraw_links(self, role: LinkKind, holder: str) -> None:
        query = "UPDATE links SET withdrawn = ? WHERE role = ? AND holder = ? AND withdrawn IS NULL"
        self._run(query, (time.time(), role, holder))

    def assistants(self) -> dict[str, Assistant]:
        """Return the assistants whose links are good, by id."""
        good = "links ON holder = id AND role = 'assistant' AND withdrawn IS NULL"
        rows = self._run(f"SELECT id, name, sections FROM assistants JOIN {good} ORDER BY links.rowid")
        with _decoding():
            return {id: Assistant(id, name, frozenset(json.loads(sections))) for id, name, sections in rows}

    def set_assistant(self, assistant: Assistant) -> None:
        row = assistant._asdict() | {"sections": json.dumps(sorted(assistant.sections))}
        self._put("assistants", Assistant._fields, [row])

    def _site_records(self, kind: type[Record], condition: str, *values: str) -> list[Record]:
        rows = self._run(
            f"SELECT record FROM site_records WHERE kind = '{kind.kind}' AND {condition}", values
        )
        with _decoding():
            return [_adapter(cast(type, kind)).validate_json(row["record"]) for row in rows]

    def site_record(self, kind: type[Record], key: str) -> Record | None:
        return next(iter(self._site_records(kind, "key = ?", key)), None)

    def site_records(self, kind: type[Record], prefix: str = "") -> dict[str, Record]:
        """Return the records whose keys start so, by key."""
        return {one.key: one for one in self._site_records(kind, _HAS_PREFIX, prefix, prefix)}

    def accounts_of(self, student: str) -> list["Account"]:
        """Return the accounts that are bound to a student, or with "" those that are bound to nobody."""
        from tutor.course.sites import Account

        return self._site_records(Account, "json_extract(record, '$.student') = ?", student)

    def save_site_records(self, records: Iterable["SiteRecord"]) -> None:
        rows = [
            (one.kind, one.key, _adapter(cast(type, type(one))).dump_json(one).decode()) for one in records
        ]
        self._run_many("REPLACE INTO site_records VALUES (?, ?, ?)", rows)

    def remove_site_records(self, kind: type["SiteRecord"], prefix: str) -> None:
        self._run(f"DELETE FROM site_records WHERE kind = ? AND {_HAS_PREFIX}", (kind.kind, prefix, prefix))

    def site_revision(self) -> object:
        """Return something that changes whenever a record of a course site is saved or removed."""
        return tuple(self._run("SELECT max(rowid), count(*) FROM site_records").fetchone())

    def known_files(self, role: FileRole) -> set[str]:
        """Return the digests of the files that we have written, or of the folder's tables that we took in."""
        return {row["digest"] for row in self._run("SELECT digest FROM known_files WHERE role = ?", (role,))}

    def add_known_files(self, role: FileRole, digests: Iterable[str]) -> None:
        self._put("known_files", ["digest", "role"], ({"digest": one, "role": role} for one in digests))

    def cached(self, topic: str, name: str | None = None) -> dict[str, Any]:
        """Return what was kept only to save working it out again. A damaged entry is left out."""
        query = "SELECT name, content FROM cache WHERE topic = :topic AND json_valid(content)"
        only = "" if name is None else " AND name = :name"
        rows = self._run(query + only, {"topic": topic, "name": name})
        return {row["name"]: json.loads(row["content"]) for row in rows}

    def cache(self, topic: str, entries: Mapping[str, object]) -> None:
        rows = ((topic, name, json.dumps(entry, separators=(",", ":"))) for name, entry in entries.items())
        self._run_many("REPLACE INTO cache (topic, name, content) VALUES (?, ?, ?)", rows)
