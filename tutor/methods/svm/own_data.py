"""`svm`: from the options and the table to the worked solution."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Literal

from tutor.errors import InputError
from tutor.explain.viewing import Worked
from tutor.language import Language, say, speaking
from tutor.maths.exact import Rational
from tutor.maths.moments import moments_of
from tutor.methods.common import coordinates
from tutor.methods.common.options import check_choice, number_for
from tutor.methods.common.points import Sample, Vector
from tutor.methods.common.query import Query, read_point
from tutor.methods.common.scaling import fit_scale, show_scaled
from tutor.methods.common.testing import load_test
from tutor.methods.svm.hyperplanes import TwoClasses
from tutor.methods.svm.kernels import KERNELS, Kernel
from tutor.methods.svm.training import train
from tutor.methods.svm.voting import Placing, explain, run_test
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import DataSource, load_dataset, read_number
from tutor.tables.grid import columns_named, listed

MOST_CLASSES = 12
LARGEST_DEGREE = 10


def svm(
    data: DataSource,
    query: Query | None = None,
    *,
    kernel: Literal["linear", "poly", "rbf"] = "linear",
    C: float | str | None = None,
    gamma: float | str | None = None,
    degree: int = 3,
    coef0: float | str = 0,
    positive: str | None = None,
    scale: Literal["min-max"] | None = None,
    test: DataSource | None = None,
    target: str | None = None,
    ignore: Iterable[str] = (),
    encoding: str | None = None,
    language: Language | None = None,
) -> Worked:
    """Find the maximum-margin boundary of `data`, and classify `query` or every row of `test`.

    The hard margin is exact, for separable data of up to 12 features and 500,000 numbers. Otherwise, or given
    `C` or a kernel, the multipliers are numerical and need scikit-learn, whose defaults apply: C = 1 and
    `gamma="scale"`. `positive` is the class labelled +1. Several classes go one against one.
    """
    with speaking(language) as language:
        work = Work()
        check_choice("--kernel", kernel, KERNELS)
        cost = None if C is None else _above_zero("--C", C)
        table = load_dataset(data, target=target, ignore=ignore, encoding=encoding)
        sample = coordinates.training_sample(work, table, table.text(table.target))
        at: Vector | None = None if query is None else read_point(query, table)
        second = None if test is None else load_test(test, table, encoding)
        work.given(sample.table(at))
        place: Placing = tuple
        if scale is not None:
            check_choice("--scale", scale, ["min-max"])
            sample, at, place = _scaled(work, sample, at, table.source)
        pairs = _pairs(sample, _classes(sample, positive, table.source))
        if len(pairs) == 1:
            pairs[0].state_labels(work)
        else:
            work.convention("svm.conventions.one-against-one")
        if gamma is not None and kernel == "linear":
            work.note("svm.kernel-unused")
        chosen = _kernel(sample, kernel, gamma, degree, coef0)
        machines = train(work, sample, pairs, chosen, cost)
        chosen.state(work)
        if kernel == "linear":
            work.convention("svm.conventions.margin")
        explain(work, machines, at)
        if second:
            run_test(work, machines, table, second, place)
    return Worked(Phrase("svm.title"), work.solution, language)


def _scaled(
    work: Work, sample: Sample, query: Vector | None, file: str
) -> tuple[Sample, Vector | None, Placing]:
    scale = fit_scale(work, sample, "min-max")
    if not scale.axes:
        raise InputError(say("svm.errors.all-constant", file=file))
    scaled = scale.applied(sample, lambda _, at: scale.min_max(at))
    at = None if query is None else scale.min_max(query)
    show_scaled(work, scaled, at)
    return scaled, at, scale.min_max


def _above_zero(option: str, given: object) -> Rational:
    number = number_for(option, given)
    if float(number) <= 0:
        raise InputError(say("svm.errors.not-positive", option=option))
    return number


def _kernel(sample: Sample, name: str, gamma: object, degree: int, coef0: object) -> Kernel:
    if degree not in range(1, LARGEST_DEGREE + 1):
        raise InputError(say("svm.errors.bad-degree", most=LARGEST_DEGREE))
    if name == "linear":
        return Kernel()
    width = _usual_gamma(sample) if gamma in (None, "scale") else _above_zero("--gamma", gamma)
    return Kernel(name, width, int(degree), number_for("--coef0", coef0))


def _usual_gamma(sample: Sample) -> Rational:
    """1 / (features × the variance of all the numbers)."""
    variance = moments_of([x for at in sample.points.values() for x in at]).population_variance
    return 1 / (len(sample.features) * variance) if variance else 1


def _classes(sample: Sample, positive: str | None, file: str) -> list[str]:
    """In rising order, by value if they are numbers. Of any two, the later is labelled +1."""
    classes = sample.classes
    if not 2 <= len(classes) <= MOST_CLASSES:
        key = "svm.errors.one-class" if len(classes) < 2 else "svm.errors.many-classes"
        raise InputError(say(key, file=file, classes=len(classes), most=MOST_CLASSES))
    classes.sort(key=lambda name: read_number(name) or {"+": 1, "正": 1, "阳": 1}.get(name[0], 0))
    if positive is not None:
        same = [place for place, name in enumerate(classes) if name == str(positive)]
        found = same or columns_named(str(positive), classes)
        if len(found) != 1:
            value = excerpt(str(positive))
            raise InputError(
                say("knn.errors.not-one-of", option="--positive", value=value, choices=listed(classes))
            )
        classes.append(classes.pop(found[0]))
    return classes


def _pairs(sample: Sample, classes: Sequence[str]) -> list[TwoClasses]:
    return [
        TwoClasses(
            sample.only(name for name, label in sample.labels.items() if label in (negative, positive)),
            positive,
            negative,
            f"{first}v{second}/" if len(classes) > 2 else "",
        )
        for (first, negative), (second, positive) in combinations(enumerate(classes, 1), 2)
    ]
