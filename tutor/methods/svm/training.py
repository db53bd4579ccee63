"""This module trains a machine for each pair of classes: exactly if it can, or else numerically."""

from collections.abc import Sequence

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.methods.common.points import Sample
from tutor.methods.svm.hard_margin import multipliers
from tutor.methods.svm.machines import Machine
from tutor.methods.svm.soft_margin import SoftMargin
from tutor.methods.svm.steps import Kernel, TwoClasses
from tutor.steps.record import Phrase
from tutor.steps.work import Work

MOST_EXACT_FEATURES = 12
MOST_EXACT_NUMBERS = 500_000  # rows × features
MOST_NUMERICAL_ROWS = 20_000


def train(
    work: Work, sample: Sample, pairs: Sequence[TwoClasses], kernel: Kernel, cost: Rational | None
) -> list[Machine]:
    rows, features = len(sample.points), len(sample.features)
    if cost is not None or kernel.name != "linear":
        why = Phrase("svm.why.asked")
    elif features > MOST_EXACT_FEATURES or rows * features > MOST_EXACT_NUMBERS:
        why = Phrase("svm.why.large", features=MOST_EXACT_FEATURES, numbers=f"{MOST_EXACT_NUMBERS:,}")
    elif machines := _hard_margins(pairs):
        work.convention("svm.conventions.hard")
        return machines
    else:
        why = Phrase("svm.why.inseparable")
    try:
        machines = _soft_margins(pairs, rows, kernel, cost or 1)
    except InputError as error:
        raise InputError(say("svm.errors.because", why=say(why.key, **why.about), error=error)) from None
    work.note("svm.numerical", why=why)
    work.convention("svm.conventions.soft", C=cost or 1)
    return machines


def _hard_margins(pairs: Sequence[TwoClasses]) -> list[Machine] | None:
    machines = []
    for pair in pairs:
        if (alphas := multipliers(pair.sample.points, pair.signs)) is None:
            return None
        machines.append(Machine(pair, alphas))
    return machines


def _soft_margins(pairs: Sequence[TwoClasses], rows: int, kernel: Kernel, cost: Rational) -> list[Machine]:
    if rows > MOST_NUMERICAL_ROWS:
        raise InputError(say("svm.errors.many-rows", most=f"{MOST_NUMERICAL_ROWS:,}"))
    fits = [SoftMargin(pair, kernel, cost) for pair in pairs]
    return [Machine(pair, fit.alphas, kernel, fit) for pair, fit in zip(pairs, fits, strict=True)]
