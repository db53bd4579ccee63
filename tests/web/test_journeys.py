"""Whole journeys in Chromium."""

from contextlib import contextmanager

import pytest

from tests.web.servers import BANK, in_thread, new_site
from tutor.practice.session import ProfileFile, Session

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


@contextmanager
def visiting(browser, url, **settings):
    """Fails if a script fails, the policy blocks anything, or a request tells more than our origin."""
    with browser.new_context(base_url=url, **settings) as context:
        page, faults, referrers = context.new_page(), [], set()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: referrers.update(map(request.headers.get, ("referer", "origin"))))
        yield page
        # Chromium reports an empty referrer for a request that sends none, such as a page's own refresh.
        assert not faults and referrers - {None, ""} == {url, f"{url}/"}


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def enter(page):
    with page.expect_navigation():
        page.keyboard.press("Enter")


def tab_to(page, selector):
    for _ in range(30):
        if page.locator(f":is({selector}):focus").count():
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {selector}")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("javascript", [True, False])
def test_a_student_practises_by_keyboard_alone(browser, tmp_path, javascript):
    profile = ProfileFile(tmp_path / "me.json")
    session, site = Session(profile, BANK, "web"), new_site(tmp_path, profiles=profile)
    with in_thread(site) as url, visiting(browser, url, java_script_enabled=javascript) as page:
        page.goto("/problems/bayes-posterior")
        tab_to(page, "main button")
        enter(page)
        tab_to(page, "[value=hint]")
        enter(page)
        assert "Hint 1 of 4" in page.inner_text("#latest")
        while session.resume() and session.turn("en").prompt:
            if javascript:
                page.wait_for_selector(".field input:focus")
            tab_to(page, ".field input")
            page.keyboard.type(session.key())
            if javascript:
                page.get_by_role("status").get_by_text("Read as").wait_for()
            enter(page)
            assert "Correct" in page.inner_text("#latest")
        assert "is done" in page.inner_text("#latest")
        page.get_by_role("link", name="中文").click()
        page.get_by_role("link", name="查看进度").click()
        page.get_by_role("heading", name="贝叶斯").wait_for()


def test_a_table_is_pasted_and_worked_on_a_phone(browser, tmp_path):
    with in_thread(new_site(tmp_path)) as url, visiting(browser, url, **PHONE) as page:
        page.goto("/solve")
        page.fill("[name=data]", "sky\twalk\nsun\tyes\nrain\tno\n")
        press(page, "Decision tree")
        page.fill("[name=query]", "rain")
        enter(page)
        assert page.locator("#result math").first.is_visible() and page.locator("#result svg").is_visible()
        assert fits(page)


def test_a_short_equation_is_served_on_one_line(browser, tmp_path):
    with in_thread(new_site(tmp_path)) as url, browser.new_page(base_url=url) as page:
        page.goto("/problems/bayes-posterior?seed=1&solution=1")
        sides = page.locator(".equation").first.locator("math")
        first, last = sides.first.bounding_box(), sides.last.bounding_box()
        assert last["y"] < first["y"] + first["height"] and last["x"] > first["x"]


def test_an_assignment_from_link_to_released_marks(browser, site, course, links, teacher, keys):
    with in_thread(site) as url, visiting(browser, url, **PHONE) as phone, visiting(browser, url) as desk:
        desk.clock.install()
        desk.goto(teacher)
        assert "0 / 3" in desk.inner_text(".figures")
        phone.goto(links["s01"])
        phone.fill("[name='1a']", keys["s01"]["1a"])
        phone.keyboard.press("Enter")
        assert phone.locator("[name='1b']:focus").count()
        phone.locator(".chips").get_by_text(keys["s01"]["1d"], exact=True).tap()
        phone.fill("[name='2a']", "Rare <b>positives</b>")
        phone.get_by_role("link", name="中文").click()
        phone.get_by_text("草稿已保存，但尚未提交").wait_for()
        assert phone.input_value("[name='2a']") == "Rare <b>positives</b>" and fits(phone)
        press(phone, "提交作业")
        assert "已妥善保存" in phone.inner_text("main")

        desk.clock.fast_forward(10_000)
        desk.get_by_text("1 / 3").wait_for()
        press(desk, "Close hand-in")
        desk.goto(f"{teacher}/review")
        assert all(
            text in desk.inner_text("main") for text in ("Names the imbalance", "Rare <b>positives</b>")
        )
        desk.fill("[name=mark]", "2.5")
        desk.fill("[name=comment]", "Add an example")
        press(desk, "Set mark")
        assert "Nothing needs you" in desk.inner_text("main")
        desk.goto(f"{teacher}/report")
        assert desk.locator("main svg").first.is_visible()
        desk.goto(teacher)
        press(desk, "Release marks and solutions")

        phone.goto(links["s01"])
        assert all(text in phone.inner_text("main") for text in ("5.5", "Add an example")) and fits(phone)
    assert course.grade().total("s01") == 2 + 1 + 2.5


def test_without_javascript_enter_saves_and_the_last_button_hands_in(browser, site, course, links, keys):
    with in_thread(site) as url, visiting(browser, url, java_script_enabled=False) as page:
        page.goto(links["s02"])
        page.fill("[name='1a']", keys["s02"]["1a"])
        enter(page)
        assert course.grade().total("s02") is None
        press(page, "Hand in")
    assert course.grade().total("s02") == 2


def test_answers_stay_on_the_page_while_the_connection_is_down(browser, site, course, links):
    with in_thread(site) as url, visiting(browser, url) as page:
        page.goto(links["s03"])
        page.context.set_offline(True)
        page.fill("[name='1a']", "24/31")
        page.get_by_role("button", name="Hand in").click()
        page.get_by_text("Not saved or handed in").wait_for()
        page.context.set_offline(False)
        press(page, "Hand in")
    assert course.grade().part("s03", "1a")["typed"] == "24/31"
