"""Each kind of visitor against each route. The routes are read from the application, so none is missed."""

import re

import pytest

from tests.course.course import contents
from tests.web.marked_class import ROSTER, said
from tutor.api.links import link_for

OPEN_TO_ALL = {"practice", "browsing", "solving", "lti"}  # blueprints that need no link

# What an assistant may open. A page of the teacher's that is not named here must refuse them.
FOR_STAFF = re.compile(
    r"assignment\.(overview|history|report)|review\.(review|student|decide)|term\.(review|table|report)|scans\..*"
)


def requests_to(app):
    """Yield each route's endpoint, method and path. A link's path has {} for the token."""
    for rule in app.url_map.iter_rules():
        path = rule.rule.replace("<token>", "{}").replace("<work>", "hw1")
        path = re.sub(r"<any\((\w+)[^>]*>", r"\1", path)
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield rule.endpoint, method, re.sub(r"<[^>]*>", "1", path)


def token_in(link):
    return link.rpartition("/")[2]


@pytest.fixture
def tokens(marked):
    """Return the token of every kind of link: those that are good, and those that once were."""
    course, old = marked.site.served().course, marked.appoint("Gone")
    marked.withdraw("Gone")
    links = {
        "teacher": link_for(course, None, replace=True)[0],
        "assistant": marked.appoint("Tara"),
        "assistant of a section": marked.appoint("Tom", "North"),
        "student": link_for(course, course.student("n1"), replace=True)[0],
        "withdrawn teacher": marked.teacher,
        "withdrawn assistant": old,
        "withdrawn student": marked.links["n1"],
        "student who has left": marked.links["x5"],
        "stranger": "/" + "A" * 32,
    }
    marked.term.enrol({id: name for id, name, _ in ROSTER[1:-1]})
    return {role: token_in(link) for role, link in links.items()}


def expected(role, endpoint, path):
    if path.startswith("/s/"):
        return 200 if role == "student" else 404
    if path.startswith("/u/"):  # tests/lti has the accounts that are let in
        return 404
    if role in ("assistant", "assistant of a section"):
        return 200 if FOR_STAFF.fullmatch(endpoint) else 403
    return 200 if role == "teacher" else 404


def test_each_role_is_let_into_its_own_routes_and_no_others(marked, tokens, monkeypatch):
    app = marked.client.application
    # The gate comes before the view. So the views need not run, nor need the refusals be worded.
    monkeypatch.setattr(app, "dispatch_request", lambda: "Let in")
    monkeypatch.setattr(
        "tutor.web.server.show", lambda _name, _page, status, **_: app.response_class("", status)
    )
    monkeypatch.setattr(marked.site.limiter, "charge", lambda *_: None)
    behind_links = [one for one in requests_to(app) if one[0].partition(".")[0] not in OPEN_TO_ALL]
    assert all(path.startswith(("/s/{}", "/u/{}", "/teacher/{}")) for _, _, path in behind_links)
    assert len(behind_links) > 50
    wrong = [
        (role, method, path, status)
        for endpoint, method, path in behind_links
        for role, token in tokens.items()
        if (status := marked.client.open(path.format(token), method=method).status_code)
        != expected(role, endpoint, path)
    ]
    assert not wrong


def test_an_assistant_sees_no_link_and_nobody_outside_their_sections(marked, clock):
    for id in ("n1", "x4"):
        marked.hand_in(id, q1a="what?", q2c=f"Essay of {id}")
    clock.set("2027-03-17 09:00")
    marked.hand_in("x5")
    marked.homework.run("override", "x4", "1b", 1, "--comment", "Well done, Zeynep")
    marked.homework.run("extend", "x5", "2027-03-20")
    link, seen = marked.appoint("Tom", "North"), ""
    for endpoint, method, path in requests_to(marked.client.application):
        if (method == "GET" and FOR_STAFF.fullmatch(endpoint) and "/work/" in path) or "/term/" in path:
            page = marked.client.get(path.format(token_in(link)) + "?id=n1").text
            seen += re.sub(r"<style.*?</style>|nonce=\S*", "", page.replace(link, ""), flags=re.S)
    assert "Essay of n1" in seen and "Ann" in seen
    assert not re.search(r"\bx[45]\b|Zeynep|Yusuf|South|/s/|/teacher/", seen)
    assert (
        "Zeynep" not in said(outsider := marked.page("/student?id=x4", link)) and outsider.status_code == 400
    )


def test_an_assistant_cannot_decide_for_a_student_outside_their_sections(marked, clock):
    marked.hand_in("x4", q2c="Essay")
    marked.homework.run("override", "x4", "1b", 1)
    clock.set("2027-03-17 09:00")
    marked.hand_in("x5")
    marked.homework.run("release")
    marked.client.post(f"{marked.links['x4']}/work/hw1/query", data={"part": "1a", "text": "Why?"})
    link, before = marked.appoint("Tom", "North"), marked.homework.grade().output["students"]
    answer = re.search(r'name="answer" value="([^"]*2c[^"]*)"', marked.page("/review").text)[1]
    forms = [
        {"answer": answer.replace("&#34;", '"'), "mark": "3", "comment": ""},
        {"reply 1": "No."},
        {"owner no.1": "n1"},
        *({"do": action} for action in ("accept no.2", "refuse x5", "unmark 1", "blank x4")),
    ]
    for form in forms:
        assert marked.client.post(f"{link}/work/hw1/decide", data=form).status_code == 400, form
    assert marked.homework.grade().output["students"] == before
    assert "Queries 1" in said(marked.page("/review"))


def test_an_assistants_posts_to_the_teachers_pages_change_nothing(marked):
    link = marked.appoint("Tara")
    before = contents(marked.term.folder)
    for path, form in {
        "/work/hw1/switch": {"do": "release"},
        "/work/hw1/student?id=n1": {"do": "extend", "due": "2027-04-01T10:00"},
        "/assistants": {"do": "appoint", "name": "Friend"},
    }.items():
        assert "Only the teacher" in said(marked.client.post(link + path, data=form))
    assert contents(marked.term.folder) == before
