"""This module lists the places in the menus, and says which of them a page belongs to.

A place is the key of its name under `web.nav`, and its endpoint. A page belongs to the place that has its
endpoint, or else to the first that has its blueprint. A template may name its place as `here`.
"""

from typing import NamedTuple

from flask import request, url_for

from tutor.web import access
from tutor.web.cookies import cookie

# With no assignment to show, these show the whole course.
FIRST_PAGES = {
    "teacher": "assignment.overview",
    "assistant": "assignment.overview",
    "student": "sheet.page",
    "unconfirmed": "unconfirmed.page",
}

LAST_SHEET = "work"  # the cookie that names the assignment which a student last opened

_OPEN_PLACES = {
    "practise": "practice.home",
    "problems": "browsing.problems",
    "print": "browsing.choose",
    "solve": "solving.solve",
    "progress": "practice.progress",
}
_COURSE_PLACES = {
    "course": "teacher.home",
    "set": "work.start",
    "all-reviews": "term.review",
    "term-marks": "term.table",
    "term-report": "term.report",
    "gradebook": "gradebook.page",
    "roster": "roster.page",
    "assistants": "assistants.page",
    "site": "course_site.page",
    "settings": "settings.page",
}
_ASSIGNMENT_PLACES = {
    "class": "assignment.overview",
    "review": "review.review",
    "report": "assignment.report",
    "history": "assignment.history",
    "take-in": "take_in.page",
    "files": "files.page",
    "amend": "work.amend",
}
_BELONGS_TO = {"browsing.sheet": "print", "review.student": "class", "review.allow": "class"}


class Menus(NamedTuple):
    """These hold the address of each place, by the key of its name."""

    top: dict[str, str]
    assignment: dict[str, str]  # under the top one, on the teacher's pages of one assignment
    current: str | None


def home_url() -> str:
    """Return the address of the visitor's home page. For a course's link, it is the link itself."""
    if (holder := access.holder()) is None:
        return url_for("practice.home")
    if holder.assignment is None or not access.sees_whole_course():
        return url_for(FIRST_PAGES[holder.role], work=None)
    return url_for("term.review" if holder.assistant else f"{holder.role}.home")


def menus() -> Menus:
    if (holder := access.holder()) is None:
        return Menus(_addresses(_OPEN_PLACES), {}, _current(_OPEN_PLACES))
    if holder.role == "unconfirmed":
        return Menus({"home": home_url()}, {}, None)
    if holder.role == "student":
        places = {"practise": "own_practice.turn", "progress": "own_practice.progress"}
        top = {"home": home_url(), **_way_to_sheet(), **_addresses(places)}
        return Menus(top, {}, _current({"sheet": "sheet.page"} | places))
    inner = _ASSIGNMENT_PLACES if access.is_in_assignment() else {}
    outer = _COURSE_PLACES if access.sees_whole_course() else {}
    if access.course().is_lone:
        outer = {name: endpoint for name, endpoint in outer.items() if name not in ("set", "site")}
    top = _addresses(outer) | ({"course": home_url()} if outer and access.is_teacher() else {})
    return Menus(top, _addresses(inner), _current(inner) or _current(outer))


def _way_to_sheet() -> dict[str, str]:
    """Return the address of the student's sheet that is open, or else of the one that they last opened."""
    names = (access.asked_assignment(), cookie(LAST_SHEET))
    name = next((one for one in names if one and access.may_see(one)), None)
    return {"sheet": url_for("sheet.page", work=name)} if name else {}


def _addresses(places: dict[str, str]) -> dict[str, str]:
    return {name: url_for(endpoint) for name, endpoint in places.items() if access.may_open(endpoint)}


def _current(places: dict[str, str]) -> str | None:
    named = {endpoint: name for name, endpoint in places.items()} | _BELONGS_TO
    alike = (name for name, endpoint in places.items() if endpoint.partition(".")[0] == request.blueprint)
    return named.get(request.endpoint or "") or next(alike, None)
