"""This module works an SVM from its multipliers: w and b, the margin, and the side that a point is on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tutor.maths.exact import Rational
from tutor.methods.common.points import Place, Sample, Vector, squared_distance
from tutor.methods.svm import rules
from tutor.steps.pictures import Scatter
from tutor.steps.record import About, Choice, Grid, Mention, Operand, Phrase, Step, value_of
from tutor.steps.rule import Rule
from tutor.steps.work import Work

_SIGNS = {1: "+1", -1: "−1"}
_FURTHEST_EXPONENT = 500  # exp(−500) is below 10⁻²⁰⁰


@dataclass
class TwoClasses:
    """This is a sample whose classes are labelled +1 and −1. Its steps' ids start with `prefix`."""

    sample: Sample
    positive: str
    negative: str
    prefix: str = ""

    def sign(self, name: str) -> int:
        return 1 if self.sample.labels[name] == self.positive else -1

    @property
    def signs(self) -> dict[str, int]:
        return {name: self.sign(name) for name in self.sample.points}

    def table(self, query: Vector | None = None, alphas: Mapping[str, Any] | None = None) -> Grid:
        """Return the points with y in place of the class, and with their multipliers if these are given."""
        header: list[Mention] = [Phrase("solve.points.point"), *self.sample.features, Phrase("svm.y")]
        rows = {name: [name, *at, _SIGNS[self.sign(name)]] for name, at in self.sample.points.items()}
        last: list[list[Mention]] = [] if query is None else [[Phrase("solve.points.query"), *query, "?"]]
        if not alphas:
            return Grid(header, [*rows.values(), *last])
        with_alphas = [[*row, alphas[name]] for name, row in rows.items()]
        return Grid([*header, Phrase("svm.alpha")], [*with_alphas, *([*row, ""] for row in last)])

    def state_labels(self, work: Work) -> None:
        work.convention("svm.conventions.labels", positive=self.positive, negative=self.negative)


@dataclass
class Hyperplane:
    w: Place
    b: Operand

    def figure(self, sample: Sample, query: Vector | None, support: Sequence[str] = ()) -> list[Scatter]:
        line = tuple(float(value_of(term) or 0) for term in (*self.w, self.b))
        return sample.scatter(query, set(support), hyperplane=line)


def find_weights(work: Work, classes: TwoClasses, alphas: Mapping[str, Operand]) -> list[Step]:
    """Return w = Σ αᵢ yᵢ xᵢ. `alphas` has the support vectors only."""
    columns = zip(*[classes.sample.points[name] for name in alphas], strict=True)
    alpha, y = [*alphas.values()], [classes.sign(name) for name in alphas]
    return [
        work.step(f"{classes.prefix}w.{j}", rules.WEIGHT, {"j": j}, alpha=alpha, y=y, x=column)
        for j, column in enumerate(columns, 1)
    ]


def find_bias(work: Work, classes: TwoClasses, w: Place, support: Sequence[str]) -> Step:
    """Return b = y − w·x at the first support vector. A student may use any of the first three."""
    points, y, (first, *others) = classes.sample.points, classes.signs, support
    b = work.step(f"{classes.prefix}b", rules.BIAS, {"point": first}, y=y[first], w=w, x=points[first])
    for number, name in enumerate(others[:2], 2):
        b.add_extras(**{f"x{number}": points[name], f"y{number}": y[name]})
    return b


def check_points(work: Work, classes: TwoClasses, plane: Hyperplane) -> dict[str, Step]:
    """Return y f(x) for each point, which is 1 on the margin."""
    prefix, w, b, y = classes.prefix, plane.w, plane.b, classes.signs
    return {
        name: work.step(f"{prefix}check.{name}", rules.CHECK, {"point": name}, y=y[name], w=w, x=at, b=b)
        for name, at in classes.sample.points.items()
    }


def find_norm(work: Work, plane: Hyperplane, prefix: str = "") -> Step:
    norm = work.step(f"{prefix}norm", rules.NORM, w=plane.w)
    norm.add_extras(b=plane.b)
    return norm


def find_score(work: Work, plane: Hyperplane, query: Vector, prefix: str = "") -> Step:
    return work.step(f"{prefix}score", rules.SCORE, w=plane.w, q=query, b=plane.b)


def choose_side(work: Work, score: Step, positive: str, negative: str, prefix: str = "") -> Choice:
    """Choose the class by the sign of the score. A score of 0 is a tie."""
    about: About = {"score": score, "positive": positive, "negative": negative}
    return work.choose(f"{prefix}side", rules.SIDE, {positive: score, negative: 0}, about)


class Kernel(NamedTuple):
    name: str = "linear"
    gamma: Rational = 1
    degree: int = 2
    constant: Rational = 1

    @property
    def rule(self) -> Rule:
        return (
            rules.SCALED_POLYNOMIAL if self.name == "poly" and self.gamma != 1 else rules.KERNELS[self.name]
        )

    def constants(self) -> dict[str, Rational]:
        """Return those of its constants that its formula uses."""
        every = {"gamma": self.gamma, "d": self.degree, "c": self.constant}
        return {name: value for name, value in every.items() if name in self.rule.main.needs}

    def state(self, work: Work) -> None:
        key = "scaled-poly" if self.rule is rules.SCALED_POLYNOMIAL else self.name
        work.convention(f"svm.conventions.{key}", gamma=self.gamma, d=self.degree, c=self.constant)

    def reaches(self, at: Vector, query: Vector) -> bool:
        """Return False where an RBF kernel's value is too small to write down."""
        return self.name != "rbf" or self.gamma * squared_distance(at, query) <= _FURTHEST_EXPONENT


def kernel_score(
    work: Work, classes: TwoClasses, alphas: Mapping[str, Operand], b: Operand, kernel: Kernel, query: Vector
) -> Step:
    """Return f(q) = Σ αᵢ yᵢ K(xᵢ, q) + b. `alphas` has the support vectors only."""
    points, prefix, rule = classes.sample.points, classes.prefix, kernel.rule
    near = [name for name in alphas if kernel.reaches(points[name], query)]
    if len(near) < len(alphas):
        work.note("svm.out-of-reach", count=len(alphas) - len(near))
    fixed = {"q": query, **kernel.constants()}
    values = [
        work.step(f"{prefix}kernel.{name}", rule, {"point": name}, x=points[name], **fixed) for name in near
    ]
    alpha, y = [alphas[name] for name in near], [classes.sign(name) for name in near]
    return work.step(f"{prefix}score", rules.KERNEL_SCORE, alpha=alpha, y=y, K=values, b=b)
