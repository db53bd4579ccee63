"""This module defines what a teacher decides about an assignment, and the YAML file that says it."""

import re
from datetime import UTC, datetime, tzinfo
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from tutor.language import Language, say
from tutor.language.text import normal_width
from tutor.marking.policy import Policy

MOST_QUESTIONS = 50

_DUE = re.compile(
    r"(\d{4})[-/年](\d\d?)[-/月](\d\d?)日?"
    r"(?:[ T]*(?<!\d)(\d\d?)(:\d\d(?::\d\d)?) ?(Z|[+-]\d\d:?\d\d)?)?"
)
_OFFSET = re.compile(r"(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?")


def _due_time(written: object) -> object:
    """Read a due time. A day alone lasts to its end."""
    if not isinstance(written, str):
        return written
    if not written.strip():
        return None
    try:
        if not (match := _DUE.fullmatch(normal_width(written).strip())):
            raise ValueError
        year, month, day, hour, rest, zone = match.groups()
        time = f"{hour:0>2}{rest}{zone or ''}" if hour else "23:59:59"
        due = datetime.fromisoformat(f"{year}-{month:0>2}-{day:0>2}T{time}")
        due.astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise ValueError(say("classroom.file.due")) from None
    return due


def zone_named(name: str) -> tzinfo:
    """Return the zone for a name such as Asia/Shanghai, or for an offset such as +08:00."""
    try:
        if offset := _OFFSET.fullmatch(name):
            return datetime.strptime(f"{offset[1]}{offset[2]:0>2}{offset[3] or '00'}", "%z").tzinfo or UTC
        return ZoneInfo(name)
    except (ValueError, KeyError, OSError):
        raise ValueError(say("classroom.file.zone", zone=name)) from None


def _default_zone(due: datetime | None) -> str:
    """Return the name of this computer's zone, unless the due time was written in another."""
    from tzlocal import get_localzone_name

    moment = due if due and due.tzinfo else datetime.now().astimezone()
    try:
        name = get_localzone_name()
        fits = moment.astimezone(ZoneInfo(name)).utcoffset() == moment.utcoffset()
    except (ValueError, KeyError, TypeError, OSError):
        fits = False
    return name if fits else f"{moment:%z}"


def _as_list(written: object) -> object:
    if isinstance(written, str):
        return [written] if written else []
    return written


_AnyCase = BeforeValidator(lambda written: written.lower() if isinstance(written, str) else written)
_KnownZone = AfterValidator(lambda name: name if name and zone_named(name) else "")
_OneOrMore = BeforeValidator(_as_list)

Marks = Annotated[float, Field(gt=0, le=1000)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Settings(_Strict):
    course: str = Field(default="", max_length=200)
    title: str = Field(default="", max_length=200)
    instructions: str = Field(default="", max_length=10_000)
    language: Annotated[Language, _AnyCase] = "en"
    paper: Annotated[Literal["a4", "letter"], _AnyCase] = "a4"
    marking: Policy = Policy()
    due: Annotated[datetime | None, BeforeValidator(_due_time)] = None
    time_zone: Annotated[str, _KnownZone] = ""
    templates: str = ""  # a folder of templates that stand in for ours

    def with_zone(self) -> "Settings":
        """Return these settings with a time zone, and with the due time placed in it."""
        name, due = self.time_zone or _default_zone(self.due), self.due
        if due and not due.tzinfo:
            due = datetime.fromisoformat(due.replace(tzinfo=zone_named(name)).isoformat())
        return self.model_copy(update={"time_zone": name, "due": due})


class ChosenProblem(_Strict):
    id: str
    marks: Annotated[list[Marks], _OneOrMore] = []  # the question's total, or one for each part

    @model_validator(mode="before")
    @classmethod
    def _id_alone(cls, written: Any) -> Any:
        return {"id": written} if isinstance(written, str) else written


class AssignmentFile(Settings):
    problems: list[ChosenProblem] = Field(min_length=1, max_length=MOST_QUESTIONS)
    banks: Annotated[list[str], _OneOrMore] = []
    seed: int | None = None
