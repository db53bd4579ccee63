"""This module holds the formulas of naive Bayes, with their other routes and their mistakes."""

from dataclasses import replace

from tutor.maths.rounding import FIGURES
from tutor.steps.rule import NOT_NEGATIVE, PROBABILITY, Decision, Rule

# Priors. Each LAPLACE rule is smoothing with alpha = 1, written with its 1 as the textbooks write it.
_PRIOR_SYMBOLS = {"size": "N_c", "total": "N", "classes": "K"}
PRIOR = Rule(
    "naive-bayes.prior", formula="size / total", symbol="P(<cls>)", symbols=_PRIOR_SYMBOLS, bounds=PROBABILITY
)
SMOOTHED_PRIOR = Rule(
    "naive-bayes.smoothed-prior",
    formula="(size + alpha) / (total + alpha * classes)",
    symbol="P(<cls>)",
    symbols=_PRIOR_SYMBOLS,
    bounds=PROBABILITY,
)
LAPLACE_PRIOR = replace(SMOOTHED_PRIOR, formula="(size + 1) / (total + classes)", extras=("alpha",))

# Likelihoods of a category.
_LIKELIHOOD = r"P(<feature> = <seen> \mid <cls>)"
_COUNTS = {"matches": "N_{c,v}", "size": "N_c", "values": "V"}
FREQUENCY = Rule(
    "naive-bayes.likelihood",
    formula="matches / size",
    symbol=_LIKELIHOOD,
    symbols=_COUNTS,
    bounds=PROBABILITY,
    mistakes={"condition-reversed": "matches / with_value", "divided-by-all-rows": "matches / total"},
    extras=("with_value", "total"),
)
SMOOTHED = Rule(
    "naive-bayes.smoothed-likelihood",
    formula="(matches + alpha) / (size + alpha * values)",
    symbol=_LIKELIHOOD,
    symbols=_COUNTS,
    bounds=PROBABILITY,
    mistakes={
        "classes-in-denominator": "(matches + alpha) / (size + alpha * classes)",
        "denominator-unsmoothed": "(matches + alpha) / size",
        "one-in-denominator": "(matches + alpha) / (size + alpha)",
    },
    extras=("classes",),
)
LAPLACE = replace(SMOOTHED, formula="(matches + 1) / (size + values)", extras=("alpha", "classes"))

# Likelihoods of a number.
_GAUSSIAN = {"x": "x_i", "size": "N_c", "mean": r"\mu ", "variance": r"\sigma^2", "seen": "x"}
MEAN = Rule("naive-bayes.mean", "sum(x) / size", r"\mu_{<cls>}", _GAUSSIAN, index="i")
SAMPLE_VARIANCE = Rule(
    "naive-bayes.variance",
    formula="sum((x - mean)^2) / (size - 1)",
    symbol=r"\sigma^2_{<cls>}",
    symbols=_GAUSSIAN,
    index="i",
    bounds=NOT_NEGATIVE,
    routes=("(sum(x^2) - size * mean^2) / (size - 1)",),
    mistakes={
        "other-divisor": "sum((x - mean)^2) / size",
        "deviation-for-variance": "sqrt(sum((x - mean)^2) / (size - 1))",
    },
)
POPULATION_VARIANCE = replace(
    SAMPLE_VARIANCE,
    formula="sum((x - mean)^2) / size",
    routes=("sum(x^2) / size - mean^2",),
    mistakes={
        "other-divisor": "sum((x - mean)^2) / (size - 1)",
        "deviation-for-variance": "sqrt(sum((x - mean)^2) / size)",
    },
)
_TOTALS = _GAUSSIAN | {"total": r"\sum_i x_i", "squares": r"\sum_i (x_i - \mu)^2"}
VARIANCE = {"sample": SAMPLE_VARIANCE, "population": POPULATION_VARIANCE}
MEAN_OF_MANY = replace(MEAN, formula="total / size", symbols=_TOTALS)
VARIANCE_OF_MANY = {
    "sample": replace(
        SAMPLE_VARIANCE, formula="squares / (size - 1)", symbols=_TOTALS, routes=(), mistakes={}
    ),
    "population": replace(
        POPULATION_VARIANCE, formula="squares / size", symbols=_TOTALS, routes=(), mistakes={}
    ),
}
LEAST_VARIANCE = Rule(
    "naive-bayes.least-variance",
    formula="overall / 10^9",
    symbol=r"\sigma^2_{<cls>}",
    symbols={"overall": r"\sigma^2"},
    precision=FIGURES,
)
DEVIATION = Rule("naive-bayes.deviation", "sqrt(variance)", r"\sigma_{<cls>}", _GAUSSIAN, bounds=NOT_NEGATIVE)
DENSITY = Rule(
    "naive-bayes.density",
    formula="exp(-((seen - mean)^2 / (2 * variance))) / sqrt(2 * pi * variance)",
    symbol=r"p(<feature> = <seen> \mid <cls>)",
    symbols=_GAUSSIAN,
    bounds=NOT_NEGATIVE,
    precision=FIGURES,
    routes=(
        "1 / sqrt(2 * pi * variance) * exp(-((seen - mean)^2 / (2 * variance)))",
        "exp(-(((seen - mean) / sigma)^2 / 2)) / (sqrt(2 * pi) * sigma)",
        "1 / (sqrt(2 * pi) * sigma) * exp(-((seen - mean)^2 / (2 * sigma^2)))",
    ),
    mistakes={
        "variance-as-deviation": "exp(-((seen - mean)^2 / (2 * variance^2))) / (sqrt(2 * pi) * variance)",
        "deviation-under-root": "exp(-((seen - mean)^2 / (2 * variance))) / sqrt(2 * pi * sigma)",
    },
    extras=("sigma",),
)
LOG_DENSITY = Rule(
    "naive-bayes.log-density",
    formula="-((seen - mean)^2 / (2 * variance)) - ln(2 * pi * variance) / 2",
    symbol=r"\ell(<feature> \mid <cls>)",
    symbols=_GAUSSIAN,
)

# Scores and posteriors.
SCORE = Rule(
    "naive-bayes.score",
    formula="prior * prod(likelihood)",
    symbol="S(<cls>)",
    symbols={"prior": "P(<cls>)", "likelihood": r"P(x_j \mid <cls>)"},
    index="j",
    bounds=NOT_NEGATIVE,
    precision=FIGURES,
    routes=("prior * prod(distinct^times)",),
    mistakes={
        "prior-dropped": "prod(likelihood)",
        "repeats-ignored": "prior * prod(distinct)",
        "absent-words-ignored": "prior * prod(present)",
    },
    extras=("distinct", "times", "present"),
)
TOTAL_SCORE = Rule(
    "naive-bayes.evidence",
    formula="sum(score)",
    symbol="P(x)",
    symbols={"score": "S(c)"},
    index="c",
    bounds=NOT_NEGATIVE,
    precision=FIGURES,
)
POSTERIOR = Rule(
    "naive-bayes.posterior",
    formula="score / evidence",
    symbol=r"P(<cls> \mid x)",
    symbols={"score": "S(<cls>)", "evidence": "P(x)", "other": r"P(<other> \mid x)", "rest": "S(<other>)"},
    bounds=PROBABILITY,
    routes=("1 - other", "1 - rest / evidence"),
    mistakes={
        "not-normalised": "score",
        "marginals-multiplied": "score / prod(marginal)",
        "posteriors-multiplied": "prod(share)",
    },
    extras=("other", "rest", "marginal", "share"),
)
MOST_PROBABLE = Decision("naive-bayes.prediction")
LARGEST_SCORE = Decision("naive-bayes.unsmoothed-prediction")

# The same in logarithms.
LOG_TERM = Rule(
    "naive-bayes.log-term",
    formula="times * ln(likelihood)",
    symbol=r"\ell(<of> \mid <cls>)",
    symbols={"times": "n", "likelihood": r"P(<of> \mid <cls>)"},
    mistakes={
        "log-base-10": "times * lg(likelihood)",
        "log-base-2": "times * log2(likelihood)",
        "repeats-ignored": "ln(likelihood)",
    },
)
SINGLE_LOG_TERM = replace(LOG_TERM, formula="ln(likelihood)", mistakes={})
LOG_SCORE = Rule(
    "naive-bayes.log-score",
    formula="sum(term) + ln(prior)",
    symbol="L(<cls>)",
    symbols={"prior": "P(<cls>)", "term": r"\ell(x_j \mid <cls>)"},
    index="j",
    mistakes={
        "prior-not-logged": "prior + sum(term)",
        "prior-dropped": "sum(term)",
        "log-base-10": "lg(prior) + sum(term)",
        "log-base-2": "log2(prior) + sum(term)",
    },
)
SCORE_FROM_LOG = Rule(
    "naive-bayes.score-from-log",
    formula="exp(own)",
    symbol="S(<cls>)",
    symbols={"own": "L(<cls>)"},
    bounds=NOT_NEGATIVE,
    precision=FIGURES,
)
RELATIVE_SCORE = Rule(
    "naive-bayes.relative-score",
    formula="exp(own - best)",
    symbol="r(<cls>)",
    symbols={"own": "L(<cls>)", "best": "L(<leader>)"},
    bounds=PROBABILITY,
    precision=FIGURES,
)
NO_SCORE = replace(RELATIVE_SCORE, formula="zero")
POSTERIOR_FROM_LOGS = Rule(
    "naive-bayes.posterior-from-logs",
    formula="own / sum(relative)",
    symbol=r"P(<cls> \mid x)",
    symbols={"own": "r(<cls>)", "relative": "r(c)"},
    index="c",
    bounds=PROBABILITY,
)
LARGEST_LOG = Decision("naive-bayes.log-prediction")
