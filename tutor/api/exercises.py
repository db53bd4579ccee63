"""These operations list, draw and check problems, and mark answers to one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from tutor.bank import drawing
from tutor.bank.library import Bank, Summary
from tutor.bank.variant import Variant
from tutor.documents.document import Document
from tutor.errors import ArgumentsError, InputError
from tutor.explain.viewing import View
from tutor.language import Language, current_language, plain, say
from tutor.marking.verdicts import Mark
from tutor.pages.feedback import feedback_section
from tutor.pages.variant_view import VariantView
from tutor.parts.part import Key, key_of

Place: TypeAlias = str | PathLike[str]


def as_paths(places: Place | Sequence[Place]) -> list[Path]:
    return [Path(places)] if isinstance(places, str | PathLike) else list(map(Path, places))


@dataclass(repr=False)
class Feedback(View):
    variant: Variant
    language: Language
    marks: dict[str, Mark]  # by the part's letter

    @property
    def total(self) -> float:
        return sum(mark.mark or 0 for mark in self.marks.values())

    @property
    def out_of(self) -> float:
        return sum(part.marks for part in self.variant.parts)

    def document(self) -> Document:
        section = feedback_section(self.variant, 1, list(self.marks.values()), self.language)
        return Document(plain(section.title[1:]), self.language, section.blocks)

    def json(self) -> dict[str, Any]:
        parts = [
            {"part": f"1{letter}", "typed": mark.typed, "verdict": str(mark.verdict), "mark": mark.mark}
            | {"out_of": mark.part.marks, "mistakes": list(mark.mistakes)}
            for letter, mark in self.marks.items()
        ]
        return {"total": self.total, "out_of": self.out_of, "parts": parts}


class Exercise(VariantView):
    """An exercise is a problem with its numbers drawn."""

    @property
    def solution(self) -> VariantView:
        return VariantView(self.variant, self.language, solved=True)

    @property
    def keys(self) -> dict[str, Key]:
        """Return the keys by the part's letter. A key's `sympy` is its exact value."""
        return {part.letter: key_of(self.variant, part, self.language) for part in self.variant.parts}

    def mark(self, answers: Mapping[str, object] | None = None, /, **by_letter: object) -> Feedback:
        """Mark answers given as `{"a": "24/31"}`, `{"1a": …}` or `a=…`. The other parts are blank."""
        from tutor.marking.marker import mark_question  # slow to import, and most commands mark nothing

        given = {**(answers or {}), **by_letter}
        typed = {
            part.removeprefix("1"): "" if answer is None else str(answer) for part, answer in given.items()
        }
        if unknown := typed.keys() - self.variant.specs.keys():
            parts = ", ".join(self.variant.specs)
            raise InputError(say("marking.no-such-part", self.language, part=min(unknown), parts=parts))
        marks = mark_question(self.variant, typed)
        return Feedback(self.variant, self.language, {mark.part.letter: mark for mark in marks})


def list_problems(*, banks: Place | Sequence[Place] = (), language: Language | None = None) -> list[Summary]:
    """Return each problem's id, topic and title. `banks` are folders of your own problems."""
    return Bank(as_paths(banks)).summaries(language)


def draw(
    problem: str,
    seed: int | None = None,
    *,
    original: bool = False,
    banks: Place | Sequence[Place] = (),
    language: Language | None = None,
) -> Exercise:
    """Return the variant that `tutor show --seed` gives, a new one, or the source text's `original`."""
    if original and seed is not None:
        raise ArgumentsError(say("cli.seed-and-original"))
    chosen = Bank(as_paths(banks)).problem(problem)
    seed = drawing.any_seed() if seed is None else seed
    variant = drawing.original(chosen) if original else drawing.draw(chosen, str(seed))
    return Exercise(variant, language or current_language())


def check(places: Place | Sequence[Place]) -> list[str]:
    """Return the faults in these problem files or folders, each with its file and line."""
    from tutor.authoring import checking

    return [fault for checked in checking.check(as_paths(places)) for fault in checked.faults]
