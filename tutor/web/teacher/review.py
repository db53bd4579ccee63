"""This module serves the review list and each student's work, and takes the decisions that are made there."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from flask import Response, abort, request, url_for
from flask.typing import ResponseReturnValue

from tutor.api import course, marks, scans
from tutor.api.class_list import class_list
from tutor.api.links import link_of
from tutor.api.student import hand_in, queries
from tutor.course.actor import because, current_actor
from tutor.course.documents import document
from tutor.course.marks.history import undoable
from tutor.course.marks.mark_student import MarkedWork
from tutor.course.marks.review import KIND_OF, KINDS, ReviewList, WaitingAnswer
from tutor.digests import digest
from tutor.documents.text import line
from tutor.errors import InputError
from tutor.explain.words import Words
from tutor.language import Notice, current_language, say
from tutor.web import access
from tutor.web.access import assignment, assignment_route, worded
from tutor.web.cookies import set_cookie
from tutor.web.pages import go_to
from tutor.web.site import site
from tutor.web.teacher.decision_form import pressed_button, read_decisions
from tutor.web.teacher.marking_page import NAMES_COOKIE, hides_names, show_marking

routes = access.link_routes("review", "teacher")

MOST_SHOWN = 20  # of each kind: answers to one part, pieces of work, queries, and what can be undone

_SUCCESSES = {f"classroom.notices.{key}" for key in ("accepted", "refused", "undone", "counted-blank")}


@assignment_route(routes, "/review")
@access.staff
def review(**refused: Any) -> Response:
    waiting = marks.review_list(worded())
    kind = request.args["kind"] if waiting.counts[request.args.get("kind", "")] else ""
    concerns = KINDS.get(kind, KIND_OF)
    every = {
        n: [one for one in own if one.part.concern in concerns] for n, own in waiting.typed_answers.items()
    }
    parts = {number: own for number, own in every.items() if own}
    part = request.args["part"] if request.args.get("part") in parts else next(iter(parts), "")
    answers = parts.get(part, [])
    # The order of the ids would give names away. In orders of their own, two people seldom meet on an answer.
    if hides_names() or not access.is_teacher():
        answers.sort(key=lambda one: digest([assignment().seed, part, current_actor(), one.result.id]))
    queue = scans.queue_of(waiting)
    scanned = [*("unmatched" for _ in queue.ids), *(box.part.concern for box in queue.boxes)]
    return show_marking(
        "review",
        document(worded(), "review", ()),
        400 if refused else 200,
        review=waiting,
        kind=kind,
        concerns=concerns,
        parts=parts,
        part=part,
        skipped=request.args.get("at", type=int) if request.args.get("part", part) == part else 0,
        groups=list(islice(waiting.identical(answers), MOST_SHOWN)),
        scanned=sum(concern in concerns for concern in scanned),
        undoable=_undoable(waiting),
        is_undoing="undo" in request.args,
        without_names=_without_names,
        following=None if waiting else _next_to_review(),
        hides_names=hides_names(),
        most_shown=MOST_SHOWN,
        **refused,
    )


def _undoable(waiting: ReviewList) -> tuple[Any, ...]:
    """Return the latest marks, rulings and replies, and the address of a longer list if there are more."""
    most = min(max(request.args.get("undo", 0, int), MOST_SHOWN), 10**6)
    every = marks.changes(assignment(), most=most + 1), waiting.ruled(), waiting.replied()
    has_more = any(len(own) > most for own in every)
    longer = url_for(".review", **_place_in_list(), undo=4 * most, _anchor="undo") if has_more else None
    return undoable(every[0][:most]), every[1][:most], every[2][:most], longer


def _next_to_review() -> object:
    others = access.course().assignments.values() if access.sees_whole_course() else ()
    return next(filter(None, map(marks.review_list, others)), None)


@assignment_route(routes, "/student")
@access.staff
def student(**refused: Any) -> Response:
    work = marks.mark_student(worded(), request.args.get("id", ""))
    id = work.result.id
    known = assignment().students.get(id) if access.sees_whole_course() and access.is_teacher() else None
    changes = marks.changes(assignment(), id)
    return show_marking(
        "student",
        work.feedback(),
        400 if "problems" in refused else 200,
        review=marks.review_list(worded()),
        result=work.result,
        answers_to_mark=list(_with_rubrics(work)),
        row=next(iter(class_list(access.course(), assignment(), only=id)), None),
        known=known,
        link=known and link_of(access.course(), known, site().address.url),
        saved=hand_in.work_of(assignment(), id),
        queries=queries.queries_of(assignment(), id),
        changes=changes,
        marks_given=undoable(changes),
        **refused,
    )


def _with_rubrics(work: MarkedWork) -> Iterator[tuple[WaitingAnswer, list[str]]]:
    for part in (part for part in work.result.parts if not part.dropped):
        asked = work.assignment.parts[part.part]
        variant = work.variants[asked.question]
        rubric = variant.part(asked.letter).rubric(Words(current_language(), variant))
        yield WaitingAnswer(work.result, part), list(map(line, rubric))


@assignment_route(routes, "/student", "POST")
def allow() -> ResponseReturnValue:
    """Give or take back an extension or an excusal."""
    id, action, notices = request.args.get("id", ""), request.form.get("do"), list[str]()
    try:
        with because(request.form.get("why")):
            if action in ("extend", "unextend"):
                due = request.form.get("due", "").replace("T", " ") if action == "extend" else None
                _, notices = course.extend(assignment(), id, due, writes_files=False)
            elif action in ("excuse", "unexcuse"):
                course.excuse(assignment(), id, undo=action == "unexcuse", writes_files=False)
            else:
                abort(400)
    except InputError as error:
        return student(problems=[error.args[0]])
    return student(notices=notices) if notices else go_to(".student", id=id)


@assignment_route(routes, "/decide", "POST")
@access.staff
def decide() -> ResponseReturnValue:
    """Save all that was typed on a page, and then do what its pressed button says."""
    try:
        asked = read_decisions()
    except ValueError:
        abort(400)
    with because(request.form.get("why")):
        refused, notices = marks.decide(assignment(), [new for new, _ in asked.marks], *asked[1:])
    view, query = (student, {"id": id}) if (id := request.args.get("id")) else (review, _place_in_list())
    # A mark for identical answers is refused once, however many students gave that answer.
    reasons: dict[str, str] = {}
    for at, reason in refused.items():
        reasons.setdefault(repr(asked.marks[at][1] or at), reason)
    warnings = (one for one in notices if isinstance(one, Notice) and one.key not in _SUCCESSES)
    problems = [*reasons.values(), *warnings]
    if not problems:
        return go_to(f".{view.__name__}", **query, sending=request.form.get("sending"), _anchor="next")
    if view is review and hides_names():
        problems = list(map(_without_names, problems))
    rows = {(new.student, new.part, new.seen): row for at in refused for new, row in [asked.marks[at]] if row}
    return view(problems=problems, unsaved=rows, address=url_for(f".{view.__name__}", **query))


def _place_in_list() -> dict[str, Any]:
    """Return the kind and the part to show next, and how many of its answers have been passed over."""
    (action, target), kind, part = pressed_button(), request.args.get("kind"), request.args.get("part")
    if action == "names":
        set_cookie(NAMES_COOKIE, "hidden" if target == "hide" else "shown")
    if action == "kind":
        return {"kind": target or None}
    at = request.form.get("at", 0 if action in ("set", "remove", "zero") else None, int)
    return (
        {"kind": kind, "part": target, "at": 0} if action == "tab" else {"kind": kind, "part": part, "at": at}
    )


def _without_names(notice: str) -> str:
    if not isinstance(notice, Notice):
        return notice
    values = {
        name: _without_names(value) if isinstance(value, Notice) else value
        for name, value in notice.values.items()
    }
    hidden = {name: say("staff.review.someone") for name in ("id", "place", "file") if name in values}
    return say(notice.key, None, **values | hidden)
