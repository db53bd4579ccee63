"""How every naive Bayes model ends: a score for each class, the posteriors and the prediction."""

import math
from collections.abc import Mapping, Sequence

from tutor.maths.exact import Irrational
from tutor.maths.rounding import FIGURES
from tutor.methods.naive_bayes.cases import Case, Factor, abridged
from tutor.methods.naive_bayes.log_scores import compare_in_logs
from tutor.steps.record import Chapter, Phrase, Step, value_of
from tutor.steps.rule import NOT_NEGATIVE, PROBABILITY, Decision, Rule
from tutor.steps.work import Work

# Past either limit a product is too small for a float or too long to write, so logarithms are added instead.
_MOST_ORDERS = 600  # powers of e
_MOST_BITS = 6000
_BITS_OF_DENSITY = 150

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
)
MOST_PROBABLE = Decision("naive-bayes.prediction")


def decide(work: Work, cases: Mapping[str, Case]) -> None:
    """Steps: score.CLASS, evidence, posterior.CLASS and prediction; or those of `compare_in_logs`."""
    work.show(Chapter(Phrase("naive-bayes.deciding"), essential=True))
    ruled_out = [cls for cls, case in cases.items() if case.is_ruled_out]
    if all(_can_multiply(case.factors) for case in cases.values()):
        _normalise(work, cases, multiply_out(work, cases), ruled_out)
        return
    note_zero_scores(work, ruled_out, len(cases))
    if len(ruled_out) < len(cases):
        work.note("naive-bayes.in-logs")
        compare_in_logs(work, cases)


def multiply_out(work: Work, cases: Mapping[str, Case], prefix: str = "") -> dict[str, Step]:
    return {
        cls: work.step(
            f"{prefix}score.{cls}",
            SCORE,
            {"cls": cls},
            prior=case.prior,
            likelihood=[factor.likelihood for factor in case.factors for _ in range(factor.times)],
            **case.for_mistakes,
        )
        for cls, case in cases.items()
    }


def note_zero_scores(work: Work, ruled_out: Sequence[str], classes: int) -> None:
    if ruled_out:
        every = len(ruled_out) == classes
        work.note("naive-bayes.all-zero" if every else "naive-bayes.zero-score", classes=abridged(ruled_out))


def _normalise(
    work: Work, cases: Mapping[str, Case], scores: Mapping[str, Step], ruled_out: Sequence[str]
) -> None:
    note_zero_scores(work, ruled_out, len(cases))
    evidence = work.step("evidence", TOTAL_SCORE, score=list(scores.values()))
    posteriors: dict[str, Step] = {}
    for cls, case in cases.items():
        other = next((name for name in cases if name != cls), cls)
        inputs = {"score": scores[cls], "evidence": evidence, **case.for_mistakes}
        if len(cases) == 2:
            inputs |= {"rest": scores[other]} | ({"other": posteriors[other]} if posteriors else {})
        posteriors[cls] = work.step(f"posterior.{cls}", POSTERIOR, {"cls": cls, "other": other}, **inputs)
    if evidence.value != 0:
        work.predict(work.choose("prediction", MOST_PROBABLE, posteriors))


def _can_multiply(factors: Sequence[Factor]) -> bool:
    orders = bits = 0.0
    for factor in factors:
        value = value_of(factor.likelihood)
        if factor.is_log or value is None:
            return False
        length = _BITS_OF_DENSITY if isinstance(value, Irrational) else value.denominator.bit_length()
        bits += factor.times * length
        orders += factor.times * abs(math.log(float(value) or 1))
    return orders <= _MOST_ORDERS and bits <= _MOST_BITS
