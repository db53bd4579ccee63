"""This module serves the page on which the teacher's own table is made into a problem."""

from collections.abc import Mapping
from typing import Any

from flask import Response, request
from flask.typing import ResponseReturnValue

from tutor.api.own_table import add_to_course
from tutor.api.setting import drafts, planning
from tutor.authoring.own_table import TableQuestion
from tutor.digests import digest
from tutor.documents import html
from tutor.errors import InputError
from tutor.language import current_language, for_page, say
from tutor.methods.declaration import Method
from tutor.pages.variant_view import VariantView
from tutor.web import access
from tutor.web.method_form import count_in, form_context, form_kept, keep_posted, method_named, options_in
from tutor.web.pages import go_to
from tutor.web.setup.page import real_course, show_setup

routes = access.link_routes("own_table", "teacher")

_TICK = "ask-"


@routes.post("/set/table")
def keep() -> ResponseReturnValue:
    course, method = real_course(), method_named(request.args.get("method", ""))
    address = keep_posted(method)
    if request.form.get("do") != "set":
        return go_to(".solve", **address)
    typed = form_kept(address["form"]) or {}
    try:
        id = add_to_course(course.folder, _question(method, typed), _ticked(typed), typed.get("title", ""))
    except InputError:  # the page says why
        return go_to(".solve", **address | {"show": "work"})
    draft = drafts.new_draft(course.settings.language)
    draft.questions.append(drafts.question_of(planning.course_bank(course.folder).problem(id)))
    return go_to("work.edit", id=drafts.keep(course.folder, draft))


@routes.get("/set/table")
def solve() -> Response:
    real_course()
    method = method_named(request.args.get("method", ""))
    typed = form_kept(request.args["form"]) if "form" in request.args else {}
    shown: dict[str, Any] = {"error": "", "result": None, "offers": []}
    try:
        if typed is None:
            raise InputError(say("solve.page.form-gone"))
        if "show" in request.args:
            _add_preview(shown, method, typed)
    except InputError as error:
        shown["error"] = for_page(error)
    context = shown | form_context(method, typed or {}) | {"here": "set"}
    return show_setup("setup/own-table", "table.title", 400 if shown["error"] else 200, **context)


def _question(method: Method[...], typed: Mapping[str, str]) -> TableQuestion:
    rows = typed.get("sample", "").strip()
    sample = count_in(rows, say("setup.table.sample")) if rows else None
    return TableQuestion(method, method.options_class(**options_in(method, typed)), sample)


def _ticked(typed: Mapping[str, str]) -> list[str]:
    if ticked := [name.removeprefix(_TICK) for name in typed if name.startswith(_TICK)]:
        return ticked
    raise InputError(say("setup.table.none-ticked"))


def _add_preview(shown: dict[str, Any], method: Method[...], typed: Mapping[str, str]) -> None:
    """Add the steps that can be asked, and then the problem. The steps stay if their choice is refused."""
    question, language = _question(method, typed), current_language()
    ids = [offer.id for offer in question.offers]
    is_chosen = typed.get("asked") == digest(ids)  # ticks among another table's steps mean nothing
    ticked = [id for id in ids if _TICK + id in typed] if is_chosen else question.usual_parts()[0]
    prompts = [(one.id, question.prompt(one, language), one.id in ticked) for one in question.offers]
    shown |= {"offers": prompts, "asked": digest(ids)}
    written = question.written("table", _ticked(typed) if is_chosen else (), typed.get("title", ""))
    page = VariantView(planning.specimen(written.problem), language, solved=True).document()
    shown |= {"result": html.fragment(page.blocks, language), "notices": written.notices}
