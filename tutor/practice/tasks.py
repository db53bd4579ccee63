"""This module sets the next problem of a sitting, and restores it later."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from tutor.bank.drawing import draw
from tutor.bank.library import CORE_PROBLEMS, Bank
from tutor.bank.schema import Problem
from tutor.bank.variant import Variant
from tutor.errors import TutorError
from tutor.practice.exercise import PracticeExercise
from tutor.practice.held_back import HeldBackError, Secrets, without_parts
from tutor.practice.learning import outline_of
from tutor.practice.policy import (
    Chooser,
    ProblemPick,
    first_steps,
    has_new_skill,
    needs_leading,
    parts_with_nothing_to_teach,
)
from tutor.practice.profiles.profile import Outline, Plan, ProblemRecord, Profile, Sitting, Task

Choose: TypeAlias = Callable[[Chooser], ProblemPick]


def _digest(problem: Problem) -> str:
    return hashlib.sha256(problem.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:16]


@dataclass
class Setter:
    bank: Bank
    choose: Choose
    secrets: Secrets

    def scope(self, plan: Plan) -> dict[str, str]:
        """Return the topic of each problem that the plan allows. An unknown problem or topic is refused."""
        topics = {one.id: one.topic for one in map(self.bank.problem, plan.problems)}
        if plan.topic is not None or not topics:
            taught = {one.id: one.topic for one in self.bank.summaries() if plan.topic in (None, one.topic)}
            topics |= taught or {one.id: one.topic for one in self.bank.topic(plan.topic or "")}
        if public := {id: topic for id, topic in topics.items() if not self.secrets.holds_problem(id)}:
            return public
        raise HeldBackError

    def queue(self, plan: Plan) -> list[str]:
        """Return the problems that are set whatever the student knows."""
        if not plan.problems and plan.topic is None:
            return self.queue(Plan(problems=CORE_PROBLEMS)) if plan.exam else []
        return [id for id in self.scope(plan) if plan.exam or id in plan.problems]

    def next(self, profile: Profile, sitting: Sitting, now: float) -> PracticeExercise:
        seed = str(sitting.seed)  # the numbers of `tutor show --seed`
        if sitting.queue:
            pick = ProblemPick(sitting.queue.pop(0), "chosen")
        else:
            pick = self.choose(Chooser(profile, self.scope(sitting.plan), self._outline, now))
            pick = pick._replace(reason="chosen") if sitting.plan.skill else pick
            if times := profile.times_set(pick.problem):
                seed = f"{seed}/{times}"
        exercise = self._set(profile, sitting, pick, seed, now)
        sitting.tasks = [*(sitting.tasks if sitting.plan.exam else ()), exercise.task]
        return exercise

    def _outline(self, id: str) -> Outline:
        return outline_of(self._draw(id, "outline"))

    def _draw(self, id: str, seed: str) -> Variant:
        return self.secrets.public(draw(self.bank.problem(id), seed, self.secrets.signatures))

    def _set(
        self, profile: Profile, sitting: Sitting, pick: ProblemPick, seed: str, now: float
    ) -> PracticeExercise:
        problem = self.bank.problem(pick.problem)
        variant = self._draw(problem.id, seed)
        number = sitting.tasks[-1].number + 1 if sitting.tasks else 1
        digest, stored = _digest(problem), variant.stored()
        task = Task(problem=problem.id, digest=digest, number=number, reason=pick.reason, variant=stored)
        exercise, outline = PracticeExercise(task, variant), outline_of(variant)
        if not sitting.plan.exam:
            self._share_out(profile, sitting.plan, exercise, outline, now)
        profile.problems_set += 1
        profile.problems[problem.id] = ProblemRecord(
            outline=outline, times_set=profile.times_set(problem.id) + 1, last_set=profile.problems_set
        )
        return exercise

    def _share_out(
        self, profile: Profile, plan: Plan, exercise: PracticeExercise, outline: Outline, now: float
    ) -> None:
        """Decide which parts the tutor works, and whether an example is shown or only offered."""
        task, variant = exercise.task, exercise.variant
        is_named, times = task.problem in plan.problems, profile.times_set(task.problem)
        # A sitting opens with a question, and not with a page of reading.
        is_led = not is_named and task.number > 1 and needs_leading(profile)
        if has_new_skill(profile, variant):
            example = example_for(variant, self.secrets) if is_led else None
            task.example = example.stored() if example else None
            task.offers_example = (
                not is_led and bool(variant.drawn) and any(one.step for one in variant.parts)
            )
        given = first_steps(profile, variant, times) if is_led else []
        if any(part.skill(variant) == plan.skill for part in variant.parts):
            given = [part.letter for part in variant.parts if part.skill(variant) != plan.skill]
        elif not is_named and task.reason not in ("chosen", "extra"):
            filled = parts_with_nothing_to_teach(profile, variant, outline, times, now)
            given = given + filled if {*given, *filled} != variant.specs.keys() else filled
        task.given = sorted(set(given))

    def restored(self, task: Task) -> PracticeExercise | None:
        """Return the task's exercise, or None if its problem has been edited or removed or no longer fits."""
        try:
            problem = self.bank.problem(task.problem)
            # Our own problems are reworded between versions. Only ticks cannot be carried over that.
            has_ticks = not task.answers.keys().isdisjoint(task.variant.get("statements", ()))
            if _digest(problem) != task.digest and (has_ticks or self.bank.is_users(problem.id)):
                return None
            if task.example:
                Variant.restore(problem, task.example)  # damage must show here, and not on the page
            exercise = PracticeExercise(task, Variant.restore(problem, task.variant))
            steps = {(event.letter, event.step) for event in task.events}
            steps |= {(task.letter, step) for step in task.effort.steps}
            if not all(exercise.result(letter, step) for letter, step in steps if step):
                return None
            return PracticeExercise(task, self.secrets.public(exercise.variant))
        except (TutorError, ValueError):
            return None


def example_for(variant: Variant, secrets: Secrets) -> Variant | None:
    """Return the problem on other numbers, or None if it has no working to show or no other numbers."""
    if not any(part.step for part in variant.parts):
        return None
    example = draw(variant.problem, f"{variant.signature}/example", {variant.signature, *secrets.signatures})
    return as_example(example, secrets) if example.drawn != variant.drawn else None


def as_example(variant: Variant, secrets: Secrets) -> Variant | None:
    """Return the variant without its statements and written parts, which the student is also asked."""
    if not secrets.public(variant).specs:
        return None
    return without_parts(variant, (letter for letter, spec in variant.specs.items() if not spec.ask))
