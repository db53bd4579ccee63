"""This module registers us with a course site, by Dynamic Registration or from values that were typed."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from tutor.language import say
from tutor.lti.platforms import (
    LONGEST_URL,
    Platform,
    SiteError,
    checked_origin,
    is_shared_issuer,
    origin_of,
    text_in,
)
from tutor.lti.services import SCOPES
from tutor.lti.transport import ask

_TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
_PLATFORM = "https://purl.imsglobal.org/spec/lti-platform-configuration"
_ENDPOINTS = ("authorization_endpoint", "token_endpoint", "jwks_uri")
_MOODLE_PAGES = ("auth", "token", "certs")


class ToolUrls(NamedTuple):
    """These are our addresses, which a site must know."""

    login: str
    launch: str
    keys: str

    @classmethod
    def under(cls, url: str) -> "ToolUrls":
        return cls(f"{url}/lti/login", f"{url}/lti/launch", f"{url}/lti/jwks")


def register(configuration_url: str, token: str, name: str, urls: ToolUrls, shown_in: str) -> Platform:
    """Register with the site that describes itself at this URL. `shown_in` is the page that framed ours."""
    home = checked_origin(configuration_url)
    headers = {"Authorization": f"Bearer {token}"} if token else {}  # Canvas wants it on both requests
    site = ask([home], configuration_url, headers).data
    issuer, registration_url, *endpoints = (
        text_in(site, key, longest=LONGEST_URL) for key in ("issuer", "registration_endpoint", *_ENDPOINTS)
    )
    if not (issuer and registration_url and all(endpoints)):
        raise SiteError(say("lti.errors.unreadable"))
    if origin_of(issuer) != home and not is_shared_issuer(issuer):
        raise SiteError(say("lti.register.other-issuer", issuer=issuer, address=home))
    # A school's Canvas has a name of its own, beside those of the services that all schools share.
    schools = [registration_url, *filter(origin_of, [shown_in])] if is_shared_issuer(issuer) else []
    origins = origins_of([home, *schools, *endpoints])
    family = text_in(site, _PLATFORM, "product_family_code")
    body = json.dumps(_description(name, urls, family == "canvas"))
    reply = ask(origins, registration_url, headers | {"Content-Type": "application/json"}, body).data
    if not (client_id := text_in(reply, "client_id")):
        raise SiteError(say("lti.errors.unreadable"))
    # Canvas makes another deployment wherever the tool is installed, so its first is not the only one.
    deployment = "" if family == "canvas" else text_in(reply, _TOOL, "deployment_id")
    login_url, token_url, keys_url = endpoints
    audience = text_in(site, "authorization_server")
    return Platform(issuer, client_id, login_url, token_url, keys_url, origins, deployment, audience)


def _description(name: str, urls: ToolUrls, is_canvas: bool) -> dict[str, Any]:
    choosing = {"type": "LtiDeepLinkingRequest", "target_link_uri": urls.launch, "label": name}
    places = {"placements": ["assignment_selection", "link_selection"]} if is_canvas else {}
    return {
        "application_type": "web",
        "response_types": ["id_token"],
        "grant_types": ["client_credentials", "implicit"],
        "initiate_login_uri": urls.login,
        "redirect_uris": [urls.launch],
        "client_name": name,
        "jwks_uri": urls.keys,
        "token_endpoint_auth_method": "private_key_jwt",
        "scope": " ".join(SCOPES.values()),
        _TOOL: {
            "domain": urlsplit(urls.launch).netloc,  # Moodle compares it with the port
            "target_link_uri": urls.launch,
            "claims": ["iss", "sub", "name", "email"],
            "messages": [choosing | places],
            "https://canvas.instructure.com/lti/privacy_level": "public",
        },
    }


def origins_of(urls: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(checked_origin, urls)))


def typed_platform(
    issuer: str, client_id: str, deployment: str, endpoints: list[str], addresses: list[str]
) -> Platform:
    """Return a site that was registered by hand. Endpoints that are left empty are taken to be Moodle's."""
    issuer = issuer.rstrip("/") if not any(endpoints) else issuer
    if not (issuer and client_id) or (is_shared_issuer(issuer) and not (all(endpoints) and addresses)):
        raise SiteError(say("lti.register.incomplete"))
    login_url, token_url, keys_url = urls = [
        url or f"{issuer}/mod/lti/{page}.php" for url, page in zip(endpoints, _MOODLE_PAGES, strict=True)
    ]
    origins = origins_of([*addresses, *([] if is_shared_issuer(issuer) else [issuer]), *urls])
    return Platform(issuer, client_id, login_url, token_url, keys_url, origins, deployment)
