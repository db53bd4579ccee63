"""This module checks the options that a user types, and words what is wrong with them."""

from collections.abc import Sequence

from tutor.errors import InputError
from tutor.language import current_language, lookup, say
from tutor.maths.exact import Rational
from tutor.methods.declaration import Options, catalogue_of, flag_of
from tutor.tables.cells import excerpt
from tutor.tables.dataset import read_number
from tutor.tables.grid import listed

LARGEST = 10**30


def label_of(catalogue: str, name: str) -> str:
    """Return an option's label on the form: the method's own, or else the shared one."""
    return lookup(f"{catalogue}.options.{name}", current_language()) or say(f"solve.options.{name}")


def option_error(options: Options, name: str, key: str, /, **values: object) -> InputError:
    """Return the error `key`, which ends by naming the option as the terminal or the form does."""
    names = {"flag": flag_of(name), "label": label_of(catalogue_of(options), name)}
    return InputError(say("solve.errors.in-option", error=say(key, **values), **names))


def choice_error(options: Options, name: str, choices: Sequence[str]) -> InputError:
    value = excerpt(str(getattr(options, name)))
    return option_error(options, name, "solve.errors.not-one-of", value=value, choices=listed(choices))


def is_too_large(number: Rational) -> bool:
    return abs(number.numerator) > LARGEST * number.denominator


def number_for(options: Options, name: str) -> Rational:
    """Return an option as an exact number. A float means the decimal that it prints as."""
    typed = str(getattr(options, name))
    number = read_number(typed)
    if number is None or is_too_large(number):
        raise option_error(options, name, "solve.errors.not-a-number", value=excerpt(typed))
    return number


def check_asked(query: object, test: object) -> None:
    if query is None and test is None:
        raise InputError(say("solve.errors.nothing-asked"))
