"""This module trains an SVM for each pair of classes in the user's own table, and lets the pairs vote."""

import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import combinations
from typing import Any

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Exact, Rational, compare
from tutor.maths.moments import moments_of
from tutor.methods.common.options import number_for, option_error
from tutor.methods.common.points import Sample, Vector
from tutor.methods.common.query import read_point
from tutor.methods.common.reading import load_table, table_error, training_sample, vectors
from tutor.methods.common.scaling import fit_scale, show_scaled
from tutor.methods.common.testing import Guess, load_test, run_test
from tutor.methods.svm import SvmOptions, rules, steps
from tutor.methods.svm.hard_margin import are_redundant, multipliers
from tutor.methods.svm.steps import Hyperplane, Kernel, TwoClasses, choose_side, kernel_score
from tutor.steps.record import Chapter, Phrase, Step
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset, read_number
from tutor.tables.grid import columns_named, listed

MOST_CLASSES = 12
LARGEST_DEGREE = 10
MOST_EXACT_FEATURES = 12
MOST_EXACT_NUMBERS = 500_000  # rows × features
MOST_NUMERICAL_ROWS = 20_000
_MOST_NAMED = 12
_MOST_POLISHED = 1000  # more points are solved only to scikit-learn's usual tolerance
_MOST_WORK = 2 * 10**10  # iterations × points


def work_out(work: Work, options: SvmOptions) -> Phrase:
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
        query = None if query is None else place(query)
        show_scaled(work, sample, query)
    pairs = _pairs(sample, _classes(sample, options, table))
    if len(pairs) == 1:
        work.convention("svm.conventions.labels", positive=pairs[0].positive, negative=pairs[0].negative)
    else:
        work.convention("svm.conventions.one-against-one")
    kernel = _kernel(work, sample, options)
    machines = train(work, sample, pairs, kernel, cost)
    kernel.state(work)
    if options.kernel == "linear":
        work.convention("svm.conventions.margin")
    explain(work, machines, query)

    def predict(rows: list[Vector]) -> list[Guess]:
        queries = list(map(place, rows))
        sides = zip(*[machine.sides(queries) for machine in machines], strict=True)
        return [_contest(machines, own)[1] for own in sides]

    if test:
        work.convention("svm.conventions.test-ties")
        run_test(work, table, test, vectors(test), predict)
    return Phrase("svm.title")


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
        positive = str(options.positive)
        found = [classes.index(positive)] if positive in classes else columns_named(positive, classes)
        if len(found) != 1:
            raise option_error(options, "positive", "solve.errors.not-one-of", choices=listed(classes))
        classes.append(classes.pop(found[0]))
    return classes


def _pairs(sample: Sample, classes: Sequence[str]) -> list[TwoClasses]:
    pairs = []
    for (first, negative), (second, positive) in combinations(enumerate(classes, 1), 2):
        both = sample.only(name for name, label in sample.labels.items() if label in (negative, positive))
        pairs.append(TwoClasses(both, positive, negative, f"{first}v{second}/" if len(classes) > 2 else ""))
    return pairs


class SoftMargin:
    """This holds the support vectors' `alphas` and `b`, which are the floats found, as exact ratios."""

    def __init__(self, data: TwoClasses, kernel: Kernel, cost: Rational) -> None:
        import numpy as np

        names = list(data.sample.points)
        points = np.array([*data.sample.points.values()], dtype=float)
        # The solver keeps kernel values in single precision, which points far from the origin would swamp.
        self._centre = np.zeros(points.shape[1]) if kernel.name == "poly" else points.mean(axis=0)
        self._model = _fitted(points - self._centre, [*data.signs.values()], kernel, cost)
        self.doubt: float = max(self._model.tol, 1e-5)  # a score this small may have either sign
        rows, sizes = self._model.support_.tolist(), abs(self._model.dual_coef_[0]).tolist()
        found = sorted(zip(rows, sizes, strict=True))
        self.alphas = {names[row]: cost if alpha == float(cost) else Fraction(alpha) for row, alpha in found}
        shift = self._model.coef_[0] @ self._centre if kernel.name == "linear" else 0
        self.b = Fraction(float(self._model.intercept_[0] - shift))

    def scores(self, queries: Sequence[Vector]) -> list[float]:
        rows = [list(map(float, query)) for query in queries]
        return list(map(float, self._model.decision_function(rows - self._centre)))


def _fitted(points: Any, signs: Sequence[int], kernel: Kernel, cost: Rational) -> Any:
    try:
        from sklearn.svm import SVC
    except ImportError:
        raise InputError(say("svm.errors.no-scikit-learn")) from None
    shape = {"gamma": float(kernel.gamma), "degree": kernel.degree, "coef0": float(kernel.constant)}
    iterations = min(_MOST_WORK // len(signs), 20_000_000)
    tolerance = 1e-7 if len(signs) <= _MOST_POLISHED else 1e-3
    model = SVC(C=float(cost), kernel=kernel.name, tol=tolerance, max_iter=iterations, **shape)
    with warnings.catch_warnings(action="ignore"), suppress(ValueError):
        if model.fit(points, signs).fit_status_ == 0:
            return model
    raise InputError(say("svm.errors.unsettled"))


@dataclass
class Machine:
    data: TwoClasses
    alphas: dict[str, Rational]
    kernel: Kernel = field(default_factory=Kernel)
    soft: SoftMargin | None = None
    plane: Hyperplane = field(init=False)  # with a kernel, only its b

    def explain(self, work: Work, query: Vector | None) -> Step | None:
        """Record the working, and return the query's score."""
        data, prefix = self.data, self.data.prefix
        support = self._support(work)
        w = steps.find_weights(work, data, support) if self.kernel.name == "linear" else []
        if self.soft:
            self.plane = Hyperplane(w, work.step(f"{prefix}b", rules.NUMERICAL_BIAS, b=self.soft.b))
        else:
            self.plane = Hyperplane(w, steps.find_bias(work, data, w, list(support)))
            self._check(work)
        if w:
            return self._measure(work, query, list(support))
        work.note("svm.no-weights")
        work.show(*data.sample.scatter(query, support))
        return None if query is None else kernel_score(work, data, support, self.plane.b, self.kernel, query)

    def _support(self, work: Work) -> dict[str, Step]:
        data, prefix = self.data, self.data.prefix
        alphas = {}
        for name, alpha in self.alphas.items():
            alphas[name] = work.step(f"{prefix}alpha.{name}", rules.MULTIPLIER, {"point": name}, alpha=alpha)
        support = {name: step for name, step in alphas.items() if step.value}
        shown = replace(data, sample=data.sample.only(alphas))
        marked = frozenset(row for row, name in enumerate(alphas) if name in support and not self.soft)
        work.show(replace(shown.table(alphas=alphas), marked=marked))
        named = "svm.support" if len(support) <= _MOST_NAMED else "svm.many-support"
        work.note(named, count=len(support), points=list(support))
        return support

    def _check(self, work: Work) -> None:
        checks = steps.check_points(work, self.data, self.plane)
        on_margin = [name for name, check in checks.items() if check.value == 1]
        work.note("svm.optimal")
        if idle := [name for name in on_margin if not self.alphas[name]]:
            work.note("svm.idle-on-margin", count=len(idle), first=idle[0])
        if are_redundant([self.data.sample.points[name] for name in on_margin]):
            work.note("svm.not-unique")

    def _measure(self, work: Work, query: Vector | None, support: Sequence[str]) -> Step | None:
        prefix, plane = self.data.prefix, self.plane
        norm = steps.find_norm(work, plane, prefix)
        columns = zip(*self.data.sample.points.values(), strict=True)
        extent = max(max(column) - min(column) for column in columns)
        # If w is 0 but for rounding, the score is the same all over the data.
        if self.soft and float(norm.defined) * float(extent) < self.soft.doubt:
            work.note("svm.no-boundary")
            return None if query is None else steps.find_score(work, plane, query, prefix)
        work.step(f"{prefix}margin", rules.MARGIN, norm=norm)
        work.step(f"{prefix}width", rules.WIDTH, norm=norm)
        work.show(*plane.figure(self.data.sample, query, support))
        if query is None:
            return None
        score = steps.find_score(work, plane, query, prefix)
        work.step(f"{prefix}distance", rules.DISTANCE, f=score, norm=norm)
        return score

    def side_of(self, score: Exact | float) -> int:
        """Return +1 or −1; or 0 if the score is 0, or too near it for numerical multipliers to tell."""
        if self.soft and abs(float(score)) < self.soft.doubt:
            return 0
        if isinstance(score, float):
            return 1 if score > 0 else -1
        return compare(score, 0)

    def sides(self, queries: Sequence[Vector]) -> list[int]:
        """Return the side of each query, and record no working."""
        if self.soft:
            return list(map(self.side_of, self.soft.scores(queries))) if queries else []
        *w, b = (term.defined if isinstance(term, Step) else term for term in (*self.plane.w, self.plane.b))
        return [self.side_of(rules.SCORE.value(w=w, q=query, b=b)) for query in queries]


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
        if rows > MOST_NUMERICAL_ROWS:
            raise InputError(say("svm.errors.many-rows", most=f"{MOST_NUMERICAL_ROWS:,}"))
        fits = [SoftMargin(pair, kernel, cost or 1) for pair in pairs]
    except InputError as error:
        raise InputError(say("svm.errors.because", why=say(why.key, **why.about), error=error)) from None
    work.note("svm.numerical", why=why)
    work.convention("svm.conventions.soft", C=cost or 1)
    return [Machine(pair, fit.alphas, kernel, fit) for pair, fit in zip(pairs, fits, strict=True)]


def _hard_margins(pairs: Sequence[TwoClasses]) -> list[Machine] | None:
    machines = []
    for pair in pairs:
        if (alphas := multipliers(pair.sample.points, pair.signs)) is None:
            return None
        machines.append(Machine(pair, alphas))
    return machines


def explain(work: Work, machines: Sequence[Machine], query: Vector | None) -> None:
    sides = []
    for machine in machines:
        pair = machine.data
        if len(machines) > 1:
            work.show(Chapter(Phrase("svm.pair", positive=pair.positive, negative=pair.negative)))
        if score := machine.explain(work, query):
            sides.append(machine.side_of(score.defined))
            if sides[-1] == 0 and score.value != 0:
                work.note("svm.too-close")
            else:
                choose_side(work, score, pair.positive, pair.negative, pair.prefix)
    if sides:
        wins, guess = _contest(machines, sides)
        if len(machines) > 1:
            work.show(Chapter(Phrase("svm.vote"), essential=True))
            if not work.choose("prediction", rules.MOST_WINS, wins).tied and guess.is_tied:
                work.note("svm.open-contest")
        work.solution.prediction = None if guess.is_tied else guess.prediction


def _contest(machines: Sequence[Machine], sides: Sequence[int]) -> tuple[dict[str, int], Guess]:
    """Return each class's wins, with a draw going to +1, and the leader, which is tied if draws matter."""
    wins = {cls: 0 for machine in machines for cls in (machine.data.negative, machine.data.positive)}
    sure, possible = Counter[str](), Counter[str]()
    for machine, side in zip(machines, sides, strict=True):
        winner = machine.data.negative if side < 0 else machine.data.positive
        wins[winner] += 1
        if side:
            sure[winner] += 1
        possible.update([winner] if side else [machine.data.positive, machine.data.negative])
    leader = max(wins, key=wins.__getitem__)
    return wins, Guess(leader, is_tied=any(possible[cls] >= sure[leader] for cls in wins if cls != leader))
