"""This module holds the part that is answered in prose, and marked by the teacher."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from tutor.documents.document import Block, Items, Paragraph
from tutor.explain.words import Words
from tutor.language import Rich, plain
from tutor.marking.verdicts import Mark, Verdict
from tutor.parts.part import Key, Part
from tutor.parts.site import SiteEssay, SiteLimits
from tutor.steps.record import Solution

if TYPE_CHECKING:
    from tutor.bank.schema import PartSpec, Written


class WrittenPart(Part):
    kind = room = "written"
    field = "text-area"
    is_marked_by_hand = True

    @classmethod
    def recognise(cls, spec: "PartSpec", ask: str, solution: Solution) -> tuple[str, ...] | None:
        return () if spec.written else None

    def _guide(self, words: Words) -> "Written":
        written = words.variant.specs[self.letter].written
        assert written is not None
        return written

    def how(self, words: Words) -> Rich:
        return ()

    def read(self, typed: str, key: Any, question: object) -> None:
        return None

    def mark(self, attempt: object, typed: str, policy: object) -> Mark:
        return Mark(self, typed, Verdict.PENDING, None)

    def key(self, words: Words) -> Key:
        return Key(plain(self.answer_text(words)))

    def answer_text(self, words: Words, key: Any = None) -> Rich:
        return words.text(self._guide(words).model)

    def remarks(self, mark: Mark, words: Words) -> Iterator[Block]:
        return iter(())

    def rubric(self, words: Words) -> list[Rich]:
        return list(map(words.text, self._guide(words).rubric))

    def reasons(self, words: Words) -> Iterator[Block]:
        yield Paragraph(words.say("working.model-answer"))
        yield from map(Paragraph, words.paragraphs(self._guide(words).model))
        yield Paragraph(words.say("working.rubric"))
        yield Items(tuple(("", point) for point in self.rubric(words)))

    def hint(self, rung: int, words: Words) -> Iterator[Block]:
        points = self.rubric(words)
        if rung == 1:
            yield Paragraph(words.say("practice.hints.writing"))
        elif rung == 2 or len(points) == 1:
            yield Paragraph(words.say("practice.hints.points", count=len(points)))
        else:
            yield Paragraph(words.joined(words.say("practice.hints.first-point"), points[0]))

    def for_site(self, words: Words, limits: SiteLimits) -> SiteEssay:
        return SiteEssay(self.letter, self.marks, self.question(words), ())
