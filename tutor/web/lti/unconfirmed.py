"""This module serves someone whose account waits for the teacher. They can work, and are shown no mark."""

from dataclasses import replace

from flask import Response, abort, g, redirect, request
from flask.typing import ResponseReturnValue

from tutor.api.links import PATHS
from tutor.api.lti import accounts, waiting_work
from tutor.api.student import hand_in
from tutor.bank.variant import Variant
from tutor.course.assignment import Assignment
from tutor.course.documents import DrawnSheet
from tutor.course.marks.other_numbers import has_own_numbers
from tutor.course.sites import Account, WaitingSheet
from tutor.documents.document import Document
from tutor.errors import InputError
from tutor.language import current_language, for_page, say
from tutor.web import access
from tutor.web.access import assignment, assignment_route
from tutor.web.pages import go_to, show
from tutor.web.student.form import for_script, not_taken, reading_of, sent_answers, show_form

routes = access.link_routes("unconfirmed", "unconfirmed")


def _account() -> Account:
    account: Account = g.holder.account
    return account


def _heading() -> Document:
    return Document(access.course().title, current_language(), (), student_name=_account().label)


@routes.before_request
def _follow_confirmation() -> ResponseReturnValue | None:
    """Send on a page that was open when its account was confirmed, unless it has other numbers."""
    if (student := g.holder.student) is None:
        return None
    if request.method == "POST":
        sheet = waiting_work.stored_sheet(assignment(), _account())
        if not (sheet and has_own_numbers(assignment(), sheet, assignment().id_of(student))):
            if request.endpoint != "unconfirmed.submit":
                abort(400)
            return not_taken(_heading(), say("lti.waiting.other-numbers"))
    rest = request.full_path.removeprefix(f"/{PATHS['unconfirmed']}")
    return redirect(f"{request.script_root}/{PATHS['student']}{rest}", 307)


def _takes_work(one: Assignment, owner: str = "") -> bool:
    state = hand_in.status(one, owner)
    return state.has_opened and not (one.is_exam or state.released)


def _sheet() -> WaitingSheet | None:
    """Return the sheet, or None if the assignment takes no work now."""
    if not hand_in.has_opened(assignment()) or assignment().is_exam:
        abort(404)
    (claim,) = accounts.claims_of(access.course(), [_account()])
    sheet = waiting_work.open_sheet(assignment(), _account(), next(iter(claim.students), None))
    return sheet if _takes_work(assignment(), sheet.owner) else None


def _variants(sheet: WaitingSheet) -> list[Variant]:
    return assignment().variants(waiting_work.as_sheet(sheet, _account()))


@routes.get("/home")
def home() -> Response:
    assignments = filter(_takes_work, access.course().assignments.values())
    return show("lti/waiting-home", _heading(), assignments=assignments, is_closed="closed" in request.args)


@assignment_route(routes, "")
def page(error: str = "") -> ResponseReturnValue:
    if not access.names_assignment():
        return home()
    if assignment().is_exam or (sheet := _sheet()) is None:
        return go_to(".home", closed=1)
    work, state = waiting_work.work_of(assignment(), sheet), hand_in.status(assignment(), sheet.owner)
    drawn = DrawnSheet(waiting_work.as_sheet(sheet, _account()), _variants(sheet))
    sent = sent_answers(drawn.variants) if error else ({}, None)
    return show_form(
        drawn, work, replace(state, is_excused=False), error, *sent, is_unconfirmed=True, tries={}
    )


@assignment_route(routes, "", "POST")
def submit() -> ResponseReturnValue:
    if (sheet := _sheet()) is None:
        return not_taken(_heading(), say("web.sheet.too-late"))
    typed, shown = sent_answers(_variants(sheet))
    try:
        saved = waiting_work.save_draft(assignment(), _account(), typed, shown)
        if hand_in.newer_answers(typed, shown, saved):
            raise InputError(say("web.sheet.disputed"))
        if request.values.get("do") != "save":
            waiting_work.hand_in_draft(assignment(), _account())
    except InputError as error:
        return page(for_page(error))
    return go_to(".page")


@assignment_route(routes, "/draft", "POST")
def draft() -> ResponseReturnValue:
    variants = _variants(_sheet() or abort(400))
    return for_script(variants, waiting_work.save_draft(assignment(), _account(), *sent_answers(variants)))


@assignment_route(routes, "/reading", "POST")
def reading() -> str:
    return reading_of(_variants(_sheet() or abort(400)))
