"""This module folds text for comparing, says which characters are Chinese, and measures text."""

import re
import unicodedata
from functools import lru_cache

# The Chinese characters, written to stand inside [ ] in a regular expression.
HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
# Latin and Greek letters, signs and lines all take one column.
_NARROW = re.compile("[ -~\xa0-\u02ff\u0391-\u03c9\u2010-\u2027\u2070-\u20bf\u2190-\u2319\u2500-\u257f]*")


def normal_width(text: str) -> str:
    """Return the text in ordinary characters: Ａ becomes A, and ² becomes 2."""
    return unicodedata.normalize("NFKC", text)


def folded(text: str) -> str:
    """Return the text in a form that ignores width and case, for comparing."""
    return normal_width(text).casefold()


def columns(text: str) -> int:
    """Return the width of the text in a terminal, where a Chinese character takes two columns."""
    return len(text) if _NARROW.fullmatch(text) else sum(map(_character_columns, text))


@lru_cache(maxsize=8192)
def _character_columns(character: str) -> int:
    from wcwidth import wcwidth  # it is slow to load, and English text does not need it

    return max(wcwidth(character), 0)
