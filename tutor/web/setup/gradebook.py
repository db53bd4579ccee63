"""This module fills marks into a registrar's sheet or a site's export that the teacher sends."""

import math
from typing import Any

from flask import Response, abort, request
from flask.typing import ResponseReturnValue

from tutor.errors import InputError
from tutor.language import say
from tutor.language.text import normal_width
from tutor.web import access
from tutor.web.setup.page import follow, show_setup
from tutor.web.site import served_folder
from tutor.web.uploads import LARGEST_TABLE, sent_files, takes_files

routes = access.course_routes("gradebook")


@routes.get("/gradebook")
def page() -> Response:
    return show_setup("setup/gradebook", "gradebook.title")


def _text(field: str) -> str | None:
    return request.form.get(field, "").strip() or None


def _maximum(field: str) -> float | None:
    if (typed := _text(field)) is None:
        return None
    try:
        if math.isfinite(maximum := float(normal_width(typed))):
            return maximum
    except ValueError:
        pass
    raise InputError(say("gradebook.bad-maximum", given=typed))


@routes.post("/gradebook")
@takes_files(LARGEST_TABLE)
def fill() -> ResponseReturnValue:
    course = access.course()
    if (work := request.form.get("work", "")) not in ("", *course.assignments):
        abort(404)
    options: dict[str, Any] = {name: _text(name) for name in ("column", "id_column", "encoding")}
    options |= {"out_of": _maximum("out_of"), "include_pending": "include_pending" in request.form}
    if not work:
        columns = {name: text for name in course.assignments if (text := _text(f"column {name}"))}
        maxima = {name: _maximum(f"out_of {name}") for name in course.assignments if _text(f"out_of {name}")}
        options |= {"assignment_columns": columns, "assignment_maxima": maxima}
        options["total_only"] = "total_only" in request.form
    return follow(served_folder().jobs.start("gradebook", work, options, sent_files()[:1]))
