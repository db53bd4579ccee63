"""The bank as visitors may see it: with nothing that would give away an assignment's answers."""

from collections.abc import Container
from dataclasses import dataclass

from tutor.bank import drawing
from tutor.bank.library import Bank, Summary
from tutor.bank.reading import YamlFile
from tutor.bank.schema import Problem
from tutor.bank.variant import Variant
from tutor.errors import InputError
from tutor.language import Language, say


class HeldBackError(InputError):
    def __init__(self) -> None:
        super().__init__(say("web.bank.held-back"))


@dataclass
class Shelf(Bank):
    whole: Bank
    held_back: Container[str] = ()  # problems
    issued: Container[str] = ()  # the signatures of students' variants

    def summaries(self, language: Language | None = None) -> list[Summary]:
        return [summary for summary in self.whole.summaries(language) if summary.id not in self.held_back]

    def file(self, id: str) -> YamlFile:
        return self.whole.file(id)

    def problem(self, id: str) -> Problem:
        if id in self.held_back:
            raise HeldBackError
        return self.whole.problem(id)

    def variant(self, id: str, seed: int | None) -> Variant:
        """With no seed, the original. A seed is a whole number, which no student's is."""
        problem = self.problem(id)
        variant = drawing.original(problem) if seed is None else drawing.draw(problem, str(seed), self.issued)
        if variant.signature in self.issued:
            raise HeldBackError
        return variant
