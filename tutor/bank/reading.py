"""This module reads YAML with errors that name the line. Scalars stay text, for a schema to read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import chain
from operator import getitem
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import yaml

from tutor.errors import ProblemError
from tutor.language import current_language, lookup, say

if TYPE_CHECKING:
    from pydantic import BaseModel
    from pydantic_core import ErrorDetails

Model = TypeVar("Model", bound="BaseModel")
Place: TypeAlias = tuple[str | int, ...]

LARGEST_FILE = 1_000_000
DEEPEST = 20
_LONGEST_MESSAGE = 900
_MOST_ERRORS = 20
_HEADINGS = ("id", "topic")

# What a Chinese input method, a text editor or haste puts where YAML wants its own punctuation.
_TYPING_FAULTS = {
    "bank.tab": re.compile(r"^ *([\w-]{1,40}:)?[\u3000\xa0]|^ *\t"),
    "bank.full-width": re.compile(r"(^|[{,-])\s{0,80}[\w-]{1,40}(：|: *[【｛［])|，\s?[a-z_]{1,20}[:：]"),
    "bank.no-space": re.compile(r"(^|[{,-])\s{0,80}[a-z_]{1,20}:[\w\[{]"),
}


class LocatedError(ProblemError):
    """This error's message already names the file and the line."""


@dataclass
class YamlFile:
    path: Path
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    content: bytes = b""

    def error(self, place: Sequence[str | int], message: str) -> ProblemError:
        """Return an error at the nearest line that the file has for `place`."""
        known: Place = ()
        for key in place:
            known = (*known, key) if (*known, key) in self.lines else known
        name = ".".join(str(key + 1) if isinstance(key, int) else key for key in known)
        return self._error_at(self.lines.get(known, 1), f"{name}: {message}" if name else message)

    def _error_at(self, line: int, message: str) -> ProblemError:
        message = " ".join(message.split())
        if len(message) > _LONGEST_MESSAGE:
            message = f"{message[: _LONGEST_MESSAGE // 2]}…{message[-_LONGEST_MESSAGE // 2 :]}"
        return LocatedError(say("bank.at-line", file=self.path, line=line, message=message))

    def _typing_fault(self, *lines: int) -> ProblemError | None:
        """Return an error for a mistyped space or sign on these lines, which is the likelier cause."""
        written = dict(enumerate(self.content.splitlines(), 1))
        for line in lines:
            for key, pattern in _TYPING_FAULTS.items():
                if pattern.search(written.get(line, b"").decode("utf-8-sig", errors="replace")):
                    return self._error_at(line, say(key))
        return None

    def find(self, text: str, under: Place = ()) -> Place:
        """Return the place of the first key or value that is `text`, or else that holds it."""
        # A problem is often named after one of its steps, and the fault is then in the step.
        places = [at for at in self.lines if at and at[: len(under)] == under and at[0] not in _HEADINGS]
        written = [(at, word) for at in places for word in (at[-1], reduce(getitem, at, self.data))]
        same = (place for place, word in written if word == text)
        holding = (place for place, word in written if text and isinstance(word, str) and text in word)
        return next(chain(same, holding), under)

    def validated(self, model: type[Model]) -> Model:
        """Return the data as a model, or raise the first error, with the others as its notes."""
        from pydantic import ValidationError

        try:
            return model.model_validate(self.data)
        except ValidationError as invalid:
            # A misspelt field is also a missing one, and a list of bad items is also too short.
            found = sorted(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
            causes = [error for error in found if error["type"] != "too_short"] or found
            first, *others = (self._invalid(error) for error in causes[:_MOST_ERRORS])
            for other in others:
                first.add_note(str(other))
            raise first from None

    def _invalid(self, error: "ErrorDetails") -> ProblemError:
        place = error["loc"]
        return self._typing_fault(self.lines.get(place, 0)) or self.error(place, _explained(error))

    def _item(self, event: Any, events: Iterator[Any], place: Place, in_brackets: bool) -> Any:
        """Return an item of a list. Refuse `[是，否]`, which is one item to YAML and two to its writer."""
        if in_brackets and isinstance(event, yaml.ScalarEvent) and not event.style and "，" in event.value:
            raise self._error_at(_line(event), say("bank.full-width-list", text=event.value))
        return self._build(event, events, place)

    def _build(self, event: Any, events: Iterator[Any], place: Place) -> Any:
        line = _line(event)
        self.lines.setdefault(place, line)
        if len(place) > DEEPEST or isinstance(event, yaml.AliasEvent):
            fault = "bank.too-deep" if len(place) > DEEPEST else "bank.alias"
            raise self._error_at(line, say(fault, most=DEEPEST))
        if isinstance(event, yaml.ScalarEvent):
            if event.style == '"' and not set(event.value).isdisjoint("\0\a\b\t\v\f\r\x1b"):
                raise self._error_at(line, say("bank.backslash"))
            return event.value
        if isinstance(event, yaml.SequenceStartEvent):
            items = enumerate(_until(events, yaml.SequenceEndEvent))
            return [self._item(item, events, (*place, at), bool(event.flow_style)) for at, item in items]
        entries: dict[str, Any] = {}
        for key in _until(events, yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent) or key.value in entries:
                message = say("bank.twice", key=key.value) if hasattr(key, "value") else say("bank.unquoted")
                raise self._error_at(_line(key), message)
            self.lines[(*place, key.value)] = _line(key)
            entries[key.value] = self._build(next(events), events, (*place, key.value))
        return entries


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _until(events: Iterator[Any], end: type) -> Iterator[Any]:
    while not isinstance(event := next(events), end):
        yield event


def _explained(error: "ErrorDetails") -> str:
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    key = f"bank.schema.{error['type']}"
    if lookup(key, current_language()) is None:
        return say("bank.schema.other", message=error["msg"])
    return say(key, field=(error["loc"] or ("",))[-1], **error.get("ctx", {}))


def load_yaml(path: Path) -> YamlFile:
    with path.open("rb") as file:
        return parse_yaml(path, file.read(LARGEST_FILE + 1))


def parse_yaml(path: Path, content: bytes) -> YamlFile:
    file = YamlFile(path)
    if len(content) > LARGEST_FILE:
        raise file.error((), say("bank.too-large", most=LARGEST_FILE // 1_000_000))
    file.content = content
    try:
        events = iter(yaml.parse(file.content, yaml.CBaseLoader))
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                if file.lines:
                    raise file._error_at(_line(event), say("bank.second-document"))
                file.data = file._build(event, events, ())
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        typed = file._typing_fault(line, error.context_mark.line + 1 if error.context_mark else 0, line - 1)
        raise typed or file._error_at(line, say("bank.not-yaml", cause=error.problem)) from None
    except yaml.reader.ReaderError as error:
        key = "bank.control" if "control" in str(error.reason) else "bank.not-utf8"
        raise file._error_at(file.content.count(b"\n", 0, error.position) + 1, say(key)) from None
    if file.data is None:
        file.data = {}
    return file
