import pytest

from tutor.language import Math, Strong, fill


def in_capitals(name, style):
    return (name.upper() + style,)


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("<a> and <b:x>", ("A", " and ", "Bx")),
        ("<a> $x < <b>$ <a>", ("A", " ", Math(r"x < \text{B}"), " ", "A")),
        ("**<a> $<b>$** <c>", (Strong(("A", " ", Math(r"\text{B}"))), " ", "C")),
        ("$5 <a> and $ <b> **<c>", ("$5 ", "A", " and $ ", "B", " **", "C")),
        ("<<a>> <1> <a b>", ("<", "A", "> <1> <a b>")),
    ],
)
def test_each_value_goes_to_its_own_placeholder(template, expected):
    assert fill(template, in_capitals) == expected


def test_a_value_is_never_read_as_markup_or_kept_for_the_next_reader():
    assert fill("<a> <b>", lambda *_: ("$<b>$",)) == ("$<b>$", " ", "$<b>$")
    assert fill("<a> <b>", in_capitals) == ("A", " ", "B")
