"""This module defines what a teacher decides about an assignment, and the YAML file that says it."""

import re
from datetime import UTC, datetime, tzinfo
from functools import partial
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from tutor.language import Language, say
from tutor.language.text import normal_width
from tutor.marking.policy import Policy

MOST_QUESTIONS = 50
LONGEST_TITLE = 200

_TIME = re.compile(
    r"(\d{4})[-/年](\d\d?)[-/月](\d\d?)日?"
    r"(?:[ T]*(?<!\d)(\d\d?)(:\d\d(?::\d\d)?) ?(Z|[+-]\d\d:?\d\d)?)?"
)
_PERCENTAGE = re.compile(r"(\d+(?:\.\d+)?) ?%")
_OFFSET = re.compile(r"(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?")


def read_time(written: str, hour_of_day: str = "23:59:59") -> datetime | None:
    """Read a time that a teacher wrote. It has a zone only if one was written. A day alone has this hour."""
    if not written.strip():
        return None
    try:
        if not (match := _TIME.fullmatch(normal_width(written).strip())):
            raise ValueError
        year, month, day, hour, rest, zone = match.groups()
        clock = f"{hour:0>2}{rest}{zone or ''}" if hour else hour_of_day
        time = datetime.fromisoformat(f"{year}-{month:0>2}-{day:0>2}T{clock}")
        if not 1971 <= time.year <= 2999:  # Windows cannot place other years in a zone
            raise ValueError
    except ValueError:
        raise ValueError(say("classroom.file.due")) from None
    return time


def placed(time: datetime, zone: tzinfo | None) -> datetime:
    """Return a time by the clock of this zone. One that was written without a zone is read by that clock."""
    return time.replace(tzinfo=zone) if zone and not time.tzinfo else time.astimezone(zone)


def zone_named(name: str) -> tzinfo:
    """Return the zone for a name such as Asia/Shanghai, or for an offset such as +08:00."""
    try:
        if offset := _OFFSET.fullmatch(name):
            return datetime.strptime(f"{offset[1]}{offset[2]:0>2}{offset[3] or '00'}", "%z").tzinfo or UTC
        return ZoneInfo(name)
    except (ValueError, KeyError, OSError):
        raise ValueError(say("classroom.file.zone", zone=name)) from None


def default_zone(due: datetime | None = None) -> str:
    """Return the name of this computer's zone, unless the due time was written in another."""
    from tzlocal import get_localzone_name

    moment = due if due and due.tzinfo else datetime.now().astimezone()
    try:
        name = get_localzone_name()
        fits = moment.astimezone(ZoneInfo(name)).utcoffset() == moment.utcoffset()
    except (ValueError, KeyError, TypeError, OSError):
        fits = False
    return name if fits else f"{moment:%z}"


def _as_time(written: object, hour_of_day: str) -> object:
    return read_time(written, hour_of_day) if isinstance(written, str) else written


def _as_share(written: object) -> object:
    percentage = _PERCENTAGE.fullmatch(normal_width(written).strip()) if isinstance(written, str) else None
    return f"{percentage[1]}e-2" if percentage else written


def _as_list(written: object) -> object:
    if isinstance(written, str):
        return [written] if written else []
    return written


_AnyCase = BeforeValidator(lambda written: written.lower() if isinstance(written, str) else written)
_KnownZone = AfterValidator(lambda name: name if name and zone_named(name) else "")
_OneOrMore = BeforeValidator(_as_list)

_End = Annotated[datetime | None, BeforeValidator(partial(_as_time, hour_of_day="23:59:59"))]
_Start = Annotated[datetime | None, BeforeValidator(partial(_as_time, hour_of_day="00:00"))]
_Share = Annotated[float, BeforeValidator(_as_share), Field(ge=0, le=1)]

Marks = Annotated[float, Field(gt=0, le=1000)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class LateRule(_Strict):
    penalty: _Share = 0  # of the marks earned, for each day or part of a day
    until: _End = None


class Settings(_Strict):
    course: str = Field(default="", max_length=LONGEST_TITLE)
    title: str = Field(default="", max_length=LONGEST_TITLE)
    instructions: str = Field(default="", max_length=10_000)
    language: Annotated[Language, _AnyCase] = "en"
    paper: Annotated[Literal["a4", "letter"], _AnyCase] = "a4"
    marking: Policy = Policy()
    weight: float = Field(default=1, ge=0, le=1_000_000)
    opens: _Start = None
    due: _End = None
    late: LateRule | None = None
    replaces: str = ""  # the folder of the assignment that this is a resit of
    cap: _Share | None = None
    feedback: Annotated[Literal["on-release", "at-once"], _AnyCase] = "on-release"
    tries: int = Field(default=3, ge=1, le=100)
    answer_page: bool = False
    time_zone: Annotated[str, _KnownZone] = ""
    templates: str = ""  # a folder of templates that stand in for ours

    def in_zone(self, name: str, *, keeps_moments: bool) -> "Settings":
        """Return these settings in another zone. Each time keeps its moment, or else its reading."""
        changes: dict[str, Any] = {"time_zone": name}
        if keeps_moments and self.time_zone not in ("", name):
            pin = partial(pinned, zone=zone_named(self.time_zone))
            changes |= {"opens": pin(self.opens), "due": pin(self.due)}
            changes["late"] = self.late and self.late.model_copy(update={"until": pin(self.late.until)})
        return self.model_copy(update=changes)

    def contradiction(self) -> tuple[str, str] | None:
        """Return a field that does not fit the others, and the reason, if there is one."""
        zone = zone_named(self.time_zone or default_zone(self.due))
        until = self.late.until if self.late else None
        if self.late and not self.due:
            return "late", say("course.file.late-without-due")
        if self.due and until and placed(until, zone) < placed(self.due, zone).replace(second=0):
            return "late", say("course.file.until-before-due")
        if self.due and self.opens and placed(self.opens, zone) > placed(self.due, zone):
            return "opens", say("course.file.opens-after-due")
        if self.cap is not None and not self.replaces:
            return "cap", say("course.file.cap-without-resit")
        return None


def pinned(time: datetime | None, zone: tzinfo | None) -> datetime | None:
    """Return a time with its offset, so that it stays the same moment in any zone."""
    return time and datetime.fromisoformat(placed(time, zone).isoformat())


class ChosenProblem(_Strict):
    id: str
    marks: Annotated[list[Marks], _OneOrMore] = []  # the question's total, or one for each part
    parts: Annotated[list[Annotated[str, _AnyCase]], _OneOrMore] = []  # their letters; by default all

    @model_validator(mode="before")
    @classmethod
    def _id_alone(cls, written: Any) -> Any:
        return {"id": written} if isinstance(written, str) else written


class AssignmentFile(Settings):
    problems: list[ChosenProblem] = Field(min_length=1, max_length=MOST_QUESTIONS)
    banks: Annotated[list[str], _OneOrMore] = []
    seed: int | None = None
