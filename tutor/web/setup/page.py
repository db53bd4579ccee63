"""This module holds what the pages of this package share."""

from datetime import datetime
from typing import Any

from flask import Response, abort
from markupsafe import Markup
from werkzeug.wrappers import Response as BareResponse

from tutor.api.background.job import Job
from tutor.course.course import Course
from tutor.course.settings import zone_named
from tutor.documents import html
from tutor.documents.document import Document
from tutor.language import phrase
from tutor.web import access
from tutor.web.pages import course_page, go_to, show
from tutor.web.site import served_folder, site
from tutor.web.uploads import LARGEST_TABLE, LARGEST_UPLOAD


def real_course() -> Course:
    """Return the course, for a page that a lone assignment does not have."""
    return access.course() if access.sees_whole_course() and not access.course().is_lone else abort(404)


def _words(key: str, /, **values: object) -> Markup:
    return html.inline(phrase(f"setup.{key}", **values))


def _time_of(job: Job) -> str:
    zone = access.course().settings.time_zone
    return f"{datetime.fromtimestamp(job.asked, zone_named(zone) if zone else None):%Y-%m-%d %H:%M}"


def show_setup(template: str, title: str | Document, status: int = 200, /, **context: Any) -> Response:
    """Return a page, whose `title` is a key under `setup`. Its template words others with `s`."""
    page = course_page(f"setup.{title}") if isinstance(title, str) else title
    tools: dict[str, Any] = {
        "s": _words,
        "course": access.course(),
        "address_now": site().address,
        "time_of": _time_of,
        "has_sample": lambda: bool(served_folder().sample()),
        "largest_table": LARGEST_TABLE,
        "largest_upload": LARGEST_UPLOAD,
    }
    return show(template, page, status, **tools, **context)


def follow(job: Job) -> BareResponse:
    return go_to("jobs.job", id=job.id)
