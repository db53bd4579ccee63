"""This module reports where a student stands in the syllabus, their mistakes and what to do next."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from tutor.bank.library import Summary
from tutor.documents.document import Block, Heading, Items, Paragraph, Table
from tutor.language import Language, Rich, Strong, phrase, say
from tutor.maths.rounding import short_text
from tutor.methods.registry import topic_title
from tutor.practice.profiles.profile import DAY, MistakeRecord, Profile, SkillRecord

MOST_MISTAKES = 5
SIGNS = {"new": "○", "begun": "◐", "mastered": "●", "due": "↻"}
_BAR = 10


class Advice(NamedTuple):
    reason: str  # a key under `practice.progress.next` in the catalogues
    skill: str = ""
    problem: str = ""  # one that asks for the skill


class MappedProblem(NamedTuple):
    id: str
    topic: str
    title: str
    state: str  # a key of `SIGNS`
    times: int  # how often it has been set in practice


@dataclass
class ProgressReport:
    profile: Profile
    language: Language
    now: float
    problems: Sequence[Summary] = ()  # the syllabus
    seat: str = "terminal"  # whose exams are listed

    def json(self) -> dict[str, Any]:
        skills = [
            {"id": id, "mastery": skill.mastery, "attempts": skill.attempts}
            | {"name": skill.name[self.language], "topic": skill.topic, "state": self._state(id, skill)}
            | {"second_tries": skill.second_tries, "due": skill.due}
            for id, skill in self.profile.skills.items()
        ]
        mistakes = [
            {"id": id, "times": mistake.times, "open": mistake.is_open}
            for id, mistake in self.profile.mistakes.items()
        ]
        problems = [one._asdict() for topic in self.syllabus().values() for one in topic]
        return {"skills": skills, "mistakes": mistakes, "next": self.advice()._asdict(), "problems": problems}

    def blocks(self) -> Iterator[Block]:
        """Yield the whole report. A page has buttons in place of the map and the list of exams."""
        yield from self.overview()
        yield Heading(self._say("syllabus"))
        rows = tuple(
            ((topic_title(topic, self.language),), (" ".join(SIGNS[one.state] for one in problems),))
            for topic, problems in self.syllabus().items()
        )
        yield Table((), rows, row_headers=True)
        yield Paragraph(self.legend(), quiet=True)
        if begun := [one for topic in self.syllabus().values() for one in topic if one.state != "new"]:
            yield Items(tuple((SIGNS[one.state], (one.title,)) for one in begun))
        yield from self.details()
        if exams := self.exams():
            yield Heading(self._say("exams"))
            yield Items(tuple(("", text) for text in exams.values()))

    def overview(self) -> Iterator[Block]:
        skills, advice = self.profile.skills, self.advice()
        if skills:
            mastered = sum(skill.is_mastered for skill in skills.values())
            yield Paragraph(self._say("summary", mastered=mastered, met=len(skills)))
        if self.profile.answers_given:
            yield Paragraph(self._say("done", answers=self.profile.answers_given))
        if self.profile.homework:
            yield Paragraph(self._say("homework", count=len(self.profile.homework)))
        between = say("classroom.between", self.language)
        if due := [self._name(id) for id, skill in skills.items() if skill.is_due(self.now)]:
            yield Paragraph(self._say("due", skills=between.join(due)))
        elif times := [skill.due for skill in skills.values() if skill.is_settled and skill.due]:
            yield Paragraph(self._say("none-due", days=math.ceil((min(times) - self.now) / DAY)))
        yield Paragraph(self._say(f"next.{advice.reason}", skill=self._name(advice.skill)))

    def details(self) -> Iterator[Block]:
        skills = self.profile.skills
        if mistakes := self._mistakes():
            yield Heading(self._say("mistakes"))
            yield Items(tuple(("", self._mistake(mistake)) for mistake in mistakes[:MOST_MISTAKES]))
        header = tuple(self._say(f"columns.{name}") for name in ("skill", "mastery", "attempts", "state"))
        for topic in dict.fromkeys(skill.topic for skill in skills.values()):
            yield Heading((topic_title(topic, self.language),))
            rows = tuple(self._row(id, skill) for id, skill in skills.items() if skill.topic == topic)
            yield Table(header, rows, row_headers=True)

    def syllabus(self) -> dict[str, list[MappedProblem]]:
        """Return each topic's problems in the order of teaching, with where the student stands in each."""
        topics: dict[str, list[MappedProblem]] = {}
        for id, topic, title in self.problems:
            mapped = MappedProblem(id, topic, title, self._problem_state(id), self.profile.times_set(id))
            topics.setdefault(topic, []).append(mapped)
        return topics

    def legend(self) -> Rich:
        return self._say("legend", **SIGNS)

    def exams(self) -> dict[int, Rich]:
        """Return a line on each marked exam, by its number, the latest first."""
        lines = {}
        for number, exam in sorted(self.profile.marked_exams(self.seat).items(), reverse=True):
            mark, out_of = map(short_text, exam.total or (0, 0))
            about = {"number": number, "day": date.fromtimestamp(exam.ended).isoformat()}
            lines[number] = self._say("exam" if exam.total else "old-exam", mark=mark, out_of=out_of, **about)
        return lines

    @cached_property
    def _skills_met(self) -> dict[str, list[str]]:
        """Return the skills of each problem that has been met, in practice or in homework."""
        met = {id: list(one.outline.skills) for id, one in self.profile.problems.items() if one.times_set}
        for part in self.profile.homework_parts():
            met.setdefault(part.problem, []).append(part.skill)
        return met

    def _problem_state(self, id: str) -> str:
        if id not in self._skills_met:
            return "new"
        skills = [self.profile.skills.get(skill) for skill in self._skills_met[id]]
        if any(skill and skill.is_due(self.now) for skill in skills):
            return "due"
        return "mastered" if all(skill and skill.is_settled for skill in skills) else "begun"

    def advice(self) -> Advice:
        skills = self.profile.skills
        weak = sorted((id for id in skills if not skills[id].is_settled), key=self.profile.mastery)
        needs = {
            "mistake": [mistake.skill for mistake in self._mistakes() if mistake.is_open],
            "review": [id for id in skills if skills[id].is_due(self.now)],
            "weak": [id for id in weak if skills[id].attempts],
            "untried": weak,
        }
        pressing = (
            Advice(reason, skill, problem)
            for reason, ids in needs.items()
            for skill in ids
            for problem, met in self._skills_met.items()
            if skill in met and not self.profile.is_resting(skill)
        )
        return next(pressing, Advice("new" if skills else "begin"))

    def _say(self, key: str, **values: object) -> Rich:
        return phrase(f"practice.progress.{key}", self.language, **values)

    def _name(self, skill: str) -> str:
        return self.profile.skills[skill].name[self.language] if skill in self.profile.skills else skill

    def _state(self, id: str, skill: SkillRecord) -> str:
        states = {
            "due": skill.is_due(self.now),
            "mastered": skill.is_mastered,
            "unproven": skill.is_settled,
            "resting": self.profile.is_resting(id),
            "untried": not skill.attempts,
            "second-try": [one.kind for one in self.profile.evidence.get(id, ())][-1:] == ["second-try"],
        }
        return next((state for state, holds in states.items() if holds), "learning")

    def _row(self, id: str, skill: SkillRecord) -> tuple[Rich, ...]:
        state = self._say(f"states.{self._state(id, skill)}")
        gauge = _gauge(skill.mastery) if skill.attempts else "–"
        return (self._name(id),), (gauge,), (str(skill.attempts),), state

    def _mistakes(self) -> list[MistakeRecord]:
        """Return the mistakes that have come back or are not yet put right, the commonest first."""
        shown = [one for one in self.profile.mistakes.values() if one.is_open or one.times > 1]
        return sorted(shown, key=lambda mistake: (not mistake.is_open, -mistake.times))

    def _mistake(self, mistake: MistakeRecord) -> Rich:
        state = "open" if mistake.is_open else "mended"
        lead = self._say(state, skill=self._name(mistake.skill), times=mistake.times)
        return (Strong(lead), *phrase("working.space", self.language), mistake.advice[self.language])


def _gauge(mastery: float) -> str:
    # Cut, not rounded: 94.6% must not read as the 95% that counts as mastered.
    percent, filled = math.floor(mastery * 100 + 1e-9), round(mastery * _BAR)
    return f"{'█' * filled}{'░' * (_BAR - filled)} {percent}%"
