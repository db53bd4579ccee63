"""This module lays out feedback: the answer as read, its verdict, the likely mistake and the working."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tutor.bank.variant import Variant
from tutor.documents.document import Block, Items, Panel, Paragraph, Section, Tone
from tutor.documents.environment import marks_text
from tutor.explain.calculations import Calculations
from tutor.explain.hints import links
from tutor.explain.words import Words
from tutor.explain.working import steps_behind
from tutor.language import Language, Rich, phrase, plain
from tutor.marking.verdicts import Mark, Verdict
from tutor.maths.rounding import short_text
from tutor.pages.questions import setting, titled
from tutor.steps.record import Phrase, Step

_MOST_TYPED = 2000  # characters of an answer that are shown back


class TeacherMark(NamedTuple):
    """This is the teacher's own mark for a part."""

    mark: float
    comment: str = ""


class Handwritten(NamedTuple):
    """This is how an answer on a scanned page is shown back."""

    blocks: Sequence[Block]  # its picture, and how it was read
    is_value_sure: bool  # enough to explain it


class Loss(NamedTuple):
    part: str
    marks: float
    why: Rich


def feedback_section(variant: Variant, number: int, marks: Sequence[Mark], language: Language) -> Section:
    words = feedback_words(variant, marks, language)
    losses = [loss for mark in marks if (loss := loss_in(number, mark, words))]
    panels = [feedback_panel(number, mark, words) for mark in marks]
    return titled(number, words, [*marks_lost(losses, language), *setting(words), *panels])


def feedback_words(variant: Variant, marks: Iterable[Mark], language: Language) -> Words:
    """Return the words for a question's feedback, whose parts go on with the digits printed above them.

    A correct number has a line only if the working of another part goes on from it.
    """
    results, done = variant.solution.results, variant.asked()
    explained = [results[id] for mark in marks if mark.verdict != Verdict.CORRECT for id in mark.part.steps]
    shown = {one for one in explained if isinstance(one, Step)}.union(*map(links, explained))
    shown = shown.union(*(steps_behind(step, done) for step in shown))
    shown |= {one for step in shown for one in links(step) if one.id in done}
    lines = [step for step in results.values() if isinstance(step, Step) and step in shown]
    return Words(language, variant).among(Calculations(lines, asked=done))


def loss_in(number: int, mark: Mark, words: Words, decision: TeacherMark | None = None) -> Loss | None:
    """Return how many marks a part lost and why, or None if it lost none or still waits."""
    earned = decision.mark if decision else mark.mark
    if earned is None or short_text(lost := mark.part.marks - earned) == "0" or lost < 0:
        return None
    if decision:
        decided = words.say("working.lost.verdict", verdict=Phrase("feedback.verdicts.decided"))
        why = words.joined(decided, (decision.comment,)) if decision.comment else decided
    else:
        why = mark.part.reason_lost(mark, words)
    return Loss(f"{number}{mark.part.letter}", lost, why)


def marks_lost(losses: Sequence[Loss], language: Language) -> list[Panel]:
    """Return the panel that opens a feedback page, or none if no mark was lost."""
    lines = [
        (
            loss.part,
            phrase("working.lost.line", language, marks=marks_text(loss.marks, language), why=loss.why),
        )
        for loss in losses
    ]
    return [Panel("plain", phrase("working.lost.title", language), (Items(tuple(lines)),))] if lines else []


def feedback_panel(
    number: int,
    mark: Mark,
    words: Words,
    decision: TeacherMark | None = None,
    handwritten: Handwritten | None = None,
) -> Panel:
    part, language = mark.part, words.language
    earned = decision.mark if decision else mark.mark
    verdict = phrase("feedback.verdicts.decided", language) if decision else verdict_text(mark, language)
    title = _title(f"{number}{part.letter}", verdict, earned, part.marks, language)
    answer = handwritten.blocks if handwritten else typed_and_read(mark, words)
    blocks: list[Block] = [Paragraph(part.question(words)), *answer]
    if decision and decision.comment:
        blocks.append(Paragraph(phrase("feedback.comment", language, comment=decision.comment)))
    is_explained = not handwritten or handwritten.is_value_sure or mark.verdict != Verdict.INCORRECT
    if is_explained and (not decision or decision.mark <= (mark.mark or 0)):
        blocks += part.remarks(mark, words)
    return Panel(tone_of(earned, part.marks), title, (*blocks, *part.worked_answer(mark, words)))


def try_feedback(number: str, mark: Mark, words: Words, with_advice: bool = False) -> list[Block]:
    """Return the verdict on a try before release. It names the mistake, and gives no value or working."""
    advice: list[Block] = [Paragraph(mark.part.advice(words))] if with_advice else []
    if mark.verdict == Verdict.BLANK:
        return advice
    title = _title(number, verdict_text(mark, words.language), mark.mark, mark.part.marks, words.language)
    blocks = (*typed_and_read(mark, words), *mark.part.early_remarks(mark, words))
    return [*advice, Panel(tone_of(mark.mark, mark.part.marks), title, blocks)]


def _title(part: str, verdict: Rich, earned: float | None, out_of: float, language: Language) -> Rich:
    score = {"mark": "–" if earned is None else short_text(earned), "out_of": short_text(out_of)}
    return phrase("feedback.title", language, part=part, verdict=verdict, **score)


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
    read = (typed,) if mark.reading is None else mark.part.reading_text(mark.reading, words)
    key = "feedback.typed" if plain(read) == typed else "feedback.typed-read"
    yield Paragraph(phrase(key, words.language, typed=typed, read=read))


def mistake_text(variant: Variant, mistake: str, language: Language) -> Rich:
    return Words(language, variant).mistake(mistake)
