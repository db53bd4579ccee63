"""A strict stand-in for Moodle or Canvas, on loopback. It shares no code with the tool, not even PyJWT.

Whatever the specifications or the real site forbid is refused, and is also noted in `complaints`.
"""

import base64
import json
import secrets
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit
from urllib.request import ProxyHandler, build_opener

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from cryptography.hazmat.primitives.hashes import SHA256

SPEC = "https://purl.imsglobal.org/spec/"
LTI, LINKING, TOOL = SPEC + "lti/claim/", SPEC + "lti-dl/claim/", SPEC + "lti-tool-configuration"
ROLE = "http://purl.imsglobal.org/vocab/lis/v2/"
EXTENSION = "https://canvas.instructure.com/lti/submission"
GRADES = ("lineitem", "lineitem.readonly", "result.readonly", "score")
SCOPE = {name: f"{SPEC}lti-ags/scope/{name}" for name in GRADES}
SCOPE["members"] = SPEC + "lti-nrps/scope/contextmembership.readonly"
PAGE = 2  # entries, so that every list has several pages

STORAGE = """<script>const kept = {};
addEventListener("message", ({data, source, origin}) => {
  if (data.subject === "lti.put_data") kept[origin + data.key] = data.value;
  source.postMessage({...data, subject: data.subject + ".response", value: kept[origin + data.key]}, origin);
});</script>"""


@cache
def key_named(name):
    return rsa.generate_private_key(65537, 2048)


def packed(content):
    return base64.urlsafe_b64encode(content).rstrip(b"=").decode()


def unpacked(text):
    return base64.urlsafe_b64decode(text + "==")


def token_of(claims, key="first", **header):
    parts = ({"alg": "RS256", "typ": "JWT", "kid": key} | header, claims)
    text = ".".join(packed(json.dumps(part).encode()) for part in parts)
    return f"{text}.{packed(key_named(key).sign(text.encode(), padding.PKCS1v15(), SHA256()))}"


def posting(url, fields):
    inputs = "".join(f'<input type="hidden" name="{n}" value="{escape(v)}">' for n, v in fields.items())
    script = "<script>document.forms[0].submit()</script>"
    return f'<form method="post" action="{escape(url)}">{inputs}</form>{script}'


class Refusal(Exception):
    pass


@dataclass
class User:
    name: str
    number: str = ""
    email: str = ""
    role: str = "Learner"  # or "Instructor", "Mentor", or "non-editing"
    course: str = "7"
    is_suspended: bool = False


@dataclass
class Grade:
    mark: float | None = None
    time: float = 0
    comment: str = ""
    is_overridden: bool = False
    attempts: int = 0
    submitted: str = ""


@dataclass
class Column:
    label: str
    maximum: float
    resource: str
    course: str
    is_manual: bool = False  # it belongs to no activity, so Moodle has no overrides in it
    grades: dict = field(default_factory=dict)


class FakeSite:
    def __init__(self, kind="moodle", host="127.0.0.1"):
        self.is_canvas = kind == "canvas"
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.url = f"http://{host}:{self.server.server_port}"
        self.issuer = "https://canvas.instructure.com" if self.is_canvas else self.url  # only ever a name
        self.client_id, self.deployment, self.key = secrets.token_hex(6), "3", "first"
        self.registration_token, self.tool = secrets.token_hex(8), None
        self.users, self.columns, self.activities = {}, {}, []
        self.allowed, self.tokens, self.hints, self.seen_assertions = set(SCOPE.values()), {}, {}, set()
        self.requests, self.scores, self.complaints = [], [], []
        self.faults = {}  # by the end of a path: a status, "drop", "hang", "trickle", "lose-reply" or a reply
        self.has_storage, self.is_concluded, self.closing = False, False, threading.Event()
        self.fetch = lambda url: json.load(build_opener(ProxyHandler({})).open(url, timeout=10))

    def __enter__(self):
        key_named("first"), key_named("second")  # made now, or two threads could each make their own
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.server.shutdown()
        self.server.server_close()

    def require(self, holds, complaint, status=400):
        if not holds:
            self.complaints.append(complaint)
            raise Refusal(status, complaint)

    def _handler(site):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                parts, size = urlsplit(self.path), int(self.headers.get("Content-Length", 0))
                self.query, self.body = dict(parse_qsl(parts.query)), self.rfile.read(size).decode()
                site.requests.append((self.command, parts.path))
                fault = next((f for end, f in site.faults.copy().items() if parts.path.endswith(end)), None)
                if fault in ("drop", "hang"):
                    return site.closing.wait(60 if fault == "hang" else 0)
                try:
                    if isinstance(fault, int):
                        raise Refusal(fault, "Something is wrong")
                    reply = (
                        fault if isinstance(fault, tuple) else site.answer(self, parts.path.split("/")[1:])
                    )
                except Refusal as refusal:
                    reply = refusal.args[0], {"errors": {"message": refusal.args[1]}}, {}
                with suppress(OSError):
                    return None if fault == "lose-reply" else self.reply(*reply, fault == "trickle")

            do_POST = do_GET

            def reply(self, status, content, headers, trickles):
                is_page = isinstance(content, str)
                content = (content if is_page else json.dumps(content)).encode()
                self.send_response(status)
                kind = "text/html; charset=utf-8" if is_page else "application/json"
                for name, value in ({"Content-Type": kind, "Content-Length": len(content)} | headers).items():
                    self.send_header(name, value)
                self.end_headers()
                while trickles and not site.closing.wait(0.02):
                    self.wfile.write(b" ")
                self.wfile.write(content)

            def log_message(self, *_):
                pass

        return Handler

    def answer(self, request, path):
        query, form = request.query, dict(parse_qsl(request.body))
        match request.command, *path:
            case "GET", "configuration":
                self.require(
                    not self.is_canvas or self._bearer(request) == self.registration_token, "token", 401
                )
                return 200, self.configuration(), {}
            case "POST", "registration":
                return 200, self._register(request), {}
            case "GET", "mod", "lti", "certs.php":
                modulus = packed(key_named(self.key).public_key().public_numbers().n.to_bytes(256))
                key = {"kty": "RSA", "alg": "RS256", "kid": self.key, "e": "AQAB", "n": modulus, "use": "sig"}
                return 200, {"keys": [{"kty": "EC", "kid": "of no use"}, key]}, {}
            case "GET", "mod", "lti", "auth.php":
                return 200, posting(*self.authorise(query)), {}
            case "POST", "mod", "lti", "token.php":
                return self._token(request, form)
            case "GET", "frame":
                storage = '<iframe name="forwarding" src="/storage" hidden></iframe>' * self.has_storage
                source = escape(query["src"])
                frame = f'<iframe name="tool" src="{source}" width="100%" height="640"></iframe>'
                listener = "<script>onmessage = (event) => document.title = event.data.subject</script>"
                head = '<!DOCTYPE html><meta name="viewport" content="width=device-width">'
                return 200, f"{head}<b>A sample course site</b>{storage}{listener}{frame}", {}
            case "GET", "storage":
                return 200, STORAGE, {}
            case "GET", "open":
                activity = int(query["activity"]) if "activity" in query else None
                return 200, posting(self.tool["initiate_login_uri"], self.login(query["user"], activity)), {}
            case "POST", "chosen":
                return 200, f"Added {escape(self.take_choice(query, form['JWT'])['title'])}", {}
            case _, "services", course, *rest:
                self.require(self.is_canvas or query.get("type_id") == "3", "the query was lost")
                return self._service(request, course, rest)
        raise Refusal(404, "No such page")

    def configuration(self):
        pages = {"authorization_endpoint": "auth", "token_endpoint": "token", "jwks_uri": "certs"}
        family = {"product_family_code": "canvas" if self.is_canvas else "moodle"}
        about = {"issuer": self.issuer, SPEC + "lti-platform-configuration": family}
        urls = {name: f"{self.url}/mod/lti/{page}.php" for name, page in pages.items()}
        return about | urls | {"registration_endpoint": f"{self.url}/registration"}

    def registration_query(self):
        query = {"openid_configuration": f"{self.url}/configuration"}
        return urlencode(query | {"registration_token": self.registration_token})

    def _bearer(self, request):
        return request.headers.get("Authorization", "").removeprefix("Bearer ")

    def _register(self, request):
        self.require(self._bearer(request) == self.registration_token and not self.tool, "token", 401)
        self.require(request.headers["Content-Type"] == "application/json", "registration's type")
        tool = json.loads(request.body)
        own, grants = tool[TOOL], {"implicit", "client_credentials"}
        self.require(tool["application_type"] == "web" and tool["response_types"] == ["id_token"], "kind")
        self.require(set(tool["grant_types"]) == grants and tool["client_name"], "grants")
        self.require(tool["token_endpoint_auth_method"] == "private_key_jwt", "method")
        self.require(
            own["domain"] == urlsplit(own["target_link_uri"]).netloc, "domain_targetlinkuri_mismatch"
        )
        (linking,) = (one for one in own["messages"] if one["type"] == "LtiDeepLinkingRequest")
        if self.is_canvas:
            self.require("assignment_selection" in linking["placements"], "placement")
            self.require(own["https://canvas.instructure.com/lti/privacy_level"] == "public", "anonymous")
        self.require({"name", "email"} <= set(own["claims"]), "claims")
        self.tool, self.allowed = tool, self.allowed & set(tool["scope"].split())
        return tool | {"client_id": self.client_id, TOOL: own | {"deployment_id": self.deployment}}

    def login(self, user, activity=None):
        """Return the fields of a login. Without an activity, it is for Deep Linking."""
        self.hints[hint := json.dumps({"launchid": secrets.token_hex(4)})] = user, activity
        fields = {
            "iss": self.issuer,
            "login_hint": user,
            "lti_message_hint": hint,
            "client_id": self.client_id,
        }
        storage = {"lti_storage_target": "forwarding"} if self.has_storage else {}
        return fields | storage | {"target_link_uri": self.tool["redirect_uris"][0]}

    def authorise(self, query, sign=None):
        """Return where the browser is to post, and what. As in Moodle, each login is answered once."""
        fixed = {
            "scope": "openid",
            "response_type": "id_token",
            "response_mode": "form_post",
            "prompt": "none",
        }
        self.require(
            (fixed | {"client_id": self.client_id}).items() <= query.items(), "the request to log in"
        )
        self.require(query["redirect_uri"] in self.tool["redirect_uris"], "redirect")
        self.require(query["lti_message_hint"] in self.hints, "this login has been answered")
        user, activity = self.hints.pop(query["lti_message_hint"])
        self.require(query["login_hint"] == user and query["nonce"], "hint or nonce")
        claims = self._claims(user, activity) | {"nonce": query["nonce"]}
        token = sign(claims) if sign else token_of(claims, self.key)
        return query["redirect_uri"], {"id_token": token, "state": query["state"]}

    def _service_url(self, course, path):
        return f"{self.url}/services/{course}/{path}" + "?type_id=3" * (not self.is_canvas)

    def _claims(self, id, activity):
        user, now = self.users[id], int(datetime.now().timestamp())
        role = "Instructor" if user.role == "non-editing" else user.role
        grades = {"scope": sorted(self.allowed), "lineitems": self._service_url(user.course, "lineitems")}
        claims = {"iss": self.issuer, "aud": self.client_id, "sub": id, "iat": now, "exp": now + 60}
        claims |= {
            "name": user.name,
            "email": user.email,
            LTI + "version": "1.3.0",
            LTI + "deployment_id": self.deployment,
            LTI + "target_link_uri": self.tool["redirect_uris"][0],
            # Canvas adds what a person is anywhere in the institution.
            LTI + "roles": [
                f"{ROLE}membership#{role}",
                *[ROLE + "institution/person#Instructor"] * self.is_canvas,
            ],
            LTI + "context": {"id": user.course, "title": f"Sample course {user.course}"},
            LTI + "lis": {"person_sourcedid": user.number or "$Person.sourcedId" * self.is_canvas},
            LTI + "tool_platform": self.configuration()[SPEC + "lti-platform-configuration"],
            SPEC + "lti-ags/claim/endpoint": grades,
            SPEC + "lti-nrps/claim/namesroleservice": {
                "context_memberships_url": self._service_url(user.course, "members")
            },
        }
        if activity is None:
            if not self.is_canvas:  # Moodle names its list of members only when an activity is opened
                del claims[SPEC + "lti-nrps/claim/namesroleservice"]
            back = f"{self.url}/chosen?course={user.course}&sesskey=hush"
            settings = {"deep_link_return_url": back, "accept_types": ["ltiResourceLink"], "data": "opaque"}
            return claims | {
                LTI + "message_type": "LtiDeepLinkingRequest",
                LINKING + "deep_linking_settings": settings,
            }
        item = self.activities[activity]
        if item.get("column") in self.columns:
            grades["lineitem"] = self._service_url(user.course, f"lineitems/{item['column']}/lineitem")
        link = {LTI + "resource_link": {"id": str(activity)}, LTI + "custom": item.get("custom", [])}
        return claims | link | {LTI + "message_type": "LtiResourceLinkRequest"}

    def _verified(self, token, audience):
        head, body, signature = token.split(".")
        header, claims = json.loads(unpacked(head)), json.loads(unpacked(body))
        keys = [key for key in self.fetch(self.tool["jwks_uri"])["keys"] if key["kid"] == header.get("kid")]
        self.require(keys and header["alg"] == keys[0]["alg"] == "RS256" and "d" not in keys[0], "key", 401)
        public = rsa.RSAPublicNumbers(
            *(int.from_bytes(unpacked(keys[0][name])) for name in "en")
        ).public_key()
        try:
            public.verify(unpacked(signature), f"{head}.{body}".encode(), padding.PKCS1v15(), SHA256())
        except InvalidSignature:
            self.require(False, "signature", 401)
        # This site's clock is ten seconds behind the tool's.
        self.require(claims["iat"] <= time.time() - 10 < claims["exp"], "the token's times", 401)
        self.require(claims["iss"] == self.client_id and claims["aud"] == audience, "issuer or audience", 401)
        return claims

    def take_choice(self, query, token):
        claims = self._verified(token, self.issuer)
        fixed = {LTI + "message_type": "LtiDeepLinkingResponse", LTI + "version": "1.3.0"}
        fixed |= {LTI + "deployment_id": self.deployment, LINKING + "data": "opaque"}
        self.require(fixed.items() <= claims.items() and claims["nonce"], "the choice's claims")
        (item,) = claims[LINKING + "content_items"]
        self.require(item["type"] == "ltiResourceLink" and query["sesskey"] == "hush", "the item")
        self.require(not self.is_canvas or item["url"] in self.tool["redirect_uris"], "the item's URL")
        self.require(all(set(value).isdisjoint(";\n") for value in item["custom"].values()), "custom")
        if column := item.get("lineItem"):
            self.require(self.is_canvas or column["scoreMaximum"] in range(1, 101), "the maximum")
            item["column"] = self._add_column(query["course"], column, False)
        self.activities.append(item)
        return item

    def _add_column(self, course, given, is_manual):
        id = secrets.token_hex(3)
        self.columns[id] = Column(
            given["label"], given["scoreMaximum"], given["resourceId"], course, is_manual
        )
        return id

    def _token(self, request, form):
        self.require(
            request.headers["Content-Type"] == "application/x-www-form-urlencoded", "the form's type"
        )
        self.require(form["grant_type"] == "client_credentials", "grant")
        self.require(form["client_assertion_type"].endswith("client-assertion-type:jwt-bearer"), "assertion")
        claims = self._verified(form["client_assertion"], f"{self.url}/mod/lti/token.php")
        self.require(claims["sub"] == self.client_id and claims["jti"] not in self.seen_assertions, "jti")
        self.seen_assertions.add(claims["jti"])
        asked = set(form["scope"].split())
        if self.is_canvas and not asked <= self.allowed:
            return 400, {"error": "invalid_scope"}, {}
        self.tokens[token := secrets.token_hex(16)] = granted = asked & self.allowed
        return 200, {"access_token": token, "expires_in": 3600, "scope": " ".join(granted)}, {}

    def _allow(self, request, media, *scopes):
        if self._bearer(request) not in self.tokens:
            raise Refusal(401, "Unauthorized")
        self.require(self.tokens[self._bearer(request)] & {SCOPE[one] for one in scopes}, "scope", 401)
        header = "Accept" if request.command == "GET" else "Content-Type"
        self.require(request.headers[header] == f"application/vnd.ims.{media}+json", f"{header} of {media}")

    def _paged(self, request, entries, wrapped=lambda page: page):
        start = int(request.query.get("from", 0))
        here = f"{self.url}{urlsplit(request.path).path}?"
        links = [f'<{here}{urlencode(request.query | {"from": 0})}>; rel="first"']
        if start + PAGE < len(entries):
            links.append(f'<{here}{urlencode(request.query | {"from": start + PAGE})}>; rel="next"')
        return 200, wrapped(entries[start : start + PAGE]), {"Link": ",".join(links)}

    def _service(self, request, course, path):
        match request.command, *path:
            case "GET", "members":
                self._allow(request, "lti-nrps.v2.membershipcontainer", "members")
                listed = ((id, u) for id, u in self.users.items() if u.course == course)
                members = [self._member(*one) for one in listed if self.is_canvas or not one[1].is_suspended]
                return self._paged(request, members, lambda page: {"members": page})
            case "GET", "lineitems":
                self._allow(request, "lis.v2.lineitemcontainer", "lineitem", "lineitem.readonly")
                return self._paged(
                    request, [self._item(i) for i, c in self.columns.items() if c.course == course]
                )
            case "POST", "lineitems":
                self._allow(request, "lis.v2.lineitem", "lineitem")
                return 201, self._item(self._add_column(course, json.loads(request.body), True)), {}
            case "GET", "lineitems", id, "lineitem", "results" if id in self.columns:
                self._allow(request, "lis.v2.resultcontainer", "result.readonly")
                column, only = self.columns[id], request.query.get("user_id")
                results = [self._result(user, column) for user in column.grades if only in (None, user)]
                return self._paged(request, results)
            case "POST", "lineitems", id, "lineitem", "scores" if id in self.columns:
                self._allow(request, "lis.v1.score", "score")
                self.take_score(self.columns[id], json.loads(request.body))
                return 200, {}, {}
        raise Refusal(404, "No such line item")

    def _member(self, id, user):
        role = "Learner" if user.role == "non-editing" and not self.is_canvas else user.role
        role = f"{ROLE}membership/Instructor#TeachingAssistant" if role == "non-editing" else role
        roles = [f"{ROLE}membership#{role}" if self.is_canvas and "#" not in role else role]
        about = {"name": user.name, "email": user.email, "lis_person_sourcedid": user.number}
        return about | {
            "user_id": id,
            "roles": roles,
            "status": "Inactive" if user.is_suspended else "Active",
        }

    def _item(self, id):
        column = self.columns[id]
        url = self._service_url(column.course, f"lineitems/{id}/lineitem")
        return {
            "id": url,
            "label": column.label,
            "scoreMaximum": column.maximum,
            "resourceId": column.resource,
        }

    def _result(self, user, column):
        grade = column.grades[user]
        marked = {"resultScore": grade.mark, "resultMaximum": column.maximum, "comment": grade.comment}
        return {"userId": user} | (marked if grade.mark is not None else {})

    def take_score(self, column, score):
        self.scores.append(score)
        self.require({"userId", "timestamp", "activityProgress", "gradingProgress"} <= score.keys(), "fields")
        moment = datetime.fromisoformat(score["timestamp"])
        self.require(moment.tzinfo and "." in score["timestamp"], "the timestamp's form")
        self.require(moment.timestamp() <= time.time() + 0.001, "a future timestamp blocks later scores")
        user, extension = self.users.get(score["userId"]), score.get(EXTENSION, {})
        if not user or user.role != "Learner" or user.course != column.course or self.is_concluded:
            raise Refusal(422 if self.is_canvas else 400, "Not a student of an open course")
        grade, given = column.grades.get(score["userId"]) or Grade(), score.get("scoreGiven")
        mark = None if given is None else round(given * column.maximum / score["scoreMaximum"], 5)
        if self.is_canvas:
            if moment.timestamp() < grade.time:
                raise Refusal(400, "Provided timestamp is before the last")
            grade.attempts += extension.get("new_submission", True)
            grade.submitted = score.get("submission", {}).get("submittedAt", "")
            is_guarded = extension.get("prioritize_non_tool_grade") and grade.mark is not None
            if not (is_guarded or extension.get("preserve_score")):
                grade.mark = mark
        else:
            if int(moment.timestamp()) <= int(grade.time):
                raise Refusal(409, "Refusing score with an earlier timestamp")
            if not grade.is_overridden:
                is_final = mark is not None and score["gradingProgress"] == "FullyGraded"
                grade.mark = min(mark, column.maximum) if is_final else None
                grade.comment = score.get("comment", "")
        grade.time, column.grades[score["userId"]] = moment.timestamp(), grade

    def mark_by_hand(self, column, user, mark, comment=""):
        column.grades[user] = Grade(mark, time.time(), comment, not (self.is_canvas or column.is_manual))
