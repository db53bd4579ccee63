"""This module builds the Flask application and its error pages, and runs it under waitress."""

import logging
import signal
import socket
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack, nullcontext, suppress
from copy import copy
from functools import partial
from typing import Any

from flask import Flask, Response, current_app, g, request
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server
from werkzeug.exceptions import HTTPException

from tutor.api.links import PATHS
from tutor.course.storage.database import keeping_files_open
from tutor.errors import InputError, TutorError
from tutor.language import Notice, current_language, for_page, lookup, say, speaking
from tutor.practice.held_back import HeldBackError
from tutor.web import guards, lti, practice, setup
from tutor.web.access import TeacherOnlyError, recognise_student
from tutor.web.address import Address, listen
from tutor.web.guards import LARGEST_REQUEST
from tutor.web.pages import chosen_language, show, titled
from tutor.web.site import Site
from tutor.web.student import home, sheet
from tutor.web.teacher import assignment, assistants, course, review, scans, term
from tutor.web.uploads import upload_limit
from tutor.web.visitor import browsing, solving

THREADS = 12  # more than `rates` lets slow jobs hold
_STOPS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
_MOST_FIELDS = 5000


def create_app(site: Site) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.strict_slashes = False
    app.config.update(SITE=site, MAX_FORM_PARTS=_MOST_FIELDS)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_REQUEST, MAX_FORM_MEMORY_SIZE=LARGEST_REQUEST)
    app.before_request(_begin)
    app.after_request(guards.protect)
    app.teardown_request(lambda _: g.pop("speech", ExitStack()).close())
    app.register_error_handler(HTTPException, _refusal)
    app.register_error_handler(TutorError, _bad_input)
    teachers = (course, assignment, review, scans, term, assistants)
    for part in (practice, browsing, solving, home, sheet, *teachers):
        app.register_blueprint(part.routes)
    for routes in (practice.own_routes, *setup.BLUEPRINTS, *lti.BLUEPRINTS):
        app.register_blueprint(routes)
    for logger in (app.logger, logging.getLogger("waitress")):
        logger.addFilter(guards.without_links)
    return app


def _begin() -> None:
    g.speech = ExitStack()
    if folder := current_app.config["SITE"].folder:
        g.speech.enter_context(folder.upkeep.giving_way(may_change=request.method == "POST"))
    if request.path.startswith(f"/{PATHS['student']}/"):  # a teacher's request may move a store
        g.speech.enter_context(keeping_files_open())
    g.speech.enter_context(speaking(chosen_language()))
    guards.screen()


def _refusal(error: HTTPException) -> Response:
    status = error.code or 500
    if status in (404, 405, 413):
        recognise_student()
    message = lookup(f"web.errors.{status}", current_language()) or say("web.errors.400")
    message = error.description if isinstance(error.description, Notice) else message
    response = show("message", titled("errors.title"), status, message=message)
    response.headers.update([header for header in error.get_headers() if header[0] != "Content-Type"])
    return response


def _bad_input(error: TutorError) -> Response:
    status = 403 if isinstance(error, HeldBackError | TeacherOnlyError) else 400
    return show("message", titled("errors.title"), status, message=for_page(error))


class _PatientChannel(HTTPChannel):
    def writable(self) -> bool:
        """Return False while a thread is sending. Waitress would spin, and slow that thread down."""
        if not super().writable() or not self.outbuf_lock.acquire(blocking=False):
            return False
        self.outbuf_lock.release()
        return True


def _channel_for(app: Flask) -> type[HTTPChannel]:
    """Return a kind of connection that takes a large request only if it is one of the teacher's uploads."""

    class Parser(HTTPRequestParser):
        path: str

        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            if self.content_length >= self.adj.max_request_body_size:
                path = self.path.encode("latin-1").decode(errors="replace")
                if path.startswith(f"{self.adj.url_prefix}/"):
                    path = path.removeprefix(self.adj.url_prefix)
                self.adj = copy(self.adj)
                self.adj.max_request_body_size = upload_limit(app, str(self.command), path) + 1

    class Channel(_PatientChannel):
        parser_class = Parser

    return Channel


def _move(server: Any, address: Address) -> None:  # waitress's stubs lack its map and its trigger
    """Listen at another address from now on. Connections that are open stay open."""
    moved = Future[None]()

    def take(ip: str) -> None:
        server.set_socket(listener := listen(ip, address.port), server._map)
        listener.setblocking(False)
        server.accept_connections()

    def swap() -> None:  # in the server's own thread, which alone may touch its sockets
        assert server.socket
        if (before := server.socket.getsockname()[0]) != address.ip:
            server.del_channel()
            # A job that is just starting holds a copy of the socket, which would keep the port busy.
            with suppress(OSError):  # only Linux lets a listening socket be shut down
                server.socket.shutdown(socket.SHUT_RDWR)
            server.socket.close()
            try:
                take(address.ip)
            except InputError as error:
                take(before)
                return moved.set_exception(error)
        server.adj.url_prefix = address.prefix
        return moved.set_result(None)

    server.trigger.pull_trigger(swap)
    moved.result(timeout=30)


def serve(site: Site, listener: socket.socket, announce: Callable[[], None]) -> None:
    """Serve until Ctrl-C is pressed, the terminal is closed, or a service manager sends its signal."""
    for number in _STOPS:
        if number.name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN:  # as `nohup` asks
            signal.signal(number, _stop)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue at the deadline is no fault
    sys.setswitchinterval(0.001)  # a request then waits less for a thread that is making a report
    server = create_server(
        app := create_app(site),
        sockets=[listener],
        threads=THREADS,
        connection_limit=_most_connections(),
        asyncore_use_poll=True,
        channel_timeout=30,  # browsers hold idle connections, and each counts towards the limit
        cleanup_interval=5,
        max_request_header_size=32_000,
        max_request_body_size=8 * LARGEST_REQUEST,  # up to this, the refusal is a page in our own words
        url_prefix=site.address.prefix,
        recv_bytes=262_144,  # an upload of scans would otherwise take a turn of the loop for every 8 KB
        ident="tutor",
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class, site.network.move = _channel_for(app), partial(_move, server)
    with site.folder.upkeep.running() if site.folder else nullcontext(), ExitStack() as stack:
        if site.folder:
            stack.callback(site.folder.close_sample)
            stack.callback(site.folder.jobs.close)
            site.folder.jobs.resume()
            stack.enter_context(site.folder.sender.running())
        announce()
        server.run()


def _stop(*_: object) -> None:
    # A closing terminal may signal twice, and the second must not interrupt the closing of the store.
    for number in _STOPS:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def _most_connections() -> int:
    if sys.platform == "win32":
        return 500  # its select() takes 512 sockets
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = 4096 if hard == resource.RLIM_INFINITY else min(4096, hard)
    if 0 <= soft < files:  # macOS starts a program with 256
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return files // 2
