"""This module gives each sign one spelling, whether it came in full width, from a document or in LaTeX."""

import re
from collections.abc import Callable

from tutor.language.text import normal_width

LONGEST = 500  # characters in an answer
# Zero-width and direction marks, fillers, and emoji selectors, written to stand inside [ ] in a pattern.
INVISIBLE = r"\x00\xad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
INVISIBLE += r"\u3164\ufe00-\ufe0f\ufeff"
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_VARIANTS = {
    "-": "−–—‒―‐‑ー➖˗─━",
    "+": "➕",
    "*": "×✕✖⨯∗⋅∙•✱",
    "·": "・",
    "/": "÷⁄∕➗╱⧸",
    ".": "。٫",
    ";": "、",
    "[": "【〔〖",
    "]": "】〕〗",
    "'": "‘’`",
    '"': "“”「」『』《》",
    "^": "ˆ∧",
    "~": "∼〜",
    "≈": "≃≅≒≐≊",
    "|": "∣",
    "%": "٪",
}
# The traditional forms of the characters in numerals, labels and hedges.
_SIMPLIFIED = str.maketrans(
    "約為於機個負號點兩減開數對結還選擇類別預測準確離間錯過沒無與應該後驗當時權條體樣單長屬覺認萬",
    "约为于机个负号点两减开数对结还选择类别预测准确离间错过没无与应该后验当时权条体样单长属觉认万",
)
_PLAIN = {ord(variant): plain for plain, variants in _VARIANTS.items() for variant in variants} | _SIMPLIFIED


class Rewrites:
    """This makes substitutions in order, in a text where `trigger` finds that any may apply."""

    def __init__(self, trigger: str, *rules: tuple[str, str | Callable[[re.Match[str]], str]]) -> None:
        self._trigger, self._rules = re.compile(trigger), rules

    def __call__(self, text: str) -> str:
        if self._trigger.search(text):
            for pattern, replacement in self._rules:
                text = re.sub(pattern, replacement, text)
        return text


def same_width(text: str) -> str:
    """Return the text in normal width, with plain signs. 2³ becomes 23, so `tidy` marks powers first."""
    return text if text.isascii() else _INVISIBLE.sub("", normal_width(text)).translate(_PLAIN)


def tidy(text: str) -> str:
    r"""Return plain lower-case maths, such as `log_{2}3` or `sqrt[3]{35}`. Of LaTeX, only `\frac` is left."""
    text = _without_markup(text)
    if not text.isascii():
        text = _other_digits(same_width(_mark_small_digits(text)))
    return " ".join(without_latex(text.lower()).split())


# What a web form or a spreadsheet leaves in exported text.
_without_markup = Rewrites(
    r"[<&\x00]|_x0",
    (r"&nbsp;|_x000[9AD]_|\x00", " "),
    (r"<sup>([^<]*)</sup>", r"^(\1)"),
    (r"<sub>([^<]*)</sub>", r"_{\1}"),
)
_RAISED, _LOWERED, _VULGAR = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀-₉", "¼-¾⅐-⅞↉"
_EXPONENT = f"[-−⁻]?(?<=10[-−])[{_RAISED}]+|[⁺⁻⁽]*[{_RAISED}][{_RAISED}⁺⁻⁽⁾ᐟ·˙]*(?<!·)"
_IN_EXPONENT = str.maketrans("ᐟ·˙", "/..")
_mark_small_digits = Rewrites(
    f"[{_RAISED}{_LOWERED}ₑ{_VULGAR}①-⓿￣]",
    (f"[{INVISIBLE}]|^\\s*[①-⒛]|(?<=√)￣", ""),
    (f"[ˉ¯](?=[{_RAISED}])", "⁻"),
    ("[①-⓿]", "#"),
    (f"(\\d+) ?([{_VULGAR}]|[{_RAISED}]+⁄[{_LOWERED}]+)(?<!log\\d.)", r"(\1+\2)"),
    (f"[{_VULGAR}]|[{_RAISED}]+[⁄/][{_LOWERED}]+", lambda found: f"({same_width(found[0])})"),
    (f"(?<![\\w)）])([{_RAISED}]+)√", lambda found: f"sqrt[{same_width(found[1])}] "),
    (_EXPONENT, lambda found: f"^({found[0].translate(_IN_EXPONENT)})"),
    (f"[{_LOWERED}ₑ]+", r"_{\g<0>}"),
)
_other_digits = Rewrites(r"[^\D0-9]", (r"\d", lambda found: str(int(found[0]))))
_COMMANDS = {
    "": "left right big bigl bigr bigg biggl biggr middle displaystyle textstyle limits quad qquad rm bf it",
    "*": "times cdot ast",
    "/": "div",
    "≈": "approx simeq cong doteq thickapprox",
    "~": "sim",
    "→": "to rightarrow longrightarrow implies",
    "∴": "therefore",
    "±": "pm mp",
    "≠": "ne neq",
    "<": "lt le leq leqslant",
    ">": "gt ge geq geqslant",
    "|": "mid vert lvert rvert",
    "...": "dots ldots cdots",
    "π": "pi",
    "√": "surd",
    "‰": "permil",
    "\\frac": "frac dfrac tfrac cfrac sfrac nicefrac",
}
_PLAIN_COMMANDS = {name: plain for plain, names in _COMMANDS.items() for name in names.split()}
_WRAPPER = re.compile(
    r"(\\(?:text[a-z]*|math[a-z]+|operatorname|boxed|[fm]box|boldsymbol|bm|num|underline|color\{\w+\})\s*\{)|[{}]"
)


def _unwrapped(found: re.Match[str]) -> str:
    r"""Take the braces off `\boxed{…}` and `\text{…}`, which would hide an equals sign or a unit."""
    wrappers: list[bool] = []

    def replace(brace: re.Match[str]) -> str:
        if brace[0] == "}":
            return " " if wrappers and wrappers.pop() else "}"
        wrappers.append(bool(brace[1]))
        return " " if brace[1] else "{"

    return _WRAPPER.sub(replace, found[0])


without_latex = Rewrites(
    r"[\\$]|\{,\}",
    # Doubled backslashes, as copied from a program's string.
    (r"\\(?=\\(?:d?frac|sqrt|times|cdot|approx|log|ln|left|right)(?![a-z]))", ""),
    (r"(?<=\d)\\[,;](?=\d{3}(?!\d))|\\!|\\(?:left|right)\.", ""),
    (r"~(?=\\(?:text|math))", " "),
    (r"\{(\\(?:log|ln|lg|exp))\}", r"\1"),
    (r"\$|&|\\[][(),;: \\]|\\(?:begin|end)\{[a-z*]+\}", " "),
    (r"(?s)\\(?:text|math|oper|[fm]?box|bold|bm|num|under|color).*", _unwrapped),
    (r"\{([^{}]+)\\over\b([^{}]+)\}", r"((\1)/(\2))"),
    (r"\\([a-z]+)", lambda found: _PLAIN_COMMANDS.get(found[1], f" {found[1]}")),
    (r"\\frac\s*(\d)\s*(\d?)", lambda found: rf"\frac{{{found[1]}}}" + (found[2] and f"{{{found[2]}}}")),
    (r"\\(?=[%{}|_])|\{(?=,\})|(?<=\{,)\}", ""),
)
