"""This module holds the formulas of Bayes' theorem, with their other routes and their mistakes."""

from functools import partial

from tutor.maths.rounding import FIGURES
from tutor.steps.rule import NOT_NEGATIVE, PROBABILITY, Decision, Limit, Rule

_NOTATION = {
    "prior": "P(<cls>)",
    "likelihood": r"P(<seen> \mid <cls>)",
    "joint": r"P(<seen> \cap <cls>)",
    "evidence": "P(<seen>)",
    "other": r"P(<other> \mid <seen>)",
    "rest": r"P(<seen> \cap <other>)",
}
_probability = partial(Rule, symbols=_NOTATION, bounds=PROBABILITY)

JOINT = _probability(
    "bayes.joint",
    formula="likelihood * prior",
    symbol=_NOTATION["joint"],
    mistakes={"specificity-for-false-alarm": "(1 - false_alarm) * prior"},
    extras=("false_alarm",),
)
EVIDENCE = _probability(
    "bayes.evidence",
    formula="sum(joint)",
    symbol="P(<seen>)",
    symbols={"joint": r"P(<seen> \cap c)"},
    index="c",
    mistakes={"multiplied-terms": "prod(joint)", "unweighted-evidence": "sum(likelihood)"},
    extras=("likelihood",),
)
POSTERIOR = _probability(
    "bayes.posterior",
    formula="joint / evidence",
    symbol=r"P(<cls> \mid <seen>)",
    routes=(
        "1 - other",
        "1 - rest / evidence",
        "joint / (joint + rest)",
        "likelihood / evidence * prior",
        "prior / evidence * likelihood",
    ),
    mistakes={
        "likelihood-for-posterior": "likelihood",
        "not-normalised": "joint",
        "prior-for-posterior": "prior",
        "likelihoods-subtracted": "likelihood - false_alarm",
        "prior-ignored": "likelihood / sum(likelihoods)",
    },
    extras=("prior", "likelihood", "likelihoods", "other", "rest", "false_alarm"),
)
MOST_PROBABLE = Decision("bayes.prediction")
FALSE_ALARMS = Rule(
    "bayes.false-alarms",
    formula="cases * (1 - prior) * false_alarm",
    symbol=r"\mathrm{FP}",
    symbols={"cases": "N", "prior": "P(<cls>)", "false_alarm": r"P(<seen> \mid <other>)"},
    bounds=NOT_NEGATIVE,
    most=Limit("cases", "total"),
    is_count=True,
    mistakes={
        "specificity-for-false-alarm": "cases * (1 - prior) * (1 - false_alarm)",
        "rate-of-everyone": "cases * false_alarm",
    },
)
SECOND_POSTERIOR = _probability(
    "bayes.second-posterior",
    formula="hit * first / (hit * first + false_alarm * (1 - first))",
    symbol=r"P(<cls> \mid <seen>, <seen>)",
    symbols={"hit": r"P(<seen> \mid <cls>)", "first": "q", "false_alarm": r"P(<seen> \mid <other>)"},
    precision=FIGURES,
    routes=("hit^2 * prior / (hit^2 * prior + false_alarm^2 * (1 - prior))",),
    mistakes={"prior-not-updated": "first", "two-chances": "1 - (1 - first)^2"},
    extras=("prior",),
)
