"""This module makes every request to a course site: only to its own origins, and within limits."""

import json
import re
import socket
import ssl
import threading
import time
from collections.abc import Collection, Mapping
from contextlib import closing, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from tutor.language import say
from tutor.lti.platforms import SiteError, checked_origin, text_in

SECONDS = 15  # for a whole request, however slowly its reply trickles in
LARGEST_REPLY = 5_000_000

_NEXT_PAGE = re.compile(r'<([^>]*)>[^<]*?;\s*rel="?next\b')


class SiteReply(NamedTuple):
    data: Any  # None unless it is JSON
    next_page: str


@cache
def _trust() -> ssl.SSLContext:
    return ssl.create_default_context()


def ask(origins: Collection[str], url: str, headers: Mapping[str, str], body: str | None = None) -> SiteReply:
    """Get a URL, or post `body` to it. No redirect is followed, and no error holds the URL's query."""
    if (origin := checked_origin(url)) not in origins:
        raise SiteError(say("lti.errors.other-address", address=origin))
    try:
        response, content = _exchange(url, headers, body)
    except TimeoutError:
        raise SiteError(say("lti.errors.slow", address=origin, seconds=SECONDS)) from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "strerror", None) or type(error).__name__
        raise SiteError(say("lti.errors.unreachable", address=origin, cause=cause)) from None
    if len(content) > LARGEST_REPLY:
        raise SiteError(say("lti.errors.too-large", address=origin, limit=LARGEST_REPLY // 10**6))
    data = None
    with suppress(ValueError, RecursionError):
        data = json.loads(content)
    if not 200 <= response.status < 300:
        reason = _reason_in(data) or text_in(response.reason, longest=200)
        raise SiteError(say("lti.errors.refused", status=response.status, reason=reason), response.status)
    following = _NEXT_PAGE.search(response.getheader("Link", ""))
    return SiteReply(data, following[1] if following else "")


def _exchange(url: str, headers: Mapping[str, str], body: str | None) -> tuple[HTTPResponse, bytes]:
    parts, end = urlsplit(url), time.monotonic() + SECONDS
    connection = HTTPConnection(parts.netloc, timeout=SECONDS)
    if parts.scheme == "https":
        connection = HTTPSConnection(parts.netloc, timeout=SECONDS, context=_trust())
    with closing(connection):
        connection.connect()
        # A socket's own time-out starts again with every byte that arrives.
        timer = threading.Timer(end - time.monotonic(), _cut, [connection.sock])
        timer.daemon = True
        timer.start()
        try:
            target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
            sent = {"User-Agent": "stepwise-tutor", "Accept": "application/json", **headers}
            connection.request("GET" if body is None else "POST", target, body, sent)
            with connection.getresponse() as response:
                return response, response.read(LARGEST_REPLY + 1)
        finally:
            timer.cancel()
            if time.monotonic() >= end:
                raise TimeoutError


def _cut(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


def _reason_in(data: Any) -> str:
    """Return a site's own words for a refusal. The rest of its reply may repeat the request."""
    paths = (("errors", "message"), ("error_description",), ("error",), ("reason",))
    return next(filter(None, (text_in(data, *path, longest=200) for path in paths)), "")
