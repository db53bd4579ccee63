"""This module holds the document model that every format prints. A plain string in it is never markup."""

import dataclasses
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypedDict

from tutor.language import Language, Rich

Tone: TypeAlias = Literal["plain", "note", "right", "partly", "wrong", "waiting"]
AnswerField: TypeAlias = Literal["line", "options", "ticks", "text-area"]
# The sizes of answer box that the stylesheets know, each named after the answer that it was made for.
Room: TypeAlias = Literal["number", "choice", "set", "tree", "written"]
_APPROXIMATELY = r"\approx"


@dataclass(slots=True)
class Heading:
    """This is a heading inside a section."""

    text: Rich
    opens_solution: bool = False  # so a screen can show the blocks after it one at a time


@dataclass(slots=True)
class Paragraph:
    text: Rich
    quiet: bool = False  # small print, such as the conventions used


@dataclass(slots=True)
class Equation:
    """This is a chain in LaTeX that may break before any link: `left`, then each ("=" or "≈", side)."""

    left: str
    links: tuple[tuple[str, str], ...] = ()

    @property
    def tex(self) -> str:
        """Return the chain as one formula."""
        links = [f"{_APPROXIMATELY if sign == '≈' else sign} {side}" for sign, side in self.links]
        return " ".join([self.left, *links]).strip()


@dataclass(slots=True, unsafe_hash=True)
class Table:
    header: tuple[Rich, ...]
    rows: tuple[tuple[Rich, ...], ...]
    caption: Rich = ()
    row_headers: bool = False  # the first cell of each row names it
    marked: frozenset[int] = frozenset()  # rows to stand out, such as the nearest neighbours


@dataclass(slots=True)
class Items:
    """This is a list of (marker, text). An empty marker is a bullet."""

    items: tuple[tuple[str, Rich], ...]


@dataclass(slots=True)
class Drawing:
    svg: str  # one <svg> element with a viewBox, and its width and height in CSS pixels
    description: str  # the text alternative, shown where there are no pictures; it may have several lines
    narrow_svg: str = ""  # another layout for a phone, where the first would shrink too far


class TreeNames(TypedDict):
    """These are the names that a tree is built from. Each is a list of spellings, the one to show first."""

    attributes: list[tuple[list[str], list[list[str]]]]  # each with its values
    classes: list[list[str]]


@dataclass(slots=True, unsafe_hash=True)
class Prompt:
    """This is a part to be answered, with room to work and an answer box."""

    number: str  # "1a", which also names its field in a form
    text: Rich
    marks: float
    kind: str  # its name in JSON; the layout comes from `field` and `room`
    how: Rich = ()  # the form that the answer takes
    field: AnswerField = "line"
    room: Room = "number"
    options: tuple[str, ...] = ()  # the names to choose from, for a choice or a set
    statements: tuple[tuple[str, Rich], ...] = ()  # (letter, statement), to be ticked
    # With this, the answer can be built by tapping.
    tree: TreeNames | None = dataclasses.field(default=None, hash=False)
    working_room: int | None = None  # in millimetres, in place of the box, if there is an answer page


@dataclass(slots=True)
class Panel:
    """A panel holds blocks that are set apart, such as a verdict, a note or the answers."""

    tone: Tone
    title: Rich
    blocks: tuple["Block", ...]


@dataclass(slots=True)
class Section:
    """This is a question, or its solution."""

    title: Rich
    blocks: tuple["Block", ...]
    marks: float | None = None


Block: TypeAlias = Heading | Paragraph | Equation | Table | Items | Drawing | Prompt | Panel | Section


@dataclass(slots=True)
class Document:
    title: str
    language: Language
    blocks: tuple[Block, ...]
    course: str = ""
    student_id: str = ""
    student_name: str = ""
    version: str = ""  # a lettered paper, which has blanks for the name and id
    paper: Literal["a4", "letter"] = "a4"
