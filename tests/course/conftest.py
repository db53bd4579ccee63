import pytest

from tests.course.course import new_course


@pytest.fixture
def course(tmp_path):
    return new_course(tmp_path)
