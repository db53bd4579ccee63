"""What an instructor decides about an assignment, and the YAML file in which they can say it."""

import re
import unicodedata
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from tutor.language import Language, say

MOST_QUESTIONS = 50

_DUE = re.compile(
    r"(\d{4})[-/年](\d\d?)[-/月](\d\d?)日?"
    r"(?:[ T]*(?<!\d)(\d\d?)(:\d\d(?::\d\d)?) ?(Z|[+-]\d\d:?\d\d)?)?"
)


def _deadline(written: object) -> object:
    """A day alone lasts to its end. Without a zone, the time is this computer's."""
    if not isinstance(written, str):
        return written.astimezone() if isinstance(written, datetime) and not written.tzinfo else written
    if not written.strip():
        return None
    try:
        if not (match := _DUE.fullmatch(unicodedata.normalize("NFKC", written).strip())):
            raise ValueError
        year, month, day, hour, rest, zone = match.groups()
        time = f"{hour:0>2}{rest}{zone or ''}" if hour else "23:59:59"
        due = datetime.fromisoformat(f"{year}-{month:0>2}-{day:0>2}T{time}")
        return due if due.tzinfo else due.astimezone()
    except (ValueError, OverflowError, OSError):
        raise ValueError(say("classroom.file.due")) from None


_AnyCase = BeforeValidator(lambda written: written.lower() if isinstance(written, str) else written)
_OneOrMore = BeforeValidator(
    lambda written: [written] * bool(written) if isinstance(written, str) else written
)

Share = Annotated[float, Field(ge=0, le=1)]
Marks = Annotated[float, Field(gt=0, le=1000)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Marking(_Strict):
    """The share of a part's marks that each of these verdicts earns."""

    follow_through: Share = 1
    imprecise: Share = 0.5


class Settings(_Strict):
    course: str = Field(default="", max_length=200)
    title: str = Field(default="", max_length=200)
    instructions: str = Field(default="", max_length=10_000)
    language: Annotated[Language, _AnyCase] = "en"
    paper: Annotated[Literal["a4", "letter"], _AnyCase] = "a4"
    marking: Marking = Marking()
    due: Annotated[datetime | None, BeforeValidator(_deadline)] = None
    templates: str = ""  # a folder of templates that stand in for ours


class Question(_Strict):
    id: str
    marks: Annotated[list[Marks], _OneOrMore] = []  # the question's total, or one for each part

    @model_validator(mode="before")
    @classmethod
    def _id_alone(cls, written: Any) -> Any:
        return {"id": written} if isinstance(written, str) else written


class AssignmentFile(Settings):
    problems: list[Question] = Field(min_length=1, max_length=MOST_QUESTIONS)
    banks: Annotated[list[str], _OneOrMore] = []
    seed: int | None = None
