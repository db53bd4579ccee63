"""This module reads and writes `assignment.json`: the problems as issued, and everyone's numbers."""

import hashlib
import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo
from functools import cached_property, lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from pydantic import BaseModel, Field

from tutor.bank.schema import Problem
from tutor.bank.variant import Variant
from tutor.course.folder import ASSIGNMENT, RECORDS, UNFINISHED, assignment_folders, course_folder, is_course
from tutor.course.memory import Memory
from tutor.course.model import CourseSettings, Student, Submission
from tutor.course.settings import ChosenProblem, Settings, placed, zone_named
from tutor.course.storage.database import is_writable
from tutor.course.storage.store import reading, writing
from tutor.course.student_ids import IdIndex
from tutor.errors import ArgumentsError, InputError
from tutor.files import write_whole
from tutor.language import Language, say

FORMAT = 3  # older formats only lack fields, and are read as they are

SheetFormat: TypeAlias = Literal["html", "pdf", "markdown"]
SheetPlace: TypeAlias = Literal["sheets", "solutions"]  # a folder with a file for each student
PLACES: tuple[SheetPlace, ...] = ("sheets", "solutions")
_FORMATS: dict[str, SheetFormat] = {"html": "html", "pdf": "pdf", "markdown": "markdown", "md": "markdown"}


def sheet_formats(names: Sequence[str]) -> list[SheetFormat]:
    names = [names] if isinstance(names, str) else names
    if unknown := [name for name in names if name.lower() not in _FORMATS]:
        raise ArgumentsError(say("classroom.generate.no-such-format", format=unknown[0]))
    return [_FORMATS[name.lower()] for name in names]


class Sheet(BaseModel):
    """A sheet holds one student's questions, or those of a lettered paper, whose id is its letter."""

    id: str
    name: str = ""
    version: str = ""  # a lettered paper's letter
    stem: str = Field(default="", pattern=r"^[^/\\:]*$")  # its files' name
    variants: list[Any] = []  # for each question, `Variant.stored()`
    has_left: bool = False  # so the files for the whole class leave this sheet out


class AssignedPart(NamedTuple):
    """This describes a part as every sheet has it."""

    number: str  # "1a"
    question: int  # counted from 0
    letter: str
    problem: str
    kind: str  # its name in JSON
    marks: float
    field: str  # the `AnswerField` that a form shows for it


class _Stored(BaseModel):
    format: int
    identity: str
    seed: str
    settings: Settings
    formats: tuple[SheetFormat, ...]
    lettered: bool
    problems: list[Any] = Field(min_length=1)
    sheets: list[Sheet] = Field(min_length=1)
    chosen: list[ChosenProblem] = []
    course: CourseSettings | None = None
    id_cells: int = 0
    places: tuple[SheetPlace, ...] = PLACES


@dataclass(frozen=True)
class Assignment:
    folder: Path
    identity: str  # stands on sheets, so that answers find their assignment; the seed never does
    seed: str = field(repr=False)
    settings: Settings
    formats: tuple[SheetFormat, ...]
    lettered: bool  # it has papers A, B, ... that anyone may sit, and not a sheet for each student
    stored_problems: list[Any] = field(repr=False)
    sheets: dict[str, Sheet] = field(repr=False)
    chosen: list[ChosenProblem] = field(default_factory=list)  # as its file asked for them, if it had one
    course: CourseSettings | None = None  # as they were when its files were written
    id_cells: int = 0  # on the answer pages of lettered papers
    places: tuple[SheetPlace, ...] = PLACES  # those that are written; none, for work that is only served
    # The class as it is now, by the ids that this assignment knows them under. See `with_class`.
    students: Mapping[str, Student] = field(default_factory=dict, repr=False, compare=False)
    sections: frozenset[str] = frozenset()  # if any are named, `students` are theirs alone. See `within`.
    view_of: "Assignment | None" = field(default=None, repr=False, compare=False)
    memory: Memory = field(default_factory=Memory, init=False, repr=False, compare=False)
    _papers: dict[str, list[Variant]] = field(default_factory=dict, init=False, repr=False, compare=False)

    @cached_property
    def problems(self) -> list[Problem]:
        with _naming_damage(self.folder / ASSIGNMENT):
            return [_restored(json.dumps(stored)) for stored in self.stored_problems]

    @cached_property
    def problems_digest(self) -> str:
        return hashlib.sha256(json.dumps(self.stored_problems).encode()).hexdigest()

    @property
    def name(self) -> str:
        """Return the name of its folder, by which its course knows it."""
        return self.folder.name if self.folder.name not in ("", "..") else self.folder.resolve().name

    @property
    def current_sheets(self) -> list[Sheet]:
        return [sheet for sheet in self.sheets.values() if not sheet.has_left]

    @property
    def has_roster(self) -> bool:
        """Return whether it is known who may hand in. Anyone may sit lettered papers that have no roster."""
        return not self.lettered or bool(self.students or self.sections)

    @property
    def first_sheet(self) -> Sheet:
        return next(iter(self.sheets.values()))

    @cached_property
    def zone(self) -> tzinfo | None:
        """Return the assignment's time zone. In format 1, only a due time says what it is."""
        due = self.settings.due
        return zone_named(self.settings.time_zone) if self.settings.time_zone else due.tzinfo if due else None

    @property
    def opens(self) -> datetime | None:
        return self.settings.opens and placed(self.settings.opens, self.zone)

    @property
    def due(self) -> datetime | None:
        return self.settings.due and placed(self.settings.due, self.zone)

    @property
    def until(self) -> datetime | None:
        """Return the time up to which late work counts with a penalty, if there is such a limit."""
        late = self.settings.late
        return placed(late.until, self.zone) if late and late.until else None

    @property
    def is_marked_at_once(self) -> bool:
        return self.settings.feedback == "at-once"

    @property
    def is_exam(self) -> bool:
        """Return whether it is sat on paper. Links then take nothing, and show nothing until its release."""
        return self.lettered or self.settings.answer_page

    def is_in(self, course: CourseSettings) -> bool:
        """Return whether it was set for this course, or has been brought up to date in it."""
        return self.course is not None and self.course.identity == course.identity

    def time_text(self, time: datetime) -> str:
        """Write a time to the minute in the assignment's zone, and name that zone."""
        local = time.astimezone(self.zone)
        offset = f"{local:%z}"
        return f"{local:%Y-%m-%d %H:%M} (UTC{offset[:3]}:{offset[3:5]})"

    @cached_property
    def parts(self) -> dict[str, AssignedPart]:
        parts = (
            AssignedPart(f"{at + 1}{p.letter}", at, p.letter, variant.problem.id, p.kind, p.marks, p.field)
            for at, variant in enumerate(self.variants(self.first_sheet))
            for p in variant.parts
        )
        return {part.number: part for part in parts}

    @property
    def language(self) -> Language:
        return self.settings.language

    @property
    def title(self) -> str:
        return self.settings.title or say("classroom.sheet.title", self.language)

    @property
    def course_title(self) -> str:
        return self.settings.course or (self.course.title if self.course else "")

    @property
    def templates(self) -> Path | None:
        """Return the teacher's own templates, unless the folder has moved to a computer that lacks them."""
        own = Path(self.settings.templates)
        return own if self.settings.templates and own.is_dir() else None

    def variants(self, sheet: Sheet) -> list[Variant]:
        return [self.variant(sheet, question) for question in range(len(self.problems))]

    def variant(self, sheet: Sheet, question: int) -> Variant:
        problem = self.problems[question]
        with _naming_damage(self.folder / ASSIGNMENT):
            return Variant.restore(problem, sheet.variants[question])

    def paper_variants(self, letter: str) -> list[Variant]:
        """Return the questions of a lettered paper. They are solved once, however many students sat it."""
        if letter not in self._papers:
            self._papers[letter] = self.variants(self.sheets[letter])
        return self._papers[letter]

    def sheet(self, id: str) -> Sheet:
        """Return the sheet with this id, which may be typed in another case, or without its leading zeros."""
        return self.sheets[one_named(id, self.sheets, self.folder, "paper" if self.lettered else "student")]

    def student_id(self, typed: str) -> str:
        """Return the id of a student on its roster, however the teacher typed it."""
        known = self.students if self.lettered or self.sections else self.sheets
        return one_named(typed, known, self.folder, "student")

    @cached_property
    def _ids(self) -> dict[str, str]:
        return {student.id: id for id, student in self.students.items()}

    def id_of(self, student: Student) -> str:
        """Return the id under which it knows a student of its course."""
        return self._ids.get(student.id, student.id)

    def part(self, number: str) -> AssignedPart:
        if (part := self.parts.get(number.strip().lower())) is None:
            parts = ", ".join(self.parts)
            raise InputError(say("classroom.no-such.part", folder=self.folder, part=number, parts=parts))
        return part

    def worded_in(self, language: Language | None) -> "Assignment":
        """Return the same questions, for pages in another language."""
        return self._view(language or self.language, self.sections)

    def within(self, sections: frozenset[str]) -> "Assignment":
        """Return it as it is for someone who may see only these sections. Naming none means all."""
        return self._view(self.language, sections)

    @property
    def whole(self) -> "Assignment":
        """Return it as it was loaded: in its own language, and for the whole class."""
        return self.view_of or self

    def _view(self, language: Language, sections: frozenset[str]) -> "Assignment":
        whole = self.whole
        if language == whole.language and not sections:
            return whole

        def view() -> Assignment:
            settings = whole.settings.model_copy(update={"language": language})
            students = in_sections(whole.students, sections)
            return replace(whole, settings=settings, students=students, sections=sections, view_of=whole)

        return whole.memory.get(("view", language, sections), None, view)

    def shows(self, submission: Submission) -> bool:
        """Return whether this work is within its sections. Work that may be an outsider's is not."""
        owners = [submission.student] if submission.student else submission.suspects
        return not self.sections or (bool(owners) and all(id in self.students for id in owners))

    def for_worker(self) -> "Assignment":
        """Return a copy without the class list, which is small enough to send to another process."""
        sheets = self.sheets if self.lettered else {self.first_sheet.id: self.first_sheet}
        return replace(self, sheets=sheets, students={}, view_of=None)

    def save(self, name: str = ASSIGNMENT) -> None:
        stored = _Stored(
            format=FORMAT,
            identity=self.identity,
            seed=self.seed,
            settings=self.settings,
            formats=self.formats,
            lettered=self.lettered,
            problems=self.stored_problems,
            sheets=list(self.sheets.values()),
            chosen=self.chosen,
            course=self.course,
            id_cells=self.id_cells,
            places=self.places,
        )
        write_whole(self.folder / name, stored.model_dump_json(), durable=True)


def in_sections(students: Mapping[str, Student], sections: Collection[str]) -> dict[str, Student]:
    return {id: one for id, one in students.items() if not sections or one.section in sections}


def one_named(typed: str, known: Mapping[str, Sheet | Student], folder: Path, what: str) -> str:
    typed = str(typed).strip()  # a script may hold ids as numbers
    if id := typed if typed in known else IdIndex(known).only(typed):
        return id
    if named := [id for id, one in known.items() if one.name and one.name == typed]:
        ids = say("classroom.between").join(named)
        raise InputError(say("classroom.no-such.name", folder=folder, name=typed, ids=ids))
    example = next(iter(known), "")
    raise InputError(say(f"classroom.no-such.{what}", folder=folder, id=typed, example=example))


@lru_cache(maxsize=64)  # every copy and view of an assignment asks for its problems
def _restored(stored: str) -> Problem:
    return Problem.restore(json.loads(stored))


def load_assignment(folder: str | PathLike[str]) -> Assignment:
    folder = Path(folder)
    if assignment := read_assignment(folder, ASSIGNMENT):
        check_store(assignment)
        return with_class(assignment)
    if is_course(folder):
        example = next(iter(assignment_folders(folder)), folder / "hw1")
        raise InputError(say("course.not-an-assignment", folder=folder, example=example))
    key = "classroom.folder.unfinished" if (folder / UNFINISHED).exists() else "classroom.folder.none"
    raise InputError(say(key, folder=folder))


def own_class(assignment: Assignment) -> dict[str, Student]:
    """Return the students whom an assignment knows by itself, without a course."""
    with reading(assignment.folder) as store:
        details = store.students()
    if assignment.lettered:
        return details
    return {
        one.id: details.get(one.id, Student(one.id))._replace(name=one.name)
        for one in assignment.sheets.values()
    }


def with_class(assignment: Assignment) -> Assignment:
    """Return the assignment with its `students`: those of its course, or else its own."""
    home = course_folder(assignment.folder)
    if home == assignment.folder:
        return replace(assignment, students=own_class(assignment))
    with reading(home) as store:
        roster = store.students()
    known: Collection[str] = assignment.sheets
    if assignment.lettered and roster:
        with reading(assignment.folder) as store:
            known = store.sitters()
    # An assignment that was moved into a course may have 417 where the roster has 00417.
    unlisted = IdIndex(set(known) - roster.keys())
    present = (student for student in roster.values() if not student.has_left)
    students = {one.id if one.id in known else unlisted.only(one.id) or one.id: one for one in present}
    return replace(assignment, students=students)


def check_store(assignment: Assignment) -> None:
    """Refuse a folder whose `records.db` belongs to another assignment."""
    with reading(assignment.folder) as store:
        identity = store.identity()
        unnamed = [] if identity else [one for one in store.submissions() if one.student]
    # A store of format 1 does not name its assignment, so it is judged by its students and parts.
    fits = all(
        (one.version or one.student) in assignment.sheets and one.answers.keys() <= assignment.parts.keys()
        for one in unnamed
    )
    if not fits or identity not in ("", assignment.identity):
        raise InputError(say("classroom.records.another", file=assignment.folder / RECORDS))
    if not identity and is_writable(assignment.folder):
        with writing(assignment.folder) as store:
            store.set_identity(assignment.identity)


def read_assignment(folder: Path, name: str) -> Assignment | None:
    path = folder / name
    return parse_assignment(path, path.read_bytes()) if path.is_file() else None


def parse_assignment(path: Path, written: bytes) -> Assignment:
    folder = path.parent
    with _naming_damage(path):
        content = json.loads(written)
        if content["format"] > FORMAT:
            raise InputError(say("classroom.folder.newer", file=path))
        stored = _Stored.model_validate(content)
    about = (stored.identity, stored.seed, stored.settings, stored.formats, stored.lettered, stored.problems)
    sheets = {sheet.id: sheet for sheet in stored.sheets}
    return Assignment(folder, *about, sheets, stored.chosen, stored.course, stored.id_cells, stored.places)


@contextmanager
def _naming_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(say("classroom.folder.damaged", file=path)) from None
