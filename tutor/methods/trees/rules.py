"""The measures that a decision tree is grown by, and the mistakes that students make in them."""

from tutor.steps.rule import NOT_NEGATIVE, PROBABILITY, Decision, Rule

_BRANCH_SIZES = {"size": "|<D>^v|", "n": "|<D>|"}
_UNWEIGHTED = {"unweighted-sum": "sum(branch)", "plain-mean": "sum(branch) / count(branch)"}


def _entropy(name: str, symbol: str, symbols: dict[str, str], index: str, **mistakes: str) -> Rule:
    """The entropy of `n` rows, counted into groups of `c`."""
    return Rule(
        name,
        formula="-sum(c / n * log2(c / n))",
        symbol=symbol,
        symbols=symbols,
        index=index,
        bounds=NOT_NEGATIVE,
        routes=(
            "log2(n) - sum(c * log2(c)) / n",
            # Few calculators have a key for base 2.
            "-sum(c / n * (ln(c / n) / ln(2)))",
            "-sum(c / n * (lg(c / n) / lg(2)))",
            "-sum(c / n * ln(c / n)) / ln(2)",
        ),
        mistakes={
            "natural-log": "-sum(c / n * ln(c / n))",
            "common-log": "-sum(c / n * lg(c / n))",
            "minus-sign-lost": "sum(c / n * log2(c / n))",
            **{mistake.replace("_", "-"): formula for mistake, formula in mistakes.items()},
        },
    )


def _gini(name: str, symbol: str) -> Rule:
    return Rule(
        name,
        formula="1 - sum((c / n)^2)",
        symbol=symbol,
        symbols={"c": "n_k"},
        index="k",
        bounds=PROBABILITY,
        routes=("sum(c / n * (1 - c / n))", "2 * (first / n) * (1 - first / n)"),
        mistakes={"squares-for-gini": "sum((c / n)^2)"},
    )


ENTROPY = _entropy("trees.entropy", r"\mathrm{Ent}(<D>)", {"c": "n_k"}, "k")
BRANCH_ENTROPY = _entropy(
    "trees.branch-entropy", r"\mathrm{Ent}(<D>^{<branch>})", {"c": "n_k"}, "k", pure_branch_as_one="pure"
)
KNOWN_ENTROPY = _entropy("trees.known-entropy", r"\mathrm{Ent}(<D>)", {"c": "n_k"}, "k")
CONDITIONAL = Rule(
    "trees.conditional",
    formula="sum(size / n * branch)",
    symbol=r"\mathrm{Ent}(<D> \mid <split>)",
    symbols=_BRANCH_SIZES | {"branch": r"\mathrm{Ent}(<D>^v)"},
    index="v",
    bounds=NOT_NEGATIVE,
    mistakes=_UNWEIGHTED | {"branch-sizes-for-classes": "-sum(size / n * log2(size / n))"},
)


def _gain(name: str) -> Rule:
    return Rule(
        name,
        formula="before - after",
        symbol=r"\mathrm{Gain}(<D>, <attribute>)",
        symbols={"before": r"\mathrm{Ent}(<D>)", "after": r"\mathrm{Ent}(<D> \mid <split>)"},
        bounds=NOT_NEGATIVE,
        mistakes={
            "remainder-for-gain": "after",
            "remainder-added": "before + after",
            "root-entropy-reused": "root - after",
        },
    )


GAIN = _gain("trees.gain")
KNOWN_GAIN = _gain("trees.known-gain")
SECOND_GAIN = _gain("trees.second-gain")
IV = _entropy(
    "trees.iv",
    r"\mathrm{IV}(<attribute>)",
    {"c": "|<D>^v|", "n": "|<D>|"},
    "v",
    classes_for_branch_sizes="entropy",
)
RATIO = Rule(
    "trees.ratio",
    formula="gain / iv",
    symbol=r"\mathrm{GainRatio}(<D>, <attribute>)",
    symbols={"gain": r"\mathrm{Gain}(<D>, <attribute>)", "iv": r"\mathrm{IV}(<attribute>)"},
    bounds=NOT_NEGATIVE,
    mistakes={"divided-by-entropy": "gain / entropy", "ratio-inverted": "iv / gain"},
)
AVERAGE_GAIN = Rule(
    "trees.average-gain",
    formula="sum(gain) / m",
    symbol=r"\mathrm{AverageGain}",
    symbols={"gain": r"\mathrm{Gain}(<D>, a)"},
    index="a",
    bounds=NOT_NEGATIVE,
)

GINI = _gini("trees.gini", r"\mathrm{Gini}(<D>)")
BRANCH_GINI = _gini("trees.branch-gini", r"\mathrm{Gini}(<D>^{<branch>})")
KNOWN_GINI = _gini("trees.known-gini", r"\mathrm{Gini}(<D>)")
GINI_INDEX = Rule(
    "trees.gini-index",
    formula="sum(size / n * branch)",
    symbol=r"\mathrm{Gini}(<D>, <split>)",
    symbols=_BRANCH_SIZES | {"branch": r"\mathrm{Gini}(<D>^v)"},
    index="v",
    bounds=PROBABILITY,
    mistakes=_UNWEIGHTED,
)


def _reduction(name: str) -> Rule:
    return Rule(
        name,
        formula="before - after",
        symbol=r"\Delta\mathrm{Gini}(<D>, <attribute>)",
        symbols={"before": r"\mathrm{Gini}(<D>)", "after": r"\mathrm{Gini}(<D>, <split>)"},
        bounds=PROBABILITY,
        mistakes={"remainder-for-gain": "after", "remainder-added": "before + after"},
    )


REDUCTION = _reduction("trees.reduction")
KNOWN_REDUCTION = _reduction("trees.known-reduction")

KNOWN_SHARE = Rule(
    "trees.known-share",
    formula="known / n",
    symbol=r"\rho",
    symbols={"known": r"|\tilde{D}|", "n": "|<D>|"},
    bounds=PROBABILITY,
    mistakes={"missing-share-for-known": "1 - known / n"},
)


def _scaled(name: str, measure: str) -> Rule:
    return Rule(
        name,
        formula="rho * gain",
        symbol=rf"{measure}(<D>, <attribute>)",
        symbols={"gain": rf"{measure}(\tilde{{D}}, <attribute>)"},
        bounds=NOT_NEGATIVE,
        mistakes={"gain-not-scaled": "gain", "divided-by-known-share": "gain / rho"},
    )


SCALED_GAIN = _scaled("trees.scaled-gain", r"\mathrm{Gain}")
SCALED_REDUCTION = _scaled("trees.scaled-reduction", r"\Delta\mathrm{Gini}")

BY_GAIN = Decision("trees.by-gain", mistakes=("smallest-gain",))
BY_RATIO = Decision("trees.by-ratio", mistakes=("gain-for-ratio",))
ABOVE_AVERAGE = Decision("trees.above-average")
BY_C45 = Decision("trees.by-c45", mistakes=("gain-for-ratio", "average-ignored"))
BY_GINI = Decision("trees.by-gini", best="smallest", mistakes=("largest-gini",))
BY_REDUCTION = Decision("trees.by-reduction")
THRESHOLD = Decision("trees.threshold", best="smallest", mistakes=("threshold-by-ratio", "largest-gini"))
SUBSET = Decision("trees.subset", best="smallest", mistakes=("largest-gini",))
