"""This module shows a student's sheet as a form, and reads what that form sends."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from flask import Response, abort, g, request
from pydantic import TypeAdapter

from tutor.api.student import hand_in
from tutor.api.student.tries import PartTries, tries_of
from tutor.bank.variant import Variant
from tutor.course.documents import DrawnSheet, sheet_documents
from tutor.documents.document import Document
from tutor.explain.words import Words
from tutor.language import current_language
from tutor.pages.feedback import try_feedback
from tutor.web.access import assignment, course_and_student, own_status, worded
from tutor.web.pages import preview, show, typed_in
from tutor.web.site import site

_ANSWERS = TypeAdapter(dict[str, str])


def student_id() -> str:
    """Return the student's id, as the assignment knows it."""
    return assignment().id_of(course_and_student()[1])


def own_variants() -> list[Variant]:
    served = site().served()
    if served is None or assignment().is_exam:  # which has no form
        abort(404)
    return served.variants(assignment().name, student_id())


def _tries() -> dict[str, PartTries]:
    return tries_of(assignment(), student_id(), own_variants()) if assignment().is_marked_at_once else {}


def _as_sent(variants: Sequence[Variant], number: str, stored: str) -> str:
    part = assignment().parts[number]
    return variants[part.question].part(part.letter).in_field(stored) if stored else ""


def sent_answers(
    variants: Sequence[Variant], ended: Collection[str] = ()
) -> tuple[dict[str, str], dict[str, str] | None]:
    """Return the form's answers, and those that it showed. An untouched field stands for what it showed."""
    typed = {part: typed_in(part) for part in assignment().parts if part not in ended}
    if "shown" not in request.form:
        return typed, None
    try:
        shown = dict.fromkeys(typed, "") | _ANSWERS.validate_json(request.form["shown"])
    except ValueError:
        abort(400)
    untouched = (part for part in typed if typed[part] == _as_sent(variants, part, shown[part]))
    return typed | {part: shown[part] for part in untouched}, shown


def own_answers() -> tuple[dict[str, str], dict[str, str] | None]:
    return sent_answers(own_variants(), [number for number, tries in _tries().items() if tries.has_ended])


def for_script(variants: Sequence[Variant], answers: Mapping[str, str]) -> dict[str, dict[str, str]]:
    return {part: {"stored": text, "field": _as_sent(variants, part, text)} for part, text in answers.items()}


def reading_of(variants: Sequence[Variant]) -> str:
    """Return how an answer is read, and never whether it is right."""
    item = assignment().parts.get(request.form.get("part", "")) or abort(400)
    variant = variants[item.question]
    return preview(variant.part(item.letter).read_back(typed_in("typed"), Words(current_language(), variant)))


def form_page(error: str = "") -> Response:
    drawn = DrawnSheet(assignment().sheets[student_id()], own_variants())
    work, sent = hand_in.work_of(assignment(), student_id()), own_answers() if error else ({}, None)
    return show_form(drawn, work, own_status(), error, *sent, **_tried_parts())


def show_form(
    drawn: DrawnSheet,
    work: hand_in.SavedAnswers,
    state: hand_in.Status,
    error: str,
    typed: Mapping[str, str],
    shown: Mapping[str, str] | None,
    *,
    is_unconfirmed: bool = False,
    **context: Any,
) -> Response:
    """Return a sheet. After an `error`, it shows what was `typed`, laid over the newest saved answers."""
    (page,) = sheet_documents(worded(), [drawn], state.deadline)
    changes = {part: text for part, text in typed.items() if shown is None or text != shown[part]}
    owner = f"{g.token} {assignment().identity}" + (" unconfirmed" if is_unconfirmed else "")
    return show(
        "student/sheet",
        page,
        400 if error else 200,
        answers=work.answers | changes,
        work=work,
        saved=for_script(drawn.variants, work.answers),
        newer=hand_in.newer_answers(typed, shown, work.answers),
        owner=hashlib.sha256(owner.encode()).hexdigest()[:16],
        state=state,
        error=error,
        every_font=True,
        is_unconfirmed=is_unconfirmed,
        **context,
    )


def not_taken(heading: Document, why: str) -> Response:
    """Return a page that gives back the answers which were sent, and says why they were not stored."""
    typed = {part: typed_in(part) for part in assignment().parts}
    return show("student/not-taken", heading, 409, why=why, typed=typed)


def _tried_parts() -> dict[str, Any]:
    """Return what the page shows of each part that is marked at once."""
    tries, verdicts = _tries(), {}
    checked, outcome = request.args.get("checked"), request.args.get("outcome")
    for number, own in tries.items():
        words = Words(current_language(), own_variants()[assignment().parts[number].question])
        verdicts[number] = try_feedback(number, own.mark, words, (checked, outcome) == (number, "unreadable"))
    return {"tries": tries, "verdicts": verdicts, "request_checked": checked, "outcome": outcome}
