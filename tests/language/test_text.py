import re

import pytest
from wcwidth import wcwidth

from tutor.language.text import HAN, columns, folded, normal_width


def test_folding_ignores_width_and_case():
    assert normal_width("Ａｂ１，x²") == "Ab1,x2"
    assert folded("ＳＴＲＡＳＳＥ") == folded("Straße")


def test_rare_chinese_characters_count_and_punctuation_does_not():
    assert re.findall(f"[{HAN}]", "王〇㐀𠮷，。aあ䷀") == list("王〇㐀𠮷")


@pytest.mark.parametrize(("text", "width"), [("abc", 3), ("王玥a", 5), ("e\u0301", 1), ("≈\x1b", 1)])
def test_a_chinese_character_takes_two_columns(text, width):
    assert columns(text) == width


def test_every_printable_character_is_as_wide_as_wcwidth_says():
    characters = [character for character in map(chr, range(0x3100)) if character.isprintable()]
    assert list(map(columns, characters)) == list(map(wcwidth, characters))
