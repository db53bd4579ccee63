import builtins

import pytest

from tests.course.course import new_course, refusal


@pytest.fixture
def mine(tmp_path):
    return new_course(tmp_path, copies=1)


def test_piped_answers_are_marked_and_the_working_shown(mine):
    answers = mine.keys()["s01"]
    said = mine.run("answer", input="\n".join(["no idea", *list(answers.values())[1:]])).output
    assert "Total: 4 out of 6" in said
    assert answers["1a"] in said.partition("1d>")[2]
    assert answers["1a"] not in said.partition("1d>")[0]
    assert "Total: 6 out of 6" in mine.run("answer", input=f"{answers['1a']}\n\n\n\n").output


def test_the_end_of_input_marks_what_there_is(mine):
    assert "No answers were typed" in mine.run("answer", input="").output
    mine.run("answer", input=mine.keys()["s01"]["1a"])
    assert mine.grade().total("s01") == 2


def test_ctrl_c_keeps_what_was_typed_and_shows_no_answer(mine, monkeypatch):
    typed = ["24/31"]

    def type_once(prompt):
        if typed:
            return typed.pop()
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(builtins, "input", type_once)
        assert mine.keys()["s01"]["1b"] not in mine.run("answer").output
    assert "1a [24/31]>" in mine.run("answer", input="\n").output
    assert mine.grade().part("s01", "1a")["typed"] == "24/31"


def test_a_class_needs_to_know_whose_sheet(tmp_path):
    course = new_course(tmp_path)
    assert "--student s01" in refusal("answer", course.folder)
    course.run("answer", "--student", "S02", input=course.keys()["s02"]["1a"])
    assert course.grade().total("s02") == 2
