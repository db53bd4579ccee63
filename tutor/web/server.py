"""This module runs the application under waitress."""

import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import nullcontext

from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

from tutor.web.app import create_app
from tutor.web.guards import LARGEST_REQUEST
from tutor.web.site import Site

THREADS = 12  # more than `rates` lets slow jobs hold
_STOPS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class _PatientChannel(HTTPChannel):
    def writable(self) -> bool:
        """Return False while a thread is sending. Waitress would spin, and slow that thread down."""
        if not super().writable() or not self.outbuf_lock.acquire(blocking=False):
            return False
        self.outbuf_lock.release()
        return True


def serve(site: Site, listener: socket.socket, announce: Callable[[], None]) -> None:
    """Serve until Ctrl-C is pressed, the terminal is closed, or a service manager sends its signal."""
    for number in _STOPS:
        if number.name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN:  # as `nohup` asks
            signal.signal(number, _stop)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue at the deadline is no fault
    server = create_server(
        create_app(site),
        sockets=[listener],
        threads=THREADS,
        connection_limit=_most_connections(),
        asyncore_use_poll=True,
        channel_timeout=30,  # browsers hold idle connections, and each counts towards the limit
        cleanup_interval=5,
        max_request_header_size=32_000,
        max_request_body_size=8 * LARGEST_REQUEST,  # up to this, the refusal is a page in our own words
        url_prefix=site.address.prefix,
        ident="tutor",
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = _PatientChannel
    with site.folder.keeping_graded_current() if site.folder else nullcontext():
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
