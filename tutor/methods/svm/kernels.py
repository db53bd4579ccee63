"""The decision function in its kernel form: f(q) = Σ αᵢ yᵢ K(xᵢ, q) + b."""

from collections.abc import Mapping
from typing import NamedTuple

from tutor.maths.exact import Rational
from tutor.methods.common.points import Vector, squared_distance
from tutor.methods.svm.hyperplanes import TwoClasses
from tutor.steps.record import Operand, Step
from tutor.steps.rule import PROBABILITY, Rule
from tutor.steps.work import Work

_KERNEL = "K(<point>, q)"
_TERMS = {"x": "x_j", "q": "q_j"}
_FURTHEST_EXPONENT = 500  # exp(−500) is below 10⁻²⁰⁰

LINEAR = Rule(
    "svm.linear", "sum(x * q)", _KERNEL, _TERMS, "j", mistakes={"distance-for-dot": "sum((x - q)^2)"}
)
POLYNOMIAL = Rule(
    "svm.poly",
    formula="(sum(x * q) + c)^d",
    symbol=_KERNEL,
    symbols=_TERMS,
    index="j",
    mistakes={
        "constant-dropped": "sum(x * q)^d",
        "power-before-constant": "sum(x * q)^d + c",
        "power-dropped": "sum(x * q) + c",
    },
)
SCALED_POLYNOMIAL = Rule("svm.poly", "(gamma * sum(x * q) + c)^d", _KERNEL, _TERMS, "j")
RBF = Rule(
    "svm.rbf",
    formula="exp(-gamma * sum((x - q)^2))",
    symbol=_KERNEL,
    symbols=_TERMS,
    index="j",
    bounds=PROBABILITY,
    mistakes={
        "distance-not-squared": "exp(-gamma * sqrt(sum((x - q)^2)))",
        "minus-dropped": "exp(gamma * sum((x - q)^2))",
        "gamma-dropped": "exp(-sum((x - q)^2))",
    },
)
KERNEL_SCORE = Rule(
    "svm.kernel-score",
    formula="sum(alpha * y * K) + b",
    symbol="f(q)",
    symbols={"alpha": r"\alpha_i", "y": "y_i", "K": "K(x_i, q)"},
    index="i",
    mistakes={
        "labels-dropped": "sum(alpha * K) + b",
        "multipliers-dropped": "sum(y * K) + b",
        "bias-dropped": "sum(alpha * y * K)",
    },
)
KERNELS = {"linear": LINEAR, "poly": POLYNOMIAL, "rbf": RBF}


class Kernel(NamedTuple):
    name: str = "linear"
    gamma: Rational = 1
    degree: int = 2
    constant: Rational = 1

    @property
    def rule(self) -> Rule:
        return SCALED_POLYNOMIAL if self.name == "poly" and self.gamma != 1 else KERNELS[self.name]

    def state(self, work: Work) -> None:
        key = "scaled-poly" if self.rule is SCALED_POLYNOMIAL else self.name
        work.convention(f"svm.conventions.{key}", gamma=self.gamma, d=self.degree, c=self.constant)

    def reaches(self, at: Vector, query: Vector) -> bool:
        """False where an RBF kernel's value is too small to write down."""
        return self.name != "rbf" or self.gamma * squared_distance(at, query) <= _FURTHEST_EXPONENT


def kernel_score(
    work: Work, classes: TwoClasses, alphas: Mapping[str, Operand], b: Operand, kernel: Kernel, query: Vector
) -> Step:
    """`alphas` has the support vectors only."""
    points, prefix, rule = classes.sample.points, classes.prefix, kernel.rule
    near = [name for name in alphas if kernel.reaches(points[name], query)]
    if len(near) < len(alphas):
        work.note("svm.out-of-reach", count=len(alphas) - len(near))
    fixed = {"q": query, "gamma": kernel.gamma, "d": kernel.degree, "c": kernel.constant}
    values = [
        work.step(f"{prefix}kernel.{name}", rule, {"point": name}, x=points[name], **fixed) for name in near
    ]
    alpha, y = [alphas[name] for name in near], [classes.sign(name) for name in near]
    return work.step(f"{prefix}score", KERNEL_SCORE, alpha=alpha, y=y, K=values, b=b)
