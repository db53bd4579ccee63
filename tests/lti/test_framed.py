"""The tool in a frame of another origin, in Chromium."""

from urllib.parse import urlencode, urlsplit

import pytest
from flask import request

from tests.lti.fake_site import FakeSite
from tests.lti.school import School
from tests.web.servers import in_thread
from tests.web.test_journeys import PHONE
from tutor.web.address import Address


@pytest.fixture
def served(unconnected):
    with FakeSite("canvas", host="localhost") as fake:
        school = School(unconnected.term, fake)
        with in_thread(school.site) as url:
            school.site.address = Address("127.0.0.1", urlsplit(url).port)
            yield fake, url + school.teacher
    assert not fake.complaints


def framed(page, fake, source):
    page.goto(f"{fake.url}/frame?{urlencode({'src': source})}")
    return page.frame_locator("[name=tool]")


def connect(browser, fake, teacher):
    with browser.new_context() as context:
        own, site = context.new_page(), context.new_page()
        own.goto(f"{teacher}/site")
        address = own.get_by_label("Address for Dynamic Registration").input_value()
        framed(site, fake, f"{address}?{fake.registration_query()}")
        site.wait_for_function("document.title === 'org.imsglobal.lti.close'")
        frame = framed(site, fake, "/open?user=teacher")
        code = frame.locator(".code").inner_text()
        own.reload()
        assert own.locator(".code").inner_text() == code
        with own.expect_navigation():
            own.get_by_role("button", name="Confirm this course").click()
        frame.get_by_role("button", name="I have confirmed it").click()
        frame.get_by_role("button", name="First").click()
        frame.get_by_text("Added First").wait_for()


def cookies_outside_frames():
    """Stand for a browser that keeps not even a partitioned cookie for another site's frame."""
    return [] if request.headers["Sec-Fetch-Dest"] == "iframe" else list(request.cookies.values())


def test_a_student_works_inside_the_site_whatever_cookies_are_kept(browser, served, monkeypatch):
    fake, teacher = served
    connect(browser, fake, teacher)
    activity = "/open?user=ann&activity=0"

    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        controls = {"enableThirdPartyCookieRestriction": True}
        controls |= {"disableThirdPartyCookieMetadata": True, "disableThirdPartyCookieHeuristics": True}
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.setCookieControls", controls)
        frame = framed(page, fake, activity)
        frame.locator("[name='1a']").fill("24/31")
        frame.get_by_role("button", name="Hand in").click()
        frame.get_by_text("Your answers are safely stored").wait_for()
        frame.get_by_role("link", name="中文").click()
        frame.get_by_role("link", name="我的课程").click()
        frame.get_by_role("link", name="English").wait_for()
        # A page that is not under the student's link would refuse to be framed.
        for place in frame.locator(".places a").evaluate_all("links => links.map(link => link.href)"):
            frame = framed(page, fake, place)
            frame.locator("h1").wait_for()
            links = "links => links.map(link => new URL(link.href).pathname.split('/')[1])"
            assert set(frame.locator("a[href]:not([target])").evaluate_all(links)) == {"s"}

    with browser.new_context() as context:
        monkeypatch.setattr("tutor.web.lti.entry._cookies", cookies_outside_frames)
        page = context.new_page()
        with context.expect_page() as opened:
            framed(page, fake, activity).get_by_role("link", name="Open in a new window").click()
        assert opened.value.locator("[name='1a']").input_value() == "24/31"
        fake.has_storage = True
        assert framed(page, fake, activity).locator("[name='1a']").input_value() == "24/31"
