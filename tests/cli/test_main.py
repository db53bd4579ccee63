from tests.course.course import tutor


def test_a_mistyped_command_is_told_its_likely_name():
    assert "Did you mean 'grade'?" in tutor("grdae", status=2).output
    assert "Did you mean" not in tutor("zzz", status=2).output
