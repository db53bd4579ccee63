"""This module serves the course's settings, the server's address, the backup and the sample course."""

from functools import cache
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from flask import Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from tutor.api.course import CourseRequest, check_request
from tutor.api.demo import remove_sample
from tutor.api.links import links_of
from tutor.errors import InputError
from tutor.language import for_page, say
from tutor.web import access
from tutor.web.address import public_url
from tutor.web.network import Reach, keep_reach
from tutor.web.pages import go_to
from tutor.web.setup.page import follow, real_course, show_setup
from tutor.web.site import served_folder, site

routes = access.course_routes("settings")


@cache
def _zones() -> list[str]:
    return sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))


@routes.get("/settings")
def page(error: str = "") -> Response:
    context = {"network": site().network, "zones": _zones()}
    context |= {"typed": request.form, "error": error, "is_saved": "saved" in request.args}
    address = request.script_root + request.path.removesuffix("/address")
    return show_setup("setup/settings", "settings.title", 400 if error else 200, address=address, **context)


@routes.post("/settings")
def change() -> ResponseReturnValue:
    course = real_course()
    changes: dict[str, Any] = {
        name: request.form[name].strip() for name in ("title", "language", "time_zone")
    }
    try:
        check_request(course.folder, CourseRequest(**changes))
    except InputError as error:
        return page(for_page(error))
    job = served_folder().jobs.start("course", arguments=changes, is_quick=not course.assignments)
    if job.state == "done" and not course.students:
        served_folder().jobs.note_seen(job.id)
        return go_to("teacher.home", saved=1)
    return follow(job)


@routes.post("/settings/address")
def change_address() -> ResponseReturnValue:
    course, network = access.course(), site().network
    if access.is_in_sample():
        abort(404)
    try:
        typed = request.form.get("url", "").strip()
        reach = Reach(is_open=request.form.get("reach") == "open", url=typed and public_url(typed))
        address = network.address_for(site().address, reach)
        # Behind a proxy, only the origin tells by which name the teacher came.
        if not address.answers_to(urlsplit(request.origin or request.host_url).netloc):
            raise InputError(say("setup.address.locks-out"))
        network.move(address)
    except InputError as error:
        return page(for_page(error))
    site().address = address
    keep_reach(course.folder, reach)
    served_folder().move_to(address.url)
    return redirect(f"{address.prefix}{request.path.removesuffix('/address')}?saved=1", 303)


@routes.post("/backup")
def backup() -> ResponseReturnValue:
    return follow(served_folder().jobs.start("backup"))


@routes.get("/sample")
def sample() -> ResponseReturnValue:
    """Open the sample course. It has links of its own, which open nothing of this course."""
    real_course()
    served = served_folder().sample() or abort(404)
    return redirect(links_of(served.served().course, request.script_root).teacher)


@routes.post("/sample")
def make_sample() -> ResponseReturnValue:
    course = real_course()
    if access.is_in_sample():
        abort(404)
    if request.form.get("do") != "remove":
        return follow(served_folder().jobs.start("sample"))
    served_folder().close_sample()
    remove_sample(course.folder)
    return go_to("teacher.home")
