"""This module knows who is at work, and why, so that this can be kept with each change of a mark."""

import getpass
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Literal, NamedTuple, TypeAlias

ActorKind: TypeAlias = Literal["teacher", "assistant", "terminal", "python", "site"]


class Actor(NamedTuple):
    kind: ActorKind
    name: str = ""  # an assistant's, or that of the account on this computer


_actor: ContextVar[Actor | None] = ContextVar("actor", default=None)
_reason: ContextVar[str] = ContextVar("reason", default="")

LONGEST_REASON = 500


@contextmanager
def acting(kind: ActorKind, name: str = "") -> Iterator[None]:
    token = _actor.set(Actor(kind, name))
    try:
        yield
    finally:
        _actor.reset(token)


@contextmanager
def because(reason: str | None) -> Iterator[None]:
    """Give the reason for every change that is made in the block."""
    token = _reason.set((reason or "").strip()[:LONGEST_REASON])
    try:
        yield
    finally:
        _reason.reset(token)


def current_reason() -> str:
    return _reason.get()


def current_actor() -> Actor:
    actor = _actor.get() or Actor("python")
    if actor.kind in ("terminal", "python") and not actor.name:
        with suppress(OSError, KeyError, ImportError):  # an account need not have a name
            return Actor(actor.kind, getpass.getuser())
    return actor
