"""This module notes where the guards are relaxed for a connected course site."""

from collections.abc import Iterable
from typing import TypeVar

from flask import current_app, g, request
from flask.typing import RouteCallable

View = TypeVar("View", bound=RouteCallable)

_SITES_VIEWS: set[RouteCallable] = set()


def for_course_sites(view: View) -> View:
    """Let other sites post to a view. It must itself check that the site is one that is connected."""
    _SITES_VIEWS.add(view)
    return view


def is_for_course_sites() -> bool:
    return current_app.view_functions.get(request.endpoint or "") in _SITES_VIEWS


def let_in(origins: Iterable[str], *, posts_back: bool = False) -> None:
    """Let a course site frame this response, and perhaps be the target of its form."""
    g.framers, g.posts_back = list(dict.fromkeys(origins)), posts_back


def framers() -> list[str]:
    """Return the origins that may frame this response."""
    return list(g.get("framers", ()))


def form_targets() -> list[str]:
    return framers() if g.get("posts_back") else []
