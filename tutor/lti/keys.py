"""This module signs with our own key, and keeps the public keys of course sites."""

import json
import secrets
import threading
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from tutor.language import say
from tutor.lti.platforms import Platform, SiteError, text_in, value_in
from tutor.lti.transport import ask

KEPT_SECONDS = 3600
WAITING_SECONDS = 4  # for a site's keys. Launches that waited longer would take every thread
REST_SECONDS = 5  # after a site's keys could not be fetched, or lacked the one that was asked for

_BACKDATED, _LASTS = 60, 300  # Moodle refuses a token that seems to be from the future


def new_private_key() -> str:
    """Return a new RSA key, as a JSON Web Key."""
    from cryptography.hazmat.primitives.asymmetric import rsa
    from jwt.algorithms import RSAAlgorithm

    key = RSAAlgorithm.to_jwk(rsa.generate_private_key(65537, 2048), as_dict=True)
    return json.dumps(key | {"use": "sig", "alg": "RS256", "kid": secrets.token_hex(16)})


def key_set(private_key: str) -> dict[str, Any]:
    key = json.loads(private_key)
    return {"keys": [{name: key[name] for name in ("kty", "use", "alg", "kid", "n", "e")}]}


@lru_cache(4)  # checking a private key is slow
def _loaded(private_key: str) -> Any:
    import jwt

    return jwt.PyJWK.from_json(private_key)


def signed(private_key: str, claims: dict[str, Any]) -> str:
    import jwt

    key, now = _loaded(private_key), int(time.time())
    times = {"iat": now - _BACKDATED, "exp": now + _LASTS, "jti": secrets.token_urlsafe(16)}
    return jwt.encode(claims | times, key, "RS256", {"kid": key.key_id})


@dataclass
class _Fetched:
    keys: dict[str, Any] = field(default_factory=dict)  # by their ids
    stale_at: float = 0
    rests_until: float = 0
    patience_ends: float = 0
    fetcher: threading.Thread | None = None
    trouble: str = ""


class PlatformKeys:
    """This keeps each site's keys, and fetches them in the background, so that a launch seldom waits."""

    def __init__(self) -> None:
        self._lock, self._fetched = threading.Lock(), defaultdict[Platform, _Fetched](_Fetched)

    def prepare(self, platform: Platform) -> None:
        """Start to fetch a site's keys if they are old or missing."""
        if time.monotonic() >= self._fetched[platform].stale_at:
            self._start(platform)

    def named(self, platform: Platform, name: str) -> Any:
        """Return the key with this id, or None. A site may start to use a new key at any time."""
        fetched = self._fetched[platform]
        if name not in fetched.keys:
            if fetcher := self._start(platform):
                fetcher.join(fetched.patience_ends - time.monotonic())
                if fetcher.is_alive():
                    raise SiteError(say("lti.launch.keys-slow"))
                if name not in fetched.keys:
                    fetched.rests_until = time.monotonic() + REST_SECONDS
            if fetched.trouble:
                raise SiteError(say("lti.launch.no-keys", cause=fetched.trouble))
        return fetched.keys.get(name)

    def _start(self, platform: Platform) -> threading.Thread | None:
        with self._lock:
            fetched, now = self._fetched[platform], time.monotonic()
            if not (fetched.fetcher and fetched.fetcher.is_alive()):
                if now < fetched.rests_until:
                    return None
                fetched.fetcher = threading.Thread(target=_fetch, args=(platform, fetched), daemon=True)
                fetched.patience_ends = now + WAITING_SECONDS
                fetched.fetcher.start()
            return fetched.fetcher


def _fetch(platform: Platform, fetched: _Fetched) -> None:
    import jwt

    try:
        listed = value_in(ask(platform.origins, platform.keys_url, {}).data, "keys")
        keys = {}
        for one in listed if isinstance(listed, list) else ():
            with suppress(jwt.PyJWTError, ValueError, TypeError, AttributeError):  # of a kind we do not use
                keys[text_in(one, "kid")] = jwt.PyJWK(one, "RS256")
        if not keys:
            raise SiteError(say("lti.errors.unreadable"))
        fetched.keys, fetched.trouble, fetched.stale_at = keys, "", time.monotonic() + KEPT_SECONDS
    except SiteError as error:
        fetched.trouble, fetched.rests_until = error.args[0], time.monotonic() + REST_SECONDS
