"""This module says what every kind of part does. A kind must define only the abstract methods."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from tutor.documents.document import AnswerField, Block, Paragraph, Prompt, Room
from tutor.explain.equations import equation
from tutor.explain.hints import hint_on
from tutor.explain.words import Worded, Words
from tutor.language import Language, Rich, phrase
from tutor.language.markup import first_sentence
from tutor.marking.verdicts import Mark, Verdict
from tutor.parts.paper import AnswerSpace, MarkingNotes, PlainBox
from tutor.steps.branches import branches
from tutor.steps.record import Choice, Phrase, Solution, Step
from tutor.steps.replay import own_mistakes
from tutor.steps.work import Picks

if TYPE_CHECKING:
    from tutor.bank.schema import PartSpec
    from tutor.bank.variant import Variant
    from tutor.marking.attempt import Attempt, Question
    from tutor.marking.policy import Policy
    from tutor.parts.site import SiteLimits, SitePart

CHANCE_OF_VALUE = 0.01


class Key(NamedTuple):
    answer: str  # text that earns full marks if typed
    exact: str | None = None  # text that SymPy reads
    value: float | None = None
    step: Step | None = None

    @property
    def sympy(self) -> Any:
        return self.step.exact if self.step else None


@dataclass(frozen=True)
class Part(ABC):
    """A part is one thing that a question asks.

    The `words` that a method takes hold the language, the variant, and the solution to speak of.
    """

    letter: str
    marks: float
    steps: tuple[str, ...] = ()  # the ids of the steps or choices that it asks for

    kind: ClassVar[str]  # its name in JSON
    field: ClassVar[AnswerField] = "line"
    room: ClassVar[Room] = "number"
    asks_for_numbers: ClassVar[bool] = False  # so it needs the instructions on how to type them
    is_marked_by_hand: ClassVar[bool] = False
    has_one_try: ClassVar[bool] = False  # when it is marked at once, since more tries would find the answer
    breaks_ties: ClassVar[bool] = False  # so later parts depend on which right answer was given

    @classmethod
    @abstractmethod
    def recognise(cls, spec: "PartSpec", ask: str, solution: Solution) -> tuple[str, ...] | None:
        """Return the part's `steps`, or None if it is of another kind. `ask` has its names filled in."""

    @classmethod
    def of(cls, variant: "Variant", letter: str, steps: tuple[str, ...]) -> Self:
        return cls(letter, variant.specs[letter].marks, steps)

    @property
    def step(self) -> str:
        return self.steps[0] if self.steps else ""

    @property
    def components(self) -> Sequence["Part"]:
        """Return the parts that stand for this one where a box or a gap holds one value."""
        return [self]

    def component_marks(self, mark: Mark) -> Sequence[Mark]:
        return [mark]

    def answer_from(self, texts: Sequence[str]) -> str:
        """Return the answer that the answers to the components make."""
        return texts[0]

    def result(self, solution: Solution) -> Any:
        """Return the first step or choice that is asked for, or None if there is none."""
        return solution.results.get(self.step)

    def wanted(self, solution: Solution) -> list[Step | Choice]:
        """Return the results that the worked solution must reach for this part."""
        return [solution.results[id] for id in self.steps]

    def right_results(self, variant: "Variant") -> list[Any]:
        """Return the result for each way of breaking the ties before it."""
        solutions = branches(variant.solve, {}, self.step) if variant.has_ties else [variant.solution]
        return list(map(self.result, solutions))

    # Asking

    def question(self, words: Words) -> Rich:
        return words.text(words.variant.specs[self.letter].prompt) or self.usual_question(words)

    def usual_question(self, words: Words) -> Rich:
        """Return the question that is asked if the problem's file gives no prompt."""
        result = self.result(words.solution)
        return words.entry(result, "ask") or words.label(result)

    @abstractmethod
    def how(self, words: Words) -> Rich:
        """Return the sentence on the form that the answer takes."""

    def prompt(self, number: int, words: Words) -> Prompt:
        text, how = self.question(words), self.how(words)
        return Prompt(f"{number}{self.letter}", text, self.marks, self.kind, how, self.field, self.room)

    def in_field(self, stored: str) -> str:
        """Return what a browser sends for the part's field, if that shows this answer and is not touched."""
        line_break = "\n" if self.field == "text-area" else ""
        return re.sub(r"\r\n?|\n", line_break, stored).replace("\0", "\ufffd")

    def answer_space(self, words: Words) -> AnswerSpace:
        """Return what the part needs on an answer page."""
        return PlainBox()

    # Reading and marking

    @abstractmethod
    def read(self, typed: str, key: Any, question: "Question") -> Any:
        """Return what an answer says, or None if it cannot be read. `key` is the part's `result`."""

    def unread_piece(self, typed: str, key: Any, question: "Question") -> str | None:
        """Return where an unreadable answer goes wrong: "" if it stops short, and None if that is unknown."""
        pieces = [piece for piece in map(str.strip, re.split("[,，、;；]", typed)) if piece]
        unread = (piece for piece in pieces if self.read(piece, key, question) is None)
        return next(unread, None) if len(pieces) > 1 else None

    def reading_text(self, reading: Any, words: Words) -> Rich:
        return words.mention(reading)

    def read_back(self, typed: str, words: Words) -> Rich | None:
        """Return how an answer is read, without marking it, or None if there is no reading to show."""
        from tutor.answers.reader import is_blank

        reading = None if is_blank(typed) else self.read(typed, self.result(words.solution), words.variant)
        return None if reading is None else self.reading_text(reading, words)

    @abstractmethod
    def mark(self, attempt: "Attempt", typed: str, policy: "Policy") -> Mark:
        """Mark an answer that is not blank, and note in the `attempt` what later parts may follow."""

    @abstractmethod
    def key(self, words: Words) -> Key: ...

    def marking_notes(self, words: Words) -> MarkingNotes:
        return MarkingNotes()

    def values_to_report(self, mark: Mark) -> tuple[float | None, float | None]:
        """Return the key and a wrong answer as numbers, by which a report finds common wrong values."""
        return None, None

    def key_to_report(self, variant: "Variant") -> float | None:
        """Return the first of `values_to_report` for a sheet that nobody has answered."""
        return None

    def judgements(self, mark: Mark, variant: "Variant") -> list[tuple[int, bool]]:
        """Return each statement that was shown, by its place in the pool, and if it was judged rightly."""
        return []

    def statement(self, place: int, words: Words) -> Rich:
        """Return the statement at this place in the pool."""
        return words.text(words.variant.specs[self.letter].pool[place].text)

    # Explaining

    def answer_text(self, words: Words, key: Any = None) -> Rich:
        """Return the key, for reading. `key` is a student's own result, after their tie-breaks."""
        return (self.key(words).answer,)

    def stated_answer(self, mark: Mark, words: Words) -> Block:
        return Paragraph(phrase("feedback.key", words.language, answer=self.answer_text(words, mark.key)))

    def advice(self, words: Words, key: Any = None) -> Rich:
        """Return what to tell a student whose answer cannot be read."""
        return self.how(words)

    def remarks(self, mark: Mark, words: Words) -> Iterator[Block]:
        """Yield the reasons for the verdict, without giving the answer."""
        return self._diagnosis(mark, words, is_masked=False)

    def early_remarks(self, mark: Mark, words: Words) -> Iterator[Block]:
        """Yield what may be said while there are tries left: the mistake, with no value and no working."""
        return self._diagnosis(mark, words, is_masked=True)

    def _diagnosis(self, mark: Mark, words: Words, *, is_masked: bool) -> Iterator[Block]:
        if mark.verdict == Verdict.UNREADABLE:
            yield Paragraph(self.advice(words, mark.key))
        elif mark.verdict == Verdict.IMPRECISE:
            yield Paragraph(words.say("feedback.imprecise"))
        elif mark.mistakes:
            yield Paragraph(words.say("feedback.mistakes" if len(mark.mistakes) > 1 else "feedback.mistake"))
            yield from (Paragraph(words.mistake(one, mark.key, is_masked)) for one in mark.mistakes)
        elif mark.is_withheld:
            yield Paragraph(words.say("feedback.withheld"))

    def reason_lost(self, mark: Mark, words: Words) -> Rich:
        """Return why the answer lost marks, in a line."""
        if mark.mistakes:
            return first_sentence(words.mistake(mark.mistakes[0], mark.key))
        verdict = words.say("working.lost.verdict", verdict=Phrase(f"feedback.verdicts.{mark.verdict}"))
        if mark.reading is None or mark.verdict == Verdict.FOLLOW_THROUGH or mark.followed:
            return verdict
        given, answer = self.reading_text(mark.reading, words), self.answer_text(words, mark.key)
        gave = words.say("working.lost.gave", given=Worded(given), answer=Worded(answer))
        return gave if mark.verdict == Verdict.INCORRECT else words.joined(verdict, gave)

    def is_slip(self, mark: Mark) -> bool:
        """Return whether the answer is put down to a slip in the arithmetic."""
        return False

    def reasons(self, words: Words) -> Iterable[Block]:
        """Return the explanation of a part that no step of the solution explains."""
        return ()

    def rubric(self, words: Words) -> list[Rich]:
        return []

    def working(self, mark: Mark, words: Words) -> Iterator[Block]:
        """Yield the working that leads to the key."""
        results = (words.solution.results[id] for id in self.steps)
        yield from (equation(step, words) for step in results if isinstance(step, Step))
        yield from self.reasons(words)

    def worked_answer(self, mark: Mark, words: Words) -> Iterator[Block]:
        if self.steps and mark.verdict != Verdict.CORRECT:
            yield self.stated_answer(mark, words)
        yield from self.working(mark, words)

    # Practising

    def hint(self, rung: int, words: Words) -> Iterator[Block]:
        """Yield the first, second or third hint. The fourth is the worked answer."""
        for id in self.steps:
            yield from hint_on(words.solution.results[id], rung, words.variant.asked(self.letter), words)

    def grounds(self, mark: Mark, words: Words) -> Iterable[Block]:
        """Return what practice shows before the worked answer, since it has no whole solution to show."""
        return ()

    def skill(self, variant: "Variant") -> str | None:
        """Return the id of the skill that the part tests."""
        return variant.solution.results[self.step].rule.skill if self.steps else None

    def blind_chance(self, variant: "Variant") -> float:
        """Return the chance of getting the part right by answering at random."""
        return CHANCE_OF_VALUE

    def guess(self, dice: Random, words: Words) -> str:
        """Return an answer that is picked at random, or "" if there is nothing to pick from."""
        return ""

    def exposed_mistakes(self, variant: "Variant") -> set[str]:
        """Return the mistakes that would give a wrong answer here."""
        steps = [step for id in self.steps if isinstance(step := variant.solution.results[id], Step)]
        found = {mistake for step in steps for mistake in own_mistakes(step, variant.asked(self.letter))}
        return found.difference(variant.problem.waive)

    def names_read(self, mark: Mark) -> tuple[str, ...] | None:
        """Return the options or letters that the answer names, if it is such an answer."""
        return None

    def right_picks(self, mark: Mark) -> Picks:
        """Return the choices that the answer makes rightly, by their ids."""
        return {}

    def smaller_step(self, id: str) -> "Part":
        """Return a part that asks for one step on the way to this part's answer."""
        from tutor.parts.number import NumberPart

        return NumberPart(self.letter, 1, (id,))

    def missed_result(self, mark: Mark, solution: Solution) -> Any:
        """Return the step or choice to break into smaller steps after a wrong answer."""
        return self.result(solution)

    # Exporting

    def for_site(self, words: Words, limits: "SiteLimits") -> "SitePart | None":
        """Return the part in a form that a course site can mark, or None to leave it out."""
        return None


def key_of(variant: "Variant", part: Part, language: Language) -> Key:
    return part.key(Words(language, variant))
