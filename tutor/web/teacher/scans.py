"""This module shows the teacher scanned boxes one at a time, and takes what they say was written."""

from typing import Any

from flask import Response, request, url_for
from flask.typing import ResponseReturnValue

from tutor.api import marks, scans
from tutor.course.marks.overrides import NewMark
from tutor.course.marks.review import WaitingAnswer, state_of
from tutor.course.marks.rulings import Rulings
from tutor.course.model import Submission
from tutor.course.scans.readings import NewReading
from tutor.documents.document import Document
from tutor.errors import InputError
from tutor.language import Notice, current_language, say
from tutor.web import access
from tutor.web.access import assignment, assignment_route, worded
from tutor.web.pages import go_to, show

routes = access.link_routes("scans", "teacher")


def _show(template: str, status: int = 200, /, **context: Any) -> Response:
    page = Document(say("scans.review.title", title=assignment().title), current_language(), ())
    return show(f"teacher/{template}", page, status, assignment=assignment(), here="review", **context)


@assignment_route(routes, "/scans")
@access.staff
def box(**refused: Any) -> Response:
    """Show the box that is asked for, or else the first that waits after those that were skipped."""
    review, asked = marks.review_list(worded()), request.values
    items, skipped = scans.queue_of(review).items, max(asked.get("skip", 0, int), 0)
    item = items[skipped] if skipped < len(items) else None
    if "part" in asked:
        item = scans.open_box(worded(), asked.get("id", ""), asked["part"])
    elif "page" in asked:
        item = scans.scanned_page(assignment(), asked["page"])
    context = {"review": review, "count": len(items), "skipped": skipped, "is_opened": "opened" in asked}
    context |= {"last": request.args.getlist("last")[:2], **refused}
    status = 400 if refused else 200
    if item is None:
        return _show("scans", status, **context)
    if isinstance(item, Submission):
        picture = scans.page_picture(assignment(), item, only_heading=True)
        return _show("scans", status, scan=item, picture=picture, **context)
    guide, seen = review.guide(WaitingAnswer(item.result, item.part)), state_of(item.result, item.part)
    picture = scans.box_picture(assignment(), item)
    return _show("scans", status, answer=item, guide=guide, seen=seen, picture=picture, **context)


@assignment_route(routes, "/scans", "POST")
@access.staff
def settle() -> ResponseReturnValue:
    form = request.form
    try:
        problems = _settle_owner() if "page" in form else _settle_box()
    except InputError as error:
        problems = [error.args[0]]
    if problems:
        return box(problems=problems, typed=form, address=url_for(".box"))
    if "opened" in form:
        return go_to("review.student", id=form.get("id"), _anchor="scanned")
    last = [form["id"], form["part"]] if "part" in form else []
    return go_to(".box", skip=form.get("skip", 0, int) or None, last=last)


def _settle_owner() -> list[str]:
    label = scans.scanned_page(assignment(), request.form["page"]).label
    student = request.form.get("text", "").strip()
    if request.form.get("do") == "refuse":
        rulings = Rulings(refuse=[label], only_waiting=True)
    else:
        rulings = Rulings(matches={label: student}, only_waiting=True)
    _, notices = marks.decide(assignment(), [], rulings)
    return [one for one in notices if isinstance(one, Notice) and one.key != "classroom.notices.refused"]


def _settle_box() -> list[str]:
    form = request.form
    about, action = (form["id"], form["part"]), form.get("do", "")
    if action == "mark":
        marks.override(assignment(), NewMark(*about, form["mark"].strip(), form["comment"], form["seen"]))
        return []
    text = "" if action == "blank" else form.get("text", "").strip()
    is_unchanged = action != "blank" and text == form.get("shown")
    new = NewReading(*about, None if is_unchanged and not text else text, form["seen"], action == "undo")
    scans.settle_reading(worded(), new)
    return []


@assignment_route(routes, "/scans/page")
@access.staff
def page() -> Response:
    scan = scans.scanned_page(assignment(), request.args.get("page", ""))
    return _show("scanned-page", scan=scan, picture=scans.page_picture(assignment(), scan))
