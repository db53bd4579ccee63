"""This module lays out feedback: the answer as read, its verdict, the likely mistake and the working."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from tutor.answers.reader import Reading
from tutor.bank.variant import Variant
from tutor.documents.document import Block, Panel, Paragraph, Section, Tone
from tutor.explain.equations import equation
from tutor.explain.words import Words
from tutor.explain.working import Explainer
from tutor.language import Language, Math, Rich, phrase
from tutor.marking.bands import band_around
from tutor.marking.verdicts import Mark, Verdict
from tutor.maths.latex import latex
from tutor.maths.printing import approximation
from tutor.maths.rounding import Precision, short_text
from tutor.pages.questions import answer_text, prompt_text, reasons, setting, titled
from tutor.pages.trees import node_remarks, node_working
from tutor.steps.record import Choice, Step

_MOST_TYPED = 2000  # characters of an answer that are shown back
_MOST_PARSED = 600  # characters of LaTeX; a longer reading fits no page, so its value stands alone
_MOST_SUBSTEPS = 4


class TeacherMark(NamedTuple):
    """This is the teacher's own mark for a part."""

    mark: float
    comment: str = ""


def feedback_section(
    variant: Variant,
    number: int,
    marks: Sequence[Mark],
    language: Language,
    decisions: Mapping[str, TeacherMark] | None = None,
) -> Section:
    words, decided = Words(language, variant), decisions or {}
    panels = [feedback_panel(variant, number, mark, words, decided.get(mark.part.letter)) for mark in marks]
    return titled(variant, number, words, [*setting(variant, words), *panels])


def feedback_panel(
    variant: Variant, number: int, mark: Mark, words: Words, decision: TeacherMark | None = None
) -> Panel:
    part, language = mark.part, words.language
    earned = decision.mark if decision else mark.mark
    verdict = (
        "decided" if decision else "partly" if mark.verdict == Verdict.INCORRECT and earned else mark.verdict
    )
    title = phrase(
        "feedback.title",
        language,
        part=f"{number}{part.letter}",
        verdict=phrase(f"feedback.verdicts.{verdict}", language),
        mark="–" if earned is None else short_text(earned),
        out_of=short_text(part.marks),
    )
    blocks: list[Block] = [Paragraph(prompt_text(variant, part, words)), *typed_and_read(mark, words)]
    if decision and decision.comment:
        blocks.append(Paragraph(phrase("feedback.comment", language, comment=decision.comment)))
    if not decision or decision.mark <= (mark.mark or 0):
        blocks += remarks(variant, mark, words)
    return Panel(tone_of(earned, part.marks), title, (*blocks, *worked_step(variant, mark, words)))


def tone_of(earned: float | None, out_of: float) -> Tone:
    return "waiting" if earned is None else "right" if earned >= out_of else "partly" if earned else "wrong"


def typed_and_read(mark: Mark, words: Words) -> Iterator[Block]:
    if mark.verdict == Verdict.BLANK:
        return
    typed = (
        mark.typed
        if len(mark.typed) <= _MOST_TYPED or mark.part.kind == "written"
        else mark.typed[:_MOST_TYPED] + "…"
    )
    if mark.reading is None:
        yield Paragraph(phrase("feedback.typed", words.language, typed=typed))
    else:
        yield Paragraph(
            phrase("feedback.typed-read", words.language, typed=typed, read=reading_text(mark, words))
        )


def reading_text(mark: Mark, words: Words) -> Rich:
    if isinstance(mark.reading, Reading):
        return number_reading(mark.reading)
    return (", ".join(mark.reading),) if mark.part.truths and mark.reading else words.mention(mark.reading)


def number_reading(reading: Reading) -> Rich:
    """Return the number as it was parsed, and its value."""
    parsed = latex(reading.expression)
    typed = Fraction(f"{reading.value:.14g}")
    value = approximation(typed, Precision(6, significant=True))
    if len(parsed) > _MOST_PARSED:
        return (Math(value.piece.tex),)
    if parsed == value.piece.tex or (reading.places is not None and "%" not in parsed):
        return (Math(parsed),)
    return (Math(parsed + (" = " if value.value == typed else r" \approx ") + value.piece.tex),)


def remarks(variant: Variant, mark: Mark, words: Words) -> Iterator[Block]:
    """Yield the reasons for the verdict, without giving the answer."""
    part = mark.part
    yield from node_remarks(mark.nodes, words)
    yield from _impossible(mark, words)
    if mark.verdict == Verdict.UNREADABLE:
        options = mark.key.options if isinstance(mark.key, Choice) else ()
        yield Paragraph(
            words.say(f"feedback.unreadable.{'statements' if part.truths else part.kind}", options=options)
        )
    elif mark.verdict == Verdict.IMPRECISE:
        yield Paragraph(words.say("feedback.imprecise"))
    elif mark.mistakes:
        yield Paragraph(words.say("feedback.mistakes" if len(mark.mistakes) > 1 else "feedback.mistake"))
        yield from (Paragraph(_mistake(variant, mistake, words, mark.key)) for mistake in mark.mistakes)
    elif mark.is_withheld:
        yield Paragraph(words.say("feedback.withheld"))
    elif mark.verdict == Verdict.INCORRECT and part.kind == "number":
        yield Paragraph(words.say("feedback.no-mistake"))
    yield from _own_working(mark, words)


def _impossible(mark: Mark, words: Words) -> Iterator[Block]:
    if mark.verdict != Verdict.INCORRECT or not isinstance(mark.key, Step):
        return
    low, high = mark.key.rule.bounds
    if isinstance(mark.reading, Reading) and not low <= mark.reading.value <= high:
        side, bound = ("below", low) if mark.reading.value < low else ("above", high)
        yield Paragraph(words.say(f"feedback.impossible.{side}", bound=Fraction(f"{bound:g}")))


def _own_working(mark: Mark, words: Words) -> Iterator[Block]:
    followed = mark.followed
    if isinstance(followed, Step):
        yield Paragraph(words.say("feedback.follows"))
        yield equation(followed, words)
        if isinstance(mark.reading, Reading) and _differs(mark.reading, followed):
            yield Paragraph(words.say("feedback.follows-nearly"))
    elif followed:
        yield Paragraph(words.say("feedback.choice-follows"))
        # Scores that are steps hold the key's values, not the student's.
        if not any(isinstance(score, Step) for score in followed.scores.values()):
            yield Paragraph(Explainer(words).decision(followed))


def _differs(reading: Reading, step: Step) -> bool:
    if step.value is None:
        return False
    return not band_around((float(step.value),) * 2, step.rule.precision).earns(reading.value)


def worked_step(variant: Variant, mark: Mark, words: Words) -> Iterator[Block]:
    if mark.key is None:
        yield from reasons(variant, mark.part, words)
        return
    if mark.verdict != Verdict.CORRECT:
        answer = answer_text(variant, mark.part, words, mark.key)
        yield Paragraph(phrase("feedback.key", words.language, answer=answer))
    if mark.part.kind == "tree":
        yield from node_working(mark.nodes, words)
        return
    if isinstance(mark.key, Choice):
        yield Paragraph(Explainer(words).decision(mark.key))
        return
    asked = {part.step for part in variant.parts}
    substeps = [
        step for step in dict.fromkeys(mark.key.operands) if isinstance(step, Step) and step.id not in asked
    ]
    if mark.verdict != Verdict.CORRECT and len(substeps) <= _MOST_SUBSTEPS:
        yield from (equation(step, words) for step in substeps)
    yield equation(mark.key, words)


def mistake_text(variant: Variant, mistake: str, language: Language) -> Rich:
    return _mistake(variant, mistake, Words(language, variant), None)


def _mistake(variant: Variant, mistake: str, words: Words, at: Step | Choice | None) -> Rich:
    results = (result for result in (at, *variant.solution.results.values()) if result)
    texts = (
        words.entry(result, f"mistakes.{mistake}") for result in results if mistake in result.rule.mistakes
    )
    return next(filter(None, texts), (mistake,))
