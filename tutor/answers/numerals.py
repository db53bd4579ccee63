"""This module rewrites numbers in words, or with commas, spaces or a recurring tail, as plain digits."""

import re

from tutor.answers.spelling import Rewrites

_NUMERALS = ["零〇", "一壹", "二两贰", "三叁", "四肆", "五伍", "六陆", "七柒", "八捌", "九玖"]
_DIGITS = {character: value for value, characters in enumerate(_NUMERALS) for character in characters}
_PLACES = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000}
_DIGIT, _PLACE = f"[{''.join(_DIGITS)}]", f"[{''.join(_PLACES)}万]"
_PER = {"百": "%", "千": "‰", "万": "‱"}
_NEXT_PLACE = {"百": "十", "千": "百", "万": "千"}


def _digit_by_digit(text: str) -> str:
    return "".join(str(_DIGITS.get(character, character)) for character in text)


def _below_ten_thousand(text: str) -> int | None:
    """Return the value of a numeral such as 三百零五. 七八 and 三四十 are guesses, and have none."""
    total, digit, last_place = 0, None, 10_000
    for character in text:
        place = _PLACES.get(character)
        if place is None and not digit and character in _DIGITS:
            digit = _DIGITS[character]
        elif place is not None and place < last_place:
            total, digit, last_place = total + (digit or 1) * place, None, place
        else:
            return None
    return total + (digit or 0)


def _chinese_number(found: re.Match[str]) -> str:
    # In speech the last place is dropped: 二百五 is 250.
    whole = re.sub(f"([百千万]){_DIGIT}$", lambda end: end[0] + _NEXT_PLACE[end[1]], found["whole"])
    high, myriad, low = whole.rpartition("万")
    upper, lower = _below_ten_thousand(high or "一") if myriad else 0, _below_ten_thousand(low)
    if upper is None or lower is None:
        return found[0]
    decimals = f".{_digit_by_digit(found['decimals'])}" if found["decimals"] else ""
    # The spaces keep it apart from digits on either side: 十2 is not 102.
    gap = " " if found.string[found.end() :][:1].isdigit() else ""
    return f" {upper * 10_000 + lower}{decimals}{gap}"


def _tenths(found: re.Match[str]) -> str:
    """Return tenths as a percentage: 三成五 is 35%."""
    return f" {_digit_by_digit(found[1] + (found[2] or '零'))}%"


_chinese_numbers = Rewrites(
    f"{_DIGIT}|{_PLACE}",
    ("一半", "(1/2)"),
    # The character for one, typed for a minus sign.
    (r"(?:^|(?<=[=:]))一(?=\d)", "-"),
    (f"(?<!{_DIGIT})(?<!{_PLACE})({_DIGIT})成({_DIGIT}?)", _tenths),
    (f"(?<!{_DIGIT})(?<!{_PLACE})(?<!\\d)([百千万])分之", lambda found: f"{_PER[found[1]]}分之"),
    (f"(?P<whole>(?:{_DIGIT}|{_PLACE})+)(?:点(?P<decimals>(?:{_DIGIT}|\\d)+))?", _chinese_number),
    (r"([%‰‱])分之\s*([-负]?)\s*(\d+(?:[.,]\d+)?|\([^()]*\))", r"\2\3\1"),
)
_chinese_decimals = Rewrites(
    "点", (f"(?<=\\d)点((?:{_DIGIT}|\\d)+)", lambda found: f".{_digit_by_digit(found[1])}")
)

_UNITS = "zero|one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_PARTS = "half|third|quarter|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth"
_WORDS = {word: value for value, word in enumerate(f"{_UNITS}|{_TEENS}".split("|"))}
_WORDS |= {word: 10 * value for value, word in enumerate(_TENS.split("|"), 2)}
_DENOMINATORS = {word: value for value, word in enumerate(_PARTS.split("|"), 2)} | {"halve": 2, "fourth": 4}
_WHOLE = f"(?:{_TENS})[- ](?:{_UNITS})|{'|'.join(_WORDS)}"
_FRACTION = rf"\b(?:(\d+)[- ]|an? |(?=half))({'|'.join(_DENOMINATORS)})s?\b"


def _english_number(found: re.Match[str]) -> str:
    whole = sum(_WORDS[word] for word in re.split("[- ]", found["whole"]))
    decimals = "".join(str(_WORDS[word]) for word in (found["decimals"] or "").split())
    return f"{whole}.{decimals}" if decimals else str(whole)


_english_numbers = Rewrites(
    f"\\b(?:{'|'.join([*_WORDS, *_DENOMINATORS])})",
    (f"\\b(?P<whole>{_WHOLE})(?: point(?P<decimals>(?: (?:{_UNITS}))+))?\\b", _english_number),
    (_FRACTION, lambda found: f"({found[1] or 1}/{_DENOMINATORS[found[2]]})"),
    (r"(\d+) and (\(\d+/\d+\))", r"(\1+\2)"),
)


def in_digits(text: str) -> str:
    """Return the text in digits: 三分之二 is `3分之2`, 百分之七十五 is `75%`, and two thirds is `(2/3)`."""
    return _english_numbers(text if text.isascii() else _chinese_numbers(_chinese_decimals(text)))


_BRACKET_OR_COMMA = re.compile(
    r"(?P<list>(?:log|root|pow|power|min|max) ?\()|[][(){}]|(?<![\d.,])\d+(?:,\d+)+(?:\.\d+)?(?![\d.])"
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_PAIR = re.compile(r"^[(\[{]\d+,\d+[)\]}]$|/\d+,\d+/")


def _without_commas(whole: re.Match[str]) -> str:
    """Rewrite 1,414 as 1414 and 0,774 as 0.774. The commas in log(8,2) and 1/3,2/3 stay."""
    text, in_list = whole[0], [False]

    def replace(found: re.Match[str]) -> str:
        piece = found[0]
        if piece[-1] in "([{":
            in_list.append(bool(found["list"]))
        elif piece in ")]}":
            del in_list[max(1, len(in_list) - 1) :]
        elif not in_list[-1] or piece.startswith("0,"):
            thousands = _THOUSANDS.fullmatch(piece) and not text[found.end() :].lstrip().startswith("%")
            return piece.replace(",", "" if thousands else ".")
        return piece

    return text if _PAIR.search(text) else _BRACKET_OR_COMMA.sub(replace, text)


def _recurring(found: re.Match[str]) -> str:
    whole, fixed, period = found[1] or "0", found[2], re.sub(r"\D", "", found[3])
    numerator = int(whole + fixed + period) - int(whole + fixed)
    return f"({numerator}/{'9' * len(period)}{'0' * len(fixed)})"


def _recurring_in_words(found: re.Match[str]) -> str:
    """Rewrite a decimal that is said to recur. It must have one digit, or one digit doubled, to be clear."""
    if found[2] and not found[2].endswith(found[3]):
        return f"{found[1]}.{found[2]}{found[3]}"
    return _recurring(found)


_DOTTED = r"(?: ?dot ?\{\d\}| ?dot ?\d|\d[\u0304\u0305\u0307])"
_SPACED = r"^-?(?:[1-9]\d{0,2}(?: \d{3})+(?:\.\d+)?|0\.\d{3}(?: \d{3})+|0\.0\d\d(?: \d{3})* \d\d?)$"
plain_digits = Rewrites(
    r"[,·‰‱\u0304\u0305\u0307]|\d [\d.e]|\d\.[ (]|\.\.|e[ ({]|overline|bar|dot|recur|repeat|循环",
    (r"^.*\d,\d.*", _without_commas),
    (r"^(-?0)·(?=\d{2,}$)|(?<![\d.])(0)(?: ?\. | \.)(?=\d)|^,(?=\d+$)", r"\1\2."),
    (_SPACED, lambda found: found[0].replace(" ", "")),
    (r"(?<=\d) ?e ?(?:([-+]) ?(\d+)|\(([-+]?\d+)\)|\{([-+]\d+)\})", r"e\1\2\3\4"),
    (r"(?<!\d)(\d*)\.(\d*?) ?(?:overline|bar) ?(\{\d+\}|\d)", _recurring),
    (rf"(?<!\d)(\d*)\.(\d*?)({_DOTTED}(?:\d*?{_DOTTED})*)", _recurring),
    (r"(?<!\d)(\d*)\.()(\(\d+\))", _recurring),
    (r"(?<!\d)(\d*)\.(\d*)(\d)\.* ?(?:recurring|repeating|循环)", _recurring_in_words),
    (r"(?<=\d) ?\.{2,}(?![\d.])", ""),
    (r"(?<=\d) ?‰", "e-3"),
    (r"(?<=\d) ?‱", "e-4"),
)
