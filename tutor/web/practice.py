"""The practice pages. `tutor.practice` does the teaching."""

import secrets
import time

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from tutor.documents.document import Block, Section
from tutor.language import current_language
from tutor.practice.commands import ON_A_PART, command_in
from tutor.practice.progress import Progress
from tutor.practice.session import Plan, ProfileFile, Session, Turn
from tutor.web import rates
from tutor.web.pages import go_to, preview, set_cookie, show, titled, typed_in
from tutor.web.site import charge, site

routes = Blueprint("practice", __name__)

_SEAT = "web"
_COOKIE = "visitor"


def _profile(*, starting: bool = False) -> ProfileFile:
    profiles = site().profiles
    if isinstance(profiles, ProfileFile):
        return profiles
    cookie = request.cookies.get(_COOKIE) or secrets.token_urlsafe(24)
    profile = profiles.profile(cookie)
    if starting:
        set_cookie(_COOKIE, cookie)
        if not profile.path.exists():
            charge(rates.NEWCOMER)
            profiles.admit(profile)
    return profile


def _resumed() -> Session | None:
    session = Session(_profile(), site().shelf(), _SEAT)
    return session if session.resume() else None


@routes.get("/")
def home() -> Response:
    session, topics = _resumed(), [summary.topic for summary in site().shelf().summaries()]
    return show(
        "home",
        titled("home.title"),
        can_resume=bool(session and not session.sitting.is_over),
        topics={topic: topics.count(topic) for topic in topics},
        has_assignment=site().folder is not None,
    )


@routes.post("/practice/start")
def start() -> ResponseReturnValue:
    """The tutor draws the seed: a visitor never chooses it."""
    form = request.form
    plan = Plan(
        problems=tuple(form.getlist("problem")[:1]), topic=form.get("topic") or None, exam="exam" in form
    )
    Session(_profile(starting=True), site().shelf(), _SEAT).start(plan)
    return go_to(".turn")


@routes.get("/practice")
def turn() -> ResponseReturnValue:
    if (session := _resumed()) is None:
        return go_to(".home")
    now = session.turn(current_language())
    if now.is_over:
        return show("exam", titled("practice.exam-marks", now.blocks))
    document = titled("practice.exam" if now.is_exam else "practice.title")
    return show("practice", document, turn=now, every_font=True, said=_laid_out(now))


def _laid_out(turn: Turn) -> dict[str, tuple[Block, ...]]:
    """The problem's data stays in view beside the conversation, with any worked example above both."""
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
    if (session := _resumed()) is None:
        return go_to(".home")
    typed = typed_in(request.form.get("part", ""))
    actions = {
        "answer": lambda token: _answer(session, token, typed),
        "hint": session.hint,
        "example": session.example,
        "skip": session.skip,
        "solution": session.solution,
        "next": session.next,
        "hand-in": session.hand_in,
    }
    (actions.get(request.form.get("do", "answer")) or abort(400))(request.form.get("turn", ""))
    is_under_way = session.exercise.task.told and not session.sitting.is_over
    return go_to(".turn", _anchor="latest" if is_under_way else None)


def _answer(session: Session, token: str, typed: str) -> bool:
    """A student who is told to ask for a hint may type the word, as in the terminal."""
    if (word := command_in(typed)) in ON_A_PART:
        prompt = session.turn(current_language()).prompt
        if prompt and command_in(typed, prompt.options):
            return bool(getattr(session, word)(token))
    return session.answer(token, typed)


@routes.post("/practice/reading")
def reading() -> str:
    session = _resumed() or abort(404)
    return preview(session.reading(typed_in("typed"), current_language()))


@routes.get("/progress")
def progress() -> Response:
    record = Progress(_profile().read(), current_language(), time.time())
    page = titled("progress.title", record.blocks())
    return show("progress", page, problem=record.advice().problem)
