"""This module checks every request, and adds protective headers to every response."""

import logging
import re
import secrets

from flask import Response, abort, current_app, g, request

from tutor.language import say
from tutor.web import framing, rates
from tutor.web.site import charge, site
from tutor.web.uploads import upload_limit

LARGEST_REQUEST = 2_000_000

# Formulas and drawings carry style attributes, and the maths font is in the page.
_POLICY = (
    "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'unsafe-inline'; img-src data:; "
    "font-src data:; connect-src 'self'; form-action {targets}; base-uri 'none'; frame-ancestors {frames}"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "X-Robots-Tag": "noindex",
}
_LINK = re.compile(r"/(s|u|teacher|lti/register)/[\w-]+")


def screen() -> None:
    if not site().address.answers_to(request.host):
        abort(421)
    is_for_sites = framing.is_for_course_sites()
    if request.method not in ("GET", "HEAD") and is_cross_site() and not is_for_sites:
        abort(403)
    if (size := request.content_length or 0) > LARGEST_REQUEST:
        request.max_content_length = limit = upload_limit(current_app, request.method, request.path)
        if size > limit:
            abort(413, limit and say("setup.upload.too-large", limit=f"{limit // 10**6:,}"))
    if is_for_sites:
        charge(rates.LAUNCH)
    elif "token" not in (request.view_args or {}):
        charge(rates.PREVIEW if request.endpoint == "practice.reading" else rates.PAGE)


def is_cross_site() -> bool:
    # Browsers send the first header only to HTTPS and loopback. A request with neither is no browser's.
    fetched_from, origin = request.headers.get("Sec-Fetch-Site", "none"), request.headers.get("Origin")
    if fetched_from != "none":
        return fetched_from != "same-origin"
    return origin is not None and not site().address.is_own_origin(origin, request.host)


def nonce() -> str:
    return str(g.setdefault("nonce", secrets.token_urlsafe(16)))


def protect(response: Response) -> Response:
    frames, targets = " ".join(framing.framers()) or "'none'", " ".join(["'self'", *framing.form_targets()])
    policy = _POLICY.format(nonce=nonce(), targets=targets, frames=frames)
    response.headers.update(_HEADERS | {"Content-Security-Policy": policy})
    if framing.framers():  # the second would cut a new window off from the site that opened it
        del response.headers["X-Frame-Options"], response.headers["Cross-Origin-Opener-Policy"]
    return response


def without_links(record: logging.LogRecord) -> bool:
    """Remove tokens from a log record. Flask and waitress log the path of a request that fails."""
    record.msg, record.args = _LINK.sub(r"/\1/...", record.getMessage()), None
    return True
