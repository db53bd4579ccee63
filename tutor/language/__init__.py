"""This package reads `templates/catalogues/<language>/<area>.yaml`, whose keys are `area.section.entry`."""

import locale
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, Literal, TypeAlias

import yaml

from tutor.files import packaged
from tutor.language.markup import Math as Math
from tutor.language.markup import Rich as Rich
from tutor.language.markup import Strong as Strong
from tutor.language.markup import fill as fill
from tutor.language.markup import plain as plain

Language: TypeAlias = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")

_spoken: ContextVar[Language | None] = ContextVar("language", default=None)


def system_language() -> Language:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these, and names its locales "Chinese (Simplified)_China".
    setting = next(filter(None, settings), locale.setlocale(locale.LC_CTYPE))
    return "zh" if setting.lower().startswith(("zh", "chinese")) else "en"


def current_language() -> Language:
    return _spoken.get() or system_language()


@contextmanager
def speaking(language: Language | None) -> Iterator[Language]:
    """Word every message inside the block in this language; with None, in the current one."""
    language = language or current_language()
    token = _spoken.set(language)
    try:
        yield language
    finally:
        _spoken.reset(token)


def _flatten(prefix: str, entries: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for key, entry in entries.items():
        if isinstance(entry, dict):
            yield from _flatten(f"{prefix}.{key}", entry)
        else:
            yield f"{prefix}.{key}", entry


@cache
def area_entries(area: str, language: Language) -> dict[str, str]:
    text = (packaged("templates") / "catalogues" / language / f"{area}.yaml").read_text(encoding="utf-8")
    return dict(_flatten(area, yaml.load(text, yaml.CBaseLoader)))


@cache
def lookup(key: str, language: Language) -> str | None:
    return area_entries(key.partition(".")[0], language).get(key)


def wording(key: str, language: Language | None = None) -> str:
    """Return an entry as written, with its placeholders unfilled."""
    entry = lookup(key, language or current_language())
    if entry is None:
        raise KeyError(key)
    return entry


def phrase(key: str, language: Language | None = None, /, **values: object) -> Rich:
    """Return an entry for a document. A value is rich text, or anything else, which is printed as text."""

    def value_of(name: str, _style: str) -> Rich:
        value = values[name]
        return value if isinstance(value, tuple) else (str(value),)

    return fill(wording(key, language), value_of)


class Notice(str):
    """A notice is a message that keeps its key and values, so that each front end can word it again.

    As a string it is worded for the terminal. The entry `KEY` names no command or option. A remedy that
    suits one front end is the entry `KEY@terminal` or `KEY@page`, and follows the message.
    """

    key: str
    values: Mapping[str, object]


def say(key: str, language: Language | None = None, /, **values: object) -> str:
    """Return an entry as one plain message, which is a `Notice`."""
    notice = Notice(_with_remedy(key, "terminal", language or current_language(), values))
    notice.key, notice.values = key, values
    return notice


def for_page(message: str | Exception) -> str:
    """Word a notice or an error for a web page, in the current language."""
    notice = message.args[0] if isinstance(message, Exception) and message.args else message
    if not isinstance(notice, Notice):
        return str(message)
    values = {
        name: for_page(value) if isinstance(value, Notice | Exception) else value
        for name, value in notice.values.items()
    }
    return _with_remedy(notice.key, "page", current_language(), values)


def _with_remedy(key: str, front_end: str, language: Language, values: Mapping[str, object]) -> str:
    message = plain(phrase(key, language, **values))
    if lookup(f"{key}@{front_end}", language) is None:
        return message
    space = "" if language == "zh" else " "
    return message + space + plain(phrase(f"{key}@{front_end}", language, **values))
