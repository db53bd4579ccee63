"""This module lays out feedback: the answer as read, its verdict, the likely mistake and the working."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.bank.variant import Variant
from tutor.documents.document import Block, Panel, Paragraph, Section, Tone
from tutor.explain.words import Words
from tutor.language import Language, Rich, phrase
from tutor.marking.verdicts import Mark, Verdict
from tutor.maths.rounding import short_text
from tutor.pages.questions import setting, titled

_MOST_TYPED = 2000  # characters of an answer that are shown back


class TeacherMark(NamedTuple):
    """This is the teacher's own mark for a part."""

    mark: float
    comment: str = ""


def feedback_section(variant: Variant, number: int, marks: Sequence[Mark], language: Language) -> Section:
    words = Words(language, variant)
    return titled(number, words, [*setting(words), *(feedback_panel(number, mark, words) for mark in marks)])


def feedback_panel(number: int, mark: Mark, words: Words, decision: TeacherMark | None = None) -> Panel:
    part, language = mark.part, words.language
    earned = decision.mark if decision else mark.mark
    verdict = phrase("feedback.verdicts.decided", language) if decision else verdict_text(mark, language)
    score = {"mark": "–" if earned is None else short_text(earned), "out_of": short_text(part.marks)}
    title = phrase("feedback.title", language, part=f"{number}{part.letter}", verdict=verdict, **score)
    blocks: list[Block] = [Paragraph(part.question(words)), *typed_and_read(mark, words)]
    if decision and decision.comment:
        blocks.append(Paragraph(phrase("feedback.comment", language, comment=decision.comment)))
    if not decision or decision.mark <= (mark.mark or 0):
        blocks += part.remarks(mark, words)
    return Panel(tone_of(earned, part.marks), title, (*blocks, *part.worked_answer(mark, words)))


def verdict_text(mark: Mark, language: Language) -> Rich:
    verdict = "partly" if mark.verdict == Verdict.INCORRECT and mark.mark else mark.verdict
    return phrase(f"feedback.verdicts.{verdict}", language)


def tone_of(earned: float | None, out_of: float) -> Tone:
    return "waiting" if earned is None else "right" if earned >= out_of else "partly" if earned else "wrong"


def typed_and_read(mark: Mark, words: Words) -> Iterator[Block]:
    if mark.verdict == Verdict.BLANK:
        return
    is_whole = len(mark.typed) <= _MOST_TYPED or mark.part.is_marked_by_hand
    typed = mark.typed if is_whole else mark.typed[:_MOST_TYPED] + "…"
    if mark.reading is None:
        yield Paragraph(phrase("feedback.typed", words.language, typed=typed))
    else:
        read = mark.part.reading_text(mark.reading, words)
        yield Paragraph(phrase("feedback.typed-read", words.language, typed=typed, read=read))


def mistake_text(variant: Variant, mistake: str, language: Language) -> Rich:
    return Words(language, variant).mistake(mistake)
