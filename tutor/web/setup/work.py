"""This module serves the pages on which work is chosen, previewed, set, copied and amended."""

import secrets
import threading
from itertools import groupby
from typing import Any

from flask import Response, abort, request
from flask.typing import ResponseReturnValue

from tutor.api.setting import drafts, planning
from tutor.api.setting.drafts import Draft
from tutor.bank.drawing import draw
from tutor.bank.library import Bank
from tutor.course.assignment import Assignment
from tutor.course.documents import DrawnSheet, sheet_documents, solution_documents
from tutor.course.settings import MOST_QUESTIONS
from tutor.digests import digest
from tutor.errors import InputError
from tutor.explain.words import Words
from tutor.language import current_language, say
from tutor.pages.variant_view import VariantView
from tutor.web import access
from tutor.web.access import assignment, assignment_route
from tutor.web.pages import go_to
from tutor.web.setup.page import follow, real_course, show_setup
from tutor.web.site import served_folder, site
from tutor.web.uploads import LARGEST_UPLOAD, sent_files, takes_files

routes = access.link_routes("work", "teacher")

_setting = threading.Lock()  # a second click must find the job of the first


def _bank() -> Bank:
    return planning.course_bank(access.course().folder, site().bank.folders)


@routes.get("/set")
def start() -> Response:
    folder = real_course().folder
    about = {"drafts": drafts.all_kept(folder), "own": planning.own_problems(folder)}
    return show_setup("setup/start-work", "work.title", **about)


@routes.post("/set")
@takes_files(LARGEST_UPLOAD)
def new() -> ResponseReturnValue:
    """Start a draft: an empty one, one with the `problem`s named, or a copy."""
    course, action = real_course(), request.form.get("do", "")
    if action == "upload":
        if not (files := sent_files()):
            raise InputError(say("setup.upload.nothing"))
        made = [draft for file in files for draft in drafts.copies_from(file, _bank())]
    elif action == "copy":
        made = [drafts.copy_of(course.assignments.get(request.form.get("of", "")) or abort(404), _bank())]
    else:
        made = [_with_additions(drafts.new_draft(course.settings.language))]
    ids = [drafts.keep(course.folder, draft) for draft in made]
    return go_to(".edit", id=ids[0]) if len(ids) == 1 else go_to(".start", _anchor="drafts")


def _digest(draft: Draft, *, with_fields: bool = False) -> str:
    return digest(draft.model_dump_json() if with_fields else [one.id for one in draft.questions])


def _as_sent(draft: Draft, *, is_set: bool) -> Draft:
    """Return the draft with what the form holds. Work that is set keeps its parts, language and papers."""
    form, fixed = request.form, ("language", "versions") if is_set else ()
    fields = {name: form.get(name, "").replace("\r\n", "\n") for name in draft.fields if name not in fixed}
    questions = []
    for at, one in enumerate(draft.questions):
        parts = one.parts if is_set else form.getlist(f"parts-{at}")
        questions.append(one.model_copy(update={"parts": parts, "marks": form.getlist(f"marks-{at}")}))
    return draft.model_copy(update={"fields": draft.fields | fields, "questions": questions})


def _with_additions(draft: Draft) -> Draft:
    ids = request.form.getlist("problem")[: MOST_QUESTIONS * 2 - len(draft.questions)]
    draft.questions += [drafts.question_of(_bank().problem(id)) for id in ids]
    return draft


def _rearranged(draft: Draft, action: str, target: str) -> Draft:
    questions = draft.questions
    if action in ("remove", "up") and target in map(str, range(len(questions))):
        question = questions.pop(int(target))
        if action == "up":
            questions.insert(max(int(target) - 1, 0), question)
    return draft


def _editor(draft: Draft, seen: str, error: InputError | None = None, **context: Any) -> Response:
    bank, rows = _bank(), []
    for question in draft.questions:
        variant = planning.specimen(question.problem(bank))
        words = Words(current_language(), variant)
        parts = [(part.letter, part.question(words)) for part in variant.parts]
        title = variant.problem.title.get(current_language())
        rows.append((question, title, parts, planning.size_of(question, bank)))
    topics = {topic: list(own) for topic, own in groupby(bank.summaries(), lambda one: one.topic)}
    context |= {"draft": draft, "rows": rows, "topics": topics, "seen": seen, "error": error}
    title = "work.amend-title" if "assignment" in context else "work.new-title"
    return show_setup("setup/work", title, 400 if error else 200, **context)


def _preview(made: Assignment) -> Response:
    page = planning.preview(made, secrets.token_hex(4), solved=False)
    return show_setup("setup/preview", page, answers=None if made.is_exam else {}, is_drawn=True, here="")


def _gone(id: str) -> ResponseReturnValue:
    """Answer for a draft that has been set or discarded."""
    return follow(job) if (job := served_folder().jobs.job(id)) else go_to(".start")


@routes.get("/set/draft")
def edit() -> ResponseReturnValue:
    id = request.args.get("id", "")
    if (draft := drafts.kept(real_course().folder, id)) is None:
        return _gone(id)
    return _editor(draft, _digest(draft), id=id)


@routes.post("/set/draft")
def change() -> ResponseReturnValue:
    """Save the form, and then do what its pressed button says."""
    course, id, jobs = real_course(), request.args.get("id", ""), served_folder().jobs
    action, _, target = request.form.get("do", "").partition(" ")
    with _setting:
        job, draft = jobs.job(id), drafts.kept(course.folder, id)
        if draft is None or (job and job.state != "failed"):
            return _gone(id)
        if action == "discard":
            drafts.discard(course.folder, id)
            return go_to(".start")
        try:
            if request.form.get("seen") != _digest(draft):
                raise InputError(say("setup.work.changed"))
            draft = _as_sent(draft, is_set=False)
            draft = draft if action in ("total", "preview") else _with_additions(draft)
            drafts.keep(course.folder, draft := _rearranged(draft, action, target), id)
            if action in ("preview", "set"):
                made = planning.as_it_would_be(course, draft, _bank())
                if action == "preview":
                    return _preview(made)
                arguments = {"draft": draft.model_dump(), "banks": list(map(str, site().bank.folders))}
                return follow(jobs.start("set", planning.new_folder(course, draft), arguments, id=id))
        except InputError as error:
            return _editor(draft, _digest(draft), error, id=id)
    return go_to(".edit", id=id, _anchor="questions")


@routes.get("/set/problem")
def problem() -> Response:
    """Show a problem of the bank. Nothing is held back from the teacher."""
    real_course()
    id, seed = request.args.get("id", ""), request.args.get("seed", 0, int)
    if id not in {summary.id for summary in _bank().summaries()}:
        abort(404)
    variant, solved = draw(_bank().problem(id), f"preview {seed}"), "solution" in request.args
    size = planning.size_of(drafts.question_of(variant.problem), _bank())
    page = VariantView(variant, current_language(), solved).document()
    return show_setup("setup/problem", page, id=id, seed=seed, solved=solved, size=size)


@routes.post("/set/problem")
def remove_problem() -> ResponseReturnValue:
    planning.remove_problem(real_course().folder, request.form.get("id", ""))
    return go_to(".start")


@assignment_route(routes, "/amend")
def amend() -> Response:
    draft = drafts.draft_of(assignment())
    return _editor(draft, _digest(draft, with_fields=True), assignment=assignment())


@assignment_route(routes, "/amend", "POST")
def apply() -> ResponseReturnValue:
    now, action = drafts.draft_of(assignment()), request.form.get("do", "")
    seen, draft = request.form.get("seen", ""), _as_sent(now, is_set=True)
    try:
        if action not in ("preview", "set"):
            return _editor(draft, seen, assignment=assignment())
        if seen != _digest(now, with_fields=True) and draft != now:
            draft, seen = now, _digest(now, with_fields=True)
            raise InputError(say("setup.work.changed"))
        made = planning.as_it_would_be(access.course(), draft, _bank(), assignment())
    except InputError as error:
        return _editor(draft, seen, error, assignment=assignment())
    if action == "preview":
        return _preview(made)
    return follow(served_folder().jobs.start("amend", assignment().name, {"draft": draft.model_dump()}))


@assignment_route(routes, "/preview")
def preview() -> Response:
    """Show one student's own sheet, or its solution. Nothing is recorded, as it would be by their link."""
    one, id, solved = assignment(), request.args.get("id"), "solution" in request.args
    sheet = one.sheet(id) if id else (one.current_sheets or [one.first_sheet])[0]
    documents = solution_documents if solved else sheet_documents
    (page,) = documents(one, [DrawnSheet(sheet, one.variants(sheet))])
    answers: dict[str, str] | None = None if solved or one.is_exam else {}
    return show_setup("setup/preview", page, answers=answers, sheet=sheet, solved=solved, here="files")


@assignment_route(routes, "/remove", "POST")
def remove() -> ResponseReturnValue:
    if "confirmed" not in request.form:
        raise InputError(say("setup.remove.unconfirmed"))
    if served_folder().jobs.is_busy_with(assignment().name):
        raise InputError(say("setup.remove.busy"))
    planning.set_aside(real_course(), assignment())
    return go_to("teacher.home")
