"""This module reads the options that a user types, and words what is wrong with them."""

import re

from tutor.errors import InputError
from tutor.language import current_language, lookup, say
from tutor.maths.exact import Rational
from tutor.methods.declaration import Options, catalogue_of, flag_of
from tutor.tables.cells import excerpt
from tutor.tables.numbers import read_number

LARGEST = 10**30
OPENING = "([{（［｛【〔〖〈《⟨〈「『"
_CLOSING = ")]}）］｝】〕〗〉》⟩〉」』"
QUOTES = "\"'`‘’“”＂＇"
_ROW_END = re.compile(r"(?:\^?T|[ᵀ⊤])?[.。．]?$")  # a sign for the transpose, and a full stop


def label_of(catalogue: str, name: str) -> str:
    """Return an option's label on the form: the method's own, or else the shared one."""
    return lookup(f"{catalogue}.options.{name}", current_language()) or say(f"solve.options.{name}")


def option_error(options: Options, name: str, key: str, /, **values: object) -> InputError:
    """Return the error `key`, which may quote the option's `value`, and ends by naming the option."""
    names = {"flag": flag_of(name), "label": label_of(catalogue_of(options), name)}
    values.setdefault("value", excerpt(str(getattr(options, name))))
    return InputError(say("solve.errors.in-option", error=say(key, **values), **names))


def is_too_large(number: Rational) -> bool:
    return abs(number.numerator) > LARGEST * number.denominator


def number_for(options: Options, name: str) -> Rational:
    """Return an option as an exact number. A float means the decimal that it prints as."""
    number = read_number(str(getattr(options, name)))
    if number is None or is_too_large(number):
        raise option_error(options, name, "solve.errors.not-a-number")
    return number


def check_asked(query: object, test: object) -> None:
    if query is None and test is None:
        raise InputError(say("solve.errors.nothing-asked"))


def without_brackets(text: str) -> str:
    """Return the text without one layer of quotes or brackets. One of the two brackets may be missing."""
    text = text.strip()
    bare = _ROW_END.sub("", text).rstrip()
    if re.fullmatch(rf"[<＜].*[>＞]|[{QUOTES}][^{QUOTES}]*[{QUOTES}]", bare):
        return bare[1:-1]
    text = bare[:-1] if bare.endswith(tuple(_CLOSING)) else text.rstrip(".。")
    return text[1:] if text.startswith(tuple(OPENING)) else text
