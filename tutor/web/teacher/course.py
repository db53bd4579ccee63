"""This module serves the teacher's page for the whole course: its assignments, jobs and first steps."""

from flask import Response, request, url_for
from flask.typing import ResponseReturnValue

from tutor.api import marks
from tutor.api.background.job import Job
from tutor.api.links import link_for, link_of
from tutor.api.student import hand_in
from tutor.course.course import Course
from tutor.digests import digest
from tutor.documents.document import Document
from tutor.errors import TutorError
from tutor.language import current_language
from tutor.web import access
from tutor.web.pages import go_to, show
from tutor.web.setup.page import show_setup
from tutor.web.site import served_folder, site
from tutor.web.teacher.marking_page import waiting_accounts

routes = access.course_routes("teacher")


@routes.get("/course")
def home() -> Response:
    course, rows = access.course(), []
    damaged = dict(course.damaged)
    for name, one in course.assignments.items():
        try:
            rows.append((one, hand_in.status(one), marks.review_list(one)))
        except TutorError as error:  # such as damage to one student's numbers
            damaged[name] = error.args[0]
    page = Document(course.title, current_language(), ())
    context = {"jobs": _jobs(), "steps": _first_steps(course), "is_saved": "saved" in request.args}
    context["accounts"] = len(waiting_accounts())
    return show_setup("teacher/course", page, rows=rows, damaged=damaged, **context)


def _jobs() -> list[Job]:
    """Return the jobs that the teacher may still be waiting for, or has yet to hear of."""
    return [job for job in served_folder().jobs.recent() if not job.is_seen or job.state == "stopped"]


def _first_steps(course: Course) -> dict[str, tuple[str, bool]]:
    """Return where each step of starting a course is taken, and whether it has been."""
    if course.is_lone or access.is_in_sample():
        return {}
    return {
        "settings": (url_for("settings.page"), bool(course.settings.title)),
        "roster": (url_for("roster.page"), bool(course.students)),
        "work": (url_for("work.start"), bool(course.assignments)),
        "address": (url_for("settings.page", _anchor="address"), not site().address.is_private),
    }


@routes.get("/link")
def link() -> Response:
    """Show a student's link, and say what withdrawing it does."""
    course = access.course()
    student = course.student(request.args.get("id", ""))
    page = Document(course.title, current_language(), (), student_id=student.id, student_name=student.name)
    now = link_of(course, student, site().address.url)
    return show("teacher/link", page, id=student.id, link=now, seen=digest(now), is_new="new" in request.args)


@routes.post("/link")
def replace_link() -> ResponseReturnValue:
    course = access.course()
    student = course.student(request.args.get("id", ""))
    # A second click, or an old page, must not withdraw the new link, which may have been sent already.
    if request.form.get("seen") == digest(link_of(course, student, site().address.url)):
        link_for(course, student, replace=True)
    return go_to(".link", id=student.id, new=1)
