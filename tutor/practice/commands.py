"""The words that a student may type in place of an answer."""

from collections.abc import Iterable

from tutor.answers.spelling import same_width
from tutor.language import LANGUAGES, say

ON_A_PART = ("hint", "example", "skip", "solution")
_COMMANDS = (*ON_A_PART, "next", "quit", "help")


def command_in(typed: str, options: Iterable[str] = ()) -> str | None:
    """The command that was typed, in either language, unless it is also the name of an option."""
    word = same_width(typed).casefold().strip(" \t\r.。!")
    if word in map(str.casefold, options):
        return None
    spellings = (
        (name, say(f"practice.commands.{name}", language)) for name in _COMMANDS for language in LANGUAGES
    )
    return next((name for name, known in spellings if word in known.split()), None)
