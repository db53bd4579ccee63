"""Launch a class from a fake course site, also while marks are sent: python -m tests.benchmarks.launches"""

import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.benchmarks.hand_in import connect, summary, visit
from tests.benchmarks.speed import FIVE
from tests.course.term import Homework
from tests.lti import fake_site
from tests.lti.fake_site import FakeSite, User
from tests.lti.school import build
from tests.web.servers import command
from tutor.api.links import links_of
from tutor.api.student import hand_in
from tutor.course.course import load_course

STUDENTS, LAUNCHES, WITHIN_SECONDS = 1000, 300, 10
SETTLING_SECONDS = 8  # in which a server that has just started marks the class


def launch(server, fake, user, activity):
    """Return the page that a launch ends on, and how long each of the tool's replies took."""
    seconds, headers = [], {"Content-Type": "application/x-www-form-urlencoded", "Origin": fake.url}
    with connect(server) as connection:

        def ask(path, fields=None):
            start = time.perf_counter()
            connection.request("POST" if fields else "GET", path, fields and urlencode(fields), headers)
            reply = connection.getresponse()
            page = reply.read().decode()
            seconds.append(time.perf_counter() - start)
            return reply.headers, page

        login, _ = ask("/lti/login", fake.login(user, activity))
        headers["Cookie"] = login["Set-Cookie"].partition(";")[0]
        _, fields = fake.authorise(dict(parse_qsl(urlsplit(login["Location"]).query)))
        launched, page = ask("/lti/launch", fields)
        return ask(launched["Location"])[1] if launched["Location"] else page, seconds


def rush(server, fake, users, activity):
    start = time.perf_counter() + 0.5

    def arrive(place, user):
        time.sleep(max(0, start + WITHIN_SECONDS * place / len(users) - time.perf_counter()))
        page, seconds = launch(server, fake, user, activity)
        assert f"Student {user}" in page
        return seconds

    with ThreadPoolExecutor(len(users)) as pool:
        times = list(pool.map(arrive, range(len(users)), users))
    print("  the launch:", summary([one[1] for one in times]))
    print("  with the login and the sheet:", summary(list(map(sum, times))))


def register(server, fake, teacher):
    with connect(server) as connection:
        address = re.search(r'/lti/register/[^"]*', visit(connection, f"{teacher}/site"))[0]
        visit(connection, f"{address}?{fake.registration_query()}")
        launch(server, fake, "teacher", None)
        key = re.search(r'name="key" value="(\w+-\w+)"', visit(connection, f"{teacher}/site"))[1]
        visit(connection, f"{teacher}/site", {"do": "confirm", "key": key})


def main():
    ids, fake_site.PAGE = [str(20270001 + n) for n in range(STUDENTS)], 50
    with tempfile.TemporaryDirectory() as scratch:
        term = build(Path(scratch, "ml"), [("id", "name"), *((id, f"Student {id}") for id in ids)])
        term.set("hw2", f"problems: [{', '.join(FIVE.split())}]")
        first = Homework(term.folder / "hw1")
        for id, answers in first.keys().items():
            hand_in.hand_in(first.assignment, id, answers)
        teacher = links_of(load_course(term.folder), "").teacher
        with command(term.folder) as server, FakeSite() as fake:
            fake.users = {id: User(f"Student {id}", id) for id in ids}
            fake.users["teacher"] = User("Teacher", role="Instructor")
            fake.activities.append({"custom": {"assignment": "hw2"}})
            register(server, fake, teacher)
            time.sleep(SETTLING_SECONDS)
            print(f"{LAUNCHES} first launches in {WITHIN_SECONDS} s")
            rush(server, fake, ids[:LAUNCHES], 0)
            hand_in.set_released(first.assignment, True)
            start = time.perf_counter()
            print(f"{LAUNCHES} more, as {STUDENTS:,} marks are released")
            rush(server, fake, ids[-LAUNCHES:], 0)
            while len(fake.scores) < STUDENTS:
                time.sleep(0.05)
            print(f"All the marks arrived in {time.perf_counter() - start:.0f} s")


if __name__ == "__main__":
    main()
