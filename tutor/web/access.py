"""This module decides who is asking, and for which assignment. Every page behind a link goes through it.

A link's pages are blueprints from `link_routes`. Their views call `course_and_student`, `course`
and `assignment`. The teacher's pages are the teacher's alone, unless their view is marked `staff`.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from flask import Blueprint, abort, current_app, g, request
from flask.typing import RouteCallable

from tutor.api.links import PATHS, Holder, holder_of
from tutor.api.student import hand_in
from tutor.api.student.own_work import is_shown
from tutor.course.actor import acting
from tutor.course.assignment import Assignment
from tutor.course.course import Course
from tutor.course.model import Role, Student
from tutor.errors import InputError
from tutor.language import current_language, say
from tutor.web import framing, rates
from tutor.web.site import Site, charge, served_folder, site

View = TypeVar("View", bound=RouteCallable)

_STAFF_VIEWS: set[RouteCallable] = set()


class TeacherOnlyError(InputError):
    """An assistant asked for a page that is the teacher's alone."""


def staff(view: View) -> View:
    """Let assistants into a page of the teacher's. `course` and `assignment` keep to their sections."""
    _STAFF_VIEWS.add(view)
    return view


def link_routes(name: str, role: Role) -> Blueprint:
    """Return a blueprint for pages under a link, which only someone in that role is let into."""
    routes = Blueprint(name, __name__, url_prefix=f"/{PATHS[role]}/<token>")
    routes.before_request(lambda: _admit(role))
    routes.url_defaults(_with_token)
    return routes


def course_routes(name: str) -> Blueprint:
    """Return a blueprint for the teacher's pages on the whole course."""
    routes = link_routes(name, "teacher")
    routes.before_request(lambda: None if sees_whole_course() else abort(404))
    return routes


def assignment_route(routes: Blueprint, path: str, method: str = "GET") -> Callable[[View], View]:
    """Add a page of one assignment. A link that was made for that assignment alone need not name it."""

    def add(view: View) -> View:
        for rule in (path, f"/work/<work>{path}"):
            routes.add_url_rule(rule, view_func=view, methods=[method])
        return view

    return add


def _admit(role: Role) -> None:
    arguments, served = request.view_args or {}, site().served()
    g.token, asked = arguments.pop("token"), arguments.pop("work", None)
    found = served and holder_of(served.course, g.token)
    sample = served_folder().sample() if served and not found else None
    if sample and (found := holder_of(sample.served().course, g.token)):
        g.sample, g.served = sample, sample.served()
    # A page may still be open from before its account was confirmed.
    if not found or not (PATHS[found.role] == PATHS[role] or (found.account and role == "unconfirmed")):
        charge(rates.WRONG_LINK)
        abort(404)
    framing.let_in(found.origins)
    g.holder, g.work = found, asked or found.assignment
    # Each page has its own allowance, so that saving drafts can never use up handing in.
    site().limiter.charge(rates.LINK, (g.token, request.endpoint))
    if not may_open(request.endpoint or ""):
        raise TeacherOnlyError(say("staff.teacher-only"))
    if role == "teacher":
        actor = acting("assistant", found.assistant.name) if found.assistant else acting("teacher")
        g.speech.enter_context(actor)
        served_folder().upkeep.language = current_language()


def recognise_student() -> None:
    """Give a student their own menu on a page that refuses a request, so that they find their way back."""
    _, place, token, *_ = f"{request.path}//".split("/")
    served = place == PATHS["student"] and holder() is None and "token" not in g and site().served()
    if served and (found := holder_of(served.course, token)) and found.student:
        g.token, g.holder, g.work = token, found, found.assignment
        framing.let_in(found.origins)


def may_open(endpoint: str) -> bool:
    """Return False if an assistant is asking, and this page is not for staff."""
    asker = holder()
    return not (asker and asker.assistant) or current_app.view_functions[endpoint] in _STAFF_VIEWS


def is_teacher() -> bool:
    return bool(g.holder.role == "teacher")


def is_teachers_link(served: Site, token: str) -> bool:
    """Return whether a link is the teacher's, before there is a request to let in."""
    folders = filter(None, (served.folder, served.folder and served.folder.sample()))
    return any((found := holder_of(one.last_loaded, token)) and found.role == "teacher" for one in folders)


def is_in_sample() -> bool:
    return "sample" in g


def own_assignment() -> str | None:
    """Return the assignment that this link was made for, if that was in no course."""
    found: Holder = g.holder
    return found.assignment


def _with_token(endpoint: str, values: dict[str, Any]) -> None:
    """Add the holder's token to a link between their pages, and stay in the assignment that is open."""
    values.setdefault("token", g.token)
    is_of_assignment = current_app.url_map.is_endpoint_expecting(endpoint, "work")
    if is_of_assignment and values.setdefault("work", g.work) in (None, g.holder.assignment):
        del values["work"]


def holder() -> Holder | None:
    """Return whoever has the link of this request, or None on a page that is open to all."""
    found: Holder | None = g.get("holder")
    return found


def course() -> Course:
    """Return the course. For an assistant who is limited to sections, it has no other students."""
    served, asker = site().served(), holder()
    assert served
    return served.course.within(asker.assistant.sections) if asker and asker.assistant else served.course


def course_and_student() -> tuple[Course, Student]:
    """Return the course, and the student whose link this request came by."""
    return course(), g.holder.student


def sees_whole_course() -> bool:
    """Return False for the teacher's old link to an assignment that has since been moved into a course."""
    return g.holder.role == "student" or g.holder.assignment is None or course().is_lone


def names_assignment() -> bool:
    return asked_assignment() is not None


def is_in_assignment() -> bool:
    """Return whether this request has been let into an assignment."""
    return "assignment" in g


def asked_assignment() -> str | None:
    name: str | None = g.get("work")
    return name


def may_see(name: str) -> bool:
    """Return whether the course has this assignment, and whoever is asking may know that."""
    found, student = course().assignments.get(name), g.holder.student
    if found is None or not (sees_whole_course() or name == g.holder.assignment):
        return False
    return student is None or is_shown(found, found.id_of(student), own_status(found))


def own_status(found: Assignment | None = None) -> hand_in.Status:
    """Return how an assignment, by default the open one, stands for the student throughout this request."""
    found = found or assignment()
    known: dict[str, hand_in.Status] = g.setdefault("statuses", {})
    if found.name not in known:
        known[found.name] = hand_in.status(found, found.id_of(g.holder.student))
    return known[found.name]


def assignment() -> Assignment:
    """Return the assignment that is asked for. One that its asker may not see is answered like none."""
    if "assignment" not in g:
        found = course().assignments.get(g.work) or abort(404)
        if not may_see(g.work):
            is_own_exam = found.is_exam and g.work == g.holder.assignment  # so the link is no wrong one
            abort(404, say("scans.not-released") if is_own_exam else None)
        g.assignment = found
    asked: Assignment = g.assignment
    return asked


def worded() -> Assignment:
    """Return the assignment in the language of whoever is asking."""
    return assignment().worded_in(current_language())
