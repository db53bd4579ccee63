"""This module holds the stored form of a student's progress and of their unfinished work."""

from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from tutor.language import Language

FORMAT = 3
PRIOR, MASTERED = 5 / 16, 0.95  # chances that a student knows a skill; the first is with no record
EXAMS_KEPT = 10
DAY = 86_400  # seconds
_VERDICTS = "^(correct|follow-through|imprecise|method|incorrect|blank|pending)$"

Wording = Annotated[dict[Language, str], Field(min_length=2)]
Seconds = Annotated[float, Field(ge=0, le=1e10)]  # since 1970
Reason: TypeAlias = Literal["chosen", "new", "weak", "mistake", "homework", "review", "extra"]
EventKind: TypeAlias = Literal[
    "opening", "given", "asked", "right", "wrong", "unreadable", "hint", "solution", "skipped", "no-help",
    "retry", "last-try", "beneath", "found", "back", "mastered", "resting", "closing", "example",
]  # fmt: skip


class Saved(BaseModel):
    # An unknown field is refused, since saving again would drop it. Building late makes starting quicker.
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Plan(Saved):
    """This is what the student asked for. With no problems and no topic, the tutor chooses."""

    problems: tuple[str, ...] = ()
    topic: str | None = None
    skill: str = ""  # only its parts are asked, in the problems that are named
    exam: bool = False
    seed: int | None = None


class Outcome(Saved):
    """This is how an answer was marked when it was given."""

    verdict: str = Field(default="blank", pattern=_VERDICTS)
    mark: float | None = 0
    mistakes: tuple[str, ...] = ()
    is_withheld: bool = False
    names: tuple[str, ...] | None = None  # the options or letters that were read
    has_working: bool = False  # its feedback shows the student's own calculation or tree


class Event(Saved):
    """This is something that the tutor has said. It is worded when it is shown."""

    kind: EventKind
    letter: str = ""
    step: str = ""  # the smaller step that it is about, if not the part itself
    typed: str = ""
    rung: int = 0
    outcome: Outcome | None = None  # format 1 stored none


class Effort(Saved):
    """This is the work so far on the part being asked."""

    tries: int = 0
    hints: dict[str, int] = {}  # by smaller step; "" is the part itself
    steps: list[str] = []  # the smaller steps still to ask, the current one first
    opened: list[str] = []  # what has been broken into smaller steps already
    typed: dict[str, str] = {}  # what last stood in the field, by smaller step


class Task(Saved):
    """This is one problem as it was set, with the work done on it."""

    problem: str
    digest: str  # of the problem, whose file may be edited before the student returns
    number: int
    reason: Reason
    variant: dict[str, Any]
    example: dict[str, Any] | None = None
    offers_example: bool = False  # a new skill, in a problem that the student named
    given: list[str] = []  # the parts that the tutor works itself
    letter: str = ""  # the part being asked; empty once all are done
    effort: Effort = Effort()
    answers: dict[str, str] = {}  # the last that could be read, by part
    first_attempts: dict[str, bool] = {}  # whether each was right, unaided
    events: list[Event] = []
    is_answered: bool = False  # in any part
    replies: int = 0  # how often the student has sent what they typed
    told: int = 0  # how many of the events came before this turn

    @property
    def step(self) -> str:
        """Return the smaller step that is being asked, or "" for the part itself."""
        return self.effort.steps[0] if self.effort.steps else ""

    @property
    def field_text(self) -> str:
        """Return what stands in the field: the student's last text for what is being asked."""
        return self.effort.typed.get(self.step, "" if self.step else self.answers.get(self.letter, ""))


class Sitting(Saved):
    plan: Plan
    seed: int
    token: str = ""
    queue: list[str] = []  # problems to set before the tutor chooses any
    tasks: list[Task] = []  # only an exam has more than one
    at: int = Field(default=0, ge=0)  # the place of the current task
    is_over: bool = False
    ended: Seconds = 0
    total: tuple[float, float] | None = None  # an exam's marks, and what they are out of


class Evidence(NamedTuple):
    """This is one thing that is known about a student's skill. `mastery.py` says what each kind is worth."""

    time: Seconds
    kind: Literal["right", "wrong", "picked", "second-try", "beneath", "carried"]
    chance: Annotated[float, Field(ge=0, le=1)]  # of a blind guess; if carried over, the mastery itself


class HomeworkPart(Saved):
    """This is one marked part of a released assignment."""

    problem: str
    skill: str
    evidence: Evidence | None  # None if it was left blank
    mistakes: tuple[str, ...] = ()


class Homework(Saved):
    basis: str  # a digest of the marks, by which a regrade is noticed
    parts: list[HomeworkPart]


class SkillRecord(Saved):
    name: Wording
    topic: str
    mastery: float = Field(default=PRIOR, ge=0, le=1)
    attempts: int = Field(default=0, ge=0)
    second_tries: int = Field(default=0, ge=0)  # how often a miss was put right before the solution
    is_unproven: bool = False  # at the ceiling, by picks from a few options with no work behind them
    setbacks: int = 0  # problems in a row in which it was missed or skipped
    rests_until: int = 0  # on the profile's count of problems
    review_days: float = Field(default=0, ge=0, le=365)
    due: Seconds | None = None

    @property
    def is_mastered(self) -> bool:
        return self.mastery >= MASTERED

    @property
    def is_settled(self) -> bool:
        """Return whether it is mastered, or as near as picking from a few options can show."""
        return self.is_mastered or self.is_unproven

    def is_due(self, now: float) -> bool:
        return self.is_settled and self.due is not None and self.due <= now


class MistakeRecord(Saved):
    advice: Wording
    skill: str
    times: int = 0
    last_made: int = 0  # on the profile's count of problems
    is_open: bool = True  # until a later part that would expose it is answered rightly


class Outline(Saved):
    """This says what a problem practises. It is stored, since finding out takes a draw."""

    topic: str
    skills: dict[str, list[str]]  # each with the skills that its steps are worked from
    exposes: list[str] = Field(default=[])


class ProblemRecord(Saved):
    outline: Outline
    times_set: int = 0
    last_set: int = 0  # on the profile's count of problems


class Answer(Saved):
    time: Seconds
    problem: str
    part: str
    step: str = ""
    typed: str
    verdict: str


def place_of(seat: str, plan: Plan) -> str:
    return f"{seat} exam {plan.model_dump_json()}" if plan.exam else seat


class Profile(Saved):
    format: int = FORMAT
    problems_set: int = 0
    problems_answered: int = 0
    answers_given: int = 0
    skills: dict[str, SkillRecord] = Field(default={})
    evidence: dict[str, list[Evidence]] = Field(default={})  # from practice: each skill's first and latest
    homework: dict[str, Homework] = Field(default={})  # by the assignment's identity
    mistakes: dict[str, MistakeRecord] = Field(default={})
    problems: dict[str, ProblemRecord] = Field(default={})
    answers: list[Answer] = Field(default=[])  # the latest
    sittings: dict[str, Sitting] = Field(default={})  # by `place_of`, the latest last
    spent_tokens: list[str] = Field(default=[])  # the latest

    def keep(self, seat: str, sitting: Sitting) -> None:
        """Store a sitting. Each exam has a place of its own, so that no other work can replace it."""
        place = place_of(seat, sitting.plan)
        self.sittings.pop(place, None)
        if not sitting.is_over:
            self.sittings[place] = sitting
            return
        number = max(self.marked_exams(seat), default=0) + 1
        self.sittings[f"{seat} exam {number}"] = sitting
        self.sittings.pop(f"{seat} exam {number - EXAMS_KEPT}", None)

    def exams(self, seat: str) -> dict[str, Sitting]:
        return {place: one for place, one in self.sittings.items() if place.startswith(f"{seat} exam ")}

    def marked_exams(self, seat: str) -> dict[int, Sitting]:
        """Return the exams that have been handed in, by their numbers."""
        numbered = {place.removeprefix(f"{seat} exam "): one for place, one in self.sittings.items()}
        return {int(number): one for number, one in numbered.items() if number.isdecimal()}

    def homework_parts(self) -> list[HomeworkPart]:
        return [part for work in self.homework.values() for part in work.parts]

    def times_set(self, problem: str) -> int:
        return self.problems[problem].times_set if problem in self.problems else 0

    def is_mastered(self, skill: str | None) -> bool:
        return skill in self.skills and self.skills[skill].is_mastered

    def is_resting(self, skill: str) -> bool:
        return skill in self.skills and self.skills[skill].rests_until > self.problems_set

    def needs_work(self, skill: str) -> bool:
        return skill not in self.skills or not (self.skills[skill].is_settled or self.is_resting(skill))

    def mastery(self, skill: str) -> float:
        return self.skills[skill].mastery if skill in self.skills else PRIOR
