"""This module describes a course site that we are registered with, and the people that it tells of."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias
from urllib.parse import urlencode, urlsplit

from tutor.errors import InputError
from tutor.language import say

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
LONGEST_TEXT, LONGEST_URL = 255, 2000

Standing: TypeAlias = Literal["student", "staff", "other"]

# Every Canvas names itself so, wherever it is hosted, unless its owner has changed that.
_SHARED_ISSUER = re.compile(r"https://canvas(\.beta|\.test)?\.instructure\.com")
_HOST = re.compile(r"[a-z0-9_.-]+|[0-9a-f:]+")
_MEMBERSHIP = re.compile(r"(?:http://purl\.imsglobal\.org/vocab/lis/v2/membership[#/])?(\w+)(?:#\w+)?")
_STAFF = {"Administrator", "ContentDeveloper", "Instructor", "Manager", "TeachingAssistant"}


class SiteError(InputError):
    """A course site could not be reached, refused a request, or gave a reply that cannot be used."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Platform:
    """A platform is LTI's word for a course site. It is known by its issuer and its client id together."""

    issuer: str
    client_id: str
    login_url: str
    token_url: str
    keys_url: str
    origins: tuple[str, ...]  # no other is contacted, may frame our pages, or may post to them
    deployment: str = ""  # the only one that may launch, if the site has only one
    audience: str = ""  # what its token service calls itself, if it says


@dataclass(frozen=True)
class Person:
    """This is someone as a site describes them. They may be able to edit all but `subject` themselves."""

    subject: str
    name: str
    number: str
    email: str
    standing: Standing


def is_shared_issuer(issuer: str) -> bool:
    return bool(_SHARED_ISSUER.fullmatch(issuer))


def origin_of(url: str) -> str:
    """Return a URL's scheme, host and port as a browser writes them, or "" if it is no plain web address."""
    with suppress(ValueError):
        parts = urlsplit(url)
        host, usual = parts.hostname or "", {"http": 80, "https": 443}.get(parts.scheme)
        is_plain = re.fullmatch(r"[!-~]+", url) and not re.search(r"[@\\]", parts.netloc)
        if usual and is_plain and _HOST.fullmatch(host) and len(url) <= LONGEST_URL:
            port = "" if parts.port in (None, usual) else f":{parts.port}"
            return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}"
    return ""


def checked_origin(url: str) -> str:
    if not (origin := origin_of(url)):
        raise SiteError(say("lti.errors.bad-address", address=url.partition("?")[0][:100]))
    return origin


def with_query(url: str, **values: str) -> str:
    return f"{url}{'&' if '?' in url else '?'}{urlencode(values)}"


def value_in(data: Any, *path: str) -> Any:
    """Return what a site's JSON has at this path, or None. PHP writes an empty object as a list."""
    for name in path:
        data = data.get(name) if isinstance(data, dict) else None
    return data


def text_in(data: Any, *path: str, longest: int = LONGEST_TEXT) -> str:
    """Return one line of text. Ids come as numbers too, and a variable that is not supported as `$Name`."""
    value = value_in(data, *path)
    if not isinstance(value, str | int) or re.fullmatch(r"\$[A-Za-z][\w.]+", str(value)):
        return ""
    return re.sub(r"[\x00-\x1f\x7f\ud800-\udfff]", " ", str(value)).strip()[:longest]


def texts_in(data: Any, *path: str) -> list[str]:
    value = value_in(data, *path)
    return [one for one in value if isinstance(one, str)] if isinstance(value, list) else []


def standing_of(roles: list[str]) -> Standing:
    """Say what someone is in one course. Roles in the whole institution give nothing."""
    own = {found[1] for found in map(_MEMBERSHIP.fullmatch, roles) if found}
    if own & _STAFF:
        return "staff"
    return "student" if "Learner" in own else "other"
