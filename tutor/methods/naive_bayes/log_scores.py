"""Comparing classes by the logarithms of their scores, where the scores themselves would underflow."""

import math
from collections.abc import Mapping
from dataclasses import replace

from tutor.maths.exact import subtract
from tutor.maths.rounding import FIGURES
from tutor.methods.naive_bayes.cases import Case, abridged
from tutor.steps.record import Step
from tutor.steps.rule import NOT_NEGATIVE, PROBABILITY, Decision, Rule
from tutor.steps.work import Work

SMALLEST_LOG = -650  # e to this power is about 10^-282, near the smallest float
_LARGEST_IN_DECIMALS = 1e7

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
POSTERIOR = Rule(
    "naive-bayes.posterior-from-logs",
    formula="own / sum(relative)",
    symbol=r"P(<cls> \mid x)",
    symbols={"own": "r(<cls>)", "relative": "r(c)"},
    index="c",
    bounds=PROBABILITY,
)
LARGEST_LOG = Decision("naive-bayes.log-prediction")


def log_of(probability: float) -> float:
    return math.log(probability) if probability else -math.inf


def for_log(rule: Rule, estimate: float) -> Rule:
    """Three decimals of an enormous logarithm would be more digits than a float has."""
    return rule.in_figures if abs(estimate) > _LARGEST_IN_DECIMALS else rule


def compare_in_logs(work: Work, cases: Mapping[str, Case]) -> None:
    """Steps: term.N.CLASS, log-score.CLASS, prediction, relative.CLASS, posterior.CLASS and score.CLASS."""
    terms = {cls: _terms(work, cls, case) for cls, case in cases.items() if not case.is_ruled_out}
    logs = {
        cls: work.step(
            f"log-score.{cls}",
            for_log(LOG_SCORE, sum(float(term.defined) for term in own)),
            {"cls": cls},
            prior=cases[cls].prior,
            term=own,
        )
        for cls, own in terms.items()
    }
    work.predict(work.choose("prediction", LARGEST_LOG, logs, options=list(cases)))
    relative = _relative_scores(work, list(cases), logs)
    for cls, own in relative.items():
        work.step(f"posterior.{cls}", POSTERIOR, {"cls": cls}, own=own, relative=list(relative.values()))
    for cls, own in logs.items():
        if abs(float(own.defined)) < -SMALLEST_LOG:
            work.step(f"score.{cls}", SCORE_FROM_LOG, {"cls": cls}, own=own)


def _terms(work: Work, cls: str, case: Case) -> list[Step]:
    return [
        factor.likelihood
        if isinstance(factor.likelihood, Step) and factor.is_log
        else work.step(
            f"term.{place}.{cls}",
            SINGLE_LOG_TERM if factor.times == 1 else LOG_TERM,
            {"cls": cls, "of": factor.about},
            times=factor.times,
            likelihood=factor.likelihood,
        )
        for place, factor in enumerate(case.factors, 1)
    ]


def _relative_scores(work: Work, classes: list[str], logs: Mapping[str, Step]) -> dict[str, Step]:
    """Each score as a share of the largest, which a float can hold however small they both are."""
    leader = max(logs, key=lambda cls: logs[cls].defined)
    gaps = {cls: subtract(own.defined, logs[leader].defined) for cls, own in logs.items()}
    near = {cls for cls, gap in gaps.items() if float(gap) >= SMALLEST_LOG}
    relative = {}
    for cls in classes:
        inputs = {"own": logs[cls], "best": logs[leader]} if cls in near else {"zero": 0}
        rule = RELATIVE_SCORE if cls in near else NO_SCORE
        relative[cls] = work.step(f"relative.{cls}", rule, {"cls": cls, "leader": leader}, **inputs)
    if negligible := [cls for cls in logs if cls not in near]:
        work.note("naive-bayes.negligible", classes=abridged(negligible))
    return relative
