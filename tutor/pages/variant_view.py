"""This module shows one of the bank's problems, with or without its solution."""

from dataclasses import dataclass
from typing import Any

from tutor.bank.variant import Variant
from tutor.documents.document import Document
from tutor.documents.text import as_text, line
from tutor.explain.viewing import View, solution_record
from tutor.explain.words import Words
from tutor.language import Language, plain
from tutor.pages.questions import answer_instructions, question_section, setting, solution_section
from tutor.parts.part import key_of


@dataclass(repr=False)
class VariantView(View):
    variant: Variant
    language: Language
    solved: bool = False

    def document(self) -> Document:
        section = (solution_section if self.solved else question_section)(self.variant, 1, self.language)
        has_numbers = any(part.asks_for_numbers for part in self.variant.parts)
        instructions = [answer_instructions(self.language)] if has_numbers and not self.solved else []
        title = Words(self.language, self.variant).text(self.variant.problem.title)
        return Document(plain(title), self.language, (*section.blocks, *instructions))

    def json(self) -> dict[str, Any]:
        record = _question_record(self.variant, self.language)
        if not self.solved:
            return record
        for shown, part in zip(record["parts"], self.variant.parts, strict=True):
            key = key_of(self.variant, part, self.language)
            shown |= {"answer": key.answer, "exact": key.exact, "value": key.value}
        return record | solution_record(self.variant.solution, Words(self.language, self.variant))


def _question_record(variant: Variant, language: Language) -> dict[str, Any]:
    words, problem = Words(language, variant), variant.problem
    prompts = [part.prompt(1, words) for part in variant.parts]
    return {
        "id": problem.id,
        "topic": problem.topic,
        "title": line(words.text(problem.title)),
        "question": as_text(list(setting(words)), language),
        "parts": [
            {
                "part": asked.number,
                "kind": asked.kind,
                "prompt": line(asked.text),
                "options": list(asked.options),
                "statements": {letter: line(text) for letter, text in asked.statements},
                "out_of": asked.marks,
            }
            for asked in prompts
        ],
    }
