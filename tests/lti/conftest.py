import shutil
import time

import pytest

from tests.course.term import Homework, Term
from tests.lti.fake_site import FakeSite
from tests.lti.school import School, build
from tutor.api.lti.connections import private_key
from tutor.course.course import load_course


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    folder = build(tmp_path_factory.mktemp("lti") / "ml").folder
    private_key(load_course(folder))
    return folder, Homework(folder / "hw1").keys()


@pytest.fixture
def keys(built):
    return built[1]


@pytest.fixture
def kind():
    return "moodle"


@pytest.fixture
def unconnected(built, tmp_path, kind):
    with FakeSite(kind) as fake:
        yield School(Term(shutil.copytree(built[0], tmp_path / "ml")), fake)
    assert not fake.complaints


@pytest.fixture
def school(unconnected):
    return unconnected.connect()


@pytest.fixture
def wait(monkeypatch):
    """Move the clock on, for the tool and the site alike."""
    real, skipped = time.time, [0]
    monkeypatch.setattr(time, "time", lambda: real() + sum(skipped))
    return skipped.append
