"""This module shows a page on which staff see or give marks, with what those pages have in common."""

import secrets
import time
from datetime import UTC, datetime
from typing import Any

from flask import Response, request

from tutor.api.class_list import Listing
from tutor.api.lti import accounts
from tutor.course.marks.overrides import mark_for_points
from tutor.course.marks.review import KINDS, state_of
from tutor.documents.document import Document
from tutor.web import access
from tutor.web.pages import show

NAMES_COOKIE = "names"


def hides_names() -> bool:
    return request.cookies.get(NAMES_COOKIE) == "hidden"


def listing() -> Listing:
    asked = request.args
    return Listing(asked.get("search", "").strip(), asked.get("section", ""), asked.get("sort", "id"))


def waiting_accounts() -> list[accounts.Claim]:
    """Return the course site's accounts that wait, if the asker is the one who decides on them."""
    may_decide = access.is_teacher() and access.sees_whole_course()
    return accounts.waiting_accounts(access.course()) if may_decide else []


def show_marking(template: str, page: Document, status: int = 200, /, **context: Any) -> Response:
    tools: dict[str, Any] = {"state_of": state_of, "kinds": KINDS}
    tools |= {"mark_for_points": mark_for_points, "waiting_accounts": waiting_accounts}
    tools |= {"course": access.course(), "is_teacher": access.is_teacher(), "hides_names": False}
    tools |= {"sending": secrets.token_hex(8), "stored": request.values.get("sending", "")}
    tools |= {"shown_at": time.time(), "problems": [], "unsaved": {}, "typed": request.form}
    if access.is_in_assignment():
        tools |= {"assignment": access.assignment(), "minute": _minute}
    return show(f"teacher/{template}", page, status, **(tools | context))


def _minute(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC).astimezone(access.assignment().zone):%Y-%m-%d %H:%M}"
