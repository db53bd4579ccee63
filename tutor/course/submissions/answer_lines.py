"""This module reads the line that a filled-in sheet saves: `STUTOR1:`, then JSON in URL-safe base64."""

import base64
import re

from pydantic import BaseModel

from tutor.errors import InputError
from tutor.language import say

FORMAT = 1
PREFIX = "STUTOR"

_LINE = re.compile(rf"{PREFIX}([0-9]{{1,6}})\s*[:：]((?:(?!{PREFIX}[0-9]+:)[\sA-Za-z0-9_-])+)")


class AnswerLine(BaseModel):
    assignment: str  # its identity
    title: str
    id: str
    answers: dict[str, str]


def find_lines(text: str) -> list[str]:
    """Return every answer line in some text, even where a form or an email has wrapped it."""
    return [match[0] for match in _LINE.finditer(text)]


def read_line(line: str) -> AnswerLine:
    match = _LINE.search(line)
    if match and int(match[1]) > FORMAT:
        raise InputError(say("classroom.doubts.newer"))
    try:
        payload = "".join(match[2].split()) if match else ""
        return AnswerLine.model_validate_json(base64.urlsafe_b64decode(f"{payload}=="))
    except ValueError:
        raise InputError(say("classroom.doubts.broken-line")) from None
