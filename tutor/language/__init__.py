"""This package looks up wording in the English and Chinese catalogues."""

from tutor.language.catalogue import (
    LANGUAGES,
    Language,
    Notice,
    current_language,
    for_page,
    lookup,
    phrase,
    say,
    speaking,
    system_language,
    wording,
)
from tutor.language.markup import Math, Rich, Strong, fill, plain

__all__ = [
    "LANGUAGES",
    "Language",
    "Math",
    "Notice",
    "Rich",
    "Strong",
    "current_language",
    "fill",
    "for_page",
    "lookup",
    "phrase",
    "plain",
    "say",
    "speaking",
    "system_language",
    "wording",
]
