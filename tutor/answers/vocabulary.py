"""This module turns the words and signs of a typed calculation into tokens for the grammar."""

import re

from tutor.answers.numerals import plain_digits
from tutor.answers.spelling import Rewrites
from tutor.maths.expression import Apply, Number
from tutor.maths.grammar import FUNCTIONS, SIGNS, GrammarError, Token

_N = r"(?:\d+(?:\.\d+)?|\.\d+)"
_START = r"(?<![\d.])"


def _mixed_number(found: re.Match[str]) -> str:
    whole, numerator, denominator = found.groups()
    return f"({whole}+{numerator}/{denominator})" if int(numerator) < int(denominator) else found[0]


def _fraction_in_logarithm(found: re.Match[str]) -> str:
    """Bracket the fraction in an entropy term such as `log 2/5`. `ln 2/2` stays half of ln 2."""
    top, bottom = found["top"], found["bottom"]
    if float(top) < float(bottom) or {top, bottom} == set(found.group("over", "under")):
        return f"{found['head']}({top}/{bottom})"
    return found[0]


_in_signs = Rewrites(
    r"[的以下次开又]|[a-z] (?:of|the|base)|natural|to the|\d(?:th| in | of )|\bin ?[\d(]",
    (r"(?:log)? ?以 ?(\d+|e) ?为底的?(.+?)的对数", r"log_{\1}(\2)"),
    (r"log ?以 ?(\d+|e) ?为底的?|log(?:arithm)? (?:to )?(?:the )?base (\d+|e)(?: of)?", r"log_{\1\2}"),
    (r"natural log(?:arithm)?", "ln"),
    (r"^(\d+) (?:in|of) (\d+)$", r"\1/\2"),
    (r"(/\d+)ths?$", r"\1"),
    # In most typefaces ln looks like In. Before a space it is the English word.
    (r"\bin(?=[\d(])", "ln"),
    (r"\b(ln|log\d*|sqrt|root) of\b", r"\1"),
    (rf"{_START}(\d+) ?又 ?(\d+分之 ?\d+|\d+/\d+|\(\d+/\d+\))", r"(\1+\2)"),
    (rf"{_START}({_N}分之 ?{_N})(?=的)", r"(\1)"),
    (r"^ ?根号下(?! ?[(\[])([^根]*\+[^根]*)$", r"√(\1)"),
    (rf"{_START}(\d+)次根号下?", r"sqrt[\1] "),
    (r"的([^的]+?)次[方幂](?!根)", r"^(\1)"),
    (r"开 ?(\d+)次方根?|的 ?(\d+)次方根|的立方根|开立方", lambda found: f"^(1/{found[1] or found[2] or 3})"),
    (r"(?:raised )?to the (?:power(?: of)?|(\d+)(?:st|nd|rd|th)(?: power)?)?", r"^\1"),
)
# A base is often typed on the line: log2 3, log10(3), log(2)3, log20.4. But log23 is the logarithm of 23.
_OPERAND = r"(?:[(\[{√π\\|]|sqrt|根号|pi|e\b)"
_bases = Rewrites(
    r"log|l[ngb] ?[\d.]",
    (
        rf"log ?_ ?(?:[({{] ?({_N}|e) ?[)}}]|(10|\d|e))|log ?(\d+|e)(?= ?{_OPERAND}| [\d.])"
        rf"|log(2)(?=0\.\d)|log(e)(?=\d)|log\((2)\)(?=[\d(])",
        lambda found: f"log_{{{found[found.lastindex or 0]}}}",
    ),
    (
        rf"(?P<head>(?:{_START}(?P<over>\d+)/(?P<under>\d+)[ )*]*)?(?:log(?:_\{{\w+\}})?|l[ngb]) ?)"
        rf"(?P<top>{_N})/(?P<bottom>{_N})(?![\d.^])",
        _fraction_in_logarithm,
    ),
    (rf"(log(?:_\{{\w+\}})?|l[ngb]) ?({_N}分之 ?{_N}|{_N}(?:π|pi)(?!\^))", r"\1(\2)"),
)
# A number that touches π or a root is one quantity with it: 1/2π is 1/(2π), though 1/2(a+b) is a half.
_QUANTITY = rf"{_N}(?:π|pi|倍?(?:√|根号 ?){_N}|(?:√|sqrt)\([^()]*\))"
_groups = Rewrites(
    r"\d(?: \d|π|pi|倍|√|根|sqrt| ?\\frac)",
    (r"(?<![\d./^])(?<!\})(?<!\} )(\d+) (\d+)/(\d+)(?![\d.^])", _mixed_number),
    (r"(?<![\d./^}])(\d+) ?\\frac\{(\d+)\}\{(\d+)\}(?= ?(?:$|[-+)}]))", _mixed_number),
    (rf"(?<=/){_QUANTITY}(?![\d.^])|{_START}{_QUANTITY}(?=分之)", r"(\g<0>)"),
)


def _function(operator: str, *index: str) -> tuple[Token]:
    return (Token("FUNCTION", Apply(operator, tuple(Number(digits) for digits in index))),)


def _to_the_power(digits: str) -> tuple[Token, Token]:
    return SIGNS["^"], Token("VALUE", Number(digits))


_SYNONYMS: dict[str, tuple[Token, ...]] = {
    "plus,加,加上,正": (SIGNS["+"],),
    "minus,negative,减,减去,负,负的": (SIGNS["-"],),
    "·,times,multiplied by,乘,乘以,乘上,倍,倍的": (SIGNS["*"],),
    "over,divided by,out of,除以,比": (SIGNS["/"],),
    "percent,per cent,pct,(%)": (SIGNS["%"],),
    "[,{": (SIGNS["("],),
    "],}": (SIGNS[")"],),
    "π,派,pi()": (SIGNS["pi"],),
    "分之": (Token("_UNDER"),),
    "\\frac,frac": (Token("_FRACTION"),),
    "squared,平方,的平方": _to_the_power("2"),
    "cubed,立方,的立方": _to_the_power("3"),
    "的平方根,的算术平方根,开方,开平方,开根号": _to_the_power("0.5"),
    "√,root,square root,squareroot,根号,根号下,根": _function("sqrt"),
    "∛,cbrt,cube root,立方根": _function("root", "3"),
    "∜": _function("root", "4"),
    "lb,ld,log_{2}": _function("log2"),
    "log_{e}": _function("ln"),
    "log_{10}": _function("lg"),
    "pow,power": _function("^"),
}
_WORDS: dict[str, tuple[Token, ...]] = {
    **{word: (token,) for word, token in (SIGNS | FUNCTIONS).items() if word not in ("log2", "log10")},
    **{word: tokens for words, tokens in _SYNONYMS.items() for word in words.split(",")},
}
_BARE_LOG = {base: _WORDS[f"log_{{{base}}}"] for base in ("2", "e", "10")}
_WITH_SECOND_ARGUMENT = ("log", "root")
_PIECE = re.compile(
    rf"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|log_\{{{_N}\}}|sqrt ?\[ ?\d+ ?\](?= ?[\d({{])|\+-|x(?:[-+]| \+| - )|"
    + "|".join(re.escape(word) for word in sorted(_WORDS, key=len, reverse=True) if len(word) > 1)
    + r"|\S"
)
_WORDS["x"] = (SIGNS["*"],)
_CLOSERS = {"(": ")", "[": "]", "{": "}", "|": "|"}
_ENDS_OPERAND = frozenset({"VALUE", "_CLOSE", "_PERCENT"})
_STARTS_OPERAND = frozenset({"VALUE", "_OPEN", "FUNCTION", "_FRACTION"})
_BESIDE = Token("_BESIDE")


def answer_tokens(text: str, log_base: str) -> list[Token]:
    """Return the tokens of a tidied calculation. Raise `GrammarError` at anything else."""
    line = _Line(log_base)
    for piece in _PIECE.findall(_groups(_bases(plain_digits(_in_signs(text))))):
        line.add(piece)
    return line.tokens


class _Line:
    """This holds the tokens so far, since what a piece means can depend on those before it."""

    def __init__(self, log_base: str) -> None:
        self.tokens: list[Token] = []
        self._log_base = log_base
        self._piece = self._last = ""
        # For each open bracket: what closes it, the piece before it, and its place among the tokens.
        self._open: list[tuple[str, str, int]] = []

    def add(self, piece: str) -> None:
        for token in self._meaning(piece):
            self._append(token)
        if piece in _CLOSERS and self._last == "_OPEN":
            self._open.append((_CLOSERS[piece], self._piece, len(self.tokens) - 1))
        elif self._last == "_CLOSE" and (not self._open or self._open.pop()[0] != piece):
            raise GrammarError(0)
        self._piece = piece

    def _append(self, token: Token) -> None:
        if self._last in _ENDS_OPERAND and token.type in _STARTS_OPERAND:
            self.tokens.append(_BESIDE)
        elif self._last == "FUNCTION" and token.type != "_OPEN":
            # "max 0.8" is a bound, not a value.
            if self._piece in ("min", "max"):
                raise GrammarError(0)
            self.tokens[-1] = Token("PREFIX", self.tokens[-1].value)
        self.tokens.append(token)
        self._last = token.type

    def _meaning(self, piece: str) -> tuple[Token, ...]:
        if piece == "log":
            return _BARE_LOG[self._log_base]
        if piece == "," and self._open and self._open[-1][1] in _WITH_SECOND_ARGUMENT:
            _, name, place = self._open[-1]
            self.tokens[place - 1] = FUNCTIONS[name]
        if piece in _WORDS:
            return _WORDS[piece]
        # Two numbers side by side are never taken for a product.
        if piece[0] in "0123456789." and piece != "." and self._last not in ("VALUE", "_PERCENT"):
            return (Token("VALUE", Number(piece.removesuffix("."))),)
        if piece == "|":
            closes = self._last in _ENDS_OPERAND and self._open and self._open[-1][0] == "|"
            return (SIGNS[")"],) if closes else (FUNCTIONS["abs"], SIGNS["("])
        if piece.startswith(("log_", "sqrt")):
            return _function("log" if piece[0] == "l" else "root", piece.strip("logsqrt_{}[] "))
        raise GrammarError(0)
