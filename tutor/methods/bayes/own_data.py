"""Bayes' theorem on the user's own probabilities."""

import re
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from tutor.errors import InputError
from tutor.explain.viewing import Worked
from tutor.language import Language, say, speaking
from tutor.maths.exact import Rational
from tutor.maths.rounding import short_text
from tutor.methods.bayes.problems import table_of, weigh
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.grid import columns_named, listed
from tutor.tables.numbers import read_number

# "spam=0.3,ham=0.7", or {"spam": 0.3, "ham": "7/10"}
Probabilities: TypeAlias = str | Mapping[str, object]

_SMALLEST = 10**100
_FLOAT_NOISE = 1e-12  # the floats 1/3 and 2/3 are meant to add up to 1


def bayes(
    prior: Probabilities, likelihood: Probabilities, *, evidence: str = "E", language: Language | None = None
) -> Worked:
    """Each class's posterior, from its `prior` and the `likelihood` in it of the thing named `evidence`.

    A probability may be a decimal, a fraction or a percentage. The priors must add up to 1.
    """
    with speaking(language) as language:
        priors = _probabilities("--prior", prior)
        _check_priors(priors)
        likelihoods = _for_classes(_probabilities("--likelihood", likelihood), list(priors))
    work = Work()
    work.given(Phrase("bayes.defaults.question", seen=evidence), table_of(priors, likelihoods, evidence))
    rare = any(0 < 100 * priors[cls] * likelihoods[cls] < 1 for cls in priors)
    weigh(work, priors, likelihoods, evidence, rare)
    return Worked(Phrase("bayes.title"), work.solution, language)


def _probabilities(option: str, given: Probabilities) -> dict[str, Rational]:
    found: dict[str, Rational] = {}
    for name, value in _pairs(option, given) if isinstance(given, str) else given.items():
        cls, number = str(name), read_number(str(value))
        place = {"option": option, "cls": excerpt(cls), "value": excerpt(str(value))}
        if cls in found:
            raise InputError(say("bayes.errors.twice", **place))
        if number is None or not 0 <= number <= 1:
            raise InputError(say("bayes.errors.not-probability", **place))
        if 0 < number * _SMALLEST < 1:
            raise InputError(say("bayes.errors.too-small", **place))
        found[cls] = number
    return found


def _pairs(option: str, text: str) -> Iterator[tuple[str, str]]:
    for item in filter(None, map(str.strip, re.split("[,，;；、]", text))):
        name, _, value = item.replace("＝", "=").rpartition("=")
        if not name.strip():
            raise InputError(say("bayes.errors.not-pairs", option=option, item=excerpt(item)))
        yield name.strip(), value.strip()


def _check_priors(priors: Mapping[str, Rational]) -> None:
    if len(priors) < 2:
        raise InputError(say("bayes.errors.one-class"))
    total = sum(priors.values())
    if abs(float(total) - 1) > _FLOAT_NOISE:
        raise InputError(say("bayes.errors.prior-total", total=short_text(total, 12)))


def _for_classes(likelihoods: Mapping[str, Rational], classes: list[str]) -> dict[str, Rational]:
    """In the priors' order and spelling."""
    names = list(likelihoods)
    meant = [
        [cls] if cls in likelihoods else [names[at] for at in columns_named(cls, names)] for cls in classes
    ]
    if sorted(meant) != sorted([name] for name in names):
        both = {"priors": listed(classes), "likelihoods": listed(names)}
        raise InputError(say("bayes.errors.different-classes", **both))
    return {cls: likelihoods[name] for cls, (name,) in zip(classes, meant, strict=True)}
