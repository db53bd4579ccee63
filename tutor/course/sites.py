"""This module defines what is stored about course sites: connections, accounts, and the marks sent to them.

The store keeps each record as JSON under its `kind` and `key`, so a new field needs a default.
"""

import json
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, TypeAlias

from tutor.course.storage.migrations import fingerprint
from tutor.lti.platforms import Platform

StoredNotice: TypeAlias = list[Any]  # see `store.notice_data`


def key_of(*names: str) -> str:
    return fingerprint(json.dumps(names))[:24]


@dataclass(frozen=True)
class SiteRecord:
    kind: ClassVar[str]
    key: str


@dataclass(frozen=True)
class OwnKey(SiteRecord):
    """This is the private key with which the course signs what it sends."""

    kind = "key"
    jwk: str


@dataclass(frozen=True)
class Connection(SiteRecord):
    kind = "connection"
    platform: Platform


@dataclass(frozen=True)
class SiteCourse(SiteRecord):
    """This is a course in a site, from which someone has launched. Its key starts with its connection's."""

    kind = "course"
    connection: str
    deployment: str
    context: str
    title: str = ""
    asked_by: str = ""  # the name of the staff member who first launched from it, if any has
    asked: float = 0
    is_confirmed: bool = False
    members_url: str = ""
    columns_url: str = ""
    scopes: tuple[str, ...] = ()
    activities: dict[str, str] = field(default_factory=dict)  # the assignment of each column that launched
    members_trouble: StoredNotice | None = None

    @property
    def code(self) -> str:
        """Return what tells it from another course of the same name, on both sides."""
        return self.key[-6:].upper()


@dataclass(frozen=True)
class Account(SiteRecord):
    """An account is one person's in a site. Its key comes from the issuer and the subject."""

    kind = "account"
    subject: str
    name: str = ""
    number: str = ""
    email: str = ""
    courses: tuple[str, ...] = ()  # the keys of the site's courses that it is in
    student: str = ""  # the id that it is bound to
    has_launched: bool = False
    is_staff: bool = False
    # "doubted": the teacher has undone a match, so only the teacher makes the next.
    ruling: Literal["", "doubted", "refused"] = ""

    @property
    def label(self) -> str:
        return self.name or self.email or self.number or self.subject

    @property
    def own_id(self) -> str:
        """Return the id under which it would join the roster."""
        return self.number or self.email

    @property
    def is_waiting(self) -> bool:
        return not (self.student or self.is_staff or self.ruling == "refused")


@dataclass(frozen=True)
class WaitingSheet(SiteRecord):
    """This is the sheet of an account that waits, kept under that account's key in the assignment's store."""

    kind = "sheet"
    owner: str  # the student whose numbers it has, or empty if they were drawn for it
    variants: list[Any]
    draft: dict[str, str] = field(default_factory=dict)
    is_settled: bool = False


@dataclass(frozen=True)
class Columns(SiteRecord):
    """This says where one assignment's marks go in one of a site's courses, whose key starts its own."""

    kind = "columns"
    urls: tuple[str, ...] = ()
    is_paused: bool = False
    wants_members: bool = False  # the site is to be asked who is in the course, however lately it was
    trouble: StoredNotice | None = None
    attempts: int = 0
    next_try: float = 0


@dataclass(frozen=True)
class Delivery(SiteRecord):
    """A delivery is one account's mark on its way to one column. Its key starts with that of `Columns`."""

    kind = "delivery"
    share: float | None = None  # the mark that `state` speaks of
    state: Literal["queued", "arrived", "kept", "failed"] = "queued"  # "kept": the site has its own
    ours: tuple[float, ...] = ()  # the shares that we may have put there. Any other is someone else's
    shown: tuple[float, float] | None = None  # the site's mark and its maximum, as last seen
    trouble: StoredNotice | None = None
    attempts: int = 0
    tried: float = 0
