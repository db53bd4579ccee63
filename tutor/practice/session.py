"""This module runs a practice session for any front end. It prints nothing and reads nothing.

    session = Session(ProfileFile(path), Bank(), seat="web")    # cheap: one per request will do
    if not session.resume():                                    # the saved sitting, after a restart too
        session.start(Plan(problems=("knn-vote",)))             # or Plan(topic=...), Plan(exam=True), Plan()
    turn = session.turn("en")                                   # changes nothing; either language, any time
    session.reply(turn.token, "24/31")                          # or answer, hint, example, skip, solution...

A page shows `turn.earlier`, `turn.blocks`, then `turn.prompt`; a terminal leaves out `earlier`. They hold no
key that the student may still be asked for. With no prompt, the problem is done and `next` sets another;
or an exam `is_finishing` and waits for `hand_in`; or it `is_over` and `blocks` are its marks.

Each action takes the token of the turn that it replies to, and is saved before it returns. It returns False
and does nothing if that turn has had its reply, so a double click counts once. Unknown problems and unusable
profiles raise `TutorError`. A `Session` belongs to one thread; a `Bank` and a store may be shared.
"""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partialmethod
from secrets import randbelow, token_hex

from tutor.answers.spelling import same_width
from tutor.bank.library import Bank
from tutor.documents.document import Block, Paragraph, Prompt
from tutor.language import LANGUAGES, Language, Rich, phrase, say
from tutor.practice.coaching import Coach
from tutor.practice.exam import Exam, ExamPart
from tutor.practice.exercise import PracticeExercise
from tutor.practice.held_back import Secrets
from tutor.practice.learning import Learner
from tutor.practice.messages import Narrator, exam_answers, exam_results
from tutor.practice.policy import Chooser
from tutor.practice.profiles.profile import Plan, Profile, Sitting, place_of
from tutor.practice.profiles.storage import MemoryStore, ProfileFile, ProfileStore
from tutor.practice.tasks import Choose, Setter

__all__ = ["MemoryStore", "Plan", "ProfileFile", "Session", "Turn"]

LONGEST_ANSWER = 20_000
ON_A_PART = {"hint": Coach.hint, "example": Coach.example, "skip": Coach.skip, "solution": Coach.solution}
ACTIONS = ("reply", "answer", *ON_A_PART, "next", "keep", "hand-in", "back", "go")
_TOKENS_KEPT = 50


@dataclass(frozen=True)
class Turn:
    token: str
    earlier: tuple[Block, ...]  # this problem so far: its data, the questions asked and the replies
    blocks: tuple[Block, ...]  # what the tutor says now
    prompt: Prompt | None  # a smaller step has its part's number, and no marks
    is_exam: bool  # no hints or solutions, and `back` and `go` lead to other parts
    exam_parts: tuple[ExamPart, ...] = ()
    is_finishing: bool = False
    is_over: bool = False


def command_in(typed: str, options: Iterable[str] = ()) -> str | None:
    """Return the command that was typed, in either language, unless it is also the name of an option."""
    word = same_width(typed).casefold().strip(" \t\r.。!")
    if word in map(str.casefold, options):
        return None
    for name in (*ON_A_PART, "next", "back", "quit", "help"):
        if any(word in say(f"practice.commands.{name}", language).split() for language in LANGUAGES):
            return name
    return None


class Session:
    """This is one student's practice. Each front end has its own `seat`, and so its own unfinished work."""

    sitting: Sitting
    exercise: PracticeExercise

    def __init__(
        self,
        store: ProfileStore,
        bank: Bank,
        seat: str = "terminal",
        clock: Callable[[], float] = time.time,
        choose: Choose = Chooser.choose,
        secrets: Secrets | None = None,
    ) -> None:
        self._store, self._seat, self._clock = store, seat, clock
        self._setter = Setter(bank, choose, secrets or Secrets())

    def resume(self, *, exam: bool = False) -> bool:
        """Take up the saved practice, or the latest exam if `exam` is set or there is no practice.

        Return False if there is nothing to take up, or its problem has changed.
        """
        profile = self._store.read()
        practice = None if exam else profile.sittings.get(self._seat)
        return self._take_up(practice or next(reversed(profile.exams(self._seat).values()), None))

    def reopen(self, number: int) -> bool:
        """Take up an exam that has been marked. Return False if it is no longer kept."""
        return self._take_up(self._store.read().marked_exams(self._seat).get(number))

    def start(self, plan: Plan) -> bool:
        """Start on a plan. Return True if it goes on with unfinished work instead of setting a problem."""
        queue = self._setter.queue(plan)
        with self._store.editing() as profile:
            saved = profile.sittings.get(place_of(self._seat, plan))
            goes_on = saved is not None and _can_go_on(saved, plan) and self._take_up(saved)
            if goes_on:
                self.sitting.queue = self.sitting.queue if self.sitting.plan == plan else []
                self.sitting.plan = plan
            else:
                seed = randbelow(10**9) if plan.seed is None else plan.seed
                self.sitting = Sitting(plan=plan, seed=seed, queue=queue, token=token_hex(8))
                if plan.exam:
                    self.exercise = self._setter.next(profile, self.sitting, self._clock())
                    self._sit(profile, "go", "", "1")
                else:
                    self._set_next(profile)
            profile.keep(self._seat, self.sitting)
        return goes_on

    def turn(self, language: Language, *, with_earlier: bool = True) -> Turn:
        sitting, task, is_exam = self.sitting, self.exercise.task, self.sitting.plan.exam
        exam = self._exam() if is_exam else None
        if exam and sitting.is_over:
            unseen = len(sitting.queue) + sum(not one.events for one in sitting.tasks)
            marks = tuple(exam_results(exam.reached(), unseen, language))
            return Turn(sitting.token, (), marks, None, is_exam, is_over=True)
        parts = tuple(exam.parts()) if exam else ()
        if is_exam and not task.letter:
            answers = tuple(exam_answers(parts, language))
            return Turn(sitting.token, (), answers, None, is_exam, parts, is_finishing=True)
        if not self.exercise.variant.specs:
            note = Paragraph(phrase("practice.held-back.whole", language))
            return Turn(sitting.token, (), (note,), None, is_exam, parts)
        narrator = Narrator(self.exercise, language, is_exam, self._setter.secrets)
        earlier = narrator.blocks(task.events[: task.told] if with_earlier else ())
        blocks = narrator.blocks(task.events[task.told :])
        prompt = narrator.prompt(task.letter, task.step) if self.exercise.is_asking else None
        return Turn(sitting.token, earlier, blocks, prompt, is_exam, parts)

    def reply(self, token: str, typed: str) -> bool:
        """Take what a student typed: an answer, or a word such as "hint" in place of one."""
        return self.act(token, "reply", typed)

    def act(self, token: str, action: str, typed: str = "", to: str = "") -> bool:
        """Do one of `ACTIONS`. `typed` is what stood in the field, with ticks joined by commas.

        In an exam, "go" leads `to` a part such as "2b", and "hand-in" first leads to the list of answers.
        """
        is_exam = self.sitting.plan.exam
        allowed = {"next": True, "hand-in": is_exam, "back": is_exam, "go": is_exam}
        is_allowed = allowed.get(action, self.exercise.is_asking)
        if token != self.sitting.token or self.sitting.is_over or not is_allowed:
            return False
        with self._store.editing() as profile:
            if token in profile.spent_tokens:
                self._take_up(profile.sittings.get(place_of(self._seat, self.sitting.plan)))
                return False
            typed = typed.strip()[:LONGEST_ANSWER]
            self.exercise.task.replies += action == "reply"
            if action == "reply":
                word = self._command_in(typed)
                action, typed = (word, "") if word else ("answer", typed)
            if is_exam:
                self._sit(profile, action, typed, to)
            else:
                self._practise(profile, action, typed)
            profile.spent_tokens = [*profile.spent_tokens, token][-_TOKENS_KEPT:]
            self.sitting.token = token_hex(8)
            profile.keep(self._seat, self.sitting)
        return True

    def _command_in(self, typed: str) -> str | None:
        exercise = self.exercise
        options = getattr(exercise.result(exercise.task.letter, exercise.task.step), "options", ())
        word = command_in(typed, (name for id in options for name in exercise.variant.spellings(id)))
        return word if word in (*ON_A_PART, "next") or (word == "back" and self.sitting.plan.exam) else None

    def _practise(self, profile: Profile, action: str, typed: str) -> None:
        coach, was_asking = self._coach(profile), self.exercise.is_asking
        if was_asking and (typed or action == "keep"):
            coach.keep(typed)
        if action == "next":
            if was_asking:
                coach.learner.finished()
            self._set_next(profile)
        elif action != "keep":
            coach.begin_turn()
            if action == "answer":
                coach.answer(typed)
            else:
                ON_A_PART[action](coach)

    def _sit(self, profile: Profile, action: str, typed: str, to: str) -> None:
        while self.sitting.queue:  # an exam of format 2 set each problem only when it was reached
            self._setter.next(profile, self.sitting, self._clock())
        exam = self._exam()
        task = exam.task
        if typed and action != "answer" and task.letter:  # it is the answer, whichever button was pressed
            task.answers[task.letter] = typed
        match action:
            case "answer":
                exam.answer(self.exercise, typed)
            case "hand-in" if not task.letter:
                exam.hand_in(profile, self._clock())
            case "hand-in" | "go":
                exam.go(to)
            case "skip" | "back":
                exam.move(1 if action == "skip" else -1)
            case "next":
                exam.next_question()
            case "hint" | "example" | "solution":
                exam.tell("no-help")
        self.exercise = next((one for one in exam.exercises if one.task is exam.task), self.exercise)

    def _exam(self) -> Exam:
        own = self.exercise
        found = (own if task is own.task else self._setter.restored(task) for task in self.sitting.tasks)
        return Exam(self.sitting, list(filter(None, found)))

    def answer(self, token: str, typed: str) -> bool:
        return self.act(token, "answer", typed)

    hint = partialmethod(act, action="hint")
    example = partialmethod(act, action="example")
    skip = partialmethod(act, action="skip")
    solution = partialmethod(act, action="solution")
    next = partialmethod(act, action="next")
    hand_in = partialmethod(act, action="hand-in")

    def reading(self, typed: str, language: Language) -> Rich | None:
        """Return how this would be read as the answer now asked for, or None if it is unreadable or prose."""
        if not self.exercise.is_asking:
            return None
        letter, step = self.exercise.task.letter, self.exercise.task.step
        words = self.exercise.words(letter, step, language)
        return self.exercise.part(letter, step).read_back(typed[:LONGEST_ANSWER], words)

    def key(self, language: Language = "en") -> str:
        """Return text that is right as the answer now asked for. This is for scripted students."""
        return self.exercise.key(self.exercise.task.letter, self.exercise.task.step, language)

    def _take_up(self, sitting: Sitting | None) -> bool:
        if sitting is None or sitting.at >= len(sitting.tasks):
            return False
        if exercise := self._setter.restored(sitting.tasks[sitting.at]):
            self.sitting, self.exercise = sitting, exercise
        return exercise is not None

    def _set_next(self, profile: Profile) -> None:
        self.exercise = self._setter.next(profile, self.sitting, self._clock())
        self._coach(profile).open()

    def _coach(self, profile: Profile) -> Coach:
        learner = Learner(profile, self.exercise.task, self.exercise.variant, self._clock())
        return Coach(self.exercise, learner)


def _can_go_on(saved: Sitting, plan: Plan) -> bool:
    if plan.exam:
        return not saved.is_over
    # Giving a seed asks for its numbers, from the start.
    return bool(saved.tasks and saved.tasks[-1].letter) and plan.seed is None and plan in (saved.plan, Plan())
