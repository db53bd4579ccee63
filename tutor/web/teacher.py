"""This module serves the teacher's link: the switches, the class, the report and the review list."""

import json
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from flask import Blueprint, Response, abort, g, request, url_for
from flask.typing import ResponseReturnValue

from tutor.api import hand_in, marks
from tutor.course.assignment import Assignment
from tutor.course.documents import document
from tutor.course.folder import GRADED
from tutor.course.marks.overrides import NewMark
from tutor.course.marks.results import figure
from tutor.course.marks.review import state_of
from tutor.course.marks.rulings import Rulings
from tutor.documents.document import Document, Panel, Paragraph
from tutor.language import Notice, current_language, for_page, say
from tutor.web.guards import admit, with_token
from tutor.web.pages import go_to, show
from tutor.web.served_assignment import ServedAssignment

routes = Blueprint("teacher", __name__, url_prefix="/teacher/<token>")
routes.url_defaults(with_token)

MOST_SHOWN = 40  # answers to one part, and rulings that can be undone

_SUCCESSES = {f"classroom.notices.{key}" for key in ("accepted", "refused", "undone")}


class _MarkRow(NamedTuple):
    """This is one answer's row of a form: what the page showed, and what the teacher left in its fields."""

    student: str
    part: str
    seen: str
    shown_mark: str
    shown_comment: str
    mark: str
    comment: str


@routes.before_request
def _identify() -> None:
    admit(ServedAssignment.is_teachers)


def _assignment() -> Assignment:
    """Return the assignment in its own language, in which its files are written."""
    served: ServedAssignment = g.served
    return served.assignment


def _worded() -> Assignment:
    return _assignment().worded_in(current_language())


def _show(template: str, page: Document, status: int = 200, **context: Any) -> Response:
    context |= {"figure": figure, "state_of": state_of, "for_page": for_page, "most_shown": MOST_SHOWN}
    context |= {"sending": secrets.token_hex(8), "stored": request.values.get("sending", "")}
    return show(template, page, status, assignment=_assignment(), **context)


@routes.get("")
def overview() -> Response:
    blocks = []
    if "written" in request.args:
        written = say("web.teacher.written", folder=_assignment().folder / GRADED)
        notices = marks.write_graded(_assignment(), tells_changes=False).notices
        blocks.append(Panel("right", (written,), tuple(Paragraph((for_page(one),)) for one in notices)))
    state, waiting = hand_in.status(_assignment()), marks.review_list(_assignment())
    return _show("overview", document(_worded(), "sheet", blocks), state=state, review=waiting)


@routes.post("/switch")
def switch() -> ResponseReturnValue:
    action = request.form.get("do", "")
    if action in ("close", "reopen"):
        hand_in.set_closed(_assignment(), action == "close")
    elif action not in ("release", "hide"):
        abort(400)
    elif not (request.form.get("seen") == "closed" and hand_in.status(_assignment()).is_open):
        hand_in.set_released(_assignment(), action == "release")  # not from a page that showed it closed
    return go_to(".overview")


@routes.get("/report")
def report() -> Response:
    return _show("report", marks.report(_worded()))


@routes.post("/marks")
def write_marks() -> ResponseReturnValue:
    marks.write_graded(_assignment(), tells_changes=False)
    return go_to(".overview", written=1)


@routes.get("/review")
def review(**refused: Any) -> Response:
    waiting = marks.review_list(_worded())
    asked = request.args.get("part", "")
    part = asked if asked in waiting.answers else next(iter(waiting.answers), "")
    page = document(_worded(), "review", ())
    return _show("review", page, 400 if refused else 200, review=waiting, part=part, **refused)


@routes.get("/student")
def student(**refused: Any) -> Response:
    work = marks.mark_student(_worded(), request.args.get("id", ""))
    id, waiting = work.result.id, marks.review_list(_worded())
    about = {"link": g.served.link(id), "saved": hand_in.work_of(_assignment(), id), "result": work.result}
    return _show("student", work.feedback(), 400 if refused else 200, review=waiting, **about, **refused)


@routes.post("/decide")
def decide() -> ResponseReturnValue:
    """Save every mark that was typed on a page, and then do what its pressed button says."""
    action, _, target = request.form.get("do", "").partition(" ")
    try:
        rows, rulings = _mark_rows(), _rulings(action, target)
    except (ValueError, TypeError):
        abort(400)
    asked = ((row, _new_mark(row, action if target == str(at) else "")) for at, row in enumerate(rows))
    chosen = {row: new for row, new in asked if new}
    zeros = [NewMark(id, part, 0, None, seen) for id, part, seen in _unreadable(action, chosen)]
    refused, notices = marks.decide(_assignment(), [*chosen.values(), *zeros], rulings)
    marks.refresh_graded(_assignment())
    id = request.args.get("id")
    view, query = (
        (student, {"id": id})
        if id
        else (review, {"part": target if action == "tab" else request.args.get("part")})
    )
    warnings = (one for one in notices if isinstance(one, Notice) and one.key not in _SUCCESSES)
    problems = [*refused.values(), *warnings]
    if not problems:
        return go_to(f".{view.__name__}", **query, sending=request.form.get("sending"), _anchor="queue")
    unsaved = {(row.student, row.part): row for at, row in enumerate(chosen) if at in refused}
    return view(problems=problems, unsaved=unsaved, address=url_for(f".{view.__name__}", **query))


def _mark_rows() -> list[_MarkRow]:
    fields = (request.form.getlist(name) for name in ("answer", "mark", "comment"))
    return [_MarkRow(*map(str, json.loads(shown)), *typed) for shown, *typed in zip(*fields, strict=True)]


def _new_mark(row: _MarkRow, pressed: str) -> NewMark | None:
    """Return the mark that a row asks for. A row that was left alone asks for none, unless it was pressed."""
    if pressed == "remove":
        return NewMark(row.student, row.part, None, seen=row.seen)
    is_changed = (row.mark.strip(), row.comment) != (row.shown_mark, row.shown_comment)
    if is_changed or (pressed == "set" and row.mark.strip()):
        return NewMark(row.student, row.part, row.mark.strip(), row.comment, row.seen)
    return None


def _unreadable(action: str, chosen: Mapping[_MarkRow, NewMark]) -> list[Sequence[str]]:
    """Return the unreadable answers that the page counted, except those just given a mark of their own."""
    marked = [[row.student, row.part] for row in chosen]
    counted = json.loads(request.form["unreadable"]) if action == "zero" else []
    return [one for one in counted if one[:2] not in marked]


def _filled_in(prefix: str) -> dict[str, str]:
    fields = ((name, text.strip()) for name, text in request.form.items() if name.startswith(prefix))
    return {name.removeprefix(prefix): text for name, text in fields if text}


def _rulings(action: str, target: str) -> Rulings:
    """Return the ruling of the pressed button, and every owner or paper that was filled in."""
    matches = _filled_in("owner ")
    labels = [label for label in target.split() if label not in matches]
    named: dict[str, Any] = {}
    if action in ("accept", "refuse", "undo"):
        named = {action: labels}
    elif action in ("day-first", "month-first"):
        named = {"dates": action, "dated": labels}
    return Rulings(matches=matches, papers=_filled_in("paper "), only_waiting=True, **named)
