"""This module serves the page on which the teacher appoints assistants, and withdraws their links."""

from typing import Any

from flask import Response, abort, request
from flask.typing import ResponseReturnValue

from tutor.api import assistants
from tutor.errors import InputError
from tutor.language import for_page
from tutor.web import access
from tutor.web.pages import course_page, go_to, show
from tutor.web.site import site

routes = access.course_routes("assistants")


@routes.get("/assistants")
def page(error: str = "") -> Response:
    course = access.course()
    links = assistants.assistants_of(course, site().address.url)
    title, status = course_page("web.nav.assistants"), 400 if error else 200
    about: dict[str, Any] = {"error": error, "typed": request.form, "links": links}
    return show("teacher/assistants", title, status, sections=course.sections, **about)


@routes.post("/assistants")
def change() -> ResponseReturnValue:
    course, form = access.course(), request.form
    action, id, sections = form.get("do"), form.get("id", ""), form.getlist("section")
    try:
        if action == "appoint":
            id = assistants.appoint(course, form.get("name", ""), sections).id
        elif action == "sections":
            assistants.set_sections(course, id, sections)
        elif action == "withdraw":
            assistants.withdraw(course, id)
        else:
            abort(400)
    except InputError as error:
        return page(for_page(error))
    return go_to(".page", _anchor=f"assistant-{id}")
