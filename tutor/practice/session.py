"""A practice session, for any front end. It prints nothing and reads nothing.

    session = Session(ProfileFile(path), Bank(), seat="web")    # cheap: one per request will do
    if not session.resume():                                    # the saved sitting, after a restart too
        session.start(Plan(problems=("knn-vote",)))             # or Plan(topic=...), Plan(exam=True), Plan()
    turn = session.turn("en")                                   # changes nothing; either language, any time
    session.answer(turn.token, "24/31")                         # or hint, example, skip, solution, etc.

A page shows `turn.earlier`, `turn.blocks`, then `turn.prompt`; a terminal leaves out `earlier`. All are
blocks of `tutor.documents.document`, and hold no key that the student may still be asked for. With no prompt,
either the problem is done and `next` sets another, or `turn.is_over` and `blocks` are an exam's marks.

Each action takes the token of the turn that it replies to, and is saved before it returns. It returns False
and does nothing if that turn has had its reply, so a double click or a refresh counts once. Ticked statements
and options are sent as one text, joined by commas.

`reading` says how unsent text would be read, and `key` is for scripted students. Unknown problems and
unusable profiles raise `TutorError`. A `Session` belongs to one thread; a `Bank` and a store may be shared.
`tutor.practice.progress.Progress` makes the progress page.
"""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

from tutor.bank.library import Bank
from tutor.documents.document import Block, Prompt
from tutor.explain.words import Words
from tutor.language import Language, Rich
from tutor.pages.feedback import reading_text
from tutor.practice.coaching import Coach
from tutor.practice.exams import results
from tutor.practice.exercise import Exercise
from tutor.practice.learning import Learner
from tutor.practice.messages import Teller
from tutor.practice.policy import Chooser
from tutor.practice.profile import Profile
from tutor.practice.setting import Choose, Setter
from tutor.practice.state import Plan, Sitting
from tutor.practice.storage import MemoryStore, ProfileFile, Store

__all__ = ["MemoryStore", "Plan", "ProfileFile", "Session", "Store", "Turn"]

LONGEST_ANSWER = 2000
_TOKENS_KEPT = 50


@dataclass(frozen=True)
class Turn:
    token: str
    earlier: tuple[Block, ...]  # this problem so far: its data, the questions asked and the replies
    blocks: tuple[Block, ...]  # what the tutor says now
    prompt: Prompt | None  # a smaller step has its part's number, and no marks
    is_exam: bool  # no hints or solutions, and `hand_in` ends it early
    is_over: bool = False


class Session:
    """A profile holds one sitting for each `seat`, so that front ends do not take each other's place."""

    sitting: Sitting
    exercise: Exercise

    def __init__(
        self,
        store: Store,
        bank: Bank,
        seat: str = "terminal",
        clock: Callable[[], float] = time.time,
        choose: Choose = Chooser.choose,
    ) -> None:
        self._store, self._seat, self._clock = store, seat, clock
        self._setter = Setter(bank, choose)

    def resume(self) -> bool:
        """Take up the saved sitting as it stands. False if there is none, or its problems have changed."""
        return self._take_up(self._store.read().sittings.get(self._seat))

    def start(self, plan: Plan) -> bool:
        """True if it goes on with unfinished work: that of the same plan, or any where nothing is named."""
        queue = self._setter.queue(plan)
        with self._store.editing() as profile:
            saved = profile.sittings.get(self._seat)
            goes_on = saved is not None and _can_go_on(saved, plan) and self._take_up(saved)
            if goes_on:
                self.sitting.queue = self.sitting.queue if self.sitting.plan == plan else []
                self.sitting.plan = plan
            else:
                seed = secrets.randbelow(10**9) if plan.seed is None else plan.seed
                self.sitting = Sitting(plan=plan, seed=seed, queue=queue)
                self._set_next(profile)
            self._keep(profile)
        return goes_on

    def turn(self, language: Language) -> Turn:
        sitting, task, is_exam = self.sitting, self.exercise.task, self.sitting.plan.exam
        if sitting.is_over:
            exercises = list(filter(None, map(self._setter.restored, sitting.tasks)))
            return Turn(
                sitting.token, (), tuple(results(exercises, len(sitting.queue), language)), None, True, True
            )
        teller = Teller(self.exercise, language, is_exam)
        earlier, blocks = teller.blocks(task.events[: task.told]), teller.blocks(task.events[task.told :])
        prompt = teller.prompt(task.letter, task.step) if task.letter else None
        return Turn(sitting.token, earlier, blocks, prompt, is_exam)

    def answer(self, token: str, typed: str) -> bool:
        return self._reply(token, lambda coach: coach.answer(typed.strip()[:LONGEST_ANSWER]))

    def hint(self, token: str) -> bool:
        return self._reply(token, Coach.refuse if self.sitting.plan.exam else Coach.hint)

    def solution(self, token: str) -> bool:
        return self._reply(token, Coach.refuse if self.sitting.plan.exam else Coach.solution)

    def example(self, token: str) -> bool:
        return self._reply(token, Coach.refuse if self.sitting.plan.exam else Coach.example)

    def skip(self, token: str) -> bool:
        """Leave this part; or, from a smaller step, go back to the part."""
        return self._reply(token, Coach.skip)

    def next(self, token: str) -> bool:
        """Set the next problem, whether or not this one is done."""

        def change(profile: Profile) -> None:
            if self.exercise.task.letter:
                self._coach(profile).learner.finished()
            self._set_next(profile)

        return self._change(token, change)

    def hand_in(self, token: str) -> bool:
        """End an exam, and have it marked as far as it has gone."""
        return self.sitting.plan.exam and self._change(
            token, lambda _: setattr(self.sitting, "is_over", True)
        )

    def reading(self, typed: str, language: Language) -> Rich | None:
        """How this would be read as the answer now asked for. None if it could not be, or is prose."""
        task = self.exercise.task
        mark = self.exercise.mark(task.letter, typed[:LONGEST_ANSWER], task.step) if task.letter else None
        if mark is None or mark.reading is None:
            return (typed,) if mark and mark.nodes else None
        return reading_text(mark, Words(language, self.exercise.variant))

    def key(self, language: Language = "en") -> str:
        """Text that is right as the answer now asked for."""
        return self.exercise.key(self.exercise.task.letter, self.exercise.task.step, language)

    def _take_up(self, sitting: Sitting | None) -> bool:
        exercise = self._setter.restored(sitting.tasks[-1]) if sitting and sitting.tasks else None
        if sitting and exercise:
            self.sitting, self.exercise = sitting, exercise
        return exercise is not None

    def _reply(self, token: str, act: Callable[[Coach], None]) -> bool:
        def change(profile: Profile) -> None:
            coach = self._coach(profile)
            coach.listen()
            act(coach)
            if self.sitting.plan.exam and not coach.task.letter:
                self._set_next(profile)

        return bool(self.exercise.task.letter) and self._change(token, change)

    def _change(self, token: str, change: Callable[[Profile], None]) -> bool:
        if token != self.sitting.token or self.sitting.is_over:
            return False
        with self._store.editing() as profile:
            if token in profile.spent_tokens:
                self._take_up(profile.sittings.get(self._seat))
                return False
            change(profile)
            profile.spent_tokens = [*profile.spent_tokens, token][-_TOKENS_KEPT:]
            self._keep(profile)
        return True

    def _set_next(self, profile: Profile) -> None:
        if self.sitting.plan.exam and not self.sitting.queue:
            self.sitting.is_over = True
        else:
            self.exercise = self._setter.next(profile, self.sitting, self._clock())
            self._coach(profile).open()

    def _coach(self, profile: Profile) -> Coach:
        learner = Learner(profile, self.exercise.task, self.exercise.variant, self._clock())
        return Coach(self.exercise, learner, self.sitting.plan.exam)

    def _keep(self, profile: Profile) -> None:
        self.sitting.token = secrets.token_hex(8)
        profile.sittings[self._seat] = self.sitting


def _can_go_on(saved: Sitting, plan: Plan) -> bool:
    is_unfinished = bool(saved.tasks and saved.tasks[-1].letter) and not saved.is_over
    if saved.plan.exam:
        return is_unfinished and saved.plan == plan
    # Giving a seed asks for its numbers, from the start.
    return is_unfinished and plan.seed is None and plan in (saved.plan, Plan())
