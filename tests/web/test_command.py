import signal
import socket
import sys
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.course.course import read_table, refusal
from tests.web.servers import Forms, command
from tutor.practice.storage import ProfileFile


def fetch(url, fields=None):
    with build_opener(ProxyHandler({})).open(url, fields and urlencode(fields).encode(), timeout=60) as page:
        return page.read().decode()


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_alone_it_uses_the_terminals_profile_and_stops_cleanly(tmp_path):
    with command("--profile", tmp_path / "me.json") as server:
        fetch(f"{server.url}practice/start", {"problem": "knn-vote"})
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(60), server.process.stdout.read()) == (
            0,
            "Stopped. Everything is saved.\n",
        )
    assert list(ProfileFile(tmp_path / "me.json").read().problems) == ["knn-vote"]


def test_a_hand_in_under_a_public_path_survives_a_kill(course, keys):
    with command(course.folder, "--url", "https://tutor.example/ml/") as server:
        link, local = read_table(course.folder / "links.csv")[0]["link"], server.url.removesuffix("/ml/")
        assert "https://tutor.example/ml/teacher/" in server.said
        (form,) = Forms(fetch(link.replace("https://tutor.example", local))).forms
        assert form["action"].startswith("/ml/s/")
        assert "Handed in at" in fetch(local + form["action"], keys["s01"])
    assert course.grade().total("s01") == 6


def test_a_busy_port_is_one_line_and_changes_nothing(course):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "--port" in refusal("serve", course.folder, "--port", busy.getsockname()[1])
    assert not (course.folder / "links.csv").exists()


@pytest.mark.parametrize("url", ["tutor.example", "ftp://tutor.example", "http://a:b", "https://a/?b"])
def test_a_bad_public_address_is_refused(url):
    assert "--url" in refusal("serve", "--url", url)


def test_a_folder_with_no_assignment_is_refused(tmp_path):
    assert "tutor generate" in refusal("serve", tmp_path, "--lang", "en")
