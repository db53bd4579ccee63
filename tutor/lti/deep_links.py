"""This module writes the reply by which a teacher's choice becomes an activity in the site."""

import secrets
from typing import Any, NamedTuple
from urllib.parse import quote

from tutor.lti.keys import signed
from tutor.lti.platforms import CLAIM, LONGEST_TEXT, Platform
from tutor.lti.services import column_for

DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
CUSTOM_NAME, PRACTICE_NAME = "assignment", "practice"  # the custom parameters of an activity


class Choosing(NamedTuple):
    """This says where a site wants a teacher's choice sent."""

    return_url: str  # Moodle's holds a session key
    data: Any  # to be sent back as it came
    is_moodle: bool


def assignment_item(name: str, title: str, out_of: float) -> dict[str, Any]:
    # Moodle keeps custom parameters as lines of text, which it splits at semicolons too.
    item = {"title": title[:LONGEST_TEXT], "custom": {CUSTOM_NAME: quote(name, safe="")}}
    return item | {"lineItem": column_for(name, title, out_of)}


def practice_item(title: str) -> dict[str, Any]:
    return {"title": title, "custom": {PRACTICE_NAME: "yes"}}


def signed_choice(
    platform: Platform, private_key: str, deployment: str, choosing: Choosing, item: dict[str, Any], url: str
) -> str:
    """Return the token that adds an item, which is to be launched at `url`."""
    # Given a URL, Moodle forgets which tool the activity is of, and finds one again by its domain.
    link = {"type": "ltiResourceLink", **item} | ({} if choosing.is_moodle else {"url": url})
    claims = {
        "iss": platform.client_id,
        "aud": platform.issuer,
        "nonce": secrets.token_urlsafe(16),
        CLAIM + "message_type": "LtiDeepLinkingResponse",
        CLAIM + "version": "1.3.0",
        CLAIM + "deployment_id": deployment,
        DEEP_LINKING + "content_items": [link],
    }
    echoed = {} if choosing.data is None else {DEEP_LINKING + "data": choosing.data}
    return signed(private_key, claims | echoed)
