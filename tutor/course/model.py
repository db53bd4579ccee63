"""This module defines what is stored about a class: its students, their work and the teacher's marks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias

from tutor.course.actor import Actor
from tutor.language import Language, say
from tutor.scans.codes import PageCode
from tutor.scans.layout import AnswerPage
from tutor.scans.seen import ScannedPage

LONGEST_ANSWER = 20_000  # characters

Ruling: TypeAlias = Literal["", "accepted", "refused"]

# "student": the student's own link, file or row of a form. "table": a table with no times, which a teacher
# made. "paper": the folder's own table for answers on paper. "decision": the teacher named the paper sat.
# "check": one try at a part that is marked at once. "unknown": it was stored in format 1, and is judged
# like a student's. "scan": one answer page.
Route: TypeAlias = Literal["student", "table", "paper", "decision", "check", "unknown", "scan"]

# "unconfirmed": someone from a course site who waits to be matched to a student.
Role: TypeAlias = Literal["student", "teacher", "assistant", "unconfirmed"]
# An account's link has the role that its account has at the time. The last lets a course site register.
LinkKind: TypeAlias = Role | Literal["account", "registration"]

UNKNOWN_PAPER = "?"
NOBODY = " "  # no id is only a space


class CourseSettings(NamedTuple):
    identity: str
    title: str
    language: Language
    time_zone: str


class Student(NamedTuple):
    id: str
    name: str = ""
    section: str = ""
    email: str = ""
    has_left: bool = False


class Practised(NamedTuple):
    """This is how much a student has practised from their own link."""

    problems: int  # in which they answered something
    answers: int
    mastered: int  # skills
    last: float  # when they last answered


class Link(NamedTuple):
    """A link lets one person in, in one role."""

    role: LinkKind
    holder: str  # a student's or an assistant's id, or an account's key; the teacher's is empty


class Assistant(NamedTuple):
    """An assistant marks, but does not change the course."""

    id: str
    name: str
    sections: frozenset[str] = frozenset()  # the only ones that they see, if any are named


class Query(NamedTuple):
    """A query is a student's question about the mark of one part."""

    number: int
    student: str
    part: str
    text: str
    asked: float
    reply: str = ""
    replied: float = 0
    replier: Actor | None = None


class Extension(NamedTuple):
    """An extension is one student's own due time, from when it was granted until the next is."""

    student: str
    granted: float
    due: datetime | None  # as it was written, or None where an extension was taken back


class PrintedPage(NamedTuple):
    """This is an answer page as it was drawn. It is kept for good, since someone may have printed it."""

    code: PageCode
    sheet: str
    layout: AnswerPage
    position: int | None = None  # in the file of all answer pages, from 0; None if it is no longer there


@dataclass(frozen=True, slots=True)
class Submission:
    """A submission holds answers that came in together, exactly as they were typed."""

    student: str  # empty until the teacher has settled its `doubt`
    answers: Mapping[str, str]  # only the parts that it speaks for
    source: str  # the file that it came in, or the command
    received: float  # seconds since 1970, like every time here
    route: Route = "student"
    line: int = 0  # in that file, or its page
    typed_id: str = ""  # the id that it came under, or the uploader that a site named
    stamp: str = ""  # the time beside it in a form or on a site, as written
    times: tuple[float, ...] = ()  # what `stamp` can mean: see `tables.dates.Readings`
    first_times: tuple[float, ...] = ()  # the same, before the teacher said how its date is read
    version: str = ""  # the paper's letter
    flagged: Mapping[str, str] = field(default_factory=dict)  # a part, and a notice on why it needs a person
    origin: str = ""  # a digest of the file's path, to know the file again
    after_close: bool = False  # it has no time of its own, and came while the assignment was closed
    doubt: str = ""  # a notice on why it could not be given to a student
    suspects: tuple[str, ...] = ()  # the students whose marks that doubt could change
    unread: str = ""  # what came in place of answers, or a digest of it
    ruling: Ruling = ""
    ruled: float = 0  # when the ruling was made
    number: int = 0  # its place in the order of arrival, once stored
    page: ScannedPage | None = None  # `answers` then has the likeliest text of each of its boxes

    @property
    def place(self) -> str:
        if self.page and self.line:
            return say("scans.place", file=self.source, page=self.line)
        return say("classroom.intake.line", file=self.source, line=self.line) if self.line else self.source

    @property
    def label(self) -> str:
        """Return the name by which the teacher can point at this one submission."""
        return f"no.{self.number}"

    @property
    def likely_owner(self) -> str:
        """Return its student, or else the one student whom it could concern."""
        return self.student or (self.suspects[0] if len(self.suspects) == 1 else "")

    @property
    def trouble(self) -> str:
        """Return why a scanned page could not simply be counted, if it is one and it could not."""
        return self.page.trouble if self.page else ""

    @property
    def may_be_anyones(self) -> bool:
        """Return whether it could be the work of any student who seems to be absent."""
        return self.trouble in ("id", "repeated") or (not self.suspects and self.trouble != "foreign")

    @property
    def shown_time(self) -> float:
        """Return the earliest that its time can mean, or else when it was taken in."""
        return min(self.times, default=0) or self.received

    @property
    def has_doubtful_time(self) -> bool:
        return len(set(self.times)) > 1

    @property
    def can_be_undone(self) -> bool:
        return bool(self.ruling or self.first_times or (self.student and self.doubt) or self.is_a_ruling)

    @property
    def is_a_ruling(self) -> bool:
        """Return whether it holds nobody's work, but says which paper was sat, or that a page was blank."""
        is_blank_page = self.route == "paper" and bool(self.ruled) and not self.origin
        return self.route == "decision" or is_blank_page

    @property
    def has_two_dates(self) -> bool:
        """Return whether its day and its month could be either way round."""
        return self.times[:2] != self.times[2:]


@dataclass(frozen=True, slots=True)
class Override:
    """An override is a mark that the teacher set by hand."""

    student: str
    part: str
    mark: float
    comment: str
    typed: str  # the answer that the teacher was looking at
    out_of: float  # what the part was worth then; 0 in format 1
    origin: str = ""  # a digest of the path of the table that it came from, if any
    points: str = ""  # for each point of the rubric, 1 if it was ticked and 0 if not


class Change(NamedTuple):
    """This is an entry in the history of the marks. It is never altered or removed."""

    number: int
    time: float  # the same for all that was saved together
    actor: Actor
    student: str  # empty if it concerns the whole class, and NOBODY for work with no owner
    part: str  # empty if it concerns no single part
    what: str  # a notice
    why: str  # a notice, or someone's own words
    before: Override | None = None  # these two are of a mark that was set by hand
    after: Override | None = None
    together: Mapping[int, str] = {}  # the student of each entry that was the same decision, by number
