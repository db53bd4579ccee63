"""This module works Bayes' theorem for one piece of evidence."""

from collections.abc import Mapping
from typing import TypeAlias

from tutor.maths.exact import Rational
from tutor.maths.fraction import Fraction
from tutor.methods.bayes import rules
from tutor.steps.pictures import ProbabilityTree
from tutor.steps.record import About, Grid, Phrase, Step
from tutor.steps.work import Work

Chances: TypeAlias = Mapping[str, Rational]  # by class
Steps: TypeAlias = Mapping[str, Step]  # by class

_SMALL_PRIOR = Fraction(1, 10)  # three decimals would lose so rare a class, so it keeps significant figures


def apply_theorem(work: Work, priors: Chances, likelihoods: Chances, seen: str, rare: bool) -> Steps:
    """Return each class's posterior, given the evidence called `seen`. There are none if it is impossible."""
    drawn = [{cls: float(chances[cls]) for cls in priors} for chances in (priors, likelihoods)]
    work.show(ProbabilityTree(seen, *drawn))
    about = {cls: _about(cls, priors, seen) for cls in priors}

    # P(E ∩ c) = P(E | c) P(c)
    rule = rules.JOINT.in_figures if rare else rules.JOINT
    joints = {
        cls: work.step(f"joint.{cls}", rule, about[cls], likelihood=likelihoods[cls], prior=priors[cls])
        for cls in priors
    }

    # P(E) = Σ P(E ∩ c)
    rule = rules.EVIDENCE.in_figures if rare else rules.EVIDENCE
    evidence = work.step("evidence", rule, {"seen": seen}, joint=list(joints.values()))
    _add_evidence_extras(likelihoods, joints, evidence)
    if evidence.value == 0:
        work.note("bayes.impossible", seen=seen)
        return {}
    if ruled_out := [cls for cls in priors if joints[cls].value == 0]:
        work.note("bayes.ruled-out", classes=ruled_out)

    # P(c | E) = P(E ∩ c) / P(E)
    posteriors = {}
    for cls, joint in joints.items():
        rule = rules.POSTERIOR.in_figures if rare and priors[cls] < _SMALL_PRIOR else rules.POSTERIOR
        posteriors[cls] = work.step(f"posterior.{cls}", rule, about[cls], joint=joint, evidence=evidence)
    _add_posterior_extras(priors, likelihoods, joints, posteriors)

    work.predict(work.choose("prediction", rules.MOST_PROBABLE, posteriors))
    return posteriors


def _add_evidence_extras(likelihoods: Chances, joints: Steps, evidence: Step) -> None:
    evidence.add_extras(likelihood=[likelihoods[cls] for cls in joints])
    if len(joints) == 2:
        _, second = joints
        joints[second].add_extras(false_alarm=likelihoods[second])


def _add_posterior_extras(priors: Chances, likelihoods: Chances, joints: Steps, posteriors: Steps) -> None:
    every = [likelihoods[cls] for cls in priors]
    for cls, posterior in posteriors.items():
        posterior.add_extras(prior=priors[cls], likelihood=likelihoods[cls], likelihoods=every)
    if len(priors) == 2:
        first, second = priors
        posteriors[first].add_extras(rest=joints[second], false_alarm=likelihoods[second])
        posteriors[second].add_extras(rest=joints[first], other=posteriors[first])


def _about(cls: str, priors: Chances, seen: str) -> About:
    """Return what the wording of a class's steps may mention."""
    others = [name for name in priors if name != cls]
    return {"cls": cls, "seen": seen} | ({"other": others[0]} if len(others) == 1 else {})


def table_of(priors: Chances, likelihoods: Chances, seen: str) -> Grid:
    header = [Phrase("bayes.class"), Phrase("bayes.prior"), Phrase("bayes.likelihood", seen=seen)]
    return Grid(header, [[cls, priors[cls], likelihoods[cls]] for cls in priors])
