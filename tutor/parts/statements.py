"""This module holds the part that asks which of several statements are true."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any, Self

from tutor.answers.names import read_letters
from tutor.documents.document import Block, Items, Paragraph, Prompt
from tutor.explain.words import Words
from tutor.language import Math, Rich
from tutor.marking.verdicts import Mark, Verdict
from tutor.maths.forms import as_expression
from tutor.maths.fraction import Fraction
from tutor.maths.latex import latex
from tutor.parts.paper import Ticks
from tutor.parts.part import Key, Part
from tutor.parts.site import PickOption, SiteLimits, SitePicks
from tutor.steps.record import Solution

if TYPE_CHECKING:
    from tutor.bank.schema import PartSpec
    from tutor.bank.variant import Variant


@dataclass(frozen=True)
class StatementsPart(Part):
    truths: tuple[bool, ...] = ()  # of its statements, in the order shown

    kind = room = "set"
    field = "ticks"
    has_one_try = True

    @classmethod
    def recognise(cls, spec: "PartSpec", ask: str, solution: Solution) -> tuple[str, ...] | None:
        return None if spec.statements is None else ()

    @classmethod
    def of(cls, variant: "Variant", letter: str, steps: tuple[str, ...]) -> Self:
        truths = tuple(variant.holds(statement.true) for statement in variant.statements(letter))
        return cls(letter, variant.specs[letter].marks, truths=truths)

    @property
    def letters(self) -> str:
        return ascii_uppercase[: len(self.truths)]

    @property
    def true_letters(self) -> list[str]:
        return [letter for letter, true in zip(self.letters, self.truths, strict=True) if true]

    def _texts(self, words: Words) -> dict[str, Rich]:
        texts = (words.text(statement.text) for statement in words.variant.statements(self.letter))
        return dict(zip(self.letters, texts, strict=True))

    def _why(self, place: int, words: Words) -> tuple[Rich, Rich]:
        """Return the word that says whether a statement is true, and the reason."""
        verdict = words.say("working.true" if self.truths[place] else "working.false")
        return verdict, words.text(words.variant.statements(self.letter)[place].why)

    def usual_question(self, words: Words) -> Rich:
        return words.say("working.which-true")

    def how(self, words: Words) -> Rich:
        return words.say("working.how.statements")

    def prompt(self, number: int, words: Words) -> Prompt:
        return replace(super().prompt(number, words), statements=tuple(self._texts(words).items()))

    def in_field(self, stored: str) -> str:
        return ", ".join(self.read(stored) or ()) if stored else ""

    def answer_space(self, words: Words) -> Ticks:
        return Ticks(tuple(self.letters))

    def read(self, typed: str, key: Any = None, question: object = None) -> tuple[str, ...] | None:
        ticked = read_letters(typed, self.letters)
        return None if ticked is None else tuple(sorted(ticked))

    def reading_text(self, reading: tuple[str, ...], words: Words) -> Rich:
        return (", ".join(reading),) if reading else words.say("working.none")

    def mark(self, attempt: object, typed: str, policy: object) -> Mark:
        """Award the share of true statements ticked, less that of false ones. Ticking all earns nothing."""
        if (reading := self.read(typed)) is None:
            return Mark(self, typed, Verdict.UNREADABLE)
        right, true, wrong, false = self._tally(reading)
        verdict = Verdict.CORRECT if (right, wrong) == (true, 0) else Verdict.INCORRECT
        return Mark(self, typed, verdict, self.marks * max(right / true - wrong / false, 0.0), reading)

    def _tally(self, ticked: tuple[str, ...]) -> tuple[int, int, int, int]:
        """Return how many true statements were ticked, out of how many, and the same for the false ones."""
        true = set(self.true_letters)
        return len(true & {*ticked}), len(true), len({*ticked} - true), len(self.truths) - len(true)

    def judgements(self, mark: Mark, variant: "Variant") -> list[tuple[int, bool]]:
        if mark.reading is None:
            return []
        shown = zip(variant.shown[self.letter], self.letters, self.truths, strict=True)
        return [(place, (letter in mark.reading) == true) for place, letter, true in shown]

    def reason_lost(self, mark: Mark, words: Words) -> Rich:
        if mark.reading is None:
            return super().reason_lost(mark, words)
        true = set(self.true_letters)
        faults = {"missed": sorted(true - {*mark.reading}), "ticked": sorted({*mark.reading} - true)}
        return words.joined(
            *[words.say(f"working.lost.{key}", letters=at) for key, at in faults.items() if at]
        )

    def working(self, mark: Mark, words: Words) -> Iterator[Block]:
        if mark.verdict == Verdict.INCORRECT and mark.reading is not None:
            yield Paragraph(words.joined(self.reason_lost(mark, words), *self._share(mark.reading, words)))
        yield from self.reasons(words)

    def _share(self, ticked: tuple[str, ...], words: Words) -> Iterator[Rich]:
        right, true, wrong, false = self._tally(ticked)
        share = Fraction(right, true) - Fraction(wrong, false)
        tex = rf"\frac{{{right}}}{{{true}}} - \frac{{{wrong}}}{{{false}}} = {latex(as_expression(share))}"
        yield words.say("working.lost.ticks", right=right, true=true, wrong=wrong, false=false, sum=Math(tex))
        if share < 0:
            yield words.say("working.lost.ticks-floor")

    def key(self, words: Words) -> Key:
        return Key(", ".join(self.true_letters))

    def advice(self, words: Words, key: Any = None) -> Rich:
        return words.say("feedback.unreadable.statements")

    def reasons(self, words: Words) -> Iterator[Block]:
        texts = enumerate(self._texts(words).items())
        yield Items(tuple((f"{at}.", words.joined(text, *self._why(n, words))) for n, (at, text) in texts))

    def hint(self, rung: int, words: Words) -> Iterator[Block]:
        """Yield a hint. The third explains one of the commoner sort, so true and false ones are both left."""
        true, shown = sum(self.truths), len(self.truths)
        commoner = 2 * true > shown
        if rung == 1:
            yield Paragraph(words.say("practice.hints.statements"))
        elif rung == 2:
            yield Paragraph(words.say("practice.hints.how-many", count=true, shown=shown))
        elif self.truths.count(commoner) < 2:
            yield Paragraph(words.say("practice.hints.opposite"))
        else:
            place = self.truths.index(commoner)
            verdict, why = self._why(place, words)
            yield Items(((f"{self.letters[place]}.", (*verdict, " ", *why)),))

    def grounds(self, mark: Mark, words: Words) -> Iterator[Block]:
        yield self.stated_answer(mark, words)

    def skill(self, variant: "Variant") -> str:
        return f"ideas.{variant.problem.id}"

    def blind_chance(self, variant: "Variant") -> float:
        return 1 / (2.0 ** len(self.truths) - 2)

    def guess(self, dice: Random, words: Words) -> str:
        return ", ".join(sorted(dice.sample(self.letters, 2)))

    def names_read(self, mark: Mark) -> Any:
        return mark.reading

    def for_site(self, words: Words, limits: SiteLimits) -> SitePicks:
        true = self.true_letters
        options = [PickOption((f"{at}. ", *text), at in true) for at, text in self._texts(words).items()]
        how = words.say("lms.how.statements")
        return SitePicks(self.letter, self.marks, self.question(words), how, options, "statements")
