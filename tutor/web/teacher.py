"""The teacher's link: the switches, the class as it stands, the report and the review queue."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, abort, g, request
from flask.typing import ResponseReturnValue

from tutor.course.assignment import Assignment
from tutor.course.documents import document
from tutor.course.folder import GRADED
from tutor.course.marks import decisions
from tutor.course.marks.decisions import LateRuling
from tutor.course.marks.entries import snapshot, student_named
from tutor.course.marks.grading import publish
from tutor.course.marks.mark_student import current_results, digest, mark_student
from tutor.course.marks.override_sheets import read_mark
from tutor.course.marks.results import figure
from tutor.course.marks.review import Case, review_queue
from tutor.course.reports.report import report_document
from tutor.course.submissions import hand_in
from tutor.documents.document import Document, Panel, Paragraph
from tutor.errors import InputError
from tutor.language import current_language, say
from tutor.web.course import Course
from tutor.web.guards import admit, with_token
from tutor.web.pages import go_to, show, typed_in

routes = Blueprint("teacher", __name__, url_prefix="/teacher/<token>")
routes.url_defaults(with_token)

CASES_SHOWN = 40


@routes.before_request
def _identify() -> None:
    admit(Course.is_teachers)


def _assignment() -> Assignment:
    """In its own language, in which its marking is remembered."""
    course: Course = g.course
    return course.assignment


def _worded() -> Assignment:
    return _assignment().worded_in(current_language())


def _show(template: str, page: Document, **context: Any) -> Response:
    return show(template, page, figure=figure, digest=digest, **context)


@routes.get("")
def overview() -> Response:
    results = current_results(_assignment())
    about = {"state": hand_in.status(_assignment()), "waiting": len(review_queue(results))}
    return _show("overview", document(_worded(), "sheet", ()), results=results, **about)


@routes.post("/switch")
def switch() -> ResponseReturnValue:
    actions = {
        "close": lambda: hand_in.set_closed(_assignment(), True),
        "reopen": lambda: hand_in.set_closed(_assignment(), False),
        "release": lambda: hand_in.set_released(_assignment(), True),
        "hide": lambda: hand_in.set_released(_assignment(), False),
    }
    (actions.get(request.form.get("do", "")) or abort(400))()
    return go_to(".overview")


@routes.get("/report")
def report() -> Response:
    return _show("report", report_document(_worded(), current_results(_assignment())))


@routes.post("/marks")
def marks() -> Response:
    written = say("web.teacher.written", folder=_assignment().folder / GRADED)
    notices = (Paragraph((notice,)) for notice in publish(_assignment()).notices)
    return _show("base", document(_worded(), "sheet", [Panel("right", (written,), tuple(notices))]))


@routes.get("/review")
def review() -> Response:
    late: dict[str, list[Case]] = defaultdict(list)
    by_part: dict[str, list[Case]] = defaultdict(list)
    for case in review_queue(current_results(_assignment())):
        (late[case.student] if case.part.concern == "late" else by_part[case.part.part]).append(case)
    asked = request.args.get("part", "")
    part = asked if asked in by_part else next(iter(by_part), "")
    cases = by_part.get(part, [])[:CASES_SHOWN]
    return _show(
        "review", document(_worded(), "review", ()), late=late, by_part=by_part, part=part, cases=cases
    )


@routes.get("/student")
def student() -> Response:
    assignment = _assignment()
    id = student_named(assignment, request.args.get("id", ""))
    script = replace(mark_student(assignment, id), assignment=_worded())
    about = {"link": g.course.link(id), "work": hand_in.work_of(assignment, id)}
    return _show("script", script.feedback(), result=script.result, **about)


@routes.post("/override")
def override() -> ResponseReturnValue:
    assignment, form = _assignment(), request.form
    id, part = student_named(assignment, form["student"]), assignment.item(form["part"]).number
    if form.get("do") == "remove":
        decisions.remove_override(assignment, id, part)
        return _back(id, part)
    typed = snapshot(assignment, id).entries[id].standing.shown(part)
    if form["seen"] != digest(typed):
        raise InputError(say("web.review.changed", id=id, part=part))
    decisions.override(
        assignment, id, part, read_mark(form["mark"], f"{id} {part}"), typed_in("comment"), typed
    )
    return _back(id, part)


@routes.post("/late")
def late() -> ResponseReturnValue:
    """Only the students named, so that work which came after the page was loaded still waits."""
    students = request.form.getlist("student") or abort(400)
    rulings = {"accept": LateRuling(accept=students), "refuse": LateRuling(refuse=students)}
    decisions.rule_on_late(_assignment(), rulings.get(request.form["do"]) or abort(400))
    return _back(students[0])


def _back(student: str, part: str | None = None) -> ResponseReturnValue:
    if request.form.get("from") == "teacher.student":
        return go_to(".student", id=student)
    return go_to(".review", part=part, _anchor="queue" if part else None)
