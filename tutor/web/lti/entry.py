"""This module serves the addresses that a course site knows: our keys, registration, login and launch."""

import secrets
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from flask import Blueprint, Response, abort, after_this_request, jsonify, redirect, request, url_for
from flask.typing import ResponseReturnValue

from tutor.api.links import PATHS
from tutor.api.lti import accounts, connections
from tutor.api.student import hand_in
from tutor.api.student.own_work import is_shown
from tutor.course.course import Course
from tutor.course.sites import Connection, SiteCourse
from tutor.documents.document import Document
from tutor.errors import TutorError
from tutor.language import current_language, for_page, say
from tutor.lti import deep_links
from tutor.lti.keys import key_set
from tutor.lti.launches import LOGIN_FIELDS, Launch, LaunchError, browser_digest, refusal
from tutor.lti.platforms import SiteError, origin_of
from tutor.lti.registration import ToolUrls
from tutor.web import framing, guards, rates
from tutor.web.pages import show
from tutor.web.site import charge, site

routes = Blueprint("lti", __name__, url_prefix="/lti")

# With third-party cookies blocked, only a partitioned one survives in a frame. It needs HTTPS or loopback.
_COOKIE, _PLAIN_COOKIE = "lti-browser", "lti-browser-plain"
_COOKIE_SECONDS, _CHOOSING_SECONDS = 86_400, 3600


def _course() -> Course:
    served = site().served()
    return served.course if served and not served.course.is_lone else abort(404)


def _urls() -> ToolUrls:
    return ToolUrls.under(site().address.url)


def _page(template: str, title: str, status: int = 200, /, **context: Any) -> Response:
    page = Document(say(f"lti.titles.{title}"), current_language(), (), _course().title)
    return show(f"lti/{template}", page, status, **context)


@routes.errorhandler(TutorError)
def _refused(error: TutorError) -> Response:
    if not framing.framers():  # it is not known which site is asking
        every = connections.connections(_course()).values()
        framing.let_in([origin for one in every for origin in one.platform.origins])
    status = 403 if isinstance(error, LaunchError) else 502 if isinstance(error, SiteError) else 400
    return _page("notice", "refused", status, message=for_page(error))


@routes.get("/jwks")
@framing.for_course_sites
def keys() -> Response:
    return jsonify(key_set(connections.private_key(_course())))


@routes.get("/register/<code>")
def register(code: str) -> Response:
    """Register with the site that has opened this address. Whoever only looks at it does not use it up."""
    asked, parent = request.args, request.referrer or ""
    if "openid_configuration" not in asked or request.method == "HEAD":
        return _page("notice", "register", message=say("lti.register.how"))
    if not connections.spend_registration(_course(), code):
        charge(rates.WRONG_LINK)
        raise LaunchError(say("lti.register.used"))
    configuration, token = asked["openid_configuration"], asked.get("registration_token", "")
    framing.let_in([origin for origin in map(origin_of, (configuration, parent)) if origin])
    try:
        connections.connect_by_registration(_course(), site().address.url, configuration, token, parent)
    except TutorError as error:
        raise SiteError(say("lti.register.failed", cause=error.args[0])) from None
    return _page("registered", "registered")


def _connection(fields: Mapping[str, str]) -> Connection:
    """Return the site that a login names, once it is known that no other has posted this request."""
    connection = connections.connection_for(_course(), fields.get("iss", ""), fields.get("client_id", ""))
    framing.let_in(connection.platform.origins)
    # A site that withholds its referrer posts as "null". Nothing is let in on this header's word.
    origin = request.headers.get("Origin", "null")
    if guards.is_cross_site() and origin not in ("null", *connection.platform.origins):
        raise LaunchError(say("lti.errors.other-address", address=origin[:100]))
    return connection


def _cookies() -> list[str]:
    return [value for name in (_COOKIE, _PLAIN_COOKIE) for value in request.cookies.getlist(name)]


def _leave_in_browser(secret: str) -> None:
    @after_this_request
    def add(response: Response) -> Response:
        about: dict[str, Any] = {"path": f"{site().address.prefix}/lti", "httponly": True}
        response.set_cookie(_COOKIE, secret, _COOKIE_SECONDS, samesite="None", partitioned=True, **about)
        if not site().address.is_secure:
            response.set_cookie(_PLAIN_COOKIE, secret, _COOKIE_SECONDS, **about)
        return response


def _may_be_framed() -> bool:
    usual = "iframe" if "text/html" in request.headers.get("Accept", "") else "document"
    return request.headers.get("Sec-Fetch-Dest", usual) != "document"


def _offer_window(
    connection: Connection, fields: Mapping[str, str], status: int, **storing: object
) -> Response:
    """Offer a new window. A site that keeps values for us is asked to stand in for the cookie first."""
    storage = {"frame": fields["lti_storage_target"], **storing} if storing else None
    again = url_for(".login", **dict[str, Any](fields))
    origin = origin_of(connection.platform.login_url)
    return _page("new-window", "new-window", status, again=again, storage=storage, origin=origin)


@routes.route("/login", methods=["GET", "POST"])
@framing.for_course_sites
def login() -> ResponseReturnValue:
    fields = {name: request.values[name] for name in LOGIN_FIELDS if name in request.values}
    connection, kept = _connection(fields), _cookies()
    if not fields.get("login_hint") or sum(map(len, fields.values())) > 8000:
        raise refusal("incomplete")
    secret = next(iter(kept), secrets.token_urlsafe(24))
    _leave_in_browser(secret)
    onward = site().logins.start(connection.platform, fields, secret, _urls().launch)
    if kept or not _may_be_framed():
        return redirect(onward)
    # Moodle answers each login only once, so a frame that drops cookies must be found out before it is asked.
    if "tried" not in request.args:
        return redirect(url_for(".login", tried=1, **dict[str, Any](fields)))
    if not fields.get("lti_storage_target"):
        return _offer_window(connection, fields, 200)
    key = browser_digest(secret)
    return _offer_window(connection, fields, 200, key=key, secret=secret, onward=onward)


@routes.post("/launch")
@framing.for_course_sites
def launch() -> ResponseReturnValue:
    form = request.form
    begun = site().logins.resumed(form.get("state", ""))
    connection = _connection(begun.fields)
    if "error" in form:
        raise refusal("site-refused", reason=(form.get("error_description") or form["error"])[:200])
    # Only our own page, which has asked the site for the secret, may give it in place of the cookie.
    stored = [] if guards.is_cross_site() else form.getlist("secret")
    if not any(map(begun.is_from, [*_cookies(), *stored])):
        if stored or not begun.fields.get("lti_storage_target"):
            return _offer_window(connection, begun.fields, 403)
        posted = {name: form.get(name, "") for name in ("state", "id_token")}
        return _offer_window(connection, begun.fields, 403, key=begun.browser, posted=posted)
    launched = site().logins.finish(connection.platform, begun, form.get("id_token", ""))
    site_course = connections.note_launch(_course(), connection, launched)
    if launched.choosing:
        return _start_choosing(connection, site_course, launched)
    if not site_course.is_confirmed:
        is_staff = launched.person.standing == "staff"
        return _page("unconfirmed-course", "unconfirmed", 403, site_course=site_course, is_staff=is_staff)
    return _land(connection, site_course, launched)


@routes.get("/launch")
def not_launched() -> Response:
    """Answer a reload, or a site that was set up for an older LTI."""
    raise refusal("state")


def _land(connection: Connection, site_course: SiteCourse, launched: Launch) -> ResponseReturnValue:
    course = _course()
    account, token = accounts.admit(course, connection, site_course, launched.person)
    assignment, student = course.assignments.get(launched.assignment), course.students.get(account.student)
    if launched.person.standing == "other":
        raise refusal("no-role")
    if launched.person.standing == "staff":
        state = assignment and hand_in.status(assignment)
        return _page("staff", "staff", launched=launched, assignment=assignment, state=state)
    if not (student or account.is_waiting):
        raise refusal("left" if account.student else "refused")
    link = f"{request.script_root}/{PATHS['student' if student else 'unconfirmed']}/{token}"
    if assignment:
        id = assignment.id_of(student) if student else assignment.first_sheet.id
        if is_shown(assignment, id, hand_in.status(assignment, id)):
            return redirect(f"{link}/work/{quote(assignment.name, safe='')}", 303)
    if student and launched.is_practice:
        return redirect(f"{link}/practice", 303)
    return redirect(f"{link}/home?closed=1" if launched.assignment else link, 303)


def _start_choosing(connection: Connection, site_course: SiteCourse, launched: Launch) -> Response:
    assert launched.choosing
    if launched.person.standing != "staff":
        raise refusal("not-staff")
    if (origin := origin_of(launched.choosing.return_url)) not in connection.platform.origins:
        raise LaunchError(say("lti.errors.other-address", address=origin))
    if site_course.is_confirmed:
        accounts.admit(_course(), connection, site_course, launched.person)
    ticket = site().logins.sealed("choosing", [site_course.key, launched.choosing])
    return _choices(site_course, ticket)


def _choices(site_course: SiteCourse, ticket: str) -> Response:
    if not site_course.is_confirmed:
        about = {"site_course": site_course, "is_staff": True, "ticket": ticket}
        return _page("unconfirmed-course", "unconfirmed", 403, **about)
    return _page("choose", "choose", course=_course(), ticket=ticket)


@routes.post("/choose")
def choose() -> Response:
    """Send the site what a teacher has picked, or show the choices if they have not picked yet."""
    course, ticket = _course(), request.form.get("ticket", "")
    key, asked = site().logins.unsealed("choosing", ticket, _CHOOSING_SECONDS)
    if (site_course := connections.site_courses(course).get(key)) is None:
        raise refusal("state")
    platform = connections.connections(course)[site_course.connection].platform
    choosing = deep_links.Choosing(*asked)
    framing.let_in(platform.origins)
    assignment = course.assignments.get(request.form.get("assignment", ""))
    if not site_course.is_confirmed or not (assignment or "practice" in request.form):
        return _choices(site_course, ticket)
    item = deep_links.practice_item(say("lti.choose.practice"))
    if assignment:
        out_of = sum(part.marks for part in assignment.parts.values())
        item = deep_links.assignment_item(assignment.name, course.labels[assignment.name], out_of)
    own_key = connections.private_key(course)
    token = deep_links.signed_choice(
        platform, own_key, site_course.deployment, choosing, item, _urls().launch
    )
    framing.let_in(platform.origins, posts_back=True)
    return _page("chosen", "choose", return_url=choosing.return_url, token=token)
