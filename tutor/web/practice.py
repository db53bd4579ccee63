"""This module serves the practice pages, to visitors and under a student's link. `tutor.practice` teaches."""

import time
from collections.abc import Callable
from secrets import token_urlsafe
from typing import Any

from flask import Blueprint, Response, abort, request, url_for
from flask.typing import ResponseReturnValue

from tutor.api.student.practice import own_bank, own_profile
from tutor.bank.library import Bank
from tutor.documents.document import Block, Section
from tutor.documents.text import line
from tutor.explain.words import Words
from tutor.language import current_language
from tutor.methods.registry import topic_title
from tutor.pages.skills import skill_name
from tutor.practice.profiles.storage import ProfileStore
from tutor.practice.progress import SIGNS, ProgressReport
from tutor.practice.session import ACTIONS, Plan, ProfileFile, Session, Turn, command_in
from tutor.web import access, rates
from tutor.web.cookies import set_cookie
from tutor.web.pages import go_to, preview, show, titled, typed_in
from tutor.web.site import charge, site

routes = Blueprint("practice", __name__)
own_routes = access.link_routes("own_practice", "student")

_COOKIE, _SEAT = "visitor", "web"


def _route(path: str, method: str = "GET") -> Callable[[access.View], access.View]:
    """Add a page both for visitors and under a student's link."""

    def add(view: access.View) -> access.View:
        for blueprint in (routes, own_routes):
            blueprint.add_url_rule(path, view_func=view, methods=[method])
        return view

    return add


def _profile(*, starting: bool = False, with_homework: bool = True) -> ProfileStore:
    if access.holder():
        return own_profile(*access.course_and_student(), with_homework=with_homework)
    profiles = site().profiles
    if isinstance(profiles, ProfileFile):
        return profiles
    cookie = request.cookies.get(_COOKIE) or token_urlsafe(24)
    profile = profiles.profile(cookie)
    if starting:
        set_cookie(_COOKIE, cookie)
        if not profile.path.exists():
            charge(rates.NEWCOMER)
            profiles.admit(profile)
    return profile


def _bank() -> Bank:
    return own_bank(site().bank, *access.course_and_student()) if access.holder() else site().bank


def _session(*, starting: bool = False, choosing: bool = False) -> Session:
    """Return a session. Only one that may go on to choose a problem needs to know of new marks."""
    store = _profile(starting=starting, with_homework=starting or choosing)
    return Session(store, _bank(), _SEAT, secrets=site().secrets())


def _resumed(*, choosing: bool = False) -> Session | None:
    session = _session(choosing=choosing)
    return session if session.resume(exam="exam" in request.args) else None


def _query(session: Session) -> dict[str, Any]:
    """Return the query that leads to this sitting. An exam and other practice may be open in two tabs."""
    return {"exam": "yes" if session.sitting.plan.exam else None}


def _report() -> ProgressReport:
    return ProgressReport(_profile().read(), current_language(), time.time(), site().problems(_bank()), _SEAT)


@routes.get("/")
@own_routes.get("/practice/topics")
def home() -> Response:
    session = _session()
    return show(
        "home",
        titled("home.title"),
        can_resume=session.resume() and not session.sitting.plan.exam,
        in_exam=session.resume(exam=True) and not session.sitting.is_over,
        report=_report(),
        signs=SIGNS,
        has_assignment=site().folder is not None and not access.holder(),
    )


@_route("/practice/start", "POST")
def start() -> ResponseReturnValue:
    """Start a sitting, or go back to an unfinished exam. A visitor never chooses the seed."""
    asked, session = request.values, _session(starting=True)
    problems, topic = tuple(asked.getlist("problem")[:1]), asked.get("topic") or None
    plan = Plan(problems=problems, topic=topic, skill=asked.get("skill", "")[:200], exam="exam" in asked)
    if not (plan.exam and session.resume(exam=True) and not session.sitting.is_over):
        session.start(plan)
    return go_to(".turn", **_query(session))


@own_routes.get("/practice/skill")
def skill() -> ResponseReturnValue:
    """Start on what a mark was lost for. Following the link again goes on with the same problem."""
    return start()


@_route("/practice")
def turn() -> ResponseReturnValue:
    session = _resumed()
    if session and not (session.sitting.is_over and "exam" not in request.args):
        return _turn_page(session)
    return home() if access.holder() else go_to(".home")


@_route("/practice/exams/<int:number>")
def marked_exam(number: int) -> Response:
    session = _session()
    return _turn_page(session) if session.reopen(number) else abort(404)


def _turn_page(session: Session, refused: str = "") -> Response:
    """Return the page of the current turn. `refused` is an answer that came from an older page."""
    now, task, status = session.turn(current_language()), session.exercise.task, 409 if refused else 200
    if now.is_over:
        return show("exam", titled("practice.exam-marks", now.blocks), status, refused=refused)
    action = url_for(".reply", **_query(session))
    about: dict[str, Any] = {"turn": now, "refused": refused, "action": action}
    if now.is_finishing:
        return show("finishing", titled("practice.finishing", now.blocks), status, **about)
    return show(
        "practice",
        titled("practice.exam" if now.is_exam else "practice.title"),
        status,
        said=_laid_out(now),
        limit=None if now.is_exam else _limit(session),
        unsent=task.field_text,
        field_version=f"{session.sitting.seed} {task.number} {task.step} {task.replies}",
        reading=url_for(".reading", **_query(session)),
        every_font=True,
        **about,
    )


def _limit(session: Session) -> str | None:
    """Return the name of the skill, problem or topic that practice is limited to."""
    plan, variant, language = session.sitting.plan, session.exercise.variant, current_language()
    if part := next((part for part in variant.parts if part.skill(variant) == plan.skill), None):
        return skill_name(variant, part, language)
    if plan.topic:
        return topic_title(plan.topic, language)
    return line(Words(language, variant).text(variant.problem.title)) if plan.problems else None


def _laid_out(turn: Turn) -> dict[str, tuple[Block, ...]]:
    """Split the blocks, so that the problem's data stays in view beside the conversation."""
    said = (*turn.earlier, *turn.blocks)
    after = next((at + 1 for at, block in enumerate(said) if isinstance(block, Section)), 0)
    return {
        "opening": said[:after][:-1],
        "problem": said[:after][-1:],
        "earlier": turn.earlier[after:],
        "latest": said[max(after, len(turn.earlier)) :],
    }


@_route("/practice", "POST")
def reply() -> ResponseReturnValue:
    action, typed = request.values.get("do", "answer"), typed_in(request.form.get("part", "")).strip()
    action, to = ("go", request.form["go"]) if "go" in request.form else (action, "")
    if action not in ACTIONS:
        abort(400)
    if (session := _resumed(choosing="next" in (action, command_in(typed)))) is None:
        return show("exam", titled("practice.title"), 409, refused=typed) if typed else go_to(".home")
    is_done = session.act(request.form.get("turn", ""), "reply" if action == "answer" else action, typed, to)
    if typed and not is_done and not _was_taken(session, typed):
        return _turn_page(session, refused=typed)
    is_under_way = session.exercise.task.told and not session.sitting.is_over
    return go_to(".turn", _anchor="latest" if is_under_way else None, **_query(session))


def _was_taken(session: Session, typed: str) -> bool:
    """Return whether this text came before, as it does after a double click."""
    number, task = request.form.get("part"), session.exercise.task
    answers = {f"{one.number}{at}": text for one in session.sitting.tasks for at, text in one.answers.items()}
    latest = (event.typed for event in task.events[task.told :])
    taken = (answers.get(number or ""), *task.effort.typed.values(), *latest)
    return bool(command_in(typed)) or typed in taken


@_route("/practice/reading", "POST")
def reading() -> str:
    session = _resumed() or abort(404)
    return preview(session.reading(typed_in("typed"), current_language()))


@_route("/progress")
def progress() -> Response:
    report = _report()
    advice = report.advice()
    page = titled("progress.title", report.overview())
    is_held = site().secrets().holds_problem(advice.problem)
    return show("progress", page, report=report, signs=SIGNS, advice=None if is_held else advice)
