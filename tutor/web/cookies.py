"""This module keeps small settings in the browser, also where a course site frames our pages."""

from flask import Response, after_this_request, request

from tutor.web.framing import framers
from tutor.web.site import site

_YEAR = 365 * 24 * 3600
_FRAMED = "framed-"


def cookie(name: str) -> str | None:
    return request.cookies.get(name) or request.cookies.get(_FRAMED + name)


def set_cookie(name: str, value: str) -> None:
    @after_this_request
    def add(response: Response) -> Response:
        address = site().address
        path, secure = address.prefix or "/", address.is_secure
        response.set_cookie(name, value, _YEAR, path=path, secure=secure, httponly=True, samesite="Lax")
        if framers():  # only a partitioned cookie comes back to a frame in another site
            response.set_cookie(
                _FRAMED + name, value, _YEAR, path=path, httponly=True, samesite="None", partitioned=True
            )
        return response
