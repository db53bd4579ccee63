"""This module reads and writes `assignment.json`: the problems as issued, and everyone's numbers."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from pydantic import BaseModel, Field

from tutor.bank.schema import Problem
from tutor.bank.variant import Variant
from tutor.course.folder import ASSIGNMENT, RECORDS, UNFINISHED
from tutor.course.settings import Settings, zone_named
from tutor.course.store import is_writable, reading, writing
from tutor.course.student_ids import IdIndex
from tutor.errors import InputError
from tutor.files import write_whole
from tutor.language import Language, say

FORMAT = 2  # format 1 lacks the time zone and the emails, and is read as it is

SheetFormat: TypeAlias = Literal["html", "pdf", "markdown"]


class Sheet(BaseModel):
    """A sheet holds one student's questions, or those of a lettered paper, whose id is its letter."""

    id: str
    name: str = ""
    version: str = ""  # a lettered paper's letter
    stem: str = Field(default="", pattern=r"^[^/\\:]*$")  # its files' name
    variants: list[Any] = []  # for each question, `Variant.stored()`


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
    emails: dict[str, str] = {}


@dataclass(frozen=True)
class Assignment:
    folder: Path
    identity: str  # stands on sheets, so that answers find their assignment; the seed never does
    seed: str = field(repr=False)
    settings: Settings
    formats: tuple[SheetFormat, ...]
    lettered: bool  # it has papers A, B, ... that anyone may sit, and no class list
    stored_problems: list[Any] = field(repr=False)
    sheets: dict[str, Sheet] = field(repr=False)
    emails: dict[str, str] = field(default_factory=dict, repr=False)  # by student
    _papers: dict[str, list[Variant]] = field(default_factory=dict, init=False, repr=False, compare=False)

    @cached_property
    def problems(self) -> list[Problem]:
        with _naming_damage(self.folder / ASSIGNMENT):
            return [Problem.restore(stored) for stored in self.stored_problems]

    @property
    def first_sheet(self) -> Sheet:
        return next(iter(self.sheets.values()))

    @cached_property
    def zone(self) -> tzinfo | None:
        """Return the assignment's time zone. In format 1, only a due time says what it is."""
        due = self.settings.due
        return zone_named(self.settings.time_zone) if self.settings.time_zone else due.tzinfo if due else None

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
        fitting = [id] if id in self.sheets else IdIndex(self.sheets).fitting(id)
        if len(fitting) != 1:
            raise self.no_such_sheet(id)
        return self.sheets[fitting[0]]

    def no_such_sheet(self, id: str) -> InputError:
        if named := [sheet.id for sheet in self.sheets.values() if sheet.name and sheet.name == id.strip()]:
            ids = say("classroom.between").join(named)
            return InputError(say("classroom.no-such.name", folder=self.folder, name=id, ids=ids))
        key = "classroom.no-such.paper" if self.lettered else "classroom.no-such.student"
        return InputError(say(key, folder=self.folder, id=id, example=next(iter(self.sheets))))

    def part(self, number: str) -> AssignedPart:
        if (part := self.parts.get(number.strip().lower())) is None:
            parts = ", ".join(self.parts)
            raise InputError(say("classroom.no-such.part", folder=self.folder, part=number, parts=parts))
        return part

    def worded_in(self, language: Language | None) -> "Assignment":
        """Return the same questions, for pages in another language."""
        if language in (None, self.language):
            return self
        return replace(self, settings=self.settings.model_copy(update={"language": language}))

    def for_worker(self) -> "Assignment":
        """Return a copy without the class list, which is small enough to send to another process."""
        sheets = self.sheets if self.lettered else {self.first_sheet.id: self.first_sheet}
        return replace(self, sheets=sheets, emails={})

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
            emails=self.emails,
        )
        write_whole(self.folder / name, stored.model_dump_json(), durable=True)


def load_assignment(folder: str | PathLike[str]) -> Assignment:
    folder = Path(folder)
    if assignment := read_assignment(folder, ASSIGNMENT):
        check_store(assignment)
        return assignment
    key = "classroom.folder.unfinished" if (folder / UNFINISHED).exists() else "classroom.folder.none"
    raise InputError(say(key, folder=folder))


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
    if not path.is_file():
        return None
    with _naming_damage(path):
        content = json.loads(path.read_bytes())
        if content["format"] > FORMAT:
            raise InputError(say("classroom.folder.newer", file=path))
        stored = _Stored.model_validate(content)
    about = (stored.identity, stored.seed, stored.settings, stored.formats, stored.lettered, stored.problems)
    return Assignment(folder, *about, {sheet.id: sheet for sheet in stored.sheets}, stored.emails)


@contextmanager
def _naming_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(say("classroom.folder.damaged", file=path)) from None
