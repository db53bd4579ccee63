"""This module serves the pages on the whole term: all that waits, the table of marks, and the report."""

from collections.abc import Callable
from functools import cache
from urllib.parse import quote_plus

from flask import Response, request, url_for
from markupsafe import Markup, escape

from tutor.api import marks, reports
from tutor.api.class_list import marks_available, term_list
from tutor.api.student import hand_in
from tutor.course.course import Course
from tutor.course.marks.results import figure
from tutor.course.marks.term import TermCell, TermRow
from tutor.language import current_language, say
from tutor.web import access
from tutor.web.pages import course_page
from tutor.web.teacher.marking_page import listing, show_marking

routes = access.course_routes("term")


@routes.get("/term/review")
@access.staff
def review() -> Response:
    rows = [(hand_in.status(one), marks.review_list(one)) for one in access.course().assignments.values()]
    return show_marking("term-review", course_page("staff.term.review"), rows=rows, here="all-reviews")


@routes.get("/term/marks")
@access.staff
def table() -> Response:
    course, page = access.course(), course_page("staff.term.marks")
    about = {"rows": term_list(course, listing()), "listing": listing(), "cells": _cell_writer(course)}
    return show_marking("term-marks", page, out_of=marks_available(course), **about)


def _cell_writer(course: Course) -> Callable[[TermRow], Markup]:
    """Return a function that writes a student's cells. They are so many that a template would be slow."""
    pages = {name: escape(url_for("review.student", work=name)) for name in course.assignments}
    words = {key: escape(say(f"staff.term.{key}")) for key in ("waits", "excused", "absent", "open")}
    printed, quoted = cache(figure), cache(quote_plus)

    def cell(name: str, own: TermCell | None) -> str:
        if own is None:
            return "<td></td>"
        text = words["waits"] if own.pending else words.get(own.stage, "")
        if own.marks is not None:
            text = f"({printed(own.marks)})" if own.stage == "open" else printed(own.marks)
        link = (
            f'<a href="{pages[name]}?id={quoted(own.result.id)}">{text}</a>'
            if own.result and text != "–"
            else text
        )
        return f'<td class="number">{link}</td>'

    return lambda row: Markup("".join([cell(name, row.cells.get(name)) for name in pages]))


@routes.get("/term/report")
@access.staff
def report() -> Response:
    section = request.args.get("section") or None
    page = reports.term_report(access.course(), section, current_language())
    return show_marking("term-report", page, section=section)
