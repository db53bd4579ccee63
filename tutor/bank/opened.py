"""This module notes which of the user's problems a command has loaded, to trace a fault to its file."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from tutor.bank.reading import YamlFile
    from tutor.bank.schema import Problem

Opened: TypeAlias = dict["Problem", "YamlFile"]

_opened: ContextVar[Opened] = ContextVar("opened")


def note_opened(problem: "Problem", file: "YamlFile") -> None:
    _opened.get({})[problem] = file


@contextmanager
def watching() -> Iterator[Opened]:
    token = _opened.set({})
    try:
        yield _opened.get()
    finally:
        _opened.reset(token)
