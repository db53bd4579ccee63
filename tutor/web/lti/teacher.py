"""This module serves the teacher's pages on course sites: connecting, accounts, the roster and the outbox."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from flask import Response, abort, request, url_for
from flask.typing import ResponseReturnValue

from tutor.api.lti import accounts, connections, outbox, roster
from tutor.course.assignment import Assignment
from tutor.course.model import Student
from tutor.errors import InputError
from tutor.language import for_page, say
from tutor.lti.registration import ToolUrls, typed_platform
from tutor.web import access
from tutor.web.pages import course_page, go_to
from tutor.web.setup.page import follow, show_setup
from tutor.web.site import served_folder, site

routes = access.course_routes("course_site")

_ENDPOINTS = ("login_url", "token_url", "keys_url")


@routes.before_request
def _needs_real_course() -> None:
    if access.course().is_lone or access.is_in_sample():
        raise InputError(say("lti.errors.needs-course"))


def _show(template: str, title: str, status: int = 200, /, **context: Any) -> Response:
    return show_setup(f"lti/{template}", course_page(f"lti.titles.{title}"), status, here="site", **context)


@routes.get("/site")
def page(error: str = "") -> Response:
    course, address = access.course(), site().address
    site_courses = connections.site_courses(course).values()
    return _show(
        "site",
        "site",
        400 if error else 200,
        error=error,
        address=url_for(".page"),
        typed=request.form,
        is_connecting="renewed" in request.args or request.form.get("do") == "connect",
        connections=connections.connections(course).values(),
        site_courses=site_courses,
        outboxes={
            one.key: [outbox.outbox(course, one.key, work) for work in course.assignments.values()]
            for one in site_courses
            if one.is_confirmed
        },
        waiting=accounts.waiting_accounts(course),
        registration=connections.registration_address(course, address.url),
        urls=ToolUrls.under(address.url),
    )


@routes.post("/site")
def change() -> ResponseReturnValue:
    course, form = access.course(), request.form
    action, key = form.get("do"), form.get("key", "")
    try:
        if action == "connect":
            issuer, client_id, deployment, *endpoints = (
                form.get(name, "").strip() for name in ("issuer", "client_id", "deployment", *_ENDPOINTS)
            )
            addresses = form.get("addresses", "").split()
            connections.connect(course, typed_platform(issuer, client_id, deployment, endpoints, addresses))
        elif action == "renew":
            connections.registration_address(course, site().address.url, renew=True)
        elif action == "addresses":
            connections.set_addresses(course, key, form.get("addresses", "").split())
        elif action == "confirm":
            connections.confirm(course, key)
        elif action == "remove":
            connections.disconnect(course, key)
        else:
            abort(400)
    except InputError as error:
        return page(for_page(error))
    return go_to(".page", renewed=1 if action == "renew" else None)


@routes.get("/site/accounts")
def account_list(error: str = "") -> Response:
    course = access.course()
    about = {"waiting": accounts.waiting_accounts(course), "settled": accounts.settled_accounts(course)}
    return _show("accounts", "accounts", 400 if error else 200, error=error, **about)


@routes.post("/site/accounts")
def rule() -> ResponseReturnValue:
    course, form = access.course(), request.form
    action, key = form.get("do", ""), form.get("key", "")
    try:
        if "student" in form:
            accounts.bind(course, {key: form["student"]}, form.getlist("displaced"))
        elif action == "bind":
            accounts.bind(course, {key: form.get("typed", "")})
        elif action == "bind-plain":
            accounts.bind(course, dict(zip(form.getlist("key"), form.getlist("id"), strict=False)))
        elif action == "add":
            return _change_roster([accounts.as_newcomer(course, key)])
        elif action == "refuse":
            accounts.refuse(course, key)
        elif action == "undo":
            accounts.undo(course, key)
        else:
            abort(400)
    except InputError as error:
        return account_list(for_page(error))
    if (work := form.get("from")) is None:
        return go_to(".account_list")
    return go_to("review.review", work=work) if work in course.assignments else go_to("term.review")


@routes.post("/site/members")
def members() -> Response:
    """Fetch the site's list, and show what it would change in the roster."""
    try:
        with site().limiter.slow_job(request.remote_addr):
            found = roster.site_roster(access.course(), request.form.get("key", ""))
    except InputError as error:
        return page(for_page(error))
    return _show("roster", "roster", found=found, address=url_for(".page"))


@routes.post("/site/roster")
def use_members() -> ResponseReturnValue:
    form = request.form
    joining = roster.choose_newcomers(access.course(), form.getlist("offered"), set(form.getlist("joins")))
    leaving = set(form.getlist("leaves"))
    return _change_roster(joining, leaving) if joining or leaving else go_to(".page")


def _change_roster(joining: Sequence[Student], leaving: set[str] | None = None) -> ResponseReturnValue:
    course = access.course()
    staying = [one for id, one in course.students.items() if id not in leaving] if leaving else []
    arguments = {"rosters": [[*staying, *joining]], "is_confirmed": True, "keeps_others": not leaving}
    return follow(served_folder().jobs.start("course", arguments=arguments, is_quick=not course.assignments))


def _asked() -> tuple[str, Assignment]:
    assignment = access.course().assignments.get(request.args.get("of", "")) or abort(404)
    return request.args.get("key", ""), assignment


@routes.get("/site/marks")
def marks() -> Response:
    box = outbox.outbox(access.course(), *_asked())
    by_state = [(state, list(rows)) for state, rows in groupby(box.rows(), lambda row: row.state)]
    return _show("marks", "marks", box=box, by_state=by_state)


@routes.post("/site/marks")
def change_marks() -> ResponseReturnValue:
    course, (key, assignment), action = access.course(), _asked(), request.form.get("do")
    if "delivery" in request.form:
        outbox.send_anyway(course, request.form["delivery"])
    elif action == "check":
        outbox.check_again(course, key, assignment)
    elif action in ("pause", "resume"):
        outbox.set_paused(course, key, assignment, action == "pause")
    else:
        abort(400)
    return go_to(".marks", key=key, of=assignment.name)
