"""A student's own link: their sheet, drafts, handing in, and their marks once released."""

from collections.abc import Mapping
from dataclasses import replace

from flask import Blueprint, Response, abort, g, request
from flask.typing import ResponseReturnValue

from tutor.course.assignment import Assignment
from tutor.course.documents import document, solution_document
from tutor.course.marks.mark_student import mark_student
from tutor.course.submissions import hand_in
from tutor.documents.document import Document
from tutor.errors import InputError
from tutor.explain.words import Words
from tutor.language import current_language, say
from tutor.marking.marker import mark_question
from tutor.pages.feedback import reading_text
from tutor.web.course import Course
from tutor.web.guards import admit, with_token
from tutor.web.pages import go_to, preview, show, typed_in

routes = Blueprint("student", __name__, url_prefix="/s/<token>")
routes.url_defaults(with_token)


@routes.before_request
def _identify() -> None:
    g.student = admit(Course.student_with)


def _assignment() -> Assignment:
    course: Course = g.course
    return course.assignment


def _typed() -> dict[str, str]:
    return {part: typed_in(part) for part in _assignment().parts}


def _heading() -> Document:
    assignment = _assignment()
    return document(assignment.worded_in(current_language()), "sheet", (), assignment.sheets[g.student])


@routes.get("")
def sheet() -> Response:
    return _marks() if hand_in.status(_assignment()).released else _form()


def _form(typed: Mapping[str, str] | None = None, error: str = "") -> Response:
    assignment, page = _assignment(), g.course.sheet(g.student, current_language())
    work, state = hand_in.work_of(assignment, g.student), hand_in.status(assignment)
    return show(
        "sheet", page, 400 if error else 200,
        answers=typed or work.answers, work=work, state=state, error=error, every_font=True,
    )  # fmt: skip


def _marks() -> Response:
    script = mark_student(_assignment(), g.student)
    if script.result.record.is_absent and not script.result.pending:
        return show("marks", _heading(), is_absent=True)
    worded = replace(script, assignment=_assignment().worded_in(current_language()))
    return show("marks", worded.feedback(), is_absent=False)


@routes.post("")
def submit() -> ResponseReturnValue:
    """Only the draft button says `do`, so a client that names no button hands in."""
    assignment, typed = _assignment(), _typed()
    if hand_in.status(assignment).released:
        return show("receipt", _heading(), 409, typed=typed, receipt=None)
    try:
        if request.form.get("do") == "save":
            hand_in.save_draft(assignment, g.student, typed)
            return go_to(".sheet")
        hand_in.hand_in(assignment, g.student, typed)
    except InputError as error:
        return _form(typed, str(error))
    return go_to(".receipt")


@routes.get("/receipt")
def receipt() -> ResponseReturnValue:
    """It needs no solving, which keeps the last minute before a deadline quick."""
    work = hand_in.work_of(_assignment(), g.student)
    if work.receipt is None or work.is_draft:
        return go_to(".sheet")
    return show("receipt", _heading(), typed=work.answers, receipt=work.receipt)


@routes.post("/draft")
def draft() -> str:
    hand_in.save_draft(_assignment(), g.student, _typed())
    return say("web.sheet.saved")


@routes.post("/reading")
def reading() -> str:
    """How it is read, and never whether it is right."""
    item = _assignment().parts.get(request.form.get("part", "")) or abort(400)
    variant = g.course.variants(g.student)[item.question]
    marks = mark_question(variant, {item.letter: typed_in("typed")})
    mark = next(mark for mark in marks if mark.part.letter == item.letter)
    return preview(None if mark.reading is None else reading_text(mark, Words(current_language(), variant)))


@routes.get("/solution")
def solution() -> Response:
    assignment = _assignment().worded_in(current_language())
    if not hand_in.status(assignment).released:
        return show("message", _heading(), 403, message=say("web.sheet.not-released"))
    return show("base", solution_document(assignment, assignment.sheets[g.student]))
