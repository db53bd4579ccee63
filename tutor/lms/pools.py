"""Drawing a pool: variants of one problem, no two alike."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import NamedTuple

from tutor.bank.drawing import draw
from tutor.bank.schema import Problem
from tutor.bank.variant import Variant
from tutor.documents.text import line
from tutor.explain.words import Words
from tutor.language import Language
from tutor.lms.asks import Ask, Number, Pick
from tutor.lms.content import Passage

_MOST_REPEATS = 12  # draws in a row that bring nothing new, after which the problem has run out
_MOST_UNFIT = 12


class Question(NamedTuple):
    variant: Variant
    words: Words
    setting: Passage
    asks: Sequence[Ask]
    is_fit: bool = True  # whether the site can mark every part fairly

    @property
    def likeness(self) -> int:
        """The same for two that read alike, whatever hidden values were drawn or the options' order."""
        statements = (ask for ask in self.asks if isinstance(ask, Pick) and ask.kind == "statements")
        shown = frozenset(option.text[1:] for ask in statements for option in ask.options)
        return hash((self.setting.html, tuple(ask.prompt for ask in self.asks), shown))


@dataclass(eq=False)
class Pool:
    problem: Problem
    copies: int
    seed: int
    language: Language
    variants: int = 0  # drawn so far
    questions: int = 0  # written so far
    changes: set[tuple[str, str]] = field(default_factory=set)  # a part's letter, and what was done

    @cached_property
    def title(self) -> str:
        return line(Words(self.language).fill(self.problem.title.get(self.language)))

    def draw(self, pose: Callable[[Variant, Words], Question]) -> Iterator[Question]:
        """Up to `copies` questions. An unfit one is taken only when no fit one turns up."""
        taken: set[str] = set()
        seen: set[int] = set()
        repeats = unfit = 0
        for attempt in count():
            if self.variants == self.copies or repeats == _MOST_REPEATS:
                return
            variant = draw(self.problem, json.dumps(["export", self.seed, attempt]), taken)
            question = pose(variant, Words(self.language, variant))
            if variant.signature in taken or question.likeness in seen:
                repeats += 1
            elif not question.is_fit and unfit < _MOST_UNFIT:
                unfit += 1
            else:
                taken.add(variant.signature)
                seen.add(question.likeness)
                self.variants, repeats, unfit = self.variants + 1, 0, 0
                yield question

    def note(self, letter: str, change: str) -> None:
        self.changes.add((letter, change))

    def note_form(self, ask: Ask) -> None:
        """The changes that both sites need."""
        if isinstance(ask, Number) and ask.is_rescaled:
            self.note(ask.letter, "rescaled")
        if isinstance(ask, Number) and len(ask.keys) > 1:
            self.note(ask.letter, "any-tie")
        if isinstance(ask, Pick) and ask.kind in ("root", "set", "tied-set"):
            self.note(ask.letter, ask.kind)
