"""This module reads a variant's values from a problem file, draws them at random, and stores them."""

import hashlib
import re
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import repeat
from typing import Any, TypeVar

from tutor.bank.authored import check_digits, check_no_overflow
from tutor.bank.schema import MOST_ITEMS, Draw
from tutor.bank.sources import Row, Sources
from tutor.errors import ProblemError
from tutor.language import say
from tutor.maths import exact
from tutor.maths.expression import Name
from tutor.maths.formula import ShapeError, formula, items_named, list_uses
from tutor.maths.fraction import Fraction

Item = TypeVar("Item")

_NUMBER = re.compile(r"-?(\d{1,20}(\.\d{1,20})?|\.\d{1,20}|\d{1,20}/[1-9]\d{0,19})")
_SCIENTIFIC = re.compile(r"-?\d{1,20}(\.\d{1,20})?[eE][-+]?\d{1,2}")
_STORED_FRACTION = re.compile(r"-?\d{1,400}/[1-9]\d{0,400}")
MOST_VALUES = 5000  # in one draw, counting those in lists within lists
TRUTHS = {"true": True, "false": False}
# Other caches find the same object far sooner than an equal one.
_fraction = lru_cache(maxsize=4096)(exact.divide)


class Dice:
    """These dice give the same throws for the same seed in any process."""

    def __init__(self, seed: str) -> None:
        from numpy.random import PCG64

        # Raw bits, because NumPy keeps a bit generator's stream the same from version to version.
        self._source = PCG64(int.from_bytes(hashlib.sha256(seed.encode()).digest()))
        self._throws: Iterator[int] = iter(())

    def below(self, limit: int) -> int:
        throw = next(self._throws, None)
        if throw is None:
            self._throws = iter(self._source.random_raw(64).tolist())
            return self.below(limit)
        return throw * limit >> 64

    def one_of(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        rest = list(items)
        return [rest.pop(self.below(len(rest))) for _ in items]


def literal(written: Any) -> Any:
    """Return YAML's text as values: `0.30` is exactly 3/10, and any other word is a name."""
    if isinstance(written, dict):
        return {key: literal(item) for key, item in written.items()}
    return [literal(item) for item in written] if isinstance(written, (list, tuple)) else _scalar(written)


@lru_cache(maxsize=4096)
def _scalar(text: str) -> Any:
    is_number = _NUMBER.fullmatch(text) or _SCIENTIFIC.fullmatch(text)
    return exact.divide(Fraction(text), 1) if is_number else TRUTHS.get(text, text)


def evaluate(text: str, values: Mapping[str, Any]) -> Any:
    """Return a formula's value. A lone name gives whatever it stands for."""
    parsed = formula(text)
    if "." in text and (items := items_named(parsed.names, values)):
        values = ChainMap(items, values)  # type: ignore[arg-type]
    try:
        if isinstance(parsed.tree, Name):
            return values[parsed.tree.name]
        check_no_overflow(text, values)
        return parsed.value(values)
    except KeyError as error:
        raise ProblemError(say("bank.unknown-name", name=error.args[0], formula=text), text) from None
    except (ShapeError, TypeError, AttributeError):
        raise ProblemError(say("bank.not-numbers", formula=text), text) from None


def drawn(spec: Draw, dice: Dice, values: Mapping[str, Any]) -> Any:
    count = None if spec.count is None else evaluate(spec.count, values)
    if count is not None and count not in range(MOST_ITEMS + 1):
        raise ProblemError(say("bank.bad-count", formula=spec.count, most=MOST_ITEMS), str(spec.count))
    if spec.shuffle is not None:
        items = literal(dice.shuffled(spec.shuffle)[: None if count is None else int(count)])
    elif count is None:
        items = _one(spec, dice, values)
    else:
        items = _several(spec, int(count), dice, values)
    if count is None and (spec.items or spec.each):
        _check_size(_size(items))
    return _sorted(items) if spec.sort and isinstance(items, list) else items


def _sorted(items: list[Any]) -> list[Any]:
    try:
        return sorted(items)
    except TypeError:
        raise ProblemError(say("bank.unsortable"), "sort") from None


def _size(value: Any) -> int:
    if type(value) is list or type(value) is dict:
        return 1 + sum(map(_size, value.values() if type(value) is dict else value))
    return 1


def _check_size(size: int) -> None:
    if size > MOST_VALUES:
        raise ProblemError(say("bank.too-many-values", most=MOST_VALUES), "draw")


def _several(spec: Draw, count: int, dice: Dice, values: Mapping[str, Any]) -> list[Any]:
    items: list[Any] = []
    for _ in range(50 * count):
        item = _one(spec, dice, values)
        if not items:
            _check_size(_size(item) * count)
        if not spec.distinct or item not in items:
            items.append(item)
        if len(items) == count:
            break
    if len(items) < count:
        raise ProblemError(say("bank.too-few-distinct", count=count), "distinct")
    return items


def _one(spec: Draw, dice: Dice, values: Mapping[str, Any]) -> Any:
    if spec.start is not None:
        assert spec.to is not None
        start, step, choices, denominator = _grid(spec.start, spec.to, spec.step)
        top = start + step * dice.below(choices)
        return top if denominator == 1 else _fraction(top, denominator)
    if spec.one_of is not None:
        return literal(dice.one_of(spec.one_of))
    if spec.each is not None:
        mapping: dict[str, Any] = {}
        for key, item in spec.each.items():
            mapping[key] = drawn(item, dice, {**mapping, **values} if item.formula else values)
        return mapping
    if spec.items is not None:
        return [drawn(item, dice, values) for item in spec.items]
    return _worked_out(spec, values)


def _worked_out(spec: Draw, values: Mapping[str, Any]) -> Any:
    assert spec.formula is not None
    if spec.for_each is None:
        return _rational(spec.formula, values)
    sources, uses = Sources(values, {}), dict(list_uses(formula(spec.formula).tree))
    items = sources.items(spec.for_each)
    rows = (Row(items, item) for item in items.names)
    known = ({name: sources.find(name, row, None, uses[name]) for name in uses} for row in rows)
    return [_rational(spec.formula, one) for one in known]


def _rational(text: str, values: Mapping[str, Any]) -> Any:
    value = evaluate(text, values)
    if isinstance(value, exact.Irrational) and isinstance(value := exact.simplest(value), exact.Irrational):
        raise ProblemError(say("bank.irrational", formula=text), text)
    check_digits(value, text)
    return value


def could_be_drawn(value: Any, spec: Draw, values: Mapping[str, Any]) -> bool:
    """Return whether a stored value is one that `drawn` could have given."""
    count = None if spec.count is None else evaluate(spec.count, values)
    if spec.shuffle is not None:
        pool = literal(spec.shuffle)
        length = len(pool if count is None else pool[: int(count)])
        return _is_list(value, length) and all(item in pool for item in value)
    if count is not None:
        return _is_list(value, count) and all(_could_be_one(item, spec, values) for item in value)
    if spec.sort and spec.items:  # sorting has parted the items from their draws
        return _is_list(value, len(spec.items)) and all(
            any(could_be_drawn(item, draw, values) for draw in spec.items) for item in value
        )
    if spec.sort and type(value) is list:
        options = literal(spec.one_of) if spec.one_of else [_worked_out(spec, values)]
        return any(type(option) is list and value == sorted(option) for option in options)
    return _could_be_one(value, spec, values)


def _is_list(value: Any, length: int) -> bool:
    return type(value) is list and len(value) == length


def _could_be_one(value: Any, spec: Draw, values: Mapping[str, Any]) -> bool:
    if spec.start is not None:
        return type(value) in (int, Fraction) and bool(spec.start <= value <= spec.to)
    if spec.one_of is not None:
        return value in literal(spec.one_of)
    if spec.each is not None:
        known = {**value, **values}
        fits = (could_be_drawn(value[key], item, known) for key, item in spec.each.items())
        return value.keys() == spec.each.keys() and all(fits)
    if spec.items is not None:
        return _is_list(value, len(spec.items)) and all(
            map(could_be_drawn, value, spec.items, repeat(values))
        )
    return type(value) is not float and bool(value == _worked_out(spec, values))


@lru_cache(maxsize=1024)
def _grid(start: Decimal, stop: Decimal, step: Decimal) -> tuple[int, int, int, int]:
    denominator = Fraction(start).denominator * Fraction(step).denominator
    return int(start * denominator), int(step * denominator), int((stop - start) / step) + 1, denominator


def stored(value: Any) -> Any:
    """Return the value as JSON data. A fraction becomes text, which `restored` reads back."""
    if type(value) is dict:
        return {key: stored(item) for key, item in value.items()}
    if type(value) is list:
        return [stored(item) for item in value]
    return (str(value) if value.denominator > 1 else value.numerator) if type(value) is Fraction else value


def restored(value: Any) -> Any:
    if type(value) is dict:
        return {key: restored(item) for key, item in value.items()}
    if type(value) is list:
        return [restored(item) for item in value]
    return Fraction(value) if type(value) is str and _STORED_FRACTION.fullmatch(value) else value
