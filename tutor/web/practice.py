"""This module serves the practice pages. `tutor.practice` does the teaching."""

import time
from secrets import token_urlsafe
from typing import Any

from flask import Blueprint, Response, abort, request, url_for
from flask.typing import ResponseReturnValue

from tutor.documents.document import Block, Section
from tutor.language import current_language
from tutor.practice.progress import ProgressReport
from tutor.practice.session import ACTIONS, Plan, ProfileFile, Session, Turn, command_in
from tutor.web import rates
from tutor.web.pages import go_to, preview, set_cookie, show, titled, typed_in
from tutor.web.site import charge, site

routes = Blueprint("practice", __name__)

_COOKIE = "visitor"


def _profile(*, starting: bool = False) -> ProfileFile:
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


def _session(*, starting: bool = False) -> Session:
    return Session(_profile(starting=starting), site().bank, "web", secrets=site().secrets())


def _resumed() -> Session | None:
    session = _session()
    return session if session.resume(exam="exam" in request.args) else None


def _query(session: Session) -> dict[str, Any]:
    """Return the query that leads to this sitting. An exam and other practice may be open in two tabs."""
    return {"exam": "yes" if session.sitting.plan.exam else None}


@routes.get("/")
def home() -> Response:
    session, topics = _session(), [summary.topic for summary in site().problems()]
    return show(
        "home",
        titled("home.title"),
        can_resume=session.resume() and not session.sitting.plan.exam,
        in_exam=session.resume(exam=True) and not session.sitting.is_over,
        topics={topic: topics.count(topic) for topic in topics},
        has_assignment=site().folder is not None,
    )


@routes.post("/practice/start")
def start() -> ResponseReturnValue:
    """Start a sitting, or go back to an unfinished exam. A visitor never chooses the seed."""
    form, session = request.form, _session(starting=True)
    plan = Plan(
        problems=tuple(form.getlist("problem")[:1]), topic=form.get("topic") or None, exam="exam" in form
    )
    if not (plan.exam and session.resume(exam=True) and not session.sitting.is_over):
        session.start(plan)
    return go_to(".turn", **_query(session))


@routes.get("/practice")
def turn() -> ResponseReturnValue:
    session = _resumed()
    return _turn_page(session) if session else go_to(".home")


def _turn_page(session: Session, refused: str = "") -> Response:
    """Return the page of the current turn. `refused` is an answer that came from an older page."""
    now, task, status = session.turn(current_language()), session.exercise.task, 409 if refused else 200
    if now.is_over:
        return show("exam", titled("practice.exam-marks", now.blocks), status, refused=refused)
    return show(
        "practice",
        titled("practice.exam" if now.is_exam else "practice.title"),
        status,
        turn=now,
        said=_laid_out(now),
        refused=refused,
        unsent=task.effort.unsent,
        field_version=f"{session.sitting.seed} {task.number} {task.step} {task.replies}",
        action=url_for(".reply", **_query(session)),
        reading=url_for(".reading", **_query(session)),
        every_font=True,
    )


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


@routes.post("/practice")
def reply() -> ResponseReturnValue:
    action, typed = request.values.get("do", "answer"), typed_in(request.form.get("part", "")).strip()
    if action not in ACTIONS:
        abort(400)
    if (session := _resumed()) is None:
        return show("exam", titled("practice.title"), 409, refused=typed) if typed else go_to(".home")
    is_done = session.act(request.form.get("turn", ""), "reply" if action == "answer" else action, typed)
    if typed and not is_done and not _was_taken(session, typed):
        return _turn_page(session, refused=typed)
    is_under_way = session.exercise.task.told and not session.sitting.is_over
    return go_to(".turn", _anchor="latest" if is_under_way else None, **_query(session))


def _was_taken(session: Session, typed: str) -> bool:
    """Return whether this text came before, as it does after a double click."""
    number, task = request.form.get("part"), session.exercise.task
    answers = {f"{one.number}{at}": text for one in session.sitting.tasks for at, text in one.answers.items()}
    latest = (event.typed for event in task.events[task.told :])
    return bool(command_in(typed)) or typed in (answers.get(number or ""), task.effort.unsent, *latest)


@routes.post("/practice/reading")
def reading() -> str:
    session = _resumed() or abort(404)
    return preview(session.reading(typed_in("typed"), current_language()))


@routes.get("/progress")
def progress() -> Response:
    report = ProgressReport(_profile().read(), current_language(), time.time())
    problem = report.advice().problem
    page = titled("progress.title", report.blocks())
    return show("progress", page, problem="" if site().secrets().holds_problem(problem) else problem)
