"""This module builds the Flask application and its error pages."""

import logging
from contextlib import ExitStack

from flask import Flask, Response, g
from werkzeug.exceptions import HTTPException

from tutor.errors import TutorError
from tutor.language import current_language, for_page, lookup, say, speaking
from tutor.practice.held_back import HeldBackError
from tutor.web import browsing, guards, practice, solving, student, teacher
from tutor.web.pages import chosen_language, show, titled
from tutor.web.site import Site

_MOST_FIELDS = 5000


def create_app(site: Site) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.strict_slashes = False
    largest = guards.LARGEST_REQUEST
    app.config.update(
        SITE=site, MAX_CONTENT_LENGTH=largest, MAX_FORM_MEMORY_SIZE=largest, MAX_FORM_PARTS=_MOST_FIELDS
    )
    app.before_request(_begin)
    app.after_request(guards.protect)
    app.teardown_request(lambda _: g.pop("speech", ExitStack()).close())
    app.register_error_handler(HTTPException, _refusal)
    app.register_error_handler(TutorError, _bad_input)
    for part in (practice, browsing, solving, student, teacher):
        app.register_blueprint(part.routes)
    for logger in (app.logger, logging.getLogger("waitress")):
        logger.addFilter(guards.without_links)
    return app


def _begin() -> None:
    g.speech = ExitStack()
    g.speech.enter_context(speaking(chosen_language()))
    guards.screen()


def _refusal(error: HTTPException) -> Response:
    status = error.code or 500
    message = lookup(f"web.errors.{status}", current_language()) or say("web.errors.400")
    response = show("message", titled("errors.title"), status, message=message)
    response.headers.update([header for header in error.get_headers() if header[0] != "Content-Type"])
    return response


def _bad_input(error: TutorError) -> Response:
    status = 403 if isinstance(error, HeldBackError) else 400
    return show("message", titled("errors.title"), status, message=for_page(error))
