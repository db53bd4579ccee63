import re
from pathlib import Path

import pytest

from tests.course.course import Course, tutor


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_demo_marks_every_kind_of_answer_and_names_files_that_exist(tmp_path, monkeypatch, language):
    monkeypatch.chdir(tmp_path)
    named = re.findall(r"tutor-demo\S+\.(?:html|csv)", tutor("demo", "--lang", language).output)
    assert len(named) == 5
    assert all(Path(name).is_file() for name in named)
    students = Course(Path("tutor-demo")).grade().students.values()
    parts = [part for student in students if student["submitted"] for part in student["parts"]]
    verdicts = {"correct", "follow-through", "imprecise", "incorrect", "unreadable", "blank"}
    assert {part["verdict"] for part in parts} >= verdicts
    assert any(part["mistakes"] for part in parts)
    assert sum(student["total"] is None for student in students) == 1
