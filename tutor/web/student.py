"""This module serves a student's own link: their sheet, drafts, hand-ins and released marks."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import replace
from string import ascii_uppercase

from flask import Blueprint, Response, abort, g, request
from flask.typing import ResponseReturnValue
from pydantic import TypeAdapter

from tutor.answers.names import read_letters
from tutor.api import hand_in
from tutor.api.marks import mark_student
from tutor.course.assignment import Assignment
from tutor.course.documents import document, solution_document
from tutor.documents.document import Document
from tutor.errors import InputError
from tutor.explain.words import Words
from tutor.language import current_language, for_page, say
from tutor.web.guards import admit, with_token
from tutor.web.pages import go_to, preview, show, typed_in
from tutor.web.served_assignment import ServedAssignment

routes = Blueprint("student", __name__, url_prefix="/s/<token>")
routes.url_defaults(with_token)

_ANSWERS = TypeAdapter(dict[str, str])


@routes.before_request
def _identify() -> None:
    g.student = admit(ServedAssignment.student_with)


def _assignment() -> Assignment:
    served: ServedAssignment = g.served
    return served.assignment


def _as_sent(number: str, stored: str) -> str:
    """Return what a part's field sends if it shows this answer and is not touched."""
    part = _assignment().parts[number]
    if stored and part.field == "ticks":
        shown = g.served.variants(g.student)[part.question].shown[part.letter]
        return ", ".join(sorted(read_letters(stored, ascii_uppercase[: len(shown)]) or ()))
    return re.sub(r"\r\n?|\n", "\n" if part.field == "text-area" else "", stored).replace("\0", "\ufffd")


def _sent() -> tuple[dict[str, str], dict[str, str] | None]:
    """Return the form's answers, and those that it showed. An untouched field stands for what it showed."""
    typed = {part: typed_in(part) for part in _assignment().parts}
    if "shown" not in request.form:
        return typed, None
    try:
        shown = dict.fromkeys(typed, "") | _ANSWERS.validate_json(request.form["shown"])
    except ValueError:
        abort(400)
    return typed | {part: shown[part] for part in typed if typed[part] == _as_sent(part, shown[part])}, shown


def _for_script(answers: Mapping[str, str]) -> dict[str, dict[str, str]]:
    return {part: {"stored": text, "field": _as_sent(part, text)} for part, text in answers.items()}


def _heading() -> Document:
    assignment = _assignment()
    return document(assignment.worded_in(current_language()), "sheet", (), assignment.sheets[g.student])


@routes.get("")
def sheet() -> Response:
    return _marks() if hand_in.status(_assignment()).released else _form()


def _form(error: str = "") -> Response:
    """Return the sheet. After an `error`, it shows what was sent, laid over the newest saved answers."""
    work, page = hand_in.work_of(_assignment(), g.student), g.served.sheet(g.student, current_language())
    typed, shown = _sent() if error else ({}, None)
    changes = {part: text for part, text in typed.items() if shown is None or text != shown[part]}
    return show(
        "sheet",
        page,
        400 if error else 200,
        answers=work.answers | changes,
        work=work,
        saved=_for_script(work.answers),
        newer=hand_in.newer_answers(typed, shown, work.answers),
        owner=hashlib.sha256(g.token.encode()).hexdigest()[:16],
        state=hand_in.status(_assignment()),
        error=error,
        every_font=True,
    )


def _marks() -> Response:
    script, work = mark_student(_assignment(), g.student), hand_in.work_of(_assignment(), g.student)
    if script.result.record.is_absent and not script.result.pending:
        return show("marks", _heading(), is_absent=True, work=work)
    worded = replace(script, assignment=_assignment().worded_in(current_language()))
    return show("marks", worded.feedback(), is_absent=False, work=work)


@routes.post("")
def submit() -> ResponseReturnValue:
    """Save or hand in the form. Only saving says `do`, so a client that names no button hands in."""
    typed, shown = _sent()
    if hand_in.status(_assignment()).released:
        return show("receipt", _heading(), 409, typed=typed, receipt=None)
    try:
        if request.values.get("do") != "save":
            hand_in.hand_in(_assignment(), g.student, typed, shown=shown)
            return go_to(".receipt")
        if hand_in.newer_answers(typed, shown, hand_in.save_draft(_assignment(), g.student, typed, shown)):
            return _form(say("web.sheet.disputed"))
    except InputError as error:
        return _form(for_page(error))
    return go_to(".sheet")


@routes.get("/receipt")
def receipt() -> ResponseReturnValue:
    """Show the receipt. It needs no solving, which keeps the last minute before a deadline quick."""
    work = hand_in.work_of(_assignment(), g.student)
    if work.receipt is None or work.is_draft:
        return go_to(".sheet")
    return show("receipt", _heading(), typed=work.answers, receipt=work.receipt)


@routes.post("/draft")
def draft() -> ResponseReturnValue:
    if hand_in.status(_assignment()).released:
        abort(400)
    return _for_script(hand_in.save_draft(_assignment(), g.student, *_sent()))


@routes.post("/reading")
def reading() -> str:
    """Return how an answer is read, and never whether it is right."""
    item = _assignment().parts.get(request.form.get("part", "")) or abort(400)
    variant = g.served.variants(g.student)[item.question]
    return preview(variant.part(item.letter).read_back(typed_in("typed"), Words(current_language(), variant)))


@routes.get("/solution")
def solution() -> Response:
    assignment = _assignment().worded_in(current_language())
    if not hand_in.status(assignment).released:
        return show("message", _heading(), 403, message=say("web.sheet.not-released"))
    return show("base", solution_document(assignment, assignment.sheets[g.student]))
