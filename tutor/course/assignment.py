"""`assignment.json`: the problems as they were issued, and everyone's numbers."""

import json
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from pydantic import BaseModel, Field

from tutor.bank.schema import Problem
from tutor.bank.variant import Variant
from tutor.course.folder import ASSIGNMENT, UNFINISHED
from tutor.course.settings import Settings
from tutor.course.student_ids import IdIndex
from tutor.errors import InputError
from tutor.files import write_whole
from tutor.language import Language, say

FORMAT = 1

SheetFormat: TypeAlias = Literal["html", "pdf", "markdown"]


class Sheet(BaseModel):
    """One student's, or one lettered paper, whose id is its letter."""

    id: str
    name: str = ""
    version: str = ""  # a lettered paper's letter
    stem: str = Field(default="", pattern=r"^[^/\\:]*$")  # its files' name
    variants: list[Any] = []  # for each question, `Variant.stored()`


class Item(NamedTuple):
    """A part, as every sheet has it."""

    number: str  # "1a"
    question: int  # counted from 0
    letter: str
    problem: str
    kind: str
    marks: float


class _Stored(BaseModel):
    format: int
    identity: str
    seed: str
    settings: Settings
    formats: tuple[SheetFormat, ...]
    lettered: bool
    problems: list[Any]
    sheets: list[Sheet]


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

    @cached_property
    def problems(self) -> list[Problem]:
        return [Problem.restore(stored) for stored in self.stored_problems]

    @cached_property
    def items(self) -> dict[str, Item]:
        items = (
            Item(f"{index + 1}{part.letter}", index, part.letter, variant.problem.id, part.kind, part.marks)
            for index, variant in enumerate(self.variants(next(iter(self.sheets.values()))))
            for part in variant.parts
        )
        return {item.number: item for item in items}

    @property
    def language(self) -> Language:
        return self.settings.language

    @property
    def title(self) -> str:
        return self.settings.title or say("classroom.sheet.title", self.language)

    @property
    def templates(self) -> Path | None:
        """The instructor's own, unless the folder has moved to a computer that lacks them."""
        own = Path(self.settings.templates)
        return own if self.settings.templates and own.is_dir() else None

    def variants(self, sheet: Sheet) -> list[Variant]:
        return [Variant.restore(*pair) for pair in zip(self.problems, sheet.variants, strict=True)]

    def sheet(self, id: str) -> Sheet:
        """Its id may be typed in another case, or without its leading zeros."""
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

    def item(self, number: str) -> Item:
        if (item := self.items.get(number.strip().lower())) is None:
            parts = ", ".join(self.items)
            raise InputError(say("classroom.no-such.part", folder=self.folder, part=number, parts=parts))
        return item

    def worded_in(self, language: Language | None) -> "Assignment":
        """The same questions, for pages in another language."""
        if language in (None, self.language):
            return self
        return replace(self, settings=self.settings.model_copy(update={"language": language}))

    def without_class(self) -> "Assignment":
        """All that a job on one sheet needs, and small enough to send to another process."""
        return replace(self, sheets=dict([next(iter(self.sheets.items()))]))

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
        )
        write_whole(self.folder / name, stored.model_dump_json(), durable=True)


def load_assignment(folder: Path | str) -> Assignment:
    folder = Path(folder)
    if assignment := read_assignment(folder, ASSIGNMENT):
        return assignment
    key = "classroom.folder.unfinished" if (folder / UNFINISHED).exists() else "classroom.folder.none"
    raise InputError(say(key, folder=folder))


def read_assignment(folder: Path, name: str) -> Assignment | None:
    path = folder / name
    if not path.is_file():
        return None
    try:
        content = json.loads(path.read_bytes())
        if content["format"] > FORMAT:
            raise InputError(say("classroom.folder.newer", file=path))
        stored = _Stored.model_validate(content)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(say("classroom.folder.damaged", file=path)) from None
    about = (stored.identity, stored.seed, stored.settings, stored.formats, stored.lettered)
    return Assignment(folder, *about, stored.problems, {sheet.id: sheet for sheet in stored.sheets})
