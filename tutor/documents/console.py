"""This module spells in ASCII the signs that a console in GBK, cp1252 or the like cannot show."""

import codecs
import re
import unicodedata

SPELL_OUT = "tutor.spell-out"  # the `errors` of a stream

_SCRIPTS = {"^": re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱᵀᵛ]+"), "_": re.compile("[₀-₎ᵢⱼₖₙᵥ]+")}
_ROOT = re.compile(r"√([0-9.]*[0-9]|[A-Za-z])")
_SIGNS = {
    "−": "-", "×": "*", "·": "*", "⋅": "*", "÷": "/", "±": "+/-", "∓": "-/+", "√": "sqrt", "∞": "infinity",
    "≈": "~=", "≠": "!=", "≤": "<=", "≥": ">=", "≡": "==", "≔": ":=", "∼": "~", "∝": "proportional to",
    "∑": "sum", "∏": "product", "∫": "integral", "∂": "d", "∇": "grad", "∈": "in", "∉": "not in",
    "∪": "union", "∩": "intersect", "∧": "and", "∨": "or", "¬": "not ", "‖": "||", "∣": "|", "′": "'",
    "→": "->", "←": "<-", "⇒": "=>", "⇔": "<=>", "⟨": "<", "⟩": ">", "⋯": "...", "°": " degrees",
    "⌊": "floor(", "⌋": ")", "⌈": "ceiling(", "⌉": ")",
    "\u0302": "-hat", "\u0304": "-bar", "\u0303": "-tilde", "\u20d7": "",
    "–": "-", "—": "--", "‘": "'", "’": "'", "“": '"', "”": '"', "•": "*", "。": ". ", "、": ", ",
    "│": "|", "─": "-", "├": "+", "└": "`", "█": "#", "░": ".", "✓": "[ok]", "✗": "[x]", "★": "*",
}  # fmt: skip


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    text, start = error.object, error.start
    spelled, end = _spelled(text, start)
    # x₁y and 2πσ must not run together as x_1y and 2pisigma.
    is_word = len(spelled) > 1 and spelled[0] != "\\"
    before = " " if is_word and spelled[0].isalpha() and re.match("[A-Za-z]", text[start - 1 : start]) else ""
    after = " " if is_word and spelled[-1].isalnum() and _starts_word(text[end : end + 1]) else ""
    return before + spelled + after, end


def _starts_word(character: str) -> bool:
    is_script = any(pattern.match(character) for pattern in _SCRIPTS.values())
    return (character.isalnum() or character == "√") and not is_script


def _spelled(text: str, start: int) -> tuple[str, int]:
    """Return the ASCII for what stands at `start`, and where that ends."""
    for mark, pattern in _SCRIPTS.items():
        if run := pattern.match(text, start):
            script = unicodedata.normalize("NFKD", run[0]).replace("−", "-")
            return (mark + script if script.isalnum() else f"{mark}({script})"), run.end()
    if root := _ROOT.match(text, start):
        return f"sqrt({root[1]})", root.end()
    return _SIGNS.get(text[start], _letter(text[start])), start + 1


def _letter(character: str) -> str:
    if greek := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", unicodedata.name(character, "")):
        name = greek[2].replace("LAMDA", "LAMBDA")
        return name.lower() if greek[1] == "SMALL" else name.title()
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", character))
    return bare if bare.isascii() else character.encode("ascii", "backslashreplace").decode()


codecs.register_error(SPELL_OUT, _spell_out)
