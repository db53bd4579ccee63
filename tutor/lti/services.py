"""This module calls a site's services: the members of a course, its gradebook's columns, and their marks."""

import json
import math
import time
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

from tutor.language import say
from tutor.lti.keys import signed
from tutor.lti.platforms import (
    LONGEST_TEXT,
    LONGEST_URL,
    Person,
    Platform,
    SiteError,
    standing_of,
    text_in,
    texts_in,
    value_in,
    with_query,
)
from tutor.lti.transport import SiteReply, ask

SCOPES = {
    "columns": "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly",
    "new-columns": "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem",
    "results": "https://purl.imsglobal.org/spec/lti-ags/scope/result.readonly",
    "scores": "https://purl.imsglobal.org/spec/lti-ags/scope/score",
    "members": "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly",
}
MOST_PAGES, MOST_LISTED, LISTING_SECONDS = 500, 20_000, 120

_TYPES = {
    "columns": "application/vnd.ims.lis.v2.lineitemcontainer+json",
    "column": "application/vnd.ims.lis.v2.lineitem+json",
    "results": "application/vnd.ims.lis.v2.resultcontainer+json",
    "score": "application/vnd.ims.lis.v1.score+json",
    "members": "application/vnd.ims.lti-nrps.v2.membershipcontainer+json",
}
_RESOURCE = "stepwise-tutor:"
_CANVAS = "https://canvas.instructure.com/lti/submission"
_LEAST_SHOWN = 0.00501  # gradebooks show two decimals


class Score(NamedTuple):
    marks: float
    out_of: float
    handed_in: float = 0  # when, if that is known

    @property
    def share(self) -> float:
        return self.marks / self.out_of


class SiteMark(NamedTuple):
    """This is what a site's gradebook has for one student, on its own scale."""

    marks: float | None = None
    out_of: float = 1
    comment: str = ""

    def agrees_with(self, share: float) -> bool:
        return self.marks is not None and abs(self.marks - share * self.out_of) <= _LEAST_SHOWN


def column_for(name: str, title: str, out_of: float) -> dict[str, Any]:
    """Describe an assignment's column. Moodle takes only a whole maximum up to 100, and rescales marks."""
    maximum = int(out_of) if out_of in range(1, 101) else 100
    return {"label": title[:LONGEST_TEXT], "scoreMaximum": maximum, "resourceId": _RESOURCE + name}


def column_id(url: str) -> str:
    """Return what is the same in every spelling of a column's URL."""
    return urlsplit(url).path


class Services:
    """This calls one site, and keeps the access tokens that it has given."""

    def __init__(self, platform: Platform, private_key: str) -> None:
        self._platform, self._key = platform, private_key
        self._tokens: dict[str, tuple[str, float]] = {}

    def members(self, url: str) -> list[Person]:
        """Return everyone who is now in a course. Canvas's test student is nobody."""
        people = {}
        for one in self._listed(url, "members", "members", "members"):
            subject, roles = text_in(one, "user_id"), texts_in(one, "roles")
            is_real = not any(role.endswith("#TestUser") for role in roles)
            if subject and is_real and text_in(one, "status") in ("", "Active"):
                about = (text_in(one, key) for key in ("name", "lis_person_sourcedid", "email"))
                name, number, email = about
                people[subject] = Person(subject, name, number, email, standing_of(roles))
        return list(people.values())

    def columns(self, url: str, scopes: Collection[str]) -> dict[str, str]:
        """Return the URL of each of our columns, with the name of the assignment that it was made for."""
        scope = "columns" if SCOPES["columns"] in scopes else "new-columns"
        named = (
            (text_in(one, "id", longest=LONGEST_URL), text_in(one, "resourceId", longest=LONGEST_URL))
            for one in self._listed(url, scope, "columns")
        )
        return {id: name.removeprefix(_RESOURCE) if name.startswith(_RESOURCE) else "" for id, name in named}

    def add_column(self, url: str, column: dict[str, Any]) -> str:
        headers = {"Content-Type": _TYPES["column"], "Accept": _TYPES["column"]}
        reply = self._ask(url, "new-columns", headers, column)
        if not (id := text_in(reply.data, "id", longest=LONGEST_URL)):
            raise SiteError(say("lti.errors.unreadable"))
        return id

    def mark(self, column_url: str, subject: str) -> SiteMark:
        url = with_query(_below(column_url, "results"), user_id=subject)
        for one in self._listed(url, "results", "results"):
            if text_in(one, "userId") == subject:
                comment = one["comment"] if isinstance(one.get("comment"), str) else ""
                return SiteMark(_number(one, "resultScore"), _number(one, "resultMaximum") or 1, comment)
        return SiteMark()

    def send(self, column_url: str, subject: str, score: Score, before: SiteMark) -> None:
        """Send a final mark, in place of the one that the site had `before`. Anything less would erase it."""
        now = time.time()
        body = {
            "userId": subject,
            "scoreGiven": score.marks,
            "scoreMaximum": score.out_of,
            "activityProgress": "Completed",
            "gradingProgress": "FullyGraded",
            "timestamp": _timestamp(now),
            # Canvas's guard keeps any mark that is there, even ours, so it can cover only the first.
            _CANVAS: {"new_submission": False, "prioritize_non_tool_grade": before.marks is None},
        }
        if score.handed_in:
            body["submission"] = {"submittedAt": _timestamp(min(score.handed_in, now))}
        if before.comment:  # Moodle erases a comment that is not sent again
            body["comment"] = before.comment
        self._ask(_below(column_url, "scores"), "scores", {"Content-Type": _TYPES["score"]}, body)

    def _listed(self, url: str, scope: str, kind: str, *path: str) -> Iterator[Any]:
        """Yield the entries of every page of a list."""
        end, count = time.monotonic() + LISTING_SECONDS, 0
        for _ in range(MOST_PAGES):
            data, url = self._ask(url, scope, {"Accept": _TYPES[kind]})
            if not isinstance(entries := value_in(data, *path), list):
                raise SiteError(say("lti.errors.unreadable"))
            yield from entries
            if not url:
                return
            if (count := count + len(entries)) > MOST_LISTED or time.monotonic() > end:
                break
        raise SiteError(say("lti.errors.endless"))

    def _ask(self, url: str, scope: str, headers: dict[str, str], body: object = None) -> SiteReply:
        def asked() -> SiteReply:
            sent = headers | {"Authorization": f"Bearer {self._token(scope)}"}
            return ask(self._platform.origins, url, sent, None if body is None else json.dumps(body))

        try:
            return asked()
        except SiteError as error:
            if error.status != 401:
                raise
        self._tokens.pop(scope, None)  # the site has withdrawn it early
        return asked()

    def _token(self, scope: str) -> str:
        """Return a token for one scope. Canvas would refuse a request for several if it withheld any."""
        token, ends = self._tokens.get(scope, ("", 0))
        if time.monotonic() < ends:
            return token
        site = self._platform
        audience = [site.token_url, site.audience] if site.audience else site.token_url
        form = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": signed(
                self._key, {"iss": site.client_id, "sub": site.client_id, "aud": audience}
            ),
            "scope": SCOPES[scope],
        }
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        try:
            reply = ask(site.origins, site.token_url, headers, urlencode(form)).data
        except SiteError as error:
            if not 400 <= error.status < 500:
                raise
            if "invalid_scope" in error.args[0]:
                raise SiteError(say(f"lti.errors.not-allowed.{scope}")) from None
            raise SiteError(say("lti.errors.no-token", cause=error.args[0])) from None
        if not (token := text_in(reply, "access_token", longest=16_000)):
            raise SiteError(say("lti.errors.unreadable"))
        if SCOPES[scope] not in str(reply.get("scope", SCOPES[scope])).split():
            raise SiteError(say(f"lti.errors.not-allowed.{scope}"))
        self._tokens[scope] = token, time.monotonic() + 0.9 * (_number(reply, "expires_in") or 3600)
        return token


def _below(column_url: str, name: str) -> str:
    path, mark, query = column_url.partition("?")
    return f"{path.rstrip('/')}/{name}{mark}{query}"


def _timestamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="milliseconds")


def _number(data: Any, name: str) -> float | None:
    if (value := value_in(data, name)) is None:
        return None
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not math.isfinite(number):
        raise SiteError(say("lti.errors.unreadable"))
    return number
