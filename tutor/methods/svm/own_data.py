"""This module works an SVM on the user's own table, with the classes and the kernel that they ask for."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple, cast

from tutor.maths.exact import Rational
from tutor.maths.moments import moments_of
from tutor.maths.rounding import Precision, approximation, short_exact
from tutor.methods.common.options import number_for, option_error
from tutor.methods.common.points import Sample, Vector
from tutor.methods.common.query import read_point
from tutor.methods.common.reading import find_class, load_table, table_error, training_sample, vectors
from tutor.methods.common.scaling import fit_scale, scaled_table
from tutor.methods.common.testing import Guess, load_test, run_test
from tutor.methods.svm import SvmOptions
from tutor.methods.svm.machines import Machine, count_wins, explain, train
from tutor.methods.svm.steps import Kernel, TwoClasses
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset
from tutor.tables.numbers import read_number

MOST_CLASSES = 12
LARGEST_DEGREE = 10
_GAMMA_SHOWN = Precision(10, significant=True)  # the usual γ can be a fraction of seventy digits


class Fitted(NamedTuple):
    table: Dataset
    test: Dataset | None
    sample: Sample  # after any scaling
    machines: list[Machine]
    typed: Vector | None  # the query before any scaling
    place: Callable[[Vector], Vector]  # scales a row

    @property
    def query(self) -> Vector | None:
        return None if self.typed is None else self.place(self.typed)


def work_out(work: Work, options: SvmOptions) -> Phrase:
    fitted = fit(work, options)
    machines, test = fitted.machines, fitted.test
    explain(work, machines, fitted.query)

    def predict(rows: list[Vector]) -> list[Guess]:
        queries = list(map(fitted.place, rows))
        sides = zip(*[machine.sides(queries) for machine in machines], strict=True)
        return [count_wins(machines, own)[1] for own in sides]

    if test:
        work.convention("svm.conventions.test-ties")
        run_test(work, fitted.table, test, vectors(test), predict)
    return Phrase("svm.title")


def fit(work: Work, options: SvmOptions) -> Fitted:
    """Read the tables, state the conventions, and train a machine for each pair of classes."""
    cost = None if options.C is None else _above_zero(options, "C")
    table = load_table(work, options)
    sample = training_sample(work, table, table.text(table.target))
    query: Vector | None = None if options.query is None else read_point(options.query, table)
    test = load_test(options, table)
    work.given(sample.table(query))
    place: Callable[[Vector], Vector] = tuple
    if options.scale:
        scale = fit_scale(work, sample, options.scale)
        if not scale.axes:
            raise table_error(table, "svm.errors.all-constant")
        place = scale.min_max
        sample = scale.applied(sample, lambda _, at: place(at))
        work.show(scaled_table(sample, None if query is None else place(query)))
    pairs = _pairs(sample, _classes(sample, options, table))
    if len(pairs) == 1:
        work.convention("svm.conventions.labels", positive=pairs[0].positive, negative=pairs[0].negative)
    else:
        work.convention("svm.conventions.one-against-one")
    kernel = _kernel(work, sample, options)
    machines = train(work, sample, pairs, kernel, cost)
    shown = short_exact(kernel.gamma) or approximation(kernel.gamma, _GAMMA_SHOWN)
    kernel._replace(gamma=cast(Rational, shown.value)).state(work)
    if options.kernel == "linear":
        work.convention("svm.conventions.margin")
    return Fitted(table, test, sample, machines, query, place)


def _above_zero(options: SvmOptions, name: str) -> Rational:
    number = number_for(options, name)
    if float(number) <= 0:
        raise option_error(options, name, "svm.errors.not-positive")
    return number


def _kernel(work: Work, sample: Sample, options: SvmOptions) -> Kernel:
    if options.degree not in range(1, LARGEST_DEGREE + 1):
        raise option_error(options, "degree", "svm.errors.bad-degree", most=LARGEST_DEGREE)
    if options.kernel == "linear":
        if options.gamma is not None:
            work.note("svm.kernel-unused")
        return Kernel()
    gamma = _usual_gamma(sample) if options.gamma in (None, "scale") else _above_zero(options, "gamma")
    return Kernel(options.kernel, gamma, int(options.degree), number_for(options, "coef0"))


def _usual_gamma(sample: Sample) -> Rational:
    """Return 1 / (features × the variance of all the numbers)."""
    variance = moments_of([x for at in sample.points.values() for x in at]).population_variance
    return 1 / (len(sample.features) * variance) if variance else 1


def _classes(sample: Sample, options: SvmOptions, table: Dataset) -> list[str]:
    """Return the classes in rising order, by value if they are numbers. Of any two, the later is +1."""
    classes = sample.classes
    if not 2 <= len(classes) <= MOST_CLASSES:
        key = "svm.errors.one-class" if len(classes) < 2 else "svm.errors.many-classes"
        raise table_error(table, key, classes=len(classes), most=MOST_CLASSES)
    classes.sort(key=lambda name: read_number(name) or {"+": 1, "正": 1, "阳": 1}.get(name[0], 0))
    if options.positive is not None:
        positive = find_class(options.positive, classes, table)
        classes.sort(key=lambda name: name == positive)
    return classes


def _pairs(sample: Sample, classes: Sequence[str]) -> list[TwoClasses]:
    pairs = []
    for (first, negative), (second, positive) in combinations(enumerate(classes, 1), 2):
        both = sample.only(name for name, label in sample.labels.items() if label in (negative, positive))
        pairs.append(TwoClasses(both, positive, negative, f"{first}v{second}/" if len(classes) > 2 else ""))
    return pairs
