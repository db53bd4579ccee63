"""This module serves the pages for one assignment: its class, its switches, its history and its report."""

import math
from collections import Counter

from flask import Response, abort, request
from flask.typing import ResponseReturnValue

from tutor.api import marks
from tutor.api.class_list import PROGRESS, class_list
from tutor.api.student import hand_in
from tutor.course.actor import because
from tutor.course.documents import document
from tutor.course.folder import GRADED
from tutor.documents.document import Panel, Paragraph
from tutor.language import for_page, say
from tutor.web import access
from tutor.web.access import assignment, assignment_route, worded
from tutor.web.pages import go_to, show
from tutor.web.teacher import course, term
from tutor.web.teacher.marking_page import listing, show_marking

routes = access.link_routes("assignment", "teacher")

CHANGES_ON_A_PAGE = 100


@assignment_route(routes, "")
@access.staff
def overview() -> ResponseReturnValue:
    if not access.names_assignment():
        return course.home() if access.is_teacher() else term.review()
    return _show_class()


@assignment_route(routes, "", "POST")
def write_marks() -> Response:
    """Answer at the page's own address, so that its links and its refresh lead to the plain page."""
    notices = marks.write_graded(assignment(), tells_changes=False).notices
    written = say("web.teacher.written", folder=assignment().folder / GRADED)
    return _show_class(Panel("right", (written,), tuple(Paragraph((for_page(one),)) for one in notices)))


def _show_class(*blocks: Panel) -> Response:
    rows, chosen = class_list(access.course(), assignment(), listing()), request.args.get("progress", "")
    counts = Counter(row.progress for row in rows)
    return show_marking(
        "overview",
        document(worded(), "sheet", blocks),
        state=hand_in.status(assignment()),
        review=marks.review_list(assignment()),
        listing=listing(),
        rows=[row for row in rows if chosen in ("", row.progress)],
        counts={name: counts[name] for name in PROGRESS if counts[name] or name == chosen},
        chosen=chosen,
    )


@assignment_route(routes, "/switch", "POST")
def switch() -> ResponseReturnValue:
    action = request.form.get("do", "")
    if action in ("close", "reopen"):
        hand_in.set_closed(assignment(), action == "close")
    elif action not in ("release", "hide"):
        abort(400)
    elif request.form.get("seen") == "closed" and hand_in.status(assignment()).is_open:
        pass  # the page showed it closed, and it has been reopened since
    elif action == "release" and "anyway" not in request.form and marks.review_list(assignment()):
        return go_to(".before_release")
    else:
        hand_in.set_released(assignment(), action == "release")
    return go_to(".overview")


@assignment_route(routes, "/release")
def before_release() -> ResponseReturnValue:
    """Say what is still unmarked, and offer to release all the same."""
    state, review = hand_in.status(assignment()), marks.review_list(assignment())
    if state.released or not review:
        return go_to(".overview")
    return show_marking("release", document(worded(), "sheet", ()), state=state, review=review)


@assignment_route(routes, "/drop", "POST")
def drop() -> ResponseReturnValue:
    action, _, part = request.form.get("do", "").partition(" ")
    if action not in ("drop", "restore"):
        abort(400)
    with because(request.form.get("why")):
        marks.set_dropped(assignment(), [part or request.form.get("part", "")], action == "drop")
    return go_to(".overview")


@assignment_route(routes, "/history")
@access.staff
def history() -> Response:
    changes = marks.changes(
        assignment(), None, CHANGES_ON_A_PAGE + 1, request.args.get("before", math.inf, int)
    )
    shown, has_more = changes[:CHANGES_ON_A_PAGE], len(changes) > CHANGES_ON_A_PAGE
    return show_marking("history", document(worded(), "history", ()), changes=shown, has_more=has_more)


@assignment_route(routes, "/report")
@access.staff
def report() -> Response:
    return show("teacher/report", marks.report(worded()))
