"""This module holds the formulas of an SVM, with their other routes and their mistakes."""

from tutor.maths.rounding import FIGURES
from tutor.steps.rule import NOT_NEGATIVE, PROBABILITY, Decision, Rule

_NORM = r"\|w\|"
_POINTS = {"x": "x_j", "q": "q_j"}
_TERMS = _POINTS | {"w": "w_j"}
_KERNEL = "K(<point>, q)"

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
    extras=("x2", "y2", "x3", "y3"),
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
    extras=("b",),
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
    extras=("w", "plus", "minus"),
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
    extras=("w", "q", "b"),
)
SIDE = Decision("svm.side")
SUPPORT = Decision("svm.closest-pair", "smallest")
WEIGHT_FROM_PAIR = Rule(
    "svm.weight-from-pair",
    formula="2 * (p - n) / sum((plus - minus)^2)",
    symbol="w_{<j>}",
    symbols={"p": "x^+_{<j>}", "n": "x^-_{<j>}", "plus": "x^+_j", "minus": "x^-_j"}
    | {"first": "w_1", "p1": "x^+_1", "n1": "x^-_1"},
    index="j",
    routes=("first * (p - n) / (p1 - n1)",),  # from w's direction, so a slip in its scale costs one part
    mistakes={
        "not-rescaled": "p - n",
        "unit-length": "(p - n) / sqrt(sum((plus - minus)^2))",
        "classes-reversed": "2 * (n - p) / sum((plus - minus)^2)",
        "gap-of-one": "(p - n) / sum((plus - minus)^2)",
    },
    extras=("first", "p1", "n1"),
)
MISSING_MULTIPLIER = Rule(
    "svm.missing-multiplier",
    formula="-own * sum(alpha * y)",
    symbol=r"\alpha(<point>)",
    symbols={"own": "y(<point>)", "alpha": r"\alpha_i", "y": "y_i"},
    index="i",
    bounds=NOT_NEGATIVE,
    mistakes={"multipliers-sum-to-one": "1 - sum(alpha)"},
)

# The kernel form, f(q) = Σ αᵢ yᵢ K(xᵢ, q) + b.
LINEAR = Rule(
    "svm.linear", "sum(x * q)", _KERNEL, _POINTS, "j", mistakes={"distance-for-dot": "sum((x - q)^2)"}
)
POLYNOMIAL = Rule(
    "svm.poly",
    formula="(sum(x * q) + c)^d",
    symbol=_KERNEL,
    symbols=_POINTS,
    index="j",
    mistakes={
        "constant-dropped": "sum(x * q)^d",
        "power-before-constant": "sum(x * q)^d + c",
        "power-dropped": "sum(x * q) + c",
    },
)
SCALED_POLYNOMIAL = Rule("svm.poly", "(gamma * sum(x * q) + c)^d", _KERNEL, _POINTS, "j")
RBF = Rule(
    "svm.rbf",
    formula="exp(-gamma * sum((x - q)^2))",
    symbol=_KERNEL,
    symbols=_POINTS,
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
MULTIPLIER = Rule("svm.multiplier", "alpha", r"\alpha(<point>)", bounds=NOT_NEGATIVE, precision=FIGURES)
NUMERICAL_BIAS = Rule("svm.numerical-bias", "b", "b")
MOST_WINS = Decision("svm.most-wins")
