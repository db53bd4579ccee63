"""Connecting, adding work and launching."""

import hmac
import json
import logging
import re
import socket
import subprocess
import sys

import pytest

from tests.lti.fake_site import LINKING, LTI, ROLE, FakeSite, User, packed, token_of
from tests.lti.school import hidden
from tests.web.marked_class import said
from tests.web.servers import link_paths
from tutor.lti.platforms import origin_of, standing_of

BOTH = pytest.mark.parametrize("kind", ["moodle", "canvas"])


def framers(response):
    sources = re.search(r"frame-ancestors (.*)", response.headers["Content-Security-Policy"])[1]
    assert ("X-Frame-Options" in response.headers) == (sources == "'none'")
    return sources


@BOTH
def test_a_student_lands_on_their_own_sheet_and_hands_in(school, keys):
    assert (school.column.label, school.column.maximum) == ("First", 6)
    for user, id in {"ann": "00417", "bo": "00418", "cy": "00419", "di": "00420"}.items():
        sheet = school.launch(user)
        assert f"{user.title()} Student ID {id}" in said(sheet) and framers(sheet) == school.fake.url
    assert framers(school.hand_in(sheet, keys["00420"])) == school.fake.url
    assert school.homework.standing("00420") == (6, 0, 0)
    assert framers(school.get(link_paths(school.term.folder)["00420"])) == framers(school.page()) == "'none'"
    assert school.from_site(sheet.request.path, keys["00420"]).status_code == 403
    assert school.fake.requests.count(("GET", "/mod/lti/certs.php")) == 1


def test_the_registration_address_works_once(unconnected):
    path, fake = unconnected.registration_path(), unconnected.fake
    assert "for the administrator" in said(unconnected.get(path)) and unconnected.registration_path() == path
    assert unconnected.get(f"{path}x?{fake.registration_query()}").status_code == 403
    assert not fake.requests
    done = unconnected.get(f"{path}?{fake.registration_query()}")
    assert "org.imsglobal.lti.close" in done.text and framers(done) == fake.url
    assert "has been used" in said(unconnected.get(f"{path}?{fake.registration_query()}"))
    assert len(fake.requests) == 2
    second = unconnected.registration_path()
    unconnected.post("/site", do="renew")
    assert unconnected.get(f"{second}?{fake.registration_query()}").status_code == 403
    assert (
        unconnected.get(unconnected.registration_path().replace("lti/register", "teacher")).status_code == 404
    )


def test_a_site_cannot_register_under_anothers_name_or_send_us_elsewhere(unconnected):
    fake = unconnected.fake
    with FakeSite() as other:
        for change, words in (
            ((200, fake.configuration() | {"issuer": other.url}, {}), "which is another site"),
            ((200, fake.configuration() | {"registration_endpoint": other.url}, {}), "not one of the"),
            ((302, "", {"Location": f"{other.url}/configuration"}), "answered 302"),
            ((200, "<html>", {}), "not what LTI prescribes"),
            ((200, " " * 5_000_001, {}), "over 5 MB"),
        ):
            fake.faults["/configuration"] = change
            assert words in said(unconnected.register())
        assert not other.requests and "Remove this connection" not in said(unconnected.page())


def test_a_site_is_registered_by_hand(unconnected):
    fake, urls = unconnected.fake, re.findall(r'value="(http[^"]*/lti/\w+)"', unconnected.page().text)
    fake.tool = {"redirect_uris": urls[:1], "initiate_login_uri": urls[1], "jwks_uri": urls[2]}
    refused = unconnected.post("/site", do="connect", issuer="moodle school", client_id="typed")
    assert "not a web address" in said(refused) and 'value="typed"' in refused.text
    unconnected.post("/site", do="connect", issuer=f" {fake.url}/ ", client_id=fake.client_id, deployment="3")
    fake.activities.append({"custom": {"assignment": "hw1"}})
    unconnected.launch("teacher")
    unconnected.confirm()
    assert unconnected.launch("ann").request.path.endswith("/work/hw1")


def test_the_keys_and_the_connection_last_across_a_restart(school):
    before, fields = school.get("/lti/jwks").json, school.signed("ann")
    cookie = school.client.get_cookie("lti-browser", "127.0.0.1", "/lti")
    link = school.from_site("/lti/launch", fields).location
    school.restart()
    assert school.get("/lti/jwks").json == before and set(before["keys"][0]).isdisjoint({"d", "p", "q"})
    school.client.set_cookie(cookie.key, cookie.value, domain="127.0.0.1")
    assert school.from_site("/lti/launch", fields).status_code == 403
    assert school.launch("ann").request.path == link


def test_a_removed_connection_lets_nobody_in_and_loses_nothing(school, keys):
    sheet = school.launch("ann")
    school.hand_in(sheet, keys["00417"])
    school.post("/site", do="remove", key=school.key.partition("-")[0])
    school.fake.requests.clear()
    assert school.get(sheet.request.path).status_code == 404
    refused = school.from_site("/lti/login", school.fake.login("ann", 0))
    assert refused.status_code == 403 and framers(refused) == "'none'"
    school.homework.run("release")
    school.send()
    assert not school.fake.requests and school.homework.standing("00417") == (6, 0, 0)


def test_with_no_site_connected_no_request_is_made(unconnected, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("a connection was opened"))
    unconnected.homework.hand_in("00417")
    unconnected.homework.run("release")
    unconnected.send()
    assert unconnected.page().status_code == unconnected.get("/lti/jwks").status_code == 200
    assert unconnected.from_site("/lti/login", {"iss": unconnected.fake.url}).status_code == 403


def test_the_server_does_not_load_the_signing_library_until_it_is_needed():
    program = "import sys, tutor.web.server; assert not {'jwt', 'cryptography'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


def changed(**changes):
    names = {
        name: LTI + name for name in ("deployment_id", "version", "message_type", "context", "resource_link")
    }

    def sign(claims):
        new = claims | {names.get(name, name): value for name, value in changes.items()}
        return token_of(
            {name: value(claims) if callable(value) else value for name, value in new.items() if value}
        )

    return sign


def unsigned(claims, algorithm):
    text = ".".join(
        packed(json.dumps(part).encode()) for part in ({"alg": algorithm, "kid": "first"}, claims)
    )
    return f"{text}.{packed(hmac.digest(b'first', text.encode(), 'sha256')) if algorithm == 'HS256' else ''}"


BAD_LAUNCHES = [
    (lambda claims: token_of(claims, "second", kid="first"), "not signed"),
    (lambda claims: token_of(claims, "second"), "not signed"),
    (lambda claims: unsigned(claims, "none"), "not signed"),
    (lambda claims: unsigned(claims, "HS256"), "not signed"),
    (lambda claims: "", "not signed"),
    (lambda claims: token_of([claims]), "not signed"),
    (changed(iss="another"), "another site"),
    (changed(aud="another"), "another tool"),
    (changed(aud=lambda claims: [claims["aud"], "another"]), "another tool"),
    (changed(azp="another"), "another tool"),
    (changed(deployment_id="4"), "deployment"),
    (changed(exp=lambda claims: claims["iat"] - 100), "expired"),
    (changed(iat=lambda claims: claims["iat"] + 600), "expired"),
    (changed(nonce="another"), "another login"),
    (changed(version="1.1"), "not an LTI 1.3 launch"),
    (changed(message_type="LtiSubmissionReviewRequest"), "not an LTI 1.3 launch"),
    *(
        (changed(**{name: None}), "did not say")
        for name in ("exp", "nonce", "sub", "deployment_id", "context")
    ),
    (changed(resource_link="text"), "did not say"),
]


def test_each_bad_launch_is_refused(school):
    for sign, words in BAD_LAUNCHES:
        reply = school.launch("ann", 0, sign)
        assert (reply.status_code, words in said(reply), "/s/" in reply.text) == (403, True, False), words
    assert "Ann" not in said(school.page("/site/accounts"))
    drifted = changed(iat=lambda claims: claims["iat"] + 45, aud=lambda claims: [claims["aud"]])
    assert school.launch("ann", 0, drifted).status_code == 200
    assert school.launch("ann", 0, changed(exp=lambda claims: claims["iat"] - 45)).status_code == 200


def test_a_launch_needs_its_state_its_browser_and_an_unused_nonce(school, wait):
    first, second = school.signed("ann"), school.signed("ann")
    for state in ("", "x", first["state"][:-4], second["state"]):
        assert school.from_site("/lti/launch", first | {"state": state}).status_code == 403
    own, school.client = school.client, school.client.application.test_client()
    elsewhere = school.from_site("/lti/launch", first)
    assert elsewhere.status_code == 403 and "Open in a new window" in said(elsewhere)
    secret = own.get_cookie("lti-browser", "127.0.0.1", "/lti").value
    assert school.from_site("/lti/launch", first | {"secret": secret}).status_code == 403
    school.client = own
    assert [school.from_site("/lti/launch", one).status_code for one in (first, second, first)] == [
        303,
        303,
        403,
    ]
    stale = school.signed("ann")
    wait(700)
    assert "waited too long" in said(school.from_site("/lti/launch", stale))


def test_only_a_connected_site_may_post(school):
    with FakeSite() as other:
        headers = {"Origin": other.url, "Sec-Fetch-Site": "cross-site"}
        for path, fields in (
            ("/lti/login", school.fake.login("ann", 0)),
            ("/lti/launch", school.signed("ann")),
        ):
            assert school.client.post(path, data=fields, headers=headers).status_code == 403
        for change in ({"iss": other.url}, {"client_id": "another"}):
            assert "not connected" in said(
                school.from_site("/lti/login", school.fake.login("ann", 0) | change)
            )
        assert not other.requests
    (ticket,) = hidden(school.launch("teacher", None), "ticket")
    assert school.from_site("/lti/choose", {"ticket": ticket, "assignment": "hw1"}).status_code == 403


def test_a_sites_new_key_is_picked_up_at_once(school):
    school.fake.key = "second"
    assert school.launch("ann").status_code == 200
    school.fake.faults["certs.php"] = "drop"
    assert school.launch("bo").status_code == 200


@pytest.mark.parametrize(("fault", "words"), [("hang", "slow to give its keys"), (503, "answered 503")])
def test_a_launch_does_not_wait_long_for_keys(school, monkeypatch, fault, words):
    monkeypatch.setattr("tutor.lti.keys.WAITING_SECONDS", 0.2 if fault == "hang" else 10)
    school.restart()
    school.fake.faults["certs.php"] = fault
    assert words in said(school.launch("ann")) and words in said(school.launch("bo"))


@BOTH
def test_another_course_of_the_site_has_no_rights_until_it_is_confirmed(school):
    users = school.fake.users
    users["other"], users["ann"].course = User("Otto", role="Instructor", course="8"), "8"
    assert school.launch("ann").status_code == school.launch("other").status_code == 403
    asking = school.launch("other", None)
    code = re.search(r"Code: (\w+)", said(asking))[1]
    tried = school.client.post("/lti/choose", data={"ticket": hidden(asking, "ticket"), "assignment": "hw1"})
    assert tried.status_code == 403 and "First" not in said(asking) + said(tried) and "JWT" not in tried.text
    assert re.search(f"Sample course 8 .* Code: {code} .* First opened by: Otto", said(school.page()))
    school.confirm()
    assert "First" in said(school.client.post("/lti/choose", data={"ticket": hidden(asking, "ticket")}))
    link = school.launch("ann").request.path
    school.post("/site", do="remove", key=school.key)
    assert school.get(link).status_code == 404 and school.launch("bo").status_code == 200


@pytest.mark.parametrize("kind", ["canvas"])
def test_another_canvas_deployment_is_confirmed_like_another_course(school):
    school.fake.deployment = "4"
    assert school.launch("ann").status_code == 403
    school.confirm()
    assert school.launch("ann").status_code == 200


def test_only_staff_add_work_and_they_get_no_link(school):
    school.fake.users |= {"ta": User("Ty", "00417", role="non-editing"), "parent": User("Pa", role="Mentor")}
    assert "Only the course's staff" in said(school.launch("ann", None))
    assert "neither a student nor staff" in said(school.launch("parent"))
    page = school.launch("ta")
    assert "First Open" in said(page) and not re.search("/(s|u|teacher)/", page.text)
    assert "Ann Student ID 00417" in said(school.launch("ann"))

    def elsewhere(claims):
        return token_of(
            claims | {LINKING + "deep_linking_settings": {"deep_link_return_url": "javascript:1"}}
        )

    assert school.launch("teacher", None, elsewhere).status_code == 403


def test_practice_and_work_that_is_not_open_can_be_added(school):
    assert "lineItem" not in school.add(practice="")
    assert school.launch("ann", 1).request.path.endswith("/practice")
    school.term.set("第2次; 作业", "opens: 2099-01-01\nproblems: [{id: bayes-posterior, marks: 7.5}]")
    assert school.add(assignment="第2次; 作业")["lineItem"]["scoreMaximum"] == 100
    early = said(school.launch("ann", 2))
    assert "not open to you now" in early and "作业" not in early
    school.term.set("第2次; 作业", "problems: [{id: bayes-posterior, marks: 7.5}]")
    assert school.launch("ann", 2).request.path.endswith("/work/第2次; 作业")


def test_no_token_is_logged(school, caplog, monkeypatch):
    path = school.registration_path()
    monkeypatch.setattr("tutor.api.lti.connections.register", lambda *_: 1 / 0)
    with caplog.at_level(logging.DEBUG):
        assert school.register().status_code == 500
    assert "/lti/register/..." in caplog.text
    assert path not in caplog.text and school.fake.registration_token not in caplog.text


def test_roles_count_only_within_the_course():
    assert standing_of([ROLE + "institution/person#Instructor", "Learner"]) == "student"
    assert standing_of([ROLE + "membership#Learner", ROLE + "membership/Instructor#Grader"]) == "staff"
    assert standing_of([ROLE + "system/person#Administrator", ROLE + "institution/person#Learner"]) == "other"


def test_an_origin_is_safe_to_put_in_a_header():
    assert origin_of("HTTPS://Site.example:443/a?b") == "https://site.example"
    unsafe = ("https://a.example; script-src *", "https://*", "https://a@b.example", "ftp://a", "https://a:x")
    assert set(map(origin_of, unsafe)) == {""}
