"""This module takes a roster, shows how it was read, and gives out the students' links."""

from io import BytesIO

from flask import Response, abort, request, send_file
from flask.typing import ResponseReturnValue

from tutor.api.links import link_table, links_of
from tutor.api.roster import RosterOptions, RosterPreview, keep_rosters, kept_rosters, preview_rosters
from tutor.api.uploads import Upload
from tutor.digests import digest
from tutor.language import say
from tutor.scans.codes import link_picture
from tutor.web import access
from tutor.web.pages import go_to
from tutor.web.setup.page import follow, real_course, show_setup
from tutor.web.site import served_folder, site
from tutor.web.uploads import LARGEST_TABLE, sent_files, takes_files

routes = access.course_routes("roster")

MOST_LISTED = 2000  # rows of a roster that is being checked


@routes.get("/roster")
def page() -> Response:
    links = links_of(access.course(), site().address.url).students
    return show_setup("setup/roster", "roster.title", links=links)


@routes.post("/roster")
@takes_files(LARGEST_TABLE)
def upload() -> ResponseReturnValue:
    folder, files = real_course().folder, sent_files()
    if (pasted := request.form.get("pasted", "")).strip():
        files.append(Upload(say("setup.roster.pasted-name"), BytesIO(pasted.encode("utf-8-sig", "replace"))))
    return go_to(".check", id=keep_rosters(folder, files), adds=request.form.get("adds"))


def _preview() -> RosterPreview:
    folder, asked = real_course().folder, request.args
    files = kept_rosters(folder, asked.get("id", "")) or abort(404)
    names = ("id_column", "name_column", "section_column", "email_column", "encoding")
    chosen = {name: asked.get(name) or None for name in names}
    options = RosterOptions(**chosen, has_no_headings="bare" in asked, adds="adds" in asked)
    return preview_rosters(folder, files, options)


def _digest(preview: RosterPreview) -> str:
    return digest([preview.whole_class, bool(preview.many_leave)])


def _show_check(preview: RosterPreview, problem: str = "") -> Response:
    context = {"preview": preview, "asked": request.args, "seen": _digest(preview), "most": MOST_LISTED}
    status = 400 if problem else 200
    return show_setup("setup/roster-check", "roster.check-title", status, problem=problem, **context)


@routes.get("/roster/check")
def check() -> Response:
    return _show_check(_preview())


@routes.post("/roster/check")
def use() -> ResponseReturnValue:
    preview, is_confirmed = _preview(), "confirmed" in request.form
    if preview.error or request.form.get("seen") != _digest(preview):
        return _show_check(preview, "changed")
    if preview.many_leave and not is_confirmed:
        return _show_check(preview, "unconfirmed")
    arguments = {"rosters": [preview.whole_class], "is_confirmed": is_confirmed}
    is_quick = not real_course().assignments
    return follow(served_folder().jobs.start("course", arguments=arguments, is_quick=is_quick))


@routes.get("/links.csv")
def table() -> Response:
    content = link_table(access.course(), site().address.url, ("id", "name", "section", "email"))
    return send_file(BytesIO(content), "text/csv", True, "links.csv")


@routes.get("/slips")
def slips() -> Response:
    course, section = access.course(), request.args.get("section", "")
    links = links_of(course, site().address.url).students
    students = [one for one in course.students.values() if section in ("", one.section)]
    students.sort(key=lambda one: course.sections.index(one.section) if one.section else -1)
    rows = [(one, links[one.id], link_picture(links[one.id])) for one in students]
    return show_setup("setup/slips", "slips.title", rows=rows, section=section)
