"""This module splits formulas into tokens, and parses tokens into expressions with grammar.lark."""

import re
from collections.abc import Sequence
from functools import cache, reduce
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple

from tutor.files import cache_folder
from tutor.maths.expression import Apply, Expression, Name, Number

DEEPEST = 30
LONGEST_FORMULA = 2000
# A long sum is a tall tree, and whatever reads a tree recurses.
TALLEST = 260
_OPERANDS = {"log": 2, "root": 2, "^": 2, "if": 3}  # other functions take one
_BARE_LOGS = {"log": "log2", "sympy-log": "ln"}  # what a logarithm is when no base follows its argument


class GrammarError(ValueError):
    """The text stops making sense at `position`, counted from 0."""

    def __init__(self, position: int) -> None:
        super().__init__(position)
        self.position = position


class Token(NamedTuple):
    """The `value` of a VALUE is its expression, and that of a sign its operator.

    That of a function is an `Apply` that lacks the argument: `Apply("root", (Number("3"),))` is ∛.
    """

    type: str
    value: Any = None
    start_pos: int = 0


def parse_formula(text: str) -> Expression:
    """Read a rule's formula or an author's constraint, such as `0.1 < TP / (TP + FP) <= 0.9`."""
    return parse(_formula_tokens(text), "formula", len(text))


def parse_key(text: str) -> Expression:
    """Read a number written as a formula or as SymPy prints it, where `log(3)` is natural and `E` is e."""
    tokens = [_SYMPY_TOKENS.get(token[:2], token) for token in _formula_tokens(text)]
    return parse(tokens, "answer", len(text))


def parse(tokens: Sequence[Token], start: Literal["formula", "answer"], end: int = 0) -> Expression:
    """Return the expression. `end` is the position to report when the tokens stop too soon."""
    from lark import UnexpectedToken

    feed = _parser().parse_interactive(start=start).feed_token
    try:
        for token in tokens:
            feed(token)
        token = Token("$END", None, end)
        expression: Expression = feed(token)
    except UnexpectedToken:
        raise GrammarError(token.start_pos) from None
    if len(tokens) > DEEPEST:
        _check_brackets(tokens)
        _check_height(expression)
    return expression


def _check_brackets(tokens: Sequence[Token]) -> None:
    depth = 0
    for token in tokens:
        depth += (token.type == "_OPEN") - (token.type == "_CLOSE")
        if depth > DEEPEST:
            raise GrammarError(token.start_pos)


def _check_height(expression: Expression) -> None:
    """Refuse a tree that is too tall. Signs, roots and powers nest without brackets: √√√2."""
    pending = [(expression, 0, 0)]
    while pending:
        node, height, nesting = pending.pop()
        if height > TALLEST or nesting > DEEPEST:
            raise GrammarError(0)
        if isinstance(node, Apply):
            nesting += node.operator not in ("+", "-", "*", "/", "and", "or")
            pending += [(operand, height + 1, nesting) for operand in node.operands]


@cache
def _parser() -> Any:
    from lark import Lark

    source = Path(__file__).with_suffix(".lark").read_text(encoding="utf-8")
    starts, compiled = ["formula", "answer"], str(cache_folder() / "grammar")
    return Lark(source, parser="lalr", lexer="basic", start=starts, transformer=_BUILDERS, cache=compiled)


def _binary(children: list[Any]) -> Expression:
    left, sign, right = children
    return Apply(sign.value, (left, right))


def _chain(children: list[Any]) -> Expression:
    links = [_binary(children[at : at + 3]) for at in range(0, len(children) - 1, 2)]
    return reduce(lambda left, right: Apply("and", (left, right)), links)


def _call(children: list[Any]) -> Expression:
    function, *arguments = children
    operator, operands = function.value.operator, (*arguments, *function.value.operands)
    if operator in _BARE_LOGS:
        operator = _BARE_LOGS[operator] if len(operands) == 1 else "log"
    if operator not in ("min", "max") and len(operands) != _OPERANDS.get(operator, 1):
        raise GrammarError(function.start_pos)
    return Apply(operator, operands)


# Each of these builds the expression for one alias in the grammar.
_BUILDERS: Any = SimpleNamespace(
    value=lambda children: children[0].value,
    binary=_binary,
    unary=lambda children: Apply(children[0].value, (children[1],)),
    chain=_chain,
    beside=lambda children: Apply("*", tuple(children)),
    fraction=lambda children: Apply("/", tuple(children)),
    under=lambda children: Apply("/", (children[1], children[0])),
    negative=lambda children: Apply("neg", (children[1],)),
    positive=lambda children: children[1],
    percent=lambda children: Apply("percent", tuple(children)),
    call=_call,
)
SIGNS = {
    "+": Token("PLUS", "+"),
    "-": Token("MINUS", "-"),
    "*": Token("TIMES", "*"),
    "/": Token("DIVIDE", "/"),
    "^": Token("POWER", "^"),
    "**": Token("POWER", "^"),
    "%": Token("_PERCENT"),
    "(": Token("_OPEN"),
    ")": Token("_CLOSE"),
    ",": Token("_COMMA"),
    "e": Token("VALUE", Apply("e")),
    "pi": Token("VALUE", Apply("pi")),
}
FUNCTIONS = {
    name: Token("FUNCTION", Apply("lg" if name == "log10" else name))
    for name in ("sqrt", "exp", "ln", "log", "log2", "lg", "log10", "abs", "root", "min", "max")
}
_FORMULA_SIGNS = (
    SIGNS
    | {sign: Token("RELATION", sign) for sign in ("<", "<=", ">", ">=", "==", "!=")}
    | {word: Token(word.upper(), word) for word in ("and", "or", "not")}
)
_FORMULA_FUNCTIONS = FUNCTIONS | {
    name: Token("FUNCTION", Apply(name)) for name in ("sum", "prod", "count", "if", "sign")
}
_SYMPY_TOKENS: dict[tuple[str, Any], Token] = {
    ("FUNCTION", Apply("log")): Token("FUNCTION", Apply("sympy-log")),
    ("VALUE", Name("E")): SIGNS["e"],
}
NUMBER = r"(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_FORMULA_PIECE = re.compile(
    rf"(?P<number>{NUMBER})|(?P<name>[^\W\d]\w*(?:\.\w+)*)(?=(?P<called>\s*\()?)|[<>=!]=|\*\*|\S"
)


def _formula_tokens(text: str) -> list[Token]:
    if len(text) > LONGEST_FORMULA:
        raise GrammarError(LONGEST_FORMULA)
    pieces = _FORMULA_PIECE.finditer(text)
    return [_formula_token(piece)._replace(start_pos=piece.start()) for piece in pieces]


def _formula_token(piece: re.Match[str]) -> Token:
    """Return one token. A function's name with no bracket after it is an ordinary name: `count > 3`."""
    text = piece[0]
    if text in _FORMULA_SIGNS:
        return _FORMULA_SIGNS[text]
    if piece["called"] and text in _FORMULA_FUNCTIONS:
        return _FORMULA_FUNCTIONS[text]
    if piece["number"]:
        return Token("VALUE", Number(text))
    if piece["name"] and not piece["called"]:
        return Token("VALUE", Name(text))
    raise GrammarError(piece.start())
