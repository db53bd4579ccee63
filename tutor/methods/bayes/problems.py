"""Bayes' theorem for one piece of evidence."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from tutor.maths.exact import Rational
from tutor.maths.rounding import FIGURES
from tutor.steps.pictures import ProbabilityTree
from tutor.steps.record import Grid, Phrase, Step
from tutor.steps.rule import NOT_NEGATIVE, PROBABILITY, Decision, Rule
from tutor.steps.work import Work

Chances: TypeAlias = Mapping[str, Rational]  # by class

_JOINT = r"P(<seen> \cap <cls>)"

JOINT = Rule(
    "bayes.joint",
    formula="likelihood * prior",
    symbol=_JOINT,
    symbols={"likelihood": r"P(<seen> \mid <cls>)", "prior": "P(<cls>)"},
    bounds=PROBABILITY,
    mistakes={"specificity-for-false-alarm": "(1 - false_alarm) * prior"},
)
EVIDENCE = Rule(
    "bayes.evidence",
    formula="sum(joint)",
    symbol="P(<seen>)",
    symbols={"joint": r"P(<seen> \cap c)"},
    index="c",
    bounds=PROBABILITY,
    mistakes={"multiplied-terms": "prod(joint)", "unweighted-evidence": "sum(likelihood)"},
)
POSTERIOR = Rule(
    "bayes.posterior",
    formula="joint / evidence",
    symbol=r"P(<cls> \mid <seen>)",
    symbols={
        "joint": _JOINT,
        "evidence": "P(<seen>)",
        "other": r"P(<other> \mid <seen>)",
        "prior": "P(<cls>)",
        "likelihood": r"P(<seen> \mid <cls>)",
        "rest": r"P(<seen> \cap <other>)",
    },
    bounds=PROBABILITY,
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
)
MOST_PROBABLE = Decision("bayes.prediction")
FALSE_ALARMS = Rule(
    "bayes.false-alarms",
    formula="cases * (1 - prior) * false_alarm",
    symbol=r"\mathrm{FP}",
    symbols={"cases": "N", "prior": "P(<cls>)", "false_alarm": r"P(<seen> \mid <other>)"},
    bounds=NOT_NEGATIVE,
    is_count=True,
    mistakes={
        "specificity-for-false-alarm": "cases * (1 - prior) * (1 - false_alarm)",
        "rate-of-everyone": "cases * false_alarm",
    },
)
SECOND_POSTERIOR = Rule(
    "bayes.second-posterior",
    formula="hit * first / (hit * first + false_alarm * (1 - first))",
    symbol=r"P(<cls> \mid <seen>, <seen>)",
    symbols={"hit": r"P(<seen> \mid <cls>)", "first": "q", "false_alarm": r"P(<seen> \mid <other>)"},
    bounds=PROBABILITY,
    precision=FIGURES,
    routes=("hit^2 * prior / (hit^2 * prior + false_alarm^2 * (1 - prior))",),
    mistakes={"prior-not-updated": "first", "two-chances": "1 - (1 - first)^2"},
)


def solve(
    work: Work,
    prior: Rational,
    hit: Rational,
    false_alarm: Rational,
    classes: Sequence[str] = ("spam", "normal"),
    rare: bool = False,
) -> None:
    """The evidence, named `seen`, has probability `hit` in the first class and `false_alarm` in the other.

    Steps: joint.CLASS, evidence, posterior.CLASS, prediction. If `rare`, they keep significant figures.
    """
    first, second = classes
    priors, likelihoods = {first: prior, second: 1 - prior}, {first: hit, second: false_alarm}
    work.given(table_of(priors, likelihoods, "seen"))
    weigh(work, priors, likelihoods, "seen", rare)


def solve_screening(
    work: Work,
    prior: Rational,
    hit: Rational,
    specificity: Rational,
    cases: int = 100_000,
    classes: Sequence[str] = ("target", "other"),
) -> None:
    """A test for a rare class, taken twice. Its positive result is named `seen`.

    Steps: false-alarms (among `cases`), joint.CLASS, evidence, posterior.CLASS, prediction, second-posterior.
    """
    rare, common = classes
    false_alarm, about = 1 - specificity, {"cls": rare, "other": common, "seen": "seen"}
    work.convention("naive-bayes.conventions.figures")
    work.note("bayes.false-alarm-rate", specificity=specificity, false_alarm=false_alarm, **about)
    work.step("false-alarms", FALSE_ALARMS, about, cases=cases, prior=prior, false_alarm=false_alarm)
    posteriors = weigh(work, {rare: prior, common: 1 - prior}, {rare: hit, common: false_alarm}, "seen", True)
    if posteriors:
        rates = {"hit": hit, "false_alarm": false_alarm, "prior": prior}
        work.step("second-posterior", SECOND_POSTERIOR, about, first=posteriors[rare], **rates)


def table_of(priors: Chances, likelihoods: Chances, seen: str) -> Grid:
    header = [Phrase("bayes.class"), Phrase("bayes.prior"), Phrase("bayes.likelihood", seen=seen)]
    return Grid(header, [[cls, priors[cls], likelihoods[cls]] for cls in priors])


def weigh(work: Work, priors: Chances, likelihoods: Chances, seen: str, rare: bool) -> dict[str, Step]:
    """The posteriors, if they exist. Three decimals would lose a `rare` class, so it keeps figures."""
    work.show(ProbabilityTree(seen, _floats(priors), _floats(likelihoods)))
    joints = _joints(work, JOINT.in_figures if rare else JOINT, priors, likelihoods, seen)
    rule, every_likelihood = EVIDENCE.in_figures if rare else EVIDENCE, [likelihoods[cls] for cls in priors]
    evidence = work.step(
        "evidence", rule, {"seen": seen}, joint=[*joints.values()], likelihood=every_likelihood
    )
    if evidence.value == 0:
        work.note("bayes.impossible", seen=seen)
        return {}
    if ruled_out := [cls for cls, joint in joints.items() if joint.value == 0]:
        work.note("bayes.ruled-out", classes=ruled_out)

    posteriors = _posteriors(work, priors, likelihoods, joints, evidence, rare)
    work.predict(work.choose("prediction", MOST_PROBABLE, posteriors))
    return posteriors


def _joints(work: Work, rule: Rule, priors: Chances, likelihoods: Chances, seen: str) -> dict[str, Step]:
    joints: dict[str, Step] = {}
    for cls, prior in priors.items():
        inputs = {"likelihood": likelihoods[cls], "prior": prior}
        if joints and len(priors) == 2:
            inputs["false_alarm"] = likelihoods[cls]
        joints[cls] = work.step(f"joint.{cls}", rule, {"cls": cls, "seen": seen}, **inputs)
    return joints


def _posteriors(
    work: Work, priors: Chances, likelihoods: Chances, joints: Mapping[str, Step], evidence: Step, rare: bool
) -> dict[str, Step]:
    """Each is joint / evidence. The other inputs serve the rule's routes and mistakes."""
    every_likelihood = [likelihoods[cls] for cls in priors]
    posteriors: dict[str, Step] = {}
    for cls, joint in joints.items():
        about = {"cls": cls, **evidence.about}
        inputs: dict[str, object] = {"likelihood": likelihoods[cls], "prior": priors[cls]}
        inputs |= {"joint": joint, "evidence": evidence, "likelihoods": every_likelihood}
        if len(priors) == 2:
            other = about["other"] = next(name for name in priors if name != cls)
            inputs["rest"] = joints[other]
            inputs |= {"other": posteriors[other]} if posteriors else {"false_alarm": likelihoods[other]}
        rule = POSTERIOR.in_figures if rare and priors[cls] * 10 < 1 else POSTERIOR
        posteriors[cls] = work.step(f"posterior.{cls}", rule, about, **inputs)
    return posteriors


def _floats(probabilities: Chances) -> dict[str, float]:
    return {cls: float(probability) for cls, probability in probabilities.items()}
