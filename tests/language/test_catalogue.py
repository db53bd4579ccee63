import re

import pytest

from tutor.files import packaged
from tutor.language import Math, Strong, area_entries, fill, phrase, say, speaking, system_language

AREAS = sorted({path.stem for path in (packaged("templates") / "catalogues").glob("*/*.yaml")})


@pytest.mark.parametrize("area", AREAS)
def test_both_languages_have_the_same_entries_and_placeholders(area):
    english, chinese = area_entries(area, "en"), area_entries(area, "zh")
    assert english.keys() == chinese.keys()
    for key in english:
        ours, theirs = (
            set(re.findall(r"<([a-zA-Z][\w.-]*)(?::\w+)?>", text[key])) for text in (english, chinese)
        )
        assert ours == theirs, key


def test_markup_is_read_before_values_are_put_in():
    filled = fill("**<a>** costs $5 and $10, and $x_{<a>}$", lambda *_: ("$b$ **c** <a> 5%",))
    assert filled == (
        Strong(("$b$ **c** <a> 5%",)),
        " costs $5 and $10, and ",
        Math(r"x_{\text{\$b\$ **c** <a> 5\%}}"),
    )


def test_messages_follow_the_language_being_spoken():
    with speaking("zh"):
        assert say("cli.written", file="a.pdf") == "已写入 a.pdf。"
        assert phrase("cli.written", "en", file="a.pdf") == ("Wrote ", "a.pdf", ".")


@pytest.mark.parametrize(("setting", "language"), [("zh_CN.UTF-8", "zh"), ("de_DE.UTF-8", "en"), ("C", "en")])
def test_the_default_language_is_the_users(monkeypatch, setting, language):
    monkeypatch.setenv("LC_ALL", setting)
    assert system_language() == language
