"""Marking one student, and remembering the marks until their answers change."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from tutor.answers.reader import Reading
from tutor.bank.variant import Variant
from tutor.course import records
from tutor.course.assignment import Assignment
from tutor.course.documents import feedback_document
from tutor.course.marks.entries import Snapshot, snapshot
from tutor.course.marks.results import Entry, Judgement, Result, result_of
from tutor.documents.document import Document
from tutor.documents.text import line
from tutor.explain.keys import key_of
from tutor.explain.words import Words
from tutor.language import Language
from tutor.marking.marker import Mark, Policy, Verdict, mark_question
from tutor.maths.exact import Exact
from tutor.maths.printing import approximation
from tutor.pages.questions import prompt_text
from tutor.steps.record import Step

_TOPIC = "judged-1"  # renumber it when `Judgement` changes, and everyone is simply marked again
_UNANSWERED = Judgement("blank", 0, [])


@dataclass(slots=True)
class Script:
    """One student's marked work."""

    assignment: Assignment
    entry: Entry
    variants: list[Variant]
    marks: list[list[Mark]]
    result: Result

    def feedback(self) -> Document:
        return feedback_document(self.assignment, self.entry.sheet, self.result, self.variants, self.marks)


def mark_entry(assignment: Assignment, entry: Entry, dropped: frozenset[str]) -> Script:
    standing, variants = entry.standing, assignment.variants(entry.sheet)
    policy = Policy(**assignment.settings.marking.model_dump())
    typed: list[dict[str, str]] = [{} for _ in variants]
    for number, item in assignment.items.items():
        typed[item.question][item.letter] = (
            "" if number in standing.flagged else standing.answers.get(number, "")
        )
    marks = [list(mark_question(variant, own, policy)) for variant, own in zip(variants, typed, strict=True)]
    every = ((variant, mark) for variant, own in zip(variants, marks, strict=True) for mark in own)
    doubtful = {*standing.flagged, *standing.late, *entry.overrides}
    judgements = [
        _judgement(variant, mark, assignment.language, is_doubtful=number in doubtful)
        for number, (variant, mark) in zip(assignment.items, every, strict=True)
    ]
    result = result_of(entry, assignment.items.values(), judgements, dropped)
    return Script(assignment, entry, variants, marks, result)


def mark_student(assignment: Assignment, student: str) -> Script:
    held = snapshot(assignment, student)
    return mark_entry(assignment, held.entries[student], held.dropped)


def _judgement(variant: Variant, mark: Mark, language: Language, *, is_doubtful: bool) -> Judgement:
    judged = Judgement(mark.verdict.value, mark.mark, list(mark.mistakes), *_numbers(mark))
    if not is_doubtful and mark.verdict not in (Verdict.PENDING, Verdict.UNREADABLE):
        return judged
    words, written = Words(language, variant), variant.specs[mark.part.letter].written
    question = line(prompt_text(variant, mark.part, words))
    if written is None:
        return judged._replace(question=question, key=key_of(variant, mark.part, language).answer)
    model, *rubric = (line(words.fill(text.get(language))) for text in (written.model, *written.rubric))
    return judged._replace(question=question, key=model, rubric=rubric)


def _numbers(mark: Mark) -> tuple[float | None, float | None]:
    if not isinstance(mark.key, Step):
        return None, None
    if mark.verdict == Verdict.INCORRECT and isinstance(mark.reading, Reading):
        return as_asked(Fraction(repr(mark.reading.value)), mark.key), as_asked(mark.key.defined, mark.key)
    return None, as_asked(mark.key.defined, mark.key)


def as_asked(value: Exact, step: Step) -> float:
    """To the precision that the sheet asks of this step."""
    return float(approximation(value, step.rule.precision).value)


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:24]


def _basis(assignment: Assignment, entry: Entry) -> str:
    standing, marking = entry.standing, assignment.settings.marking
    doubtful = sorted({*standing.flagged, *standing.late, *entry.overrides})
    policy = [marking.follow_through, marking.imprecise]
    return digest(
        [standing.answers, list(standing.flagged), standing.version, doubtful, policy, assignment.language]
    )


def remember(assignment: Assignment, held: Snapshot, results: Iterable[Result]) -> None:
    notes = {
        result.id: [_basis(assignment, held.entries[result.id]), [part.judgement for part in result.parts]]
        for result in results
    }
    records.keep_notes(assignment.folder, _TOPIC, notes)


def recall(assignment: Assignment, held: Snapshot) -> dict[str, Result]:
    """The results that need no marking: of absent students, and of those whose answers have not changed."""
    with records.reading(assignment.folder) as stored:
        notes = stored.notes(_TOPIC, next(iter(held.entries)) if len(held.entries) == 1 else None)
    results = {}
    for id, entry in held.entries.items():
        basis, judged = notes.pop(id, ("", ()))
        if entry.is_absent:
            results[id] = unanswered(assignment, entry, held.dropped)
        elif basis == _basis(assignment, entry):
            judgements = [Judgement(*one) for one in judged]
            results[id] = result_of(entry, assignment.items.values(), judgements, held.dropped)
    return results


def unanswered(assignment: Assignment, entry: Entry, dropped: frozenset[str]) -> Result:
    return result_of(entry, assignment.items.values(), [_UNANSWERED] * len(assignment.items), dropped)


def current_results(assignment: Assignment, student: str | None = None) -> Sequence[Result]:
    """Everyone's marks as they stand, marking only what is new. It writes no page or table."""
    held = snapshot(assignment, student)
    results = recall(assignment, held)
    new = [
        mark_entry(assignment, e, held.dropped).result for id, e in held.entries.items() if id not in results
    ]
    remember(assignment, held, new)
    results |= {result.id: result for result in new}
    return [results[id] for id in held.entries]
