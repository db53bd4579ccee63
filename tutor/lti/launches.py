"""This module starts a login, and checks and reads the launch that comes back from the site."""

import hashlib
import secrets
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import unquote

from itsdangerous import BadData, URLSafeTimedSerializer

from tutor.errors import InputError
from tutor.language import say
from tutor.lti.deep_links import CUSTOM_NAME, DEEP_LINKING, PRACTICE_NAME, Choosing
from tutor.lti.keys import PlatformKeys
from tutor.lti.platforms import (
    CLAIM,
    LONGEST_URL,
    Person,
    Platform,
    standing_of,
    text_in,
    texts_in,
    with_query,
)

LOGIN_SECONDS = 600
DRIFT_SECONDS = 90  # between the two clocks. Moodle's tokens last only a minute
LOGIN_FIELDS = ("iss", "client_id", "login_hint", "lti_message_hint", "lti_storage_target")

_GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
_MEMBERS = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
_FAULTS = {
    "ExpiredSignatureError": "expired",
    "ImmatureSignatureError": "expired",
    "InvalidAudienceError": "audience",
    "InvalidIssuerError": "issuer",
    "MissingRequiredClaimError": "incomplete",
}


class LaunchError(InputError):
    """A launch is not let in."""


def refusal(key: str, **values: object) -> LaunchError:
    return LaunchError(say(f"lti.launch.{key}", **values))


@dataclass(frozen=True)
class Launch:
    """A launch is what a site has signed about one person opening one activity."""

    person: Person
    deployment: str
    context: str  # the id of the site's course
    title: str  # of that course
    assignment: str  # the name that the activity was given when it was added
    is_practice: bool
    column_url: str  # of the activity's own column in the gradebook
    columns_url: str
    members_url: str
    scopes: tuple[str, ...]
    choosing: Choosing | None  # if a teacher is adding an activity


class Login(NamedTuple):
    """This is a login that is under way. It travels in `state`, so the server stores nothing for it."""

    fields: dict[str, str]  # as the site sent them
    nonce: str
    browser: str  # a digest of the secret that was left in the browser

    def is_from(self, browser: str) -> bool:
        return secrets.compare_digest(self.browser, browser_digest(browser))


def browser_digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


class Logins:
    """This holds one server's logins. Its secret dies with it, so no nonce can be used again afterwards."""

    def __init__(self) -> None:
        self._seals = URLSafeTimedSerializer(secrets.token_bytes(32))
        self._keys, self._lock = PlatformKeys(), threading.Lock()
        self._spent: dict[str, float] = {}  # when each nonce may be forgotten, the earliest first

    def sealed(self, purpose: str, data: object) -> str:
        """Return data in a form that a browser can bring back, but not alter."""
        return self._seals.dumps(data, purpose)

    def unsealed(self, purpose: str, sealed: str, seconds: int) -> Any:
        try:
            return self._seals.loads(sealed, seconds, salt=purpose)
        except BadData:
            raise refusal("state") from None

    def start(self, platform: Platform, fields: Mapping[str, str], browser: str, launch_url: str) -> str:
        """Return the site's address at which the browser is to ask for its launch."""
        self._keys.prepare(platform)
        known = {**fields, "client_id": platform.client_id}
        login = Login(known, secrets.token_urlsafe(24), browser_digest(browser))
        return with_query(
            platform.login_url,
            scope="openid",
            response_type="id_token",
            response_mode="form_post",
            prompt="none",
            redirect_uri=launch_url,
            state=self.sealed("login", login),
            nonce=login.nonce,
            **{
                name: known[name] for name in ("client_id", "login_hint", "lti_message_hint") if name in known
            },
        )

    def resumed(self, state: str) -> Login:
        return Login(*self.unsealed("login", state, LOGIN_SECONDS))

    def finish(self, platform: Platform, login: Login, token: str) -> Launch:
        """Check a launch, which can be done only once for each login."""
        claims = self._verified(platform, token)
        if claims["nonce"] != login.nonce:
            raise refusal("nonce")
        with self._lock:
            now = time.time()
            while self._spent and self._spent[oldest := next(iter(self._spent))] < now:
                del self._spent[oldest]
            if login.nonce in self._spent:
                raise refusal("nonce")
            self._spent[login.nonce] = now + LOGIN_SECONDS + 1
        launch = _launch_in(claims)
        if platform.deployment not in ("", launch.deployment):
            raise refusal("deployment")
        return launch

    def _verified(self, platform: Platform, token: str) -> dict[str, Any]:
        import jwt

        try:
            key = self._keys.named(platform, text_in(jwt.get_unverified_header(token), "kid"))
            if key is None:
                raise refusal("signature")
            claims = jwt.decode(
                token,
                key,
                ["RS256"],
                {"require": ["exp", "iat", "nonce"], "verify_sub": False},
                audience=platform.client_id,
                issuer=platform.issuer,
                leeway=DRIFT_SECONDS,
            )
        except (jwt.PyJWTError, ValueError, TypeError) as error:
            raise refusal(_FAULTS.get(type(error).__name__, "signature")) from None
        is_for_others = isinstance(claims["aud"], list) and len(claims["aud"]) > 1
        if (is_for_others or "azp" in claims) and claims.get("azp") != platform.client_id:
            raise refusal("audience")
        return claims


def _launch_in(claims: dict[str, Any]) -> Launch:
    def claim(name: str, *path: str) -> str:
        return text_in(claims, CLAIM + name, *path)

    def url(*path: str) -> str:
        return text_in(claims, *path, longest=LONGEST_URL)

    kind, subject, context = claim("message_type"), text_in(claims, "sub"), claim("context", "id")
    is_choosing, settings = kind == "LtiDeepLinkingRequest", DEEP_LINKING + "deep_linking_settings"
    if claim("version") != "1.3.0" or not (is_choosing or kind == "LtiResourceLinkRequest"):
        raise refusal("kind")
    place = url(settings, "deep_link_return_url") if is_choosing else claim("resource_link", "id")
    if not (subject and context and place and claim("deployment_id")):
        raise refusal("incomplete")
    is_moodle = claim("tool_platform", "product_family_code") == "moodle"
    choosing = Choosing(place, claims[settings].get("data"), is_moodle) if is_choosing else None
    about = (text_in(claims, "name"), claim("lis", "person_sourcedid"), text_in(claims, "email"))
    return Launch(
        Person(subject, *about, standing_of(texts_in(claims, CLAIM + "roles"))),
        claim("deployment_id"),
        context,
        claim("context", "title") or claim("context", "label"),
        unquote(url(CLAIM + "custom", CUSTOM_NAME)),
        bool(claim("custom", PRACTICE_NAME)),
        url(_GRADES, "lineitem"),
        url(_GRADES, "lineitems"),
        url(_MEMBERS, "context_memberships_url"),
        tuple(texts_in(claims, _GRADES, "scope")),
        choosing,
    )
