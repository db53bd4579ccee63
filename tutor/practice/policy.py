"""This module chooses the next problem, and how much of it the tutor works itself."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from tutor.bank.variant import Variant
from tutor.marking.verdicts import SLIPS
from tutor.parts.part import Part
from tutor.practice.mastery import EASY_PICK, all_evidence, record_of
from tutor.practice.profiles.profile import DAY, Outline, ProblemRecord, Profile, Reason

MOST_UNFINISHED = 3  # problems in hand before another is begun
FOOTING = 0.8  # the mastery of a step, below which the parts that build on it are worked by the tutor
EARLY_REVIEW = 0.5  # the share of its wait by which a review comes early, in a problem that is set anyway
FIRST_ROUNDS = 2  # how often a problem is set before the rest of its topic has been shown


class ProblemPick(NamedTuple):
    problem: str
    reason: Reason


@dataclass
class Chooser:
    profile: Profile
    topics: Mapping[str, str]  # of the problems to choose from, in the order of the syllabus
    find_outline: Callable[[str], Outline]  # draws a problem, so it is put off until the outline is needed
    now: float

    def choose(self) -> ProblemPick:
        """Return the most urgent problem, on another topic than the last if there is one."""
        last = max(filter(self._last_set, self.topics), key=self._last_set, default=None)
        passed_over = []
        for pick in self._by_urgency():
            if last is None or self.topics[pick.problem] != self.topics[last]:
                return pick
            passed_over.append(pick)
        others = (pick for pick in passed_over if pick.problem != last)
        return next(chain(others, passed_over), None) or self._longest_unset()

    def _by_urgency(self) -> Iterator[ProblemPick]:
        yield from map(self._in_turn, chain(self._exposing_mistakes(), self._lost_marks(), self._reviews()))
        has_early = False
        for pick in chain(self._new(), self._weakest(FIRST_ROUNDS)):
            has_early = True
            yield pick
        for pick in map(self._in_turn, self._weakest()):
            if pick.reason == "new" or not has_early:  # a third round waits for every second one
                yield pick

    def _in_turn(self, pick: ProblemPick) -> ProblemPick:
        """Return the pick, or the next problem of its topic if that must be shown before more drill."""
        waiting = self._unshown(self.topics[pick.problem])
        is_early = waiting and self.profile.times_set(pick.problem) >= FIRST_ROUNDS
        return ProblemPick(waiting[0], "new") if is_early else pick

    def _unshown(self, topic: str) -> list[str]:
        return [id for id in self.topics if self.topics[id] == topic and not self._last_set(id)]

    @cached_property
    def _begun(self) -> list[str]:
        homework = {part.problem for part in self.profile.homework_parts()}
        return [id for id in self.topics if self._last_set(id) or id in homework]

    def _last_set(self, id: str) -> int:
        return self.profile.problems[id].last_set if id in self.profile.problems else 0

    def _outline(self, id: str) -> Outline:
        if id not in self.profile.problems:
            self.profile.problems[id] = ProblemRecord(outline=self.find_outline(id))
        return self.profile.problems[id].outline

    def _weak_skills(self, id: str) -> list[str]:
        return [skill for skill in self._outline(id).skills if self.profile.needs_work(skill)]

    def _most_useful(self, problems: list[str], reason: Reason) -> Iterator[ProblemPick]:
        if problems:
            best = max(problems, key=lambda id: (len(self._weak_skills(id)), -self._last_set(id)))
            yield ProblemPick(best, reason)

    def _asking(self, skill: str) -> list[str]:
        return [id for id in self._begun if skill in self._outline(id).skills]

    def _exposing_mistakes(self) -> Iterator[ProblemPick]:
        """Yield problems that test an open mistake. One problem must come between, so that it is recalled."""
        profile = self.profile
        for id, mistake in sorted(profile.mistakes.items(), key=lambda item: item[1].last_made):
            waited = mistake.last_made < profile.problems_set
            if mistake.is_open and waited and not profile.is_resting(mistake.skill):
                problems = [one for one in self._asking(mistake.skill) if id in self._outline(one).exposes]
                yield from self._most_useful(problems, "mistake")

    def _lost_marks(self) -> Iterator[ProblemPick]:
        """Yield a problem for each skill that was missed in homework, and has not been practised since."""
        for part in self.profile.homework_parts():
            is_lost = part.evidence is None or part.evidence.kind == "wrong"
            if is_lost and self.profile.needs_work(part.skill):
                handed_in = part.evidence.time if part.evidence else 0
                own = (one for one in self.profile.evidence.get(part.skill, ()) if one.kind != "beneath")
                if not any(one.time >= handed_in for one in own):
                    yield from self._most_useful(self._asking(part.skill), "homework")

    def _reviews(self) -> Iterator[ProblemPick]:
        for id, skill in sorted(self.profile.skills.items(), key=lambda item: item[1].due or 0):
            if skill.is_due(self.now) and not self.profile.is_resting(id):
                yield from self._most_useful(self._asking(id), "review")

    def _new(self) -> Iterator[ProblemPick]:
        """Yield the next problem of each topic, starting with the topic that has waited longest."""
        if sum(bool(self._weak_skills(id)) for id in self._begun) >= MOST_UNFINISHED:
            return
        last_set: dict[str, int] = {}
        for id, topic in self.topics.items():
            last_set[topic] = max(last_set.get(topic, 0), self._last_set(id))
        for topic in sorted(last_set, key=last_set.__getitem__):
            if (waiting := self._unshown(topic)) and (not last_set[topic] or self._is_ready(waiting[0])):
                yield ProblemPick(waiting[0], "new")

    def _is_ready(self, id: str) -> bool:
        """Return whether the student has learnt the skills that this problem needs and earlier ones teach."""
        skills = self._outline(id).skills
        lacking = filter(self.profile.needs_work, set(chain(*skills.values())) - skills.keys())
        return not any(map(self._asking, lacking))

    def _weakest(self, rounds: float = math.inf) -> Iterator[ProblemPick]:
        """Yield a problem for each weak skill, among those that have been set fewer times than `rounds`."""
        weak = dict.fromkeys(skill for id in self._begun for skill in self._weak_skills(id))
        for skill in sorted(weak, key=self.profile.mastery):
            asking = (id for id in self._asking(skill) if self.profile.times_set(id) < rounds)
            ready = [id for id in asking if not weak.keys() & self._outline(id).skills[skill]]
            yield from self._most_useful(ready, "weak")

    def _longest_unset(self) -> ProblemPick:
        """Return the problem that has waited longest. This is for when nothing is urgent."""
        if waiting := [id for id in self.topics if not self._last_set(id)]:
            return ProblemPick(waiting[0], "new")
        id = min(self.topics, key=lambda id: (not self._weak_skills(id), self._last_set(id)))
        skills = self.profile.skills
        settled = all(skill in skills and skills[skill].is_settled for skill in self._outline(id).skills)
        return ProblemPick(id, "extra" if settled else "weak")


def _untried(profile: Profile, variant: Variant) -> list[Part]:
    tried = {id for id, skill in profile.skills.items() if skill.attempts}
    return [part for part in variant.parts if part.step and part.skill(variant) not in tried]


def has_new_skill(profile: Profile, variant: Variant) -> bool:
    return any(part.step and part.skill(variant) not in profile.skills for part in variant.parts)


def needs_leading(profile: Profile) -> bool:
    """Return whether new skills should come with a worked example, and with their first steps done."""
    return record_of(all_evidence(profile)).is_struggling


def first_steps(profile: Profile, variant: Variant, times_set: int) -> list[str]:
    """Return the untried parts that the tutor works: at first all but the last, then half, then none."""
    untried = _untried(profile, variant)
    work = [place for place, part in enumerate(untried) if part.blind_chance(variant) <= EASY_PICK]
    last = work[-1] if work and work[-1] else len(untried) - 1
    count = last if times_set == 0 else len(untried) // 2 if times_set == 1 else 0
    return [part.letter for part in untried[:count]]


def parts_with_nothing_to_teach(
    profile: Profile, variant: Variant, outline: Outline, times_set: int, now: float
) -> list[str]:
    """Return the parts that the student knows, or that rest on one that they cannot do yet. One is left."""
    mistakes = {id: one.skill for id, one in profile.mistakes.items() if one.is_open}
    tried = (id for id in outline.skills if id in profile.skills and profile.skills[id].attempts)
    shaky = {id for id in tried if profile.needs_work(id) and profile.mastery(id) < FOOTING}

    def teaches(part: Part) -> bool:
        id = part.skill(variant)
        if id is None:  # an explanation is written once
            return not times_set
        skill = profile.skills.get(id)
        if shaky.intersection(outline.skills[id]):
            return False
        if skill is None or not skill.is_settled:
            return True
        alike = [one for one in variant.parts if one.skill(variant) == id]
        is_due = skill.is_due(now + EARLY_REVIEW * skill.review_days * DAY)
        if is_due and part is alike[times_set % len(alike)]:  # one is enough for a review
            return True
        own = {mistake for mistake in mistakes if mistakes[mistake] == id}
        return bool(own and (own.intersection(SLIPS) or own & part.exposed_mistakes(variant)))

    asked = [part for part in variant.parts if teaches(part)]
    if not asked:
        work = [part for part in variant.parts if part.step and part.blind_chance(variant) <= EASY_PICK]
        asked = work[-1:] or list(variant.parts)
    return [part.letter for part in variant.parts if part not in asked]
