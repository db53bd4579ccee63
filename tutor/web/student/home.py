"""This module serves a student's home page: what is due, their marks, and the way to their practice."""

from flask import Response, request

from tutor.api.class_list import note_visit
from tutor.api.student.own_work import own_term
from tutor.documents.document import Document
from tutor.language import current_language
from tutor.web import access
from tutor.web.pages import show

routes = access.link_routes("student", "student")


@routes.get("/home")
def home() -> Response:
    course, student = access.course_and_student()
    note_visit(course, student)
    page = Document(course.title, current_language(), (), student_id=student.id, student_name=student.name)
    term = own_term(course, student)
    titles = {
        own.assignment.name: own.assignment.settings.title or own.assignment.name for own in term.assignments
    }
    return show("student/home", page, term=term, titles=titles, is_closed="closed" in request.args)
