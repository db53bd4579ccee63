"""This module serves one assignment to a student: their sheet, drafts, hand-ins, tries and released marks."""

from dataclasses import replace
from typing import Any

from flask import Response, abort, request
from flask.typing import ResponseReturnValue

from tutor.api.class_list import note_visit
from tutor.api.marks import mark_student
from tutor.api.student import hand_in, queries
from tutor.api.student.own_work import hidden_parts, own_feedback, own_marks, own_solution
from tutor.api.student.practice import lost_skills
from tutor.api.student.tries import check_answer_to
from tutor.course.assignment import Sheet
from tutor.course.documents import document
from tutor.documents.document import Document
from tutor.errors import InputError
from tutor.language import current_language, for_page, say
from tutor.web import access
from tutor.web.access import assignment, assignment_route, own_status, worded
from tutor.web.cookies import set_cookie
from tutor.web.navigation import LAST_SHEET
from tutor.web.pages import go_to, show, typed_in
from tutor.web.student import home
from tutor.web.student.form import (
    for_script,
    form_page,
    not_taken,
    own_answers,
    own_variants,
    reading_of,
    student_id,
)

routes = access.link_routes("sheet", "student")


def _heading() -> Document:
    student = access.course_and_student()[1]
    return document(worded(), "sheet", (), Sheet(id=student_id(), name=student.name))


@assignment_route(routes, "")
def page() -> Response:
    if not access.names_assignment():
        return home.home()
    note_visit(*access.course_and_student(), assignment())
    set_cookie(LAST_SHEET, assignment().name)
    return _marks() if own_status().released else form_page()


def _marks(error: str = "") -> Response:
    marked = own_marks(assignment(), student_id(), own_status())
    work = hand_in.work_of(assignment(), student_id())
    is_absent = marked.result.record.is_absent and not marked.result.pending
    page = _heading() if is_absent else own_feedback(replace(marked, assignment=worded()), own_status())
    about: dict[str, Any] = {"work": work, "state": own_status()}
    hidden = hidden_parts(assignment(), student_id(), own_status())
    about["lost"] = [one for one in lost_skills(marked, current_language()) if one.part not in hidden]
    about["queries"] = [
        one for one in queries.queries_of(assignment(), student_id()) if one.part not in hidden
    ]
    about["queryable"] = [part for part in marked.result.parts if not (part.part in hidden or part.dropped)]
    about |= {"assignment": assignment(), "is_absent": is_absent, "error": error, "typed": request.form}
    return show("student/marks", page, 400 if error else 200, **about)


@assignment_route(routes, "/query", "POST")
def query() -> ResponseReturnValue:
    try:
        queries.ask(assignment(), student_id(), request.form.get("part", ""), request.form.get("text", ""))
    except InputError as error:
        if not own_status().released:
            raise
        return _marks(for_page(error))
    return go_to(".page", _anchor="queries")


@assignment_route(routes, "", "POST")
def submit() -> ResponseReturnValue:
    """Save or hand in the form. Only saving says `do`, so a client that names no button hands in."""
    if own_status().released:
        return _too_late()
    try:
        if request.values.get("do") == "save" or assignment().is_marked_at_once:
            _save()
            return go_to(".page")
        typed, shown = own_answers()
        hand_in.hand_in(assignment(), student_id(), typed, shown=shown)
    except InputError as error:
        return form_page(for_page(error))
    return go_to(".receipt")


@assignment_route(routes, "/check", "POST")
def check() -> ResponseReturnValue:
    """Save the whole form, and take one try at the part whose button was pressed."""
    if (number := request.form.get("check", "")) not in assignment().parts:
        abort(400)
    if own_status().released:
        return _too_late()
    try:
        _save()
        outcome, _ = check_answer_to(assignment(), student_id(), number, typed_in(number))
    except InputError as error:
        return form_page(for_page(error))
    return go_to(".page", checked=number, outcome=outcome, _anchor=f"try-{number}")


def _save() -> None:
    typed, shown = own_answers()
    if hand_in.newer_answers(typed, shown, hand_in.save_draft(assignment(), student_id(), typed, shown)):
        raise InputError(say("web.sheet.disputed"))


def _too_late() -> Response:
    return not_taken(_heading(), say("web.sheet.too-late"))


@assignment_route(routes, "/receipt")
def receipt() -> ResponseReturnValue:
    """Show the receipt. It needs no solving, which keeps the last minute before a deadline quick."""
    work = hand_in.work_of(assignment(), student_id())
    if work.receipt is None or work.is_draft or assignment().is_marked_at_once:
        return go_to(".page")
    return show("student/receipt", _heading(), work=work, state=own_status(), assignment=assignment())


@assignment_route(routes, "/draft", "POST")
def draft() -> ResponseReturnValue:
    if own_status().released:
        abort(400)
    return for_script(own_variants(), hand_in.save_draft(assignment(), student_id(), *own_answers()))


@assignment_route(routes, "/reading", "POST")
def reading() -> str:
    return reading_of(own_variants())


@assignment_route(routes, "/solution")
def solution() -> Response:
    if not (state := own_status()).released:
        return show("message", _heading(), 403, message=say("web.sheet.not-released"))
    marked = mark_student(assignment(), student_id())
    if assignment().lettered and marked.result.version not in assignment().sheets:
        return show("message", _heading(), 404, message=say("web.sheet.no-paper"))
    return show("base", own_solution(worded(), marked.result.record.sheet, state))
