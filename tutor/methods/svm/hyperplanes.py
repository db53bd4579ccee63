"""A linear SVM: w and b from its multipliers, its margin, and the side that a point is on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tutor.methods.common.points import Place, Sample, Vector
from tutor.steps.pictures import Scatter
from tutor.steps.record import About, Choice, Grid, Mention, Operand, Phrase, Step, value_of
from tutor.steps.rule import NOT_NEGATIVE, Decision, Rule
from tutor.steps.work import Work

_NORM = r"\|w\|"
_SIGNS = {1: "+1", -1: "−1"}
_TERMS = {"w": "w_j", "x": "x_j", "q": "q_j"}

WEIGHT = Rule(
    "svm.weight",
    formula="sum(alpha * y * x)",
    symbol="w_{<j>}",
    symbols={"alpha": r"\alpha_i", "y": "y_i", "x": "x_{i,<j>}"},
    index="i",
    mistakes={"labels-dropped": "sum(alpha * x)", "multipliers-dropped": "sum(y * x)"},
)
BIAS = Rule(
    "svm.bias",
    formula="y - sum(w * x)",
    symbol="b",
    symbols=_TERMS | {"y2": "y", "y3": "y", "x2": "x_j", "x3": "x_j"},
    index="j",
    routes=(
        "y2 - sum(w * x2)",
        "y3 - sum(w * x3)",
        "(y + y2 - sum(w * x) - sum(w * x2)) / 2",
        "(y + y3 - sum(w * x) - sum(w * x3)) / 2",
        "(y2 + y3 - sum(w * x2) - sum(w * x3)) / 2",
        "(y + y2 + y3 - sum(w * x) - sum(w * x2) - sum(w * x3)) / 3",
    ),
    mistakes={"bias-reversed": "sum(w * x) - y", "point-on-boundary": "-sum(w * x)"},
)
CHECK = Rule("svm.check", "y * (sum(w * x) + b)", "y f(<point>)", _TERMS, "j")
NORM = Rule(
    "svm.norm",
    formula="sqrt(sum(w^2))",
    symbol=_NORM,
    symbols=_TERMS,
    index="j",
    bounds=NOT_NEGATIVE,
    mistakes={"norm-squared": "sum(w^2)", "bias-in-norm": "sqrt(sum(w^2) + b^2)"},
)
MARGIN = Rule(
    "svm.margin",
    "1 / norm",
    "m",
    {"norm": _NORM},
    bounds=NOT_NEGATIVE,
    mistakes={"half-and-whole": "2 / norm"},
)
WIDTH = Rule(
    "svm.width",
    formula="2 / norm",
    symbol="2m",
    symbols={"norm": _NORM, "plus": "x^+_j", "minus": "x^-_j"},
    bounds=NOT_NEGATIVE,
    routes=("2 * (1 / norm)", "sqrt(sum((plus - minus)^2))"),
    mistakes={
        "half-and-whole": "1 / norm",
        "distances-from-origin": "(abs(sum(w * plus)) + abs(sum(w * minus))) / norm",
    },
)
SCORE = Rule(
    "svm.score",
    formula="sum(w * q) + b",
    symbol="f(q)",
    symbols=_TERMS,
    index="j",
    mistakes={"bias-dropped": "sum(w * q)", "bias-subtracted": "sum(w * q) - b"},
)
DISTANCE = Rule(
    "svm.distance",
    formula="abs(f) / norm",
    symbol="d",
    symbols=_TERMS | {"f": "f(q)", "norm": _NORM},
    index="j",
    bounds=NOT_NEGATIVE,
    routes=("abs(f) * (1 / norm)", "abs(f) * norm / sum(w^2)", "abs(sum(w / norm * q) + b / norm)"),
    mistakes={"score-for-distance": "abs(f)", "norm-squared": "abs(f) / norm^2"},
)
SIDE = Decision("svm.side")


@dataclass
class TwoClasses:
    """A sample whose classes are labelled +1 and −1. Its steps' ids start with `prefix`."""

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
        """With y in place of the class, and each point's multiplier if they are given."""
        header: list[Mention] = [
            Phrase("knn.point"),
            *self.sample.features,
            Phrase("svm.y"),
            *[Phrase("svm.alpha")] * bool(alphas),
        ]
        rows = [
            [name, *at, _SIGNS[self.sign(name)], *([alphas[name]] if alphas else [])]
            for name, at in self.sample.points.items()
        ]
        last = [] if query is None else [[Phrase("knn.query"), *query, "?", *[""] * bool(alphas)]]
        return Grid(header, [*rows, *last])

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
    """`alphas` has the support vectors only."""
    columns = zip(*[classes.sample.points[name] for name in alphas], strict=True)
    alpha, y = [*alphas.values()], [classes.sign(name) for name in alphas]
    return [
        work.step(f"{classes.prefix}w.{j}", WEIGHT, {"j": j}, alpha=alpha, y=y, x=column)
        for j, column in enumerate(columns, 1)
    ]


def find_bias(work: Work, classes: TwoClasses, w: Place, support: Sequence[str]) -> Step:
    """From the first support vector; a student may use any of the first three, or average them."""
    inputs: dict[str, object] = {}
    for suffix, name in zip(("", "2", "3"), support, strict=False):
        inputs |= {f"x{suffix}": classes.sample.points[name], f"y{suffix}": classes.sign(name)}
    return work.step(f"{classes.prefix}b", BIAS, {"point": support[0]}, w=w, **inputs)


def check_points(work: Work, classes: TwoClasses, plane: Hyperplane) -> dict[str, Step]:
    prefix, w, b = classes.prefix, plane.w, plane.b
    return {
        name: work.step(f"{prefix}check.{name}", CHECK, {"point": name}, y=classes.sign(name), w=w, x=at, b=b)
        for name, at in classes.sample.points.items()
    }


def find_norm(work: Work, plane: Hyperplane, prefix: str = "") -> Step:
    return work.step(f"{prefix}norm", NORM, w=plane.w, b=plane.b)


def find_score(work: Work, plane: Hyperplane, query: Vector, prefix: str = "") -> Step:
    return work.step(f"{prefix}score", SCORE, w=plane.w, q=query, b=plane.b)


def choose_side(work: Work, score: Step, positive: str, negative: str, prefix: str = "") -> Choice:
    """A score of 0 is a tie."""
    about: About = {"score": score, "positive": positive, "negative": negative}
    return work.choose(f"{prefix}side", SIDE, {positive: score, negative: 0}, about)
