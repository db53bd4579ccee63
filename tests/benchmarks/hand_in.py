"""`tutor serve` under load on loopback, and killed in the middle of it.

Run it from the checkout: python -m tests.benchmarks.hand_in
"""

import json
import re
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode, urlsplit

from tests.course.course import Course, tutor
from tests.web.servers import Forms, command, link_paths
from tutor.bank.library import CORE_PROBLEMS

STUDENTS, WITHIN_SECONDS = 300, 5
ANSWERS_PER_PROBLEM = 15


def connect(server):
    return closing(HTTPConnection(urlsplit(server.url).netloc, timeout=60))


def visit(connection, path, fields=None):
    """The page that a browser would end on."""
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    connection.request("POST" if fields else "GET", path, fields and urlencode(fields), headers)
    response = connection.getresponse()
    page = response.read().decode()
    if response.status == 303:
        return visit(connection, response.headers["Location"].partition("#")[0])
    assert response.status == 200, response.status
    return page


def timed(job, *arguments):
    start = time.perf_counter()
    job(*arguments)
    return time.perf_counter() - start


def summary(seconds):
    figures = {"median": median(seconds), "95%": quantiles(seconds, n=20)[-1], "slowest": max(seconds)}
    return ", ".join(f"{name} {1000 * value:.0f} ms" for name, value in figures.items())


def practice_times(server):
    """From sending an answer to having the whole page with its verdict."""
    with connect(server) as connection:
        for problem in CORE_PROBLEMS:
            page = visit(connection, "/practice/start", {"problem": problem})
            for _ in range(ANSWERS_PER_PROBLEM):
                fields = Forms(page).forms[0]["fields"]
                if "part" not in fields:
                    page = visit(connection, "/practice", fields | {"do": "next"})
                    continue
                option = re.search(r'<option value="([^"]+)', page)
                fields[fields["part"]] = fields[fields["part"]] or (option[1] if option else "0.123")
                start = time.perf_counter()
                page = visit(connection, "/practice", fields)
                yield time.perf_counter() - start


def rush(server, paths, answers, seconds, acknowledged=lambda: None):
    """Each student's wait for their receipt, or None. They set off evenly, on their own connections."""
    start = time.perf_counter() + 0.5

    def hand_in(place, student):
        due = start + seconds * place / len(paths)
        time.sleep(max(0, due - time.perf_counter()))
        try:
            with connect(server) as connection:
                assert "Handed in at" in visit(connection, paths[student], answers[student])
        except (OSError, HTTPException):
            return None
        acknowledged()
        return time.perf_counter() - due

    with ThreadPoolExecutor(len(paths)) as pool:
        return dict(zip(paths, pool.map(hand_in, range(len(paths)), paths), strict=True))


def stored(course, answers):
    """The students whose answers `tutor grade` finds just as they were sent."""
    students = json.loads(course.run("grade", "--json").stdout)["students"]
    typed = {one["id"]: {part["part"]: part["typed"] for part in one["parts"]} for one in students}
    return {id for id in answers if typed[id] == answers[id]}


def with_first(keys, typed):
    return {id: own | {"1a": typed} for id, own in keys.items()}


def under_load(course, keys):
    with command(course.folder) as server:
        paths = link_paths(course.folder)
        with connect(server) as connection:
            print("opening a sheet:", summary([timed(visit, connection, path) for path in paths.values()]))
        for seconds in (WITHIN_SECONDS, 0):
            answers = with_first(keys, f"{seconds}.5")
            waits = [wait for wait in rush(server, paths, answers, seconds).values() if wait]
            kept = len(stored(course, answers))
            print(
                f"{STUDENTS} hand-ins in {seconds} s: {len(waits)} acknowledged, {kept} stored;",
                summary(waits),
            )
            yield len(waits) == kept == STUDENTS


def killed_half_way(course, keys):
    answers, left = with_first(keys, "9.5"), threading.Semaphore(STUDENTS // 2)
    with command(course.folder) as server:
        paths = link_paths(course.folder)
        waits = rush(server, paths, answers, 1, lambda: left.acquire(blocking=False) or server.process.kill())
    acknowledged = {id for id, wait in waits.items() if wait}
    lost = acknowledged - stored(course, answers)
    print(f"killed half-way: {len(acknowledged)} acknowledged, {len(lost)} of them lost")
    return not lost and len(acknowledged) < STUDENTS


def main():
    with tempfile.TemporaryDirectory() as scratch:
        with command("--profile", Path(scratch, "profile.json")) as server:
            print("marking a practice answer:", summary(list(practice_times(server))))
        course = Course(Path(scratch, "hw"))
        tutor("generate", "--copies", STUDENTS, "--seed", 1, "--lang", "en", "--out", course.folder)
        keys = course.keys()
        return all([*under_load(course, keys), killed_half_way(course, keys)])


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
