"""This module works the steps that a problem file defines for itself."""

import re
from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from tutor.errors import ProblemError
from tutor.language import say
from tutor.maths.exact import EXACT, Exact, Irrational, extent, simplest
from tutor.maths.expression import Arithmetic, LimitError, evaluator
from tutor.maths.floats import FLOATS
from tutor.maths.formula import Expansion, formula, items_named
from tutor.maths.rounding import magnitude
from tutor.steps.record import Step, value_of
from tutor.steps.rule import Decision, Rule
from tutor.steps.work import Work

_MOST_BITS = 1000  # in a fraction's numerator or denominator: about 300 digits
_MOST_TERMS = 2000  # in an exact value with its roots and logarithms written out
_MAGNITUDES = range(-3000, 300)  # powers of ten
_POWER = re.compile(r"\^|\*\*|exp|root")
_SIZES = Arithmetic(FLOATS.number, dict.fromkeys(EXACT.operations, lambda *_: 1.0) | dict(FLOATS.operations))


class Planned(NamedTuple):
    id: str
    rule: Rule | Decision
    sources: Mapping[str, str]  # for each name in its formulas, or each option: a value, step or number


def work_through(work: Work, plan: Sequence[Planned], values: Mapping[str, Any]) -> None:
    items = items_named((source for planned in plan for source in planned.sources.values()), values)
    known: Mapping[str, Any] = ChainMap(work.solution.results, dict(values), items)
    for id, rule, sources in plan:
        inputs = {
            name: known[source] if source in known else formula(source).value({})
            for name, source in sources.items()
        }
        _check_numbers(id, sources, inputs)
        if isinstance(rule, Rule):
            for text in (rule.formula, *rule.routes):
                check_no_overflow(text, inputs)
            _settle(work.step(id, rule, **inputs))
        else:
            work.predict(work.choose(id, rule, inputs))


def _settle(step: Step) -> None:
    """Show a hidden fraction as one. Refuse a value past the limits, and do not call it undefined."""
    operands = [value for value in map(value_of, step.operands) if value is not None]
    try:
        if len(operands) == len(step.operands):
            check_digits(value := step.expansion.exact(tuple(operands)), step.route.text)
            step.value = simplest(value)
    except (OverflowError, LimitError):
        raise ProblemError(say("bank.too-many-terms", formula=step.route.text), step.route.text) from None
    except ArithmeticError:
        pass


def check_digits(value: Any, text: str) -> None:
    """Refuse a value that is too long. Squaring one again and again would otherwise fill the memory."""
    if type(value) in (int, Fraction) and max(abs(value.numerator), value.denominator) >> _MOST_BITS:
        raise ProblemError(say("bank.too-many-digits", formula=text), text)
    if isinstance(value, Irrational) and extent(value)[0] > _MOST_TERMS:
        raise ProblemError(say("bank.too-many-terms", formula=text), text)
    if isinstance(value, Irrational) and magnitude(value) not in _MAGNITUDES:
        raise ProblemError(say("bank.too-many-digits", formula=text), text)


def _check_numbers(id: str, sources: Mapping[str, str], inputs: Mapping[str, Any]) -> None:
    for name, given in inputs.items():
        for item in given if type(given) is list else [given]:
            if not isinstance(item, Step | Exact):
                raise ProblemError(say("bank.not-a-number", step=id, name=sources[name]), sources[name])


@lru_cache(maxsize=1024)
def _in_floats(expansion: Expansion) -> Callable[[tuple[float, ...]], float]:
    return evaluator(expansion.tree, _SIZES)


def check_no_overflow(text: str, inputs: Mapping[str, Any]) -> None:
    """Refuse a formula such as exp(exp(exp(9))), which floats show at once to be too large."""
    if not _POWER.search(text):
        return
    expansion, operands = formula(text).bind(inputs)
    known = [float(value) if isinstance(value, Exact) else 1.0 for value in map(value_of, operands)]
    try:
        _in_floats(expansion)(tuple(known))
    except OverflowError:
        raise ProblemError(say("bank.too-many-digits", formula=text), text) from None
    except ArithmeticError:
        pass  # it then has no value, and screening draws again
